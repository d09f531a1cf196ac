//! A sentence that turns out to be loose.

use super::*;

pub const SIZE: f32 = 46.0;
/// The font gives every letter six tenths of its size.
const PITCH: f32 = 0.6 * SIZE;
const GRIP: f32 = 28.0;
/// A row may be this crooked, and its letters this far apart.
pub const ROW_SLACK: f32 = 34.0;
const WIDEST_GAP: f32 = 170.0;
/// A letter this near the line between two others is read between them. Any farther, it is in another row.
const IN_THE_WAY: f32 = 20.0;
const HOP_HEIGHT: f32 = 16.0;
const HOP_SECONDS: f32 = 0.45;
/// How often a restless word is hopped out.
const ROUND_SECONDS: f32 = 5.0;
/// A letter that is dropped nearer than this to another slips off it, so none is ever hidden.
const PERSONAL_SPACE: f32 = 10.0;

#[derive(Clone, Copy)]
pub struct Letter {
    pub name: &'static str,
    pub home: Point,
    pub position: Point,
}

#[derive(Clone)]
pub struct Letters {
    sentence: &'static str,
    pub all: Vec<Letter>,
    /// Which is held, and where it is from the pointer.
    held: Option<(usize, Point)>,
}

impl Letters {
    pub fn of(sentence: &'static str) -> Letters {
        let letter = |index: usize| {
            let home = MIDDLE + point(PITCH * (index as f32 + 0.5 - sentence.len() as f32 / 2.0), 0.0);
            Letter { name: &sentence[index..=index], home, position: home }
        };
        Letters {
            sentence,
            all: (0..sentence.len()).map(letter).filter(|letter| letter.name != " ").collect(),
            held: None,
        }
    }

    pub fn targets(&self) -> impl Iterator<Item = Target> {
        self.all.iter().map(|letter| Target::new(letter.name, letter.position, PITCH, SIZE))
    }

    pub fn drag(&mut self, hand: &Hand) -> &Letters {
        if hand.went_down {
            let offsets = self.all.iter().map(|letter| letter.position - hand.position).enumerate();
            self.held = offsets
                .filter(|(_, offset)| offset.length() < GRIP)
                .min_by(|first, second| first.1.length().total_cmp(&second.1.length()));
        }
        let Some((index, offset)) = self.held else { return self };
        let (mut place, room) = (hand.position + offset, STAGE.grown(-GRIP));
        place = point(place.x.clamp(room.left, room.right()), place.y.clamp(room.top, room.bottom()));
        if !hand.is_down {
            self.held = None;
            let inwards = point(PERSONAL_SPACE * (MIDDLE.x - place.x).signum(), 0.0);
            while self
                .all
                .iter()
                .enumerate()
                .any(|(other, letter)| other != index && (letter.position - place).length() < PERSONAL_SPACE)
            {
                place = place + inwards + point(0.0, (MIDDLE.y - place.y).signum() * 3.0);
            }
        }
        self.all[index].position = place;
        self
    }

    /// Whether `words` can be read from left to right, somewhere, with nothing in between. Spaces are optional.
    pub fn spell(&self, words: &str) -> bool {
        // The letters that a reader could have got to so far.
        let mut reached: Option<Vec<&Letter>> = None;
        for wanted in words.chars().filter(|&wanted| wanted != ' ') {
            let is_reached = |next: &&Letter| {
                reached.as_ref().is_none_or(|reached| reached.iter().any(|last| self.reads_on(last, next)))
            };
            let candidates = self.all.iter().filter(|letter| letter.name.starts_with(wanted));
            reached = Some(candidates.filter(is_reached).collect());
        }
        self.held.is_none() && reached.is_some_and(|reached| !reached.is_empty())
    }

    /// Whether the eye would go straight from `last` to `next`.
    fn reads_on(&self, last: &Letter, next: &Letter) -> bool {
        let step = next.position - last.position;
        let is_in_the_way = |other: &Letter| {
            let offset = other.position - last.position;
            offset.x > 0.0 && offset.x < step.x && (offset.y - step.y * offset.x / step.x).abs() < IN_THE_WAY
        };
        step.x > 0.0 && step.x < WIDEST_GAP && step.y.abs() < ROW_SLACK && !self.all.iter().any(is_in_the_way)
    }

    /// How high a letter is, from 0 to 1. Of several alike, only the first takes part.
    pub fn hop(&self, index: usize, words: &str, seconds: f32) -> f32 {
        let name = self.all[index].name;
        let turn = words.find(name).filter(|_| self.all[..index].iter().all(|other| other.name != name));
        turn.map_or(0.0, |turn| {
            ease::there_and_back(ease::progress(
                seconds % ROUND_SECONDS - HOP_SECONDS * turn as f32,
                HOP_SECONDS,
            ))
        })
    }

    /// `restless` is the words that the letters are hopping out, and for how many seconds they have been.
    pub fn draw(&self, color: Color, restless: Option<(&str, f32)>, scene: &mut Scene) {
        let style = Text::new(SIZE, color);
        // Until it is touched, nothing gives it away.
        if restless.is_none() && self.all.iter().all(|letter| letter.position == letter.home) {
            return scene.text(self.sentence, style, MIDDLE);
        }
        for (index, letter) in self.all.iter().enumerate() {
            let hop = restless.map_or(0.0, |(words, seconds)| self.hop(index, words, seconds));
            let is_held = self.held.is_some_and(|(held, _)| held == index);
            let place = letter.position - point(0.0, HOP_HEIGHT * hop);
            scene.text(letter.name, style, Placement::at(place).scaled(if is_held { 1.3 } else { 1.0 }));
        }
    }

    /// Each letter whirls to a place in `sentence`, and turns out to have another letter on its back. The spare ones fall.
    pub fn draw_becoming(&self, sentence: &'static str, progress: f32, color: Color, scene: &mut Scene) {
        let places = Letters::of(sentence).all;
        for (index, letter) in self.all.iter().enumerate() {
            let own = ease::progress(progress - 0.012 * index as f32, 0.62);
            let (eased, width) = (own * own * (3.0 - 2.0 * own), Point::towards(PI * own).x);
            // Seven shares no factor with the 29 letters, so counting in sevens gives each a place of its own.
            let (name, to) = match places.get(index * 7 % self.all.len()) {
                Some(place) => (if width > 0.0 { letter.name } else { place.name }, place.home),
                None => (letter.name, point(letter.position.x, STAGE.height + 3.0 * SIZE)),
            };
            let whirl = Point::towards(index as f32 + TAU * eased) * (440.0 * eased * (1.0 - eased));
            let placement = Placement::at(letter.position + (to - letter.position) * eased + whirl);
            scene.text(name, Text::new(SIZE, color), placement.stretched(width.abs(), 1.0));
        }
    }
}
