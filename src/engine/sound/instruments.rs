//! The band that every game shares.

pub use super::voice::Slide;
use super::voice::{Instrument, Wave};

const PLAIN: Instrument = Instrument {
    wave: Wave::Sine,
    level: Slide::steady(0.2),
    attack_seconds: 0.003,
    release_seconds: 0.05,
    bend_semitones: Slide::steady(0.0),
    cutoff_hertz: Slide::steady(9000.0),
    detune_semitones: 0.0,
    pan: 0.5,
    echo: 0.0,
};

pub const KICK: Instrument = Instrument {
    level: Slide::new(0.62, 0.0, 0.11),
    bend_semitones: Slide::new(-4.0, -28.0, 0.028),
    release_seconds: 0.16,
    ..PLAIN
};
pub const SNARE: Instrument = Instrument {
    wave: Wave::Rumble,
    level: Slide::new(0.42, 0.0, 0.07),
    cutoff_hertz: Slide::new(7000.0, 2200.0, 0.06),
    release_seconds: 0.14,
    echo: 0.12,
    ..PLAIN
};
pub const HAT: Instrument = Instrument {
    wave: Wave::Hiss,
    level: Slide::new(0.075, 0.0, 0.022),
    cutoff_hertz: Slide::steady(7500.0),
    pan: 0.62,
    ..PLAIN
};

pub const BASS: Instrument = Instrument {
    wave: Wave::Saw,
    level: Slide::new(0.3, 0.2, 0.12),
    cutoff_hertz: Slide::new(1500.0, 260.0, 0.07),
    release_seconds: 0.03,
    ..PLAIN
};
pub const LEAD: Instrument = Instrument {
    wave: Wave::Saw,
    level: Slide::new(0.24, 0.16, 0.2),
    attack_seconds: 0.008,
    release_seconds: 0.12,
    cutoff_hertz: Slide::new(5200.0, 2400.0, 0.25),
    detune_semitones: 0.11,
    echo: 0.36,
    ..PLAIN
};
pub const SOFT_LEAD: Instrument = Instrument {
    wave: Wave::Square,
    level: Slide::new(0.15, 0.08, 0.6),
    attack_seconds: 0.02,
    release_seconds: 0.3,
    cutoff_hertz: Slide::new(2600.0, 1100.0, 0.4),
    detune_semitones: 0.06,
    echo: 0.45,
    ..PLAIN
};
pub const PLUCK: Instrument = Instrument {
    wave: Wave::Square,
    level: Slide::new(0.085, 0.0, 0.1),
    cutoff_hertz: Slide::new(3400.0, 700.0, 0.06),
    pan: 0.34,
    echo: 0.4,
    ..PLAIN
};
pub const PAD: Instrument = Instrument {
    wave: Wave::Saw,
    level: Slide::steady(0.085),
    attack_seconds: 0.35,
    release_seconds: 0.45,
    cutoff_hertz: Slide::new(500.0, 1300.0, 1.0),
    detune_semitones: 0.09,
    pan: 0.66,
    echo: 0.25,
    ..PLAIN
};

pub const BLIP: Instrument = Instrument { wave: Wave::Triangle, level: Slide::new(0.24, 0.0, 0.05), ..PLAIN };
/// A plain sine that comes and goes softly.
pub const SWELL: Instrument = Instrument { attack_seconds: 0.04, release_seconds: 0.2, echo: 0.2, ..PLAIN };
pub const BELL: Instrument = Instrument {
    level: Slide::new(0.3, 0.0, 0.16),
    detune_semitones: 19.0,
    release_seconds: 0.25,
    echo: 0.4,
    ..PLAIN
};
pub const WHOOSH: Instrument = Instrument {
    wave: Wave::Rumble,
    level: Slide::new(0.6, 0.0, 0.09),
    attack_seconds: 0.03,
    cutoff_hertz: Slide::new(5000.0, 500.0, 0.06),
    ..PLAIN
};
pub const RISER: Instrument =
    Instrument { level: Slide::steady(0.2), bend_semitones: Slide::new(-24.0, 0.0, 0.12), ..LEAD };
pub const DIVE: Instrument =
    Instrument { level: Slide::new(0.4, 0.0, 0.3), bend_semitones: Slide::new(0.0, -40.0, 0.3), ..LEAD };
pub const BOOM: Instrument = Instrument {
    wave: Wave::Rumble,
    level: Slide::new(0.85, 0.0, 0.3),
    cutoff_hertz: Slide::new(3600.0, 140.0, 0.11),
    release_seconds: 0.4,
    echo: 0.2,
    ..PLAIN
};
