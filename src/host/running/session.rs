//! A cabinet that runs without a window, played by a script, a bot, a replay or nobody.

use std::path::{Path, PathBuf};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use cabinet::app::{App, Event, Now};
use cabinet::machine::Order;
use cabinet::shell::Shell;
use cabinet::state::{Audience, Saved, Seeding, Selection, State};
use engine::TICKS_PER_SECOND;
use engine::date::Date;
use engine::game::{Cartridge, Catalogue, Skill};
use engine::input::Action;
use engine::replay::Replay;
use engine::script::Script;
use engine::setup::Choices;

use super::requests::{Requests, deliver};
use super::switch_on::{FirstScreen, Start, SwitchedOn};
use crate::arguments::{Common, Driver, Picture, Rules, WHOLE_CABINET, find_program};
use crate::clock;
use crate::failure::{Failure, warn};
use crate::files::{self, FileError};
use crate::saves::{Job, Store};

/// A replay is played no further, whatever length it claims.
const LONGEST_REPLAY_TICKS: u64 = 7 * 24 * 3600 * TICKS_PER_SECOND as u64;

#[derive(Args)]
#[group(skip)]
pub struct Arguments {
    /// A program from 'list', or 'cabinet' for the whole shell
    #[arg(value_name = "PROGRAM")]
    pub target: String,
    #[command(flatten)]
    pub rules: Rules,
    /// Pretend that it is this moment [default: 2000-01-01, or today with --daily]
    #[arg(long, value_name = "RFC3339", value_parser = parse_moment)]
    now: Option<i64>,
    #[command(flatten)]
    pub driver: Driver,
}

fn parse_moment(text: &str) -> Result<i64, &'static str> {
    Date::unix_seconds_of(text).ok_or("write it like 2026-01-31T12:00:00Z")
}

pub struct Session {
    pub app: App,
    /// The one that was named, unless that is the whole shell.
    pub program: Option<Cartridge>,
    /// How many ticks have passed.
    pub tick: u64,
    /// For a replay, the tick at which its recording stopped.
    pub recorded_ticks: Option<u64>,
    script: Script,
    bot: Option<Skill>,
    /// For the next frame.
    events: Vec<Event>,
    /// The Unix seconds at tick 0.
    started: i64,
    requests: Requests,
    store: Store,
}

/// A replay, and the program that plays it.
pub fn load_replay(path: &Path, catalogue: &Catalogue) -> Result<(Replay, Cartridge), Failure> {
    let replay = files::read_replay(path)?;
    let (program, _) = catalogue.player_of(&replay).map_err(|why| FileError::new(path, why))?;
    Ok((replay, program))
}

impl Session {
    fn new(app: App, program: Option<Cartridge>) -> Session {
        Session {
            app,
            program,
            tick: 0,
            recorded_ticks: None,
            script: Script::default(),
            bot: None,
            events: Vec::new(),
            started: Date::FIXED_UNIX_SECONDS,
            requests: Requests::default(),
            store: Store::default(),
        }
    }

    pub(crate) fn start(
        arguments: &Arguments,
        picture: &Picture,
        catalogue: &Catalogue,
        common: &Common,
    ) -> Result<Session, Failure> {
        let Arguments { target, rules, now, driver } = arguments;
        let catalogue = picture.dress(catalogue)?;
        let program = find_program(target, &catalogue)?;
        let rules = rules.checked(program)?;
        let start = Start::named(common, rules.kiosk)?;
        if let Some(path) = &driver.replay {
            let (replay, its_program) = load_replay(path, &catalogue)?;
            if program.is_some_and(|program| program != its_program) {
                let problem = format!("is a run of {0}; name {0} as the program", replay.program);
                return Err(Failure::Usage(FileError::new(path, problem).to_string()));
            }
            for trouble in &start.loaded.troubles {
                warn(trouble.error());
            }
            let saved = Saved { settings: start.settings, scores: start.loaded.scores, ..Saved::default() };
            return Ok(Session { program, ..Session::replaying(&catalogue, its_program, replay, saved) });
        }
        let script = driver.script.as_deref().map(files::read_script).transpose()?.unwrap_or_default();
        let now = now.unwrap_or(if rules.daily { clock::unix_seconds() } else { Date::FIXED_UNIX_SECONDS });
        let selection = Selection {
            chosen: program.unwrap_or(catalogue[0]),
            catalogue,
            choices: rules.choices(),
            seeding: rules.seeding(Seeding::Chosen(0)),
            practice_from_tick: rules.practice_from_tick,
            custom: rules.custom(),
            kiosk_screen: None,
            today: Date::from_unix_seconds(now),
        };
        let audience = match (driver.bot, program) {
            // From the very start, where a run may already save a checkpoint.
            (Some(_), _) => Audience::Nobody,
            (None, Some(_)) => Audience::Script,
            (None, None) => Audience::Player,
        };
        let first = FirstScreen::of(program, common.product);
        let SwitchedOn { mut app, store, jobs, .. } = start.switch_on(selection, first, audience, now)?;
        picture.fit(&mut app);
        if program.is_some() && !app.state().is_in_run() {
            app.obey(Order::StartRun);
        }
        let mut session = Session {
            script,
            bot: driver.bot,
            started: now,
            requests: Requests::starting_with(jobs),
            store,
            ..Session::new(app, program)
        };
        session.save();
        Ok(session)
    }

