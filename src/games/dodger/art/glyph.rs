//! A bit's glyph, stretched to fill its square hitbox, so that nothing kills from across a gap.

use raster::{Placement, Point, Scene, Text, point};

use crate::rules::field::Bit;
use crate::rules::tuning::{BIT_SIZE_OF_STAGE, Field};

/// How far a pair of characters is drawn together, in font sizes, to be nearer its hitbox.
const PAIR_SPACING_EM: f32 = -0.03;

struct Fit {
    stretch: Point,
    /// In font sizes.
    shift: Point,
}

fn fit(glyph: &str) -> Fit {
    let (stretch, shift) = match glyph {
        "0" => (point(1.28, 1.04), point(0.0, 0.0)),
        "1" => (point(1.25, 1.0), point(-0.02, 0.0)),
        "∞" => (point(1.3, 1.8), point(0.0, -0.06)),
        "Ω" | "Δ" => (point(1.12, 1.0), point(0.0, 0.0)),
        "§" => (point(1.28, 0.92), point(0.0, 0.0)),
        "//" => (point(0.95, 1.0), point(0.06, 0.02)),
        "<>" => (point(0.9, 1.4), point(0.0, 0.0)),
        _ => (point(0.9, 0.9), point(0.0, -0.05)),
    };
    Fit { stretch, shift }
}

/// The size of lettering to draw with. Every bit is one of nine masks of this size, scaled down.
pub fn font_size(field: &Field) -> f32 {
    (field.width * BIT_SIZE_OF_STAGE.end) as f32
}

/// `style` is of [`font_size`].
#[track_caller]
pub fn draw(
    bit: &Bit,
    field: &Field,
    style: Text,
    centre: Point,
    scale: f32,
    opacity: f32,
    scene: &mut Scene,
) {
    let Fit { stretch, shift } = fit(bit.glyph);
    let size = bit.size as f32 * scale;
    let placement = Placement::at(centre + shift * size)
        .scaled(size / font_size(field))
        .stretched(stretch.x, stretch.y)
        .turned(bit.tilt_degrees.to_radians() as f32);
    scene.text(bit.glyph, style.spaced(PAIR_SPACING_EM), placement.faded(opacity));
}
