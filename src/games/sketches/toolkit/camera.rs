//! Close-ups. A cut is nothing more than a different shot from the last tick's.

use super::{MIDDLE, STAGE};
use engine::drawing::Pose;
use engine::ease;
use raster::internal::{SceneExtras, TextExtras};
use raster::{Point, Rect, Scene, Text};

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

/// Words on the scenery. The camera enlarges letters as it would a picture, and blurs them, so these
/// are set about as large as they will be seen, and shrunk to fit.
#[track_caller]
pub fn write_sharply(pose: Pose, words: impl std::fmt::Display, style: Text, scene: &mut Scene) {
    let zoom = scene.camera_in_force().map_or(1.0, |camera| camera.zoom).round();
    pose.scaled(1.0 / zoom).write(words, Text::new(style.size() * zoom, style.color()), scene);
}
