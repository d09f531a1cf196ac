//! Lesson 8: blending a whole vector of pixels at once.
//!
//! A vector holds 4, 8 or 16 pixels, as the processor allows. A byte times a
//! byte needs 16 bits, so each pixel is split in two: blue and red in one vector
//! of `u16` lanes, green and alpha in another. Masking and shifting do that
//! without moving anything between lanes, which SSE2 is slow at.
//!
//! Everything here is inlined into the routine that [`fearless_simd::dispatch`]
//! compiles once for each instruction set.

use std::ops::Range;

use fearless_simd::prelude::*;

pub const MOST_LANES: usize = 16;

/// A vector of pixels.
pub type Pixels<S> = <S as Simd>::u32s;
/// A number for each pixel, held in both of that pixel's `u16` lanes.
pub type Factors<S> = <S as Simd>::u16s;

/// 0, 1, 2 and so on.
#[inline(always)]
pub fn lane_numbers<S: Simd>(simd: S) -> S::i32s {
    S::i32s::from_fn(simd, |lane| lane as i32)
}

#[inline(always)]
pub fn factors<S: Simd>(values: S::u32s) -> Factors<S> {
    (values | values << 16).bitcast()
}

#[inline(always)]
fn split<S: Simd>(pixels: Pixels<S>) -> (S::u16s, S::u16s) {
    let halves: S::u16s = pixels.bitcast();
    (halves & 0x00ff, halves >> 8)
}

/// Divides every lane by 256 and puts the pixels together again.
#[inline(always)]
fn join<S: Simd>(blue_red: S::u16s, green_alpha: S::u16s) -> Pixels<S> {
    (blue_red >> 8 | green_alpha & 0xff00).bitcast()
}

#[inline(always)]
fn times_256ths<S: Simd>(pixels: Pixels<S>, factors: Factors<S>) -> Pixels<S> {
    let (blue_red, green_alpha) = split::<S>(pixels);
    join::<S>(blue_red * factors, green_alpha * factors)
}

/// Twin of [`scale`](crate::plain::blend::scale).
#[inline(always)]
pub fn scale<S: Simd>(pixels: Pixels<S>, amounts: Factors<S>) -> Pixels<S> {
    times_256ths::<S>(pixels, amounts + 1)
}

/// Twin of [`mix`](crate::plain::blend::mix).
#[inline(always)]
pub fn mix<S: Simd>(from: Pixels<S>, to: Pixels<S>, weights: Factors<S>) -> Pixels<S> {
    let (from, to) = (split::<S>(from), split::<S>(to));
    join::<S>(mix_lanes::<S>(from.0, to.0, weights), mix_lanes::<S>(from.1, to.1, weights))
}

/// One channel of [`mix`], not yet divided by 256. The difference may wrap around; the sum is right.
#[inline(always)]
pub fn mix_lanes<S: Simd>(from: S::u16s, to: S::u16s, weights: Factors<S>) -> S::u16s {
    (from << 8 | 128) + (to - from) * weights
}

/// The first vector of `row`. A band may end in the middle of one, and what lies beyond is another thread's.
#[inline(always)]
fn load<S: Simd>(simd: S, row: &[u32]) -> Pixels<S> {
    let lanes = Pixels::<S>::LEN;
    match row.get(..lanes) {
        Some(vector) => Pixels::<S>::from_slice(simd, vector),
        None => {
            let mut padded = [0; MOST_LANES];
            copy_what_fits(row, &mut padded);
            Pixels::<S>::from_slice(simd, &padded[..lanes])
        }
    }
}

#[inline(always)]
fn store<S: Simd>(pixels: Pixels<S>, row: &mut [u32]) {
    let lanes = Pixels::<S>::LEN;
    match row.get_mut(..lanes) {
        Some(vector) => pixels.store_slice(vector),
        None => {
            let mut padded = [0; MOST_LANES];
            pixels.store_slice(&mut padded[..lanes]);
            copy_what_fits(&padded, row);
        }
    }
}

#[cold]
#[inline(never)]
fn copy_what_fits(from: &[u32], to: &mut [u32]) {
    let count = from.len().min(to.len());
    to[..count].copy_from_slice(&from[..count]);
}

/// How much work drawing a source needs.
#[derive(Clone, Copy, PartialEq)]
pub enum Blend {
    /// Its alpha is 0 throughout, so what is behind need not be dimmed.
    Add,
    Over,
}

