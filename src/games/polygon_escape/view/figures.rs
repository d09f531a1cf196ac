//! Draws the robot, the mobs, and all that flies between them.

use std::f32::consts::{PI, TAU};

use super::super::bosses::LASER_SWING;
use super::super::effects::Effects;
use super::super::fields::{TORCH_WIDTH, WEIGHTLESS_REACH};
use super::super::geometry::{angle, rotated, unit};
use super::super::hazards::Danger;
use super::super::mobs::{Mob, Species, Stance, Tell};
use super::super::motion::Motion;
use super::super::pickups::Prize;
use super::super::rules::Rules;
use super::super::shots::{BUBBLE, Nature};
use super::super::tech::{SHOCKWAVE_TICKS, Tech};
use super::super::tuning::*;
use super::super::world::World;
use super::{ALARM, INK, SHIELD_BLUE, prize_look, regular};
use crate::engine::ease;
use crate::raster::{Color, Paint, Placement, Point, Rect, Scene, Shape, Text, point};

const HEAD_RADIUS: f32 = 15.0;
/// A thigh, or a shin.
const BONE: f32 = 14.5;
const STRIDE: f32 = 84.0;
const PLASMA: Color = Color::hex(0xf028c8);
const HEALTH_BAR_TICKS: u32 = 150;

fn disc(centre: Point, radius: f32, color: Color, scene: &mut Scene) {
    scene.fill(Shape::ellipse(centre, radius, radius), color);
}

/// Part of a circle, `half_angle` to each side of `facing`.
fn arc(centre: Point, radius: f32, facing: Point, half_angle: f32) -> [Point; 25] {
    std::array::from_fn(|step| centre + rotated(facing, half_angle * (step as f32 / 12.0 - 1.0)) * radius)
}

fn sector(centre: Point, radius: f32, facing: Point, half_angle: f32, color: Color, scene: &mut Scene) {
    let rim = arc(centre, radius, facing, half_angle);
    scene.fill(Shape::polygon(&[&rim[..], &[centre]].concat()), color.faded(0.14));
    scene.fill(Shape::line(&rim, 2.5), color.faded(0.8));
}

pub fn orb(prize: Prize, centre: Point, scale: f32, scene: &mut Scene) {
    let (letter, color) = prize_look(prize);
    let radius =
        scale * if matches!(prize, Prize::Ammo | Prize::Heal | Prize::Research) { 11.0 } else { 15.0 };
    disc(centre, 1.4 * radius, color.faded(0.2), scene);
    disc(centre, radius, color, scene);
    scene.text(letter, Text::new(1.3 * radius, Color::WHITE), centre);
}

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
        scene.fill(Shape::ellipse(head, (HEAD_RADIUS - 2.4) * scale, (HEAD_RADIUS - 2.4) * scale), shell);
        disc(head + self.aim * (6.0 * scale), 5.6 * scale, ink, scene);
        disc(head + self.aim * (7.0 * scale), 2.8 * scale, Color::hex(0x48d8ff).faded(self.opacity), scene);
    }
}

pub fn player(rules: &Rules, effects: &Effects, scene: &mut Scene) {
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
        sector(centre, WEIGHTLESS_REACH, robot.aim, PI, Color::hex(0x8868e8).faded(0.6), scene);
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

/// `whiteness` is from 0 to 1.
pub fn polygon(
    species: &Species,
    centre: Point,
    radius: f32,
    angle: f32,
    aim: Point,
    whiteness: f32,
    scene: &mut Scene,
) {
    let (corners, color) =
        (regular(centre, radius, species.sides, angle), species.color.mixed(Color::WHITE, whiteness));
    scene.fill(Shape::polygon(&corners), color);
    // One facet for each side, lit from above, so that it is seen to turn.
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let light = unit(centre * 2.0 - from - to).dot(point(0.45, 0.9));
        scene.fill(
            Shape::polygon(&[centre, from, to]),
            if light > 0.0 { Color::WHITE.faded(0.3 * light) } else { INK.faded(-0.25 * light) },
        );
    }
    scene.fill(Shape::polygon(&corners).stroked(1.4 + radius / 24.0), species.color.mixed(INK, 0.6));
    let eye = radius * if species.sides == 3 { 0.26 } else { 0.34 };
    disc(centre, eye, Color::WHITE, scene);
    disc(centre + aim * (0.42 * eye), 0.56 * eye, INK, scene);
}

