//! Drawing a thing in its own coordinates.

use raster::{Color, Placement, Point, Scene, Shape, Text, point};

use super::shapes::{disc, turned_box};
use crate::ease;

/// Where something is, how large, and which way up. It draws in that thing's own coordinates.
#[derive(Clone, Copy)]
pub struct Pose {
    pub centre: Point,
    pub scale: f32,
    /// Clockwise, in radians.
    pub angle: f32,
}

impl Pose {
    pub const fn at(centre: Point) -> Pose {
        Pose { centre, scale: 1.0, angle: 0.0 }
    }

    pub const fn scaled(self, factor: f32) -> Pose {
        Pose { scale: self.scale * factor, ..self }
    }

    pub const fn turned(self, angle: f32) -> Pose {
        Pose { angle: self.angle + angle, ..self }
    }

    pub fn moved(self, x: f32, y: f32) -> Pose {
        Pose { centre: self.place(x, y), ..self }
    }

    pub fn towards(self, other: Pose, progress: f32) -> Pose {
        Pose {
            centre: self.centre + (other.centre - self.centre) * progress,
            scale: ease::between(self.scale, other.scale, progress),
            angle: ease::between(self.angle, other.angle, progress),
        }
    }

    pub fn place(self, x: f32, y: f32) -> Point {
        self.centre + point(x, y).turned(Point::towards(self.angle)) * self.scale
    }

    pub fn disc(self, x: f32, y: f32, radius: f32, color: Color, scene: &mut Scene) {
        disc(self.place(x, y), radius * self.scale, color, scene);
    }

    pub fn polygon<const N: usize>(self, outline: [(f32, f32); N], color: Color, scene: &mut Scene) {
        scene.fill(Shape::polygon(&outline.map(|(x, y)| self.place(x, y))), color);
    }

    pub fn blob<const N: usize>(self, outline: [(f32, f32); N], color: Color, scene: &mut Scene) {
        scene.fill(Shape::blob(&outline.map(|(x, y)| self.place(x, y))), color);
    }

    pub fn curve<const N: usize>(self, path: [(f32, f32); N], width: f32, color: Color, scene: &mut Scene) {
        scene.fill(Shape::curve(&path.map(|(x, y)| self.place(x, y)), width * self.scale), color);
    }

    pub fn block(self, width: f32, height: f32, color: Color, scene: &mut Scene) {
        let corners = turned_box(self.centre, point(width, height) * self.scale, self.angle);
        scene.fill(Shape::polygon(&corners), color);
    }

    pub fn write(self, words: impl std::fmt::Display, style: Text, scene: &mut Scene) {
        scene.text(words, style, Placement::at(self.centre).turned(self.angle).scaled(self.scale));
    }
}