impl Blend {
    #[inline(always)]
    pub fn of(color: u32) -> Blend {
        if color >> 24 == 0 { Blend::Add } else { Blend::Over }
    }

    /// Twin of [`over`](crate::plain::blend::over), onto the first vector of pixels in `target`.
    #[inline(always)]
    pub fn onto<S: Simd>(self, simd: S, source: Pixels<S>, target: &mut [u32]) {
        let mut behind = load(simd, target);
        if self == Blend::Over {
            behind = times_256ths::<S>(behind, Factors::<S>::splat(simd, 256) - factors::<S>(source >> 24));
        }
        let sum = source.to_bytes().saturating_add(behind.to_bytes());
        store::<S>(Pixels::<S>::from_bytes(sum), target);
    }

    /// Draws `count` pixels at the start of `row`, asking `source` for the vector at each offset.
    ///
    /// There is no scalar loop for the last few: the final vector runs past the
    /// end with its spare lanes zeroed, and drawing zero changes nothing.
    #[inline(always)]
    pub fn span<S: Simd>(
        self,
        simd: S,
        row: &mut [u32],
        count: usize,
        mut source: impl FnMut(usize) -> Pixels<S>,
    ) {
        let lanes = Pixels::<S>::LEN;
        let (whole, rest) = row.split_at_mut(count - count % lanes);
        for (index, target) in whole.chunks_exact_mut(lanes).enumerate() {
            self.onto(simd, source(index * lanes), target);
        }
        if whole.len() < count {
            let is_wanted = lane_numbers(simd).simd_lt((count - whole.len()) as i32);
            let source = is_wanted.select(source(whole.len()), Pixels::<S>::splat(simd, 0));
            self.onto(simd, source, rest);
        }
    }
}

/// Like [`Blend::span`], for a source that replaces what is there.
#[inline(always)]
pub fn replace_span<S: Simd>(simd: S, row: &mut [u32], count: usize, source: impl Fn(usize) -> Pixels<S>) {
    let lanes = Pixels::<S>::LEN;
    let (whole, rest) = row.split_at_mut(count - count % lanes);
    for (index, target) in whole.chunks_exact_mut(lanes).enumerate() {
        source(index * lanes).store_slice(target);
    }
    if whole.len() < count {
        let is_wanted = lane_numbers(simd).simd_lt((count - whole.len()) as i32);
        store::<S>(is_wanted.select(source(whole.len()), load(simd, rest)), rest);
    }
}

/// Cuts a span in two, so that the second part starts on a vector's boundary in
/// memory and none of its vectors straddles two cache lines. That pays only on long spans.
#[inline(always)]
pub fn aligned_parts<S: Simd>(row: &[u32], count: usize) -> impl Iterator<Item = Range<usize>> + use<S> {
    const LONG_SPAN_PIXELS: usize = 256;
    let boundary = row.as_ptr().addr().wrapping_neg() / size_of::<u32>() % Pixels::<S>::LEN;
    let cut = if count < LONG_SPAN_PIXELS { count } else { boundary };
    [0..cut, cut..count].into_iter().filter(|part| !part.is_empty())
}

#[inline(always)]
pub fn fill_span<S: Simd>(simd: S, row: &mut [u32], count: usize, color: u32) {
    for part in aligned_parts::<S>(row, count) {
        replace_span(
            simd,
            &mut row[part.start..],
            part.len(),
            #[inline(always)]
            |_| Pixels::<S>::splat(simd, color),
        );
    }
}

/// Draws `count` pixels of one colour at the start of `row`.
#[inline(always)]
pub fn solid_span<S: Simd>(simd: S, row: &mut [u32], count: usize, color: u32) {
    for part in aligned_parts::<S>(row, count) {
        solid_vectors(simd, &mut row[part.start..], part.len(), color);
    }
}

/// The same, for a row that starts on a vector's boundary or is too short for that to matter.
#[inline(always)]
pub fn solid_vectors<S: Simd>(simd: S, row: &mut [u32], count: usize, color: u32) {
    let source = Pixels::<S>::splat(simd, color);
    // Spelled out so that each loop is compiled with nothing in it but its own work.
    match color >> 24 {
        255 => replace_span(
            simd,
            row,
            count,
            #[inline(always)]
            |_| source,
        ),
        0 => Blend::Add.span(
            simd,
            row,
            count,
            #[inline(always)]
            |_| source,
        ),
        _ => Blend::Over.span(
            simd,
            row,
            count,
            #[inline(always)]
            |_| source,
        ),
    }
}
