//! Polygon Escape's icon, and its parts of the title and results screens.

use std::f32::consts::TAU;

use super::bosses::SLASH;
use super::geometry::unit;
use super::mobs::COMMON;
use super::motion::Motion;
use super::view::backdrops::BLUEPRINT;
use super::view::hud::PAPER;
use super::view::mobs::polygon;
use super::view::robot::Figure;
use super::view::shapes::regular;
use super::view::{INK, SHIELD_BLUE};
use engine::ease;
use engine::game::Poster;
use engine::style::{NIGHT, caption, neon};
use raster::{Color, Point, Scene, Shape, point};

const WINDOW_RADIUS: f32 = 212.0;

fn runner(feet: Point, scale: f32, speed: f32, aim: Point, seconds: f32) -> Figure {
    let mut motion = Motion::default();
    (motion.feet, motion.velocity, motion.is_grounded) = (feet, point(speed, 0.0), true);
    Figure {
        motion,
        aim,
        stride: speed * seconds,
        kick: 0.0,
        dip: 1.5 * ease::wave(seconds, 0.35).abs(),
        has_gun: true,
        opacity: 1.0,
        scale,
    }
}

pub fn icon(_: &Poster, scene: &mut Scene) {
    let stage = scene.stage();
    scene.clear(BLUEPRINT.air);
    polygon(&SLASH, stage.at(0.79, 0.22), 0.16 * stage.width, 0.4, point(-0.7, 0.7), 0.0, scene);
    runner(stage.at(0.38, 0.93), stage.width / 64.0, 0.0, unit(point(1.0, -0.55)), 0.0).view(scene);
    scene.fill(
        Shape::polygon(&[stage.at(0.0, 0.92), stage.at(1.0, 0.92), stage.at(1.0, 1.0), stage.at(0.0, 1.0)]),
        BLUEPRINT.rock,
    );
}

pub fn title(poster: &Poster, scene: &mut Scene) {
    scene.fixed_layer("background");
    scene.grid(NIGHT.mixed(BLUEPRINT.rock, 0.6), BLUEPRINT.trim.faded(0.09), 45.0, 1.0);
    chase(poster.picture.at(0.5, 0.36), poster.seconds, 120.0, scene);
    let (heading, size) = (poster.heading, poster.heading.width / 4.0);
    scene.text(
        "POLYGON",
        neon(0.6 * size, SHIELD_BLUE.mixed(PAPER, 0.25)).spaced(0.3),
        heading.at(0.5, 0.17),
    );
    scene.text("ESCAPE", neon(0.98 * size, PAPER).spaced(0.08), heading.at(0.5, 0.57));
    scene.text(
        "SEVEN LEVELS. NO TWO RUNS ALIKE.",
        caption(0.14 * size, BLUEPRINT.trim),
        heading.at(0.5, 0.93),
    );
}

pub fn epitaph(poster: &Poster, scene: &mut Scene) {
    chase(poster.picture.at(0.5, 0.36), poster.seconds / 4.0, 0.0, scene);
}

/// The robot, in a six-sided window on the simulation, with every kind of mob closing in.
fn chase(centre: Point, seconds: f32, speed: f32, scene: &mut Scene) {
    scene.layer("window");
    let window = regular(centre, WINDOW_RADIUS, 6, 0.0);
    scene.particle(centre, 1.6 * WINDOW_RADIUS, SHIELD_BLUE.faded(0.45).additive());
    scene.fill(Shape::polygon(&window), BLUEPRINT.air);
    scene.fill(
        Shape::polygon(&regular(centre, 0.62 * WINDOW_RADIUS, 6, 0.08 * seconds)),
        BLUEPRINT.air.mixed(BLUEPRINT.trim, 0.12),
    );
    let floor = [
        window[0] + (window[1] - window[0]) * 0.66,
        window[1],
        window[2],
        window[3] + (window[2] - window[3]) * 0.66,
    ];
    scene.fill(Shape::polygon(&floor), BLUEPRINT.rock);
    scene.fill(Shape::line(&[floor[0], floor[3]], 4.0), BLUEPRINT.trim);
    scene.fill(Shape::polygon(&window).stroked(6.0), BLUEPRINT.trim.mixed(Color::WHITE, 0.3));
    let feet = point(centre.x, floor[0].y - 4.0);
    let head = feet - point(0.0, 102.0);
    for (index, species) in COMMON.into_iter().enumerate() {
        let along = index as f32 / (COMMON.len() - 1) as f32;
        let reach = if index % 2 == 0 { 158.0 } else { 124.0 } + 7.0 * ease::wave(seconds + along * 3.0, 2.4);
        let place = centre + point(0.0, 8.0) + Point::towards(TAU * (0.46 + 0.58 * along)) * reach;
        polygon(species, place, species.radius, seconds * (0.3 + along), unit(head - place), 0.0, scene);
    }
    let aim = Point::towards(TAU * (0.75 + 0.2 * ease::wave(seconds, 5.0)));
    for nail in (0..3).filter(|_| speed > 0.0).map(|nail| (2.0 * seconds + nail as f32 / 3.0).fract()) {
        scene.fill(
            Shape::line(&[76.0, 88.0].map(|reach| head + aim * (reach + 40.0 * nail)), 3.5),
            INK.faded(1.0 - nail),
        );
    }
    runner(feet, 3.0, speed, aim, seconds).view(scene);
}
