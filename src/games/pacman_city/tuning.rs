//! Every number in Pacman City's rules. Lengths are in stage units unless named otherwise.
//!
//! Changing one changes how saved runs play, so it needs a new [`RULES_REVISION`].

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
/// A turn asked for this little way past an opening still takes it.
pub const LATE_TURN_STEPS: u32 = 9 * STEPS_PER_UNIT;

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
