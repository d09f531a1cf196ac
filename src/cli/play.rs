//! `play`: sets the cabinet up, and opens the window.

use clap::Args;

use super::arguments::{Common, Picture, Rules, Target, parse_target};
use super::console::Console;
use super::display::Display;
use super::failure::{Failure, warn};
use super::switch_on::Start;
use crate::cabinet::{Audience, Options, Seeding};
use crate::engine::program::Orientation;
use crate::engine::replay::Replay;
use crate::platform::clock;
use crate::platform::window::{Sizing, Window};

#[derive(Args)]
pub struct Arguments {
    /// A program from 'list', or 'cabinet' for the home screen [default: dodger, or cabinet in a kiosk]
    #[arg(value_name = "PROGRAM", value_parser = parse_target)]
    target: Option<Target>,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    picture: Picture,
    /// Fill the screen; F11 switches
    #[arg(long)]
    fullscreen: bool,
    /// Start without sound; M switches
    #[arg(long)]
    mute: bool,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    open(arguments, None, common)
}

/// Opens the window on `replay`, with its program's title behind it.
pub fn watch(replay: Replay, program: usize, common: &Common) -> Result<(), Failure> {
    let mut rules = Rules::default();
    rules.portrait = replay.setup.orientation == Orientation::Portrait;
    let arguments = Arguments {
        target: Some(Target::Program(program)),
        rules,
        picture: Picture::default(),
        fullscreen: false,
        mute: false,
    };
    open(&arguments, Some(replay), common)
}

fn open(arguments: &Arguments, replay: Option<Replay>, common: &Common) -> Result<(), Failure> {
    let Arguments { target, rules, picture, .. } = arguments;
    let (catalogue, mut start) = (picture.catalogue()?, Start::usual(common, rules.kiosk)?);
    let (places, settings) = (start.places.clone(), &mut start.settings);
    settings.kiosk.enabled &= replay.is_none();
    let program = target.map_or((!settings.kiosk.enabled).then_some(0), Target::program);
    program.map_or(Ok(()), |program| rules.check(catalogue[program].label()))?;
    if places.data_folder.is_none() {
        warn("there is no home folder, so scores will not be saved; name a folder with --data-dir");
    }
    settings.fullscreen |= arguments.fullscreen;
    settings.muted |= arguments.mute;
    settings.rotate = picture.rotation(settings);
    let options = Options {
        seeding: rules.seeding(Seeding::Fresh),
        entropy: clock::entropy(),
        orientation: rules.orientation(),
        players: rules.players(),
        difficulty: rules.difficulty.unwrap_or_default(),
        today: clock::today(),
        audience: Audience::Player,
    };
    let mut switched_on = start.switch_on(catalogue, program, options, clock::unix_seconds());
    let cabinet = &mut switched_on.cabinet;
    replay.map_or(Ok(()), |replay| cabinet.watch(replay)).map_err(Failure::Failed)?;

    let sizing = if picture.size.is_some() { Sizing::Exact } else { Sizing::ShrunkToFit };
    let mut window =
        Window::open(picture.size(cabinet), sizing, cabinet.settings().fullscreen || cabinet.is_kiosk())?;
    if cabinet.is_kiosk() {
        window.take_over()?;
    }
    Console::new(switched_on, Display::new(window, common.renderer()), &places, !rules.portrait).run()
}
