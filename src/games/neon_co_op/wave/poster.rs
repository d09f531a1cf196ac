//! Neon Wave's icon, and its parts of the title and results screens.

use std::f32::consts::{PI, TAU};

use crate::palette::{Palette, VOID};
use crate::{arena, figures};
use engine::date::Date;
use engine::ease;
use engine::game::Poster;
use raster::{Point, Scene, point};

const ORBIT_SECONDS: f32 = 6.0;
const RIPPLE_SECONDS: f32 = 4.0;
const SPIKES: usize = 9;
const TAIL_PIECES: usize = 40;

pub fn icon(_: &Poster, scene: &mut Scene) {
    let stage = scene.stage();
    scene.clear(VOID);
    dance(stage.centre(), 0.27 * stage.width, 0.11 * stage.width, 0.7, 1.0, scene);
}

pub fn title(poster: &Poster, scene: &mut Scene) {
    let (palette, centre) = (Palette::of(Date::FIXED), poster.picture.at(0.5, 0.36));
    arena::floor(&palette, (poster.seconds / RIPPLE_SECONDS).fract(), 0.6, scene);
    dance(centre, 92.0, 24.0, poster.seconds, 1.0, scene);
    ring(centre, 184.0, poster.seconds, scene);
    poster.draw_name(&crate::logos::WAVE, "TWO LIGHTS. ONE SCORE.", palette.hazard, scene);
}

/// The spikes have closed in.
pub fn epitaph(poster: &Poster, scene: &mut Scene) {
    let centre = poster.picture.at(0.5, 0.36);
    dance(centre, 34.0, 16.0, poster.seconds / 2.0, 0.6, scene);
    ring(centre, 104.0, -poster.seconds, scene);
    ring(centre, 184.0, poster.seconds, scene);
}

/// The two comets, circling each other.
fn dance(centre: Point, orbit: f32, radius: f32, seconds: f32, opacity: f32, scene: &mut Scene) {
    scene.layer("comets");
    for (color, start) in Palette::of(Date::FIXED).players.into_iter().zip([0.0, PI]) {
        let angle = |piece: usize| {
            start + TAU * seconds / ORBIT_SECONDS - 0.9 * PI * piece as f32 / TAIL_PIECES as f32
        };
        let tail: [Point; TAIL_PIECES] =
            std::array::from_fn(|piece| centre + Point::towards(angle(piece)) * orbit);
        figures::comet(&tail, radius, color, opacity, scene);
    }
}

fn ring(centre: Point, radius: f32, seconds: f32, scene: &mut Scene) {
    scene.layer("spikes");
    for index in 0..SPIKES {
        let angle = TAU * (index as f32 / SPIKES as f32 - seconds / (5.0 * ORBIT_SECONDS));
        let position = centre
            + Point::towards(angle) * radius
            + point(0.0, 4.0 * ease::wave(seconds + index as f32, 3.0));
        figures::spike(position, 15.0, angle + seconds, Palette::of(Date::FIXED).hazard, scene);
    }
}
