//! The Dodger's spectacle: it hears the rules' events and remembers what is still to be shown.

pub mod figure;
pub mod slam;

use engine::TICK_SECONDS;
use engine::spectacle::{Burst, Jolt, Particles, Since, Spectacle};
use engine::style::{CYAN, GREEN, MAGENTA, PINK, YELLOW};
use raster::{Point, point};

use crate::art::{Art, Expression};
use crate::look::*;
use crate::rules::Rules;
use crate::rules::event::Event;
use crate::rules::field::{Bit, Variant};
use crate::rules::runner::Runner;
use crate::rules::tuning::{Field, MOST_BITS};
use figure::{Figure, Label, contact};
use slam::{Slam, Urgency};

/// A bit that can do no more harm, on its way out.
#[derive(Clone, Copy, Debug)]
pub struct Remnant {
    pub bit: Bit,
    pub y: f32,
    pub since: Since,
    /// The direction of the dash that broke it, if one did.
    pub shattered_towards: Option<f32>,
}

#[derive(Clone)]
pub struct Effects {
    /// Its clock freezes and slows once the run is over.
    pub spectacle: Spectacle,
    /// The particles behind him.
    pub trail: Particles,
    /// One for each of the rules' runners.
    pub figures: Vec<Figure>,
    pub slam: Slam,
    pub remnants: Vec<Remnant>,
    /// Since classic's last point.
    pub since_second: Since,
    pub since_speed: Since,
    pub rank: (&'static str, Since),
    pub since_best: Since,
    /// Whether the last tick passed the best.
    pub has_just_passed_best: bool,
    /// The picture's time since the run was over.
    pub since_end: Since,
    /// Until it has been passed.
    score_to_beat: Option<u64>,
    since_near_miss_shake: Since,
}

/// The middle of the Singularity.
pub fn black_sun(field: &Field) -> Point {
    point(field.width as f32 / 2.0, field.height as f32 * 0.4)
}

impl Effects {
    pub fn new(seed: u64, rules: &Rules, arts: [Art; 2], best: u64) -> Effects {
        let mut effects = Effects {
            spectacle: Spectacle::new(seed),
            trail: Particles::default(),
            figures: arts.into_iter().take(rules.runners.len()).map(Figure::new).collect(),
            slam: Slam::default(),
            remnants: Vec::with_capacity(2 * MOST_BITS),
            since_second: Since::NEVER,
            since_speed: Since::NEVER,
            rank: ("", Since::NEVER),
            since_best: Since::NEVER,
            has_just_passed_best: false,
            since_end: Since::NOW,
            score_to_beat: (best > 0 && rules.is_ranked).then_some(best),
            since_near_miss_shake: Since::NEVER,
        };
        effects.hear_all(rules);
        effects
    }

    pub fn tick(&mut self, rules: &Rules) {
        self.advance(rules);
        self.hear_all(rules);
        self.has_just_passed_best = self.score_to_beat.take_if(|best| rules.score() > *best).is_some();
        if self.has_just_passed_best {
            self.since_best = Since::NOW;
        }
        self.spectacle.ticks_over = self.spectacle.ticks_over.saturating_add(rules.is_over().into());
    }

    /// Real time since the last hit, if the run is over.
    pub fn since_last_hit(&self) -> Option<Since> {
        let ticks = self.spectacle.ticks_over.checked_sub(1)?;
        Some(Since { seconds: ticks as f32 * TICK_SECONDS })
    }

    pub fn position(&self, runner: &Runner, field: &Field) -> Point {
        self.figures[runner.player as usize].position(runner, field, self.spectacle.seconds)
    }

    /// The point `across` of his width right of his centre and `down` of his height below it.
    fn on_player(&self, runner: &Runner, field: &Field, across: f32, down: f32) -> Point {
        self.position(runner, field)
            + point(across * field.player_width() as f32, down * field.player_height() as f32)
    }

