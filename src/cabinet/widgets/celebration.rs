//! What first place gets: a crown, laurels and confetti. All come to rest, so that the screen ends up costing nothing.

use std::f32::consts::PI;

use engine::drawing::{self, BRONZE, Pose};
use engine::ease;
use engine::spectacle::{Confetti, Release};
use engine::style::{CYAN, GOLD, GREEN, MAGENTA, PINK, PURPLE};
use raster::{Paint, Point, Rect, Scene, Shape, point};

const CROWN_FALL_SECONDS: f32 = 0.8;
const RAYS: usize = 14;
const RAY_HALF_ANGLE: f32 = 0.075;
const LEAVES: usize = 8;
const LAUREL_GROWTH_SECONDS: f32 = 0.9;

const CONFETTI_PIECES: usize = 120;
const CONFETTI_SIZE: Point = point(11.0, 6.0);
const CONFETTI_SECONDS: f32 = 5.0;
const CONFETTI_FADE_SECONDS: f32 = 1.0;
const CONFETTI_FALLING_SECONDS: f32 = 7.0;
/// How far above and below the top of the stage it is fired to.
const CONFETTI_SPREAD_OF_HEIGHT: f32 = 0.45;

/// It drops into place, `seconds` after the screen came up.
pub fn crown(centre: Point, width: f32, seconds: f32, scene: &mut Scene) {
    let rise = 1.0 - ease::bounce(ease::progress(seconds, CROWN_FALL_SECONDS));
    let centre = centre - point(0.0, rise * width);
    scene.particle(centre, width, GOLD.faded(0.4).additive());
    drawing::crown(Pose::at(centre).scaled(width), scene);
}

/// Still beams of light, all around `centre`.
pub fn rays(centre: Point, length: f32, scene: &mut Scene) {
    drawing::rays(centre, length, RAYS, RAY_HALF_ANGLE, GOLD.faded(0.2), scene);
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
    let stage = scene.stage();
    let spread = CONFETTI_SPREAD_OF_HEIGHT * stage.height;
    let confetti = Confetti {
        scraps: CONFETTI_PIECES,
        size: CONFETTI_SIZE,
        release: Release::Cannons,
        sky: -spread..spread,
        floor: Rect { top: stage.bottom() + CONFETTI_SIZE.x, height: 0.0, ..stage },
        falling_seconds: CONFETTI_FALLING_SECONDS,
    };
    let colors = [GOLD, CYAN, MAGENTA, GOLD, GREEN, PINK, PURPLE];
    confetti.draw(seconds, &colors.map(|color| color.faded(opacity)), scene);
}
