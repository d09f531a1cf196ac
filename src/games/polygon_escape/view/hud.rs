//! The meters, the guns, the boss's health, and the arrow that points the way.

use super::super::effects::Effects;
use super::super::geometry::{nearest_in, unit};
use super::super::levels::Goal;
use super::super::machinery::Purpose;
use super::super::pickups::Prize;
use super::super::rules::{Mode, Outcome, Rules};
use super::super::tuning::{MOST_HEALTH, STAGE};
use super::{ALARM, INK, SHIELD_BLUE, prize_look};
use engine::ease;
use engine::game::Comfort;
use engine::style::caption;
use raster::{Align, Color, Paint, Placement, Point, Rect, Scene, Shape, Text, point, rect};

pub const PAPER: Color = Color::hex(0xf4f6fa);
pub const FAINT: Color = Color::hex(0xb8c0d4);
pub const HEALTHY: Color = Color::hex(0x30d878);
/// A meter is this long for each point that it can hold.
pub const METER_SCALE: f32 = 1.6;
const MARGIN: f32 = 12.0;
const ROW: f32 = 19.0;
const TITLE_SECONDS: f32 = 2.4;
const HURT_SECONDS: f32 = 0.5;

fn plate(bounds: Rect, scene: &mut Scene) {
    scene.fill(Shape::rounded(bounds, 8.0), INK.faded(0.76));
}

fn left(size: f32, color: Color) -> Text {
    Text::new(size, color).aligned(Align::Left)
}

pub fn view(rules: &Rules, effects: &Effects, comfort: Comfort, scene: &mut Scene) {
    scene.fixed_layer("meters");
    let (stage, hurt) =
        (scene.stage(), ALARM.faded(0.5 * comfort.flash * (1.0 - effects.hurt.progress(HURT_SECONDS))));
    for (edge, inner) in [(0.0, 0.045), (1.0, 0.955)].into_iter().filter(|_| hurt != Color::CLEAR) {
        let band = [stage.at(edge, 0.0), stage.at(inner, 0.0), stage.at(inner, 1.0), stage.at(edge, 1.0)];
        scene.fill(Shape::polygon(&band), Paint::gradient((band[0], hurt), (band[1], Color::CLEAR)));
    }
    meters(rules, scene);
    standing(rules, scene);
    if let Some(boss) = rules.world.boss().filter(|boss| boss.memory_ticks > 0) {
        let bar = Rect::around(point(STAGE.x / 2.0 + 36.0, STAGE.y - 24.0), 380.0, 9.0);
        plate(rect(bar.left - 88.0, bar.top - 10.0, bar.width + 102.0, 29.0), scene);
        scene.text(
            boss.species.name.to_uppercase(),
            caption(14.0, PAPER).aligned(Align::Right),
            bar.at(-0.03, 0.5),
        );
        meter(bar, boss.health / boss.most_health, if boss.is_invulnerable { FAINT } else { ALARM }, scene);
    }
    arrow(rules, scene);
    titles(rules, effects, scene);
}

fn meter(bar: Rect, share: f32, color: Color, scene: &mut Scene) {
    scene.fill(Shape::rectangle(bar), FAINT.faded(0.3));
    scene.fill(Shape::rectangle(Rect { width: bar.width * share, ..bar }), color);
}

fn meters(rules: &Rules, scene: &mut Scene) {
    let (robot, build, most) = (&rules.robot, &rules.build, rules.most_energy());
    let bounds = rect(MARGIN, MARGIN, METER_SCALE * most + 62.0, ROW * (3 + build.guns.len()) as f32 + 16.0);
    let row = |index: usize| point(bounds.left + 12.0, bounds.top + 8.0 + ROW * (index as f32 + 0.5));
    let figure = |value: &dyn std::fmt::Display, index: usize, color: Color, scene: &mut Scene| {
        scene.text(
            value,
            Text::new(14.0, color).aligned(Align::Right),
            point(bounds.right() - 10.0, row(index).y),
        )
    };
    plate(bounds, scene);
    let colors = [
        if robot.health < 30.0 { ALARM } else { HEALTHY },
        if robot.field.exhausted_ticks > 0 { FAINT } else { SHIELD_BLUE },
    ];
    for (index, (value, most)) in [(robot.health, MOST_HEALTH), (robot.energy, most)].into_iter().enumerate()
    {
        meter(
            rect(row(index).x, row(index).y - 5.0, METER_SCALE * most, 10.0),
            value / most,
            colors[index],
            scene,
        );
        figure(&if index == 0 { value.ceil() } else { value.floor() }, index, PAPER, scene);
    }
    scene.text(build.field.name, left(14.0, SHIELD_BLUE.mixed(PAPER, 0.5)), row(2));
    for (index, gun) in build.guns.iter().enumerate() {
        let (is_active, place) = (index == build.active, row(3 + index));
        let color = if is_active { PAPER } else { FAINT };
        scene.text(
            format_args!("{} {}", if is_active { "►" } else { " " }, gun.design.name),
            left(14.0, color),
            place,
        );
        figure(
            if gun.design.pack == 0 { &"E" } else { &gun.ammo },
            3 + index,
            if gun.is_empty() { ALARM } else { color },
            scene,
        );
    }
}

