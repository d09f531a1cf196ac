//! The skyline behind him. It is dim on purpose: only hazards may be bright.

use std::ops::Range;

use crate::rules::tuning::Field;
use engine::drawing::{Pen, gradient};
use engine::random::Random;
use engine::style::{CYAN, MAGENTA, PINK, PURPLE};
use raster::{Color, Image, Point, Rect, Scene, Shape, point, rect};

const TALLEST: f32 = 250.0;
/// It runs this far off the stage, so that a shake never shows its edge.
const OVERHANG: f32 = 12.0;
/// The horizon is this far above his feet, in his heights, where the stage has room for a floor.
const HORIZON_ABOVE_FEET: f32 = 0.16;
const WINDOW_PITCH: Point = point(6.0, 8.0);
const FLOOR_LINE_SPACING: f32 = 36.0;

/// A row of towers at one distance.
struct Row {
    heights: Range<f32>,
    widths: Range<f32>,
    /// At the roofs, and down in the haze.
    colors: (Color, Color),
    lit_fraction: f32,
    window_opacity: Range<f32>,
}

const FAR: Row = Row {
    heights: 70.0..175.0,
    widths: 22.0..44.0,
    colors: (Color::hex(0x120b26), Color::hex(0x26104e)),
    lit_fraction: 0.14,
    window_opacity: 0.06..0.2,
};
const NEAR: Row = Row {
    heights: 28.0..105.0,
    widths: 32.0..64.0,
    colors: (Color::hex(0x08070f), Color::hex(0x0f0920)),
    lit_fraction: 0.2,
    window_opacity: 0.1..0.36,
};

pub struct City {
    image: Image,
    bounds: Rect,
    /// Where the towers meet the ground.
    pub horizon: f32,
}

impl City {
    pub fn new(field: Field) -> City {
        let stage = field.stage();
        let feet = (field.player_y() + field.player_height() * f64::from(0.5 - HORIZON_ABOVE_FEET)) as f32;
        let top = feet.min(stage.y + OVERHANG) - TALLEST;
        let bounds = rect(-OVERHANG, top, stage.x + 2.0 * OVERHANG, stage.y + OVERHANG - top);
        let (mut pen, mut random) = (Pen::new(bounds.width, bounds.height), Random::new(3, "city"));
        pearl_tower(0.915 * bounds.width, &mut pen);
        towers(&FAR, &mut random, &mut pen);
        towers(&NEAR, &mut random, &mut pen);
        floor(&mut pen);
        City { image: pen.finish(), bounds, horizon: top + TALLEST }
    }

    pub fn view(&self, offset: Point, scene: &mut Scene) {
        scene.image(&self.image, self.bounds.width, self.bounds.centre() + offset);
    }
}

fn towers(row: &Row, random: &mut Random, pen: &mut Pen) {
    let (mut left, city_width) = (0.0, pen.scene.stage().width);
    let walls = gradient((0.0, TALLEST - row.heights.end), row.colors.0, (0.0, TALLEST), row.colors.1);
    while left < city_width {
        // Lower towards the middle, where most of the game happens.
        let stature = 0.62 + 0.38 * (2.0 * left / city_width - 1.0).abs();
        let (width, height) = (
            random.roughly(row.widths.clone()).round(),
            (random.roughly(row.heights.clone()) * stature).round(),
        );
        let tower = rect(left, TALLEST - height, width, height);
        let light = random.pick(&[CYAN, MAGENTA, Color::hex(0xb9a0ff), Color::hex(0xffc98a)]);
        pen.scene.fill(Shape::rectangle(tower), walls);
        let roof = |across: f32, up: f32| (left + width * across, tower.top - up);
        match random.below(5) {
            0 => pen.polygon(&[roof(0.2, -1.0), roof(0.2, 9.0), roof(0.8, 9.0), roof(0.8, -1.0)], walls),
            1 => pen.polygon(&[roof(0.0, -1.0), roof(0.0, 14.0), roof(1.0, 0.0), roof(1.0, -1.0)], walls),
            2 => {
                pen.line(&[roof(0.3, 0.0), roof(0.3, 20.0)], 1.2, walls);
                pen.spot(roof(0.3, 20.0), (2.5, 2.5), PINK.faded(1.6 * row.window_opacity.end));
            }
            _ => pen.line(&[roof(0.02, 0.0), roof(0.98, 0.0)], 1.0, light.faded(row.window_opacity.end)),
        }
        for floor in 1..(height / WINDOW_PITCH.y) as i32 {
            let busyness = row.lit_fraction * random.roughly(0.0..2.0);
            for room in 1..(width / WINDOW_PITCH.x) as i32 {
                if random.roughly(0.0..1.0) < busyness {
                    let window = rect(
                        left + room as f32 * WINDOW_PITCH.x - 1.0,
                        tower.top + floor as f32 * WINDOW_PITCH.y,
                        3.0,
                        2.0,
                    );
                    pen.scene.fill(
                        Shape::rectangle(window),
                        light.faded(random.roughly(row.window_opacity.clone())),
                    );
                }
            }
        }
        left += width + random.roughly(-4.0..5.0).round();
    }
}

/// A television tower with two spheres, after Shanghai's.
fn pearl_tower(x: f32, pen: &mut Pen) {
    let steel = Color::hex(0x0e0a1e);
    pen.polygon(&[(x, 6.0), (x + 2.5, 70.0), (x + 6.0, TALLEST), (x - 6.0, TALLEST), (x - 2.5, 70.0)], steel);
    for (y, radius) in [(48.0, 4.5), (80.0, 12.0), (156.0, 16.0)] {
        pen.oval((x, y), (radius, radius), steel);
        pen.brush(
            [(x - radius, y), (x, y + 0.2 * radius), (x + radius, y)],
            0.22 * radius,
            MAGENTA.faded(0.35),
        );
    }
    pen.spot((x, 6.0), (3.0, 3.0), PINK.faded(0.6));
}

/// The ground that he stands on, ruled in perspective.
fn floor(pen: &mut Pen) {
    let city = pen.scene.stage();
    let ground = rect(0.0, TALLEST, city.width, city.height - TALLEST);
    if ground.height < OVERHANG {
        return;
    }
    let (far, near) = ((0.0, ground.top), (0.0, ground.bottom()));
    pen.scene.fill(Shape::rectangle(ground), gradient(far, Color::hex(0x1c0a3c), near, Color::hex(0x08060f)));
    let ruling = gradient(far, PURPLE.faded(0.6), near, PURPLE.faded(0.2));
    let lines_each_way = (city.width / FLOOR_LINE_SPACING / 2.0) as i32;
    for offset in (-lines_each_way..=lines_each_way).map(|line| line as f32 * FLOOR_LINE_SPACING) {
        pen.line(
            &[(city.width / 2.0 + offset, far.1), (city.width / 2.0 + 3.0 * offset, near.1)],
            1.0,
            ruling,
        );
    }
    for depth in [0.1, 0.24, 0.44, 0.72] {
        let y = ground.top + ground.height * depth;
        pen.line(&[(0.0, y), (city.width, y)], 1.0, ruling);
    }
    pen.airbrush(&[far, (city.width, far.1)], 3.0, 3.0, PURPLE);
    pen.line(&[far, (city.width, far.1)], 1.0, PURPLE.mixed(Color::WHITE, 0.3));
}
