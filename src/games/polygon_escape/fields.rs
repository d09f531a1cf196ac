//! The fields, and what they all share: lifting and throwing blocks, and deflecting.

use super::geometry::{approach, entry, unit};
use super::motion::Motion;
use super::physics::Matter;
use super::robot::{Aiming, Orders};
use super::rules::{Cue, Rules};
use super::shots;
use super::tech::{self, Tech};
use super::tuning::*;
use engine::{TICK_SECONDS, ease};
use raster::{Point, point};

/// For deflecting a bullet, and a mob.
pub const DEFLECTION_ENERGY: (f32, f32) = (4.0, 12.0);
pub const WEIGHTLESS_HARM: f32 = 0.5;
pub const WEIGHTLESS_REACH: f32 = 130.0;
const DRONE_ENERGY: f32 = 30.0;
const TORCH_LENGTH: f32 = 130.0;
pub const TORCH_WIDTH: f32 = 14.0;
const TORCH_DAMAGE_PER_SECOND: f32 = 110.0;
/// In units a second, each tick.
const TORCH_PUSH: f32 = 30.0;
const CARRYING_DISTANCE: f32 = 40.0;
/// The cosine of half of the emitter's 100 degrees.
const ARC: f32 = 0.643;

pub struct Field {
    pub name: &'static str,
    pub blurb: &'static str,
    pub extra_energy: f32,
    /// A multiple of the usual rate.
    pub regeneration: f32,
    /// While it is held.
    pub energy_per_second: f32,
    /// Acts on every tick, held or not.
    pub work: fn(&mut Rules, Grip),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Off,
    /// For this many ticks before this one.
    Held(u32),
    /// Just now, after this many ticks.
    Released(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shield {
    pub centre: Point,
    pub facing: Point,
    pub radius: f32,
    /// The cosine of half of the angle that it covers.
    pub breadth: f32,
    pub is_free: bool,
}

#[derive(Clone, Debug, Default)]
pub struct FieldState {
    pub is_held: bool,
    pub exhausted_ticks: u32,
    pub active_ticks: u32,
    /// It ran dry in this grip, and must be let go of first.
    is_spent: bool,
    /// The block in hand, and the ticks of charge in the throw.
    pub carrying: Option<(usize, u32)>,
    pub shield: Option<Shield>,
    pub is_flying: bool,
    pub jet: Option<[Point; 2]>,
    /// How the robot stood when it stopped time, with its health.
    pub stopped_at: Option<(Motion, f32)>,
}

const PLAIN: Field = Field {
    name: "",
    blurb: "",
    extra_energy: 0.0,
    regeneration: 1.0,
    energy_per_second: 0.0,
    work: |_, _| {},
};

/// Those that can be offered.
pub static FIELDS: [&Field; 6] =
    [&STANDING_WAVE, &DIAMAGNETISM, &NEGATIVE_MASS, &ASSEMBLER, &PLASMA_TORCH, &TIME_DILATION];

pub static EMITTER: Field = Field {
    name: "emitter",
    blurb: "Hold to deflect what is in front of you.",
    work: |rules, grip| rules.robot.field.shield = matches!(grip, Grip::Held(_)).then(|| rules.arc()),
    ..PLAIN
};
pub static STANDING_WAVE: Field = Field {
    name: "standing wave",
    blurb: "Deflects all round by itself, while energy lasts. +50 energy.",
    extra_energy: 50.0,
    work: |rules, grip| {
        let is_charged = matches!(grip, Grip::Released(ticks) if ticks >= tech::SHOCKWAVE_TICKS);
        if is_charged && rules.build.has(Tech::Shockwave) && rules.robot.energy >= tech::SHOCKWAVE_ENERGY {
            rules.spend(tech::SHOCKWAVE_ENERGY);
            rules.blast(rules.robot.motion.centre(), tech::SHOCKWAVE);
        }
        rules.robot.field.shield = (rules.robot.field.exhausted_ticks == 0).then(|| Shield {
            radius: 80.0,
            breadth: -1.0,
            ..rules.arc()
        });
    },
    ..PLAIN
};
pub static DIAMAGNETISM: Field = Field {
    name: "perfect diamagnetism",
    blurb: "Deflects for no energy, and stays where you let go of it.",
    work: |rules, grip| {
        if let Grip::Held(_) = grip {
            rules.robot.field.shield = Some(Shield { is_free: true, ..rules.arc() });
        }
    },
    ..PLAIN
};
pub static NEGATIVE_MASS: Field = Field {
    name: "negative mass",
    blurb: "Hold to fly, and take half the harm. Blocks float with you.",
    energy_per_second: 15.0,
    work: |rules, grip| {
        let (centre, is_flying) = (rules.robot.motion.centre(), matches!(grip, Grip::Held(_)));
        rules.robot.field.is_flying = is_flying;
        for block in rules
            .world
            .machinery
            .blocks
            .iter_mut()
            .filter(|block| is_flying && (block.pose.position - centre).length() < WEIGHTLESS_REACH)
        {
            block.pose.velocity.y = 0.92 * block.pose.velocity.y - 1.1 * GRAVITY * TICK_SECONDS;
        }
    },
    ..PLAIN
};
pub static ASSEMBLER: Field = Field {
    name: "molecular assembler",
    blurb: "Deflects, recharges twice as fast, and builds drones from full energy.",
    regeneration: 2.0,
    work: |rules, grip| {
        (EMITTER.work)(rules, grip);
        if rules.robot.energy >= rules.most_energy() {
            rules.spend(DRONE_ENERGY);
            rules.shoot(&shots::DRONE, 0.0, 1.0);
        }
    },
    ..PLAIN
};
pub static PLASMA_TORCH: Field = Field {
    name: "plasma torch",
    blurb: "Hold for a short, fierce jet that pushes mobs away.",
    energy_per_second: 20.0,
    work: torch,
    ..PLAIN
};
pub static TIME_DILATION: Field = Field {
    name: "time dilation",
    blurb: "Hold, and everything but you stops.",
    energy_per_second: 30.0,
    work: |rules, grip| {
        let robot = &mut rules.robot;
        if let Grip::Held(_) = grip {
            robot.field.stopped_at.get_or_insert((robot.motion, robot.health));
        } else if let Some(entry) = robot.field.stopped_at.take().filter(|_| rules.build.has(Tech::Rewind)) {
            (robot.motion, robot.health) = entry;
        }
    },
    ..PLAIN
};

fn torch(rules: &mut Rules, grip: Grip) {
    rules.robot.field.jet = None;
    let Grip::Held(ticks) = grip else { return };
    let (seconds, (out, back)) = (ticks as f32 * TICK_SECONDS, tech::SPEAR_SECONDS);
    let thrust = if rules.build.has(Tech::PlasmaSpear) {
        ease::progress(seconds, out) - ease::progress(seconds - out, back)
    } else {
        0.0
    };
    let (head, aim) = (rules.robot.head(), rules.robot.aim);
    let jet = rules
        .world
        .physics
        .beam(head, head + aim * (TORCH_LENGTH * ease::between(1.0, tech::SPEAR_LENGTH, thrust)));
    rules.robot.field.jet = Some(jet);
    for index in 0..rules.world.mobs.len() {
        if entry(
            jet,
            rules.world.mobs[index].pose.position,
            rules.world.mobs[index].species.radius + TORCH_WIDTH / 2.0,
        )
        .is_some()
        {
            rules.damage(index, TORCH_DAMAGE_PER_SECOND * TICK_SECONDS, aim * TORCH_PUSH);
        }
    }
}

impl FieldState {
    pub fn held_block(&self) -> Option<usize> {
        self.carrying.map(|(block, _)| block)
    }
}

impl Shield {
    /// Whether something of `radius` at `place` touches it.
    pub fn meets(self, place: Point, radius: f32) -> bool {
        (place - self.centre).length() < self.radius + radius
            && unit(place - self.centre).dot(self.facing) >= self.breadth - 1e-3
    }
}

impl Rules {
    pub fn is_time_stopped(&self) -> bool {
        self.robot.field.stopped_at.is_some()
    }

    fn arc(&self) -> Shield {
        Shield {
            centre: self.robot.motion.centre(),
            facing: self.robot.aim,
            radius: 70.0,
            breadth: ARC,
            is_free: false,
        }
    }

    pub(super) fn work_field(&mut self, orders: &Orders) {
        if orders.presses_field && self.robot.field.carrying.is_none() {
            self.robot.field.carrying = self.block_in_reach().map(|block| (block, 0));
        }
        self.carry(orders);
        let field = &mut self.robot.field;
        field.is_held = orders.holds_field;
        field.is_spent = orders.holds_field
            && (field.is_spent || field.exhausted_ticks > 0 && self.build.field.energy_per_second > 0.0);
        let is_active =
            orders.holds_field && field.carrying.is_none() && field.exhausted_ticks == 0 && !field.is_spent;
        let grip = match (is_active, field.active_ticks) {
            (true, ticks) => Grip::Held(ticks),
            (false, 0) => Grip::Off,
            (false, ticks) => Grip::Released(ticks),
        };
        field.active_ticks = if is_active { field.active_ticks.saturating_add(1) } else { 0 };
        self.cues.extend((grip == Grip::Held(0)).then_some(Cue::Field));
        if is_active {
            self.spend(self.build.field.energy_per_second * TICK_SECONDS);
        }
        (self.build.field.work)(self, grip);
    }

    /// Pays for a deflection at `place`, if the shield is there to make one.
    pub(super) fn deflects(&mut self, place: Point, radius: f32, energy: f32) -> bool {
        let Some(shield) = self.robot.field.shield.filter(|shield| shield.meets(place, radius)) else {
            return false;
        };
        self.spend(if shield.is_free { 0.0 } else { energy });
        self.cues.push(Cue::Deflection(shield.centre + unit(place - shield.centre) * shield.radius));
        self.world.deflections += 1;
        true
    }

    pub fn block_in_reach(&self) -> Option<usize> {
        let (centre, facing) = (self.robot.motion.centre(), self.robot.facing);
        let offsets =
            self.world.machinery.blocks.iter().map(|block| block.pose.position - centre).enumerate();
        let near = offsets.filter(|&(_, offset)| {
            offset.length() <= LIFTING_REACH
                && offset.x * facing > -BODY_WIDTH / 2.0
                && self.world.physics.is_in_view(centre, centre + offset)
        });
        near.min_by(|first, second| first.1.length().total_cmp(&second.1.length())).map(|(index, _)| index)
    }

    /// The velocity and the damage of a throw with `ticks` of charge.
    pub fn throw(&self, ticks: u32) -> (Point, f32) {
        let charge = ease::progress(ticks as f32, THROW_CHARGE_TICKS as f32);
        (
            self.robot.aim * ease::between(THROW_SPEEDS.0, THROW_SPEEDS.1, charge),
            ease::between(THROW_DAMAGE.0, THROW_DAMAGE.1, charge),
        )
    }

    /// The block stays a body, and is steered: so it cannot be carried through a wall.
    fn carry(&mut self, orders: &Orders) {
        let Some((index, ticks)) = self.robot.field.carrying else { return };
        let (centre, (velocity, damage)) = (self.robot.motion.centre() - point(0.0, 4.0), self.throw(ticks));
        let way = if self.robot.aiming == Aiming::Automatic {
            point(self.robot.facing, 0.0)
        } else {
            self.robot.aim
        };
        let wall = self.world.physics.cast(
            centre,
            centre + way * (CARRYING_DISTANCE + BLOCK_SIDE / 2.0),
            &[Matter::Terrain],
        );
        let hand =
            wall.map_or(centre + way * CARRYING_DISTANCE, |hit| hit.position - way * (BLOCK_SIDE / 2.0));
        let block = &mut self.world.machinery.blocks[index];
        let is_torn_away = (block.pose.position - centre).length() > 3.0 * LIFTING_REACH;
        self.robot.field.carrying =
            (orders.holds_field && !is_torn_away).then_some((index, ticks.saturating_add(1)));
        (block.pose.velocity, block.damage) = match self.robot.field.carrying {
            Some(_) => (
                approach(
                    Point::default(),
                    (hand - block.pose.position) * (0.5 / TICK_SECONDS),
                    TERMINAL_SPEED,
                ),
                0.0,
            ),
            None if is_torn_away || orders.wish.direction.y > 0.0 => (Point::default(), 0.0),
            None => (velocity, damage),
        };
        block.pose.spin =
            if block.damage > 0.0 { 6.0 * way.x } else { -8.0 * libm::sinf(4.0 * block.pose.angle) };
    }
}
