//! The Dodger's spectacle: it hears the rules' events and remembers what is still to be shown.

use super::art::Expression;
use super::field::Bit;
use super::look::*;
use super::rules::{Event, Rules};
use super::tuning::MOST_BITS;
use engine::spectacle::{Jolt, Particles, Popup, Since, Spectacle};
use engine::{TICK_SECONDS, ease};
use raster::{Point, point};

#[derive(Clone, Copy, Debug)]
pub struct Dissolving {
    pub bit: Bit,
    pub y: f32,
    pub since: Since,
}

#[derive(Clone, Debug)]
pub struct Effects {
    /// Its clock freezes and slows when he dies.
    pub spectacle: Spectacle,
    pub trail: Particles,
    pub point: Popup,
    pub close: Popup,
    pub combo: Popup,
    pub streak: Popup,
    pub speed: Popup,
    pub dissolving: Vec<Dissolving>,
    pub expression: Expression,
    /// -1 when he faces left, 1 when right.
    pub facing: i32,
    /// From `-LEAN_TICKS` to `LEAN_TICKS`.
    pub lean: i32,
    /// From 0 at rest to 1 while he runs.
    pub exertion: f32,
    pub death: Option<Death>,
    expression_ends_seconds: f32,
    since_sparks: Since,
    since_near_miss_shake: Since,
    since_trail: Since,
}

#[derive(Clone, Copy, Debug)]
pub struct Death {
    /// Real time since the hit.
    pub ticks: u32,
    /// The picture's time since the hit.
    pub since: Since,
}

impl Death {
    pub fn real_time(self) -> Since {
        Since { seconds: self.ticks as f32 * TICK_SECONDS }
    }
}

impl Effects {
    pub fn new(seed: u64) -> Effects {
        Effects {
            spectacle: Spectacle::new(seed),
            trail: Particles::default(),
            point: Popup::NONE,
            close: Popup::NONE,
            combo: Popup::NONE,
            streak: Popup::NONE,
            speed: Popup::NONE,
            dissolving: Vec::with_capacity(MOST_BITS),
            expression: Expression::Normal,
            facing: 1,
            lean: 0,
            exertion: 0.0,
            death: None,
            expression_ends_seconds: 0.0,
            since_sparks: Since::NEVER,
            since_near_miss_shake: Since::NEVER,
            since_trail: Since::NOW,
        }
    }

    pub fn tick(&mut self, rules: &Rules) {
        self.advance(rules);
        for event in &rules.events {
            self.hear(event, rules);
        }
    }

    /// Where he is drawn. He drops in from above, though the rules have him in place from the start.
    pub fn player_position(&self, rules: &Rules) -> Point {
        let (above, rest) = (-rules.field.player_height() as f32 / 2.0, rules.field.player_y() as f32);
        let y =
            ease::between(above, rest, ease::bounce(ease::progress(self.spectacle.seconds, SLAM_IN_SECONDS)));
        point(rules.player_x() as f32, y + BOB_HEIGHT * ease::wave(self.spectacle.seconds, BOB_SECONDS))
    }

    /// The point `across` of his width right of his centre and `down` of his height below it.
    fn on_player(&self, rules: &Rules, across: f32, down: f32) -> Point {
        self.player_position(rules)
            + point(across * rules.field.player_width() as f32, down * rules.field.player_height() as f32)
    }

    fn advance(&mut self, rules: &Rules) {
        let rate = match self.death.map(|death| death.real_time().seconds) {
            Some(..FREEZE_SECONDS) => 0.0,
            Some(seconds) if seconds < FREEZE_SECONDS + SLOW_MOTION_SECONDS => SLOW_MOTION_RATE,
            _ => 1.0,
        };
        let step = TICK_SECONDS * rate;
        if let Some(death) = &mut self.death {
            death.ticks = death.ticks.saturating_add(1);
            death.since.advance(step);
        } else {
            self.lean += (rules.direction * LEAN_TICKS - self.lean).signum();
        }

        let is_running = rules.direction != 0 && self.death.is_none();
        let change = if is_running { step / RIM_DEEPENING_SECONDS } else { -step / RIM_BRIGHTENING_SECONDS };
        self.exertion = (self.exertion + change).clamp(0.0, 1.0);

        self.spectacle.shake.advance(TICK_SECONDS);
        let is_landing =
            self.spectacle.seconds < LANDING_SECONDS && self.spectacle.seconds + step >= LANDING_SECONDS;
        self.spectacle.seconds += step;
        if is_landing {
            self.spectacle.burst(&LANDING_BURST, self.on_player(rules, 0.0, 0.15));
            self.jolt(LANDING_SHAKE);
        }
        for popup in [&mut self.point, &mut self.close, &mut self.combo, &mut self.streak, &mut self.speed] {
            popup.since.advance(step);
        }
        for since in [&mut self.since_sparks, &mut self.since_near_miss_shake, &mut self.since_trail] {
            since.advance(step);
        }
        for bit in &mut self.dissolving {
            bit.since.advance(step);
        }
        self.dissolving.retain(|bit| bit.since.seconds < DISSOLVE_SECONDS);
        if self.spectacle.seconds >= self.expression_ends_seconds {
            self.expression = Expression::Normal;
        }
        if self.since_trail.seconds >= TRAIL_INTERVAL_SECONDS && self.death.is_none() {
            self.since_trail.seconds -= TRAIL_INTERVAL_SECONDS;
            let across = self.spectacle.random.roughly(-0.5..0.5) - 0.3 * rules.direction as f32;
            let down = self.spectacle.random.roughly(0.0..0.3);
            self.trail.emit(&TRAIL, self.on_player(rules, across, down), &mut self.spectacle.random);
        }
        self.spectacle.particles.advance(step);
        self.trail.advance(step);
    }

