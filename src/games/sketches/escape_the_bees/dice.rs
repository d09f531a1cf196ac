//! Two dice. Both are solid: their corners are turned in three dimensions, and then flattened.

use super::cast::{CORAL, CREAM, GOLD, INK, PLUM};
use super::*;

pub const TRAY: Point = point(792.0, 312.0);
pub const DIE: Target = Target::new("die", TRAY, 110.0, 110.0);
pub const BIG_DIE: Target = Target::new("150-sided die", TRAY, 220.0, 220.0);
pub const ROLL_SECONDS: f32 = 1.5;
pub const BIG_ROLL_SECONDS: f32 = 3.6;
pub const DROP_SECONDS: f32 = 1.4;
const DROP_HEIGHT_UNITS: f32 = 460.0;
/// How long the big die takes to come into focus, or to go out of it.
const FOCUSING_SECONDS: f32 = 0.3;

/// Ten bands of fifteen faces. Do count them.
const BANDS: usize = 10;
const FACES_PER_BAND: usize = 15;
/// While it moves fast, this much of its seams and numbers is blurred away. Sharp, they would be a strobe.
const MOTION_BLUR: f32 = 0.92;
/// Blurred, each face grows by this share of itself, and what is left of the seams is lit like a face.
const BLURRED_FACE_GROWTH: f32 = 0.15;
const BLURRED_SEAM_LIGHT: f32 = 0.3;
/// The shares of the roll in which the blur comes on, in which it clears, and for which it is gone.
const BLURRING_OF_ROLL: f32 = 0.02;
const CLEARING_OF_ROLL: f32 = 0.2;
const SHARP_OF_ROLL: f32 = 0.06;
const QUARTER_TURN: f32 = TAU / 4.0;

/// A place on a die. `near` grows towards the player.
#[derive(Clone, Copy)]
struct Spot {
    flat: Point,
    near: f32,
}

impl Spot {
    /// Tipped top over bottom.
    fn tipped(self, angle: f32) -> Spot {
        let side_view = point(self.flat.y, self.near).turned(Point::towards(angle));
        Spot { flat: point(self.flat.x, side_view.x), near: side_view.y }
    }

    /// Swung like a door.
    fn swung(self, angle: f32) -> Spot {
        let top_view = point(self.flat.x, self.near).turned(Point::towards(angle));
        Spot { flat: point(top_view.x, self.flat.y), near: top_view.y }
    }
}

/// Each face of the cube: its number, and the quarter turns that tip and swing it into place.
const FACES: [(usize, f32, f32); 6] =
    [(1, 0.0, 0.0), (2, 1.0, 0.0), (6, 2.0, 0.0), (5, 3.0, 0.0), (3, 0.0, 1.0), (4, 0.0, 3.0)];
const PIPS: [&str; 6] = ["....o....", "o.......o", "o...o...o", "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o"];

/// The ordinary die, `progress` of the way from showing one number to showing another.
pub fn draw_die(pose: Pose, from: usize, to: usize, progress: f32, scene: &mut Scene) {
    let rest = |number| FACES.iter().find(|face| face.0 == number).map_or(0.0, |face| -face.1 * QUARTER_TURN);
    let tumble = ease::between(rest(from), rest(to) + 3.0 * TAU, ease::out(progress));
    let height = 110.0 * ease::out(ease::progress(progress, 0.15)) * (1.0 - ease::bounce(progress));
    let ground = pose.moved(-46.0 * ease::wave(ease::out(progress), 2.0), 0.0);
    scene.haze(ground.place(4.0, 36.0), 56.0, 18.0, INK.faded(0.6));
    let pose = ground.moved(0.0, -height).turned(TAU * ease::out(progress)).scaled(29.0);

    for (number, tips, swings) in FACES {
        let on_face = |x: f32, y: f32| {
            let spot = Spot { flat: point(x, y), near: 1.0 };
            spot.tipped(tips * QUARTER_TURN)
                .swung(swings * QUARTER_TURN)
                .tipped(tumble)
                .swung(0.2)
                .tipped(0.55)
        };
        let flattened = |x: f32, y: f32| pose.place(on_face(x, y).flat.x, on_face(x, y).flat.y);
        let light = on_face(0.0, 0.0).near;
        if light > 0.0 {
            let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| flattened(x, y));
            scene.fill(Shape::polygon(&corners), Color::WHITE.mixed(PLUM, 0.4 * (1.0 - light)));
            scene.fill(Shape::polygon(&corners).stroked(3.0), INK);
            for (index, _) in PIPS[number - 1].match_indices('o') {
                let (x, y) = (0.52 * ((index % 3) as f32 - 1.0), 0.52 * ((index / 3) as f32 - 1.0));
                let rim =
                    [0, 1, 2, 3, 4, 5, 6, 7].map(|eighth| Point::towards(eighth as f32 * TAU / 8.0) * 0.2);
                let pip = rim.map(|offset| flattened(x + offset.x, y + offset.y));
                scene.fill(Shape::blob(&pip), if number == 1 { CORAL } else { INK });
            }
        }
    }
}

