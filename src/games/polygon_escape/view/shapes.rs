//! Shapes that much of the game is drawn with.

use std::f32::consts::PI;

pub use engine::drawing::{arc, disc, regular};

use super::super::geometry::{rotated, unit};
use super::super::pickups::Prize;
use super::prize_look;
use raster::{Color, Point, Scene, Shape, Text, point};

/// The opacity of a field, a warning or a halo. On so pale a ground, any more would count as flashing when it moves.
pub const WASH: f32 = 0.07;
/// A rim is dashed for the same reason: a solid line sweeps every pixel in its way. The length of a dash, and their pitch.
const DASH: (f32, f32) = (6.0, 19.0);

/// The reach of a field or an attack, `half_angle` to each side of `facing`.
pub fn sector(centre: Point, radius: f32, facing: Point, half_angle: f32, color: Color, scene: &mut Scene) {
    let rim = arc(centre, radius, facing, half_angle);
    scene.fill(Shape::polygon(&[&rim[..], &[centre]].concat()), color.faded(WASH));
    // A whole circle faces no way, so its dashes keep still as the aim turns.
    let facing = if half_angle > 0.99 * PI { point(0.0, -1.0) } else { facing };
    dashes(centre, radius, facing, half_angle, color, scene);
}

/// The rim of a [`sector`].
pub fn dashes(centre: Point, radius: f32, facing: Point, half_angle: f32, color: Color, scene: &mut Scene) {
    let dashes = (2.0 * half_angle * radius / DASH.1).round().max(1.0);
    for dash in 0..dashes as u32 {
        let way = rotated(facing, half_angle * ((2 * dash + 1) as f32 / dashes - 1.0));
        let ends = [-0.5, 0.5].map(|along| centre + point(radius, along * DASH.0).turned(way));
        scene.fill(Shape::line(&ends, 2.6), color);
    }
}

/// A straight line of dashes.
pub fn dashed([from, to]: [Point; 2], width: f32, color: Color, scene: &mut Scene) {
    let (length, way) = ((to - from).length(), unit(to - from));
    for start in (0..(length / DASH.1).ceil() as u32).map(|dash| DASH.1 * dash as f32) {
        scene.fill(
            Shape::line(&[start, length.min(start + DASH.0)].map(|along| from + way * along), width),
            color,
        );
    }
}

pub fn whole_sector(centre: Point, radius: f32, color: Color, scene: &mut Scene) {
    sector(centre, radius, point(0.0, -1.0), PI, color, scene);
}

pub fn orb(prize: Prize, centre: Point, scale: f32, scene: &mut Scene) {
    let (letter, color) = prize_look(prize);
    let radius =
        scale * if matches!(prize, Prize::Ammo | Prize::Heal | Prize::Research) { 11.0 } else { 15.0 };
    disc(centre, 1.4 * radius, color.faded(1.5 * WASH), scene);
    disc(centre, radius, color, scene);
    scene.text(letter, Text::new(1.3 * radius, Color::WHITE), centre);
}
