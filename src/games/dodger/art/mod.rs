//! The Dodger's pictures. Each is a scene that the renderer draws once and keeps.

mod city;
mod cloak;
mod face;
mod pen;

use std::sync::OnceLock;

use crate::engine::program::Orientation;
use crate::raster::{Image, Rect};
use city::City;
use pen::Pen;

/// In the order of a face sheet's frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expression {
    Normal,
    Happy,
    Angry,
    Surprised,
}

impl Expression {
    const ALL: [Expression; 4] =
        [Expression::Normal, Expression::Happy, Expression::Angry, Expression::Surprised];

    /// An expression gives way only to one of the same rank or higher.
    pub fn rank(self) -> u8 {
        match self {
            Expression::Normal => 0,
            Expression::Happy => 1,
            Expression::Surprised => 2,
            Expression::Angry => 3,
        }
    }
}

/// The neon along the edge of his cloak.
#[derive(Clone, Copy)]
enum Rim {
    /// Cyan and magenta, white hot in the middle.
    Bright,
    /// Blue and violet, for when he runs. A bright line that sweeps to and fro is a strobe.
    Deep,
}

/// Pictures of him for each [`Expression`].
pub struct Faces {
    standing: [Image; 4],
    running: [Image; 4],
}

impl Faces {
    /// Whether a picture of this size can be a sheet: four frames side by side, each two wide to three high.
    pub fn fits(width: usize, height: usize) -> bool {
        /// Resizing a sheet rounds its sides, so its proportion may be off by this much.
        const TOLERANCE: f32 = 0.02;
        (width as f32 / height as f32 * 3.0 / 8.0 - 1.0).abs() <= TOLERANCE
    }

    /// Cuts a sheet into its four frames.
    pub fn from_sheet(width: usize, height: usize, rgba: &[u8]) -> Option<Faces> {
        let frame_width = width / 4;
        let frame = |index: usize| {
            let rows = rgba
                .chunks_exact(4 * width)
                .flat_map(|row| &row[4 * (index * width / 4)..][..4 * frame_width]);
            Image::from_rgba(frame_width, height, &rows.copied().collect::<Vec<u8>>())
        };
        let frames = [frame(0)?, frame(1)?, frame(2)?, frame(3)?];
        Some(Faces { standing: frames.clone(), running: frames })
    }

    fn drawn() -> Faces {
        let draw = |expression, rim| {
            let mut pen = Pen::new(200.0, 300.0);
            cloak::body(rim, &mut pen);
            face::head(expression, &mut pen);
            cloak::hood(&mut pen);
            face::eye_light(expression, &mut pen);
            pen.finish()
        };
        Faces {
            standing: Expression::ALL.map(|expression| draw(expression, Rim::Bright)),
            running: Expression::ALL.map(|expression| draw(expression, Rim::Deep)),
        }
    }
}

/// Each picture is made when it is first shown, so a run without a screen makes none.
pub struct Art {
    faces: OnceLock<Faces>,
    cities: [OnceLock<City>; 2],
}

impl Art {
    pub fn new(faces: Option<Faces>) -> Art {
        Art { faces: faces.map(OnceLock::from).unwrap_or_default(), cities: Default::default() }
    }

    pub fn face(&self, expression: Expression) -> &Image {
        &self.faces.get_or_init(Faces::drawn).standing[expression as usize]
    }

    pub fn running_face(&self, expression: Expression) -> &Image {
        &self.faces.get_or_init(Faces::drawn).running[expression as usize]
    }

    pub fn city(&self, stage: Rect) -> &City {
        let orientation =
            if stage.height > stage.width { Orientation::Portrait } else { Orientation::Landscape };
        self.cities[orientation as usize].get_or_init(|| City::new(orientation.into()))
    }
}
