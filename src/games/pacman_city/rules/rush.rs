//! What Rush adds to the rules. Each district holds one trail of dots. Clearing it shifts everyone up a
//! gear, and lays a new trail in the district that was cleared before, so the city never runs dry.

use super::district::District;
use super::maze::{Food, Heading, START, TILES, Tile};
use super::tuning::*;
use engine::random::Random;
use engine::setup::Mode;

pub const RUSH: Mode = Mode {
    name: "rush",
    blurb: "Districts refill, and the speed rises.",
    revision: RUSH_RULES_REVISION,
    lessons: &[
        "Eat a district's trail to light it up.",
        "Each one makes you faster. Light all six.",
        "Ghosts eaten in a row pay double.",
    ],
    ..Mode::CLASSIC
};

#[derive(Clone, Debug)]
pub struct Rush {
    pub gear: u32,
    /// How many ghosts have been eaten since the power was last out.
    pub chain: u32,
    pub longest_chain: u32,
    pub districts_cleared: u32,
    /// The one that was cleared last, and waits for the next.
    empty_district: Option<District>,
    /// Apart from the ghosts', so that their wandering cannot change a trail.
    random: Random,
}

impl Rush {
    /// Lays the first trails in `food`.
    pub fn new(seed: u64, food: &mut [Food; TILES]) -> Rush {
        let mut random = Random::new(seed, "trails");
        for district in District::ALL {
            let has_pellet = matches!(district, District::Docks | District::Gardens);
            lay_trail(district, if has_pellet { Food::Pellet } else { Food::Dot }, &mut random, food);
        }
        Rush { gear: 0, chain: 0, longest_chain: 0, districts_cleared: 0, empty_district: None, random }
    }

    /// The gear as it is shown, from 1.
    pub fn speed(&self) -> u32 {
        self.gear + 1
    }

    pub fn power_ticks(&self) -> u32 {
        RUSH_POWER_TICKS * 100 / (100 + self.gear * FASTER_PER_GEAR_PERCENT)
    }

    pub fn dot_points(&self) -> u64 {
        DOT_POINTS * u64::from(1 + self.gear / GEARS_PER_DOT_RAISE)
    }

    pub fn district_points(&self) -> u64 {
        DISTRICT_WORTH_DOTS * self.dot_points()
    }

    /// For the next that is eaten.
    pub fn ghost_points(&self) -> u64 {
        RUSH_GHOST_POINTS << self.chain.min(MOST_DOUBLINGS)
    }

    pub fn lengthen_chain(&mut self) {
        self.chain += 1;
        self.longest_chain = self.longest_chain.max(self.chain);
    }

    /// What a death costs, besides a life.
    pub fn break_stride(&mut self) {
        self.gear /= 2;
        self.chain = 0;
    }

    /// Returns the district that is refilled.
    pub fn clear(&mut self, district: District, food: &mut [Food; TILES]) -> Option<District> {
        self.districts_cleared += 1;
        self.gear = (self.gear + 1).min(TOP_GEAR);
        let refilled = self.empty_district.replace(district)?;
        let has_pellet = self.districts_cleared.is_multiple_of(DISTRICTS_PER_PELLET);
        lay_trail(refilled, if has_pellet { Food::Pellet } else { Food::Dot }, &mut self.random, food);
        Some(refilled)
    }
}

/// The longest of several random walks, so that it can be eaten in one pass. It ends in `last`, and goes
/// round any pellet that has been saved.
fn lay_trail(district: District, last: Food, random: &mut Random, food: &mut [Food; TILES]) {
    let is_free = |tile: &Tile| tile.is_street() && *tile != START && food[tile.index()] == Food::None;
    let streets: Vec<Tile> = district.tiles().filter(is_free).collect();
    let walks = (0..TRAIL_TRIES).map(|_| walk(&streets, random));
    let trail = walks.max_by_key(Vec::len).unwrap_or_default();
    for (place, tile) in trail.iter().enumerate() {
        food[tile.index()] = if place + 1 == trail.len() { last } else { Food::Dot };
    }
}

/// Along `streets`, never touching itself, until it is long enough or stuck.
fn walk(streets: &[Tile], random: &mut Random) -> Vec<Tile> {
    let mut tile = random.pick(streets);
    let mut heading = random.pick(&Heading::ALL);
    let mut trail = vec![tile];
    while trail.len() < TRAIL_TILES {
        let is_free = |exit: &Heading| {
            let next = tile.moved(*exit, 1);
            let touched = trail.iter().filter(|laid| laid.squared_distance(next) <= 1).count();
            streets.contains(&next) && touched == 1 && !trail.contains(&next)
        };
        let exits: Vec<Heading> = Heading::ALL.into_iter().filter(is_free).collect();
        if exits.is_empty() {
            break;
        }
        if !exits.contains(&heading) || random.below(100) >= TRAIL_STRAIGHT_PERCENT {
            heading = random.pick(&exits);
        }
        tile = tile.moved(heading, 1);
        trail.push(tile);
    }
    trail
}
