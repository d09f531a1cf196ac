//! Sound output, on a thread of its own. With no device, or one that dies, the
//! game carries on in silence, and the device is tried again now and then.

mod channels;
#[cfg(target_os = "linux")]
#[path = "alsa.rs"]
mod device;
#[cfg(not(target_os = "linux"))]
#[path = "cpal.rs"]
mod device;
mod shared;

use std::sync::Arc;
use std::time::Duration;

pub use device::probe;

use engine::sound::Soundtrack;
use shared::Shared;

const RETRY_AFTER: Duration = Duration::from_secs(5);
/// Long enough for a fade to silence to get through the device's buffer.
const FADE_OUT: Duration = Duration::from_millis(100);

pub struct Speaker(Arc<Shared>);

impl Speaker {
    /// Returns at once: opening a device can take longer than the first frame may.
    pub fn open() -> Speaker {
        let shared = Arc::new(Shared::default());
        let speaker = Speaker(shared.clone());
        std::thread::spawn(move || {
            while !shared.is_closing() {
                // Whatever went wrong, `doctor` can tell; here silence is the answer.
                let _ = device::play(&shared);
                *shared.mixer() = None;
                std::thread::sleep(RETRY_AFTER);
            }
        });
        speaker
    }

    pub fn follow(&self, soundtrack: &Soundtrack) {
        if let Some(mixer) = self.0.mixer().as_mut() {
            mixer.follow(soundtrack);
        }
    }
}

/// The thread is not waited for, since a device that has hung would hang the exit too.
impl Drop for Speaker {
    fn drop(&mut self) {
        self.follow(&Soundtrack::default());
        if self.0.mixer().is_some() {
            std::thread::sleep(FADE_OUT);
        }
        self.0.close();
    }
}
