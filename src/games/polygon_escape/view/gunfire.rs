//! Draws all that flies between the robot and the mobs, and the mark on its target.

use engine::drawing::circle;
use std::f32::consts::{PI, TAU};

use super::super::fields::TORCH_WIDTH;
use super::super::geometry::{angle, rotated, unit};
use super::super::hazards::Danger;
use super::super::mobs::Stance;
use super::super::rules::Rules;
use super::super::shots::Nature;
use super::robot::HEAD_RADIUS;
use super::shapes::{WASH, dashed, disc, regular};
use super::{ALARM, INK};
use engine::ease;
use raster::{Color, Placement, Point, Rect, Scene, Shape, Text, point};

const PLASMA: Color = Color::hex(0xf028c8);

pub fn view(rules: &Rules, nearby: Rect, seconds: f32, scene: &mut Scene) {
    scene.layer("gunfire");
    for beam in &rules.robot.gun.beams {
        scene.fill(Shape::line(beam, 7.0), PLASMA.faded(WASH));
        scene.fill(Shape::line(beam, 2.0), PLASMA);
    }
    rules.robot.gun.bot_beams.iter().for_each(|&beam| dashed(beam, 2.0, PLASMA, scene));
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
                circle(boss.pose.position, radius).stroked(3.0),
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
