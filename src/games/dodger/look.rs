//! Every number in the Dodger's effects. Lengths are in stage units and times in
//! seconds unless named otherwise. None of them can change a run.

use engine::spectacle::Jolt;
use std::ops::Range;

use engine::ease::FIRST_BOUNCE;
use engine::spectacle::{Burst, Flash, Shockwave};
use engine::style::{CYAN, GOLD, GREEN, MAGENTA, NEON, PINK};
use raster::{Color, point};

pub const GRID_COLOR: Color = Color::hex(0x1a1a2e);
pub const GRID_SPACING: f32 = 40.0;
pub const GRID_OPACITY: f32 = 0.3;
pub const GRID_PULSE_OPACITY: f32 = 0.8;
pub const GRID_PULSE_SECONDS: f32 = 0.5;
pub const HUD_HEIGHT_OF_STAGE: f32 = 0.08;

/// For each neon colour, one that stands out from the night by too little light to count as a flash.
pub const DEEP_NEON: [Color; 5] = [
    Color::hex(0x006c38),
    Color::hex(0x1444ff),
    Color::hex(0x8400f4),
    Color::hex(0x845400),
    Color::hex(0xb40468),
];

pub const RAIN_DROPS: u64 = 20;
pub const RAIN_SPEED: Range<f32> = 30.0..80.0;
/// A few fixed sizes, so that each glyph is rasterized only a few times.
pub const RAIN_SIZES_OF_HEIGHT: [f32; 4] = [0.02, 0.026, 0.033, 0.04];
pub const RAIN_OPACITY: Range<f32> = 0.1..0.2;
pub const RAIN_GLYPHS_PER_DROP: i32 = 7;

pub const MOTES: u64 = 15;
pub const MOTE_SPEED: Range<f32> = 10.0..30.0;
pub const MOTE_RADIUS: Range<f32> = 1.0..3.0;
pub const MOTE_OPACITY: Range<f32> = 0.2..0.6;
pub const MOTE_PULSE_SECONDS: Range<f32> = 1.5..3.0;

pub const BOB_HEIGHT: f32 = 2.0;
pub const BOB_SECONDS: f32 = 1.6;
pub const LEAN_RADIANS: f32 = 0.06;
pub const LEAN_TICKS: i32 = 4;
/// The faint copies behind him as he moves: how far back in his widths, and how solid.
pub const AFTERIMAGES: [(f32, f32); 2] = [(0.36, 0.1), (0.18, 0.22)];
/// How long the rim of his cloak takes to deepen when he runs, and to brighten when he stops.
pub const RIM_DEEPENING_SECONDS: f32 = 0.05;
pub const RIM_BRIGHTENING_SECONDS: f32 = 0.8;
pub const EXPRESSION_SECONDS: f32 = 0.6;
pub const SPEED_EXPRESSION_SECONDS: f32 = 1.0;

pub const DAWN_SMILE_SECONDS: f32 = 5.0;

pub const SLAM_IN_SECONDS: f32 = 0.6;
pub const LANDING_SECONDS: f32 = SLAM_IN_SECONDS * FIRST_BOUNCE;
pub const ENTRANCE_TEXT_DELAY_SECONDS: f32 = 0.3;

pub const ENTRANCE_FLASH: Flash = Flash { color: GREEN, opacity: 0.3, seconds: 0.3 };
pub const SPEED_FLASH: Flash = Flash { color: MAGENTA, opacity: 0.3, seconds: 0.2 };
pub const DEATH_FLASH: Flash = Flash { color: Color::hex(0xff0032), opacity: 0.4, seconds: 0.4 };
pub const SCORE_PULSE: Flash = Flash { color: GREEN, opacity: 0.15, seconds: 0.3 };
/// Each step repaints the whole screen, and so dim a fade looks no smoother with more.
pub const SCORE_PULSE_STEPS_PER_SECOND: f32 = 30.0;
pub const SPEED_PULSE: Flash = Flash { color: MAGENTA, opacity: 0.2, seconds: 0.5 };

/// Each shake's strength, as a fraction of the stage, and its length.
pub const LIGHT_SHAKE: Jolt = Jolt { strength: 0.008, seconds: 0.15 };
pub const LANDING_SHAKE: Jolt = Jolt { strength: 0.012, seconds: 0.2 };
pub const NEAR_MISS_SHAKE: Jolt = Jolt { strength: 0.01, seconds: 0.15 };
pub const MEDIUM_SHAKE: Jolt = Jolt { strength: 0.015, seconds: 0.2 };
pub const HEAVY_SHAKE: Jolt = Jolt { strength: 0.02, seconds: 0.25 };
pub const SHAKE_PER_SPEED: f32 = 0.002;
pub const STRONGEST_SHAKE: f32 = 0.025;
pub const NEAR_MISS_SHAKE_COOLDOWN_SECONDS: f32 = 1.0;

const BURST: Burst = Burst {
    count: 20,
    speed: 50.0..150.0,
    seconds: 0.5,
    spread: 50.0,
    radius: (4.0, 2.0),
    opacity: 1.0,
    colors: &NEON,
};
pub const LANDING_BURST: Burst = Burst { spread: 80.0, ..BURST };
pub const MILESTONE_BURST: Burst = Burst { colors: &[GOLD, GREEN], ..BURST };
pub const STREAK_BURST: Burst = Burst { count: 30, spread: 90.0, ..BURST };
pub const DEATH_BURST: Burst = Burst {
    count: 40,
    speed: 75.0..225.0,
    seconds: 0.7,
    spread: 40.0,
    radius: (6.0, 3.0),
    opacity: 0.6,
    ..BURST
};
/// Two may fall at once, side by side.
pub const SHARED_DEATH_BURST: Burst = Burst { count: 16, ..DEATH_BURST };
pub const ACTION_SPARKS: Burst =
    Burst { count: 14, speed: 30.0..80.0, seconds: 0.4, spread: 26.0, radius: (2.2, 1.0), ..BURST };
