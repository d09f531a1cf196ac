//! The way through a formation: a place for each tick, never more than a step from the last.

use std::ops::Range;

use crate::rules::tuning::{LOOP_TICKS, SINGULARITY_TICK};

#[derive(Clone, Debug)]
pub struct Way {
    /// When the formation first reaches him.
    pub first_tick: u64,
    /// In steps right of the middle.
    pub places: Vec<i32>,
    /// The room on each side of him, in stage units.
    pub slack: f64,
}

impl Default for Way {
    fn default() -> Way {
        Way {
            first_tick: 0,
            places: Vec::with_capacity((LOOP_TICKS - SINGULARITY_TICK) as usize),
            slack: 0.0,
        }
    }
}

impl Way {
    pub fn end_tick(&self) -> u64 {
        self.first_tick + self.places.len() as u64
    }

    /// Before it begins, that is the way in. `None` once it has ended.
    pub fn ahead_at(&self, tick: u64) -> Option<i32> {
        self.places.get(tick.saturating_sub(self.first_tick) as usize).copied()
    }

    /// Its leftmost and rightmost place during `ticks`. It is taken to stand still beyond its ends.
    pub fn swept(&self, ticks: Range<u64>) -> (i32, i32) {
        let last = self.places.last().copied().unwrap_or(0);
        let places = ticks.map(|tick| self.ahead_at(tick).unwrap_or(last));
        places.fold((i32::MAX, i32::MIN), |(left, right), place| (left.min(place), right.max(place)))
    }
}
