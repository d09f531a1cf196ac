//! Damage to mobs, harm to the robot, and energy: the places where most tech has its say.

use super::fields;
use super::geometry::unit;
use super::mobs::Mob;
use super::pickups::{Pickup, Prize};
use super::rules::{Cue, Event, Rules};
use super::tech::{self, Tech};
use super::tuning::*;
use engine::TICK_SECONDS;
use raster::{Point, point};

/// How fast a blast throws what is in it.
const BLAST_SPEED: f32 = 380.0;
/// A mob of this radius takes the whole of a push. Larger ones take less.
const LIGHT_RADIUS: f32 = 18.0;
/// Radians a second of tumble, for each unit a second of push.
const TUMBLE: f32 = 0.08;
/// A burn is reported to the trace and the ear this often.
const BURN_REPORT_TICKS: u64 = 20;
const BOSS_DROPS: [Prize; 5] = [Prize::Tech, Prize::Ammo, Prize::Heal, Prize::Ammo, Prize::Tech];

#[derive(Clone, Copy, Debug)]
pub struct Blast {
    pub damage: f32,
    pub radius: f32,
}

impl Rules {
    /// Bonuses add, and reductions multiply.
    fn damage_factor(&self, mob: &Mob) -> f32 {
        let (build, robot) = (&self.build, &self.robot);
        let distance = (mob.pose.position - robot.motion.centre()).length();
        let counts = [
            (Tech::Arsenal, build.guns.len()),
            (Tech::DeadReckoning, usize::from(robot.motion.velocity.length() < 1.0)),
            (Tech::FirstStrike, usize::from(mob.health == mob.most_health)),
            (Tech::NearField, usize::from(distance < tech::NEAR_FIELD_RANGES.0)),
            (Tech::Boost, usize::from(robot.boost_ticks > 0)),
            (
                Tech::SwarmIntelligence,
                tech::COMPANIONS.iter().filter(|&&companion| build.has(companion)).count(),
            ),
            (Tech::Superglue, usize::from(mob.foam_ticks > 0)),
        ];
        let bonus: f32 = counts
            .iter()
            .map(|&(tech, count)| tech.design().bonus * (build.stacks(tech) * count) as f32)
            .sum();
        let is_far = build.has(Tech::NearField) && distance > tech::NEAR_FIELD_RANGES.1;
        (1.0 + bonus) * if is_far { 1.0 - Tech::NearField.design().bonus } else { 1.0 }
    }

    /// The dead stay in the list until the end of the tick, so that an index is good for all of it.
    pub(super) fn damage(&mut self, index: usize, base: f32, push: Point) {
        let damage = base.max(0.0) * self.damage_factor(&self.world.mobs[index]);
        let mob = &mut self.world.mobs[index];
        mob.memory_ticks = MEMORY_TICKS;
        mob.last_seen = self.robot.motion.centre();
        if mob.is_invulnerable || mob.is_submerged {
            return;
        }
        let push = push * (LIGHT_RADIUS / mob.species.radius).powi(2).min(1.0);
        mob.pose.velocity = mob.pose.velocity + push;
        mob.pose.spin += TUMBLE * push.length() * push.x.signum();
        let absorbed = damage.min(mob.shield);
        let dealt = (damage - absorbed).min(mob.health);
        (mob.shield, mob.health, mob.ticks_since_hurt) = (mob.shield - absorbed, mob.health - dealt, 0);

        let gain = (absorbed + dealt)
            * Tech::EnergyConservation.design().bonus
            * self.build.stacks(Tech::EnergyConservation) as f32;
        self.robot.energy = (self.robot.energy + gain).min(self.most_energy());
        let mut healing = if self.build.has(Tech::Homeostasis) {
            (absorbed + dealt) * Tech::Homeostasis.design().bonus
        } else {
            0.0
        };
        while let Some((_, left)) =
            self.robot.wounds.iter_mut().find(|wound| wound.1 > 0.0).filter(|_| healing > 0.0)
        {
            let mended = healing.min(*left);
            (*left, healing) = (*left - mended, healing - mended);
            self.heal(mended);
        }
    }

    /// The robot's own, which walls stop.
    pub(super) fn blast(&mut self, centre: Point, blast: Blast) {
        self.cues.push(Cue::Blast { centre, radius: blast.radius, is_hostile: false });
        for index in 0..self.world.mobs.len() {
            let (place, radius) =
                (self.world.mobs[index].pose.position, self.world.mobs[index].species.radius);
            if (place - centre).length() < blast.radius + radius
                && self.world.physics.is_in_view(centre, place)
            {
                self.damage(index, blast.damage, unit(place - centre) * BLAST_SPEED);
            }
        }
    }

    /// Harms the robot if it is inside.
    pub(super) fn hostile_blast(&mut self, centre: Point, blast: Blast) {
        self.cues.push(Cue::Blast { centre, radius: blast.radius, is_hostile: true });
        if self.is_within(centre, blast.radius) {
            self.hit(blast.damage, centre);
        }
    }

