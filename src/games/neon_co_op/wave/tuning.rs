//! Every number in Neon Wave's rules. Lengths are in stage units and speeds in units a second.
//!
//! Changing one changes how saved runs play, so it needs a new [`RULES_REVISION`].

use std::ops::Range;

use engine::TICKS_PER_SECOND;
use raster::{Point, point};

pub const RULES_REVISION: u32 = 1;
pub const STAGE: Point = point(960.0, 540.0);

pub const PLAYER_RADIUS: f32 = 12.0;
pub const PLAYER_SPEED: f32 = 240.0;
pub const EDGE_MARGIN: f32 = 20.0;
pub const LONE_START: Point = point(480.0, 378.0);
pub const PAIR_STARTS: [Point; 2] = [point(288.0, 378.0), point(672.0, 378.0)];

pub const WAVE_TICKS: u64 = TICKS_PER_SECOND as u64;
pub const FIRST_WAVE_SIZE: usize = 5;
pub const TICKS_PER_EXTRA_SPIKE: u64 = 20 * TICKS_PER_SECOND as u64;
pub const WARNING_TICKS: u32 = TICKS_PER_SECOND / 2;
pub const SPIKE_RADIUS: f32 = 10.0;
pub const SPIKE_SPEED: Range<f64> = 120.0..240.0;
/// How far outside the stage a spike starts and ends.
pub const SPIKE_MARGIN: f32 = 20.0;

pub const HEALTH: u32 = 3;
pub const IMMUNITY_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
