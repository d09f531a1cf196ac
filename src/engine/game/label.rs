//! The facts about a game, and what it can do.

use std::fmt;
use std::sync::LazyLock;

use raster::{Image, Point, Scene, point};

use super::bots::{BotRun, BotScores};
use super::custom::{BuildReader, CustomCheck};
use super::page::PageLink;
use super::poster::{Poster, plain_icon, plain_title};
use super::prompts::Equipment;
use super::source_files::SourceFiles;
use super::thing::Thing;
use super::thumbs::Thumbs;
use crate::goals::{Outfit, Rack};
use crate::input::Control;
use crate::memory::Memory;
use crate::setup::{Choices, Difficulty, Mode, Orientation, Players, Setup};
use crate::sound::Tune;

static SILENCE: Tune = Tune { beats_per_minute: 60.0, tracks: &[] };

/// Tells programs apart. Commands, scores, replays and the books all use its spelling, so that never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProgramId(pub &'static str);

impl fmt::Display for ProgramId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.0)
    }
}

/// What is kept of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Records {
    /// It has no score and no end.
    Nothing,
    /// No score.
    Endings,
    Scores,
    ScoresAndReplays,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menus {
    /// A title, a pause and results.
    Usual,
    /// It opens at once, keys type, and Esc ends it.
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunLength {
    Short,
    /// Start pauses it too.
    Long,
}

/// When the ghost of a saved run joins one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ghosts {
    None,
    /// The title offers a race against the best, on its seed.
    Raced,
    /// By itself, on any seed that has been played before.
    OnPlayedSeeds,
}

/// Difficulties that menus keep back. Asking for one by name always works.
#[derive(Clone, Copy)]
pub struct Lock {
    /// This one, and all that are harder.
    pub from: Difficulty,
    /// Until the memory counts this.
    pub until: &'static str,
}

/// Something that a player does.
#[derive(Clone, Copy)]
pub enum Gesture {
    /// Pressing these, whichever keys they are bound to.
    Keys(&'static [Control]),
    /// Pressing one of these two.
    Either(Control, Control),
    /// With a mouse or a whole keyboard, which an arcade cabinet lacks.
    AtDesk(&'static str),
    Other(&'static str),
}

/// Start from [`Label::new`], and name only what differs.
pub struct Label {
    pub id: ProgramId,
    pub title: &'static str,
    /// One line about it.
    pub blurb: &'static str,

    /// The first is the default, and there must be one.
    pub modes: &'static [Mode],
    pub landscape_stage: Point,
    pub portrait_stage: Option<Point>,
    pub most_players: Players,
    pub needs: Equipment,
    pub records: Records,
    pub menus: Menus,
    pub run_length: RunLength,
    pub has_training: bool,
    pub ghosts: Ghosts,
    /// Whether a moment decides its runs, so that the last seconds are worth watching slowly.
    pub has_sudden_death: bool,
    /// What its ranks unlock.
    pub racks: &'static [Rack],
    /// Whether it loses its colour during a [grey spell](crate::memory::Grey).
    pub can_turn_grey: bool,
    /// Its guns, levels and the like.
    pub contents: fn() -> Vec<Thing>,
    /// Without it, the game has no custom starts.
    pub check_custom: Option<CustomCheck>,
    /// Without it, the game has no build codes.
    pub read_build: Option<BuildReader>,
    pub lock: Option<Lock>,
    pub pages: &'static [PageLink],

    /// By this tick its best bot has reached the part that is hardest to draw.
    pub busy_tick: u64,
    /// With no score, its bot plays a preview only up to this tick, so that no ending is given away.
    pub spoiler_tick: u32,
    pub bot_scores: &'static [BotScores],
    /// For the title screen: what to press, and what it does.
    pub controls: &'static [(Gesture, &'static str)],
    /// A mode's further controls are added to these.
    pub thumbs: Thumbs,
    /// The control of player 1's that the right mouse button works too. A replay has only that control.
    pub right_click: Option<Control>,
    /// How to play, in up to three lines, for someone who is walking past.
    pub lessons: &'static [&'static str],
    /// Fills a small square stage.
    pub icon: fn(&Poster, &mut Scene),
    /// Its name as a picture of [`LOGO_SIZE`](super::LOGO_SIZE). Without one, the title is written out.
    pub logo: Option<&'static LazyLock<Image>>,
    /// Draws the title's background, picture and name.
    pub title_picture: fn(&Poster, &mut Scene),
    /// Draws the results' picture, over the cabinet's background.
    pub results_picture: fn(&Poster, &mut Scene),
    pub title_theme: &'static Tune,
    pub results_theme: &'static Tune,
    pub source: SourceFiles,
}

