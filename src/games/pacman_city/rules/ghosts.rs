//! Four ghosts with four minds. At each corner, each takes the street that points most nearly at
//! its target, and never turns back. Only red knows the streets, so that no wall is a hiding place.

use serde::Serialize;

use super::maze::{DOOR, DOORSTEP, HEARTH, Heading, Tile, Walker};
use super::tuning::*;
use engine::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mind {
    /// Red goes straight for him.
    Chaser,
    /// Pink goes where he is going.
    Ambusher,
    /// Cyan comes from the side that red does not.
    Flanker,
    /// Orange chases until it gets near, and loses its nerve.
    Coward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Waiting,
    Patrol,
    Chase,
    Frightened,
    Eaten,
}

#[derive(Clone, Copy, Debug)]
pub struct Ghost {
    pub mind: Mind,
    pub walker: Walker,
    /// The heading that it will take at the next tile. Its eyes show it.
    pub intention: Heading,
    pub is_frightened: bool,
    pub is_eaten: bool,
    /// For how long it stays in the house.
    pub waiting_ticks: u32,
    corner: Tile,
}

/// What the ghosts know.
pub struct Hunt {
    pub player: Walker,
    pub chaser: Tile,
    pub is_patrol: bool,
    pub speed: Speed,
}

/// What has made things faster.
#[derive(Clone, Copy, Debug)]
pub enum Speed {
    /// In Classic, and only the ghosts.
    Level(u32),
    /// In Rush, and everyone.
    Gear(u32),
}

impl Speed {
    pub fn of_ghost(self, first_pace: u32) -> u32 {
        match self {
            Speed::Level(level) => {
                (1..level).fold(first_pace, |pace, _| pace * (100 + FASTER_PER_LEVEL_PERCENT) / 100)
            }
            Speed::Gear(gear) => first_pace * (100 + gear * FASTER_PER_GEAR_PERCENT) / 100,
        }
    }

    pub fn of_player(self) -> u32 {
        match self {
            Speed::Level(_) => PLAYER_PACE,
            Speed::Gear(_) => self.of_ghost(PLAYER_PACE),
        }
    }
}

impl Ghost {
    /// At their starting places, each with one of `corners` to patrol.
    pub fn gang(corners: [Tile; 4]) -> [Ghost; 4] {
        let places = [DOORSTEP, HEARTH, HEARTH.moved(Heading::Left, 2), HEARTH.moved(Heading::Right, 2)];
        [Mind::Chaser, Mind::Ambusher, Mind::Flanker, Mind::Coward].map(|mind| Ghost {
            mind,
            walker: Walker::at(places[mind as usize], Heading::Up),
            intention: Heading::Left,
            is_frightened: false,
            is_eaten: false,
            waiting_ticks: mind as u32 * RELEASE_EVERY_TICKS,
            corner: corners[mind as usize],
        })
    }

    pub fn mode(&self, is_patrol: bool) -> Mode {
        match self {
            Ghost { is_eaten: true, .. } => Mode::Eaten,
            Ghost { is_frightened: true, .. } => Mode::Frightened,
            Ghost { waiting_ticks: 1.., .. } => Mode::Waiting,
            _ if is_patrol => Mode::Patrol,
            _ => Mode::Chase,
        }
    }

    pub fn pace(&self, speed: Speed) -> u32 {
        speed.of_ghost(if self.is_frightened { FRIGHTENED_PACE } else { GHOST_PACE })
    }

    pub fn tick(&mut self, hunt: &Hunt, random: &mut Random) {
        if self.waiting_ticks > 0 {
            self.waiting_ticks -= 1;
            self.is_eaten &= self.waiting_ticks > 0;
            return;
        }
        let mut walker = self.walker;
        walker.walk(self.pace(hunt.speed), |at| {
            let is_possible = at.tile.is_street() && at.tile.is_open(self.intention);
            let heading =
                if is_possible { self.intention } else { self.choose(at.tile, at.heading, hunt, random) };
            self.intention = self.choose(at.tile.moved(heading, 1), heading, hunt, random);
            Some(heading)
        });
        self.walker = walker;
    }

    pub fn frighten(&mut self) {
        if !self.is_eaten && !std::mem::replace(&mut self.is_frightened, true) && self.walker.tile.is_street()
        {
            self.walker.reverse();
            self.intention =
                self.walker.next_tile().exits(self.walker.heading).next().unwrap_or(self.intention);
        }
    }

    pub fn be_eaten(&mut self) {
        let walker =
            Walker::at(HEARTH.moved(Heading::Right, [-1, 0, -2, 2][self.mind as usize]), Heading::Up);
        *self = Ghost { walker, is_frightened: false, is_eaten: true, waiting_ticks: REVIVAL_TICKS, ..*self };
    }

    pub fn target(&self, from: Tile, hunt: &Hunt) -> Tile {
        let (player, ahead) = (hunt.player.nearest_tile(), |tiles| {
            hunt.player.nearest_tile().moved(hunt.player.heading, tiles)
        });
        match self.mind {
            _ if hunt.is_patrol => self.corner,
            Mind::Ambusher => ahead(CUT_OFF_TILES),
            Mind::Flanker => {
                Tile(2 * ahead(FLANK_TILES).0 - hunt.chaser.0, 2 * ahead(FLANK_TILES).1 - hunt.chaser.1)
            }
            Mind::Coward if from.squared_distance(player) < NERVE_TILES.pow(2) => self.corner,
            Mind::Chaser | Mind::Coward => player,
        }
    }

    fn choose(&self, tile: Tile, arriving: Heading, hunt: &Hunt, random: &mut Random) -> Heading {
        let mut exits = tile.exits(arriving);
        let exit = match tile.0 - DOOR.0 {
            ..0 if !tile.is_street() => Some(Heading::Right),
            1.. if !tile.is_street() => Some(Heading::Left),
            0 if !tile.is_street() => Some(Heading::Up),
            _ if self.is_frightened => exits.nth(random.below(exits.clone().count())),
            _ if self.mind == Mind::Chaser && !hunt.is_patrol => {
                let distances = self.target(tile, hunt).street_distances();
                exits.min_by_key(|&exit| distances[tile.moved(exit, 1).index()])
            }
            _ => exits.min_by_key(|&exit| tile.moved(exit, 1).squared_distance(self.target(tile, hunt))),
        };
        exit.unwrap_or(arriving.reversed())
    }
}
