//! The programs that a cabinet holds.

use std::ops::Deref;

use super::cartridge::Cartridge;
use super::label::ProgramId;
use crate::replay::Replay;
use crate::setup::Setup;
use crate::words::{look_up, quoted};

/// In playing order. There must be at least one.
#[derive(Clone)]
pub struct Catalogue(Vec<Cartridge>);

impl FromIterator<Cartridge> for Catalogue {
    fn from_iter<I: IntoIterator<Item = Cartridge>>(cartridges: I) -> Catalogue {
        Catalogue(Vec::from_iter(cartridges))
    }
}

impl Deref for Catalogue {
    type Target = [Cartridge];

    fn deref(&self) -> &[Cartridge] {
        &self.0
    }
}

impl Catalogue {
    pub fn find(&self, id: ProgramId) -> Option<Cartridge> {
        self.iter().copied().find(|cartridge| cartridge.label.id == id)
    }

    /// The program whose id is `word`, or else a message with the nearest.
    pub fn look_up(&self, word: &str) -> Result<Cartridge, String> {
        look_up("program", word, self.iter().map(|&cartridge| (cartridge.label.id.0, cartridge)))
    }

    /// Where it stands in a list of them all.
    pub fn place_of(&self, cartridge: Cartridge) -> usize {
        self.iter().position(|&other| other == cartridge).unwrap_or(0)
    }

    /// What plays `replay` exactly as it was recorded, or why nothing can.
    pub fn player_of(&self, replay: &Replay) -> Result<(Cartridge, Setup), String> {
        let cartridge = self.look_up(&replay.program)?;
        let label = cartridge.label;
        let wanted = &replay.choices;
        let setup = label.setup(wanted, replay.seed);
        let lacking =
            |what: String| format!("it follows {what}, which this version lacks; upgrade neon-cabinet");
        if !label.keeps_replays() {
            Err(format!("{} keeps no replays", label.id))
        } else if let Some(mode) = wanted.mode.as_ref().filter(|_| label.mode(wanted).is_none()) {
            Err(lacking(format!("the mode {}", quoted(mode))))
        } else if let Some(revision) = wanted.revision.filter(|&revision| revision != setup.revision) {
            Err(lacking(format!("rules revision {revision}")))
        } else if setup.orientation != wanted.orientation || setup.players != wanted.players {
            Err(format!("{} cannot be played in that orientation, or by that many players", label.id))
        } else {
            Ok((cartridge, setup))
        }
    }
}