pub fn mob(mob: &Mob, world: &World, scene: &mut Scene) {
    let (species, centre) = (mob.species, mob.pose.position);
    let urgency = if let Stance::Warning(ticks) = mob.stance {
        1.0 - ticks as f32 / species.warning_ticks() as f32
    } else {
        0.0
    };
    if let Stance::Warning(_) = mob.stance {
        warning(mob, urgency, world, scene);
    }
    // A leaper's blast comes where it lands, so its circle follows it along the ground.
    if let (Stance::Attacking(_), Tell::Circle(radius)) = (mob.stance, species.tell) {
        let ground = world.physics.beam(centre, centre + point(0.0, STAGE.y))[1] - point(0.0, species.radius);
        scene.fill(Shape::ellipse(ground, radius, radius).stroked(2.0), ALARM.faded(0.7));
    }
    if let Some(blade) = mob.blade {
        let across = rotated(unit(blade[1] - blade[0]), PI / 2.0) * (4.0 + species.radius / 8.0);
        scene.fill(Shape::line(&blade, 14.0), ALARM.faded(0.18));
        scene.fill(
            Shape::polygon(&[
                blade[0] + across,
                blade[1] + across * 0.15,
                blade[1] - across * 0.15,
                blade[0] - across,
            ]),
            ALARM,
        );
    }
    // Foam and lasers hurt on every tick, so the paling is slight, and steady for as long as they do.
    let whiteness = if mob.is_invulnerable || mob.is_submerged {
        0.6
    } else {
        0.3 * (1.0 - ease::progress(mob.ticks_since_hurt as f32, 24.0))
    };
    polygon(
        species,
        centre,
        species.radius * (1.0 + 0.14 * urgency),
        mob.pose.angle,
        mob.aim,
        whiteness,
        scene,
    );
    if mob.shield > 0.0 || mob.is_invulnerable {
        let (radius, color) =
            (1.15 * species.radius + 6.0, if mob.is_invulnerable { INK } else { SHIELD_BLUE });
        disc(centre, radius, color.faded(0.12), scene);
        scene.fill(Shape::ellipse(centre, radius, radius).stroked(1.5 + 2.5 * mob.shield / SHIELD), color);
    }
    if !species.is_boss && mob.ticks_since_hurt < HEALTH_BAR_TICKS {
        let bar = Rect::around(centre - point(0.0, species.radius + 12.0), 34.0, 4.0);
        scene.fill(Shape::rectangle(bar), INK.faded(0.25));
        scene.fill(
            Shape::rectangle(Rect { width: bar.width * mob.health / mob.most_health, ..bar }),
            species.color,
        );
    }
}

/// A ring that closes in, and a sketch of what will follow.
fn warning(mob: &Mob, urgency: f32, world: &World, scene: &mut Scene) {
    let (species, centre, color) = (mob.species, mob.pose.position, ALARM.faded(0.35 + 0.65 * urgency));
    let ring = species.radius + 4.0 + 30.0 * (1.0 - urgency);
    scene.fill(Shape::ellipse(centre, ring, ring).stroked(2.5), color);
    match species.tell {
        _ if mob.phase == 1 => sector(centre, 420.0, mob.aim, LASER_SWING, color.faded(0.7), scene),
        Tell::Ring => {}
        Tell::Line(length) => scene.fill(
            Shape::line(&world.physics.beam(centre, centre + mob.aim * length), 1.0 + 1.5 * urgency),
            color,
        ),
        Tell::Arc(radius) => sector(centre, radius, mob.aim, PI / 2.0, color, scene),
        Tell::Circle(radius) => {
            scene.fill(Shape::ellipse(centre, radius, radius).stroked(2.0), color.faded(0.6))
        }
    }
}

