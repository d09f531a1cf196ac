//! Where a sketch is in its story, who is speaking, and what it remembers.

use engine::memory::{Grey, Memory, Note};
use engine::random::Random;
use engine::sound::Effect;
use engine::spectacle::{Jolt, Shake};
use engine::{TICK_SECONDS, TICKS_PER_SECOND};
use raster::internal::TextExtras;
use raster::{Align, Point, Scene, Text, point};

const LETTERS_PER_SECOND: f32 = 30.0;
/// A line stays up for this long once it is all there, and a little more for each letter.
const PAUSE_SECONDS: f32 = 1.1;
const PAUSE_SECONDS_PER_LETTER: f32 = 0.022;
const TICKS_PER_SYLLABLE: u32 = 6;
pub const LINE_PITCH_EM: f32 = 1.4;
pub const FADE_TICKS: u32 = 50;

/// The sound of one syllable.
pub type Voice = Effect;

#[derive(Clone, Copy)]
struct Speech {
    voice: Voice,
    /// The first is being said.
    lines: &'static [&'static str],
    ticks: u32,
}

#[derive(Clone)]
pub struct Story<Beat> {
    pub beat: Beat,
    pub random: Random,
    id: &'static str,
    beat_ticks: u32,
    all_ticks: u32,
    speech: Option<Speech>,
    pub(super) memory: Memory,
    pub(super) shake: Shake,
    /// The ending's name, and for how long the picture has been fading.
    pub(super) ending: Option<(&'static str, u32)>,
    // What the last tick brought.
    pub(super) new_beats: Vec<Beat>,
    pub(super) sounds: Vec<Effect>,
    pub(super) notes: Vec<Note>,
}

impl<Beat: Copy> Story<Beat> {
    pub(super) fn new(id: &'static str, beat: Beat, seed: u64, memory: Memory) -> Story<Beat> {
        let (random, new_beats) = (Random::new(seed, id), vec![beat]);
        let (shake, sounds, notes) = Default::default();
        Story {
            beat,
            random,
            id,
            beat_ticks: 0,
            all_ticks: 0,
            speech: None,
            memory,
            shake,
            ending: None,
            new_beats,
            sounds,
            notes,
        }
    }

    /// Moves on to `beat`, in silence.
    pub fn go(&mut self, beat: Beat) {
        (self.beat, self.beat_ticks, self.speech) = (beat, 0, None);
        self.mention(beat);
    }

    /// Moves on to `beat`, in which `lines` are said one after another. The last stays up.
    pub fn say(&mut self, beat: Beat, voice: Voice, lines: &'static [&'static str]) {
        self.go(beat);
        self.remark(voice, lines);
    }

