//! All that a sketch is given: polygons and text to draw with, a hand, and a story to keep its place in.
//! Everything else, each one works out for itself.

mod binding;
mod camera;
mod hand;
mod ink;
mod puppet;
mod scenery;
mod story;
#[cfg(test)]
pub mod tests;

pub use std::f32::consts::{PI, TAU};

pub use binding::Visit;
pub use camera::{Shot, write_sharply};
pub use hand::{Hand, Target};
pub use ink::{Bubble, button, subtitle};
pub use puppet::{Move, Walkthrough};
pub use scenery::{backdrop, firework, whim};
pub use serde::Serialize;
pub use story::{Story, Voice};

pub use engine::drawing::{Pose, disc, oval, square, turned_box};
pub use engine::game::Label;
pub use engine::random::Random;
pub use engine::sound::{Effect, Music, instruments, note};
pub use engine::{TICK_SECONDS, ease};
pub use raster::{Align, Color, Paint, Placement, Point, Rect, Scene, Shape, Text, point, rect};

use engine::game::{Equipment, Menus, Records};

pub const STAGE: Rect = rect(0.0, 0.0, 960.0, 540.0);
pub const MIDDLE: Point = point(480.0, 270.0);
/// The square that an icon fills.
pub const ICON: Rect = rect(0.0, 0.0, 40.0, 40.0);

pub trait Sketch: Clone + Send + 'static {
    /// The steps of its story.
    type Beat: Copy + PartialEq + Serialize + Send;
    const FIRST_BEAT: Self::Beat;
    /// From this tick on, the good walkthrough would give something away.
    const SPOILER_TICK: u32;
    const LABEL: &'static Label;

    fn open(story: &mut Story<Self::Beat>) -> Self;
    /// Sixty times a second.
    fn tick(&mut self, story: &mut Story<Self::Beat>, hand: &Hand);
    fn draw(&self, story: &Story<Self::Beat>, scene: &mut Scene);
    /// What can be clicked or dragged just now.
    fn targets(&self, story: &Story<Self::Beat>) -> Vec<Target>;
    fn icon(scene: &mut Scene);
    /// Where the camera is. It moves all that is drawn before a fixed layer is begun.
    fn shot(&self, _: &Story<Self::Beat>) -> Shot {
        Shot::WIDE
    }
    /// A sudden colour over everything, which the player's settings may turn down.
    fn flash(&self, _: &Story<Self::Beat>) -> Color {
        Color::CLEAR
    }
    /// Whether it shows a box to type in.
    fn asks_for_text(&self, _: &Story<Self::Beat>) -> bool {
        false
    }
    fn music(&self, _: &Story<Self::Beat>) -> Option<Music> {
        None
    }
}

pub const fn sketch_label(
    id: &'static str,
    title: &'static str,
    blurb: &'static str,
    source: engine::game::SourceFiles,
) -> Label {
    Label {
        blurb,
        needs: Equipment::Desk,
        records: Records::Endings,
        menus: Menus::None,
        can_turn_grey: true,
        source,
        ..Label::new(id, title)
    }
}

/// A sketch's [`Label`]. F1 shows the files whose names start with its `$module`, and then the toolkit.
macro_rules! label {
    ($id:literal, $title:literal, $blurb:literal, $module:literal) => {
        &crate::toolkit::sketch_label(
            $id,
            $title,
            $blurb,
            crate::source::ALL.only(&[$module, "toolkit", "lib.rs", "source.rs"]),
        )
    };
}
pub(crate) use label;
