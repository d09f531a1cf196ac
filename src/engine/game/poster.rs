//! A game's pictures in the cabinet's own screens, and plain ones for a game that draws none.

use raster::{Color, Image, Point, Rect, Scene, Text, point};

use super::face_sheet::FaceSheet;
use crate::goals::Outfit;
use crate::style::{CYAN, NIGHT, PALE, caption, neon};

const LARGEST_NAME_SIZE: f32 = 96.0;
const INITIAL_SIZE_OF_ICON: f32 = 0.7;
/// Every logo is drawn on a stage of this size.
pub const LOGO_SIZE: Point = point(460.0, 180.0);
const TAGLINE_SIZE: f32 = 18.0;
const TAGLINE_SPACING_EM: f32 = 0.08;

/// The parts of an icon, a title or the results that a game may draw in.
#[derive(Clone, Copy, Debug)]
pub struct Poster {
    pub picture: Rect,
    pub heading: Rect,
    /// How long the screen has been up.
    pub seconds: f32,
    pub name: &'static str,
    pub faces: Option<&'static FaceSheet>,
    pub outfit: Outfit,
}

impl Poster {
    /// Fills the heading with a game's logo, over one line about it.
    pub fn draw_name(&self, logo: &Image, tagline: &str, color: Color, scene: &mut Scene) {
        scene.layer("name");
        scene.image(logo, LOGO_SIZE.x, self.heading.at(0.5, 0.4));
        let style = caption(TAGLINE_SIZE, color.mixed(PALE, 0.45)).spaced(TAGLINE_SPACING_EM);
        scene.text(tagline, style, self.heading.at(0.5, 0.92));
    }
}

pub fn plain_icon(poster: &Poster, scene: &mut Scene) {
    scene.clear(NIGHT);
    if let Some(initial) = poster.name.chars().next() {
        scene.text(
            initial,
            neon(INITIAL_SIZE_OF_ICON * poster.picture.height, CYAN),
            poster.picture.centre(),
        );
    }
}

pub fn plain_title(poster: &Poster, scene: &mut Scene) {
    scene.clear(NIGHT);
    let fitting = poster.heading.width / Text::new(1.0, PALE).width(poster.name);
    scene.text(poster.name, neon(fitting.min(LARGEST_NAME_SIZE), CYAN), poster.heading.centre());
}
