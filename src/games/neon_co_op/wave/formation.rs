//! The shapes that enemies come in. Lengths are in stage units.

use std::f32::consts::TAU;
use std::ops::Range;

use serde::Serialize;

use super::hazard::{Hazard, Kind};
use super::tuning::*;
use engine::random::Random;
use raster::{Point, point};

/// Too close to fly between.
const WALL_SPACING: f32 = 40.0;
/// Each stretch of so many places in a wall has a door.
const PLACES_PER_DOOR: u32 = 12;
const DOOR_PLACES: u32 = 3;
const LATTICE_SPACING: f32 = 120.0;
const RING_RADIUS: f32 = 210.0;
const SPIRAL_RADIUS: f32 = 40.0;
const WEDGE_SPACING: f32 = 28.0;
const WEDGE_ARM: i32 = 4;
const SERPENT_MARGIN: f32 = 100.0;
/// Across and down, as fractions of the field.
const MINE_SCATTER: [f64; 2] = [0.11, 0.35];
const RING_SPIKES: u32 = 12;
const SPIRAL_ARMS: u32 = 3;
const SPIRAL_TURNS_PER_SPIKE: f32 = 1.0 / 22.0;

/// So many, one after another.
struct File {
    count: u32,
    ticks_apart: u32,
}

const RAIN: File = File { count: 9, ticks_apart: 8 };
const WEDGE_TICKS_APART: u32 = 9;
const LATTICE_ROWS: File = File { count: 3, ticks_apart: 40 };
const PINCER_ROWS: File = File { count: 2, ticks_apart: 14 };
const SPIRAL_ARM: File = File { count: 10, ticks_apart: 12 };
const DARTS: File = File { count: 4, ticks_apart: 18 };
const SEEKERS: File = File { count: 3, ticks_apart: 10 };
const SERPENT: File = File { count: SERPENT_LINKS, ticks_apart: 6 };
const MINES: File = File { count: 3, ticks_apart: 20 };

impl File {
    /// Each one's place, its delay in ticks, and the middle of its share of a line from 0 to 1.
    fn members(self) -> impl Iterator<Item = (u32, u32, f32)> {
        (0..self.count)
            .map(move |place| (place, place * self.ticks_apart, (place as f32 + 0.5) / self.count as f32))
    }
}

/// As multiples of the tide's speed.
const RAIN_PACE: Range<f64> = 0.85..1.5;
const WALL_PACE: f32 = 0.8;
const WEDGE_PACE: f32 = 1.2;
const SEEKER_PACE: f32 = 0.95;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Formation {
    Rain,
    /// A V, with its point at a player.
    Wedge,
    Wall,
    /// Open rows, each across the holes of the last.
    Lattice,
    /// A row from the left and one from the right, which mesh.
    Pincer,
    /// Closes on a player.
    Ring,
    /// Unwinds from the middle.
    Spiral,
    Darts,
    Seekers,
    Serpents,
    Mines,
}

/// One edge of the field.
#[derive(Clone, Copy)]
struct Side {
    inwards: Point,
    along: Point,
    length: f32,
    /// Just outside one of its ends.
    start: Point,
}

impl Side {
    fn facing(inwards: Point) -> Side {
        let along = point(inwards.y.abs(), inwards.x.abs());
        let size = point(FIELD.width, FIELD.height);
        let (length, depth) = (size.dot(along), size.dot(inwards).abs());
        let start = FIELD.centre() - inwards * (depth / 2.0 + HAZARD_MARGIN) - along * (length / 2.0);
        Side { inwards, along, length, start }
    }

    fn any(random: &mut Random) -> Side {
        Side::facing(random.pick(&[point(0.0, 1.0), point(1.0, 0.0), point(-1.0, 0.0), point(0.0, -1.0)]))
    }

    /// A distance along it that keeps `margin` from its ends.
    fn somewhere(self, margin: f32, random: &mut Random) -> f32 {
        margin + random.fraction() as f32 * (self.length - 2.0 * margin)
    }

    fn launch(self, kind: Kind, distance: f32, speed: f32, delay_ticks: u32) -> Hazard {
        let position = self.start + self.along * distance;
        Hazard::new(kind, position, self.inwards * speed, WARNING_TICKS + delay_ticks)
    }

    /// An open row. Those of odd `row` lie across the holes of the even ones.
    fn row(self, row: u32, speed: f32, delay_ticks: u32) -> impl Iterator<Item = Hazard> {
        (0..(self.length / LATTICE_SPACING) as u32).map(move |place| {
            let distance = LATTICE_SPACING * (place as f32 + 0.25 + 0.5 * (row % 2) as f32);
            self.launch(Kind::Spike, distance, speed, delay_ticks)
        })
    }
}

