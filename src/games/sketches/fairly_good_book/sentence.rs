//! The small print: a sentence in a cipher, whose words come off.

use super::super::toolkit::*;
use raster::internal::TextExtras;

/// No two of these look alike, even when they are small.
///
/// The font is read again for each new run of 32 code points, so besides ASCII they come from only two.
const SYMBOLS: [char; 18] =
    ['♠', '♥', '♦', '♪', '§', '¶', '¤', '¥', '£', '±', '¿', '«', '¬', '#', '@', '&', '%', '*'];
/// Words go by their place, so that their names give nothing away.
const NAMES: [&str; 9] =
    ["word 1", "word 2", "word 3", "word 4", "word 5", "word 6", "word 7", "word 8", "word 9"];
const LETTERING: Text = Text::new(23.0, Color::hex(0xf6e2ae));
const SLIP_PAPER: Color = Color::hex(0xfaf0d8);
const SLIP_LETTERING: Text = Text::new(40.0, Color::hex(0x2e190e));
const ROW_CENTRE: Point = point(432.0, 466.0);
const WORD_HEIGHT: f32 = 40.0;
/// How much of the way home a loose word goes in a tick.
const HOMING_SHARE: f32 = 0.11;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Row,
    Held,
    Bin,
}

#[derive(Clone, Copy)]
struct Word {
    plain: &'static str,
    place: Place,
    position: Point,
}

#[derive(Clone)]
pub struct Sentence {
    words: Vec<Word>,
    /// Each letter, and the symbol that stands for it.
    cipher: Vec<(char, char)>,
    /// Where each word that was thrown away was let go, and how many seconds ago.
    pub litter: Vec<(Point, f32)>,
    /// Since it was first printed.
    pub seconds: f32,
    /// The share of the cipher that has been given up, from 0 to 1.
    pub decoded: f32,
}

impl Sentence {
    pub fn encode(plain: &'static str, random: &mut Random) -> Sentence {
        let (mut cipher, mut unused) = (Vec::new(), SYMBOLS.to_vec());
        for letter in plain.to_lowercase().chars().filter(char::is_ascii_alphabetic) {
            if cipher.iter().all(|&(known, _)| known != letter) {
                cipher.push((letter, unused.swap_remove(random.below(unused.len()))));
            }
        }
        let words =
            plain.split(' ').map(|plain| Word { plain, place: Place::Row, position: ROW_CENTRE }).collect();
        let mut sentence = Sentence { words, cipher, litter: Vec::new(), seconds: 0.0, decoded: 0.0 };
        for index in 0..sentence.words.len() {
            sentence.words[index].position = sentence.home(index);
        }
        sentence
    }

    /// How `plain` is printed just now.
    pub fn spell(&self, plain: &str) -> String {
        let secret = &self.cipher[(self.decoded * self.cipher.len() as f32) as usize..];
        let symbol = |letter: char| secret.iter().find(|&&(known, _)| known == letter.to_ascii_lowercase());
        plain.chars().map(|letter| symbol(letter).map_or(letter, |&(_, symbol)| symbol)).collect()
    }

    pub fn targets(&self) -> impl Iterator<Item = Target> {
        (0..self.words.len()).filter_map(|index| self.target(index))
    }

