//! Neon Circuit's icon, and its part of the title.

use std::f32::consts::TAU;

use super::look::{GAP_COLOR, RIPPLE_SECONDS, TRAIL_WIDTH};
use super::tuning::SPUR_SEGMENTS;
use super::{board_view, view};
use crate::palette::{Palette, VOID};
use crate::{arena, figures};
use engine::date::Date;
use engine::ease;
use engine::game::Poster;
use raster::{Point, Scene, Shape};

/// The rails of the emblem: the radius and the segments of each, and where its gap is, in turns.
const RINGS: [(f32, usize, f32); 2] = [(182.0, 28, 0.875), (112.0, 18, 0.36)];
const LAP_SECONDS: [f32; 2] = [6.0, -4.5];
const TRAIL_POINTS: usize = 46;
const TRAIL_TURNS: f32 = 0.3;
const JUMP_TURNS: f32 = 0.07;
const JUMP_HEIGHT: f32 = 26.0;

pub fn icon(_: &Poster, scene: &mut Scene) {
    let (stage, palette) = (scene.stage(), Palette::of(Date::FIXED));
    let (centre, unit) = (stage.centre(), stage.width / 100.0);
    let arc = |from: f32, to: f32| -> [Point; 24] {
        std::array::from_fn(|step| {
            centre + Point::towards(TAU * ease::between(from, to, step as f32 / 23.0)) * (33.0 * unit)
        })
    };
    scene.clear(VOID);
    scene.particle(centre, 60.0 * unit, palette.grid.faded(0.7).additive());
    scene.fill(Shape::line(&arc(0.2, 1.05), 4.0 * unit), palette.path);
    scene.fill(Shape::line(&arc(0.55, 0.85), 7.0 * unit), palette.players[0]);
    board_view::exit(centre, 12.0 * unit, SPUR_SEGMENTS, &palette, 0.3, scene);
    figures::comet(&arc(0.85, 0.85)[..1], 9.0 * unit, palette.players[0], 1.0, scene);
}

pub fn title(poster: &Poster, scene: &mut Scene) {
    let palette = Palette::of(Date::FIXED);
    arena::floor(&palette, (poster.seconds / RIPPLE_SECONDS).fract(), 0.6, scene);
    emblem(poster.picture.at(0.5, 0.36), poster.seconds, scene);
    poster.draw_name(&crate::logos::CIRCUIT, "EVERY ORB MOVES THE RAILS.", palette.players[0], scene);
}

/// A small round circuit, with a comet on each rail that jumps its gap.
fn emblem(centre: Point, seconds: f32, scene: &mut Scene) {
    let palette = Palette::of(Date::FIXED);
    let at = |radius: f32, turns: f32| centre + Point::towards(TAU * turns) * radius;
    scene.layer("rails");
    let middle = (RINGS[0].0 + RINGS[1].0) / 2.0;
    scene.fill(
        Shape::circle(centre, middle).stroked(RINGS[0].0 - RINGS[1].0),
        VOID.mixed(palette.grid, 0.2).faded(0.9),
    );
    board_view::exit(centre, 38.0, SPUR_SEGMENTS, &palette, seconds, scene);
    for (index, (radius, segments, gap)) in RINGS.into_iter().enumerate() {
        let along = |segment: f32| at(radius, gap + (segment - 0.5) / segments as f32);
        for segment in 1..segments {
            let points = [0.0, 0.25, 0.5, 0.75, 1.0].map(|part| along(segment as f32 + part));
            board_view::tube(&points, palette.path, palette.grid.mixed(palette.path, 0.3), 1.0, scene);
        }
        board_view::terminals([along(0.0), along(1.0)], GAP_COLOR, 1.0, scene);
        for turns in [0.3, 0.62] {
            board_view::orb(at(radius, gap + turns), 11.0, seconds + turns, scene);
        }
        let trail: [Point; TRAIL_POINTS] = std::array::from_fn(|age| {
            let lap = LAP_SECONDS[index];
            let turns = 0.9 + seconds / lap - lap.signum() * TRAIL_TURNS * age as f32 / TRAIL_POINTS as f32;
            let from_gap = ((turns - gap + 0.5).rem_euclid(1.0) - 0.5) / JUMP_TURNS;
            at(radius + lap.signum() * JUMP_HEIGHT * (1.0 - from_gap * from_gap).max(0.0), turns)
        });
        view::trail(&trail, 0, 1.3 * TRAIL_WIDTH, palette.players[index], scene);
        figures::comet(&trail[..1], 14.0, palette.players[index], 1.0, scene);
    }
    scene.layer("spikes");
    for index in 0..3 {
        let turns = index as f32 / 3.0 - seconds / 40.0;
        figures::spike(at(middle, turns), 11.0, seconds, palette.hazard, scene);
    }
}
