//! The paint program that came with the computer: its colours, its spray can, and a mouse with fluff in it.

use super::super::toolkit::*;

pub const BLACK: Color = Color::BLACK;
pub const WHITE: Color = Color::WHITE;
pub const GREY: Color = Color::hex(0xc3c3c3);
pub const DARK_GREY: Color = Color::hex(0x7f7f7f);
pub const DARK_RED: Color = Color::hex(0x880015);
pub const RED: Color = Color::hex(0xed1c24);
pub const ORANGE: Color = Color::hex(0xff7f27);
pub const GOLD: Color = Color::hex(0xffc90e);
pub const YELLOW: Color = Color::hex(0xfff200);
pub const CREAM: Color = Color::hex(0xefe4b0);
pub const LIME: Color = Color::hex(0xb5e61d);
pub const GREEN: Color = Color::hex(0x22b14c);
pub const SKY: Color = Color::hex(0x99d9ea);
pub const TURQUOISE: Color = Color::hex(0x00a2e8);
pub const INDIGO: Color = Color::hex(0x3f48cc);
pub const PURPLE: Color = Color::hex(0xa349a4);
pub const LAVENDER: Color = Color::hex(0xc8bfe7);
pub const ROSE: Color = Color::hex(0xffaec9);
pub const BROWN: Color = Color::hex(0xb97a57);
const TWILIGHT: Color = Color::hex(0x48205c);

const OUTLINE_WIDTH: f32 = 3.0;
/// The mouse slips by up to this many pixels, once in every so many.
const SLIP_PIXELS: f32 = 1.7;
const PIXELS_PER_SLIP: f32 = 17.0;

/// There are only whole pixels here.
pub type Pixel = (i32, i32);

pub fn place((x, y): Pixel) -> Point {
    point(x as f32, y as f32)
}

#[derive(Clone, Copy)]
pub enum Light {
    Uncoloured,
    Day,
    Dusk,
}

pub struct Pen<'a> {
    scene: &'a mut Scene,
    origin: Point,
    stretch: Point,
    turn: Point,
    pub light: Light,
}

impl<'a> Pen<'a> {
    pub fn at(origin: Point, scene: &'a mut Scene) -> Pen<'a> {
        Pen { scene, origin, stretch: point(1.0, 1.0), turn: point(1.0, 0.0), light: Light::Day }
    }

    pub fn stretched(self, across: f32, down: f32) -> Pen<'a> {
        Pen { stretch: point(across, down), ..self }
    }

    pub fn turned(self, radians: f32) -> Pen<'a> {
        Pen { turn: Point::towards(radians), ..self }
    }

    pub fn under(self, light: Light) -> Pen<'a> {
        Pen { light, ..self }
    }

    pub fn line(&mut self, pixels: &[Pixel]) {
        self.brush(pixels, OUTLINE_WIDTH, BLACK);
    }

    pub fn brush(&mut self, pixels: &[Pixel], width: f32, color: Color) {
        let path = self.wobbled(pixels.iter().copied().map(place));
        self.scene.fill(Shape::line(&path, width), self.ink(color));
    }

    /// A thick line with an outline of its own.
    pub fn pole(&mut self, pixels: &[Pixel], width: f32, color: Color) {
        self.brush(pixels, width + 2.0 * OUTLINE_WIDTH, BLACK);
        self.brush(pixels, width, color);
    }

    pub fn shape(&mut self, corners: &[Pixel], color: Color) {
        self.outline_and_fill(corners.iter().chain(corners.first()).copied().map(place), color);
    }

    /// A shape with no outline.
    pub fn patch(&mut self, corners: &[Pixel], color: Color) {
        let path = self.wobbled(corners.iter().copied().map(place));
        self.scene.fill(Shape::polygon(&path), self.ink(color));
    }

    pub fn block(&mut self, (left, top): Pixel, (right, bottom): Pixel, color: Color) {
        self.shape(&[(left, top), (right, top), (right, bottom), (left, bottom)], color);
    }

    pub fn round(&mut self, centre: Pixel, (across, down): Pixel, color: Color) {
        let sides = (10 + (across + down) / 8).min(28);
        let rim = (0..=sides).map(|side| Point::towards(TAU * side as f32 / sides as f32));
        self.outline_and_fill(
            rim.map(|way| place(centre) + point(way.x * across as f32, way.y * down as f32)),
            color,
        );
    }

    pub fn dot(&mut self, centre: Pixel, radius: f32, color: Color) {
        let radii = point(self.stretch.x.abs(), self.stretch.y.abs()) * radius;
        oval(self.on_stage(place(centre)), radii, self.ink(color), self.scene);
    }

    pub fn spray(&mut self, centre: Pixel, radius: f32, color: Color) {
        let mut can = Random::new((centre.0 * 1000 + centre.1) as u64, "spray");
        for _ in 0..(radius * radius * 0.8) as usize {
            let reach = radius * can.roughly(0.0..1.0).sqrt() * can.roughly(0.75..1.1);
            let speck = self.on_stage(place(centre) + Point::towards(can.roughly(0.0..TAU)) * reach);
            self.scene
                .fill(Shape::rectangle(rect(speck.x.round(), speck.y.round(), 2.0, 2.0)), self.ink(color));
        }
    }

    fn outline_and_fill(&mut self, corners: impl Iterator<Item = Point>, color: Color) {
        let path = self.wobbled(corners);
        self.scene.fill(Shape::polygon(&path), self.ink(color));
        self.scene.fill(Shape::polygon(&path).stroked(OUTLINE_WIDTH), BLACK);
    }

    /// The same line always wobbles in the same way, so that a picture holds still.
    fn wobbled(&self, corners: impl Iterator<Item = Point>) -> Vec<Point> {
        let corners: Vec<Point> = corners.collect();
        let mut fluff = Random::new(corners.len() as u64, "fluff");
        let mut path: Vec<Point> = corners.first().map(|&start| self.on_stage(start)).into_iter().collect();
        for (&from, &to) in corners.iter().zip(corners.iter().skip(1)) {
            let length = (to - from).length();
            let slips = (length / PIXELS_PER_SLIP).ceil();
            // Small things are drawn with more care.
            let most = SLIP_PIXELS * (length / PIXELS_PER_SLIP).min(1.0);
            for step in 1..=slips as u32 {
                let slip = point(fluff.roughly(-1.0..1.0), fluff.roughly(-1.0..1.0)) * most;
                path.push(self.on_stage(from + (to - from) * (step as f32 / slips) + slip));
            }
        }
        path
    }

    fn on_stage(&self, place: Point) -> Point {
        self.origin + point(place.x * self.stretch.x, place.y * self.stretch.y).turned(self.turn)
    }

    fn ink(&self, color: Color) -> Color {
        match self.light {
            _ if color == BLACK => BLACK,
            Light::Uncoloured => WHITE,
            Light::Day => color,
            Light::Dusk => color.mixed(TWILIGHT, 0.45),
        }
    }
}
