//! The Dodger's three themes, and its effects.

use super::rules::Event;
use engine::sound::instruments::*;
use engine::sound::{Effect, Music, Track, Tune, note};

/// How much quicker the play theme gets for each whole step of speed.
const TEMPO_PER_SPEED: f32 = 0.11;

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

/// D minor, driving: Dm Dm Bb C, Dm Dm Gm A; the lead takes it low, then high.
#[rustfmt::skip]
static PLAY: Tune = Tune { beats_per_minute: 132.0, tracks: &[
    Track { instrument: &LEAD, notes: "
        D4 -  -  F4 -  -  A4 -  -  -  G4 -  F4 -  E4 -  | F4 -  -  D4 -  -  -  -  .  .  A3 -  C4 -  D4 -  |
        F4 -  -  G4 -  -  Bb4 - -  -  A4 -  G4 -  F4 -  | G4 -  -  E4 -  -  -  -  .  .  C4 -  D4 -  E4 -  |
        D4 -  -  F4 -  -  A4 -  -  -  C5 -  D5 -  C5 -  | A4 -  -  F4 -  -  -  -  .  .  F4 -  G4 -  A4 -  |
        Bb4 - -  A4 -  -  G4 -  D5 -  -  -  Bb4 - G4 -  | A4 -  -  -  -  -  C#5 - -  -  -  -  E5 -  -  -  |
        F5 -  -  -  E5 -  D5 -  -  -  A4 -  D5 -  E5 -  | F5 -  -  G5 -  -  A5 -  -  -  -  -  .  .  A5 -  |
        Bb5 - -  A5 -  -  F5 -  -  -  D5 -  F5 -  -  -  | G5 -  -  E5 -  -  C5 -  -  -  E5 -  G5 -  -  -  |
        A5 -  -  -  F5 -  D5 -  -  -  A4 -  D5 -  E5 -  | F5 -  -  E5 -  -  D5 -  -  -  -  -  .  .  D5 -  |
        G5 -  -  F5 -  -  D5 -  Bb4 - -  -  D5 -  F5 -  | E5 -  -  -  -  -  C#5 - A4 -  -  -  .  .  .  .  " },
    Track { instrument: &BASS, notes: "
        D2 .  D2 D3 D2 .  D2 D3 D2 .  D2 D3 D2 .  C3 D3 | D2 .  D2 D3 D2 .  D2 D3 D2 .  D2 D3 F2 .  E2 C2 |
        Bb1 . Bb1 Bb2 Bb1 . Bb1 Bb2 Bb1 . Bb1 Bb2 Bb1 . F2 Bb2 | C2 . C2 C3 C2 . C2 C3 C2 . C2 C3 G2 . E2 C2 |
        D2 .  D2 D3 D2 .  D2 D3 D2 .  D2 D3 D2 .  C3 D3 | D2 .  D2 D3 D2 .  D2 D3 D2 .  D2 D3 C2 .  Bb1 A1 |
        G1 .  G1 G2 G1 .  G1 G2 G1 .  G1 G2 G1 .  D2 G2 | A1 .  A1 A2 A1 .  A1 A2 A1 .  A1 A2 E2 .  C#2 A1 " },
    Track { instrument: &PLUCK, notes: "
        .  .  A4 .  D5 .  .  A4 .  .  F5 .  D5 .  A4 .  | .  .  A4 .  D5 .  .  A4 .  .  F5 .  D5 .  A4 .  |
        .  .  Bb4 . D5 .  .  Bb4 . .  F5 .  D5 .  Bb4 . | .  .  G4 .  C5 .  .  G4 .  .  E5 .  C5 .  G4 .  |
        .  .  A4 .  D5 .  .  A4 .  .  F5 .  D5 .  A4 .  | .  .  A4 .  D5 .  .  A4 .  .  F5 .  D5 .  A4 .  |
        .  .  Bb4 . D5 .  .  Bb4 . .  G5 .  D5 .  Bb4 . | .  .  A4 .  C#5 . .  A4 .  .  E5 .  C#5 . A4 .  " },
    Track { instrument: &KICK, notes: "x . . . x . . . x . . . x . . ." },
    Track { instrument: &SNARE, notes: "
        . . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . . . |
        . . . . x . . . . . . . x . . . | . . . . x . . . . . x . x . x x " },
    Track { instrument: &HAT, notes: ". . x x . . x . . . x x . . x ." },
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

pub fn play_theme(speed: f64) -> Music {
    Music { tune: &PLAY, tempo: 1.0 + TEMPO_PER_SPEED * (speed as f32 - 1.0) }
}

/// Pitched effects keep to the play theme's key. He lands 0.22 s after the entrance begins.
pub fn effect(event: &Event) -> Option<Effect> {
    const ENTRANCE: Effect = &[
        note(0.0, &DIVE, 86.0, 0.2),
        note(0.22, &KICK, 60.0, 0.2),
        note(0.22, &SNARE, 60.0, 0.1),
        note(0.3, &RISER, 74.0, 0.3),
    ];
    const STEP: Effect = &[note(0.0, &HAT, 60.0, 0.04), note(0.0, &BLIP, 50.0, 0.02)];
    const DODGE: Effect = &[note(0.0, &PLUCK, 81.0, 0.03)];
    const NEAR_MISS: Effect = &[note(0.0, &WHOOSH, 60.0, 0.16)];
    const POINT: Effect = &[note(0.0, &BLIP, 86.0, 0.03)];
    const TEN_POINTS: Effect = &[note(0.0, &BELL, 81.0, 0.1), note(0.09, &BELL, 86.0, 0.25)];
    const STREAK: Effect = &[
        note(0.0, &BELL, 74.0, 0.1),
        note(0.06, &BELL, 77.0, 0.1),
        note(0.12, &BELL, 81.0, 0.1),
        note(0.18, &BELL, 86.0, 0.3),
    ];
    const FASTER: Effect =
        &[note(0.0, &RISER, 74.0, 0.45), note(0.0, &RISER, 81.0, 0.45), note(0.0, &WHOOSH, 60.0, 0.3)];
    const HIT: Effect = &[note(0.0, &KICK, 64.0, 0.2), note(0.0, &SNARE, 60.0, 0.1)];
    const DEATH: Effect = &[note(0.06, &BOOM, 60.0, 0.5), note(0.06, &DIVE, 74.0, 0.55)];
    Some(match event {
        Event::SpectacleEntrance => ENTRANCE,
        Event::PlayerMove { .. } => STEP,
        Event::BitDodged { .. } => DODGE,
        Event::SpectacleNearMiss { .. } => NEAR_MISS,
        Event::ScoreChanged { .. } => POINT,
        Event::SpectacleHit => TEN_POINTS,
        Event::SpectacleStreak { .. } => STREAK,
        Event::SpeedIncreased { .. } => FASTER,
        Event::PlayerHit => HIT,
        Event::PlayerDied => DEATH,
        Event::GameStart
        | Event::GameOver { .. }
        | Event::BitSpawned
        | Event::SpectacleAction
        | Event::SpectacleCombo { .. } => return None,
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
