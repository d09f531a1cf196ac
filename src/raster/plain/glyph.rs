//! Lesson 4: glyphs.
//!
//! A letter is a polygon with curved sides. `fontdue` reads those from the font
//! and returns their coverage, by the method of lesson 3. A line of text is
//! those masks side by side on a baseline: one mask, to be drawn in any colour.

use super::texture::{Texels, Texture};
use crate::geometry::{Area, Point, point};

/// The distance from each letter to the next, and the height of a capital, in font sizes.
pub const ADVANCE_EM: f32 = 1229.0 / 2048.0;
pub const CAPITAL_HEIGHT_EM: f32 = 1349.0 / 2048.0;

/// Makes `mask` the coverage of `character` at `size` pixels, and returns where
/// in it the pen stands: on the baseline, at the start of the letter.
pub fn rasterize(font: &fontdue::Font, character: char, size: f32, mask: &mut Texture<u8>) -> Point {
    let (metrics, coverage) = font.rasterize(character, size);
    mask.reset(metrics.width, metrics.height);
    mask.values[..coverage.len()].copy_from_slice(&coverage);
    point(-metrics.xmin as f32, (metrics.ymin + metrics.height as i32) as f32)
}

/// Adds `glyph` to `line`, with its top left corner at (`left`, `top`).
pub fn stamp(glyph: Texels<u8>, left: i32, top: i32, line: &mut Texture<u8>) {
    let area = Area::sized(glyph.width, glyph.height).moved(left, top);
    for (x, y) in area.within(Area::sized(line.width, line.height)).pixels() {
        let coverage = glyph.get((x - left).into(), (y - top).into());
        *line.at(x, y) = line.at(x, y).saturating_add(coverage);
    }
}
