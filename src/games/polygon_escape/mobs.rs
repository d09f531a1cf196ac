//! The mobs: one colour, one number of sides and one attack each.

use std::f32::consts::TAU;

use super::geometry::{approach, rotated, unit};
use super::harm::Blast;
use super::hazards::{BOMB_GRAVITY, Danger};
use super::physics::{Body, Matter, Physics, Pose};
use super::rules::{Cue, Rules};
use super::tuning::*;
use engine::ease;
use raster::{Color, Point, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Flies,
    Walks,
    Ricochets,
    Anchored,
}

/// What a warning shows of the attack to come, besides the ring that they all have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tell {
    Ring,
    /// Along the aim, this long.
    Line(f32),
    /// In front, of this radius.
    Arc(f32),
    Circle(f32),
}

pub struct Species {
    pub name: &'static str,
    pub sides: usize,
    pub color: Color,
    pub radius: f32,
    pub is_boss: bool,
    pub health: f32,
    pub harm: f32,
    pub gait: Gait,
    pub speed: f32,
    /// How far from the robot it likes to be, and from how far it attacks.
    pub distance: f32,
    pub range: f32,
    pub tell: Tell,
    pub attack_ticks: u32,
    pub rest_ticks: u32,
    /// For the mob at an index: each tick of its attack; each tick that it is awake; when it harms the robot by touch.
    pub attack: fn(&mut Rules, usize, u32),
    pub lives: fn(&mut Rules, usize),
    pub touched: fn(&mut Rules, usize),
    pub dies: fn(&mut Rules, &Mob),
}

/// Resting and warning count down, and attacking counts up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Resting(u32),
    Warning(u32),
    Attacking(u32),
}

#[derive(Clone)]
pub struct Mob {
    pub id: u32,
    pub species: &'static Species,
    pub body: Body,
    pub pose: Pose,
    pub home: Point,
    pub health: f32,
    pub most_health: f32,
    pub shield: f32,
    pub stance: Stance,
    /// One unit long.
    pub aim: Point,
    /// A sword, spike or beam that is out on this tick.
    pub blade: Option<[Point; 2]>,
    pub sees: bool,
    pub last_seen: Point,
    pub memory_ticks: u32,
    pub foam_ticks: u32,
    pub reeling_ticks: u32,
    pub ticks_since_hurt: u32,
    pub is_invulnerable: bool,
    pub is_submerged: bool,
    /// For a boss that has several, from 0.
    pub phase: usize,
}

pub const PLAIN: Species = Species {
    name: "",
    sides: 4,
    color: Color::BLACK,
    radius: 19.0,
    is_boss: false,
    health: 40.0,
    harm: 10.0,
    gait: Gait::Flies,
    speed: 120.0,
    distance: 0.0,
    range: SIGHT,
    tell: Tell::Ring,
    attack_ticks: 1,
    rest_ticks: 60,
    attack: |_, _, _| {},
    lives: |_, _| {},
    touched: |_, _| {},
    dies: |_, _| {},
};

pub static COMMON: [&Species; 10] =
    [&HOPPER, &SHOOTER, &SLASHER, &STRIKER, &STABBER, &GRENADIER, &EXPLODER, &SNIPER, &SPINNER, &SPAWNER];

