//! Close-ups. A cut is nothing more than a different shot from the last tick's.

use super::{MIDDLE, STAGE};
use engine::ease;
use raster::{Point, Rect};

/// The part of the stage that fills the screen. The pointer and the targets know nothing of it, so
/// whatever can be clicked is shown in the wide shot, or on a fixed layer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub centre: Point,
    pub zoom: f32,
}

impl Shot {
    pub const WIDE: Shot = Shot { centre: MIDDLE, zoom: 1.0 };

    /// As nearly centred on `subject` as it can be without seeing past the stage.
    pub fn of(subject: Point, zoom: f32) -> Shot {
        let slack = (1.0 - 1.0 / zoom).max(0.0);
        let centres = Rect::around(MIDDLE, STAGE.width * slack, STAGE.height * slack);
        Shot { centre: centres.clamp(subject), zoom }
    }

    /// It sets off gently and arrives gently, and each edge of the picture travels in a straight line.
    pub fn towards(self, other: Shot, progress: f32) -> Shot {
        let eased = progress * progress * (3.0 - 2.0 * progress);
        let width = ease::between(1.0 / self.zoom, 1.0 / other.zoom, eased);
        Shot { centre: self.centre.mixed(other.centre, eased), zoom: 1.0 / width }
    }

    /// Where a place on the stage is on the screen.
    pub fn show(self, place: Point) -> Point {
        MIDDLE + (place - self.centre) * self.zoom
    }
}
