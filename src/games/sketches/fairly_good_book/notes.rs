//! A sheet of paper with the small print copied out large, and a pencil to guess with.

use super::*;
use engine::drawing::Pose;

/// In the hand, and lying on the table.
const RAISED: Pose = Pose::at(point(470.0, 262.0));
const LAID_DOWN: Pose = Pose::at(point(86.0, 366.0)).scaled(0.17).turned(-0.2);
/// This and what follows are measured from the middle of the sheet, as it is in the hand.
const SIZE: Point = point(656.0, 300.0);
const ROW_YS: [f32; 2] = [-96.0, 24.0];
const WORDS_IN_THE_FIRST_ROW: usize = 5;
const LETTER_PITCH: f32 = 32.0;
const GUESS_DROP: f32 = 52.0;
const SYMBOL_SIZE: f32 = 48.0;
const GUESS_SIZE: f32 = 38.0;
/// It is first picked up this long after the small print appears.
const COPYING_SECONDS: f32 = 2.5;
const RAISING_SECONDS: f32 = 0.45;

const GRAPHITE: Color = Color::hex(0x687080);
const RULING: Color = Color::hex(0xb8cce0);
const HIGHLIGHT: Color = Color::hex(0xffdc70);
const PENCILLING: Effect = &[note(0.0, &HAT, 48.0, 0.03), note(0.06, &HAT, 52.0, 0.03)];

/// The place of one symbol on the sheet, and of the guess below it.
#[derive(Clone, Copy)]
struct Slot {
    word: usize,
    /// What it really stands for, in lower case.
    letter: char,
    centre: Point,
}

#[derive(Clone, Default)]
pub struct Notes {
    is_wanted: bool,
    is_rising: bool,
    /// From 0, on the table, to 1.
    raised: f32,
    /// Each true letter, and what has been pencilled in for it.
    guesses: Vec<(char, char)>,
    /// Which slot the pencil is at.
    pencil: Option<usize>,
    /// The word that was pressed, and where. It comes off if it is pulled.
    grip: Option<(usize, Point)>,
}

/// Where each word begins.
fn layout(sentence: &Sentence) -> Vec<(&'static str, Point)> {
    let words: Vec<&str> = sentence.words().collect();
    let mut starts = Vec::new();
    for (row, y) in words.chunks(WORDS_IN_THE_FIRST_ROW).zip(ROW_YS) {
        let mut x = -LETTER_PITCH * (row.join(" ").len() - 1) as f32 / 2.0;
        for &word in row {
            starts.push((word, point(x, y)));
            x += LETTER_PITCH * (word.len() + 1) as f32;
        }
    }
    starts
}

fn slots(sentence: &Sentence) -> Vec<Slot> {
    let mut slots = Vec::new();
    for (word, (plain, start)) in layout(sentence).into_iter().enumerate() {
        for (column, letter) in plain.to_lowercase().chars().filter(char::is_ascii_alphabetic).enumerate() {
            slots.push(Slot { word, letter, centre: start + point(LETTER_PITCH * column as f32, 0.0) });
        }
    }
    slots
}

impl Slot {
    fn bounds(self) -> Rect {
        rect(self.centre.x - LETTER_PITCH / 2.0, self.centre.y - 32.0, LETTER_PITCH, GUESS_DROP + 58.0)
            .moved(RAISED.centre)
    }
}

impl Notes {
    pub fn is_up(&self) -> bool {
        self.raised == 1.0
    }

    pub fn is_at_the_start(&self) -> bool {
        self.pencil == Some(0)
    }

    pub fn has_guesses(&self) -> bool {
        !self.guesses.is_empty()
    }

    pub fn is_pencil_ready(&self) -> bool {
        self.is_up() && self.pencil.is_some()
    }

    /// The whole sheet while it is down, and each word of it while it is up.
    pub fn targets(&self, sentence: &Sentence) -> Vec<Target> {
        const NAMES: [&str; 9] =
            ["copy 1", "copy 2", "copy 3", "copy 4", "copy 5", "copy 6", "copy 7", "copy 8", "copy 9"];
        if !self.is_up() {
            return vec![Target { name: "notes", bounds: self.bounds() }];
        }
        let words = layout(sentence)
            .into_iter()
            .zip(NAMES)
            .enumerate()
            .filter(|&(index, _)| sentence.is_in_place(index));
        words
            .map(|(_, ((plain, start), name))| {
                let width = LETTER_PITCH * plain.len() as f32;
                Target::new(
                    name,
                    RAISED.centre + start + point((width - LETTER_PITCH) / 2.0, 0.0),
                    width,
                    64.0,
                )
            })
            .collect()
    }

