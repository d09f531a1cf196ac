//! Everything around a run: title, pause, results and scores.
//!
//! The cabinet is pure. It is told what happens outside, and hands back
//! [`Request`]s for whatever it wants done there.

pub mod keyboard;
mod menu;
mod notice;
mod run;
pub mod scores;
mod screens;
#[cfg(test)]
mod tests;
pub mod xray;

use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};

use crate::engine::date::Date;
use crate::engine::input::{Action, Button, Control, Controls, Input};
use crate::engine::program::{Cartridge, Opening, Orientation, Phase, Program, Setup, Skill, Surroundings};
use crate::engine::random::Random;
use crate::engine::{TICK_SECONDS, TICKS_PER_SECOND};
use crate::raster::{Rect, Scene, rect};
use menu::Menu;
use notice::Notice;
use run::{Run, Standing};
use scores::{Entry, NO_INITIALS, Scores, Table};
use screens::{Choice, pause, results, title};

/// A run that starts sooner than this after the last one opens without a flash.
const CALM_RESTART_TICKS: u32 = TICKS_PER_SECOND;
/// Animations start over after this long, before their clock loses precision.
const LONGEST_ANIMATION_TICKS: u32 = 3600 * TICKS_PER_SECOND;

/// How the cabinet was started.
#[derive(Clone, Debug)]
pub struct Options {
    /// The seed of every run; without one, each run gets its own.
    pub seed: Option<u64>,
    /// Differs each time the cabinet is started.
    pub entropy: u64,
    pub orientation: Orientation,
    pub today: Date,
}

/// Something that only the outside world can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Answer with [`Cabinet::score_saved`].
    SaveScore(Entry),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    Title,
    Playing,
    Paused,
    Results,
}

#[derive(Clone)]
pub struct Cabinet {
    cartridge: Arc<dyn Cartridge>,
    options: Options,
    scores: Scores,
    screen: Screen,
    screen_ticks: u32,
    menu: Menu,
    /// The run in progress, or else the last one.
    run: Option<Run>,
    ticks_since_start: u32,
    /// Whether the run started or advanced on the last tick, and so has fresh events.
    run_moved: bool,
    /// A bot has touched the controls, so no score counts.
    is_driven: bool,
    notice: Notice,
    random: Random,
    requests: Vec<Request>,
}

impl Cabinet {
    pub fn new(cartridge: Arc<dyn Cartridge>, options: Options, scores: Scores) -> Cabinet {
        Cabinet {
            cartridge,
            random: Random::new(options.entropy, "cabinet"),
            options,
            scores,
            screen: Screen::Title,
            screen_ticks: 0,
            menu: Menu::default(),
            run: None,
            ticks_since_start: u32::MAX,
            run_moved: false,
            is_driven: false,
            notice: Notice::default(),
            requests: Vec::new(),
        }
    }

    pub fn stage(&self) -> Rect {
        let size = self.cartridge.label().stage(self.options.orientation);
        rect(0.0, 0.0, size.x, size.y)
    }

    /// The program of the run in progress, or else of the last one.
    pub fn program(&self) -> Option<&dyn Program> {
        self.run.as_ref().map(|run| &*run.program)
    }

