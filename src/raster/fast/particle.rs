//! Soft particles. The columns' shares of the distance are worked out once, so a
//! row needs one subtraction and one multiplication to find its strengths.

use fearless_simd::prelude::*;

use super::lanes::row_from;
use super::lanes::{Blend, Factors, Pixels, factors, lane_numbers, scale};
use crate::geometry::Area;
use crate::plain::particle::{Particle, share};
use crate::plain::texture::Texture;

/// Twin of [`Particle::strength`]. `shares` is scratch space.
#[inline(always)]
pub fn paint<S: Simd>(
    simd: S,
    particle: &Particle,
    area: Area,
    shares: &mut Vec<u32>,
    frame: &mut Texture<u32>,
) {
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
        Blend::Add => paint_rows(simd, Blend::Add, particle, area, shares, frame),
        Blend::Over => paint_rows(simd, Blend::Over, particle, area, shares, frame),
    }
}

#[inline(always)]
fn paint_rows<S: Simd>(
    simd: S,
    blend: Blend,
    particle: &Particle,
    area: Area,
    shares: &[u32],
    frame: &mut Texture<u32>,
) {
    let lanes = Pixels::<S>::LEN;
    let color = Pixels::<S>::splat(simd, particle.color);
    for y in area.rows() {
        let left_over =
            Factors::<S>::splat(simd, u16::MAX - share(y, particle.centre.y, particle.radii_per_pixel.y));
        let row = &mut row_from(frame, area.left, y)[..shares.len()];
        for (target, across) in row.chunks_exact_mut(lanes).zip(shares.chunks_exact(lanes)) {
            let inside =
                left_over.saturating_sub(S::u32s::from_slice(simd, across).bitcast::<S::u16s>()) >> 8;
            blend.onto(simd, scale::<S>(color, (inside * inside) >> 8), target);
        }
    }
}
