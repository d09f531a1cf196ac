//! Flashes over the whole picture.

use raster::Color;

use super::since::Since;
use crate::ease;

/// A wash of colour that starts at full strength and fades.
#[derive(Clone, Copy, Debug)]
pub struct Flash {
    pub color: Color,
    pub opacity: f32,
    pub seconds: f32,
}

impl Flash {
    pub fn color(&self, since: Since) -> Color {
        self.color.faded(self.opacity * (1.0 - ease::out(since.progress(self.seconds))))
    }
}
