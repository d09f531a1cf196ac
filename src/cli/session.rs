//! A cabinet that runs without a window, played by a script, a bot or nobody.

use std::sync::Arc;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::arguments::{Common, Driver, Rules, Target, parse_target};
use super::errands::Errands;
use super::failure::Failure;
use crate::cabinet::scores::Scores;
use crate::cabinet::{Cabinet, Options};
use crate::engine::date::Date;
use crate::engine::input::Controls;
use crate::engine::program::{Cartridge, Setup, Skill};
use crate::engine::script::Script;
use crate::games::Catalogue;
use crate::platform::clock;
use crate::store::files;

#[derive(Args)]
pub struct Arguments {
    /// A program from 'list', or 'cabinet' for the screens around it
    #[arg(value_name = "PROGRAM", value_parser = parse_target)]
    pub target: Target,
    #[command(flatten)]
    pub rules: Rules,
    #[command(flatten)]
    pub driver: Driver,
}

pub struct Session {
    pub cabinet: Cabinet,
    /// How many ticks have passed.
    pub tick: u64,
    controls: Controls,
    script: Script,
    bot: Option<Skill>,
    errands: Errands,
}

impl Session {
    pub fn start(arguments: &Arguments, common: &Common, catalogue: Catalogue) -> Result<Session, Failure> {
        let Arguments { target, rules, driver } = arguments;
        let cartridge = catalogue[if let Target::Program(index) = *target { index } else { 0 }].clone();
        rules.check(cartridge.label())?;
        let script = driver.script.as_deref().map(files::read_script).transpose()?.unwrap_or_default();
        let (errands, scores) = Errands::new(common.data_dir.as_deref());
        let options = Options {
            seed: Some(rules.seed.unwrap_or(0)),
            // With the seed fixed, this only tells runs apart in the score file.
            entropy: clock::entropy(),
            orientation: rules.orientation(),
            today: Date::FIXED,
        };
        let mut cabinet = Cabinet::new(cartridge, options, scores);
        if *target != Target::Cabinet {
            cabinet.start_run();
        }
        Ok(Session { cabinet, tick: 0, controls: Controls::default(), script, bot: driver.bot, errands })
    }

    /// A run of `cartridge` that a bot plays, with nothing loaded or saved.
    pub fn demonstration(cartridge: Arc<dyn Cartridge>, setup: Setup, bot: Skill) -> Session {
        let options = Options {
            seed: Some(setup.seed),
            entropy: 0,
            orientation: setup.orientation,
            today: Date::FIXED,
        };
        let mut cabinet = Cabinet::new(cartridge, options, Scores::default());
        cabinet.start_run();
        let (controls, script, errands) = Default::default();
        Session { cabinet, tick: 0, controls, script, bot: Some(bot), errands }
    }

    pub fn advance(&mut self) {
        self.script.play(self.tick, &mut self.controls);
        if let Some(skill) = self.bot {
            self.cabinet.drive(skill, &mut self.controls);
        }
        self.cabinet.tick(self.controls.tick());
        self.errands.finish(&mut self.cabinet);
        self.tick += 1;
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
        self.errands.wants_to_quit
    }
}

/// A bar that shows only on a terminal, and leaves no trace.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
