//! What the rules tell the effects, the sound and the trace.

use engine::input::Player;
use serde::Serialize;

use super::field::Bit;
use super::tuning::MOST_BITS;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    GameStart,
    GameOver {
        score: u64,
    },
    /// -1 for left, 1 for right.
    PlayerMove {
        direction: i32,
    },
    PlayerHit,
    PlayerDied,
    BitSpawned,
    BitDodged {
        #[serde(skip)]
        bit: Bit,
    },
    SpeedIncreased {
        speed: u64,
    },
    ScoreChanged {
        score: u64,
    },
    Rank {
        name: &'static str,
    },
    SpectacleEntrance,
    SpectacleAction,
    /// Every tenth second.
    SpectacleHit,
    SpectacleCombo {
        combo: u32,
    },
    SpectacleStreak {
        streak: u32,
    },
    SpectacleNearMiss {
        x: f64,
    },
    Graze {
        x: f64,
        points: u64,
    },
    MultiplierChanged {
        multiplier: u64,
    },
    DashBanked,
    Dash {
        direction: i32,
    },
    Shatter {
        #[serde(skip)]
        bit: Bit,
        points: u64,
    },
    /// Its way in is shown from now on.
    Formation {
        name: &'static str,
    },
    Singularity,
    SingularitySurvived {
        points: u64,
    },
}

/// What one tick brought, each with whom it befell, if anyone.
#[derive(Clone, Debug)]
pub struct Events(pub Vec<(Event, Option<Player>)>);

impl Default for Events {
    fn default() -> Events {
        Events(Vec::with_capacity(MOST_BITS))
    }
}

impl Events {
    pub fn tell(&mut self, event: Event) {
        self.0.push((event, None));
    }

    pub fn tell_of(&mut self, player: Player, event: Event) {
        self.0.push((event, Some(player)));
    }
}
