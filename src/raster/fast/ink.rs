//! What a polygon is filled with: one colour, or a gradient.

use fearless_simd::prelude::*;

use super::lanes::{Blend, Factors, Pixels, factors, lane_numbers, mix, scale, solid_vectors};
use crate::plain::blend::{self, Gradient};

pub trait Ink<S: Simd> {
    /// Of a vector of pixels from `place` on.
    fn colors(&self, simd: S, place: (i32, i32)) -> Pixels<S>;
    /// Draws `count` evenly covered pixels from `place` on, at the start of `row`.
    fn span(&self, simd: S, place: (i32, i32), coverage: u8, row: &mut [u32], count: usize);
}

pub struct Flat(pub u32);

impl<S: Simd> Ink<S> for Flat {
    #[inline(always)]
    fn colors(&self, simd: S, _: (i32, i32)) -> Pixels<S> {
        Pixels::<S>::splat(simd, self.0)
    }

    #[inline(always)]
    fn span(&self, simd: S, _: (i32, i32), coverage: u8, row: &mut [u32], count: usize) {
        let color = if coverage == 255 { self.0 } else { blend::scale(self.0, coverage) };
        solid_vectors(simd, row, count, color);
    }
}

pub struct Ramp<'a, S: Simd> {
    gradient: &'a Gradient,
    lane_weights: S::i32s,
}

impl<'a, S: Simd> Ramp<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, gradient: &'a Gradient) -> Self {
        Ramp { gradient, lane_weights: lane_numbers(simd) * gradient.per_column as i32 }
    }
}

impl<S: Simd> Ink<S> for Ramp<'_, S> {
    /// Twin of [`Gradient::color`].
    #[inline(always)]
    fn colors(&self, simd: S, (x, y): (i32, i32)) -> Pixels<S> {
        // So far past either end, no lane of this vector gets back onto the ramp.
        let first = self.gradient.weight(x, y).clamp(-1 << 30, 1 << 30);
        let weights = ((self.lane_weights + first as i32) >> 16).max(0).min(256);
        let from = Pixels::<S>::splat(simd, self.gradient.from);
        let to = Pixels::<S>::splat(simd, self.gradient.to);
        mix::<S>(from, to, factors::<S>(weights.bitcast()))
    }

    #[inline(always)]
    fn span(&self, simd: S, (x, y): (i32, i32), coverage: u8, row: &mut [u32], count: usize) {
        if self.gradient.per_column == 0 {
            return Flat(self.gradient.color(x, y)).span(simd, (x, y), coverage, row, count);
        }
        let coverage = Factors::<S>::splat(simd, coverage.into());
        Blend::of(self.gradient.from | self.gradient.to).span(
            simd,
            row,
            count,
            #[inline(always)]
            |offset| scale::<S>(self.colors(simd, (x + offset as i32, y)), coverage),
        );
    }
}
