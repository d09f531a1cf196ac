//! The Dodger's title screen and icon.

use std::f32::consts::TAU;

use crate::art::logo::LOGO;
use crate::art::{Art, Expression};
use crate::goals::{CLOAK_RACK, SKY_RACK};
use crate::rules::tuning::{GLYPHS, PLAYER_HEIGHT_OF_WIDTH};
use crate::view::backdrop::{self, Weather};
use engine::ease;
use engine::game::Poster;
use engine::style::{MAGENTA, NEON, NIGHT, PURPLE, neon};
use raster::{Color, Placement, Point, Scene, Shape, point};

/// The halo's radius in portrait widths, and its centre's height above his in portrait heights.
const HALO_RADIUS: f32 = 0.63;
const HALO_RISE: f32 = 0.16;
const HALO_SECONDS_PER_TURN: f32 = 80.0;
/// Glyphs stand on whole pixels, and a step is about one at 1080p. Stepping together, they leave the halo
/// unchanged in every other frame.
const HALO_STEPS_PER_SECOND: f32 = 30.0;
/// A glyph tilts in steps too small to see, so that it is only copied in between.
const TILT_STEP_RADIANS: f32 = 0.02;
const HALO_GLYPH_SIZE_OF_RADIUS: f32 = 0.17;
/// Words lie over the sky here.
const OVERCAST: f32 = 0.3;
const BREATH_SECONDS: f32 = 4.0;
const BREATH_HEIGHT: f32 = 3.0;
/// The title face smiles for the last part of every so many seconds.
const SMILE_EVERY_SECONDS: f32 = 7.0;
const SMILE_SECONDS: f32 = 1.5;

pub fn title(poster: &Poster, scene: &mut Scene) {
    let art = Art { sheet: poster.faces, cloak: poster.outfit.0[CLOAK_RACK] };
    let weather = Weather {
        seconds: poster.seconds,
        sky: poster.outfit.0[SKY_RACK],
        overcast: OVERCAST,
        ..Weather::default()
    };
    backdrop::view(&weather, |_| {}, scene);
    let is_smiling = poster.seconds % SMILE_EVERY_SECONDS > SMILE_EVERY_SECONDS - SMILE_SECONDS;
    portrait(&art, if is_smiling { Expression::Happy } else { Expression::Normal }, poster, scene);

    poster.draw_name(&LOGO, "THE FUTURE IS FALLING. FASTER.", MAGENTA, scene);
}

pub fn icon(poster: &Poster, scene: &mut Scene) {
    let art = Art { sheet: poster.faces, cloak: 0 };
    let stage = scene.stage();
    scene.clear(NIGHT.mixed(PURPLE, 0.35));
    scene.image(art.face(Expression::Normal), 1.04 * stage.width, stage.at(0.5, 0.8));
}

/// Him, large, in a slowly turning halo of the nine glyphs.
fn portrait(art: &Art, expression: Expression, poster: &Poster, scene: &mut Scene) {
    let (height, width) = (poster.picture.height, poster.picture.height / PLAYER_HEIGHT_OF_WIDTH as f32);
    let (centre, radius) = (poster.picture.centre() - point(0.0, HALO_RISE * height), HALO_RADIUS * width);
    scene.layer("halo");
    scene.particle(centre, 1.45 * radius, PURPLE.faded(0.55).additive());
    for (ring, line_width, opacity) in [(0.86, 1.5, 0.9), (1.14, 1.0, 0.5)] {
        let ring = Shape::circle(centre, ring * radius).stroked(line_width);
        scene.fill(ring, PURPLE.mixed(Color::WHITE, 0.25).faded(opacity).additive());
    }
    let count = 2 * GLYPHS.len();
    let seconds = ease::stepped(poster.seconds, HALO_STEPS_PER_SECOND);
    for index in 0..count {
        let angle = TAU * (index as f32 / count as f32 + seconds / HALO_SECONDS_PER_TURN);
        let tilt = (angle / TILT_STEP_RADIANS).round() * TILT_STEP_RADIANS + TAU / 4.0;
        let style = neon(HALO_GLYPH_SIZE_OF_RADIUS * radius, NEON[index % NEON.len()]);
        let placement = Placement::at(centre + Point::towards(angle) * radius).turned(tilt);
        scene.text(GLYPHS[index % GLYPHS.len()], style, placement);
    }
    scene.layer("portrait");
    let breath = point(0.0, BREATH_HEIGHT * ease::wave(poster.seconds, BREATH_SECONDS));
    scene.image(art.face(expression), width, poster.picture.centre() + breath);
}
