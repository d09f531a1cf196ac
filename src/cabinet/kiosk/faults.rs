//! A program that panics must not take the cabinet with it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::ledger::Booking;
use crate::cabinet::screens::Screen;
use crate::cabinet::{Cabinet, Request};
use crate::engine::TICKS_PER_SECOND;

/// A program that panics whenever it is shown is reported at most this often.
const QUIET_TICKS: u32 = 60 * TICKS_PER_SECOND;

/// Does `work`, or returns what it said as it panicked. Whatever it was working on is then thrown away.
fn contained<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let message =
            payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        message.unwrap_or("no message").to_owned()
    })
}

impl Cabinet {
    /// In a kiosk, a panic in `look` gives `None`, and the next tick recovers. On a desktop it is left to end the process.
    pub(in crate::cabinet) fn shielded<T>(&self, look: impl FnOnce() -> T) -> Option<T> {
        let Some(kiosk) = &self.kiosk else { return Some(look()) };
        contained(look).map_err(|message| kiosk.fault.replace(Some(message))).ok()
    }

    /// Like [`Cabinet::shielded`], for work that changes the cabinet.
    pub(in crate::cabinet) fn shielding(&mut self, work: impl FnOnce(&mut Cabinet)) {
        let Some(earlier) = self.kiosk.as_mut().map(|kiosk| kiosk.fault.take()) else { return work(self) };
        earlier.into_iter().for_each(|message| self.recover(&message));
        contained(|| work(self)).unwrap_or_else(|message| self.recover(&message));
    }

    /// Keeps what can be kept of the score, gives the credits back, and goes to the next program's attract.
    fn recover(&mut self, message: &str) {
        let is_run = !matches!(self.screen, Screen::Attract(_) | Screen::Carousel(_));
        let (id, Some(kiosk)) = (self.cartridge().label().id, &mut self.kiosk) else { return };
        let is_news = std::mem::take(&mut kiosk.ticks_since_fault) >= QUIET_TICKS || kiosk.paid > 0;
        let credits = std::mem::take(&mut kiosk.paid);
        if credits > 0 {
            self.book(Booking::Refund { credits });
        }
        let run = self.run.as_ref().filter(|run| is_run && !run.is_ended);
        let tick = run.map_or_else(String::new, |run| format!(", tick {}", run.ticks()));
        let report = format!(
            "{id} panicked on the {} screen (seed {}{tick}): {}",
            self.screen.name(),
            self.latest_seed,
            message.replace('\n', " ")
        );
        let _ = contained(|| self.end_run());
        self.run = None;
        if is_news || is_run {
            self.report_problem(report);
        }
        self.chosen = self.neighbour(1);
        self.attract();
    }

    /// For the operator screen and the log. Outside a kiosk there is neither.
    pub fn report_problem(&mut self, problem: String) {
        if let Some(kiosk) = self.kiosk.as_mut().filter(|kiosk| !kiosk.problems.contains(&problem)) {
            if kiosk.problems.len() == super::MOST_PROBLEMS {
                // The first is the likeliest cause of the rest.
                kiosk.problems.remove(1);
            }
            kiosk.problems.push(problem.clone());
            self.requests.push(Request::Log(problem));
        }
    }
}
