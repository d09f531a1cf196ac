//! The routines that touch every pixel, and so must do next to nothing for each.

use fearless_simd::prelude::*;

use super::lanes::solid_span;
use super::row_from;
use crate::raster::geometry::Area;
use crate::raster::plain::grid::Grid;
use crate::raster::plain::texture::Texture;

#[inline(always)]
pub fn clear(color: u32, area: Area, frame: &mut Texture<u32>) {
    for y in area.rows() {
        row_from(frame, area.left, y)[..area.width()].fill(color);
    }
}

#[inline(always)]
pub fn flash<S: Simd>(simd: S, color: u32, area: Area, frame: &mut Texture<u32>) {
    for y in area.rows() {
        solid_span(simd, row_from(frame, area.left, y), area.width(), color);
    }
}

/// A grid has only two kinds of row: all line, or background crossed by the
/// upright lines. The second is built once and copied.
#[derive(Default)]
pub struct GridRow {
    pixels: Vec<u32>,
    /// Which command of this frame `pixels` was built for.
    pub built_for: Option<usize>,
}

impl GridRow {
    #[inline(always)]
    pub fn paint(&mut self, command: usize, grid: &Grid, area: Area, frame: &mut Texture<u32>) {
        if self.built_for.replace(command) != Some(command) {
            self.pixels.resize(area.width(), 0);
            for (pixel, x) in self.pixels.iter_mut().zip(area.columns()) {
                *pixel = if grid.is_line(x, grid.origin.x) { grid.lines } else { grid.background };
            }
        }
        for y in area.rows() {
            let row = &mut row_from(frame, area.left, y)[..area.width()];
            if grid.is_line(y, grid.origin.y) {
                row.fill(grid.lines);
            } else {
                row.copy_from_slice(&self.pixels);
            }
        }
    }
}
