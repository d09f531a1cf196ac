//! What is shown of one player: his face, his lean, his labels and his fall.

use engine::spectacle::Since;
use engine::{TICK_SECONDS, ease};
use raster::{Point, point};

use crate::art::{Art, Expression};
use crate::look::*;
use crate::rules::runner::Runner;
use crate::rules::tuning::Field;

#[derive(Clone)]
pub struct Figure {
    pub art: Art,
    pub expression: Expression,
    /// From `-LEAN_TICKS` to `LEAN_TICKS`.
    pub lean: i32,
    /// From 0 at rest to 1 while he runs.
    pub exertion: f32,
    /// In real time, which the picture's is not once the run is over.
    pub since_hit: Since,
    pub since_entrance: Since,
    pub point: Label,
    pub close: Label,
    pub combo: Label,
    /// On his left, and on his right.
    pub since_graze: [Since; 2],
    pub since_dash: Since,
    pub dash_start_x: f32,
    pub since_sparks: Since,
    pub since_trail: Since,
    expression_seconds_left: f32,
}

/// A number that is shown beside him for a while.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub since: Since,
    pub number: u64,
    /// The side of him that it would like to be on: -1 or 1.
    pub side: f32,
}

impl Label {
    const NONE: Label = Label { since: Since::NEVER, number: 0, side: 1.0 };
}

impl Figure {
    pub fn new(art: Art) -> Figure {
        Figure {
            art,
            expression: Expression::Normal,
            lean: 0,
            exertion: 0.0,
            since_hit: Since::NEVER,
            since_entrance: Since::NEVER,
            point: Label::NONE,
            close: Label::NONE,
            combo: Label::NONE,
            since_graze: [Since::NEVER; 2],
            since_dash: Since::NEVER,
            dash_start_x: 0.0,
            since_sparks: Since::NEVER,
            since_trail: Since::NOW,
            expression_seconds_left: 0.0,
        }
    }

    /// `step` is in the picture's seconds.
    pub fn advance(&mut self, runner: &Runner, step: f32) {
        self.since_hit.advance(TICK_SECONDS);
        let is_running = runner.direction != 0 && runner.is_alive();
        if runner.is_alive() {
            self.lean += (runner.direction * LEAN_TICKS - self.lean).signum();
        }
        let change = if is_running { step / RIM_DEEPENING_SECONDS } else { -step / RIM_BRIGHTENING_SECONDS };
        self.exertion = (self.exertion + change).clamp(0.0, 1.0);
        let labels = [&mut self.point.since, &mut self.close.since, &mut self.combo.since];
        let others =
            [&mut self.since_entrance, &mut self.since_dash, &mut self.since_sparks, &mut self.since_trail];
        for since in labels.into_iter().chain(others).chain(&mut self.since_graze) {
            since.advance(step);
        }
        self.expression_seconds_left -= step;
        if self.expression_seconds_left <= 0.0 {
            self.expression = Expression::Normal;
        }
    }

    pub fn express(&mut self, expression: Expression, seconds: f32) {
        if expression.rank() >= self.expression.rank() {
            self.expression_seconds_left = self.expression_seconds_left.max(seconds);
            self.expression = expression;
        }
    }

    /// Points that come close together make one label.
    pub fn add_points(&mut self, points: u64, side: f32) {
        if self.point.since.seconds >= POINT_COOLDOWN_SECONDS {
            self.point = Label { since: Since::NOW, number: 0, side };
        }
        self.point.number += points;
    }

    /// Where he is drawn. He drops in from above, though the rules have him in place from the start.
    /// A hit finds him just where the rules do.
    pub fn position(&self, runner: &Runner, field: &Field, seconds: f32) -> Point {
        let rest = point(field.player_x(runner.steps) as f32, field.player_y() as f32);
        if !runner.is_alive() {
            return rest;
        }
        let above = -field.player_height() as f32 / 2.0;
        let y = ease::between(above, rest.y, ease::bounce(self.since_entrance.progress(SLAM_IN_SECONDS)));
        point(rest.x, y + BOB_HEIGHT * ease::wave(seconds, BOB_SECONDS))
    }
}

/// Where the hitboxes met, if they have: the middle of what they share.
pub fn contact(runner: &Runner, field: &Field) -> Option<Point> {
    let hit = runner.hit?;
    let half = hit.bit.half_hitbox();
    let shared_middle =
        |centre: f64, from: f64, to: f64| ((centre - half).max(from) + (centre + half).min(to)) / 2.0;
    let his_x = field.player_x(runner.steps);
    let x = shared_middle(hit.bit.x, his_x - field.half_hitbox(), his_x + field.half_hitbox());
    let y = shared_middle(hit.bit.y(hit.tick), field.hitbox_top(), field.hitbox_bottom());
    Some(point(x as f32, y as f32))
}
