//! What each of a kiosk's own screens can do.

use engine::input::Input;
use engine::sound::{Music, Soundtrack};
use raster::{Rect, Scene};

use crate::kiosk::house::House;
use crate::screens::screen::{KeyMode, ScreenName};
use crate::state::State;
use crate::transition::Destination;

pub trait KioskScreen {
    fn name(&self) -> ScreenName;

    fn tick(&mut self, state: &mut State, house: &mut House, input: &Input) -> Option<Step>;

    fn view(&self, state: &State, house: &House, scene: &mut Scene);

    fn stage(&self, state: &State) -> Rect {
        state.selection.menu_stage()
    }

    /// The chosen program's theme, by which an operator can judge the volume too.
    fn music(&self, state: &State) -> Option<Music> {
        Some(Music::of(state.selection.label().title_theme))
    }

    fn sounds(&self, _state: &State, _soundtrack: &mut Soundtrack) {}

    fn key_mode(&self) -> KeyMode {
        KeyMode::MENU
    }
}

/// Where a kiosk's screen leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Forward(Destination),
    /// Start 2 was pressed.
    StartTwo,
    /// To attract, or from the operator's screen to a game that is waiting.
    Back,
}
