//! Neon Co-Op: games of light for one or two players, who share one score.

mod arena;
pub mod circuit;
mod figures;
mod palette;
mod sparks;
pub mod wave;
