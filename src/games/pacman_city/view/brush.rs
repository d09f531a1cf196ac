//! Paints one building in one light. It is seen from high in the south, so it shows its roof and its front.

use std::f32::consts::TAU;

use super::signs::Sign;
use crate::look::DISTRICT_COLORS;
use crate::rules::tuning::TILE;
use engine::random::Random;
use raster::{Color, Paint, Point, Rect, Scene, Shape, Text, point, rect};

pub const WINDOW: Color = Color::hex(0xffdf9a);
pub const SHADOW: Color = Color::hex(0x090916);
const MOONLIGHT: Color = Color::hex(0x303860);
const WATER: Color = Color::hex(0x35c8ff);
const TERRACOTTA: Color = Color::hex(0xe0905a);
const BRASS: Color = Color::hex(0xffb640);

const FLOOR_HEIGHT: f32 = 4.4;
const WINDOW_PITCH: f32 = 5.0;
const WINDOWS_LIT_PERCENT: usize = 62;

#[derive(Clone, Copy, PartialEq)]
pub enum Light {
    Moon,
    Mains,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Pagoda,
    House,
    Flats,
    Tower,
    Helipad,
    Trees,
    Shed,
    Containers,
    Theatre,
    Dome,
    Pool,
    Signed(&'static Sign),
}

pub struct Brush<'a> {
    pub scene: &'a mut Scene,
    pub light: Light,
    pub color: Color,
    pub random: Random,
}

