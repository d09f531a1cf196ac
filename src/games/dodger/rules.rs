//! The Dodger's rules: the same setup and input always give the same run.

use serde::Serialize;
use serde_json::{Value, json};

use super::escape::Forecast;
use super::field::{Bit, Progress, speed};
use super::tuning::*;
use engine::TICKS_PER_SECOND;
use engine::digest::Digest;
use engine::input::{Button, Input, Player};
use engine::random::Random;
use engine::setup::Setup;
use engine::style::NEON;

const TICK_MS: f64 = 1000.0 / TICKS_PER_SECOND as f64;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    GameStart,
    GameOver {
        score: u64,
    },
    /// -1 for left, 1 for right.
    PlayerMove {
        direction: i32,
    },
    PlayerHit,
    PlayerDied,
    BitSpawned,
    BitDodged {
        #[serde(skip)]
        bit: Bit,
    },
    SpeedIncreased {
        speed: u64,
    },
    ScoreChanged {
        score: u64,
    },
    SpectacleEntrance,
    SpectacleAction,
    /// Every tenth point.
    SpectacleHit,
    SpectacleCombo {
        combo: u32,
    },
    SpectacleStreak {
        streak: u32,
    },
    SpectacleNearMiss {
        x: f64,
    },
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub field: Field,
    pub tick: u64,
    /// His place, in steps right of the middle.
    pub steps: i32,
    /// The way he is being steered: -1, 0 or 1.
    pub direction: i32,
    pub bits: Vec<Bit>,
    pub score: u64,
    pub combo: u32,
    pub is_over: bool,
    /// What the last tick brought.
    pub events: Vec<Event>,
    spawn_interval_ms: f64,
    since_spawn_ms: f64,
    random: Random,
}

impl Rules {
    pub fn new(setup: &Setup) -> Rules {
        let field = Field::from(setup.orientation);
        let mut events = Vec::with_capacity(MOST_BITS);
        events.extend([Event::GameStart, Event::SpectacleEntrance]);
        Rules {
            field,
            tick: 0,
            steps: 0,
            direction: 0,
            bits: Vec::with_capacity(MOST_BITS),
            score: 0,
            combo: 0,
            is_over: false,
            events,
            spawn_interval_ms: field.first_spawn_interval_ms,
            since_spawn_ms: 0.0,
            random: Random::new(setup.seed, "rules"),
        }
    }

    pub fn tick(&mut self, input: &Input) {
        self.events.clear();
        if self.is_over {
            return;
        }
        // Speed and heights are functions of the tick, so this also makes the bits fall.
        self.tick += 1;
        self.steer(input);
        self.announce_speed();
        self.spawn();
        self.collide();
        if !self.is_over {
            self.dodge();
            self.count_seconds();
        }
    }

    pub fn speed(&self) -> f64 {
        speed(self.tick)
    }

    pub fn player_x(&self) -> f64 {
        self.field.player_x(self.steps)
    }

    fn steer(&mut self, input: &Input) {
        let touched = input.pointer().filter(|_| input.is_held(Button::Click));
        let direction = match (input.across(Player::One), touched) {
            (0, Some(pointer)) if f64::from(pointer.x) < self.field.width / 2.0 => -1,
            (0, Some(_)) => 1,
            (keys, _) => keys,
        };
        if direction != 0 && direction != self.direction {
            self.events.extend([Event::PlayerMove { direction }, Event::SpectacleAction]);
        }
        self.direction = direction;
        self.steps = (self.steps + direction).clamp(-self.field.most_steps, self.field.most_steps);
    }

    fn announce_speed(&mut self) {
        let speed = 1 + self.tick / TICKS_PER_SPEED;
        if self.tick.is_multiple_of(TICKS_PER_SPEED) && speed <= TOP_SPEED {
            self.events.push(Event::SpeedIncreased { speed });
        }
    }

    fn spawn(&mut self) {
        self.since_spawn_ms += TICK_MS;
        if self.since_spawn_ms < self.spawn_interval_ms {
            return;
        }
        self.since_spawn_ms -= self.spawn_interval_ms;
        if self.bits.len() < MOST_BITS
            && let Some(bit) = self.fair_bit()
        {
            self.bits.push(bit);
            self.events.push(Event::BitSpawned);
        }
    }

