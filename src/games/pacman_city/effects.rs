//! Pacman City's spectacle: it hears the rules' events and remembers what is still to be shown.

use super::look::*;
use super::rules::{Event, Rules};
use super::tuning::{CLOCK_TICKS, STAGE};
use engine::TICK_SECONDS;
use engine::input::Input;
use engine::spectacle::{Popup, Since, Spectacle};
use raster::{Point, point};

#[derive(Clone, Debug)]
pub struct Effects {
    pub spectacle: Spectacle,
    /// The time that he has spent moving, which works his jaw.
    pub chomp_seconds: f32,
    pub pellet: Popup,
    /// Where each ghost was last eaten.
    pub bites: [Popup; 4],
    pub death: Popup,
    pub level: Popup,
    pub hurry: Since,
    /// Since the keys were first used after the pointer.
    pub keys: Since,
    last_position: Point,
}

impl Effects {
    pub fn new(seed: u64, rules: &Rules) -> Effects {
        Effects {
            spectacle: Spectacle::new(seed),
            chomp_seconds: 0.0,
            pellet: Popup::NONE,
            bites: [Popup::NONE; 4],
            death: Popup::NONE,
            level: Popup::NONE,
            hurry: Since::NEVER,
            keys: Since::NEVER,
            last_position: rules.player.position(),
        }
    }

    pub fn tick(&mut self, rules: &Rules, input: &Input) {
        self.spectacle.tick(rules.is_over());
        for popup in [&mut self.pellet, &mut self.death, &mut self.level].into_iter().chain(&mut self.bites) {
            popup.since.advance(TICK_SECONDS);
        }
        self.hurry.advance(TICK_SECONDS);
        self.keys.advance(TICK_SECONDS);

        let position = rules.player.position();
        if std::mem::replace(&mut self.last_position, position) != position && rules.clock_ticks < CLOCK_TICKS
        {
            self.chomp_seconds += TICK_SECONDS;
            self.spectacle.burst(if rules.power_ticks > 0 { &POWER_TRAIL } else { &TRAIL }, position);
        }
        if rules.steering.knob.is_some() || input.pointer_moved() {
            self.keys = Since::NEVER;
        } else if rules.steering.wish.is_some() && self.keys.seconds.is_infinite() && input.is_busy() {
            self.keys = Since::NOW;
        }
        if rules.clock_ticks == HURRY_TICKS && self.hurry.seconds.is_infinite() {
            self.hurry = Since::NOW;
        }
        for event in &rules.events {
            self.hear(event, position);
        }
    }

    fn hear(&mut self, event: &Event, player: Point) {
        match *event {
            Event::EatDot => self.spectacle.burst(&CRUMBS, player),
            Event::EnterPowerMode => {
                self.pellet = Popup::new(player, 0);
                self.spectacle.burst(&PELLET_BURST, player);
            }
            Event::EatGhost { mind, position } => {
                self.bites[mind as usize] = Popup::new(position, 0);
                self.spectacle.burst(&GHOST_BURST, position);
                self.spectacle.jolt(BITE_SHAKE);
            }
            Event::CollideGhost { .. } => {
                self.death = Popup::new(player, 0);
                self.spectacle.burst(&DEATH_BURST, player);
                self.spectacle.jolt(DEATH_SHAKE);
            }
            Event::LevelComplete { level } => {
                self.level = Popup::new(STAGE * 0.5, u64::from(level) + 1);
                for _ in 0..FIREWORKS {
                    let random = &mut self.spectacle.random;
                    let place =
                        point(random.roughly(0.1..0.9) * STAGE.x, random.roughly(0.15..0.9) * STAGE.y);
                    self.spectacle.burst(&FIREWORK, place);
                }
            }
            Event::GameOver { .. } => {}
        }
    }
}
