//! A bot playing a program, for people to look at.

use engine::TICKS_PER_SECOND;
use engine::game::{Cartridge, Game, Phase, Records, Skill, Surroundings};
use engine::input::{Controls, Input};
use engine::setup::Choices;
use raster::internal::SceneExtras;
use raster::{Point, Rect, Scene};

use super::page::fitted;

/// It starts this far towards the game's busiest part.
const HEAD_START: f32 = 0.25;

/// Past the welcome of a program that no bot plays. It then stands still.
const BOTLESS_HEAD_START_TICKS: u32 = 260;
/// Of a program with endings, it shows this long a stretch, and then stands still.
const EXCERPT_TICKS: u32 = 10 * TICKS_PER_SECOND;

#[derive(Clone)]
pub struct Demo {
    pub stage: Point,
    game: Box<dyn Game>,
    controls: Controls,
    skill: Skill,
    ticks: u32,
    /// The bot lets go at the first of these ticks, and the picture stops at the second.
    bot_ticks: u32,
    moving_ticks: u32,
}

impl Demo {
    pub fn new(cartridge: Cartridge, choices: &Choices, seed: u64) -> Demo {
        let label = cartridge.label;
        let setup = label.setup(choices, seed);
        let (head_start, bot_ticks, moving_ticks) = match label.records {
            Records::Nothing => (BOTLESS_HEAD_START_TICKS, 0, BOTLESS_HEAD_START_TICKS),
            Records::Endings => {
                let end = label.spoiler_tick.max(EXCERPT_TICKS);
                (end - EXCERPT_TICKS, label.spoiler_tick, end)
            }
            Records::Scores | Records::ScoresAndReplays => {
                ((label.busy_tick as f32 * HEAD_START) as u32 + TICKS_PER_SECOND / 2, u32::MAX, u32::MAX)
            }
        };
        let mut demo = Demo {
            stage: label.stage(setup.orientation),
            game: cartridge.start(setup),
            controls: Controls::default(),
            skill: if label.keeps_scores() { Skill::Perfect } else { Skill::Good },
            ticks: 0,
            bot_ticks,
            moving_ticks,
        };
        for _ in 0..head_start {
            demo.tick();
        }
        demo
    }

    pub fn tick(&mut self) {
        if self.ticks >= self.moving_ticks {
            return;
        }
        if self.ticks < self.bot_ticks {
            self.game.drive(self.skill, &mut self.controls);
        }
        self.game.tick(self.controls.tick());
        self.ticks += 1;
    }

    pub fn has_bot(&self) -> bool {
        self.bot_ticks > 0
    }

    pub fn is_over(&self) -> bool {
        self.game.phase() == Phase::Over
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
