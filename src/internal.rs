//! What this package's own binary, benchmarks and examples need from the library.
//!
//! It is no part of the API, and may change in any release.

pub use crate::cli::main;
pub use crate::engine::random::Random;
pub use crate::raster::export::{Area, Bitmap, Exporter, Step};

use crate::cli::session::Session;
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