    fn hear(&mut self, event: &Event, rules: &Rules) {
        let stage = rules.field.stage();
        let from_speed = SHAKE_PER_SPEED * rules.speed() as f32;
        match *event {
            Event::PlayerMove { direction } => self.facing = direction,
            Event::SpectacleAction => {
                if self.since_sparks.restart_after(ACTION_COOLDOWN_SECONDS) {
                    self.spectacle
                        .burst(&ACTION_SPARKS, self.on_player(rules, -0.4 * self.facing as f32, 0.2));
                }
            }
            Event::ScoreChanged { score } => {
                // Beside his head, on the side with more room, to stay clear of the combo.
                let side = if rules.steps > 0 { -1.0 } else { 1.0 };
                self.point = Popup::new(
                    self.on_player(rules, 0.0, -0.35) + point(side * POINT_LABEL.size * 2.6, 0.0),
                    score,
                );
                self.express(Expression::Happy, EXPRESSION_SECONDS);
            }
            Event::SpectacleHit => {
                self.spectacle.burst(&MILESTONE_BURST, self.on_player(rules, 0.0, -0.5));
                self.jolt(LIGHT_SHAKE);
            }
            Event::BitDodged { bit } => {
                self.dissolving.push(Dissolving { bit, y: bit.y(rules.tick) as f32, since: Since::NOW });
            }
            Event::SpectacleNearMiss { x } => {
                if self.close.since.seconds >= CLOSE_COOLDOWN_SECONDS {
                    self.close = Popup::new(self.beside_player(x as f32, rules), 0);
                }
                self.express(Expression::Surprised, EXPRESSION_SECONDS);
                if self.since_near_miss_shake.restart_after(NEAR_MISS_SHAKE_COOLDOWN_SECONDS) {
                    self.jolt(Jolt { strength: NEAR_MISS_SHAKE.strength + from_speed, ..NEAR_MISS_SHAKE });
                }
            }
            Event::SpectacleCombo { combo } if self.combo.since.seconds < COMBO_COOLDOWN_SECONDS => {
                self.combo.number = combo.into();
            }
            Event::SpectacleCombo { combo } => {
                self.combo = Popup::new(
                    self.on_player(rules, 0.0, -0.5) - point(0.0, COMBO_LABEL.size / 2.0),
                    combo.into(),
                );
            }
            Event::SpectacleStreak { streak } => {
                self.streak = Popup::new(point(stage.x / 2.0, stage.y * STREAK_Y_OF_HEIGHT), streak.into());
                self.spectacle.burst(&STREAK_BURST, self.streak.position);
                let strength = MEDIUM_SHAKE.strength.max(LIGHT_SHAKE.strength + from_speed);
                self.jolt(Jolt { strength, ..MEDIUM_SHAKE });
            }
            Event::SpeedIncreased { speed } => {
                self.speed = Popup::new(point(stage.x / 2.0, stage.y * BANNER_Y_OF_HEIGHT), speed);
                self.express(Expression::Surprised, SPEED_EXPRESSION_SECONDS);
                self.jolt(HEAVY_SHAKE);
            }
            Event::PlayerHit => self.express(Expression::Angry, f32::INFINITY),
            Event::PlayerDied => {
                self.death = Some(Death { ticks: 0, since: Since::NOW });
                self.spectacle.burst(&DEATH_BURST, self.player_position(rules));
                self.jolt(HEAVY_SHAKE);
            }
            Event::GameStart | Event::GameOver { .. } | Event::BitSpawned | Event::SpectacleEntrance => {}
        }
    }

    /// A place for "CLOSE!" as near `x` as can be without covering him or leaving the stage.
    fn beside_player(&self, x: f32, rules: &Rules) -> Point {
        let (player, half_label) = (self.on_player(rules, 0.0, 0.2), CLOSE_LABEL.size * 2.0);
        let clearance = rules.field.player_width() as f32 / 2.0 + half_label;
        let x = player.x + (x - player.x).abs().max(clearance).copysign(x - player.x);
        point(x.clamp(half_label, rules.field.stage().x - half_label), player.y)
    }

    fn express(&mut self, expression: Expression, seconds: f32) {
        if expression.rank() >= self.expression.rank() {
            self.expression_ends_seconds = self.expression_ends_seconds.max(self.spectacle.seconds + seconds);
            self.expression = expression;
        }
    }

    fn jolt(&mut self, jolt: Jolt) {
        self.spectacle.jolt(Jolt { strength: jolt.strength.min(STRONGEST_SHAKE), ..jolt });
    }
}
