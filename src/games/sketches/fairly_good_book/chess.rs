//! As much of chess as fits in four moves and a reply. No pawn gets far enough to be promoted,
//! and no king has turned up to be checked.

use super::super::toolkit::Random;
use super::Wood;

/// Each is so many files to the right, and so many ranks away from the player.
const STRAIGHT: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const DIAGONAL: [(i32, i32); 4] = [(1, 1), (-1, 1), (1, -1), (-1, -1)];
const LEAPS: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const NAMES: &str = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4\
                     a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8";

/// Counted from 0, from the corner by the player's left hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Square {
    pub file: i32,
    pub rank: i32,
}

impl Square {
    pub fn all() -> impl Iterator<Item = Square> {
        (0..64).map(|index| Square { file: index % 8, rank: index / 8 })
    }

    /// Whoever plays brown sees the board from the other end.
    pub(super) fn name(self, player: Wood) -> &'static str {
        let index = (8 * self.rank + self.file) as usize;
        let index = if player == Wood::Beige { index } else { 63 - index };
        &NAMES[2 * index..2 * index + 2]
    }

    fn step(self, (files, ranks): (i32, i32)) -> Option<Square> {
        let (file, rank) = (self.file + files, self.rank + ranks);
        ((0..8).contains(&file) && (0..8).contains(&rank)).then_some(Square { file, rank })
    }

    fn distance(self, other: Square) -> i32 {
        (self.file - other.file).abs().max((self.rank - other.rank).abs())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Pawn,
    Knight,
    Queen,
    Rook,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Kind::Pawn => "pawn",
            Kind::Knight => "knight",
            Kind::Queen => "queen",
            Kind::Rook => "rook",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Player,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub kind: Kind,
    pub side: Side,
    pub square: Square,
}

#[derive(Clone, Default)]
pub struct Board {
    /// In the order in which they turned up.
    pub pieces: Vec<Piece>,
    /// From where, and to where.
    pub last_move: Option<(Square, Square)>,
    pub captured: Option<Piece>,
}

impl Board {
    pub fn with_one_pawn(random: &mut Random) -> Board {
        let square = Square { file: random.pick(&[2, 3, 4, 5]), rank: 1 };
        Board { pieces: vec![Piece { kind: Kind::Pawn, side: Side::Player, square }], ..Board::default() }
    }

    pub fn piece_on(&self, square: Square) -> Option<Piece> {
        self.pieces.iter().copied().find(|piece| piece.square == square)
    }

    pub fn legal_moves(&self, piece: Piece) -> Vec<Square> {
        match piece.kind {
            Kind::Pawn => self.pawn_moves(piece),
            Kind::Knight => self.slides(piece, &LEAPS, 1),
            Kind::Rook => self.slides(piece, &STRAIGHT, 7),
            Kind::Queen => self.slides(piece, &[STRAIGHT, DIAGONAL].concat(), 7),
        }
    }

    /// Along each way until something is in it, which is captured if it is the other side's.
    fn slides(&self, piece: Piece, ways: &[(i32, i32)], most_steps: usize) -> Vec<Square> {
        let mut squares = Vec::new();
        for &way in ways {
            for square in
                std::iter::successors(piece.square.step(way), |square| square.step(way)).take(most_steps)
            {
                let obstacle = self.piece_on(square);
                if obstacle.is_none_or(|obstacle| obstacle.side != piece.side) {
                    squares.push(square);
                }
                if obstacle.is_some() {
                    break;
                }
            }
        }
        squares
    }

    /// Captures come last.
    fn pawn_moves(&self, pawn: Piece) -> Vec<Square> {
        let (forward, home_rank) = if pawn.side == Side::Player { (1, 1) } else { (-1, 6) };
        let mut squares =
            self.slides(pawn, &[(0, forward)], if pawn.square.rank == home_rank { 2 } else { 1 });
        squares.retain(|&square| self.piece_on(square).is_none());
        let diagonals = self.slides(pawn, &[(-1, forward), (1, forward)], 1);
        squares.extend(diagonals.into_iter().filter(|&square| self.piece_on(square).is_some()));
        squares
    }

    pub fn make_move(&mut self, moving: Piece, to: Square) {
        (self.last_move, self.captured) = (Some((moving.square, to)), self.piece_on(to));
        self.pieces.retain(|piece| piece.square != to);
        self.pieces.iter_mut().filter(|piece| **piece == moving).for_each(|piece| piece.square = to);
    }

    pub fn opponent(&self) -> Option<Piece> {
        self.pieces.iter().copied().find(|piece| piece.side == Side::Other)
    }

    /// The other side's only move of the game.
    pub fn reply(&mut self) {
        if let Some(pawn) = self.opponent()
            && let Some(to) = self.legal_moves(pawn).pop()
        {
            self.make_move(pawn, to);
        }
    }

    /// Well away from everyone, off the back ranks where such pieces belong, and with a move to make.
    pub fn add_somewhere_unexpected(&mut self, kind: Kind, side: Side, random: &mut Random) {
        let elbow_room = |square: Square| self.pieces.iter().map(|piece| piece.square.distance(square)).min();
        // Four pieces can crowd 36 squares at the most, and there are 40 of these.
        let squares: Vec<Square> = Square::all()
            .filter(|&square| (2..7).contains(&square.rank) && elbow_room(square) > Some(1))
            .collect();
        self.pieces.push(Piece { kind, side, square: random.pick(&squares) });
    }
}
