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
    /// `facing` is 1 for right and -1 for left. `kick` swings the feet, from -1 to 1.
    Sitting {
        facing: f32,
        kick: f32,
    },
    Walking {
        seconds: f32,
    },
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
    let mut pen = body(pose, 54, (50, 68), scene);
    if matches!(pose.legs, Legs::Sitting { .. }) {
        pen.shape(
            &[
                (-9, -96),
                (9, -96),
                (19, -28),
                (52, -22),
                (61, -10),
                (62, 20),
                (36, 20),
                (34, 5),
                (-20, 5),
                (-25, -12),
            ],
            PURPLE,
        );
    } else {
        pen.shape(&[(-9, -96), (9, -96), (31, 4), (-31, 4)], PURPLE);
    }
    pen.shape(
        &[(-34, -88), (-31, -134), (-14, -152), (14, -152), (31, -134), (35, -88), (0, -100)],
        DARK_RED,
    );
    arms(pose, (6, -80), scene);
    face(pose, point(0.0, -118.0), scene);
}

pub fn child(pose: Pose, scene: &mut Scene) {
    let mut pen = body(pose, 40, (32, 38), scene);
    if matches!(pose.legs, Legs::Sitting { .. }) {
        pen.shape(&[(-16, -12), (34, -14), (41, -5), (39, 5), (-16, 5)], INDIGO);
    } else {
        pen.shape(&[(-15, -10), (15, -10), (18, 14), (3, 14), (0, 4), (-3, 14), (-18, 14)], INDIGO);
    }
    pen.shape(&[(-12, -50), (12, -50), (16, -8), (-16, -8)], ORANGE);
    pen.brush(&[(-10, -26), (10, -26)], 6.0, YELLOW);
    pen.line(&[(-12, -104), (-5, -90), (0, -108), (4, -90), (13, -103)]);
    arms(pose, (9, -42), scene);
    face(pose, point(0.0, -72.0), scene);
}

/// Draws the legs, and gives a pen that faces the way that they do. `seated_foot` is measured from the hips.
fn body(pose: Pose, leg_pixels: i32, seated_foot: Pixel, scene: &mut Scene) -> Pen<'_> {
    let facing = if let Legs::Sitting { facing, .. } = pose.legs { facing } else { 1.0 };
    let mut pen = Pen::at(pose.hips, scene).stretched(facing, 1.0);
    for side in [-1, 1] {
        let (top, (x, y), toes) = match pose.legs {
            Legs::Standing => (8 * side, (12 * side, leg_pixels), 9 * side),
            Legs::Walking { seconds } => {
                (8 * side, (side * (17.0 * ease::wave(seconds, 0.6)) as i32, leg_pixels), 9)
            }
            Legs::Sitting { kick, .. } => {
                let knee = seated_foot.0 + 5 * side;
                (knee, (knee + 2 * side + (10.0 * kick) as i32, seated_foot.1), 9)
            }
        };
        pen.line(&[(top, 0), (x, y)]);
        pen.brush(&[(x, y), (x + toes, y)], 6.0, BLACK);
    }
    pen
}

fn arms(pose: Pose, (across, up): Pixel, scene: &mut Scene) {
    let mut pen = Pen::at(pose.hips, scene);
    for (side, hand) in [-1, 1].into_iter().zip(pose.hands) {
        let elbow = ((across * side + hand.0) / 2, (up + hand.1) / 2 + 9);
        pen.line(&[(across * side, up), elbow, hand]);
        pen.round(hand, (4, 4), WHITE);
    }
}

fn face(pose: Pose, centre: Point, scene: &mut Scene) {
    let towards = pose.watching - pose.hips - centre;
    Pen::at(pose.hips + centre, scene).round((0, 0), (24, 24), WHITE);
    let mut pen = Pen::at(pose.hips + centre + towards * (5.0 / towards.length().max(5.0)), scene);
    for side in [-1, 1] {
        pen.dot((12 * side, 4), 4.0, ROSE);
        pen.dot((8 * side, -5), 2.8, BLACK);
        if pose.mouth == Mouth::Frown {
            pen.brush(&[(4 * side, -14), (12 * side, -10)], 2.0, BLACK);
        }
    }
    match pose.mouth {
        Mouth::Smile => pen.line(&[(-9, 6), (-4, 11), (4, 11), (9, 6)]),
        Mouth::Level => pen.line(&[(-6, 9), (6, 9)]),
        Mouth::Frown => pen.line(&[(-8, 12), (-3, 7), (3, 7), (8, 12)]),
        Mouth::Open => pen.round((0, 9), (5, 5), DARK_RED),
    }
}

/// `risen` runs from 0, out of sight, to 1.
pub fn gopher(hole: Point, size: f32, risen: f32, scene: &mut Scene) {
    let mut pen = Pen::at(hole, scene).stretched(size, size * risen);
    pen.round((-19, -52), (7, 7), BROWN);
    pen.round((19, -52), (7, 7), BROWN);
    pen.shape(&[(-25, 0), (-25, -34), (-16, -52), (0, -57), (16, -52), (25, -34), (25, 0), (0, 4)], BROWN);
    pen.dot((0, -26), 15.0, CREAM);
    pen.patch(&[(-7, -25), (7, -25), (7, -13), (-7, -13)], BLACK);
    for x in [-5, 1] {
        pen.patch(&[(x, -25), (x + 4, -25), (x + 4, -15), (x, -15)], WHITE);
    }
    pen.brush(&[(-12, -28), (-6, -24), (0, -27), (6, -24), (12, -28)], 2.5 * size, BLACK);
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
