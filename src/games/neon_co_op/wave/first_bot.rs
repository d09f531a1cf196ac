//! The first revision's bots, which only dodge. Each imagines going every way for a moment, and takes
//! the one that keeps it clearest of the spikes on screen.

use super::bot::{OVERLOOKED_PERCENT, SHORT_MOVE_TICKS, THINKING_TICKS, steer, ways};
use super::hazard::Hazard;
use super::rules::{Rules, moved};
use super::tuning::{HAZARD_RADIUS, PLAYER_RADIUS, STAGE};
use engine::TICK_SECONDS;
use engine::game::Skill;
use engine::input::{Controls, Player};
use raster::{Point, Rect, point};

const FORESIGHT_TICKS: u64 = 45;
/// A spike nearer than this, edge to edge, is a worry.
const COMFORTABLE_GAP: f32 = 14.0;
/// What each unit from its own part of the stage costs, against a unit of lost comfort.
const HOMESICKNESS: f32 = 0.02;

pub fn drive(rules: &Rules, skill: Skill, controls: &mut Controls) {
    let thinking_ticks = THINKING_TICKS[skill as usize];
    if !rules.tick.is_multiple_of(thinking_ticks) {
        return;
    }
    // Picked by its speed, so that a bot stays blind to the same spike.
    let is_seen = |spike: &&Hazard| {
        rules.field.contains(spike.position)
            && spike.velocity.length().to_bits() % 100 >= OVERLOOKED_PERCENT[skill as usize]
    };
    let seen: Vec<&Hazard> = rules.hazards.iter().filter(is_seen).collect();
    for (&position, player) in rules.players.iter().zip(Player::BOTH) {
        let home =
            point(STAGE.x * (player as usize + 1) as f32 / (rules.players.len() + 1) as f32, 0.62 * STAGE.y);
        let moving_ticks = thinking_ticks.max(SHORT_MOVE_TICKS);
        let costs = ways().map(|way| (cost(&seen, position, way, moving_ticks, home, rules.field), way));
        let best = costs.min_by(|first, second| first.0.total_cmp(&second.0));
        steer(player, best.map_or(Point::ZERO, |(_, way)| way), controls);
    }
}

fn cost(
    seen: &[&Hazard],
    mut position: Point,
    way: Point,
    moving_ticks: u64,
    home: Point,
    field: Rect,
) -> f32 {
    let mut worry = 0.0;
    for tick in 1..=FORESIGHT_TICKS {
        if tick <= moving_ticks {
            position = moved(position, way, field);
        }
        for spike in seen {
            let gap = (spike.position + spike.velocity * (tick as f32 * TICK_SECONDS) - position).length()
                - PLAYER_RADIUS
                - HAZARD_RADIUS;
            worry += (COMFORTABLE_GAP - gap).max(0.0).powi(2) / tick as f32;
        }
    }
    worry + HOMESICKNESS * (position - home).length()
}
