//! The screens around a run. Each file lays one out and draws it.

pub mod pause;
pub mod results;
pub mod title;

/// What a menu's button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Play,
    Resume,
    Title,
}

/// `landscape` on a wide stage, and `portrait` on a tall one.
fn by_shape<T>(stage: crate::raster::Rect, landscape: T, portrait: T) -> T {
    if stage.width >= stage.height { landscape } else { portrait }
}
