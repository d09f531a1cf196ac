//! Spoilers: the way through A Fairly Good Book.

use super::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    Right,
    /// Throws away the first word, then tries the right one in vain, and restarts.
    Wrong,
}

impl Walkthrough for FairlyGoodBook {
    type Route = Word;
    const ROUTES: &'static [Word] = &[Word::Right, Word::Wrong];

    fn next_move(&self, story: &Story<Beat>, route: Word) -> Move {
        let throw_away = |name: &str| {
            let word = self.sentence.targets().find(|word| word.name == name);
            word.map(|word| Move::Drag(word.centre(), BIN.centre() - point(0.0, 50.0)))
        };
        let next = match story.beat {
            _ if !story.is_after(1.5) || !story.is_said() => None,
            Beat::Pawn | Beat::Knight | Beat::Queen | Beat::Rook => {
                self.next_square().map(pictures::middle_of).map(Move::Click)
            }
            Beat::Cipher if route == Word::Wrong && self.mistakes == 0 => throw_away("word 1"),
            Beat::Cipher if !self.notes.has_guesses() && !self.notes.is_at_the_start() => {
                let first = self.notes.targets(&self.sentence)[0];
                Some(Move::Click(first.bounds.at(0.25, 0.5)))
            }
            Beat::Cipher if !self.notes.has_guesses() => Some(Move::Type("ofmiceandmen")),
            Beat::Cipher => throw_away("word 6"),
            Beat::NeededWord => throw_away("word 6").or(Some(Move::Click(RESTART.centre()))),
            _ => None,
        };
        next.unwrap_or(Move::Wait)
    }
}

impl FairlyGoodBook {
    /// The newest piece always has a move.
    fn next_square(&self) -> Option<Square> {
        let (newest, legal) = (*self.board.pieces.last()?, self.legal_squares());
        if self.selected == Some(newest) { legal.get(legal.len() / 2).copied() } else { Some(newest.square) }
    }
}

#[cfg(test)]
#[path = "tests/walkthrough.rs"]
mod tests;
