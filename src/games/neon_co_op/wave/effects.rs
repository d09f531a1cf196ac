//! Neon Wave's spectacle: it hears the rules' events and remembers what is still to be shown.

use super::look::*;
use super::rules::{Event, Rules};
use super::tuning::FIRST_WAVE_SIZE;
use crate::engine::TICK_SECONDS;
use crate::engine::random::Random;
use crate::engine::spectacle::{Particles, Popup, Shake};
use crate::games::neon_co_op::sparks;
use crate::raster::Point;

#[derive(Clone, Debug)]
pub struct Effects {
    pub seconds: f32,
    /// Where each player has been, newest first.
    pub tails: Vec<[Point; TAIL_TICKS]>,
    pub particles: Particles,
    pub shake: Shake,
    pub sparks: sparks::Labels,
    pub hit: Popup,
    /// When the waves last grew, and to what size.
    pub growth: Popup,
    pub ticks_over: u32,
    random: Random,
}

impl Effects {
    pub fn new(seed: u64, rules: &Rules) -> Effects {
        Effects {
            seconds: 0.0,
            tails: rules.players.iter().map(|&player| [player; TAIL_TICKS]).collect(),
            particles: Particles::new(),
            shake: Shake::default(),
            sparks: sparks::Labels::NONE,
            hit: Popup::NONE,
            growth: Popup { number: FIRST_WAVE_SIZE as u64, ..Popup::NONE },
            ticks_over: 0,
            random: Random::new(seed, "effects"),
        }
    }

    pub fn tick(&mut self, rules: &Rules) {
        self.seconds += TICK_SECONDS;
        self.sparks.tick();
        self.hit.since.advance(TICK_SECONDS);
        self.growth.since.advance(TICK_SECONDS);
        self.particles.advance(TICK_SECONDS);
        self.shake.advance(TICK_SECONDS);
        self.ticks_over = self.ticks_over.saturating_add(rules.is_over().into());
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
                Event::Spark { position } => self.sparks.add(position, &mut self.particles, &mut self.random),
                Event::Hit { position, .. } => {
                    self.hit = Popup::new(position, 0);
                    self.particles.emit(&HIT_BURST, position, &mut self.random);
                    self.shake.start(HIT_SHAKE.0, HIT_SHAKE.1, &mut self.random);
                }
                Event::GameOver { .. } => rules
                    .players
                    .iter()
                    .for_each(|&player| self.particles.emit(&HIT_BURST, player, &mut self.random)),
            }
        }
    }
}
