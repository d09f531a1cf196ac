//! The bosses.

use std::f32::consts::TAU;

use super::geometry::{rotated, unit};
use super::harm::Blast;
use super::hazards::Danger;
use super::mobs::{self, Gait, Species, Stance, Tell};
use super::physics::Matter;
use super::rules::Rules;
use super::tuning::*;
use raster::{Color, Point, point};

const BOSS: Species = Species { is_boss: true, health: 750.0, harm: 18.0, radius: 42.0, ..mobs::PLAIN };

const LUNGE_TICKS: u32 = 44;
const SLASH_LENGTH: f32 = 130.0;
pub static SLASH: Species = Species {
    name: "slash",
    sides: 5,
    color: Color::hex(0xc01030),
    distance: 170.0,
    range: 260.0,
    tell: Tell::Arc(SLASH_LENGTH),
    attack_ticks: 3 * LUNGE_TICKS,
    rest_ticks: 120,
    attack: |rules, index, ticks| {
        const SWEEP_TICKS: u32 = 20;
        let mob = &mut rules.world.mobs[index];
        match ticks % LUNGE_TICKS {
            0 => mob.pose.velocity = mob.aim * (330.0 * mob.haste()),
            tick @ ..=SWEEP_TICKS => mob.sweep(SLASH_LENGTH, tick as f32 / SWEEP_TICKS as f32),
            _ => {
                (mob.pose.velocity, mob.aim) =
                    (mob.pose.velocity * 0.8, unit(mob.last_seen - mob.pose.position))
            }
        }
    },
    ..BOSS
};

pub const HOP_BLAST_RADIUS: f32 = 160.0;
pub static HOP: Species = Species {
    name: "hop",
    sides: 6,
    color: Color::hex(0x0c8840),
    gait: Gait::Walks,
    speed: 60.0,
    range: 600.0,
    tell: Tell::Circle(HOP_BLAST_RADIUS),
    attack_ticks: 150,
    rest_ticks: 80,
    attack: |rules, index, ticks| {
        let (harm, mob) = (rules.harm_of(index), &mut rules.world.mobs[index]);
        let place = mob.pose.position;
        let is_down = rules
            .world
            .physics
            .cast(place, place + point(0.0, 1.3 * mob.species.radius), &[Matter::Terrain, Matter::Block])
            .is_some();
        if ticks == 0 {
            // High enough for any perch that it is being shot from.
            let leap = (2.0 * GRAVITY * (place.y - mob.last_seen.y).clamp(190.0, 420.0)).sqrt();
            mob.pose.velocity = point((mob.last_seen.x - place.x).clamp(-320.0, 320.0) * mob.haste(), -leap);
        } else if mob.is_invulnerable && (is_down || mob.pose.velocity.y <= 0.0)
            || ticks + 1 == mob.species.attack_ticks
        {
            (mob.is_invulnerable, mob.stance) = (false, mob.rest());
            rules.hostile_blast(place, Blast { damage: harm, radius: HOP_BLAST_RADIUS });
        } else {
            mob.is_invulnerable = mob.pose.velocity.y > CRAWL_SPEED;
        }
    },
    ..BOSS
};

pub static TAIL: Species = Species {
    name: "tail",
    sides: 7,
    color: Color::hex(0xe86400),
    radius: 34.0,
    speed: 135.0,
    range: 420.0,
    tell: Tell::Line(300.0),
    attack_ticks: 45,
    rest_ticks: 150,
    attack: |rules, index, _| {
        rules.world.mobs[index].pose.velocity =
            rules.world.mobs[index].aim * (380.0 * rules.world.mobs[index].haste())
    },
    lives: |rules, index| {
        if rules.world.ticks.is_multiple_of(5) {
            rules.release(index, Danger::Flame, Point::default(), 20.0);
        }
    },
    ..BOSS
};

