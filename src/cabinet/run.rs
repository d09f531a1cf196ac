//! One go at a game, and what the cabinet keeps about it.

use super::scores::Table;
use crate::engine::program::{Program, Surroundings};

#[derive(Clone)]
pub struct Run {
    pub program: Box<dyn Program>,
    pub surroundings: Surroundings,
    pub table: Table,
    /// Tells it apart from every other run, in any copy of the cabinet.
    pub id: String,
    pub standing: Standing,
}

/// How far a run's score is on its way to the disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Playing,
    /// The results wait, so that no score is shown that a power cut could still take away.
    Saving,
    Settled,
}
