//! Pacman City's icon, and its parts of the title and results screens.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use crate::look::*;
use crate::view::brush::WINDOW;
use crate::view::figures;
use engine::ease;
use engine::game::Poster;
use engine::random::Random;
use engine::style::{MAGENTA, NIGHT, PURPLE};
use raster::{Color, Image, Paint, Placement, Point, Rect, Scene, Shape, point};

const SKYLINE_SIZE: Point = point(720.0, 260.0);
/// The skyline's opacity behind the title's menu, and after a defeat.
const TITLE_SKYLINE: f32 = 0.4;
const EPITAPH_SKYLINE: f32 = 0.45;
/// The room that the results' figures need at a scale of 1.
const LAST_SCENE_SIZE: Point = point(500.0, 460.0);

static SKYLINE: LazyLock<Image> = LazyLock::new(skyline);

pub fn icon(_: &Poster, scene: &mut Scene) {
    let stage = scene.stage();
    scene.clear(NIGHT.mixed(PURPLE, 0.25));
    figures::player(stage.at(0.45, 0.5), 0.38 * stage.width, point(1.0, 0.0), 0.6, scene);
    figures::dot(stage.at(0.82, 0.5), 0.06 * stage.width, scene);
}

pub fn title(poster: &Poster, scene: &mut Scene) {
    let stage = scene.stage();
    scene.layer("city");
    scene.clear(NIGHT);
    let height = stage.width * SKYLINE_SIZE.y / SKYLINE_SIZE.x;
    scene.image(
        &SKYLINE,
        stage.width,
        Placement::at(stage.at(0.5, 1.0) - point(0.0, height / 2.0)).faded(TITLE_SKYLINE),
    );

    let centre = poster.picture.centre();
    gang(centre, 1.0, poster.seconds, scene);
    let mouth = WIDEST_MOUTH_RADIANS * (0.5 + 0.3 * ease::wave(poster.seconds, 4.0 * CHOMP_SECONDS));
    for dot in 0..3 {
        let along = (dot as f32 + 1.0 - (poster.seconds / (4.0 * CHOMP_SECONDS)).fract()) / 3.0;
        figures::dot(centre + point(230.0 * along, 0.0), 12.0 * (4.0 * (1.0 - along)).min(1.0), scene);
    }
    figures::player(centre, 112.0, point(1.0, 0.0), mouth, scene);

    poster.draw_name(&crate::logo::LOGO, "6 DISTRICTS. 4 GHOSTS. 2 MINUTES.", MAGENTA, scene);
}

/// He lies on his back, and the ghosts stand over him.
pub fn epitaph(room: Rect, scene: &mut Scene) {
    let (centre, scale) = last_scene(room, EPITAPH_SKYLINE, scene);
    gang(centre, scale, 0.0, scene);
    figures::player(centre, 112.0 * scale, point(0.0, -1.0), 0.9, scene);
}

/// He is crowned under fireworks, and the ghosts cower.
pub fn triumph(room: Rect, scene: &mut Scene) {
    const SPARKS: usize = 16;
    let (centre, scale) = last_scene(room, 1.0, scene);
    let fireworks = [(-2.6, 52.0), (-2.05, 38.0), (-1.1, 46.0), (-0.5, 58.0)];
    for ((angle, radius), color) in fireworks.into_iter().zip(DISTRICT_COLORS) {
        let middle = centre + Point::towards(angle) * (215.0 * scale);
        scene.particle(middle, 1.7 * radius * scale, color.faded(0.35).additive());
        for spark in 0..SPARKS {
            let ray = Point::towards(TAU * spark as f32 / SPARKS as f32)
                * (radius * scale * [1.0, 0.72][spark % 2]);
            let paint =
                Paint::gradient((middle, Color::CLEAR), (middle + ray, color.mixed(Color::WHITE, 0.4)));
            scene.fill(Shape::line(&[middle + ray * 0.3, middle + ray], 3.0 * scale), paint);
        }
    }
    figures::champion(centre, 112.0 * scale, 0.55, scene);
    for across in [-215.0, -140.0, 140.0, 215.0] {
        let position = centre + point(across, 140.0) * scale;
        figures::ghost(position, 32.0 * scale, FRIGHTENED_COLOR, across, scene);
        figures::scared_face(position, 32.0 * scale, Color::WHITE, scene);
    }
}

