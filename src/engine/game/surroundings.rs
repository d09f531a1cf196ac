//! What the cabinet knows that a picture needs. None of it reaches the rules.

use crate::date::Date;

#[derive(Clone, Copy, Debug, Default)]
pub struct Surroundings {
    /// The best score before this run.
    pub best: u64,
    pub opening: Opening,
    pub comfort: Comfort,
    pub today: Date,
    pub equipment: Equipment,
}

/// What a player has at hand, or what a game needs. A desk has all that a panel has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Equipment {
    /// A stick and buttons.
    Panel,
    /// A whole keyboard and a pointer.
    #[default]
    Desk,
}

/// How strong the effects that can trouble people are, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comfort {
    pub flash: f32,
    pub shake: f32,
}

impl Default for Comfort {
    fn default() -> Comfort {
        Comfort { flash: 1.0, shake: 1.0 }
    }
}

/// Whether a run may open with a flash. Quick restarts would otherwise make a strobe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    #[default]
    Bright,
    Calm,
}
