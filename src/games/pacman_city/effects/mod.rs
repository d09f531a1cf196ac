//! Pacman City's spectacle: it hears the rules' events and remembers what is still to be shown.

pub mod lighting;

use crate::look::*;
use crate::rules::Rules;
use crate::rules::district::DISTRICTS;
use crate::rules::event::Event;
use crate::rules::maze::HEARTH;
use crate::rules::tuning::{CLOCK_TICKS, STAGE, TILE};
use engine::TICK_SECONDS;
use engine::input::Input;
use engine::spectacle::{Burst, Popup, Since, Spectacle};
use lighting::Lighting;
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
    /// Where each district's last dot was eaten.
    pub clearings: [Popup; DISTRICTS],
    pub refills: [Since; DISTRICTS],
    pub lighting: Lighting,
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
            clearings: [Popup::NONE; DISTRICTS],
            refills: [Since::NEVER; DISTRICTS],
            lighting: Lighting::DUSK,
            hurry: Since::NEVER,
            keys: Since::NEVER,
            last_position: rules.player.position(),
        }
    }

    pub fn tick(&mut self, rules: &Rules, input: &Input) {
        self.spectacle.tick(rules.is_over());
        let popups = [&mut self.pellet, &mut self.death, &mut self.level];
        for popup in popups.into_iter().chain(&mut self.bites).chain(&mut self.clearings) {
            popup.since.advance(TICK_SECONDS);
        }
        for since in [&mut self.hurry, &mut self.keys].into_iter().chain(&mut self.refills) {
            since.advance(TICK_SECONDS);
        }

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
        self.lighting.tick(rules, self.spectacle.seconds, self.pellet, self.level.since);
        let ticks_over = self.spectacle.ticks_over;
        if rules.has_survived()
            && ticks_over < PARTY_TICKS
            && ticks_over.is_multiple_of(PARTY_FIREWORK_EVERY_TICKS)
        {
            self.launch_firework();
        }
    }

    fn launch_firework(&mut self) {
        let random = &mut self.spectacle.random;
        let place = point(random.roughly(0.1..0.9) * STAGE.x, random.roughly(0.2..0.9) * STAGE.y);
        let burst = in_color_of(random.below(DISTRICTS), FIREWORK);
        self.spectacle.burst(&burst, place);
    }

    fn hear(&mut self, event: &Event, player: Point) {
        match *event {
            Event::EatDot => self.spectacle.burst(&CRUMBS, player),
            Event::EnterPowerMode => {
                self.pellet = Popup::new(player, 0);
                self.spectacle.burst(&PELLET_BURST, player);
            }
            Event::EatGhost { mind, position, points } => {
                self.bites[mind as usize] = Popup::new(position, points);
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
                // Over the ghosts' house, where no spark can be taken for a dot.
                for (district, across) in (0..DISTRICTS).zip(-3..) {
                    let place = HEARTH.centre() + point(across as f32 + 0.5, 0.0) * TILE;
                    self.spectacle.burst(&in_color_of(district, PELLET_BURST), place);
                }
            }
            Event::DistrictCleared { district, points } => {
                self.clearings[district as usize] = Popup::new(player, points);
                self.spectacle.burst(&in_color_of(district as usize, PELLET_BURST), player);
            }
            Event::DistrictRefilled { district } => self.refills[district as usize] = Since::NOW,
            Event::Chain { .. } | Event::GameOver { .. } => {}
        }
    }
}

fn in_color_of(district: usize, burst: Burst) -> Burst {
    Burst { colors: &DISTRICT_COLORS[district..=district], ..burst }
}
