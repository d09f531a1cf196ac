//! A software rasterizer for neon pictures: describe a [`Scene`], and a
//! [`Renderer`] turns it into the `u32` pixels of a [`Frame`].
//!
//! ```
//! use neon_raster::{Color, Frame, Placement, Renderer, Scene, Shape, Text, point, rect};
//!
//! let (night, green) = (Color::hex(0x0a0a0f), Color::hex(0x00ff88));
//! let mut scene = Scene::new(320.0, 180.0);
//! scene.grid(night, Color::hex(0x1a1a2e), 20.0, 1.0);
//! scene.fill(Shape::rounded(rect(60.0, 140.0, 200.0, 12.0), 6.0), green);
//! scene.particle(point(160.0, 70.0), 60.0, green.faded(0.2).additive());
//! let neon = Text::new(48.0, green).glowing(5.0).filament(Color::WHITE);
//! scene.text("NEON", neon, Placement::at(point(160.0, 70.0)).turned(-0.1));
//!
//! // Twice the stage's size: everything is drawn larger, nothing is enlarged.
//! let mut frame = Frame::new(640, 360);
//! Renderer::default().draw(&scene, &mut frame);
//! assert_eq!(frame.pixels()[292 * 640 + 320], 0xff00ff88);
//! ```
//!
//! It starts no thread, uses no `unsafe`, and gives the same bits on every
//! processor. `docs/rasterizer.md` is a course on how it works.

#![warn(missing_docs)]

mod cache;
mod canvas;
mod cell;
mod command;
mod crew;
mod damage;
mod export;
mod fast;
mod footprint;
mod frame;
mod geometry;
mod inspect;
mod instructions;
#[allow(missing_docs, reason = "it is no part of the API, and the course explains it")]
mod plain;
mod plain_painter;
mod prepare;
mod renderer;
mod scene;
#[cfg(test)]
mod tests;
mod viewport;

#[cfg(test)]
#[path = "../../tests/support/seeded.rs"]
mod seeded;

pub use canvas::{Canvas, CanvasError};
pub use frame::Frame;
pub use geometry::{Point, Rect, point, rect};
pub use instructions::Routines;
pub use renderer::Renderer;
pub use scene::{Align, Color, Image, Paint, Placement, Scene, Shape, Text};

/// What the rest of `neon-cabinet` needs. It is no part of the API, and may change in any release.
///
/// Its methods are on traits, since a type's own would be public wherever the type is.
#[doc(hidden)]
pub mod internal {
    pub use crate::canvas::CanvasExtras;
    pub use crate::crew::{Alone, Crew};
    pub use crate::damage::Damage;
    pub use crate::export::{Bitmap, Exporter, Step};
    pub use crate::frame::FrameExtras;
    pub use crate::geometry::Area;
    pub use crate::inspect::{Inspection, OperationFacts, inspect, missing_glyph, repainted};
    /// For the lessons and the exercises.
    pub mod plain {
        pub use crate::plain::{blend, coverage, glow, glyph, particle, sprite, stroke, texture};
    }
    pub use crate::prepare::clip_loop;
    pub use crate::renderer::{RendererExtras, Target};
    pub use crate::scene::{Camera, ColorExtras, Glimpse, ImageExtras, SceneExtras, TextExtras};
    pub use crate::viewport::{Rotation, Viewport};
}
