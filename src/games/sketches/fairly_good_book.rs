//! A Fairly Good Book: four moves of chess, and a review in small print.

mod chess;
mod close_up;
mod notes;
mod pictures;
mod pieces;
mod props;
mod sentence;
mod walkthrough;

use super::toolkit::instruments::{BELL, BLIP, HAT, KICK, PAD, PLUCK, SNARE, WHOOSH};
use super::toolkit::*;
use chess::{Board, Kind, Piece, Side, Square};
use notes::Notes;
use raster::Image;
use sentence::Sentence;

const REVIEW: &str = "Of mice and men was not a good book.";
const UNFAIR_WORD: &str = "not";

const BIN: Target = Target::new("waste bin", point(868.0, 462.0), 116.0, 140.0);
const RESTART: Target = Target::new("restart", point(868.0, 356.0), 132.0, 42.0);
const MOVE_SECONDS: f32 = 0.5;
/// A second click this near the first, in stage units, is a double click and no move.
const SAME_PLACE: f32 = 8.0;
const DECODING_SECONDS: f32 = 3.0;
/// Every mistake takes this much longer to put right, so that reading is quicker than guessing.
const UNCRUMPLING_SECONDS: f32 = 3.0;
const LONGEST_UNCRUMPLING_SECONDS: f32 = 15.0;

/// For a reader who has had the small print for this many seconds: the letters that are pencilled in, and what is said.
const HINTS: [(f32, &str, &[&str]); 4] = [
    (25.0, "a", &["Each symbol is always the same letter.\nA word of one letter is usually \"a\"."]),
    (50.0, "and", &["Three letters, starting with that one? Often \"and\"."]),
    (80.0, "", &["It begins with the title of a book.\nThere is a copy on the table."]),
    (120.0, "", &["It is a bad review, by one word.\nThat word starts with the middle of \"and\"."]),
];
const REFLECTIONS: &[&str] = &[
    "It was a fairly good book. No complaints really.",
    "Haven't thought about it much until now.",
    "There are fewer mice in it than you are led to expect.",
    "It's about two people going one square at a time\ntowards a place where they could be something else.",
    "I don't know why that stayed with me.",
    "They never do get the rabbits.\nI read it twice, in case.",
    "Anyway. Is it my move?",
];

const NARRATOR: Voice = &[note(0.0, &HAT, 60.0, 0.02)];
const READER: Voice = &[note(0.0, &PLUCK, 57.0, 0.06)];
const LIFTING: Effect = &[note(0.0, &BLIP, 74.0, 0.03)];
const SETTING_DOWN: Effect = &[note(MOVE_SECONDS, &KICK, 72.0, 0.03), note(MOVE_SECONDS, &BLIP, 62.0, 0.03)];
const TUTTING: Effect = &[note(0.0, &BLIP, 50.0, 0.04), note(0.13, &BLIP, 50.0, 0.04)];
const HOOVES: Effect =
    &[note(0.36, &KICK, 70.0, 0.04), note(0.72, &KICK, 74.0, 0.03), note(0.9, &KICK, 78.0, 0.02)];
const FANFARE: Effect =
    &[note(0.0, &BELL, 74.0, 0.1), note(0.14, &BELL, 74.0, 0.1), note(0.28, &BELL, 81.0, 0.5)];
const GRINDING: Effect =
    &[note(0.0, &WHOOSH, 36.0, 0.5), note(0.3, &WHOOSH, 36.0, 0.5), note(0.9, &KICK, 52.0, 0.1)];
const AHEM: Effect = &[note(0.2, &PLUCK, 57.0, 0.1), note(0.4, &PLUCK, 53.0, 0.3)];
const CRUMPLING: Effect =
    &[note(0.0, &SNARE, 72.0, 0.03), note(0.07, &HAT, 60.0, 0.05), note(0.15, &SNARE, 78.0, 0.03)];
const UNDERSTANDING: Effect = &[
    note(0.4, &PAD, 50.0, 3.2),
    note(1.0, &PAD, 57.0, 2.6),
    note(1.8, &PAD, 66.0, 1.8),
    note(3.9, &BELL, 86.0, 0.6),
];

#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Beat {
    Pawn,
    IllegalMove,
    Moving,
    Knight,
    Queen,
    Rook,
    OtherPawn,
    Cipher,
    NeededWord,
    Restart,
    Decoding,
    Thanks,
    Fairly,
    Reflections,
    Reply,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Wood {
    Beige,
    Brown,
}

impl Wood {
    fn other(self) -> Wood {
        if self == Wood::Beige { Wood::Brown } else { Wood::Beige }
    }
}

#[derive(Clone)]
pub struct FairlyGoodBook {
    /// What the player's pieces are made of.
    wood: Wood,
    board: Board,
    selected: Option<Piece>,
    /// Where it was clicked.
    grip: Point,
    /// When the selected piece last shook its head.
    refused_at: Option<f32>,
    sentence: Sentence,
    notes: Notes,
    mistakes: u32,
    hints_given: usize,
    pointer: Point,
    room: Image,
    close_up: Image,
}

