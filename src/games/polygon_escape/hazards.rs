//! What mobs fire, and what they leave behind.

use super::fields::DEFLECTION_ENERGY;
use super::geometry::line_touches;
use super::harm::Blast;
use super::physics::Matter;
use super::rules::{Cue, Rules};
use engine::TICK_SECONDS;
use raster::{Color, Point, point};

pub const BOMB_GRAVITY: f32 = 700.0;
pub const BOMB_RADIUS: f32 = 80.0;
const FLIGHT_TICKS: u32 = 5 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    Bullet,
    Bomb,
    /// It stays where it is, and its harm is for each second.
    Flame,
}

#[derive(Clone, Copy, Debug)]
pub struct Hazard {
    pub danger: Danger,
    pub position: Point,
    pub velocity: Point,
    pub radius: f32,
    pub harm: f32,
    pub ticks_left: u32,
    pub color: Color,
}

impl Rules {
    /// From mob `index`, in its colour and with its harm.
    pub(super) fn release(&mut self, index: usize, danger: Danger, velocity: Point, radius: f32) {
        let (mob, harm) = (&self.world.mobs[index], self.harm_of(index));
        let (position, color) = (mob.pose.position, mob.species.color);
        self.world.hazards.push(Hazard {
            danger,
            position,
            velocity,
            radius,
            harm,
            ticks_left: FLIGHT_TICKS,
            color,
        });
    }

    pub(super) fn fly_hazards(&mut self) {
        let (mut hazards, body, mut burning) =
            (std::mem::take(&mut self.world.hazards), self.robot.motion.body(), 0.0_f32);
        hazards.retain_mut(|hazard| {
            hazard.ticks_left -= 1;
            if hazard.danger != Danger::Flame {
                return self.fly_hazard(hazard) && hazard.ticks_left > 0;
            }
            if line_touches([hazard.position; 2], hazard.radius, body) {
                burning = burning.max(hazard.harm);
            }
            hazard.ticks_left > 0
        });
        self.world.hazards.append(&mut hazards);
        if burning > 0.0 {
            self.burn(burning * TICK_SECONDS);
        }
    }

    /// Says whether it flies on.
    fn fly_hazard(&mut self, hazard: &mut Hazard) -> bool {
        if hazard.danger == Danger::Bomb {
            hazard.velocity = hazard.velocity + point(0.0, BOMB_GRAVITY * TICK_SECONDS);
        }
        let (from, to) = (hazard.position, hazard.position + hazard.velocity * TICK_SECONDS);
        let wall = self.world.physics.cast(from, to, &[Matter::Terrain, Matter::Block]);
        hazard.position = wall.map_or(to, |hit| hit.position + hit.normal);
        if self.deflects(hazard.position, hazard.radius, DEFLECTION_ENERGY.0) {
            return false;
        }
        let is_hit = self.robot.immunity_ticks == 0
            && line_touches([from, hazard.position], hazard.radius, self.robot.motion.body());
        match hazard.danger {
            _ if !is_hit && wall.is_none() => return true,
            Danger::Bomb => {
                self.hostile_blast(hazard.position, Blast { damage: hazard.harm, radius: BOMB_RADIUS })
            }
            _ if is_hit => self.hit(hazard.harm, from - hazard.velocity),
            _ => self.cues.push(Cue::Spark(hazard.position, hazard.color)),
        }
        false
    }
}
