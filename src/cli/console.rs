//! The cabinet wired to real devices, and the loop that runs it sixty times a second.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::capture::Captures;
use super::display::Display;
use super::failure::{Failure, warn};
use super::pacing::{Due, Pacer, TICK};
use super::requests::{Requests, deliver};
use super::switch_on::SwitchedOn;
use crate::cabinet::Cabinet;
use crate::cabinet::keyboard::Keyboard;
use crate::cabinet::settings::Scale;
use crate::cabinet::xray::Xray;
use crate::engine::input::{Action, Control, Controls};
use crate::engine::key::Key;
use crate::engine::sound::Soundtrack;
use crate::platform::pads::{Change, Pads, Seats};
use crate::platform::speaker::Speaker;
use crate::platform::window::Event;
use crate::platform::{self, clock};
use crate::raster::{Scene, point};
use crate::store::saver::Saver;
use crate::store::{Job, Places};

/// The longest that quitting waits for the disk.
const QUITTING_PATIENCE: Duration = Duration::from_secs(4);

pub struct Console {
    cabinet: Cabinet,
    /// While it is open, it has the input and the screen.
    xray: Option<Xray>,
    keyboard: Keyboard,
    controls: Controls,
    display: Display,
    speaker: Speaker,
    pads: Pads,
    requests: Requests,
    saver: Saver,
    captures: Captures,
    /// Whether a kiosk stands upright on whatever screen it finds.
    follows_screen: bool,
    // Reused from frame to frame.
    scene: Scene,
    soundtrack: Soundtrack,
    pad_changes: Vec<Change>,
}

impl Console {
    pub fn new(switched_on: SwitchedOn, display: Display, places: &Places, follows_screen: bool) -> Console {
        let SwitchedOn { cabinet, store, jobs, sockets } = switched_on;
        let seats = if cabinet.is_kiosk() { Seats::BySocket(sockets) } else { Seats::FirstCome };
        let (keyboard, controls, scene, soundtrack, pad_changes) = Default::default();
        let (speaker, pads) = (Speaker::open(), Pads::open(seats));
        Console {
            cabinet,
            xray: None,
            keyboard,
            controls,
            display,
            speaker,
            pads,
            requests: Requests { jobs, wants_to_quit: false },
            saver: Saver::start(store),
            captures: Captures::new(places.data_folder.as_deref()),
            follows_screen,
            scene,
            soundtrack,
            pad_changes,
        }
    }

    /// However play ends, even in a panic, the score is saved.
    pub fn run(mut self) -> Result<(), Failure> {
        let outcome = catch_unwind(AssertUnwindSafe(|| self.play()));
        self.cabinet.quit();
        self.saver.send(self.requests.take_jobs(&mut self.cabinet));
        match self.saver.finish(QUITTING_PATIENCE, |answer| deliver(answer, &mut self.cabinet)) {
            Ok(()) => self.captures.finish(),
            Err(_) => warn("the disk does not answer, so the latest changes may not be saved"),
        }
        outcome.unwrap_or_else(|panic| resume_unwind(panic))
    }

    fn play(&mut self) -> Result<(), Failure> {
        let (stop, now) = (platform::stop_signal(), clock::stopwatch());
        let (mut pacer, mut events, mut outcome) = (Pacer::default(), Vec::new(), Ok(()));
        while outcome.is_ok() && !self.requests.wants_to_quit {
            std::thread::sleep(pacer.next_tick.saturating_sub(now()));
            if stop.load(Ordering::Relaxed) {
                break;
            }
            if let Err(error) = self.display.window.poll(&mut events) {
                outcome = Err(error.into());
                break;
            }
            events.drain(..).for_each(|event| self.hear(event));
            self.hear_pads();
            let speed = if self.cabinet.is_playing() { self.cabinet.settings().speed.0 } else { 100 };
            match pacer.due(now(), TICK * 100 / speed) {
                Due::Ticks(ticks) => (0..ticks).for_each(|_| self.tick()),
                Due::Stalled => self.cabinet.interrupt(),
            }
            self.saver.send(self.requests.take_jobs(&mut self.cabinet));
            while let Some(answer) = self.saver.poll() {
                deliver(answer, &mut self.cabinet);
            }
            self.captures.poll().iter().for_each(|news| self.cabinet.announce(news));
            if !stop.load(Ordering::Relaxed) {
                outcome = self.show();
            }
        }
        outcome
    }

