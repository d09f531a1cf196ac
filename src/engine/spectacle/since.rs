//! Timers for effects.

use crate::ease;

/// How long ago something last happened.
#[derive(Clone, Copy, Debug)]
pub struct Since {
    pub seconds: f32,
}

impl Since {
    pub const NEVER: Since = Since { seconds: f32::INFINITY };
    pub const NOW: Since = Since { seconds: 0.0 };

    pub fn advance(&mut self, seconds: f32) {
        self.seconds += seconds;
    }

    /// From 0 to 1 over `duration`, and 1 ever after.
    pub fn progress(self, duration: f32) -> f32 {
        ease::progress(self.seconds, duration)
    }

    /// Starts again, unless the last time was less than `cooldown` ago. Says whether it did.
    pub fn restart_after(&mut self, cooldown: f32) -> bool {
        let is_ready = self.seconds >= cooldown;
        if is_ready {
            *self = Since::NOW;
        }
        is_ready
    }
}
