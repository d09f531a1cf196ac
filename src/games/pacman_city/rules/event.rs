//! What the rules tell the effects, the sounds and the trace.

use serde::Serialize;

use super::district::District;
use super::ghosts::Mind;
use raster::Point;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    EatDot,
    EnterPowerMode,
    EatGhost {
        #[serde(skip)]
        mind: Mind,
        #[serde(skip)]
        position: Point,
        #[serde(skip)]
        points: u64,
    },
    /// Follows each ghost that is eaten in Rush.
    Chain {
        ghosts: u32,
        points: u64,
    },
    DistrictCleared {
        district: District,
        points: u64,
    },
    DistrictRefilled {
        district: District,
    },
    CollideGhost {
        lives: u32,
    },
    LevelComplete {
        level: u32,
    },
    GameOver {
        score: u64,
    },
}
