//! A bot's hand. A walkthrough says what to do next, and the puppet does it with the pointer and keys.

use std::fmt::Debug;

use super::{Sketch, Story};
use engine::input::{Action, Button, Control, Controls};
use raster::Point;

/// In stage units a tick.
const DRAGGING_SPEED: f32 = 12.0;
const REST_TICKS: u32 = 14;
const TICKS_PER_LETTER: u32 = 8;

/// The way through a sketch, from any moment of it, however the player has left things.
pub trait Walkthrough: Sketch {
    type Route: Copy + Debug + 'static;
    /// The strongest bot takes the first, and each weaker one the next.
    const ROUTES: &'static [Self::Route];

    fn next_move(&self, story: &Story<Self::Beat>, route: Self::Route) -> Move;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Wait,
    /// For one tick, with the button up.
    Point(Point),
    /// For one tick, with the button down.
    Hold(Point),
    Click(Point),
    /// From the first place to the second, where it comes to rest before letting go.
    Drag(Point, Point),
    Type(&'static str),
    Enter,
}

#[derive(Clone, Copy, Debug)]
pub struct Puppet {
    /// What it is in the middle of, and for how many ticks it has been.
    doing: Option<(Move, u32)>,
}

impl Puppet {
    pub const IDLE: Puppet = Puppet { doing: None };

    pub fn drive(&mut self, next_move: impl FnOnce() -> Move, controls: &mut Controls) {
        let (doing, ticks) = self.doing.unwrap_or_else(|| (next_move(), 0));
        let (pointer, is_down, length) = match doing {
            Move::Wait => (None, false, 1),
            Move::Point(place) => (Some(place), false, 1),
            Move::Hold(place) => (Some(place), true, 1),
            Move::Click(place) => (Some(place), ticks == 1, REST_TICKS),
            Move::Drag(from, to) => {
                let travel = ((to - from).length() / DRAGGING_SPEED).ceil().max(1.0) as u32;
                let share = (ticks.saturating_sub(1) as f32 / travel as f32).min(1.0);
                (
                    Some(from + (to - from) * share),
                    (1..travel + REST_TICKS).contains(&ticks),
                    travel + 2 * REST_TICKS,
                )
            }
            Move::Type(words) => {
                let letter = words
                    .chars()
                    .nth((ticks / TICKS_PER_LETTER) as usize)
                    .filter(|_| ticks.is_multiple_of(TICKS_PER_LETTER));
                letter.into_iter().for_each(|letter| controls.apply(&Action::Type(letter.into())));
                (None, false, TICKS_PER_LETTER * words.chars().count() as u32 + REST_TICKS)
            }
            Move::Enter => {
                controls.hold(Control::Start.button(), ticks == 0);
                (None, false, REST_TICKS)
            }
        };
        if let Some(pointer) = pointer {
            controls.apply(&Action::Point(pointer.x.round() as i32, pointer.y.round() as i32));
        }
        controls.hold(Button::Click, is_down);
        self.doing = (ticks + 1 < length).then_some((doing, ticks + 1));
    }
}
