//! What this package's own binary, benchmarks and examples need from the library.
//!
//! It is no part of the API, and may change in any release.

pub use crate::cli::main;
pub use crate::engine::random::Random;
pub use crate::raster::export::{Area, Bitmap, Exporter, Step};

use std::path::PathBuf;

use crate::cli::session::Session;
use crate::engine::input::Button;
use crate::engine::program::Setup;
use crate::games;
use crate::raster::Scene;

/// A run of a program in the whole cabinet, played by its strongest bot.
pub struct Demonstration(Session);

impl Demonstration {
    /// One for each program, with its id.
    pub fn all(seed: u64) -> Vec<(&'static str, Demonstration)> {
        let (setup, catalogue) = (Setup { seed, ..Setup::default() }, games::catalogue(None));
        let start = |program| Demonstration(Session::demonstration(catalogue.clone(), program, setup));
        (0..catalogue.len()).map(|program| (catalogue[program].label().id, start(program))).collect()
    }

    /// The Dodger, `ticks` into a run.
    pub fn dodger(seed: u64, ticks: u64) -> Demonstration {
        let mut dodger = Demonstration::all(seed).swap_remove(0).1;
        (0..ticks).for_each(|_| dodger.advance());
        dodger
    }

    pub fn advance(&mut self) {
        self.0.advance();
    }

    pub fn view(&self, scene: &mut Scene) {
        self.0.cabinet.view(scene);
    }
}

/// A cabinet with no window. The caller works its buttons, and decides when the disk catches up.
pub struct TestCabinet(Session);

impl TestCabinet {
    pub fn switch_on(config: PathBuf, data_folder: PathBuf) -> Result<TestCabinet, String> {
        Session::whole_cabinet(config, data_folder).map(TestCabinet).map_err(|failure| format!("{failure:?}"))
    }

    /// Each button's name in scripts, in the order that [`TestCabinet::hold`] counts them.
    pub fn buttons() -> Vec<String> {
        Button::all().map(|button| button.to_string()).collect()
    }

    pub fn hold(&mut self, button: usize, is_down: bool) {
        if let Some(button) = Button::all().nth(button) {
            self.0.controls.hold(button, is_down);
        }
    }

    /// One tick. Nothing is saved until [`TestCabinet::save`].
    pub fn advance(&mut self) {
        self.0.advance_unsaved();
    }

    pub fn save(&mut self) {
        self.0.save();
    }

    pub fn has_unsaved(&self) -> bool {
        self.0.has_unsaved()
    }

    pub fn screen(&self) -> &'static str {
        self.0.cabinet.screen_name()
    }

    /// The id and the score of the run in progress, or else of the last.
    pub fn run(&self) -> Option<(String, u64)> {
        Some((self.0.cabinet.run_id()?.to_owned(), self.0.cabinet.program()?.score()))
    }

    /// How many play in the run that began on the last tick, if one did.
    pub fn players_starting(&self) -> Option<u64> {
        self.0.cabinet.players_starting().map(|players| players as u64 + 1)
    }

    pub fn has_quit(&self) -> bool {
        self.0.has_quit()
    }

    pub fn view(&self, scene: &mut Scene) {
        self.0.cabinet.view(scene);
    }
}
