//! A small synthesizer. Games describe instruments, effects and tunes as data,
//! and the [`Mixer`] turns them into samples.

pub mod instruments;
mod mixer;
#[cfg(test)]
pub mod tests;
mod tune;
mod voice;

pub use mixer::Mixer;
pub use tune::{Music, Track, Tune};
pub use voice::{Instrument, Wave};

/// Samples a second, wherever the device does not insist on another rate.
pub const SAMPLE_RATE: u32 = 48_000;

/// One note of a sound effect.
#[derive(Debug)]
pub struct Note {
    pub instrument: &'static Instrument,
    /// In semitones, as MIDI counts them: 69 is the A at 440 Hz.
    pub pitch: f32,
    pub delay_seconds: f32,
    pub seconds: f32,
}

pub const fn note(delay_seconds: f32, instrument: &'static Instrument, pitch: f32, seconds: f32) -> Note {
    Note { instrument, pitch, delay_seconds, seconds }
}

pub type Effect = &'static [Note];

/// What should be heard after one tick.
#[derive(Clone, Debug, Default)]
pub struct Soundtrack {
    pub music: Option<Music>,
    /// The effects that start now.
    pub effects: Vec<Effect>,
    /// Whether those that started earlier stop.
    pub hushes: bool,
    /// From 0 to 1.
    pub volume: f32,
}
