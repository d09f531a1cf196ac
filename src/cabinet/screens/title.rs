//! A game's title screen: its poster, the best score, a start button and the controls.

use super::{Choice, by_shape};
use crate::cabinet::menu::{Items, Menu};
use crate::engine::program::{Cartridge, Poster};
use crate::engine::style::{GOLD, MUTED, NIGHT, PALE, PURPLE, caption};
use crate::raster::{Align, Point, Rect, Scene, Shape, Text, point, rect};

pub const ITEMS: Items<Choice> = &[("START", Choice::Play)];

const CONTROLS_WIDTH: f32 = 320.0;
const CONTROLS_PITCH: f32 = 22.0;
const CONTROLS_SIZE: f32 = 14.0;
const CONTROLS_PADDING: f32 = 16.0;

struct Layout {
    picture: Rect,
    heading: Rect,
    best: Point,
    menu: Point,
    controls: Point,
}

const LANDSCAPE: Layout = Layout {
    picture: rect(82.0, 102.0, 320.0, 480.0),
    heading: rect(486.0, 48.0, 420.0, 190.0),
    best: point(696.0, 268.0),
    menu: point(696.0, 324.0),
    controls: point(696.0, 464.0),
};
const PORTRAIT: Layout = Layout {
    picture: rect(120.0, 316.0, 300.0, 450.0),
    heading: rect(40.0, 40.0, 460.0, 200.0),
    best: point(270.0, 254.0),
    menu: point(270.0, 750.0),
    controls: point(270.0, 886.0),
};

pub fn menu_centre(stage: Rect) -> Point {
    by_shape(stage, LANDSCAPE, PORTRAIT).menu
}

pub fn view(cartridge: &dyn Cartridge, best: u64, menu: &Menu, seconds: f32, scene: &mut Scene) {
    let layout = by_shape(scene.stage(), LANDSCAPE, PORTRAIT);
    cartridge.title(&Poster { picture: layout.picture, heading: layout.heading, seconds }, scene);
    scene.fixed_layer("controls");
    if best > 0 {
        scene.text(format_args!("BEST {best}"), caption(17.0, GOLD).glowing(3.0), layout.best);
    }
    let controls = cartridge.label().controls;
    let plate = Rect::around(
        layout.controls,
        CONTROLS_WIDTH,
        CONTROLS_PITCH * controls.len() as f32 + CONTROLS_PADDING,
    );
    scene.fill(Shape::rounded(plate, 8.0), NIGHT.faded(0.85));
    scene.fill(Shape::rounded(plate, 8.0).stroked(1.0), PURPLE.faded(0.35));
    for (row, (keys, meaning)) in controls.iter().enumerate() {
        let y = plate.top + CONTROLS_PADDING / 2.0 + CONTROLS_PITCH * (row as f32 + 0.5);
        let (left, right) = (plate.left + CONTROLS_PADDING, plate.right() - CONTROLS_PADDING);
        scene.text(keys, Text::new(CONTROLS_SIZE, PALE).aligned(Align::Left), point(left, y));
        scene.text(meaning, Text::new(CONTROLS_SIZE, MUTED).aligned(Align::Right), point(right, y));
    }
    menu.view(ITEMS, layout.menu, scene);
}