    fn advance(&mut self, rules: &Rules) {
        let rate = match self.since_last_hit().map(|since| since.seconds) {
            Some(..FREEZE_SECONDS) => 0.0,
            Some(seconds) if seconds < FREEZE_SECONDS + SLOW_MOTION_SECONDS => SLOW_MOTION_RATE,
            _ => 1.0,
        };
        let step = TICK_SECONDS * rate;
        if self.since_last_hit().is_some() {
            self.since_end.advance(step);
        }
        self.spectacle.shake.advance(TICK_SECONDS);
        self.spectacle.seconds += step;
        for runner in &rules.runners {
            self.advance_figure(runner, rules, step);
        }
        let timers = [&mut self.since_second, &mut self.since_speed, &mut self.since_best, &mut self.rank.1];
        for since in timers.into_iter().chain([&mut self.slam.since, &mut self.since_near_miss_shake]) {
            since.advance(step);
        }
        self.remnants.retain_mut(|remnant| {
            remnant.since.advance(step);
            remnant.since.seconds
                < if remnant.shattered_towards.is_some() { SHATTER_SECONDS } else { DISSOLVE_SECONDS }
        });
        self.spectacle.particles.advance(step);
        self.trail.advance(step);
    }

    fn advance_figure(&mut self, runner: &Runner, rules: &Rules, step: f32) {
        let field = &rules.rain.field;
        let figure = &mut self.figures[runner.player as usize];
        let was_falling = figure.since_entrance.seconds < LANDING_SECONDS;
        let was_frozen = figure.since_hit.seconds < FREEZE_SECONDS;
        figure.advance(runner, step);
        let is_breaking = was_frozen && figure.since_hit.seconds >= FREEZE_SECONDS;
        let is_landing = was_falling && figure.since_entrance.seconds >= LANDING_SECONDS;
        let leaves_trail = figure.since_trail.seconds >= TRAIL_INTERVAL_SECONDS && runner.is_alive();
        if leaves_trail {
            figure.since_trail.seconds -= TRAIL_INTERVAL_SECONDS;
            let across = self.spectacle.random.roughly(-0.5..0.5) - 0.3 * runner.direction as f32;
            let down = self.spectacle.random.roughly(0.0..0.3);
            self.trail.emit(&TRAIL, self.on_player(runner, field, across, down), &mut self.spectacle.random);
        }
        if let Some(contact) = contact(runner, field).filter(|_| is_breaking) {
            let burst = if rules.is_for_two() { &SHARED_DEATH_BURST } else { &DEATH_BURST };
            self.trail.emit(burst, contact, &mut self.spectacle.random);
        }
        if is_landing {
            self.burst(&LANDING_BURST, self.on_player(runner, field, 0.0, 0.15));
            self.jolt(LANDING_SHAKE);
        }
    }

    fn hear_all(&mut self, rules: &Rules) {
        for &(event, player) in &rules.events.0 {
            match player {
                Some(player) => self.hear_of(&rules.runners[player as usize], event, rules),
                None => self.hear(event, rules),
            }
        }
    }

    /// What befalls everyone.
    fn hear(&mut self, event: Event, rules: &Rules) {
        let field = &rules.rain.field;
        match event {
            Event::SpectacleEntrance => {
                for figure in &mut self.figures {
                    figure.since_entrance = Since::NOW;
                }
                let words = if rules.rain.variant == Variant::Classic { "ACCELERATE" } else { "MELTDOWN" };
                self.slam.say(format_args!("{words}"), GREEN, Urgency::News);
                self.slam.since.seconds = -ENTRANCE_TEXT_DELAY_SECONDS;
            }
            Event::SpectacleHit => {
                for runner in rules.runners.iter().filter(|runner| runner.is_alive()) {
                    self.burst(&MILESTONE_BURST, self.on_player(runner, field, 0.0, -0.5));
                }
                self.jolt(LIGHT_SHAKE);
            }
            Event::SpeedIncreased { speed } => {
                self.since_speed = Since::NOW;
                self.slam.say(format_args!("{speed}X SPEED"), MAGENTA, Urgency::News);
                for figure in &mut self.figures {
                    figure.express(Expression::Surprised, SPEED_EXPRESSION_SECONDS);
                }
                self.jolt(HEAVY_SHAKE);
            }
            Event::Rank { name } => self.rank = (name, Since::NOW),
            Event::Formation { name } => self.slam.say(format_args!("{name}"), CYAN, Urgency::Warning),
            Event::Singularity => {
                self.slam.say(format_args!("SINGULARITY"), PINK, Urgency::Warning);
                self.jolt(HEAVY_SHAKE);
            }
            _ => {}
        }
    }

