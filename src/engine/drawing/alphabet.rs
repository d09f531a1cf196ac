//! Capitals as the paths of a pen, from which each game makes its own logo.
//!
//! This is a *stroke font*, such as plotters used. It has no thickness, so a logo can make tubes, rails or ribbons of it.

use raster::{Point, Rect, point};

use Knot::{Bend, Sharp};

/// Each letter is designed on a grid of this size.
const GRID: Point = point(4.0, 6.0);
/// With this many straight pieces, a bend looks round.
pub const ROUND: usize = 10;

/// A point on a path, across and down the grid.
#[derive(Clone, Copy)]
enum Knot {
    Sharp(u8, u8),
    /// A corner that the pen cuts. It is never first or last.
    Bend(u8, u8),
}

type Path = &'static [Knot];

const STEM: Path = &[Sharp(0, 0), Sharp(0, 6)];
const BOWL: Path = &[Sharp(0, 6), Sharp(0, 0), Bend(4, 0), Bend(4, 3), Sharp(0, 3)];

/// It has the letters that the logos need. Any other is a space.
#[rustfmt::skip]
fn paths_of(letter: char) -> &'static [Path] {
    match letter {
        'A' => &[&[Sharp(0, 6), Bend(0, 0), Bend(4, 0), Sharp(4, 6)], &[Sharp(0, 4), Sharp(4, 4)]],
        'C' => &[&[Sharp(4, 0), Bend(0, 0), Bend(0, 6), Sharp(4, 6)]],
        'D' => &[&[Sharp(0, 0), Bend(4, 0), Bend(4, 6), Sharp(0, 6), Sharp(0, 0)]],
        'E' => &[&[Sharp(4, 0), Sharp(0, 0), Sharp(0, 6), Sharp(4, 6)], &[Sharp(0, 3), Sharp(3, 3)]],
        'G' => &[&[Sharp(4, 0), Bend(0, 0), Bend(0, 6), Sharp(4, 6), Sharp(4, 3), Sharp(2, 3)]],
        'I' => &[STEM],
        'K' => &[STEM, &[Sharp(4, 0), Sharp(1, 3), Sharp(4, 6)], &[Sharp(0, 3), Sharp(1, 3)]],
        'L' => &[&[Sharp(0, 0), Sharp(0, 6), Sharp(4, 6)]],
        'M' => &[&[Sharp(0, 6), Sharp(0, 0), Sharp(3, 4), Sharp(6, 0), Sharp(6, 6)]],
        'N' => &[&[Sharp(0, 6), Sharp(0, 0), Sharp(4, 6), Sharp(4, 0)]],
        'O' => &[&[Sharp(0, 3), Bend(0, 0), Bend(4, 0), Bend(4, 6), Bend(0, 6), Sharp(0, 3)]],
        'P' => &[BOWL],
        'R' => &[BOWL, &[Sharp(2, 3), Sharp(4, 6)]],
        'S' => &[&[Sharp(4, 0), Bend(0, 0), Bend(0, 3), Bend(4, 3), Bend(4, 6), Sharp(0, 6)]],
        'T' => &[&[Sharp(0, 0), Sharp(4, 0)], &[Sharp(2, 0), Sharp(2, 6)]],
        'U' => &[&[Sharp(0, 0), Bend(0, 6), Bend(4, 6), Sharp(4, 0)]],
        'V' => &[&[Sharp(0, 0), Sharp(2, 6), Sharp(4, 0)]],
        'W' => &[&[Sharp(0, 0), Sharp(1, 6), Sharp(3, 2), Sharp(5, 6), Sharp(6, 0)]],
        'Y' => &[&[Sharp(0, 0), Sharp(2, 3), Sharp(4, 0)], &[Sharp(2, 3), Sharp(2, 6)]],
        _ => &[],
    }
}

impl Knot {
    fn place(self) -> Point {
        let (Sharp(x, y) | Bend(x, y)) = self;
        point(x.into(), y.into())
    }
}

/// How a logo forms its letters. Lengths are in squares of the grid, on which a letter is 4 by 6.
#[derive(Clone, Copy)]
pub struct Handwriting {
    /// How far from its corner a bend begins, where there is room.
    pub bend: f32,
    /// The straight pieces in a bend: 1 for a bevel, or [`ROUND`].
    pub pieces: usize,
    /// Between letters.
    pub gap: f32,
    /// How far the top leans to the right of the bottom.
    pub slant: f32,
}

/// One letter of a word.
pub struct Letter {
    pub bounds: Rect,
    pub strokes: Vec<Vec<Point>>,
}

impl Handwriting {
    /// `word`, stretched to fill `room`.
    pub fn write(self, word: &str, room: Rect) -> Vec<Letter> {
        let whole_width = word.chars().map(|letter| width_of(letter) + self.gap).sum::<f32>() - self.gap;
        let square = point(room.width / whole_width, room.height / GRID.y);
        let mut left = room.left;
        let mut letters = Vec::new();
        for letter in word.chars() {
            let bounds = Rect { left, width: width_of(letter) * square.x, ..room };
            let placed = |on_grid: Point| {
                let lean = self.slant * (0.5 - on_grid.y / GRID.y);
                point(left + (on_grid.x + lean) * square.x, room.top + on_grid.y * square.y)
            };
            let stroke = |path: &Path| self.trace(path).into_iter().map(placed).collect();
            letters.push(Letter { bounds, strokes: paths_of(letter).iter().map(stroke).collect() });
            left = bounds.right() + self.gap * square.x;
        }
        letters
    }

    /// The strokes of all its letters.
    pub fn strokes(self, word: &str, room: Rect) -> Vec<Vec<Point>> {
        self.write(word, room).into_iter().flat_map(|letter| letter.strokes).collect()
    }

    fn trace(self, path: Path) -> Vec<Point> {
        let mut points = Vec::new();
        for (index, knot) in path.iter().enumerate() {
            let corner = knot.place();
            if let Sharp(..) = knot {
                points.push(corner);
                continue;
            }
            let [from, to] = [path[index - 1], path[index + 1]].map(|neighbour| {
                // Two bends share the side between them.
                let share = if let Bend(..) = neighbour { 0.5 } else { 1.0 };
                let side = corner.distance(neighbour.place());
                corner.mixed(neighbour.place(), (self.bend / side).min(share))
            });
            for piece in 0..=self.pieces {
                // A quadratic Bézier curve.
                let along = piece as f32 / self.pieces as f32;
                points.push(from.mixed(corner, along).mixed(corner.mixed(to, along), along));
            }
        }
        points.dedup();
        points
    }
}

fn width_of(letter: char) -> f32 {
    let knots = paths_of(letter).iter().flat_map(|path| path.iter());
    knots.map(|knot| knot.place().x).reduce(f32::max).unwrap_or(GRID.x / 4.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_fills_its_room_and_its_letters_stand_apart() {
        let room = raster::rect(10.0, 20.0, 300.0, 60.0);
        let letters = Handwriting { bend: 2.0, pieces: ROUND, gap: 2.0, slant: 0.0 }.write("WISDOM", room);
        assert!(letters.windows(2).all(|pair| pair[0].bounds.right() < pair[1].bounds.left));
        assert_eq!((letters[0].bounds.left, letters[5].bounds.right().round()), (room.left, room.right()));
        for letter in &letters {
            let points = || letter.strokes.iter().flatten();
            assert!(points().all(|&place| letter.bounds.grown(0.01).contains(place)));
            assert!(
                points().any(|place| place.y == room.top) && points().any(|place| place.y == room.bottom())
            );
        }
    }
}
