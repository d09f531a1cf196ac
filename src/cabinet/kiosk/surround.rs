//! Fits the shell's screen to a kiosk's, and fills what it leaves free.

use raster::internal::SceneExtras;
use raster::{Rect, Scene};

use super::bezel::Bezel;
use super::wings::Wings;
use crate::board::Board;
use crate::machine::Machine;
use crate::shell::Shell;

pub enum Surround {
    Bezel(Bezel),
    Wings(Wings),
}

impl Surround {
    /// `None` if the shell's screen leaves no room for one.
    pub fn of(shell: &Shell) -> Option<Surround> {
        let (size, stage) = (shell.stage().at(1.0, 1.0), shell.state.selection.menu_stage());
        Bezel::around(size, stage).map(Surround::Bezel).or(Wings::beside(size, stage).map(Surround::Wings))
    }

    /// Where the shell's screen is.
    pub fn opening(&self) -> Rect {
        match self {
            Surround::Bezel(bezel) => bezel.game,
            Surround::Wings(wings) => wings.game,
        }
    }

    /// With the shell's screen in it.
    pub fn draw(&self, shell: &Shell, scene: &mut Scene) {
        let selection = &shell.state.selection;
        match self {
            Surround::Bezel(bezel) => {
                let board = Board::of(&selection.setup(0), &shell.state);
                bezel.draw(selection.label(), &board, scene);
                bezel.draw_line_of_scores(&board, scene);
            }
            Surround::Wings(wings) => wings.draw(selection.label(), scene),
        }
        scene.inset(self.opening(), shell.stage().at(1.0, 1.0), |scene| shell.view(scene));
    }
}
