//! Screen shake: a fresh random offset on each tick, dying away.

use crate::engine::random::Random;
use crate::raster::{Point, point};

#[derive(Clone, Copy, Debug, Default)]
pub struct Shake {
    /// The largest offset now, as a fraction of the stage.
    strength: f32,
    decay_per_second: f32,
    offset: Point,
}

impl Shake {
    /// A weaker shake never cuts a stronger one short.
    pub fn start(&mut self, strength: f32, seconds: f32) {
        if strength >= self.strength {
            (self.strength, self.decay_per_second) = (strength, strength / seconds);
        }
    }

    pub fn advance(&mut self, seconds: f32, random: &mut Random) {
        self.offset = point(random.roughly(-1.0..1.0), random.roughly(-1.0..1.0)) * self.strength;
        self.strength = (self.strength - self.decay_per_second * seconds).max(0.0);
    }

    /// In stage units.
    pub fn offset(&self, stage: Point) -> Point {
        point(self.offset.x * stage.x, self.offset.y * stage.y)
    }
}
