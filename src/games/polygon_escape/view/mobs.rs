//! Draws a mob, and the warning of its attack.

use engine::drawing::circle;
use std::f32::consts::PI;

use super::super::bosses::LASER_SWING;
use super::super::geometry::{rotated, unit};
use super::super::mobs::{Mob, Species, Stance, Tell};
use super::super::tuning::*;
use super::super::world::World;
use super::shapes::{WASH, arc, dashed, dashes, disc, regular, sector, whole_sector};
use super::{ALARM, INK, SHIELD_BLUE};
use engine::ease;
use raster::{Color, Point, Rect, Scene, Shape, point};

const HEALTH_BAR_TICKS: u32 = 150;
/// How much larger a mob gets just before it attacks, as a share of its size.
const SWELLING: f32 = 0.14;
/// Half of each arc of a warning once it has closed, in radians.
const WARNING_ARC: f32 = 0.42;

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

pub fn view(mob: &Mob, world: &World, scene: &mut Scene) {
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
        dashes(ground, radius, point(0.0, -1.0), PI, ALARM, scene);
    }
    if let Some(blade) = mob.blade {
        let across = rotated(unit(blade[1] - blade[0]), PI / 2.0) * (4.0 + species.radius / 8.0);
        scene.fill(Shape::line(&blade, 14.0), ALARM.faded(WASH));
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
        species.radius * (1.0 + SWELLING * urgency),
        mob.pose.angle,
        mob.aim,
        whiteness,
        scene,
    );
    if mob.shield > 0.0 || mob.is_invulnerable {
        let (radius, color) =
            (1.15 * species.radius + 6.0, if mob.is_invulnerable { INK } else { SHIELD_BLUE });
        disc(centre, radius, color.faded(WASH), scene);
        scene.fill(circle(centre, radius).stroked(1.5 + 2.5 * mob.shield / SHIELD), color);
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

/// Four arcs that close in, and a sketch of what will follow.
fn warning(mob: &Mob, urgency: f32, world: &World, scene: &mut Scene) {
    let (species, centre, color) = (mob.species, mob.pose.position, ALARM.faded(0.35 + 0.65 * urgency));
    let closed = (1.0 + SWELLING) * species.radius + 4.0;
    let ring = closed + 28.0 * (1.0 - urgency);
    for quarter in 0..4 {
        let way = Point::towards(PI * (0.25 + 0.5 * quarter as f32));
        scene.fill(Shape::line(&arc(centre, ring, way, WARNING_ARC * closed / ring), 3.5), color);
    }
    match species.tell {
        _ if mob.phase == 1 => sector(centre, 420.0, mob.aim, LASER_SWING, color.faded(0.7), scene),
        Tell::Ring => {}
        Tell::Line(length) => {
            dashed(world.physics.beam(centre, centre + mob.aim * length), 1.5 + 1.5 * urgency, color, scene)
        }
        Tell::Arc(radius) => sector(centre, radius, mob.aim, PI / 2.0, color, scene),
        Tell::Circle(radius) => whole_sector(centre, radius, color, scene),
    }
}
