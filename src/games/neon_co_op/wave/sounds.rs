//! Neon Wave's themes, and its effects.

use super::event::{Event, Weapon};
use super::rules::Rules;
use super::tides;
use super::tuning::HIGHEST_MULTIPLIER;
use crate::edition::Edition;
use engine::sound::instruments::*;
use engine::sound::{Effect, Instrument, Music, Note, Track, Tune, note};

/// E minor, drifting: Em C G D.
#[rustfmt::skip]
pub static MENU: Tune = Tune { beats_per_minute: 96.0, tracks: &[
    Track { instrument: &SOFT_LEAD, notes: "
        B4 -  -  -  -  -  -  -  G4 -  A4 -  B4 -  E5 -  | E5 -  -  -  -  -  D5 -  C5 -  -  -  .  .  .  .  |
        D5 -  -  -  -  -  -  -  B4 -  C5 -  D5 -  G5 -  | F#5 - -  -  -  -  E5 -  D5 -  -  -  A4 -  -  -  " },
    Track { instrument: &BASS, notes: "
        E2 - - - - - - . E2 - - . B1 - - . | C2 - - - - - - . C2 - - . E2 - - . |
        G1 - - - - - - . G1 - - . B1 - - . | D2 - - - - - - . D2 - - . F#2 - - . " },
    Track { instrument: &KICK, notes: "x . . . . . . . x . . x . . . ." },
    Track { instrument: &HAT,  notes: ". . x . . . x . . . x . . . x x" },
] };

/// Em C G D again, at two beats a second.
#[rustfmt::skip]
pub static PLAY: Tune = Tune { beats_per_minute: 120.0, tracks: &[
    Track { instrument: &LEAD, notes: "
        E5 -  -  B4 -  -  G4 -  B4 -  E5 -  F#5 - G5 -  | G5 -  -  E5 -  -  C5 -  -  -  -  -  .  .  B4 C5 |
        D5 -  -  B4 -  -  G4 -  B4 -  D5 -  E5 -  G5 -  | F#5 - -  D5 -  -  A4 -  -  -  -  -  .  .  .  .  |
        B5 -  -  G5 -  -  E5 -  G5 -  B5 -  A5 -  G5 -  | G5 -  -  E5 -  -  C5 -  E5 -  G5 -  A5 -  -  -  |
        B5 -  -  G5 -  -  D5 -  G5 -  -  -  F#5 - E5 -  | F#5 - -  -  -  -  A5 -  F#5 - -  -  D5 -  .  .  " },
    Track { instrument: &PLUCK, notes: "
        E4 G4 B4 E5 B4 G4 E4 G4 B4 E5 B4 G4 E4 G4 B4 G4 | E4 G4 C5 E5 C5 G4 E4 G4 C5 E5 C5 G4 E4 G4 C5 G4 |
        D4 G4 B4 D5 B4 G4 D4 G4 B4 D5 B4 G4 D4 G4 B4 G4 | D4 F#4 A4 D5 A4 F#4 D4 F#4 A4 D5 A4 F#4 D4 F#4 A4 F#4 " },
    Track { instrument: &BASS, notes: "
        . . E2 E2 . . E2 E2 . . E2 E2 . . E2 D2 | . . C2 C2 . . C2 C2 . . C2 C2 . . C2 B1 |
        . . G1 G1 . . G1 G1 . . G1 G1 . . B1 C2 | . . D2 D2 . . D2 D2 . . D2 D2 . . F#2 D2 " },
    Track { instrument: &KICK,  notes: "x . . . x . . . x . . . x . . ." },
    Track { instrument: &SNARE, notes: ". . . . x . . . . . . . x . . ." },
    Track { instrument: &HAT,   notes: ". . x . . . x . . . x . . . x ." },
] };

/// The lights go down: Am B Em Em.
#[rustfmt::skip]
pub static GAME_OVER: Tune = Tune { beats_per_minute: 76.0, tracks: &[
    Track { instrument: &SOFT_LEAD, notes: "
        E5 -  -  -  -  -  C5 -  A4 -  -  -  .  .  C5 -  | B4 -  -  -  -  -  F#4 - D#4 - -  -  .  .  F#4 - |
        G4 -  -  -  -  -  F#4 - E4 -  -  -  -  -  -  -  | .  .  .  .  .  .  .  .  .  .  .  .  B4 -  D5 -  " },
    Track { instrument: &BASS, notes: "
        A1 - - - - - - - - - - - - - . . | B1 - - - - - - - - - - - - - . . |
        E2 - - - - - - - - - - - - - . . | E2 - - - - - - . B1 - - - G1 - - . " },
    Track { instrument: &KICK, notes: "x . . . . . . . . . x . . . . ." },
    Track { instrument: &HAT,  notes: ". . . . x . . . . . . . x . . ." },
] };

/// The drums rest when the sea does, and each tide is a little quicker than the last.
pub fn music(rules: &Rules) -> Music {
    const TRACKS_WITHOUT_DRUMS: usize = 3;
    const TEMPO_PER_TIDE: f32 = 0.025;
    let whole = Music::of(&PLAY);
    match rules.edition {
        Edition::First => whole,
        Edition::Second => Music {
            tempo: 1.0 + TEMPO_PER_TIDE * rules.tide() as f32,
            tracks_heard: if tides::is_rest(rules.tick) { TRACKS_WITHOUT_DRUMS } else { whole.tracks_heard },
            ..whole
        },
    }
}

const fn chime(pitch: f32) -> [Note; 2] {
    [note(0.0, &BELL, pitch, 0.04), note(0.05, &BELL, pitch + 7.0, 0.08)]
}

const fn arpeggio(instrument: &'static Instrument, root: f32, seconds: f32) -> [Note; 4] {
    [
        note(0.0, instrument, root, seconds),
        note(seconds, instrument, root + 4.0, seconds),
        note(2.0 * seconds, instrument, root + 7.0, seconds),
        note(3.0 * seconds, instrument, root + 12.0, 3.0 * seconds),
    ]
}

pub fn effect(event: &Event, rules: &Rules) -> Option<Effect> {
    const WARNING: Effect = &[note(0.0, &BLIP, 52.0, 0.06)];
    const FORMATION: Effect = &[note(0.12, &BLIP, 59.0, 0.06)];
    /// They climb with the multiplier.
    static SPARKS: [[Note; 2]; 5] = [chime(76.0), chime(79.0), chime(81.0), chime(83.0), chime(88.0)];
    const CHARGED: Effect = &arpeggio(&PLUCK, 79.0, 0.05);
    const BLAST: Effect =
        &[note(0.0, &BOOM, 48.0, 0.5), note(0.0, &WHOOSH, 72.0, 0.4), note(0.0, &RISER, 76.0, 0.2)];
    const SHATTER: Effect = &[note(0.0, &HAT, 80.0, 0.04)];
    const CUT: Effect = &[note(0.0, &PLUCK, 88.0, 0.05), note(0.0, &HAT, 80.0, 0.04)];
    const DART: Effect = &[note(0.0, &WHOOSH, 90.0, 0.1)];
    const MINE: Effect = &[note(0.0, &KICK, 55.0, 0.1), note(0.0, &SNARE, 60.0, 0.1)];
    const EBB: Effect = &arpeggio(&BELL, 67.0, 0.12);
    const VICTORY: Effect = &arpeggio(&LEAD, 76.0, 0.16);
    const HIT: Effect = &[note(0.0, &BOOM, 60.0, 0.25), note(0.0, &DIVE, 64.0, 0.2)];
    const END: Effect = &[note(0.1, &DIVE, 83.0, 0.7)];
    Some(match event {
        Event::Wave { .. } => WARNING,
        Event::Formation { .. } => FORMATION,
        Event::Spark { .. } => {
            &SPARKS[(rules.multiplier() - 1) as usize * SPARKS.len() / HIGHEST_MULTIPLIER as usize]
        }
        Event::Charged => CHARGED,
        Event::Blast { .. } => BLAST,
        Event::Destroyed { by: Weapon::Blast, .. } => SHATTER,
        Event::Destroyed { by: Weapon::Tether, .. } => CUT,
        Event::Dart => DART,
        Event::MineBurst { .. } => MINE,
        Event::Ebb { .. } => EBB,
        Event::Victory { .. } => VICTORY,
        Event::Hit { .. } => HIT,
        Event::GameOver { .. } if rules.health > 0 => return None,
        Event::GameOver { .. } => END,
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_themes_are_well_written() {
        [&super::MENU, &super::PLAY, &super::GAME_OVER]
            .into_iter()
            .for_each(engine::sound::assert_well_written);
    }
}
