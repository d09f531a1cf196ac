//! Bots. Each imagines some moves against what is on the screen, and makes the one that is safest and earns
//! most sparks. Better bots think more often, overlook less, dare more, and save the blast for more.

use super::hazard::{Hazard, Kind};
use super::rules::{Rules, moved};
use super::tuning::{BLAST_RADII, HAZARD_RADIUS, PLAYER_RADIUS, TETHER_LENGTH};
use crate::sparks::{Passing, WIDEST_GAP};
use engine::game::Skill;
use engine::input::{Button, Control, Controls, Player};
use raster::{Point, Rect, point, rect};

/// For each skill, the ticks between two decisions.
pub const THINKING_TICKS: [u64; 4] = [24, 16, 10, 4];
pub const OVERLOOKED_PERCENT: [u32; 4] = [22, 9, 3, 0];
/// What a spark is worth, against the costs below.
const DARING: [f32; 4] = [0.5, 2.0, 4.0, 6.0];
/// So many enemies within reach are worth a blast, even with no danger.
const CROWD: [usize; 4] = [3, 8, 14, 20];
/// Two of the lengths of move that a bot imagines.
pub const SHORT_MOVE_TICKS: u64 = 12;
const LONG_MOVE_TICKS: u64 = 40;

/// An overlooked hazard is noticed at last when it is this near, edge to edge.
const STARTLING_GAP: f32 = 70.0;

const STEP_TICKS: u64 = 2;
const STEPS: usize = 30;
/// A hazard nearer than this, edge to edge, is a worry.
const COMFORTABLE_GAP: f32 = 7.0;
/// The cost of each unit of lost comfort, squared, on the first step. Later ones count for less.
const WORRY: f32 = 20.0;
/// The cost of stopping in the way of something that comes after the last step.
const IN_THE_WAY: f32 = 6.0;
/// The share of a spark's worth that is counted if it comes after the last step.
const PATIENCE: f32 = 0.25;
/// The cost of each unit from its own part of the field.
const HOMESICKNESS: f32 = 0.015;
/// The cost of changing course, which keeps a bot from dithering.
const FICKLENESS: f32 = 0.6;
const TOUCHING: f32 = PLAYER_RADIUS + HAZARD_RADIUS;
const NOWHERE: Point = point(1e6, 1e6);

/// Where a hazard is expected at each step.
struct Forecast {
    path: [Point; STEPS],
    bounds: Rect,
    /// As it will be after the last.
    hazard: Hazard,
    heading: Point,
}

#[derive(Clone, Copy)]
struct Plan {
    way: Point,
    cost: f32,
    /// Whether it is hit before there is a chance to think twice more.
    is_doomed: bool,
}

pub fn ways() -> impl Iterator<Item = Point> {
    [0.0, -1.0, 1.0].into_iter().flat_map(|x| [0.0, -1.0, 1.0].map(|y| point(x, y)))
}

pub fn steer(player: Player, way: Point, controls: &mut Controls) {
    for (control, is_held) in [
        (Control::Left, way.x < 0.0),
        (Control::Right, way.x > 0.0),
        (Control::Up, way.y < 0.0),
        (Control::Down, way.y > 0.0),
    ] {
        controls.hold(Button::Of(player, control), is_held);
    }
}

pub fn drive(rules: &Rules, skill: Skill, controls: &mut Controls) {
    let thinking_ticks = THINKING_TICKS[skill as usize];
    if !rules.tick.is_multiple_of(thinking_ticks) {
        return;
    }
    let forecasts = forecasts(rules, skill);
    for (&position, player) in rules.players.iter().zip(Player::BOTH) {
        let aside = (player as usize as f32 - (rules.players.len() - 1) as f32 / 2.0) * 0.7 * TETHER_LENGTH;
        let home = rules.field.centre() + point(aside, 0.0);
        let input = controls.last_input();
        let course = point(input.across(player) as f32, input.down(player) as f32);
        let lengths =
            [thinking_ticks, thinking_ticks + SHORT_MOVE_TICKS, LONG_MOVE_TICKS, STEPS as u64 * STEP_TICKS];
        let moves = ways().skip(1).flat_map(|way| lengths.map(|ticks| (way, ticks)));
        let plans = [(Point::ZERO, 0)].into_iter().chain(moves).map(|(way, moving_ticks)| {
            let mut place = position;
            let path = std::array::from_fn(|step| {
                if (step as u64) < moving_ticks / STEP_TICKS {
                    (0..STEP_TICKS).for_each(|_| place = moved(place, way, rules.field));
                }
                place
            });
            let plan = judge(way, &path, &forecasts, skill);
            Plan {
                cost: plan.cost + FICKLENESS * way.distance(course) + HOMESICKNESS * place.distance(home),
                ..plan
            }
        });
        let Some(best) = plans.min_by(|first, second| first.cost.total_cmp(&second.cost)) else { continue };
        steer(player, best.way, controls);
        let is_in_reach =
            |hazard: &&Hazard| hazard.is_live() && hazard.position.distance(position) < BLAST_RADII.end;
        let is_crowded = rules.hazards.iter().filter(is_in_reach).count() >= CROWD[skill as usize];
        let fires = rules.is_charged() && rules.immunity_ticks == 0 && (best.is_doomed || is_crowded);
        controls.hold(Button::Of(player, Control::A), fires);
    }
}

