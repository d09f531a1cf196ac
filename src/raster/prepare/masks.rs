//! Makes the masks for text and for blurred shapes, each once.

use super::typeface::Typeface;
use crate::cache::{Cache, Key, Slot, trim};
use crate::fast;
use crate::geometry::{Area, Point, point};
use crate::instructions::Instructions;
use crate::plain::coverage::{self, Edge};
use crate::plain::glow::{self, BlurBox};
use crate::plain::glyph::{self, ADVANCE_EM, CAPITAL_HEIGHT_EM};
use crate::plain::texture::Texture;
use crate::scene::{Align, Text};

/// Room around a line's cells for accents, tails and overhang, in font sizes.
const ABOVE_BASELINE_EM: f32 = 1.0;
const BELOW_BASELINE_EM: f32 = 0.35;
const OVERHANG_EM: f32 = 0.1;
/// The blur that finds the middle of a stroke, in font sizes.
const FILAMENT_SIGMA_EM: f32 = 0.026;

/// Text past these limits is rasterized smaller and stretched, to bound time and memory.
const LARGEST_SIZE_PIXELS: f32 = 512.0;
const LONGEST_LINE_PIXELS: f32 = 8192.0;
/// No blur is wider than this.
pub const LARGEST_SIGMA_PIXELS: f32 = 128.0;

/// Which of a line's two masks is wanted.
#[derive(Clone, Copy, Hash)]
pub enum Part {
    Letters,
    Filament,
}

#[derive(Default)]
pub struct Masks {
    pub cache: Cache<u8>,
    pub glyphs: Cache<u8>,
    pub typeface: Typeface,
    sharp: Texture<u8>,
    blurred: Texture<u8>,
    changes: Texture<i32>,
    blur: fast::Blur,
}

impl Masks {
    /// The mask of `line` at about `scale` pixels a unit, and how many pixels a texel then is.
    pub fn text(
        &mut self,
        line: &str,
        style: &Text,
        part: Part,
        scale: f32,
        instructions: Instructions,
    ) -> Option<(Slot, f32)> {
        let spacing = style.spacing_em.clamp(-ADVANCE_EM, LONGEST_LINE_PIXELS);
        let width_em = Text { size: 1.0, spacing_em: spacing, ..*style }.width(line);
        let wanted_size = style.size * scale;
        if !wanted_size.is_finite() || !width_em.is_finite() || wanted_size <= 0.0 || line.is_empty() {
            return None;
        }
        let size = wanted_size.min(LARGEST_SIZE_PIXELS).min(LONGEST_LINE_PIXELS / width_em);
        let sigma = match part {
            Part::Letters if style.glow_sigma > 0.0 => {
                (style.glow_sigma / style.size * size).min(LARGEST_SIGMA_PIXELS)
            }
            Part::Letters => 0.0,
            Part::Filament => FILAMENT_SIGMA_EM * size,
        };
        let key = Key::of((line, part, style.align, [size, spacing, sigma].map(f32::to_bits)));
        let slot = self.cache.find(key).unwrap_or_else(|| {
            let blur_box = BlurBox::new(sigma);
            let start = self.set_line(line, size, spacing, width_em, blur_box.reach());
            if sigma > 0.0 {
                self.light_up(part, blur_box, instructions);
            }
            let along = match style.align {
                Align::Left => 0.0,
                Align::Centre => 0.5,
                Align::Right => 1.0,
            };
            let anchor =
                start + point((along * width_em * size).round(), -(CAPITAL_HEIGHT_EM * size / 2.0).round());
            self.keep_trimmed(key, anchor)
        });
        Some((slot, wanted_size / size))
    }

    /// The blurred coverage of `area`. Its anchor is the place (0, 0).
    pub fn blurred_shape(
        &mut self,
        key: Key,
        edges: &[Edge],
        area: Area,
        sigma: f32,
        instructions: Instructions,
    ) -> Slot {
        self.cache.find(key).unwrap_or_else(|| {
            coverage::polygon(edges, area, &mut self.changes, &mut self.sharp);
            self.blur.run(instructions, &mut self.sharp, BlurBox::new(sigma));
            self.keep_trimmed(key, point(-area.left as f32, -area.top as f32))
        })
    }

    /// Sets `line` in `sharp`, and returns where its baseline starts.
    fn set_line(&mut self, line: &str, size: f32, spacing: f32, width_em: f32, margin: usize) -> Point {
        let room = |em: f32| (em * size).ceil() + margin as f32;
        let start = point(room(OVERHANG_EM), room(ABOVE_BASELINE_EM));
        let end = start + point(room(width_em + OVERHANG_EM), room(BELOW_BASELINE_EM));
        self.sharp.reset(end.x as usize, end.y as usize);
        for (index, character) in line.chars().enumerate() {
            let key = Key::of((character, size.to_bits()));
            let glyph = self.glyphs.find(key).unwrap_or_else(|| {
                if self.glyphs.is_overfull() {
                    self.glyphs.empty();
                }
                let pen =
                    glyph::rasterize(&self.typeface.font_with(character), character, size, &mut self.blurred);
                self.glyphs.insert(key, self.blurred.texels(), pen)
            });
            let advance = (index as f32 * (ADVANCE_EM + spacing) * size).round();
            let corner = start + point(advance, 0.0) - glyph.anchor;
            glyph::stamp(self.glyphs.texels(glyph), corner.x as i32, corner.y as i32, &mut self.sharp);
        }
        start
    }

    fn light_up(&mut self, part: Part, blur_box: BlurBox, instructions: Instructions) {
        self.blurred.reset(self.sharp.width, self.sharp.height);
        self.blurred.values.copy_from_slice(&self.sharp.values);
        self.blur.run(instructions, &mut self.blurred, blur_box);
        for (sharp, &blurred) in self.sharp.values.iter_mut().zip(&self.blurred.values) {
            *sharp = match part {
                Part::Letters => glow::halo(*sharp, blurred),
                Part::Filament => glow::filament(*sharp, blurred),
            };
        }
    }

    fn keep_trimmed(&mut self, key: Key, anchor: Point) -> Slot {
        let corner = trim(&mut self.sharp);
        self.cache.insert(key, self.sharp.texels(), anchor - corner)
    }
}
