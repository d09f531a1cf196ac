//! Draws a level: its rock, its signs and its machinery.

use super::super::geometry::{nearest_in, overlap};
use super::super::machinery::Purpose;
use super::super::rules::Rules;
use super::super::terrain::{bounds_of, cell_at};
use super::super::tuning::{BLOCK_SIDE, TILE};
use super::super::world::World;
use super::shapes::{WASH, regular};
use super::{ALARM, INK, SHIELD_BLUE};
use engine::ease;
use engine::game::Equipment;
use engine::style::caption;
use raster::{Color, Paint, Point, Rect, Scene, Shape, Text, point, rect};

const SLIME: Color = Color::hex(0x68d818);
const AMBER: Color = Color::hex(0xf0a010);
const GO: Color = Color::hex(0x18b860);
const SIGN_SIZE: f32 = 17.0;
/// Neighbouring pieces of rock overlap by this much, so that no seam shows between them.
const SEAM: f32 = 0.75;
const TRIM_WIDTH: f32 = 3.0;
const WAVELENGTH: f32 = 32.0;

pub fn behind(rules: &Rules, nearby: Rect, equipment: Equipment, seconds: f32, scene: &mut Scene) {
    let (world, machinery) = (&rules.world, &rules.world.machinery);
    let backdrop = world.leg.level.backdrop;
    scene.layer("signs");
    for &(column, row, words) in world.leg.level.signs {
        let x =
            if world.leg.is_mirrored { world.terrain.bounds().width - column * TILE } else { column * TILE };
        for (index, line) in
            words.lines().enumerate().filter(|_| nearby.grown(100.0).contains(point(x, row * TILE)))
        {
            let (anywhere, at_a_desk) = line.split_once('|').unwrap_or((line, ""));
            scene.text(
                format_args!("{anywhere}{}", if equipment == Equipment::Panel { "" } else { at_a_desk }),
                Text::new(SIGN_SIZE, backdrop.rock.faded(0.72)),
                point(x, row * TILE + 1.3 * SIGN_SIZE * index as f32),
            );
        }
    }
    scene.layer("machinery");
    world.exit.into_iter().for_each(|place| exit(place, world.is_exit_open(), seconds, scene));
    for lift in &machinery.lifts {
        for x in [lift.bounds.left + 10.0, lift.bounds.right() - 10.0] {
            scene.fill(
                Shape::rectangle(rect(x - 1.5, lift.stops[1], 3.0, lift.stops[0] - lift.stops[1] + 4.0)),
                INK.faded(WASH),
            );
        }
        scene.fill(Shape::rounded(lift.bounds, 3.0), backdrop.rock);
        scene.fill(Shape::rectangle(Rect { height: TRIM_WIDTH, ..lift.bounds }), AMBER);
    }
    for button in &machinery.buttons {
        let (pad, color) = (button.bounds, if button.is_down { GO } else { AMBER });
        let sunk = if button.is_down { 9.0 } else { 3.0 };
        scene.fill(
            Shape::rounded(rect(pad.left + 6.0, pad.top + sunk, pad.width - 12.0, pad.height), 4.0),
            color,
        );
        scene.fill(
            Shape::polygon(&[pad.at(0.0, 1.0), pad.at(0.03, 0.78), pad.at(0.97, 0.78), pad.at(1.0, 1.0)]),
            INK,
        );
        match button.purpose {
            // A wire shows which door it is for.
            Purpose::OpensDoor(door) => {
                let (from, to) = (pad.at(0.5, 0.5), machinery.doors[door].frame.at(0.5, 0.08));
                scene.fill(
                    Shape::line(&[from, point(from.x, to.y.min(from.y - TILE))], 2.0),
                    color.faded(0.45),
                );
                scene.fill(
                    Shape::line(
                        &[point(from.x, to.y.min(from.y - TILE)), point(to.x, to.y.min(from.y - TILE)), to],
                        2.0,
                    ),
                    color.faded(0.45),
                );
            }
            Purpose::Drains => scene.text("DRAIN", caption(14.0, color.mixed(INK, 0.3)), pad.at(0.5, -3.4)),
        }
    }
    for door in &machinery.doors {
        let bounds =
            Rect { top: door.frame.top, height: door.frame.height * (1.0 - door.openness), ..door.frame };
        scene.fill(Shape::rectangle(bounds), backdrop.rock.mixed(backdrop.air, 0.22));
        scene.fill(
            Shape::rectangle(Rect::around(bounds.centre(), 5.0, (bounds.height - 14.0).max(0.0))),
            if door.openness > 0.0 { GO } else { AMBER },
        );
    }
    for laser in &machinery.lasers {
        scene.fill(Shape::line(&laser.beam, 8.0), ALARM.faded(WASH));
        scene.fill(Shape::line(&laser.beam, 2.5), ALARM);
        let housing = [point(-9.0, -11.0), point(6.0, -5.0), point(6.0, 5.0), point(-9.0, 11.0)];
        scene.fill(
            Shape::polygon(&housing.map(|corner| laser.beam[0] + corner.turned(laser.way))),
            backdrop.rock,
        );
        scene.particle(laser.beam[1], 14.0, ALARM);
    }
    let in_reach = rules.block_in_reach().filter(|_| rules.robot.field.carrying.is_none());
    for (index, block) in machinery.blocks.iter().enumerate() {
        let square = |side: f32| {
            regular(
                block.pose.position,
                side * std::f32::consts::FRAC_1_SQRT_2,
                4,
                block.pose.angle + std::f32::consts::FRAC_PI_4,
            )
        };
        let is_handy = [in_reach, rules.robot.field.held_block()].contains(&Some(index));
        scene.fill(Shape::polygon(&square(BLOCK_SIDE)), if is_handy { SHIELD_BLUE } else { backdrop.rock });
        scene.fill(Shape::polygon(&square(BLOCK_SIDE - 6.0)), backdrop.rock.mixed(backdrop.air, 0.55));
        scene.fill(Shape::polygon(&square(BLOCK_SIDE - 20.0)).stroked(2.0), backdrop.rock.faded(0.6));
    }
}

