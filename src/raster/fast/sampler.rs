//! Bilinear sampling of a sprite that is turned, a vector of pixels at a time.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::lanes::{MOST_LANES, factors, lane_numbers};
use super::texel::{BORDER, Texel, mix_fours, unpaired_size};
use crate::geometry::Area;
use crate::plain::sprite::{Mapping, TEXEL};
use crate::plain::texture::Texels;

/// Twin of [`sample`](crate::plain::sprite::sample), for one row after another.
pub struct Sampler<'a, T> {
    pairs: Texels<'a, T>,
    mapping: Mapping,
    /// The sprite's width and height, without the border.
    size: [i64; 2],
    columns_per_step: [f64; 2],
    /// Of the next pixel, counted from the border's corner.
    place: [i32; 2],
    steps: [i32; 2],
}

impl<'a, T: Texel> Sampler<'a, T> {
    #[inline(always)]
    pub fn new(pairs: Texels<'a, T>, mapping: Mapping) -> Self {
        let steps = [mapping.per_column[0] as i32, mapping.per_column[1] as i32];
        Sampler {
            size: unpaired_size(&pairs),
            pairs,
            mapping,
            columns_per_step: [1.0 / f64::from(steps[0]), 1.0 / f64::from(steps[1])],
            place: [0; 2],
            steps,
        }
    }

    /// Moves to row `y`, and returns the columns of `area` that the sprite reaches
    /// there. A turned sprite leaves the corners of its bounding box empty.
    #[inline(always)]
    pub fn start_row(&mut self, area: Area, y: i32) -> Range<i32> {
        let place = self.mapping.place(area.left, y);
        let (mut first, mut end) = (0.0_f64, area.width() as f64);
        for (axis, place) in place.into_iter().enumerate() {
            let (to_start, to_end) = (-TEXEL - place, self.size[axis] * TEXEL - place);
            let (entering, leaving) = match self.mapping.per_column[axis].signum() {
                1 => (to_start, to_end),
                -1 => (to_end, to_start),
                _ if to_start < 0 && to_end > 0 => continue,
                _ => return 0..0,
            };
            first = first.max(entering as f64 * self.columns_per_step[axis]);
            end = end.min(leaving as f64 * self.columns_per_step[axis] + 1.0);
        }
        if first >= end {
            return 0..0;
        }
        let (first, end) = (first as i32, end as i32);
        for (axis, place) in place.into_iter().enumerate() {
            self.place[axis] =
                (place + i64::from(first) * self.mapping.per_column[axis] + BORDER as i64 * TEXEL) as i32;
        }
        area.left + first..area.left + end
    }

    /// The next samples along the row, in whole vectors. Those past the row's end are nonsense.
    #[inline(always)]
    pub fn fill<S: Simd>(&mut self, simd: S, samples: &mut [u32]) {
        // Four lanes are three steps, and 16 bytes of pairs hold the samples of seven columns.
        let is_near =
            3 * i64::from(self.steps[0]).abs() <= 6 * TEXEL && 3 * i64::from(self.steps[1]).abs() <= TEXEL;
        // Of the processors with narrow vectors, only ARM's are sure to have a shuffle of bytes.
        let can_shuffle = S::u32s::LEN > 4 || cfg!(target_arch = "aarch64");
        match T::as_bytes(self.pairs.with_slack) {
            Some(pairs) if is_near && can_shuffle => self.fill_by_shuffling(simd, pairs, samples),
            _ => self.fill_lane_by_lane(simd, samples),
        }
        for (place, step) in self.place.iter_mut().zip(self.steps) {
            *place = place.wrapping_add(step.wrapping_mul(samples.len() as i32));
        }
    }

