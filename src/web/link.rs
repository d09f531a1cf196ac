//! What a link opens.

use cabinet::state::{Seeding, Selection};
use engine::date::Date;
use engine::game::Catalogue;
use engine::setup::Choices;
use engine::words::{look_up, quoted};

use crate::message::Link;

/// In place of a program's id, this means the home screen.
const WHOLE_CABINET: &str = "cabinet";

pub struct Opening {
    pub selection: Selection,
    pub is_at_home: bool,
    /// One for each value that was wrong, and so was passed over.
    pub complaints: Vec<String>,
}

/// A value that was left blank counts as left out.
fn given(value: &Option<String>) -> Option<&str> {
    value.as_deref().map(str::trim).filter(|value| !value.is_empty())
}

pub fn follow(link: &Link, catalogue: Catalogue, today: Date) -> Opening {
    let mut complaints = Vec::new();
    let mut complain = |why: String| {
        complaints.push(format!("This link has {why}{}", if why.ends_with('?') { "" } else { "." }))
    };
    let programs = catalogue.iter().map(|&cartridge| (cartridge.label.id.0, Some(cartridge)));
    let program = match given(&link.program) {
        Some(word) => {
            look_up("program", word, programs.chain([(WHOLE_CABINET, None)])).unwrap_or_else(|why| {
                complain(format!("an {why}"));
                None
            })
        }
        None => Some(catalogue[0]),
    };
    let mut selection = Selection {
        chosen: program.unwrap_or(catalogue[0]),
        catalogue,
        choices: Choices::default(),
        seeding: Seeding::Fresh,
        practice_from_tick: None,
        custom: None,
        kiosk_screen: None,
        today,
    };
    if let (Some(word), Some(program)) = (given(&link.mode), program) {
        match look_up("mode", word, program.label.modes.iter().map(|mode| (mode.name, mode))) {
            Ok(mode) => selection.choose_mode(mode),
            Err(why) => complain(format!("an {why}")),
        }
    }
    if let Some(word) = given(&link.seed) {
        match word.parse() {
            Ok(seed) => selection.seeding = Seeding::Chosen(seed),
            Err(_) => complain(format!(
                "the seed {}, which is not a whole number from 0 to {}",
                quoted(word),
                u64::MAX
            )),
        }
    }
    Opening { selection, is_at_home: program.is_none(), complaints }
}