    pub fn words(&self) -> impl Iterator<Item = &'static str> {
        self.words.iter().map(|word| word.plain)
    }

    /// Neither in the hand nor in the bin.
    pub fn is_in_place(&self, index: usize) -> bool {
        self.words[index].place == Place::Row
    }

    pub fn advance(&mut self, hand: &Hand) {
        self.seconds += TICK_SECONDS;
        self.litter.iter_mut().for_each(|(_, seconds)| *seconds += TICK_SECONDS);
        for index in 0..self.words.len() {
            let home = self.home(index);
            let word = &mut self.words[index];
            word.position = match word.place {
                Place::Held => word.position + (hand.position - word.position) * 0.6,
                Place::Row if (home - word.position).length() < 0.5 => home,
                Place::Row => word.position + (home - word.position) * HOMING_SHARE,
                Place::Bin => word.position,
            };
        }
    }

    /// Says whether there was a word to pick up.
    pub fn pick_up(&mut self, hand: &Hand) -> bool {
        let is_under_hand = |&index: &usize| self.target(index).is_some_and(|target| hand.is_over(target));
        let found = (0..self.words.len()).find(is_under_hand);
        found.is_some_and(|index| self.take(index, self.words[index].position))
    }

    /// Says whether the word was there to be taken, from `place`, and the hand free.
    pub fn take(&mut self, index: usize, place: Point) -> bool {
        let can = self.is_in_place(index) && self.words.iter().all(|word| word.place != Place::Held);
        if can {
            (self.words[index].place, self.words[index].position) = (Place::Held, place);
        }
        can
    }

    /// Gives the word that has just been dropped into `bin`. Dropped elsewhere, it goes home.
    pub fn let_go(&mut self, hand: &Hand, bin: Target) -> Option<&'static str> {
        let word = self.words.iter_mut().find(|word| word.place == Place::Held && !hand.is_down)?;
        if !hand.is_over(bin) {
            word.place = Place::Row;
            return None;
        }
        (word.place, word.position) = (Place::Bin, bin.centre());
        self.litter.push((hand.position, 0.0));
        Some(word.plain)
    }

    pub fn bring_back(&mut self) {
        self.litter.clear();
        self.words.iter_mut().for_each(|word| word.place = Place::Row);
    }

    /// As though what was thrown away had never been written.
    pub fn close_up(&mut self) {
        self.words.retain(|word| word.place != Place::Bin);
    }

    pub fn insert(&mut self, plain: &'static str, before: &str, from: Point) {
        let index = self.words.iter().take_while(|word| word.plain != before).count();
        self.words.insert(index, Word { plain, place: Place::Row, position: from });
    }

    pub fn draw(&self, pointer: Point, scene: &mut Scene) {
        let is_home = |index: usize| self.words[index].position == self.home(index);
        let row: Vec<String> = (self.words.iter().enumerate())
            .map(
                |(index, word)| {
                    if is_home(index) { self.spell(word.plain) } else { " ".repeat(word.plain.len()) }
                },
            )
            .collect();
        let row = row.join(" ");
        if self.decoded == 0.0 {
            underline_alike(&row, pointer, scene);
        }
        scene.text(&row, LETTERING, Placement::at(ROW_CENTRE).faded(ease::progress(self.seconds, 1.5)));
        for (index, word) in self.words.iter().enumerate() {
            if word.place == Place::Bin || is_home(index) {
                continue;
            }
            // Off the board, a word is on a slip of paper.
            let is_off = word.place == Place::Held || (word.position - self.home(index)).length() > 60.0;
            if is_off {
                let slip = Rect::around(word.position, SLIP_LETTERING.width(word.plain) + 22.0, 52.0);
                scene.fill(Shape::rounded(slip.moved(point(3.0, 5.0)), 3.0), Color::BLACK.faded(0.35));
                scene.fill(Shape::rounded(slip, 3.0), SLIP_PAPER);
            }
            let lettering = if is_off { SLIP_LETTERING } else { LETTERING };
            scene.text(self.spell(word.plain), lettering, word.position);
        }
    }

    fn target(&self, index: usize) -> Option<Target> {
        let (word, name) = (self.words[index], NAMES.get(index)?);
        let width = LETTERING.width(word.plain) + LETTERING.width(" ");
        (word.place != Place::Bin).then(|| Target::new(name, word.position, width, WORD_HEIGHT))
    }

    fn home(&self, index: usize) -> Point {
        let letters = |words: &[Word]| words.iter().map(|word| word.plain.len() as f32 + 1.0).sum::<f32>();
        let (before, after) = (letters(&self.words[..index]), letters(&self.words[index + 1..]));
        ROW_CENTRE + point(LETTERING.width(" ") * (before - after) / 2.0, 0.0)
    }
}

/// Pointing at a symbol marks it wherever it comes, as a codebreaker's pencil would.
fn underline_alike(row: &str, pointer: Point, scene: &mut Scene) {
    let (left, pitch) = (ROW_CENTRE.x - LETTERING.width(row) / 2.0, LETTERING.width(" "));
    let cell = |column: usize| {
        rect(left + pitch * column as f32, ROW_CENTRE.y - WORD_HEIGHT / 2.0, pitch, WORD_HEIGHT)
    };
    let symbols = row.chars().enumerate().filter(|(_, symbol)| SYMBOLS.contains(symbol));
    let Some((_, pointed_at)) = symbols.clone().find(|&(column, _)| cell(column).contains(pointer)) else {
        return;
    };
    for (column, _) in symbols.filter(|&(_, symbol)| symbol == pointed_at) {
        scene.fill(
            Shape::rectangle(Rect::around(cell(column).at(0.5, 0.88), pitch - 2.0, 2.5)),
            LETTERING.color(),
        );
    }
}