    /// What befalls one player.
    fn hear_of(&mut self, runner: &Runner, event: Event, rules: &Rules) {
        let field = &rules.rain.field;
        let position = self.position(runner, field);
        let is_classic = rules.rain.variant == Variant::Classic;
        let from_speed = SHAKE_PER_SPEED * rules.rain.speed() as f32;
        let figure = &mut self.figures[runner.player as usize];
        match event {
            Event::SpectacleAction if figure.since_sparks.seconds >= ACTION_COOLDOWN_SECONDS => {
                figure.since_sparks = Since::NOW;
                self.burst(&ACTION_SPARKS, self.on_player(runner, field, -0.4 * runner.facing as f32, 0.2));
            }
            Event::ScoreChanged { .. } if is_classic => {
                figure.point =
                    Label { since: Since::NOW, number: 1, side: if runner.steps > 0 { -1.0 } else { 1.0 } };
                figure.express(Expression::Happy, EXPRESSION_SECONDS);
                self.since_second = Since::NOW;
            }
            Event::BitDodged { bit } => self.leave_remnant(bit, rules, None),
            Event::SpectacleNearMiss { x } if is_classic => {
                if figure.close.since.restart_after(CLOSE_COOLDOWN_SECONDS) {
                    figure.close.side = (x as f32 - position.x).signum();
                }
                figure.express(Expression::Surprised, EXPRESSION_SECONDS);
                if self.since_near_miss_shake.restart_after(NEAR_MISS_SHAKE_COOLDOWN_SECONDS) {
                    self.jolt(Jolt { strength: NEAR_MISS_SHAKE.strength + from_speed, ..NEAR_MISS_SHAKE });
                }
            }
            Event::SpectacleCombo { combo } if is_classic => {
                figure.combo.number = combo.into();
                figure.combo.since.restart_after(COMBO_COOLDOWN_SECONDS);
            }
            Event::SpectacleStreak { streak } if is_classic => {
                self.slam.say(format_args!("{streak}x DODGE!"), YELLOW, Urgency::Praise);
                self.burst(
                    &STREAK_BURST,
                    point(field.width as f32 / 2.0, field.height as f32 * SLAM_Y_OF_HEIGHT),
                );
                self.jolt(Jolt {
                    strength: MEDIUM_SHAKE.strength.max(LIGHT_SHAKE.strength + from_speed),
                    ..MEDIUM_SHAKE
                });
            }
            Event::Graze { x, points } => {
                let side = (x as f32 - position.x).signum();
                figure.since_graze[usize::from(side > 0.0)] = Since::NOW;
                figure.add_points(points, -side);
                figure.express(Expression::Happy, EXPRESSION_SECONDS);
                self.burst(&GRAZE_SPARKS, self.on_player(runner, field, 0.45 * side, 0.15));
            }
            Event::Dash { .. } => {
                figure.since_dash = Since::NOW;
                figure.dash_start_x = position.x;
                figure.express(Expression::Angry, EXPRESSION_SECONDS);
            }
            Event::Shatter { bit, points } => {
                figure.add_points(points, -runner.facing as f32);
                self.leave_remnant(bit, rules, Some(runner.facing as f32));
                self.burst(&SHATTER_SPARKS, point(bit.x as f32, bit.y(rules.rain.tick) as f32));
                if self.since_near_miss_shake.restart_after(NEAR_MISS_SHAKE_COOLDOWN_SECONDS) {
                    self.jolt(LIGHT_SHAKE);
                }
            }
            Event::SingularitySurvived { .. } => {
                figure.express(Expression::Happy, DAWN_SMILE_SECONDS);
                if runner.player == rules.longest_lived().player {
                    self.burst(&DAWN_BURST, black_sun(field));
                    self.jolt(HEAVY_SHAKE);
                }
            }
            Event::PlayerDied => {
                figure.express(Expression::Angry, f32::INFINITY);
                figure.since_hit = Since::NOW;
                figure.lean = 0;
                self.jolt(if rules.is_over() { HEAVY_SHAKE } else { MEDIUM_SHAKE });
            }
            _ => {}
        }
    }

    fn leave_remnant(&mut self, bit: Bit, rules: &Rules, shattered_towards: Option<f32>) {
        // Two players dodge the same bit.
        if !self.remnants.iter().any(|remnant| remnant.bit.is(&bit)) {
            self.remnants.push(Remnant {
                bit,
                y: bit.y(rules.rain.tick) as f32,
                since: Since::NOW,
                shattered_towards,
            });
        }
    }

    fn burst(&mut self, burst: &Burst, position: Point) {
        self.spectacle.burst(burst, position);
    }

    fn jolt(&mut self, jolt: Jolt) {
        self.spectacle.jolt(Jolt { strength: jolt.strength.min(STRONGEST_SHAKE), ..jolt });
    }
}