    /// It goes down for good once the sentence has been read.
    pub fn advance(&mut self, story: &Story<Beat>, sentence: &Sentence) {
        let was_copied = sentence.seconds - TICK_SECONDS >= COPYING_SECONDS;
        self.is_wanted |= sentence.seconds >= COPYING_SECONDS && !was_copied;
        if story.beat >= Beat::Decoding {
            self.is_wanted = story.beat == Beat::Decoding && !story.is_after(DECODING_SECONDS + 2.4);
            self.pencil = None;
        }
        // It never turns round on the way, so that no clicking can make it flash.
        if self.raised == 0.0 || self.is_up() {
            self.is_rising = self.is_wanted;
        }
        let way = if self.is_rising { 1.0 } else { -1.0 };
        self.raised = (self.raised + way * TICK_SECONDS / RAISING_SECONDS).clamp(0.0, 1.0);
    }

    /// A click on the sheet picks it up, or puts the pencil there. One anywhere else puts it down.
    pub fn click(&mut self, place: Point, sentence: &Sentence) {
        let slots = slots(sentence);
        self.is_wanted = self.bounds().contains(place);
        self.pencil = slots.iter().position(|slot| self.is_up() && slot.bounds().contains(place));
        self.grip = self.pencil.map(|slot| (slots[slot].word, place));
    }

    /// The word that has just been pulled off the sheet.
    pub fn pulled(&mut self, hand: &Hand) -> Option<usize> {
        self.grip = self.grip.filter(|_| hand.is_down);
        let (word, _) = self.grip.take_if(|(_, place)| place.distance(hand.position) > LETTER_PITCH / 2.0)?;
        self.pencil = None;
        Some(word)
    }

    /// A letter goes under every symbol like the one at the pencil, which then moves on.
    pub fn write(&mut self, hand: &Hand, sentence: &Sentence, story: &mut Story<Beat>) {
        let slots = slots(sentence);
        for guess in hand.typed.to_lowercase().chars().filter(char::is_ascii_alphabetic) {
            let pointed_at = slots.iter().position(|slot| slot.bounds().contains(hand.position));
            let at = self.pencil.or(pointed_at).unwrap_or(0);
            self.guess(slots[at].letter, guess);
            (self.pencil, self.is_wanted) = (Some((at + 1) % slots.len()), true);
        }
        if hand.erases
            && let Some(mut at) = self.pencil
        {
            if self.guess_for(slots[at].letter).is_none() {
                at = at.saturating_sub(1);
            }
            self.guesses.retain(|&(letter, _)| letter != slots[at].letter);
            self.pencil = Some(at);
        }
        if self.is_pencil_ready() && (hand.erases || !hand.typed.is_empty()) {
            story.play(PENCILLING);
        }
    }

    /// No letter has two symbols, so an earlier use of `guess` is rubbed out.
    pub fn guess(&mut self, letter: char, guess: char) {
        self.guesses.retain(|&(other_letter, other_guess)| other_letter != letter && other_guess != guess);
        self.guesses.push((letter, guess));
    }

    fn guess_for(&self, letter: char) -> Option<char> {
        self.guesses.iter().find(|guess| guess.0 == letter.to_ascii_lowercase()).map(|guess| guess.1)
    }

    fn pose(&self) -> Pose {
        LAID_DOWN.towards(RAISED, ease::out(self.raised))
    }

    fn bounds(&self) -> Rect {
        let pose = self.pose();
        Rect::around(pose.centre, SIZE.x * pose.scale, SIZE.y * pose.scale).grown(10.0)
    }

