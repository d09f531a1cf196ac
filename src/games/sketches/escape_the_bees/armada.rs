//! Everybody else's war. Mars sends its navy, and the board game, which has been drifting about
//! out here, rallies round. It is all a long way off, and none of it can hurt anyone who matters.

use super::cast::{CORAL, CREAM, GOLD, LIME, PLUM, TEAL};
use super::*;

const SHIPS_A_SIDE: usize = 11;
/// Each ship fires once in this long, and its beam and the burst each last a share of that.
const SALVO_SECONDS: f32 = 2.6;
const BEAM_OF_SALVO: f32 = 0.22;
const BURST_OF_SALVO: f32 = 0.3;
/// The night is laid over them this thickly, so that they are not mistaken for the two in front.
const DISTANCE: f32 = 0.5;

/// Their side of the stage.
const BOARD_GAME: f32 = -1.0;
const MARS: f32 = 1.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Orders {
    Hold,
    Fire,
    Celebrate,
}

pub fn draw(orders: Orders, story: &Story<Beat>, scene: &mut Scene) {
    // After a death they all remember that they have somewhere else to be.
    let has_died = matches!(story.beat, Beat::MartianDies | Beat::BallDies);
    let leaving = if has_died { story.progress(0.0, MOURNING_SECONDS) } else { 0.0 };
    let arrived = ease::out(story.during(Beat::Boarding, 0.6, 2.0)) - leaving * leaving;
    let away = 620.0 * (1.0 - arrived);
    let ship = |side: f32, index: usize| station(side, index, story.clock()) + point(side * away, 0.0);

    draw_earth(point(MIDDLE.x, 1560.0 + 0.3 * away), scene);
    dice::draw_big_die(Pose::at(point(236.0 - away, 340.0)).turned(-0.2), 1.0, scene);
    draw_dreadnought(Pose::at(point(706.0 + away, 230.0)).scaled(5.0).turned(-0.12), scene);
    for index in 0..SHIPS_A_SIDE {
        let size = 0.8 + 0.4 * whim(index, 7);
        draw_volunteer(Pose::at(ship(BOARD_GAME, index)).scaled(size), index, scene);
        let saucer = Pose::at(ship(MARS, index)).scaled(0.42 * size).turned(-0.2);
        cast::bowler_hat(saucer.moved(0.0, -4.0).scaled(1.5), scene);
        cast::saucer(saucer, scene);
    }
    scene.flash(space::NIGHT.faded(DISTANCE * arrived));

    for index in 0..SHIPS_A_SIDE {
        for (side, color) in [(BOARD_GAME, CORAL), (MARS, TEAL)] {
            let salvos =
                story.clock() / SALVO_SECONDS + (index as f32 + 0.25 * side) / SHIPS_A_SIDE as f32 + 1.0;
            let (salvo, age) = (salvos as usize, salvos.fract());
            let victim = ship(-side, (whim(index, salvo) * SHIPS_A_SIDE as f32) as usize);
            match orders {
                Orders::Hold => {}
                Orders::Fire => {
                    let flown = age / BEAM_OF_SALVO;
                    let along = |share: f32| ship(side, index).mixed(victim, share.clamp(0.0, 1.0));
                    if flown < 2.0 {
                        let beam = [along(flown - 1.0), along(flown)];
                        scene.fill(Shape::line(&beam, 6.0), color.faded(0.16));
                        scene.fill(Shape::line(&beam, 1.6), color.faded(0.6));
                    }
                    let burst = (age - BEAM_OF_SALVO) / BURST_OF_SALVO;
                    firework(victim, 62.0, burst, color.faded(0.5), scene);
                }
                Orders::Celebrate => {
                    firework(ship(side, index), 100.0, 2.0 * age, [GOLD, LIME, CORAL, TEAL][index % 4], scene)
                }
            }
        }
    }
}

/// Each ship wheels about a place of its own, on its side of the sky.
fn station(side: f32, index: usize, clock: f32) -> Point {
    let salt = if side == MARS { 1 } else { 2 };
    let x = MIDDLE.x + side * (90.0 + 350.0 * (0.618 * index as f32).fract());
    let y = 70.0 + 390.0 * (index as f32 + whim(index, salt)) / SHIPS_A_SIDE as f32;
    let wheel = Point::towards(index as f32 + side * clock * (0.4 + 0.4 * whim(index, salt + 2)));
    point(x + 46.0 * wheel.x, y + 20.0 * wheel.y)
}

fn draw_earth(centre: Point, scene: &mut Scene) {
    const RADIUS: f32 = 1110.0;
    let (earth, ocean) = (Pose::at(centre), Color::hex(0x2c6cd8));
    earth.disc(0.0, 0.0, RADIUS + 16.0, ocean.faded(0.3), scene);
    earth.disc(0.0, 0.0, RADIUS + 4.0, Color::hex(0xa8e8ff), scene);
    earth.disc(0.0, 0.0, RADIUS, ocean, scene);
    for (angle, depth, color) in [
        (-0.2, 30.0, LIME),
        (0.02, 62.0, LIME),
        (0.19, 28.0, LIME),
        (-0.07, 18.0, CREAM),
        (0.11, 44.0, CREAM),
    ] {
        let coast = [(-84.0, 4.0), (-30.0, -10.0), (10.0, -3.0), (70.0, -7.0), (46.0, 12.0), (-20.0, 16.0)];
        earth.turned(angle).moved(0.0, depth - RADIUS).blob(coast, color.faded(0.7), scene);
    }
}

/// The teapot was only the lifeboat.
fn draw_dreadnought(pose: Pose, scene: &mut Scene) {
    let steel = Color::hex(0x8078b0);
    pose.curve([(20.0, -10.0), (37.0, -10.0), (36.0, 6.0), (20.0, 12.0)], 5.0, steel, scene);
    pose.curve([(-20.0, 10.0), (-32.0, 3.0), (-36.0, -9.0), (-44.0, -14.0)], 7.0, steel, scene);
    pose.disc(-44.5, -14.3, 2.4, LIME, scene);
    let hull = [(-16.0, 20.0), (-26.0, 0.0), (-15.0, -18.0), (15.0, -18.0), (26.0, 0.0), (16.0, 20.0)];
    pose.blob(hull, steel.mixed(PLUM, 0.5), scene);
    pose.moved(-1.0, -1.5).scaled(0.92).blob(hull, steel, scene);
    cast::bowler_hat(pose.moved(0.0, -18.0).scaled(0.62), scene);
    for porthole in 0..21 {
        pose.disc(6.0 * (porthole % 7) as f32 - 18.0, 7.0 * (porthole / 7) as f32 - 6.0, 1.3, GOLD, scene);
    }
}

/// A house, a tree or a step, with a rocket on.
fn draw_volunteer(pose: Pose, index: usize, scene: &mut Scene) {
    pose.polygon([(-14.0, -7.0), (-52.0, 0.0), (-14.0, 7.0)], GOLD, scene);
    let pose = pose.turned(0.2);
    match index % 3 {
        0 => board::draw_house(pose, CORAL, scene),
        1 => board::draw_tree(pose.turned(1.37).moved(0.0, 16.0), scene),
        _ => {
            pose.block(34.0, 30.0, TEAL, scene);
            write_sharply(pose, index + 5, Text::new(16.0, CREAM), scene);
        }
    }
}
