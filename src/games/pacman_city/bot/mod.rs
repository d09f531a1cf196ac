//! Bots. Before each tile, a bot tries every route of a few tiles and takes the
//! best: food soon, and nowhere that a ghost could reach first. All but the
//! perfect one now and then fail to look, and blunder on. In Rush, food pulls it
//! nowhere: it takes the safe way that leads towards its [errand]. There the better two
//! also read a ghost's next turn from its eyes.

mod errand;

use std::collections::VecDeque;

use crate::rules::Rules;
use crate::rules::ghosts::Ghost;
use crate::rules::maze::{Food, Heading, TILES, Tile, Walker};
use crate::rules::tuning::{GHOST_PACE, TILE_STEPS};
use engine::game::Skill;
use engine::input::Controls;
use engine::random::Random;

/// Looking further than this makes a bot wander after distant food.
const LOOKAHEAD_TILES: u32 = 2;
/// For each skill, at how many tiles in a hundred it fails to look.
const LAPSES_PERCENT: [usize; 4] = [45, 25, 10, 0];
/// Worths are in dots. Each further tile makes food, and danger, count this much less.
const FOOD_DISCOUNT: f32 = 0.9;
const DANGER_DISCOUNT: f32 = 0.66;
const DANGER_COST: f32 = 400.0;
/// A dot is worth this much more for each neighbour that has been eaten, so that none is left stranded.
const STRAGGLER_WORTH: f32 = 0.6;
const GHOST_WORTH: f32 = 4.0;
const REVERSING_COST: f32 = 0.5;
/// What each tile between a route's end and the nearest dot costs.
const DISTANCE_COST: f32 = 0.3;
/// What each tile between the next one and its errand costs.
const GOAL_COST: f32 = 2.0;
const NEXT_BITE_WORTH: f32 = 20.0;
/// About how far he is from the tile that a choice is for, and from the tile behind him.
const DECIDING_TILES: f32 = 0.4;
const BACK_TILES: f32 = 1.0 - DECIDING_TILES;
/// A ghost is this near too near, in tiles.
const BERTH_TILES: f32 = 1.1;
/// Frightened ghosts are feared again when power has less than this left.
const CAUTION_TICKS: u32 = 50;

#[derive(Clone, Copy, Debug, Default)]
pub struct Bot {
    /// The tile that the choice was made for, and the choice.
    plan: Option<(Tile, Heading)>,
}

/// What a bot reads from the screen.
struct Survey {
    worth: [f32; TILES],
    tiles_to_food: [f32; TILES],
    /// How far he could go before the first ghost could be on each tile.
    tiles_to_danger: [f32; TILES],
    /// In Rush.
    tiles_to_goal: [u32; TILES],
}

impl Bot {
    pub fn drive(&mut self, rules: &Rules, skill: Skill, controls: &mut Controls) {
        let player = rules.player;
        // Just past a tile, a turn for the next one would be taken as a late turn at this one.
        let is_time = player.steps == 0 || player.steps > TILE_STEPS / 2;
        if is_time && (player.steps == 0 || self.plan.is_none_or(|(tile, _)| tile != player.next_tile())) {
            let lapses =
                Random::new(rules.clock_ticks.into(), "lapse").below(100) < LAPSES_PERCENT[skill as usize];
            self.plan =
                Some((player.next_tile(), if lapses { player.heading } else { choose(rules, skill) }));
        }
        let wanted = self
            .plan
            .filter(|&(tile, _)| tile == player.next_tile())
            .map_or(player.heading, |(_, heading)| heading);
        Heading::ALL
            .into_iter()
            .for_each(|heading| controls.hold(heading.control().button(), heading == wanted));
    }
}

fn choose(rules: &Rules, skill: Skill) -> Heading {
    let (mut survey, Walker { heading: arriving, .. }, tile) =
        (Survey::of(rules, skill), rules.player, rules.player.next_tile());
    let tiles_to_goal = survey.tiles_to_goal;
    let mut worth_of = |exit: Heading| match exit == arriving.reversed() {
        true => {
            survey.best_route(tile.moved(exit, 1), exit, BACK_TILES, LOOKAHEAD_TILES)
                - REVERSING_COST
                - survey.worth[tile.index()]
        }
        false => {
            survey.best_route(tile.moved(exit, 1), exit, 1.0 + DECIDING_TILES, LOOKAHEAD_TILES)
                - survey.danger(tile, DECIDING_TILES)
        }
    };
    let exits = Heading::ALL
        .into_iter()
        .filter(|&exit| tile.is_open(exit))
        .map(|exit| (worth_of(exit) - GOAL_COST * tiles_to_goal[tile.moved(exit, 1).index()] as f32, exit));
    exits.max_by(|first, second| first.0.total_cmp(&second.0)).map_or(arriving, |(_, exit)| exit)
}

