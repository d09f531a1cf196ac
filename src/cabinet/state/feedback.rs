//! What answers the player on every screen alike: a blip, a notice, and the curtain.

use engine::input::Input;
use engine::sound::Effect;
use engine::{TICK_SECONDS, TICKS_PER_SECOND};
use raster::Scene;

use crate::sounds;
use crate::widgets::curtain::Curtain;
use crate::widgets::notice::Notice;

/// Animations start over after this long, before their clock loses precision.
const LONGEST_ANIMATION_TICKS: u32 = 3600 * TICKS_PER_SECOND;

#[derive(Clone)]
pub struct Feedback {
    /// The cabinet's own sound for the last tick.
    pub sound: Option<Effect>,
    pub curtain: Curtain,
    /// How long the screen has been up.
    pub screen_ticks: u32,
    notice: Notice,
}

impl Default for Feedback {
    fn default() -> Feedback {
        Feedback { sound: None, curtain: Curtain::UP, screen_ticks: 0, notice: Notice::default() }
    }
}

impl Feedback {
    /// In a menu, a press blips unless the tick finds a better sound.
    pub fn tick(&mut self, input: &Input, is_in_menu: bool) {
        self.screen_ticks = (self.screen_ticks + 1) % LONGEST_ANIMATION_TICKS;
        self.sound = (is_in_menu && input.is_busy()).then_some(sounds::MOVE);
        self.notice.tick();
        self.curtain.tick();
    }

    pub fn screen_changed(&mut self) {
        self.screen_ticks = 0;
        self.curtain.screen_changed();
    }

    pub fn screen_seconds(&self) -> f32 {
        self.screen_ticks as f32 * TICK_SECONDS
    }

    pub fn announce(&mut self, words: &str) {
        self.notice = Notice::new(words);
    }

    pub fn view(&self, scene: &mut Scene) {
        self.curtain.view(scene);
        self.notice.view(scene);
    }
}
