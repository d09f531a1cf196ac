//! Drawing as the frog was drawn: a wobbly outline, and then colouring in, not quite within it.

use super::*;
use engine::drawing::{Dot, points};

/// In stage units.
const OUTLINE_WIDTH: f32 = 4.5;
const WOBBLE: f32 = 1.1;
const PIECE_LENGTH: f32 = 14.0;
const SCRIBBLE_WIDTH: f32 = 5.0;
const SCRIBBLE_PITCH: f32 = 6.5;
const OVERSHOOT: f32 = 4.0;
const SCRIBBLE_RADIANS: f32 = -0.9;
/// The share of a colour that rubs off on the paper between its strokes.
const RUBBED_OFF: f32 = 0.35;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Line,
    Scribble,
    Patch,
}

#[derive(Clone)]
struct Mark {
    kind: Kind,
    path: Vec<Point>,
    color: Color,
}

/// Marks, in the order in which they were made.
#[derive(Clone)]
pub struct Wax {
    marks: Vec<Mark>,
    hand: Random,
}

impl Wax {
    pub fn new() -> Wax {
        Wax { marks: Vec::new(), hand: Random::new(0, "wax") }
    }

    pub fn line(&mut self, dots: &[Dot], color: Color) {
        let corners = points(dots);
        let mut path = page::spaced_along(&corners, |length| length / (length / PIECE_LENGTH).ceil());
        path.extend(corners.last());
        for place in &mut path {
            *place += point(self.hand.roughly(-WOBBLE..WOBBLE), self.hand.roughly(-WOBBLE..WOBBLE));
        }
        // In short pieces, because a small shape is much cheaper to fill than a large one.
        for start in (0..path.len() - 1).step_by(4) {
            self.marks.push(Mark {
                kind: Kind::Line,
                path: path[start..path.len().min(start + 5)].to_vec(),
                color,
            });
        }
    }

    /// Hides what is behind it.
    pub fn shape(&mut self, dots: &[Dot], outline: Color, inside: Color) {
        self.marks.push(Mark {
            kind: Kind::Patch,
            path: points(dots),
            color: Color::WHITE.mixed(inside, RUBBED_OFF),
        });
        self.scribble(dots, inside, SCRIBBLE_PITCH);
        self.line(&[dots, &dots[..1]].concat(), outline);
    }

    /// Slanting strokes, `pitch` apart, from edge to edge.
    pub fn scribble(&mut self, dots: &[Dot], color: Color, pitch: f32) {
        let (corners, way) = (points(dots), Point::towards(SCRIBBLE_RADIANS));
        let sides = || corners.iter().zip(corners.iter().cycle().skip(1));
        let mut offset = corners.iter().map(|corner| corner.cross(way)).fold(f32::INFINITY, f32::min);
        loop {
            offset += pitch * self.hand.roughly(0.7..1.3);
            let mut crossings: Vec<Point> = sides()
                .filter(|(from, to)| (from.cross(way) < offset) != (to.cross(way) < offset))
                .map(|(&from, &to)| from.mixed(to, (offset - from.cross(way)) / (to - from).cross(way)))
                .collect();
            if crossings.is_empty() {
                return;
            }
            crossings.sort_by(|one, other| one.dot(way).total_cmp(&other.dot(way)));
            for ends in crossings.chunks(2) {
                let mut slip = || {
                    point(self.hand.roughly(-OVERSHOOT..OVERSHOOT), self.hand.roughly(-1.5..1.5)).turned(way)
                };
                let path = ends.iter().map(|&end| end + slip()).collect();
                let color = color.mixed(Color::WHITE, self.hand.roughly(0.0..0.25));
                self.marks.push(Mark { kind: Kind::Scribble, path, color });
            }
        }
    }

    /// The first `share` of the marks, in the colours that `tint` makes of theirs.
    pub fn draw(&self, origin: Point, share: f32, tint: impl Fn(Color) -> Color, scene: &mut Scene) {
        let mut path = Vec::new();
        for mark in &self.marks[..(share * self.marks.len() as f32) as usize] {
            path.clear();
            path.extend(mark.path.iter().map(|place| origin + *place));
            let shape = match mark.kind {
                Kind::Line => Shape::line(&path, OUTLINE_WIDTH),
                Kind::Scribble => Shape::line(&path, SCRIBBLE_WIDTH),
                Kind::Patch => Shape::polygon(&path),
            };
            scene.fill(shape, tint(mark.color));
        }
    }
}

/// Part of the way round an ellipse, clockwise from the right, between two numbers of turns.
pub fn arc((x, y): Dot, (across, down): Dot, from: f32, to: f32) -> Vec<Dot> {
    const PIECES: usize = 22;
    let way = |piece: usize| Point::towards(TAU * ease::between(from, to, piece as f32 / PIECES as f32));
    (0..=PIECES).map(|piece| (x + across * way(piece).x, y + down * way(piece).y)).collect()
}

pub fn ring(centre: Dot, radii: Dot) -> Vec<Dot> {
    arc(centre, radii, 0.0, 1.0)
}
