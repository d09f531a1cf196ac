//! The games: one folder each, and one line each in [`catalogue`].

pub mod dodger;
mod neon_co_op;
mod pacman_city;
#[cfg(feature = "physics")]
mod polygon_escape;
mod sketches;

use std::sync::Arc;

use crate::engine::program::Cartridge;
use crate::engine::replay::Replay;
use crate::engine::text_file::look_up;
use dodger::Faces;

pub type Catalogue = Vec<Arc<dyn Cartridge>>;

/// Every game, in playing order. `faces` replaces Nick Land's portrait.
pub fn catalogue(faces: Option<Faces>) -> Catalogue {
    let arcade: Catalogue = vec![
        Arc::new(dodger::Dodger::new(faces)),
        Arc::new(pacman_city::PacmanCity::new()),
        Arc::new(neon_co_op::circuit::NeonCircuit),
        Arc::new(neon_co_op::wave::NeonWave),
        #[cfg(feature = "physics")]
        Arc::new(polygon_escape::PolygonEscape),
    ];
    [arcade, sketches::catalogue()].concat()
}

/// Which of the catalogue can play `replay` exactly as it was recorded.
pub fn player_of(catalogue: &Catalogue, replay: &Replay) -> Result<usize, String> {
    let ids = catalogue.iter().enumerate().map(|(index, cartridge)| (cartridge.label().id, index));
    let index = look_up("program", &replay.program, ids)?;
    let label = catalogue[index].label();
    if !label.is_recorded() {
        Err(format!("{} keeps no replays", label.id))
    } else if label.rules_revision != replay.rules_revision {
        Err(format!(
            "it follows rules revision {}, which this version lacks; upgrade neon-cabinet",
            replay.rules_revision
        ))
    } else if label.setup(replay.setup) != replay.setup {
        Err(format!("{} cannot be played in that orientation, or by that many players", label.id))
    } else {
        Ok(index)
    }
}
