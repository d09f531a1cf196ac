//! The routines that touch every pixel, and so must do next to nothing for each.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::lanes::{aligned_parts, fill_span, replace_span, solid_span};
use super::texel::Texel;
use crate::canvas::Canvas;
use crate::geometry::Area;
use crate::plain::grid::Grid;
use crate::plain::texture::SLACK;

#[inline(always)]
pub fn clear<S: Simd>(simd: S, color: u32, area: Area, canvas: &mut Canvas) {
    for y in area.rows() {
        fill_span(simd, canvas.row_from(area.left, y), area.width(), color);
    }
}

#[inline(always)]
pub fn flash<S: Simd>(simd: S, color: u32, area: Area, canvas: &mut Canvas) {
    for y in area.rows() {
        solid_span(simd, canvas.row_from(area.left, y), area.width(), color);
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
    /// Draws the part in `area` of a grid that spans `columns`.
    #[inline(always)]
    pub fn paint<S: Simd>(
        &mut self,
        simd: S,
        command: usize,
        grid: &Grid,
        columns: Range<i32>,
        area: Area,
        canvas: &mut Canvas,
    ) {
        let skipped = (area.left - columns.start) as usize;
        if self.built_for.replace(command) != Some(command) {
            self.pixels.resize(columns.len() + SLACK, 0);
            for (pixel, x) in self.pixels.iter_mut().zip(columns) {
                *pixel = if grid.is_line(x, grid.origin.x) { grid.lines } else { grid.background };
            }
        }
        for y in area.rows() {
            let row = canvas.row_from(area.left, y);
            if grid.is_line(y, grid.origin.y) {
                fill_span(simd, row, area.width(), grid.lines);
            } else {
                // The system's `memcpy` takes twice as long over rows like these.
                for part in aligned_parts::<S>(row, area.width()) {
                    let source = &self.pixels[skipped + part.start..];
                    replace_span(
                        simd,
                        &mut row[part.start..],
                        part.len(),
                        #[inline(always)]
                        |x| u32::load(simd, &source[x..]),
                    );
                }
            }
        }
    }
}

/// Simple enough for the compiler to use vectors by itself.
#[inline(always)]
pub fn grey(area: Area, canvas: &mut Canvas) {
    for y in area.rows() {
        for pixel in &mut canvas.row_from(area.left, y)[..area.width()] {
            *pixel = crate::plain::blend::grey(*pixel);
        }
    }
}
