//! What every program is built from. Like the layers around it, it is pure: it
//! reads no clock, file or device.
//!
//! This crate is a part of `neon-cabinet`, and has no API of its own: any release may change it.

pub mod date;
pub mod digest;
pub mod drawing;
pub mod ease;
pub mod game;
pub mod goals;
pub mod input;
pub mod key;
pub mod memory;
pub mod random;
pub mod replay;
pub mod script;
pub mod setup;
pub mod sound;
pub mod spectacle;
pub mod style;
pub mod text_file;
pub mod words;

#[cfg(test)]
#[path = "../../tests/support/seeded.rs"]
mod seeded;

/// Rules always advance in steps of this fraction of a second.
pub const TICKS_PER_SECOND: u32 = 60;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;