fn standing(rules: &Rules, scene: &mut Scene) {
    let bounds = rect(STAGE.x - MARGIN - 168.0, MARGIN, 168.0, 3.0 * ROW + 16.0);
    let row = |index: f32| point(bounds.right() - 12.0, bounds.top + 8.0 + ROW * (index + 0.5));
    let right = |size, color| Text::new(size, color).aligned(Align::Right);
    plate(bounds, scene);
    match (rules.mode, rules.world.leg.level.goal) {
        (_, Goal::Deflections(wanted)) => {
            let count = rules.world.deflections.min(wanted);
            scene.text(format_args!("deflected {count}/{wanted}"), right(14.0, PAPER), row(0.0))
        }
        (Mode::Training, _) => scene.text("training", right(14.0, PAPER), row(0.0)),
        _ if rules.restarts > 0 => {
            scene.text(format_args!("{} (frozen)", rules.score), right(14.0, FAINT), row(0.0))
        }
        _ => scene.text(rules.score, right(20.0, PAPER), row(0.0)),
    }
    let level = (rules.cleared + 1).min(rules.course.len());
    scene.text(
        format_args!("{} {level}/{}", rules.world.leg.level.name, rules.course.len()),
        right(14.0, FAINT),
        row(1.1),
    );
    scene.text(
        format_args!("research {}", rules.build.research),
        right(14.0, prize_look(Prize::Research).1.mixed(PAPER, 0.4)),
        row(2.05),
    );
}

/// On the edge of the view, while the next drain, or else the boss, or else the exit is out of it.
fn arrow(rules: &Rules, scene: &mut Scene) {
    let drain = rules
        .world
        .machinery
        .buttons
        .iter()
        .find(|button| button.purpose == Purpose::Drains && !button.is_down);
    let boss = rules.world.boss().map(|boss| (boss.pose.position, ALARM));
    let boss = drain.map(|drain| (drain.bounds.centre(), SHIELD_BLUE)).or(boss);
    let Some((goal, color)) = boss.or(rules.world.exit.map(|exit| (exit - point(0.0, 40.0), HEALTHY))) else {
        return;
    };
    let place = goal - rules.robot.camera + STAGE * 0.5;
    if !scene.stage().contains(place) {
        let (edge, way) = (
            nearest_in(rect(26.0, 190.0, STAGE.x - 52.0, STAGE.y - 250.0), place),
            unit(goal - rules.robot.head()),
        );
        let corners = [point(14.0, 0.0), point(-9.0, 11.0), point(-4.0, 0.0), point(-9.0, -11.0)]
            .map(|corner| edge + corner.turned(way));
        scene.fill(Shape::polygon(&corners).stroked(4.0), INK);
        scene.fill(Shape::polygon(&corners), color);
    }
}

fn titles(rules: &Rules, effects: &Effects, scene: &mut Scene) {
    let (words, opacity) = match rules.outcome {
        Some(Outcome::Death) => ("SIMULATION ENDED".into(), effects.spectacle.since_over().progress(0.5)),
        Some(Outcome::Victory) => {
            (rules.verdict().words.into(), effects.spectacle.since_over().progress(0.5))
        }
        None => (
            if effects.was_rebuilt { "REBUILT".into() } else { rules.world.leg.level.name.to_uppercase() },
            1.0 - ease::progress(effects.arrival.seconds - TITLE_SECONDS, 0.5),
        ),
    };
    if opacity > 0.0 && rules.offer.is_none() {
        let (style, centre): (Text, Point) = (
            Text::new(30.0, PAPER).spaced(0.25),
            point(STAGE.x / 2.0, if rules.outcome.is_some() { 170.0 } else { 44.0 }),
        );
        scene.fill(
            Shape::rounded(Rect::around(centre, style.width(&words) + 44.0, 52.0), 8.0),
            INK.faded(0.88 * opacity),
        );
        scene.text(&words, style, Placement::at(centre).faded(opacity));
        if effects.was_rebuilt && rules.outcome.is_none() && rules.mode != Mode::Training {
            let (words, style) = ("Try again. Your score is frozen.", Text::new(15.0, PAPER));
            let bounds = Rect::around(centre + point(0.0, 46.0), style.width(words) + 24.0, 28.0);
            scene.fill(Shape::rounded(bounds, 8.0), INK.faded(0.88 * opacity));
            scene.text(words, style, Placement::at(bounds.centre()).faded(opacity));
        }
    }
}

#[cfg(test)]
mod tests {
    use raster::internal::SceneExtras;

    use super::*;
    use crate::fields::STANDING_WAVE;
    use engine::setup::Setup;
    use raster::{Frame, Renderer};

    #[test]
    fn the_meter_shows_the_true_energy_even_past_a_hundred() {
        let mut rules = Rules::new(&Setup::default());
        (rules.build.field, rules.robot.energy) = (&STANDING_WAVE, 125.0);
        let (mut scene, mut frame) = (Scene::new(STAGE.x, STAGE.y), Frame::new(960, 540));
        meters(&rules, &mut scene);
        Renderer::default().draw(&scene, &mut frame);
        let blue =
            frame.pixels()[48 * 960..][..960].iter().filter(|&&pixel| pixel & 0xff_ffff == 0x1890f0).count();
        assert!(
            blue == (125.0 * METER_SCALE) as usize && scene.visible_lines().any(|line| line == "125"),
            "{blue}"
        );
    }
}
