//! Where a bot believes that it would be safe, on each of the next ticks.

use engine::input::Player;

use super::senses::Senses;
use crate::rules::escape::{Forecast, Places};
use crate::rules::rain::Rain;
use crate::rules::tuning::Field;

/// A bot makes for a place where it could then stand still for this long.
const REST_TICKS: usize = 30;
pub const HORIZON_TICKS: usize = 48;

pub struct Outlook {
    /// From the next tick on.
    safe: [Places; HORIZON_TICKS],
}

impl Outlook {
    pub fn new(rain: &Rain, player: Player, senses: &Senses, margin: f64) -> Outlook {
        let mut forecast = Forecast::new(rain.field, margin, senses.bits(rain, player));
        if let Some((steps, tick)) = senses.signpost(rain) {
            forecast.require(steps, tick);
        }
        let next_tick = rain.tick + 1;
        let mut safe = [Places::default(); HORIZON_TICKS];
        for (tick, places) in forecast.backwards(next_tick..next_tick + HORIZON_TICKS as u64) {
            if let Some(kept) = safe.get_mut((tick - next_tick) as usize) {
                *kept = places;
            }
        }
        Outlook { safe }
    }

    /// `ticks_ahead` is at least 1. Beyond the horizon, nothing is.
    pub fn is_safe(&self, steps: i32, ticks_ahead: usize) -> bool {
        self.safe.get(ticks_ahead - 1).is_some_and(|places| places.contains(steps))
    }

    /// The places where it could stand for a while, from left to right.
    pub fn restful(&self, field: Field) -> impl Iterator<Item = i32> {
        let restful = self.safe[..REST_TICKS].iter().copied().fold(self.safe[0], Places::shared_with);
        (-field.most_steps..=field.most_steps).filter(move |&steps| restful.contains(steps))
    }
}
