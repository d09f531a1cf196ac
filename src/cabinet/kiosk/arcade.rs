//! How the shell's screens differ in a kiosk: what they offer, and which presses they are kept from.

use engine::TICKS_PER_SECOND;
use engine::game::Equipment;

use super::screens::attract::FLASH_WARNING;
use crate::scores::Days;
use crate::screens::screen::ScreenName;
use crate::state::State;
use crate::transition::{Destination, Leaving, Transition};
use crate::venue::{Reach, Venue, Visitors};

/// A press that is left over from the run or the initials must not spend a credit.
const GUARD_TICKS: u32 = TICKS_PER_SECOND;

pub const ARCADE: Venue = Venue {
    equipment: Equipment::Panel,
    visitors: Visitors::Strangers,
    reach: Reach::AStepAway,
    // On easy a run never ends, which would make one coin last all day.
    has_title_options: false,
    has_other_programs: true,
    has_hardware: true,
    way_out: ("BACK", Transition::backward(Destination::Home)),
    flash_warning: FLASH_WARNING,
    title_hint: "Good luck.",
    pause_buttons: &[
        ("RESUME", Transition::forward(Destination::GetReady)),
        ("END THIS GAME", Transition::forward(Destination::Ask(Leaving::End))),
    ],
    results_way_out: ("GAMES", Transition::forward(Destination::Games)),
    days: Days::Latest,
};

/// Whether the screen that is up is too fresh for a press to spend a credit.
pub fn is_guarded(state: &State) -> bool {
    !state.saved.settings.kiosk.free_play && state.feedback.screen_ticks < GUARD_TICKS
}

pub fn hears_retry(screen: ScreenName, state: &State) -> bool {
    match screen {
        ScreenName::Playing => state.saved.settings.kiosk.free_play,
        ScreenName::Initials | ScreenName::Results => !is_guarded(state),
        _ => false,
    }
}
