//! Pictures, films and sound as files.

pub mod capture;
pub mod film;
pub mod picture;
pub mod wave;
