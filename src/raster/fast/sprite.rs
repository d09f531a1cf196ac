//! Drawing masks and images, and not sampling them again when nothing has changed.
//!
//! A falling glyph moves, but keeps its tilt and size. Since positions are whole
//! pixels, its samples are the same in every frame. So a sprite that is turned
//! as it was in the last frame is sampled once more, into the cache, and from
//! then on only copied.

use fearless_simd::{Level, dispatch, prelude::*};

use super::lanes::{Blend, Pixels};
use super::sampler::Sampler;
use super::texel::{Texel, pair_up};
use super::upright;
use crate::cache::trim;
use crate::cache::{Cache, Key, Slot};
use crate::canvas::Canvas;
use crate::command::Sprite;
use crate::geometry::{Area, point};
use crate::plain::sprite::{Mapping, TEXEL};
use crate::plain::texture::{Texels, Texture};

const SAMPLES_AT_ONCE: usize = 256;

/// The quickest way to a sprite's samples.
#[derive(Clone, Copy, Debug)]
pub enum Plan {
    /// The texels of this slot fall exactly on the pixels of this area.
    Copy(Slot, Area),
    /// This slot holds the sprite as pairs.
    Sample(Slot),
}

/// Which sprites, turned which way, the last frame and this one have drawn.
#[derive(Default)]
pub struct History {
    last_frame: Vec<Key>,
    this_frame: Vec<Key>,
    /// A larger sprite is sampled in every frame, since most of it may be off screen.
    largest_kept_pixels: usize,
}

impl History {
    const EXPECTED_SPRITES: usize = 256;

    pub fn begin_frame(&mut self, pixels: usize) {
        std::mem::swap(&mut self.last_frame, &mut self.this_frame);
        self.last_frame.sort_unstable();
        self.this_frame.clear();
        self.this_frame.reserve(Self::EXPECTED_SPRITES);
        self.largest_kept_pixels = pixels + pixels / 4;
    }

    pub fn plan<T: Texel>(
        &mut self,
        level: Level,
        sprite: &Sprite,
        cache: &mut Cache<T>,
        scratch: &mut Texture<T>,
    ) -> Plan {
        let Sprite { slot, mapping, extent } = *sprite;
        let copy = |slot: Slot| {
            let (left, top) =
                (mapping.origin.0 - slot.anchor.x as i32, mapping.origin.1 - slot.anchor.y as i32);
            Plan::Copy(slot, Area::sized(slot.width, slot.height).moved(left, top))
        };
        let is_upright = (mapping.per_column, mapping.per_row) == ([TEXEL, 0], [0, TEXEL]);
        if is_upright && mapping.start == [slot.anchor.x as i64 * TEXEL, slot.anchor.y as i64 * TEXEL] {
            return copy(slot);
        }
        let anywhere = Mapping { origin: (0, 0), ..mapping };
        let turned_key = Key::of((slot.key, anywhere));
        if let Some(turned) = cache.find(turned_key) {
            return copy(turned);
        }
        let pairs_key = Key::of(slot.key);
        let pairs = cache.find(pairs_key).unwrap_or_else(|| {
            pair_up(cache.texels(slot), scratch);
            cache.insert(pairs_key, scratch.texels(), slot.anchor)
        });
        let is_small = extent.width().saturating_mul(extent.height()) <= self.largest_kept_pixels;
        if is_small && self.last_frame.binary_search(&turned_key).is_ok() {
            dispatch!(level, simd => sample_into(simd, cache.texels(pairs), anywhere, extent, scratch));
            let corner = point(extent.left as f32, extent.top as f32) + trim(scratch);
            return copy(cache.insert(turned_key, scratch.texels(), corner * -1.0));
        }
        self.this_frame.push(turned_key);
        Plan::Sample(pairs)
    }
}

#[inline(always)]
fn sample_into<S: Simd, T: Texel>(
    simd: S,
    pairs: Texels<T>,
    mapping: Mapping,
    extent: Area,
    turned: &mut Texture<T>,
) {
    turned.reset(extent.width(), extent.height());
    let mut sampler = Sampler::new(pairs, mapping);
    let mut samples = [0; SAMPLES_AT_ONCE];
    for y in extent.rows() {
        let columns = sampler.start_row(extent, y);
        if !columns.is_empty() {
            let start = (y - extent.top) as usize * turned.width + (columns.start - extent.left) as usize;
            let row = &mut turned.values[start..][..columns.len()];
            for texels in row.chunks_mut(SAMPLES_AT_ONCE) {
                sampler.fill(simd, &mut samples[..texels.len().next_multiple_of(S::u32s::LEN)]);
                for (texel, &lane) in texels.iter_mut().zip(&samples) {
                    *texel = T::from_lane(lane);
                }
            }
        }
    }
}

/// A sprite that is ready to be drawn.
pub struct Stamp<'a, T> {
    pub plan: Plan,
    pub mapping: Mapping,
    pub cache: &'a Cache<T>,
}

impl<T: Texel> Stamp<'_, T> {
    /// Draws the part in `area`, with `shade` to turn samples into pixels.
    #[inline(always)]
    pub fn paint<S: Simd>(
        &self,
        simd: S,
        blend: Blend,
        area: Area,
        canvas: &mut Canvas,
        shade: impl Fn(S::u32s) -> Pixels<S>,
    ) {
        match self.plan {
            Plan::Copy(slot, place) => {
                let texels = self.cache.texels(slot).with_slack;
                for part in slot.footprint.parts(place, area) {
                    let column = (part.left - place.left) as usize;
                    for y in part.rows() {
                        let texels = &texels[(y - place.top) as usize * slot.width + column..];
                        blend.span(
                            simd,
                            canvas.row_from(part.left, y),
                            part.width(),
                            #[inline(always)]
                            |offset| shade(T::load(simd, &texels[offset..])),
                        );
                    }
                }
            }
            Plan::Sample(slot) if upright::suits(&self.mapping) => {
                upright::paint(simd, (self.cache.texels(slot), self.mapping), blend, area, canvas, shade);
            }
            Plan::Sample(slot) => {
                let mut sampler = Sampler::new(self.cache.texels(slot), self.mapping);
                // One loop for both would be a chain of steps too long for the processor to overlap.
                let mut samples = [0; SAMPLES_AT_ONCE];
                for y in area.rows() {
                    let columns = sampler.start_row(area, y);
                    for left in columns.clone().step_by(SAMPLES_AT_ONCE) {
                        let count = SAMPLES_AT_ONCE.min((columns.end - left) as usize);
                        sampler.fill(simd, &mut samples[..count.next_multiple_of(S::u32s::LEN)]);
                        blend.span(
                            simd,
                            canvas.row_from(left, y),
                            count,
                            #[inline(always)]
                            |offset| shade(u32::load(simd, &samples[offset..])),
                        );
                    }
                }
            }
        }
    }
}
