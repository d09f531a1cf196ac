//! The whole rasterizer, written to be read: one pixel at a time, with no tricks.
//!
//! Each routine in [`fast`](super::fast) is tested to give the very bits of its
//! twin here. Start with `texture` and `blend`, then [`plain_painter`](super::plain_painter);
//! `docs/rasterizer.md` is the guided tour.

pub mod blend;
pub mod coverage;
pub mod glow;
pub mod glyph;
pub mod grid;
pub mod particle;
pub mod sprite;
pub mod stroke;
pub mod texture;
