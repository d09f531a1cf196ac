//! What the robot's guns fire. Each tick's flight is swept, so nothing is too fast to hit.

use super::geometry::{approach, entry, reflected, unit};
use super::harm::Blast;
use super::physics::Matter;
use super::rules::{Cue, Rules};
use super::tech::{self, Tech};
use engine::TICK_SECONDS;
use raster::{Color, Point, point};

const GRENADE_RADIUS: f32 = 90.0;
/// The share of a grenade's damage that the robot takes from its blast.
const SELF_HARM: f32 = 0.2;
const STICKING_TICKS: u32 = 3 * 60;
const RAM_COST_TICKS: u32 = 60;
const DRONE_SIGHT: f32 = 380.0;
/// In units a second, each tick.
const DRONE_AGILITY: f32 = 24.0;
/// With nothing to hunt, drones gather this far along the robot's aim.
const DRONE_LEASH: f32 = 170.0;
/// After a bounce off a mob, a shot hits nothing for this long.
const REBOUND_TICKS: u32 = 14;
/// Units a second of push, for each point of damage.
const PUSH: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nature {
    Pierces,
    Bounces,
    Explodes,
    Hunts,
    Sticks,
}

#[derive(Debug)]
pub struct Round {
    pub nature: Nature,
    /// For one that sticks, in each second.
    pub damage: f32,
    pub speed: f32,
    pub gravity: f32,
    pub radius: f32,
    pub ticks: u32,
    pub color: Color,
}

const INK: Color = Color::hex(0x14161c);
pub static NAIL: Round = Round {
    nature: Nature::Pierces,
    damage: 8.0,
    speed: 900.0,
    gravity: 0.0,
    radius: 2.0,
    ticks: 50,
    color: INK,
};
pub static PELLET: Round = Round { damage: 6.0, ticks: 18, ..NAIL };
pub static BALL: Round = Round {
    nature: Nature::Bounces,
    damage: 18.0,
    gravity: 600.0,
    radius: 6.0,
    ticks: 180,
    color: Color::hex(0x30388c),
    ..NAIL
};
pub static GRENADE: Round = Round {
    nature: Nature::Explodes,
    damage: 70.0,
    speed: 550.0,
    gravity: 600.0,
    radius: 7.0,
    ticks: 60,
    color: INK,
};
pub static DRONE: Round = Round {
    nature: Nature::Hunts,
    damage: 10.0,
    speed: 300.0,
    gravity: 0.0,
    radius: 6.0,
    ticks: 600,
    color: Color::hex(0x1c58c8),
};
pub static BUBBLE: Round = Round {
    nature: Nature::Sticks,
    damage: 6.0,
    speed: 550.0,
    gravity: 0.0,
    radius: 8.0,
    ticks: 45,
    color: Color::hex(0x18a898),
};

impl Round {
    pub const fn flight(&self) -> (f32, f32) {
        (self.speed, self.gravity)
    }
}

#[derive(Clone, Debug)]
pub struct Shot {
    pub round: &'static Round,
    pub position: Point,
    pub velocity: Point,
    pub ticks_left: u32,
    /// Two drones have become this one.
    pub is_merged: bool,
    /// The mob that it is stuck to, and where from its centre.
    stuck: Option<(u32, Point)>,
    pierced: Vec<u32>,
    rebound_ticks: u32,
}

impl Shot {
    pub fn new(round: &'static Round, position: Point, way: Point) -> Shot {
        Shot {
            round,
            position,
            velocity: way * round.speed,
            ticks_left: round.ticks,
            is_merged: false,
            stuck: None,
            pierced: Vec::new(),
            rebound_ticks: 0,
        }
    }
}

impl Rules {
    /// The list is taken out while it is worked through, so whatever a hit does to the world's shots is safe.
    pub(super) fn fly_shots(&mut self) {
        let mut shots = std::mem::take(&mut self.world.shots);
        if self.build.has(Tech::Coalescence) {
            coalesce(&mut shots);
        }
        for shot in shots.iter_mut().filter(|shot| shot.ticks_left > 0) {
            (shot.ticks_left, shot.rebound_ticks) =
                (shot.ticks_left - 1, shot.rebound_ticks.saturating_sub(1));
            match shot.stuck {
                Some((id, offset)) => self.cling(shot, id, offset),
                None => self.fly(shot),
            }
            if shot.ticks_left == 0 && shot.round.nature == Nature::Explodes {
                self.blast(shot.position, Blast { damage: shot.round.damage, radius: GRENADE_RADIUS });
                if self.is_within(shot.position, GRENADE_RADIUS) {
                    self.hit(SELF_HARM * shot.round.damage, shot.position);
                }
            }
        }
        self.world.shots.extend(shots.into_iter().filter(|shot| shot.ticks_left > 0));
    }

