//! The geometry of the playing field: where he is, where bits are, and when they meet.

use std::ops::Range;

use super::tuning::*;
use engine::TICKS_PER_SECOND;
use raster::{Point, point};

/// The speed multiplier at `tick`.
pub fn speed(tick: u64) -> f64 {
    (1.0 + tick as f64 / TICKS_PER_SPEED as f64).min(TOP_SPEED as f64)
}

/// How far anything falls between two ticks. It is summed in whole numbers, so
/// a prediction and the real fall agree to the last bit.
pub fn fall(from_tick: u64, to_tick: u64) -> f64 {
    let ramp_ticks = (TOP_SPEED - 1) * TICKS_PER_SPEED;
    let total = |tick: u64| {
        let ramp = tick.min(ramp_ticks);
        TICKS_PER_SPEED * tick + ramp * (ramp + 1) / 2 + (tick - ramp) * ramp_ticks
    };
    (total(to_tick) - total(from_tick)) as f64 * BASE_FALL
        / (TICKS_PER_SPEED * u64::from(TICKS_PER_SECOND)) as f64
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

    /// Whether `bit` is in his way when he is at `steps` and `margin` wider on each side.
    pub fn is_in_line(&self, steps: i32, bit: &Bit, margin: f64) -> bool {
        let reach = self.player_width() * HITBOX_OF_WIDTH / 2.0 + margin + bit.half_hitbox();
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
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Falling,
    /// Still dangerous, and close enough to be a near miss if he gets away.
    Grazing,
    Dodged,
    Fatal,
}

impl Bit {
    pub fn y(&self, tick: u64) -> f64 {
        self.spawn_y + fall(self.spawn_tick, tick)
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

    /// The first tick of its life on which `is_so`, which once true stays true.
    pub fn first_tick(&self, is_so: impl Fn(u64) -> bool) -> u64 {
        /// Even at speed 1, a bit crosses the tallest stage sooner than this.
        const LONGEST_FALL_TICKS: u64 = 512;
        let mut ticks = self.spawn_tick..self.spawn_tick + LONGEST_FALL_TICKS;
        while !ticks.is_empty() {
            let middle = ticks.start.midpoint(ticks.end);
            ticks = if is_so(middle) { ticks.start..middle } else { middle + 1..ticks.end };
        }
        ticks.start
    }

    /// The ticks on which its hitbox is level with his.
    pub fn level_ticks(&self, field: &Field) -> Range<u64> {
        self.first_tick(|tick| self.has_reached(field.hitbox_top(), tick))
            ..self.first_tick(|tick| self.has_passed(field.hitbox_bottom(), tick))
    }
}
