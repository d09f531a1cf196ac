//! The enemies, and how each moves.

use std::f32::consts::TAU;

use serde::Serialize;

use super::tuning::*;
use crate::sparks::Passing;
use engine::TICK_SECONDS;
use raster::{Point, Rect, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Flies straight.
    Spike,
    /// Takes aim as its warning begins, and is very fast.
    Dart,
    /// Turns after the nearest player, until it tires.
    Seeker,
    /// One link of a chain that winds.
    Serpent,
    /// Lies still, and bursts into spikes. Its velocity is that of the first of them.
    Mine,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hazard {
    pub kind: Kind,
    pub position: Point,
    pub velocity: Point,
    /// For how long it still waits, harmless. It is warned of for the last [`WARNING_TICKS`].
    pub warning_ticks: u32,
    /// Since its wait ended.
    pub age_ticks: u32,
    /// Its place in its formation, from 0.
    pub rank: u32,
    /// When its formation was announced.
    pub wave_tick: u64,
    pub passing: Passing,
}

pub fn nearest(players: &[Point], place: Point) -> Point {
    let nearer = |first: Point, second: Point| {
        if second.distance(place) < first.distance(place) { second } else { first }
    };
    players.iter().copied().reduce(nearer).unwrap_or(place)
}

impl Hazard {
    pub fn new(kind: Kind, position: Point, velocity: Point, warning_ticks: u32) -> Hazard {
        let passing = Passing::Far;
        Hazard { kind, position, velocity, warning_ticks, age_ticks: 0, rank: 0, wave_tick: 0, passing }
    }

    pub fn is_live(&self) -> bool {
        self.warning_ticks == 0
    }

    /// Whether it, or a warning of it, is on the screen.
    pub fn is_shown(&self) -> bool {
        self.warning_ticks < WARNING_TICKS
    }

    pub fn is_hunting(&self) -> bool {
        self.kind == Kind::Seeker && self.age_ticks < SEEKER_HUNT_TICKS
    }

    /// Of a serpent.
    pub fn is_head(&self) -> bool {
        self.rank.is_multiple_of(SERPENT_LINKS)
    }

    pub fn has_left(&self, field: Rect) -> bool {
        !field.grown(HAZARD_MARGIN + 1.0).contains(self.position)
            && self.velocity.dot(field.centre() - self.position) < 0.0
    }

    /// To the nearest player, edge to edge.
    pub fn gap(&self, players: &[Point]) -> f32 {
        (nearest(players, self.position) - self.position).length() - PLAYER_RADIUS - HAZARD_RADIUS
    }

    /// How it is moving just now.
    pub fn motion(&self) -> Point {
        match self.kind {
            Kind::Mine => Point::ZERO,
            Kind::Serpent => {
                let sway = Point::towards(SERPENT_RADIANS_PER_TICK * self.age_ticks as f32).x;
                point(1.0, SERPENT_SWAY * sway).turned(self.velocity)
            }
            _ => self.velocity,
        }
    }

    pub fn fly(&mut self, players: &[Point]) {
        let position = self.position;
        let to_prey = || (nearest(players, position) - position).normalized();
        if self.kind == Kind::Dart && self.warning_ticks == WARNING_TICKS {
            self.velocity = to_prey() * DART_SPEED;
        }
        self.warning_ticks = self.warning_ticks.saturating_sub(1);
        if !self.is_live() {
            return;
        }
        if self.is_hunting() {
            self.velocity =
                (self.velocity + to_prey() * SEEKER_STEERING).normalized() * self.velocity.length();
        }
        self.position += self.motion() * TICK_SECONDS;
        self.age_ticks += 1;
    }

    /// What a mine bursts into. They wait for what is left of its fuse.
    pub fn shards(self) -> impl Iterator<Item = Hazard> {
        (0..MINE_SHARDS).map(move |rank| Hazard {
            kind: Kind::Spike,
            velocity: self.velocity.turned(Point::towards(TAU * rank as f32 / MINE_SHARDS as f32)),
            warning_ticks: self.warning_ticks + MINE_FUSE_TICKS.saturating_sub(self.age_ticks),
            rank,
            passing: Passing::Far,
            ..self
        })
    }
}
