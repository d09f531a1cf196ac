//! The parlour's fittings, and whoever is behind the counter. The floor is kept pale, so that a worm shows on it.

use super::parlour::{CHERRY, COCOA, FLAVOURS, MINT, STRAWBERRY, WAFER, draw_scoop};
use super::*;
use engine::drawing::{Pen, Pose, gradient};
use raster::Image;

/// The one on the wall, where orders are written.
pub const BOARD: Rect = rect(44.0, 74.0, 512.0, 204.0);
pub const SERVER_HEAD: Point = point(712.0, 238.0);
const COUNTER_Y: f32 = 354.0;
const FLOOR_Y: f32 = 478.0;

const CREAM: Color = Color::hex(0xfff6e6);
const TEAL: Color = Color::hex(0x58b4a4);
const CHROME: Color = Color::hex(0xb4c4cc);
const SKIN: Color = Color::hex(0xc88c64);
const GRAVEL: Color = Color::hex(0x98949c);

pub fn room() -> Image {
    let mut pen = Pen::new(STAGE.width, STAGE.height);
    wall(&mut pen);
    shelves(&mut pen);
    server(&mut pen);
    floor(&mut pen);
    counter(&mut pen);
    freezer(&mut pen);
    [650.0, 770.0, 890.0].into_iter().for_each(|x| stool(x, &mut pen));
    awning(&mut pen);
    pen.finish()
}

fn slab(bounds: Rect, corner: f32, paint: impl Into<Paint>, pen: &mut Pen) {
    pen.scene.fill(Shape::rounded(bounds, corner), paint);
}

fn wall(pen: &mut Pen) {
    pen.scene.clear(MINT);
    for stripe in 0..24 {
        slab(rect(40.0 * stripe as f32, 0.0, 20.0, COUNTER_Y), 0.0, MINT.mixed(TEAL, 0.16), pen);
    }
    slab(rect(0.0, 290.0, STAGE.width, 70.0), 0.0, TEAL, pen);
    for (column, row) in (0..25).flat_map(|column| (0..3).map(move |row| (column as f32, row))) {
        let tile = rect(40.0 * column - 20.0 * (row % 2) as f32, 296.0 + 20.0 * row as f32, 38.0, 18.0);
        slab(tile, 2.0, MINT.mixed(Color::WHITE, 0.6), pen);
    }
    slab(BOARD.grown(9.0).moved(point(4.0, 6.0)), 20.0, COCOA.faded(0.18), pen);
    slab(BOARD.grown(9.0), 20.0, WAFER, pen);
    slab(BOARD, 12.0, CREAM, pen);
}

/// Jars of sprinkles, and a lamp to see them by.
fn shelves(pen: &mut Pen) {
    let mut random = Random::new(0, "sprinkles");
    for (y, jars) in [(150.0, &[610.0, 654.0, 770.0, 814.0][..]), (232.0, &[606.0, 818.0])] {
        slab(rect(582.0, y, 260.0, 8.0), 3.0, WAFER.mixed(COCOA, 0.25), pen);
        for &x in jars {
            let (jar, color) = (rect(x - 16.0, y - 44.0, 32.0, 44.0), random.pick(&FLAVOURS).0);
            slab(jar, 7.0, Color::WHITE.faded(0.8), pen);
            for _ in 0..26 {
                let sweet = jar.at(random.roughly(0.2..0.8), random.roughly(0.35..0.88));
                disc(sweet, 3.4, color.mixed(CHERRY, random.roughly(0.0..0.6)), &mut pen.scene);
            }
            slab(rect(x - 13.0, y - 50.0, 26.0, 8.0), 3.0, CHERRY, pen);
        }
    }
    let x = SERVER_HEAD.x;
    pen.spot((x, 130.0), (110.0, 90.0), Color::hex(0xfff4b0).faded(0.8));
    pen.line(&[(x, 0.0), (x, 84.0)], 3.0, COCOA);
    pen.oval((x, 108.0), (11.0, 10.0), Color::WHITE);
    pen.blob(
        &[
            (x - 30.0, 108.0),
            (x - 30.0, 108.0),
            (x - 20.0, 80.0),
            (x + 20.0, 80.0),
            (x + 30.0, 108.0),
            (x + 30.0, 108.0),
        ],
        CHERRY,
    );
}

