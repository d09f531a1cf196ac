//! Classic's theme. Even sections are over Dm Dm Bb C, Dm Dm Gm A, and odd ones over Bb C Dm Dm, Gm Bb A A.

use engine::sound::instruments::*;
use engine::sound::{Track, Tune};

use super::theme::{GLITTER, OPEN_HAT, Theme};

pub static THEME: Theme = Theme {
    tune: &TUNE,
    form: &[0, 2, 1, 4, 0, 3, 2, 5, 4, 1],
    tracks_at_speed: [4, 6, 7, 9],
    tempo_per_speed: 0.11,
};

#[rustfmt::skip]
static TUNE: Tune = Tune { beats_per_minute: 132.0, tracks: &[
    Track { instrument: &LEAD, notes: "
        D4 -  -  F4 -  -  A4 -  -  -  G4 -  F4 -  E4 -  | F4 -  -  D4 -  -  -  -  .  .  A3 -  C4 -  D4 -  |
        F4 -  -  G4 -  -  Bb4 - -  -  A4 -  G4 -  F4 -  | G4 -  -  E4 -  -  -  -  .  .  C4 -  D4 -  E4 -  |
        D4 -  -  F4 -  -  A4 -  -  -  C5 -  D5 -  C5 -  | A4 -  -  F4 -  -  -  -  .  .  F4 -  G4 -  A4 -  |
        Bb4 - -  A4 -  -  G4 -  D5 -  -  -  Bb4 - G4 -  | A4 -  -  -  -  -  C#5 - -  -  -  -  E5 -  -  - ;

        D5 -  -  -  -  -  F5 -  -  -  D5 -  Bb4 -  -  -  | C5 -  -  -  -  -  E5 -  -  -  G5 -  E5 -  -  -  |
        F5 -  -  -  E5 -  D5 -  -  -  -  -  A4 -  -  -  | D5 -  -  -  -  -  -  -  .  .  A4 -  Bb4 -  C5 -  |
        D5 -  -  -  -  -  G5 -  -  -  F5 -  D5 -  -  -  | F5 -  -  -  -  -  Bb5 -  -  -  A5 -  F5 -  -  -  |
        E5 -  -  -  -  -  A5 -  -  -  G5 -  E5 -  -  -  | C#5 -  -  -  -  -  -  -  A4 -  -  -  .  .  .  . ;

        F5 -  -  -  E5 -  D5 -  -  -  A4 -  D5 -  E5 -  | F5 -  -  G5 -  -  A5 -  -  -  -  -  .  .  A5 -  |
        Bb5 - -  A5 -  -  F5 -  -  -  D5 -  F5 -  -  -  | G5 -  -  E5 -  -  C5 -  -  -  E5 -  G5 -  -  -  |
        A5 -  -  -  F5 -  D5 -  -  -  A4 -  D5 -  E5 -  | F5 -  -  E5 -  -  D5 -  -  -  -  -  .  .  D5 -  |
        G5 -  -  F5 -  -  D5 -  Bb4 - -  -  D5 -  F5 -  | E5 -  -  -  -  -  C#5 - A4 -  -  -  .  .  .  . ;

        Bb4 -  Bb4 -  D5 -  F5 -  .  .  F5 -  G5 -  F5 -  | E5 -  E5 -  C5 -  G4 -  .  .  G4 -  A4 -  C5 -  |
        D5 -  D5 -  F5 -  A5 -  .  .  A5 -  G5 -  F5 -  | E5 -  F5 -  D5 -  -  -  -  -  -  -  .  .  .  .  |
        G5 -  G5 -  D5 -  Bb4 -  .  .  Bb4 -  C5 -  D5 -  | F5 -  F5 -  D5 -  Bb4 -  .  .  D5 -  F5 -  G5 -  |
        A5 -  -  G5 -  -  E5 -  C#5 -  -  E5 -  -  G5 -  | A5 -  -  -  -  -  -  -  -  -  -  -  .  .  .  . ;

        A4 -  .  A4 -  .  D5 -  -  -  .  .  .  .  .  .  | .  .  .  .  .  .  .  .  F4 -  G4 -  A4 -  .  .  |
        Bb4 -  .  Bb4 -  .  F5 -  -  -  .  .  .  .  .  .  | .  .  .  .  .  .  .  .  E5 -  D5 -  C5 -  .  .  |
        A4 -  .  A4 -  .  D5 -  -  -  .  .  .  .  .  .  | .  .  .  .  .  .  .  .  D5 -  E5 -  F5 -  .  .  |
        G5 -  .  G5 -  .  D5 -  -  -  .  .  Bb4 -  .  .  | A4 -  .  A4 -  .  C#5 -  E5 -  -  -  .  .  .  . ;

        F5 -  -  -  -  -  -  -  -  -  -  -  D5 -  -  -  | G5 -  -  -  -  -  -  -  -  -  -  -  E5 -  -  -  |
        A5 -  -  -  -  -  -  -  -  -  -  -  -  -  -  -  | -  -  -  -  .  .  .  .  A5 -  G5 -  F5 -  A5 -  |
        Bb5 -  -  -  -  -  -  -  -  -  -  -  G5 -  -  -  | D6 -  -  -  -  -  -  -  C6 -  -  -  Bb5 -  -  -  |
        A5 -  -  -  -  -  -  -  -  -  -  -  E5 -  -  -  | C#6 -  -  -  -  -  -  -  -  -  -  -  .  .  .  . " },
    Track { instrument: &BASS, notes: "
        D2 .  D2 D3 D2 .  D2 D3 D2 .  D2 D3 D2 .  C3 D3 | D2 .  D2 D3 D2 .  D2 D3 D2 .  D2 D3 F2 .  E2 C2 |
        Bb1 . Bb1 Bb2 Bb1 . Bb1 Bb2 Bb1 . Bb1 Bb2 Bb1 . F2 Bb2 | C2 . C2 C3 C2 . C2 C3 C2 . C2 C3 G2 . E2 C2 |
        D2 .  D2 D3 D2 .  D2 D3 D2 .  D2 D3 D2 .  C3 D3 | D2 .  D2 D3 D2 .  D2 D3 D2 .  D2 D3 C2 .  Bb1 A1 |
        G1 .  G1 G2 G1 .  G1 G2 G1 .  G1 G2 G1 .  D2 G2 | A1 .  A1 A2 A1 .  A1 A2 A1 .  A1 A2 E2 .  C#2 A1 ;

        Bb1 .  Bb1 Bb2 Bb1 .  Bb1 Bb2 Bb1 .  Bb1 Bb2 Bb1 .  Bb2 Bb1 | C2 .  C2 C3 C2 .  C2 C3 C2 .  C2 C3 C2 .  C3 C2 |
        D2 .  D2 D3 D2 .  D2 D3 D2 .  D2 D3 D2 .  D3 D2 | D2 .  D2 D3 D2 .  D2 D3 D2 .  D2 D3 D2 .  D3 D2 |
        G1 .  G1 G2 G1 .  G1 G2 G1 .  G1 G2 G1 .  G2 G1 | Bb1 .  Bb1 Bb2 Bb1 .  Bb1 Bb2 Bb1 .  Bb1 Bb2 Bb1 .  Bb2 Bb1 |
        A1 .  A1 A2 A1 .  A1 A2 A1 .  A1 A2 A1 .  A2 A1 | A1 .  A1 A2 A1 .  A1 A2 A1 .  A1 A2 A1 .  A2 A1 " },
    Track { instrument: &KICK, notes: "x . . . x . . . x . . . x . . ." },
    Track { instrument: &HAT, notes: ". . x x . . x . . . x x . . x ." },
    // From twice the speed.
    Track { instrument: &SNARE, notes: "
        . . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . . . |
        . . . . x . . . . . . . x . . . | . . . . x . . . . . x . x . x x " },
    Track { instrument: &PLUCK, notes: "
        .  .  A4 .  D5 .  .  A4 .  .  F5 .  D5 .  A4 .  | .  .  A4 .  D5 .  .  A4 .  .  F5 .  D5 .  A4 .  |
        .  .  Bb4 . D5 .  .  Bb4 . .  F5 .  D5 .  Bb4 . | .  .  G4 .  C5 .  .  G4 .  .  E5 .  C5 .  G4 .  |
        .  .  A4 .  D5 .  .  A4 .  .  F5 .  D5 .  A4 .  | .  .  A4 .  D5 .  .  A4 .  .  F5 .  D5 .  A4 .  |
        .  .  Bb4 . D5 .  .  Bb4 . .  G5 .  D5 .  Bb4 . | .  .  A4 .  C#5 . .  A4 .  .  E5 .  C#5 . A4 . ;

        .  .  Bb4 .  D5 .  .  Bb4 .  .  F5 .  D5 .  Bb4 .  | .  .  G4 .  C5 .  .  G4 .  .  E5 .  C5 .  G4 .  |
        .  .  A4 .  D5 .  .  A4 .  .  F5 .  D5 .  A4 .  | .  .  A4 .  D5 .  .  A4 .  .  F5 .  D5 .  A4 .  |
        .  .  Bb4 .  D5 .  .  Bb4 .  .  G5 .  D5 .  Bb4 .  | .  .  Bb4 .  D5 .  .  Bb4 .  .  F5 .  D5 .  Bb4 .  |
        .  .  A4 .  C#5 .  .  A4 .  .  E5 .  C#5 .  A4 .  | .  .  A4 .  C#5 .  .  A4 .  .  E5 .  C#5 .  A4 . " },
    // From three times.
    Track { instrument: &PAD, notes: "
        D4 -  -  -  -  -  -  -  F4 -  -  -  -  -  -  -  | D4 -  -  -  -  -  -  -  F4 -  -  -  -  -  -  -  |
        D4 -  -  -  -  -  -  -  F4 -  -  -  -  -  -  -  | C4 -  -  -  -  -  -  -  E4 -  -  -  -  -  -  -  |
        D4 -  -  -  -  -  -  -  F4 -  -  -  -  -  -  -  | D4 -  -  -  -  -  -  -  F4 -  -  -  -  -  -  -  |
        D4 -  -  -  -  -  -  -  G4 -  -  -  -  -  -  -  | C#4 -  -  -  -  -  -  -  E4 -  -  -  -  -  -  - ;

        D4 -  -  -  -  -  -  -  F4 -  -  -  -  -  -  -  | C4 -  -  -  -  -  -  -  E4 -  -  -  -  -  -  -  |
        D4 -  -  -  -  -  -  -  F4 -  -  -  -  -  -  -  | D4 -  -  -  -  -  -  -  F4 -  -  -  -  -  -  -  |
        D4 -  -  -  -  -  -  -  G4 -  -  -  -  -  -  -  | D4 -  -  -  -  -  -  -  F4 -  -  -  -  -  -  -  |
        C#4 -  -  -  -  -  -  -  E4 -  -  -  -  -  -  -  | C#4 -  -  -  -  -  -  -  E4 -  -  -  -  -  -  - " },
    // At the top.
    Track { instrument: &GLITTER, notes: "
        A5 F5 D5 A4 A5 F5 D5 A4 A5 F5 D5 F5 A5 F5 D5 F5 | A5 F5 D5 A4 A5 F5 D5 A4 A5 F5 D5 F5 A5 F5 D5 F5 |
        Bb5 F5 D5 Bb4 Bb5 F5 D5 Bb4 Bb5 F5 D5 F5 Bb5 F5 D5 F5 | G5 E5 C5 G4 G5 E5 C5 G4 G5 E5 C5 E5 G5 E5 C5 E5 |
        A5 F5 D5 A4 A5 F5 D5 A4 A5 F5 D5 F5 A5 F5 D5 F5 | A5 F5 D5 A4 A5 F5 D5 A4 A5 F5 D5 F5 A5 F5 D5 F5 |
        Bb5 G5 D5 Bb4 Bb5 G5 D5 Bb4 Bb5 G5 D5 G5 Bb5 G5 D5 G5 | A5 E5 C#5 A4 A5 E5 C#5 A4 A5 E5 C#5 E5 A5 E5 C#5 E5 ;

        Bb5 F5 D5 Bb4 Bb5 F5 D5 Bb4 Bb5 F5 D5 F5 Bb5 F5 D5 F5 | G5 E5 C5 G4 G5 E5 C5 G4 G5 E5 C5 E5 G5 E5 C5 E5 |
        A5 F5 D5 A4 A5 F5 D5 A4 A5 F5 D5 F5 A5 F5 D5 F5 | A5 F5 D5 A4 A5 F5 D5 A4 A5 F5 D5 F5 A5 F5 D5 F5 |
        Bb5 G5 D5 Bb4 Bb5 G5 D5 Bb4 Bb5 G5 D5 G5 Bb5 G5 D5 G5 | Bb5 F5 D5 Bb4 Bb5 F5 D5 Bb4 Bb5 F5 D5 F5 Bb5 F5 D5 F5 |
        A5 E5 C#5 A4 A5 E5 C#5 A4 A5 E5 C#5 E5 A5 E5 C#5 E5 | A5 E5 C#5 A4 A5 E5 C#5 A4 A5 E5 C#5 E5 A5 E5 C#5 E5 " },
    Track { instrument: &OPEN_HAT, notes: ". . x . . . x . . . x . . . x ." },
] };
