//! What all mobs do alike: notice the robot, close in, give warning, attack, and rest.

use super::fields::DEFLECTION_ENERGY;
use super::geometry::{angle, approach, line_touches, unit};
use super::mobs::{Gait, Stance};
use super::physics::{Matter, Pose};
use super::rules::{Cue, Rules};
use super::tech::Tech;
use super::terrain::cell_at;
use super::tuning::*;
use raster::{Point, point};

/// In units a second, each tick.
const AGILITY: f32 = 9.0;
/// The aim is fixed for this last part of a warning, so that a step aside dodges.
const COMMITTED_TICKS: u32 = 10;
const FOAM_SLOWING: f32 = 0.5;
/// After a deflection a mob reels for this long, and costs no more energy.
const REELING_TICKS: u32 = 24;
/// A boss wakes from farther off, and never forgets.
const BOSS_SIGHT: f32 = 560.0;
const BLADE_WIDTH: f32 = 4.0;
/// How hard a mob turns its nose to its aim, and how much of its spin it keeps each tick.
const TURNING: (f32, f32) = (1.6, 0.86);

impl Rules {
    pub(super) fn harm_of(&self, index: usize) -> f32 {
        self.world.mobs[index].species.harm * self.world.ferocity
    }

    pub(super) fn think(&mut self) {
        for index in 0..self.world.mobs.len() {
            self.sense(index);
            if !self.world.mobs[index].is_submerged {
                self.act(index);
                self.touch(index);
            }
            self.steer(index);
        }
    }

    fn sense(&mut self, index: usize) {
        let (world, robot) = (&mut self.world, self.robot.motion.centre());
        let mob = &mut world.mobs[index];
        if !mob.pose.position.is_finite() || world.terrain.tile(cell_at(mob.pose.position)) == b'#' {
            mob.pose = Pose { position: mob.home, ..Pose::default() };
        }
        // Only a flood hides a mob. It sleeps there until the drains uncover it.
        mob.is_submerged = !world.leg.level.flood.is_empty() && world.machinery.is_slime(mob.home);
        let is_near =
            (robot - mob.pose.position).length() < if mob.species.is_boss { BOSS_SIGHT } else { SIGHT };
        mob.sees = is_near && !mob.is_submerged && world.physics.is_in_view(mob.pose.position, robot);
        if mob.sees {
            (mob.memory_ticks, mob.last_seen) = (MEMORY_TICKS, robot);
        }
        let forgetting = u32::from(!mob.species.is_boss);
        (mob.memory_ticks, mob.foam_ticks) =
            (mob.memory_ticks.saturating_sub(forgetting), mob.foam_ticks.saturating_sub(1));
        (mob.reeling_ticks, mob.ticks_since_hurt) =
            (mob.reeling_ticks.saturating_sub(1), mob.ticks_since_hurt.saturating_add(1));
    }

    fn act(&mut self, index: usize) {
        let mob = &mut self.world.mobs[index];
        let (species, offset) = (mob.species, mob.last_seen - mob.pose.position);
        let is_committed = matches!(mob.stance, Stance::Attacking(_))
            || matches!(mob.stance, Stance::Warning(ticks) if ticks <= COMMITTED_TICKS);
        if mob.memory_ticks > 0 && !is_committed {
            mob.aim = unit(offset);
        }
        mob.blade = None;
        let is_in_range = mob.sees && offset.length() < species.range
            || species.is_boss && mob.memory_ticks > 0 && species.range == f32::INFINITY;
        mob.stance = match mob.stance {
            Stance::Resting(0) if is_in_range => {
                self.cues.push(Cue::Telegraph);
                Stance::Warning(species.warning_ticks())
            }
            Stance::Resting(ticks) => Stance::Resting(ticks.saturating_sub(u32::from(mob.memory_ticks > 0))),
            Stance::Warning(1) => Stance::Attacking(0),
            Stance::Warning(ticks) => Stance::Warning(ticks - 1),
            Stance::Attacking(ticks) if ticks + 1 < species.attack_ticks => Stance::Attacking(ticks + 1),
            Stance::Attacking(_) => mob.rest(),
        };
        if mob.memory_ticks > 0 {
            (species.lives)(self, index);
        }
        if let Stance::Attacking(ticks) = self.world.mobs[index].stance {
            (species.attack)(self, index, ticks);
        }
    }

