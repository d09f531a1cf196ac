//! Polygons, at a cost that follows their outline more than their bounding box.
//!
//! Edges deposit as in the plain twin, and also set a bit for each vector-wide
//! block of a row that they touch. Only those blocks are summed. Between them
//! the coverage cannot change: the gap is skipped, or drawn as a solid span.

use fearless_simd::prelude::*;

use super::lanes::row_from;
use super::lanes::{Blend, Factors, Pixels, factors, lane_numbers, mix, scale, solid_span};
use crate::geometry::Area;
use crate::plain::blend::{self, Gradient};
use crate::plain::coverage::{Edge, SUBPIXELS, covered};
use crate::plain::texture::Texture;

/// Both lists are all zeros between polygons: summing a block clears it.
#[derive(Default)]
pub struct Accumulator {
    changes: Vec<i32>,
    touched: Vec<u64>,
}

impl Accumulator {
    /// Twin of [`polygon`](crate::plain::coverage::polygon) and the blending after it.
    #[inline(always)]
    pub fn paint<S: Simd>(
        &mut self,
        simd: S,
        edges: &[Edge],
        gradient: &Gradient,
        area: Area,
        frame: &mut Texture<u32>,
    ) {
        let lanes = Pixels::<S>::LEN;
        let blocks = (area.width() + 3).div_ceil(lanes);
        let (stride, words) = (blocks * lanes, blocks.div_ceil(64));
        self.changes.resize(self.changes.len().max(stride * area.height()), 0);
        self.touched.resize(self.touched.len().max(words * area.height()), 0);

        let (changes, touched) = (&mut self.changes[..], &mut self.touched[..]);
        for edge in edges {
            let is_steep = edge.slope.abs() <= 1 << 16;
            for y in edge.rows(area) {
                let row = (y - area.top) as usize;
                let mut touch = |block: usize| touched[row * words + block / 64] |= 1 << (block % 64);
                let crossing @ (left, right, _) = edge.crossing(y, area);
                let (first, last) = ((left >> 8) as usize, (right >> 8) as usize + 1);
                if is_steep {
                    deposit_steep(edge, crossing, &mut changes[row * stride + first..][..3]);
                    touch(first / lanes);
                    touch(last / lanes);
                } else {
                    edge.deposit(crossing, &mut changes[row * stride..]);
                    (first / lanes..last / lanes + 1).for_each(touch);
                }
            }
        }
        let rows = self.changes.chunks_exact_mut(stride).zip(self.touched.chunks_exact_mut(words));
        for (y, (changes, touched)) in area.rows().zip(rows) {
            let row = row_from(frame, area.left, y);
            if gradient.from == gradient.to {
                sum_row(simd, changes, touched, &Flat(gradient.from), row);
            } else if gradient.per_column == 0 {
                sum_row(simd, changes, touched, &Flat(gradient.color(0, y)), row);
            } else {
                sum_row(simd, changes, touched, &Ramp::new(simd, gradient, area.left, y), row);
            }
        }
    }
}

/// Twin of [`Edge::deposit`] for an edge that passes through at most two pixels
/// of a row. It always deposits two pieces, the second perhaps of no height,
/// because a branch on which it is would be mispredicted all the time.
#[inline(always)]
fn deposit_steep(edge: &Edge, (left, right, height): (i32, i32, i32), changes: &mut [i32]) {
    let (left, right) = (left & 0xff, right - (left & !0xff));
    let first =
        std::hint::select_unpredictable(right <= SUBPIXELS, height, edge.rise(SUBPIXELS - left).min(height));
    let (first, second) = (first * edge.winding, (height - first) * edge.winding);
    let (first_middle, second_middle) = ((left + right.min(SUBPIXELS)) >> 1, (right - SUBPIXELS) >> 1);
    changes[0] += first * (SUBPIXELS - first_middle);
    changes[1] += first * first_middle + second * (SUBPIXELS - second_middle);
    changes[2] += second * second_middle;
}