fn exit(foot: Point, is_open: bool, seconds: f32, scene: &mut Scene) {
    let (color, at) = (if is_open { GO } else { ALARM }, |x: f32, y: f32| foot + point(x, y));
    let arch =
        [at(-30.0, 0.0), at(-30.0, -62.0), at(-16.0, -80.0), at(16.0, -80.0), at(30.0, -62.0), at(30.0, 0.0)];
    scene.fill(
        Shape::polygon(&arch),
        Paint::gradient(
            (at(0.0, -80.0), color.faded(0.1)),
            (foot, color.faded(if is_open { 0.6 } else { 0.2 })),
        ),
    );
    scene.fill(Shape::line(&arch, 5.0), INK);
    scene.text(
        if is_open { "EXIT" } else { "LOCKED" },
        caption(14.0, color.mixed(INK, 0.25)),
        at(0.0, -96.0),
    );
    for bar in 0..3 {
        let y = if is_open {
            -8.0 - 56.0 * (0.5 * seconds + bar as f32 / 3.0).fract()
        } else {
            -16.0 - 18.0 * bar as f32
        };
        scene.fill(
            Shape::line(&[at(-16.0, y), at(0.0, y - if is_open { 10.0 } else { 0.0 }), at(16.0, y)], 3.0),
            color,
        );
    }
}

