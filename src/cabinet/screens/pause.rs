//! The pause screen, over the frozen run. Nothing on it moves, so it costs nothing to keep up.

use engine::input::{Button, Control, Input, Repeat};
use engine::sound::Music;
use engine::style::{CYAN, NIGHT, neon};
use raster::{Placement, Point, Rect, Scene, Text, point};

use super::screen::{KeyMode, Screen, ScreenName};
use crate::state::State;
use crate::transition::{Destination, Leaving, Transition};
use crate::widgets::grid;
use crate::widgets::menu::{self, Item, Menu};
use crate::widgets::page::on_game_stage;

/// Light enough to see where the hazards are before going on.
const DIMMING: f32 = 0.66;
/// A game's own menu would be read through this one.
const DIMMING_OVER_WORDS: f32 = 0.95;
const HEADING_SIZE: f32 = 64.0;
const HEADING_RISE: f32 = 80.0;
/// From the middle of the main button to below the other buttons.
const MENU_DEPTH: f32 = 76.0;
/// Below this, a game may add to the pause screen.
const GAMES_PART_OF_HEIGHT: f32 = 0.58;
/// With less room than this above the menu's middle, the heading shrinks.
const HEADROOM: f32 = 130.0;

#[derive(Clone, Default)]
pub struct Pause {
    menu: Menu,
    /// Which of the game's own rows is selected, in place of a button.
    row: Option<usize>,
    repeat: Repeat,
}

pub fn menu_centre(stage: Rect) -> Point {
    let lowest = stage.at(0.5, GAMES_PART_OF_HEIGHT) - point(0.0, MENU_DEPTH);
    point(lowest.x, lowest.y.min(stage.at(0.5, 0.42).y))
}

/// The run as it stands, under a veil, with `heading` above the place of a menu.
pub fn draw_veiled_run(state: &State, heading: &str, style: Text, scene: &mut Scene) {
    let Some(run) = &state.run else { return };
    let game = state.selection.game_stage().at(1.0, 1.0);
    on_game_stage(game, scene, |scene| run.game.draw(&state.surroundings_of(run), scene));
    scene.fixed_layer("pause");
    scene.flash(NIGHT.faded(if run.game.is_choosing() { DIMMING_OVER_WORDS } else { DIMMING }));
    let centre = menu_centre(scene.stage());
    let scale = (centre.y / HEADROOM).min(1.0);
    scene.text(heading, style, Placement::at(centre - point(0.0, scale * HEADING_RISE)).scaled(scale));
}

/// The run's, waiting where it is.
pub fn held_music(state: &State) -> Option<Music> {
    Some(Music { tempo: 0.0, ..state.run.as_ref()?.game.music()? })
}

impl Pause {
    fn buttons(&self, state: &State) -> Vec<Item<Transition>> {
        menu::buttons(state.venue.pause_buttons, menu_centre(self.stage(state)), state.venue.reach)
    }

    /// Moves the selection among the buttons and the game's `rows`. Only a button leads anywhere.
    fn steer(&mut self, buttons: &[Item<Transition>], rows: &[Rect], input: &Input) -> Option<Transition> {
        let step = self.repeat.tick(input);
        let is_pointing = input.pointer_moved() || input.was_pressed(Button::Click);
        if let Some(pointer) = input.pointer().filter(|_| is_pointing) {
            if buttons.iter().any(|button| button.contains(pointer)) {
                self.row = None;
            } else if let Some(row) = rows.iter().position(|row| row.contains(pointer)) {
                self.row = Some(row);
            }
        }
        if let Some(row) = self.row {
            self.row = match step {
                Some(Control::Up) => grid::neighbour(rows, row, Control::Up),
                Some(direction) => grid::neighbour(rows, row, direction).or(self.row),
                None => self.row,
            };
        } else if input.anyone_pressed(Control::Down) && self.menu.is_at_bottom(buttons) && !rows.is_empty() {
            self.row = Some(0);
        } else {
            return self.menu.tick(buttons, input);
        }
        self.menu.let_go();
        None
    }
}

impl Screen for Pause {
    fn name(&self) -> ScreenName {
        ScreenName::Paused
    }

    fn tick(&mut self, state: &mut State, input: &Input) -> Option<Transition> {
        if input.was_pressed(Button::Back) {
            return Some(Transition::backward(Destination::Ask(Leaving::SteppingBack)));
        }
        if input.was_pressed(Button::Retry) {
            return Some(Transition::forward(Destination::Ask(Leaving::Restart)));
        }
        // A pad's Start is Pause too, and should work the selected button.
        if input.was_pressed(Button::Pause) && !input.confirms() {
            return Some(Transition::forward(Destination::GetReady));
        }
        let rows = state.run.as_ref().map(|run| run.game.pause_rows()).unwrap_or_default();
        self.steer(&self.buttons(state), &rows, input)
    }

    fn view(&self, state: &State, scene: &mut Scene) {
        draw_veiled_run(state, "PAUSED", neon(HEADING_SIZE, CYAN).spaced(0.18), scene);
        match self.row {
            Some(_) => self.menu.view_unselected(&self.buttons(state), scene),
            None => self.menu.view(&self.buttons(state), scene),
        }
        if let Some(run) = &state.run {
            let game = state.selection.game_stage().at(1.0, 1.0);
            on_game_stage(game, scene, |scene| run.game.draw_paused(self.row, scene));
        }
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
