//! The devices: window, keyboard, pointer, pads, speaker and clock.

pub mod clock;
pub mod pads;
mod signals;
pub mod speaker;
mod surface;
pub mod window;

#[cfg(target_os = "linux")]
#[path = "x11/mod.rs"]
mod desktop;
#[cfg(not(target_os = "linux"))]
#[path = "portable.rs"]
mod desktop;

pub use signals::stop_signal;
