//! The themes of the title and the results.

use engine::sound::instruments::*;
use engine::sound::{Track, Tune};

/// A minor, unhurried: Am F C G, Am F Dm E.
#[rustfmt::skip]
pub static MENU: Tune = Tune { beats_per_minute: 91.0, tracks: &[
    Track { instrument: &SOFT_LEAD, notes: "
        E5 -  -  -  -  -  A4 -  C5 -  E5 -  D5 -  C5 -  | C5 -  -  -  -  -  A4 -  -  -  -  -  .  .  .  .  |
        G4 -  C5 -  E5 -  G5 -  -  -  -  -  E5 -  C5 -  | D5 -  -  -  -  -  B4 -  -  -  -  -  .  .  .  .  |
        E5 -  -  -  -  -  A4 -  C5 -  E5 -  A5 -  G5 -  | F5 -  -  -  -  -  E5 -  C5 -  -  -  A4 -  -  -  |
        D5 -  -  -  F5 -  -  -  E5 -  D5 -  C5 -  D5 -  | B4 -  -  -  -  -  -  -  G#4 - -  -  .  .  .  .  " },
    Track { instrument: &PLUCK, notes: "
        A3 .  C4 .  E4 .  A4 .  E4 .  C4 .  E4 .  C4 .  | F3 .  A3 .  C4 .  F4 .  C4 .  A3 .  C4 .  A3 .  |
        G3 .  C4 .  E4 .  G4 .  E4 .  C4 .  E4 .  C4 .  | G3 .  B3 .  D4 .  G4 .  D4 .  B3 .  D4 .  B3 .  |
        A3 .  C4 .  E4 .  A4 .  E4 .  C4 .  E4 .  C4 .  | F3 .  A3 .  C4 .  F4 .  C4 .  A3 .  C4 .  A3 .  |
        A3 .  D4 .  F4 .  A4 .  F4 .  D4 .  F4 .  D4 .  | G#3 . B3 .  E4 .  G#4 . E4 .  B3 .  E4 .  B3 .  " },
    Track { instrument: &BASS, notes: "
        A1 -  -  -  -  -  A1 -  .  .  A2 .  A1 -  -  -  | F1 -  -  -  -  -  F1 -  .  .  F2 .  F1 -  -  -  |
        C2 -  -  -  -  -  C2 -  .  .  C3 .  C2 -  -  -  | G1 -  -  -  -  -  G1 -  .  .  G2 .  G1 -  -  -  |
        A1 -  -  -  -  -  A1 -  .  .  A2 .  A1 -  -  -  | F1 -  -  -  -  -  F1 -  .  .  F2 .  F1 -  -  -  |
        D2 -  -  -  -  -  D2 -  .  .  D3 .  D2 -  -  -  | E2 -  -  -  -  -  E2 -  .  .  E2 .  G#1 - -  -  " },
    Track { instrument: &KICK,  notes: "x . . . . . x . . . x . . . . ." },
    Track { instrument: &SNARE, notes: ". . . . x . . . . . . . x . . ." },
    Track { instrument: &HAT,   notes: "x . x . x . x . x . x . x . x x" },
] };

/// A lament over a falling bass: Dm C Bb A.
#[rustfmt::skip]
pub static GAME_OVER: Tune = Tune { beats_per_minute: 72.0, tracks: &[
    Track { instrument: &SOFT_LEAD, notes: "
        A4 -  -  -  -  -  F4 -  E4 -  D4 -  -  -  .  .  | G4 -  -  -  -  -  E4 -  D4 -  C4 -  -  -  .  .  |
        F4 -  -  -  -  -  D4 -  F4 -  Bb4 - A4 -  G4 -  | E4 -  -  -  -  -  -  -  C#4 - -  -  .  .  .  .  " },
    Track { instrument: &PAD, notes: "
        F3 -  -  -  -  -  -  -  A3 -  -  -  -  -  -  -  | E3 -  -  -  -  -  -  -  G3 -  -  -  -  -  -  -  |
        D3 -  -  -  -  -  -  -  F3 -  -  -  -  -  -  -  | C#3 - -  -  -  -  -  -  E3 -  -  -  -  -  -  -  " },
    Track { instrument: &BASS, notes: "
        D2 -  -  -  -  -  -  -  -  -  -  -  D2 -  -  -  | C2 -  -  -  -  -  -  -  -  -  -  -  C2 -  -  -  |
        Bb1 - -  -  -  -  -  -  -  -  -  -  Bb1 - -  -  | A1 -  -  -  -  -  -  -  -  -  -  -  -  -  .  .  " },
    Track { instrument: &KICK,  notes: "x . x . . . . . . . . . . . . ." },
    Track { instrument: &SNARE, notes: ". . . . . . . . x . . . . . . ." },
    Track { instrument: &HAT,   notes: ". . . . x . . . . . . . x . x ." },
] };