    /// The whole shell, just switched on, with its settings and data in the named places.
    pub fn whole_cabinet(
        catalogue: &Catalogue,
        config: PathBuf,
        data_folder: PathBuf,
    ) -> Result<Session, Failure> {
        let common = Common { config: Some(config), data_dir: Some(data_folder), ..Common::default() };
        let arguments = Arguments {
            target: WHOLE_CABINET.into(),
            rules: Rules::default(),
            now: None,
            driver: Driver::default(),
        };
        Session::start(&arguments, &Picture::default(), catalogue, &common)
    }

    /// A run that a bot plays, with nothing loaded or saved.
    pub fn demonstration(catalogue: &Catalogue, program: Cartridge, seed: u64) -> Session {
        Session::demonstration_of(catalogue, program, program.label.modes[0].name, seed)
    }

    pub fn demonstration_of(catalogue: &Catalogue, program: Cartridge, mode: &str, seed: u64) -> Session {
        let choices = Choices { mode: Some(mode.to_owned()), ..Choices::default() };
        let session = Session::unscored(catalogue, program, choices, seed, Saved::default());
        Session { bot: Some(Skill::Perfect), ..session }
    }

    pub fn replaying(catalogue: &Catalogue, program: Cartridge, replay: Replay, saved: Saved) -> Session {
        Session {
            script: replay.script,
            recorded_ticks: Some(replay.claim.ticks.min(LONGEST_REPLAY_TICKS)),
            ..Session::unscored(catalogue, program, replay.choices, replay.seed, saved)
        }
    }

    fn unscored(
        catalogue: &Catalogue,
        chosen: Cartridge,
        choices: Choices,
        seed: u64,
        saved: Saved,
    ) -> Session {
        let selection = Selection {
            catalogue: catalogue.clone(),
            chosen,
            choices,
            seeding: Seeding::Chosen(seed),
            practice_from_tick: None,
            custom: None,
            kiosk_screen: None,
            today: Date::FIXED,
        };
        let mut app = App::new(Shell::at_title(State::new(selection, saved, Audience::Nobody, 0)));
        app.obey(Order::StartRun);
        Session::new(app, Some(chosen))
    }

    /// Works the controls for the next tick, as a step of a script would.
    pub fn send(&mut self, action: Action) {
        self.events.push(Event::Scripted(action));
    }

    /// One tick, with all that it asks to be saved.
    pub fn advance(&mut self) {
        self.advance_unsaved();
        self.save();
    }

    /// One tick, as in a window whose disk has not got round to anything yet.
    pub fn advance_unsaved(&mut self) {
        for step in self.script.take_due(self.tick) {
            self.events.push(Event::Scripted(step.action.clone()));
        }
        self.events.extend(self.bot.map(Event::Bot));
        let now = Now {
            elapsed: self.app.next_frame(),
            unix_seconds: self.started + (self.tick / u64::from(TICKS_PER_SECOND)) as i64,
            // However long it runs, it stays the day on which it began.
            today: self.app.state().selection.today,
            minute_of_day: None,
        };
        self.app.frame(now, self.events.drain(..));
        self.requests.collect(&mut self.app);
        self.tick += 1;
    }

    /// Does all that has been asked for, and all that the answers lead to.
    pub fn save(&mut self) {
        loop {
            let jobs = self.requests.take_jobs(&mut self.app);
            if jobs.is_empty() {
                return;
            }
            for answer in self.store.work(jobs) {
                deliver(answer, &mut self.app);
            }
        }
    }

    /// Gives whatever could not be saved a last try.
    pub fn finish(&mut self) {
        self.requests.jobs.push(Job::Retry);
        self.save();
    }

    /// Whether something that the cabinet has asked to be saved is not on the disk.
    pub fn has_unsaved(&self) -> bool {
        !self.requests.jobs.is_empty() || self.store.is_failing()
    }

    /// Whether the cabinet is switched off, or the run of the named program has ended.
    pub fn is_over(&self) -> bool {
        self.has_quit() || self.program.is_some() && !self.app.state().is_in_run()
    }

    /// Whether a replay has nothing more to show. A true recording has no pause, and could never leave one.
    pub fn is_replay_spent(&self) -> bool {
        self.recorded_ticks.is_some_and(|ticks| self.tick >= ticks || !self.app.is_playing())
    }

    /// Advances to `tick`, or until the cabinet is switched off.
    pub fn advance_to(&mut self, tick: u64, progress: &ProgressBar) {
        while self.tick < tick && !self.has_quit() {
            self.advance();
            self.report(progress);
        }
    }

    pub fn report(&self, progress: &ProgressBar) {
        /// Work that is over before this many ticks never shows a bar.
        const TICKS_PER_REPORT: u64 = 50_000;
        if self.tick.is_multiple_of(TICKS_PER_REPORT) {
            progress.set_position(self.tick);
        }
    }

    pub fn has_quit(&self) -> bool {
        self.requests.wants_to_quit
    }
}

/// A bar that shows only on a terminal, and leaves no trace.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