pub fn gunfire(rules: &Rules, nearby: Rect, seconds: f32, scene: &mut Scene) {
    scene.layer("gunfire");
    for beam in &rules.robot.gun.beams {
        scene.fill(Shape::line(beam, 6.0), PLASMA.faded(0.22));
        scene.fill(Shape::line(beam, 2.0), PLASMA);
    }
    if let Some([from, to]) = rules.robot.field.jet {
        for (width, color) in [(1.5, PLASMA.faded(0.3)), (0.9, PLASMA), (0.3, Color::WHITE)] {
            let across = rotated(unit(to - from), PI / 2.0)
                * (TORCH_WIDTH / 2.0 * width * (1.0 + 0.12 * ease::wave(seconds, 0.11)));
            let belly = from + (to - from) * 0.45;
            scene.fill(
                Shape::polygon(&[from + rules.robot.aim * HEAD_RADIUS, belly + across, to, belly - across]),
                color,
            );
        }
    }
    for shot in rules.world.shots.iter().filter(|shot| nearby.contains(shot.position)) {
        let (round, place) = (shot.round, shot.position);
        match round.nature {
            Nature::Pierces => scene.fill(
                Shape::line(&[place - unit(shot.velocity) * (1.8 * round.damage), place], 2.6),
                round.color,
            ),
            Nature::Hunts => scene.fill(
                Shape::polygon(&regular(
                    place,
                    if shot.is_merged { 13.0 } else { 8.0 },
                    3,
                    angle(shot.velocity),
                )),
                round.color,
            ),
            Nature::Sticks => disc(
                place,
                round.radius * ease::progress(shot.ticks_left as f32, 20.0).sqrt(),
                round.color.faded(0.65),
                scene,
            ),
            Nature::Bounces | Nature::Explodes => disc(place, round.radius, round.color, scene),
        }
    }
    for hazard in rules.world.hazards.iter().filter(|hazard| nearby.contains(hazard.position)) {
        let (place, radius) = (hazard.position, hazard.radius);
        if hazard.danger == Danger::Flame {
            let size = radius * (0.6 + 0.55 * ease::progress(hazard.ticks_left as f32, 120.0));
            scene.fill(
                Shape::polygon(&regular(place, size, 5, place.x + seconds)),
                hazard.color.mixed(ALARM, 0.4).faded(0.42),
            );
        } else {
            scene.fill(Shape::line(&[place - hazard.velocity * 0.05, place], 1.4 * radius), ALARM.faded(0.3));
            disc(place, radius + 1.5, if hazard.danger == Danger::Bomb { INK } else { ALARM }, scene);
            disc(
                place,
                0.5 * radius,
                if hazard.danger == Danger::Bomb { ALARM } else { Color::WHITE },
                scene,
            );
        }
    }
    for boss in rules
        .world
        .boss()
        .filter(|boss| boss.phase == 2 && matches!(boss.stance, Stance::Attacking(_)))
        .into_iter()
    {
        for size in (0..3).map(|ring| 1.0 - (0.5 * seconds + ring as f32 / 3.0).fract()) {
            let radius = boss.species.radius + 220.0 * size;
            scene.fill(
                Shape::ellipse(boss.pose.position, radius, radius).stroked(3.0),
                boss.species.color.faded(0.6 * (1.0 - size)),
            );
        }
    }
    let target = rules.robot.lock.and_then(|(id, _)| rules.world.mobs.iter().find(|mob| mob.id == id));
    for (mob, quarter) in target.into_iter().flat_map(|mob| (0..4).map(move |quarter| (mob, quarter))) {
        let (way, reach) = (Point::towards(TAU * quarter as f32 / 4.0), mob.species.radius + 8.0);
        let corner = [point(reach - 7.0, reach), point(reach, reach), point(reach, reach - 7.0)];
        scene.fill(
            Shape::line(&corner.map(|offset| mob.pose.position + offset.turned(way)), 2.0),
            INK.faded(0.6),
        );
    }
    if robot_is_dry(rules) {
        scene.text("no ammo", Text::new(12.0, ALARM), Placement::at(rules.robot.head() - point(0.0, 28.0)));
    }
}

fn robot_is_dry(rules: &Rules) -> bool {
    rules.outcome.is_none() && rules.build.gun().is_some_and(|gun| gun.is_empty())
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
