//! What Meltdown pays for coming close: a multiplier, and dashes.

use super::tuning::*;

#[derive(Clone, Copy, Debug)]
pub struct Heat {
    pub multiplier: u64,
    /// In the whole run.
    pub grazes: u32,
    pub dashes: u32,
    pub dash: Option<Dash>,
    /// Since the last graze, or since the multiplier last fell.
    pub cool_ticks: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Dash {
    pub direction: i32,
    /// After this one.
    pub ticks_left: u64,
}

impl Heat {
    pub const COLD: Heat = Heat { multiplier: 1, grazes: 0, dashes: 0, dash: None, cool_ticks: 0 };

    pub fn graze(&mut self) {
        self.multiplier = (self.multiplier + 1).min(TOP_MULTIPLIER);
        self.cool_ticks = 0;
        self.grazes += 1;
        if self.grazes.is_multiple_of(GRAZES_PER_DASH) {
            self.dashes = (self.dashes + 1).min(MOST_DASHES);
        }
    }

    /// At the start of each tick.
    pub fn wear_off(&mut self) {
        self.cool_ticks += 1;
        if self.cool_ticks == COOLING_TICKS {
            self.multiplier = (self.multiplier - 1).max(1);
            self.cool_ticks = 0;
        }
        self.dash =
            self.dash.and_then(|dash| Some(Dash { ticks_left: dash.ticks_left.checked_sub(1)?, ..dash }));
    }

    /// Says whether a dash began.
    pub fn try_dash(&mut self, direction: i32) -> bool {
        let can_dash = self.dashes > 0 && self.dash.is_none();
        if can_dash {
            self.dashes -= 1;
            self.dash = Some(Dash { direction, ticks_left: DASH_TICKS - 1 });
        }
        can_dash
    }
}
