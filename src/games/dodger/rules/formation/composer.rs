//! What formations are written with. A shape leads the way through, and lays bits beside it.
//!
//! Any bit that would touch him on that way is left out at the end, so no shape can be impossible, however
//! it is written. Moments count ticks from when the formation first reaches him; sides are -1 and 1.

use std::ops::Range;

use engine::random::Random;

use super::way::Way;
use crate::rules::field::{Bit, Progress, Role, Variant, first_of};
use crate::rules::tuning::*;

pub const BOTH_SIDES: [f64; 2] = [-1.0, 1.0];
/// A bit that was laid exactly at the way's edge must not be taken for one that is over it.
const ROUNDING_ALLOWANCE: f64 = 0.01;

/// What a bit looks like: its glyph, which of the neon colours, and whether it is stacked.
#[derive(Clone, Copy)]
pub struct Ink(pub &'static str, pub usize, pub Role);

pub struct Composer<'a> {
    /// The side that the way is heading for.
    pub heading: f64,
    /// A shape begins no motif after this moment.
    pub deadline: f64,
    /// From one bit to the next: across in stage units, and upwards in ticks.
    pub pitch: f64,
    pub row: f64,
    pub random: &'a mut Random,
    field: Field,
    size: f64,
    swerve_steps_per_tick: f64,
    way: &'a mut Way,
    bits: &'a mut Vec<Bit>,
}

fn at_frenzy(range: Range<f64>, tick: u64) -> f64 {
    range.start + (range.end - range.start) * Variant::Meltdown.frenzy(tick)
}

/// From 0 to 1 as `progress` is, but starting and ending gently.
pub fn smooth(progress: f64) -> f64 {
    progress * progress * (3.0 - 2.0 * progress)
}