    fn cling(&mut self, shot: &mut Shot, id: u32, offset: Point) {
        let Some(index) = self.world.mobs.iter().position(|mob| mob.id == id) else {
            return shot.ticks_left = 0;
        };
        let mob = &mut self.world.mobs[index];
        (shot.position, mob.foam_ticks) = (mob.pose.position + offset, 2);
        if !self.build.has(Tech::Superglue) {
            self.damage(index, shot.round.damage * TICK_SECONDS, Point::default());
        }
    }

    fn fly(&mut self, shot: &mut Shot) {
        let (round, world) = (shot.round, &self.world);
        if round.nature == Nature::Hunts && shot.rebound_ticks == 0 {
            let quarry =
                world.nearest_mob(shot.position, DRONE_SIGHT).map(|index| world.mobs[index].pose.position);
            let goal = quarry.unwrap_or(self.robot.head() + self.robot.aim * DRONE_LEASH);
            shot.velocity = approach(shot.velocity, unit(goal - shot.position) * round.speed, DRONE_AGILITY);
        }
        shot.velocity = shot.velocity + point(0.0, round.gravity * TICK_SECONDS);
        let wanted = shot.position + shot.velocity * TICK_SECONDS;
        let wall = world.physics.cast(shot.position, wanted, &[Matter::Terrain, Matter::Block]);
        let line = [shot.position, wall.map_or(wanted, |hit| hit.position)];
        let mobs = world.mobs.iter().enumerate().filter(|(_, mob)| {
            shot.rebound_ticks == 0 && mob.health > 0.0 && !shot.pierced.contains(&mob.id)
        });
        let struck = mobs.filter_map(|(index, mob)| {
            Some((index, entry(line, mob.pose.position, mob.species.radius + round.radius)?))
        });
        shot.position = line[1];
        match (struck.min_by(|first, second| first.1.total_cmp(&second.1)), wall) {
            (Some((index, distance)), _) => {
                shot.position = line[0] + unit(shot.velocity) * distance;
                self.strike_mob(shot, index);
            }
            (None, Some(wall))
                if matches!(round.nature, Nature::Bounces | Nature::Hunts)
                    && wall.normal != Point::default() =>
            {
                (shot.position, shot.velocity) =
                    (wall.position + wall.normal, reflected(shot.velocity, wall.normal));
            }
            (None, Some(wall)) => {
                (shot.position, shot.ticks_left) = (wall.position + wall.normal, 0);
                self.cues.push(Cue::Spark(wall.position, round.color));
            }
            (None, None) => {}
        }
    }

    fn strike_mob(&mut self, shot: &mut Shot, index: usize) {
        let mob = &self.world.mobs[index];
        let (id, outward) = (mob.id, unit(shot.position - mob.pose.position));
        let damage = shot.round.damage * if shot.is_merged { tech::COALESCED_DAMAGE } else { 1.0 };
        match shot.round.nature {
            Nature::Explodes => return shot.ticks_left = 0,
            Nature::Sticks => {
                shot.ticks_left = STICKING_TICKS * if self.build.has(Tech::Superglue) { 2 } else { 1 };
                let scatter = Point::towards(self.combat.roughly(-0.9..0.9));
                return shot.stuck = Some((id, outward.turned(scatter) * (0.8 * mob.species.radius)));
            }
            _ => {}
        }
        self.cues.push(Cue::Spark(shot.position, mob.species.color));
        self.damage(index, damage, unit(shot.velocity) * (PUSH * damage));
        if shot.round.nature == Nature::Pierces {
            shot.pierced.push(id);
            shot.ticks_left *=
                u32::from(self.build.has(Tech::Needles) && shot.pierced.len() < tech::NEEDLE_MOBS);
        } else {
            (shot.velocity, shot.rebound_ticks) = (outward * shot.velocity.length(), REBOUND_TICKS);
            shot.ticks_left = shot.ticks_left.saturating_sub(if shot.round.nature == Nature::Hunts {
                RAM_COST_TICKS
            } else {
                0
            });
        }
    }
}

fn coalesce(shots: &mut [Shot]) {
    let is_single =
        |shot: &Shot| shot.round.nature == Nature::Hunts && !shot.is_merged && shot.ticks_left > 0;
    for split in 1..shots.len() {
        let (earlier, [later, ..]) = shots.split_at_mut(split) else { continue };
        let touches = |other: &&mut Shot| {
            is_single(later)
                && is_single(other)
                && (other.position - later.position).length() < 3.0 * DRONE.radius
        };
        if let Some(other) = earlier.iter_mut().find(touches) {
            (other.is_merged, other.ticks_left) =
                (true, other.ticks_left.max(std::mem::take(&mut later.ticks_left)));
        }
    }
}
