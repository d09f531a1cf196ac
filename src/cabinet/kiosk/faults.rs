//! A program that panics must not take the kiosk with it.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use engine::TICKS_PER_SECOND;

use super::router::Router;
use crate::screens::screen::ScreenName;

/// A program that panics whenever it is shown is reported at most this often.
const QUIET_TICKS: u32 = 60 * TICKS_PER_SECOND;

pub struct Faults {
    /// What a program said as it panicked. If it was being drawn or heard, the next tick recovers.
    message: RefCell<Option<String>>,
    ticks_since_fault: u32,
}

impl Faults {
    pub fn new() -> Faults {
        Faults { message: RefCell::new(None), ticks_since_fault: u32::MAX }
    }

    pub fn tick(&mut self) {
        self.ticks_since_fault = self.ticks_since_fault.saturating_add(1);
    }

    /// Takes the outcome of [`catch_panic`], and says whether all went well.
    pub fn note(&self, outcome: Result<(), String>) -> bool {
        outcome.map_err(|message| self.message.replace(Some(message))).is_ok()
    }

    /// After any panic, keeps what it can of the score, gives the credits back, and goes to the next program's attract.
    pub fn recover(&mut self, router: &mut Router) {
        let Some(message) = self.message.take() else { return };
        let screen = router.screen_name();
        let state = &mut router.shell.state;
        let was_demo = matches!(screen, ScreenName::Attract | ScreenName::Home);
        let was_paid = router.house.cashier.refund(state);
        let is_news = std::mem::take(&mut self.ticks_since_fault) >= QUIET_TICKS || was_paid || !was_demo;
        let tick = match &state.run {
            Some(run) if !run.is_ended => format!(", tick {}", run.ticks()),
            _ => String::new(),
        };
        let report = format!(
            "{} panicked on the {} screen (seed {}{tick}): {message}",
            state.selection.label().id,
            screen.in_trace(),
            router.house.latest_seed,
        );
        let _ = catch_panic(|| state.end_run());
        state.run = None;
        if is_news {
            router.house.report(report, state);
        }
        router.house.lineup.turn(1, state);
        router.attract();
        router.house.hear_news(&mut router.shell.state);
    }
}

/// Does `work`, or returns what it said as it panicked. Whatever it was working on must then be thrown away.
pub fn catch_panic(work: impl FnOnce()) -> Result<(), String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref::<&str>().copied());
        message.unwrap_or("no message").replace('\n', " ")
    })
}
