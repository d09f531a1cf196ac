//! What a game must offer to run in the cabinet.

use serde_json::Value;

use super::date::Date;
use super::input::{Control, Controls, Input};
use super::memory::{Memory, Note};
use super::replay::Replay;
use super::sound::{Effect, Music, Tune};
use crate::raster::{Point, Rect, Scene, point};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Orientation {
    #[default]
    Landscape,
    Portrait,
}

impl Orientation {
    pub const BOTH: [Orientation; 2] = [Orientation::Landscape, Orientation::Portrait];

    pub fn name(self) -> &'static str {
        ["landscape", "portrait"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Players {
    #[default]
    One,
    Two,
}

impl Players {
    pub const ALL: [Players; 2] = [Players::One, Players::Two];

    pub fn digit(self) -> &'static str {
        ["1", "2"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
}

impl Difficulty {
    pub const BOTH: [Difficulty; 2] = [Difficulty::Easy, Difficulty::Normal];

    pub fn name(self) -> &'static str {
        ["easy", "normal"][self as usize]
    }
}

/// Everything, besides input, that decides how a run goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub seed: u64,
    pub orientation: Orientation,
    pub players: Players,
    /// Only a [`Genre::Campaign`] heeds these two.
    pub difficulty: Difficulty,
    pub is_daily: bool,
}

/// What the cabinet knows that a view needs. None of it reaches the rules.
#[derive(Clone, Copy, Debug, Default)]
pub struct Surroundings {
    /// The best score before this run.
    pub best: u64,
    pub opening: Opening,
    pub comfort: Comfort,
    pub today: Date,
    /// Whether the player has only a stick and buttons.
    pub is_kiosk: bool,
}

/// How strong the effects that can trouble people are, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comfort {
    pub flash: f32,
    pub shake: f32,
}

impl Default for Comfort {
    fn default() -> Comfort {
        Comfort { flash: 1.0, shake: 1.0 }
    }
}

/// Whether a run may open with a flash. Quick restarts would otherwise make a strobe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    #[default]
    Bright,
    Calm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// The rules have stopped and the score is final, but there is more to watch.
    Ending,
    Over,
}

impl Phase {
    /// For a run whose rules stopped `ticks_over` ago, counting that tick, and whose ending lasts `ending_ticks`.
    pub fn after(ticks_over: u32, ending_ticks: u32) -> Phase {
        match ticks_over {
            0 => Phase::Playing,
            ticks if ticks < ending_ticks => Phase::Ending,
            _ => Phase::Over,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Novice,
    Good,
    Expert,
    Perfect,
}

/// A figure for the results screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Statistic {
    pub label: &'static str,
    pub value: String,
}

/// One run of a game.
pub trait Program: Duplicate + Send {
    /// Advances the rules, and then the effects, by one tick.
    fn tick(&mut self, input: &Input);
    /// Appends the present moment to `scene`.
    fn view(&self, surroundings: &Surroundings, scene: &mut Scene);
    /// Adds to the lower part of the pause screen.
    fn view_paused(&self, _: &mut Scene) {}
    /// Whether it has a menu of its own up, in which Start confirms.
    fn is_choosing(&self) -> bool {
        false
    }
    /// Whether the last tick cut off every effect that was still sounding.
    fn hushes(&self) -> bool {
        false
    }
    /// Adds the sounds of the last tick, or of the start.
    fn sounds(&self, effects: &mut Vec<Effect>);
    fn music(&self) -> Option<Music>;
    /// Lets a bot look at the screen and work the controls for the next tick.
    fn drive(&mut self, skill: Skill, controls: &mut Controls);

    fn phase(&self) -> Phase;
    fn score(&self) -> u64 {
        0
    }
    fn statistics(&self) -> Vec<Statistic> {
        Vec::new()
    }
    /// In the place of [`Label::last_words`].
    fn last_words(&self) -> Option<&'static str> {
        None
    }
    /// What the last tick, or the start, gave it to remember.
    fn notes(&self) -> &[Note] {
        &[]
    }
    /// A digest of the rules' state.
    fn hash(&self) -> u64;
    /// For the trace: what the last tick, or the start, brought.
    fn events(&self) -> Vec<Value>;
    /// For the trace: the rules' state.
    fn state(&self) -> Value;
}

/// Lets a boxed program be cloned. Any program that is `Clone` has it.
pub trait Duplicate {
    fn duplicate(&self) -> Box<dyn Program>;
}

impl<P: Program + Clone + 'static> Duplicate for P {
    fn duplicate(&self) -> Box<dyn Program> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Program> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

