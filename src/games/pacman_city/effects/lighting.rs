//! How brightly each district shines: dim at first, lit once it is cleared, and dark after a pellet.

use crate::look::*;
use crate::rules::Rules;
use crate::rules::district::{DISTRICTS, District};
use engine::TICK_SECONDS;
use engine::ease;
use engine::game::Comfort;
use engine::spectacle::{Popup, Since};

/// Each number slides between 0 and 1, so no light ever jumps.
#[derive(Clone, Debug)]
pub struct Lighting {
    lit: [f32; DISTRICTS],
    dark: [f32; DISTRICTS],
}

/// The opacity of each of a district's pictures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shine {
    pub moon: f32,
    pub mains: f32,
}

impl Lighting {
    /// A run opens with the districts coming on one by one. That spreads the first drawing of their pictures
    /// over several frames, and no pellet has to wait for one.
    pub const DUSK: Lighting = Lighting { lit: [0.0; DISTRICTS], dark: [1.0; DISTRICTS] };

    /// `pellet` is the last that was eaten, and `level` the last that was finished.
    pub fn tick(&mut self, rules: &Rules, run_seconds: f32, pellet: Popup, level: Since) {
        let is_all_lit = rules.has_survived() || level.seconds < ALL_LIT_SECONDS;
        for (index, district) in District::ALL.into_iter().enumerate() {
            slide(&mut self.lit[index], is_all_lit || rules.is_lit[index], LIGHTING_SECONDS);
            let distance = pellet.position.distance(district.middle().centre());
            let is_reached = self.dark[index] == 1.0 || pellet.since.seconds * BLACKOUT_SPEED >= distance;
            let back_at_ticks = MAINS_RETURN_TICKS * (DISTRICTS - index) as u32 / DISTRICTS as u32;
            let is_dark = is_reached && rules.power_ticks > back_at_ticks && !is_all_lit;
            let is_still_off = run_seconds < OPENING_SECONDS_PER_DISTRICT * index as f32;
            slide(&mut self.dark[index], is_dark || is_still_off, BLACKOUT_SECONDS);
        }
    }

    pub fn shines(&self, comfort: Comfort) -> [Shine; DISTRICTS] {
        std::array::from_fn(|index| {
            let moon = comfort.flash * self.dark[index];
            Shine { moon, mains: ease::between(DIM_LIGHT, 1.0, self.lit[index]) * (1.0 - moon) }
        })
    }
}

fn slide(value: &mut f32, is_rising: bool, seconds: f32) {
    let step = TICK_SECONDS / seconds;
    *value = (*value + if is_rising { step } else { -step }).clamp(0.0, 1.0);
}
