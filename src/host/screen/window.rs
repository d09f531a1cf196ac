//! The window, as the rest of the program knows it.

pub use super::events::{Event, Sizing, WindowError};
#[cfg(target_os = "linux")]
pub use super::window_thread::{Window, probe, probe_sharing};
#[cfg(not(target_os = "linux"))]
pub use super::{
    desktop::{probe, probe_sharing},
    surface::Surface as Window,
};
