//! What the game and the sound device's thread both hold.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use engine::sound::Mixer;

#[derive(Default)]
pub struct Shared {
    /// There is a mixer only while a device is playing it.
    mixer: Mutex<Option<Mixer>>,
    is_closing: AtomicBool,
}

impl Shared {
    pub fn mixer(&self) -> MutexGuard<'_, Option<Mixer>> {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_closing(&self) -> bool {
        self.is_closing.load(Ordering::Relaxed)
    }

    pub fn close(&self) {
        self.is_closing.store(true, Ordering::Relaxed);
    }
}
