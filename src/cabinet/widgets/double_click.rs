//! Keeps the second half of a double click from falling through to the screen that the first half opened.

use std::borrow::Cow;

use engine::input::{Button, Input};

const GUARD_TICKS: u32 = 20;

#[derive(Clone, Copy, Debug, Default)]
pub struct DoubleClickGuard {
    ticks_left: u32,
}

impl DoubleClickGuard {
    /// Counts a tick, and returns its input without a click that is guarded against.
    pub fn filter<'a>(&mut self, input: &'a Input) -> Cow<'a, Input> {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if self.ticks_left > 0 {
            Cow::Owned(input.without_press(Button::Click))
        } else {
            Cow::Borrowed(input)
        }
    }

    /// For a tick on which `input` has opened a screen.
    pub fn screen_opened_by(&mut self, input: &Input) {
        if input.was_pressed(Button::Click) || input.was_released(Button::Click) {
            self.ticks_left = GUARD_TICKS;
        }
    }
}
