//! Shapes and pens that the games share, on top of the rasterizer's own.

mod alphabet;
mod honours;
mod pen;
mod pose;
mod shapes;

pub use alphabet::{Handwriting, Letter, ROUND};
pub use honours::{BRONZE, crown, rays};
pub use pen::{Dot, Pen, gradient, points};
pub use pose::Pose;
pub use shapes::{arc, disc, oval, regular, square, turned_box};
