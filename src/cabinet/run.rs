//! One go at a game, and what the cabinet keeps about it.

use std::sync::Arc;

use super::scores::Entry;
use crate::engine::input::Input;
use crate::engine::program::{Cartridge, Phase, Program, Setup, Surroundings};
use crate::engine::replay::{Detail, Outcome, Playback, Recorder, Replay};
use crate::raster::Point;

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
    /// How long the results have waited for that.
    pub waited_ticks: u32,
    /// The saved run whose ghost rides along.
    pub rival: Option<Arc<Replay>>,
    pub is_training: bool,
    setup: Setup,
    /// The program as it was at the start.
    first: Box<dyn Program>,
    recorder: Recorder,
    /// The ticks shown since the rules stopped.
    ticks_after_end: u64,
}

/// The last stretch of a run, which can be drawn again anywhere.
pub struct Clip {
    pub stage: Point,
    /// At its first tick.
    pub playback: Playback,
    pub surroundings: Surroundings,
    pub last_tick: u64,
}

impl Run {
    pub fn start(
        cartridge: Arc<dyn Cartridge>,
        program: Box<dyn Program>,
        setup: Setup,
        surroundings: Surroundings,
        entry: Entry,
    ) -> Run {
        let recorder =
            Recorder::new(if cartridge.label().is_recorded() { Detail::Buttons } else { Detail::Everything });
        Run {
            cartridge,
            first: program.clone(),
            program,
            surroundings,
            entry,
            is_ended: false,
            saves_awaited: 0,
            waited_ticks: 0,
            rival: None,
            is_training: false,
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
            stage: self.cartridge.label().stage(self.setup.orientation),
            playback: Playback::new(self.first.clone(), self.recorder.script()),
            surroundings: self.surroundings,
            last_tick,
        }
    }
}
