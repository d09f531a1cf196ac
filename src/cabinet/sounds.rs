//! What the cabinet sounds like.

use engine::sound::instruments::{BASS, BELL, BLIP, LEAD};
use engine::sound::{Effect, note};

pub const MOVE: Effect = &[note(0.0, &BLIP, 76.0, 0.03)];
pub const CONFIRM: Effect = &[note(0.0, &BLIP, 76.0, 0.04), note(0.05, &BLIP, 81.0, 0.08)];
pub const BACK: Effect = &[note(0.0, &BLIP, 76.0, 0.04), note(0.05, &BLIP, 69.0, 0.08)];
pub const COUNT: Effect = &[note(0.0, &BELL, 74.0, 0.08)];
pub const GO: Effect = &[note(0.0, &BELL, 86.0, 0.2)];
pub const COIN: Effect = &[note(0.0, &BELL, 83.0, 0.06), note(0.07, &BELL, 88.0, 0.35)];
pub const TOP_TEN: Effect = &[
    note(0.0, &BELL, 69.0, 0.1),
    note(0.1, &BELL, 74.0, 0.1),
    note(0.2, &BELL, 77.0, 0.1),
    note(0.3, &BELL, 81.0, 0.4),
];
pub const FIRST_PLACE: Effect = &[
    note(0.0, &LEAD, 69.0, 0.08),
    note(0.12, &LEAD, 69.0, 0.08),
    note(0.24, &LEAD, 69.0, 0.08),
    note(0.36, &LEAD, 74.0, 0.3),
    note(0.36, &BASS, 38.0, 0.3),
    note(0.72, &LEAD, 78.0, 0.1),
    note(0.84, &LEAD, 81.0, 0.1),
    note(0.96, &LEAD, 86.0, 0.7),
    note(0.96, &BELL, 78.0, 0.7),
    note(0.96, &BELL, 81.0, 0.7),
    note(0.96, &BASS, 38.0, 0.7),
];
