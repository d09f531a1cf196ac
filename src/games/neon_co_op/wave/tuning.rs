//! Every number in Neon Wave's rules, but for the tides and the shapes of their formations.
//! Lengths are in stage units and speeds in units a second.
//!
//! Changing one changes how saved runs play, so it needs a new [`RULES_REVISION`].

use std::ops::Range;

use engine::TICKS_PER_SECOND as SECOND;
use raster::{Point, Rect, point, rect};

pub const RULES_REVISION: u32 = 2;
pub const STAGE: Point = point(960.0, 540.0);
/// The stage below the scores.
pub const FIELD: Rect = rect(0.0, 60.0, 960.0, 480.0);

pub const PLAYER_RADIUS: f32 = 12.0;
pub const PLAYER_SPEED: f32 = 240.0;
pub const EDGE_MARGIN: f32 = 20.0;
pub const LONE_START: Point = point(480.0, 378.0);
pub const PAIR_STARTS: [Point; 2] = [point(384.0, 378.0), point(576.0, 378.0)];
pub const HEALTH: u32 = 3;
pub const IMMUNITY_TICKS: u32 = 3 * SECOND / 2;

pub const TIDE_TICKS: u64 = 30 * SECOND as u64;
/// From the start of a tide to its first warning. A run opens with a shorter rest.
pub const REST_TICKS: u64 = 3 * SECOND as u64;
pub const OPENING_TICKS: u64 = SECOND as u64;
/// No wave is announced later in a tide than this.
pub const LAST_WAVE_TICK: u64 = 26 * SECOND as u64;
pub const WARNING_TICKS: u32 = SECOND;

pub const HAZARD_RADIUS: f32 = 10.0;
/// How far outside the field a hazard starts and ends.
pub const HAZARD_MARGIN: f32 = 20.0;
pub const DART_SPEED: f32 = 600.0;
/// What a seeker adds to its velocity on each tick, towards its prey.
pub const SEEKER_STEERING: f32 = 4.5;
pub const SEEKER_HUNT_TICKS: u32 = 5 * SECOND;
pub const SERPENT_LINKS: u32 = 10;
pub const SERPENT_RADIANS_PER_TICK: f32 = 0.06;
/// Its greatest sideways speed, as a multiple of its forward one.
pub const SERPENT_SWAY: f32 = 1.4;
pub const MINE_FUSE_TICKS: u32 = 2 * SECOND;
pub const MINE_SHARDS: u32 = 6;

/// These four are multiplied.
pub const SPARK_POINTS: u64 = 50;
pub const DESTROYED_POINTS: u64 = 10;
pub const TIDE_POINTS: u64 = 100;
pub const POINTS_PER_HEALTH_LEFT: u64 = 500;
/// The streak that raises the multiplier by one.
pub const SPARKS_PER_STEP: u32 = 5;
pub const HIGHEST_MULTIPLIER: u32 = 20;
/// So long without a spark, rests apart, lowers it by one.
pub const COOLING_TICKS: u32 = 3 * SECOND;

pub const SPARKS_PER_BLAST: u32 = 20;
pub const BLAST_RADII: Range<f32> = 50.0..250.0;
pub const BLAST_TICKS: u32 = 24;

/// The tether cuts while it is no longer than this.
pub const TETHER_LENGTH: f32 = 260.0;

/// Where the first revision differs.
pub mod first {
    use super::*;

    pub const FIELD: Rect = rect(0.0, 0.0, STAGE.x, STAGE.y);
    pub const PAIR_STARTS: [Point; 2] = [point(288.0, 378.0), point(672.0, 378.0)];
    pub const WAVE_TICKS: u64 = SECOND as u64;
    pub const WAVE_SIZE: usize = 5;
    pub const TICKS_PER_EXTRA_SPIKE: u64 = 20 * SECOND as u64;
    pub const WARNING_TICKS: u32 = SECOND / 2;
    pub const SPIKE_SPEED: Range<f64> = 120.0..240.0;
}
