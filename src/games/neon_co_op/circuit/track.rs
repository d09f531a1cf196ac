//! A line to ride along, cut into segments of equal length.

use super::tuning::SEGMENT_LENGTH;
use raster::Point;

const POINTS_PER_SEGMENT: usize = 4;
const POINTS_PER_BEND: usize = 16;

#[derive(Clone, Debug)]
pub struct Track {
    /// Evenly spaced. A loop's last is its first.
    pub points: Vec<Point>,
}

pub fn length(line: &[Point]) -> f32 {
    line.windows(2).map(|piece| (piece[1] - piece[0]).length()).sum()
}

/// The point `progress` of the way along the curve that leaves `from` for `towards`, and bends to reach `to`.
pub fn curve([from, towards, to]: [Point; 3], progress: f32) -> Point {
    let between = |from: Point, to: Point| from + (to - from) * progress;
    between(between(from, towards), between(towards, to))
}

/// The curve that takes the place of `corner`, starting up to `reach` before it.
pub fn bend([before, corner, after]: [Point; 3], reach: f32) -> impl Iterator<Item = Point> {
    let reach = reach.min(0.49 * (before - corner).length().min((after - corner).length()));
    let towards = move |other: Point| corner + (other - corner) * (reach / (other - corner).length());
    (0..=POINTS_PER_BEND).map(move |step| {
        curve([towards(before), corner, towards(after)], step as f32 / POINTS_PER_BEND as f32)
    })
}

impl Track {
    /// Its segments are stretched a little, so that a whole number of them fit.
    pub fn along(line: &[Point]) -> Track {
        let count = (length(line) / SEGMENT_LENGTH).round() as usize * POINTS_PER_SEGMENT;
        let spacing = length(line) / count as f32;
        let (mut points, mut piece_start) = (Vec::with_capacity(count + 1), 0.0);
        for piece in line.windows(2) {
            let piece_length = length(piece);
            while points.len() < count && points.len() as f32 * spacing < piece_start + piece_length {
                let progress = (points.len() as f32 * spacing - piece_start) / piece_length;
                points.push(piece[0] + (piece[1] - piece[0]) * progress);
            }
            piece_start += piece_length;
        }
        points.extend(line.last());
        Track { points }
    }

    pub fn segments(&self) -> usize {
        (self.points.len() - 1) / POINTS_PER_SEGMENT
    }

    pub fn segment(&self, index: usize) -> &[Point] {
        &self.points[index * POINTS_PER_SEGMENT..=(index + 1) * POINTS_PER_SEGMENT]
    }

    /// The two points on either side of `along`, and how far it is from the first to the second.
    fn piece(&self, along: f32) -> (Point, Point, f32) {
        let place = along * POINTS_PER_SEGMENT as f32;
        let index = (place as usize).min(self.points.len() - 2);
        (self.points[index], self.points[index + 1], place - index as f32)
    }

    /// `along` counts segments from the start.
    pub fn point(&self, along: f32) -> Point {
        let (from, to, progress) = self.piece(along);
        from + (to - from) * progress
    }

    /// One unit long.
    pub fn heading(&self, along: f32) -> Point {
        let (from, to, _) = self.piece(along);
        (to - from) * (1.0 / (to - from).length())
    }

    /// How far along a loop its nearest point to `position` is.
    pub fn nearest(&self, position: Point) -> f32 {
        let distances = self.points[..self.points.len() - 1]
            .iter()
            .map(|&point| (point - position).dot(point - position));
        let nearest = distances.enumerate().min_by(|first, second| first.1.total_cmp(&second.1));
        nearest.map_or(0.0, |(index, _)| index as f32 / POINTS_PER_SEGMENT as f32)
    }
}