impl Brush<'_> {
    /// From the deepest shadow at 0 to `color` at 1. The moon leaves nothing its colour.
    fn tint(&self, color: Color, strength: f32) -> Color {
        SHADOW.mixed(if self.light == Light::Moon { MOONLIGHT } else { color }, strength)
    }

    fn shade(&self, strength: f32) -> Color {
        self.tint(self.color, strength)
    }

    fn panel(&mut self, bounds: Rect, strength: f32) {
        self.scene.fill(Shape::rectangle(bounds), self.shade(strength));
    }

    pub fn building(&mut self, kind: Kind, walls: Rect) {
        let floors = match kind {
            Kind::Trees => return self.trees(walls),
            Kind::Containers => return self.containers(walls),
            Kind::Tower if walls.height > TILE => 7,
            Kind::Tower => 3,
            _ if walls.height > TILE => 3,
            Kind::Flats | Kind::Theatre | Kind::Pool => 2,
            _ => 1,
        };
        let roof = Rect { height: walls.height - floors as f32 * FLOOR_HEIGHT - 2.0, ..walls };
        self.front(Rect { top: roof.bottom(), height: walls.height - roof.height, ..walls }, floors);
        self.panel(roof, 0.78);
        self.panel(roof.grown(-1.2), 0.42);
        self.roof(kind, roof);
    }

    fn front(&mut self, front: Rect, floors: i32) {
        self.panel(front, 0.2);
        let columns = ((front.width - 2.0) / WINDOW_PITCH) as i32;
        for (floor, column) in (0..floors).flat_map(|floor| (0..columns).map(move |column| (floor, column))) {
            let across = (column as f32 - (columns - 1) as f32 / 2.0) * WINDOW_PITCH;
            let place = front.at(0.5, 0.0) + point(across, 1.2 + (floor as f32 + 0.5) * FLOOR_HEIGHT);
            let color = self.random.pick(&[WINDOW, WINDOW, self.color.mixed(Color::WHITE, 0.6)]);
            if self.random.below(100) < WINDOWS_LIT_PERCENT && self.light == Light::Mains {
                self.scene.fill(Shape::rectangle(Rect::around(place, 2.8, 2.6)), color);
            }
        }
    }

    fn roof(&mut self, kind: Kind, roof: Rect) {
        let centre = roof.centre();
        let radius = roof.width.min(roof.height) / 2.0 - 1.5;
        match kind {
            Kind::House => self.hipped(roof, self.color.mixed(TERRACOTTA, 0.85), self.tint(WINDOW, 0.7)),
            Kind::Pagoda => {
                let ridge = self.tint(BRASS, 0.9);
                self.hipped(roof.grown(1.0), self.color, ridge);
                let upper = roof.grown(-0.62 * radius).moved(point(0.0, -2.5));
                self.panel(upper.moved(point(0.0, 2.5)), 0.1);
                self.hipped(upper, self.color, ridge);
            }
            Kind::Flats | Kind::Tower => {
                for across in [0.28, 0.7] {
                    let place = roof.at(across, self.random.roughly(0.35..0.55));
                    let hut = Rect::around(place, self.random.roughly(4.0..9.0), 0.3 * roof.height.min(20.0));
                    self.panel(hut.moved(point(0.8, 1.8)), 0.14);
                    self.panel(hut, 0.75);
                }
            }
            Kind::Helipad => {
                self.scene.fill(Shape::circle(centre, radius), self.shade(0.14));
                self.scene.text('H', Text::new(1.5 * radius, self.tint(Color::WHITE, 0.8)), centre);
            }
            Kind::Shed => {
                let teeth = (roof.width / 7.0).round();
                for tooth in 0..teeth as i32 {
                    let bay = Rect {
                        left: roof.at(tooth as f32 / teeth, 0.0).x,
                        width: roof.width / teeth,
                        ..roof
                    };
                    self.slope(Shape::rectangle(bay), bay.at(0.0, 0.0), bay.at(1.0, 0.0), self.color);
                }
            }
            Kind::Theatre => {
                self.slope(
                    Shape::rectangle(roof.grown(-1.2)),
                    roof.at(0.0, 0.0),
                    roof.at(0.0, 1.0),
                    self.color,
                );
                // A striped awning.
                let stripes = (roof.width / 4.0) as i32 | 1;
                let width = roof.width / stripes as f32;
                for stripe in 0..stripes {
                    let color = self.tint([self.color, Color::WHITE][stripe as usize % 2], 0.85);
                    let cloth = rect(roof.left + stripe as f32 * width, roof.bottom() - 4.0, width, 5.0);
                    self.scene.fill(Shape::rectangle(cloth), color);
                }
            }
            Kind::Dome => {
                self.scene.fill(Shape::circle(centre + point(1.0, 1.5), radius), self.shade(0.12));
                let corner = point(radius, radius) * 0.7;
                self.slope(
                    Shape::circle(centre, radius),
                    centre - corner,
                    centre + corner,
                    self.color.mixed(Color::WHITE, 0.3),
                );
                for ribs in [0.0, 0.55] {
                    self.scene.fill(
                        Shape::ellipse(centre, ribs * radius + 0.01, radius).stroked(0.7),
                        self.tint(BRASS, 0.9),
                    );
                }
            }
            Kind::Pool => {
                self.scene.fill(Shape::rounded(roof.grown(-2.6), 3.5), self.tint(Color::WHITE, 0.7));
                self.slope(
                    Shape::rounded(roof.grown(-3.4), 3.0),
                    roof.at(1.0, 1.0),
                    roof.at(-0.6, -0.6),
                    WATER,
                );
            }
            Kind::Signed(sign) => {
                self.panel(roof.grown(-1.2), 0.08);
                let color = self.tint(self.color.mixed(Color::WHITE, 0.15), 1.0);
                sign.draw(roof, color, self.light == Light::Mains, self.scene);
            }
            Kind::Trees | Kind::Containers => {}
        }
    }

    fn slope(&mut self, shape: Shape, bright: Point, dark: Point, color: Color) {
        let paint = Paint::gradient((bright, self.tint(color, 0.85)), (dark, self.tint(color, 0.22)));
        self.scene.fill(shape, paint);
    }

    /// Four slopes that meet at a ridge.
    fn hipped(&mut self, roof: Rect, color: Color, ridge_color: Color) {
        let ridge = roof.grown(-roof.width.min(roof.height) / 2.0).corners();
        let eaves = roof.corners();
        for (side, strength) in [0.8, 0.36, 0.5, 0.64].into_iter().enumerate() {
            let next = (side + 1) % 4;
            self.scene.fill(
                Shape::polygon(&[eaves[side], eaves[next], ridge[next], ridge[side]]),
                self.tint(color, strength),
            );
        }
        for corner in [0, 1] {
            let hips = [eaves[corner], ridge[corner], ridge[corner + 2], eaves[corner + 2]];
            self.scene.fill(Shape::line(&hips, 0.8), ridge_color);
        }
    }

    fn trees(&mut self, lawn: Rect) {
        self.panel(lawn, 0.24);
        let [columns, rows] = [lawn.width, lawn.height].map(|side| (side / 14.0).round());
        for (row, column) in
            (0..rows as i32).flat_map(|row| (0..columns as i32).map(move |column| (row, column)))
        {
            let stray = point(self.random.roughly(-1.5..1.5), self.random.roughly(-1.5..1.5));
            let place = lawn.at((column as f32 + 0.5) / columns, (row as f32 + 0.5) / rows) + stray;
            let radius = self.random.roughly(5.2..7.4);
            let leaves = self.random.pick(&[
                self.color,
                self.color,
                self.color.mixed(BRASS, 0.4),
                self.color.mixed(WATER, 0.3),
            ]);
            let crown: [Point; 16] = std::array::from_fn(|index| {
                place
                    + Point::towards(radius + TAU * index as f32 / 16.0) * (radius * [1.04, 0.92][index % 2])
            });
            self.scene.fill(Shape::circle(place + point(0.8, 1.6), radius), self.shade(0.06));
            let corner = point(0.5, 0.8) * radius;
            self.slope(Shape::blob(&crown), place - corner, place + corner * 1.5, leaves);
        }
    }

    fn containers(&mut self, yard: Rect) {
        let [columns, rows] = [yard.width / 26.0, yard.height / 8.5].map(f32::round);
        for (row, column) in
            (0..rows as i32).flat_map(|row| (0..columns as i32).map(move |column| (row, column)))
        {
            let place = yard.at((column as f32 + 0.5) / columns, (row as f32 + 0.5) / rows);
            let bounds = Rect::around(
                place,
                yard.width / columns - self.random.roughly(1.0..5.0),
                yard.height / rows - 1.0,
            );
            let color = self.random.pick(&[self.color, self.color, WATER, BRASS, DISTRICT_COLORS[0]]);
            self.scene.fill(Shape::rectangle(bounds), self.tint(color, 0.34));
            self.scene.fill(
                Shape::rectangle(Rect { height: 0.62 * bounds.height, ..bounds }),
                self.tint(color, 0.72),
            );
            for rib in [0.2, 0.4, 0.6, 0.8] {
                self.scene.fill(
                    Shape::rectangle(Rect::around(bounds.at(rib, 0.5), 0.8, bounds.height)),
                    SHADOW.faded(0.35),
                );
            }
        }
    }
}
