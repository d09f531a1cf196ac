//! The guns, and the bots that follow the robot with guns of their own.

use std::f32::consts::TAU;

use super::geometry::{entry, reflected, rotated, unit};
use super::physics::Matter;
use super::robot::Orders;
use super::rules::{Cue, Rules};
use super::shots::{self, Round, Shot};
use super::tech::{COMPANIONS, Tech};
use engine::{TICK_SECONDS, ease};
use raster::{Point, point};

/// The nail gun's delay comes down to this many ticks, over this many ticks of firing.
const SPUN_UP: (f32, f32) = (5.0, 90.0);
const PELLETS: usize = 12;
const SHOTGUN_CONE_RADIANS: f32 = 0.436;
const SHOTGUN_RECOIL: f32 = 200.0;
const LASER_DAMAGE_PER_SECOND: f32 = 70.0;
const LASER_ENERGY_PER_SECOND: f32 = 18.0;
const LASER_REFLECTIONS: usize = 2;
const LASER_REACH: f32 = 1200.0;

const COMPANION_RANGE: f32 = 300.0;
const COMPANION_ORBIT: Point = point(44.0, 12.0);
/// Between shots, for a nail bot and a foam bot.
const COMPANION_TICKS: [u64; 2] = [40, 70];
const LASER_BOT_DAMAGE_PER_SECOND: f32 = 15.0;
const LASER_BOT_NEEDS_ENERGY: f32 = 50.0;

pub struct Gun {
    pub name: &'static str,
    pub blurb: &'static str,
    pub delay_ticks: f32,
    /// The ammo in a pickup. A gun with none runs on energy.
    pub pack: u32,
    /// For the aim: how fast its shots go, and how fast they fall.
    pub flight: (f32, f32),
    /// How far it is worth firing.
    pub range: f32,
    pub fire: fn(&mut Rules),
}

#[derive(Clone, Debug, Default)]
pub struct GunState {
    cooling_ticks: f32,
    firing_ticks: f32,
    /// The robot's own laser on the last tick, and its bots'.
    pub beams: Vec<[Point; 2]>,
    pub bot_beams: Vec<[Point; 2]>,
}

pub static GUNS: [&Gun; 7] = [&NAIL_GUN, &SHOTGUN, &SUPER_BALLS, &GRENADES, &DRONES, &FOAM, &LASER];

pub static NAIL_GUN: Gun = Gun {
    name: "nail gun",
    blurb: "Fires faster the longer you hold it.",
    delay_ticks: 14.0,
    pack: 60,
    flight: shots::NAIL.flight(),
    range: 480.0,
    fire: |rules| {
        let stray = rules.combat.roughly(-0.025..0.025);
        rules.shoot(&shots::NAIL, stray, 1.0);
        let gun = &mut rules.robot.gun;
        gun.cooling_ticks =
            ease::between(gun.cooling_ticks, SPUN_UP.0, ease::progress(gun.firing_ticks, SPUN_UP.1));
    },
};
pub static SHOTGUN: Gun = Gun {
    name: "shotgun",
    blurb: "Twelve pellets at short range, with a kick.",
    delay_ticks: 40.0,
    pack: 8,
    flight: shots::PELLET.flight(),
    range: 230.0,
    fire: |rules| {
        for pellet in 0..PELLETS {
            let haste = rules.combat.roughly(0.85..1.0);
            rules.shoot(
                &shots::PELLET,
                SHOTGUN_CONE_RADIANS * (pellet as f32 / (PELLETS - 1) as f32 - 0.5),
                haste,
            );
        }
        rules.robot.motion.push(rules.robot.aim * -SHOTGUN_RECOIL);
    },
};
pub static SUPER_BALLS: Gun = Gun {
    name: "super balls",
    blurb: "Three at a time, which bounce for three seconds.",
    delay_ticks: 28.0,
    pack: 10,
    flight: shots::BALL.flight(),
    range: 420.0,
    fire: |rules| [-0.07, 0.0, 0.07].into_iter().for_each(|stray| rules.shoot(&shots::BALL, stray, 1.0)),
};
pub static GRENADES: Gun = Gun {
    name: "grenades",
    blurb: "Lobbed, with a wide blast. Stand well back.",
    delay_ticks: 45.0,
    pack: 7,
    flight: shots::GRENADE.flight(),
    range: 420.0,
    fire: |rules| rules.shoot(&shots::GRENADE, 0.0, 1.0),
};
pub static DRONES: Gun = Gun {
    name: "drones",
    blurb: "They hunt for ten seconds, and ram again and again.",
    delay_ticks: 15.0,
    pack: 6,
    flight: (f32::INFINITY, 0.0),
    range: 480.0,
    fire: |rules| {
        let stray = rules.combat.roughly(-0.5..0.5);
        rules.shoot(&shots::DRONE, stray, 1.0);
    },
};
pub static FOAM: Gun = Gun {
    name: "foam",
    blurb: "Sticks to mobs, slows them, and eats them away.",
    delay_ticks: 6.0,
    pack: 30,
    flight: shots::BUBBLE.flight(),
    range: 380.0,
    fire: |rules| {
        let stray = rules.combat.roughly(-0.06..0.06);
        rules.shoot(&shots::BUBBLE, stray, 1.0);
    },
};
pub static LASER: Gun = Gun {
    name: "laser",
    blurb: "Needs energy and no ammo. Reflects twice.",
    delay_ticks: 1.0,
    pack: 0,
    flight: (f32::INFINITY, 0.0),
    range: 480.0,
    fire: |rules| {
        if rules.robot.field.exhausted_ticks == 0 {
            rules.spend(LASER_ENERGY_PER_SECOND * TICK_SECONDS);
            rules.shine(rules.robot.head(), rules.robot.aim, LASER_REFLECTIONS);
        }
    },
};

