//! The cabinet's look: its colours and its lettering.

use crate::raster::{Color, Text};

pub const NIGHT: Color = Color::hex(0x0a0a0f);
pub const GREEN: Color = Color::hex(0x00ff88);
pub const CYAN: Color = Color::hex(0x00e5ff);
pub const MAGENTA: Color = Color::hex(0xff00ff);
pub const YELLOW: Color = Color::hex(0xffff00);
pub const PINK: Color = Color::hex(0xff3366);
pub const GOLD: Color = Color::hex(0xffd700);
pub const PURPLE: Color = Color::hex(0x6c00ff);
pub const NEON: [Color; 5] = [GREEN, CYAN, MAGENTA, YELLOW, PINK];
/// For words that are read, and for the labels beside them.
pub const PALE: Color = Color::hex(0xe6e2ff);
pub const MUTED: Color = Color::hex(0x9b93c4);

const GLOW_SIGMA_EM: f32 = 0.11;
/// How far the hot middle of a tube is from its colour towards white.
const FILAMENT_WHITENESS: f32 = 0.8;
const CAPTION_SPACING_EM: f32 = 0.14;

/// Letters like a lit neon tube.
pub fn neon(size: f32, color: Color) -> Text {
    Text::new(size, color)
        .glowing(size * GLOW_SIGMA_EM)
        .filament(color.mixed(Color::WHITE, FILAMENT_WHITENESS))
}

/// Small, widely spaced capitals.
pub const fn caption(size: f32, color: Color) -> Text {
    Text::new(size, color).spaced(CAPTION_SPACING_EM)
}
