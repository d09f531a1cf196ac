//! The grid: a pixel is on a line if its column is, or its row.

use crate::geometry::Point;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub background: u32,
    pub lines: u32,
    /// Where two lines meet.
    pub origin: Point,
    pub spacing: f32,
    /// A whole number of pixels, so that all lines are equally thick.
    pub thickness: f32,
}

impl Grid {
    #[inline(always)]
    pub fn is_line(&self, pixel: i32, origin: f32) -> bool {
        let offset = pixel as f32 + 0.25 - origin + self.thickness / 2.0;
        offset - (offset / self.spacing).floor() * self.spacing < self.thickness
    }

    pub fn color(&self, x: i32, y: i32) -> u32 {
        let on_line = self.is_line(x, self.origin.x) || self.is_line(y, self.origin.y);
        if on_line { self.lines } else { self.background }
    }
}
