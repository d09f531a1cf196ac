//! Screen shake: a jolt in a random direction, which swings back and dies away.
//!
//! A fresh random offset on every tick would be the usual way, but it makes every
//! bright edge flicker thirty times a second, enough to count as flashing.

use std::f32::consts::TAU;

use crate::random::Random;
use raster::{Point, point};

/// How many times it swings there and back before it is still. Each turn is half a flash at every bright edge.
const SWINGS: f32 = 0.75;

/// What starts a shake.
#[derive(Clone, Copy, Debug)]
pub struct Jolt {
    /// The first offset, as a fraction of the stage.
    pub strength: f32,
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Shake {
    /// The first offset, as a fraction of the stage.
    jolt: Point,
    /// From 1 at the jolt down to 0.
    left: f32,
    seconds: f32,
}

impl Shake {
    /// A weaker shake never cuts a stronger one short.
    pub fn start(&mut self, Jolt { strength, seconds }: Jolt, random: &mut Random) {
        if strength >= self.jolt.length() * self.left {
            *self = Shake { jolt: Point::towards(random.roughly(0.0..TAU)) * strength, left: 1.0, seconds };
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.left = (self.left - seconds / self.seconds).max(0.0);
    }

    /// In stage units.
    pub fn offset(&self, stage: Point) -> Point {
        let offset = self.jolt * (self.left * libm::cosf((1.0 - self.left) * SWINGS * TAU));
        point(offset.x * stage.x, offset.y * stage.y)
    }
}
