//! The games: one folder each, and one line each in [`catalogue`].

pub mod dodger;

use std::sync::Arc;

use crate::engine::program::Cartridge;
use dodger::Faces;

pub type Catalogue = Vec<Arc<dyn Cartridge>>;

/// Every game, in playing order. `faces` replaces Nick Land's portrait.
pub fn catalogue(faces: Option<Faces>) -> Catalogue {
    vec![Arc::new(dodger::Dodger::new(faces))]
}
