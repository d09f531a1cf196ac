//! Every number in the Dodger's rules. Lengths are in stage units unless named otherwise.
//!
//! Changing one changes how saved runs play, so it needs a new [`RULES_REVISION`].

use std::ops::Range;

use engine::setup::Orientation;

pub const RULES_REVISION: u32 = 1;

pub const TOP_SPEED: u64 = 4;
/// How fast bits fall at speed 1, in units a second.
pub const BASE_FALL: f64 = 150.0;

/// How far he moves in a tick: 350 units a second.
pub const STEP: f64 = 350.0 / 60.0;
pub const PLAYER_WIDTH_OF_STAGE: f64 = 0.12;
pub const PLAYER_HEIGHT_OF_WIDTH: f64 = 1.5;
pub const PLAYER_Y_OF_STAGE: f64 = 0.88;
pub const HITBOX_OF_WIDTH: f64 = 0.7;
pub const HITBOX_ABOVE_OF_HEIGHT: f64 = 0.4;
pub const HITBOX_BELOW_OF_HEIGHT: f64 = 0.2;
/// The widest gap between him and a bit that is a near miss.
pub const NEAR_MISS_OF_WIDTH: f64 = 0.2;

pub const GLYPHS: [&str; 9] = ["0", "1", "∞", "Ω", "Δ", "§", "//", "{}", "<>"];
/// No more rain falls while there are this many bits.
pub const MOST_RAIN_BITS: usize = 40;
/// More than the densest formation has on a tall stage.
pub const MOST_BITS: usize = 224;
pub const BIT_SIZE_OF_STAGE: Range<f64> = 0.04..0.06;
pub const BIT_HITBOX_OF_SIZE: f64 = 0.6;
pub const BIT_X_OF_STAGE: Range<f64> = 0.05..0.95;
/// How far above the stage a bit starts, as a fraction of the stage's width.
pub const BIT_START_OF_STAGE: f64 = 0.06;
pub const LARGEST_TILT_DEGREES: f64 = 15.0;

/// How a mode's rain quickens.
pub struct Pace {
    pub first_speed: u64,
    /// The speed gains 1 in this many ticks.
    pub ticks_per_speed: u64,
    /// The first time between spawns, as a fraction of the field's.
    pub first_interval_of_field: f64,
    /// What each whole second multiplies that time by.
    pub interval_decay: f64,
    pub shortest_interval_ms: f64,
}

pub const CLASSIC_PACE: Pace = Pace {
    first_speed: 1,
    ticks_per_speed: 2000,
    first_interval_of_field: 1.0,
    interval_decay: 0.985,
    shortest_interval_ms: 100.0,
};
pub const MELTDOWN_PACE: Pace = Pace {
    first_speed: 2,
    ticks_per_speed: 3600,
    first_interval_of_field: 0.5,
    interval_decay: 0.993,
    shortest_interval_ms: 130.0,
};

/// The time a player gets to notice a new bit, in which he may be anywhere that was safe.
pub const GRACE_TICKS: u64 = 15;
/// The room for error that a way out must also have, on each side of him.
pub const SAFETY_MARGIN_OF_WIDTH: f64 = 0.1;
pub const PLACES_TRIED: usize = 12;

pub const SECONDS_PER_MILESTONE: u64 = 10;
pub const SMALLEST_COMBO: u32 = 2;
pub const STREAKS: [u32; 5] = [5, 10, 25, 50, 100];

// Meltdown.

/// The widest gap between the hitboxes that is a graze.
pub const GRAZE_OF_WIDTH: f64 = 0.15;
pub const POINTS_PER_SECOND: u64 = 10;
pub const GRAZE_POINTS: u64 = 10;
pub const SHATTER_POINTS: u64 = 25;
pub const SINGULARITY_POINTS: u64 = 10_000;
pub const TOP_MULTIPLIER: u64 = 8;
/// The multiplier falls by one after this long without a graze.
pub const COOLING_TICKS: u64 = 120;

pub const GRAZES_PER_DASH: u32 = 5;
pub const MOST_DASHES: u32 = 2;
pub const DASH_TICKS: u64 = 10;
pub const DASH_STEPS_PER_TICK: i32 = 3;
/// The longest from one press of the pointer to the next that is a double tap.
pub const DOUBLE_TAP_TICKS: u64 = 16;

pub const TICKS_PER_FORMATION: u64 = 15 * 60;
/// From when a way in is shown until the formation reaches him: 144 ticks from wall to wall, and time to notice.
pub const WARNING_TICKS: u64 = 165;
/// A formation begins no further motif after this long.
pub const FORMATION_TICKS: u64 = 260;
/// The rain waits until a formation's last bit is well in view.
pub const RAIN_DELAY_TICKS: u64 = 20;
pub const FORMATION_BIT_SIZE_OF_STAGE: Range<f64> = 0.043..0.047;
/// From one bit of a formation to the next.
pub const FORMATION_PITCH_OF_SIZE: f64 = 1.12;
/// The room on each side of him on the way through, at the first speed and at the top.
pub const SLACK_OF_WIDTH: Range<f64> = 0.38..0.2;
/// How fast that way moves sideways on average, in steps a tick, likewise. At its fastest it is half as much again.
pub const SWERVE_STEPS_PER_TICK: Range<f64> = 0.42..0.58;
/// The way keeps this far from the walls.
pub const WALL_CLEARANCE_STEPS: i32 = 8;

pub const SINGULARITY_TICK: u64 = 180 * 60;
/// Then it all begins again, at top speed.
pub const LOOP_TICKS: u64 = 200 * 60;
/// Nothing falls for this long after the Singularity.
pub const DAWN_TICKS: u64 = 6 * 60;
/// Points double with each loop, up to this many times.
pub const MOST_DOUBLINGS: u64 = 16;

/// The numbers that depend on the way the screen is turned.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub width: f64,
    pub height: f64,
    /// How far he can go from the middle, each way.
    pub most_steps: i32,
    pub first_spawn_interval_ms: f64,
}

pub const LANDSCAPE: Field =
    Field { width: 960.0, height: 540.0, most_steps: 72, first_spawn_interval_ms: 680.0 };
pub const PORTRAIT: Field =
    Field { width: 540.0, height: 960.0, most_steps: 40, first_spawn_interval_ms: 600.0 };

impl From<Orientation> for Field {
    fn from(orientation: Orientation) -> Field {
        match orientation {
            Orientation::Landscape => LANDSCAPE,
            Orientation::Portrait => PORTRAIT,
        }
    }
}
