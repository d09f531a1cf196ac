//! The Dodger's pictures. Each is a scene that the renderer draws once and keeps.

mod city;
mod cloak;
mod face;

use std::sync::LazyLock;

use city::City;
use engine::drawing::Pen;
use engine::game::FaceSheet;
use engine::setup::Orientation;
use raster::{Image, Rect};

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
struct Faces {
    standing: [Image; 4],
    running: [Image; 4],
}

impl Faces {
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

// Each picture is made when it is first shown, so a run without a screen makes none.
static FACES: LazyLock<Faces> = LazyLock::new(Faces::drawn);
static WIDE_CITY: LazyLock<City> = LazyLock::new(|| City::new(Orientation::Landscape.into()));
static TALL_CITY: LazyLock<City> = LazyLock::new(|| City::new(Orientation::Portrait.into()));

#[derive(Clone, Copy, Default)]
pub struct Art {
    /// The player's own faces for him, in place of ours.
    pub sheet: Option<&'static FaceSheet>,
}

impl Art {
    pub fn face(&self, expression: Expression) -> &Image {
        match self.sheet {
            Some(sheet) => &sheet.0[expression as usize],
            None => &FACES.standing[expression as usize],
        }
    }

    pub fn running_face(&self, expression: Expression) -> &Image {
        match self.sheet {
            Some(sheet) => &sheet.0[expression as usize],
            None => &FACES.running[expression as usize],
        }
    }

    pub fn city(&self, stage: Rect) -> &City {
        if stage.height > stage.width { &TALL_CITY } else { &WIDE_CITY }
    }
}
