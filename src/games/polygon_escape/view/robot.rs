//! Draws the robot, its field and its companions.

use engine::drawing::circle;
use std::f32::consts::{PI, TAU};

use super::super::effects::Effects;
use super::super::fields::WEIGHTLESS_REACH;
use super::super::geometry::unit;
use super::super::motion::Motion;
use super::super::rules::Rules;
use super::super::shots::BUBBLE;
use super::super::tech::{SHOCKWAVE_TICKS, Tech};
use super::super::tuning::*;
use super::shapes::{arc, disc, regular, sector, whole_sector};
use super::{ALARM, INK, SHIELD_BLUE};
use engine::ease;
use raster::{Color, Paint, Point, Scene, Shape, point};

pub const HEAD_RADIUS: f32 = 15.0;
/// A thigh, or a shin.
const BONE: f32 = 14.5;
const STRIDE: f32 = 84.0;

/// How the robot stands. The head follows the aim, and the legs the travel.
pub struct Figure {
    pub motion: Motion,
    pub aim: Point,
    /// How far it has walked, how far its gun is kicked back, and how far its knees give, in stage units.
    pub stride: f32,
    pub kick: f32,
    pub dip: f32,
    pub has_gun: bool,
    pub opacity: f32,
    pub scale: f32,
}

impl Figure {
    /// The hip, knee and foot of one leg, from between the feet. `phase` is 0 for one leg and 0.5 for the other.
    pub fn leg(&self, phase: f32) -> [Point; 3] {
        let motion = &self.motion;
        let (pace, side) = ((motion.velocity.x.abs() / CRAWL_SPEED).min(1.0), 4.0 * phase - 1.0);
        let forward = if pace > 0.2 { motion.velocity.x.signum() } else { self.aim.x.signum() };
        let cycle = Point::towards(TAU * (self.stride / STRIDE + phase));
        let foot = match motion.is_grounded {
            true => point(
                ease::between(7.0 * side, 15.0 * cycle.x, pace),
                9.0 * pace * (cycle.y * forward).min(0.0),
            ),
            false => point(
                8.0 * side - 0.02 * motion.velocity.x,
                (motion.velocity.y / 70.0).clamp(-9.0, 0.0) - 2.0 * side,
            ),
        };
        let hip = self.head() + point(3.0 * side, 10.0);
        let (reach, along) = ((foot - hip).length().min(2.0 * BONE), unit(foot - hip));
        let knee = hip
            + along * (reach / 2.0)
            + point(along.y, -along.x) * (forward * (BONE * BONE - reach * reach / 4.0).sqrt());
        [hip, knee, hip + along * reach]
    }

    fn head(&self) -> Point {
        point(0.0, HEAD_RADIUS - BODY_HEIGHTS[usize::from(self.motion.is_crouched)] - 1.0 + self.dip)
    }

    pub fn view(&self, scene: &mut Scene) {
        let (at, scale, ink) =
            (|offset: Point| self.motion.feet + offset * self.scale, self.scale, INK.faded(self.opacity));
        let white = Color::WHITE.faded(self.opacity);
        for (phase, color) in [(0.0, INK.mixed(Color::WHITE, 0.35).faded(self.opacity)), (0.5, ink)] {
            let leg = self.leg(phase).map(at);
            scene.fill(Shape::line(&leg, 4.0 * scale), color);
            disc(leg[1], 3.6 * scale, color, scene);
            disc(leg[1], 1.7 * scale, white, scene);
        }
        let head = at(self.head());
        if self.has_gun {
            scene
                .fill(Shape::line(&[head, head + self.aim * ((24.0 - self.kick) * scale)], 7.0 * scale), ink);
        }
        disc(head, HEAD_RADIUS * scale, ink, scene);
        let shell = Paint::gradient(
            (head - point(0.0, 8.0 * scale), white),
            (head + point(0.0, 14.0 * scale), Color::hex(0xaab4c8).faded(self.opacity)),
        );
        scene.fill(circle(head, (HEAD_RADIUS - 2.4) * scale), shell);
        disc(head + self.aim * (6.0 * scale), 5.6 * scale, ink, scene);
        disc(head + self.aim * (7.0 * scale), 2.8 * scale, Color::hex(0x48d8ff).faded(self.opacity), scene);
    }
}