/// The other die, `seconds` after it was dropped from above.
pub fn draw_dropped_big_die(pose: Pose, seconds: f32, scene: &mut Scene) {
    let height = DROP_HEIGHT_UNITS * (1.0 - ease::bounce(ease::progress(seconds, DROP_SECONDS)));
    let haste = 1.0 - ease::progress(seconds - DROP_SECONDS, FOCUSING_SECONDS);
    draw_globe(pose.moved(0.0, -height), 0.0, haste, scene);
}

/// The other die, `progress` of the way through its only roll.
pub fn draw_big_die(pose: Pose, progress: f32, scene: &mut Scene) {
    let haste = ease::progress(progress, BLURRING_OF_ROLL)
        * ease::progress(1.0 - SHARP_OF_ROLL - progress, CLEARING_OF_ROLL);
    draw_globe(pose, progress, haste, scene);
}

/// The other die, `seconds` after the board broke and sent it flying.
pub fn draw_flying_big_die(pose: Pose, seconds: f32, scene: &mut Scene) {
    draw_globe(pose, 1.0, ease::progress(seconds, FOCUSING_SECONDS), scene);
}

/// `haste` runs from 0, sharp, to 1, blurred.
fn draw_globe(pose: Pose, progress: f32, haste: f32, scene: &mut Scene) {
    let (left_to_roll, middle_band) = (1.0 - ease::out(progress), BANDS / 2);
    let pose = pose.moved(-520.0 * ease::wave(left_to_roll, 2.0), -50.0 * ease::wave(left_to_roll, 1.0));
    let blur = MOTION_BLUR * haste;
    scene.haze(pose.place(6.0, 92.0), 125.0, 30.0, INK.faded(0.6));
    // This shows between the faces, as their seams.
    pose.disc(0.0, 0.0, 110.0, INK.mixed(PLUM.mixed(CORAL, BLURRED_SEAM_LIGHT), blur), scene);

    let swelling = 1.0 + BLURRED_FACE_GROWTH * blur;
    // Measured in faces from the middle of the one that is going to win.
    let on_globe = |around: f32, down: f32| {
        Spot { flat: Point::default(), near: 1.0 }
            .tipped(-(down + 0.5) * PI / BANDS as f32)
            .swung(around * TAU / FACES_PER_BAND as f32 + 14.0 * left_to_roll)
            .tipped(0.5 * PI / BANDS as f32 + 0.3 * left_to_roll)
    };
    let flattened = |spot: Spot| pose.place(108.0 * spot.flat.x, 108.0 * spot.flat.y);
    for face in 0..BANDS * FACES_PER_BAND {
        let band = (face / FACES_PER_BAND + middle_band) % BANDS;
        let (around, down) = ((face % FACES_PER_BAND) as f32, band as f32 - middle_band as f32);
        let middle = on_globe(around, down);
        if middle.near > 0.0 {
            let corners = [(-0.47, -0.46), (0.47, -0.46), (0.47, 0.46), (-0.47, 0.46)]
                .map(|(x, y)| flattened(on_globe(around + x * swelling, down + y * swelling)));
            let has_won = face == 0 && progress >= 1.0;
            let light = 0.7 * middle.near - 0.3 * (middle.flat.x + middle.flat.y) + 0.1 * (face % 2) as f32;
            scene.fill(Shape::polygon(&corners), if has_won { GOLD } else { PLUM.mixed(CORAL, light) });
            let is_too_thin = !(2..BANDS - 2).contains(&band);
            if middle.near > 0.55 && !is_too_thin {
                // 47 shares no factor with 150, so counting in 47s visits every number once.
                let number = (BIG_ROLL - 1 + 47 * face) % (BANDS * FACES_PER_BAND) + 1;
                let style =
                    if has_won { Text::new(20.0, INK) } else { Text::new(14.0, CREAM.faded(1.0 - blur)) };
                let label = Pose { centre: flattened(middle), ..pose };
                write_sharply(label.scaled(middle.near), number, style, scene);
            }
        }
    }
}
