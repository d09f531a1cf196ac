//! Bilinear sampling, a vector of pixels at a time.
//!
//! Fetching texels is the slow part, since each lane wants its own. So a sprite
//! is first rewritten as *pairs*, each texel beside the one below it: then the
//! four texels of a sample lie together and take one load. A border of zeros
//! replaces the checks at the edges.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::lanes::{Factors, Pixels, factors, lane_numbers, mix, mix_lanes};
use crate::geometry::Area;
use crate::plain::sprite::{Mapping, TEXEL};
use crate::plain::texture::{Texels, Texture};

/// Empty texels on each side: a sample that is clamped to the border sees only zeros.
const BORDER: usize = 2;

/// What a sprite is made of: coverage, or colours.
pub trait Texel: Copy + Default + PartialEq {
    /// The first vector's worth of `texels`, each in a `u32` lane.
    fn load<S: Simd>(simd: S, texels: &[Self]) -> S::u32s;
    fn from_lane(lane: u32) -> Self;
    /// Mixes the four texels that start at each of `indices`.
    fn sample<S: Simd>(
        simd: S,
        pairs: &[Self],
        indices: S::u32s,
        across: S::u32s,
        down: Factors<S>,
    ) -> S::u32s;
}

impl Texel for u8 {
    #[inline(always)]
    fn load<S: Simd>(simd: S, texels: &[u8]) -> S::u32s {
        S::u8s::from_slice(simd, &texels[..S::u8s::LEN]).widen().0.widen().0
    }

    #[inline(always)]
    fn from_lane(lane: u32) -> u8 {
        lane as u8
    }

    #[inline(always)]
    fn sample<S: Simd>(
        simd: S,
        pairs: &[u8],
        indices: S::u32s,
        across: S::u32s,
        down: Factors<S>,
    ) -> S::u32s {
        let fours = S::u32s::from_fn(
            simd,
            #[inline(always)]
            |lane| u32::from_le_bytes(four(pairs, indices[lane])),
        );
        // Each pixel's two `u16` lanes are now its left and its right column.
        let columns: S::u16s = fours.bitcast();
        let columns = mix_lanes::<S>(columns & 0xff, columns >> 8, down) >> 8;
        let weights: S::i16s = ((across << 16) + 256 - across).bitcast();
        (columns.bitcast::<S::i16s>().pairwise_dot_product(weights).bitcast::<S::u32s>() + 128) >> 8
    }
}

impl Texel for u32 {
    #[inline(always)]
    fn load<S: Simd>(simd: S, texels: &[u32]) -> Pixels<S> {
        Pixels::<S>::from_slice(simd, &texels[..Pixels::<S>::LEN])
    }

    #[inline(always)]
    fn from_lane(lane: u32) -> u32 {
        lane
    }

    #[inline(always)]
    fn sample<S: Simd>(
        simd: S,
        pairs: &[u32],
        indices: S::u32s,
        across: S::u32s,
        down: Factors<S>,
    ) -> Pixels<S> {
        let mut corners = [Pixels::<S>::splat(simd, 0); 4];
        for lane in 0..Pixels::<S>::LEN {
            for (corner, texel) in corners.iter_mut().zip(four(pairs, indices[lane])) {
                corner[lane] = texel;
            }
        }
        let [top_left, bottom_left, top_right, bottom_right] = corners;
        let (left, right) = (mix::<S>(top_left, bottom_left, down), mix::<S>(top_right, bottom_right, down));
        mix::<S>(left, right, factors::<S>(across))
    }
}

#[inline(always)]
fn four<T: Copy>(pairs: &[T], index: u32) -> [T; 4] {
    let four = &pairs[index as usize..index as usize + 4];
    [four[0], four[1], four[2], four[3]]
}

