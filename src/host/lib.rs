//! The desktop's host: the command line, and all that touches a window, a device, a clock or a file.
//!
//! It names no game. [`main`] is handed a catalogue.
//!
//! This crate is a part of `neon-cabinet`, and has no API of its own: any release may change it.

// Each module imports only from those listed after it.
mod commands;

mod running;

mod arguments;

mod export;

mod failure;

mod devices;
mod screen;
mod speaker;

mod saves;

mod clock;
mod files;
mod memory;
mod signals;
mod watchdog;

pub use commands::{command_line, main, main_alone};
pub use running::session::Session;
pub use screen::pool::Pool;
