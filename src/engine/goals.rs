//! What there is to aim for besides a number: ranks, the things to wear that they unlock, and points to practise from.

use crate::memory::{KEPT, Memory, Note};

const MOST_RACKS: usize = 2;

/// A name for reaching a score.
#[derive(Debug, PartialEq, Eq)]
pub struct Rank {
    pub name: &'static str,
    pub score: u64,
    pub reward: Style,
}

/// One kind of thing that changes a game's look, such as a cloak.
pub struct Rack {
    /// Its lower case is how the choice is saved.
    pub name: &'static str,
    /// The first is everyone's. The choice is saved by its place, so new ones go last.
    pub styles: &'static [&'static str],
}

/// A place among a game's racks, and a place on that rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub rack: usize,
    pub place: usize,
}

/// The place of what is chosen on each rack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outfit(pub [usize; MOST_RACKS]);

/// A moment of a run that can be practised from, once a real run has got that far.
#[derive(Debug, PartialEq, Eq)]
pub struct Waypoint {
    pub name: &'static str,
    pub tick: u64,
    /// A score that cannot be had any sooner, if there is one. It opens the waypoint too.
    pub proving_score: Option<u64>,
}

impl Rack {
    fn memory_name(&self, program: &str) -> String {
        format!("{KEPT}{program}.{}", self.name.to_lowercase())
    }

    pub fn choose(&self, program: &str, place: usize) -> Note {
        Note::Set { name: self.memory_name(program), value: place as i64 }
    }
}

impl Outfit {
    /// A choice that this version lacks counts as the first.
    pub fn remembered(program: &str, racks: &[Rack], memory: &Memory) -> Outfit {
        let mut outfit = Outfit::default();
        for (place, rack) in outfit.0.iter_mut().zip(racks) {
            let chosen = usize::try_from(memory.count(&rack.memory_name(program)));
            *place = chosen.ok().filter(|&chosen| chosen < rack.styles.len()).unwrap_or(0);
        }
        outfit
    }
}
