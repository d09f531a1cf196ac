//! The figures along the top. They are drawn last, so nothing covers them.

use super::rules::Rules;
use super::tides::TIDES;
use super::tuning::*;
use crate::arena::{self, HUD_Y};
use crate::edition::Edition;
use crate::palette::{Palette, VOID};
use engine::game::{Best, Equipment, Prompts};
use engine::style::{GOLD, MUTED, PALE, caption, neon};
use raster::{Align, Color, Rect, Scene, Shape, point, rect};

const MULTIPLIER_X: f32 = 200.0;
const STREAK_BAR: Rect = rect(MULTIPLIER_X, HUD_Y + 16.0, 52.0, 3.0);
const TIDE_X: f32 = 340.0;
const TIDE_BAR: Rect = rect(TIDE_X - 50.0, HUD_Y + 16.0, 94.0, 3.0);
const BLAST_BAR: Rect = rect(586.0, HUD_Y - 12.0, 150.0, 24.0);
const HEALTH_SPACING: f32 = 46.0;

pub fn view(rules: &Rules, palette: &Palette, best: Best, scene: &mut Scene) {
    if rules.edition == Edition::First {
        let wave = rules.tick.div_ceil(first::WAVE_TICKS).max(1);
        arena::figure("WAVE", wave, palette.path, point(300.0, HUD_Y), scene);
        arena::figure("SPARKS", rules.sparks, GOLD, point(680.0, HUD_Y), scene);
    } else {
        scene.fill(Shape::rectangle(rect(0.0, 0.0, STAGE.x, FIELD.top)), VOID);
        multiplier(rules, scene);
        let tide = format_args!("{}/{}", rules.tide() + 1, TIDES.len());
        arena::figure("TIDE", tide, palette.path, point(TIDE_X, HUD_Y), scene);
        let tide_ticks = rules.tick - rules.tide() as u64 * TIDE_TICKS;
        bar(TIDE_BAR, tide_ticks as f32 / TIDE_TICKS as f32, MUTED, scene);
        blast(rules, scene);
    }
    for cell in 0..HEALTH {
        let centre = point(STAGE.x / 2.0 + HEALTH_SPACING * (cell as f32 - 1.0), HUD_Y);
        let bar = [centre - point(14.0, 0.0), centre + point(14.0, 0.0)];
        let color = if rules.health == 1 { palette.hazard } else { palette.players[0] };
        if cell < rules.health {
            scene.haze(centre, 38.0, 20.0, color.faded(0.5).additive());
        }
        scene
            .fill(Shape::line(&bar, 8.0), if cell < rules.health { palette.path } else { MUTED.faded(0.25) });
    }
    arena::scores(rules.score, best, palette, scene);
}

/// The bar under it is the time left before it falls.
fn multiplier(rules: &Rules, scene: &mut Scene) {
    let is_raised = rules.multiplier() > 1;
    let style = if is_raised { neon(28.0, GOLD) } else { caption(24.0, MUTED) };
    scene.text(
        format_args!("×{}", rules.multiplier()),
        style.aligned(Align::Left),
        point(MULTIPLIER_X, HUD_Y),
    );
    if is_raised {
        bar(STREAK_BAR, 1.0 - rules.cold_ticks as f32 / COOLING_TICKS as f32, GOLD, scene);
    }
}

fn blast(rules: &Rules, scene: &mut Scene) {
    let frame = Shape::rounded(BLAST_BAR, 5.0);
    if rules.is_charged() {
        scene.glow(frame, 6.0, GOLD.faded(0.6).additive());
        scene.fill(frame, GOLD);
        scene.text("BLAST READY", caption(16.0, VOID), BLAST_BAR.centre());
    } else {
        bar(BLAST_BAR.grown(-3.0), rules.charge as f32 / SPARKS_PER_BLAST as f32, GOLD.faded(0.45), scene);
        scene.fill(frame.stroked(1.5), GOLD.faded(0.6));
        scene.text("BLAST", caption(16.0, PALE), BLAST_BAR.centre());
    }
}

/// Along the bottom of the field, each in its player's colour.
pub fn blast_prompts(rules: &Rules, palette: &Palette, mut prompts: Prompts, scene: &mut Scene) {
    let words = match prompts.equipment {
        Equipment::Desk if rules.players.len() == 1 => "key 1 or right click: BLAST",
        Equipment::Desk => "key 1: BLAST",
        Equipment::Panel => "Button 1: BLAST",
        Equipment::Touch => "Tap BLAST",
    };
    for (place, color) in (1..=rules.players.len()).zip(palette.players) {
        let across = place as f32 / (rules.players.len() + 1) as f32;
        scene.text(prompts.say(words), neon(24.0, color), rules.field.at(across, 0.92));
        prompts.button_keys[0] = prompts.second_players_key;
    }
}

fn bar(bounds: Rect, share: f32, color: Color, scene: &mut Scene) {
    scene.fill(Shape::rectangle(bounds), color.faded(0.2));
    scene.fill(Shape::rectangle(Rect { width: (share * bounds.width).round(), ..bounds }), color);
}
