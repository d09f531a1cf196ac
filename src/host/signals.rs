//! The signals that ask the process to end. Left alone, they would end it before a score is saved.

use std::ffi::c_int;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};

use signal_hook::consts::signal::*;

/// After the first four come those that end a process unless it has a use for them.
#[cfg(unix)]
const STOP_SIGNALS: &[c_int] =
    &[SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGXCPU];
/// SIGINT and SIGBREAK are the console's Ctrl-C and Ctrl-Break.
#[cfg(not(unix))]
const STOP_SIGNALS: &[c_int] = &[SIGTERM, SIGINT, SIGBREAK];

pub static IS_STOPPING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// A flag that is raised, from now on, when the system or the terminal asks us to stop.
pub fn stop_signal() -> Arc<AtomicBool> {
    for &signal in STOP_SIGNALS {
        // If this fails, the signal just keeps its usual effect.
        let _ = signal_hook::flag::register(signal, IS_STOPPING.clone());
    }
    IS_STOPPING.clone()
}
