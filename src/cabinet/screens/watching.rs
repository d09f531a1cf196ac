//! Watching a saved run, with pause and fast-forward.

use std::sync::Arc;

use crate::cabinet::list::is_clicked;
use crate::cabinet::run::Clip;
use crate::engine::input::{Button, Control, Input};
use crate::engine::program::{Cartridge, Comfort, Phase, Surroundings};
use crate::engine::replay::{Playback, Replay};
use crate::engine::sound::{Effect, Music};
use crate::engine::style::{CYAN, GOLD, NIGHT, PALE, PURPLE, caption};
use crate::raster::{Color, Point, Rect, Scene, Shape, Text, point};

const FASTEST: u32 = 8;
/// The opacity of the black over a sped-up run, whose bright figures would otherwise flicker.
const FAST_DIMMING: f32 = 0.45;
const BAR: Point = point(516.0, 34.0);
const BAR_Y_OF_HEIGHT: f32 = 0.125;
const TEXT_SIZE: f32 = 14.0;

#[derive(Clone)]
pub struct Watching {
    cartridge: Arc<dyn Cartridge>,
    replay: Replay,
    playback: Playback,
    /// Ticks of the run for each tick of the cabinet.
    speed: u32,
    is_paused: bool,
}

/// The bar's four parts: pause, slower, faster and leave.
fn part(stage: Rect, index: usize) -> Rect {
    let bar = Rect::around(stage.at(0.5, BAR_Y_OF_HEIGHT), BAR.x, BAR.y);
    Rect { left: bar.left + index as f32 * bar.width / 4.0, width: bar.width / 4.0, ..bar }
}

impl Watching {
    pub fn new(cartridge: Arc<dyn Cartridge>, replay: Replay) -> Watching {
        let playback = Playback::new(cartridge.start(&replay.setup), replay.script.clone());
        Watching { cartridge, replay, playback, speed: 1, is_paused: false }
    }

    pub fn stage(&self) -> Point {
        self.cartridge.label().stage(self.replay.setup.orientation)
    }

    /// Returns whether there is more to watch.
    pub fn tick(&mut self, stage: Rect, input: &Input) -> bool {
        let asks = |control, index| input.anyone_pressed(control) || is_clicked(part(stage, index), input);
        self.is_paused ^= asks(Control::A, 0) || input.confirms() || input.was_pressed(Button::Pause);
        if asks(Control::Left, 1) {
            self.speed = (self.speed / 2).max(1);
        }
        if asks(Control::Right, 2) {
            self.speed = (self.speed * 2).min(FASTEST);
        }
        for _ in 0..if self.is_paused { 0 } else { self.speed } {
            match self.playback.program.phase() {
                Phase::Over => return false,
                // The player left the run here.
                Phase::Playing if self.playback.tick >= self.replay.claim.ticks => return false,
                Phase::Playing | Phase::Ending => self.playback.advance(),
            }
        }
        !asks(Control::Down, 3)
    }

    pub fn sounds(&self, effects: &mut Vec<Effect>) {
        if self.speed == 1 && !self.is_paused {
            self.playback.program.sounds(effects);
        }
    }

    pub fn music(&self) -> Option<Music> {
        self.playback
            .program
            .music()
            .map(|music| Music { tempo: if self.is_paused { 0.0 } else { music.tempo }, ..music })
    }

    pub fn clip(&self, comfort: Comfort) -> Clip {
        Clip {
            stage: self.stage(),
            playback: Playback::new(self.cartridge.start(&self.replay.setup), self.replay.script.clone()),
            surroundings: self.surroundings(comfort),
            last_tick: self.playback.tick,
        }
    }

    fn surroundings(&self, comfort: Comfort) -> Surroundings {
        Surroundings { best: self.replay.claim.score, comfort, ..Surroundings::default() }
    }

    pub fn view(&self, comfort: Comfort, scene: &mut Scene) {
        // Sped up, flashes that were a second apart would be a strobe.
        let comfort = if self.speed > 1 { Comfort { flash: 0.0, shake: 0.0 } } else { comfort };
        self.playback.program.view(&self.surroundings(comfort), scene);
        if self.speed > 1 {
            scene.fixed_layer("dimming");
            scene.flash(Color::BLACK.faded(FAST_DIMMING));
        }
        let stage = scene.stage();
        let bar = Rect { width: BAR.x, ..part(stage, 0) };
        scene.fixed_layer("replay");
        scene.fill(Shape::rounded(bar, 8.0), NIGHT.faded(0.85));
        scene.fill(Shape::rounded(bar, 8.0).stroked(1.0), PURPLE);
        scene.text("REPLAY", caption(TEXT_SIZE, GOLD).glowing(3.0), bar.at(0.5, 1.45));
        let progress = (self.playback.tick as f32 / self.replay.claim.ticks.max(1) as f32).min(1.0);
        scene.fill(Shape::line(&[bar.at(0.02, 0.9), bar.at(0.02 + 0.96 * progress, 0.9)], 2.0), CYAN);
        let (style, at) = (Text::new(TEXT_SIZE, PALE), |index| part(stage, index).at(0.5, 0.45));
        scene.text(
            if self.is_paused { "play" } else { "pause" },
            Text::new(TEXT_SIZE, if self.is_paused { GOLD } else { PALE }),
            at(0),
        );
        scene.text("◄ slower", style, at(1));
        scene.text(format_args!("{}x", self.speed), Text::new(TEXT_SIZE + 2.0, CYAN), bar.at(0.5, 0.45));
        scene.text("faster ►", style, at(2));
        scene.text("▼ leave", style, at(3));
    }
}
