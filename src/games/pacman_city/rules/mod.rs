//! Pacman City's rules: the same setup and input always give the same run.

pub mod district;
pub mod event;
pub mod ghosts;
pub mod maze;
pub mod rush;
pub mod steering;
pub mod tuning;

use serde_json::{Value, json};

use district::{DISTRICTS, District};
use engine::TICKS_PER_SECOND;
use engine::digest::Digest;
use engine::input::Input;
use engine::random::Random;
use engine::setup::Setup;
use event::Event;
use ghosts::{Ghost, Hunt, Speed};
use maze::{CORNERS, Food, Heading, START, TILES, Tile, Walker};
use raster::Point;
use rush::{RUSH, Rush};
use steering::Steering;
use tuning::*;

#[derive(Clone, Debug)]
pub struct Rules {
    pub player: Walker,
    pub steering: Steering,
    pub ghosts: [Ghost; 4],
    pub food: [Food; TILES],
    pub dots_left: usize,
    /// Whether each district has been cleared in this level.
    pub is_lit: [bool; DISTRICTS],
    /// Classic has none.
    pub rush: Option<Rush>,
    pub score: u64,
    pub lives: u32,
    pub level: u32,
    pub dots_eaten: u64,
    pub ghosts_eaten: u64,
    pub clock_ticks: u32,
    pub power_ticks: u32,
    /// What the last pellet gave.
    pub full_power_ticks: u32,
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
            is_lit: [false; DISTRICTS],
            rush: None,
            score: 0,
            lives: LIVES,
            level: 1,
            dots_eaten: 0,
            ghosts_eaten: 0,
            clock_ticks: CLOCK_TICKS,
            power_ticks: 0,
            full_power_ticks: POWER_TICKS,
            dying_ticks: 0,
            events: Vec::new(),
            hunt_ticks: 0,
            corners,
            random,
        };
        if setup.mode.name == RUSH.name {
            rules.rush = Some(Rush::new(setup.seed, &mut rules.food));
            rules.count_dots();
        } else {
            rules.refill();
        }
        rules
    }

    pub fn speed(&self) -> Speed {
        self.rush.as_ref().map_or(Speed::Level(self.level), |rush| Speed::Gear(rush.gear))
    }

    pub fn dot_points(&self) -> u64 {
        self.rush.as_ref().map_or(DOT_POINTS, Rush::dot_points)
    }

    /// For the next that is eaten.
    pub fn ghost_points(&self) -> u64 {
        self.rush.as_ref().map_or(GHOST_POINTS, Rush::ghost_points)
    }

    pub fn dots_in(&self, district: District) -> impl Iterator<Item = Tile> {
        district.tiles().filter(|tile| self.food[tile.index()] == Food::Dot)
    }

    pub fn has_survived(&self) -> bool {
        self.clock_ticks == 0 && self.lives > 0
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
        let pace = self.speed().of_player();
        self.steering.walk(&mut self.player, pace);
        self.eat();
        let hunt = Hunt {
            player: self.player,
            chaser: self.ghosts[0].walker.nearest_tile(),
            is_patrol: self.is_patrol(),
            speed: self.speed(),
        };
        self.ghosts.iter_mut().for_each(|ghost| ghost.tick(&hunt, &mut self.random));
        self.meet(gaps_before);
        if self.is_over() {
            self.events.push(Event::GameOver { score: self.score });
        }
    }

    fn refill(&mut self) {
        Tile::all().for_each(|tile| self.food[tile.index()] = tile.food());
        self.count_dots();
    }

    fn count_dots(&mut self) {
        self.dots_left = self.food.iter().filter(|&&food| food == Food::Dot).count();
    }

    fn count_down(&mut self) {
        self.clock_ticks -= 1;
        self.power_ticks = self.power_ticks.saturating_sub(1);
        if self.power_ticks == 0 {
            self.hunt_ticks += 1;
            self.ghosts.iter_mut().for_each(|ghost| ghost.is_frightened = false);
            if let Some(rush) = &mut self.rush {
                rush.chain = 0;
            }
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
                self.score += self.dot_points();
                self.dots_left -= 1;
                self.dots_eaten += 1;
                self.events.push(Event::EatDot);
                let district = District::of(tile);
                if self.dots_in(district).next().is_none() {
                    self.clear(district);
                }
            }
            Food::Pellet => {
                self.score += PELLET_POINTS;
                self.full_power_ticks = self.rush.as_ref().map_or(POWER_TICKS, Rush::power_ticks);
                self.power_ticks = self.full_power_ticks;
                self.ghosts.iter_mut().for_each(Ghost::frighten);
                self.events.push(Event::EnterPowerMode);
            }
        }
    }

    fn clear(&mut self, district: District) {
        let points = self.rush.as_ref().map_or(0, Rush::district_points);
        self.score += points;
        self.is_lit[district as usize] = true;
        self.events.push(Event::DistrictCleared { district, points });
        if let Some(rush) = &mut self.rush
            && let Some(district) = rush.clear(district, &mut self.food)
        {
            self.events.push(Event::DistrictRefilled { district });
            self.count_dots();
        }
        if self.is_lit == [true; DISTRICTS] {
            self.events.push(Event::LevelComplete { level: self.level });
            match self.rush {
                Some(_) => self.score += CITY_POINTS * u64::from(self.level),
                None => self.refill(),
            }
            self.level += 1;
            self.is_lit = [false; DISTRICTS];
        }
    }

    /// From him to each ghost.
    fn gaps(&self) -> [Point; 4] {
        self.ghosts.map(|ghost| ghost.walker.position() - self.player.position())
    }

    fn meet(&mut self, gaps_before: [Point; 4]) {
        let gaps = self.gaps();
        for (index, (before, now)) in gaps_before.into_iter().zip(gaps).enumerate() {
            // The nearest that they came during the tick, so that no speed lets them pass through each other.
            let change = now - before;
            let nearest = before
                + change * (-before.dot(change) / change.dot(change).max(f32::EPSILON)).clamp(0.0, 1.0);
            if self.ghosts[index].is_eaten || nearest.length() > CONTACT_DISTANCE {
                continue;
            }
            if !self.ghosts[index].is_frightened {
                return self.lose_life();
            }
            self.eat_ghost(index);
        }
    }

    fn lose_life(&mut self) {
        self.lives -= 1;
        self.dying_ticks = DEATH_TICKS;
        self.power_ticks = 0;
        if let Some(rush) = &mut self.rush {
            rush.break_stride();
        }
        self.events.push(Event::CollideGhost { lives: self.lives });
    }

    fn eat_ghost(&mut self, index: usize) {
        let points = self.ghost_points();
        self.score += points;
        self.ghosts_eaten += 1;
        let ghost = &mut self.ghosts[index];
        self.events.push(Event::EatGhost { mind: ghost.mind, position: ghost.walker.position(), points });
        ghost.be_eaten();
        if let Some(rush) = &mut self.rush {
            rush.lengthen_chain();
            self.events.push(Event::Chain { ghosts: rush.chain, points });
        }
    }

    pub fn hash(&self) -> u64 {
        let counts =
            [self.lives, self.level, self.clock_ticks, self.power_ticks, self.dying_ticks].map(u64::from);
        let digest = Digest::EMPTY
            .numbers(&counts)
            .numbers(&[self.score, self.random.clone().word()])
            .bytes(&self.food.map(|food| food as u8));
        let digest = match &self.rush {
            Some(rush) => digest
                .numbers(&[rush.gear, rush.chain, rush.districts_cleared].map(u64::from))
                .bytes(&self.is_lit.map(u8::from)),
            None => digest,
        };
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
        let mut state = json!({
            "score": self.score,
            "lives": self.lives,
            "time_remaining": seconds(self.clock_ticks),
            "power_remaining": seconds(self.power_ticks),
            "dots": self.dots_left,
            "level": self.level,
            "player": { "x": self.player.position().x, "y": self.player.position().y },
            "ghosts": self.ghosts.iter().map(ghost).collect::<Value>(),
        });
        if let Some(rush) = &self.rush {
            let lit = District::ALL.into_iter().filter(|&district| self.is_lit[district as usize]);
            state["lit"] = json!(lit.collect::<Vec<_>>());
            state["speed"] = rush.speed().into();
            state["chain"] = rush.chain.into();
        }
        state
    }
}
