//! The cloaks that he can wear.

use engine::style::{GOLD, GREEN};
use raster::Color;

pub struct Cloak {
    pub cloth: Color,
    /// The neon along his back, and along his front.
    pub rims: [Color; 2],
    /// The same while he runs. They are vivid to the eye, though their luminance is only about a tenth.
    /// None is a saturated red, which flashes at any luminance.
    pub deep_rims: [Color; 2],
    /// Of his eyes, his clasp and the pattern.
    pub trim: Color,
    pub pattern: Pattern,
}

/// What is sewn on below the clasp.
#[derive(Clone, Copy)]
pub enum Pattern {
    Circuits,
    Flames,
    Stars,
    Chevrons,
}

const fn hexes([first, second]: [u32; 2]) -> [Color; 2] {
    [Color::hex(first), Color::hex(second)]
}

const fn cloak(cloth: u32, rims: [u32; 2], deep_rims: [u32; 2], trim: Color, pattern: Pattern) -> Cloak {
    Cloak { cloth: Color::hex(cloth), rims: hexes(rims), deep_rims: hexes(deep_rims), trim, pattern }
}

/// In the order of their names in `goals.rs`.
#[rustfmt::skip]
pub const CLOAKS: [Cloak; 8] = [
    cloak(0x1a1a2e, [0xff00ff, 0x00e5ff], [0x9400f0, 0x0048ff], GREEN, Pattern::Circuits),
    cloak(0x2c1410, [0xff4420, 0xffa020], [0x8c4c18, 0x845400], Color::hex(0xffb030), Pattern::Flames),
    cloak(0x14263a, [0x4c8cff, 0xb0f0ff], [0x1c48e0, 0x0060a8], Color::hex(0x90e8ff), Pattern::Stars),
    cloak(0x10240f, [0x00d060, 0xb4ff00], [0x00682c, 0x386400], Color::hex(0xd0ff20), Pattern::Circuits),
    cloak(0x261c36, [0xff9c20, 0xffe070], [0x845000, 0x785400], GOLD, Pattern::Chevrons),
    cloak(0x300a16, [0xd81870, 0xff5088], [0x940c58, 0xb40468], Color::hex(0xff6090), Pattern::Flames),
    cloak(0x2c303c, [0x9ca0d0, 0xf0f4ff], [0x484c78, 0x50586c], Color::hex(0xd8e0ff), Pattern::Chevrons),
    cloak(0x08060e, [0x6c00ff, 0xc070ff], [0x4800c8, 0x7c20d8], Color::hex(0xe080ff), Pattern::Stars),
];

/// What player 2 wears beside each: the first cloak beside a warm one, and the second beside a cool one.
pub const RIVALS: [usize; CLOAKS.len()] = [1, 0, 1, 0, 0, 0, 1, 1];
