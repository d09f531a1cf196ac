//! Every number in Pacman City's rules. Lengths are in stage units unless named otherwise.
//!
//! Changing one changes how saved runs play, so it needs a new [`RULES_REVISION`] or [`RUSH_RULES_REVISION`].

use engine::TICKS_PER_SECOND;
use raster::{Point, point};

pub const RULES_REVISION: u32 = 1;

pub const STAGE: Point = point(992.0, 720.0);
pub const STRIP_HEIGHT: f32 = 48.0;
pub const TILE: f32 = 32.0;
/// The rules measure in whole steps, this many to a stage unit.
pub const STEPS_PER_UNIT: u32 = 600;
pub const TILE_STEPS: u32 = TILE as u32 * STEPS_PER_UNIT;

/// From units a second to steps a tick.
const fn pace(units_per_second: u32) -> u32 {
    units_per_second * STEPS_PER_UNIT / TICKS_PER_SECOND
}

pub const PLAYER_PACE: u32 = pace(180);
pub const GHOST_PACE: u32 = pace(150);
pub const FRIGHTENED_PACE: u32 = pace(100);
pub const FASTER_PER_LEVEL_PERCENT: u32 = 10;
pub const PLAYER_RADIUS: f32 = 16.0;
pub const CONTACT_DISTANCE: f32 = 20.0;
/// A dot is eaten when his centre is this near it.
pub const BITE_DISTANCE: f32 = 10.0;

/// A turn is forgotten this long after its key is released.
pub const TURN_MEMORY_TICKS: u32 = TICKS_PER_SECOND / 4;
/// A turn asked for this soon after an opening still takes it.
pub const LATE_TURN_TICKS: u32 = 3;

pub const JOYSTICK_CENTRE: Point = point(104.0, 616.0);
pub const JOYSTICK_RADIUS: f32 = 56.0;
pub const JOYSTICK_GRIP_RADII: f32 = 1.5;
pub const JOYSTICK_DEAD_ZONE_RADII: f32 = 0.25;

pub const CLOCK_TICKS: u32 = 120 * TICKS_PER_SECOND;
pub const LIVES: u32 = 3;
pub const DEATH_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
pub const POWER_TICKS: u32 = 8 * TICKS_PER_SECOND;
pub const RELEASE_EVERY_TICKS: u32 = 3 * TICKS_PER_SECOND;
pub const REVIVAL_TICKS: u32 = 3 * TICKS_PER_SECOND;
pub const PATROL_TICKS: u32 = 7 * TICKS_PER_SECOND;
pub const CHASE_TICKS: u32 = 20 * TICKS_PER_SECOND;

/// How far ahead of him pink aims, and the point across which cyan mirrors red, in tiles.
pub const CUT_OFF_TILES: i32 = 4;
pub const FLANK_TILES: i32 = 2;
/// Orange turns for its corner when it is this near, in tiles.
pub const NERVE_TILES: i32 = 7;

pub const DOT_POINTS: u64 = 10;
pub const PELLET_POINTS: u64 = 50;
pub const GHOST_POINTS: u64 = 200;

// The rest is for Rush alone.

pub const RUSH_RULES_REVISION: u32 = 1;
/// Each gear adds this much of their first speed to everyone's.
pub const FASTER_PER_GEAR_PERCENT: u32 = 4;
pub const TOP_GEAR: u32 = 19;
/// In the lowest gear. It shortens as the speed rises, so a pellet always lasts for the same distance.
pub const RUSH_POWER_TICKS: u32 = 8 * TICKS_PER_SECOND;
/// A dot is worth [`DOT_POINTS`] more after each so many gears.
pub const GEARS_PER_DOT_RAISE: u32 = 3;
pub const DISTRICT_WORTH_DOTS: u64 = 10;
/// For lighting all six districts, times the level.
pub const CITY_POINTS: u64 = 2000;
/// For the first of a row.
pub const RUSH_GHOST_POINTS: u64 = 400;
pub const MOST_DOUBLINGS: u32 = 3;
pub const DISTRICTS_PER_PELLET: u32 = 3;
pub const TRAIL_TILES: usize = 17;
pub const TRAIL_TRIES: usize = 60;
/// How often a trail goes straight on without a thought of turning.
pub const TRAIL_STRAIGHT_PERCENT: usize = 65;