impl Label {
    /// A short game for one player, on a stage of 960 by 540.
    pub const fn new(id: &'static str, title: &'static str) -> Label {
        Label {
            id: ProgramId(id),
            title,
            blurb: "",
            modes: &[Mode::CLASSIC],
            landscape_stage: point(960.0, 540.0),
            portrait_stage: None,
            most_players: Players::One,
            needs: Equipment::Panel,
            records: Records::ScoresAndReplays,
            menus: Menus::Usual,
            run_length: RunLength::Short,
            has_training: false,
            ghosts: Ghosts::None,
            has_sudden_death: false,
            racks: &[],
            can_turn_grey: false,
            contents: Vec::new,
            check_custom: None,
            read_build: None,
            lock: None,
            pages: &[],
            busy_tick: 600,
            spoiler_tick: 0,
            bot_scores: &[],
            controls: &[],
            thumbs: Thumbs::NONE,
            right_click: None,
            lessons: &[],
            icon: plain_icon,
            logo: None,
            title_picture: plain_title,
            results_picture: |_, _| {},
            title_theme: &SILENCE,
            results_theme: &SILENCE,
            source: SourceFiles::NONE,
        }
    }

    pub fn keeps_scores(&self) -> bool {
        matches!(self.records, Records::Scores | Records::ScoresAndReplays)
    }

    pub fn keeps_replays(&self) -> bool {
        self.records == Records::ScoresAndReplays
    }

    pub fn is_for_two(&self) -> bool {
        self.most_players == Players::Two
    }

    /// Those of `mode` that a menu offers, easiest first.
    pub fn difficulties_in(&self, mode: &Mode, memory: &Memory) -> &'static [Difficulty] {
        match self.lock {
            Some(lock) if memory.count(lock.until) <= 0 => {
                &mode.difficulties[..mode.difficulties.partition_point(|&other| other < lock.from)]
            }
            _ => mode.difficulties,
        }
    }

    pub fn outfit(&self, memory: &Memory) -> Outfit {
        Outfit::remembered(self.id.0, self.racks, memory)
    }

    /// Its own, and then those that `mode` adds.
    pub fn controls_in(&self, mode: &'static Mode) -> impl Iterator<Item = (Gesture, &'static str)> + Clone {
        let added = |(control, meaning): &'static (Control, &str)| {
            (Gesture::Keys(std::slice::from_ref(control)), *meaning)
        };
        self.controls.iter().copied().chain(mode.more_controls.iter().map(added))
    }

    pub fn lessons_in(&self, mode: &Mode) -> &'static [&'static str] {
        if mode.lessons.is_empty() { self.lessons } else { mode.lessons }
    }

    /// Those that were played as `setup` is, best first.
    pub fn bot_runs(&self, setup: &Setup) -> &'static [BotRun] {
        let is_usual = setup.players == Players::One
            && setup.difficulty == Difficulty::Normal
            && setup.revision == setup.mode.revision;
        let fits = |bots: &&BotScores| bots.mode == setup.mode.name && bots.orientation == setup.orientation;
        self.bot_scores.iter().find(fits).filter(|_| is_usual).map_or(&[], |bots| &bots.runs)
    }

    pub fn stage(&self, orientation: Orientation) -> Point {
        match orientation {
            Orientation::Landscape => self.landscape_stage,
            Orientation::Portrait => self.portrait_stage.unwrap_or(self.landscape_stage),
        }
    }

    /// The mode that `choices` name, if the game has it.
    pub fn mode(&self, choices: &Choices) -> Option<&'static Mode> {
        match &choices.mode {
            Some(name) => self.modes.iter().find(|mode| mode.name.eq_ignore_ascii_case(name)),
            None => self.modes.first(),
        }
    }

    /// As near to `choices` as the game can come.
    pub fn setup(&self, choices: &Choices, seed: u64) -> Setup {
        let mode = self.mode(choices).unwrap_or(&self.modes[0]);
        let has_difficulty = mode.difficulties.contains(&choices.difficulty);
        Setup {
            seed,
            orientation: if self.portrait_stage.is_some() {
                choices.orientation
            } else {
                Orientation::Landscape
            },
            players: choices.players.min(self.most_players),
            difficulty: if has_difficulty { choices.difficulty } else { Difficulty::Normal },
            mode,
            revision: choices
                .revision
                .filter(|&revision| mode.has_revision(revision))
                .unwrap_or(mode.revision),
            is_daily: false,
        }
    }

    /// The choices that give `setup`, in this version and every later one.
    pub fn choices(&self, setup: &Setup) -> Choices {
        Choices {
            orientation: setup.orientation,
            players: setup.players,
            difficulty: setup.difficulty,
            revision: Some(setup.revision),
            mode: (*setup.mode != self.modes[0]).then(|| setup.mode.name.to_owned()),
        }
    }
}