    pub fn is_in_run(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.standing == Standing::Playing)
    }

    pub fn tick(&mut self, input: &Input) {
        self.screen_ticks = (self.screen_ticks + 1) % LONGEST_ANIMATION_TICKS;
        self.ticks_since_start = self.ticks_since_start.saturating_add(1);
        self.run_moved = false;
        self.notice.tick();
        let (stage, back) = (self.stage(), input.was_pressed(Button::Back));
        let choice = match self.screen {
            Screen::Title if back => return self.quit(),
            Screen::Title => self.menu.tick(title::ITEMS, title::menu_centre(stage), input),
            Screen::Playing => return self.play(input),
            Screen::Paused | Screen::Results if back => Some(Choice::Title),
            Screen::Paused if input.was_pressed(Button::Pause) => Some(Choice::Resume),
            Screen::Paused => self.menu.tick(pause::ITEMS, pause::menu_centre(stage), input),
            Screen::Results => self.menu.tick(results::ITEMS, results::menu_centre(stage), input),
        };
        match choice {
            Some(Choice::Play) => self.start_run(),
            Some(Choice::Resume) => self.show(Screen::Playing),
            Some(Choice::Title) => {
                self.end_run();
                self.show(Screen::Title);
            }
            None => {}
        }
    }

    pub fn view(&self, scene: &mut Scene) {
        let (stage, seconds) = (self.stage(), self.screen_ticks as f32 * TICK_SECONDS);
        scene.reset(stage.width, stage.height);
        match (self.screen, &self.run) {
            (Screen::Playing, Some(run)) => run.program.view(&run.surroundings, scene),
            (Screen::Paused, Some(run)) => {
                run.program.view(&run.surroundings, scene);
                pause::view(&self.menu, scene);
            }
            (Screen::Results, Some(run)) => results::view(&*self.cartridge, run, &self.menu, seconds, scene),
            (Screen::Title, _) | (_, None) => {
                let best = self.scores.best(&Table::of(self.cartridge.label(), &self.setup(0)));
                title::view(&*self.cartridge, best, &self.menu, seconds, scene);
            }
        }
        self.notice.view(scene);
    }

    pub fn start_run(&mut self) {
        self.end_run();
        let fresh_seed = self.random.word();
        let setup = self.setup(self.options.seed.unwrap_or(fresh_seed));
        let table = Table::of(self.cartridge.label(), &setup);
        let opening =
            if self.ticks_since_start < CALM_RESTART_TICKS { Opening::Calm } else { Opening::Bright };
        self.run = Some(Run {
            program: self.cartridge.start(&setup),
            surroundings: Surroundings { best: self.scores.best(&table), opening },
            table,
            id: format!("{:016x}", self.random.word()),
            standing: Standing::Playing,
        });
        (self.ticks_since_start, self.run_moved) = (0, true);
        self.show(Screen::Playing);
    }

    /// Lets a bot work the controls for the next tick.
    pub fn drive(&mut self, skill: Skill, controls: &mut Controls) {
        self.is_driven = true;
        match (self.screen, &mut self.run) {
            (Screen::Playing, Some(run)) => run.program.drive(skill, controls),
            (Screen::Title, _) => controls.apply(&Action::Tap(Control::Start.button())),
            _ => {}
        }
    }

    /// The player cannot be playing: the window lost the focus, or the machine stalled.
    pub fn interrupt(&mut self) {
        if self.screen == Screen::Playing && self.is_in_run() {
            self.show(Screen::Paused);
        }
    }

    /// Asks to stop, after saving the score of any run in progress.
    pub fn quit(&mut self) {
        self.end_run();
        self.requests.push(Request::Quit);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// The answer to [`Request::SaveScore`]: all that is now on disk, unless saving failed.
    pub fn score_saved(&mut self, run_id: &str, on_disk: Option<Scores>) {
        if let Some(scores) = on_disk {
            self.scores.absorb(scores);
        }
        if let Some(run) = self.run.as_mut().filter(|run| run.id == run_id) {
            run.standing = Standing::Settled;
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

    /// For the trace.
    pub fn state(&self) -> Value {
        json!({ "screen": self.screen, "program": self.cartridge.label().id, "credits": 0 })
    }

    fn setup(&self, seed: u64) -> Setup {
        Setup { seed, orientation: self.options.orientation }
    }

    fn show(&mut self, screen: Screen) {
        (self.screen, self.screen_ticks, self.menu) = (screen, 0, Menu::default());
    }

    fn play(&mut self, input: &Input) {
        if self.is_in_run() && (input.was_pressed(Button::Pause) || input.was_pressed(Button::Back)) {
            return self.interrupt();
        }
        let Some(run) = &mut self.run else { return };
        run.program.tick(input);
        self.run_moved = true;
        match (run.program.phase(), run.standing) {
            (Phase::Playing, _) => {}
            (Phase::Over, Standing::Settled) => self.show(Screen::Results),
            (Phase::Ending | Phase::Over, _) => self.end_run(),
        }
    }

    /// Enters the score of a run that has ended or is being left.
    fn end_run(&mut self) {
        let Some(run) = self.run.as_mut().filter(|run| run.standing == Standing::Playing) else { return };
        run.standing = Standing::Settled;
        let entry = Entry {
            table: run.table.clone(),
            initials: NO_INITIALS.into(),
            score: run.program.score(),
            date: self.options.today,
            chosen_seed: self.options.seed.is_some(),
            run: run.id.clone(),
        };
        if entry.score > 0 && !self.is_driven && self.scores.enter(entry.clone()).is_some() {
            run.standing = Standing::Saving;
            self.requests.push(Request::SaveScore(entry));
        }
    }
}
