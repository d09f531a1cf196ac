//! The pause screen, over the frozen run. Nothing on it moves, so it costs nothing to keep up.

use super::Choice;
use crate::cabinet::menu::{Items, Menu};
use crate::engine::program::Program;
use crate::engine::style::{CYAN, NIGHT, neon};
use crate::raster::{Point, Rect, Scene, point};

const KIOSK_ITEMS: Items<Choice> = &[("RESUME", Choice::Resume), ("END THIS GAME", Choice::Title)];
const ITEMS: Items<Choice> = &[
    ("RESUME", Choice::Resume),
    ("RESTART", Choice::Play),
    ("SETTINGS", Choice::Settings),
    ("TITLE", Choice::Title),
];

/// Light enough to see where the hazards are before going on.
const DIMMING: f32 = 0.66;
/// A program's own menu would be read through this one.
const DIMMING_OVER_WORDS: f32 = 0.95;
const HEADING_SIZE: f32 = 64.0;
const HEADING_RISE: f32 = 80.0;

pub fn items(is_kiosk: bool) -> Items<'static, Choice> {
    if is_kiosk { KIOSK_ITEMS } else { ITEMS }
}

pub fn menu_centre(stage: Rect) -> Point {
    stage.at(0.5, 0.42)
}

pub fn view(menu: &Menu, program: &dyn Program, is_kiosk: bool, scene: &mut Scene) {
    let centre = menu_centre(scene.stage());
    scene.fixed_layer("pause");
    scene.flash(NIGHT.faded(if program.is_choosing() { DIMMING_OVER_WORDS } else { DIMMING }));
    scene.text("PAUSED", neon(HEADING_SIZE, CYAN).spaced(0.18), centre - point(0.0, HEADING_RISE));
    menu.view(items(is_kiosk), centre, scene);
    program.view_paused(scene);
}
