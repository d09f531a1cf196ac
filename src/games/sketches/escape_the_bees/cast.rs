//! The cast and their props, each drawn around its own middle.

use super::*;

pub const CREAM: Color = Color::hex(0xfff6e0);
pub const INK: Color = Color::hex(0x3a2238);
pub const PLUM: Color = Color::hex(0x5c3470);
pub const CORAL: Color = Color::hex(0xf2594b);
pub const GOLD: Color = Color::hex(0xffc93c);
pub const TEAL: Color = Color::hex(0x22b0a8);
pub const LIME: Color = Color::hex(0x8fe05a);
pub const BALL_COLORS: [Color; POKES_TO_BEGIN + 1] =
    [CORAL, TEAL, Color::hex(0x9a6cf0), Color::hex(0xff7fb8)];
const CAR_BLUE: Color = Color::hex(0x3f7fe8);
const STEEL: Color = Color::hex(0xc4c8e0);
const GLASS: Color = Color::hex(0xa8e8ff);

/// You.
#[derive(Clone, Copy)]
pub struct Ball {
    pub color: Color,
    /// 0 for a round ball.
    pub squash: f32,
    /// From 0 to 1.
    pub doubt: f32,
}

impl Ball {
    pub fn plain(color: Color) -> Ball {
        Ball { color, squash: 0.0, doubt: 0.0 }
    }
}

pub fn ball(pose: Pose, Ball { color, squash, doubt }: Ball, scene: &mut Scene) {
    let radii = point(1.0 + squash, 1.0 - squash) * (40.0 * pose.scale);
    oval(pose.centre, radii, color.mixed(INK, 0.25), scene);
    oval(pose.place(-2.5, -3.0), radii * 0.9, color, scene);
    pose.curve([(-27.0, -8.0), (-22.0, -19.0), (-12.0, -25.0)], 5.0, CREAM.faded(0.7), scene);
    for x in [0.0, 19.0] {
        oval(pose.place(x, -4.0), point(4.0, 6.5) * pose.scale, INK, scene);
        pose.disc(x + 1.0, -6.5, 1.5, CREAM, scene);
    }
    pose.curve([(3.0, 11.0 + 3.0 * doubt), (9.5, 14.0 - 3.0 * doubt), (16.0, 11.0)], 3.0, INK, scene);
    pose.curve([(-6.0, -14.0), (4.0, -14.0)], 2.5, INK.faded(doubt), scene);
    pose.curve([(14.0, -18.0), (19.0, -20.5), (24.0, -17.0)], 2.5, INK.faded(doubt), scene);
}

pub fn seat(car: Pose) -> Pose {
    car.moved(-4.0, -19.0).scaled(0.38)
}

pub fn car(pose: Pose, scene: &mut Scene) {
    pose.curve([(14.0, -8.0), (11.0, -19.0)], 3.0, GLASS, scene);
    let body =
        [(-33.0, 9.0), (-32.0, -7.0), (-12.0, -8.0), (14.0, -9.0), (33.0, -3.0), (35.0, 9.0), (0.0, 11.0)];
    pose.blob(body, CAR_BLUE, scene);
    pose.curve([(-28.0, -2.0), (24.0, -2.0)], 2.0, CREAM, scene);
    pose.disc(32.0, 1.0, 3.5, GOLD, scene);
    for x in [-19.0, 20.0] {
        pose.disc(x, 11.0, 8.0, INK, scene);
        pose.disc(x, 11.0, 3.8, CREAM, scene);
    }
}

/// The same car, with a lid on. As `armed` goes from 0 to 1, it turns out to have had extras.
pub fn space_car(pose: Pose, driver: Ball, armed: f32, scene: &mut Scene) {
    if armed > 0.0 {
        let extras = pose.scaled(armed);
        extras.blob([(-34.0, -6.0), (-66.0, 1.0), (-66.0, 1.0), (-34.0, 8.0)], CORAL, scene);
        extras.blob([(-34.0, -3.0), (-52.0, 1.0), (-52.0, 1.0), (-34.0, 5.0)], GOLD, scene);
        extras.polygon([(-16.0, -6.0), (-38.0, -28.0), (-33.0, -4.0)], CREAM, scene);
        extras.polygon([(-10.0, 8.0), (-40.0, 26.0), (-33.0, 4.0)], CREAM, scene);
        extras.curve([(20.0, -9.0), (46.0, -9.0)], 5.0, STEEL, scene);
    }
    pose.disc(-4.0, -19.0, 21.0, GLASS.faded(0.25), scene);
    ball(seat(pose), driver, scene);
    car(pose, scene);
}

/// Each of these runs from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Manner {
    pub talking: f32,
    pub english: f32,
    pub desperate: f32,
    pub offended: f32,
}

