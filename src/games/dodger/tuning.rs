//! Every number in the Dodger's rules. Lengths are in stage units unless named otherwise.
//!
//! Changing one changes how saved runs play, so it needs a new [`RULES_REVISION`].

use std::ops::Range;

use engine::setup::Orientation;

pub const RULES_REVISION: u32 = 1;

/// The speed starts at 1 and gains 1 in this many ticks: 0.03 a second.
pub const TICKS_PER_SPEED: u64 = 2000;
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
pub const MOST_BITS: usize = 40;
pub const BIT_SIZE_OF_STAGE: Range<f64> = 0.04..0.06;
pub const BIT_HITBOX_OF_SIZE: f64 = 0.6;
pub const BIT_X_OF_STAGE: Range<f64> = 0.05..0.95;
/// How far above the stage a bit starts, as a fraction of the stage's width.
pub const BIT_START_OF_STAGE: f64 = 0.06;
pub const LARGEST_TILT_DEGREES: f64 = 15.0;

/// What each whole second multiplies the time between spawns by.
pub const SPAWN_INTERVAL_DECAY: f64 = 0.985;
pub const SHORTEST_SPAWN_INTERVAL_MS: f64 = 100.0;

/// The time a player gets to notice a new bit, in which he may be anywhere that was safe.
pub const GRACE_TICKS: u64 = 15;
/// The room for error that a way out must also have, on each side of him.
pub const SAFETY_MARGIN_OF_WIDTH: f64 = 0.1;
pub const PLACES_TRIED: usize = 12;

pub const POINTS_PER_MILESTONE: u64 = 10;
pub const SMALLEST_COMBO: u32 = 2;
pub const STREAKS: [u32; 5] = [5, 10, 25, 50, 100];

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