/// All but the parts that move.
fn server(pen: &mut Pen) {
    let (head, scene) = (Pose::at(SERVER_HEAD), &mut pen.scene);
    for side in [-1.0, 1.0] {
        head.curve([(side * 40.0, 62.0), (side * 68.0, 90.0), (side * 52.0, 114.0)], 22.0, SKIN, scene);
        head.curve([(side * 34.0, 58.0), (side * 50.0, 68.0), (side * 58.0, 78.0)], 28.0, STRAWBERRY, scene);
        head.disc(side * 36.0, -12.0, 14.0, COCOA, scene);
        head.disc(side * 38.0, 4.0, 8.0, SKIN, scene);
    }
    head.polygon([(-40.0, 44.0), (40.0, 44.0), (46.0, 120.0), (-46.0, 120.0)], STRAWBERRY, scene);
    head.polygon(
        [
            (-24.0, 44.0),
            (-18.0, 44.0),
            (-18.0, 70.0),
            (18.0, 70.0),
            (18.0, 44.0),
            (24.0, 44.0),
            (34.0, 120.0),
            (-34.0, 120.0),
        ],
        Color::WHITE,
        scene,
    );
    head.moved(0.0, 92.0).write("NEW", Text::new(13.0, CHERRY), scene);
    head.disc(0.0, 2.0, 38.0, SKIN, scene);
    head.polygon([(-17.0, 38.0), (17.0, 56.0), (17.0, 38.0), (-17.0, 56.0)], CHERRY, scene);
    head.polygon(
        [(-38.0, -20.0), (-34.0, -50.0), (4.0, -62.0), (40.0, -44.0), (38.0, -20.0)],
        Color::WHITE,
        scene,
    );
    head.moved(0.0, -24.0).block(76.0, 7.0, CHERRY, scene);
    [-23.0, 23.0].into_iter().for_each(|x| head.disc(x, 13.0, 7.0, CHERRY.faded(0.35), scene));
    head.curve([(-4.0, 8.0), (0.0, 11.0), (4.0, 8.0)], 2.0, COCOA.faded(0.5), scene);
}

pub fn draw_face(is_talking: bool, clock: f32, scene: &mut Scene) {
    let (head, is_blinking) = (Pose::at(SERVER_HEAD), clock % 4.3 > 4.15);
    for x in [-14.0, 14.0] {
        oval(head.place(x, -2.0), point(4.0, if is_blinking { 1.0 } else { 5.5 }), COCOA, scene);
    }
    let gape = if is_talking { 12.0 * ease::wave(clock, 0.5).abs() } else { 0.0 };
    let lips = [(-13.0, 19.0), (-13.0, 19.0), (0.0, 22.0), (13.0, 19.0), (13.0, 19.0), (0.0, 27.0 + gape)];
    head.blob(lips, COCOA, scene);
}

fn floor(pen: &mut Pen) {
    slab(rect(0.0, FLOOR_Y, STAGE.width, STAGE.height), 0.0, CREAM, pen);
    let corner = |column: i32, row: i32| {
        let nearness = 1.0 + 0.14 * row as f32 + 0.02 * (row * row) as f32;
        (MIDDLE.x + 48.0 * column as f32 * nearness, FLOOR_Y + 104.0 * (nearness - 1.0))
    };
    for (column, row) in (-10..10).flat_map(|column| (0..3).map(move |row| (column, row))) {
        if (column + row) % 2 == 0 {
            let tile = [
                corner(column, row),
                corner(column + 1, row),
                corner(column + 1, row + 1),
                corner(column, row + 1),
            ];
            pen.polygon(&tile, CREAM.mixed(STRAWBERRY, 0.35));
        }
    }
    slab(
        rect(0.0, FLOOR_Y, STAGE.width, 18.0),
        0.0,
        gradient((0.0, FLOOR_Y), COCOA.faded(0.25), (0.0, FLOOR_Y + 18.0), Color::CLEAR),
        pen,
    );
}

