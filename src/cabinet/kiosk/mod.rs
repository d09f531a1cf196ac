//! Kiosk mode: what the cabinet needs when nobody is in charge of it.

mod faults;
mod flow;
pub mod ledger;
mod signs;

use std::cell::RefCell;

use super::settings::Settings;
use crate::engine::TICKS_PER_SECOND;
use crate::engine::input::{Button, Input};
use crate::engine::spectacle::Since;
use crate::engine::text_file::look_up;
use crate::games::Catalogue;
pub use flow::START_TWO;
use ledger::Ledger;
pub use signs::Till;

const MOST_PROBLEMS: usize = 8;
/// A button that has been down for this long is reported as stuck.
const STUCK_TICKS: u32 = 120 * TICKS_PER_SECOND;

#[derive(Clone, Debug)]
pub struct Kiosk {
    pub ledger: Ledger,
    /// How many have been made since it was switched on.
    bookings: usize,
    /// The program that was named on the command line, which is then the only one.
    sole_program: Option<usize>,
    /// What has gone wrong since it was switched on, oldest first.
    problems: Vec<String>,
    /// Since anything was last pressed.
    idle_ticks: u32,
    /// For each of [`Button::all`], how long it has been down.
    held_ticks: Vec<u32>,
    /// What the run in progress cost.
    paid: u64,
    /// Since someone tried to play without the credits for it.
    refusal: Since,
    /// What a program said as it panicked. Drawing changes nothing else, but it too may set this.
    fault: RefCell<Option<String>>,
    ticks_since_fault: u32,
}

impl Kiosk {
    fn new(ledger: Ledger, sole_program: Option<usize>) -> Kiosk {
        Kiosk {
            ledger,
            bookings: 0,
            sole_program,
            problems: Vec::new(),
            idle_ticks: 0,
            held_ticks: vec![0; Button::all().count()],
            paid: 0,
            refusal: Since::NEVER,
            fault: RefCell::new(None),
            ticks_since_fault: u32::MAX,
        }
    }

    /// Only a new press counts as input, so that a stuck button cannot keep a screen up.
    fn hear(&mut self, input: &Input) {
        self.idle_ticks = if input.is_busy() { 0 } else { self.idle_ticks.saturating_add(1) };
        for (ticks, button) in self.held_ticks.iter_mut().zip(Button::all()) {
            *ticks =
                if input.is_held(button) && !input.was_pressed(button) { ticks.saturating_add(1) } else { 0 };
        }
    }

    fn held_ticks(&self, wanted: Button) -> u32 {
        Button::all().position(|button| button == wanted).map_or(0, |index| self.held_ticks[index])
    }

    /// The programs on offer, as places in the catalogue. There is always at least one.
    pub fn lineup(&self, settings: &Settings, catalogue: &Catalogue) -> Vec<usize> {
        let mut lineup: Vec<usize> =
            self.sole_program.map_or_else(|| enabled(settings, catalogue), |program| vec![program]);
        if lineup.is_empty() {
            lineup.extend(0..catalogue.len());
        }
        lineup
    }

    /// All that the operator should know of.
    pub fn problems(&self, settings: &Settings, catalogue: &Catalogue) -> Vec<String> {
        let ids = || catalogue.iter().map(|cartridge| (cartridge.label().id, ()));
        // The default list names programs that a build may lack.
        let usual = Settings::default().kiosk.programs.0;
        let unknown = settings.kiosk.programs.0.iter().filter(|id| !usual.contains(id));
        let typos = unknown
            .filter_map(|id| look_up("program", id, ids()).err())
            .map(|why| format!("In [kiosk] programs: {why}"));
        let none = enabled(settings, catalogue)
            .is_empty()
            .then(|| "No program is enabled, so all are offered.".to_owned());
        let stuck = Button::all().filter(|&button| self.held_ticks(button) >= STUCK_TICKS);
        let stuck = stuck.map(|button| format!("The button '{button}' seems to be stuck down."));
        self.problems.iter().cloned().chain(typos).chain(none).chain(stuck).collect()
    }
}

/// In the order that the settings give, each once.
fn enabled(settings: &Settings, catalogue: &Catalogue) -> Vec<usize> {
    let mut places = Vec::new();
    for id in &settings.kiosk.programs.0 {
        let place = catalogue.iter().position(|cartridge| cartridge.label().id == id);
        places.extend(place.filter(|place| !places.contains(place)));
    }
    places
}