    #[inline(always)]
    fn fill_lane_by_lane<S: Simd>(&self, simd: S, samples: &mut [u32]) {
        let lanes = S::u32s::LEN;
        let [x_step, y_step] = self.steps;
        let mut x = lane_numbers(simd) * x_step + self.place[0];
        let mut y = lane_numbers(simd) * y_step + self.place[1];
        // These have a number for x and one for y side by side, so that one multiply-and-add gives an index.
        let last_texel = (self.size[1] as usize + BORDER) << 16 | (self.size[0] as usize + BORDER);
        let last_texel: S::i16s = S::u32s::splat(simd, last_texel as u32).bitcast();
        let strides: S::i16s = S::u32s::splat(simd, (self.pairs.width << 16 | 2) as u32).bitcast();
        for vector in samples.chunks_exact_mut(lanes) {
            let texels: S::i16s =
                (x.bitcast::<S::u32s>() >> 16 | y.bitcast::<S::u32s>() & 0xffff_0000).bitcast();
            let indices = texels.max(0).min(last_texel).pairwise_dot_product(strides).bitcast();
            T::sample(simd, self.pairs.with_slack, indices, weights::<S>(x), weights::<S>(y))
                .store_slice(vector);
            x += x_step * lanes as i32;
            y += y_step * lanes as i32;
        }
    }

    /// For a mask that is turned and shrunk only a little. Each four lanes' samples then lie within 16 bytes of
    /// one row of pairs, or the same 16 of the next. So two loads fetch them, and a shuffle deals them out.
    #[inline(always)]
    fn fill_by_shuffling<S: Simd>(&self, simd: S, pairs: &[u8], samples: &mut [u32]) {
        const WINDOW_BYTES: usize = 16;
        let lanes = S::u32s::LEN;
        let row_length = self.pairs.width;
        let [x_step, y_step] = self.steps;
        // A window starts at the least of its four places, and each lane's place is counted from there.
        let (least_x, least_y) = ((3 * x_step).min(0), (3 * y_step).min(0));
        let x_in_window = (lane_numbers(simd) & 3) * x_step - least_x;
        let y_in_window = (lane_numbers(simd) & 3) * y_step - least_y;
        let mut window = [self.place[0] + least_x, self.place[1] + least_y];
        let mut windows_x = (lane_numbers(simd) & !3) * x_step + window[0];
        let mut windows_y = (lane_numbers(simd) & !3) * y_step + window[1];
        for vector in samples.chunks_exact_mut(lanes) {
            let mut upper = [0; 4 * MOST_LANES];
            let mut lower = [0; 4 * MOST_LANES];
            for first_byte in (0..4 * lanes).step_by(WINDOW_BYTES) {
                let start = ((window[1] >> 16) * row_length as i32 + 2 * (window[0] >> 16)) as u32 as usize;
                let both = &pairs[start..start + row_length + WINDOW_BYTES];
                upper[first_byte..][..WINDOW_BYTES].copy_from_slice(&both[..WINDOW_BYTES]);
                lower[first_byte..][..WINDOW_BYTES].copy_from_slice(&both[row_length..]);
                window = [window[0] + 4 * x_step, window[1] + 4 * y_step];
            }
            let x = (windows_x & 0xffff) + x_in_window;
            let y = (windows_y & 0xffff) + y_in_window;
            let first_bytes = factors::<S>(x.bitcast::<S::u32s>() >> 16) * 0x0202;
            let bytes = (first_bytes.bitcast::<S::u32s>() + 0x0302_0100).to_bytes();
            let upper = S::u8s::from_slice(simd, &upper[..4 * lanes]).swizzle_dyn_within_blocks(bytes);
            let lower = S::u8s::from_slice(simd, &lower[..4 * lanes]).swizzle_dyn_within_blocks(bytes);
            let fours: S::u32s = y.simd_gt(0xffff).select(lower.bitcast::<S::u32s>(), upper.bitcast());
            mix_fours::<S>(fours, weights::<S>(x), weights::<S>(y)).store_slice(vector);
            windows_x += x_step * lanes as i32;
            windows_y += y_step * lanes as i32;
        }
    }
}

/// How far each place is past its texel, in 256ths.
#[inline(always)]
fn weights<S: Simd>(places: S::i32s) -> S::u32s {
    places.bitcast::<S::u32s>() >> 8 & 0xff
}
