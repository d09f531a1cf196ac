//! What every program is built from. Like the layers around it, it is pure: it
//! reads no clock, file or device.

pub mod date;
pub mod digest;
pub mod ease;
pub mod input;
pub mod key;
pub mod memory;
pub mod program;
pub mod random;
pub mod replay;
pub mod script;
pub mod sound;
pub mod spectacle;
pub mod style;
pub mod text_file;

/// Rules always advance in steps of this fraction of a second.
pub const TICKS_PER_SECOND: u32 = 60;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;
