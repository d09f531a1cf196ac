//! Neon Circuit's themes, and its effects.

use super::rules::{Cause, Event};
use engine::sound::instruments::*;
use engine::sound::{Effect, Track, Tune, note};

/// A minor, going round: Am F C G.
#[rustfmt::skip]
pub static MENU: Tune = Tune { beats_per_minute: 104.0, tracks: &[
    Track { instrument: &SOFT_LEAD, notes: "
        E5 -  -  -  -  -  A5 -  G5 -  E5 -  -  -  .  .  | C5 -  -  -  -  -  F5 -  E5 -  C5 -  -  -  .  .  |
        G4 -  -  -  C5 -  E5 -  G5 -  -  -  E5 -  -  -  | D5 -  -  -  -  -  B4 -  -  -  -  -  .  .  .  .  " },
    Track { instrument: &PLUCK, notes: "
        A3 . E4 A4 . E4 A3 . E4 A4 . E4 C4 . E4 . | F3 . C4 A4 . C4 F3 . C4 A4 . C4 A3 . C4 . |
        C4 . E4 G4 . E4 C4 . E4 G4 . E4 G3 . E4 . | G3 . D4 G4 . D4 G3 . D4 G4 . D4 B3 . D4 . " },
    Track { instrument: &BASS, notes: "
        A1 - - - - - - - - - - . E2 - - . | F1 - - - - - - - - - - . C2 - - . |
        C2 - - - - - - - - - - . G1 - - . | G1 - - - - - - - - - - . B1 - - . " },
    Track { instrument: &HAT, notes: ". . x . . . x . . . x . . . x ." },
] };

/// Am Am F G, Am C F E: a bass line that never stops, like the comets.
#[rustfmt::skip]
pub static PLAY: Tune = Tune { beats_per_minute: 132.0, tracks: &[
    Track { instrument: &LEAD, notes: "
        A4 -  .  A4 C5 -  E5 -  .  D5 -  C5 D5 -  E5 -  | A4 -  -  -  -  -  .  .  .  .  E4 -  G4 -  A4 -  |
        C5 -  .  C5 A4 -  F5 -  .  E5 -  C5 A4 -  C5 -  | D5 -  -  -  B4 -  -  -  G4 -  -  -  .  .  .  .  |
        A5 -  .  A5 G5 -  E5 -  .  G5 -  E5 D5 -  C5 -  | E5 -  -  -  -  -  G5 -  -  -  E5 -  C5 -  D5 -  |
        F5 -  .  F5 E5 -  C5 -  .  A4 -  C5 E5 -  F5 -  | E5 -  -  -  B4 -  -  -  G#4 - -  -  B4 -  .  .  " },
    Track { instrument: &BASS, notes: "
        A1 . A2 . A1 A1 A2 . A1 . A2 . A1 A1 G2 . | A1 . A2 . A1 A1 A2 . A1 . A2 . A1 A1 G2 . |
        F1 . F2 . F1 F1 F2 . F1 . F2 . F1 F1 F2 . | G1 . G2 . G1 G1 G2 . G1 . G2 . G1 G1 B1 . |
        A1 . A2 . A1 A1 A2 . A1 . A2 . A1 A1 G2 . | C2 . C3 . C2 C2 C3 . C2 . C3 . C2 C2 G2 . |
        F1 . F2 . F1 F1 F2 . F1 . F2 . F1 F1 F2 . | E2 . E3 . E2 E2 E3 . E2 . D3 . B2 . G#2 . " },
    Track { instrument: &KICK,  notes: "x . . . x . . . x . . . x . . x" },
    Track { instrument: &SNARE, notes: ". . . . x . . . . . . . x . . ." },
    Track { instrument: &HAT,   notes: "x . x x . . x . x . x x . . x ." },
] };

/// A lap of honour: F G C Am.
#[rustfmt::skip]
pub static RESULTS: Tune = Tune { beats_per_minute: 84.0, tracks: &[
    Track { instrument: &SOFT_LEAD, notes: "
        A4 -  -  -  C5 -  F5 -  E5 -  -  -  .  .  C5 -  | D5 -  -  -  B4 -  G4 -  B4 -  -  -  .  .  D5 -  |
        E5 -  -  -  -  -  G5 -  E5 -  -  -  D5 -  C5 -  | A4 -  -  -  -  -  -  -  -  -  -  -  .  .  .  .  " },
    Track { instrument: &BASS, notes: "
        F1 - - - - - - - - - - - - - . . | G1 - - - - - - - - - - - - - . . |
        C2 - - - - - - - - - - . B1 - - . | A1 - - - - - - - - - - - - - . . " },
    Track { instrument: &HAT, notes: ". . . . x . . . . . . . x . . x" },
] };

/// Each of the last seconds.
pub const HURRY: Effect = &[note(0.0, &BLIP, 81.0, 0.07)];
pub const WARNING: Effect = &[note(0.0, &BLIP, 52.0, 0.05), note(0.12, &BLIP, 52.0, 0.05)];

pub fn effect(event: &Event) -> Effect {
    /// A combo climbs the A minor pentatonic scale.
    const ORBS: [Effect; 8] = [
        &[note(0.0, &BELL, 76.0, 0.1)],
        &[note(0.0, &BELL, 79.0, 0.1)],
        &[note(0.0, &BELL, 81.0, 0.1)],
        &[note(0.0, &BELL, 84.0, 0.1)],
        &[note(0.0, &BELL, 86.0, 0.1)],
        &[note(0.0, &BELL, 88.0, 0.1)],
        &[note(0.0, &BELL, 91.0, 0.1)],
        &[note(0.0, &BELL, 88.0, 0.05), note(0.05, &BELL, 93.0, 0.1)],
    ];
    const JUMP: Effect = &[note(0.0, &RISER, 64.0, 0.16)];
    const HOP: Effect = &[note(0.0, &RISER, 69.0, 0.22), note(0.0, &WHOOSH, 72.0, 0.25)];
    const SPARK: Effect = &[note(0.0, &BLIP, 96.0, 0.03), note(0.04, &BLIP, 100.0, 0.05)];
    const GAP: Effect = &[note(0.0, &DIVE, 60.0, 0.22), note(0.0, &SNARE, 60.0, 0.1)];
    const SPIKE: Effect = &[note(0.0, &BOOM, 60.0, 0.2), note(0.0, &DIVE, 67.0, 0.2)];
    const OPEN: Effect =
        &[note(0.1, &PLUCK, 69.0, 0.1), note(0.2, &PLUCK, 76.0, 0.1), note(0.3, &BELL, 81.0, 0.4)];
    const COMPLETE: Effect = &[
        note(0.0, &WHOOSH, 60.0, 0.6),
        note(0.0, &LEAD, 72.0, 0.08),
        note(0.09, &LEAD, 76.0, 0.08),
        note(0.18, &LEAD, 79.0, 0.08),
        note(0.27, &LEAD, 84.0, 0.35),
    ];
    const TIME: Effect =
        &[note(0.0, &BELL, 81.0, 0.3), note(0.25, &BELL, 76.0, 0.3), note(0.5, &BELL, 69.0, 0.7)];
    match *event {
        Event::Orb { combo, .. } => ORBS[(combo as usize).min(ORBS.len() - 1)],
        Event::Jump { .. } => JUMP,
        Event::Hop { .. } => HOP,
        Event::Spark { .. } => SPARK,
        Event::Hit { cause: Cause::Gap, .. } => GAP,
        Event::Hit { cause: Cause::Spike, .. } => SPIKE,
        Event::ExitOpen => OPEN,
        Event::CircuitComplete { .. } => COMPLETE,
        Event::GameOver { .. } => TIME,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_themes_are_well_written() {
        [&super::MENU, &super::PLAY, &super::RESULTS]
            .into_iter()
            .for_each(engine::sound::assert_well_written);
    }
}