#[inline(always)]
fn sum_row<S: Simd>(simd: S, changes: &mut [i32], touched: &mut [u64], ink: &impl Ink<S>, row: &mut [u32]) {
    let lanes = Pixels::<S>::LEN;
    let (mut sum, mut drawn_to) = (0, 0);
    for (word, bits) in touched.iter_mut().enumerate() {
        let mut bits = std::mem::take(bits);
        while bits != 0 {
            let x = (word * 64 + bits.trailing_zeros() as usize) * lanes;
            bits &= bits - 1;
            if x > drawn_to && sum != 0 {
                ink.span(simd, drawn_to, covered(sum), &mut row[drawn_to..], x - drawn_to);
            }
            let block = &mut changes[x..x + lanes];
            let sums = running_sum::<S>(S::i32s::from_slice(simd, block)) + sum;
            block.fill(0);
            // Past the last edge the sum is zero again, so a block may overhang the area.
            let coverage = factors::<S>((sums.unsigned_abs() >> 8).min(255));
            Blend::Over.onto(simd, scale::<S>(ink.colors(simd, x), coverage), &mut row[x..x + lanes]);
            (sum, drawn_to) = (sums[lanes - 1], x + lanes);
        }
    }
}

/// Each lane plus all before it, by doubling the distance at each step.
#[inline(always)]
fn running_sum<S: Simd>(mut values: S::i32s) -> S::i32s {
    values += values.shift_elements_right::<1>(0);
    values += values.shift_elements_right::<2>(0);
    if S::i32s::LEN > 4 {
        values += values.shift_elements_right::<4>(0);
    }
    if S::i32s::LEN > 8 {
        values += values.shift_elements_right::<8>(0);
    }
    values
}

/// The colours along one row, with `x` counted from the left of the area.
trait Ink<S: Simd> {
    fn colors(&self, simd: S, x: usize) -> Pixels<S>;
    /// Draws `count` evenly covered pixels from `x` on, at the start of `row`.
    fn span(&self, simd: S, x: usize, coverage: u8, row: &mut [u32], count: usize);
}

struct Flat(u32);

impl<S: Simd> Ink<S> for Flat {
    #[inline(always)]
    fn colors(&self, simd: S, _: usize) -> Pixels<S> {
        Pixels::<S>::splat(simd, self.0)
    }

    #[inline(always)]
    fn span(&self, simd: S, _: usize, coverage: u8, row: &mut [u32], count: usize) {
        let color = if coverage == 255 { self.0 } else { blend::scale(self.0, coverage) };
        solid_span(simd, row, count, color);
    }
}

struct Ramp<'a, S: Simd> {
    gradient: &'a Gradient,
    first_weight: i64,
    lane_weights: S::i32s,
}

impl<'a, S: Simd> Ramp<'a, S> {
    #[inline(always)]
    fn new(simd: S, gradient: &'a Gradient, left: i32, y: i32) -> Self {
        Ramp {
            gradient,
            first_weight: gradient.weight(left, y),
            lane_weights: lane_numbers(simd) * gradient.per_column as i32,
        }
    }
}

impl<S: Simd> Ink<S> for Ramp<'_, S> {
    /// Twin of [`Gradient::color`].
    #[inline(always)]
    fn colors(&self, simd: S, x: usize) -> Pixels<S> {
        // So far past either end, no lane of this vector gets back onto the ramp.
        let first = (self.first_weight + x as i64 * self.gradient.per_column).clamp(-1 << 30, 1 << 30);
        let weights = ((self.lane_weights + first as i32) >> 16).max(0).min(256);
        let (from, to) =
            (Pixels::<S>::splat(simd, self.gradient.from), Pixels::<S>::splat(simd, self.gradient.to));
        mix::<S>(from, to, factors::<S>(weights.bitcast()))
    }

    #[inline(always)]
    fn span(&self, simd: S, x: usize, coverage: u8, row: &mut [u32], count: usize) {
        let coverage = Factors::<S>::splat(simd, coverage.into());
        Blend::of(self.gradient.from | self.gradient.to).span(
            simd,
            row,
            count,
            #[inline(always)]
            |offset| scale::<S>(self.colors(simd, x + offset), coverage),
        );
    }
}
