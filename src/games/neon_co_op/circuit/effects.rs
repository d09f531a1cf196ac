//! Neon Circuit's spectacle: it hears the rules' events and remembers what is still to be shown.

use super::look::*;
use super::rules::{Event, Rules};
use super::tuning::{EXIT, SEGMENT_LENGTH};
use crate::engine::TICK_SECONDS;
use crate::engine::random::Random;
use crate::engine::spectacle::{Particles, Popup, Shake, Since};
use crate::games::neon_co_op::sparks;
use crate::raster::Point;

#[derive(Clone, Debug)]
pub struct Effects {
    pub seconds: f32,
    /// For each comet, where it is and then where it has been.
    pub trails: Vec<Vec<Point>>,
    /// For each comet, how many points its trail has ever been given.
    pub points_laid: Vec<usize>,
    pub particles: Particles,
    pub shake: Shake,
    /// The latest few, newest first.
    pub orbs: [Popup; ORB_LABELS],
    pub sparks: sparks::Labels,
    pub hit: Popup,
    pub exit_opened: Since,
    pub circuit_completed: Since,
    pub ticks_over: u32,
    random: Random,
}

impl Effects {
    pub fn new(seed: u64, rules: &Rules) -> Effects {
        Effects {
            seconds: 0.0,
            trails: rules.comets.iter().map(|comet| vec![comet.position; 2]).collect(),
            points_laid: vec![0; rules.comets.len()],
            particles: Particles::new(),
            shake: Shake::default(),
            orbs: [Popup::NONE; ORB_LABELS],
            sparks: sparks::Labels::NONE,
            hit: Popup::NONE,
            exit_opened: Since::NEVER,
            circuit_completed: Since::NEVER,
            ticks_over: 0,
            random: Random::new(seed, "effects"),
        }
    }

    pub fn tick(&mut self, rules: &Rules) {
        self.seconds += TICK_SECONDS;
        let popups = self.orbs.iter_mut().chain([&mut self.hit]).map(|popup| &mut popup.since);
        popups
            .chain([&mut self.exit_opened, &mut self.circuit_completed])
            .for_each(|since| since.advance(TICK_SECONDS));
        self.sparks.tick();
        self.particles.advance(TICK_SECONDS);
        self.shake.advance(TICK_SECONDS);
        self.ticks_over = self.ticks_over.saturating_add(rules.is_over().into());
        rules.events.iter().for_each(|&event| self.hear(event, rules));
        for (player, comet) in rules.comets.iter().enumerate() {
            let trail = &mut self.trails[player];
            trail[0] = comet.position;
            while (trail[0] - trail[1]).length() >= TRAIL_PITCH {
                let onward = trail[0] - trail[1];
                trail.insert(1, trail[1] + onward * (TRAIL_PITCH / onward.length()));
                self.points_laid[player] += 1;
            }
            trail.truncate(2 + (comet.trail_segments as f32 * SEGMENT_LENGTH / TRAIL_PITCH) as usize);
        }
    }

    fn hear(&mut self, event: Event, rules: &Rules) {
        let (place, random) = (|player: usize| rules.comets[player - 1].position, &mut self.random);
        match event {
            Event::Orb { player, points, .. } => {
                self.orbs.rotate_right(1);
                self.orbs[0] = Popup::new(place(player), points);
                self.particles.emit(&ORB_BURST, place(player), random);
            }
            Event::Jump { player } | Event::Hop { player } => {
                self.particles.emit(&LEAP_BURST, place(player), random)
            }
            Event::Spark { position } => self.sparks.add(position, &mut self.particles, random),
            Event::Hit { player, .. } => {
                self.hit = Popup::new(place(player), 0);
                self.particles.emit(&HIT_BURST, place(player), random);
                self.shake.start(HIT_SHAKE.0, HIT_SHAKE.1, random);
                let trail = &self.trails[player - 1];
                trail[trail.len() / 2..].iter().for_each(|&lost| self.particles.emit(&EMBER, lost, random));
            }
            Event::ExitOpen => self.exit_opened = Since::NOW,
            Event::CircuitComplete { .. } => {
                (self.circuit_completed, self.exit_opened) = (Since::NOW, Since::NEVER);
                self.particles.emit(&EXIT_BURST, EXIT, random);
                // The old trail would lie across rails that are gone.
                self.trails.iter_mut().for_each(|trail| trail.truncate(2));
            }
            Event::GameOver { .. } => {
                rules.comets.iter().for_each(|comet| self.particles.emit(&ORB_BURST, comet.position, random))
            }
        }
    }
}
