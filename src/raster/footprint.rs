//! Which parts of a large texture hold anything.
//!
//! A skyline is half sky, and a ring's glow is mostly hole. Drawing a zero changes nothing, but
//! fetching it from memory costs as much as any other texel. So a texture is cut into a
//! fixed number of tiles, with a bit for each, and the empty ones are skipped.

use super::geometry::Area;
use super::plain::texture::Texels;

/// Across and down.
const TILES: usize = u16::BITS as usize;
/// A smaller texture stays in the processor's cache, and is quicker drawn whole.
const FEWEST_TEXELS: usize = 192 * 192;

#[derive(Clone, Copy, Debug)]
pub enum Footprint {
    Whole,
    /// For each row of tiles, a bit for each that is not all zeros.
    Tiles([u16; TILES]),
}

impl Footprint {
    pub fn of<T: Copy + Default + PartialEq>(texels: Texels<T>) -> Footprint {
        if texels.width * texels.height < FEWEST_TEXELS {
            return Footprint::Whole;
        }
        let (tile_width, tile_height) = tile_size(texels.width, texels.height);
        let mut rows = [0_u16; TILES];
        for (y, row) in texels.values().chunks(texels.width).enumerate() {
            let bits = &mut rows[y / tile_height];
            for (column, run) in row.chunks(tile_width).enumerate() {
                // With no early exit, the compiler compares whole vectors.
                let is_set = || run.iter().fold(false, |is_set, value| is_set | (*value != T::default()));
                if *bits & 1 << column == 0 && is_set() {
                    *bits |= 1 << column;
                }
            }
        }
        Footprint::Tiles(rows)
    }

    /// The parts of `wanted` that may hold anything, when the texture lies on `place`.
    #[inline(always)]
    pub fn parts(&self, place: Area, wanted: Area) -> impl Iterator<Item = Area> {
        let (rows, (tile_width, tile_height)) = match self {
            Footprint::Whole => (&[1][..], (place.width(), place.height())),
            Footprint::Tiles(rows) => (&rows[..], tile_size(place.width(), place.height())),
        };
        let (tile_width, tile_height) = (tile_width as i32, tile_height as i32);
        let wanted = wanted.within(place);
        let mut rows = rows.iter();
        let mut strip = Area { bottom: place.top, ..place };
        let mut bits = 0_u32;
        std::iter::from_fn(move || {
            while strip.top < wanted.bottom {
                if bits == 0 || strip.bottom <= wanted.top {
                    bits = (*rows.next()?).into();
                    strip = Area { top: strip.bottom, bottom: strip.bottom + tile_height, ..strip };
                    continue;
                }
                let first = bits.trailing_zeros();
                let end = first + (bits >> first).trailing_ones();
                bits = bits >> end << end;
                let [left, right] = [first, end].map(|column| place.left + column as i32 * tile_width);
                let part = Area { left, right, ..strip }.within(wanted);
                if !part.is_empty() {
                    return Some(part);
                }
            }
            None
        })
    }
}

fn tile_size(width: usize, height: usize) -> (usize, usize) {
    // A narrower tile would be less than a vector.
    const NARROWEST_TEXELS: usize = 32;
    (width.div_ceil(TILES).next_multiple_of(NARROWEST_TEXELS), height.div_ceil(TILES))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plain::texture::Texture;

    #[test]
    fn it_finds_each_texel_of_a_ring_once_and_skips_the_hole() {
        let mut ring = Texture::<u8>::default();
        ring.reset(701, 333);
        let place = Area::sized(701, 333).moved(-40, 9);
        for (x, y) in Area::sized(701, 333).pixels() {
            *ring.at(x, y) = (140..160).contains(&((x - 350).pow(2) / 5 + (y - 166).pow(2)).isqrt()).into();
        }
        let footprint = Footprint::of(ring.texels());
        for wanted in [place.grown(50), Area::sized(300, 32).moved(0, 96)] {
            let sum = |pixels: &[(i32, i32)]| -> usize {
                let texel =
                    |x: i32, y: i32| ring.texels().get((x - place.left).into(), (y - place.top).into());
                pixels.iter().map(|&(x, y)| usize::from(texel(x, y))).sum()
            };
            let all: Vec<_> = wanted.within(place).pixels().collect();
            let found: Vec<_> = footprint.parts(place, wanted).flat_map(Area::pixels).collect();
            assert!(sum(&all) > 0 && sum(&found) == sum(&all), "{wanted:?}");
            assert!(found.len() < all.len() * 2 / 3, "{wanted:?}");
        }
    }
}