/// Rewrites `sprite` as pairs.
pub fn pair_up<T: Texel>(sprite: Texels<T>, pairs: &mut Texture<T>) {
    pairs.reset(2 * (sprite.width + 2 * BORDER), sprite.height + 2 * BORDER);
    for (y, row) in sprite.values().chunks_exact(sprite.width).enumerate() {
        // Each row is the top of its own pairs, and the bottom of those above.
        for (pair_row, half) in [(y + BORDER, 0), (y + BORDER - 1, 1)] {
            let target = &mut pairs.values[pair_row * pairs.width + 2 * BORDER..];
            for (pair, &texel) in target.as_chunks_mut::<2>().0.iter_mut().zip(row) {
                pair[half] = texel;
            }
        }
    }
}

/// Twin of [`sample`](crate::plain::sprite::sample), for one row after another.
pub struct Sampler<'a, S: Simd, T> {
    simd: S,
    pairs: &'a [T],
    mapping: Mapping,
    /// The sprite's width and height, without the border.
    size: [i64; 2],
    columns_per_step: [f64; 2],
    /// For each axis: each lane's offset, and the step to the next vector.
    lane_offsets: [S::i32s; 2],
    vector_steps: [S::i32s; 2],
    places: [S::i32s; 2],
    /// Where the texels at `places` are. Worked out a step early, so that fetching need not wait for it.
    indices: S::u32s,
    /// In each pixel's two `i16` lanes, for x and y: the last texel, and the step in `pairs`.
    last_texel: S::i16s,
    strides: S::i16s,
}

impl<'a, S: Simd, T: Texel> Sampler<'a, S, T> {
    #[inline(always)]
    pub fn new(simd: S, pairs: Texels<'a, T>, mapping: Mapping) -> Self {
        let (width, height) = (pairs.width / 2 - 2 * BORDER, pairs.height - 2 * BORDER);
        let [x_step, y_step] = [mapping.per_column[0] as i32, mapping.per_column[1] as i32];
        let lanes = S::i32s::LEN as i32;
        let lane_offsets = [lane_numbers(simd) * x_step, lane_numbers(simd) * y_step];
        Sampler {
            simd,
            pairs: pairs.with_slack,
            mapping,
            size: [width as i64, height as i64],
            columns_per_step: [1.0 / f64::from(x_step), 1.0 / f64::from(y_step)],
            lane_offsets,
            vector_steps: [S::i32s::splat(simd, x_step * lanes), S::i32s::splat(simd, y_step * lanes)],
            places: lane_offsets,
            indices: S::u32s::splat(simd, 0),
            last_texel: S::u32s::splat(simd, ((height + BORDER) << 16 | (width + BORDER)) as u32).bitcast(),
            strides: S::u32s::splat(simd, (pairs.width << 16 | 2) as u32).bitcast(),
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
            let place = place + i64::from(first) * self.mapping.per_column[axis] + BORDER as i64 * TEXEL;
            self.places[axis] = self.lane_offsets[axis] + place as i32;
        }
        self.find_texels();
        area.left + first..area.left + end
    }

    /// The next vector of samples along the row.
    #[inline(always)]
    pub fn next(&mut self) -> S::u32s {
        let [x, y]: [S::u32s; 2] = [self.places[0].bitcast(), self.places[1].bitcast()];
        let samples =
            T::sample(self.simd, self.pairs, self.indices, x >> 8 & 0xff, factors::<S>(y >> 8 & 0xff));
        self.places = [self.places[0] + self.vector_steps[0], self.places[1] + self.vector_steps[1]];
        self.find_texels();
        samples
    }

    #[inline(always)]
    fn find_texels(&mut self) {
        let [x, y]: [S::u32s; 2] = [self.places[0].bitcast(), self.places[1].bitcast()];
        // With x and y side by side, one multiply-and-add gives the index.
        let texels: S::i16s = (x >> 16 | y & 0xffff_0000).bitcast();
        self.indices = texels.max(0).min(self.last_texel).pairwise_dot_product(self.strides).bitcast();
    }
}
