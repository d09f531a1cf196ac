//! From the end of a run to its line in the score table.

use super::screens::Screen;
use super::screens::initials::Initials;
use super::{Audience, Cabinet, Request, sounds};
use crate::engine::TICKS_PER_SECOND;
use crate::engine::program::Phase;

/// The longest that the results wait for a score to be saved.
const DISK_PATIENCE_TICKS: u32 = 2 * TICKS_PER_SECOND;

impl Cabinet {
    /// For a run that has ended or is being left.
    pub(super) fn end_run(&mut self) {
        if self.run.as_mut().is_some_and(|run| !std::mem::replace(&mut run.is_ended, true)) {
            self.book_the_run();
            self.save_run();
        }
    }

    pub(super) fn save_run(&mut self) {
        let Some(run) = self
            .run
            .as_mut()
            .filter(|run| self.options.audience != Audience::Nobody && !run.cartridge.label().is_sketch())
        else {
            return;
        };
        run.entry.score = run.program.score();
        // A run that was left at once must not take the last real one's place.
        if run.entry.score == 0 && run.program.phase() == Phase::Playing {
            return;
        }
        run.saves_awaited += 1;
        self.scores.enter(run.entry.clone());
        if self.kiosk.is_some() {
            self.scores.limit_days(&run.entry.table);
        }
        self.requests.push(Request::SaveRun(
            run.entry.clone(),
            run.cartridge.label().is_recorded().then(|| run.replay()),
        ));
    }

    /// Goes on to the initials or the results once the score is on the disk, or the disk seems to have hung.
    pub(super) fn await_results(&mut self) {
        let Some(run) = &mut self.run else { return };
        run.waited_ticks += 1;
        let is_saved = run.saves_awaited == 0;
        if !is_saved && run.waited_ticks <= DISK_PATIENCE_TICKS {
            return;
        }
        match self.scores.place_of(&run.entry) {
            Some(place) if self.options.audience == Audience::Player => {
                self.cue = Some(sounds::TOP_TEN);
                self.show(Screen::Initials(Initials::new(&self.last_initials, place, self.is_kiosk())));
            }
            _ => self.show(Screen::Results(Default::default())),
        }
        if !is_saved {
            self.announce("The disk is not answering, so this score is not saved yet.");
            self.report_problem("The disk was slow to answer, or has hung.".into());
        }
    }

    pub(super) fn sign(&mut self, initials: String) {
        self.record_initials(initials);
        self.cue = Some(sounds::CONFIRM);
        self.show(Screen::Results(Default::default()));
    }

    /// For when the initials screen is left without being finished.
    pub(super) fn keep_initials_so_far(&mut self) {
        let mut screens = std::iter::once(&self.screen).chain(&self.beneath);
        if let Some(Screen::Initials(initials)) = screens.find(|screen| matches!(screen, Screen::Initials(_)))
        {
            self.record_initials(initials.so_far());
        }
    }

    fn record_initials(&mut self, initials: String) {
        if let Some(run) = self.run.as_mut().filter(|run| run.entry.initials != initials) {
            run.entry.initials.clone_from(&initials);
            self.scores.enter(run.entry.clone());
            self.requests.push(Request::SaveRun(run.entry.clone(), None));
        }
        // At a kiosk, the next to sign is a stranger.
        if !self.is_kiosk() {
            self.last_initials = initials;
        }
    }
}
