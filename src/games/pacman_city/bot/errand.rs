//! Where a bot wants to go in Rush: to a ghost that it can catch, a pellet that it needs, or the quickest trail.

use std::collections::VecDeque;

use crate::rules::Rules;
use crate::rules::district::District;
use crate::rules::maze::{Food, Heading, TILES, Tile};
use crate::rules::tuning::TILE_STEPS;
use engine::game::Skill;

/// It hunts a ghost that is within this share of the way that it can run before the power ends.
const HUNTING_REACH: f32 = 0.6;
/// How many tiles it goes for the first ghost, and how many more for each that it has eaten in a row.
const HUNTING_TILES: u32 = 5;
const HUNTING_TILES_PER_GHOST: u32 = 4;
/// It saves a pellet until a ghost is this near, and then goes as far for it.
const PELLET_TILES: u32 = 8;
/// It would go this many tiles further for a district that is still dim.
const DIM_DISTRICT_TILES: u32 = 14;
/// A tile that a ghost is this near, by the bot's skill, and could reach first, counts as so many more.
const CONTESTED_NEARNESS_TILES: [f32; 4] = [4.0, 4.0, 4.0, 8.0];
const CONTESTED_TILES: u32 = 3;
const FAR: u32 = 10_000;

/// How far each tile is from where the bot wants to be.
pub fn tiles_to_goal(rules: &Rules, skill: Skill, tiles_to_danger: &[f32; TILES]) -> [u32; TILES] {
    let here = rules.player.next_tile();
    let plain = distances_from(here, |_| 1);
    let length = |tile: Tile| {
        let reached_first =
            f32::min(plain[tile.index()] as f32 + 1.0, CONTESTED_NEARNESS_TILES[skill as usize]);
        if tiles_to_danger[tile.index()] <= reached_first { 1 + CONTESTED_TILES } else { 1 }
    };
    let wary = distances_from(here, length);
    let is_threatened = tiles_to_danger[here.index()] < PELLET_TILES as f32;
    let goal = prey(rules, &wary)
        .or_else(|| pellet(rules, &wary).filter(|_| is_threatened))
        .or_else(|| start_of_trail(rules, &wary));
    distances_from(goal.unwrap_or(here), length)
}

fn prey(rules: &Rules, distances: &[u32; TILES]) -> Option<Tile> {
    let in_time = HUNTING_REACH * (rules.power_ticks * rules.speed().of_player() / TILE_STEPS) as f32;
    let worthwhile = HUNTING_TILES + HUNTING_TILES_PER_GHOST * rules.rush.as_ref()?.chain;
    let frightened = rules.ghosts.iter().filter(|ghost| ghost.is_frightened);
    let nearest = frightened.map(|ghost| ghost.walker.next_tile()).min_by_key(|tile| distances[tile.index()]);
    nearest.filter(|tile| distances[tile.index()] < worthwhile.min(in_time as u32))
}

fn pellet(rules: &Rules, distances: &[u32; TILES]) -> Option<Tile> {
    Tile::all().find(|tile| {
        rules.food[tile.index()] == Food::Pellet && (1..PELLET_TILES).contains(&distances[tile.index()])
    })
}

/// The end of the trail that would be finished soonest.
fn start_of_trail(rules: &Rules, distances: &[u32; TILES]) -> Option<Tile> {
    let mut ends = Vec::new();
    for district in District::ALL {
        // He is about to eat what lies on his next tile, whatever he chooses there.
        let dots: Vec<Tile> = rules.dots_in(district).filter(|dot| distances[dot.index()] > 0).collect();
        let detour = if rules.is_lit[district as usize] { DIM_DISTRICT_TILES } else { 0 };
        let is_end = |dot: &&Tile| dots.iter().filter(|&&other| blocks_apart(**dot, other) == 1).count() < 2;
        for &end in dots.iter().filter(is_end) {
            ends.push((distances[end.index()] + tour_length(end, dots.clone()) + detour, end));
        }
    }
    ends.into_iter().min_by_key(|&(tiles, _)| tiles).map(|(_, end)| end)
}

/// About how far it is round all of `dots`, always going on to the nearest.
fn tour_length(mut here: Tile, mut dots: Vec<Tile>) -> u32 {
    let mut length = 0;
    while let Some(nearest) = (0..dots.len()).min_by_key(|&index| blocks_apart(here, dots[index])) {
        length += blocks_apart(here, dots[nearest]);
        here = dots.swap_remove(nearest);
    }
    length
}

fn blocks_apart(first: Tile, second: Tile) -> u32 {
    first.0.abs_diff(second.0) + first.1.abs_diff(second.1)
}

/// Along the streets, where each tile has its own `length`.
fn distances_from(source: Tile, length: impl Fn(Tile) -> u32) -> [u32; TILES] {
    let mut distances = [FAR; TILES];
    let mut queue = VecDeque::from([(source, 0)]);
    while let Some((tile, distance)) = queue.pop_front() {
        if distance < distances[tile.index()] {
            distances[tile.index()] = distance;
            let streets = Heading::ALL
                .map(|heading| tile.moved(heading, 1))
                .into_iter()
                .filter(|next| next.is_street());
            queue.extend(streets.map(|next| (next, distance + length(next))));
        }
    }
    distances
}