/// Draws the skyline in `room`. Returns his place, and the scale at which the figures fit.
fn last_scene(room: Rect, skyline: f32, scene: &mut Scene) -> (Point, f32) {
    let scale = (room.width / LAST_SCENE_SIZE.x).min(room.height / LAST_SCENE_SIZE.y);
    let centre = room.centre() + point(0.0, 70.0 * scale);
    scene.layer("last moment");
    let placement = Placement::at(centre + point(0.0, 55.0 * scale)).faded(skyline);
    scene.image(&SKYLINE, 1.06 * LAST_SCENE_SIZE.x * scale, placement);
    (centre, scale)
}

/// The four ghosts in an arc, all looking at `centre`.
fn gang(centre: Point, scale: f32, seconds: f32, scene: &mut Scene) {
    scene.layer("gang");
    scene.particle(centre - point(0.0, 50.0 * scale), 330.0 * scale, PURPLE.faded(0.4).additive());
    for (index, color) in GHOST_COLORS.into_iter().enumerate() {
        let away = Point::towards(-2.45 + 0.586 * index as f32);
        let seconds = seconds / 3.0 + 0.37 * index as f32;
        let position = centre + (away * 208.0 + point(0.0, 6.0 * ease::wave(seconds, 1.0))) * scale;
        figures::ghost(position, 48.0 * scale, color, seconds, scene);
        figures::eyes(position, 48.0 * scale, away * -1.0, scene);
    }
}

/// The districts from the side: tallest in the middle, and fading away below.
fn skyline() -> Image {
    const TOWERS: usize = 18;
    const WINDOW_PITCH: f32 = 9.0;
    let mut scene = Scene::new(SKYLINE_SIZE.x, SKYLINE_SIZE.y);
    let mut random = Random::new(3, "skyline");
    let pitch = SKYLINE_SIZE.x / TOWERS as f32;
    // Every other one stands in front.
    for index in (0..TOWERS).step_by(2).chain((1..TOWERS).step_by(2)) {
        let along = (index as f32 + 0.5) / TOWERS as f32;
        let tallest = SKYLINE_SIZE.y * (0.45 + ease::there_and_back(along)).min(1.0);
        let height = tallest * random.roughly([0.75..0.92, 0.45..0.7][index % 2].clone());
        let tower = Rect::around(point(along * SKYLINE_SIZE.x, SKYLINE_SIZE.y - height / 2.0), pitch, height);
        let color = DISTRICT_COLORS[index * DISTRICT_COLORS.len() / TOWERS];
        let wall = Paint::gradient(
            (tower.at(0.0, 0.3), NIGHT.mixed(color, 0.3)),
            (tower.at(0.0, 1.0), Color::CLEAR),
        );
        scene.fill(Shape::rectangle(tower), wall);
        scene.fill(Shape::rectangle(Rect { height: 2.0, ..tower }), color);
        let top = tower.at(0.5, 0.0);
        // A mast or a penthouse.
        let size = random.pick(&[point(1.5, 0.08 * height), point(0.5 * pitch, 7.0)]);
        scene.fill(
            Shape::rectangle(Rect::around(top - point(0.0, size.y / 2.0), size.x, size.y)),
            color.faded(0.5),
        );
        for floor in 1..(height / WINDOW_PITCH) as i32 {
            for column in [-1.5, -0.5, 0.5, 1.5] {
                let place = top + point(column * 0.2 * pitch, floor as f32 * WINDOW_PITCH + 2.0);
                if random.below(2) == 0 {
                    let light = random.pick(&[WINDOW, WINDOW, color]).faded(1.0 - (place.y - top.y) / height);
                    scene.fill(Shape::rectangle(Rect::around(place, 4.0, 4.5)), light);
                }
            }
        }
    }
    Image::from_scene(scene)
}
