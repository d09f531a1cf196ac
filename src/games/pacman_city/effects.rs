//! Pacman City's spectacle: it hears the rules' events and remembers what is still to be shown.

use super::look::*;
use super::rules::{Event, Rules};
use super::tuning::{CLOCK_TICKS, STAGE};
use crate::engine::TICK_SECONDS;
use crate::engine::input::Input;
use crate::engine::random::Random;
use crate::engine::spectacle::{Particles, Popup, Shake, Since};
use crate::raster::{Point, point};

#[derive(Clone, Debug)]
pub struct Effects {
    pub seconds: f32,
    /// The time that he has spent moving, which works his jaw.
    pub chomp_seconds: f32,
    pub particles: Particles,
    pub shake: Shake,
    pub pellet: Popup,
    /// Where each ghost was last eaten.
    pub bites: [Popup; 4],
    pub death: Popup,
    pub level: Popup,
    pub hurry: Since,
    /// Since the keys were first used after the pointer.
    pub keys: Since,
    pub ticks_over: u32,
    last_position: Point,
    random: Random,
}

impl Effects {
    pub fn new(seed: u64, rules: &Rules) -> Effects {
        Effects {
            seconds: 0.0,
            chomp_seconds: 0.0,
            particles: Particles::new(),
            shake: Shake::default(),
            pellet: Popup::NONE,
            bites: [Popup::NONE; 4],
            death: Popup::NONE,
            level: Popup::NONE,
            hurry: Since::NEVER,
            keys: Since::NEVER,
            ticks_over: 0,
            last_position: rules.player.position(),
            random: Random::new(seed, "effects"),
        }
    }

    pub fn tick(&mut self, rules: &Rules, input: &Input) {
        self.seconds += TICK_SECONDS;
        let popups = [&mut self.pellet, &mut self.death, &mut self.level].into_iter().chain(&mut self.bites);
        popups
            .map(|popup| &mut popup.since)
            .chain([&mut self.hurry, &mut self.keys])
            .for_each(|since| since.advance(TICK_SECONDS));
        self.particles.advance(TICK_SECONDS);
        self.shake.advance(TICK_SECONDS);
        self.ticks_over = self.ticks_over.saturating_add(rules.is_over().into());

        let position = rules.player.position();
        if std::mem::replace(&mut self.last_position, position) != position && rules.clock_ticks < CLOCK_TICKS
        {
            self.chomp_seconds += TICK_SECONDS;
            self.particles.emit(
                if rules.power_ticks > 0 { &POWER_TRAIL } else { &TRAIL },
                position,
                &mut self.random,
            );
        }
        if rules.steering.knob.is_some() || input.pointer_moved() {
            self.keys = Since::NEVER;
        } else if rules.steering.wish.is_some() && self.keys.seconds.is_infinite() && input.is_busy() {
            self.keys = Since::NOW;
        }
        if rules.clock_ticks == HURRY_TICKS && self.hurry.seconds.is_infinite() {
            self.hurry = Since::NOW;
        }
        rules.events.iter().for_each(|event| self.hear(event, position));
    }

    fn hear(&mut self, event: &Event, player: Point) {
        let random = &mut self.random;
        match *event {
            Event::EatDot => self.particles.emit(&CRUMBS, player, random),
            Event::EnterPowerMode => {
                self.pellet = Popup::new(player, 0);
                self.particles.emit(&PELLET_BURST, player, random);
            }
            Event::EatGhost { mind, position } => {
                self.bites[mind as usize] = Popup::new(position, 0);
                self.particles.emit(&GHOST_BURST, position, random);
                self.shake.start(BITE_SHAKE.0, BITE_SHAKE.1, random);
            }
            Event::CollideGhost { .. } => {
                self.death = Popup::new(player, 0);
                self.particles.emit(&DEATH_BURST, player, random);
                self.shake.start(DEATH_SHAKE.0, DEATH_SHAKE.1, random);
            }
            Event::LevelComplete { level } => {
                self.level = Popup::new(STAGE * 0.5, u64::from(level) + 1);
                for _ in 0..FIREWORKS {
                    let place =
                        point(random.roughly(0.1..0.9) * STAGE.x, random.roughly(0.15..0.9) * STAGE.y);
                    self.particles.emit(&FIREWORK, place, random);
                }
            }
            Event::GameOver { .. } => {}
        }
    }
}
