//! The ghost of a past run, played again in step with this one. Nothing of it reaches the rules.

use engine::input::Controls;
use engine::replay::Replay;
use engine::script::Script;
use engine::setup::Setup;

use crate::rules::Rules;
use crate::rules::runner::Runner;

#[derive(Clone)]
pub struct Ghost {
    rules: Rules,
    script: Script,
    controls: Controls,
    /// Where its recording stops, whether or not it was hit there.
    pub last_tick: u64,
}

impl Ghost {
    pub fn new(setup: &Setup, replay: &Replay) -> Ghost {
        Ghost {
            rules: Rules::new(setup),
            script: replay.script.clone(),
            controls: Controls::default(),
            last_tick: replay.claim.ticks,
        }
    }

    pub fn catch_up(&mut self, tick: u64) {
        while self.rules.rain.tick < tick.min(self.last_tick) && !self.rules.is_over() {
            self.script.play(self.rules.rain.tick, &mut self.controls);
            self.rules.tick(self.controls.tick());
        }
    }

    /// Of two, the one who lasts longer.
    pub fn runner(&self) -> &Runner {
        self.rules.longest_lived()
    }
}
