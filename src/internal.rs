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

/// A kiosk with no window, whose buttons the caller works.
pub struct Kiosk(Session);

impl Kiosk {
    pub fn switch_on(config: PathBuf, data_folder: PathBuf) -> Result<Kiosk, String> {
        Session::kiosk(config, data_folder).map(Kiosk).map_err(|failure| format!("{failure:?}"))
    }

    /// Each button's name in scripts, in the order that [`Kiosk::hold`] counts them.
    pub fn buttons() -> Vec<String> {
        Button::all().map(|button| button.to_string()).collect()
    }

    pub fn hold(&mut self, button: usize, is_down: bool) {
        Button::all().nth(button).into_iter().for_each(|button| self.0.controls.hold(button, is_down));
    }

    pub fn advance(&mut self) {
        self.0.advance();
    }

    pub fn screen(&self) -> &'static str {
        self.0.cabinet.screen_name()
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