    pub(super) fn is_within(&self, centre: Point, radius: f32) -> bool {
        let place = self.robot.motion.centre();
        (place - centre).length() < radius && self.world.physics.is_in_view(centre, place)
    }

    pub(super) fn hit(&mut self, harm: f32, from: Point) {
        if self.robot.immunity_ticks == 0 {
            let away = (self.robot.motion.feet.x - from.x).signum();
            self.robot
                .motion
                .push(unit(point(away, -0.7)) * KNOCKBACK_SPEED - point(0.0, self.robot.motion.velocity.y));
            self.robot.immunity_ticks = IMMUNITY_TICKS;
            self.wound(harm);
            self.events.push(Event::Hurt { health: self.robot.health });
        }
    }

    /// Continuous harm, which grants no immunity.
    pub(super) fn burn(&mut self, harm: f32) {
        if self.robot.immunity_ticks == 0 {
            let is_new = self.robot.wounds.back().is_none_or(|&(tick, _)| tick + 1 < self.tick);
            self.wound(harm);
            self.events.extend(
                (is_new || self.tick.is_multiple_of(BURN_REPORT_TICKS))
                    .then_some(Event::Hurt { health: self.robot.health }),
            );
        }
    }

    fn wound(&mut self, harm: f32) {
        let (robot, build) = (&mut self.robot, &mut self.build);
        let harm = harm * if robot.field.is_flying { fields::WEIGHTLESS_HARM } else { 1.0 };
        robot.health = (robot.health - harm).max(0.0);
        robot.wounds.push_back((self.tick, harm * tech::HOMEOSTASIS_SHARE));
        if robot.health == 0.0
            && build.has(Tech::AnthropicPrinciple)
            && build.research > 0
            && !robot.has_been_reprieved
        {
            (robot.health, robot.has_been_reprieved, robot.immunity_ticks) =
                (tech::REPRIEVE_HEALTH, true, 2 * IMMUNITY_TICKS);
            build.research -= 1;
            self.cues.push(Cue::Reprieve);
        }
    }

    /// The dead are not healed.
    pub(super) fn heal(&mut self, amount: f32) {
        if self.robot.health > 0.0 {
            self.robot.health = (self.robot.health + amount).min(MOST_HEALTH);
        }
    }

    pub fn most_energy(&self) -> f32 {
        MOST_ENERGY + self.build.field.extra_energy
    }

    pub(super) fn spend(&mut self, energy: f32) {
        let robot = &mut self.robot;
        (robot.energy, robot.has_spent_energy) =
            ((robot.energy - energy).max(0.0), robot.has_spent_energy || energy > 0.0);
        if robot.energy == 0.0 {
            robot.field.exhausted_ticks = EXHAUSTION_TICKS;
        }
    }

    /// What wears off or comes back by itself.
    pub(super) fn recover(&mut self) {
        let (most, robot) = (self.most_energy(), &mut self.robot);
        let regained = if std::mem::take(&mut robot.has_spent_energy) {
            0.0
        } else {
            ENERGY_PER_SECOND * self.build.field.regeneration * TICK_SECONDS
        };
        robot.energy = (robot.energy + regained).min(most);
        for ticks in [&mut robot.immunity_ticks, &mut robot.boost_ticks, &mut robot.field.exhausted_ticks] {
            *ticks = ticks.saturating_sub(1);
        }
        robot.wounds.retain(|&(tick, _)| tick + tech::HOMEOSTASIS_TICKS > self.tick);
    }

    /// Takes the dead away. Each is rewarded here and nowhere else, so once.
    pub(super) fn reap(&mut self) {
        while let Some(index) = self.world.mobs.iter().position(|mob| mob.health <= 0.0) {
            let mob = self.world.mobs.remove(index);
            let (name, place) = (mob.species.name, mob.pose.position);
            self.world.physics.remove(mob.body);
            self.cues.push(Cue::Shatter(mob.species, mob.pose));
            self.events.push(if mob.species.is_boss {
                Event::BossKilled { name }
            } else {
                Event::MobKilled { name }
            });
            self.kills += 1;
            self.award(if mob.species.is_boss { BOSS_POINTS } else { KILL_POINTS });
            if self.build.has(Tech::Afterglow) {
                self.robot.immunity_ticks = self.robot.immunity_ticks.max(tech::AFTERGLOW_TICKS);
            }
            let drops: &[Prize] = match self.combat.fraction() {
                _ if mob.species.is_boss => &BOSS_DROPS,
                luck if luck < DROP_CHANCES.0 => &[Prize::Ammo],
                luck if luck < DROP_CHANCES.0 + DROP_CHANCES.1 => &[Prize::Heal],
                _ => &[],
            };
            for (index, &prize) in drops.iter().enumerate() {
                self.world.pickups.push(Pickup::dropped(
                    prize,
                    place,
                    index as f32 - (drops.len() - 1) as f32 / 2.0,
                ));
            }
            if mob.species.is_boss {
                self.world.hazards.clear();
            }
            (mob.species.dies)(self, &mob);
        }
    }
}
