//! Watches the buttons, for a player who has gone and a switch that has stuck.

use engine::TICKS_PER_SECOND;
use engine::input::{Button, Input};

/// A button that has been down for this long is reported as stuck.
const STUCK_TICKS: u32 = 120 * TICKS_PER_SECOND;

pub struct PanelWatch {
    /// Only a new press counts as input, so that a stuck button cannot keep a screen up.
    pub idle_ticks: u32,
    /// Each button, and how long it has been down.
    held_ticks: Vec<(Button, u32)>,
}

impl PanelWatch {
    pub fn new() -> PanelWatch {
        PanelWatch { idle_ticks: 0, held_ticks: Button::all().map(|button| (button, 0)).collect() }
    }

    pub fn tick(&mut self, input: &Input) {
        self.idle_ticks = if input.is_busy() { 0 } else { self.idle_ticks.saturating_add(1) };
        for (button, ticks) in &mut self.held_ticks {
            let is_still_held = input.is_held(*button) && !input.was_pressed(*button);
            *ticks = if is_still_held { ticks.saturating_add(1) } else { 0 };
        }
    }

    /// Whether this is the tick on which `button` has been down for `ticks`.
    pub fn has_just_been_held(&self, button: Button, ticks: u32) -> bool {
        self.held_ticks.contains(&(button, ticks - 1))
    }

    pub fn stuck_buttons(&self) -> impl Iterator<Item = Button> {
        self.held_ticks.iter().filter(|(_, ticks)| *ticks >= STUCK_TICKS).map(|&(button, _)| button)
    }
}
