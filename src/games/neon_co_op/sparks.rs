//! Sparks: the reward for passing close to a spike.

use engine::TICK_SECONDS;
use engine::spectacle::{Burst, Floater, Popup, Shockwave, Spectacle};
use engine::style::GOLD;
use raster::{Color, Point, Scene, point};

/// The widest gap, edge to edge and in stage units, that is a near miss.
pub const WIDEST_GAP: f32 = 20.0;
pub const POINTS: u64 = 5;

const MOST_LABELS: usize = 4;
const RING: Shockwave = Shockwave { color: GOLD, radii: point(44.0, 44.0), seconds: 0.35 };
const LABEL: Floater = Floater { color: GOLD, size: 18.0, first_scale: 1.7, rise: 30.0, seconds: 0.7 };
const BURST: Burst = Burst {
    count: 10,
    speed: 50.0..170.0,
    seconds: 0.4,
    spread: 14.0,
    radius: (2.0, 0.7),
    opacity: 1.0,
    colors: &[GOLD, Color::WHITE],
};

/// A spike gives one spark at most, once it has come close and gone again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    Far,
    Close,
    Spent,
}

impl Passing {
    /// Says whether this tick earns the spark. `gap` is to the nearest player, edge to edge.
    pub fn advance(&mut self, gap: f32, is_immune: bool) -> bool {
        let before = *self;
        *self = match (before, gap <= WIDEST_GAP) {
            // There is no daring in passing close while immune.
            (_, true) if is_immune => Passing::Spent,
            (Passing::Far, true) => Passing::Close,
            (Passing::Close, false) => Passing::Spent,
            _ => before,
        };
        before == Passing::Close && gap > WIDEST_GAP
    }
}

/// The latest few, newest first.
#[derive(Clone, Debug)]
pub struct Labels([Popup; MOST_LABELS]);

impl Labels {
    pub const NONE: Labels = Labels([Popup::NONE; MOST_LABELS]);

    pub fn add(&mut self, position: Point, spectacle: &mut Spectacle) {
        self.0.rotate_right(1);
        self.0[0] = Popup::new(position, POINTS);
        spectacle.burst(&BURST, position);
    }

    pub fn tick(&mut self) {
        self.0.iter_mut().for_each(|label| label.since.advance(TICK_SECONDS));
    }

    pub fn view(&self, scene: &mut Scene) {
        for label in &self.0 {
            RING.view(label.position, label.since, scene);
            LABEL.view(format_args!("+{}", label.number), label, LABEL.bounce(label), scene);
        }
    }
}
