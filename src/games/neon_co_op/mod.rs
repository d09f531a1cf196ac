//! Neon Co-Op: games of light for one or two players, who share one score.

mod figures;
mod palette;
pub mod wave;
