//! The icon, the title's picture, and a sheet of every mob.

use std::f32::consts::TAU;

use engine::drawing::regular;
use engine::ease;
use engine::game::Poster;
use raster::{Point, Rect, Scene, Shape, Text, point};

use super::mobs::portrait;
use crate::art::figure::Figure;
use crate::art::light;
use crate::art::logo::LOGO;
use crate::art::palette::*;
use crate::content::LIBRARY;
use crate::content::bosses::slash::SLASH;
use crate::content::guns::nails::NAIL_GUN;
use crate::content::levels::intro::INTRO;
use crate::content::mobs::{blades, chargers, gunners, walkers};
use crate::sim::definitions::species::{Posture, Species};
use crate::sim::geometry::unit;

const WINDOW_RADIUS: f32 = 202.0;
static MOBS_ON_THE_TITLE: [&Species; 9] = [
    &walkers::HOPPER,
    &gunners::SHOOTER,
    &blades::SLASHER,
    &chargers::STRIKER,
    &blades::STABBER,
    &gunners::GRENADIER,
    &walkers::EXPLODER,
    &gunners::SNIPER,
    &chargers::SPINNER,
];
const RUNNING_SPEED: f32 = 120.0;

fn facing(aim: Point, seconds: f32) -> Posture {
    Posture { aim, angle: aim.angle(), ..Posture::idle(seconds) }
}

pub fn icon(_: &Poster, scene: &mut Scene) {
    let stage = scene.stage();
    let floor = [stage.at(0.0, 0.9), stage.at(1.0, 0.9), stage.at(1.0, 1.0), stage.at(0.0, 1.0)];
    scene.clear(AIR);
    portrait(&SLASH, stage.at(0.74, 0.27), 0.15 * stage.width, &facing(point(-0.7, 0.7), 0.0), scene);
    scene.fill(Shape::polygon(&floor), ROCK);
    light::tube(Shape::line(&floor[..2], 1.0), stage.width / 40.0, INTRO.hue, scene);
    let (feet, aim) = (stage.at(0.32, 0.89), unit(point(1.0, -0.6)));
    Figure { feet, aim, barrel: NAIL_GUN.barrel, scale: stage.width / 76.0, ..Figure::STANDING }.draw(scene);
}

pub fn title(poster: &Poster, scene: &mut Scene) {
    scene.fixed_layer("background");
    scene.grid(AIR, INTRO.hue.faded(0.1), 45.0, 1.0);
    chase(poster.picture.at(0.5, 0.36), poster.seconds, scene);
    poster.draw_name(&LOGO, "NO TWO RUNS ALIKE", FAINT, scene);
}

/// The robot, in a six-sided window on the simulation, with mobs closing in.
fn chase(centre: Point, seconds: f32, scene: &mut Scene) {
    let hue = INTRO.hue;
    scene.layer("window");
    let window = regular(centre, WINDOW_RADIUS, 6, 0.0);
    light::halo(centre, 1.5 * WINDOW_RADIUS, hue.faded(0.4), scene);
    scene.fill(Shape::polygon(&window), AIR);
    light::halo(centre + point(0.0, 50.0), 0.8 * WINDOW_RADIUS, hue.faded(0.22), scene);
    for (size, spin) in [(0.74, 0.05), (0.5, -0.08)] {
        let inner = regular(centre, size * WINDOW_RADIUS, 6, spin * seconds);
        scene.fill(Shape::polygon(&inner).stroked(1.5), hue.faded(0.2));
    }
    let floor = [
        window[0] + (window[1] - window[0]) * 0.7,
        window[1],
        window[2],
        window[3] + (window[2] - window[3]) * 0.7,
    ];
    scene.fill(Shape::polygon(&floor), ROCK);
    light::tube(Shape::line(&[floor[0], floor[3]], 3.0), 3.0, hue.mixed(PAPER, 0.3), scene);
    light::tube(Shape::polygon(&window), 4.0, hue.mixed(PAPER, 0.2), scene);
    let feet = point(centre.x, floor[0].y - 2.0);
    let head = feet - point(0.0, 92.0);
    for (index, species) in MOBS_ON_THE_TITLE.iter().enumerate() {
        let along = index as f32 / (MOBS_ON_THE_TITLE.len() - 1) as f32;
        let reach = if index % 2 == 0 { 144.0 } else { 124.0 } + 6.0 * ease::wave(seconds + along * 3.0, 2.4);
        let place = centre + point(0.0, 8.0) + Point::towards(TAU * (0.44 + 0.62 * along)) * reach;
        portrait(
            species,
            place,
            0.92 * species.traits.radius,
            &facing(unit(head - place), seconds + along),
            scene,
        );
    }
    let aim = Point::towards(TAU * (0.75 + 0.2 * ease::wave(seconds, 5.0)));
    for nail in 0..3 {
        let flown = (2.0 * seconds + nail as f32 / 3.0).fract();
        let streak = [80.0, 92.0].map(|reach| head + aim * (reach + 40.0 * flown));
        light::tube(Shape::line(&streak, 3.0), 3.0, OWN.faded(1.0 - flown), scene);
    }
    let runner = Figure {
        feet,
        velocity: point(RUNNING_SPEED, 0.0),
        stride: RUNNING_SPEED * seconds,
        ..Figure::STANDING
    };
    Figure { aim, barrel: NAIL_GUN.barrel, scale: 2.7, ..runner }.draw(scene);
}

/// Every mob with its name, and every boss below them, over the whole stage.
pub fn contact_sheet(scene: &mut Scene) {
    /// The share of the stage's height that the mobs take.
    const MOBS_SHARE: f32 = 0.56;
    let stage = scene.stage();
    let (bosses, mobs): (Vec<&Species>, Vec<&Species>) =
        LIBRARY.species.iter().partition(|species| species.traits.is_boss);
    let upper = Rect { height: MOBS_SHARE * stage.height, ..stage };
    let lower = Rect { top: upper.bottom(), height: stage.height - upper.height, ..stage };
    scene.clear(AIR);
    rows_of(&mobs, 4, upper, |species| 0.0098 * species.traits.radius.clamp(13.0, 20.0), scene);
    rows_of(&bosses, 2, lower, |_| 0.19, scene);
}

/// `size` gives a radius as a share of a row's height. A short last row is centred.
fn rows_of(all: &[&Species], rows: usize, bounds: Rect, size: fn(&Species) -> f32, scene: &mut Scene) {
    let columns = all.len().div_ceil(rows);
    let cell = point(bounds.width / columns as f32, bounds.height / rows as f32);
    for (row, members) in all.chunks(columns).enumerate() {
        for (column, species) in members.iter().enumerate() {
            let across = column as f32 - (members.len() - 1) as f32 / 2.0;
            let foot =
                point(bounds.centre().x + across * cell.x, bounds.top + (row + 1) as f32 * cell.y - 10.0);
            let centre = foot - point(0.0, 0.5 * cell.y - 5.0);
            portrait(species, centre, size(species) * cell.y, &Posture::idle(0.0), scene);
            scene.text(species.card.name, Text::new(11.0, FAINT), foot);
        }
    }
}
