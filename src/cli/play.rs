//! `play`: the window, and the loop that runs sixty times a second.

use std::sync::atomic::Ordering;
use std::time::Instant;

use clap::Args;

use super::arguments::{Common, Picture, Rules, Target, parse_target};
use super::errands::Errands;
use super::failure::{Failure, warn};
use super::pacing::{Due, Pacer};
use crate::cabinet::keyboard::Keyboard;
use crate::cabinet::{Cabinet, Options};
use crate::engine::input::{Action, Controls};
use crate::engine::key::Key;
use crate::platform::window::{Event, Window};
use crate::platform::{self, clock};
use crate::raster::{Frame, Renderer, Rotation, Scene, Viewport};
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
    window: Window,
    renderer: Renderer,
    rotation: Rotation,
    frame: Frame,
    scene: Scene,
    /// What the window shows now.
    shown: Scene,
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
    let mut play = Play {
        window: Window::open(arguments.picture.size(cabinet.stage()), arguments.fullscreen)?,
        cabinet,
        keyboard: Keyboard::default(),
        controls: Controls::default(),
        renderer: common.renderer(),
        rotation: arguments.picture.rotation(),
        frame: Frame::default(),
        scene: Scene::default(),
        shown: Scene::default(),
    };

    let (started, mut pacer, mut events) = (Instant::now(), Pacer::default(), Vec::new());
    let mut outcome = Ok(());
    while outcome.is_ok() && !errands.wants_to_quit && !stop.load(Ordering::Relaxed) {
        std::thread::sleep(pacer.next_tick.saturating_sub(started.elapsed()));
        play.window.poll(&mut events);
        outcome = events.drain(..).try_for_each(|event| play.hear(event)).and_then(|()| {
            play.advance(pacer.due(started.elapsed()));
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
                if self.keyboard.press(key) && key == Key::F11 {
                    self.window.toggle_fullscreen()?;
                }
            }
            Event::KeyUp(key) => self.keyboard.release(key),
            Event::Pointer(pixel) => {
                let (width, height) = self.window.size();
                let place = Viewport::fit(self.shown.stage, width, height, self.rotation).to_stage(pixel);
                self.keyboard.send(Action::Point(place.x.floor() as i32, place.y.floor() as i32));
            }
            Event::ButtonDown(button) => self.keyboard.send(Action::Press(button)),
            Event::ButtonUp(button) => self.keyboard.send(Action::Release(button)),
            Event::FocusLost => {
                self.keyboard.release_all();
                self.cabinet.interrupt();
            }
            Event::Exposed => self.shown.reset(self.shown.stage.x, self.shown.stage.y),
            Event::Closed => self.cabinet.quit(),
        }
        Ok(())
    }

    fn advance(&mut self, due: Due) {
        self.cabinet.set_date(clock::today());
        match due {
            Due::Stalled => self.cabinet.interrupt(),
            Due::Ticks(ticks) => {
                for _ in 0..ticks {
                    self.keyboard.feed(&mut self.controls);
                    self.cabinet.tick(self.controls.tick());
                }
            }
        }
    }

    fn show(&mut self) -> Result<(), Failure> {
        self.cabinet.view(&mut self.scene);
        let (width, height) = self.window.size();
        if self.scene == self.shown && (width, height) == (self.frame.width(), self.frame.height()) {
            return Ok(());
        }
        self.frame.resize(width, height);
        self.renderer.draw_turned(&self.scene, self.rotation, &mut self.frame);
        std::mem::swap(&mut self.scene, &mut self.shown);
        self.window
            .present(&self.frame)
            .map_err(|error| Failure::Failed(format!("the window stopped working: {error}")))
    }
}
