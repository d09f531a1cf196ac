//! Tunes, written as in a tracker: one word for each sixteenth note.
//!
//! `A3`, `F#4` and `Bb2` start a note, `x` strikes a drum, `-` holds, `.` rests,
//! and `|` marks a bar for the reader. Each track loops at its own length.
//!
//! A long piece is written in sections of eight bars, with `;` between them, and played in the order of a form.

use super::voice::{Instrument, Note, note};

const STEPS_PER_BEAT: f32 = 4.0;
/// A note ends this much of a step early, so that two in a row are heard as two.
const GAP_STEPS: f32 = 0.2;
const STEPS_PER_SECTION: usize = 8 * 16;
const DRUM_PITCH: f32 = 60.0;

#[derive(Debug)]
pub struct Track {
    pub instrument: &'static Instrument,
    pub notes: &'static str,
}

#[derive(Debug)]
pub struct Tune {
    pub beats_per_minute: f32,
    pub tracks: &'static [Track],
}

#[derive(Clone, Copy, Debug)]
pub struct Music {
    /// A `static`, since tunes are told apart by their address.
    pub tune: &'static Tune,
    /// A multiple of the tune's own. At 0 it waits where it is.
    pub tempo: f32,
    /// The order of the sections. A track with too few counts round again. Empty for a tune of one section.
    pub form: &'static [usize],
    /// The place in the form at which it starts.
    pub entry: usize,
    /// Only this many tracks play, from the first.
    pub tracks_heard: usize,
}

impl Music {
    pub fn of(tune: &'static Tune) -> Music {
        Music { tune, tempo: 1.0, form: &[], entry: 0, tracks_heard: tune.tracks.len() }
    }

    /// The notes that start this many steps after the music did.
    pub fn notes_at(self, step: usize) -> impl Iterator<Item = Note> {
        let (section, step) = match self.form.len() {
            0 => (0, step),
            length => (self.form[(self.entry + step / STEPS_PER_SECTION) % length], step % STEPS_PER_SECTION),
        };
        let tracks = self.tune.tracks.iter().take(self.tracks_heard);
        tracks.filter_map(move |track| track.section(section).note_at(step, self.steps_per_second()))
    }

    pub fn steps_per_second(self) -> f32 {
        self.tune.beats_per_minute * self.tempo * STEPS_PER_BEAT / 60.0
    }
}

impl Track {
    fn section(&self, number: usize) -> Track {
        Track { notes: self.notes.split(';').cycle().nth(number).unwrap_or_default(), ..*self }
    }

    pub fn words(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.notes.split_ascii_whitespace().filter(|&word| word != "|" && word != ";")
    }

    /// The note that starts on `step`, if one does.
    pub fn note_at(&self, step: usize, steps_per_second: f32) -> Option<Note> {
        let mut words = self.words().skip(step.checked_rem(self.words().count())?);
        let pitch = pitch(words.next()?)?;
        let steps = 1.0 + words.take_while(|&word| word == "-").count() as f32 - GAP_STEPS;
        Some(note(0.0, self.instrument, pitch, steps / steps_per_second))
    }
}

pub fn pitch(word: &str) -> Option<f32> {
    let (letter, shift, octave) = match *word.as_bytes() {
        [b'x'] => return Some(DRUM_PITCH),
        [letter, octave] => (letter, 0.0, octave),
        [letter, b'#', octave] => (letter, 1.0, octave),
        [letter, b'b', octave] => (letter, -1.0, octave),
        _ => return None,
    };
    let semitone = b"C D EF G A B".iter().position(|&name| name == letter)?;
    Some(12.0 * (char::from(octave).to_digit(10)? + 1) as f32 + semitone as f32 + shift)
}

/// For a game's tests: fails unless every word is one that a tracker knows and every bar has sixteen.
pub fn assert_well_written(tune: &Tune) {
    for track in tune.tracks {
        for word in track.words() {
            assert!(pitch(word).is_some() || word == "-" || word == ".", "{word}");
        }
        for bar in track.notes.split(['|', ';']) {
            assert_eq!(bar.split_whitespace().count(), 16, "{bar}");
        }
    }
}
