//! Nick Land Dodger, and the software rasterizer that draws it.
//!
//! The library's whole API is [`raster`]. The game is the `neon-cabinet` binary.

use engine::game::{Cartridge, Catalogue};

pub mod raster {
    //! A software rasterizer for neon pictures: describe a [`Scene`], and a [`Renderer`] turns it into the
    //! `u32` pixels of a [`Frame`]. It can also be had alone, as the crate `neon-raster`, which has an example.

    pub use ::raster::{
        Align, Color, Frame, Image, Paint, Placement, Point, Rect, Renderer, Routines, Scene, Shape, Text,
        point, rect,
    };
}

/// Every program, in playing order. It is for this package's binary, tests and benchmarks, and no part of the API.
#[doc(hidden)]
pub fn catalogue() -> Catalogue {
    let games = [
        Cartridge::of::<dodger::Dodger>(),
        Cartridge::of::<pacman_city::PacmanCity>(),
        Cartridge::of::<neon_co_op::NeonCircuit>(),
        Cartridge::of::<neon_co_op::NeonWave>(),
        #[cfg(feature = "physics")]
        Cartridge::of::<polygon_escape::PolygonEscape>(),
    ];
    games.into_iter().chain(sketches::all()).collect()
}