    fn hear(&mut self, event: Event) {
        let (bindings, mode) = (&self.cabinet.settings().bindings, self.cabinet.keyboard_mode());
        match event {
            // A kiosk has no pointer, and nobody to resume a run that a lost focus would pause.
            Event::Pointer(_) | Event::Button(..) | Event::Scroll(_) | Event::FocusLost
                if self.cabinet.is_kiosk() => {}
            Event::KeyDown(key) => {
                self.keyboard.press_key(key, bindings, mode).into_iter().for_each(|key| self.shortcut(key))
            }
            Event::KeyUp(key) => self.keyboard.release_key(key),
            Event::Typed(character) => self.keyboard.type_character(character, bindings, mode),
            Event::Pointer(pixel) => {
                let place = self.display.to_stage(pixel);
                self.keyboard.send(Action::Point(place.x.floor() as i32, place.y.floor() as i32));
            }
            Event::Button(button, is_down) => self.keyboard.hold(button, is_down),
            Event::Scroll(_) if self.cabinet.is_playing() => {}
            Event::Scroll(way) => {
                self.keyboard.send(Action::Tap(if way < 0 { Control::Up } else { Control::Down }.button()))
            }
            Event::FocusLost => {
                self.keyboard.release_all();
                self.cabinet.interrupt();
            }
            Event::Exposed => self.display.invalidate(),
            Event::Closed => self.cabinet.quit(),
        }
    }

    /// Every program can read a pad, so it is ignored while another window has the focus.
    fn hear_pads(&mut self) {
        if self.pads.poll(&mut self.pad_changes)
            && let Seats::BySocket(sockets) = &self.pads.seats
        {
            self.requests.jobs.push(Job::SaveSockets(sockets.clone()));
        }
        for (button, is_down) in
            self.pad_changes.drain(..).filter(|_| !self.display.window.is_in_background())
        {
            self.keyboard.hold(button, is_down);
        }
    }

    /// The keys that work on every screen of a desktop.
    fn shortcut(&mut self, key: Key) {
        let mut refusal = Ok(());
        match key {
            _ if self.cabinet.is_kiosk() => {}
            Key::M => {
                self.cabinet.change_settings(|settings| settings.muted ^= true);
                self.cabinet.announce(if self.cabinet.settings().muted {
                    "Sound off. M turns it on."
                } else {
                    "Sound on."
                });
            }
            Key::F1 if self.xray.is_none() => self.cabinet.toggle_source(),
            Key::F3 if self.xray.is_some() => self.xray = None,
            Key::F3 => {
                let (scene, size) = (self.display.shown.clone(), self.display.upright_size());
                self.xray = Xray::open(scene, size, &mut self.display.renderer, &clock::stopwatch());
                self.cabinet.interrupt();
            }
            Key::F9 => refusal = self.captures.film(self.cabinet.clip()),
            Key::F11 => self.cabinet.change_settings(|settings| settings.fullscreen ^= true),
            Key::F12 => {
                refusal = self.captures.screenshot(
                    self.display.shown.clone(),
                    self.display.window.size(),
                    self.cabinet.settings().rotate,
                )
            }
            _ => {}
        }
        refusal.unwrap_or_else(|why| self.cabinet.announce(why));
    }

    fn tick(&mut self) {
        if self.cabinet.is_playing() {
            self.keyboard.feed(&mut self.controls);
        } else {
            self.keyboard.feed_in_turn(&mut self.controls);
        }
        let input = self.controls.tick();
        if let Some(xray) = &mut self.xray {
            if !xray.tick(input, &mut self.display.renderer) {
                self.xray = None;
            }
            self.cabinet.listen(&mut self.soundtrack);
            self.soundtrack.effects.clear();
        } else {
            self.cabinet.set_date(clock::today());
            self.cabinet.set_clock(clock::unix_seconds());
            self.cabinet.tick(input);
            self.cabinet.listen(&mut self.soundtrack);
        }
        self.speaker.follow(&self.soundtrack);
    }

    fn show(&mut self) -> Result<(), Failure> {
        if self.follows_screen {
            let (width, height) = self.display.window.size();
            self.cabinet
                .fit_screen(self.cabinet.settings().rotate.turned_size(point(width as f32, height as f32)));
        }
        let settings = self.cabinet.settings();
        self.display.window.set_fullscreen(settings.fullscreen || self.cabinet.is_kiosk())?;
        let divisor = if let Scale::Fixed(divisor) = settings.scale { Some(divisor as usize) } else { None };
        self.display.configure(settings.rotate, divisor);
        match &self.xray {
            Some(xray) => xray.view(&mut self.scene),
            None => self.cabinet.view(&mut self.scene),
        }
        self.display.show(&mut self.scene).map(drop)
    }
}
