//! The whole of the detector. It objects to what is long and round at the end, so that anything with corners
//! is safe. It has still ruined many a cucumber. Lengths are in stage units.

use std::ops::Range;

use super::*;

/// It looks at no more strokes together than this.
const MOST_SUSPECTS: usize = 5;
/// Anything smaller is let be.
const SHORTEST: f32 = 70.0;
const THINNEST: f32 = 12.0;
/// How many times longer than wide a cucumber is, at the least.
const SLIMNESS: f32 = 2.6;
/// How wide a round end is near its tip, as a share of its width lower down. A gable has 0.4, and a flat roof 1.
const DOME_FULLNESS: Range<f32> = 0.56..0.86;
/// A stroke that comes this near to another is a part of something: an ear, a petal or a door.
const TOUCHING: f32 = 20.0;
/// How many ways up a drawing is looked at.
const VIEWS: usize = 36;
/// A quick hand leaves its points far apart, so dots are filled in between: this far apart, up to about this many.
const DOT_PITCH: f32 = 2.0;
const MOST_DOTS: f32 = 700.0;

/// How many of `strokes`, which are newest first, have to go.
pub fn objects_to(strokes: &[&[Point]]) -> usize {
    let monument = (1..=strokes.len().min(MOST_SUSPECTS)).find(|&count| is_a_monument(&strokes[..count]));
    match (monument, strokes) {
        (Some(count), _) => count,
        (None, [newest, others @ ..]) => usize::from(is_a_cucumber(newest) && !touches(newest, others)),
        (None, []) => 0,
    }
}

/// One stroke that goes once round something slim, and is round at one end.
fn is_a_cucumber(stroke: &[Point]) -> bool {
    let (dots, [first, .., last]) = (dots(&[stroke]), stroke) else { return false };
    let axis = long_axis(&dots);
    [axis, -axis].into_iter().map(|up| View::of(&dots, up)).any(|view| {
        let width = view.across(0.0..1.0).width();
        let is_full = |from: f32| view.across(from..from + 0.1).width() > THINNEST.max(0.55 * width);
        let goes_round_once = 2.0 * first.distance(*last) < view.height && length(stroke) < 3.0 * view.height;
        view.height > SHORTEST.max(SLIMNESS * width)
            && goes_round_once
            && [0.2, 0.45, 0.7].into_iter().all(is_full)
            && view.has_a_round_top(width)
    })
}

/// An even column that stands between two round things. Two straight lines will do for it, with no top yet.
fn is_a_monument(strokes: &[&[Point]]) -> bool {
    let is_straight = |stroke: &[Point]| matches!(stroke, [first, .., last] if first.distance(*last) > 0.85 * length(stroke));
    let is_attached = |index: usize| {
        strokes.len() == 1 || touches(strokes[index], &[&strokes[..index], &strokes[index + 1..]].concat())
    };
    let has_bare_sides = strokes.iter().filter(|stroke| is_straight(stroke)).count() == 2;
    let dots = dots(strokes);
    (0..VIEWS).map(|view| View::of(&dots, Point::towards(TAU * view as f32 / VIEWS as f32))).any(|view| {
        let (base, column) = (view.across(0.0..0.3), view.across(0.55..0.8));
        let width = column.width();
        let is_even = |from: f32| view.across(from..from + 0.08).width() > 0.7 * width;
        view.height > SHORTEST.max(2.0 * width)
            && width > THINNEST
            && (column.least - base.least).min(base.most - column.most) > 0.2 * width
            && [0.55, 0.64, 0.72].into_iter().all(is_even)
            && view.across(0.8..1.0).width() < 1.4 * width
            && view.has_two_round_feet(base)
            && (has_bare_sides || view.has_a_round_top(width))
    }) && (0..strokes.len()).all(is_attached)
}

