//! Gets each image ready, once, for the size at which it is shown.

use crate::cache::{Cache, Key, Slot, trim};
use crate::geometry::{Area, Point, point};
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
        let scale = match *image.content {
            // Bilinear sampling skips texels below half size, so shrink by whole steps first.
            Content::Pixels(_) => 1.0 / (1.0 / wanted_scale).floor().clamp(1.0, longest_side),
            Content::Drawing(_) => wanted_scale
                .min(longest_side / size.x.max(size.y))
                .min((LARGEST_DRAWING_PIXELS / size.x / size.y).sqrt()),
        };
        let key = Key::of((image.key, scale.to_bits()));
        let slot = self.cache.find(key).unwrap_or_else(|| {
            let mut centre = size * (scale / 2.0);
            match &*image.content {
                Content::Pixels(pixels) => {
                    shrink(pixels.texels(), (1.0 / scale).round() as usize, &mut self.scratch)
                }
                Content::Drawing(scene) => {
                    let area = Area::around(&[Point::default(), size * scale]);
                    self.scratch.reset(area.width(), area.height());
                    draw_scene(scene, Viewport::exact(scale, area), &mut self.scratch);
                    // On a texel's corner, so that texels fall exactly on pixels.
                    centre = point(centre.x.round(), centre.y.round());
                }
            }
            let corner = trim(&mut self.scratch);
            self.cache.insert(key, self.scratch.texels(), centre - corner)
        });
        Some((slot, wanted_scale / scale))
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
