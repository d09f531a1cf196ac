//! Pacman City's rules: the same setup and input always give the same run.

use serde::Serialize;
use serde_json::{Value, json};

use super::ghosts::{Ghost, Hunt, Mind};
use super::maze::{CORNERS, Food, Heading, START, TILES, Tile, Walker};
use super::steering::Steering;
use super::tuning::*;
use engine::TICKS_PER_SECOND;
use engine::digest::Digest;
use engine::input::Input;
use engine::random::Random;
use engine::setup::Setup;
use raster::Point;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    EatDot,
    EnterPowerMode,
    EatGhost {
        #[serde(skip)]
        mind: Mind,
        #[serde(skip)]
        position: Point,
    },
    CollideGhost {
        lives: u32,
    },
    LevelComplete {
        level: u32,
    },
    GameOver {
        score: u64,
    },
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub player: Walker,
    pub steering: Steering,
    pub ghosts: [Ghost; 4],
    pub food: [Food; TILES],
    pub dots_left: usize,
    pub score: u64,
    pub lives: u32,
    pub level: u32,
    pub dots_eaten: u64,
    pub ghosts_eaten: u64,
    pub clock_ticks: u32,
    pub power_ticks: u32,
    /// After a death, everything stands still for this long.
    pub dying_ticks: u32,
    /// What the last tick brought.
    pub events: Vec<Event>,
    /// How long the ghosts have hunted in this life, power aside.
    hunt_ticks: u32,
    corners: [Tile; 4],
    random: Random,
}

impl Rules {
    pub fn new(setup: &Setup) -> Rules {
        let (mut random, mut corners) = (Random::new(setup.seed, "rules"), CORNERS);
        (1..corners.len()).for_each(|index| corners.swap(index, random.below(index + 1)));
        let mut rules = Rules {
            player: Walker::at(START, Heading::Up),
            steering: Steering::default(),
            ghosts: Ghost::gang(corners),
            food: [Food::None; TILES],
            dots_left: 0,
            score: 0,
            lives: LIVES,
            level: 1,
            dots_eaten: 0,
            ghosts_eaten: 0,
            clock_ticks: CLOCK_TICKS,
            power_ticks: 0,
            dying_ticks: 0,
            events: Vec::new(),
            hunt_ticks: 0,
            corners,
            random,
        };
        rules.refill();
        rules
    }

    pub fn is_over(&self) -> bool {
        self.lives == 0 || self.clock_ticks == 0
    }

    pub fn is_patrol(&self) -> bool {
        self.hunt_ticks % (PATROL_TICKS + CHASE_TICKS) < PATROL_TICKS
    }

    pub fn tick(&mut self, input: &Input) {
        self.events.clear();
        if self.is_over() {
            return;
        }
        self.steering.hear(input);
        if self.dying_ticks > 0 {
            self.dying_ticks -= 1;
            if self.dying_ticks == 0 {
                (self.player, self.ghosts, self.hunt_ticks) =
                    (Walker::at(START, Heading::Up), Ghost::gang(self.corners), 0);
            }
            return;
        }
        let gaps_before = self.gaps();
        self.count_down();
        self.steering.walk(&mut self.player);
        self.eat();
        let hunt = Hunt {
            player: self.player,
            chaser: self.ghosts[0].walker.nearest_tile(),
            is_patrol: self.is_patrol(),
            level: self.level,
        };
        self.ghosts.iter_mut().for_each(|ghost| ghost.tick(&hunt, &mut self.random));
        self.meet(gaps_before);
        if self.is_over() {
            self.events.push(Event::GameOver { score: self.score });
        }
    }

    fn refill(&mut self) {
        Tile::all().for_each(|tile| self.food[tile.index()] = tile.food());
        self.dots_left = self.food.iter().filter(|&&food| food == Food::Dot).count();
    }

    fn count_down(&mut self) {
        self.clock_ticks -= 1;
        self.power_ticks = self.power_ticks.saturating_sub(1);
        if self.power_ticks == 0 {
            self.hunt_ticks += 1;
            self.ghosts.iter_mut().for_each(|ghost| ghost.is_frightened = false);
        }
    }

    fn eat(&mut self) {
        let tile = self.player.nearest_tile();
        if (self.player.position() - tile.centre()).length() > BITE_DISTANCE {
            return;
        }
        match std::mem::take(&mut self.food[tile.index()]) {
            Food::None => {}
            Food::Dot => {
                (self.score, self.dots_left, self.dots_eaten) =
                    (self.score + DOT_POINTS, self.dots_left - 1, self.dots_eaten + 1);
                self.events.push(Event::EatDot);
            }
            Food::Pellet => {
                (self.score, self.power_ticks) = (self.score + PELLET_POINTS, POWER_TICKS);
                self.ghosts.iter_mut().for_each(Ghost::frighten);
                self.events.push(Event::EnterPowerMode);
            }
        }
        if self.dots_left == 0 {
            self.events.push(Event::LevelComplete { level: self.level });
            self.level += 1;
            self.refill();
        }
    }

    /// From him to each ghost.
    fn gaps(&self) -> [Point; 4] {
        self.ghosts.map(|ghost| ghost.walker.position() - self.player.position())
    }

    fn meet(&mut self, gaps_before: [Point; 4]) {
        let gaps = self.gaps();
        for (ghost, (before, now)) in self.ghosts.iter_mut().zip(gaps_before.into_iter().zip(gaps)) {
            // The nearest that they came during the tick, so that no speed lets them pass through each other.
            let change = now - before;
            let nearest = before
                + change * (-before.dot(change) / change.dot(change).max(f32::EPSILON)).clamp(0.0, 1.0);
            if ghost.is_eaten || nearest.length() > CONTACT_DISTANCE {
                continue;
            }
            if !ghost.is_frightened {
                (self.lives, self.dying_ticks, self.power_ticks) = (self.lives - 1, DEATH_TICKS, 0);
                return self.events.push(Event::CollideGhost { lives: self.lives });
            }
            (self.score, self.ghosts_eaten) = (self.score + GHOST_POINTS, self.ghosts_eaten + 1);
            self.events.push(Event::EatGhost { mind: ghost.mind, position: ghost.walker.position() });
            ghost.be_eaten();
        }
    }

    pub fn hash(&self) -> u64 {
        let counts =
            [self.lives, self.level, self.clock_ticks, self.power_ticks, self.dying_ticks].map(u64::from);
        let digest = Digest::EMPTY
            .numbers(&counts)
            .numbers(&[self.score, self.random.clone().word()])
            .bytes(&self.food.map(|food| food as u8));
        let walkers = self.ghosts.iter().map(|ghost| ghost.walker).chain([self.player]);
        walkers
            .fold(digest, |digest, walker| {
                digest.numbers(&[walker.tile.index() as u64, walker.heading as u64, walker.steps.into()])
            })
            .finish()
    }

    pub fn state(&self) -> Value {
        let seconds = |ticks: u32| f64::from(ticks) / f64::from(TICKS_PER_SECOND);
        let ghost = |ghost: &Ghost| json!({ "x": ghost.walker.position().x, "y": ghost.walker.position().y, "mode": ghost.mode(self.is_patrol()) });
        json!({
            "score": self.score,
            "lives": self.lives,
            "time_remaining": seconds(self.clock_ticks),
            "power_remaining": seconds(self.power_ticks),
            "dots": self.dots_left,
            "level": self.level,
            "player": { "x": self.player.position().x, "y": self.player.position().y },
            "ghosts": self.ghosts.iter().map(ghost).collect::<Value>(),
        })
    }
}
