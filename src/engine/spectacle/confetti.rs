//! Scraps of paper that flutter to the floor. Where each is depends only on the time, so nothing is kept.

use std::ops::Range;

use raster::{Color, Point, Rect, Scene, point};

use crate::drawing::Pose;
use crate::ease;
use crate::random::Random;

/// Of the usual time to fall.
const FALLING_SHARES: Range<f32> = 0.6..1.2;
const SWAY_SECONDS: Range<f32> = 1.0..1.8;
/// To each side, in a scrap's widths.
const SWAY_WIDTHS: f32 = 1.3;
/// The air takes most of a fired scrap's speed in this time.
const DRAG_SECONDS: f32 = 0.35;
/// How much of its height shows as it lies on the floor.
const LYING_SHARE: f32 = 0.4;

pub struct Confetti {
    pub scraps: usize,
    pub size: Point,
    pub release: Release,
    /// The heights from which they fall, and where they come to rest.
    pub sky: Range<f32>,
    pub floor: Rect,
    pub falling_seconds: f32,
}

#[derive(Clone, Copy)]
pub enum Release {
    /// Thickly at first, and the last after this long.
    Shower { seconds: f32 },
    /// Each starts again as it lands, until `settled` goes from 0 to 1 and brings all down.
    Endless { settled: f32 },
    /// All at once, up from the ends of the floor.
    Cannons,
}

pub struct Scrap {
    pub pose: Pose,
    /// Its height shrinks as it tumbles.
    pub size: Point,
    /// For choosing its colour.
    pub number: usize,
}

impl Confetti {
    /// Those that have been let go, `seconds` after the first was.
    pub fn scraps(&self, seconds: f32) -> impl Iterator<Item = Scrap> {
        let mut random = Random::new(0, "confetti");
        (0..self.scraps).filter_map(move |number| {
            let [across, down, lateness] = [(); 3].map(|()| random.roughly(0.0..1.0));
            let (top, rest) = (random.roughly(self.sky.clone()), self.floor.at(across, down));
            let duration = self.falling_seconds * random.roughly(FALLING_SHARES);
            let period = random.roughly(SWAY_SECONDS);
            let fallen = match self.release {
                Release::Shower { seconds: last } => {
                    ease::progress(seconds - last * lateness * lateness, duration)
                }
                Release::Endless { settled } => {
                    ease::between((lateness + seconds / duration).fract(), 1.0, settled)
                }
                Release::Cannons => ease::progress(seconds, duration),
            };
            let wave = |period: f32| ease::wave(fallen * duration + number as f32, period);
            let sway = wave(period);
            let mut centre =
                point(rest.x + SWAY_WIDTHS * self.size.x * sway, ease::between(top, rest.y, fallen));
            if let Release::Cannons = self.release {
                centre =
                    self.floor.at((number % 2) as f32, 0.0).mixed(centre, seconds / (seconds + DRAG_SECONDS));
            }
            let (share, angle) = if fallen >= 1.0 {
                (LYING_SHARE, 0.2 * sway)
            } else {
                (0.65 + 0.35 * wave(0.7 * period), sway)
            };
            let (pose, size) = (Pose::at(centre).turned(angle), point(self.size.x, self.size.y * share));
            (fallen > 0.0).then_some(Scrap { pose, size, number })
        })
    }

    /// The scraps take `colors` in turn.
    pub fn draw(&self, seconds: f32, colors: &[Color], scene: &mut Scene) {
        for Scrap { pose, size, number } in self.scraps(seconds) {
            pose.block(size.x, size.y, colors[number % colors.len()], scene);
        }
    }
}