const RING_TICKS: u32 = 26;
pub static SPRAY: Species = Species {
    name: "spray",
    sides: 12,
    color: Color::hex(0x7828d8),
    gait: Gait::Ricochets,
    speed: 230.0,
    range: f32::INFINITY,
    attack_ticks: 3 * RING_TICKS,
    rest_ticks: 240,
    attack: |rules, index, ticks| {
        rules.world.mobs[index].pose.velocity = Point::default();
        ring(rules, index, ticks);
    },
    lives: |rules, index| {
        let mob = &mut rules.world.mobs[index];
        if let Stance::Resting(_) = mob.stance {
            // Always on a diagonal: each way that is blocked, it turns back.
            let (place, reach) = (mob.pose.position, 1.25 * mob.species.radius);
            let onward = |way: Point, across: Point| {
                let is_blocked = [-0.6, 0.0, 0.6].into_iter().any(|side| {
                    !rules.world.physics.is_in_view(place, place + (way + across * side) * reach)
                });
                if is_blocked { way * -1.0 } else { way }
            };
            let leaning = mob.pose.velocity + mob.aim;
            let way = onward(point(leaning.x.signum(), 0.0), point(0.0, 1.0))
                + onward(point(0.0, leaning.y.signum()), point(1.0, 0.0));
            mob.pose.velocity = unit(way) * (mob.species.speed * mob.haste());
        }
    },
    ..BOSS
};

/// Twelve bullets at the start of each stretch of an attack, each ring through the gaps of the last.
fn ring(rules: &mut Rules, index: usize, ticks: u32) {
    for bullet in (0..12).filter(|_| ticks.is_multiple_of(RING_TICKS)) {
        let way = rotated(
            rules.world.mobs[index].aim,
            TAU * (bullet as f32 + 0.5 * (ticks / RING_TICKS) as f32) / 12.0,
        );
        rules.release(index, Danger::Bullet, way * (210.0 * rules.world.mobs[index].haste()), 7.0);
    }
}

const PHASES: usize = 3;
const SUMMONS: usize = 4;
const FINAL_ATTACK_TICKS: u32 = 5 * RING_TICKS;
/// The laser starts this far to one side of the robot, in radians, and ends as far to the other.
pub const LASER_SWING: f32 = 0.7;
/// In units a second, each tick: nearly all that the legs can do in the air.
const WELL_PULL: f32 = 19.0;
/// Rings; then a sweeping laser; then a gravity well, with rings. Between them it hides behind four summons.
pub static FINAL: Species = Species {
    name: "final",
    sides: 8,
    color: Color::hex(0x2c2460),
    radius: 64.0,
    health: 2700.0,
    gait: Gait::Anchored,
    range: f32::INFINITY,
    attack_ticks: FINAL_ATTACK_TICKS,
    rest_ticks: 110,
    attack: |rules, index, ticks| {
        let mob = &mut rules.world.mobs[index];
        let (place, motion) = (mob.pose.position, &mut rules.robot.motion);
        match mob.phase {
            0 => ring(rules, index, ticks),
            1 => {
                let way =
                    rotated(mob.aim, LASER_SWING * (2.0 * ticks as f32 / FINAL_ATTACK_TICKS as f32 - 1.0));
                mob.blade = Some(rules.world.physics.beam(place, place + way * STAGE.x));
            }
            _ => {
                let pull = unit(place - motion.centre()) * WELL_PULL;
                motion.velocity =
                    motion.velocity + point(pull.x * if motion.is_grounded { 2.4 } else { 1.0 }, pull.y);
                if ticks.is_multiple_of(2 * RING_TICKS) {
                    ring(rules, index, ticks);
                }
            }
        }
    },
    lives: |rules, index| {
        let is_alone = rules.world.mobs.len() == 1;
        let mob = &mut rules.world.mobs[index];
        let next_phase_health = mob.most_health * (PHASES - 1 - mob.phase) as f32 / PHASES as f32;
        if mob.is_invulnerable {
            (mob.is_invulnerable, mob.stance) = (!is_alone, mob.rest());
        } else if mob.phase + 1 < PHASES && mob.health <= next_phase_health {
            (mob.phase, mob.is_invulnerable, mob.stance) = (mob.phase + 1, true, mob.rest());
            let (place, species) =
                (mob.pose.position, rules.world.leg.species[(mob.phase - 1) % rules.world.leg.species.len()]);
            for way in
                (0..SUMMONS).map(|summons| Point::towards(TAU * (summons as f32 + 0.5) / SUMMONS as f32))
            {
                rules.world.spawn(species, place + way * (2.0 * FINAL.radius));
            }
        }
    },
    ..BOSS
};
