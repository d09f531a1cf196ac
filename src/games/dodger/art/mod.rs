//! The Dodger's pictures. Each is a scene that the renderer draws once and keeps.

mod city;
mod cloak;
mod face;
pub mod glyph;
pub mod logo;
pub mod wardrobe;

use std::sync::{LazyLock, OnceLock};

use city::City;
use engine::drawing::Pen;
use engine::game::FaceSheet;
use engine::setup::Orientation;
use raster::{Image, Rect};
use wardrobe::{CLOAKS, Cloak};

/// In the order of a face sheet's frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expression {
    Normal,
    Happy,
    Angry,
    Surprised,
}

impl Expression {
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
pub enum Rim {
    /// White hot in the middle.
    Bright,
    /// Darker, for when he runs. A bright line that sweeps to and fro is a strobe.
    Deep,
    /// The same, with his face in the shadow of his hood, for play so busy that the face would be a strobe too.
    Shaded,
}

// Each picture is made when it is first shown, so a run without a screen makes none.
static FACES: [[[OnceLock<Image>; 4]; 3]; CLOAKS.len()] =
    [const { [const { [const { OnceLock::new() }; 4] }; 3] }; CLOAKS.len()];
static WIDE_CITY: LazyLock<City> = LazyLock::new(|| City::new(Orientation::Landscape.into()));
static TALL_CITY: LazyLock<City> = LazyLock::new(|| City::new(Orientation::Portrait.into()));

pub fn city(stage: Rect) -> &'static City {
    if stage.height > stage.width { &TALL_CITY } else { &WIDE_CITY }
}

/// How one player looks.
#[derive(Clone, Copy, Default)]
pub struct Art {
    /// The player's own faces for him, in place of ours.
    pub sheet: Option<&'static FaceSheet>,
    /// Its place among [`CLOAKS`].
    pub cloak: usize,
}

impl Art {
    pub fn cloak(&self) -> &'static Cloak {
        &CLOAKS[self.cloak]
    }

    pub fn face(&self, expression: Expression) -> &'static Image {
        self.picture(expression, Rim::Bright)
    }

    pub fn picture(&self, expression: Expression, rim: Rim) -> &'static Image {
        if let Some(sheet) = self.sheet {
            return &sheet.0[expression as usize];
        }
        FACES[self.cloak][rim as usize][expression as usize].get_or_init(|| {
            let cloak = self.cloak();
            let mut pen = Pen::new(200.0, 300.0);
            cloak::body(cloak, rim, &mut pen);
            face::head(expression, cloak.trim, &mut pen);
            if matches!(rim, Rim::Shaded) {
                cloak::shadow(cloak, &mut pen);
                face::eyes(expression, cloak.trim, &mut pen);
            }
            cloak::hood(cloak, &mut pen);
            face::eye_light(expression, cloak.trim, &mut pen);
            pen.finish()
        })
    }
}
