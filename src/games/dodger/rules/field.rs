//! The geometry of the playing field: where he is, where bits are, and when they meet.

use std::ops::Range;

use super::tuning::*;
use engine::TICKS_PER_SECOND;
use raster::{Point, point};

/// Which of the two modes is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Classic,
    Meltdown,
}

impl Variant {
    pub const fn pace(self) -> Pace {
        match self {
            Variant::Classic => CLASSIC_PACE,
            Variant::Meltdown => MELTDOWN_PACE,
        }
    }

    /// When the speed becomes `speed`.
    pub const fn tick_of_speed(self, speed: u64) -> u64 {
        (speed - self.pace().first_speed) * self.pace().ticks_per_speed
    }

    /// The speed multiplier at `tick`.
    pub fn speed(self, tick: u64) -> f64 {
        let Pace { first_speed, ticks_per_speed, .. } = self.pace();
        (first_speed as f64 + tick as f64 / ticks_per_speed as f64).min(TOP_SPEED as f64)
    }

    /// From 0 at the first speed to 1 at the top.
    pub fn frenzy(self, tick: u64) -> f64 {
        (tick as f64 / self.tick_of_speed(TOP_SPEED) as f64).min(1.0)
    }

    /// How far anything falls between two ticks. It is summed in whole numbers, so
    /// a prediction and the real fall agree to the last bit.
    pub fn fall(self, from_tick: u64, to_tick: u64) -> f64 {
        let Pace { first_speed, ticks_per_speed, .. } = self.pace();
        let ramp_ticks = self.tick_of_speed(TOP_SPEED);
        let total = |tick: u64| {
            let ramp = tick.min(ramp_ticks);
            first_speed * ticks_per_speed * tick + ramp * (ramp + 1) / 2 + (tick - ramp) * ramp_ticks
        };
        (total(to_tick) - total(from_tick)) as f64 * BASE_FALL
            / (ticks_per_speed * u64::from(TICKS_PER_SECOND)) as f64
    }
}

/// The first of `ticks` on which `is_so`, which once true stays true; or else their end.
pub fn first_of(mut ticks: Range<u64>, is_so: impl Fn(u64) -> bool) -> u64 {
    while !ticks.is_empty() {
        let middle = ticks.start.midpoint(ticks.end);
        ticks = if is_so(middle) { ticks.start..middle } else { middle + 1..ticks.end };
    }
    ticks.start
}

impl Field {
    pub const fn stage(&self) -> Point {
        point(self.width as f32, self.height as f32)
    }

    pub fn player_width(&self) -> f64 {
        self.width * PLAYER_WIDTH_OF_STAGE
    }

    pub fn player_height(&self) -> f64 {
        self.player_width() * PLAYER_HEIGHT_OF_WIDTH
    }

    /// His centre when he is `steps` right of the middle.
    pub fn player_x(&self, steps: i32) -> f64 {
        self.width / 2.0 + f64::from(steps) * STEP
    }

    pub fn player_y(&self) -> f64 {
        self.height * PLAYER_Y_OF_STAGE
    }

    pub fn hitbox_top(&self) -> f64 {
        self.player_y() - self.player_height() * HITBOX_ABOVE_OF_HEIGHT
    }

    pub fn hitbox_bottom(&self) -> f64 {
        self.player_y() + self.player_height() * HITBOX_BELOW_OF_HEIGHT
    }

    /// Where a bit starts.
    pub fn spawn_y(&self) -> f64 {
        -self.width * BIT_START_OF_STAGE
    }

    pub fn half_hitbox(&self) -> f64 {
        self.player_width() * HITBOX_OF_WIDTH / 2.0
    }

    /// The room across, between his hitbox at `steps` and that of `bit`.
    pub fn gap(&self, steps: i32, bit: &Bit) -> f64 {
        (self.player_x(steps) - bit.x).abs() - self.half_hitbox() - bit.half_hitbox()
    }

    /// Whether `bit` is in his way when he is at `steps` and `margin` wider on each side.
    pub fn is_in_line(&self, steps: i32, bit: &Bit, margin: f64) -> bool {
        let reach = self.half_hitbox() + margin + bit.half_hitbox();
        (self.player_x(steps) - bit.x).abs() < reach
    }
}

/// A falling glyph.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bit {
    pub x: f64,
    pub size: f64,
    pub spawn_tick: u64,
    pub spawn_y: f64,
    pub glyph: &'static str,
    /// Which of the five neon colours.
    pub hue: usize,
    pub tilt_degrees: f64,
    pub variant: Variant,
    pub role: Role,
    pub progress: Progress,
    /// For each player: close enough to be a near miss or a graze, if he gets away.
    pub came_close: [bool; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Rain,
    /// In a formation, with none of its fellows close above it.
    Lone,
    /// In a formation, as one of a column that passes the same place many times a second.
    Stacked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Only then is it dangerous.
    Falling,
    Dodged,
    Shattered,
}

impl Bit {
    pub fn y(&self, tick: u64) -> f64 {
        self.spawn_y + self.variant.fall(self.spawn_tick, tick)
    }

    pub fn half_hitbox(&self) -> f64 {
        self.size * BIT_HITBOX_OF_SIZE / 2.0
    }

    pub fn has_reached(&self, line: f64, tick: u64) -> bool {
        self.y(tick) + self.half_hitbox() > line
    }

    pub fn has_passed(&self, line: f64, tick: u64) -> bool {
        self.y(tick) - self.half_hitbox() >= line
    }

    pub fn is_level(&self, field: &Field, tick: u64) -> bool {
        self.has_reached(field.hitbox_top(), tick) && !self.has_passed(field.hitbox_bottom(), tick)
    }

    /// Whether both are one bit, whatever has become of it in between.
    pub fn is(&self, other: &Bit) -> bool {
        (self.spawn_tick, self.x, self.spawn_y) == (other.spawn_tick, other.x, other.spawn_y)
    }

    /// The first tick of its life on which `is_so`, which once true stays true.
    pub fn first_tick(&self, is_so: impl Fn(u64) -> bool) -> u64 {
        /// Even at speed 1, a bit crosses the tallest stage sooner than this.
        const LONGEST_FALL_TICKS: u64 = 512;
        first_of(self.spawn_tick..self.spawn_tick + LONGEST_FALL_TICKS, is_so)
    }

    /// The ticks on which its hitbox is level with his.
    pub fn level_ticks(&self, field: &Field) -> Range<u64> {
        self.first_tick(|tick| self.has_reached(field.hitbox_top(), tick))
            ..self.first_tick(|tick| self.has_passed(field.hitbox_bottom(), tick))
    }
}
