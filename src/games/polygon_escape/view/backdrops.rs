//! What is behind each level. It slides by more slowly than the level does, and stays close to the
//! colour of the air, so that nothing in it is taken for a mob or a floor.

use engine::drawing::circle;
use std::f32::consts::{PI, TAU};

use super::super::tuning::STAGE;
use super::shapes::regular;
use engine::ease;
use raster::{Color, Paint, Point, Rect, Scene, Shape, point, rect};

pub struct Backdrop {
    pub air: Color,
    pub rock: Color,
    /// The line along every floor.
    pub trim: Color,
    /// How far apart its motif repeats.
    pitch: Point,
    /// Draws the motif once, about a place, given the seconds and a number that differs from its neighbours'.
    motif: fn(&Backdrop, Point, f32, usize, &mut Scene),
}

/// On so pale a ground, any more would count as flashing when it slides by.
const CONTRAST: f32 = 0.6;
const PARALLAX: f32 = 0.35;

impl Backdrop {
    /// The air, `depth` of the way to the rock.
    fn shade(&self, depth: f32) -> Color {
        self.air.mixed(self.rock.mixed(self.trim, 0.45), CONTRAST * depth)
    }

    /// `from_middle` is how far the camera is from the middle of the level.
    pub fn view(&self, from_middle: Point, seconds: f32, scene: &mut Scene) {
        let (stage, origin) = (scene.stage(), scene.stage().centre() - from_middle * PARALLAX);
        scene.fixed_layer("backdrop");
        scene.clear(self.air);
        let range = |origin: f32, pitch: f32, length: f32| {
            (-origin / pitch - 0.5).ceil() as i32..=((length - origin) / pitch + 0.5).floor() as i32
        };
        for (column, row) in range(origin.x, self.pitch.x, stage.width)
            .flat_map(|column| range(origin.y, self.pitch.y, stage.height).map(move |row| (column, row)))
        {
            let place = origin + point(column as f32 * self.pitch.x, row as f32 * self.pitch.y);
            (self.motif)(self, place, seconds, (7 * column + 3 * row).rem_euclid(12) as usize, scene);
        }
    }
}

/// Drafting paper, with constructions on it.
pub static BLUEPRINT: Backdrop = Backdrop {
    air: Color::hex(0xe9edf2),
    rock: Color::hex(0x252b3a),
    trim: Color::hex(0x58a8ff),
    pitch: point(360.0, 360.0),
    motif: |backdrop, centre, seconds, number, scene| {
        for step in -2..2 {
            let (offset, width) = (90.0 * step as f32, if step == -2 { 2.0 } else { 1.0 });
            scene.fill(
                Shape::rectangle(rect(centre.x + offset, centre.y - 180.0, width, 360.0)),
                backdrop.shade(0.1),
            );
            scene.fill(
                Shape::rectangle(rect(centre.x - 180.0, centre.y + offset, 360.0, width)),
                backdrop.shade(0.1),
            );
        }
        scene.fill(
            Shape::polygon(&regular(centre, 90.0, 3 + number % 5, 0.05 * seconds)),
            backdrop.shade(0.06),
        );
        scene.fill(circle(centre, 90.0).stroked(1.5), backdrop.shade(0.12));
    },
};

/// Tiled walls, with oscilloscopes and flasks.
pub static LAB: Backdrop = Backdrop {
    air: Color::hex(0xe6f0f0),
    rock: Color::hex(0x1e3038),
    trim: Color::hex(0x28d0c8),
    pitch: point(440.0, 300.0),
    motif: |backdrop, centre, seconds, number, scene| {
        let at = |x: f32, y: f32| centre + point(x, y);
        for (x, y) in
            [(-150.0, -90.0), (-150.0, -28.0), (-96.0, -59.0), (-96.0, -121.0), (170.0, 100.0), (116.0, 69.0)]
        {
            scene.fill(Shape::polygon(&regular(at(x, y), 33.0, 6, 0.0)), backdrop.shade(0.055));
        }
        if number % 2 == 0 {
            scene.fill(Shape::rounded(Rect::around(at(40.0, -30.0), 150.0, 96.0), 10.0), backdrop.shade(0.1));
            let trace: [Point; 17] = std::array::from_fn(|step| {
                at(
                    -24.0 + 8.0 * step as f32,
                    -30.0 + 26.0 * ease::wave(step as f32 / 8.0 + 0.4 * seconds, 1.0),
                )
            });
            return scene.fill(Shape::line(&trace, 2.5), backdrop.air);
        }
        scene.fill(Shape::rectangle(Rect::around(at(20.0, 14.0), 200.0, 6.0)), backdrop.shade(0.12));
        for (x, size) in [(-44.0, 1.0), (20.0, 1.4), (80.0, 0.8)] {
            let flask = [(-6.0, -50.0), (6.0, -50.0), (6.0, -30.0), (22.0, 0.0), (-22.0, 0.0), (-6.0, -30.0)];
            scene.fill(
                Shape::polygon(&flask.map(|(across, up)| at(x + across * size, 11.0 + up * size))),
                backdrop.shade(0.1),
            );
        }
    },
};

