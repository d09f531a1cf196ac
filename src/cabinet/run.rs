//! One go at a game, and what the cabinet keeps about it.

use std::sync::Arc;

use engine::TICKS_PER_SECOND;
use engine::game::{Cartridge, Game, Phase, Playback, Purpose, Surroundings};
use engine::input::{Button, Input};
use engine::replay::{Detail, Outcome, Recorder, Replay};
use engine::setup::Setup;
use raster::Point;

use crate::scores::Entry;

/// A run that starts sooner than this after the last one did, or cuts its ending short, opens without a flash.
const CALM_RESTART_TICKS: u32 = TICKS_PER_SECOND;

/// Where a run was taken up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Start,
    Checkpoint,
}

#[derive(Clone)]
pub struct Run {
    pub cartridge: Cartridge,
    pub game: Box<dyn Game>,
    pub setup: Setup,
    pub purpose: Purpose,
    pub origin: Origin,
    /// The saved run whose ghost rides along.
    pub rival: Option<Arc<Replay>>,
    pub surroundings: Surroundings,
    /// Its line in the score table, as of the last time that it was saved.
    pub entry: Entry,
    /// The highest score in its mode, on any table, before it began. Ranks go by this.
    pub earlier_peak: u64,
    pub is_ended: bool,
    /// The results wait for this to be 0, so that no score is shown that a power cut could still take away.
    pub saves_awaited: u32,
    /// Since it started, pauses and all.
    pub age_ticks: u32,
    /// Whether it started or advanced on the last tick, and so has fresh events.
    pub has_moved: bool,
    /// The game as it was at the start.
    first: Box<dyn Game>,
    recorder: Recorder,
    /// The ticks shown since the rules stopped.
    ticks_after_end: u64,
}

/// The last stretch of a run, which can be drawn again anywhere.
#[derive(Clone)]
pub struct Clip {
    pub stage: Point,
    /// At its first tick.
    pub playback: Playback,
    pub surroundings: Surroundings,
    pub last_tick: u64,
}

impl Run {
    pub fn start(
        cartridge: Cartridge,
        game: Box<dyn Game>,
        setup: Setup,
        surroundings: Surroundings,
        entry: Entry,
    ) -> Run {
        let detail = if cartridge.label.keeps_replays() { Detail::Buttons } else { Detail::Everything };
        Run {
            cartridge,
            first: game.clone(),
            game,
            setup,
            purpose: Purpose::Play,
            origin: Origin::Start,
            rival: None,
            surroundings,
            entry,
            earlier_peak: 0,
            is_ended: false,
            saves_awaited: 0,
            age_ticks: 0,
            has_moved: true,
            recorder: Recorder::new(detail),
            ticks_after_end: 0,
        }
    }

    pub fn tick(&mut self, input: &Input) {
        if self.game.phase() == Phase::Playing {
            let right_click = self.cartridge.label.right_click;
            let aliased = right_click.map(|control| input.with_alias(Button::AltClick, control.button()));
            self.game.tick(self.recorder.record(aliased.as_ref().unwrap_or(input)));
        } else {
            self.game.tick(&Input::default());
            self.ticks_after_end += 1;
        }
        self.has_moved = true;
    }

    /// How long it has been played for.
    pub fn ticks(&self) -> u64 {
        self.recorder.ticks
    }

    /// Where in the seed's run it has got to, which in practice is further than [`Run::ticks`].
    pub fn reached_tick(&self) -> u64 {
        match self.purpose {
            Purpose::Practice { from_tick } => from_tick + self.ticks(),
            Purpose::Play | Purpose::Training | Purpose::Custom => self.ticks(),
        }
    }

    pub fn has_just_flashed(&self) -> bool {
        self.age_ticks < CALM_RESTART_TICKS || self.game.phase() == Phase::Ending
    }

    pub fn is_practice(&self) -> bool {
        matches!(self.purpose, Purpose::Practice { .. })
    }

    /// Whether nothing is kept of it: no score, rank, win or replay.
    pub fn is_unscored(&self) -> bool {
        matches!(self.purpose, Purpose::Practice { .. } | Purpose::Custom)
    }

    /// The game as it was at the start, to play again without working that out afresh.
    pub fn rewound(&self) -> Box<dyn Game> {
        self.first.clone()
    }

    /// Lets the ghost of `rival` join, if it can.
    pub fn add_ghost(&mut self, rival: &Replay) {
        for game in [&mut self.game, &mut self.first] {
            // Nobody asked for this ghost, so nobody is told why there is none.
            let _ = game.add_ghost(&self.setup, rival);
        }
    }

    /// Not if it is unscored or was not recorded from its start, nor in a game that keeps none.
    pub fn has_replay(&self) -> bool {
        self.cartridge.label.keeps_replays() && !self.is_unscored() && self.origin == Origin::Start
    }

    pub fn replay(&self) -> Option<Replay> {
        let label = self.cartridge.label;
        self.has_replay().then(|| Replay {
            program: label.id.to_string(),
            seed: self.setup.seed,
            choices: label.choices(&self.setup),
            claim: Outcome { ticks: self.ticks(), score: self.game.score(), hash: self.game.hash() },
            script: self.recorder.script(),
        })
    }

    pub fn clip(&self, surroundings: Surroundings) -> Clip {
        Clip {
            stage: self.cartridge.label.stage(self.setup.orientation),
            playback: Playback::new(self.first.clone(), self.recorder.script()),
            surroundings,
            last_tick: self.ticks() + self.ticks_after_end,
        }
    }
}
