//! The steps of bilinear sampling that differ between masks and images.
//!
//! Fetching texels is the slow part, since each lane wants its own. So a sprite
//! is first rewritten as *pairs*, each texel beside the one below it: then the
//! four texels of a sample lie together and take one load. A border of zeros
//! replaces the checks at the edges.

use fearless_simd::prelude::*;

use super::lanes::{Factors, MOST_LANES, Pixels, factors, mix, mix_lanes};
use crate::plain::texture::{Texels, Texture};

/// Empty texels on each side. Sixteen lanes that start on the sprite and sink a third of a texel each stay above its end.
pub const BORDER: usize = 10;

/// What a sprite is made of: coverage, or colours.
pub trait Texel: Copy + Default + PartialEq {
    /// The first vector's worth of `texels`, each in a `u32` lane.
    fn load<S: Simd>(simd: S, texels: &[Self]) -> S::u32s;
    fn from_lane(lane: u32) -> Self;
    /// The texels as bytes, if they are that.
    fn as_bytes(texels: &[Self]) -> Option<&[u8]>;

    /// Mixes the four texels that start at each of `indices`.
    fn sample<S: Simd>(simd: S, pairs: &[Self], indices: S::u32s, across: S::u32s, down: S::u32s) -> S::u32s;

    /// The first half of [`Texel::sample`], for a row of pairs that all have the same `down`.
    fn mix_down<S: Simd>(simd: S, pairs: &[Self], count: usize, down: u16, mixed: &mut [Self]);
    /// The second half: mixes what [`Texel::mix_down`] made of each of `columns` with the next.
    fn mix_across<S: Simd>(simd: S, mixed: &[Self], columns: &[u8], across: S::u32s) -> S::u32s;
}

/// Mixes the four bytes in each lane: top left, bottom left, top right, bottom right.
#[inline(always)]
pub fn mix_fours<S: Simd>(fours: S::u32s, across: S::u32s, down: S::u32s) -> S::u32s {
    mix_halves::<S>(mix_bytes::<S>(fours.bitcast(), factors::<S>(down)), across)
}

/// Mixes the two bytes in each lane.
#[inline(always)]
fn mix_bytes<S: Simd>(pairs: S::u16s, weights: Factors<S>) -> S::u16s {
    mix_lanes::<S>(pairs & 0xff, pairs >> 8, weights) >> 8
}

/// Mixes each pixel's two `u16` lanes.
#[inline(always)]
fn mix_halves<S: Simd>(halves: S::u16s, weights: S::u32s) -> S::u32s {
    let weights: S::i16s = ((weights << 16) + 256 - weights).bitcast();
    (halves.bitcast::<S::i16s>().pairwise_dot_product(weights).bitcast::<S::u32s>() + 128) >> 8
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
    fn as_bytes(texels: &[u8]) -> Option<&[u8]> {
        Some(texels)
    }

    #[inline(always)]
    fn sample<S: Simd>(simd: S, pairs: &[u8], indices: S::u32s, across: S::u32s, down: S::u32s) -> S::u32s {
        let fours = S::u32s::from_fn(
            simd,
            #[inline(always)]
            |lane| u32::from_le_bytes(four(pairs, indices[lane] as usize)),
        );
        mix_fours::<S>(fours, across, down)
    }

    /// Each result takes two bytes, as its pair did.
    #[inline(always)]
    fn mix_down<S: Simd>(simd: S, pairs: &[u8], count: usize, down: u16, mixed: &mut [u8]) {
        let bytes = S::u8s::LEN;
        let vectors = pairs.chunks_exact(bytes).zip(mixed.chunks_exact_mut(bytes));
        for (pairs, mixed) in vectors.take((2 * count).div_ceil(bytes)) {
            let pairs = S::u8s::from_slice(simd, pairs).bitcast();
            mix_bytes::<S>(pairs, Factors::<S>::splat(simd, down)).to_bytes().store_slice(mixed);
        }
    }

    #[inline(always)]
    fn mix_across<S: Simd>(simd: S, mixed: &[u8], columns: &[u8], across: S::u32s) -> S::u32s {
        let halves = S::u32s::from_fn(
            simd,
            #[inline(always)]
            |lane| u32::from_le_bytes(four(mixed, 2 * usize::from(columns[lane]))),
        );
        mix_halves::<S>(halves.bitcast(), across)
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
    fn as_bytes(_: &[u32]) -> Option<&[u8]> {
        None
    }

    #[inline(always)]
    fn sample<S: Simd>(
        simd: S,
        pairs: &[u32],
        indices: S::u32s,
        across: S::u32s,
        down: S::u32s,
    ) -> Pixels<S> {
        let mut corners = [Pixels::<S>::splat(simd, 0); 4];
        for lane in 0..Pixels::<S>::LEN {
            for (corner, texel) in corners.iter_mut().zip(four(pairs, indices[lane] as usize)) {
                corner[lane] = texel;
            }
        }
        let [top_left, bottom_left, top_right, bottom_right] = corners;
        let down = factors::<S>(down);
        let (left, right) = (mix::<S>(top_left, bottom_left, down), mix::<S>(top_right, bottom_right, down));
        mix::<S>(left, right, factors::<S>(across))
    }

    #[inline(always)]
    fn mix_down<S: Simd>(simd: S, pairs: &[u32], count: usize, down: u16, mixed: &mut [u32]) {
        let lanes = Pixels::<S>::LEN;
        let vectors = pairs.chunks_exact(2 * lanes).zip(mixed.chunks_exact_mut(lanes));
        for (pairs, mixed) in vectors.take(count.div_ceil(lanes)) {
            let (tops, bottoms) = unpair(simd, pairs);
            mix::<S>(tops, bottoms, Factors::<S>::splat(simd, down)).store_slice(mixed);
        }
    }

    #[inline(always)]
    fn mix_across<S: Simd>(simd: S, mixed: &[u32], columns: &[u8], across: S::u32s) -> Pixels<S> {
        let mut neighbours = [0; 2 * MOST_LANES];
        for lane in 0..Pixels::<S>::LEN {
            neighbours[2 * lane..][..2].copy_from_slice(&mixed[usize::from(columns[lane])..][..2]);
        }
        let (left, right) = unpair(simd, &neighbours);
        mix::<S>(left, right, factors::<S>(across))
    }
}

/// The first of each two, and the second.
#[inline(always)]
fn unpair<S: Simd>(simd: S, pairs: &[u32]) -> (Pixels<S>, Pixels<S>) {
    u32::load(simd, pairs).deinterleave(u32::load(simd, &pairs[Pixels::<S>::LEN..]))
}

#[inline(always)]
fn four<T: Copy>(texels: &[T], index: usize) -> [T; 4] {
    let four = &texels[index..index + 4];
    [four[0], four[1], four[2], four[3]]
}

/// The width and height of the sprite that `pairs` was made from.
pub fn unpaired_size<T>(pairs: &Texels<T>) -> [i64; 2] {
    [(pairs.width / 2 - 2 * BORDER) as i64, (pairs.height - 2 * BORDER) as i64]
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
