//! Lesson 6: turning and scaling a sprite.
//!
//! Pushing each texel to the screen would leave holes. So work backwards: for
//! each pixel, ask where in the sprite it comes from. That place is rarely the
//! centre of a texel, so mix the four around it by nearness: *bilinear* sampling.

use super::blend::mix;
use super::texture::Texels;
use crate::geometry::Point;

/// Places in a sprite are measured in 65,536ths of a texel.
pub const TEXEL: i64 = 1 << 16;

/// The way back from pixels to places `[x, y]` in a sprite.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Mapping {
    /// The pixel that comes from `start`.
    pub origin: (i32, i32),
    pub start: [i64; 2],
    pub per_column: [i64; 2],
    pub per_row: [i64; 2],
}

impl Mapping {
    /// For a sprite whose `anchor` lies on `origin`, and in which one texel to the
    /// right lands `right` pixels away on screen, and one texel down `down`.
    pub fn new(origin: (i32, i32), anchor: Point, right: Point, down: Point) -> Mapping {
        // The inverse of the two-by-two matrix whose columns are `right` and `down`.
        let fixed = |value: f32| (f64::from(value) * TEXEL as f64).round() as i64;
        let per_column = [down.y, -right.y].map(|value| fixed(value / right.cross(down)));
        let per_row = [-down.x, right.x].map(|value| fixed(value / right.cross(down)));
        // Pixels and texels both have their centres half a step in from their corners.
        let start = |axis: usize, anchor| fixed(anchor) + (per_column[axis] + per_row[axis] - TEXEL) / 2;
        Mapping { origin, start: [start(0, anchor.x), start(1, anchor.y)], per_column, per_row }
    }

    #[inline(always)]
    pub fn place(&self, x: i32, y: i32) -> [i64; 2] {
        let (columns, rows) = (i64::from(x - self.origin.0), i64::from(y - self.origin.1));
        [0, 1].map(|axis| self.start[axis] + columns * self.per_column[axis] + rows * self.per_row[axis])
    }
}

/// The value of `sprite` at a place. A mask is sampled like a picture of one channel.
pub fn sample<T: Copy + Default + Into<u32>>(sprite: Texels<T>, [x, y]: [i64; 2]) -> u32 {
    let (left, top) = (x >> 16, y >> 16);
    let (across, down) = ((x >> 8 & 0xff) as u32, (y >> 8 & 0xff) as u32);
    let column = |x| mix(sprite.get(x, top).into(), sprite.get(x, top + 1).into(), down);
    mix(column(left), column(left + 1), across)
}
