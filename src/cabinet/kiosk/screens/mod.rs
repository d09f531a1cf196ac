//! A kiosk's own screens.

pub mod attract;
pub mod carousel;
pub mod operator;
pub mod screen;
