//! A cabinet that runs without a window, played by a script, a bot, a replay or nobody.

use std::path::{Path, PathBuf};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::arguments::{Common, Driver, Picture, Rules, Target, parse_target};
use super::failure::{Failure, warn};
use super::requests::{Requests, deliver};
use super::switch_on::{Start, SwitchedOn};
use crate::cabinet::scores::Scores;
use crate::cabinet::settings::Settings;
use crate::cabinet::{Audience, Cabinet, Options, Seeding};
use crate::engine::TICKS_PER_SECOND;
use crate::engine::date::Date;
use crate::engine::input::Controls;
use crate::engine::program::{Setup, Skill};
use crate::engine::replay::Replay;
use crate::engine::script::Script;
use crate::games::{self, Catalogue};
use crate::platform::clock;
use crate::store::{FileError, Job, Store, files};

/// A replay is played no further, whatever length it claims.
const LONGEST_REPLAY_TICKS: u64 = 7 * 24 * 3600 * TICKS_PER_SECOND as u64;

#[derive(Args)]
pub struct Arguments {
    /// A program from 'list', or 'cabinet' for the whole shell
    #[arg(value_name = "PROGRAM", value_parser = parse_target)]
    pub target: Target,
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
    pub cabinet: Cabinet,
    /// How many ticks have passed.
    pub tick: u64,
    /// For a replay, the tick at which its recording stopped.
    pub recorded_ticks: Option<u64>,
    pub controls: Controls,
    script: Script,
    bot: Option<Skill>,
    /// The Unix seconds at tick 0.
    started: i64,
    requests: Requests,
    store: Store,
}

/// A replay, and which of the catalogue plays it.
pub fn load_replay(path: &Path, catalogue: &Catalogue) -> Result<(Replay, usize), Failure> {
    let replay = files::read_replay(path)?;
    let program = games::player_of(catalogue, &replay).map_err(|why| FileError::new(path, why))?;
    Ok((replay, program))
}

impl Session {
    pub fn start(arguments: &Arguments, picture: &Picture, common: &Common) -> Result<Session, Failure> {
        let (Arguments { target, rules, now, driver }, catalogue) = (arguments, picture.catalogue()?);
        let program = target.program();
        program.map_or(Ok(()), |program| rules.check(catalogue[program].label()))?;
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
            return Ok(Session::replaying(
                catalogue,
                its_program,
                replay,
                start.settings,
                start.loaded.scores,
            ));
        }
        let script = driver.script.as_deref().map(files::read_script).transpose()?.unwrap_or_default();
        let now =
            now.unwrap_or_else(|| if rules.daily { clock::unix_seconds() } else { Date::FIXED_UNIX_SECONDS });
        let options = Options {
            seeding: rules.seeding(Seeding::Chosen(0)),
            // With the seed fixed, this only tells runs apart in the score file.
            entropy: clock::entropy(),
            orientation: rules.orientation(),
            players: rules.players(),
            difficulty: rules.difficulty.unwrap_or_default(),
            today: Date::from_unix_seconds(now),
            audience: if program.is_some() { Audience::Script } else { Audience::Player },
        };
        let SwitchedOn { mut cabinet, store, jobs, .. } = start.switch_on(catalogue, program, options, now);
        picture.fit(&mut cabinet, rules);
        if program.is_some() && !cabinet.is_in_run() {
            cabinet.start_run();
        }
        let mut session = Session {
            cabinet,
            tick: 0,
            recorded_ticks: None,
            controls: Controls::default(),
            script,
            bot: driver.bot,
            started: now,
            requests: Requests { jobs, wants_to_quit: false },
            store,
        };
        session.save();
        Ok(session)
    }

    /// The whole shell, just switched on, with its settings and data in the named places.
    pub fn whole_cabinet(config: PathBuf, data_folder: PathBuf) -> Result<Session, Failure> {
        let common = Common { config: Some(config), data_dir: Some(data_folder), ..Common::default() };
        let arguments = Arguments {
            target: Target::Cabinet,
            rules: Rules::default(),
            now: None,
            driver: Driver::default(),
        };
        Session::start(&arguments, &Picture::default(), &common)
    }

    /// A run that a bot plays, with nothing loaded or saved.
    pub fn demonstration(catalogue: Catalogue, program: usize, setup: Setup) -> Session {
        Session {
            bot: Some(Skill::Perfect),
            ..Session::unscored(catalogue, program, setup, Settings::default(), Scores::default())
        }
    }

    pub fn replaying(
        catalogue: Catalogue,
        program: usize,
        replay: Replay,
        settings: Settings,
        scores: Scores,
    ) -> Session {
        let session = Session::unscored(catalogue, program, replay.setup, settings, scores);
        Session {
            script: replay.script,
            recorded_ticks: Some(replay.claim.ticks.min(LONGEST_REPLAY_TICKS)),
            ..session
        }
    }

    fn unscored(
        catalogue: Catalogue,
        program: usize,
        Setup { seed, orientation, players, difficulty, .. }: Setup,
        settings: Settings,
        scores: Scores,
    ) -> Session {
        let options = Options {
            seeding: Seeding::Chosen(seed),
            entropy: 0,
            orientation,
            players,
            difficulty,
            today: Date::FIXED,
            audience: Audience::Nobody,
        };
        let mut cabinet = Cabinet::new(catalogue, Some(program), options, settings, scores);
        cabinet.start_run();
        let (controls, script) = Default::default();
        Session {
            cabinet,
            tick: 0,
            recorded_ticks: None,
            controls,
            script,
            bot: None,
            started: Date::FIXED_UNIX_SECONDS,
            requests: Requests::default(),
            store: Store::default(),
        }
    }

    /// One tick, with all that it asks to be saved.
    pub fn advance(&mut self) {
        self.advance_unsaved();
        self.save();
    }

    /// One tick, as in a window whose disk has not got round to anything yet.
    pub fn advance_unsaved(&mut self) {
        self.script.play(self.tick, &mut self.controls);
        if let Some(skill) = self.bot {
            self.cabinet.drive(skill, &mut self.controls);
        }
        self.cabinet.set_clock(self.started + (self.tick / u64::from(TICKS_PER_SECOND)) as i64);
        self.cabinet.tick(self.controls.tick());
        self.requests.collect(&mut self.cabinet);
        self.tick += 1;
    }

    /// Does all that has been asked for, and all that the answers lead to.
    pub fn save(&mut self) {
        loop {
            let jobs = self.requests.take_jobs(&mut self.cabinet);
            if jobs.is_empty() {
                return;
            }
            for answer in self.store.work(jobs) {
                deliver(answer, &mut self.cabinet);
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

    /// Whether a replay has nothing more to show. A true recording has no pause, and could never leave one.
    pub fn is_replay_spent(&self) -> bool {
        self.recorded_ticks.is_some_and(|ticks| self.tick >= ticks || !self.cabinet.is_playing())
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
