//! What first place gets: a crown, laurels and confetti. All come to rest, so that the screen ends up costing nothing.

use std::f32::consts::{PI, TAU};

use engine::drawing::{disc, turned_box};
use engine::ease;
use engine::random::Random;
use engine::style::{CYAN, GOLD, MAGENTA, NEON, NIGHT};
use raster::{Color, Paint, Point, Scene, Shape, point};

const BRONZE: Color = Color::hex(0xd97a00);
const CROWN_FALL_SECONDS: f32 = 0.8;
/// In crown widths, from its middle.
const CROWN_TIPS: [Point; 3] = [point(-0.5, -0.2), point(0.0, -0.34), point(0.5, -0.2)];
const RAYS: usize = 14;
const RAY_HALF_ANGLE: f32 = 0.075;
const LEAVES: usize = 8;
const LAUREL_GROWTH_SECONDS: f32 = 0.9;

const CONFETTI_PIECES: usize = 120;
const CONFETTI_SIZE: Point = point(11.0, 6.0);
const CONFETTI_SECONDS: f32 = 5.0;
const CONFETTI_FADE_SECONDS: f32 = 1.0;
/// The air takes most of a piece's speed in this time, and then it sinks at a steady rate.
const DRAG_SECONDS: f32 = 0.35;
const SINKING_STAGES_PER_SECOND: std::ops::Range<f32> = 0.1..0.22;
const SWAY: f32 = 14.0;

/// It drops into place, `seconds` after the screen came up.
pub fn crown(centre: Point, width: f32, seconds: f32, scene: &mut Scene) {
    let rise = 1.0 - ease::bounce(ease::progress(seconds, CROWN_FALL_SECONDS));
    let at = |place: Point| centre + (place - point(0.0, rise)) * width;
    let [left, middle, right] = CROWN_TIPS;
    let outline =
        [point(-0.38, 0.3), left, point(-0.22, 0.03), middle, point(0.22, 0.03), right, point(0.38, 0.3)]
            .map(at);
    let metal = Paint::gradient((at(middle), GOLD.mixed(Color::WHITE, 0.5)), (at(point(0.0, 0.36)), BRONZE));
    scene.particle(at(Point::default()), width, GOLD.faded(0.4).additive());
    scene.fill(Shape::polygon(&outline), metal);
    scene.fill(Shape::line(&[at(point(-0.37, 0.34)), at(point(0.37, 0.34))], 0.09 * width), GOLD);
    for (tip, jewel) in CROWN_TIPS.into_iter().zip([CYAN, MAGENTA, CYAN]) {
        disc(at(tip), 0.06 * width, GOLD.mixed(Color::WHITE, 0.6), scene);
        disc(at(point(0.44 * tip.x, 0.17)), 0.062 * width, NIGHT, scene);
        disc(at(point(0.44 * tip.x, 0.17)), 0.046 * width, jewel, scene);
    }
}

/// Still beams of light, all around `centre`.
pub fn rays(centre: Point, length: f32, scene: &mut Scene) {
    for ray in 0..RAYS {
        let end = |swerve: f32| centre + Point::towards(TAU * ray as f32 / RAYS as f32 + swerve) * length;
        let light = Paint::gradient((centre, GOLD.faded(0.2)), (end(0.0), Color::CLEAR));
        scene.fill(Shape::polygon(&[centre, end(-RAY_HALF_ANGLE), end(RAY_HALF_ANGLE)]), light);
    }
}

/// Two branches that grow up the sides of an oval.
pub fn laurels(centre: Point, radii: Point, seconds: f32, scene: &mut Scene) {
    let grown = LEAVES as f32 * ease::out(ease::progress(seconds, LAUREL_GROWTH_SECONDS));
    for side in [-1.0, 1.0] {
        let on_stem = |leaf: f32| {
            let way = Point::towards(PI * (0.24 - 0.44 * leaf / LEAVES as f32));
            centre + point(side * way.x * radii.x, way.y * radii.y)
        };
        for leaf in 0..LEAVES {
            let (root, next) = (on_stem(leaf as f32), on_stem(leaf as f32 + 1.0));
            let length = (1.0 - 0.035 * leaf as f32) * (grown - leaf as f32).clamp(0.0, 1.0);
            scene.fill(Shape::line(&[root, root.mixed(next, length.ceil())], 2.5), BRONZE);
            for splay in [-0.6, 0.6] {
                let along = (next - root).turned(Point::towards(splay)) * (1.7 * length);
                let across = along.turned(point(0.0, 0.24));
                let middle = root + along * 0.5;
                let blade = [root, root, middle + across, root + along, root + along, middle - across];
                scene.fill(Shape::blob(&blade), Paint::gradient((root, BRONZE), (root + along, GOLD)));
            }
        }
    }
}

/// Fired from the two lower corners as the screen comes up.
pub fn confetti(seconds: f32, scene: &mut Scene) {
    let opacity = ease::progress(CONFETTI_SECONDS - seconds, CONFETTI_FADE_SECONDS);
    if opacity <= 0.0 {
        return;
    }
    scene.fixed_layer("confetti");
    let (stage, mut random) = (scene.stage(), Random::new(0, "confetti"));
    let flown = seconds / (seconds + DRAG_SECONDS);
    for piece in 0..CONFETTI_PIECES {
        let corner = (piece % 2) as f32;
        let goal = stage.at((corner - random.roughly(0.02..0.7)).abs(), random.roughly(-0.45..0.45));
        let spin = random.roughly(3.0..9.0) * seconds + piece as f32;
        let sunk = random.roughly(SINKING_STAGES_PER_SECOND) * stage.height * seconds;
        let place = stage.at(corner, 1.0).mixed(goal, flown) + point(SWAY * (0.4 * spin).sin(), sunk);
        let size = point(CONFETTI_SIZE.x, CONFETTI_SIZE.y * (0.65 + 0.35 * spin.cos()));
        let color = if piece % 3 == 0 { GOLD } else { NEON[piece % NEON.len()] };
        scene.fill(Shape::polygon(&turned_box(place, size, 0.5 * spin)), color.faded(opacity));
    }
}
