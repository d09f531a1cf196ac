//! The Dodger's parts of the title and results screens.

use engine::drawing::circle;
use std::f32::consts::TAU;

use super::art::{Art, Expression};
use super::backdrop::{self, Weather};
use super::tuning::{GLYPHS, PLAYER_HEIGHT_OF_WIDTH};
use engine::ease;
use engine::game::Poster;
use engine::style::{CYAN, GREEN, MAGENTA, NEON, NIGHT, PALE, PINK, PURPLE, caption, neon};
use raster::{Color, Placement, Point, Scene, point};

/// The halo's radius in portrait widths, and its centre's height above his in portrait heights.
const HALO_RADIUS: f32 = 0.6;
const HALO_RISE: f32 = 0.15;
const HALO_SECONDS_PER_TURN: f32 = 80.0;
const HALO_GLYPH_SIZE_OF_RADIUS: f32 = 0.17;
const BREATH_SECONDS: f32 = 4.0;
const BREATH_HEIGHT: f32 = 3.0;
/// The title face smiles for the last part of every so many seconds.
const SMILE_EVERY_SECONDS: f32 = 7.0;
const SMILE_SECONDS: f32 = 1.5;

pub fn title(poster: &Poster, scene: &mut Scene) {
    let art = &Art { sheet: poster.faces };
    backdrop::view(art, &Weather { seconds: poster.seconds, ..Weather::default() }, scene);
    let is_smiling = poster.seconds % SMILE_EVERY_SECONDS > SMILE_EVERY_SECONDS - SMILE_SECONDS;
    portrait(
        art,
        if is_smiling { Expression::Happy } else { Expression::Normal },
        (PURPLE, &NEON),
        poster,
        scene,
    );

    scene.layer("name");
    let heading = poster.heading;
    let size = heading.width / 4.0;
    scene.haze(heading.at(0.5, 0.54), 0.7 * heading.width, size, GREEN.faded(0.12).additive());
    scene.text("NICK LAND", neon(0.42 * size, CYAN).spaced(0.36), heading.at(0.5, 0.14));
    scene.text("DODGER", neon(size, GREEN).spaced(0.02), heading.at(0.5, 0.54));
    scene.text(
        "THE FUTURE IS FALLING. FASTER.",
        caption(0.145 * size, MAGENTA.mixed(PALE, 0.45)),
        heading.at(0.5, 0.9),
    );
}

pub fn icon(poster: &Poster, scene: &mut Scene) {
    let art = Art { sheet: poster.faces };
    let stage = scene.stage();
    scene.clear(NIGHT.mixed(PURPLE, 0.35));
    scene.image(art.face(Expression::Normal), 1.15 * stage.width, stage.at(0.48, 0.8));
}

pub fn epitaph(poster: &Poster, scene: &mut Scene) {
    let art = &Art { sheet: poster.faces };
    portrait(art, Expression::Angry, (PINK.mixed(PURPLE, 0.3), &[PINK, MAGENTA]), poster, scene);
}

/// Him, large, in a slowly turning halo of the nine glyphs.
fn portrait(
    art: &Art,
    expression: Expression,
    (light, colors): (Color, &[Color]),
    poster: &Poster,
    scene: &mut Scene,
) {
    let (height, width) = (poster.picture.height, poster.picture.height / PLAYER_HEIGHT_OF_WIDTH as f32);
    let (centre, radius) = (poster.picture.centre() - point(0.0, HALO_RISE * height), HALO_RADIUS * width);
    scene.layer("halo");
    scene.particle(centre, 1.45 * radius, light.faded(0.55).additive());
    for (ring, line_width, opacity) in [(0.86, 1.5, 0.9), (1.14, 1.0, 0.5)] {
        let ring = circle(centre, ring * radius).stroked(line_width);
        scene.fill(ring, light.mixed(Color::WHITE, 0.25).faded(opacity).additive());
    }
    let count = 2 * GLYPHS.len();
    for index in 0..count {
        let angle = TAU * (index as f32 / count as f32 + poster.seconds / HALO_SECONDS_PER_TURN);
        let style = neon(HALO_GLYPH_SIZE_OF_RADIUS * radius, colors[index % colors.len()]);
        let placement = Placement::at(centre + Point::towards(angle) * radius).turned(angle + TAU / 4.0);
        scene.text(GLYPHS[index % GLYPHS.len()], style, placement);
    }
    scene.layer("portrait");
    let breath = point(0.0, BREATH_HEIGHT * ease::wave(poster.seconds, BREATH_SECONDS));
    scene.image(art.face(expression), width, poster.picture.centre() + breath);
}
