//! Voices, rubber, water and a music box.

use super::super::toolkit::instruments::{BELL, BLIP, HAT, KICK, PLUCK, WHOOSH};
use super::super::toolkit::{Effect, Voice, note};
use engine::sound::{Track, Tune};

pub const MOTHER_VOICE: Voice = &[note(0.0, &BLIP, 60.0, 0.06)];
pub const CHILD_VOICE: Voice = &[note(0.0, &BLIP, 79.0, 0.03)];
pub const KIND_VOICE: Voice = &[note(0.0, &PLUCK, 65.0, 0.05)];

pub const SAWING: Effect = &[
    note(0.0, &HAT, 60.0, 0.1),
    note(0.3, &HAT, 60.0, 0.1),
    note(0.6, &HAT, 60.0, 0.1),
    note(0.9, &BELL, 98.0, 0.05),
];
pub const NOT_THAT_ONE: Effect = &[note(0.0, &BLIP, 48.0, 0.1), note(0.1, &BLIP, 44.0, 0.15)];
pub const COLOURING_IN: Effect = &[note(0.0, &WHOOSH, 60.0, 0.3), note(0.1, &BELL, 77.0, 0.4)];
pub const RED_BOUNCE: Effect = &[note(0.0, &KICK, 69.0, 0.04)];
pub const BLUE_BOUNCE: Effect = &[note(0.0, &KICK, 76.0, 0.04)];
pub const SWALLOWED: Effect =
    &[note(0.0, &BLIP, 65.0, 0.06), note(0.1, &BLIP, 57.0, 0.06), note(0.22, &BLIP, 48.0, 0.1)];
pub const SPLASH: Effect =
    &[note(0.0, &WHOOSH, 72.0, 0.25), note(0.08, &BLIP, 84.0, 0.03), note(0.17, &BLIP, 89.0, 0.03)];
pub const POP: Effect =
    &[note(0.0, &KICK, 84.0, 0.05), note(0.05, &BLIP, 77.0, 0.05), note(0.11, &BLIP, 84.0, 0.1)];
pub const STAR: Effect =
    &[note(0.0, &BELL, 81.0, 0.2), note(0.1, &BELL, 84.0, 0.2), note(0.2, &BELL, 89.0, 0.6)];

/// A waltz, at about the pace of a swing.
#[rustfmt::skip]
pub static MUSIC_BOX: Tune = Tune { beats_per_minute: 54.0, tracks: &[
    Track { instrument: &BLIP, notes: "
        C5 - - -  A4 - | C5 - - -  A4 - | D5 - C5 - Bb4 - | G4 - - - . . |
        Bb4 - - - G4 - | Bb4 - - - G4 - | C5 - Bb4 - G4 - | A4 - - - . . |
        .  . . .  .  . | .  . . .  .  . | .  . .  . .   . | .  . . . . . " },
    Track { instrument: &PLUCK, notes: "
        F3 . C4 . A3 . | F3 . C4 . A3 . | Bb2 . D4 . F3 . | C3 . C4 . E3 . |
        G3 . D4 . Bb3 . | C3 . C4 . E3 . | C3 . C4 . E3 . | F3 . C4 . A3 . |
        D3 . A3 . F3 . | Bb2 . D4 . F3 . | C3 . C4 . G3 . | C3 . Bb3 . E3 . " },
] };
