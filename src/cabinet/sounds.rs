//! What the cabinet sounds like.

use engine::sound::instruments::{BELL, BLIP};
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
