//! Neon Wave's spectacle: it hears the rules' events and remembers what is still to be shown.

use super::look::*;
use super::rules::{Event, Rules};
use super::tuning::FIRST_WAVE_SIZE;
use crate::sparks;
use engine::TICK_SECONDS;
use engine::spectacle::{Popup, Spectacle};
use raster::Point;

#[derive(Clone, Debug)]
pub struct Effects {
    pub spectacle: Spectacle,
    /// Where each player has been, newest first.
    pub tails: Vec<[Point; TAIL_TICKS]>,
    pub sparks: sparks::Labels,
    pub hit: Popup,
    /// When the waves last grew, and to what size.
    pub growth: Popup,
}

impl Effects {
    pub fn new(seed: u64, rules: &Rules) -> Effects {
        Effects {
            spectacle: Spectacle::new(seed),
            tails: rules.players.iter().map(|&player| [player; TAIL_TICKS]).collect(),
            sparks: sparks::Labels::NONE,
            hit: Popup::NONE,
            growth: Popup { number: FIRST_WAVE_SIZE as u64, ..Popup::NONE },
        }
    }

    pub fn tick(&mut self, rules: &Rules) {
        self.spectacle.tick(rules.is_over());
        self.sparks.tick();
        self.hit.since.advance(TICK_SECONDS);
        self.growth.since.advance(TICK_SECONDS);
        for (tail, &player) in self.tails.iter_mut().zip(&rules.players) {
            tail.rotate_right(1);
            tail[0] = player;
        }
        for event in &rules.events {
            match *event {
                Event::Wave { size } if size as u64 > self.growth.number => {
                    self.growth = Popup::new(Point::default(), size as u64)
                }
                Event::Wave { .. } => {}
                Event::Spark { position } => self.sparks.add(position, &mut self.spectacle),
                Event::Hit { position, .. } => {
                    self.hit = Popup::new(position, 0);
                    self.spectacle.burst(&HIT_BURST, position);
                    self.spectacle.jolt(HIT_SHAKE);
                }
                Event::GameOver { .. } => {
                    rules.players.iter().for_each(|&player| self.spectacle.burst(&HIT_BURST, player))
                }
            }
        }
    }
}
