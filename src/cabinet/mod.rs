//! Everything around a run: home, title, pause, initials, results, scores, settings and source.
//!
//! The cabinet is pure. It is told what happens outside, and hands back
//! [`Request`]s for whatever it wants done there.

mod curtain;
mod demo;
mod flow;
pub mod keyboard;
pub mod kiosk;
mod list;
mod menu;
mod notice;
mod remembering;
mod run;
pub mod scores;
mod scoring;
mod screens;
pub mod settings;
mod sounds;
#[cfg(test)]
mod tests;
mod view;
pub mod xray;

use std::sync::Arc;

use serde_json::{Value, json};

pub use run::Clip;

use crate::engine::date::Date;
use crate::engine::input::{Action, Control, Controls};
use crate::engine::memory::{Memory, Note};
use crate::engine::program::{
    Cartridge, Difficulty, Label, Orientation, Players, Program, Setup, Skill, Surroundings,
};
use crate::engine::random::Random;
use crate::engine::replay::Replay;
use crate::engine::sound::Effect;
use crate::games::Catalogue;
use crate::raster::{Point, Rect, point, rect};
use curtain::Curtain;
use keyboard::Mode;
use kiosk::Kiosk;
use kiosk::ledger::Booking;
use notice::Notice;
use run::Run;
use scores::{Entry, NO_INITIALS, ReplayName, Scores, Table};
use screens::{Screen, title};
use settings::Settings;

/// The stage of the cabinet's own screens, for each [`Orientation`].
const STAGES: [Point; 2] = [point(960.0, 540.0), point(540.0, 960.0)];

/// Where each run's seed comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seeding {
    Fresh,
    Chosen(u64),
    /// From the date, so that everyone has the same.
    Daily,
}

/// How the cabinet was started.
#[derive(Clone, Debug)]
pub struct Options {
    pub seeding: Seeding,
    /// Differs each time the cabinet is started.
    pub entropy: u64,
    pub orientation: Orientation,
    /// In the games that two can play.
    pub players: Players,
    /// In the games that have the choice.
    pub difficulty: Difficulty,
    pub today: Date,
    pub audience: Audience,
}

/// Whose runs these are, which decides what becomes of their scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Scores are kept, and a good one asks for initials.
    Player,
    /// Scores are kept, but nobody is there to ask.
    Script,
    /// A bot's or a replay's scores never count.
    Nobody,
}

/// Something that only the outside world can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Answer with [`Cabinet::run_saved`]. The replay is left out if it is on disk already.
    SaveRun(Entry, Option<Replay>),
    /// Save what differs between the first settings and the second.
    SaveSettings(Box<[Settings; 2]>),
    /// Answer with [`Cabinet::replay_loaded`].
    LoadReplay(ReplayName),
    Remember(Note),
    /// Answer with [`Cabinet::ledger_saved`].
    Book(Booking),
    /// Of the program with this id, or of all. Answer with [`Cabinet::scores_cleared`].
    ClearScores(Option<&'static str>),
    /// A line for a kiosk's log.
    Log(String),
    Quit,
}

#[derive(Clone)]
pub struct Cabinet {
    catalogue: Catalogue,
    /// Which of the catalogue is selected or running.
    chosen: usize,
    options: Options,
    settings: Settings,
    scores: Scores,
    memory: Memory,
    screen: Screen,
    /// The screens to go back to, nearest last.
    beneath: Vec<Screen>,
    screen_ticks: u32,
    /// The run in progress, or else the last one.
    run: Option<Run>,
    ticks_since_start: u32,
    /// Whether the run started or advanced on the last tick, and so has fresh events.
    run_moved: bool,
    /// While above 0, a click is the second half of the double click that opened this screen.
    double_click_ticks: u32,
    last_initials: String,
    /// The cabinet's own sound for the last tick.
    cue: Option<Effect>,
    curtain: Curtain,
    notice: Notice,
    kiosk: Option<Kiosk>,
    /// Of the run or demo that was started last.
    latest_seed: u64,
    random: Random,
    /// For attract. It follows a chosen seed, so that the same command draws the same picture.
    demo_random: Random,
    requests: Vec<Request>,
}

impl Cabinet {
    /// Starts at the title of `program`, or else at home.
    pub fn new(
        catalogue: Catalogue,
        program: Option<usize>,
        options: Options,
        settings: Settings,
        scores: Scores,
    ) -> Cabinet {
        Cabinet {
            screen: program.map_or_else(
                || Screen::Home(screens::home::Home::new(&catalogue, 0)),
                |_| Screen::Title(Default::default()),
            ),
            catalogue,
            chosen: program.unwrap_or(0),
            random: Random::new(options.entropy, "cabinet"),
            demo_random: Random::new(
                if let Seeding::Chosen(seed) = options.seeding { seed } else { options.entropy },
                "demos",
            ),
            options,
            settings,
            scores,
            memory: Memory::default(),
            beneath: Vec::new(),
            screen_ticks: 0,
            run: None,
            ticks_since_start: u32::MAX,
            run_moved: false,
            double_click_ticks: 0,
            last_initials: NO_INITIALS.into(),
            cue: None,
            curtain: Curtain::UP,
            notice: Notice::default(),
            kiosk: None,
            latest_seed: 0,
            requests: Vec::new(),
        }
    }

