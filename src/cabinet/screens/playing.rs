//! A run in progress, and its ending.

use engine::TICKS_PER_SECOND;
use engine::game::{Phase, RunLength};
use engine::input::{Button, Control, Input};
use engine::sound::Music;
use raster::{Rect, Scene};

use super::screen::{KeyMode, Screen, ScreenName};
use crate::run::Run;
use crate::state::{News, State};
use crate::transition::{Destination, Transition};

/// The longest that the results wait for a score to be saved.
const DISK_PATIENCE_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// And the longest that a retry does. The score is then saved while the next run is played.
const RETRY_PATIENCE_TICKS: u32 = 10;

#[derive(Clone, Default)]
pub struct Playing {
    /// How long the results have waited for the disk.
    waited_ticks: u32,
    /// Since a retry was asked for.
    retry_ticks: Option<u32>,
}

fn asks_for_pause(run: &Run, input: &Input) -> bool {
    let starts =
        run.cartridge.label.run_length == RunLength::Long && input.was_pressed(Control::Start.button());
    // A pad's Start is Pause too, and in a game's own menu it should confirm.
    let confirms = starts && run.game.is_choosing();
    input.was_pressed(Button::Back) || !confirms && (starts || input.was_pressed(Button::Pause))
}

impl Playing {
    /// Goes on to the initials or the results once the score is on the disk, or the disk seems to have hung.
    fn await_results(&mut self, state: &mut State) -> Option<Transition> {
        let run = state.run.as_ref()?;
        self.waited_ticks += 1;
        if run.saves_awaited > 0 {
            if self.waited_ticks <= DISK_PATIENCE_TICKS {
                return None;
            }
            state.feedback.announce("The disk is not answering, so this score is not saved yet.");
            state.news.push(News::Problem("The disk was slow to answer, or has hung.".into()));
        }
        Some(match state.place_to_sign() {
            Some(place) => Transition::to_initials(place),
            None => Transition::silent(Destination::Results),
        })
    }
}

impl Screen for Playing {
    fn name(&self) -> ScreenName {
        ScreenName::Playing
    }

    fn tick(&mut self, state: &mut State, input: &Input) -> Option<Transition> {
        if state.is_in_run() && asks_for_pause(state.run.as_ref()?, input) {
            return Some(Transition::silent(Destination::Pause));
        }
        state.tick_run(input);
        let run = state.run.as_ref()?;
        let phase = run.game.phase();
        if phase == Phase::Playing {
            return None;
        }
        let was_ended = run.is_ended;
        state.end_run();
        if input.was_pressed(Button::Retry) {
            self.retry_ticks.get_or_insert(0);
        }
        if let Some(ticks) = &mut self.retry_ticks {
            *ticks += 1;
            let is_saved = state.run.as_ref()?.saves_awaited == 0;
            // Never on the run's last tick, whose events have yet to be heard.
            let goes = was_ended && (is_saved || *ticks > RETRY_PATIENCE_TICKS);
            // Asked for once, so that a kiosk that refuses it goes on to the results.
            return self.retry_ticks.take_if(|_| goes).map(|_| Transition::RETRY);
        }
        if phase == Phase::Over && was_ended { self.await_results(state) } else { None }
    }

    fn view(&self, state: &State, scene: &mut Scene) {
        if let Some(run) = &state.run {
            run.game.draw(&state.surroundings_of(run), scene);
        }
    }

    fn stage(&self, state: &State) -> Rect {
        state.selection.game_stage()
    }

    fn music(&self, state: &State, _: Option<Music>) -> Option<Music> {
        state.run.as_ref()?.game.music()
    }

    fn key_mode(&self, state: &State) -> KeyMode {
        KeyMode::Buttons(state.selection.players())
    }
}
