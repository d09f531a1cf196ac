//! The shape of a circuit: two loops, one inside the other, and the spur from the inner to the exit.

use super::track::{self, Track};
use super::tuning::*;
use crate::edition::Edition;
use engine::random::Random;
use raster::{Point, point};

/// The corners of a circuit's right end, top first, where 1 is its full radius.
const ENDS: [&[(f32, f32)]; 6] = [
    &[(0.62, -1.0), (1.06, 0.0), (0.62, 1.0)],
    &[(1.0, -1.0), (1.0, -0.1), (0.62, 1.0)],
    &[(0.74, -1.0), (1.0, -0.42), (1.0, 0.42), (0.74, 1.0)],
    &[(0.56, -1.0), (0.7, -0.56), (1.0, -0.56), (1.0, 0.56), (0.7, 0.56), (0.56, 1.0)],
    &[(1.0, -1.0), (1.0, 1.0)],
    &[(0.62, -1.0), (1.0, 0.1), (1.0, 1.0)],
];
/// The corners of its top, left first.
const SIDES: [&[(f32, f32)]; 3] = [
    &[],
    &[(-0.34, -1.0), (-0.18, -0.74), (0.18, -0.74), (0.34, -1.0)],
    &[(-0.36, -1.0), (0.0, -0.7), (0.36, -1.0)],
];
const CHICANE: &[(f32, f32)] = &[(-0.42, -1.0), (-0.21, -0.74), (0.0, -1.0), (0.21, -0.74), (0.42, -1.0)];
/// What each circuit has, in turn.
const FEATURES: [Feature; 4] =
    [Feature::Plain, Feature::Crossings(&[1.0]), Feature::Chicanes, Feature::Crossings(&[-1.0, 1.0])];
/// The spur leaves from the top, swings out to one side and curls in to the exit. These are its
/// corners; the sideways parts are stretched to make it as long as it must be.
const SPUR_CORNERS: [(f32, f32); 4] = [(0.3, -52.0), (1.0, -52.0), (1.0, 52.0), (0.3, 52.0)];
const SPUR_BEND_LENGTH: f32 = 50.0;

#[derive(Clone, Copy)]
enum Feature {
    Plain,
    Chicanes,
    /// The rails swap places round these ends: -1 is the left, and 1 the right.
    Crossings(&'static [f32]),
}

/// As they lie at the middle of the circuit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rail {
    Outer,
    Inner,
}

impl Rail {
    pub const BOTH: [Rail; 2] = [Rail::Outer, Rail::Inner];

    pub fn other(self) -> Rail {
        Rail::BOTH[1 - self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Clockwise,
    Anticlockwise,
}

impl Way {
    pub const BOTH: [Way; 2] = [Way::Clockwise, Way::Anticlockwise];

    pub fn sign(self) -> f32 {
        [1.0, -1.0][self as usize]
    }

    pub fn reversed(self) -> Way {
        Way::BOTH[1 - self as usize]
    }
}

/// A place on a rail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub rail: Rail,
    /// In segments, clockwise.
    pub along: f32,
}

#[derive(Clone, Debug)]
pub struct Layout {
    /// Midway between the rails.
    pub middle: Track,
    loops: [Track; 2],
    pub crossings: Vec<Point>,
    pub spur: Track,
    /// Where the spur leaves the inner rail.
    pub junction: Spot,
}

impl Layout {
    /// Circuit `number` of the run on `seed`. It never has the ends of the one before.
    pub fn new(seed: u64, number: u32, edition: Edition) -> Layout {
        let feature = match edition {
            Edition::First => Feature::Plain,
            Edition::Second => FEATURES[(number as usize - 1) % FEATURES.len()],
        };
        let end = ENDS[(Random::new(seed, "ends").below(ENDS.len()) + number as usize) % ENDS.len()];
        let mut random = Random::new(seed.wrapping_add(number.into()), "layout");
        let side = match feature {
            Feature::Plain => random.pick(&SIDES),
            Feature::Chicanes => CHICANE,
            Feature::Crossings(_) => &[],
        };
        let half = side.iter().chain(end).map(|&(x, y)| point(x * CIRCUIT_RADII.x, y * CIRCUIT_RADII.y));
        let corners: Vec<Point> =
            half.clone().map(|corner| EXIT + corner).chain(half.map(|corner| EXIT - corner)).collect();
        let corner = |index: usize| corners[index % corners.len()];
        let mut line: Vec<Point> = (0..corners.len())
            .flat_map(|index| track::bend([index, index + 1, index + 2].map(corner), BEND_LENGTH))
            .collect();
        let mut loops = [0.5, -0.5].map(|side| Track::along(&beside(&line, |_| side * RAIL_SPACING)));
        line.push(line[0]);
        let middle = Track::along(&line);
        let mut crossings = Vec::new();
        if let Feature::Crossings(ends) = feature {
            let across = (CROSSING_SHARES.start + CROSSING_SHARES.end) / 2.0 * CIRCUIT_RADII.x;
            crossings.extend(
                ends.iter()
                    .flat_map(|end| [-1.0, 1.0].map(|up| EXIT + point(end * across, up * CIRCUIT_RADII.y))),
            );
            loops = [0.5, -0.5].map(|side| {
                Track::along(&beside(&middle.points[1..], |place| side * RAIL_SPACING * twist(place, ends)))
            });
        }

        let inner = &loops[Rail::Inner as usize];
        let flip = point(random.pick(&[1.0, -1.0]), random.pick(&[1.0, -1.0]));
        let along = inner.nearest(EXIT - point(0.0, flip.y * CIRCUIT_RADII.y * 0.5)).round();
        let spur = spur(inner.point(along), flip);
        Layout { middle, loops, crossings, spur, junction: Spot { rail: Rail::Inner, along } }
    }

