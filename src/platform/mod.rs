//! The devices: window, keyboard, pointer, pads, speaker and clock.

pub mod clock;
#[cfg(target_os = "linux")]
mod keycodes;
pub mod pads;
pub mod speaker;
pub mod window;

#[cfg(target_os = "linux")]
#[path = "x11.rs"]
mod desktop;
#[cfg(not(target_os = "linux"))]
#[path = "portable.rs"]
mod desktop;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// A flag that is raised when the system or the terminal asks us to stop.
/// Left alone, such a signal would end the process before a score is saved.
pub fn stop_signal() -> Arc<AtomicBool> {
    let flag = Arc::new(AtomicBool::new(false));
    #[cfg(target_os = "linux")]
    for signal in [signal_hook::consts::SIGTERM, signal_hook::consts::SIGINT, signal_hook::consts::SIGHUP] {
        // If this fails, the signal just keeps its usual effect.
        let _ = signal_hook::flag::register(signal, flag.clone());
    }
    flag
}