impl Sketch for FairlyGoodBook {
    type Beat = Beat;
    const FIRST_BEAT: Beat = Beat::Pawn;
    const SPOILER_TICK: u32 = 880;
    const LABEL: &'static Label =
        label!("fairly-good-book", "A Fairly Good Book", "It is your move.", "fairly_good_book");

    fn open(story: &mut Story<Beat>) -> FairlyGoodBook {
        FairlyGoodBook {
            wood: story.random.pick(&[Wood::Beige, Wood::Brown]),
            board: Board::with_one_pawn(&mut story.random),
            selected: None,
            grip: Point::default(),
            refused_at: None,
            sentence: Sentence::encode(REVIEW, &mut story.random),
            notes: Notes::default(),
            mistakes: 0,
            hints_given: 0,
            pointer: Point::default(),
            room: pictures::room(),
            close_up: close_up::backdrop(),
        }
    }

    fn tick(&mut self, story: &mut Story<Beat>, hand: &Hand) {
        self.pointer = hand.position;
        if story.beat >= Beat::Cipher {
            self.sentence.advance(hand);
            self.notes.advance(story, &self.sentence);
        }
        match story.beat {
            Beat::Pawn if story.is_at(9.0) && self.selected.is_none() => {
                story.remark(NARRATOR, &["It is your move. There is not much to think about."])
            }
            Beat::Pawn | Beat::Knight | Beat::Queen | Beat::Rook => self.play_chess(story, hand),
            Beat::Moving if story.is_after(MOVE_SECONDS + 0.5) => self.let_someone_in(story),
            Beat::OtherPawn if story.is_said() => story.say(
                Beat::Cipher,
                NARRATOR,
                &["There is some small print on the side of the board.\nOne word of it should be thrown away."],
            ),

            Beat::Cipher | Beat::NeededWord => self.edit(story, hand),
            Beat::Restart if story.is_after(self.uncrumpling_seconds()) => {
                self.sentence.bring_back();
                story.play(LIFTING);
                story.say(Beat::Cipher, NARRATOR, &["There. It may help to read it first."]);
            }

            Beat::Decoding if !story.is_after(DECODING_SECONDS + 3.0) => {
                self.sentence.decoded = story.progress(1.0, DECODING_SECONDS)
            }
            Beat::Decoding => story.say(
                Beat::Thanks,
                READER,
                &["Thank you. That \"not\" had been bothering me.", "Although \"good\" is a strong word."],
            ),
            Beat::Thanks if story.is_said() => {
                self.sentence.insert("fairly", "good", self.reader());
                story.play(FANFARE);
                story.go(Beat::Fairly);
            }
            Beat::Fairly if story.is_after(2.5) => story.say(Beat::Reflections, READER, REFLECTIONS),
            Beat::Reflections if story.is_said() => {
                self.board.reply();
                story.play(SETTING_DOWN);
                story.go(Beat::Reply);
            }
            Beat::Reply if story.is_at(1.4) => story.remark(READER, &["Fairly good game."]),
            Beat::Reply if story.is_after(4.0) => story.end("fairly_good"),
            _ => {}
        }
    }

    fn draw(&self, story: &Story<Beat>, scene: &mut Scene) {
        if matches!(story.beat, Beat::Thanks | Beat::Reflections) {
            scene.image(&self.close_up, STAGE.width, MIDDLE);
            return close_up::draw(self.wood.other(), story, scene);
        }
        scene.image(&self.room, STAGE.width, MIDDLE);
        self.draw_chess(story, scene);
        self.notes.draw(&self.sentence, self.pointer, scene);
        if story.beat >= Beat::Cipher {
            self.draw_small_print(story, scene);
        }
        story.draw_speech(point(560.0, 58.0), Text::new(21.0, pictures::PAPER), scene);
    }

    fn targets(&self, story: &Story<Beat>) -> Vec<Target> {
        let on = |square: Square, name| Target::new(name, pictures::middle_of(square), 44.0, 24.0);
        match story.beat {
            Beat::Pawn | Beat::Knight | Beat::Queen | Beat::Rook => {
                let pieces = self.board.pieces.iter().map(|piece| on(piece.square, piece.kind.name()));
                let squares = self.legal_squares().into_iter();
                pieces.chain(squares.map(|square| on(square, square.name(self.wood)))).collect()
            }
            Beat::Cipher => {
                self.sentence.targets().chain([BIN]).chain(self.notes.targets(&self.sentence)).collect()
            }
            Beat::NeededWord => self
                .sentence
                .targets()
                .chain([BIN, RESTART])
                .chain(self.notes.targets(&self.sentence))
                .collect(),
            _ => vec![],
        }
    }

    fn asks_for_text(&self, _: &Story<Beat>) -> bool {
        self.notes.is_pencil_ready()
    }