impl Formation {
    /// `target` is where a player is.
    pub fn muster(self, speed: f32, target: Point, random: &mut Random) -> Vec<Hazard> {
        let side = Side::any(random);
        let turn = TAU * random.fraction() as f32;
        let mut wave = Vec::new();
        match self {
            Formation::Rain => wave.extend(RAIN.members().map(|(_, delay, _)| {
                let side = Side::any(random);
                let speed = speed * random.within(RAIN_PACE) as f32;
                side.launch(Kind::Spike, side.somewhere(EDGE_MARGIN, random), speed, delay)
            })),
            Formation::Wedge => {
                let margin = WEDGE_ARM as f32 * WEDGE_SPACING + EDGE_MARGIN;
                let middle = (target - side.start).dot(side.along).clamp(margin, side.length - margin);
                wave.extend((-WEDGE_ARM..=WEDGE_ARM).map(|place| {
                    let distance = middle + WEDGE_SPACING * place as f32;
                    side.launch(
                        Kind::Spike,
                        distance,
                        WEDGE_PACE * speed,
                        WEDGE_TICKS_APART * place.unsigned_abs(),
                    )
                }));
            }
            Formation::Wall => {
                // No door is in a corner.
                let first_open = 2 + random.below((PLACES_PER_DOOR - DOOR_PLACES - 3) as usize) as u32;
                let door = first_open..first_open + DOOR_PLACES;
                let places = 0..(side.length / WALL_SPACING) as u32;
                wave.extend(places.filter(|place| !door.contains(&(place % PLACES_PER_DOOR))).map(|place| {
                    side.launch(Kind::Spike, WALL_SPACING * (place as f32 + 0.5), WALL_PACE * speed, 0)
                }));
            }
            Formation::Lattice => {
                wave.extend(LATTICE_ROWS.members().flat_map(|(row, delay, _)| side.row(row, speed, delay)))
            }
            Formation::Pincer => {
                for (_, delay, _) in PINCER_ROWS.members() {
                    wave.extend(Side::facing(point(1.0, 0.0)).row(0, speed, delay));
                    wave.extend(Side::facing(point(-1.0, 0.0)).row(1, speed, delay));
                }
            }
            Formation::Ring => wave.extend((0..RING_SPIKES).map(|place| {
                let outwards = Point::towards(turn + TAU * place as f32 / RING_SPIKES as f32);
                let position = target + outwards * RING_RADIUS;
                Hazard::new(Kind::Spike, position, outwards * (-WALL_PACE * speed), WARNING_TICKS)
            })),
            Formation::Spiral => {
                for (place, delay, _) in SPIRAL_ARM.members() {
                    wave.extend((0..SPIRAL_ARMS).map(|arm| {
                        let turns = arm as f32 / SPIRAL_ARMS as f32 + SPIRAL_TURNS_PER_SPIKE * place as f32;
                        let outwards = Point::towards(turn + TAU * turns);
                        let position = FIELD.centre() + outwards * SPIRAL_RADIUS;
                        Hazard::new(Kind::Spike, position, outwards * speed, WARNING_TICKS + delay)
                    }));
                }
            }
            Formation::Darts => wave.extend(
                DARTS
                    .members()
                    .map(|(_, delay, share)| side.launch(Kind::Dart, share * side.length, DART_SPEED, delay)),
            ),
            Formation::Seekers => wave.extend(SEEKERS.members().map(|(_, delay, share)| {
                side.launch(Kind::Seeker, share * side.length, SEEKER_PACE * speed, delay)
            })),
            Formation::Serpents => {
                for side in [side, Side::facing(-side.inwards)] {
                    let distance = side.somewhere(SERPENT_MARGIN, random);
                    wave.extend(
                        SERPENT
                            .members()
                            .map(|(_, delay, _)| side.launch(Kind::Serpent, distance, speed, delay)),
                    );
                }
            }
            Formation::Mines => wave.extend(MINES.members().map(|(place, delay, share)| {
                let [across, down] = MINE_SCATTER.map(|most| random.within(-most..most) as f32);
                let position = FIELD.at(share + across, 0.5 + down);
                let velocity = Point::towards(turn + place as f32) * speed;
                Hazard::new(Kind::Mine, position, velocity, WARNING_TICKS + delay)
            })),
        }
        wave
    }
}

/// The first revision's only formation: three from the top and one from each side; any more come from any of the three.
pub fn first_revisions_wave(size: usize, random: &mut Random) -> Vec<Hazard> {
    let (down, right, left) = (point(0.0, 1.0), point(1.0, 0.0), point(-1.0, 0.0));
    let spike = |index: usize| {
        let heading = [down, down, down, right, left]
            .get(index)
            .copied()
            .unwrap_or_else(|| random.pick(&[down, right, left]));
        let along = random.fraction() as f32;
        let across = |length: f32| EDGE_MARGIN + along * (length - 2.0 * EDGE_MARGIN);
        let position = match heading {
            _ if heading == down => point(across(STAGE.x), -HAZARD_MARGIN),
            _ if heading == right => point(-HAZARD_MARGIN, across(STAGE.y)),
            _ => point(STAGE.x + HAZARD_MARGIN, across(STAGE.y)),
        };
        let velocity = heading * random.within(first::SPIKE_SPEED) as f32;
        Hazard::new(Kind::Spike, position, velocity, first::WARNING_TICKS)
    };
    (0..size).map(spike).collect()
}
