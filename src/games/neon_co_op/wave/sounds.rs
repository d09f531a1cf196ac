//! Neon Wave's themes, and its effects.

use super::rules::Event;
use engine::sound::instruments::*;
use engine::sound::{Effect, Track, Tune, note};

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

/// Em C G D again, at two beats a second, so that the waves keep time with it.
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

pub fn effect(event: &Event) -> Effect {
    const WARNING: Effect = &[note(0.0, &BLIP, 52.0, 0.06)];
    const SPARK: Effect = &[note(0.0, &BELL, 88.0, 0.04), note(0.05, &BELL, 95.0, 0.08)];
    const HIT: Effect = &[note(0.0, &BOOM, 60.0, 0.25), note(0.0, &DIVE, 64.0, 0.2)];
    const END: Effect = &[note(0.1, &DIVE, 83.0, 0.7)];
    match event {
        Event::Wave { .. } => WARNING,
        Event::Spark { .. } => SPARK,
        Event::Hit { .. } => HIT,
        Event::GameOver { .. } => END,
    }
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
