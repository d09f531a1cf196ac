//! Scenery that more than one sketch has a use for.

use super::{STAGE, TAU, ease};
use raster::{Color, Paint, Point, Rect, Scene, Shape};

const FIREWORK_SPARKS: usize = 14;

/// Fills `bounds` with one colour at the top and another at the bottom.
#[track_caller]
pub fn backdrop(bounds: Rect, top: Color, bottom: Color, scene: &mut Scene) {
    let paint = Paint::gradient((bounds.at(0.0, 0.0), top), (bounds.at(0.0, 1.0), bottom));
    scene.fill(Shape::rectangle(bounds), paint);
}

/// From 0 to 1, and always the same for the same `index` and `salt`: for placing stars and the like.
pub fn whim(index: usize, salt: usize) -> f32 {
    let mixed = (index as u32).wrapping_mul(0x9e37_79b9) ^ (salt as u32).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 65536.0
}

/// A burst of sparks that spreads, droops and is gone, as `age` goes from 0 to 1.
pub fn firework(centre: Point, radius: f32, age: f32, color: Color, scene: &mut Scene) {
    if age <= 0.0 || age >= 1.0 || !STAGE.grown(radius).contains(centre) {
        return;
    }
    let color = color.faded(2.0 * (1.0 - age));
    scene.particle(centre, 0.7 * radius, color.faded(0.5 * ease::there_and_back(age)));
    for spark in 0..2 * FIREWORK_SPARKS {
        let reach = if spark % 2 == 0 { radius } else { 0.6 * radius };
        let heading = Point::towards(TAU * spark as f32 / (2 * FIREWORK_SPARKS) as f32) * reach;
        let at = |age: f32| centre + heading * ease::out(age) + raster::point(0.0, 0.25 * radius * age * age);
        scene.fill(Shape::line(&[at(0.62 * age), at(age)], 0.035 * radius), color);
    }
}
