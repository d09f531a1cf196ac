//! The pause screen, over the frozen run. Nothing on it moves, so it costs nothing to keep up.

use engine::game::{Purpose, RunLength};
use engine::input::{Button, Input};
use engine::sound::Music;
use engine::style::{CYAN, NIGHT, neon};
use raster::{Point, Rect, Scene, point};

use super::screen::{KeyMode, Screen, ScreenName};
use crate::state::State;
use crate::transition::{Destination, Transition};
use crate::widgets::menu::Menu;

/// Light enough to see where the hazards are before going on.
const DIMMING: f32 = 0.66;
/// A game's own menu would be read through this one.
const DIMMING_OVER_WORDS: f32 = 0.95;
const HEADING_SIZE: f32 = 64.0;
const HEADING_RISE: f32 = 80.0;

#[derive(Clone, Default)]
pub struct Pause {
    menu: Menu,
}

pub fn menu_centre(stage: Rect) -> Point {
    stage.at(0.5, 0.42)
}

impl Pause {
    fn step_back(&mut self, state: &mut State) -> Option<Transition> {
        let buttons = state.venue.pause_buttons;
        let run = state.run.as_ref()?;
        let is_long = run.cartridge.label.run_length == RunLength::Long && run.purpose == Purpose::Play;
        // Esc paused it, so Esc is what many will press to go on. That must not cost a quarter of an hour.
        if is_long && !self.menu.is_on_last(buttons) {
            self.menu.select_last(buttons);
            state.feedback.announce("Once more gives up this run.");
            return None;
        }
        Some(Transition::backward(Destination::Title))
    }
}

impl Screen for Pause {
    fn name(&self) -> ScreenName {
        ScreenName::Paused
    }

    fn tick(&mut self, state: &mut State, input: &Input) -> Option<Transition> {
        if input.was_pressed(Button::Back) {
            return self.step_back(state);
        }
        // A pad's Start is Pause too, and should work the selected button.
        if input.was_pressed(Button::Pause) && !input.confirms() {
            return Some(Transition::forward(Destination::Resume));
        }
        self.menu.tick(state.venue.pause_buttons, menu_centre(self.stage(state)), input)
    }

    fn view(&self, state: &State, scene: &mut Scene) {
        let Some(run) = &state.run else { return };
        run.game.draw(&state.surroundings_of(run), scene);
        let centre = menu_centre(scene.stage());
        scene.fixed_layer("pause");
        scene.flash(NIGHT.faded(if run.game.is_choosing() { DIMMING_OVER_WORDS } else { DIMMING }));
        scene.text("PAUSED", neon(HEADING_SIZE, CYAN).spaced(0.18), centre - point(0.0, HEADING_RISE));
        self.menu.view(state.venue.pause_buttons, centre, scene);
        run.game.draw_paused(scene);
    }

    fn stage(&self, state: &State) -> Rect {
        state.selection.game_stage()
    }

    fn music(&self, state: &State, _: Option<Music>) -> Option<Music> {
        Some(Music { tempo: 0.0, ..state.run.as_ref()?.game.music()? })
    }

    fn key_mode(&self, state: &State) -> KeyMode {
        KeyMode::Buttons(state.selection.players())
    }
}
