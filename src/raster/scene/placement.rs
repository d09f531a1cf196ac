//! Where text and images go.

use crate::geometry::{Point, point};

/// The position, turn, scale and opacity of text or an image.
///
/// The position is rounded to a whole pixel, which keeps unturned things crisp.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub(crate) position: Point,
    pub(crate) angle: f32,
    pub(crate) scale: Point,
    pub(crate) opacity: f32,
}

impl Placement {
    /// Upright and solid, at its own size.
    pub const fn at(position: Point) -> Placement {
        Placement { position, angle: 0.0, scale: point(1.0, 1.0), opacity: 1.0 }
    }

    /// Turned `angle` radians further clockwise around its position.
    pub fn turned(self, angle: f32) -> Placement {
        Placement { angle: self.angle + angle, ..self }
    }

    /// `factor` times as large.
    pub fn scaled(self, factor: f32) -> Placement {
        self.stretched(factor, factor)
    }

    /// `across` times as wide and `down` times as tall. A negative factor mirrors.
    pub fn stretched(self, across: f32, down: f32) -> Placement {
        Placement { scale: point(self.scale.x * across, self.scale.y * down), ..self }
    }

    /// `opacity` times as solid, from 0 to 1.
    pub fn faded(self, opacity: f32) -> Placement {
        Placement { opacity: self.opacity * opacity, ..self }
    }
}

impl From<Point> for Placement {
    fn from(position: Point) -> Placement {
        Placement::at(position)
    }
}
