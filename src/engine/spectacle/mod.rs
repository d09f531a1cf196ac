//! Effects that any game may use. They listen to the rules and never touch them.

mod confetti;
mod flash;
mod lettering;
mod particles;
mod shake;
mod shockwave;
mod since;

use raster::Point;

pub use confetti::{Confetti, Release, Scrap};
pub use flash::Flash;
pub use lettering::{Floater, Popup, banner};
pub use particles::{Burst, Particles};
pub use shake::{Jolt, Shake};
pub use shockwave::Shockwave;
pub use since::Since;

use crate::TICK_SECONDS;
use crate::game::{Comfort, Phase};
use crate::random::Random;

/// What every game's effects have: a clock, sparks, a shake, and a random stream apart from the rules'.
#[derive(Clone, Debug)]
pub struct Spectacle {
    /// Since the run began.
    pub seconds: f32,
    pub particles: Particles,
    pub shake: Shake,
    pub random: Random,
    /// Since the rules stopped, counting that tick.
    pub ticks_over: u32,
}

impl Spectacle {
    pub fn new(seed: u64) -> Spectacle {
        Spectacle {
            seconds: 0.0,
            particles: Particles::default(),
            shake: Shake::default(),
            random: Random::new(seed, "effects"),
            ticks_over: 0,
        }
    }

    pub fn tick(&mut self, is_over: bool) {
        self.seconds += TICK_SECONDS;
        self.particles.advance(TICK_SECONDS);
        self.shake.advance(TICK_SECONDS);
        self.ticks_over = self.ticks_over.saturating_add(is_over.into());
    }

    pub fn burst(&mut self, burst: &Burst, position: Point) {
        self.particles.emit(burst, position, &mut self.random);
    }

    pub fn jolt(&mut self, jolt: Jolt) {
        self.shake.start(jolt, &mut self.random);
    }

    /// For the camera, in stage units.
    pub fn shake_offset(&self, stage: Point, comfort: Comfort) -> Point {
        self.shake.offset(stage) * comfort.shake
    }

    pub fn since_over(&self) -> Since {
        Since { seconds: self.ticks_over as f32 * TICK_SECONDS }
    }

    /// For a game whose ending lasts `ending_ticks`.
    pub fn phase(&self, ending_ticks: u32) -> Phase {
        if self.ticks_over == 0 {
            Phase::Playing
        } else if self.ticks_over < ending_ticks {
            Phase::Ending
        } else {
            Phase::Over
        }
    }
}
