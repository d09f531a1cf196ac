//! A run of a program that has no menus. It ends, or Esc ends it, and there is the home screen.

use engine::game::Phase;
use engine::input::{Button, Input};
use engine::sound::Music;
use raster::{Rect, Scene};

use super::screen::{KeyMode, Screen, ScreenName};
use crate::state::State;
use crate::transition::{Destination, Transition};
use crate::widgets::page::drain_colour;

#[derive(Clone)]
pub struct Visiting;

impl Screen for Visiting {
    fn name(&self) -> ScreenName {
        ScreenName::Playing
    }

    fn tick(&mut self, state: &mut State, input: &Input) -> Option<Transition> {
        if !input.was_pressed(Button::Back) {
            state.tick_run(input);
            if state.run.as_ref()?.game.phase() != Phase::Over {
                return None;
            }
        }
        Some(Transition::silent(Destination::Home))
    }

    fn view(&self, state: &State, scene: &mut Scene) {
        if let Some(run) = &state.run {
            run.game.draw(&state.surroundings_of(run), scene);
            drain_colour(run.cartridge.label, &state.saved.memory, scene);
        }
    }

    fn stage(&self, state: &State) -> Rect {
        state.selection.game_stage()
    }

    fn music(&self, state: &State, _: Option<Music>) -> Option<Music> {
        state.run.as_ref()?.game.music()
    }

    fn key_mode(&self, _: &State) -> KeyMode {
        KeyMode::Text
    }
}
