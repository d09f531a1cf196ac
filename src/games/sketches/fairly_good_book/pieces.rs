//! Chessmen, turned on a lathe.

use super::pictures::PAPER;
use super::*;

/// An outline as radii and heights, from the foot upwards. Every piece stands on the same foot.
type Profile = &'static [(i8, i8)];
const FOOT: Profile = &[(0, -7), (11, -6), (19, -3), (22, 1), (22, 6), (18, 9), (19, 12), (14, 15)];
const PAWN: Profile =
    &[(9, 22), (6, 35), (13, 37), (13, 40), (6, 42), (10, 46), (12, 52), (10, 58), (6, 62), (0, 64)];
const ROOK: Profile =
    &[(13, 22), (11, 50), (17, 55), (18, 74), (11, 74), (11, 67), (4, 67), (4, 74), (0, 74)];
#[rustfmt::skip]
const QUEEN: Profile = &[
    (10, 24), (7, 42), (6, 57), (14, 60), (14, 63), (8, 65), (10, 72), (19, 89), (11, 82), (9, 92), (4, 84),
    (2, 92), (4, 96), (3, 99), (0, 100),
];
/// The knight is carved instead, and goes up the back and down the front.
#[rustfmt::skip]
const KNIGHT: Profile = &[
    (16, 24), (20, 38), (19, 52), (14, 64), (6, 72), (3, 82), (-2, 73), (-7, 79), (-8, 70), (-15, 63), (-27, 48),
    (-26, 42), (-20, 40), (-13, 46), (-4, 48), (-6, 39), (-14, 27),
];

pub fn profile(kind: Kind) -> Profile {
    match kind {
        Kind::Pawn => PAWN,
        Kind::Knight => KNIGHT,
        Kind::Queen => QUEEN,
        Kind::Rook => ROOK,
    }
}

/// `at` says where a point of the piece, so far across and so high, is on the stage.
pub fn outline(kind: Kind, at: impl Fn(f32, f32) -> Point) -> Vec<Point> {
    let (right, left) = (
        |&(x, height): &(i8, i8)| at(x.into(), height.into()),
        |&(x, height): &(i8, i8)| at((-x).into(), height.into()),
    );
    let mut outline: Vec<Point> = FOOT.iter().chain(profile(kind)).map(right).collect();
    if kind != Kind::Knight {
        outline.extend(profile(kind).iter().rev().map(left));
    }
    outline.extend(FOOT.iter().rev().map(left));
    outline.dedup();
    outline
}

pub(super) fn carve(kind: Kind, wood: Wood, at: impl Fn(f32, f32) -> Point, scene: &mut Scene) {
    // A rim of the opposite shade keeps a piece clear of a square of its own colour.
    let [lit, shaded, rim] = match wood {
        Wood::Beige => [0xfff6de, 0xbf9f6c, 0x3a2010],
        Wood::Brown => [0x74462a, 0x1c0d06, 0xf0d9ac],
    }
    .map(Color::hex);
    let outline = outline(kind, &at);
    // A pawn is seen from near enough for corners to show.
    let body = if kind == Kind::Pawn { Shape::blob(&outline) } else { Shape::polygon(&outline) };
    scene.fill(body.stroked(3.0), rim);
    scene.fill(body, Paint::gradient((at(-10.0, 30.0), lit), (at(17.0, 30.0), shaded)));
    let collars: Profile = match kind {
        Kind::Pawn => &[(12, 37), (6, 43)],
        Kind::Rook => &[(11, 50), (17, 57)],
        Kind::Queen => &[(13, 60), (8, 66)],
        Kind::Knight => &[],
    };
    for &(radius, height) in [(21, 6), (14, 15)].iter().chain(collars) {
        let (radius, height) = (f32::from(radius), f32::from(height));
        let groove = [(-1.0, 0.0), (-0.5, 0.2), (0.5, 0.2), (1.0, 0.0)]
            .map(|(x, sag)| at(x * radius, height - sag * radius));
        scene.fill(Shape::curve(&groove, 1.2), rim.faded(0.45));
    }
    if kind == Kind::Knight {
        disc(at(-9.0, 61.0), 2.0, rim, scene);
        scene.fill(
            Shape::curve(&[at(3.0, 68.0), at(11.0, 56.0), at(14.0, 40.0), at(11.0, 24.0)], 1.5),
            rim.faded(0.5),
        );
    }
}

pub fn open_book(at: impl Fn(f32, f32) -> Point, seconds: f32, scene: &mut Scene) {
    let turning = 1.0 - 2.0 * ease::progress(seconds % 5.0, 0.8);
    let leaf = |reach: f32, rise: f32| {
        [at(0.0, 18.0), at(reach, 23.0 + rise), at(reach, 44.0 + rise), at(0.0, 39.0)]
    };
    scene.fill(Shape::polygon(&leaf(20.0 * turning, 4.0 + 7.0 * (1.0 - turning.abs()))), Color::WHITE);
    for (reach, cover) in [(-22.0, 0xc04a3c), (22.0, 0x922f28)] {
        scene.fill(Shape::polygon(&leaf(reach * 0.92, 4.0)), PAPER);
        scene.fill(Shape::polygon(&leaf(reach, 0.0)), Color::hex(cover));
    }
}
