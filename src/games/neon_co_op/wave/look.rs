//! The numbers in Neon Wave's effects. Lengths are in stage units and times in
//! seconds unless named otherwise. None of them can change a run.

use super::mesh::Push;
use engine::spectacle::{Flash, Floater, Jolt};
use engine::style::{GOLD, PINK};
use raster::Color;

/// One for each tide. None is near an enemy's colour.
pub const SEA_COLORS: [Color; 8] = [
    Color::hex(0x4640ff),
    Color::hex(0x1470ff),
    Color::hex(0x7a30ff),
    Color::hex(0x0080b4),
    Color::hex(0x2850ff),
    Color::hex(0x008878),
    Color::hex(0x1478ff),
    Color::hex(0x6428ff),
];
pub const SEA_CHANGE_SECONDS: f32 = 1.0;
/// Mixed into the day's pink. A crowd of saturated red would count as flashing.
pub const SPIKE_TINT: Color = Color::hex(0xf030b0);
pub const DART_COLOR: Color = Color::hex(0xff8c1a);
pub const SEEKER_COLOR: Color = Color::hex(0x6cf03c);
pub const SERPENT_COLOR: Color = Color::hex(0xe8d830);
pub const MINE_COLOR: Color = Color::hex(0xd858ff);

pub const RIBBON_TICKS: usize = 43;
pub const SPIN_RADIANS_PER_TICK: f32 = 0.04;
/// An enemy's streak is as long as it flies in this time.
pub const STREAK_SECONDS: f32 = 0.28;
pub const WARNING_REACH: f32 = 110.0;
pub const IMMUNE_OPACITY: f32 = 0.55;
pub const BANNER_SIZE: f32 = 46.0;
pub const BANNER_SECONDS: f32 = 2.8;
pub const ENDING_TICKS: u32 = 100;

pub const SHIP_DENT: Push = Push { radius: 0.0, width: 92.0, depth: 30.0 };
pub const MINE_DENT: Push = Push { radius: 0.0, width: 84.0, depth: -26.0 };

pub const HIT_FLASH: Flash = Flash { color: PINK, opacity: 0.2, seconds: 0.3 };
pub const HIT_SHAKE: Jolt = Jolt { strength: 0.014, seconds: 0.25 };
pub const GAIN: Floater = Floater { color: GOLD, size: 17.0, first_scale: 1.0, rise: 16.0, seconds: 0.8 };
/// Points that come within this time of the last are added to its label.
pub const GAIN_GATHERING_SECONDS: f32 = 0.4;

/// Streaks that fly from a point, and a ripple in the grid.
#[derive(Debug, PartialEq)]
pub struct Bang {
    pub streaks: u32,
    pub reach: f32,
    pub seconds: f32,
    /// How far the ripple moves the grid.
    pub depth: f32,
}

pub const SPARK_BANG: Bang = Bang { streaks: 6, reach: 40.0, seconds: 0.35, depth: 0.0 };
pub const EBB_BANG: Bang = Bang { streaks: 6, reach: 46.0, seconds: 0.6, depth: 0.0 };
pub const ENEMY_BANG: Bang = Bang { streaks: 11, reach: 104.0, seconds: 0.6, depth: 12.0 };
pub const BLAST_BANG: Bang = Bang { streaks: 40, reach: 300.0, seconds: 0.75, depth: 44.0 };
pub const HIT_BANG: Bang = Bang { streaks: 44, reach: 210.0, seconds: 0.8, depth: 34.0 };
pub const LAST_BANG: Bang = Bang { streaks: 110, reach: 520.0, seconds: 1.6, depth: 40.0 };
/// Another of the same within this share of its reach, and of its time, is left out. A heap of them would flicker.
pub const CROWDED_REACH: f32 = 0.6;
pub const CROWDED_PROGRESS: f32 = 0.5;
pub const RIPPLE_WIDTH: f32 = 52.0;
