//! Buttons: a large one, and rows of smaller ones above and below it. They work with a
//! stick and one button, and with a pointer.

use engine::input::{Button, Control, Input};
use engine::style::{CYAN, MUTED, NIGHT, PALE, PURPLE, caption};
use raster::{Color, Point, Rect, Scene, Shape, point, rect};

use crate::venue::Reach;

const HOVER_COLOR: Color = Color::hex(0x8533ff);
const PRESSED_COLOR: Color = Color::hex(0x5a00d5);
/// The main button is large, so it is never dark enough for selecting it to count as a flash.
const UNSELECTED_MAIN_COLOR: Color = Color::hex(0x423a70);
const WIDTH: f32 = 320.0;
const MAIN_HEIGHT: f32 = 52.0;
const NARROWEST_MINOR: f32 = 84.0;
/// A row that would be wider than this is squeezed, gaps and all, to fit a title.
const WIDEST_ROW: f32 = 500.0;
const SQUEEZED_GAP: f32 = 5.0;
const MINOR_HEIGHT: f32 = 34.0;
const MAIN_TEXT_SIZE: f32 = 24.0;
const MINOR_TEXT_SIZE: f32 = 14.0;
/// On the narrowest buttons, and on options.
const NARROW_TEXT_SIZE: f32 = 12.0;
const OPTION_HEIGHT: f32 = 28.0;
const OPTION_PADDING: f32 = 10.0;
const MINOR_PADDING: f32 = 16.0;
const GAP: f32 = 12.0;
const GROUP_GAP: f32 = 18.0;
const CORNER_RADIUS: f32 = 8.0;
const GLOW_SIGMA: f32 = 9.0;

pub struct Item<T> {
    words: String,
    choice: T,
    bounds: Rect,
    seat: Seat,
    kind: Kind,
    text_size: f32,
}

impl<T> Item<T> {
    pub fn contains(&self, place: Point) -> bool {
        self.bounds.contains(place)
    }
}

/// Rows count downwards from the main button's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Seat {
    row: i32,
    column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Main,
    Minor,
    /// An option that is not in force.
    Off,
    On,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    selected: Seat,
    hovered: Option<Seat>,
    /// The pointer went down on it; it acts if the pointer also comes up on it.
    pressed: Option<Seat>,
}

/// The first as the main button, on `centre`, and the rest in a row beneath it. Each has its words and its choice.
pub fn buttons<T: Copy>(buttons: &[(&str, T)], centre: Point, reach: Reach) -> Vec<Item<T>> {
    let count = buttons.len() as f32;
    let minors = count - 1.0;
    let mut pitch = ((WIDTH + GAP) / minors).max(NARROWEST_MINOR + GAP);
    if reach == Reach::AStepAway {
        let style = caption(reach.legible(MINOR_TEXT_SIZE), PALE);
        let pitch_for = |&(words, _): &(&str, T)| style.width(words) + MINOR_PADDING + GAP;
        pitch = buttons.iter().skip(1).map(pitch_for).fold(pitch, f32::max);
    }
    let mut gap = GAP;
    if minors * pitch - gap > WIDEST_ROW {
        gap = SQUEEZED_GAP;
        pitch = (WIDEST_ROW + gap) / minors;
    }
    let drop = (MAIN_HEIGHT + MINOR_HEIGHT) / 2.0 + GAP;
    let item = |(index, &(words, choice)): (usize, &(&str, T))| {
        let (bounds, seat, kind) = if index == 0 {
            (Rect::around(centre, WIDTH, MAIN_HEIGHT), Seat::default(), Kind::Main)
        } else {
            let place = centre + point((index as f32 - count / 2.0) * pitch, drop);
            (Rect::around(place, pitch - gap, MINOR_HEIGHT), Seat { row: 1, column: index - 1 }, Kind::Minor)
        };
        let text_size = reach.legible(match kind {
            Kind::Main => MAIN_TEXT_SIZE,
            _ if bounds.width > NARROWEST_MINOR => MINOR_TEXT_SIZE,
            _ => NARROW_TEXT_SIZE,
        });
        Item { words: words.to_owned(), choice, bounds, seat, kind, text_size }
    };
    buttons.iter().enumerate().map(item).collect()
}

/// Options that stand close together, each with its words.
pub type Group<T> = Vec<(String, Kind, T)>;