    pub fn stage(&self) -> Rect {
        let is_tall = self.options.orientation == Orientation::Portrait;
        let size = match &self.screen {
            // Menus fit any shape, even where the game does not.
            Screen::Title(_) | Screen::Results(_)
                if is_tall && self.cartridge().label().portrait_stage.is_none() =>
            {
                STAGES[1]
            }
            Screen::Title(_) | Screen::Playing | Screen::Paused(_) | Screen::Results(_) => {
                self.cartridge().label().stage(self.options.orientation)
            }
            Screen::Watching(watching) => watching.stage(),
            _ => STAGES[self.options.orientation as usize],
        };
        rect(0.0, 0.0, size.x, size.y)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Applies `change` and has it saved.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.requests.push(Request::SaveSettings(Box::new([before, self.settings.clone()])));
        }
    }

    pub fn keyboard_mode(&self) -> Mode {
        match &self.screen {
            Screen::Initials(_) => Mode::Text,
            Screen::Playing if self.is_sketch() => Mode::Text,
            Screen::Settings(editor) if editor.wants_key() => Mode::KeyNames,
            Screen::Operator(operator) if operator.wants_key() => Mode::KeyNames,
            Screen::Playing | Screen::Paused(_) => Mode::Buttons(self.players().unwrap_or_default()),
            _ => Mode::Buttons(Players::One),
        }
    }

    /// Whether a run is being played right now, and not paused.
    pub fn is_playing(&self) -> bool {
        matches!(self.screen, Screen::Playing)
    }

    /// How many play in the run that began on the last tick, if one did.
    pub fn players_starting(&self) -> Option<Players> {
        (self.ticks_since_start == 0).then(|| self.players().unwrap_or_default())
    }

    /// Whether the selected program is a sketch.
    pub fn is_sketch(&self) -> bool {
        self.cartridge().label().is_sketch()
    }

    pub fn is_in_run(&self) -> bool {
        self.run.as_ref().is_some_and(|run| !run.is_ended)
    }

    /// The program of the run in progress, or else of the last one.
    pub fn program(&self) -> Option<&dyn Program> {
        self.run.as_ref().map(|run| &*run.program)
    }

    /// What tells the run in progress, or else the last one, from all others.
    pub fn run_id(&self) -> Option<&str> {
        self.run.as_ref().map(|run| &*run.entry.run)
    }

    pub fn replay(&self) -> Option<Replay> {
        self.run.as_ref().filter(|run| run.cartridge.label().is_recorded()).map(Run::replay)
    }

    /// The run that is being watched or played, or else the last one.
    pub fn clip(&self) -> Option<Clip> {
        let comfort = self.settings.comfort();
        match &self.screen {
            Screen::Watching(watching) => Some(watching.clip(comfort)),
            _ => self
                .run
                .as_ref()
                .map(Run::clip)
                .map(|clip| Clip { surroundings: Surroundings { comfort, ..clip.surroundings }, ..clip }),
        }
    }

    /// Lets a bot work the controls for the next tick. From then on, no score counts.
    pub fn drive(&mut self, skill: Skill, controls: &mut Controls) {
        self.options.audience = Audience::Nobody;
        match (&self.screen, &mut self.run) {
            (Screen::Playing, Some(run)) => run.program.drive(skill, controls),
            (Screen::Attract(_) | Screen::Home(_) | Screen::Carousel(_) | Screen::Title(_), _) => {
                controls.apply(&Action::Tap(Control::Start.button()))
            }
            _ => {}
        }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// `news` is the entries of each table that has changed on the disk.
    pub fn scores_changed(&mut self, news: Vec<Entry>) {
        self.scores.absorb(news, self.run.as_ref().map(|run| &*run.entry.run));
    }

    /// The answer to [`Request::SaveRun`], once it is on the disk or the player has been told why not.
    pub fn run_saved(&mut self, run_id: &str) {
        if let Some(run) = self.run.as_mut().filter(|run| run.entry.run == run_id) {
            run.saves_awaited = run.saves_awaited.saturating_sub(1);
        }
    }

    pub fn set_date(&mut self, today: Date) {
        self.options.today = today;
    }

    pub fn announce(&mut self, words: &str) {
        self.notice = Notice::new(words);
    }

    /// For the trace: what the running program did on the last tick.
    pub fn events(&self) -> Vec<Value> {
        self.program().filter(|_| self.run_moved).map(Program::events).unwrap_or_default()
    }

    pub fn screen_name(&self) -> &'static str {
        self.screen.name()
    }

    /// For the trace.
    pub fn state(&self) -> Value {
        json!({ "screen": self.screen.name(), "program": self.cartridge().label().id, "credits": self.till().map_or(0, |till| till.credits) })
    }

    fn cartridge(&self) -> &Arc<dyn Cartridge> {
        &self.catalogue[self.chosen]
    }

    /// The table that a run started now would enter.
    fn table_of(&self, label: &Label) -> Table {
        self.table_for(label, self.options.players)
    }

    fn table_for(&self, label: &Label, players: Players) -> Table {
        let day = (self.options.seeding == Seeding::Daily).then_some(self.options.today);
        Table::of(label, &label.setup(Setup { players, ..self.setup_of(label, 0) }), day)
    }

    fn setup_of(&self, label: &Label, seed: u64) -> Setup {
        let Options { orientation, players, difficulty, seeding, .. } = self.options;
        label.setup(Setup { seed, orientation, players, difficulty, is_daily: seeding == Seeding::Daily })
    }

    fn offer(&self) -> title::Offer {
        title::Offer {
            players: self.players(),
            has_ghost: self.ghost().is_some(),
            is_kiosk: self.is_kiosk(),
            difficulty: self.cartridge().label().is_campaign().then_some(self.options.difficulty),
        }
    }

    /// The run whose ghost could be raced: the best on the table.
    fn ghost(&self) -> Option<&Entry> {
        let table = self.table_of(self.cartridge().label());
        self.scores.table(&table).first().filter(|_| self.cartridge().race().is_some())
    }

    /// How many would play the selected program, if it offers the choice.
    fn players(&self) -> Option<Players> {
        (self.cartridge().label().most_players == Players::Two).then_some(self.options.players)
    }
}
