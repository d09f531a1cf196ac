//! Commands: a scene's operations once they are in pixels, clipped and ready to paint.

use std::ops::Range;

use super::cache::{Cache, Key, Slot, digest};
use super::geometry::Area;
use super::plain::blend::Gradient;
use super::plain::coverage::Edge;
use super::plain::grid::Grid;
use super::plain::particle::Particle;
use super::plain::sprite::Mapping;

#[derive(Clone, Debug)]
pub struct Command {
    /// The pixels that it may change: never empty, and always inside the frame.
    pub area: Area,
    pub routine: Routine,
}

impl Command {
    /// Commands with the same hash do the same to the same pixels.
    pub fn hash(&self) -> u64 {
        let numbers = match &self.routine {
            Routine::Clear(color) | Routine::Flash(color) => digest(color),
            Routine::Grid(Grid { background, lines, origin, spacing, thickness }) => {
                digest((background, lines, [origin.x, origin.y, *spacing, *thickness].map(f32::to_bits)))
            }
            Routine::Grey => 0,
            Routine::Particle(Particle { centre, radii_per_pixel: size, color }) => {
                digest((color, [centre.x, centre.y, size.x, size.y].map(f32::to_bits)))
            }
            Routine::Polygon { shape, gradient, .. } => digest((shape, gradient)),
            Routine::Mask { sprite, color } => digest((sprite.slot.key, sprite.mapping, color)),
            Routine::Image { sprite, opacity } => digest((sprite.slot.key, sprite.mapping, opacity)),
        };
        digest((self.area, std::mem::discriminant(&self.routine), numbers))
    }
}

#[derive(Clone, Debug)]
pub enum Routine {
    Clear(u32),
    Grid(Grid),
    Flash(u32),
    Grey,
    Particle(Particle),
    Polygon { shape: Key, edges: Range<usize>, gradient: Gradient },
    Mask { sprite: Sprite, color: u32 },
    Image { sprite: Sprite, opacity: u8 },
}

/// A cached texture and where it goes.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub slot: Slot,
    pub mapping: Mapping,
    /// All the pixels that it reaches, unclipped, counted from the mapping's origin.
    pub extent: Area,
}

/// What commands refer to.
#[derive(Clone, Copy)]
pub struct Supplies<'a> {
    pub edges: &'a [Edge],
    pub masks: &'a Cache<u8>,
    pub images: &'a Cache<u32>,
}
