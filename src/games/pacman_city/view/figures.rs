//! Him, the ghosts and the food, at any size.

use std::f32::consts::{PI, TAU};

use crate::look::{DOT_COLOR, PLAYER_COLOR};
use engine::drawing::{Pose, crown};
use engine::ease;
use engine::style::{GOLD, NIGHT};
use raster::{Color, Image, Paint, Placement, Point, Scene, Shape, point};

const ROUND_CORNERS: usize = 40;
const HEM_CORNERS: usize = 24;
/// At a radius of 1. Rims grow with the square root of it, so large figures keep fine lines.
const RIM_WIDTH: f32 = 0.4;
/// Most of what a frame repaints lies under the halos.
const HALO_RADII: f32 = 2.2;
const HEM_SECONDS: f32 = 0.5;

/// A small figure that never changes. Copying its pixels costs much less than drawing it.
pub struct Stamp {
    image: Image,
    side: f32,
}

impl Stamp {
    /// `draw` is given the middle of a square.
    pub fn new(side: f32, draw: impl FnOnce(Point, &mut Scene)) -> Stamp {
        let mut scene = Scene::new(side, side);
        draw(point(side, side) * 0.5, &mut scene);
        Stamp { image: Image::from_scene(scene), side }
    }

    #[track_caller]
    pub fn view(&self, placement: impl Into<Placement>, scene: &mut Scene) {
        scene.image(&self.image, self.side, placement);
    }
}

/// `mouth` is the angle between `facing` and each lip; at half a turn, nothing is left of him.
pub fn player(centre: Point, radius: f32, facing: Point, mouth: f32, scene: &mut Scene) {
    let corner = |index: usize| match index {
        ROUND_CORNERS => centre - facing * (0.22 * radius * (1.0 - mouth / PI)),
        _ => {
            centre
                + Point::towards(mouth + (TAU - 2.0 * mouth) * index as f32 / (ROUND_CORNERS - 1) as f32)
                    .turned(facing)
                    * (0.94 * radius)
        }
    };
    let outline: [Point; ROUND_CORNERS + 1] = std::array::from_fn(corner);
    let (top, bottom) = (centre - point(0.0, radius), centre + point(0.0, radius));
    scene.particle(centre, HALO_RADII * radius, PLAYER_COLOR.faded(0.38 * (1.0 - mouth / PI)).additive());
    scene.fill(
        Shape::polygon(&outline),
        Paint::gradient((top, Color::hex(0xfff58a)), (bottom, Color::hex(0xffa712))),
    );
    scene.fill(Shape::polygon(&outline).stroked(RIM_WIDTH * radius.sqrt()), Color::hex(0xfffbd6));
    if mouth < PI / 2.0 {
        // Dark glasses, on whichever side is up.
        let up = if facing.x == 0.0 { point(-1.0, 0.0) } else { point(0.0, -1.0) };
        let at = |ahead: f32, above: f32| centre + facing * (ahead * radius) + up * (above * radius);
        let lens = [
            at(-0.22, 0.7),
            at(0.44, 0.78),
            at(0.44, 0.78),
            at(0.34, 0.52),
            at(0.1, 0.4),
            at(-0.14, 0.46),
            at(-0.22, 0.7),
        ];
        scene.fill(Shape::curve(&[at(-0.84, 0.3), at(-0.6, 0.56), at(-0.2, 0.67)], 0.07 * radius), NIGHT);
        scene.fill(Shape::blob(&lens), NIGHT);
        scene.fill(Shape::line(&[at(0.08, 0.52), at(0.24, 0.68)], 0.05 * radius), Color::hex(0x7fe3ff));
    }
}

/// Him, crowned.
pub fn champion(centre: Point, radius: f32, mouth: f32, scene: &mut Scene) {
    player(centre, radius, Point::towards(-0.12), mouth, scene);
    crown(Pose::at(centre).scaled(radius).turned(-0.3).moved(0.0, -1.26).scaled(1.1), scene);
}

/// A ghost as a neon sign with a rippling hem, without its eyes.
pub fn ghost(centre: Point, radius: f32, color: Color, seconds: f32, scene: &mut Scene) {
    const DOME_CORNERS: usize = ROUND_CORNERS / 2;
    let corner = |index: usize| match index.checked_sub(DOME_CORNERS) {
        None => Point::towards(PI + PI * index as f32 / (DOME_CORNERS - 1) as f32) * 0.88 - point(0.0, 0.06),
        Some(index) => {
            let along = index as f32 / (HEM_CORNERS - 1) as f32;
            point(
                0.88 * (1.0 - 2.0 * along),
                0.8 + 0.13 * ease::wave(3.0 * along + seconds / HEM_SECONDS, 1.0),
            )
        }
    };
    let outline: [Point; DOME_CORNERS + HEM_CORNERS] =
        std::array::from_fn(|index| centre + corner(index) * radius);
    let (top, bottom) = (centre - point(0.0, radius), centre + point(0.0, radius));
    scene.particle(centre, HALO_RADII * radius, color.faded(0.46).additive());
    scene.fill(Shape::polygon(&outline), Paint::gradient((top, color), (bottom, color.mixed(NIGHT, 0.62))));
    scene.fill(Shape::polygon(&outline).stroked(RIM_WIDTH * radius.sqrt()), color.mixed(Color::WHITE, 0.55));
}

pub fn eyes(centre: Point, radius: f32, looking: Point, scene: &mut Scene) {
    for side in [-1.0, 1.0] {
        let eye = centre + (point(0.36 * side, -0.16) + looking * 0.1) * radius;
        scene.fill(Shape::ellipse(eye, 0.27 * radius, 0.33 * radius), Color::WHITE);
        scene.fill(
            Shape::ellipse(eye + looking * (0.15 * radius), 0.15 * radius, 0.16 * radius),
            Color::hex(0x10104a),
        );
    }
}

pub fn scared_face(centre: Point, radius: f32, color: Color, scene: &mut Scene) {
    for side in [-1.0, 1.0] {
        scene.fill(
            Shape::ellipse(centre + point(0.3 * side, -0.22) * radius, 0.13 * radius, 0.16 * radius),
            color,
        );
    }
    let mouth: [Point; 7] = std::array::from_fn(|index| {
        centre + point(0.17 * (index as f32 - 3.0), [0.38, 0.2][index % 2]) * radius
    });
    scene.fill(Shape::line(&mouth, 0.09 * radius), color);
}

pub fn dot(centre: Point, radius: f32, scene: &mut Scene) {
    scene.particle(centre, 3.0 * radius, DOT_COLOR.faded(0.3).additive());
    scene.fill(Shape::circle(centre, radius), DOT_COLOR);
}

pub fn pellet(centre: Point, radius: f32, seconds: f32, scene: &mut Scene) {
    // The halo keeps still, so that only the middle is repainted.
    scene.particle(centre, 4.0 * radius, GOLD.faded(0.6).additive());
    let radius = radius * (1.0 + 0.16 * ease::wave(seconds, 0.9));
    scene.fill(Shape::circle(centre, radius), GOLD);
    scene.particle(centre, radius, Color::WHITE);
}