    /// A new bit that takes away none of his ways out, wherever he is.
    fn fair_bit(&mut self) -> Option<Bit> {
        let (field, random) = (self.field, &mut self.random);
        let mut bit = Bit {
            x: 0.0,
            size: field.width * random.within(BIT_SIZE_OF_STAGE),
            spawn_tick: self.tick,
            spawn_y: -field.width * BIT_START_OF_STAGE,
            glyph: random.pick(&GLYPHS),
            hue: random.below(NEON.len()),
            tilt_degrees: random.within(-LARGEST_TILT_DEGREES..LARGEST_TILT_DEGREES),
            progress: Progress::Falling,
        };
        let noticed = bit.first_tick(|tick| bit.has_reached(0.0, tick)) + GRACE_TICKS;
        let before = [0.0, field.player_width() * SAFETY_MARGIN_OF_WIDTH].map(|margin| {
            let forecast = Forecast::new(field, margin, self.bits.iter().copied());
            (forecast.safe_on(noticed), forecast)
        });
        (0..PLACES_TRIED).find_map(|_| {
            bit.x = field.width * random.fraction().clamp(BIT_X_OF_STAGE.start, BIT_X_OF_STAGE.end);
            before
                .iter()
                .all(|(safe, forecast)| forecast.clone().with(&bit).safe_on(noticed) == *safe)
                .then_some(bit)
        })
    }

    fn collide(&mut self) {
        let (field, tick, player_x) = (self.field, self.tick, self.player_x());
        for bit in &mut self.bits {
            if !bit.has_reached(field.hitbox_top(), tick) || bit.has_passed(field.hitbox_bottom(), tick) {
                continue;
            }
            if field.is_in_line(self.steps, bit, 0.0) {
                bit.progress = Progress::Fatal;
                self.is_over = true;
                self.events.extend([
                    Event::PlayerHit,
                    Event::PlayerDied,
                    Event::GameOver { score: self.score },
                ]);
                return;
            }
            let gap = (player_x - bit.x).abs() - field.player_width() / 2.0 - bit.size / 2.0;
            if gap <= field.player_width() * NEAR_MISS_OF_WIDTH {
                bit.progress = Progress::Grazing;
            }
        }
    }

    fn dodge(&mut self) {
        let (field, tick) = (self.field, self.tick);
        for bit in &mut self.bits {
            if bit.progress == Progress::Dodged || !bit.has_passed(field.hitbox_bottom(), tick) {
                continue;
            }
            self.combo += 1;
            self.events.push(Event::BitDodged { bit: *bit });
            if bit.progress == Progress::Grazing {
                self.events.push(Event::SpectacleNearMiss { x: bit.x });
            }
            if self.combo >= SMALLEST_COMBO {
                self.events.push(Event::SpectacleCombo { combo: self.combo });
            }
            if STREAKS.contains(&self.combo) {
                self.events.push(Event::SpectacleStreak { streak: self.combo });
            }
            bit.progress = Progress::Dodged;
        }
        self.bits.retain(|bit| bit.y(tick) - bit.size / 2.0 < field.height);
    }

    fn count_seconds(&mut self) {
        if !self.tick.is_multiple_of(TICKS_PER_SECOND.into()) {
            return;
        }
        self.score += 1;
        self.events.push(Event::ScoreChanged { score: self.score });
        if self.score.is_multiple_of(POINTS_PER_MILESTONE) {
            self.events.push(Event::SpectacleHit);
        }
        self.spawn_interval_ms =
            (self.spawn_interval_ms * SPAWN_INTERVAL_DECAY).max(SHORTEST_SPAWN_INTERVAL_MS);
    }

    pub fn hash(&self) -> u64 {
        let counts = [self.tick, self.steps as u64, self.score, self.combo.into(), self.is_over.into()];
        let spawner = [self.since_spawn_ms.to_bits(), self.random.clone().word()];
        let add_bit = |digest: Digest, bit: &Bit| {
            digest
                .numbers(&[bit.x.to_bits(), bit.size.to_bits(), bit.spawn_tick, bit.progress as u64])
                .bytes(bit.glyph.as_bytes())
        };
        self.bits.iter().fold(Digest::EMPTY.numbers(&counts).numbers(&spawner), add_bit).finish()
    }

    pub fn state(&self) -> Value {
        let bit =
            |bit: &Bit| json!({ "x": bit.x, "y": bit.y(self.tick), "size": bit.size, "glyph": bit.glyph });
        json!({
            "speed": self.speed(),
            "score": self.score,
            "combo": self.combo,
            "player": { "x": self.player_x(), "y": self.field.player_y() },
            "bits": self.bits.iter().map(bit).collect::<Value>(),
        })
    }
}