impl Rules {
    pub(super) fn work_gun(&mut self, orders: &Orders) {
        let (build, gun) = (&mut self.build, &mut self.robot.gun);
        gun.beams.clear();
        gun.bot_beams.clear();
        let haste = 1.0
            + Tech::Boost.design().bonus
                * (build.stacks(Tech::Boost) * usize::from(self.robot.boost_ticks > 0)) as f32;
        gun.cooling_ticks = (gun.cooling_ticks - haste).max(0.0);
        gun.firing_ticks = if orders.fires && !orders.changes_gun { gun.firing_ticks + 1.0 } else { 0.0 };
        let mut others = (1..build.guns.len()).map(|step| (build.active + step) % build.guns.len());
        let is_dry = orders.fires && build.gun().is_some_and(|gun| gun.is_empty());
        build.active = others
            .find(|&other| orders.changes_gun || is_dry && !build.guns[other].is_empty())
            .unwrap_or(build.active);

        let is_ready = orders.fires && gun.cooling_ticks == 0.0 && self.robot.field.held_block().is_none();
        if let Some(owned) = build.guns.get_mut(build.active).filter(|owned| is_ready && !owned.is_empty()) {
            let design = owned.design;
            (owned.ammo, gun.cooling_ticks) = (owned.ammo.saturating_sub(1), design.delay_ticks);
            self.cues.extend((design.pack > 0).then_some(Cue::Fire));
            (design.fire)(self);
        }
    }

    /// `stray` is in radians, and `haste` a multiple of the round's speed.
    pub(super) fn shoot(&mut self, round: &'static Round, stray: f32, haste: f32) {
        self.world.shots.push(Shot::new(round, self.robot.head(), rotated(self.robot.aim, stray) * haste));
    }

    fn shine(&mut self, from: Point, way: Point, reflections: usize) {
        let wall = self.world.physics.cast(from, from + way * LASER_REACH, &[Matter::Terrain, Matter::Block]);
        let line = [from, wall.map_or(from + way * LASER_REACH, |hit| hit.position)];
        let mobs =
            self.world.mobs.iter().enumerate().filter_map(|(index, mob)| {
                Some((index, entry(line, mob.pose.position, mob.species.radius)?))
            });
        match (mobs.min_by(|first, second| first.1.total_cmp(&second.1)), wall) {
            (Some((index, distance)), _) => {
                self.robot.gun.beams.push([from, from + way * distance]);
                self.damage(index, LASER_DAMAGE_PER_SECOND * TICK_SECONDS, way * 3.0);
            }
            (None, wall) => {
                self.robot.gun.beams.push(line);
                if let Some(wall) = wall.filter(|_| reflections > 0) {
                    self.shine(wall.position + wall.normal, reflected(way, wall.normal), reflections - 1);
                }
            }
        }
    }

    /// Each bot, and where it is: they circle above the robot's head.
    pub fn companions(&self) -> Vec<(Tech, Point)> {
        let (kinds, head) =
            (self.build.tech.iter().copied().filter(|tech| COMPANIONS.contains(tech)), self.robot.head());
        let count = kinds.clone().count();
        let place = |index: usize| {
            let round = Point::towards(
                TAU * (index as f32 / count as f32 + self.world.ticks as f32 * TICK_SECONDS / 4.0),
            );
            let wanted = head + point(COMPANION_ORBIT.x * round.x, COMPANION_ORBIT.y * round.y - 34.0);
            head + (self
                .world
                .physics
                .cast(head, wanted, &[Matter::Terrain])
                .map_or(wanted, |hit| hit.position)
                - head)
                * 0.9
        };
        kinds.enumerate().map(|(index, kind)| (kind, place(index))).collect()
    }

    pub(super) fn work_companions(&mut self) {
        for (index, (kind, place)) in self.companions().into_iter().enumerate() {
            let is_due = |every: u64| (self.world.ticks + 13 * index as u64).is_multiple_of(every);
            let round = match kind {
                Tech::NailBot if is_due(COMPANION_TICKS[0]) => Some(&shots::NAIL),
                Tech::FoamBot if is_due(COMPANION_TICKS[1]) => Some(&shots::BUBBLE),
                Tech::LaserBot if self.robot.energy > LASER_BOT_NEEDS_ENERGY => None,
                _ => continue,
            };
            let Some(target) = self.world.nearest_mob(place, COMPANION_RANGE) else { continue };
            let pose = self.world.mobs[target].pose;
            match round {
                Some(round) => {
                    let lead = pose.velocity * ((pose.position - place).length() / round.speed);
                    self.world.shots.push(Shot::new(round, place, unit(pose.position + lead - place)));
                }
                None => {
                    self.robot.gun.bot_beams.push([place, pose.position]);
                    self.damage(target, LASER_BOT_DAMAGE_PER_SECOND * TICK_SECONDS, Point::default());
                }
            }
        }
    }
}
