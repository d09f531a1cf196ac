//! Meltdown's programme: a formation every so often, then the Singularity, and then all of it again.

mod composer;
pub mod shapes;
mod way;

use engine::random::Random;

pub use way::Way;

use super::event::{Event, Events};
use super::field::{Bit, Variant, first_of};
use super::tuning::*;
use composer::Composer;
use shapes::{Compose, PLAIN_SHAPES, SHAPES, Shape};

/// Room for the Singularity, so that composing does not allocate.
const MOST_WAITING_BITS: usize = 2048;

#[derive(Clone, Debug)]
pub struct Formations {
    /// Through the latest.
    pub way: Way,
    field: Field,
    order: [Shape; SHAPES.len()],
    /// Its bits that have not appeared yet, with the next one last.
    waiting: Vec<Bit>,
    /// The first tick on which rain may follow it.
    rain_tick: u64,
    random: Random,
}

fn shuffle(shapes: &mut [Shape], random: &mut Random) {
    for last in 1..shapes.len() {
        shapes.swap(last, random.below(last + 1));
    }
}

impl Formations {
    pub fn new(field: Field, seed: u64) -> Formations {
        let mut random = Random::new(seed, "formations");
        let mut order = SHAPES;
        let (plain, others) = order.split_at_mut(PLAIN_SHAPES);
        shuffle(plain, &mut random);
        shuffle(others, &mut random);
        let waiting = Vec::with_capacity(MOST_WAITING_BITS);
        Formations { way: Way::default(), field, order, waiting, rain_tick: 0, random }
    }

    /// Begins whatever is due on `tick`, and adds to `bits` those that appear.
    pub fn tick(&mut self, tick: u64, bits: &mut Vec<Bit>, events: &mut Events) {
        let tick_of_loop = tick % LOOP_TICKS;
        if tick_of_loop == 0 {
            shuffle(&mut self.order, &mut self.random);
        } else if tick_of_loop == SINGULARITY_TICK {
            // It is the same for everyone, so that it can be learned.
            let mut random = Random::new(0, "singularity");
            self.compose(shapes::singularity, tick, 0.0, &mut random);
            self.rain_tick = tick - SINGULARITY_TICK + LOOP_TICKS + DAWN_TICKS;
            events.tell(Event::Singularity);
        } else if tick_of_loop < SINGULARITY_TICK && tick_of_loop.is_multiple_of(TICKS_PER_FORMATION) {
            let shape = self.order[(tick_of_loop / TICKS_PER_FORMATION - 1) as usize % SHAPES.len()];
            let mut random = Random::new(self.random.word(), shape.name);
            self.compose(shape.compose, tick, random.within(-1.0..1.0), &mut random);
            self.rain_tick = self.waiting.first().map_or(tick, |last| last.spawn_tick) + RAIN_DELAY_TICKS;
            events.tell(Event::Formation { name: shape.name });
        }
        while let Some(bit) = self.waiting.pop_if(|bit| bit.spawn_tick <= tick) {
            bits.push(bit);
            events.tell(Event::BitSpawned);
        }
    }

    fn compose(&mut self, shape: Compose, tick: u64, entrance: f64, random: &mut Random) {
        let mut composer =
            Composer::new(self.field, tick, entrance, random, &mut self.way, &mut self.waiting);
        shape(&mut composer);
        composer.finish();
    }

    /// Whether a drop of rain comes after one formation, and will have passed him when the next way in is shown.
    pub fn leave_room_for(&self, bit: &Bit) -> bool {
        let loop_start = bit.spawn_tick - bit.spawn_tick % LOOP_TICKS;
        let next_warning =
            loop_start + (bit.spawn_tick % LOOP_TICKS + 1).next_multiple_of(TICKS_PER_FORMATION);
        bit.spawn_tick >= self.rain_tick && bit.level_ticks(&self.field).end <= next_warning
    }

    /// The way's place, for as long as no rain can be on it.
    pub fn safe_place(&self, tick: u64) -> Option<i32> {
        self.way.ahead_at(tick).filter(|_| tick < self.rain_tick)
    }

    /// What the sign at the top of the stage shows on `tick`: where the way is, among the bits that are coming into
    /// view, and the tick on which he must be there. `None` once the whole formation has been seen.
    pub fn signpost(&self, tick: u64) -> Option<(i32, u64)> {
        let distance = self.field.hitbox_top();
        let has_arrived = |later: u64| Variant::Meltdown.fall(tick, later) >= distance;
        let arrival = first_of(tick..tick + WARNING_TICKS, has_arrived).max(self.way.first_tick);
        let steps = self.way.ahead_at(arrival).filter(|_| tick < self.rain_tick)?;
        Some((steps, arrival))
    }
}
