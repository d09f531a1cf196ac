//! The ways into a run. Each starts it or has a question first, and returns the screen to show, if that changes.

use engine::TICKS_PER_SECOND;
use engine::game::{Menus, Phase, Purpose};
use engine::setup::Players;

use crate::request::Request;
use crate::run::Run;
use crate::scores::ReplayName;
use crate::screens::countdown::Countdown;
use crate::screens::playing::Playing;
use crate::screens::replacing::Replacing;
use crate::screens::screen::Screen;
use crate::screens::visiting::Visiting;
use crate::state::State;
use crate::transition::{Destination, Party};

/// How long before the end of a run its practice begins.
const PRACTICE_LEAD_TICKS: u64 = 5 * TICKS_PER_SECOND as u64;

/// At once, with no question.
pub fn start(purpose: Purpose, state: &mut State) -> Box<dyn Screen> {
    state.start_run(purpose);
    match state.selection.label().menus {
        Menus::Usual => Box::new(Playing::default()),
        Menus::None => Box::new(Visiting),
    }
}

pub fn play(party: Party, state: &mut State) -> Box<dyn Screen> {
    seat(party, state);
    let purpose = state.selection.purpose();
    if purpose == Purpose::Play && is_waiting_run_at_stake(state) {
        return Box::new(Replacing::before(Destination::Play(party)));
    }
    let screen = start(purpose, state);
    // Practice starts in the thick of things, so the first time there is a moment to look.
    if state.run.as_ref().is_some_and(Run::is_practice) { Box::new(Countdown::default()) } else { screen }
}

pub fn play_again(party: Party, state: &mut State) -> Option<Box<dyn Screen>> {
    seat(party, state);
    let last = state.run.as_ref()?;
    if last.purpose == Purpose::Training && last.game.phase() == Phase::Playing {
        return Some(start(Purpose::Training, state));
    }
    if last.is_unscored() && last.setup.players == state.selection.players() {
        state.repeat_run();
        return Some(Box::new(Playing::default()));
    }
    if state.selection.custom.is_some() {
        return Some(start(Purpose::Custom, state));
    }
    if is_waiting_run_at_stake(state) {
        return Some(Box::new(Replacing::before(Destination::PlayAgain(Party::AsChosen))));
    }
    if let Some(rival) = last.rival.clone() {
        // Its score may be the one to beat.
        state.end_run();
        if state.start_race(rival).is_ok() {
            return Some(Box::new(Playing::default()));
        }
    }
    Some(start(Purpose::Play, state))
}

/// The race starts when its replay arrives.
pub fn ask_for_rival(state: &mut State) -> Option<Box<dyn Screen>> {
    if is_waiting_run_at_stake(state) {
        return Some(Box::new(Replacing::before(Destination::Race)));
    }
    let name = ReplayName::Run(state.ghost()?.run.clone());
    state.saved.request(Request::LoadReplay(name));
    None
}

pub fn practise_the_end(state: &mut State) -> Option<Box<dyn Screen>> {
    let last = state.run.as_ref()?;
    let from_tick = last.reached_tick().saturating_sub(PRACTICE_LEAD_TICKS);
    state.start_on_seed(Purpose::Practice { from_tick }, last.setup.seed);
    Some(Box::new(Countdown::default()))
}

fn seat(party: Party, state: &mut State) {
    if party == Party::Two {
        state.selection.choices.players = Players::Two;
    }
}

/// Whether a new run would take the place of another that has a score. Starting over has its own question.
fn is_waiting_run_at_stake(state: &State) -> bool {
    let is_starting_over = state.is_in_run() && state.has_checkpoint();
    !is_starting_over && state.waiting().is_some_and(|waiting| waiting.entry.score > 0)
}
