//! What a winner is drawn with.

use std::f32::consts::TAU;

use raster::{Color, Paint, Point, Scene, Shape, point};

use super::pose::Pose;
use super::shapes::disc;
use crate::style::{CYAN, GOLD, MAGENTA, NIGHT};

pub const BRONZE: Color = Color::hex(0xd97a00);
/// In crown widths, from its middle.
const CROWN_TIPS: [Point; 3] = [point(-0.5, -0.2), point(0.0, -0.34), point(0.5, -0.2)];

/// The pose is that of its middle, and its scale is its width.
pub fn crown(pose: Pose, scene: &mut Scene) {
    let (at, width) = (|place: Point| pose.place(place.x, place.y), pose.scale);
    let [left, middle, right] = CROWN_TIPS;
    let outline =
        [point(-0.38, 0.3), left, point(-0.22, 0.03), middle, point(0.22, 0.03), right, point(0.38, 0.3)]
            .map(at);
    let metal = Paint::gradient((at(middle), GOLD.mixed(Color::WHITE, 0.5)), (at(point(0.0, 0.36)), BRONZE));
    scene.fill(Shape::polygon(&outline), metal);
    scene.fill(Shape::line(&[at(point(-0.37, 0.34)), at(point(0.37, 0.34))], 0.09 * width), GOLD);
    for (tip, jewel) in CROWN_TIPS.into_iter().zip([CYAN, MAGENTA, CYAN]) {
        disc(at(tip), 0.06 * width, GOLD.mixed(Color::WHITE, 0.6), scene);
        disc(at(point(0.44 * tip.x, 0.17)), 0.062 * width, NIGHT, scene);
        disc(at(point(0.44 * tip.x, 0.17)), 0.046 * width, jewel, scene);
    }
}

/// Beams all around `centre`, which fade along their length. Each spreads `half_angle` to either side.
pub fn rays(centre: Point, length: f32, count: usize, half_angle: f32, color: Color, scene: &mut Scene) {
    for ray in 0..count {
        let end = |swerve: f32| centre + Point::towards(TAU * ray as f32 / count as f32 + swerve) * length;
        let light = Paint::gradient((centre, color), (end(0.0), Color::CLEAR));
        scene.fill(Shape::polygon(&[centre, end(-half_angle), end(half_angle)]), light);
    }
}
