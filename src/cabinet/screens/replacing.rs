//! Asks before a new run takes the place of one that waits at a checkpoint.

use engine::input::{Button, Input};
use engine::sound::Music;
use engine::style::{GOLD, PALE, neon};
use raster::{Rect, Scene, Text, point};

use super::pause::menu_centre;
use super::screen::{Screen, ScreenName};
use crate::state::State;
use crate::transition::{Destination, Transition};
use crate::widgets::menu::{self, Item, Menu};
use crate::widgets::page::dusk;

const HEADING_SIZE: f32 = 44.0;
const HEADING_RISE: f32 = 80.0;
const HINT_SIZE: f32 = 15.0;
const HINT_DROP: f32 = 104.0;
const SUMMARY_DROP: f32 = 130.0;
const KEEP_IT: Transition = Transition::backward(Destination::Title);

#[derive(Clone, Copy)]
enum Answer {
    Keep,
    Replace,
}

#[derive(Clone)]
pub struct Replacing {
    /// What starts the new run.
    onward: Destination,
    menu: Menu,
}

impl Replacing {
    pub fn before(onward: Destination) -> Replacing {
        Replacing { onward, menu: Menu::default() }
    }

    fn buttons(&self, state: &State) -> Vec<Item<Answer>> {
        let answers = [("KEEP THE OLD RUN", Answer::Keep), ("YES, START A NEW ONE", Answer::Replace)];
        menu::buttons(&answers, menu_centre(self.stage(state)), state.venue.reach)
    }
}

impl Screen for Replacing {
    fn name(&self) -> ScreenName {
        ScreenName::Title
    }

    fn tick(&mut self, state: &mut State, input: &Input) -> Option<Transition> {
        if input.was_pressed(Button::Back) {
            return Some(KEEP_IT);
        }
        match self.menu.tick(&self.buttons(state), input)? {
            Answer::Keep => Some(KEEP_IT),
            Answer::Replace => {
                state.give_up_waiting_run();
                Some(Transition::forward(self.onward))
            }
        }
    }

    fn view(&self, state: &State, scene: &mut Scene) {
        let centre = menu_centre(scene.stage());
        dusk(scene);
        scene.fixed_layer("question");
        scene.text("NEW RUN?", neon(HEADING_SIZE, GOLD).spaced(0.1), centre - point(0.0, HEADING_RISE));
        if let Some(waiting) = state.waiting() {
            let hint = "That gives up the run that is waiting:";
            scene.text(hint, Text::new(HINT_SIZE, PALE), centre + point(0.0, HINT_DROP));
            let summary = waiting.describe(state.selection.label());
            scene.text(summary, Text::new(HINT_SIZE, GOLD), centre + point(0.0, SUMMARY_DROP));
        }
        self.menu.view(&self.buttons(state), scene);
    }

    fn stage(&self, state: &State) -> Rect {
        state.selection.poster_stage()
    }

    fn music(&self, state: &State, _: Option<Music>) -> Option<Music> {
        Some(Music::of(state.selection.label().title_theme))
    }
}
