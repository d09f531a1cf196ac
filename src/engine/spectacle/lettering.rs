//! Words that pop up: small ones that float away, and banners that slam in.

use std::fmt::Display;

use super::since::Since;
use crate::ease;
use crate::style::neon;
use raster::{Color, Placement, Point, Scene, point};

const BANNER_FIRST_SCALE: f32 = 2.0;
const BANNER_SLAM_SECONDS: f32 = 0.5;
const BANNER_HOLD_SECONDS: f32 = 1.0;
const BANNER_FADE_SECONDS: f32 = 0.4;

/// Something shown for a while at a place, with the number that it shows.
#[derive(Clone, Copy, Debug)]
pub struct Popup {
    pub since: Since,
    pub position: Point,
    pub number: u64,
}

impl Popup {
    pub const NONE: Popup = Popup { since: Since::NEVER, position: point(0.0, 0.0), number: 0 };

    pub fn new(position: Point, number: u64) -> Popup {
        Popup { since: Since::NOW, position, number }
    }
}

/// Text that rises and fades.
pub struct Floater {
    pub color: Color,
    pub size: f32,
    pub first_scale: f32,
    /// In stage units.
    pub rise: f32,
    pub seconds: f32,
}

impl Floater {
    /// Its scale, as it springs from the first to 1.
    pub fn bounce(&self, popup: &Popup) -> f32 {
        ease::between(self.first_scale, 1.0, ease::elastic(popup.since.progress(self.seconds)))
    }

    #[track_caller]
    pub fn view(&self, words: impl Display, popup: &Popup, scale: f32, scene: &mut Scene) {
        let progress = popup.since.progress(self.seconds);
        if progress < 1.0 {
            let position = popup.position - point(0.0, self.rise * ease::out(progress));
            let placement = Placement::at(position).scaled(scale).faded(1.0 - progress * progress);
            scene.text(words, neon(self.size, self.color), placement);
        }
    }
}

#[track_caller]
pub fn banner(
    words: impl Display,
    since: Since,
    position: Point,
    size: f32,
    color: Color,
    scene: &mut Scene,
) {
    let opacity = 1.0 - ease::progress(since.seconds - BANNER_HOLD_SECONDS, BANNER_FADE_SECONDS);
    if since.seconds < 0.0 || opacity <= 0.0 {
        return;
    }
    let slam = since.progress(BANNER_SLAM_SECONDS);
    // A streak of light behind the words, like a lens flare.
    let reach = scene.stage().width * ease::between(0.2, 0.55, ease::out(slam));
    scene.haze(position, reach, 0.9 * size, color.faded(0.16 * opacity).additive());
    scene.haze(position, reach, 0.05 * size, color.faded(0.7 * opacity * (1.0 - slam)).additive());
    let scale = ease::between(BANNER_FIRST_SCALE, 1.0, ease::elastic(slam));
    scene.text(words, neon(size, color).spaced(0.06), Placement::at(position).scaled(scale).faded(opacity));
}
