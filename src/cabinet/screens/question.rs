//! Asks before a paused run is left or thrown away.

use engine::input::{Button, Input};
use engine::sound::Music;
use engine::style::{GOLD, NIGHT, PALE, neon};
use raster::{Rect, Scene, Shape, Text, point};

use super::pause::{draw_veiled_run, held_music, menu_centre};
use super::screen::{KeyMode, Screen, ScreenName};
use crate::state::State;
use crate::transition::{Destination, Leaving, Transition};
use crate::widgets::menu::{self, Item, Menu};

const HEADING_SIZE: f32 = 44.0;
const HINT_DROP: f32 = 100.0;
const KEEP_PLAYING: Transition = Transition::forward(Destination::GetReady);

#[derive(Clone)]
pub struct Question {
    leaving: Leaving,
    menu: Menu,
}

impl Question {
    pub fn new(leaving: Leaving) -> Question {
        Question { leaving, menu: Menu::default() }
    }

    fn hint(&self, state: &State) -> &'static str {
        if self.leaving == Leaving::End {
            return "That gives up this run. Its score counts.";
        }
        let is_by_escape = self.leaving == Leaving::SteppingBack && state.prompts().is_at_desk();
        let is_kept = self.leaving != Leaving::Restart && state.has_checkpoint();
        match (is_by_escape, is_kept) {
            (true, true) => "Esc once more leaves. It waits at its last checkpoint.",
            (true, false) => "Esc once more gives up this run.",
            (false, true) => "It will wait at its last checkpoint.",
            (false, false) => "That gives up this run.",
        }
    }

    fn buttons(&self, state: &State) -> Vec<Item<Transition>> {
        let yes = match self.leaving {
            Leaving::Restart => ("YES, START OVER", Transition::RETRY),
            Leaving::End => ("YES, END IT", Transition::forward(Destination::Title)),
            Leaving::Title | Leaving::SteppingBack => ("YES, LEAVE", Transition::forward(Destination::Title)),
        };
        menu::buttons(
            &[("KEEP PLAYING", KEEP_PLAYING), yes],
            menu_centre(self.stage(state)),
            state.venue.reach,
        )
    }
}

impl Screen for Question {
    fn name(&self) -> ScreenName {
        ScreenName::Paused
    }

    fn tick(&mut self, state: &mut State, input: &Input) -> Option<Transition> {
        if input.was_pressed(Button::Back) {
            let is_yes = self.leaving == Leaving::SteppingBack;
            return Some(Transition::backward(if is_yes { Destination::Title } else { Destination::Pause }));
        }
        if input.was_pressed(Button::Retry) && self.leaving == Leaving::Restart {
            return Some(Transition::RETRY);
        }
        if input.was_pressed(Button::Pause) && !input.confirms() {
            return Some(KEEP_PLAYING);
        }
        self.menu.tick(&self.buttons(state), input)
    }

    fn view(&self, state: &State, scene: &mut Scene) {
        let heading = match self.leaving {
            Leaving::Restart => "START OVER?",
            Leaving::End => "END THIS GAME?",
            Leaving::Title | Leaving::SteppingBack => "LEAVE THIS RUN?",
        };
        draw_veiled_run(state, heading, neon(HEADING_SIZE, GOLD).spaced(0.1), scene);
        let (hint, style) = (self.hint(state), Text::new(state.venue.reach.legible(15.0), PALE));
        let centre = menu_centre(scene.stage()) + point(0.0, HINT_DROP);
        scene.fill(
            Shape::rounded(Rect::around(centre, style.width(hint) + 24.0, 26.0), 8.0),
            NIGHT.faded(0.9),
        );
        scene.text(hint, style, centre);
        self.menu.view(&self.buttons(state), scene);
    }

    fn stage(&self, state: &State) -> Rect {
        state.selection.pause_stage()
    }

    fn music(&self, state: &State, _: Option<Music>) -> Option<Music> {
        held_music(state)
    }

    fn key_mode(&self, state: &State) -> KeyMode {
        KeyMode::Buttons(state.selection.players())
    }
}
