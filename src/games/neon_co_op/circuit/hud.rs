//! The figures along the top.

use super::ghost::Ghost;
use super::look::HURRY_SECONDS;
use super::rules::Rules;
use super::tuning::{RUN_TICKS, STAGE};
use crate::arena::{self, HUD_Y};
use crate::edition::Edition;
use crate::palette::Palette;
use engine::TICKS_PER_SECOND;
use engine::game::Best;
use engine::style::{PALE, YELLOW, neon};
use raster::{Scene, Shape, point};

const CLOCK_SIZE: f32 = 30.0;
const COMBO_X: f32 = 300.0;
const COMBO_BAR_LENGTH: f32 = 110.0;
const CIRCUIT_X: f32 = 680.0;

pub fn view(rules: &Rules, ghost: Option<&Ghost>, palette: &Palette, best: Best, scene: &mut Scene) {
    arena::scores(rules.score, best, palette, scene);
    let seconds = (RUN_TICKS - rules.tick).div_ceil(TICKS_PER_SECOND.into());
    let color = if seconds <= HURRY_SECONDS { palette.hazard } else { palette.path };
    scene.text(
        format_args!("{}:{:02}", seconds / 60, seconds % 60),
        neon(CLOCK_SIZE, color),
        point(STAGE.x / 2.0, HUD_Y),
    );

    if rules.combo_ticks > 0 && !rules.is_over() {
        let (sign, count) =
            if rules.edition == Edition::First { ("", rules.combo + 1) } else { ("×", rules.multiplier()) };
        arena::figure("COMBO", format_args!("{sign}{count}"), YELLOW, point(COMBO_X, HUD_Y), scene);
        let start = point(COMBO_X - 64.0, HUD_Y + 17.0);
        let length = COMBO_BAR_LENGTH * rules.combo_ticks as f32 / rules.combo_allowed_ticks as f32;
        scene.fill(Shape::line(&[start, start + point(length, 0.0)], 2.5), YELLOW);
    }
    let place = point(CIRCUIT_X, HUD_Y);
    match ghost.map(|ghost| rules.score as i64 - ghost.at(rules.tick).score as i64) {
        Some(lead @ 1..) => arena::figure("AHEAD", lead, palette.exit, place, scene),
        Some(0) => arena::figure("GHOST", "TIED", PALE, place, scene),
        Some(lead) => arena::figure("BEHIND", -lead, palette.hazard, place, scene),
        None => arena::figure("CIRCUIT", rules.circuit, palette.exit, place, scene),
    }
}
