//! One sounding note: an oscillator, through a low-pass filter, under an envelope.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// Pitch and filter change this many samples at a time, which is too fine to hear.
const CONTROL_SAMPLES: u32 = 32;
/// A note that began or ended faster than this would click.
const SHORTEST_FADE_SECONDS: f32 = 0.002;
/// Lower is more resonant.
const FILTER_DAMPING: f32 = 1.0;
/// A stolen voice keeps this much of its gain at each change, and so is gone in about 15 ms.
const STOLEN_DECAY: f32 = 0.7;
const INAUDIBLE_GAIN: f32 = 0.0005;
/// A note this old counts for half as much as a new one.
const STALE_SECONDS: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    /// Noise below the filter's cutoff.
    Rumble,
    /// Noise above it.
    Hiss,
}

/// A value that starts at `from` and closes in on `to`, by about two thirds in each `seconds`.
#[derive(Clone, Copy, Debug)]
pub struct Slide {
    pub from: f32,
    pub to: f32,
    pub seconds: f32,
}

impl Slide {
    pub const fn new(from: f32, to: f32, seconds: f32) -> Slide {
        Slide { from, to, seconds }
    }

    pub const fn steady(value: f32) -> Slide {
        Slide::new(value, value, 1.0)
    }

    fn at(self, seconds: f32) -> f32 {
        self.to + (self.from - self.to) * libm::expf(-seconds / self.seconds)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Instrument {
    pub wave: Wave,
    /// 1 is full scale.
    pub level: Slide,
    pub attack_seconds: f32,
    pub release_seconds: f32,
    pub bend_semitones: Slide,
    pub cutoff_hertz: Slide,
    /// A second oscillator this far above the first thickens the sound.
    pub detune_semitones: f32,
    /// From 0 at the left to 1 at the right.
    pub pan: f32,
    /// How much of it goes to the echo.
    pub echo: f32,
}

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

#[derive(Clone, Debug)]
pub struct Voice {
    instrument: &'static Instrument,
    pitch: f32,
    gain: f32,
    pan: f32,
    is_stolen: bool,
    sample_seconds: f32,
    /// Negative until it starts.
    age_samples: i32,
    held_seconds: f32,
    phases: [f32; 2],
    steps: [f32; 2],
    noise: u32,
    level: f32,
    level_step: f32,
    filter_gain: f32,
    filter_state: [f32; 2],
}

impl Voice {
    pub fn new(note: &Note, sample_rate: u32, noise_seed: u32) -> Voice {
        Voice {
            instrument: note.instrument,
            pitch: note.pitch,
            gain: 1.0,
            pan: note.instrument.pan,
            is_stolen: false,
            sample_seconds: 1.0 / sample_rate as f32,
            age_samples: -(note.delay_seconds * sample_rate as f32) as i32,
            held_seconds: note.seconds,
            phases: [0.0; 2],
            steps: [0.0; 2],
            noise: noise_seed,
            level: 0.0,
            level_step: 0.0,
            filter_gain: 0.0,
            filter_state: [0.0; 2],
        }
    }

    /// Its instrument's own pan gives way, so that the place alone says where it is.
    pub fn placed(self, gain: f32, side: f32) -> Voice {
        Voice { gain, pan: (0.5 + side / 2.0).clamp(0.0, 1.0), ..self }
    }

    /// How much it would be missed.
    pub fn prominence(&self) -> f32 {
        self.gain / (1.0 + self.age_seconds().max(0.0) / STALE_SECONDS)
    }

    /// Fades it out as fast as can be done without a click.
    pub fn steal(&mut self) {
        self.is_stolen = true;
        if self.age_samples <= 0 {
            self.gain = 0.0;
        }
    }

    pub fn is_stolen(&self) -> bool {
        self.is_stolen
    }

    fn age_seconds(&self) -> f32 {
        self.age_samples as f32 * self.sample_seconds
    }

    /// Lets go of the note early.
    pub fn release(&mut self) {
        self.held_seconds = self.held_seconds.min(self.age_seconds().max(0.0));
    }

    pub fn is_over(&self) -> bool {
        self.gain < INAUDIBLE_GAIN
            || self.age_seconds()
                > self.held_seconds + self.instrument.release_seconds + 2.0 * SHORTEST_FADE_SECONDS
    }

    /// Adds its next samples to `bus`: left, right, and what goes to the echo.
    pub fn play(&mut self, bus: &mut [[f32; 3]]) {
        let (right, left) = libm::sincosf(self.pan * FRAC_PI_2);
        for [bus_left, bus_right, bus_echo] in bus {
            if self.age_samples >= 0 {
                if (self.age_samples as u32).is_multiple_of(CONTROL_SAMPLES) {
                    self.update_controls();
                }
                self.level += self.level_step;
                let raw = self.oscillate();
                let sample = self.filter(raw) * self.level;
                *bus_left += sample * left;
                *bus_right += sample * right;
                *bus_echo += sample * self.instrument.echo;
            }
            self.age_samples += 1;
        }
    }

    fn update_controls(&mut self) {
        let instrument = self.instrument;
        let seconds = self.age_seconds() + CONTROL_SAMPLES as f32 * self.sample_seconds;
        let attack = (seconds / instrument.attack_seconds.max(SHORTEST_FADE_SECONDS)).min(1.0);
        let release = (1.0
            - (seconds - self.held_seconds) / instrument.release_seconds.max(SHORTEST_FADE_SECONDS))
        .clamp(0.0, 1.0);
        if self.is_stolen {
            self.gain *= STOLEN_DECAY;
        }
        self.level_step = (instrument.level.at(seconds) * attack * release * release * self.gain
            - self.level)
            / CONTROL_SAMPLES as f32;

        let pitch = self.pitch + instrument.bend_semitones.at(seconds);
        let step = |pitch: f32| (440.0 * libm::exp2f((pitch - 69.0) / 12.0) * self.sample_seconds).min(0.45);
        self.steps = [step(pitch), step(pitch + instrument.detune_semitones)];
        self.filter_gain =
            libm::tanf(PI * (instrument.cutoff_hertz.at(seconds) * self.sample_seconds).min(0.45));
    }

    fn oscillate(&mut self) -> f32 {
        let oscillators = if self.instrument.detune_semitones == 0.0 { 1 } else { 2 };
        let mut sum = 0.0;
        for (phase, &step) in self.phases.iter_mut().zip(&self.steps).take(oscillators) {
            sum += match self.instrument.wave {
                Wave::Sine => libm::sinf(*phase * TAU),
                Wave::Triangle => 4.0 * (*phase - 0.5).abs() - 1.0,
                Wave::Saw => saw(*phase, step),
                Wave::Square => saw(*phase, step) - saw(wrapped(*phase + 0.5), step),
                Wave::Rumble | Wave::Hiss => {
                    self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                    self.noise as i32 as f32 / i32::MAX as f32
                }
            };
            *phase = wrapped(*phase + step);
        }
        sum / oscillators as f32
    }

    /// A state-variable filter in its trapezoidal form, which stays stable as the cutoff moves.
    fn filter(&mut self, input: f32) -> f32 {
        let (gain, [first, second]) = (self.filter_gain, self.filter_state);
        // Each sample waits for the last one's state, but not for this division.
        let share = 1.0 / (1.0 + gain * (FILTER_DAMPING + gain));
        let high = (input - second - (FILTER_DAMPING + gain) * first) * share;
        let band = gain * high + first;
        let low = gain * band + second;
        self.filter_state = [band + gain * high, low + gain * band];
        if self.instrument.wave == Wave::Hiss { high } else { low }
    }
}

fn wrapped(phase: f32) -> f32 {
    if phase >= 1.0 { phase - 1.0 } else { phase }
}

/// A ramp whose jump is rounded off over two samples. A sheer jump has overtones
/// too high for the sample rate, which come back as an out-of-tune whine.
fn saw(phase: f32, step: f32) -> f32 {
    let (after, before) = ((1.0 - phase / step).max(0.0), (1.0 - (1.0 - phase) / step).max(0.0));
    2.0 * phase - 1.0 + after * after - before * before
}
