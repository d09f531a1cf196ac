//! Neon Wave's spectacle: it hears the rules' events and remembers what is still to be shown.

use super::event::Event;
use super::hazard::{Kind, nearest};
use super::look::*;
use super::mesh::{Mesh, Push};
use super::rules::Rules;
use super::ship::Ship;
use super::tuning::STAGE;
use crate::sparks;
use engine::spectacle::{Popup, Since, Spectacle};
use engine::{TICK_SECONDS, ease};
use raster::{Point, point};

/// Whose colour an explosion has. The view knows the day's shades.
#[derive(Clone, Copy, Debug)]
pub enum Tint {
    Enemy(Kind),
    Player(usize),
    Gold,
}

#[derive(Clone, Copy, Debug)]
pub struct Explosion {
    pub bang: &'static Bang,
    pub tint: Tint,
    pub position: Point,
    pub since: Since,
}

impl Explosion {
    pub fn progress(&self) -> f32 {
        self.since.progress(self.bang.seconds)
    }
}

#[derive(Clone, Debug)]
pub struct Effects {
    pub spectacle: Spectacle,
    pub mesh: Mesh,
    pub ships: Vec<Ship>,
    pub explosions: Vec<Explosion>,
    /// The latest points, and where they were won.
    pub gain: Popup,
    pub hit: Since,
    /// The tide that is running, and since when.
    pub tide: usize,
    pub tide_began: Since,
    /// What the end of the last one paid, and whether it was got through unhurt.
    pub bonus: u64,
    pub was_flawless: bool,
    /// Until then, the screen says how to.
    pub has_blasted: bool,
    /// The enemies that the last tick left, which an ebb dissolves.
    last_seen: Vec<(Kind, Point)>,
}

impl Effects {
    pub fn new(seed: u64, rules: &Rules) -> Effects {
        Effects {
            spectacle: Spectacle::new(seed),
            mesh: Mesh::new(STAGE),
            ships: rules.players.iter().copied().map(Ship::new).collect(),
            explosions: Vec::new(),
            gain: Popup::NONE,
            hit: Since::NEVER,
            tide: 0,
            tide_began: Since::NOW,
            bonus: 0,
            was_flawless: false,
            has_blasted: false,
            last_seen: Vec::new(),
        }
    }

    pub fn tick(&mut self, rules: &Rules) {
        self.spectacle.tick(rules.is_over());
        for since in [&mut self.gain.since, &mut self.hit, &mut self.tide_began] {
            since.advance(TICK_SECONDS);
        }
        self.explosions.retain_mut(|explosion| {
            explosion.since.advance(TICK_SECONDS);
            explosion.progress() < 1.0
        });
        if rules.tide() != self.tide {
            self.tide = rules.tide();
            self.tide_began = Since::NOW;
        }
        for (ship, &player) in self.ships.iter_mut().zip(&rules.players) {
            ship.follow(player);
        }
        for event in &rules.events {
            self.hear(event, rules);
        }
        let live = rules.hazards.iter().filter(|hazard| hazard.is_live());
        self.last_seen.clear();
        self.last_seen.extend(live.map(|hazard| (hazard.kind, hazard.position)));
        self.bend_the_grid(rules);
    }

    fn hear(&mut self, event: &Event, rules: &Rules) {
        match *event {
            Event::Spark { points, position } => {
                let player = nearest(&rules.players, position);
                self.explode(&SPARK_BANG, Tint::Gold, position.mixed(player, 0.5));
                self.gain(points.unwrap_or(sparks::POINTS), player - point(0.0, 38.0));
            }
            Event::Destroyed { kind, points, position, .. } => {
                self.explode(&ENEMY_BANG, Tint::Enemy(kind), position);
                self.gain(points, position);
            }
            Event::MineBurst { position } => self.explode(&ENEMY_BANG, Tint::Enemy(Kind::Mine), position),
            Event::Blast { player } => {
                self.has_blasted = true;
                self.explode(&BLAST_BANG, Tint::Player(player - 1), rules.players[player - 1]);
            }
            Event::Hit { position, .. } => {
                self.hit = Since::NOW;
                self.explode(&HIT_BANG, Tint::Enemy(Kind::Spike), position);
                self.spectacle.jolt(HIT_SHAKE);
            }
            Event::Ebb { points, flawless, .. } => {
                self.bonus = points;
                self.was_flawless = flawless;
                for (kind, position) in std::mem::take(&mut self.last_seen) {
                    self.explode(&EBB_BANG, Tint::Enemy(kind), position);
                }
            }
            Event::Victory { points } => self.bonus += points,
            Event::GameOver { .. } => {
                for (index, &player) in rules.players.iter().enumerate() {
                    let tint = if rules.health > 0 { Tint::Gold } else { Tint::Player(index) };
                    self.explode(&LAST_BANG, tint, player);
                }
            }
            Event::Wave { .. } | Event::Formation { .. } | Event::Dart | Event::Charged => {}
        }
    }

    fn explode(&mut self, bang: &'static Bang, tint: Tint, position: Point) {
        let is_beside = |other: &Explosion| {
            other.bang == bang
                && other.progress() < CROWDED_PROGRESS
                && other.position.distance(position) < CROWDED_REACH * bang.reach
        };
        if !self.explosions.iter().any(is_beside) {
            self.explosions.push(Explosion { bang, tint, position, since: Since::NOW });
        }
    }

    fn gain(&mut self, points: u64, position: Point) {
        let earlier = if self.gain.since.seconds < GAIN_GATHERING_SECONDS { self.gain.number } else { 0 };
        self.gain = Popup::new(position, earlier + points);
    }

    fn bend_the_grid(&mut self, rules: &Rules) {
        for &player in rules.players.iter().filter(|_| rules.health > 0) {
            self.mesh.press(player, SHIP_DENT);
        }
        for &(_, position) in self.last_seen.iter().filter(|(kind, _)| *kind == Kind::Mine) {
            self.mesh.press(position, MINE_DENT);
        }
        for explosion in self.explosions.iter().filter(|explosion| explosion.bang.depth > 0.0) {
            let (bang, progress) = (explosion.bang, explosion.progress());
            let radius = bang.reach * ease::out(progress);
            self.mesh.press(
                explosion.position,
                Push { radius, width: RIPPLE_WIDTH, depth: bang.depth * (1.0 - progress) },
            );
        }
        self.mesh.tick();
    }
}
