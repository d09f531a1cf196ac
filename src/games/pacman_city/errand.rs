//! Where a bot wants to go in Rush: after the ghosts that it can catch, or else along the quickest trail.

use super::district::District;
use super::maze::{TILES, Tile};
use super::rules::Rules;
use super::tuning::TILE_STEPS;

/// It hunts a ghost that is within this share of the way that it can run before the power ends.
const HUNTING_REACH: f32 = 0.6;
/// It would go this many tiles further for a district that is still dim.
const DIM_DISTRICT_TILES: u32 = 14;

/// The tiles to visit, in order.
pub fn errand(rules: &Rules) -> Vec<Tile> {
    let distances = rules.player.next_tile().street_distances();
    match prey(rules, &distances) {
        Some(prey) => vec![prey],
        None => quickest_trail(rules, &distances),
    }
}

fn prey(rules: &Rules, distances: &[u8; TILES]) -> Option<Tile> {
    let reach = HUNTING_REACH * (rules.power_ticks * rules.speed().of_player() / TILE_STEPS) as f32;
    let frightened = rules.ghosts.iter().filter(|ghost| ghost.is_frightened);
    let nearest = frightened.map(|ghost| ghost.walker.next_tile()).min_by_key(|tile| distances[tile.index()]);
    nearest.filter(|tile| f32::from(distances[tile.index()]) < reach)
}

fn quickest_trail(rules: &Rules, distances: &[u8; TILES]) -> Vec<Tile> {
    let mut quickest = (u32::MAX, Vec::new());
    for district in District::ALL {
        let dots: Vec<Tile> = rules.dots_in(district).collect();
        let detour = if rules.is_lit[district as usize] { DIM_DISTRICT_TILES } else { 0 };
        let is_end = |dot: &&Tile| dots.iter().filter(|&&other| blocks_apart(**dot, other) == 1).count() < 2;
        for &end in dots.iter().filter(is_end) {
            let (length, trail) = tour(end, dots.clone());
            let tiles = u32::from(distances[end.index()]) + length + detour;
            if tiles < quickest.0 {
                quickest = (tiles, trail);
            }
        }
    }
    quickest.1
}

/// Puts `dots` in order, always going on to the nearest. Also returns about how long that way is.
fn tour(mut here: Tile, mut dots: Vec<Tile>) -> (u32, Vec<Tile>) {
    let mut length = 0;
    for visited in 0..dots.len() {
        let nearest = (visited..dots.len()).min_by_key(|&index| blocks_apart(here, dots[index]));
        dots.swap(visited, nearest.unwrap_or(visited));
        length += blocks_apart(here, dots[visited]);
        here = dots[visited];
    }
    (length, dots)
}

fn blocks_apart(first: Tile, second: Tile) -> u32 {
    first.0.abs_diff(second.0) + first.1.abs_diff(second.1)
}
