//! The games: one folder each, and one line each in [`catalogue`].

pub mod dodger;
mod pacman_city;

use std::sync::Arc;

use crate::engine::program::Cartridge;
use crate::engine::replay::Replay;
use crate::engine::text_file::look_up;
use dodger::Faces;

pub type Catalogue = Vec<Arc<dyn Cartridge>>;

/// Every game, in playing order. `faces` replaces Nick Land's portrait.
pub fn catalogue(faces: Option<Faces>) -> Catalogue {
    vec![Arc::new(dodger::Dodger::new(faces)), Arc::new(pacman_city::PacmanCity::new())]
}

/// Which of the catalogue can play `replay` exactly as it was recorded.
pub fn player_of(catalogue: &Catalogue, replay: &Replay) -> Result<usize, String> {
    let ids = catalogue.iter().enumerate().map(|(index, cartridge)| (cartridge.label().id, index));
    let index = look_up("program", &replay.program, ids)?;
    let (label, orientation) = (catalogue[index].label(), replay.setup.orientation);
    if label.rules_revision != replay.rules_revision {
        Err(format!(
            "it follows rules revision {}, which this version lacks; upgrade neon-cabinet",
            replay.rules_revision
        ))
    } else if label.orientation(orientation) != orientation {
        Err(format!("{} has no {} stage", label.id, orientation.name()))
    } else {
        Ok(index)
    }
}
