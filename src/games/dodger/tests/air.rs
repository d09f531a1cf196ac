//! How much air shows between a glyph and his hood when it kills him.

use super::*;
use crate::art::{Art, glyph};
use crate::rules::runner::Runner;
use crate::rules::tuning::{BIT_SIZE_OF_STAGE, Field, GLYPHS, LARGEST_TILT_DEGREES};
use crate::view::player;
use raster::{Color, Frame, Point, Renderer, Scene, Text, point};

const MOST_AIR: f32 = 2.0;
const PIXELS_PER_UNIT: f32 = 2.0;
/// Around the bit, in stage units.
const WINDOW: f32 = 80.0;
const SIDE_PIXELS: usize = (WINDOW * PIXELS_PER_UNIT) as usize;

/// The pixels that `draw` makes solid: those that look the same on black as on white. A glow is not solid.
fn solid_pixels(centre: Point, renderer: &mut Renderer, draw: impl Fn(&mut Scene)) -> Vec<bool> {
    let [on_black, on_white] = [Color::BLACK, Color::WHITE].map(|ground| {
        let mut scene = Scene::new(WINDOW, WINDOW);
        scene.camera(point(WINDOW, WINDOW) * 0.5 - centre, 1.0, centre);
        scene.clear(ground);
        draw(&mut scene);
        let mut frame = Frame::new(SIDE_PIXELS, SIDE_PIXELS);
        renderer.draw(&scene, &mut frame);
        frame
    });
    let is_solid = |(dark, light): (&u32, &u32)| (light & 0xff) - (dark & 0xff) < 40;
    on_black.pixels().iter().zip(on_white.pixels()).map(is_solid).collect()
}

/// From the middle of the nearest pixel of one to that of the other, in stage units.
fn air(field: &Field, runner: &Runner, bit: &Bit, tick: u64, renderer: &mut Renderer) -> f32 {
    let centre = point(bit.x as f32, bit.y(tick) as f32);
    let position = point(field.player_x(runner.steps) as f32, field.player_y() as f32);
    let width = field.player_width() as f32;
    let hood = solid_pixels(centre, renderer, |scene| {
        player::struck(runner, &Art::default(), position, width, scene)
    });
    let style = Text::new(glyph::font_size(field), Color::WHITE);
    let ink = solid_pixels(centre, renderer, |scene| glyph::draw(bit, field, style, centre, 1.0, 1.0, scene));
    if hood.iter().zip(&ink).any(|(hood, ink)| hood & ink) {
        return 0.0;
    }
    let outline = |solid: &[bool]| -> Vec<Point> {
        let is_clear = |index: usize| solid.get(index) == Some(&false);
        let has_clear_neighbour = |index: usize| {
            [1, SIDE_PIXELS].into_iter().any(|by| is_clear(index + by) || is_clear(index.wrapping_sub(by)))
        };
        let edge = (0..solid.len()).filter(|&index| solid[index] && has_clear_neighbour(index));
        edge.map(|index| point((index % SIDE_PIXELS) as f32, (index / SIDE_PIXELS) as f32)).collect()
    };
    let hood = outline(&hood);
    let distances =
        outline(&ink).into_iter().flat_map(|ink| hood.iter().map(move |&hood| (hood - ink).length()));
    distances.fold(f32::INFINITY, f32::min) / PIXELS_PER_UNIT
}

#[test]
fn in_240_deaths_the_glyph_is_seen_to_touch_him() {
    let mut renderer = Renderer::default();
    let mut worst = 0.0_f32;
    for seed in 0..60 {
        for (mode, orientation) in MODES.into_iter().flat_map(|mode| ORIENTATIONS.map(|way| (mode, way))) {
            let mut rules = Rules::new(&setup(mode, seed, orientation));
            play(&mut rules, u64::MAX, bot(Skill::Novice));
            let runner = &rules.runners[0];
            let hit = runner.hit.unwrap();
            let air = air(&rules.rain.field, runner, &hit.bit, hit.tick, &mut renderer);
            assert!(
                air <= MOST_AIR,
                "{} {orientation:?}, seed {seed}: {air} units from {:?}",
                mode.name,
                hit.bit
            );
            worst = worst.max(air);
        }
    }
    println!("at most {worst:.1} units of air");
}

/// The hitboxes only just touch: at the corner of his hood, on its crown, and down his side.
#[test]
fn the_worst_hits_of_every_glyph_are_seen_to_touch_him_and_a_graze_is_not() {
    let field = Field::from(Orientation::Landscape);
    let mut renderer = Renderer::default();
    let mut runner = Runner::new(engine::input::Player::One);
    let mut faults = Vec::new();
    for glyph in GLYPHS {
        let mut worst = 0.0_f32;
        for tilt_degrees in [-LARGEST_TILT_DEGREES, 0.0, LARGEST_TILT_DEGREES] {
            let bit =
                Bit { glyph, tilt_degrees, size: field.width * BIT_SIZE_OF_STAGE.end, ..bit_at(0.0, 0.0, 0) };
            let reach = field.half_hitbox() + bit.half_hitbox();
            let top = field.hitbox_top() - bit.half_hitbox();
            for (across, y) in
                [(1.0, top), (0.5, top), (1.0, top + 40.0), (1.0, top + 96.0), (1.0, top + 136.0)]
            {
                for (side, facing) in [(-1.0, 1), (1.0, 1), (-1.0, -1), (1.0, -1)] {
                    runner.facing = facing;
                    let bit = Bit { x: field.player_x(0) + side * across * reach, spawn_y: y, ..bit };
                    worst = worst.max(air(&field, &runner, &bit, 0, &mut renderer));
                }
            }
        }
        faults.extend((worst > MOST_AIR).then_some((glyph, worst)));
    }
    assert_eq!(faults, []);
    let grazing = bit_at(field.player_x(0) + field.half_hitbox() + 15.0 + 17.0, 440.0, 0);
    assert!(air(&field, &runner, &grazing, 0, &mut renderer) > 2.0 * MOST_AIR);
}
