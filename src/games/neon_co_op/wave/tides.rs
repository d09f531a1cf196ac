//! The shape of a run: eight tides, each a rest and then its formations in turn.

use super::formation::Formation::{self, *};
use super::hazard::Kind;
use super::tuning::{LAST_WAVE_TICK, OPENING_TICKS, REST_TICKS, TIDE_TICKS};

pub struct Tide {
    pub name: &'static str,
    pub advice: &'static str,
    pub emblem: Kind,
    /// Repeated until the tide ebbs.
    formations: &'static [Formation],
    ticks_between_waves: u64,
    /// Of its spikes, in stage units a second.
    pub speed: f32,
}

#[rustfmt::skip]
pub static TIDES: [Tide; 8] = [
    Tide { name: "SPIKES", advice: "PASS CLOSE FOR SPARKS", emblem: Kind::Spike,
        ticks_between_waves: 135, speed: 140.0, formations: &[Rain, Wedge, Rain, Lattice, Wedge, Wall] },
    Tide { name: "DARTS", advice: "STEP OFF THE LINE", emblem: Kind::Dart,
        ticks_between_waves: 120, speed: 145.0, formations: &[Darts, Wedge, Darts, Wall, Rain, Ring] },
    Tide { name: "SEEKERS", advice: "THEY TURN WIDE, AND TIRE", emblem: Kind::Seeker,
        ticks_between_waves: 115, speed: 150.0, formations: &[Seekers, Rain, Wall, Darts, Lattice] },
    Tide { name: "SERPENTS", advice: "FLY ALONGSIDE FOR SPARKS", emblem: Kind::Serpent,
        ticks_between_waves: 105, speed: 155.0, formations: &[Serpents, Wedge, Serpents, Darts, Ring, Seekers] },
    Tide { name: "MINES", advice: "STAND BETWEEN THE SPOKES", emblem: Kind::Mine,
        ticks_between_waves: 100, speed: 160.0, formations: &[Mines, Darts, Wall, Mines, Serpents, Seekers] },
    Tide { name: "CROSSFIRE", advice: "FIND THE GAP EARLY", emblem: Kind::Dart,
        ticks_between_waves: 80, speed: 170.0, formations: &[Wall, Darts, Wedge, Pincer, Darts, Seekers] },
    Tide { name: "WHIRLPOOL", advice: "KEEP OUT OF THE MIDDLE", emblem: Kind::Serpent,
        ticks_between_waves: 75, speed: 175.0, formations: &[Spiral, Seekers, Serpents, Ring, Mines, Darts] },
    Tide { name: "TEMPEST", advice: "THE LAST TIDE", emblem: Kind::Seeker,
        ticks_between_waves: 58, speed: 190.0,
        formations: &[Pincer, Darts, Mines, Serpents, Seekers, Wall, Darts, Spiral, Ring] },
];

pub const RUN_TICKS: u64 = TIDES.len() as u64 * TIDE_TICKS;

/// How long the waves of the tide have been coming at `tick`, unless it is still resting.
fn flood_ticks(tick: u64) -> Option<u64> {
    (tick % TIDE_TICKS).checked_sub(if tick < TIDE_TICKS { OPENING_TICKS } else { REST_TICKS })
}

pub fn is_rest(tick: u64) -> bool {
    flood_ticks(tick).is_none()
}

impl Tide {
    /// The one to announce at `tick` of the run.
    pub fn formation_at(&self, tick: u64) -> Option<Formation> {
        let ticks = flood_ticks(tick)?;
        let wave = (ticks / self.ticks_between_waves) as usize;
        (ticks.is_multiple_of(self.ticks_between_waves) && tick % TIDE_TICKS <= LAST_WAVE_TICK)
            .then(|| self.formations[wave % self.formations.len()])
    }
}
