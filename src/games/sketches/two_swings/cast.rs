//! A mother, a child, a gopher and a fish.

use super::super::toolkit::*;
use super::paint::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Mouth {
    Smile,
    Level,
    Frown,
    Open,
}

#[derive(Clone, Copy)]
pub enum Legs {
    Standing,
    Sitting,
    Walking { seconds: f32 },
}

#[derive(Clone, Copy)]
pub struct Pose {
    pub hips: Point,
    pub legs: Legs,
    /// Measured from the hips.
    pub hands: [Pixel; 2],
    pub mouth: Mouth,
    pub watching: Point,
}

pub fn mother(pose: Pose, scene: &mut Scene) {
    let mut pen = Pen::at(pose.hips, scene);
    limbs(pose, (0, -84), 54, &mut pen);
    pen.shape(&[(-9, -96), (9, -96), (31, 4), (-31, 4)], PURPLE);
    pen.shape(
        &[(-34, -88), (-31, -134), (-14, -152), (14, -152), (31, -134), (35, -88), (0, -100)],
        DARK_RED,
    );
    face(pose, point(0.0, -118.0), scene);
}

pub fn child(pose: Pose, scene: &mut Scene) {
    let mut pen = Pen::at(pose.hips, scene);
    limbs(pose, (0, -42), 40, &mut pen);
    pen.shape(&[(-12, -50), (12, -50), (16, 0), (-16, 0)], ORANGE);
    pen.brush(&[(-10, -24), (10, -24)], 6.0, YELLOW);
    pen.line(&[(-12, -104), (-5, -90), (0, -108), (4, -90), (13, -103)]);
    face(pose, point(0.0, -72.0), scene);
}

fn limbs(pose: Pose, shoulders: Pixel, leg_pixels: i32, pen: &mut Pen) {
    for (side, hand) in [-1, 1].into_iter().zip(pose.hands) {
        pen.line(&[shoulders, hand]);
        pen.dot(hand, 4.5, BLACK);
        let (x, y) = match pose.legs {
            Legs::Standing => (12 * side, leg_pixels),
            Legs::Sitting => (9 * side, leg_pixels - 6),
            Legs::Walking { seconds } => (side * (17.0 * ease::wave(seconds, 0.6)) as i32, leg_pixels),
        };
        pen.line(&[(8 * side, 0), (x, y), (x + 9 * side, y)]);
    }
}

fn face(pose: Pose, centre: Point, scene: &mut Scene) {
    let towards = pose.watching - pose.hips - centre;
    Pen::at(pose.hips + centre, scene).round((0, 0), (24, 24), WHITE);
    let mut pen = Pen::at(pose.hips + centre + towards * (5.0 / towards.length().max(5.0)), scene);
    pen.dot((-8, -5), 2.8, BLACK);
    pen.dot((8, -5), 2.8, BLACK);
    match pose.mouth {
        Mouth::Smile => pen.line(&[(-9, 6), (-4, 11), (4, 11), (9, 6)]),
        Mouth::Level => pen.line(&[(-6, 9), (6, 9)]),
        Mouth::Frown => pen.line(&[(-8, 12), (-3, 7), (3, 7), (8, 12)]),
        Mouth::Open => pen.round((0, 9), (5, 5), DARK_RED),
    }
}

/// `risen` runs from 0, out of sight, to 1.
pub fn gopher(hole: Point, risen: f32, scene: &mut Scene) {
    let mut pen = Pen::at(hole, scene).stretched(1.0, risen);
    pen.round((-19, -52), (7, 7), BROWN);
    pen.round((19, -52), (7, 7), BROWN);
    pen.shape(&[(-25, 0), (-25, -34), (-16, -52), (0, -57), (16, -52), (25, -34), (25, 0), (0, 4)], BROWN);
    pen.block((-6, -24), (6, -11), WHITE);
    pen.line(&[(-13, -27), (0, -24), (13, -27)]);
    [(-10, -40), (10, -40), (0, -31)].into_iter().for_each(|spot| pen.dot(spot, 3.2, BLACK));
}

pub fn fish(water: Point, risen: f32, errands: u32, scene: &mut Scene) {
    const ERRANDS_UNTIL_WEARY: u32 = 3;
    Pen::at(water, scene).stretched(risen, risen).brush(
        &[(-22, 0), (-6, 4), (10, 0), (26, 4), (42, 0)],
        5.0,
        WHITE,
    );
    let mut pen = Pen::at(water - point(0.0, 36.0 * risen), scene).stretched(risen, risen).turned(0.7);
    pen.shape(&[(22, 0), (46, -16), (41, 0), (46, 16)], GOLD);
    pen.shape(&[(-8, -14), (8, -28), (16, -10)], GOLD);
    pen.round((0, 0), (30, 18), ORANGE);
    pen.line(&[(-28, 5), (-21, 9), (-15, 8)]);
    pen.line(&[(12, -3), (3, 3), (12, 8)]);
    pen.round((-13, -4), (7, 7), WHITE);
    pen.dot((-14, -3), 2.8, BLACK);
    if errands >= ERRANDS_UNTIL_WEARY {
        pen.shape(&[(-21, -5), (-17, -11), (-9, -11), (-5, -5)], ORANGE);
    }
}
