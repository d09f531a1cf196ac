//! The formations. Each repeats its motif for as long as it has time.

use super::composer::{BOTH_SIDES, Composer, Ink, smooth};
use crate::rules::field::Role::{Lone, Stacked};

const CYAN: usize = 1;
const MAGENTA: usize = 2;
const YELLOW: usize = 3;
const PINK: usize = 4;

/// The time that the way takes from one motif to the next, or from one bend to the next.
const SWERVE_TICKS: f64 = 46.0;

pub type Compose = fn(&mut Composer);

#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub name: &'static str,
    pub compose: Compose,
}

/// The first three are the plainest, and every run meets them first.
pub const PLAIN_SHAPES: usize = 3;
pub const SHAPES: [Shape; 11] = [
    Shape { name: "wall", compose: wall },
    Shape { name: "corridor", compose: corridor },
    Shape { name: "slalom", compose: slalom },
    Shape { name: "pincers", compose: pincers },
    Shape { name: "stairs", compose: stairs },
    Shape { name: "lattice", compose: lattice },
    Shape { name: "helix", compose: helix },
    Shape { name: "arrows", compose: arrows },
    Shape { name: "orbits", compose: orbits },
    Shape { name: "pillars", compose: pillars },
    Shape { name: "hourglass", compose: hourglass },
];

/// Its parts, each with the moment at which it gives way. The last bit must have passed before the loop ends.
pub fn singularity(composer: &mut Composer) {
    let parts: [(Compose, f64); 6] = [
        (hourglass, 130.0),
        (helix, 320.0),
        (orbits, 470.0),
        (arrows, 610.0),
        (lattice, 760.0),
        (corridor, 950.0),
    ];
    for (compose, deadline) in parts {
        composer.deadline = deadline;
        compose(composer);
    }
}

/// Leads the way from side to side until the time is up. Returns the moment at which that began.
fn wind(composer: &mut Composer) -> f64 {
    let start = composer.stand(1.0);
    while composer.has_time() {
        composer.swerve(SWERVE_TICKS);
        composer.turn();
    }
    composer.stand(1.0);
    start
}

/// Swings smoothly from 0 to 1 and back in each whole `turn`.
fn swing(turn: f64) -> f64 {
    smooth(1.0 - (2.0 * turn.fract() - 1.0).abs())
}

/// Rows across the stage, each with one gap.
fn wall(composer: &mut Composer) {
    while composer.has_time() {
        let moment = composer.stand(2.0);
        for side in BOTH_SIDES {
            composer.lay_wall(moment, side, Ink("0", PINK, Lone));
            composer.lay_wall(moment + composer.row, side, Ink("1", MAGENTA, Stacked));
        }
        composer.turn_at_random();
        composer.swerve(SWERVE_TICKS);
    }
}

/// A door, and two winding rails behind it.
fn corridor(composer: &mut Composer) {
    let start = wind(composer);
    for side in BOTH_SIDES {
        composer.lay_wall(start, side, Ink("0", MAGENTA, Lone));
        for (_, moment) in composer.rows_since(start).skip(1) {
            composer.lay(composer.edge(moment, side), moment, Ink("§", CYAN, Stacked));
        }
    }
}

/// Gates from the left and the right in turn.
fn slalom(composer: &mut Composer) {
    while composer.has_time() {
        let moment = composer.stand(1.0);
        let side = composer.heading;
        composer.lay_wall(moment, side, Ink("<>", if side < 0.0 { CYAN } else { PINK }, Lone));
        composer.swerve(SWERVE_TICKS);
        composer.turn();
    }
}

/// A great `{` and `}`, held out on arms.
fn pincers(composer: &mut Composer) {
    /// How far out each row of a brace is, in pitches.
    const BRACE: [f64; 7] = [0.0, 0.9, 1.0, 1.9, 1.0, 0.9, 0.0];
    const ARM_ROW: usize = 3;
    while composer.has_time() {
        let start = composer.stand(BRACE.len() as f64);
        for side in BOTH_SIDES {
            let edge = composer.edge(start, side);
            for (row, out) in BRACE.into_iter().enumerate() {
                let x = edge + side * out * composer.pitch;
                let moment = start + row as f64 * composer.row;
                composer.lay(x, moment, Ink("{}", CYAN, Stacked));
                for x in composer.outwards(x, side, 1.0).skip(1).filter(|_| row == ARM_ROW) {
                    composer.lay(x, moment, Ink("∞", PINK, Lone));
                }
            }
        }
        composer.turn_at_random();
        composer.swerve(SWERVE_TICKS * 0.7);
    }
}

/// Flights of steps that carry him far across the stage, and back.
fn stairs(composer: &mut Composer) {
    const ROWS_PER_STEP: usize = 2;
    const TREAD_BITS: usize = 4;
    let start = composer.stand(1.0);
    while composer.has_time() {
        composer.swerve(2.4 * SWERVE_TICKS);
    }
    composer.stand(1.0);
    for (row, moment) in composer.rows_since(start).step_by(ROWS_PER_STEP) {
        for side in BOTH_SIDES {
            let length = if row == 0 { usize::MAX } else { TREAD_BITS };
            for x in composer.outwards(composer.edge(moment, side), side, 1.0).take(length) {
                composer.lay(x, moment, Ink("∞", if side < 0.0 { PINK } else { CYAN }, Stacked));
            }
        }
    }
}