impl Survey {
    fn of(rules: &Rules, skill: Skill) -> Survey {
        let (mut worth, tiles_to_food) = match rules.rush {
            Some(_) => (worth_in_rush(rules), [0.0; TILES]),
            None => (worth_in_classic(rules), spread(Tile::all().filter(|&tile| is_dot(rules, tile)), None)),
        };
        let speed = rules.speed();
        // So that it is ready for a frightened ghost to recover.
        let least_pace = if rules.rush.is_some() { speed.of_ghost(GHOST_PACE) } else { GHOST_PACE };
        let mut tiles_to_danger = [f32::INFINITY; TILES];
        for ghost in rules.ghosts.iter().filter(|ghost| ghost.waiting_ticks < CAUTION_TICKS) {
            let (next, from) = (ghost.walker.next_tile(), ghost.walker.tile);
            if ghost.is_frightened && rules.power_ticks > CAUTION_TICKS {
                worth[next.index()] += GHOST_WORTH;
                continue;
            }
            let slowness = speed.of_player() as f32 / ghost.pace(speed).max(least_pace) as f32;
            let still_to_go = ((TILE_STEPS - ghost.walker.steps) % TILE_STEPS) as f32 / TILE_STEPS as f32;
            let reads_eyes = rules.rush.is_some() && matches!(skill, Skill::Expert | Skill::Perfect);

            for (danger, tiles) in tiles_to_danger.iter_mut().zip(reach(ghost, reads_eyes)) {
                *danger = danger.min((tiles + still_to_go) * slowness);
            }
            tiles_to_danger[from.index()] = 0.0;
        }
        let tiles_to_goal = match rules.rush {
            Some(_) => errand::tiles_to_goal(rules, skill, &tiles_to_danger),
            None => [0; TILES],
        };
        Survey { worth, tiles_to_food, tiles_to_danger, tiles_to_goal }
    }

    fn danger(&self, tile: Tile, tiles_gone: f32) -> f32 {
        let is_dangerous = self.tiles_to_danger[tile.index()] <= tiles_gone + BERTH_TILES;
        if is_dangerous { DANGER_COST * libm::powf(DANGER_DISCOUNT, tiles_gone) } else { 0.0 }
    }

    /// The worth of the best route that starts on `tile`, when he has gone `tiles_gone` to reach it.
    fn best_route(&mut self, tile: Tile, arriving: Heading, tiles_gone: f32, depth: u32) -> f32 {
        let (danger, worth) = (self.danger(tile, tiles_gone), std::mem::take(&mut self.worth[tile.index()]));
        let onward = if depth == 0 || danger > 0.0 {
            -DISTANCE_COST * libm::powf(FOOD_DISCOUNT, tiles_gone) * self.tiles_to_food[tile.index()]
        } else {
            tile.exits(arriving)
                .map(|exit| self.best_route(tile.moved(exit, 1), exit, tiles_gone + 1.0, depth - 1))
                .fold(f32::MIN, f32::max)
        };
        self.worth[tile.index()] = worth;
        worth * libm::powf(FOOD_DISCOUNT, tiles_gone) - danger + onward
    }
}

/// How many tiles each is for `ghost`, from its next.
fn reach(ghost: &Ghost, reads_eyes: bool) -> [f32; TILES] {
    let (next, from) = (ghost.walker.next_tile(), ghost.walker.tile);
    if reads_eyes && next != from && next.is_street() && next.is_open(ghost.intention) {
        let mut reach =
            spread([next.moved(ghost.intention, 1)].into_iter(), Some(next)).map(|tiles| tiles + 1.0);
        reach[next.index()] = 0.0;
        reach
    } else {
        spread([next].into_iter(), Some(from))
    }
}

fn is_dot(rules: &Rules, tile: Tile) -> bool {
    rules.food[tile.index()] == Food::Dot
}

fn worth_in_classic(rules: &Rules) -> [f32; TILES] {
    let mut worth = [0.0; TILES];
    for tile in Tile::all().filter(|tile| rules.food[tile.index()] != Food::None) {
        let eaten = Heading::ALL
            .into_iter()
            .filter(|&heading| tile.is_open(heading) && !is_dot(rules, tile.moved(heading, 1)))
            .count();
        worth[tile.index()] = 1.0 + STRAGGLER_WORTH * eaten as f32;
    }
    worth
}

/// Only the next tile's food counts, so that he does not turn back just short of it.
fn worth_in_rush(rules: &Rules) -> [f32; TILES] {
    let mut worth = [0.0; TILES];
    let next = rules.player.next_tile().index();
    if rules.food[next] != Food::None {
        worth[next] = NEXT_BITE_WORTH;
    }
    worth
}

/// How many tiles each is from the nearest of `sources`, never going through `barred`.
fn spread(sources: impl Iterator<Item = Tile>, barred: Option<Tile>) -> [f32; TILES] {
    let (mut tiles, mut queue) = ([f32::INFINITY; TILES], sources.collect::<VecDeque<_>>());
    queue.iter().for_each(|source| tiles[source.index()] = 0.0);
    while let Some(tile) = queue.pop_front() {
        for next in Heading::ALL.map(|heading| tile.moved(heading, 1)) {
            if !next.is_building() && Some(next) != barred && tiles[next.index()].is_infinite() {
                tiles[next.index()] = tiles[tile.index()] + 1.0;
                queue.push_back(next);
            }
        }
    }
    tiles
}
