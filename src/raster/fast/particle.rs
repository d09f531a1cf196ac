//! Soft particles. The columns' shares of the distance are worked out once, so a
//! row needs one subtraction and one multiplication to find its strengths.

use fearless_simd::prelude::*;

use super::lanes::{Blend, Factors, Pixels, factors, lane_numbers, scale};
use crate::canvas::Canvas;
use crate::geometry::Area;
use crate::plain::particle::{Particle, share};

/// In a narrower particle, skipping the empty corners would cost more than it saves.
const FEWEST_TRIMMED_VECTORS: usize = 12;

/// Twin of [`Particle::strength`]. `shares` is scratch space.
#[inline(always)]
pub fn paint<S: Simd>(simd: S, particle: &Particle, area: Area, shares: &mut Vec<u32>, canvas: &mut Canvas) {
    let lanes = Pixels::<S>::LEN;
    let width = area.width().next_multiple_of(lanes);
    if shares.len() < width {
        shares.resize(width, 0);
    }
    let shares = &mut shares[..width];
    let mut columns = lane_numbers(simd) + area.left;
    for vector in shares.chunks_exact_mut(lanes) {
        let distance = (columns.to_float::<S::f32s>() + 0.5 - particle.centre.x) * particle.radii_per_pixel.x;
        let share: S::i32s = ((distance * distance).min(1.0) * 65_535.0).to_int();
        // Columns past the area count as beyond the rim, so that they are left alone.
        let share = columns.simd_lt(area.right).select(share, S::i32s::splat(simd, 65_535));
        factors::<S>(share.bitcast()).bitcast::<S::u32s>().store_slice(vector);
        columns += lanes as i32;
    }
    match Blend::of(particle.color) {
        Blend::Add => paint_rows(simd, Blend::Add, particle, area, shares, canvas),
        Blend::Over => paint_rows(simd, Blend::Over, particle, area, shares, canvas),
    }
}

#[inline(always)]
fn paint_rows<S: Simd>(
    simd: S,
    blend: Blend,
    particle: &Particle,
    area: Area,
    shares: &[u32],
    canvas: &mut Canvas,
) {
    let lanes = Pixels::<S>::LEN;
    let color = Pixels::<S>::splat(simd, particle.color);
    let unseen = least_seen_share(particle.color);
    // The vectors of a row that reach inside the rim, which differ little from the last row's.
    let vectors = shares.len() / lanes;
    let middle = ((particle.centre.x as i32 - area.left).max(0) as usize / lanes).min(vectors - 1);
    let mut seen = 0..vectors;
    for y in area.rows() {
        let left_over = u16::MAX - share(y, particle.centre.y, particle.radii_per_pixel.y);
        if vectors >= FEWEST_TRIMMED_VECTORS {
            let is_seen = |column: usize| left_over.saturating_sub(shares[column] as u16) >= unseen;
            while seen.start > 0 && is_seen(seen.start * lanes - 1) {
                seen.start -= 1;
            }
            while seen.start < middle && !is_seen((seen.start + 1) * lanes - 1) {
                seen.start += 1;
            }
            while seen.end < vectors && is_seen(seen.end * lanes) {
                seen.end += 1;
            }
            while seen.end > middle + 1 && !is_seen((seen.end - 1) * lanes) {
                seen.end -= 1;
            }
        }
        let left_over = Factors::<S>::splat(simd, left_over);
        let shares = &shares[seen.start * lanes..seen.end * lanes];
        let row = canvas.row_from(area.left + (seen.start * lanes) as i32, y);
        let count = shares.len().min(row.len());
        blend.span(
            simd,
            row,
            count,
            #[inline(always)]
            |x| {
                let across = S::u32s::from_slice(simd, &shares[x..x + lanes]).bitcast::<S::u16s>();
                let inside = left_over.saturating_sub(across) >> 8;
                scale::<S>(color, (inside * inside) >> 8)
            },
        );
    }
}

/// With less of 1 - d² than this, in 65,535ths, every channel of `color` is scaled to zero.
fn least_seen_share(color: u32) -> u16 {
    let brightest = color.to_le_bytes().into_iter().max().unwrap_or(0);
    let least_strength = 255 / u16::from(brightest).max(1);
    (least_strength << 8).isqrt() << 8
}
