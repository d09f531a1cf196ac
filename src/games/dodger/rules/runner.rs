//! One player in the rain: how he moves, what hits him, and what he scores.

use engine::input::{Button, Control, Input, Player};

use super::event::{Event, Events};
use super::field::{Bit, Progress, Variant};
use super::heat::Heat;
use super::rain::Rain;
use super::tuning::*;

#[derive(Clone, Debug)]
pub struct Runner {
    pub player: Player,
    /// His place, in steps right of the middle.
    pub steps: i32,
    /// The way he is being steered: -1, 0 or 1.
    pub direction: i32,
    /// The way he last went: -1 or 1.
    pub facing: i32,
    pub score: u64,
    pub combo: u32,
    /// In classic it stays cold.
    pub heat: Heat,
    pub hit: Option<Hit>,
    /// The tick of the pointer's last press, and the way that it sent him.
    last_tap: Option<(u64, i32)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub tick: u64,
    pub bit: Bit,
}

/// What points are multiplied by in this loop of Meltdown.
pub fn loop_factor(tick: u64) -> u64 {
    1 << (tick.saturating_sub(1) / LOOP_TICKS).min(MOST_DOUBLINGS)
}

impl Runner {
    pub fn new(player: Player) -> Runner {
        Runner {
            player,
            steps: 0,
            direction: 0,
            facing: 1,
            score: 0,
            combo: 0,
            heat: Heat::COLD,
            hit: None,
            last_tap: None,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.hit.is_none()
    }

    /// `tick` is the one that is beginning.
    pub fn steer(&mut self, input: &Input, field: &Field, tick: u64, events: &mut Events) {
        let touched = input.pointer().filter(|_| input.is_held(Button::Click) && self.player == Player::One);
        let touched_side =
            touched.map(|pointer| if f64::from(pointer.x) < field.width / 2.0 { -1 } else { 1 });
        let direction = match input.across(self.player) {
            0 => touched_side.unwrap_or(0),
            keys => keys,
        };
        if direction != 0 && direction != self.direction {
            self.facing = direction;
            events.tell_of(self.player, Event::PlayerMove { direction });
            events.tell_of(self.player, Event::SpectacleAction);
        }
        self.direction = direction;

        self.change_heat(Heat::wear_off, events);
        let tapped_side = touched_side.filter(|_| input.was_pressed(Button::Click));
        let taps_twice = tapped_side.is_some_and(|side| self.note_tap(side, tick));
        if (taps_twice || input.was_pressed(Button::Of(self.player, Control::A)))
            && self.heat.try_dash(self.facing)
        {
            events.tell_of(self.player, Event::Dash { direction: self.facing });
        }
        let stride = self.heat.dash.map_or(direction, |dash| dash.direction * DASH_STEPS_PER_TICK);
        self.steps = (self.steps + stride).clamp(-field.most_steps, field.most_steps);
    }

    /// Says whether it completes a double tap.
    fn note_tap(&mut self, side: i32, tick: u64) -> bool {
        let is_second = |(then, its_side): (u64, i32)| its_side == side && tick - then <= DOUBLE_TAP_TICKS;
        let is_double = self.last_tap.is_some_and(is_second);
        self.last_tap = (!is_double).then_some((tick, side));
        is_double
    }

    /// While he dashes, breaks the bits that he crosses.
    pub fn shatter(&mut self, rain: &mut Rain, events: &mut Events) {
        if self.heat.dash.is_none() {
            return;
        }
        for bit in rain.bits.iter_mut().filter(|bit| bit.progress == Progress::Falling) {
            if bit.is_level(&rain.field, rain.tick) && rain.field.is_in_line(self.steps, bit, 0.0) {
                bit.progress = Progress::Shattered;
                let points = self.earn(SHATTER_POINTS, rain.tick);
                events.tell_of(self.player, Event::Shatter { bit: *bit, points });
            }
        }
    }

    pub fn collide(&mut self, rain: &mut Rain, events: &mut Events) {
        let field = rain.field;
        for bit in &mut rain.bits {
            if bit.progress != Progress::Falling || !bit.is_level(&field, rain.tick) {
                continue;
            }
            if field.is_in_line(self.steps, bit, 0.0) {
                self.hit = Some(Hit { tick: rain.tick, bit: *bit });
                events.tell_of(self.player, Event::PlayerHit);
                events.tell_of(self.player, Event::PlayerDied);
                return;
            }
            bit.came_close[self.player as usize] |= match rain.variant {
                Variant::Classic => {
                    let air = (field.player_x(self.steps) - bit.x).abs()
                        - field.player_width() / 2.0
                        - bit.size / 2.0;
                    air <= field.player_width() * NEAR_MISS_OF_WIDTH
                }
                Variant::Meltdown => field.gap(self.steps, bit) <= field.player_width() * GRAZE_OF_WIDTH,
            };
        }
    }

    pub fn dodge(&mut self, rain: &Rain, events: &mut Events) {
        for bit in rain.hazards().filter(|bit| bit.has_passed(rain.field.hitbox_bottom(), rain.tick)) {
            events.tell_of(self.player, Event::BitDodged { bit: *bit });
            if bit.came_close[self.player as usize] {
                events.tell_of(self.player, Event::SpectacleNearMiss { x: bit.x });
                if rain.variant == Variant::Meltdown {
                    let points = self.earn(GRAZE_POINTS, rain.tick);
                    events.tell_of(self.player, Event::Graze { x: bit.x, points });
                    self.change_heat(Heat::graze, events);
                }
            }
            self.combo += 1;
            if self.combo >= SMALLEST_COMBO {
                events.tell_of(self.player, Event::SpectacleCombo { combo: self.combo });
            }
            if STREAKS.contains(&self.combo) {
                events.tell_of(self.player, Event::SpectacleStreak { streak: self.combo });
            }
        }
    }

    /// For a whole second alive.
    pub fn count_second(&mut self, rain: &Rain, events: &mut Events) {
        if rain.variant == Variant::Classic {
            self.score += 1;
            return;
        }
        self.earn(POINTS_PER_SECOND, rain.tick);
        if rain.tick.is_multiple_of(LOOP_TICKS) {
            let points = SINGULARITY_POINTS * loop_factor(rain.tick);
            self.score += points;
            events.tell_of(self.player, Event::SingularitySurvived { points });
        }
    }

    /// Returns what `base_points` came to.
    fn earn(&mut self, base_points: u64, tick: u64) -> u64 {
        let points = base_points * self.heat.multiplier * loop_factor(tick);
        self.score += points;
        points
    }

    fn change_heat(&mut self, change: fn(&mut Heat), events: &mut Events) {
        let before = self.heat;
        change(&mut self.heat);
        if self.heat.multiplier != before.multiplier {
            events.tell_of(self.player, Event::MultiplierChanged { multiplier: self.heat.multiplier });
        }
        if self.heat.dashes > before.dashes {
            events.tell_of(self.player, Event::DashBanked);
        }
    }
}
