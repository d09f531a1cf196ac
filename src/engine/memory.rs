//! What programs remember from one visit to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Counts whose names start with this outlast [`Note::ForgetAll`], as scores do.
pub const KEPT: &str = "kept.";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    /// Each named `program.thing`.
    counts: BTreeMap<String, i64>,
    pub grey: Grey,
}

/// A spell in which the sketches have no colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grey {
    pub seconds_left: i64,
    /// When that was so, in Unix seconds.
    pub as_of: i64,
}

/// A change, and not a new value, so that two running copies lose none of each other's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Add {
        name: String,
        amount: i64,
    },
    /// For a record, which never falls.
    Raise {
        name: String,
        least: i64,
    },
    /// For a choice, where the latest counts.
    Set {
        name: String,
        value: i64,
    },
    /// A program leaves `as_of` to the cabinet, which has the clock.
    Grey(Grey),
    ForgetAll,
}

impl Memory {
    pub fn count(&self, name: &str) -> i64 {
        self.counts.get(name).copied().unwrap_or(0)
    }

    /// How many different endings of `program` have been seen.
    pub fn endings(&self, program: &str) -> usize {
        let prefix = format!("{program}.ending.");
        self.counts.keys().filter(|name| name.starts_with(&prefix)).count()
    }

    pub fn is_grey(&self) -> bool {
        self.grey.seconds_left > 0
    }

    pub fn apply(&mut self, note: &Note) {
        match note {
            Note::Add { name, amount } => {
                _ = self.counts.insert(name.clone(), self.count(name).saturating_add(*amount))
            }
            Note::Raise { name, least } => _ = self.counts.insert(name.clone(), self.count(name).max(*least)),
            Note::Set { name, value } => _ = self.counts.insert(name.clone(), *value),
            Note::Grey(grey) => self.grey = *grey,
            Note::ForgetAll => {
                self.counts.retain(|name, _| name.starts_with(KEPT));
                self.grey = Grey::default();
            }
        }
    }
}

impl Grey {
    /// A correction to a running clock may take it back by this much.
    const SLACK_SECONDS: i64 = 5;

    /// How it stands at `now`. If the clock has been set back, nobody can say how long it has been, so it is over.
    pub fn at(self, now: i64) -> Grey {
        let passed = now.saturating_sub(self.as_of);
        let seconds_left = if passed < -Grey::SLACK_SECONDS {
            0
        } else {
            self.seconds_left.saturating_sub(passed.max(0)).max(0)
        };
        Grey { seconds_left, as_of: now }
    }
}
