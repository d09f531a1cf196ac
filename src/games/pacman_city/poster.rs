//! Pacman City's icon, and its parts of the title and results screens.

use super::look::{CHOMP_SECONDS, GHOST_COLORS, WIDEST_MOUTH_RADIANS};
use super::{city, figures};
use engine::ease;
use engine::game::Poster;
use engine::style::{MAGENTA, NIGHT, PURPLE};
use raster::{Point, Scene, point};

const CITY_DIMMING: f32 = 0.8;

pub fn icon(_: &Poster, scene: &mut Scene) {
    let stage = scene.stage();
    scene.clear(NIGHT.mixed(PURPLE, 0.25));
    figures::player(stage.at(0.45, 0.5), 0.38 * stage.width, point(1.0, 0.0), 0.6, scene);
    figures::dot(stage.at(0.82, 0.5), 0.06 * stage.width, scene);
}

pub fn title(poster: &Poster, scene: &mut Scene) {
    let city = &*crate::city::PICTURE;
    let stage = scene.stage();
    scene.layer("city");
    scene.clear(city::ASPHALT);
    scene.image(city, stage.width, stage.centre() - point(0.0, 24.0));
    scene.flash(NIGHT.faded(CITY_DIMMING));

    let centre = gang(poster, scene);
    let mouth = WIDEST_MOUTH_RADIANS * (0.5 + 0.3 * ease::wave(poster.seconds, 4.0 * CHOMP_SECONDS));
    for dot in 0..3 {
        let along = (dot as f32 + 1.0 - (poster.seconds / (4.0 * CHOMP_SECONDS)).fract()) / 3.0;
        figures::dot(centre + point(230.0 * along, 0.0), 12.0 * (4.0 * (1.0 - along)).min(1.0), scene);
    }
    figures::player(centre, 112.0, point(1.0, 0.0), mouth, scene);

    poster.draw_name(&crate::logo::LOGO, "323 DOTS. 4 GHOSTS. 2 MINUTES.", MAGENTA, scene);
}

pub fn epitaph(poster: &Poster, scene: &mut Scene) {
    figures::player(
        gang(poster, scene),
        112.0,
        point(0.0, -1.0),
        0.9 + 0.06 * ease::wave(poster.seconds, 3.0),
        scene,
    );
}

/// The four ghosts in an arc, all looking at the point that is returned.
fn gang(poster: &Poster, scene: &mut Scene) -> Point {
    let centre = poster.picture.at(0.5, 0.5);
    scene.layer("gang");
    scene.particle(centre - point(0.0, 50.0), 330.0, PURPLE.faded(0.4).additive());
    for (index, color) in GHOST_COLORS.into_iter().enumerate() {
        let (away, seconds) =
            (Point::towards(-2.45 + 0.586 * index as f32), poster.seconds / 3.0 + 0.37 * index as f32);
        let position = centre + away * 208.0 + point(0.0, 6.0 * ease::wave(seconds, 1.0));
        figures::ghost(position, 48.0, color, seconds, scene);
        figures::eyes(position, 48.0, away * -1.0, scene);
    }
    centre
}
