//! What everything is drawn with. It knows nothing of the rules.

pub mod brush;
pub mod depth;
pub mod figure;
pub mod light;
pub mod logo;
pub mod marks;
pub mod palette;
pub mod scale;
