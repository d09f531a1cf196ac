//! The two revisions of each game's rules. The first is kept, exactly, for its replays and tables.

use engine::setup::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    /// In Circuit, plain rings strewn with orbs, and a combo that only adds. In Wave, spikes without end.
    First,
    /// In Circuit, one orb at a time, a combo that multiplies, chicanes and crossings.
    /// In Wave, tides, a multiplier, the blast and the tether.
    Second,
}

impl Edition {
    pub fn of(setup: &Setup) -> Edition {
        if setup.revision == 1 { Edition::First } else { Edition::Second }
    }
}
