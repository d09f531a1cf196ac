//! One setting on a line: its name, and its value or a slider.

use std::fmt::Display;

use engine::style::{CYAN, MUTED, PALE};
use raster::{Align, Rect, Scene, Shape, Text};

use super::list::Touch;
use crate::settings::Percent;

pub const TEXT_SIZE: f32 = 17.0;
const PERCENT_STEP: i32 = 10;
/// Where a row's slider starts and ends, as fractions of its width.
const SLIDER: (f32, f32) = (0.5, 0.84);

pub fn slide<const LEAST: u32>(value: &mut Percent<LEAST>, touch: Touch) {
    *value = match touch {
        Touch::Sideways(way) => value.moved(way * PERCENT_STEP),
        Touch::Confirm if value.0 == 100 => Percent(LEAST),
        Touch::Confirm => value.moved(PERCENT_STEP),
        Touch::Click(across) if across < SLIDER.0 - 0.05 => *value,
        Touch::Click(across) => {
            let steps = (across - SLIDER.0) / (SLIDER.1 - SLIDER.0) * 100.0 / PERCENT_STEP as f32;
            Percent(0).moved(steps.round() as i32 * PERCENT_STEP)
        }
    };
}

pub fn line(name: impl Display, value: impl Display, bounds: Rect, scene: &mut Scene) {
    scene.text(name, Text::new(TEXT_SIZE, PALE).aligned(Align::Left), bounds.at(0.03, 0.5));
    scene.text(value, Text::new(TEXT_SIZE, CYAN).aligned(Align::Right), bounds.at(0.97, 0.5));
}

pub fn slider(name: &str, percent: u32, bounds: Rect, scene: &mut Scene) {
    line(name, format_args!("{percent}%"), bounds, scene);
    let [start, knob, end] = [0.0, percent as f32 / 100.0, 1.0]
        .map(|along| bounds.at(SLIDER.0 + (SLIDER.1 - SLIDER.0) * along, 0.5));
    scene.fill(Shape::line(&[start, end], 4.0), MUTED.faded(0.3));
    scene.fill(Shape::line(&[start, knob], 4.0), CYAN);
    scene.particle(knob, 16.0, CYAN.faded(0.5).additive());
    scene.fill(Shape::circle(knob, 6.0), PALE);
}
