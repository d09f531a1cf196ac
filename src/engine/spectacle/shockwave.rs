//! A ring of light that spreads, thins and fades.

use super::since::Since;
use crate::ease;
use raster::{Color, Point, Scene, Shape};

/// At the start, in stage units.
const RING_WIDTH: f32 = 5.0;

pub struct Shockwave {
    pub color: Color,
    /// At its widest, in stage units.
    pub radii: Point,
    pub seconds: f32,
}

impl Shockwave {
    #[track_caller]
    pub fn view(&self, centre: Point, since: Since, scene: &mut Scene) {
        let progress = since.progress(self.seconds);
        if progress > 0.0 && progress < 1.0 {
            let (radii, left) = (self.radii * ease::between(0.2, 1.0, ease::out(progress)), 1.0 - progress);
            let ring =
                |width: f32| Shape::ellipse(centre, radii.x, radii.y).stroked(width * RING_WIDTH * left);
            scene.fill(ring(4.0), self.color.faded(0.2 * left).additive());
            scene.fill(ring(1.0), self.color.mixed(Color::WHITE, 0.4).faded(left).additive());
        }
    }
}
