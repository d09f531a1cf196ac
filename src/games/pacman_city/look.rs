//! Every number in Pacman City's effects. Lengths are in stage units and times in
//! seconds unless named otherwise. None of them can change a run.

use crate::rules::district::DISTRICTS;
use engine::TICKS_PER_SECOND;
use engine::spectacle::{Burst, Flash, Floater, Jolt, Shockwave};
use engine::style::{CYAN, GOLD, NEON, PALE};
use raster::{Color, point};

pub const PLAYER_COLOR: Color = Color::hex(0xffe135);
pub const DOT_COLOR: Color = Color::hex(0xffd9a0);
/// In the order of the minds: red, pink, cyan, orange.
pub const GHOST_COLORS: [Color; 4] = [Color::hex(0xff3344), Color::hex(0xff7ad9), CYAN, Color::hex(0xff9a28)];
pub const FRIGHTENED_COLOR: Color = Color::hex(0x4a5cff);
/// In the order of the districts.
pub const DISTRICT_COLORS: [Color; DISTRICTS] = [
    Color::hex(0xff5a3c),
    Color::hex(0x4d9bff),
    Color::hex(0x46dc6e),
    Color::hex(0x19d3d0),
    Color::hex(0xff4fb8),
    Color::hex(0xa968ff),
];

/// How much of its light a district shows until it is cleared.
pub const DIM_LIGHT: f32 = 0.6;
pub const OPENING_SECONDS_PER_DISTRICT: f32 = 0.06;
pub const LIGHTING_SECONDS: f32 = 0.3;
/// How long the whole city stays lit after a level.
pub const ALL_LIT_SECONDS: f32 = 2.5;
pub const BLACKOUT_SECONDS: f32 = 0.15;
/// How fast a blackout spreads from its pellet, in units a second.
pub const BLACKOUT_SPEED: f32 = 1500.0;
/// With this much power left, the districts start to come back one by one.
pub const MAINS_RETURN_TICKS: u32 = TICKS_PER_SECOND;
pub const REFILL_SECONDS: f32 = 0.4;

pub const CHOMP_SECONDS: f32 = 0.24;
pub const WIDEST_MOUTH_RADIANS: f32 = 0.8;
pub const BLINK_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// Two and a half blinks a second, which is under the limit for flashes.
pub const BLINK_PERIOD_TICKS: u32 = 24;
pub const HURRY_TICKS: u32 = 10 * TICKS_PER_SECOND;
pub const EYES_HOME_SECONDS: f32 = 0.9;
pub const COLLAPSE_SECONDS: f32 = 0.9;
pub const ENDING_TICKS: u32 = 80;
/// A survivor's ending.
pub const PARTY_TICKS: u32 = 170;
pub const PARTY_FIREWORK_EVERY_TICKS: u32 = 9;
/// He leaps to the middle, and grows to this radius.
pub const PARTY_RADIUS: f32 = 62.0;
pub const PARTY_LEAP_SECONDS: f32 = 0.55;
pub const JOYSTICK_FADE_SECONDS: f32 = 0.4;

pub const DEATH_FLASH: Flash = Flash { color: Color::hex(0xff2040), opacity: 0.28, seconds: 0.4 };
/// Each shake's strength, as a fraction of the stage, and its length.
pub const BITE_SHAKE: Jolt = Jolt { strength: 0.003, seconds: 0.15 };
pub const DEATH_SHAKE: Jolt = Jolt { strength: 0.005, seconds: 0.25 };

pub const CRUMBS: Burst = Burst {
    count: 3,
    speed: 20.0..70.0,
    seconds: 0.35,
    spread: 12.0,
    radius: (1.6, 0.6),
    opacity: 0.9,
    colors: &[DOT_COLOR],
};
pub const TRAIL: Burst = Burst {
    count: 1,
    speed: 2.0..14.0,
    seconds: 0.45,
    spread: 3.0,
    radius: (6.0, 2.0),
    opacity: 0.3,
    colors: &[PLAYER_COLOR],
};
pub const POWER_TRAIL: Burst = Burst { opacity: 0.6, seconds: 0.6, colors: &NEON, ..TRAIL };
pub const PELLET_BURST: Burst = Burst {
    count: 26,
    speed: 60.0..220.0,
    seconds: 0.6,
    spread: 30.0,
    radius: (3.5, 1.5),
    opacity: 1.0,
    colors: &[GOLD],
};
pub const GHOST_BURST: Burst = Burst { colors: &[FRIGHTENED_COLOR, CYAN], ..PELLET_BURST };
pub const DEATH_BURST: Burst =
    Burst { count: 40, seconds: 0.9, colors: &[PLAYER_COLOR, GHOST_COLORS[0]], ..PELLET_BURST };
pub const FIREWORK: Burst =
    Burst { count: 30, speed: 110.0..160.0, seconds: 0.8, radius: (5.5, 2.0), ..PELLET_BURST };

pub const POWER_WAVE: Shockwave = Shockwave { color: GOLD, radii: point(200.0, 200.0), seconds: 0.5 };
pub const BITE_WAVE: Shockwave = Shockwave { color: CYAN, radii: point(110.0, 110.0), seconds: 0.4 };
pub const DEATH_WAVE: Shockwave =
    Shockwave { color: GHOST_COLORS[0], radii: point(240.0, 240.0), seconds: 0.7 };
pub const POINTS_LABEL: Floater =
    Floater { color: PALE, size: 26.0, first_scale: 1.7, rise: 36.0, seconds: 0.9 };
pub const PELLET_LABEL: Floater = Floater { color: GOLD, ..POINTS_LABEL };
pub const BANNER_SIZE: f32 = 48.0;
