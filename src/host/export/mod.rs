//! Pictures, films and sound as files.

pub mod capture;
pub mod film;
mod palette;
pub mod picture;
pub mod wave;
