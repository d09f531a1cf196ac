//! Shapes that much of the game is drawn with.

use std::f32::consts::TAU;

use super::super::geometry::rotated;
use super::super::pickups::Prize;
use super::prize_look;
use crate::raster::{Color, Point, Scene, Shape, Text};

/// The straight pieces of an arc are this long, in stage units, which is too short to be seen.
const ARC_PIECE: f32 = 7.0;

pub fn regular(centre: Point, radius: f32, sides: usize, angle: f32) -> Vec<Point> {
    (0..sides)
        .map(|corner| centre + Point::towards(angle + TAU * corner as f32 / sides as f32) * radius)
        .collect()
}

pub fn disc(centre: Point, radius: f32, color: Color, scene: &mut Scene) {
    scene.fill(Shape::ellipse(centre, radius, radius), color);
}

/// Part of a circle, `half_angle` to each side of `facing`.
pub fn arc(centre: Point, radius: f32, facing: Point, half_angle: f32) -> Vec<Point> {
    let pieces = (half_angle * radius / ARC_PIECE).ceil().max(1.0) as i32;
    (-pieces..=pieces)
        .map(|step| centre + rotated(facing, half_angle * step as f32 / pieces as f32) * radius)
        .collect()
}

pub fn sector(centre: Point, radius: f32, facing: Point, half_angle: f32, color: Color, scene: &mut Scene) {
    let rim = arc(centre, radius, facing, half_angle);
    scene.fill(Shape::polygon(&[&rim[..], &[centre]].concat()), color.faded(0.14));
    scene.fill(Shape::line(&rim, 2.5), color.faded(0.8));
}

pub fn orb(prize: Prize, centre: Point, scale: f32, scene: &mut Scene) {
    let (letter, color) = prize_look(prize);
    let radius =
        scale * if matches!(prize, Prize::Ammo | Prize::Heal | Prize::Research) { 11.0 } else { 15.0 };
    disc(centre, 1.4 * radius, color.faded(0.2), scene);
    disc(centre, radius, color, scene);
    scene.text(letter, Text::new(1.3 * radius, Color::WHITE), centre);
}
