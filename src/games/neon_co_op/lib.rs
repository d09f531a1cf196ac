//! Neon Co-Op: games of light for one or two players, who share one score.
//!
//! This crate is a part of `neon-cabinet`, and has no API of its own: any release may change it.

mod arena;
mod circuit;
mod edition;
mod figures;
mod logos;
mod palette;
mod sparks;
mod wave;

pub use circuit::NeonCircuit;
pub use wave::NeonWave;
