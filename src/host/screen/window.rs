//! The window, as the rest of the program knows it.

pub use super::events::{Event, Sizing, WindowError};
#[cfg(target_os = "linux")]
pub use super::window_thread::{Window, probe};
#[cfg(not(target_os = "linux"))]
pub use super::{desktop::probe, surface::Surface as Window};
