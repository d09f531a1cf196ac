//! Pacman City's themes, and its effects.

use crate::look::{HURRY_TICKS, MAINS_RETURN_TICKS};
use crate::rules::Rules;
use crate::rules::event::Event;
use crate::view::beacons::LAST_DOTS;
use engine::sound::instruments::*;
use engine::sound::{Effect, Music, Note, Track, Tune, note};

const HURRY_TEMPO: f32 = 1.2;
const TEMPO_PER_GEAR: f32 = 0.012;

/// G minor, a night-time strut over a walking bass: Gm Cm Gm D.
#[rustfmt::skip]
pub static MENU: Tune = Tune { beats_per_minute: 104.0, tracks: &[
    Track { instrument: &SOFT_LEAD, notes: "
        D5 -  .  Bb4 G4 -  .  .  .  .  F4 G4 Bb4 - C5 - | Eb5 - .  C5 G4 -  .  .  .  .  G4 Bb4 C5 - C#5 - |
        D5 -  .  F5 D5 -  .  Bb4 G4 -  -  -  .  .  G4 Bb4 | A4 -  -  F#4 -  -  D4 -  -  -  -  -  .  .  .  . " },
    Track { instrument: &BASS, notes: "
        G1 - - . Bb1 - - . D2 - - . C#2 - - . | C2 - - . Eb2 - - . G2 - - . F#2 - - . |
        G2 - - . F2 - - . D2 - - . Bb1 - - .  | D2 - - . C2 - - . A1 - - . F#1 - - . " },
    Track { instrument: &KICK,  notes: "x . . . . . . x x . . . . . . ." },
    Track { instrument: &SNARE, notes: ". . . . x . . . . . . . x . . ." },
    Track { instrument: &HAT,   notes: "x . . x x . . x x . . x x . . x" },
] };

/// G minor funk: Gm Gm C C, Eb F Gm D.
#[rustfmt::skip]
static PLAY: Tune = Tune { beats_per_minute: 122.0, tracks: &[
    Track { instrument: &LEAD, notes: "
        G4 .  Bb4 . D5 -  .  C5 .  Bb4 . G4 -  .  .  .  | .  .  F4 G4 .  Bb4 . G4 D5 -  -  .  .  .  .  .  |
        G4 .  C5 .  E5 -  .  D5 .  C5 .  G4 -  .  .  .  | .  .  Bb4 C5 . E5 .  C5 G5 -  -  .  F5 -  .  .  |
        Eb5 - -  G5 -  -  Eb5 - Bb4 - .  .  C5 -  D5 -  | F5 -  -  A5 -  -  F5 -  C5 -  .  .  D5 -  F5 -  |
        G5 -  .  D5 .  Bb4 . G4 Bb4 - D5 -  G5 -  .  .  | F#5 - -  -  D5 -  A4 -  C5 -  Bb4 - A4 -  .  .  " },
    Track { instrument: &BASS, notes: "
        G1 - . G2 . . G1 . Bb1 . . C2 . D2 F2 . | G1 - . G2 . . G1 . F2 . . D2 . C2 Bb1 . |
        C2 - . C3 . . C2 . E2 . . F2 . G2 Bb2 . | C2 - . C3 . . C2 . G2 . . E2 . C2 D2 .  |
        Eb2 - . Eb3 . . Eb2 . Bb1 . . Eb2 . G2 E2 . | F2 - . F3 . . F2 . C2 . . F2 . A2 F#2 . |
        G2 - . G1 . . G2 . D2 . . Bb1 . G1 C#2 . | D2 - . D3 . . D2 . C2 . . A1 . F#1 A1 . " },
    Track { instrument: &KICK,  notes: "x . . x . . x . x . . . . . x ." },
    Track { instrument: &SNARE, notes: ". . . . x . . . . . . . x . . ." },
    Track { instrument: &HAT,   notes: "x . x x x . x . x . x x x . x ." },
] };

/// The tables are turned: G major, at a gallop.
#[rustfmt::skip]
static POWER: Tune = Tune { beats_per_minute: 150.0, tracks: &[
    Track { instrument: &LEAD,  notes: "G5 - D5 - B4 - D5 - G5 - A5 - B5 - - - | A5 - F5 - C5 - F5 - A5 - G5 - F5 - D5 -" },
    Track { instrument: &PLUCK, notes: "G4 B4 D5 G5 G4 B4 D5 G5 G4 B4 D5 G5 G4 B4 D5 G5 | F4 A4 C5 F5 F4 A4 C5 F5 F4 A4 C5 F5 F4 A4 C5 F5" },
    Track { instrument: &BASS,  notes: "G1 . G2 G2 G1 . G2 G2 G1 . G2 G2 G1 . G2 G2 | F1 . F2 F2 F1 . F2 F2 F1 . F2 F2 F1 . F2 F2" },
    Track { instrument: &KICK,  notes: "x . . . x . . . x . . . x . . ." },
    Track { instrument: &SNARE, notes: ". . x . . . x . . . x . . . x x" },
] };

/// The first bus home, which suits a good night or a bad one: Eb F Gm Bb.
#[rustfmt::skip]
pub static RESULTS: Tune = Tune { beats_per_minute: 92.0, tracks: &[
    Track { instrument: &SOFT_LEAD, notes: "
        G4 -  -  -  Bb4 - D5 -  -  -  -  -  C5 -  Bb4 - | A4 -  -  -  -  -  C5 -  -  -  -  -  F4 -  -  -  |
        G4 -  -  -  -  -  -  -  Bb4 - C5 -  D5 -  F5 -  | D5 -  -  -  Bb4 - -  -  -  -  -  -  .  .  .  .  " },
    Track { instrument: &BASS, notes: "
        Eb2 - - - - - - . Bb1 - - - - - - . | F2 - - - - - - . C2 - - - - - - .  |
        G1 - - - - - - . D2 - - - - - - .   | Bb1 - - - - - - - - - - - . . . . " },
    Track { instrument: &KICK, notes: "x . . . . . . . x . . . . . . ." },
    Track { instrument: &HAT,  notes: ". . . . x . . x . . . . x . . x" },
] };

pub fn music(rules: &Rules) -> Option<Music> {
    let tempo = match rules.clock_ticks {
        _ if rules.dying_ticks > 0 => 0.0,
        ..=HURRY_TICKS => HURRY_TEMPO,
        _ => 1.0,
    };
    let tempo = tempo * (1.0 + TEMPO_PER_GEAR * rules.rush.as_ref().map_or(0.0, |rush| rush.gear as f32));
    let tune = if rules.power_ticks > 0 { &POWER } else { &PLAY };
    (!rules.is_over()).then_some(Music { tempo, ..Music::of(tune) })
}

const fn chime(root: f32) -> [Note; 4] {
    [
        note(0.0, &HAT, 60.0, 0.05),
        note(0.0, &PLUCK, root, 0.1),
        note(0.06, &PLUCK, root + 7.0, 0.1),
        note(0.12, &BELL, root + 12.0, 0.3),
    ]
}

const fn gulp(root: f32) -> [Note; 4] {
    [
        note(0.0, &SNARE, 60.0, 0.05),
        note(0.0, &BELL, root, 0.08),
        note(0.07, &BELL, root + 4.0, 0.08),
        note(0.14, &BELL, root + 12.0, 0.2),
    ]
}

/// Higher for each district that is lit, and for each ghost in a row.
static CHIMES: [[Note; 4]; 5] = [chime(67.0), chime(70.0), chime(72.0), chime(74.0), chime(77.0)];
static GULPS: [[Note; 4]; 5] = [gulp(79.0), gulp(81.0), gulp(83.0), gulp(86.0), gulp(88.0)];
const DOTS: [Effect; 2] = [&[note(0.0, &BLIP, 67.0, 0.04)], &[note(0.0, &BLIP, 74.0, 0.04)]];
/// He powers up, and the city's mains run down.
const PELLET: Effect =
    &[note(0.0, &RISER, 79.0, 0.3), note(0.0, &KICK, 60.0, 0.1), note(0.05, &DIVE, 55.0, 0.5)];
const MAINS_RETURN: Effect = &[note(0.0, &HAT, 60.0, 0.05), note(0.0, &RISER, 55.0, 0.5)];
const REFILL: Effect =
    &[note(0.25, &BLIP, 86.0, 0.04), note(0.3, &BLIP, 89.0, 0.04), note(0.35, &BLIP, 91.0, 0.04)];
const BEACONS: Effect = &[note(0.0, &SWELL, 86.0, 0.12), note(0.25, &SWELL, 86.0, 0.12)];
const CAUGHT: Effect = &[note(0.0, &BOOM, 60.0, 0.3), note(0.05, &DIVE, 79.0, 0.8)];
const CLEARED: Effect = &[
    note(0.0, &BELL, 67.0, 0.1),
    note(0.1, &BELL, 74.0, 0.1),
    note(0.2, &BELL, 79.0, 0.1),
    note(0.3, &BELL, 86.0, 0.5),
];
const FANFARE: Effect = &[
    note(0.0, &WHOOSH, 60.0, 0.4),
    note(0.0, &LEAD, 67.0, 0.12),
    note(0.15, &LEAD, 71.0, 0.12),
    note(0.3, &LEAD, 74.0, 0.12),
    note(0.45, &LEAD, 79.0, 0.3),
    note(0.8, &LEAD, 74.0, 0.12),
    note(0.95, &LEAD, 79.0, 0.9),
    note(0.95, &BELL, 83.0, 0.9),
    note(0.95, &BASS, 43.0, 0.9),
];
const END: Effect = &[note(0.0, &SOFT_LEAD, 62.0, 0.25), note(0.3, &SOFT_LEAD, 55.0, 0.6)];

/// Those of the last tick.
pub fn add_effects(rules: &Rules, effects: &mut Vec<Effect>) {
    let nth = |sounds: &'static [[Note; 4]; 5], count: usize| &sounds[count.clamp(1, sounds.len()) - 1];
    for event in &rules.events {
        effects.push(match event {
            Event::EatDot if rules.dots_left == LAST_DOTS => BEACONS,
            Event::EatDot => DOTS[rules.dots_eaten as usize % 2],
            Event::EnterPowerMode => PELLET,
            Event::EatGhost { .. } => nth(&GULPS, rules.rush.as_ref().map_or(1, |rush| rush.chain as usize)),
            Event::Chain { .. } => continue,
            Event::DistrictCleared { .. } => {
                nth(&CHIMES, rules.is_lit.iter().filter(|&&is_lit| is_lit).count())
            }
            Event::DistrictRefilled { .. } => REFILL,
            Event::CollideGhost { .. } => CAUGHT,
            Event::LevelComplete { .. } => CLEARED,
            Event::GameOver { .. } if rules.has_survived() => FANFARE,
            Event::GameOver { .. } => END,
        });
    }
    if rules.power_ticks == MAINS_RETURN_TICKS && !rules.is_over() {
        effects.push(MAINS_RETURN);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_themes_are_well_written() {
        [&super::MENU, &super::PLAY, &super::POWER, &super::RESULTS]
            .into_iter()
            .for_each(engine::sound::assert_well_written);
    }
}
