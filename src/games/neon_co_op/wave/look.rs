//! Every number in Neon Wave's effects. Lengths are in stage units and times in
//! seconds unless named otherwise. None of them can change a run.

use engine::spectacle::Jolt;
use engine::spectacle::{Burst, Flash, Shockwave};
use engine::style::PINK;
use raster::{Color, point};

pub const TAIL_TICKS: usize = 22;
pub const SEA_COLORS: [Color; 5] = [
    Color::hex(0x5a3cff),
    Color::hex(0x1478ff),
    Color::hex(0x00b4b4),
    Color::hex(0x28b450),
    Color::hex(0xc88c14),
];
pub const SEA_OPACITY: f32 = 0.42;
pub const SWELL_HEIGHT: f32 = 17.0;
pub const TIDE_SECONDS: f32 = 1.5;
pub const SPIN_RADIANS_PER_SECOND: f32 = 3.0;
/// A spike's streak is as long as it flies in this time.
pub const STREAK_SECONDS: f32 = 0.3;
pub const WARNING_REACH: f32 = 150.0;
pub const IMMUNE_OPACITY: f32 = 0.55;
pub const BANNER_SIZE: f32 = 40.0;
pub const ENDING_TICKS: u32 = 54;

pub const HIT_FLASH: Flash = Flash { color: PINK, opacity: 0.28, seconds: 0.35 };
/// Its strength, as a fraction of the stage, and its length.
pub const HIT_SHAKE: Jolt = Jolt { strength: 0.016, seconds: 0.25 };
pub const HIT_WAVE: Shockwave = Shockwave { color: PINK, radii: point(330.0, 330.0), seconds: 0.7 };
pub const HIT_BURST: Burst = Burst {
    count: 44,
    speed: 70.0..300.0,
    seconds: 0.8,
    spread: 44.0,
    radius: (3.6, 1.2),
    opacity: 1.0,
    colors: &[PINK, Color::WHITE],
};
