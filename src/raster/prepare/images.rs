//! Gets each image ready, once, for the size at which it is shown.

use crate::cache::{Cache, Key, Slot, trim};
use crate::geometry::{Area, Point, Rect, point};
use crate::plain::texture::{Texels, Texture};
use crate::scene::{Content, Image, ImageExtras, Scene};
use crate::viewport::Viewport;

/// A drawing with more pixels than this is drawn smaller and stretched.
const LARGEST_DRAWING_PIXELS: f32 = 4096.0 * 4096.0;

/// Draws a scene over a texture. Only a renderer can, so the renderer hands this in.
pub type DrawScene<'a> = &'a mut dyn FnMut(&Scene, Viewport, &mut Texture<u32>);

#[derive(Default)]
pub struct Images {
    pub cache: Cache<u32>,
    scratch: Texture<u32>,
}

impl Images {
    /// `image` for showing `width` pixels wide, and how many pixels a texel then is.
    pub fn at_width(&mut self, image: &Image, width: f32, draw_scene: DrawScene) -> Option<(Slot, f32)> {
        let size = image.size();
        let wanted_scale = width / size.x;
        if !(size * wanted_scale).is_finite() || size.x.min(size.y).min(width) <= 0.0 {
            return None;
        }
        let longest_side = Image::LONGEST_SIDE_PIXELS as f32;
        let (slot, scale) = match &*image.content {
            Content::Pixels(pixels) => {
                // Bilinear sampling skips texels below half size, so shrink by whole steps first.
                let factor = (1.0 / wanted_scale).floor().clamp(1.0, longest_side);
                let scale = 1.0 / factor;
                let slot = self.kept(image, scale, |_, texture| {
                    shrink(pixels.texels(), factor as usize, texture);
                    size * (scale / 2.0)
                });
                (slot, scale)
            }
            Content::Drawing(scene) => {
                let scale = wanted_scale
                    .min(longest_side / size.x.max(size.y))
                    .min((LARGEST_DRAWING_PIXELS / size.x / size.y).sqrt());
                let slot = self.kept(image, scale, |_, texture| {
                    let area = Area::around(&[Point::default(), size * scale]);
                    texture.reset(area.width(), area.height());
                    draw_scene(scene, Viewport::exact(scale, area), texture);
                    // On a texel's corner, so that texels fall exactly on pixels.
                    rounded(size * (scale / 2.0))
                });
                (slot, scale)
            }
            Content::Part(whole, fractions) => {
                let (source, texel_size) = self.at_width(whole, width, draw_scene)?;
                let scale = wanted_scale / texel_size;
                let bounds = Rect::around(source.anchor, size.x * scale, size.y * scale);
                let from = rounded(bounds.at(fractions.left, fractions.top));
                let to = rounded(bounds.at(fractions.right(), fractions.bottom()));
                let slot = self.kept(image, scale, |cache, texture| {
                    cut_out(cache.texels(source), from, to, texture);
                    (to - from) * 0.5
                });
                (slot, scale)
            }
        };
        Some((slot, wanted_scale / scale))
    }

    pub fn free_scratch(&mut self) {
        self.scratch = Texture::default();
    }

    /// From the cache; or else as `make` fills the texture, which returns where its centre is.
    fn kept(
        &mut self,
        image: &Image,
        scale: f32,
        make: impl FnOnce(&Cache<u32>, &mut Texture<u32>) -> Point,
    ) -> Slot {
        let key = Key::of((image.key, scale.to_bits()));
        self.cache.find(key).unwrap_or_else(|| {
            let centre = make(&self.cache, &mut self.scratch);
            let corner = trim(&mut self.scratch);
            self.cache.insert(key, self.scratch.texels(), centre - corner)
        })
    }
}

fn rounded(place: Point) -> Point {
    point(place.x.round(), place.y.round())
}

/// Makes `part` what lies between two corners of `whole`.
fn cut_out(whole: Texels<u32>, from: Point, to: Point, part: &mut Texture<u32>) {
    part.reset((to.x - from.x) as usize, (to.y - from.y) as usize);
    for (x, y) in Area::sized(part.width, part.height).pixels() {
        *part.at(x, y) = whole.get(from.x as i64 + i64::from(x), from.y as i64 + i64::from(y));
    }
}

/// Makes each pixel of `small` the average of a square of `factor` by `factor` in `large`.
fn shrink(large: Texels<u32>, factor: usize, small: &mut Texture<u32>) {
    small.reset(large.width.div_ceil(factor), large.height.div_ceil(factor));
    let count = (factor * factor) as u64;
    for (x, y) in Area::sized(small.width, small.height).pixels() {
        let square = Area::sized(factor, factor).moved(x * factor as i32, y * factor as i32);
        let mut sums = [count / 2; 4];
        for (x, y) in square.within(Area::sized(large.width, large.height)).pixels() {
            for (sum, channel) in sums.iter_mut().zip(large.get(x.into(), y.into()).to_le_bytes()) {
                *sum += u64::from(channel);
            }
        }
        *small.at(x, y) = u32::from_le_bytes(sums.map(|sum| (sum / count) as u8));
    }
}
