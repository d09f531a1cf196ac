//! The lettered orbs.

use super::geometry::approach;
use super::guns::FOAM;
use super::levels::Goal;
use super::rules::{Cue, Rules};
use super::tech::{self, Tech};
use super::terrain::cell_at;
use super::tuning::*;
use engine::TICK_SECONDS;
use raster::{Point, point};

/// How high an orb rests above a floor.
const HOVER: f32 = 20.0;
const FALL: f32 = 0.4 * GRAVITY;
/// A drop leaves at this speed: upwards, and sideways for each place from the middle of its bunch.
const TOSS: Point = point(70.0, -180.0);

/// Dropped tech cannot be taken for this long, so that no offer comes down in the middle of a boss's last moments.
const RIPENING_TICKS: u32 = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Gun,
    Field,
    Tech,
    Research,
    Heal,
    Ammo,
}

#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    pub prize: Prize,
    pub position: Point,
    /// One that was placed in the level floats until a field disturbs it.
    pub velocity: Option<Point>,
    pub unripe_ticks: u32,
}

impl Pickup {
    pub fn placed(prize: Prize, position: Point) -> Pickup {
        Pickup { prize, position, velocity: None, unripe_ticks: 0 }
    }

    pub fn dropped(prize: Prize, position: Point, places_aside: f32) -> Pickup {
        let unripe_ticks = if prize == Prize::Tech { RIPENING_TICKS } else { 0 };
        Pickup { prize, position, velocity: Some(point(TOSS.x * places_aside, TOSS.y)), unripe_ticks }
    }
}

impl Rules {
    pub(super) fn gather(&mut self) {
        self.supply();
        let centre = self.robot.motion.centre();
        for index in 0..self.world.pickups.len() {
            let mut pickup = self.world.pickups[index];
            pickup.unripe_ticks = pickup.unripe_ticks.saturating_sub(1);
            if self.robot.field.is_held && self.is_within(pickup.position, ATTRACTION_REACH) {
                pickup.position = approach(pickup.position, centre, ATTRACTION_SPEED * TICK_SECONDS);
                pickup.velocity = Some(Point::default());
            } else if !self.is_time_stopped() {
                self.fall(&mut pickup);
            }
            self.world.pickups[index] = pickup;
        }
        // A heal is left lying for as long as it would do nothing.
        let is_wanted = |prize| {
            prize != Prize::Heal || self.robot.health < MOST_HEALTH || self.build.has(Tech::BasicResearch)
        };
        let found = self.world.pickups.iter().position(|pickup| {
            (pickup.position - centre).length() < PICKUP_REACH
                && is_wanted(pickup.prize)
                && pickup.unripe_ticks == 0
        });
        if let Some(index) = found.filter(|_| self.robot.health > 0.0) {
            let pickup = self.world.pickups.remove(index);
            self.cues.push(Cue::Pickup(pickup.prize, pickup.position));
            self.take(pickup.prize);
        }
    }

    fn fall(&self, pickup: &mut Pickup) {
        let (Some(velocity), terrain) = (&mut pickup.velocity, &self.world.terrain) else { return };
        velocity.y = if self.world.machinery.is_slime(pickup.position) {
            -CRAWL_SPEED
        } else {
            velocity.y + FALL * TICK_SECONDS
        };
        for step in [point(velocity.x, 0.0), point(0.0, velocity.y)].map(|velocity| velocity * TICK_SECONDS) {
            if !terrain.is_solid(cell_at(pickup.position + step)) {
                pickup.position = pickup.position + step;
            }
        }
        if let Some(floor) = terrain
            .floor(pickup.position.x, 1.0, pickup.position.y, pickup.position.y + HOVER)
            .filter(|_| velocity.y > 0.0)
        {
            (pickup.position.y, *velocity) = (floor - HOVER, Point::default());
        }
    }

    /// Nobody is left with nothing to shoot, or with no gun where the exit needs a kill.
    fn supply(&mut self) {
        let is_due = |every: u64| self.tick.is_multiple_of(every);
        let is_dry = !self.build.guns.is_empty() && self.build.guns.iter().all(|gun| gun.is_empty());
        let is_supplied = self.world.leg.level.is_supplied && self.world.boss().is_some();
        let needs_a_gun = self.build.guns.is_empty()
            && self.world.pickups.iter().all(|pickup| pickup.prize != Prize::Gun)
            && (self.world.leg.level.goal == Goal::KillAndHeal || self.world.boss().is_some());
        let prize = match () {
            _ if needs_a_gun && is_due(MERCY_AMMO_TICKS) => Prize::Gun,
            _ if is_dry && is_due(MERCY_AMMO_TICKS) || is_supplied && is_due(SUPPLY_TICKS) => Prize::Ammo,
            _ => return,
        };
        let head = self.robot.head();
        let above = self.world.physics.beam(head, head + point(self.robot.facing, -2.0) * TILE);
        self.world.pickups.push(Pickup::dropped(prize, approach(above[1], head, HOVER), 0.0));
    }

    pub(super) fn take(&mut self, prize: Prize) {
        if self.build.has(Tech::Boost) {
            self.robot.boost_ticks = tech::BOOST_TICKS;
        }
        let has_ideal_gas = self.build.has(Tech::IdealGasLaw);
        self.world.heals += u32::from(prize == Prize::Heal);
        match prize {
            Prize::Gun | Prize::Field | Prize::Tech => self.make_offer(prize, &[]),
            Prize::Heal if !self.build.has(Tech::BasicResearch) => self.heal(HEAL),
            Prize::Heal | Prize::Research => self.build.research += 1,
            Prize::Ammo => {
                for gun in &mut self.build.guns {
                    gun.ammo += gun.design.pack
                        * if has_ideal_gas && gun.design.name == FOAM.name {
                            tech::IDEAL_GAS_PACKS
                        } else {
                            1
                        };
                }
            }
        }
    }
}