fn forecasts(rules: &Rules, skill: Skill) -> Vec<Forecast> {
    // Picked by when it came and where in its wave, so that a bot overlooks the same one until it is close.
    let is_seen = |hazard: &&Hazard| {
        let lot = (hazard.wave_tick as u32 * 13 + hazard.rank * 37) % 100;
        hazard.is_shown()
            && (lot >= OVERLOOKED_PERCENT[skill as usize] || hazard.gap(&rules.players) < STARTLING_GAP)
    };
    let mut forecasts = Vec::new();
    let mut foresee = |mut hazard: Hazard| {
        let path = std::array::from_fn(|_| {
            (0..STEP_TICKS).for_each(|_| hazard.fly(&rules.players));
            if hazard.is_live() { hazard.position } else { NOWHERE }
        });
        forecasts.push(Forecast {
            path,
            bounds: bounds(&path).grown(1.0),
            hazard,
            heading: hazard.velocity.normalized(),
        });
    };
    for &hazard in rules.hazards.iter().filter(is_seen) {
        foresee(hazard);
        if hazard.kind == Kind::Mine {
            hazard.shards().for_each(&mut foresee);
        }
    }
    forecasts
}

fn bounds(path: &[Point; STEPS]) -> Rect {
    let (mut least, mut most) = (NOWHERE, -NOWHERE);
    for place in path.iter().filter(|&&place| place != NOWHERE) {
        least = point(least.x.min(place.x), least.y.min(place.y));
        most = point(most.x.max(place.x), most.y.max(place.y));
    }
    rect(least.x, least.y, most.x - least.x, most.y - least.y)
}

impl Forecast {
    /// The step at which it is nearest to `path`, and the gap then, edge to edge.
    fn closest(&self, path: &[Point; STEPS]) -> (usize, f32) {
        let (mut nearest_step, mut least_square) = (0, f32::INFINITY);
        for (step, (&place, &hazard)) in path.iter().zip(&self.path).enumerate() {
            let square = (place - hazard).dot(place - hazard);
            if square < least_square {
                (nearest_step, least_square) = (step, square);
            }
        }
        (nearest_step, least_square.sqrt() - TOUCHING)
    }

    /// How near it will pass `place` after the last step, edge to edge, if it is still coming.
    fn later_gap(&self, place: Point) -> Option<f32> {
        let (offset, heading) = (place - self.hazard.position, self.heading);
        (self.hazard.kind != Kind::Mine && offset.dot(heading) > 0.0)
            .then(|| offset.cross(heading).abs() - TOUCHING)
    }
}

fn judge(way: Point, path: &[Point; STEPS], forecasts: &[Forecast], skill: Skill) -> Plan {
    let mut plan = Plan { way, cost: 0.0, is_doomed: false };
    let surroundings = bounds(path).grown(TOUCHING + WIDEST_GAP);
    for forecast in forecasts {
        let may_meet = forecast.bounds.overlaps(surroundings);
        let (nearest_step, gap) = if may_meet { forecast.closest(path) } else { (0, f32::INFINITY) };
        let worth = if forecast.hazard.passing == Passing::Far { DARING[skill as usize] } else { 0.0 };
        if gap < COMFORTABLE_GAP {
            let lost = (COMFORTABLE_GAP - gap).min(2.0 * COMFORTABLE_GAP);
            plan.cost += WORRY * lost * lost / (nearest_step + 1) as f32;
            plan.is_doomed |=
                gap < 0.0 && nearest_step as u64 * STEP_TICKS <= 2 * THINKING_TICKS[skill as usize];
        } else if gap < WIDEST_GAP {
            // Sooner is surer, and a bot that could always wait would never go.
            plan.cost -= worth * (1.0 - 0.5 * nearest_step as f32 / STEPS as f32);
        } else {
            match forecast.later_gap(path[STEPS - 1]) {
                Some(..COMFORTABLE_GAP) => plan.cost += IN_THE_WAY,
                Some(..WIDEST_GAP) => plan.cost -= PATIENCE * worth,
                _ => {}
            }
        }
    }
    plan
}