/// Their middle is their chin, 64 units above their feet.
pub fn martian(pose: Pose, manner: Manner, seconds: f32, scene: &mut Scene) {
    let skin = LIME.mixed(CORAL, manner.offended);
    let (shade, sway) = (skin.mixed(INK, 0.25), 3.0 * ease::wave(seconds, 2.2));
    let jiggle = 3.0 * manner.desperate * ease::wave(seconds, 0.45);
    for side in [-1.0, 1.0] {
        let (knee, foot) = (side * (12.0 - 17.0 * manner.desperate) + jiggle, side * 14.0);
        pose.curve([(side * 9.0, 32.0), (knee, 48.0), (foot, 62.0)], 7.0, shade, scene);
        pose.curve([(foot, 62.0), (foot + side * 8.0, 62.0)], 8.0, shade, scene);
        let hand = (side * 38.0, 22.0 - 26.0 * manner.offended + side * sway);
        pose.curve([(side * 14.0, 10.0), (side * 29.0, 22.0), hand], 6.0, shade, scene);
        pose.curve(
            [(side * 22.0, -48.0), (side * 32.0, -66.0), (side * 42.0 + sway, -76.0)],
            3.0,
            shade,
            scene,
        );
        pose.disc(side * 42.0 + sway, -76.0, 6.0, GOLD, scene);
    }
    pose.blob([(-13.0, 0.0), (13.0, 0.0), (20.0, 34.0), (0.0, 40.0), (-20.0, 34.0)], STEEL, scene);
    pose.blob(
        [(0.0, 5.0), (-31.0, -10.0), (-39.0, -39.0), (0.0, -58.0), (39.0, -39.0), (31.0, -10.0)],
        skin,
        scene,
    );
    for (x, y) in [(-21.0, -29.0), (-1.0, -35.0), (19.0, -29.0)] {
        pose.disc(x, y, 8.5, Color::WHITE, scene);
        pose.disc(x - 2.5, y + 1.0, 4.2 - 1.6 * manner.offended, INK, scene);
    }
    let gape = 1.5 + 4.0 * manner.talking * ease::wave(seconds, 0.4).abs();
    oval(pose.place(-2.0, -9.0), point(7.0, gape) * pose.scale, INK, scene);
    if manner.offended > 0.0 {
        pose.curve([(-30.0, -43.0), (-12.0, -35.0)], 3.5 * manner.offended, INK, scene);
        pose.curve([(28.0, -43.0), (10.0, -35.0)], 3.5 * manner.offended, INK, scene);
    }
    if manner.english > 0.0 {
        let tie = [(-11.0, 3.0), (11.0, 15.0), (11.0, 3.0), (-11.0, 15.0)];
        pose.scaled(manner.english).polygon(tie, PLUM, scene);
        bowler_hat(pose.moved(0.0, -54.0 - 12.0 * manner.offended).scaled(manner.english), scene);
    }
}

pub fn bowler_hat(pose: Pose, scene: &mut Scene) {
    let felt = Color::hex(0x6a5c8c);
    pose.blob(
        [(-18.0, 0.0), (-18.0, 0.0), (-15.0, -20.0), (0.0, -26.0), (15.0, -20.0), (18.0, 0.0), (18.0, 0.0)],
        felt,
        scene,
    );
    pose.moved(0.0, -5.0).block(36.0, 5.0, CORAL, scene);
    pose.curve([(-26.0, -2.0), (0.0, 1.0), (26.0, -2.0)], 5.0, felt, scene);
}

pub fn cockpit(saucer: Pose) -> Pose {
    saucer.moved(0.0, -8.0).scaled(0.46)
}

/// Drawn after whoever is in the cockpit.
pub fn saucer(pose: Pose, scene: &mut Scene) {
    pose.disc(0.0, -18.0, 38.0, GLASS.faded(0.2), scene);
    pose.blob([(-36.0, 14.0), (0.0, 8.0), (36.0, 14.0), (0.0, 28.0)], PLUM.mixed(STEEL, 0.3), scene);
    pose.blob(
        [(-68.0, 8.0), (-36.0, -5.0), (36.0, -5.0), (68.0, 8.0), (36.0, 19.0), (-36.0, 19.0)],
        STEEL,
        scene,
    );
    for x in [-46.0, -23.0, 0.0, 23.0, 46.0] {
        pose.disc(x, 8.0, 4.0, CORAL, scene);
    }
}

pub fn teapot(pose: Pose, scene: &mut Scene) {
    pose.curve([(-20.0, -10.0), (-37.0, -10.0), (-36.0, 6.0), (-20.0, 12.0)], 5.0, CREAM, scene);
    pose.curve([(20.0, 10.0), (32.0, 3.0), (36.0, -9.0), (43.0, -14.0)], 7.0, CREAM, scene);
    pose.blob(
        [(-16.0, 20.0), (-26.0, 0.0), (-15.0, -18.0), (15.0, -18.0), (26.0, 0.0), (16.0, 20.0)],
        CREAM,
        scene,
    );
    pose.curve([(-14.0, -17.0), (14.0, -17.0)], 4.0, CAR_BLUE, scene);
    pose.disc(0.0, -24.0, 4.5, CAR_BLUE, scene);
    for x in [-13.0, 0.0, 13.0] {
        pose.disc(x, 2.0, 4.0, CAR_BLUE, scene);
    }
}

pub fn paper_roll(pose: Pose, seconds: f32, scene: &mut Scene) {
    let flutter = 5.0 * ease::wave(seconds, 0.9);
    for sheet in 1..4 {
        let along = sheet as f32;
        let lift = flutter * ease::wave(along, 3.0);
        pose.moved(-15.0 * along, lift).turned(0.03 * lift).block(
            16.0,
            25.0,
            CREAM.faded(1.1 - 0.15 * along),
            scene,
        );
    }
    oval(pose.place(0.0, 13.0), point(15.0, 6.0) * pose.scale, Color::WHITE, scene);
    pose.block(30.0, 26.0, Color::WHITE, scene);
    oval(pose.place(0.0, -13.0), point(15.0, 6.0) * pose.scale, STEEL, scene);
    oval(pose.place(0.0, -13.0), point(5.5, 2.5) * pose.scale, INK, scene);
}
