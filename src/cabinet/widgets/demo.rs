//! A bot playing a program, for people to look at.

use engine::TICKS_PER_SECOND;
use engine::game::{Cartridge, Game, Phase, Skill, Surroundings};
use engine::input::{Controls, Input};
use engine::setup::Choices;
use raster::internal::SceneExtras;
use raster::{Point, Rect, Scene};

use super::page::fitted;

/// It starts this far towards the game's busiest part.
const HEAD_START: f32 = 0.25;

/// Past the welcome of a program that no bot plays. It then stands still.
const BOTLESS_HEAD_START_TICKS: u32 = 260;
/// Of a program with endings, it shows this long a stretch before the first spoiler.
const EXCERPT_TICKS: u32 = 10 * TICKS_PER_SECOND;

#[derive(Clone)]
pub struct Demo {
    pub stage: Point,
    game: Box<dyn Game>,
    controls: Controls,
    pub has_bot: bool,
    /// Until it would give an ending away.
    ticks_left: u32,
}

impl Demo {
    pub fn new(cartridge: Cartridge, choices: &Choices, seed: u64) -> Demo {
        let label = cartridge.label;
        let setup = label.setup(choices, seed);
        let (head_start, ticks_left) = match label.spoiler_tick {
            _ if label.keeps_scores() => {
                ((label.busy_tick as f32 * HEAD_START) as u32 + TICKS_PER_SECOND / 2, u32::MAX)
            }
            0 => (BOTLESS_HEAD_START_TICKS, u32::MAX),
            spoiler_tick => (spoiler_tick.saturating_sub(EXCERPT_TICKS), spoiler_tick),
        };
        let mut demo = Demo {
            stage: label.stage(setup.orientation),
            game: cartridge.start(setup),
            controls: Controls::default(),
            has_bot: label.keeps_scores() || label.spoiler_tick > 0,
            ticks_left,
        };
        for _ in 0..head_start {
            demo.tick();
        }
        demo
    }

    pub fn tick(&mut self) {
        if self.has_bot {
            self.game.drive(Skill::Perfect, &mut self.controls);
        }
        self.game.tick(self.controls.tick());
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    pub fn is_over(&self) -> bool {
        self.game.phase() == Phase::Over || self.ticks_left == 0
    }

    pub fn game(&self) -> &(dyn Game + 'static) {
        &*self.game
    }

    /// What the bot is pressing.
    pub fn input(&self) -> &Input {
        self.controls.last_input()
    }

    /// Draws it as large as fits in `room`, and returns where.
    pub fn view(&self, room: Rect, surroundings: &Surroundings, scene: &mut Scene) -> Rect {
        let bounds = fitted(self.stage, room);
        scene.inset(bounds, self.stage, |scene| self.game.draw(surroundings, scene));
        bounds
    }
}
