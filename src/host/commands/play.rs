//! `play`: sets the cabinet up, and opens the window.

use clap::Args;

use cabinet::state::{Audience, Seeding, Selection};
use engine::game::{Cartridge, Catalogue};
use engine::replay::Replay;
use engine::setup::Choices;
use raster::{Frame, Renderer, Scene};

use crate::arguments::{Common, Picture, Rules, find_program};
use crate::failure::{Failure, warn};
use crate::running::console::Console;
use crate::running::switch_on::{FirstScreen, Start};
use crate::screen::window::{Sizing, Window};
use crate::{clock, memory};

const ICON_STAGE_SIDE: f32 = 40.0;
const ICON_PIXELS: usize = 96;

#[derive(Args)]
pub struct Arguments {
    /// A program from 'list', or 'cabinet' for the home screen [default: dodger, or cabinet in a kiosk]
    #[arg(value_name = "PROGRAM")]
    target: Option<String>,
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

pub fn run(arguments: &Arguments, catalogue: &Catalogue, common: &Common) -> Result<(), Failure> {
    let Arguments { target, rules, picture, .. } = arguments;
    let catalogue = picture.dress(catalogue)?;
    let named = target.as_ref().map(|word| find_program(word, &catalogue)).transpose()?;
    let mut start = Start::usual(common, rules.kiosk)?;
    let settings = &mut start.settings;
    let has_default = !settings.kiosk.enabled && !rules.is_custom();
    let program = named.unwrap_or(has_default.then_some(catalogue[0]));
    let rules = rules.checked(program)?;
    settings.fullscreen |= arguments.fullscreen;
    settings.muted |= arguments.mute;
    settings.rotate = picture.rotation(settings);
    let selection = Selection {
        chosen: program.unwrap_or(catalogue[0]),
        catalogue,
        choices: rules.choices(),
        seeding: rules.seeding(Seeding::Fresh),
        practice_from_tick: rules.practice_from_tick,
        custom: rules.custom(),
        kiosk_screen: None,
        today: clock::today(),
    };
    let first = FirstScreen::of(program, common.product);
    open(start, selection, first, picture, common)
}

/// Opens the window on `replay`, with its program's title behind it.
pub fn watch(
    replay: Replay,
    program: Cartridge,
    catalogue: &Catalogue,
    common: &Common,
) -> Result<(), Failure> {
    let selection = Selection {
        catalogue: catalogue.clone(),
        chosen: program,
        choices: Choices {
            orientation: replay.choices.orientation,
            mode: replay.choices.mode.clone(),
            ..Choices::default()
        },
        seeding: Seeding::Fresh,
        practice_from_tick: None,
        custom: None,
        kiosk_screen: None,
        today: clock::today(),
    };
    open(Start::usual(common, false)?, selection, FirstScreen::Replay(replay), &Picture::default(), common)
}

fn icon_of(program: Cartridge) -> Frame {
    let mut scene = Scene::new(ICON_STAGE_SIDE, ICON_STAGE_SIDE);
    program.draw_icon(&mut scene);
    let mut icon = Frame::new(ICON_PIXELS, ICON_PIXELS);
    Renderer::default().draw(&scene, &mut icon);
    icon
}

fn open(
    start: Start,
    selection: Selection,
    first: FirstScreen,
    picture: &Picture,
    common: &Common,
) -> Result<(), Failure> {
    memory::return_large_blocks();
    let places = start.places.clone();
    let icon = icon_of(selection.catalogue[0]);
    if places.data_folder.is_none() {
        warn("there is no home folder, so scores will not be saved; name a folder with --data-dir");
    }
    let switched_on = start.switch_on(selection, first, Audience::Player, clock::unix_seconds())?;
    let sizing = if picture.size.is_some() { Sizing::Exact } else { Sizing::SuitedToScreen };
    let is_fullscreen = switched_on.app.settings().fullscreen || switched_on.is_kiosk;
    let size = picture.size(&switched_on.app);
    let mut window =
        Window::open(common.product.window_title(), size, sizing, is_fullscreen).map_err(|error| {
            Failure::Failed(format!(
                "{error}\nWithout one, {} draws a picture.",
                common.product.sample_shot()
            ))
        })?;
    if switched_on.is_kiosk {
        window.take_over()?;
    }
    window.set_icon(icon)?;
    Console::new(switched_on, window, &places, common).run()
}
