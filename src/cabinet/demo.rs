//! A bot playing a program, for people to look at.

use crate::engine::TICKS_PER_SECOND;
use crate::engine::input::{Controls, Input};
use crate::engine::program::{Cartridge, Phase, Program, Setup, Skill, Surroundings};
use crate::raster::{Point, Rect, Scene};

/// It starts this far towards the game's busiest part.
const HEAD_START: f32 = 0.25;

/// Past its welcome. It then stands still.
const SKETCH_HEAD_START_TICKS: u32 = 230;

#[derive(Clone)]
pub struct Demo {
    pub stage: Point,
    program: Box<dyn Program>,
    controls: Controls,
    /// Nobody plays a sketch's, since that would give it away.
    has_bot: bool,
}

impl Demo {
    pub fn new(cartridge: &dyn Cartridge, wanted: Setup) -> Demo {
        let (label, controls) = (cartridge.label(), Controls::default());
        let setup = label.setup(wanted);
        let mut demo = Demo {
            stage: label.stage(setup.orientation),
            program: cartridge.start(&setup),
            controls,
            has_bot: !label.is_sketch(),
        };
        let head_start =
            if demo.has_bot { (label.busy_tick as f32 * HEAD_START) as u32 } else { SKETCH_HEAD_START_TICKS };
        (0..head_start + TICKS_PER_SECOND / 2).for_each(|_| demo.tick());
        demo
    }

    pub fn tick(&mut self) {
        if self.has_bot {
            self.program.drive(Skill::Perfect, &mut self.controls);
        }
        self.program.tick(self.controls.tick());
    }

    pub fn is_over(&self) -> bool {
        self.program.phase() == Phase::Over
    }

    pub fn program(&self) -> &dyn Program {
        &*self.program
    }

    /// What the bot is pressing.
    pub fn input(&self) -> &Input {
        self.controls.last_input()
    }

    /// Draws it as large as fits in `room`, and returns where.
    pub fn view(&self, room: Rect, surroundings: &Surroundings, scene: &mut Scene) -> Rect {
        let scale = (room.width / self.stage.x).min(room.height / self.stage.y);
        let bounds = Rect::around(room.centre(), scale * self.stage.x, scale * self.stage.y);
        scene.inset(bounds, self.stage, |scene| self.program.view(surroundings, scene));
        bounds
    }
}
