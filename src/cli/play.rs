//! `play`: the window, and the loop that runs sixty times a second.

use std::sync::atomic::Ordering;

use clap::Args;

use super::arguments::{Common, Picture, Rules, Target, parse_target};
use super::display::Display;
use super::errands::Errands;
use super::failure::{Failure, warn};
use super::pacing::{Due, Pacer};
use crate::cabinet::keyboard::Keyboard;
use crate::cabinet::xray::Xray;
use crate::cabinet::{Cabinet, Options};
use crate::engine::input::{Action, Controls};
use crate::engine::key::Key;
use crate::platform::window::{Event, Window};
use crate::platform::{self, clock};
use crate::raster::Scene;
use crate::store;

#[derive(Args)]
pub struct Arguments {
    /// A program from 'list'
    #[arg(value_name = "PROGRAM", value_parser = parse_target, default_value = "dodger")]
    target: Target,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    picture: Picture,
    /// Fill the screen; F11 switches
    #[arg(long)]
    fullscreen: bool,
}

struct Play {
    cabinet: Cabinet,
    keyboard: Keyboard,
    controls: Controls,
    display: Display,
    /// While it is open, it has the input and the screen.
    xray: Option<Xray>,
    scene: Scene,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let stop = platform::stop_signal();
    let cartridge = arguments.picture.catalogue()?
        [if let Target::Program(index) = arguments.target { index } else { 0 }]
    .clone();
    arguments.rules.check(cartridge.label())?;
    let data_folder = common.data_dir.clone().or_else(store::default_data_folder);
    if data_folder.is_none() {
        warn("there is no home folder, so scores will not be saved; name a folder with --data-dir");
    }
    let (mut errands, scores) = Errands::new(data_folder.as_deref());
    let orientation = arguments.rules.orientation();
    let options =
        Options { seed: arguments.rules.seed, entropy: clock::entropy(), orientation, today: clock::today() };
    let cabinet = Cabinet::new(cartridge, options, scores);
    let window = Window::open(arguments.picture.size(cabinet.stage()), arguments.fullscreen)?;
    let display = Display::new(window, common.renderer(), arguments.picture.rotation(), None);
    let (keyboard, controls, scene) = Default::default();
    let mut play = Play { cabinet, keyboard, controls, display, xray: None, scene };

    let (now, mut pacer, mut events) = (clock::stopwatch(), Pacer::default(), Vec::new());
    let mut outcome = Ok(());
    while outcome.is_ok() && !errands.wants_to_quit && !stop.load(Ordering::Relaxed) {
        std::thread::sleep(pacer.next_tick.saturating_sub(now()));
        play.display.window.poll(&mut events);
        outcome = events.drain(..).try_for_each(|event| play.hear(event)).and_then(|()| {
            play.advance(pacer.due(now()));
            errands.run(&mut play.cabinet);
            play.show()
        });
    }
    // However the loop ended, the run in progress keeps its score.
    play.cabinet.quit();
    errands.finish(&mut play.cabinet);
    outcome
}

impl Play {
    fn hear(&mut self, event: Event) -> Result<(), Failure> {
        match event {
            Event::KeyDown(key) => {
                if self.keyboard.press(key) {
                    self.shortcut(key)?;
                }
            }
            Event::KeyUp(key) => self.keyboard.release(key),
            Event::Pointer(pixel) => {
                let place = self.display.to_stage(pixel);
                self.keyboard.send(Action::Point(place.x.floor() as i32, place.y.floor() as i32));
            }
            Event::ButtonDown(button) => self.keyboard.send(Action::Press(button)),
            Event::ButtonUp(button) => self.keyboard.send(Action::Release(button)),
            Event::FocusLost => {
                self.keyboard.release_all();
                self.cabinet.interrupt();
            }
            Event::Exposed => self.display.invalidate(),
            Event::Closed => self.cabinet.quit(),
        }
        Ok(())
    }

    /// The keys that work on every screen.
    fn shortcut(&mut self, key: Key) -> Result<(), Failure> {
        match key {
            Key::F3 if self.xray.is_some() => self.xray = None,
            Key::F3 => {
                let (scene, size) = (self.display.shown.clone(), self.display.upright_size());
                self.xray = Xray::open(scene, size, &mut self.display.renderer, &clock::stopwatch());
                self.cabinet.interrupt();
            }
            Key::F11 => self.display.window.toggle_fullscreen()?,
            _ => {}
        }
        Ok(())
    }

    fn advance(&mut self, due: Due) {
        let Due::Ticks(ticks) = due else { return self.cabinet.interrupt() };
        self.cabinet.set_date(clock::today());
        for _ in 0..ticks {
            self.keyboard.feed(&mut self.controls);
            let input = self.controls.tick();
            match self.xray.as_mut().map(|xray| xray.tick(input, &mut self.display.renderer)) {
                Some(true) => {}
                Some(false) => self.xray = None,
                None => self.cabinet.tick(input),
            }
        }
    }

    fn show(&mut self) -> Result<(), Failure> {
        match &self.xray {
            Some(xray) => xray.view(&mut self.scene),
            None => self.cabinet.view(&mut self.scene),
        }
        self.display.show(&mut self.scene).map(drop)
    }
}
