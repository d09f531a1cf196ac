//! Commands: a scene's operations once they are in pixels, clipped and ready to paint.

use std::ops::Range;

use super::cache::{Cache, Slot};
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

#[derive(Clone, Debug)]
pub enum Routine {
    Clear(u32),
    Grid(Grid),
    Flash(u32),
    Grey,
    Particle(Particle),
    Polygon { edges: Range<usize>, gradient: Gradient },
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
