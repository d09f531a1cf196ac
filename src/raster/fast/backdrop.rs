//! The routines that touch every pixel, and so must do next to nothing for each.

use fearless_simd::prelude::*;

use super::lanes::row_from;
use super::lanes::{aligned_parts, fill_span, replace_span, solid_span};
use super::sampler::Texel;
use crate::geometry::Area;
use crate::plain::grid::Grid;
use crate::plain::texture::{SLACK, Texture};

#[inline(always)]
pub fn clear<S: Simd>(simd: S, color: u32, area: Area, frame: &mut Texture<u32>) {
    for y in area.rows() {
        fill_span(simd, row_from(frame, area.left, y), area.width(), color);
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
    pub fn paint<S: Simd>(
        &mut self,
        simd: S,
        command: usize,
        grid: &Grid,
        area: Area,
        frame: &mut Texture<u32>,
    ) {
        if self.built_for.replace(command) != Some(command) {
            self.pixels.resize(area.width() + SLACK, 0);
            for (pixel, x) in self.pixels.iter_mut().zip(area.columns()) {
                *pixel = if grid.is_line(x, grid.origin.x) { grid.lines } else { grid.background };
            }
        }
        for y in area.rows() {
            let row = row_from(frame, area.left, y);
            if grid.is_line(y, grid.origin.y) {
                fill_span(simd, row, area.width(), grid.lines);
            } else {
                // The system's `memcpy` takes twice as long over rows like these.
                for part in aligned_parts::<S>(row, area.width()) {
                    let source = &self.pixels[part.start..];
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
pub fn grey(area: Area, frame: &mut Texture<u32>) {
    for y in area.rows() {
        let start = y as usize * frame.width + area.left as usize;
        frame.values[start..start + area.width()]
            .iter_mut()
            .for_each(|pixel| *pixel = crate::plain::blend::grey(*pixel));
    }
}