pub const GRAZE_SPARKS: Burst = Burst {
    count: 3,
    speed: 60.0..170.0,
    seconds: 0.3,
    spread: 8.0,
    radius: (2.4, 1.0),
    colors: &[GOLD, CYAN],
    ..BURST
};
pub const SHATTER_SPARKS: Burst =
    Burst { count: 7, speed: 90.0..320.0, spread: 22.0, radius: (3.4, 1.2), ..BURST };
pub const DAWN_BURST: Burst =
    Burst { count: 30, speed: 60.0..520.0, seconds: 2.2, spread: 30.0, colors: &[GOLD, PINK, CYAN], ..BURST };
pub const ACTION_COOLDOWN_SECONDS: f32 = 0.15;
pub const TRAIL: Burst = Burst {
    count: 1,
    speed: 5.0..40.0,
    seconds: 0.35,
    spread: 10.0,
    radius: (8.0, 3.0),
    opacity: 0.25,
    colors: &[GREEN, CYAN],
};
pub const TRAIL_INTERVAL_SECONDS: f32 = 0.04;

pub const LANDING_WAVE: Shockwave = Shockwave { color: GREEN, radii: point(300.0, 34.0), seconds: 0.5 };
pub const DEATH_WAVE: Shockwave = Shockwave { color: PINK, radii: point(420.0, 420.0), seconds: 0.65 };

/// How one kind of label beside him comes and goes.
pub struct Floating {
    pub color: Color,
    pub rise: f32,
    pub seconds: f32,
}

pub const POINT_LABEL: Floating = Floating { color: GOLD, rise: 60.0, seconds: 0.8 };
pub const CLOSE_LABEL: Floating = Floating { color: MAGENTA, rise: 40.0, seconds: 0.6 };
pub const COMBO_LABEL: Floating = Floating { color: CYAN, rise: 30.0, seconds: 0.8 };
/// At top speed dodges come many times a second, and a label that popped for each would be a strobe.
pub const CLOSE_COOLDOWN_SECONDS: f32 = 0.4;
pub const COMBO_COOLDOWN_SECONDS: f32 = 0.5;
pub const POINT_COOLDOWN_SECONDS: f32 = 0.45;
pub const LABEL_SIZE: f32 = 16.0;
pub const COMBO_SIZE: Range<f32> = 14.0..22.0;
pub const COMBO_GROWTH: f32 = 2.0;
pub const DODGES_PER_GROWTH: u64 = 5;

pub const RIBBON_SECONDS: f32 = 2.6;
/// For a rank, and for passing the best.
pub const RIBBON_Y_OF_HEIGHT: [f32; 2] = [0.225, 0.29];

pub const SLAM_Y_OF_HEIGHT: f32 = 0.46;
pub const SLAM_WIDTH_OF_STAGE: f32 = 0.93;
pub const LARGEST_SLAM_OF_HEIGHT: f32 = 0.3;
pub const SLAM_OPACITY: f32 = 0.24;
pub const SLAM_FIRST_SCALE: f32 = 2.0;
pub const SLAM_SECONDS: f32 = 0.5;
pub const SLAM_HOLD_SECONDS: f32 = 1.0;
pub const SLAM_FADE_SECONDS: f32 = 0.4;

pub const DISSOLVE_SECONDS: f32 = 0.3;
pub const DISSOLVED_SCALE: f32 = 0.5;
/// How far a dodged bit sinks while it dissolves.
pub const DISSOLVE_SINK: f32 = 12.0;

pub const SHATTER_SECONDS: f32 = 0.4;
pub const GRAZE_GLOW_SECONDS: f32 = 0.35;
pub const DASH_TRAIL_SECONDS: f32 = 0.35;
pub const GHOST_OPACITY: f32 = 0.26;
pub const GHOST_FADE_SECONDS: f32 = 0.6;

/// He breaks into this many pieces across and down.
pub const PIECES: [u64; 2] = [8, 12];
/// How fast the break spreads from the point of contact, and how fast a piece then flies, in his widths a second.
pub const BREAK_SPEED_OF_WIDTH: f32 = 3.6;
pub const PIECE_SPEED_OF_WIDTH: Range<f32> = 1.2..3.2;
pub const PIECE_SPIN_RADIANS_PER_SECOND: Range<f32> = -7.0..7.0;
pub const PIECE_SECONDS: f32 = 0.5;

pub const FREEZE_SECONDS: f32 = 0.06;
pub const SLOW_MOTION_SECONDS: f32 = 0.3;
pub const SLOW_MOTION_RATE: f32 = 0.3;
pub const DEATH_ZOOM: f32 = 1.1;
pub const DEATH_ZOOM_SECONDS: f32 = 0.3;
pub const FATAL_BIT_SECONDS: f32 = 0.2;
pub const FATAL_BIT_SCALE: f32 = 2.0;
/// 700 ms from the hit to the results.
pub const DEATH_TICKS: u32 = 42;
