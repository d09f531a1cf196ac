//! What fills a screen that is wider than its game: a panel on each side, like a cabinet's side art.
//!
//! They are still, so they are painted once, and dim, so they do not burn in.

use std::f32::consts::FRAC_PI_2;

use engine::drawing::Pose;
use engine::game::{LOGO_SIZE, Label};
use engine::style::NIGHT;
use raster::{Placement, Point, Rect, Scene, Shape, point, rect};

use super::bezel::{draw_chevrons, draw_panel};
use crate::widgets::page::fitted;

/// Narrower bars than this are left black.
const NARROWEST_WING: f32 = 12.0;
/// And narrower wings than this are left plain.
const NARROWEST_FOR_ART: f32 = 60.0;
const ART_MARGIN: f32 = 10.0;
const LOGO_OPACITY: f32 = 0.55;
const DIMMING: f32 = 0.35;

pub struct Wings {
    pub game: Rect,
}

impl Wings {
    /// `None` if a game of this size leaves no room for them on `stage`.
    pub fn beside(game: Point, stage: Rect) -> Option<Wings> {
        let game = fitted(game, stage);
        (game.left >= NARROWEST_WING).then_some(Wings { game })
    }

    pub fn draw(&self, program: &Label, scene: &mut Scene) {
        scene.fixed_layer("wings");
        let width = self.game.left;
        for (left, inward) in [(0.0, 1.0), (self.game.right(), -1.0)] {
            let wing = Rect { left, width, ..self.game };
            draw_panel(wing, point(inward, 0.0), scene);
            if width >= NARROWEST_FOR_ART {
                let art = Pose::at(wing.centre()).turned(-inward * FRAC_PI_2);
                let size = point(wing.height, width - 2.0 * ART_MARGIN);
                draw_chevrons(art, size, scene);
                if let Some(logo) = program.logo {
                    let length = fitted(LOGO_SIZE, rect(0.0, 0.0, size.x, size.y)).width;
                    scene.image(
                        logo,
                        length,
                        Placement::at(art.centre).turned(art.angle).faded(LOGO_OPACITY),
                    );
                }
            }
            scene.fill(Shape::rectangle(wing), NIGHT.faded(DIMMING));
        }
    }
}
