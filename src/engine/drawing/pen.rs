//! Brief ways to draw, for pictures that are mostly lists of coordinates.

use raster::{Color, Image, Paint, Point, Scene, Shape, point};

/// `(x, y)`.
pub type Dot = (f32, f32);

pub struct Pen {
    pub scene: Scene,
}

pub fn points(dots: &[Dot]) -> Vec<Point> {
    dots.iter().map(|&(x, y)| point(x, y)).collect()
}

pub fn gradient(from: Dot, from_color: Color, to: Dot, to_color: Color) -> Paint {
    Paint::gradient((point(from.0, from.1), from_color), (point(to.0, to.1), to_color))
}

impl Pen {
    pub fn new(width: f32, height: f32) -> Pen {
        Pen { scene: Scene::new(width, height) }
    }

    pub fn finish(self) -> Image {
        Image::from_scene(self.scene)
    }

    /// A smooth shape. A dot given twice is a corner.
    pub fn blob(&mut self, dots: &[Dot], paint: impl Into<Paint>) {
        self.scene.fill(Shape::blob(&points(dots)), paint);
    }

    pub fn polygon(&mut self, dots: &[Dot], paint: impl Into<Paint>) {
        self.scene.fill(Shape::polygon(&points(dots)), paint);
    }

    pub fn oval(&mut self, (x, y): Dot, (radius_x, radius_y): Dot, paint: impl Into<Paint>) {
        self.scene.fill(Shape::ellipse(point(x, y), radius_x, radius_y), paint);
    }

    pub fn line(&mut self, dots: &[Dot], width: f32, paint: impl Into<Paint>) {
        self.scene.fill(Shape::line(&points(dots), width), paint);
    }

    pub fn curve(&mut self, dots: &[Dot], width: f32, paint: impl Into<Paint>) {
        self.scene.fill(Shape::curve(&points(dots), width), paint);
    }

    /// A brush stroke through three dots: `width` wide at the middle one, and pointed at both ends.
    pub fn brush(&mut self, [from, middle, to]: [Dot; 3], width: f32, paint: impl Into<Paint>) {
        let along = point(to.0 - from.0, to.1 - from.1);
        let aside = point(along.y, -along.x) * (width / 2.0 / along.length());
        let side = |sign: f32| (middle.0 + sign * aside.x, middle.1 + sign * aside.y);
        self.blob(&[from, from, side(1.0), to, to, side(-1.0)], paint);
    }

    /// A blob with soft edges.
    pub fn shade(&mut self, dots: &[Dot], sigma: f32, color: Color) {
        self.scene.glow(Shape::blob(&points(dots)), sigma, color);
    }

    /// A curve with soft edges.
    pub fn airbrush(&mut self, dots: &[Dot], width: f32, sigma: f32, color: Color) {
        self.scene.glow(Shape::curve(&points(dots), width), sigma, color);
    }

    /// A curve as a lit neon tube.
    pub fn tube(&mut self, dots: &[Dot], width: f32, color: Color) {
        self.airbrush(dots, 2.0 * width, 1.5 * width, color.faded(0.8));
        self.curve(dots, width, color);
        self.curve(dots, 0.4 * width, color.mixed(Color::WHITE, 0.7));
    }

    /// Lines with corners, such as a word's, each moved by `offset`.
    pub fn strokes(&mut self, strokes: &[Vec<Point>], offset: Dot, width: f32, paint: impl Into<Paint>) {
        let paint = paint.into();
        for stroke in strokes {
            let moved: Vec<Point> = stroke.iter().map(|&place| place + point(offset.0, offset.1)).collect();
            self.scene.fill(Shape::line(&moved, width), paint);
        }
    }

    /// The light around [`Pen::strokes`].
    pub fn halos(&mut self, strokes: &[Vec<Point>], width: f32, sigma: f32, color: Color) {
        for stroke in strokes {
            self.scene.glow(Shape::line(stroke, width), sigma, color);
        }
    }

    /// [`Pen::strokes`] as lit neon tubes.
    pub fn tubes(&mut self, strokes: &[Vec<Point>], width: f32, color: Color) {
        self.halos(strokes, 1.6 * width, 1.3 * width, color.faded(0.7));
        self.strokes(strokes, (0.0, 0.0), width, color);
        self.strokes(strokes, (0.0, 0.0), 0.4 * width, color.mixed(Color::WHITE, 0.8));
    }

    pub fn spot(&mut self, (x, y): Dot, (radius_x, radius_y): Dot, color: Color) {
        self.scene.haze(point(x, y), radius_x, radius_y, color);
    }
}