pub fn view(rules: &Rules, effects: &Effects, scene: &mut Scene) {
    let (robot, field, centre) = (&rules.robot, &rules.robot.field, rules.robot.motion.centre());
    if let Some(shield) = field.shield {
        let strength = if shield.is_free { 1.0 } else { 0.35 + 0.65 * robot.energy / rules.most_energy() };
        sector(
            shield.centre,
            shield.radius,
            shield.facing,
            libm::acosf(shield.breadth),
            SHIELD_BLUE.faded(strength),
            scene,
        );
    }
    if field.is_flying {
        whole_sector(centre, WEIGHTLESS_REACH, Color::hex(0x8868e8).faded(0.6), scene);
    }
    if rules.build.has(Tech::Shockwave) && field.shield.is_some() && field.active_ticks > 0 {
        scene.fill(
            Shape::line(
                &arc(
                    centre,
                    68.0,
                    point(0.0, -1.0),
                    PI * ease::progress(field.active_ticks as f32, SHOCKWAVE_TICKS as f32),
                ),
                4.0,
            ),
            SHIELD_BLUE,
        );
    }
    if let Some((motion, _)) = field.stopped_at.filter(|_| rules.build.has(Tech::Rewind)) {
        Figure {
            motion,
            aim: robot.aim,
            stride: 0.0,
            kick: 0.0,
            dip: 0.0,
            has_gun: false,
            opacity: 0.3,
            scale: 1.0,
        }
        .view(scene);
    }
    if let Some((index, ticks)) = field.carrying {
        let (from, (velocity, _)) = (rules.world.machinery.blocks[index].pose.position, rules.throw(ticks));
        scene.fill(Shape::line(&[robot.head(), from], 9.0), SHIELD_BLUE.faded(0.3));
        for seconds in (1..12).map(|step| 0.05 * step as f32) {
            disc(
                from + velocity * seconds + point(0.0, GRAVITY * seconds * seconds / 2.0),
                2.4,
                SHIELD_BLUE.faded(1.0 - seconds),
                scene,
            );
        }
    }
    let figure = Figure {
        motion: robot.motion,
        aim: robot.aim,
        stride: effects.stride,
        kick: 6.0 * (1.0 - effects.shot.progress(0.12)),
        dip: 7.0 * ease::there_and_back(effects.landing.progress(0.2)),
        has_gun: !rules.build.guns.is_empty(),
        opacity: if robot.immunity_ticks > 0 { 0.5 } else { 1.0 },
        scale: 1.0,
    };
    figure.view(scene);
    for (kind, place) in rules.companions() {
        let (sides, color) = match kind {
            Tech::NailBot => (4, INK),
            Tech::FoamBot => (6, BUBBLE.color),
            _ => (3, ALARM),
        };
        scene.fill(Shape::polygon(&regular(place, 7.5, sides, 2.0 * effects.seconds)), color);
        disc(place, 2.2, Color::WHITE, scene);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_knees_bend_the_way_of_travel_whichever_way_the_robot_aims() {
        for (speed, aim) in [(200.0, -1.0), (-200.0, 1.0), (200.0, 1.0)] {
            let mut motion = Motion::default();
            (motion.velocity.x, motion.is_grounded) = (speed, true);
            let figure = Figure {
                motion,
                aim: point(aim, 0.0),
                stride: 21.0,
                kick: 0.0,
                dip: 0.0,
                has_gun: true,
                opacity: 1.0,
                scale: 1.0,
            };
            let [hip, knee, foot] = figure.leg(0.0);
            assert!((knee.x - (hip.x + foot.x) / 2.0) * speed > 0.0);
        }
    }
}
