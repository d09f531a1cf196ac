//! Nick Land Dodger.
pub mod raster;
