//! How a bot goes after Meltdown's points, without leaving the places that it believes to be safe.

use super::outlook::{HORIZON_TICKS, Outlook};
use super::senses::Senses;
use crate::rules::field::{Bit, Role};
use crate::rules::rain::Rain;
use crate::rules::runner::Runner;
use crate::rules::tuning::*;

/// With a dash to spare, one bit is worth it. The last dash is kept for this many.
const BITS_WORTH_THE_LAST_DASH: usize = 3;

/// From how many ticks ahead, and until how many, `bit` is level with him. It is judged by eye, not worked out.
fn passing(rain: &Rain, bit: &Bit) -> (f64, f64) {
    let fall = rain.variant.fall(rain.tick, rain.tick + 1);
    let y = bit.y(rain.tick);
    let until_top = rain.field.hitbox_top() - y - bit.half_hitbox();
    let until_bottom = rain.field.hitbox_bottom() - y + bit.half_hitbox();
    (until_top / fall, until_bottom / fall)
}

/// The place beside the bit that it can graze soonest. Of two bots, each leaves the rain on the other's side alone.
pub fn place_to_graze(
    rain: &Rain,
    runner: &Runner,
    senses: &Senses,
    outlook: &Outlook,
    home: i32,
) -> Option<i32> {
    let field = rain.field;
    let mut soonest: Option<((usize, i32), i32)> = None;
    for bit in senses.bits(rain, runner.player).filter(|bit| !bit.came_close[runner.player as usize]) {
        let (arrival, departure) = passing(rain, &bit);
        if arrival > HORIZON_TICKS as f64 {
            continue;
        }
        let reach = field.half_hitbox() + bit.half_hitbox() + field.player_width() * GRAZE_OF_WIDTH;
        let steps_to = |x: f64| (x - field.player_x(0)) / STEP;
        for place in [steps_to(bit.x - reach).ceil() as i32, steps_to(bit.x + reach).floor() as i32] {
            let distance = (place - runner.steps).abs();
            let ticks = (arrival.ceil() as usize).max(distance as usize).max(1);
            let is_its_own = bit.role != Role::Rain || place * home >= 0;
            let can_be_had = place.abs() <= field.most_steps
                && (ticks as f64) < departure
                && outlook.is_safe(place, ticks);
            if is_its_own && can_be_had && soonest.is_none_or(|(cost, _)| (ticks, distance) < cost) {
                soonest = Some(((ticks, distance), place));
            }
        }
    }
    soonest.map(|(_, place)| place)
}

/// The direction of a dash that would shatter enough, and end somewhere safe.
pub fn dash_worth_making(rain: &Rain, runner: &Runner, senses: &Senses, outlook: &Outlook) -> Option<i32> {
    let field = rain.field;
    let wanted = match runner.heat.dashes {
        0 => return None,
        MOST_DASHES => 1,
        _ => BITS_WORTH_THE_LAST_DASH,
    };
    let is_worth_it = |&direction: &i32| {
        let place_after = |ticks: u64| {
            (runner.steps + direction * DASH_STEPS_PER_TICK * ticks as i32)
                .clamp(-field.most_steps, field.most_steps)
        };
        let is_crossed = |bit: &Bit| {
            (1..=DASH_TICKS).any(|ticks| {
                field.is_in_line(place_after(ticks), bit, 0.0) && bit.is_level(&field, rain.tick + ticks)
            })
        };
        outlook.is_safe(place_after(DASH_TICKS), DASH_TICKS as usize)
            && senses.bits(rain, runner.player).filter(is_crossed).count() >= wanted
    };
    [runner.facing, -runner.facing].into_iter().find(is_worth_it)
}