/// Diagonals that cross all over the stage, with the way cut through them.
fn lattice(composer: &mut Composer) {
    const CELL_PITCHES: usize = 8;
    let start = wind(composer);
    for (row, moment) in composer.rows_since(start) {
        for (column, x) in composer.outwards(composer.pitch / 2.0, 1.0, 1.0).enumerate() {
            if (column + row) % CELL_PITCHES == 0 {
                composer.lay(x, moment, Ink("0", MAGENTA, Stacked));
            } else if column % CELL_PITCHES == row % CELL_PITCHES {
                composer.lay(x, moment, Ink("1", CYAN, Stacked));
            }
        }
    }
}

/// A double helix on each side of him.
fn helix(composer: &mut Composer) {
    const ROWS_PER_TURN: f64 = 14.0;
    const WIDTH_PITCHES: f64 = 3.4;
    let start = wind(composer);
    for (row, moment) in composer.rows_since(start) {
        let out = swing(row as f64 / ROWS_PER_TURN);
        for side in BOTH_SIDES {
            for (out, ink) in [(out, Ink("0", CYAN, Stacked)), (1.0 - out, Ink("1", PINK, Stacked))] {
                let x = composer.edge(moment, side) + side * out * WIDTH_PITCHES * composer.pitch;
                composer.lay(x, moment, ink);
            }
        }
    }
}

/// Chevrons that point down at the way.
fn arrows(composer: &mut Composer) {
    const ROWS_PER_PITCH: f64 = 0.5;
    while composer.has_time() {
        let tip = composer.stand(1.0);
        let hue = composer.random.pick(&[CYAN, MAGENTA, PINK]);
        for side in BOTH_SIDES {
            for (count, x) in composer.outwards(composer.edge(tip, side), side, 1.0).enumerate() {
                composer.lay(x, tip + count as f64 * ROWS_PER_PITCH * composer.row, Ink("Δ", hue, Lone));
            }
        }
        composer.turn_at_random();
        composer.swerve(SWERVE_TICKS * 0.7);
    }
}

/// Rings, side by side, with the way between two of them.
fn orbits(composer: &mut Composer) {
    const RADIUS_PITCHES: f64 = 2.1;
    /// The sine of each twelfth of a turn. Rules use no function whose last bit may vary.
    const SINES: [f64; 12] = [0.0, 0.5, 0.866, 1.0, 0.866, 0.5, 0.0, -0.5, -0.866, -1.0, -0.866, -0.5];
    while composer.has_time() {
        let start = composer.stand(2.0 * RADIUS_PITCHES + 1.0);
        let middle = start + RADIUS_PITCHES * composer.row;
        let radius = RADIUS_PITCHES * composer.pitch;
        for side in BOTH_SIDES {
            let first = composer.edge(start, side) + side * radius;
            for centre in composer.outwards(first, side, 2.0 * RADIUS_PITCHES + 1.6) {
                composer.lay(centre, middle, Ink("Ω", YELLOW, Lone));
                for (twelfth, up) in SINES.into_iter().enumerate() {
                    let across = SINES[(twelfth + 3) % SINES.len()];
                    composer.lay(
                        centre + across * radius,
                        middle + up * RADIUS_PITCHES * composer.row,
                        Ink("0", CYAN, Stacked),
                    );
                }
            }
        }
        composer.turn_at_random();
        composer.swerve(SWERVE_TICKS * 0.7);
    }
}

/// Colonnades, with room between any two columns. Each stands in the gaps of the last.
fn pillars(composer: &mut Composer) {
    const ROWS: usize = 5;
    while composer.has_time() {
        let foot = composer.stand(ROWS as f64);
        let spacing = (composer.edge(foot, 1.0) - composer.edge(foot, -1.0)) / composer.pitch;
        for side in BOTH_SIDES {
            for x in composer.outwards(composer.edge(foot, side), side, spacing) {
                for row in 0..ROWS {
                    let ink = if row == ROWS - 1 { Ink("Ω", YELLOW, Lone) } else { Ink("1", PINK, Stacked) };
                    composer.lay(x, foot + row as f64 * composer.row, ink);
                }
            }
        }
        composer.turn_at_random();
        composer.swerve(SWERVE_TICKS * 0.7);
    }
}

/// Funnels that close to a neck, and open again.
fn hourglass(composer: &mut Composer) {
    const BITS_PER_SLOPE: i32 = 7;
    const ROWS_PER_BIT: f64 = 0.55;
    const PITCHES_PER_BIT: f64 = 0.9;
    let slope_rows = f64::from(BITS_PER_SLOPE) * ROWS_PER_BIT;
    while composer.has_time() {
        let neck = composer.stand(slope_rows + 1.0) + slope_rows * composer.row;
        for side in BOTH_SIDES {
            let edge = composer.edge(neck, side);
            for count in -BITS_PER_SLOPE..=BITS_PER_SLOPE {
                let x = edge + side * f64::from(count.abs()) * PITCHES_PER_BIT * composer.pitch;
                let ink = if count == 0 { Ink("∞", YELLOW, Lone) } else { Ink("0", MAGENTA, Lone) };
                composer.lay(x, neck + f64::from(count) * ROWS_PER_BIT * composer.row, ink);
            }
        }
        composer.turn_at_random();
        composer.swerve(SWERVE_TICKS);
    }
}