/// Its rest, warning and leap come to 90 ticks.
pub static HOPPER: Species = Species {
    name: "hopper",
    sides: 5,
    color: Color::hex(0x1ca04c),
    gait: Gait::Walks,
    speed: 0.0,
    attack_ticks: 45,
    rest_ticks: 14,
    attack: |rules, index, ticks| {
        let mob = &mut rules.world.mobs[index];
        if ticks == 0 {
            mob.pose.velocity =
                point((1.4 * (mob.last_seen.x - mob.pose.position.x)).clamp(-330.0, 330.0), -640.0);
        }
    },
    ..PLAIN
};
pub static SHOOTER: Species = Species {
    name: "shooter",
    sides: 3,
    color: Color::hex(0xe85c14),
    radius: 22.0,
    distance: 280.0,
    tell: Tell::Line(70.0),
    rest_ticks: 48,
    attack: |rules, index, _| rules.release(index, Danger::Bullet, rules.world.mobs[index].aim * 250.0, 6.0),
    ..PLAIN
};
pub static SLASHER: Species = Species {
    name: "slasher",
    sides: 6,
    color: Color::hex(0xd81c3c),
    distance: 60.0,
    range: 100.0,
    tell: Tell::Arc(90.0),
    attack_ticks: 16,
    attack: |rules, index, ticks| rules.world.mobs[index].sweep(90.0, ticks as f32 / 15.0),
    ..PLAIN
};
pub static STRIKER: Species = Species {
    name: "striker",
    sides: 4,
    color: Color::hex(0x8c38e0),
    speed: 50.0,
    tell: Tell::Line(140.0),
    rest_ticks: 88,
    attack: |rules, index, _| {
        let mob = &mut rules.world.mobs[index];
        let from = mob.pose.position;
        let reach = 140.0_f32.min((mob.last_seen - from).length()) + mob.species.radius;
        mob.pose.position =
            approach(rules.world.physics.beam(from, from + mob.aim * reach)[1], from, mob.species.radius);
        rules.cues.extend([from, mob.pose.position].map(|place| Cue::Spark(place, mob.species.color)));
    },
    ..PLAIN
};
pub static STABBER: Species = Species {
    name: "stabber",
    sides: 7,
    color: Color::hex(0xe0389c),
    distance: 100.0,
    range: 135.0,
    tell: Tell::Line(130.0),
    attack_ticks: 26,
    attack: |rules, index, ticks| {
        let mob = &mut rules.world.mobs[index];
        let out = (3.0 * ease::there_and_back(ticks as f32 / 25.0)).min(1.0);
        mob.blade = Some([mob.pose.position, mob.pose.position + mob.aim * (130.0 * out)]);
    },
    ..PLAIN
};
pub static GRENADIER: Species = Species {
    name: "grenadier",
    sides: 8,
    color: Color::hex(0x8c7414),
    radius: 22.0,
    distance: 300.0,
    rest_ticks: 110,
    attack: |rules, index, _| {
        const FLIGHT_SECONDS: f32 = 0.9;
        let offset = rules.world.mobs[index].last_seen - rules.world.mobs[index].pose.position;
        rules.release(
            index,
            Danger::Bomb,
            offset * (1.0 / FLIGHT_SECONDS) - point(0.0, BOMB_GRAVITY * FLIGHT_SECONDS / 2.0),
            9.0,
        );
    },
    ..PLAIN
};
/// It swells, and then rushes. If it reaches the robot, the touch is its blast.
pub static EXPLODER: Species = Species {
    name: "exploder",
    sides: 12,
    color: Color::hex(0xf0a000),
    radius: 17.0,
    harm: 20.0,
    gait: Gait::Walks,
    distance: 90.0,
    range: 170.0,
    tell: Tell::Circle(60.0),
    attack_ticks: 40,
    attack: |rules, index, _| {
        rules.world.mobs[index].pose.velocity.x = 300.0 * rules.world.mobs[index].aim.x.signum()
    },
    touched: |rules, index| {
        rules.world.mobs[index].health = 0.0;
        rules.hostile_blast(rules.world.mobs[index].pose.position, Blast { damage: 0.0, radius: 60.0 });
    },
    ..PLAIN
};
pub static SNIPER: Species = Species {
    name: "sniper",
    sides: 9,
    color: Color::hex(0x1468d8),
    radius: 17.0,
    distance: 390.0,
    tell: Tell::Line(900.0),
    rest_ticks: 130,
    attack: |rules, index, _| rules.release(index, Danger::Bullet, rules.world.mobs[index].aim * 800.0, 4.0),
    ..PLAIN
};
pub static SPINNER: Species = Species {
    name: "spinner",
    sides: 10,
    color: Color::hex(0x0898a8),
    distance: 220.0,
    range: 330.0,
    tell: Tell::Line(330.0),
    attack_ticks: 40,
    rest_ticks: 80,
    attack: |rules, index, _| rules.world.mobs[index].pose.velocity = rules.world.mobs[index].aim * 500.0,
    lives: |rules, index| {
        rules.world.mobs[index].pose.spin +=
            if matches!(rules.world.mobs[index].stance, Stance::Resting(_)) { 0.0 } else { 6.0 }
    },
    ..PLAIN
};
pub static SPAWNER: Species = Species {
    name: "spawner",
    sides: 11,
    color: Color::hex(0x5c9c10),
    radius: 26.0,
    speed: 80.0,
    distance: 70.0,
    range: 150.0,
    tell: Tell::Line(110.0),
    attack_ticks: 22,
    attack: ram,
    dies: |rules, parent| {
        for way in (0..3).map(|third| Point::towards(TAU * third as f32 / 3.0)) {
            rules.world.spawn(&CHASER, parent.pose.position + way * 12.0).pose.velocity = way * 220.0;
        }
    },
    ..PLAIN
};
pub static CHASER: Species = Species {
    name: "chaser",
    sides: 3,
    radius: 11.0,
    health: 8.0,
    harm: 5.0,
    speed: 170.0,
    dies: PLAIN.dies,
    ..SPAWNER
};

fn ram(rules: &mut Rules, index: usize, _: u32) {
    rules.world.mobs[index].pose.velocity = rules.world.mobs[index].aim * 320.0;
}

impl Species {
    pub fn warning_ticks(&self) -> u32 {
        TELEGRAPH_TICKS[usize::from(self.is_boss)]
    }

    /// From its centre, with the first corner as its nose.
    pub fn corners(&self) -> Vec<Point> {
        (0..self.sides)
            .map(|corner| Point::towards(TAU * corner as f32 / self.sides as f32) * self.radius)
            .collect()
    }
}

impl Mob {
    pub fn new(
        id: u32,
        species: &'static Species,
        home: Point,
        toughness: f32,
        physics: &mut Physics,
    ) -> Mob {
        let body = physics.add_body(home, &species.corners(), Matter::Mob, species.gait == Gait::Walks);
        Mob {
            id,
            species,
            body,
            pose: physics.pose(body),
            home,
            health: species.health * toughness,
            most_health: species.health * toughness,
            shield: 0.0,
            // Staggered, so that a crowd does not attack as one.
            stance: Stance::Resting(20 + id * 17 % 50),
            aim: unit(point(0.0, 1.0)),
            blade: None,
            sees: false,
            last_seen: home,
            memory_ticks: 0,
            foam_ticks: 0,
            reeling_ticks: 0,
            ticks_since_hurt: u32::MAX,
            is_invulnerable: false,
            is_submerged: false,
            phase: 0,
        }
    }

    pub fn haste(&self) -> f32 {
        if self.species.is_boss && self.health < self.most_health / 2.0 { WOUNDED_BOSS_HASTE } else { 1.0 }
    }

    pub fn rest(&self) -> Stance {
        Stance::Resting((self.species.rest_ticks as f32 / self.haste()) as u32)
    }

    /// Puts a blade `progress` of the way through a half turn across its aim.
    pub fn sweep(&mut self, length: f32, progress: f32) {
        self.blade = Some([
            self.pose.position,
            self.pose.position + rotated(self.aim, TAU / 2.0 * (progress - 0.5)) * length,
        ]);
    }
}
