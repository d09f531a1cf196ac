//! From where can he still survive? The spawner asks so that every run can be
//! survived, and the bots ask to find their way.
//!
//! He stands on one of at most 145 places, so a set of places is a few words of
//! bits. Once the last bit has passed, every place is safe. One tick earlier, a
//! place is safe if no bit is on it and a safe place is at most a step away. So
//! the answer is found backwards from the future, at a few shifts for each tick.

use std::ops::Range;

use super::field::Bit;
use super::tuning::{Field, MOST_BITS, STEP};

/// A set of his places, in steps from the middle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Places([u64; 3]);

impl Places {
    /// Which bit stands for the middle.
    const MIDDLE: i32 = 96;

    fn of(steps: impl Iterator<Item = i32>) -> Places {
        let mut places = Places::default();
        for bit in steps.map(|steps| (steps + Self::MIDDLE) as usize) {
            places.0[bit / 64] |= 1 << (bit % 64);
        }
        places
    }

    pub fn contains(self, steps: i32) -> bool {
        let bit = (steps + Self::MIDDLE) as usize;
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    pub fn shared_with(self, other: Places) -> Places {
        Places([0, 1, 2].map(|word| self.0[word] & other.0[word]))
    }

    fn without(self, other: Places) -> Places {
        Places([0, 1, 2].map(|word| self.0[word] & !other.0[word]))
    }

    /// These and their neighbours.
    fn widened(self) -> Places {
        let [low, middle, high] = self.0;
        let spread = |word: u64| word | word << 1 | word >> 1;
        Places([
            spread(low) | middle << 63,
            spread(middle) | low >> 63 | high << 63,
            spread(high) | middle >> 63,
        ])
    }
}

/// Where and when one bit is deadly.
struct Threat {
    places: Places,
    ticks: Range<u64>,
}

/// The threats from a number of bits. It is large, so it is filled where it lies.
pub struct Forecast {
    field: Field,
    /// How much wider he is taken to be, on each side.
    margin: f64,
    everywhere: Places,
    /// With room for one that is not a bit.
    threats: [Threat; MOST_BITS + 1],
    count: usize,
}

impl Forecast {
    pub fn new(field: Field, margin: f64, bits: impl Iterator<Item = Bit>) -> Forecast {
        let mut forecast = Forecast {
            field,
            margin,
            everywhere: Places::of(-field.most_steps..=field.most_steps),
            threats: [const { Threat { places: Places([0; 3]), ticks: 0..0 } }; MOST_BITS + 1],
            count: 0,
        };
        for bit in bits.take(MOST_BITS) {
            forecast.add(forecast.threat_of(&bit));
        }
        forecast
    }

    fn threat_of(&self, bit: &Bit) -> Threat {
        let field = &self.field;
        let beneath = ((bit.x - field.player_x(0)) / STEP) as i32;
        let reach = ((field.player_width() + self.margin) / STEP) as i32;
        let near = (beneath - reach).max(-field.most_steps)..=(beneath + reach).min(field.most_steps);
        let places = Places::of(near.filter(|&steps| field.is_in_line(steps, bit, self.margin)));
        Threat { places, ticks: bit.level_ticks(field) }
    }

    fn add(&mut self, threat: Threat) {
        self.threats[self.count] = threat;
        self.count += 1;
    }

    /// Makes `steps` the only safe place on `tick`.
    pub fn require(&mut self, steps: i32, tick: u64) {
        self.add(Threat {
            places: self.everywhere.without(Places::of(steps..=steps)),
            ticks: tick..tick + 1,
        });
    }

    /// What [`Forecast::safe_on`] would be if `bit` fell too.
    pub fn safe_with(&mut self, bit: &Bit, tick: u64) -> Places {
        self.add(self.threat_of(bit));
        let safe = self.safe_on(tick);
        self.count -= 1;
        safe
    }

    /// The places where he could stand through all of `ticks`, and still be safe.
    pub fn restful(&self, ticks: Range<u64>) -> Places {
        let within = self.backwards(ticks.clone()).filter(|(tick, _)| ticks.contains(tick));
        within.fold(self.everywhere, |restful, (_, safe)| restful.shared_with(safe))
    }

    /// The safe places on each tick, from the end of the last threat or of `ticks` back to their start.
    pub fn backwards(&self, ticks: Range<u64>) -> impl Iterator<Item = (u64, Places)> {
        let threats = &self.threats[..self.count];
        let end = threats.iter().map(|threat| threat.ticks.end).fold(ticks.end, u64::max);
        (ticks.start..end).rev().scan(self.everywhere, move |safe, tick| {
            let present = threats.iter().filter(|threat| threat.ticks.contains(&tick));
            let reachable = safe.widened().shared_with(self.everywhere);
            *safe = present.fold(reachable, |safe, threat| safe.without(threat.places));
            Some((tick, *safe))
        })
    }

    /// The places from which, standing there on `tick`, he can outlive every threat.
    pub fn safe_on(&self, tick: u64) -> Places {
        self.backwards(tick..tick + 1).last().map_or(self.everywhere, |(_, safe)| safe)
    }
}
