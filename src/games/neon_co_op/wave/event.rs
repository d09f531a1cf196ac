//! What a tick can bring: for the effects, the sounds and the trace.

use serde::Serialize;

use super::formation::Formation;
use super::hazard::Kind;
use raster::Point;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// Its warnings have begun.
    Wave {
        size: usize,
    },
    Formation {
        name: Formation,
    },
    /// One has been loosed.
    Dart,
    MineBurst {
        #[serde(skip)]
        position: Point,
    },
    Spark {
        /// The first revision's trace has none.
        #[serde(skip_serializing_if = "Option::is_none")]
        points: Option<u64>,
        #[serde(skip)]
        position: Point,
    },
    /// The blast is ready.
    Charged,
    Blast {
        player: usize,
    },
    Destroyed {
        kind: Kind,
        by: Weapon,
        points: u64,
        #[serde(skip)]
        position: Point,
    },
    Hit {
        health: u32,
        #[serde(skip)]
        position: Point,
    },
    /// A tide is over. They count from 1.
    Ebb {
        tide: usize,
        points: u64,
        flawless: bool,
    },
    Victory {
        points: u64,
    },
    GameOver {
        score: u64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Weapon {
    Blast,
    Tether,
}