    /// A deflection cancels the harm, and the attack with it unless that is a boss's.
    fn touch(&mut self, index: usize) {
        let (mob, body) = (&self.world.mobs[index], self.robot.motion.body());
        let (place, radius, is_reeling) = (mob.pose.position, mob.species.radius, mob.reeling_ticks > 0);
        let cuts = mob.blade.is_some_and(|blade| line_touches(blade, BLADE_WIDTH, body));
        // A blade that has reached the robot has come through the shield, from the mob's side.
        let reach = if cuts { (place - body.centre()).length() } else { radius };
        let shield = self.robot.field.shield.filter(|shield| {
            shield.meets(place, reach) && (!cuts || shield.meets(body.centre() + shield.facing, 0.0))
        });
        if let Some(shield) = shield {
            if !is_reeling && self.deflects(place, reach, DEFLECTION_ENERGY.1) {
                let mob = &mut self.world.mobs[index];
                (mob.pose.velocity, mob.reeling_ticks) =
                    (unit(place - shield.centre) * DEFLECTION_SPEED, REELING_TICKS);
                if !mob.species.is_boss && mob.stance != Stance::Resting(0) {
                    mob.stance = mob.rest();
                }
            }
        } else if (cuts || line_touches([place; 2], 0.85 * radius, body)) && self.robot.immunity_ticks == 0 {
            let touched = mob.species.touched;
            self.hit(self.harm_of(index), place);
            touched(self, index);
        }
    }

    fn steer(&mut self, index: usize) {
        let is_glued = self.build.has(Tech::Superglue);
        let (mob, physics) = (&mut self.world.mobs[index], &self.world.physics);
        let (species, offset) = (mob.species, mob.last_seen - mob.pose.position);
        let speed = species.speed * mob.haste() * if mob.foam_ticks > 0 { FOAM_SLOWING } else { 1.0 };
        let wanted = match mob.stance {
            _ if mob.memory_ticks == 0 || mob.is_submerged => Some(Point::default()),
            // An attack has the body to itself.
            Stance::Attacking(_) => None,
            Stance::Warning(_) => Some(Point::default()),
            _ if species.gait == Gait::Ricochets => None,
            Stance::Resting(_) if !mob.sees => Some(unit(offset) * speed),
            Stance::Resting(_) => {
                Some(unit(offset) * (speed * ((offset.length() - species.distance) / TILE).clamp(-0.6, 1.0)))
            }
        };
        let pose = &mut mob.pose;
        pose.velocity = match (species.gait, wanted.filter(|_| mob.reeling_ticks == 0)) {
            (Gait::Anchored, _) => (mob.home - pose.position) * 10.0,
            _ if is_glued && mob.foam_ticks > 0 && !species.is_boss => Point::default(),
            (_, None) => pose.velocity,
            (Gait::Walks, Some(wanted)) => {
                let step = point(wanted.x.signum() * (species.radius + 12.0), 0.0);
                let is_stopped = wanted.x != 0.0
                    && pose.velocity.y.abs() < 20.0
                    && physics
                        .cast(pose.position, pose.position + step, &[Matter::Terrain, Matter::Block])
                        .is_some();
                // Stronger, since it must also beat the floor's friction.
                approach(pose.velocity, point(wanted.x, pose.velocity.y), 4.0 * AGILITY)
                    - point(0.0, if is_stopped { 0.8 * JUMP_SPEED } else { 0.0 })
            }
            (_, Some(wanted)) => approach(
                pose.velocity,
                wanted,
                AGILITY * if matches!(mob.stance, Stance::Warning(_)) { 2.0 } else { 1.0 },
            ),
        };
        if species.gait != Gait::Walks {
            pose.spin =
                TURNING.1 * pose.spin + TURNING.0 * angle(mob.aim.turned(Point::towards(-pose.angle)));
        }
    }
}