    fn icon(scene: &mut Scene) {
        pictures::icon(scene);
    }
}

impl FairlyGoodBook {
    /// First the piece, and then the square: with two clicks, or with one drag.
    fn play_chess(&mut self, story: &mut Story<Beat>, hand: &Hand) {
        // A tall piece hides part of the square behind it, where a double click must not send it.
        let is_at_grip = self.selected.is_some() && (self.pointer - self.grip).length() < SAME_PLACE;
        let square = pictures::square_at(self.pointer);
        let is_dropped = hand.went_up && square.is_some_and(|square| self.legal_squares().contains(&square));
        if is_at_grip || !(hand.went_down || is_dropped) {
            return;
        }
        match (self.selected, square, self.piece_under_pointer()) {
            (Some(piece), Some(square), _) if self.legal_squares().contains(&square) => {
                self.board.make_move(piece, square);
                self.selected = None;
                story.play(SETTING_DOWN);
                story.go(Beat::Moving);
            }
            (_, _, Some(piece)) if self.selected != Some(piece) => {
                (self.selected, self.grip, self.refused_at) = (Some(piece), self.pointer, None);
                story.play(LIFTING);
                if self.legal_squares().is_empty() {
                    story.remark(NARRATOR, &["That one has nowhere to go. It happens."]);
                }
            }
            (Some(piece), Some(_), None) => {
                self.refused_at = Some(story.clock());
                story.play(TUTTING);
                story.mention(Beat::IllegalMove);
                story.remark(NARRATOR, excuse(piece.kind));
            }
            _ => self.selected = None,
        }
    }

    fn let_someone_in(&mut self, story: &mut Story<Beat>) {
        let (kind, side, beat, sound, lines): (_, _, _, _, &[&str]) = match self.board.pieces.len() {
            1 => (Kind::Knight, Side::Player, Beat::Knight, HOOVES, &["Nobody sent for a knight."]),
            2 => {
                (Kind::Queen, Side::Player, Beat::Queen, FANFARE, &["The queen happened to be in the area."])
            }
            3 => (Kind::Rook, Side::Player, Beat::Rook, GRINDING, &["That rook has always been there."]),
            _ => (
                Kind::Pawn,
                Side::Other,
                Beat::OtherPawn,
                AHEM,
                &["Oh. An opponent.", "It is their move, but they are reading."],
            ),
        };
        self.board.add_somewhere_unexpected(kind, side, &mut story.random);
        story.play(sound);
        story.say(beat, NARRATOR, lines);
    }

    fn edit(&mut self, story: &mut Story<Beat>, hand: &Hand) {
        let is_whole = story.beat == Beat::Cipher;
        if let Some(&(seconds, letters, hint)) = HINTS.get(self.hints_given)
            && is_whole
            && story.is_said()
            && self.sentence.seconds >= seconds
        {
            self.hints_given += 1;
            letters.chars().for_each(|letter| self.notes.guess(letter, letter));
            story.remark(NARRATOR, hint);
        }
        if !is_whole && hand.clicked(RESTART) {
            story.play(CRUMPLING);
            return story.say(Beat::Restart, NARRATOR, &["One moment. It has to be smoothed out."]);
        }
        let pulled = self.notes.pulled(hand);
        if pulled.is_some_and(|word| self.sentence.take(word, hand.position))
            || hand.went_down && self.sentence.pick_up(hand)
        {
            story.play(LIFTING);
        } else if hand.went_down {
            if is_whole && !self.notes.is_up() && self.piece_under_pointer().is_some() {
                story.remark(
                    NARRATOR,
                    &["It is still their move. They are nearly done.\nYou could read something too."],
                );
            }
            self.notes.click(hand.position, &self.sentence);
        }
        self.notes.write(hand, &self.sentence, story);
        let Some(word) = self.sentence.let_go(hand, BIN) else { return };
        story.play(CRUMPLING);
        if !is_whole {
            // Not even the right word helps now, and nobody lets on which that was.
            story.remark(NARRATOR, &["It is not getting any truer."]);
        } else if word == UNFAIR_WORD {
            self.sentence.close_up();
            story.play(UNDERSTANDING);
            story.go(Beat::Decoding);
        } else {
            self.mistakes += 1;
            story.say(Beat::NeededWord, NARRATOR, &["You needed that one."]);
        }
    }

    fn uncrumpling_seconds(&self) -> f32 {
        (UNCRUMPLING_SECONDS * self.mistakes as f32).min(LONGEST_UNCRUMPLING_SECONDS)
    }

    fn legal_squares(&self) -> Vec<Square> {
        self.selected.map_or(vec![], |piece| self.board.legal_moves(piece))
    }
}

fn excuse(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Pawn => &["A pawn can't do that. They have asked."],
        Kind::Knight => &["The knight has one idea, and that is not it."],
        Kind::Queen => &["Not even the queen."],
        Kind::Rook => &["The rook is a building. Be reasonable."],
    }
}