/// Tanks, their pipes, and bubbles.
pub static VATS: Backdrop = Backdrop {
    air: Color::hex(0xeef0dc),
    rock: Color::hex(0x2c3020),
    trim: Color::hex(0xa0d020),
    pitch: point(380.0, 900.0),
    motif: |backdrop, centre, seconds, number, scene| {
        let tank = Rect::around(centre + point(0.0, 14.0 * (number % 4) as f32), 190.0, 330.0);
        scene.fill(
            Shape::rectangle(Rect::around(centre + point(0.0, -110.0), 381.0, 18.0)),
            backdrop.shade(0.08),
        );
        scene.fill(Shape::rectangle(Rect::around(centre, 26.0, 900.0)), backdrop.shade(0.08));
        scene.fill(Shape::rounded(tank, 70.0), backdrop.shade(0.1));
        scene.fill(
            Shape::rounded(Rect::around(tank.centre(), 76.0, 220.0), 38.0),
            backdrop.air.mixed(backdrop.trim, 0.2),
        );
        for bubble in 0..5 {
            let risen = (0.13 * seconds + 0.2 * bubble as f32 + 0.07 * number as f32).fract();
            let radius = (4.0 + 2.0 * (bubble % 3) as f32) * (4.0 * ease::there_and_back(risen)).min(1.0);
            scene.fill(
                Shape::ellipse(
                    tank.centre()
                        + point(16.0 * ease::wave(risen + bubble as f32 / 3.0, 1.0), 95.0 - 190.0 * risen),
                    radius,
                    radius,
                ),
                backdrop.air,
            );
        }
    },
};

/// The arches of a cistern, storey upon storey.
pub static RESERVOIR: Backdrop = Backdrop {
    air: Color::hex(0xd8e2ee),
    rock: Color::hex(0x1c2840),
    trim: Color::hex(0x4890f0),
    pitch: point(240.0, 340.0),
    motif: |backdrop, centre, seconds, number, scene| {
        let light = backdrop.air.mixed(Color::WHITE, 0.28);
        scene.fill(circle(centre - point(0.0, 50.0), 84.0), light);
        scene.fill(Shape::rectangle(Rect::around(centre + point(0.0, 40.0), 168.0, 180.0)), light);
        scene.fill(
            Shape::rectangle(Rect::around(centre + point(0.0, 142.0), 241.0, 12.0)),
            backdrop.shade(0.04),
        );
        let fallen = (0.3 * seconds + number as f32 / 12.0).fract();
        scene.fill(
            Shape::ellipse(centre + point(0.0, 260.0 * fallen * fallen - 132.0), 2.5, 5.0),
            backdrop.shade(0.14),
        );
    },
};

/// The core, and the rings that hold it in.
pub static REACTOR: Backdrop = Backdrop {
    air: Color::hex(0xf0e8f4),
    rock: Color::hex(0x2c2040),
    trim: Color::hex(0xb070ff),
    pitch: point(4000.0, 4000.0),
    motif: |backdrop, centre, seconds, _, scene| {
        for (ring, radius) in [130.0, 230.0, 350.0, 500.0].into_iter().enumerate() {
            let (count, turn) = (6 + 4 * ring, 0.12 * seconds * if ring % 2 == 0 { 1.0 } else { -0.6 });
            for index in 0..count {
                let corner = |along: f32, out: f32| {
                    centre
                        + Point::towards(turn + TAU * (index as f32 + along) / count as f32) * (radius + out)
                };
                let plate = [
                    corner(0.0, 0.0),
                    corner(0.4, 0.0),
                    corner(0.8, 0.0),
                    corner(0.8, 30.0),
                    corner(0.4, 30.0),
                    corner(0.0, 30.0),
                ];
                scene.fill(Shape::polygon(&plate), backdrop.shade(0.1 - 0.015 * ring as f32));
            }
        }
        scene.fill(circle(centre, 84.0), Color::WHITE);
    },
};

/// Chevrons, all pointing one way.
pub static GAUNTLET: Backdrop = Backdrop {
    air: Color::hex(0xf6e8de),
    rock: Color::hex(0x3a2220),
    trim: Color::hex(0xff6c38),
    pitch: point(260.0, 2000.0),
    motif: |backdrop, centre, _, number, scene| {
        for side in [-1.0, 1.0] {
            let stripe = [
                point(-10.0, 0.0),
                point(90.0, 0.0),
                point(-30.0, 170.0 * side),
                point(-130.0, 170.0 * side),
            ];
            scene.fill(
                Shape::polygon(&stripe.map(|corner| centre + corner + point(0.0, 40.0 - 0.4 * side))),
                backdrop.shade(if number % 3 == 0 { 0.09 } else { 0.05 }),
            );
        }
    },
};

/// Every polygon there is, one inside another.
pub static VOID: Backdrop = Backdrop {
    air: Color::hex(0xe2e0ee),
    rock: Color::hex(0x14122a),
    trim: Color::hex(0xffc030),
    pitch: point(4000.0, 4000.0),
    motif: |backdrop, centre, seconds, _, scene| {
        for sides in 3..=9 {
            let corners = regular(
                centre - point(0.0, 30.0),
                78.0 * (sides - 1) as f32,
                sides,
                0.4 * seconds / sides as f32 - PI / 2.0,
            );
            // Edge by edge, since one shape as large as the stage is dear to fill.
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                scene.fill(
                    Shape::line(&[from, to], 5.0),
                    Paint::gradient((centre, backdrop.shade(0.2)), (centre + STAGE, backdrop.shade(0.08))),
                );
            }
        }
    },
};
