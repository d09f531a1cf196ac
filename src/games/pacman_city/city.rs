//! The city from above, at night. It never changes, so it is drawn once and kept.
//!
//! A block is a thick line along its tiles. Drawing all of them in neon, and then
//! all again a little thinner and dark, leaves a neon edge around every shape.

use super::maze::{COLUMNS, DOOR, Heading, Tile};
use super::tuning::{STAGE, TILE};
use engine::random::Random;
use engine::style::{CYAN, MAGENTA, PINK};
use raster::{Color, Image, Point, Rect, Scene, Shape, point};
use std::sync::LazyLock;

pub const ASPHALT: Color = Color::hex(0x07060f);
const ROOF: Color = Color::hex(0x131028);
const PAVEMENT: Color = Color::hex(0x121120);
const MARKING: Color = Color::hex(0x2b2a40);
const MIDTOWN: Color = Color::hex(0x7a4dff);
const WINDOW_COLORS: [Color; 4] =
    [Color::hex(0xffc56a), Color::hex(0x7fe3ff), Color::hex(0xc7a6ff), Color::hex(0xff8fd0)];

/// Narrower than a tile, so that he never scrapes a wall.
const BLOCK_WIDTH: f32 = 22.0;
const EDGE_WIDTH: f32 = 1.7;
const PAVEMENT_WIDTH: f32 = 4.0;
const CORNER_RADIUS: f32 = 5.0;
const GLOW_SIGMA: f32 = 4.5;
const LIT_FRACTION: f32 = 0.42;

/// Made when it is first shown, so a run without a screen never makes it.
pub static PICTURE: LazyLock<Image> = LazyLock::new(draw);

fn draw() -> Image {
    let mut scene = Scene::new(STAGE.x, STAGE.y);
    scene.clear(ASPHALT);
    markings(&mut scene);
    let block = |bounds: Rect, margin: f32| Shape::rounded(bounds.grown(margin), CORNER_RADIUS + margin);
    blocks().for_each(|bounds| scene.fill(block(bounds, PAVEMENT_WIDTH), PAVEMENT));
    for bounds in blocks().flat_map(stretches) {
        scene.glow(block(bounds, 0.0), GLOW_SIGMA, district(bounds.centre().x).faded(0.5));
    }
    for (margin, color) in [(0.0, None), (-EDGE_WIDTH, Some(ROOF))] {
        for bounds in blocks().flat_map(stretches) {
            scene.fill(
                block(bounds, margin),
                color.unwrap_or(district(bounds.centre().x).mixed(Color::WHITE, 0.15)),
            );
        }
    }
    windows(&mut scene);
    let door = [-0.62, 0.62].map(|along| DOOR.centre() + point(along * TILE, 0.0));
    scene.glow(Shape::line(&door, 6.0), GLOW_SIGMA, PINK);
    scene.fill(Shape::line(&door, 2.5), PINK.mixed(Color::WHITE, 0.5));
    Image::from_scene(scene)
}

/// Cyan in the west, through violet, to magenta in the east.
fn district(x: f32) -> Color {
    let along = 2.0 * x / (COLUMNS as f32 * TILE);
    if along < 1.0 { CYAN.mixed(MIDTOWN, along) } else { MIDTOWN.mixed(MAGENTA, along - 1.0) }
}

fn between(first: Point, second: Point) -> Rect {
    Rect::around((first + second) * 0.5, second.x - first.x + BLOCK_WIDTH, second.y - first.y + BLOCK_WIDTH)
}

/// Each straight run of buildings, and each building that stands alone.
fn blocks() -> impl Iterator<Item = Rect> {
    let starts = Tile::all()
        .filter(|tile| tile.is_building())
        .flat_map(|tile| [(tile, Heading::Right), (tile, Heading::Down)]);
    starts.filter(|&(tile, heading)| !tile.moved(heading, -1).is_building()).filter_map(|(tile, heading)| {
        let length = (1..).take_while(|&tiles| tile.moved(heading, tiles).is_building()).count() as i32;
        let stands_alone = Heading::ALL.into_iter().all(|side| !tile.moved(side, 1).is_building());
        (length > 0 || stands_alone && heading == Heading::Right)
            .then(|| between(tile.centre(), tile.moved(heading, length).centre()))
    })
}

/// A block in pieces a tile long, so that its colour can change along it.
fn stretches(block: Rect) -> impl Iterator<Item = Rect> {
    let count = ((block.width - BLOCK_WIDTH) / TILE).round().max(1.0) as usize;
    (0..count).map(move |piece| Rect {
        left: block.left + piece as f32 * TILE,
        width: block.width.min(TILE + BLOCK_WIDTH),
        ..block
    })
}

fn windows(scene: &mut Scene) {
    const PITCH: f32 = TILE / 5.0;
    let mut random = Random::new(1, "windows");
    for tile in Tile::all().filter(|tile| tile.is_building()) {
        let (color, reach) =
            (random.pick(&WINDOW_COLORS), |side| 1 + i32::from(tile.moved(side, 1).is_building()));
        let rooms = (-reach(Heading::Up)..=reach(Heading::Down))
            .flat_map(|row| (-reach(Heading::Left)..=reach(Heading::Right)).map(move |column| (column, row)));
        for (column, row) in rooms.filter(|&(column, row): &(i32, i32)| column.abs() < 2 || row.abs() < 2) {
            let brightness =
                if random.roughly(0.0..1.0) < LIT_FRACTION { random.roughly(0.3..0.72) } else { 0.07 };
            let centre = tile.centre() + point(column as f32, row as f32) * (PITCH * 0.86);
            scene.fill(Shape::rectangle(Rect::around(centre, 2.6, 2.6)), color.faded(brightness));
        }
    }
}

/// A dash between each two tiles, and a zebra crossing on the way into each crossroads.
fn markings(scene: &mut Scene) {
    let is_crossroads = |tile: Tile| Heading::ALL.into_iter().all(|heading| tile.is_open(heading));
    for tile in Tile::all().filter(|tile| tile.is_street()) {
        for heading in [Heading::Right, Heading::Down].into_iter().filter(|&heading| tile.is_open(heading)) {
            let (along, middle) = (heading.offset(), tile.centre() + heading.offset() * (TILE / 2.0));
            let stripes = if is_crossroads(tile) || is_crossroads(tile.moved(heading, 1)) { 2 } else { 0 };
            for stripe in -stripes..=stripes {
                let centre = middle + point(along.y, along.x) * (stripe as f32 * 5.5);
                scene.fill(
                    Shape::line(
                        &[centre - along * 3.0, centre + along * 3.0],
                        if stripes > 0 { 2.4 } else { 1.4 },
                    ),
                    MARKING,
                );
            }
        }
    }
}
