//! Watching a saved run, with pause and fast-forward.

use super::screen::{Screen, ScreenName};
use crate::run::Clip;
use crate::state::State;
use crate::transition::{Destination, Transition};
use crate::widgets::list::is_clicked;
use engine::game::Playback;
use engine::game::{Cartridge, Comfort, Phase, Surroundings};
use engine::input::{Button, Control, Input};
use engine::replay::Replay;
use engine::setup::Setup;
use engine::sound::{Effect, Music};
use engine::style::{CYAN, GOLD, NIGHT, PALE, PURPLE, caption};
use raster::rect;
use raster::{Color, Point, Rect, Scene, Shape, Text, point};

const FASTEST: u32 = 8;
/// The opacity of the black over a sped-up run, whose bright figures would otherwise flicker.
const FAST_DIMMING: f32 = 0.45;
const BAR: Point = point(516.0, 34.0);
const BAR_Y_OF_HEIGHT: f32 = 0.125;
const TEXT_SIZE: f32 = 14.0;

#[derive(Clone)]
pub struct Watching {
    cartridge: Cartridge,
    setup: Setup,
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
    pub fn new(cartridge: Cartridge, setup: Setup, replay: Replay) -> Watching {
        let playback = Playback::new(cartridge.start(setup), replay.script.clone());
        Watching { cartridge, setup, replay, playback, speed: 1, is_paused: false }
    }

    fn surroundings(&self, comfort: Comfort) -> Surroundings {
        Surroundings { best: self.replay.claim.score, comfort, ..Surroundings::default() }
    }

    /// Returns whether there is more to watch.
    fn advance(&mut self, stage: Rect, input: &Input) -> bool {
        let asks = |control, index| input.anyone_pressed(control) || is_clicked(part(stage, index), input);
        self.is_paused ^= asks(Control::A, 0) || input.confirms() || input.was_pressed(Button::Pause);
        if asks(Control::Left, 1) {
            self.speed = (self.speed / 2).max(1);
        }
        if asks(Control::Right, 2) {
            self.speed = (self.speed * 2).min(FASTEST);
        }
        for _ in 0..if self.is_paused { 0 } else { self.speed } {
            match self.playback.game.phase() {
                Phase::Over => return false,
                // The player left the run here.
                Phase::Playing if self.playback.tick >= self.replay.claim.ticks => return false,
                Phase::Playing | Phase::Ending => self.playback.advance(),
            }
        }
        !asks(Control::Down, 3)
    }
}

impl Screen for Watching {
    fn name(&self) -> ScreenName {
        ScreenName::Watching
    }

    fn tick(&mut self, state: &mut State, input: &Input) -> Option<Transition> {
        let stays = !input.was_pressed(Button::Back) && self.advance(self.stage(state), input);
        if stays { None } else { Some(Transition::backward(Destination::Back)) }
    }

    fn stage(&self, _: &State) -> Rect {
        let size = self.cartridge.label.stage(self.setup.orientation);
        rect(0.0, 0.0, size.x, size.y)
    }

    fn sounds(&self, effects: &mut Vec<Effect>) {
        if self.speed == 1 && !self.is_paused {
            self.playback.game.sounds(effects);
        }
    }

    fn music(&self, _: &State, _: Option<Music>) -> Option<Music> {
        let music = self.playback.game.music()?;
        Some(if self.is_paused { Music { tempo: 0.0, ..music } } else { music })
    }

    fn clip(&self, state: &State) -> Option<Clip> {
        Some(Clip {
            stage: self.cartridge.label.stage(self.setup.orientation),
            playback: Playback::new(self.cartridge.start(self.setup), self.replay.script.clone()),
            surroundings: self.surroundings(state.saved.settings.comfort()),
            last_tick: self.playback.tick,
        })
    }

    fn view(&self, state: &State, scene: &mut Scene) {
        let comfort = state.saved.settings.comfort();
        // Sped up, flashes that were a second apart would be a strobe.
        let comfort = if self.speed > 1 { Comfort { flash: 0.0, shake: 0.0 } } else { comfort };
        self.playback.game.draw(&self.surroundings(comfort), scene);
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
