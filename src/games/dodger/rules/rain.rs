//! All that falls. It depends on the seed alone, so everyone who plays a seed gets the same.

use engine::TICKS_PER_SECOND;
use engine::random::Random;
use engine::style::NEON;

use super::escape::Forecast;
use super::event::{Event, Events};
use super::field::{Bit, Progress, Role, Variant};
use super::formation::Formations;
use super::tuning::*;

const TICK_MS: f64 = 1000.0 / TICKS_PER_SECOND as f64;

#[derive(Clone, Debug)]
pub struct Rain {
    pub field: Field,
    pub variant: Variant,
    pub tick: u64,
    pub bits: Vec<Bit>,
    /// Only in Meltdown.
    pub formations: Option<Formations>,
    spawn_interval_ms: f64,
    since_spawn_ms: f64,
    random: Random,
}

impl Rain {
    pub fn new(field: Field, variant: Variant, seed: u64) -> Rain {
        Rain {
            field,
            variant,
            tick: 0,
            bits: Vec::with_capacity(MOST_BITS),
            formations: (variant == Variant::Meltdown).then(|| Formations::new(field, seed)),
            spawn_interval_ms: field.first_spawn_interval_ms * variant.pace().first_interval_of_field,
            since_spawn_ms: 0.0,
            random: Random::new(seed, "rules"),
        }
    }

    /// Speed and heights are functions of the tick, so this also makes the bits fall.
    pub fn begin_tick(&mut self, events: &mut Events) {
        self.tick += 1;
        self.announce_speed(events);
        if let Some(formations) = &mut self.formations {
            formations.tick(self.tick, &mut self.bits, events);
        }
        self.spawn(events);
    }

    /// Once he has been hit or has dodged.
    pub fn end_tick(&mut self) {
        for bit in &mut self.bits {
            if bit.progress == Progress::Falling && bit.has_passed(self.field.hitbox_bottom(), self.tick) {
                bit.progress = Progress::Dodged;
            }
        }
        self.bits.retain(|bit| bit.y(self.tick) - bit.size / 2.0 < self.field.height);
        if self.is_on_a_second() {
            let pace = self.variant.pace();
            self.spawn_interval_ms =
                (self.spawn_interval_ms * pace.interval_decay).max(pace.shortest_interval_ms);
        }
    }

    pub fn is_on_a_second(&self) -> bool {
        self.tick.is_multiple_of(TICKS_PER_SECOND.into())
    }

    pub fn speed(&self) -> f64 {
        self.variant.speed(self.tick)
    }

    /// The bits that can still hit.
    pub fn hazards(&self) -> impl DoubleEndedIterator<Item = &Bit> + Clone {
        self.bits.iter().filter(|bit| bit.progress == Progress::Falling)
    }

    /// For the hash: what decides the bits that are still to come.
    pub fn spawner_words(&self) -> [u64; 2] {
        [self.since_spawn_ms.to_bits(), self.random.clone().word()]
    }

    fn announce_speed(&self, events: &mut Events) {
        let Pace { first_speed, ticks_per_speed, .. } = self.variant.pace();
        let speed = first_speed + self.tick / ticks_per_speed;
        if self.tick.is_multiple_of(ticks_per_speed) && speed <= TOP_SPEED {
            events.tell(Event::SpeedIncreased { speed });
        }
    }

    fn spawn(&mut self, events: &mut Events) {
        self.since_spawn_ms += TICK_MS;
        if self.since_spawn_ms < self.spawn_interval_ms {
            return;
        }
        self.since_spawn_ms -= self.spawn_interval_ms;
        if self.bits.len() < MOST_RAIN_BITS
            && let Some(bit) = self.fair_bit()
        {
            self.bits.push(bit);
            events.tell(Event::BitSpawned);
        }
    }

    /// A new bit that takes away none of his ways out, wherever he is.
    fn fair_bit(&mut self) -> Option<Bit> {
        let field = self.field;
        let random = &mut self.random;
        let mut bit = Bit {
            x: 0.0,
            size: field.width * random.within(BIT_SIZE_OF_STAGE),
            spawn_tick: self.tick,
            spawn_y: field.spawn_y(),
            glyph: random.pick(&GLYPHS),
            hue: random.below(NEON.len()),
            tilt_degrees: random.within(-LARGEST_TILT_DEGREES..LARGEST_TILT_DEGREES),
            variant: self.variant,
            role: Role::Rain,
            progress: Progress::Falling,
            came_close: [false; 2],
        };
        if self.formations.as_ref().is_some_and(|formations| !formations.leave_room_for(&bit)) {
            return None;
        }
        let noticed = bit.first_tick(|tick| bit.has_reached(0.0, tick)) + GRACE_TICKS;
        // Shattered bits count too, or the rain would depend on him.
        let mut before = [0.0, field.player_width() * SAFETY_MARGIN_OF_WIDTH].map(|margin| {
            let forecast = Forecast::new(field, margin, self.bits.iter().copied());
            (forecast.safe_on(noticed), forecast)
        });
        (0..PLACES_TRIED).find_map(|_| {
            bit.x = field.width * random.fraction().clamp(BIT_X_OF_STAGE.start, BIT_X_OF_STAGE.end);
            before
                .iter_mut()
                .all(|(safe, forecast)| forecast.safe_with(&bit, noticed) == *safe)
                .then_some(bit)
        })
    }
}
