//! The [`Game`] trait: one run of a game.

use dyn_clone::DynClone;
use raster::{Rect, Scene};
use serde::Serialize;
use serde_json::{Value, json};

use super::bots::Skill;
use super::custom::Custom;
use super::face_sheet::FaceSheet;
use super::label::Label;
use super::surroundings::Surroundings;
use crate::input::{Controls, Input, Player};
use crate::memory::{Memory, Note};
use crate::replay::Replay;
use crate::setup::Setup;
use crate::sound::{Effect, Music, Placed, Soundtrack};

/// One run of a game. It needs the first four functions, and `Clone`.
pub trait Game: DynClone + Send {
    fn label() -> &'static Label
    where
        Self: Sized;

    fn new(start: &Start) -> Self
    where
        Self: Sized;

    /// Advances by 1/60 s.
    fn tick(&mut self, input: &Input);

    /// Appends the present moment to `scene`.
    fn draw(&self, surroundings: &Surroundings, scene: &mut Scene);

    fn score(&self) -> u64 {
        0
    }

    fn phase(&self) -> Phase {
        Phase::Playing
    }

    fn verdict(&self) -> Verdict {
        Verdict::DEFEAT
    }

    /// Of two who play against each other. A draw has none.
    fn winner(&self) -> Option<Player> {
        None
    }

    fn statistics(&self) -> Vec<Statistic> {
        Vec::new()
    }

    /// Adds the sounds of the last tick, or of the start.
    fn sounds(&self, _effects: &mut Vec<Effect>) {}

    /// Like [`Game::sounds`], for those that come from somewhere.
    fn placed_sounds(&self, _placed: &mut Vec<Placed>) {}

    fn music(&self) -> Option<Music> {
        None
    }

    /// Whether the last tick cut off every effect that was still sounding.
    fn hushes(&self) -> bool {
        false
    }

    /// Lets a bot look at the screen and work the controls for the next tick.
    fn drive(&mut self, _skill: Skill, _controls: &mut Controls) {}

    /// Places that can be selected on the pause screen: a grid in reading order, from y = 315 down.
    fn pause_rows(&self) -> Vec<Rect> {
        Vec::new()
    }

    /// Adds to the lower part of the pause screen. `selected` is one of [`Game::pause_rows`].
    fn draw_paused(&self, _selected: Option<usize>, _scene: &mut Scene) {}

    /// Shows on the results, within `room`, what ended the run or what it left behind.
    fn draw_last_moment(&self, _room: Rect, _scene: &mut Scene) {}

    /// For the results: the code from which [`Label::read_build`] starts a run with what this one has now.
    fn build_code(&self) -> Option<String> {
        None
    }

    /// Whether it has a menu of its own up, in which Start confirms.
    fn is_choosing(&self) -> bool {
        false
    }

    /// Whether it is asking for words just now, so that a phone should show its keyboard.
    fn asks_for_text(&self) -> bool {
        false
    }

    /// What the last tick, or the start, gave it to remember.
    fn notes(&self) -> &[Note] {
        &[]
    }

    /// All that it takes to go on from here, if a checkpoint is due: right after the start, or on the last tick.
    fn checkpoint(&self) -> Option<Value> {
        None
    }

    /// Goes on from a [`Game::checkpoint`], unless that makes no sense to it. `start` has the run's first setup.
    fn resume(_start: &Start, _checkpoint: &Value) -> Option<Self>
    where
        Self: Sized,
    {
        None
    }

    /// Lets the ghost of `rival`, which had this run's `setup`, ride along; or says why not.
    fn add_ghost(&mut self, _setup: &Setup, _rival: &Replay) -> Result<(), &'static str> {
        Err("This game has no ghosts.")
    }

    /// For the trace and replays: a digest of the rules' state.
    fn hash(&self) -> u64 {
        0
    }

    /// For the trace: what the last tick, or the start, brought.
    fn events(&self) -> Vec<Value> {
        Vec::new()
    }

    /// For the trace: the rules' state.
    fn state(&self) -> Value {
        json!({ "score": self.score() })
    }
}

dyn_clone::clone_trait_object!(Game);

impl dyn Game {
    /// Its sounds of both kinds.
    pub fn add_sounds(&self, soundtrack: &mut Soundtrack) {
        self.sounds(&mut soundtrack.effects);
        self.placed_sounds(&mut soundtrack.placed);
    }
}

/// All that a run starts from.
pub struct Start<'a> {
    pub setup: Setup,
    pub purpose: Purpose,
    /// Empty unless the purpose is [`Purpose::Custom`].
    pub custom: &'a Custom,
    pub memory: &'a Memory,
    /// The score to beat, for effects and sounds alone.
    pub best: u64,
    pub faces: Option<&'static FaceSheet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Training,
    /// Unranked, from this tick of the seed's run.
    Practice {
        from_tick: u64,
    },
    /// Unscored, from [`Start::custom`].
    Custom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// The rules have stopped and the score is final, but there is more to watch.
    Ending,
    Over,
}

/// The heading of the results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub words: &'static str,
    pub mood: Mood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Good,
    Bad,
}

impl Verdict {
    pub const DEFEAT: Verdict = Verdict { words: "GAME OVER", mood: Mood::Bad };

    pub const fn good(words: &'static str) -> Verdict {
        Verdict { words, mood: Mood::Good }
    }
}

/// A figure for the results.
#[derive(Clone, Debug, PartialEq)]
pub struct Statistic {
    pub label: &'static str,
    pub value: String,
}

impl Statistic {
    pub fn new(label: &'static str, value: impl ToString) -> Statistic {
        Statistic { label, value: value.to_string() }
    }
}

/// For [`Game::events`].
pub fn as_json(events: &[impl Serialize]) -> Vec<Value> {
    events.iter().map(|event| json!(event)).collect()
}
