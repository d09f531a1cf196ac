//! Bilinear sampling of a sprite that is scaled but not turned.
//!
//! Every pixel of a row then mixes the same two rows of texels, so those are mixed once. And every
//! pixel of a column mixes the same two of the results, so which and how is worked out once.

use fearless_simd::prelude::*;

use super::lanes::{Blend, MOST_LANES, Pixels};
use super::texel::{BORDER, Texel, unpaired_size};
use crate::canvas::Canvas;
use crate::geometry::Area;
use crate::plain::sprite::{Mapping, TEXEL};
use crate::plain::texture::Texels;

/// It is drawn in strips, each so narrow that a byte can say which of its texels a pixel takes.
const STRIP_TEXELS: usize = 256;
const WIDEST_STRIP_PIXELS: usize = 256;
/// A sprite that is shrunk more than this would have texels mixed that no pixel takes.
const MOST_SHRUNK: i64 = 2;

pub fn suits(mapping: &Mapping) -> bool {
    mapping.per_column[1] == 0
        && mapping.per_row[0] == 0
        && mapping.per_column[0].abs() <= MOST_SHRUNK * TEXEL
}

/// Twin of [`sample`](crate::plain::sprite::sample) and the blending after it. `shade` turns samples into pixels.
#[inline(always)]
pub fn paint<S: Simd, T: Texel>(
    simd: S,
    (pairs, mapping): (Texels<T>, Mapping),
    blend: Blend,
    area: Area,
    canvas: &mut Canvas,
    shade: impl Fn(S::u32s) -> Pixels<S>,
) {
    let lanes = Pixels::<S>::LEN;
    let [width, height] = unpaired_size(&pairs);
    // Beyond the sprite, any two texels of the border will do.
    let column_at = |x: i64| ((x >> 16).clamp(-2, width) + BORDER as i64) as usize;
    let step = mapping.per_column[0];
    let fitting_pixels = ((STRIP_TEXELS as i64 - 2) * TEXEL / step.abs().max(1)) as usize;
    let strip_pixels = fitting_pixels.min(WIDEST_STRIP_PIXELS) / lanes * lanes;

    let mut columns = [0; WIDEST_STRIP_PIXELS];
    let mut across = [0; WIDEST_STRIP_PIXELS];
    let mut mixed = [T::default(); 2 * STRIP_TEXELS + 4 * MOST_LANES];
    for left in area.columns().step_by(strip_pixels) {
        let count = strip_pixels.min((area.right - left) as usize);
        let [first_x, _] = mapping.place(left, area.top);
        let last_x = first_x + (count as i64 - 1) * step;
        let first_column = column_at(first_x.min(last_x));
        let column_count = column_at(first_x.max(last_x)) + 2 - first_column;
        for pixel in 0..count {
            let x = first_x + pixel as i64 * step;
            columns[pixel] = (column_at(x) - first_column) as u8;
            across[pixel] = (x >> 8 & 0xff) as u32;
        }
        for y in area.rows() {
            let [_, place] = mapping.place(left, y);
            if !(-1..height).contains(&(place >> 16)) {
                continue;
            }
            let start = ((place >> 16) + BORDER as i64) as usize * pairs.width + 2 * first_column;
            T::mix_down(
                simd,
                &pairs.with_slack[start..],
                column_count,
                (place >> 8 & 0xff) as u16,
                &mut mixed,
            );
            blend.span(
                simd,
                canvas.row_from(left, y),
                count,
                #[inline(always)]
                |x| shade(T::mix_across(simd, &mixed, &columns[x..x + lanes], u32::load(simd, &across[x..]))),
            );
        }
    }
}