    /// Says something without moving on.
    pub fn remark(&mut self, voice: Voice, lines: &'static [&'static str]) {
        self.speech = (!lines.is_empty()).then_some(Speech { voice, lines, ticks: 0 });
    }

    /// Finishes the line, or if it is finished already, goes on to the next.
    pub fn hurry(&mut self) {
        if let Some(speech) = &mut self.speech {
            speech.ticks = if speech.is_typing() { speech.typing_ticks() } else { speech.reading_ticks() };
        }
    }

    /// Notes that something has happened, without moving on.
    pub fn mention(&mut self, beat: Beat) {
        self.new_beats.push(beat);
    }

    /// Fades out, and goes home. Nothing moves any more.
    pub fn end(&mut self, name: &'static str) {
        if self.ending.is_none() {
            self.ending = Some((name, 0));
            self.remember(&format!("ending.{name}"), 1);
        }
    }

    /// Since this beat began.
    pub fn seconds(&self) -> f32 {
        self.beat_ticks as f32 * TICK_SECONDS
    }

    /// Since the sketch was opened.
    pub fn clock(&self) -> f32 {
        self.all_ticks as f32 * TICK_SECONDS
    }

    pub fn is_after(&self, seconds: f32) -> bool {
        self.beat_ticks >= ticks_in(seconds)
    }

    /// True for the one tick at which this beat is `seconds` old.
    pub fn is_at(&self, seconds: f32) -> bool {
        self.beat_ticks == ticks_in(seconds)
    }

    /// From 0 to 1, over the `duration` that starts `start` seconds into this beat.
    pub fn progress(&self, start: f32, duration: f32) -> f32 {
        engine::ease::progress(self.seconds() - start, duration)
    }

    /// As [`Story::progress`] in `beat`. It is 0 in every earlier beat, and 1 in every later one.
    pub fn during(&self, beat: Beat, start: f32, duration: f32) -> f32
    where
        Beat: PartialOrd,
    {
        if self.beat == beat { self.progress(start, duration) } else { f32::from(self.beat > beat) }
    }

    /// Whether everything has been said, and has had time to be read.
    pub fn is_said(&self) -> bool {
        self.speech.is_none_or(|speech| speech.lines.len() == 1 && speech.is_read())
    }

    /// Whether the last line is all there, so that it can be answered.
    pub fn is_asked(&self) -> bool {
        self.speech.is_none_or(|speech| speech.lines.len() == 1 && !speech.is_typing())
    }

    pub fn is_talking(&self) -> bool {
        self.speech.is_some_and(Speech::is_typing)
    }

    /// The whole of the line that is being said.
    pub fn line(&self) -> Option<&'static str> {
        self.speech.map(|speech| speech.lines[0])
    }

    /// Counting the one that is being said.
    pub fn lines_left(&self) -> usize {
        self.speech.map_or(0, |speech| speech.lines.len())
    }

    /// Draws as much of the line as has been said, so that it will end up centred on `centre`.
    #[track_caller]
    pub fn draw_speech(&self, centre: Point, style: Text, scene: &mut Scene) {
        let Some(speech) = self.speech else { return };
        let (rows, mut letters) = (speech.lines[0].lines(), speech.letters());
        let pitch = LINE_PITCH_EM * style.size();
        let top = centre.y - pitch * (rows.clone().count() as f32 - 1.0) / 2.0;
        for (index, row) in rows.enumerate() {
            let said = row.char_indices().nth(letters).map_or(row, |(end, _)| &row[..end]);
            let start = point(centre.x - style.width(row) / 2.0, top + pitch * index as f32);
            scene.text(said, style.aligned(Align::Left), start);
            letters = letters.saturating_sub(row.chars().count() + 1);
        }
    }

    pub fn play(&mut self, sound: Effect) {
        self.sounds.push(sound);
    }

    /// `strength` is a fraction of the stage.
    pub fn shake(&mut self, strength: f32, seconds: f32) {
        self.shake.start(Jolt { strength, seconds }, &mut self.random);
    }

    /// What has been remembered under `name`, on this visit and every earlier one.
    pub fn recall(&self, name: &str) -> i64 {
        self.memory.count(&format!("{}.{name}", self.id))
    }

    pub fn remember(&mut self, name: &str, amount: i64) {
        self.note(Note::Add { name: format!("{}.{name}", self.id), amount });
    }

    /// Takes the colour out of every sketch.
    pub fn turn_grey(&mut self, minutes: i64) {
        self.note(Note::Grey(Grey { seconds_left: 60 * minutes, as_of: 0 }));
    }

    pub fn is_grey(&self) -> bool {
        self.memory.is_grey()
    }

    fn note(&mut self, note: Note) {
        self.memory.apply(&note);
        self.notes.push(note);
    }

    pub(super) fn begin_tick(&mut self) {
        self.new_beats.clear();
        self.sounds.clear();
        self.notes.clear();
        self.shake.advance(TICK_SECONDS);
        (self.beat_ticks, self.all_ticks) =
            (self.beat_ticks.saturating_add(1), self.all_ticks.saturating_add(1));
        if let Some(speech) = &mut self.speech {
            self.sounds.extend(
                (speech.is_typing() && speech.ticks.is_multiple_of(TICKS_PER_SYLLABLE))
                    .then_some(speech.voice),
            );
            speech.ticks = speech.ticks.saturating_add(1);
            if speech.is_read() && speech.lines.len() > 1 {
                (speech.lines, speech.ticks) = (&speech.lines[1..], 0);
            }
        }
    }
}

fn ticks_in(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

impl Speech {
    fn letters(self) -> usize {
        (self.ticks as f32 * TICK_SECONDS * LETTERS_PER_SECOND) as usize
    }

    fn is_typing(self) -> bool {
        self.letters() < self.lines[0].chars().count()
    }

    fn is_read(self) -> bool {
        self.ticks >= self.reading_ticks()
    }

    fn typing_ticks(self) -> u32 {
        ticks_in(self.lines[0].chars().count() as f32 / LETTERS_PER_SECOND) + 1
    }

    fn reading_ticks(self) -> u32 {
        let length = self.lines[0].chars().count() as f32;
        ticks_in(length / LETTERS_PER_SECOND + PAUSE_SECONDS + PAUSE_SECONDS_PER_LETTER * length)
    }
}