/// A further row, of options that are each as wide as their words. Row -1 is above the main button, and 2 the lowest.
pub fn options<T>(groups: Vec<Group<T>>, row: i32, centre: Point, reach: Reach) -> Vec<Item<T>> {
    let mut items: Vec<Item<T>> = Vec::new();
    for group in groups {
        let mut gap = GROUP_GAP;
        for (words, kind, choice) in group {
            let (size, padding, height) = match kind {
                Kind::On | Kind::Off => (NARROW_TEXT_SIZE, OPTION_PADDING, OPTION_HEIGHT),
                Kind::Main | Kind::Minor => (MINOR_TEXT_SIZE, MINOR_PADDING, MINOR_HEIGHT),
            };
            let text_size = reach.legible(size);
            let left = items.last().map_or(0.0, |last| last.bounds.right() + gap);
            let width = caption(text_size, PALE).width(&words) + 2.0 * padding;
            let bounds = rect(left, centre.y - height / 2.0, width, height);
            items.push(Item {
                words,
                choice,
                bounds,
                seat: Seat { row, column: items.len() },
                kind,
                text_size,
            });
            gap = GAP / 2.0;
        }
    }
    let whole_width = items.last().map_or(0.0, |last| last.bounds.right());
    for item in &mut items {
        item.bounds.left += centre.x - whole_width / 2.0;
    }
    items
}

impl Menu {
    pub fn tick<T: Copy>(&mut self, items: &[Item<T>], input: &Input) -> Option<T> {
        let item_at = |seat: Seat| items.iter().find(|item| item.seat == seat);
        let Seat { row, column } = self.selected;
        // The main button has a row to itself, so left and right do nothing there: a player may still be dodging.
        let moves = [
            (Control::Up, Seat { row: row - 1, column: 0 }),
            (Control::Down, Seat { row: row + 1, column: 0 }),
            (Control::Left, Seat { row, column: column.saturating_sub(1) }),
            (Control::Right, Seat { row, column: column + 1 }),
        ];
        let wanted =
            moves.into_iter().filter(|&(control, _)| input.anyone_pressed(control)).map(|(_, seat)| seat);
        self.selected =
            wanted.chain([self.selected]).find(|&seat| item_at(seat).is_some()).unwrap_or_default();

        let under = |pointer| items.iter().find(|item| item.bounds.contains(pointer)).map(|item| item.seat);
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
            .filter(|&seat| self.hovered == Some(seat));
        let chosen = clicked.or(input.confirms().then_some(self.selected))?;
        item_at(chosen).map(|item| item.choice)
    }

    /// The choice that confirm would make.
    pub fn selected<T: Copy>(&self, items: &[Item<T>]) -> Option<T> {
        items.iter().find(|item| item.seat == self.selected).map(|item| item.choice)
    }

    /// Whether Down has no button to go to.
    pub fn is_at_bottom<T>(&self, items: &[Item<T>]) -> bool {
        items.iter().all(|item| item.seat.row <= self.selected.row)
    }

    /// Forgets a click that was begun, since the input is going elsewhere.
    pub fn let_go(&mut self) {
        self.pressed = None;
        self.hovered = None;
    }

    pub fn view<T>(&self, items: &[Item<T>], scene: &mut Scene) {
        self.draw(items, Some(self.selected), scene);
    }

    /// For when the selection is on something other than these buttons.
    pub fn view_unselected<T>(&self, items: &[Item<T>], scene: &mut Scene) {
        self.draw(items, None, scene);
    }

    fn draw<T>(&self, items: &[Item<T>], selected: Option<Seat>, scene: &mut Scene) {
        scene.fixed_layer("buttons");
        for &Item { ref words, bounds, seat, kind, text_size, .. } in items {
            let is_option = matches!(kind, Kind::On | Kind::Off);
            let shape = Shape::rounded(bounds, if is_option { OPTION_HEIGHT / 2.0 } else { CORNER_RADIUS });
            let (fill, rim, ink) = if Some(seat) == selected {
                let color = match (self.hovered == Some(seat), self.pressed == Some(seat)) {
                    (true, true) => PRESSED_COLOR,
                    (true, false) => HOVER_COLOR,
                    (false, _) => PURPLE,
                };
                scene.glow(shape, GLOW_SIGMA, color.faded(0.8));
                (color, color.mixed(Color::WHITE, 0.55), Color::WHITE)
            } else {
                let fill = if kind == Kind::Main { UNSELECTED_MAIN_COLOR } else { NIGHT.faded(0.94) };
                (fill, PURPLE.mixed(MUTED, 0.25).faded(0.8), PALE.mixed(MUTED, 0.5))
            };
            let (rim, ink) = if kind == Kind::On { (CYAN, CYAN.mixed(ink, 0.3)) } else { (rim, ink) };
            scene.fill(shape, fill);
            scene.fill(shape.stroked(1.5), rim);
            scene.text(words, caption(text_size, ink), bounds.centre());
        }
    }
}