pub fn in_front(world: &World, window: Rect, seconds: f32, scene: &mut Scene) {
    let (terrain, backdrop) = (&world.terrain, world.leg.level.backdrop);
    scene.layer("slime");
    for pool in world.machinery.pools.iter().filter(|&&pool| overlap(pool, window)) {
        let (first, last) = (nearest_in(window, pool.at(0.0, 0.0)), nearest_in(window, pool.at(1.0, 1.0)));
        let steps = (first.x / WAVELENGTH).floor() as i32..=(last.x / WAVELENGTH).ceil() as i32;
        let crest = |step: i32| {
            point(
                (step as f32 * WAVELENGTH).clamp(pool.left, pool.right()),
                first.y + 2.5 * ease::wave(seconds + step as f32 / 3.0, 1.8),
            )
        };
        let mut outline: Vec<Point> = steps.map(crest).collect();
        scene.fill(Shape::line(&outline, 3.0), SLIME.mixed(INK, 0.25));
        outline.extend([last, point(first.x, last.y)]);
        scene.fill(Shape::polygon(&outline), SLIME.faded(0.6));
    }
    scene.layer("rock");
    for shape in &terrain.shapes {
        let (first, last) = shape.iter().fold((shape[0], shape[0]), |(first, last), corner| {
            (
                point(first.x.min(corner.x), first.y.min(corner.y)),
                point(last.x.max(corner.x), last.y.max(corner.y)),
            )
        });
        let bounds = rect(first.x, first.y, last.x - first.x, last.y - first.y);
        if overlap(bounds, window) {
            let outward = |corner: Point| {
                corner
                    + point((corner.x - bounds.centre().x).signum(), (corner.y - bounds.centre().y).signum())
                        * SEAM
            };
            scene.fill(Shape::polygon(&shape.map(outward)), backdrop.rock);
        }
    }
    // A shake may show a little of what lies outside the map.
    let outside = terrain.bounds().grown(TILE / 2.0 - SEAM).corners();
    for side in (0..4).map(|corner| [outside[corner], outside[(corner + 1) % 4]]) {
        scene.fill(Shape::line(&side, TILE), backdrop.rock);
    }
    let (first, last) = (cell_at(window.at(0.0, 0.0)), cell_at(window.at(1.0, 1.0)));
    for cell @ (column, row) in
        (first.1..=last.1).flat_map(|row| (first.0..=last.0).map(move |column| (column, row)))
    {
        let (tile, is_covered) =
            (bounds_of(cell), matches!(terrain.tile((column, row - 1)), b'#' | b'/' | b'\\' | b'r' | b'7'));
        let mut trim =
            |from: Point, to: Point| scene.fill(Shape::line(&[from, to], TRIM_WIDTH), backdrop.trim);
        match terrain.tile(cell) {
            b'#' | b'r' | b'7' if !is_covered => trim(tile.at(0.0, 0.02), tile.at(1.0, 0.02)),
            b'/' => trim(tile.at(0.0, 1.02), tile.at(1.0, 0.02)),
            b'\\' => trim(tile.at(0.0, 0.02), tile.at(1.0, 1.02)),
            b'=' => {
                let bracket = [(0.1, 0.1), (0.9, 0.1), (0.76, 0.27), (0.24, 0.27)];
                scene.fill(Shape::polygon(&bracket.map(|(x, y)| tile.at(x, y))), backdrop.rock);
                scene.fill(Shape::rectangle(Rect { height: 6.0, ..tile }.grown(SEAM)), backdrop.rock);
                scene.fill(Shape::rectangle(Rect { height: 1.0, ..tile }.grown(SEAM)), backdrop.trim);
            }
            b'^' => {
                scene.fill(
                    Shape::line(
                        &[(0.5, 1.0), (0.2, 0.92), (0.8, 0.82), (0.5, 0.74)].map(|(x, y)| tile.at(x, y)),
                        2.5,
                    ),
                    INK,
                );
                scene.fill(Shape::line(&[tile.at(0.05, 0.7), tile.at(0.95, 0.7)], 6.0), AMBER);
                let rise = (0.8 * seconds).fract();
                scene.fill(
                    Shape::line(
                        &[(0.25, 0.4), (0.5, 0.2), (0.75, 0.4)].map(|(x, y)| tile.at(x, y - rise)),
                        3.0,
                    ),
                    AMBER.faded(1.0 - rise),
                );
            }
            // Rivets, so that a wall of rock is not one flat blot.
            b'#' if (column + 2 * row) % 4 == 0 && row % 2 == 0 => scene.fill(
                Shape::rectangle(Rect::around(tile.centre(), 4.0, 4.0)),
                backdrop.rock.mixed(backdrop.trim, 0.16),
            ),
            _ => {}
        }
    }
}
