//! A game that a script plays.

use super::running::Game;
use crate::input::Controls;
use crate::script::Script;

#[derive(Clone)]
pub struct Playback {
    pub game: Box<dyn Game>,
    pub tick: u64,
    script: Script,
    controls: Controls,
}

impl Playback {
    pub fn new(game: Box<dyn Game>, script: Script) -> Playback {
        Playback { game, tick: 0, script, controls: Controls::default() }
    }

    pub fn advance(&mut self) {
        self.script.play(self.tick, &mut self.controls);
        self.game.tick(self.controls.tick());
        self.tick += 1;
    }
}