fn touches(stroke: &[Point], others: &[&[Point]]) -> bool {
    let others = dots(others);
    dots(&[stroke]).iter().any(|dot| others.iter().any(|other| dot.distance(*other) < TOUCHING))
}

fn length(stroke: &[Point]) -> f32 {
    stroke.windows(2).map(|piece| piece[0].distance(piece[1])).sum()
}

/// Evenly spaced, along every stroke.
fn dots(strokes: &[&[Point]]) -> Vec<Point> {
    let pitch = DOT_PITCH.max(strokes.iter().map(|stroke| length(stroke)).sum::<f32>() / MOST_DOTS);
    strokes.iter().flat_map(|stroke| page::spaced_along(stroke, |_| pitch)).collect()
}

/// The way in which `dots` are most spread out: their first principal component, by power iteration.
fn long_axis(dots: &[Point]) -> Point {
    let middle = page::middle_of(dots);
    let offsets = || dots.iter().map(|&dot| dot - middle);
    let farthest = offsets().max_by(|one, other| one.length().total_cmp(&other.length())).unwrap_or_default();
    (0..4).fold(farthest, |axis, _| {
        offsets().fold(Point::ZERO, |sum, offset| sum + offset * offset.dot(axis)).normalized()
    })
}

#[derive(Clone, Copy)]
struct Extent {
    least: f32,
    most: f32,
}

impl Extent {
    fn of(values: impl Iterator<Item = f32>) -> Extent {
        let nothing = Extent { least: f32::INFINITY, most: f32::NEG_INFINITY };
        values.fold(nothing, |extent, value| Extent {
            least: extent.least.min(value),
            most: extent.most.max(value),
        })
    }

    fn width(self) -> f32 {
        self.most - self.least
    }

    fn at(self, share: f32) -> f32 {
        ease::between(self.least, self.most, share)
    }
}

/// A drawing, seen one way up. Each dot is so far across, and so far above the lowest.
struct View {
    dots: Vec<Point>,
    height: f32,
}

impl View {
    fn of(dots: &[Point], up: Point) -> View {
        let heights = Extent::of(dots.iter().map(|dot| dot.dot(up)));
        View {
            dots: dots.iter().map(|dot| point(dot.cross(up), dot.dot(up) - heights.least)).collect(),
            height: heights.width(),
        }
    }

    /// From side to side, between two shares of the height.
    fn across(&self, shares: Range<f32>) -> Extent {
        let heights = shares.start * self.height..=shares.end * self.height;
        Extent::of(self.dots.iter().filter(|dot| heights.contains(&dot.y)).map(|dot| dot.x))
    }

    /// Going down from its top, a dome widens quickly and then slowly. A gable widens evenly,
    /// a flat roof all at once, and a sloping one to one side.
    fn has_a_round_top(&self, width: f32) -> bool {
        let [tip, upper, middle, lower, shoulders] =
            [0.05, 0.1, 0.2, 0.3, 0.5].map(|depth| self.across(1.0 - depth * width / self.height..1.0));
        let fullness = (upper.width() + middle.width() + lower.width()) / (3.0 * shoulders.width());
        DOME_FULLNESS.contains(&fullness)
            && (tip.at(0.5) - shoulders.at(0.5)).abs() < 0.15 * shoulders.width()
    }

    /// Whether the underside of `base` comes down twice, and rises between and to either side.
    fn has_two_round_feet(&self, base: Extent) -> bool {
        let [left_edge, left, between, right, right_edge] =
            [0.0..0.05, 0.15..0.35, 0.45..0.55, 0.65..0.85, 0.95..1.0].map(|shares| {
                let part = base.at(shares.start)..=base.at(shares.end);
                Extent::of(self.dots.iter().filter(|dot| part.contains(&dot.x)).map(|dot| dot.y)).least
            });
        (left_edge - left).min(right_edge - right).min(between - left.max(right)) > 0.05 * base.width()
    }
}

#[cfg(test)]
#[path = "tests/censor.rs"]
mod tests;
