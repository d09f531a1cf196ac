//! Meltdown's theme, in D Phrygian, and the dawn's. Even sections are over Dm Eb Dm Cm, Dm Eb Gm A, and odd ones
//! over Gm Gm Eb Eb, Cm Cm Eb A.

use engine::sound::instruments::*;
use engine::sound::{Instrument, Track, Tune, Wave};

use super::theme::{GLITTER, OPEN_HAT, Theme};

const ACID: Instrument = Instrument {
    wave: Wave::Square,
    cutoff_hertz: Slide::new(2600.0, 220.0, 0.045),
    level: Slide::new(0.2, 0.13, 0.1),
    ..BASS
};

pub static THEME: Theme = Theme {
    tune: &TUNE,
    form: &[0, 2, 1, 0, 3, 4, 2, 1, 4, 3],
    tracks_at_speed: [5, 5, 7, 9],
    tempo_per_speed: 0.04,
};

#[rustfmt::skip]
static TUNE: Tune = Tune { beats_per_minute: 144.0, tracks: &[
    Track { instrument: &LEAD, notes: "
        D4 -  .  D4 .  .  D4 -  F4 -  .  Eb4 -  .  D4 -  | Eb4 -  .  Eb4 .  .  G4 -  -  -  .  F4 -  .  Eb4 -  |
        D4 -  .  D4 .  .  D4 -  A4 -  .  G4 -  .  F4 -  | G4 -  -  -  Eb4 -  -  -  C4 -  -  -  .  .  .  .  |
        D4 -  .  D4 .  .  D4 -  F4 -  .  A4 -  .  D5 -  | Eb5 -  .  D5 .  .  Bb4 -  -  -  .  G4 -  .  Bb4 -  |
        D5 -  -  -  Bb4 -  -  -  G4 -  -  -  Bb4 -  -  -  | A4 -  -  -  C#5 -  -  -  E5 -  -  -  .  .  .  . ;

        G5 -  -  -  -  -  D5 -  -  -  -  -  Bb4 -  -  -  | G5 -  -  -  -  -  A5 -  -  -  -  -  Bb5 -  -  -  |
        G5 -  -  -  -  -  Eb5 -  -  -  -  -  Bb4 -  -  -  | G5 -  -  -  F5 -  -  -  Eb5 -  -  -  D5 -  -  -  |
        Eb5 -  -  -  -  -  C5 -  -  -  -  -  G4 -  -  -  | Eb5 -  -  -  -  -  F5 -  -  -  -  -  G5 -  -  -  |
        Bb5 -  -  -  -  -  G5 -  -  -  -  -  Eb5 -  -  -  | E5 -  -  -  -  -  C#5 -  -  -  -  -  A4 -  .  . ;

        A5 -  A5 .  F5 -  D5 .  A5 -  A5 .  Bb5 -  A5 -  | G5 -  G5 .  Eb5 -  Bb4 .  G5 -  G5 .  Bb5 -  G5 -  |
        F5 -  F5 .  D5 -  A4 .  F5 -  F5 .  G5 -  F5 -  | Eb5 -  -  D5 -  -  C5 -  -  -  -  -  .  .  .  .  |
        A5 -  A5 .  F5 -  D5 .  A5 -  A5 .  D6 -  A5 -  | Bb5 -  Bb5 .  G5 -  Eb5 .  Bb5 -  Bb5 .  C6 -  Bb5 -  |
        G5 -  -  Bb5 -  -  D6 -  -  -  Bb5 -  G5 -  -  -  | A5 -  -  -  -  -  -  -  E5 -  -  -  .  .  .  . ;

        D5 .  D5 .  .  D5 .  .  Bb4 -  C5 -  D5 -  .  .  | .  .  .  .  G4 -  Bb4 -  D5 -  F5 -  D5 -  .  .  |
        Eb5 .  Eb5 .  .  Eb5 .  .  Bb4 -  D5 -  Eb5 -  .  .  | .  .  .  .  G4 -  Bb4 -  Eb5 -  G5 -  Eb5 -  .  .  |
        G5 .  G5 .  .  G5 .  .  Eb5 -  F5 -  G5 -  .  .  | .  .  .  .  C5 -  Eb5 -  G5 -  C6 -  G5 -  .  .  |
        Bb5 -  -  -  G5 -  -  -  Eb5 -  -  -  G5 -  -  -  | A5 -  -  G5 -  -  E5 -  C#5 -  -  -  .  .  .  . ;

        D5 -  -  -  -  -  -  -  -  -  -  -  .  .  .  .  | Eb5 -  -  -  -  -  -  -  -  -  -  -  .  .  .  .  |
        F5 -  -  -  -  -  -  -  D5 -  -  -  .  .  .  .  | .  .  .  .  .  .  .  .  G4 -  C5 -  Eb5 -  .  .  |
        A5 -  -  -  -  -  -  -  -  -  -  -  .  .  .  .  | Bb5 -  -  -  -  -  -  -  G5 -  -  -  .  .  .  .  |
        D6 -  -  -  -  -  -  -  Bb5 -  -  -  G5 -  -  -  | C#6 -  -  -  -  -  -  -  -  -  -  -  .  .  .  . " },
    Track { instrument: &ACID, notes: "
        D2 D2 D3 D2 .  D2 D3 .  D2 D2 D3 D2 .  D3 D2 D3 | Eb2 Eb2 Eb3 Eb2 .  Eb2 Eb3 .  Eb2 Eb2 Eb3 Eb2 .  Eb3 Eb2 Eb3 |
        D2 D2 D3 D2 .  D2 D3 .  D2 D2 D3 D2 .  D3 D2 D3 | C2 C2 C3 C2 .  C2 C3 .  C2 C2 C3 C2 .  C3 C2 C3 |
        D2 D2 D3 D2 .  D2 D3 .  D2 D2 D3 D2 .  D3 D2 D3 | Eb2 Eb2 Eb3 Eb2 .  Eb2 Eb3 .  Eb2 Eb2 Eb3 Eb2 .  Eb3 Eb2 Eb3 |
        G1 G1 G2 G1 .  G1 G2 .  G1 G1 G2 G1 .  G2 G1 G2 | A1 A1 A2 A1 .  A1 A2 .  A1 A1 A2 A1 .  A2 A1 A2 ;

        G1 .  G2 G1 G1 .  G2 G1 G1 .  G2 G1 G2 G1 G2 G1 | G1 .  G2 G1 G1 .  G2 G1 G1 .  G2 G1 G2 G1 G2 G1 |
        Eb2 .  Eb3 Eb2 Eb2 .  Eb3 Eb2 Eb2 .  Eb3 Eb2 Eb3 Eb2 Eb3 Eb2 | Eb2 .  Eb3 Eb2 Eb2 .  Eb3 Eb2 Eb2 .  Eb3 Eb2 Eb3 Eb2 Eb3 Eb2 |
        C2 .  C3 C2 C2 .  C3 C2 C2 .  C3 C2 C3 C2 C3 C2 | C2 .  C3 C2 C2 .  C3 C2 C2 .  C3 C2 C3 C2 C3 C2 |
        Eb2 .  Eb3 Eb2 Eb2 .  Eb3 Eb2 Eb2 .  Eb3 Eb2 Eb3 Eb2 Eb3 Eb2 | A1 .  A2 A1 A1 .  A2 A1 A1 .  A2 A1 A2 A1 A2 A1 " },
    Track { instrument: &KICK, notes: "
        x  .  .  .  x  .  .  .  x  .  .  .  x  .  .  .  | x  .  .  .  x  .  .  .  x  .  .  x  x  .  x  . " },
    Track { instrument: &HAT, notes: "x . x x x . x x x . x x x . x x" },
    Track { instrument: &SNARE, notes: ". . . . x . . . . . . . x . . ." },
    // From three times the speed.
    Track { instrument: &PLUCK, notes: "
        A4 .  .  D5 .  .  F5 .  .  D5 .  .  A4 .  F5 .  | Bb4 .  .  Eb5 .  .  G5 .  .  Eb5 .  .  Bb4 .  G5 .  |
        A4 .  .  D5 .  .  F5 .  .  D5 .  .  A4 .  F5 .  | G4 .  .  C5 .  .  Eb5 .  .  C5 .  .  G4 .  Eb5 .  |
        A4 .  .  D5 .  .  F5 .  .  D5 .  .  A4 .  F5 .  | Bb4 .  .  Eb5 .  .  G5 .  .  Eb5 .  .  Bb4 .  G5 .  |
        Bb4 .  .  D5 .  .  G5 .  .  D5 .  .  Bb4 .  G5 .  | A4 .  .  C#5 .  .  E5 .  .  C#5 .  .  A4 .  E5 . ;

        Bb4 .  .  D5 .  .  G5 .  .  D5 .  .  Bb4 .  G5 .  | Bb4 .  .  D5 .  .  G5 .  .  D5 .  .  Bb4 .  G5 .  |
        Bb4 .  .  Eb5 .  .  G5 .  .  Eb5 .  .  Bb4 .  G5 .  | Bb4 .  .  Eb5 .  .  G5 .  .  Eb5 .  .  Bb4 .  G5 .  |
        G4 .  .  C5 .  .  Eb5 .  .  C5 .  .  G4 .  Eb5 .  | G4 .  .  C5 .  .  Eb5 .  .  C5 .  .  G4 .  Eb5 .  |
        Bb4 .  .  Eb5 .  .  G5 .  .  Eb5 .  .  Bb4 .  G5 .  | A4 .  .  C#5 .  .  E5 .  .  C#5 .  .  A4 .  E5 . " },
    Track { instrument: &OPEN_HAT, notes: ". . x . . . x . . . x . . . x ." },
    // At the top.
    Track { instrument: &PAD, notes: "
        A3 -  -  -  -  -  -  -  F4 -  -  -  -  -  -  -  | Bb3 -  -  -  -  -  -  -  G4 -  -  -  -  -  -  -  |
        A3 -  -  -  -  -  -  -  F4 -  -  -  -  -  -  -  | G3 -  -  -  -  -  -  -  Eb4 -  -  -  -  -  -  -  |
        A3 -  -  -  -  -  -  -  F4 -  -  -  -  -  -  -  | Bb3 -  -  -  -  -  -  -  G4 -  -  -  -  -  -  -  |
        Bb3 -  -  -  -  -  -  -  G4 -  -  -  -  -  -  -  | A3 -  -  -  -  -  -  -  E4 -  -  -  -  -  -  - ;

        Bb3 -  -  -  -  -  -  -  G4 -  -  -  -  -  -  -  | Bb3 -  -  -  -  -  -  -  G4 -  -  -  -  -  -  -  |
        Bb3 -  -  -  -  -  -  -  G4 -  -  -  -  -  -  -  | Bb3 -  -  -  -  -  -  -  G4 -  -  -  -  -  -  -  |
        G3 -  -  -  -  -  -  -  Eb4 -  -  -  -  -  -  -  | G3 -  -  -  -  -  -  -  Eb4 -  -  -  -  -  -  -  |
        Bb3 -  -  -  -  -  -  -  G4 -  -  -  -  -  -  -  | A3 -  -  -  -  -  -  -  E4 -  -  -  -  -  -  - " },
    Track { instrument: &GLITTER, notes: "
        A4 D5 F5 A5 A4 D5 F5 A5 F5 D5 A5 F5 D5 A5 F5 D5 | Bb4 Eb5 G5 Bb5 Bb4 Eb5 G5 Bb5 G5 Eb5 Bb5 G5 Eb5 Bb5 G5 Eb5 |
        A4 D5 F5 A5 A4 D5 F5 A5 F5 D5 A5 F5 D5 A5 F5 D5 | G4 C5 Eb5 G5 G4 C5 Eb5 G5 Eb5 C5 G5 Eb5 C5 G5 Eb5 C5 |
        A4 D5 F5 A5 A4 D5 F5 A5 F5 D5 A5 F5 D5 A5 F5 D5 | Bb4 Eb5 G5 Bb5 Bb4 Eb5 G5 Bb5 G5 Eb5 Bb5 G5 Eb5 Bb5 G5 Eb5 |
        Bb4 D5 G5 Bb5 Bb4 D5 G5 Bb5 G5 D5 Bb5 G5 D5 Bb5 G5 D5 | A4 C#5 E5 A5 A4 C#5 E5 A5 E5 C#5 A5 E5 C#5 A5 E5 C#5 ;

        Bb4 D5 G5 Bb5 Bb4 D5 G5 Bb5 G5 D5 Bb5 G5 D5 Bb5 G5 D5 | Bb4 D5 G5 Bb5 Bb4 D5 G5 Bb5 G5 D5 Bb5 G5 D5 Bb5 G5 D5 |
        Bb4 Eb5 G5 Bb5 Bb4 Eb5 G5 Bb5 G5 Eb5 Bb5 G5 Eb5 Bb5 G5 Eb5 | Bb4 Eb5 G5 Bb5 Bb4 Eb5 G5 Bb5 G5 Eb5 Bb5 G5 Eb5 Bb5 G5 Eb5 |
        G4 C5 Eb5 G5 G4 C5 Eb5 G5 Eb5 C5 G5 Eb5 C5 G5 Eb5 C5 | G4 C5 Eb5 G5 G4 C5 Eb5 G5 Eb5 C5 G5 Eb5 C5 G5 Eb5 C5 |
        Bb4 Eb5 G5 Bb5 Bb4 Eb5 G5 Bb5 G5 Eb5 Bb5 G5 Eb5 Bb5 G5 Eb5 | A4 C#5 E5 A5 A4 C#5 E5 A5 E5 C#5 A5 E5 C#5 A5 E5 C#5 " },
] };

/// The only major key in the game: Bb C D, in six seconds.
#[rustfmt::skip]
pub static DAWN: Tune = Tune { beats_per_minute: 120.0, tracks: &[
    Track { instrument: &SOFT_LEAD, notes: "
        F5 -  -  -  -  -  -  -  Bb5 -  -  -  A5 -  -  -  | G5 -  -  -  -  -  -  -  C6 -  -  -  E6 -  -  -  |
        F#6 -  -  -  -  -  -  -  -  -  -  -  -  -  -  - " },
    Track { instrument: &BELL, notes: "
        Bb4 .  D5 .  F5 .  Bb5 .  F5 .  D5 .  F5 .  Bb5 .  | C5 .  E5 .  G5 .  C6 .  G5 .  E5 .  G5 .  C6 .  |
        D5 .  F#5 .  A5 .  D6 .  A5 .  D6 .  .  .  .  . " },
    Track { instrument: &PAD, notes: "
        D4 -  -  -  -  -  -  -  -  -  -  -  -  -  -  -  | E4 -  -  -  -  -  -  -  -  -  -  -  -  -  -  -  |
        A4 -  -  -  -  -  -  -  -  -  -  -  -  -  -  - " },
    Track { instrument: &BASS, notes: "
        Bb1 -  -  -  -  -  -  -  -  -  -  -  -  -  -  -  | C2 -  -  -  -  -  -  -  -  -  -  -  -  -  -  -  |
        D2 -  -  -  -  -  -  -  -  -  -  -  -  -  -  - " },
] };