    pub fn track(&self, rail: Rail) -> &Track {
        &self.loops[rail as usize]
    }

    pub fn point(&self, spot: Spot) -> Point {
        self.track(spot.rail).point(spot.along)
    }

    pub fn heading(&self, spot: Spot, way: Way) -> Point {
        self.track(spot.rail).heading(spot.along) * way.sign()
    }

    pub fn moved(&self, spot: Spot, way: Way, segments: f32) -> Spot {
        let along = (spot.along + way.sign() * segments).rem_euclid(self.track(spot.rail).segments() as f32);
        Spot { along, ..spot }
    }

    /// In segments, from one spot to another on the same rail, going `way`.
    pub fn distance(&self, from: Spot, to: Spot, way: Way) -> f32 {
        (way.sign() * (to.along - from.along)).rem_euclid(self.track(from.rail).segments() as f32)
    }

    /// In segments, the shorter way round. Spots on different rails are endlessly far apart.
    pub fn apart(&self, first: Spot, second: Spot) -> f32 {
        let [there, back] = Way::BOTH.map(|way| self.distance(first, second, way));
        if first.rail == second.rail { there.min(back) } else { f32::INFINITY }
    }

    pub fn nearest(&self, rail: Rail, position: Point) -> Spot {
        Spot { rail, along: self.track(rail).nearest(position) }
    }

    /// The spot that faces `spot` from the other rail.
    pub fn across(&self, spot: Spot) -> Spot {
        self.nearest(spot.rail.other(), self.point(spot))
    }

    pub fn is_at_crossing(&self, spot: Spot) -> bool {
        self.crossings.iter().any(|&crossing| (crossing - self.point(spot)).length() < CROSSING_REACH)
    }

    /// The middle of every segment of `rail`.
    pub fn spots(&self, rail: Rail) -> impl Iterator<Item = Spot> + Clone + use<> {
        (0..self.track(rail).segments()).map(move |index| Spot { rail, along: index as f32 + 0.5 })
    }
}

/// The closed loop that runs `distance` outside the clockwise `ring`.
fn beside(ring: &[Point], distance: impl Fn(Point) -> f32) -> Vec<Point> {
    let at = |index: usize| ring[index % ring.len()];
    let unit = |vector: Point| vector * (1.0 / vector.length());
    let shifted = |index: usize| {
        let heading = unit(unit(at(index + 1) - at(index)) + unit(at(index + 2) - at(index + 1)));
        at(index + 1) + point(heading.y, -heading.x) * distance(at(index + 1))
    };
    (0..=ring.len()).map(shifted).collect()
}

/// 1 where the rails lie as at the middle, -1 where they have swapped, and smoothly between.
fn twist(place: Point, ends: &[f32]) -> f32 {
    let share = ends.iter().map(|end| end * (place.x - EXIT.x) / CIRCUIT_RADII.x).fold(0.0, f32::max);
    let progress =
        ((share - CROSSING_SHARES.start) / (CROSSING_SHARES.end - CROSSING_SHARES.start)).clamp(0.0, 1.0);
    1.0 - 2.0 * progress * progress * (3.0 - 2.0 * progress)
}

fn spur(junction: Point, flip: Point) -> Track {
    let line = |width: f32| {
        let swing = SPUR_CORNERS.map(|(x, y)| EXIT + point(x * width * flip.x, y * flip.y));
        let corners = [&[junction], &swing[..], &[EXIT]].concat();
        let bends = corners
            .windows(3)
            .flat_map(|three| track::bend([three[0], three[1], three[2]], SPUR_BEND_LENGTH));
        [junction].into_iter().chain(bends).chain([EXIT]).collect::<Vec<Point>>()
    };
    // Each unit of width adds about two of length, so a few corrections get there.
    let wanted = SPUR_SEGMENTS as f32 * SEGMENT_LENGTH;
    let width = (0..4).fold(wanted / 2.0, |width, _| width + (wanted - track::length(&line(width))) / 2.0);
    Track::along(&line(width))
}
