//! Keeps mashed buttons from making a strobe.
//!
//! Screens differ in brightness, so flipping between two is a flash, and the
//! limit is three a second. When screens change faster than that, a dark curtain
//! stays down until they stop.

use engine::TICKS_PER_SECOND;
use raster::{Color, Scene};

/// This many changes in a second are ordinary haste. One more brings the curtain down.
const FREE_CHANGES: usize = 3;
const HOLD_TICKS: u32 = 36;
const LIFT_TICKS: u32 = 12;
/// Under it even white is darker than a tenth, the least change that counts as a flash.
const DARKNESS: f32 = 0.72;

#[derive(Clone, Copy, Debug)]
pub struct Curtain {
    /// The ticks since each of the latest changes, oldest first.
    ages: [u32; FREE_CHANGES],
    ticks_left: u32,
}

impl Curtain {
    pub const UP: Curtain = Curtain { ages: [u32::MAX; FREE_CHANGES], ticks_left: 0 };

    pub fn tick(&mut self) {
        self.ages = self.ages.map(|age| age.saturating_add(1));
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    pub fn screen_changed(&mut self) {
        if self.ages[0] < TICKS_PER_SECOND || self.ticks_left > 0 {
            self.ticks_left = HOLD_TICKS + LIFT_TICKS;
        }
        self.ages[0] = 0;
        self.ages.rotate_left(1);
    }

    pub fn screen_changed_if(&mut self, has_changed: bool) {
        if has_changed {
            self.screen_changed();
        }
    }

    pub fn view(&self, scene: &mut Scene) {
        scene.fixed_layer("curtain");
        scene.flash(Color::BLACK.faded(DARKNESS * self.lowered()));
    }

    /// From 0 when it is up to 1 when it is down.
    pub fn lowered(&self) -> f32 {
        (self.ticks_left as f32 / LIFT_TICKS as f32).min(1.0)
    }
}
