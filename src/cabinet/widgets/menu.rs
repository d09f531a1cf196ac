//! Buttons: a large one, and a row of smaller ones beneath it. They work with a
//! stick and one button, and with a pointer.

use engine::input::{Button, Control, Input};
use engine::style::{MUTED, NIGHT, PALE, PURPLE, caption};
use raster::{Color, Point, Rect, Scene, Shape, point};

const HOVER_COLOR: Color = Color::hex(0x8533ff);
const PRESSED_COLOR: Color = Color::hex(0x5a00d5);
/// The main button is large, so it is never dark enough for selecting it to count as a flash.
const UNSELECTED_MAIN_COLOR: Color = Color::hex(0x423a70);
const WIDTH: f32 = 320.0;
const MAIN_HEIGHT: f32 = 52.0;
const NARROWEST_MINOR: f32 = 84.0;
const MINOR_HEIGHT: f32 = 34.0;
const MAIN_TEXT_SIZE: f32 = 24.0;
const MINOR_TEXT_SIZE: f32 = 14.0;
/// In a row of the narrowest buttons.
const NARROW_TEXT_SIZE: f32 = 12.0;
const GAP: f32 = 12.0;
const CORNER_RADIUS: f32 = 8.0;
const GLOW_SIGMA: f32 = 9.0;

/// What each button says, and the choice that it stands for.
pub type Items<'a, T> = &'a [(&'static str, T)];

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    selected: usize,
    hovered: Option<usize>,
    /// The pointer went down on it; it acts if the pointer also comes up on it.
    pressed: Option<usize>,
}

/// Where button `index` of `count` is, when the first is centred on `centre`.
fn bounds(centre: Point, index: usize, count: usize) -> Rect {
    if index == 0 {
        return Rect::around(centre, WIDTH, MAIN_HEIGHT);
    }
    let pitch = ((WIDTH + GAP) / (count - 1) as f32).max(NARROWEST_MINOR + GAP);
    let offset = point((index as f32 - count as f32 / 2.0) * pitch, (MAIN_HEIGHT + MINOR_HEIGHT) / 2.0 + GAP);
    Rect::around(centre + offset, pitch - GAP, MINOR_HEIGHT)
}

impl Menu {
    pub fn tick<T: Copy>(&mut self, items: Items<T>, centre: Point, input: &Input) -> Option<T> {
        let (last, pressed) = (items.len() - 1, |control| input.anyone_pressed(control));
        self.selected = self.selected.min(last);
        // Left and right do nothing on the main button: a player may still be dodging.
        self.selected = match self.selected {
            _ if pressed(Control::Up) => 0,
            0 if pressed(Control::Down) => last.min(1),
            index @ 2.. if pressed(Control::Left) => index - 1,
            index @ 1.. if pressed(Control::Right) => last.min(index + 1),
            index => index,
        };
        let under =
            |pointer| (0..items.len()).find(|&index| bounds(centre, index, items.len()).contains(pointer));
        self.hovered = input.pointer().and_then(under);
        if input.was_pressed(Button::Click) {
            self.pressed = self.hovered;
        }
        if input.pointer_moved() || input.was_pressed(Button::Click) {
            self.selected = self.hovered.unwrap_or(self.selected);
        }
        let clicked = self
            .pressed
            .take_if(|_| !input.is_held(Button::Click))
            .filter(|&index| self.hovered == Some(index));
        clicked.or(input.confirms().then_some(self.selected)).map(|index| items[index].1)
    }

    pub fn is_on_last<T>(&self, items: Items<T>) -> bool {
        self.selected == items.len() - 1
    }

    pub fn select_last<T>(&mut self, items: Items<T>) {
        self.selected = items.len() - 1;
    }

    pub fn view<T>(&self, items: Items<T>, centre: Point, scene: &mut Scene) {
        scene.fixed_layer("buttons");
        for (index, (words, _)) in items.iter().enumerate() {
            let bounds = bounds(centre, index, items.len());
            let shape = Shape::rounded(bounds, CORNER_RADIUS);
            let size = match (index, items.len()) {
                (0, _) => MAIN_TEXT_SIZE,
                (_, ..=4) => MINOR_TEXT_SIZE,
                _ => NARROW_TEXT_SIZE,
            };
            if index == self.selected {
                let color = match (self.hovered == Some(index), self.pressed == Some(index)) {
                    (true, true) => PRESSED_COLOR,
                    (true, false) => HOVER_COLOR,
                    (false, _) => PURPLE,
                };
                scene.glow(shape, GLOW_SIGMA, color.faded(0.8));
                scene.fill(shape, color);
                scene.fill(shape.stroked(1.5), color.mixed(Color::WHITE, 0.55));
                scene.text(words, caption(size, Color::WHITE), bounds.centre());
            } else {
                scene.fill(shape, if index == 0 { UNSELECTED_MAIN_COLOR } else { NIGHT.faded(0.8) });
                scene.fill(shape.stroked(1.5), PURPLE.mixed(MUTED, 0.25).faded(0.8));
                scene.text(words, caption(size, PALE.mixed(MUTED, 0.5)), bounds.centre());
            }
        }
    }
}
