//! Bots. Each imagines going every way for a moment, and takes the one that keeps
//! it clearest of the spikes on screen. Better bots think more often, and overlook fewer.

use super::rules::{Rules, Spike, moved};
use super::tuning::{PLAYER_RADIUS, SPIKE_RADIUS, STAGE};
use engine::TICK_SECONDS;
use engine::game::Skill;
use engine::input::{Button, Control, Controls, Player};
use raster::{Point, point, rect};

/// For each skill, the ticks between two decisions.
const THINKING_TICKS: [u64; 4] = [24, 16, 10, 4];
const OVERLOOKED_PERCENT: [u32; 4] = [22, 9, 3, 0];
const FORESIGHT_TICKS: u64 = 45;
/// A bot imagines moving for at least this long before it stops.
const SHORTEST_MOVE_TICKS: u64 = 12;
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
    let is_seen = |spike: &&Spike| {
        rect(0.0, 0.0, STAGE.x, STAGE.y).contains(spike.position)
            && spike.velocity.length().to_bits() % 100 >= OVERLOOKED_PERCENT[skill as usize]
    };
    let seen: Vec<&Spike> = rules.spikes.iter().filter(is_seen).collect();
    for (&position, player) in rules.players.iter().zip(Player::BOTH) {
        let home =
            point(STAGE.x * (player as usize + 1) as f32 / (rules.players.len() + 1) as f32, 0.62 * STAGE.y);
        let ways = [0.0, -1.0, 1.0].into_iter().flat_map(|x| [0.0, -1.0, 1.0].map(|y| point(x, y)));
        let costs =
            ways.map(|way| (cost(&seen, position, way, thinking_ticks.max(SHORTEST_MOVE_TICKS), home), way));
        let way = costs
            .min_by(|first, second| first.0.total_cmp(&second.0))
            .map_or(Point::default(), |(_, way)| way);
        for (control, is_held) in [
            (Control::Left, way.x < 0.0),
            (Control::Right, way.x > 0.0),
            (Control::Up, way.y < 0.0),
            (Control::Down, way.y > 0.0),
        ] {
            controls.hold(Button::Of(player, control), is_held);
        }
    }
}

fn cost(seen: &[&Spike], mut position: Point, way: Point, moving_ticks: u64, home: Point) -> f32 {
    let mut worry = 0.0;
    for tick in 1..=FORESIGHT_TICKS {
        if tick <= moving_ticks {
            position = moved(position, way);
        }
        for spike in seen {
            let gap = (spike.position + spike.velocity * (tick as f32 * TICK_SECONDS) - position).length()
                - PLAYER_RADIUS
                - SPIKE_RADIUS;
            worry += (COMFORTABLE_GAP - gap).max(0.0).powi(2) / tick as f32;
        }
    }
    worry + HOMESICKNESS * (position - home).length()
}