impl<'a> Composer<'a> {
    /// For a formation that is announced on `tick`. `entrance` is from -1 at the left to 1 at the right.
    pub fn new(
        field: Field,
        tick: u64,
        entrance: f64,
        random: &'a mut Random,
        way: &'a mut Way,
        bits: &'a mut Vec<Bit>,
    ) -> Composer<'a> {
        way.first_tick = tick + WARNING_TICKS;
        way.slack = field.player_width() * at_frenzy(SLACK_OF_WIDTH, tick);
        way.places.clear();
        way.places.push((entrance * f64::from(field.most_steps - WALL_CLEARANCE_STEPS)) as i32);
        bits.clear();
        let size = field.width * random.within(FORMATION_BIT_SIZE_OF_STAGE);
        let pitch = size * FORMATION_PITCH_OF_SIZE;
        Composer {
            heading: if entrance > 0.0 { -1.0 } else { 1.0 },
            deadline: FORMATION_TICKS as f64,
            pitch,
            row: pitch / Variant::Meltdown.fall(way.first_tick, way.first_tick + 1),
            random,
            field,
            size,
            swerve_steps_per_tick: at_frenzy(SWERVE_STEPS_PER_TICK, tick),
            way,
            bits,
        }
    }

    /// The moment up to which the way has been led.
    pub fn now(&self) -> f64 {
        (self.way.places.len() - 1) as f64
    }

    pub fn has_time(&self) -> bool {
        self.now() < self.deadline
    }

    /// Each row's number and moment, from `start` until a bit would no longer have passed him by now.
    pub fn rows_since(&self, start: f64) -> impl Iterator<Item = (usize, f64)> + use<> {
        let row = self.row;
        let count = ((self.now() - self.passing_ticks() - start) / row) as usize;
        (0..=count).map(move |number| (number, start + row * number as f64))
    }

    /// How long a bit is level with him.
    fn passing_ticks(&self) -> f64 {
        let height = self.field.hitbox_bottom() - self.field.hitbox_top() + self.size * BIT_HITBOX_OF_SIZE;
        height / self.pitch * self.row + 1.0
    }

    fn place(&self) -> i32 {
        self.way.places.last().copied().unwrap_or(0)
    }

    /// The way stands still while `rows` of bits go by. Returns the moment of the first of them.
    pub fn stand(&mut self, rows: f64) -> f64 {
        let start = self.now();
        let ticks = (rows - 1.0) * self.row + self.passing_ticks();
        self.way.places.extend(std::iter::repeat_n(self.place(), ticks.ceil() as usize));
        start
    }

    /// The way moves towards its heading for `ticks`, or turns round first if the wall is too near.
    pub fn swerve(&mut self, ticks: f64) {
        // A narrow stage has less room, and shows more of what is coming.
        let ticks = (ticks * (self.field.width / LANDSCAPE.width).sqrt()).ceil();
        let from = f64::from(self.place());
        let wall = f64::from(self.field.most_steps - WALL_CLEARANCE_STEPS);
        let distance = ticks * self.swerve_steps_per_tick;
        if (from + self.heading * distance * 0.6).abs() > wall {
            self.heading = -from.signum();
        }
        let to = (from + self.heading * distance).clamp(-wall, wall);
        let place_after = |tick: u32| (from + (to - from) * smooth(f64::from(tick) / ticks)).round() as i32;
        self.way.places.extend((1..=ticks as u32).map(place_after));
    }

    pub fn turn(&mut self) {
        self.heading = -self.heading;
    }

    pub fn turn_at_random(&mut self) {
        self.heading = self.random.pick(&BOTH_SIDES);
    }

    /// The nearest to the way that a bit can stand on `side`, if it reaches him at `moment`.
    pub fn edge(&self, moment: f64, side: f64) -> f64 {
        let first = self.way.first_tick + moment as u64;
        let end = self.way.first_tick + (moment + self.passing_ticks()).ceil() as u64 + 1;
        let (left, right) = self.way.swept(first..end);
        let room = self.field.half_hitbox() + self.way.slack + self.size * BIT_HITBOX_OF_SIZE / 2.0;
        self.field.player_x(if side < 0.0 { left } else { right }) + side * (room + ROUNDING_ALLOWANCE)
    }

    /// Each x from `first` towards `side`, `spacing` pitches apart, as far as the stage goes.
    pub fn outwards(&self, first: f64, side: f64, spacing: f64) -> impl Iterator<Item = f64> + use<> {
        let stride = side * spacing * self.pitch;
        let room = if side < 0.0 { first } else { self.field.width - first };
        (0..=(room / stride.abs()).floor() as i32).map(move |count| first + stride * f64::from(count))
    }

    /// Lays a row from the way's edge to the stage's.
    pub fn lay_wall(&mut self, moment: f64, side: f64, ink: Ink) {
        for x in self.outwards(self.edge(moment, side), side, 1.0) {
            self.lay(x, moment, ink);
        }
    }

    /// Lays a bit that reaches him at `moment`, unless it is off the stage or before the formation.
    pub fn lay(&mut self, x: f64, moment: f64, Ink(glyph, hue, role): Ink) {
        if moment < 0.0 || !(0.0..=self.field.width).contains(&x) {
            return;
        }
        let variant = Variant::Meltdown;
        let tick = self.way.first_tick + moment as u64;
        let still_to_fall = moment.fract() * variant.fall(tick, tick + 1);
        let y = self.field.hitbox_top() - self.size * BIT_HITBOX_OF_SIZE / 2.0 - still_to_fall;
        let y_on = |earlier: u64| y - variant.fall(earlier, tick);
        let announcement = self.way.first_tick - WARNING_TICKS;
        let spawn_tick = first_of(announcement..tick, |earlier| y_on(earlier) >= self.field.spawn_y());
        self.bits.push(Bit {
            x,
            size: self.size,
            spawn_tick,
            spawn_y: y_on(spawn_tick),
            glyph,
            hue,
            tilt_degrees: 0.0,
            variant,
            role,
            progress: Progress::Falling,
            came_close: [false; 2],
        });
    }

    /// Clears the way, and leaves the bits so that the last to fall is first.
    pub fn finish(self) {
        let Composer { field, way, bits, .. } = self;
        let last_tick = bits.iter().map(|bit| bit.level_ticks(&field).end).fold(way.end_tick(), u64::max);
        let last_place = way.places.last().copied().unwrap_or(0);
        way.places.resize((last_tick - way.first_tick) as usize, last_place);
        bits.retain(|bit| {
            let (left, right) = way.swept(bit.level_ticks(&field));
            !(left..=right).any(|steps| field.is_in_line(steps, bit, way.slack))
        });
        // The key leaves no ties that matter, so every way of sorting agrees.
        let order =
            |bit: &Bit| std::cmp::Reverse((bit.spawn_tick, bit.x.to_bits(), bit.spawn_y.to_bits(), bit.hue));
        bits.sort_unstable_by_key(order);
        bits.dedup_by(|bit, other| bit.is(other));
    }
}