fn counter(pen: &mut Pen) {
    slab(rect(0.0, COUNTER_Y, STAGE.width, FLOOR_Y - COUNTER_Y), 0.0, STRAWBERRY, pen);
    for flute in 0..40 {
        slab(
            rect(5.0 + 24.0 * flute as f32, COUNTER_Y, 14.0, 104.0),
            7.0,
            STRAWBERRY.mixed(Color::WHITE, 0.35),
            pen,
        );
    }
    slab(rect(0.0, COUNTER_Y + 14.0, STAGE.width, 8.0), 0.0, COCOA.faded(0.15), pen);
    slab(
        rect(0.0, COUNTER_Y, STAGE.width, 14.0),
        0.0,
        gradient((0.0, COUNTER_Y), Color::WHITE, (0.0, COUNTER_Y + 14.0), CHROME),
        pen,
    );
    slab(rect(0.0, FLOOR_Y - 14.0, STAGE.width, 14.0), 0.0, TEAL, pen);
    for side in [-1.0, 1.0] {
        pen.oval((SERVER_HEAD.x + side * 48.0, COUNTER_Y - 2.0), (16.0, 9.0), SKIN);
    }
    // Somebody small lives here, and has post.
    slab(rect(94.0, FLOOR_Y - 22.0, 16.0, 22.0), 6.0, COCOA, pen);
    slab(rect(112.0, FLOOR_Y + 2.0, 9.0, 5.0), 0.0, Color::WHITE, pen);
}

/// Every flavour that the parlour knows, and the gravel.
fn freezer(pen: &mut Pen) {
    let case = rect(30.0, 304.0, 540.0, 108.0);
    slab(case.grown(6.0), 20.0, CHROME.mixed(COCOA, 0.25), pen);
    slab(
        case,
        15.0,
        gradient((0.0, case.top), Color::hex(0xe8f8ff), (0.0, case.bottom()), Color::hex(0x9cd0e4)),
        pen,
    );
    for (index, color) in FLAVOURS.iter().map(|flavour| flavour.0).chain([GRAVEL]).enumerate() {
        let x = case.left + 39.0 + 66.0 * index as f32;
        pen.line(&[(x + 8.0, 350.0), (x + 21.0, 320.0)], 4.0, CHROME.mixed(COCOA, 0.3));
        draw_scoop(point(x, 358.0), 28.0, color, &mut pen.scene);
        pen.polygon(
            &[(x - 30.0, 370.0), (x + 30.0, 370.0), (x + 26.0, 406.0), (x - 26.0, 406.0)],
            Color::WHITE,
        );
        pen.line(&[(x - 30.0, 371.0), (x + 30.0, 371.0)], 4.0, CHROME);
        let name = ["grape", "berry", "mint", "fudge", "lemon", "mango", "plain", "gravel"][index];
        pen.scene.text(name, Text::new(13.0, COCOA), point(x, 389.0));
    }
    for (x, width) in [(90.0, 44.0), (146.0, 12.0), (430.0, 26.0)] {
        pen.polygon(
            &[(x, case.top), (x + width, case.top), (x + width - 34.0, 368.0), (x - 34.0, 368.0)],
            Color::WHITE.faded(0.3),
        );
    }
}

fn stool(x: f32, pen: &mut Pen) {
    pen.spot((x + 4.0, 502.0), (46.0, 10.0), COCOA.faded(0.4));
    pen.oval((x, 498.0), (28.0, 7.0), CHROME.mixed(COCOA, 0.15));
    slab(
        rect(x - 6.0, 416.0, 12.0, 82.0),
        3.0,
        gradient((x - 6.0, 0.0), Color::WHITE, (x + 6.0, 0.0), CHROME.mixed(COCOA, 0.4)),
        pen,
    );
    slab(rect(x - 36.0, 412.0, 72.0, 14.0), 6.0, CHROME, pen);
    slab(rect(x - 40.0, 394.0, 80.0, 24.0), 12.0, CHERRY.mixed(COCOA, 0.15), pen);
    pen.oval((x, 399.0), (36.0, 7.0), CHERRY.mixed(Color::WHITE, 0.15));
}

fn awning(pen: &mut Pen) {
    for stripe in 0..16 {
        let (x, color) = (30.0 + 60.0 * stripe as f32, if stripe % 2 == 0 { CHERRY } else { Color::WHITE });
        pen.oval((x, 38.0), (30.0, 20.0), COCOA.faded(0.15));
        pen.oval((x, 32.0), (30.0, 20.0), color);
        slab(
            rect(x - 30.0, 0.0, 60.0, 32.0),
            0.0,
            gradient((0.0, 0.0), color.mixed(COCOA, 0.2), (0.0, 32.0), color),
            pen,
        );
    }
}