/// Something that a player does.
pub enum Gesture {
    /// Pressing these, whichever keys they are bound to.
    Keys(&'static [Control]),
    /// Pressing one of these two.
    Either(Control, Control),
    /// With a mouse or a whole keyboard, which an arcade cabinet lacks.
    AtDesk(&'static str),
    Other(&'static str),
}

/// Embeds the named files, which lie beside the one that calls this.
macro_rules! source_files {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!($name))),*] };
}
pub(crate) use source_files;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Genre {
    /// It has a title, a pause, scores and replays.
    Arcade,
    /// A long game. It has a choice of difficulty and training rooms, Start pauses it, and it keeps no replays.
    Campaign,
    /// It opens at once, takes the pointer and typing, keeps no score, and Esc ends it.
    Sketch,
}

/// The usual heading of the results. Any other is taken for good news.
pub const DEFEAT: &str = "GAME OVER";

/// The facts about a game.
pub struct Label {
    pub genre: Genre,
    pub id: &'static str,
    pub title: &'static str,
    /// One line about it.
    pub blurb: &'static str,
    /// Goes up whenever the same setup and input would play differently.
    pub rules_revision: u32,
    pub landscape_stage: Point,
    pub portrait_stage: Option<Point>,
    pub most_players: Players,
    /// By this tick its best bot has reached the part that is hardest to draw.
    pub busy_tick: u64,
    /// For the title screen: what to press, and what it does.
    pub controls: &'static [(Gesture, &'static str)],
    /// How to play, for someone who is walking past.
    pub lessons: [&'static str; 3],
    /// The heading of its results.
    pub last_words: &'static str,
    pub title_theme: &'static Tune,
    pub results_theme: &'static Tune,
    /// The name and the text of each of its source files; see [`source_files`].
    pub source: &'static [(&'static str, &'static str)],
}

static SILENCE: Tune = Tune { beats_per_minute: 60.0, tracks: &[] };

impl Label {
    /// A sketch has no use for most of a label.
    pub const fn sketch(
        id: &'static str,
        title: &'static str,
        blurb: &'static str,
        source: &'static [(&'static str, &'static str)],
    ) -> Label {
        Label {
            genre: Genre::Sketch,
            id,
            title,
            blurb,
            rules_revision: 1,
            landscape_stage: point(960.0, 540.0),
            portrait_stage: None,
            most_players: Players::One,
            busy_tick: 600,
            controls: &[],
            lessons: [""; 3],
            last_words: "",
            title_theme: &SILENCE,
            results_theme: &SILENCE,
            source,
        }
    }

    pub fn is_campaign(&self) -> bool {
        self.genre == Genre::Campaign
    }

    pub fn is_sketch(&self) -> bool {
        self.genre == Genre::Sketch
    }

    /// Whether its runs are kept as replays.
    pub fn is_recorded(&self) -> bool {
        self.genre == Genre::Arcade
    }

    /// As near to `wanted` as the game can come.
    pub fn setup(&self, wanted: Setup) -> Setup {
        Setup {
            orientation: self.orientation(wanted.orientation),
            players: wanted.players.min(self.most_players),
            difficulty: if self.is_campaign() { wanted.difficulty } else { Difficulty::Normal },
            is_daily: wanted.is_daily && self.is_campaign(),
            seed: wanted.seed,
        }
    }

    /// `wanted`, if the game has a stage for it.
    fn orientation(&self, wanted: Orientation) -> Orientation {
        if self.portrait_stage.is_some() { wanted } else { Orientation::Landscape }
    }

    pub fn stage(&self, orientation: Orientation) -> Point {
        match (orientation, self.portrait_stage) {
            (Orientation::Portrait, Some(stage)) => stage,
            _ => self.landscape_stage,
        }
    }
}

/// The parts of a title or results screen that a game may draw in.
#[derive(Clone, Copy, Debug)]
pub struct Poster {
    pub picture: Rect,
    pub heading: Rect,
    /// How long the screen has been up.
    pub seconds: f32,
}

/// Starts a run with the setup of a saved one, whose ghost rides along; or says why not.
pub type Race = fn(&Replay) -> Result<Box<dyn Program>, &'static str>;

/// A game as it sits in the cabinet: it starts runs, and holds the art that they share.
pub trait Cartridge: Send + Sync {
    fn label(&self) -> &'static Label;
    fn start(&self, setup: &Setup) -> Box<dyn Program>;
    fn start_remembering(&self, setup: &Setup, _: &Memory) -> Box<dyn Program> {
        self.start(setup)
    }
    fn training(&self, _: &Memory) -> Option<Box<dyn Program>> {
        None
    }
    /// For a game that has ghosts.
    fn race(&self) -> Option<Race> {
        None
    }
    /// Fills a small square stage.
    fn icon(&self, scene: &mut Scene);
    /// Draws the background, the picture and the name.
    fn title(&self, _: &Poster, _: &mut Scene) {}
    /// Draws the picture over the cabinet's background.
    fn epitaph(&self, _: &Poster, _: &mut Scene) {}
}