    pub fn draw(&self, sentence: &Sentence, pointer: Point, scene: &mut Scene) {
        let sheet = self.pose();
        sheet.moved(8.0, 12.0).block(SIZE.x, SIZE.y, Color::BLACK.faded(0.4), scene);
        sheet.block(SIZE.x, SIZE.y, pictures::PAPER, scene);
        sheet.moved(-SIZE.x / 2.0 + 14.0, 0.0).block(2.0, SIZE.y, Color::hex(0xe8a8a0), scene);
        for y in ROW_YS {
            sheet.moved(0.0, y + GUESS_DROP + 26.0).block(SIZE.x, 2.0, RULING, scene);
        }
        if self.is_up() {
            self.draw_cipher(sentence, pointer, scene);
        }
        // It is kept to one corner, where it hides nothing.
        let corner = sheet.place(SIZE.x / 2.0 - 24.0, 24.0 - SIZE.y / 2.0);
        draw_pencil(
            Pose::at(corner).scaled(ease::between(0.6, 1.0, self.raised)).turned(ease::between(
                2.4,
                0.1,
                self.raised,
            )),
            scene,
        );
    }

    fn draw_cipher(&self, sentence: &Sentence, pointer: Point, scene: &mut Scene) {
        let (sheet, slots) = (self.pose(), slots(sentence));
        let is_open = sentence.decoded == 0.0;
        let pointed_at = slots.iter().find(|slot| slot.bounds().contains(pointer));
        let marked = self.pencil.and_then(|at| slots.get(at)).or(pointed_at).map(|slot| slot.letter);
        for slot in slots.iter().filter(|slot| is_open && sentence.is_in_place(slot.word)) {
            if marked == Some(slot.letter) {
                scene.fill(Shape::rounded(slot.bounds().grown(-1.0), 6.0), HIGHLIGHT.faded(0.7));
            }
            sheet.moved(slot.centre.x, slot.centre.y + GUESS_DROP + 19.0).block(
                LETTER_PITCH - 9.0,
                2.0,
                GRAPHITE.faded(0.6),
                scene,
            );
        }
        if let Some(slot) = self.pencil.and_then(|at| slots.get(at)).filter(|_| is_open) {
            let cursor =
                Rect::around(sheet.place(slot.centre.x, slot.centre.y + GUESS_DROP), LETTER_PITCH, 46.0);
            scene.fill(Shape::rounded(cursor, 5.0).stroked(2.5), pictures::WALNUT);
        }
        let spaced = |size: f32, color: Color| {
            let style = Text::new(size, color);
            style.spaced((LETTER_PITCH - style.width("m")) / size)
        };
        for (index, (plain, start)) in
            layout(sentence).into_iter().enumerate().filter(|&(index, _)| sentence.is_in_place(index))
        {
            let word = sheet.moved(start.x + LETTER_PITCH * (plain.len() - 1) as f32 / 2.0, start.y);
            word.write(sentence.spell(plain), spaced(SYMBOL_SIZE, pictures::WALNUT), scene);
            let guessed: String = plain.chars().map(|letter| self.guess_for(letter).unwrap_or(' ')).collect();
            // Nobody writes quite straight.
            let pencilled = word.moved(0.0, GUESS_DROP - 2.0).turned([-0.04, 0.03, -0.02][index % 3]);
            pencilled.write(guessed, spaced(GUESS_SIZE, GRAPHITE.faded(1.0 - sentence.decoded)), scene);
        }
        if is_open {
            let advice = "Click a symbol and type a guess. Drag a word to the bin.";
            sheet.moved(0.0, SIZE.y / 2.0 - 24.0).write(advice, Text::new(17.0, GRAPHITE), scene);
        }
    }
}

/// Its point is at the middle of `tip`, and the rest lies to the right.
fn draw_pencil(tip: Pose, scene: &mut Scene) {
    tip.polygon([(0.0, 0.0), (20.0, -6.0), (20.0, 6.0)], Color::hex(0xe0b888), scene);
    tip.polygon([(0.0, 0.0), (8.0, -2.4), (8.0, 2.4)], pictures::WALNUT, scene);
    for (middle, length, rgb) in [(50.0, 60.0, 0xf0a820), (84.0, 8.0, 0x9fb0bc), (93.0, 10.0, 0xe88888)] {
        tip.moved(middle, 0.0).block(length, 12.0, Color::hex(rgb), scene);
    }
    tip.moved(50.0, 4.0).block(60.0, 4.0, Color::BLACK.faded(0.15), scene);
}
