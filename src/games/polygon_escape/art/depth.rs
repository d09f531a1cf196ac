//! What a level's backdrop is drawn with. The farther a layer, the more slowly it slides by.

use raster::{Color, Point, Rect, Scene, Shape, point};

use super::palette::AIR;

/// The brightest that a backdrop gets, as a share of the way from the air to its hue. It is too dark to be taken for a
/// mob or a floor, or to count as flashing however fast it moves.
const BRIGHTEST: f32 = 0.27;
/// A layer this far off is too dim to be seen moving in whole units, and so is not repainted in every frame.
const NEAREST_IN_WHOLE_UNITS: f32 = 0.2;

pub struct Depth {
    pub stage: Rect,
    /// How far the camera is from the middle of the level.
    pub from_middle: Point,
    pub hue: Color,
    pub seconds: f32,
    /// From 0 to 1, as the level comes in.
    pub light: f32,
}

/// One repeat of a layer's pattern.
#[derive(Clone, Copy)]
pub struct Motif {
    pub centre: Point,
    /// From 0 to 11, and unlike its neighbours'.
    pub number: usize,
}

impl Depth {
    /// `strength` is from 0 to 1.
    pub fn shade(&self, strength: f32) -> Color {
        AIR.mixed(self.hue, BRIGHTEST * strength * self.light)
    }

    /// Light in the distance.
    pub fn glow(&self, centre: Point, radii: Point, strength: f32, scene: &mut Scene) {
        scene.haze(centre, radii.x, radii.y, self.hue.faded(BRIGHTEST * strength * self.light).additive());
    }

    /// Where the level's middle is, on a layer that moves at this share of the level's speed.
    pub fn origin(&self, nearness: f32) -> Point {
        let Point { x, y } = self.stage.centre() - self.from_middle * nearness;
        if nearness <= NEAREST_IN_WHOLE_UNITS { point(x.round(), y.round()) } else { point(x, y) }
    }

    /// The repeats that are in view, of a pattern that reaches half of its `pitch` each way.
    pub fn motifs(&self, nearness: f32, pitch: Point) -> impl Iterator<Item = Motif> + use<> {
        let origin = self.origin(nearness);
        let range = |origin: f32, pitch: f32, length: f32| {
            (-origin / pitch - 0.5).ceil() as i32..=((length - origin) / pitch + 0.5).floor() as i32
        };
        let rows = range(origin.y, pitch.y, self.stage.height);
        range(origin.x, pitch.x, self.stage.width).flat_map(move |column| {
            rows.clone().map(move |row| Motif {
                centre: origin + point(column as f32 * pitch.x, row as f32 * pitch.y),
                number: (7 * column + 3 * row).rem_euclid(12) as usize,
            })
        })
    }

    pub fn slab(&self, centre: Point, width: f32, height: f32, strength: f32, scene: &mut Scene) {
        scene.fill(Shape::rectangle(Rect::around(centre, width, height)), self.shade(strength));
    }

    /// A closed outline, side by side: one shape as large as the stage is dear to fill.
    pub fn outline(&self, corners: &[Point], width: f32, strength: f32, scene: &mut Scene) {
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            scene.fill(Shape::line(&[from, to], width), self.shade(strength));
        }
    }

    pub fn stars(&self, nearness: f32, scene: &mut Scene) {
        for motif in self.motifs(nearness, point(131.0, 113.0)) {
            let number = motif.number as f32;
            let place =
                motif.at(120.0 * (0.37 * number).fract() - 60.0, 100.0 * (0.71 * number).fract() - 50.0);
            let size = 1.5 + (motif.number % 3) as f32 * 0.6;
            self.slab(place, size, size, 1.6 + 0.1 * number, scene);
        }
    }
}

impl Motif {
    pub fn at(self, x: f32, y: f32) -> Point {
        self.centre + point(x, y)
    }
}
