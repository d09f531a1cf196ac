//! A run of Polygon Escape: the order of a tick, and the way from level to level.
//! The same setup and input always give the same run.

use serde::Serialize;
use serde_json::{Value, json};

use super::build::Build;
use super::levels::{self, Goal, Leg};
use super::mobs::Species;
use super::motion::Feat;
use super::offers::{Offer, Streams};
use super::physics::Pose;
use super::pickups::{Pickup, Prize};
use super::robot::{Orders, Robot};
use super::tuning::*;
use super::world::World;
use engine::digest::Digest;
use engine::game::Verdict;
use engine::input::Input;
use engine::random::Random;
use engine::setup::{Difficulty, Setup};
use raster::{Color, Point, point};

const EXIT_REACH: f32 = 34.0;
const TRAINING_HEALTH: f32 = 50.0;

/// For the trace.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    LevelStart { name: &'static str },
    Offer { choices: Vec<&'static str> },
    Pick { name: &'static str },
    MobKilled { name: &'static str },
    BossKilled { name: &'static str },
    Hurt { health: f32 },
    Victory { score: u64 },
    GameOver { score: u64 },
}

/// For effects and sound alone.
#[derive(Clone, Copy)]
pub enum Cue {
    Feat(Feat),
    Fire,
    Spark(Point, Color),
    Blast {
        centre: Point,
        radius: f32,
        is_hostile: bool,
    },
    Shatter(&'static Species, Pose),
    Deflection(Point),
    Telegraph,
    Pickup(Prize, Point),
    Button,
    Field,
    Reprieve,
    /// After a death that only restarts the level.
    Rebuilt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Run(Difficulty),
    Training,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Victory,
    Death,
}

#[derive(Clone)]
pub struct Rules {
    pub tick: u64,
    pub mode: Mode,
    pub course: Vec<Leg>,
    pub cleared: usize,
    pub build: Build,
    pub robot: Robot,
    pub world: World,
    /// While there is one, all else waits.
    pub offer: Option<Offer>,
    pub score: u64,
    pub kills: u32,
    /// From the first, the score stands still.
    pub restarts: u32,
    pub outcome: Option<Outcome>,
    // What the last tick brought.
    pub events: Vec<Event>,
    pub cues: Vec<Cue>,
    pub(super) combat: Random,
    pub(super) streams: Streams,
    seed: u64,
    is_daily: bool,
    /// The build and health that this level was entered with.
    entry: (Build, f32),
}

impl Rules {
    pub fn verdict(&self) -> Verdict {
        match (self.outcome, self.mode) {
            (Some(Outcome::Victory), Mode::Training) => Verdict::good("TRAINED"),
            (Some(Outcome::Victory), Mode::Run(_)) => Verdict::good("ESCAPED"),
            _ => Verdict::DEFEAT,
        }
    }

    pub fn new(setup: &Setup) -> Rules {
        Rules::on(levels::course(setup.seed), 0, Mode::Run(setup.difficulty), setup)
    }

    /// Starts `course` with `cleared` of it done.
    pub fn on(course: Vec<Leg>, cleared: usize, mode: Mode, setup: &Setup) -> Rules {
        let world = Rules::world_for(&course[cleared], cleared, mode, setup.seed);
        let mut rules = Rules {
            tick: 0,
            mode,
            course,
            cleared,
            build: Build::new(),
            robot: Robot::new(&world, MOST_HEALTH),
            world,
            offer: None,
            score: 0,
            kills: 0,
            restarts: 0,
            outcome: None,
            events: Vec::new(),
            cues: Vec::new(),
            combat: Random::new(setup.seed, "combat"),
            streams: Streams::new(setup.seed),
            seed: setup.seed,
            is_daily: setup.is_daily,
            entry: (Build::new(), MOST_HEALTH),
        };
        rules.arrive();
        rules
    }

    fn world_for(leg: &Leg, cleared: usize, mode: Mode, seed: u64) -> World {
        let (cleared, growth) = match mode {
            Mode::Run(Difficulty::Normal) => (cleared, cleared as f32),
            Mode::Run(Difficulty::Easy) => (cleared, cleared as f32 / 2.0),
            Mode::Training => (0, 0.0),
        };
        World::new(leg, cleared, growth, &mut Random::new(seed, leg.level.name))
    }

    /// Starts the level, or starts it again, as it was entered.
    fn enter_level(&mut self) {
        self.world = Rules::world_for(&self.course[self.cleared], self.cleared, self.mode, self.seed);
        self.arrive();
    }

    fn arrive(&mut self) {
        let level = self.world.leg.level;
        let health = if level.goal == Goal::KillAndHeal { TRAINING_HEALTH } else { self.entry.1 };
        (self.build, self.offer) = (self.entry.0.clone(), None);
        self.robot = Robot { aiming: self.robot.aiming, ..Robot::new(&self.world, health) };
        self.robot.energy = self.most_energy();
        if self.is_daily && self.cleared == 0 {
            self.world
                .pickups
                .push(Pickup::placed(Prize::Tech, self.world.start + point(3.0 * TILE, -TILE / 2.0)));
        }
        // Whoever passed the first gun by could otherwise meet a boss with no way to harm it.
        if self.cleared > 0
            && self.mode != Mode::Training
            && self.build.guns.is_empty()
            && self.world.boss().is_some()
        {
            self.world.pickups.push(Pickup::placed(
                Prize::Gun,
                self.world.start + point(self.robot.facing * 1.5 * TILE, -TILE / 2.0),
            ));
        }
        self.events.push(Event::LevelStart { name: level.name });
    }

    pub fn tick(&mut self, input: &Input) {
        self.events.clear();
        self.cues.clear();
        if self.outcome.is_some() {
            return;
        }
        self.tick += 1;
        if self.offer.is_some() && self.robot.health > 0.0 {
            return self.consider_offer(input);
        }
        let orders = Orders::of(input, &mut self.robot);
        self.take_aim(&orders);
        self.work_field(&orders);
        self.move_robot(&orders);
        self.work_gun(&orders);
        if !self.is_time_stopped() {
            self.work_companions();
            self.think();
            self.fly_shots();
            self.fly_hazards();
            self.run_machinery();
            self.world.step();
        }
        self.suffer_machinery();
        self.reap();
        self.gather();
        self.recover();
        self.follow_with_camera();
        self.settle();
    }

    pub(super) fn award(&mut self, points: u64) {
        if self.mode != Mode::Training && self.restarts == 0 {
            self.score += points;
        }
    }

    fn settle(&mut self) {
        let is_at_exit =
            self.world.exit.is_some_and(|exit| (exit - self.robot.motion.feet).length() < EXIT_REACH);
        if self.world.is_exit_open()
            && (is_at_exit && self.offer.is_none() || self.world.leg.level.goal == Goal::Victory)
        {
            self.award(LEVEL_POINTS);
            self.cleared += 1;
            if self.cleared < self.course.len() {
                self.entry = (
                    self.build.clone(),
                    if self.mode == Mode::Training { MOST_HEALTH } else { self.robot.health.max(1.0) },
                );
                return self.enter_level();
            }
            self.award(VICTORY_POINTS);
            self.events.push(Event::Victory { score: self.score });
            self.finish(Outcome::Victory);
        } else if self.robot.health <= 0.0 && self.mode == Mode::Run(Difficulty::Normal) {
            self.finish(Outcome::Death);
        } else if self.robot.health <= 0.0 {
            // At full health, or a level that was entered nearly dead could never be finished.
            (self.restarts, self.entry.1) = (self.restarts + 1, MOST_HEALTH);
            self.enter_level();
            self.cues.push(Cue::Rebuilt);
        }
    }

    fn finish(&mut self, outcome: Outcome) {
        (self.outcome, self.offer, self.robot.field.jet) = (Some(outcome), None, None);
        self.robot.gun = Default::default();
        self.events.push(Event::GameOver { score: self.score });
    }

    pub fn hash(&self) -> u64 {
        let counts = [
            self.tick,
            self.score,
            self.cleared as u64,
            self.combat.clone().word(),
            self.world.shots.len() as u64,
        ];
        let mobs =
            self.world.mobs.iter().flat_map(|mob| [mob.pose.position, point(mob.health, mob.pose.angle)]);
        let blocks = self.world.machinery.blocks.iter().map(|block| block.pose.position);
        let pairs = [self.robot.motion.feet, point(self.robot.health, self.robot.energy)]
            .into_iter()
            .chain(mobs)
            .chain(blocks);
        let digest = pairs.fold(Digest::EMPTY.numbers(&counts), |digest, pair| {
            digest.numbers(&[pair.x, pair.y].map(|value| value.to_bits().into()))
        });
        self.build.names().fold(digest, |digest, name| digest.bytes(name.as_bytes())).finish()
    }

    pub fn state(&self) -> Value {
        let (robot, build) = (&self.robot, &self.build);
        let mob = |mob: &super::mobs::Mob| json!({ "name": mob.species.name, "x": mob.pose.position.x, "y": mob.pose.position.y, "health": mob.health });
        json!({
            "level": self.world.leg.level.name,
            "score": self.score,
            "health": robot.health,
            "energy": robot.energy,
            "field": build.field.name,
            "guns": build.guns.iter().map(|gun| gun.design.name).collect::<Value>(),
            "tech": build.tech.iter().map(|tech| tech.design().name).collect::<Value>(),
            "player": { "x": robot.motion.centre().x, "y": robot.motion.centre().y },
            "mobs": self.world.mobs.iter().map(mob).collect::<Value>(),
        })
    }
}
