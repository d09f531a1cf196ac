//! How a mode's theme follows the run.

use engine::sound::instruments::{HAT, PLUCK, Slide};
use engine::sound::{Instrument, Music, Tune};

use crate::rules::tuning::TOP_SPEED;

pub const GLITTER: Instrument = Instrument { level: Slide::new(0.05, 0.0, 0.07), pan: 0.85, ..PLUCK };
pub const OPEN_HAT: Instrument = Instrument { level: Slide::new(0.07, 0.0, 0.09), pan: 0.2, ..HAT };

pub struct Theme {
    pub tune: &'static Tune,
    pub form: &'static [usize],
    /// How many of its tracks play at each whole speed.
    pub tracks_at_speed: [usize; TOP_SPEED as usize],
    /// How much quicker it gets for each whole step of speed.
    pub tempo_per_speed: f32,
}

impl Theme {
    /// Each `seed` enters the form at a place of its own.
    pub fn at(&self, speed: f64, seed: u64) -> Music {
        Music {
            tune: self.tune,
            tempo: 1.0 + self.tempo_per_speed * (speed as f32 - 1.0),
            form: self.form,
            entry: (seed % self.form.len() as u64) as usize,
            tracks_heard: self.tracks_at_speed[speed as usize - 1],
        }
    }
}
