//! Pacman City's themes, and its effects.

use super::look::HURRY_TICKS;
use super::rules::{Event, Rules};
use engine::sound::instruments::*;
use engine::sound::{Effect, Music, Track, Tune, note};

const HURRY_TEMPO: f32 = 1.2;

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

/// The last bus home: Eb D Gm Gm.
#[rustfmt::skip]
pub static GAME_OVER: Tune = Tune { beats_per_minute: 80.0, tracks: &[
    Track { instrument: &SOFT_LEAD, notes: "
        G4 -  -  -  Bb4 - D5 -  -  -  -  -  C5 -  Bb4 - | A4 -  -  -  -  -  F#4 - -  -  -  -  D4 -  -  -  |
        G4 -  -  -  -  -  -  -  Bb4 - A4 -  G4 -  F4 -  | G4 -  -  -  -  -  -  -  .  .  .  .  .  .  .  .  " },
    Track { instrument: &BASS, notes: "
        Eb2 - - - - - - . Bb1 - - - - - - . | D2 - - - - - - . A1 - - - - - - . |
        G1 - - - - - - . D2 - - - - - - .   | G1 - - - - - - - - - - - . . . . " },
    Track { instrument: &KICK, notes: "x . . . . . . . x . . . . . . ." },
    Track { instrument: &HAT,  notes: ". . . . x . . x . . . . x . . x" },
] };

pub fn music(rules: &Rules) -> Option<Music> {
    let tempo = match rules.clock_ticks {
        _ if rules.dying_ticks > 0 => 0.0,
        ..=HURRY_TICKS => HURRY_TEMPO,
        _ => 1.0,
    };
    let tune = if rules.power_ticks > 0 { &POWER } else { &PLAY };
    (!rules.is_over()).then_some(Music { tempo, ..Music::of(tune) })
}

pub fn effect(event: &Event, rules: &Rules) -> Effect {
    const DOTS: [Effect; 2] = [&[note(0.0, &BLIP, 67.0, 0.04)], &[note(0.0, &BLIP, 74.0, 0.04)]];
    const PELLET: Effect = &[note(0.0, &RISER, 79.0, 0.3), note(0.0, &WHOOSH, 60.0, 0.25)];
    const GHOST: Effect = &[
        note(0.0, &SNARE, 60.0, 0.05),
        note(0.0, &BELL, 79.0, 0.08),
        note(0.07, &BELL, 83.0, 0.08),
        note(0.14, &BELL, 91.0, 0.2),
    ];
    const CAUGHT: Effect = &[note(0.0, &BOOM, 60.0, 0.3), note(0.05, &DIVE, 79.0, 0.8)];
    const CLEARED: Effect = &[
        note(0.0, &BELL, 67.0, 0.1),
        note(0.1, &BELL, 74.0, 0.1),
        note(0.2, &BELL, 79.0, 0.1),
        note(0.3, &BELL, 86.0, 0.5),
    ];
    const END: Effect = &[note(0.0, &SOFT_LEAD, 62.0, 0.25), note(0.3, &SOFT_LEAD, 55.0, 0.6)];
    match event {
        Event::EatDot => DOTS[rules.dots_eaten as usize % 2],
        Event::EnterPowerMode => PELLET,
        Event::EatGhost { .. } => GHOST,
        Event::CollideGhost { .. } => CAUGHT,
        Event::LevelComplete { .. } => CLEARED,
        Event::GameOver { .. } => END,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_themes_are_well_written() {
        [&super::MENU, &super::PLAY, &super::POWER, &super::GAME_OVER]
            .into_iter()
            .for_each(engine::sound::assert_well_written);
    }
}
