//! Lesson 3: how much of each pixel does a polygon cover?
//!
//! Walking along a row, coverage changes only where an edge is crossed: up for
//! an edge that runs down the screen, and back down for one that runs up. So
//! each edge *deposits* that change in the pixels that it passes through, and a
//! running *sum* along each row gives the covered area. The cost is the outline's
//! length plus the pixels. The method is that of FreeType and font-rs. It is
//! exact except in a pixel where two parts of the outline overlap or cross.

use super::texture::Texture;
use crate::geometry::Area;

/// Edges are measured in 256ths of a pixel.
pub const SUBPIXELS: i32 = 256;

/// One side of a polygon, in subpixels, stored from its top end.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Edge {
    pub top: i32,
    pub bottom: i32,
    pub x_at_top: i32,
    /// How far `x` moves for each step down, in 65,536ths.
    pub slope: i64,
    /// How far `y` moves for each step across, in 65,536ths and without its sign.
    pub steepness: i64,
    /// 1 if the outline runs down here, -1 if up.
    pub winding: i32,
}

impl Edge {
    /// The edge between two `(x, y)`. A level edge changes no row's sum, so it is `None`.
    pub fn between(from: (i32, i32), to: (i32, i32)) -> Option<Edge> {
        let (top, bottom, winding) = if from.1 < to.1 { (from, to, 1) } else { (to, from, -1) };
        if top.1 == bottom.1 {
            return None;
        }
        // At these sizes floating point divides exactly as integers would, and on old processors much sooner.
        let (across, down) = (f64::from(bottom.0 - top.0), f64::from(bottom.1 - top.1));
        let slope = (across * 65_536.0 / down) as i64;
        let steepness = (down * 65_536.0 / across.abs().max(1.0)) as i64;
        Some(Edge { top: top.1, bottom: bottom.1, x_at_top: top.0, slope, steepness, winding })
    }

    /// The rows of `area` that the edge passes through.
    pub fn rows(&self, area: Area) -> std::ops::Range<i32> {
        let (first, last) = (self.top.div_euclid(SUBPIXELS), (self.bottom - 1).div_euclid(SUBPIXELS));
        first.max(area.top)..(last + 1).min(area.bottom)
    }

    /// Where it is at the height `y`, both in subpixels.
    #[inline(always)]
    pub fn x_at(&self, y: i32) -> i32 {
        self.x_at_top + ((i64::from(y - self.top) * self.slope) >> 16) as i32
    }

    /// The part in row `y` of `area`: its left end, its right end and its height.
    #[inline(always)]
    pub fn crossing(&self, y: i32, area: Area) -> (i32, i32, i32) {
        let (top, bottom) = (self.top.max(y * SUBPIXELS), self.bottom.min((y + 1) * SUBPIXELS));
        let x = |y: i32| self.x_at(y) - area.left * SUBPIXELS;
        (x(top).min(x(bottom)), x(top).max(x(bottom)), bottom - top)
    }

    /// Adds a crossing to its row of changes, one pixel's piece at a time.
    #[inline(always)]
    pub fn deposit(&self, (left, right, height): (i32, i32, i32), changes: &mut [i32]) {
        let mut deposited = 0;
        for column in left >> 8..(right >> 8) + 1 {
            let (from, to) = (left.max(column * SUBPIXELS), right.min((column + 1) * SUBPIXELS));
            let so_far = if to == right { height } else { self.rise(to - left).min(height) };
            let piece = (so_far - deposited) * self.winding;
            // This pixel gains what lies right of the piece; the next gains the rest.
            let middle = ((from + to) >> 1) - column * SUBPIXELS;
            changes[column as usize] += piece * (SUBPIXELS - middle);
            changes[column as usize + 1] += piece * middle;
            deposited = so_far;
        }
    }

    pub fn rise(&self, across: i32) -> i32 {
        ((i64::from(across) * self.steepness) >> 16) as i32
    }
}

/// A running sum as coverage. Either direction of outline counts, and twice counts once.
pub fn covered(sum: i32) -> u8 {
    (sum.unsigned_abs() >> 8).min(255) as u8
}

/// Makes `mask` the coverage of `area`, which holds all of `edges`. `changes` is scratch space.
pub fn polygon(edges: &[Edge], area: Area, changes: &mut Texture<i32>, mask: &mut Texture<u8>) {
    changes.reset(area.width() + 2, area.height());
    for edge in edges {
        for y in edge.rows(area) {
            let row_start = (y - area.top) as usize * changes.width;
            edge.deposit(edge.crossing(y, area), &mut changes.values[row_start..]);
        }
    }
    mask.reset(area.width(), area.height());
    for y in 0..area.height() as i32 {
        let mut sum = 0_i32;
        for x in 0..area.width() as i32 {
            sum = sum.wrapping_add(*changes.at(x, y));
            *mask.at(x, y) = covered(sum);
        }
    }
}
