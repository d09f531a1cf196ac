//! The pointer and the keys, during one tick.

use super::STAGE;
use engine::input::{Button, Control, Input, Player};
use raster::{Point, Rect, point, rect};

/// More than anyone types in a tick. The rest of a flood is dropped.
const MOST_TYPED: usize = 64;
/// How far off the stage the pointer is followed, in stage units.
const FARTHEST_OUTSIDE: f32 = 600.0;
/// Backspace, held for the first of these, erases again after every second.
const REPEAT_TICKS: (u32, u32) = (24, 4);

/// Something that can be clicked or dragged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub name: &'static str,
    pub bounds: Rect,
}

impl Target {
    pub const fn new(name: &'static str, centre: Point, width: f32, height: f32) -> Target {
        Target { name, bounds: rect(centre.x - width / 2.0, centre.y - height / 2.0, width, height) }
    }

    pub fn centre(self) -> Point {
        self.bounds.centre()
    }
}

#[derive(Clone, Debug)]
pub struct Hand {
    /// Far off the stage, until it has been seen.
    pub position: Point,
    /// Since the last tick.
    pub motion: Point,
    pub is_down: bool,
    pub went_down: bool,
    pub went_up: bool,
    /// A character that the font lacks arrives as a question mark.
    pub typed: String,
    pub erases: bool,
    pub enters: bool,
    /// The arrow keys that are held, from -1 to 1 each way.
    pub arrows: Point,
    is_seen: bool,
    erasing_ticks: u32,
}

impl Hand {
    pub(super) const AWAY: Hand = Hand {
        position: point(-FARTHEST_OUTSIDE, -FARTHEST_OUTSIDE),
        motion: point(0.0, 0.0),
        is_down: false,
        went_down: false,
        went_up: false,
        typed: String::new(),
        erases: false,
        enters: false,
        arrows: point(0.0, 0.0),
        is_seen: false,
        erasing_ticks: 0,
    };

    pub(super) fn after(&self, input: &Input) -> Hand {
        let reach = STAGE.grown(FARTHEST_OUTSIDE);
        let within = |pointer: Point| {
            point(pointer.x.clamp(reach.left, reach.right()), pointer.y.clamp(reach.top, reach.bottom()))
        };
        let position = input.pointer().map_or(self.position, within);
        let erasing_ticks =
            if input.is_held(Control::B.button()) { self.erasing_ticks.saturating_add(1) } else { 0 };
        Hand {
            position,
            motion: if self.is_seen { position - self.position } else { Point::default() },
            is_down: input.is_held(Button::Click),
            went_down: input.was_pressed(Button::Click),
            went_up: self.is_down && !input.is_held(Button::Click),
            typed: input
                .typed
                .chars()
                .filter(|letter| !letter.is_control())
                .take(MOST_TYPED)
                .map(printable)
                .collect(),
            erases: input.was_pressed(Control::B.button())
                || erasing_ticks >= REPEAT_TICKS.0 && erasing_ticks.is_multiple_of(REPEAT_TICKS.1),
            enters: input.was_pressed(Control::Start.button()),
            arrows: point(input.across(Player::One) as f32, input.down(Player::One) as f32),
            is_seen: input.pointer().is_some(),
            erasing_ticks,
        }
    }

    pub fn is_over(&self, target: Target) -> bool {
        target.bounds.contains(self.position)
    }

    pub fn clicked(&self, target: Target) -> bool {
        self.went_down && self.is_over(target)
    }
}

fn printable(letter: char) -> char {
    let is_in_font =
        matches!(letter, ' '..='~' | '¡'..='¬' | '®'..='ž' | 'Α'..='Ρ' | 'Σ'..='ώ' | 'Ѐ'..='џ' | '€');
    if is_in_font { letter } else { '?' }
}
