//! One go at a game, and what the cabinet keeps about it.

use std::sync::Arc;

use super::scores::Entry;
use crate::engine::input::Input;
use crate::engine::program::{Cartridge, Phase, Program, Setup, Surroundings};
use crate::engine::replay::{Outcome, Playback, Recorder, Replay};

#[derive(Clone)]
pub struct Run {
    pub cartridge: Arc<dyn Cartridge>,
    pub program: Box<dyn Program>,
    pub surroundings: Surroundings,
    /// Its line in the score table, as of the last time that it was saved.
    pub entry: Entry,
    pub is_ended: bool,
    /// The results wait for this to be 0, so that no score is shown that a power cut could still take away.
    pub saves_awaited: u32,
    /// The saved run whose ghost rides along.
    pub rival: Option<Arc<Replay>>,
    setup: Setup,
    recorder: Recorder,
    /// The ticks shown since the rules stopped.
    ticks_after_end: u64,
}

/// The last stretch of a run, which can be drawn again anywhere.
pub struct Clip {
    pub cartridge: Arc<dyn Cartridge>,
    pub replay: Replay,
    pub surroundings: Surroundings,
    pub last_tick: u64,
}

impl Clip {
    pub fn playback(&self) -> Playback {
        Playback::new(self.cartridge.start(&self.replay.setup), self.replay.script.clone())
    }
}

impl Run {
    pub fn start(
        cartridge: Arc<dyn Cartridge>,
        setup: Setup,
        surroundings: Surroundings,
        entry: Entry,
    ) -> Run {
        let (program, recorder) = (cartridge.start(&setup), Recorder::new());
        Run {
            cartridge,
            program,
            surroundings,
            entry,
            is_ended: false,
            saves_awaited: 0,
            rival: None,
            setup,
            recorder,
            ticks_after_end: 0,
        }
    }

    pub fn tick(&mut self, input: &Input) {
        if self.program.phase() == Phase::Playing {
            self.program.tick(self.recorder.record(input));
        } else {
            self.program.tick(&Input::default());
            self.ticks_after_end += 1;
        }
    }

    /// How long it has been played for.
    pub fn ticks(&self) -> u64 {
        self.recorder.ticks
    }

    pub fn replay(&self) -> Replay {
        let label = self.cartridge.label();
        Replay {
            program: label.id.into(),
            rules_revision: label.rules_revision,
            setup: self.setup,
            claim: Outcome {
                ticks: self.recorder.ticks,
                score: self.program.score(),
                hash: self.program.hash(),
            },
            script: self.recorder.script(),
        }
    }

    pub fn clip(&self) -> Clip {
        let last_tick = self.recorder.ticks + self.ticks_after_end;
        Clip {
            cartridge: self.cartridge.clone(),
            replay: self.replay(),
            surroundings: self.surroundings,
            last_tick,
        }
    }
}
