//! Draws a run, back to front. Hazards come last, so nothing hides one.

use super::effects::Effects;
use super::look::*;
use super::rules::{Rules, Spike};
use super::swell;
use super::tuning::*;
use crate::palette::{Palette, VOID};
use crate::{arena, figures};
use engine::ease;
use engine::game::{Best, Surroundings};
use engine::spectacle::{Since, banner};
use engine::style::{GOLD, MUTED};
use raster::{Color, Paint, Scene, Shape, point};

pub fn view(rules: &Rules, effects: &Effects, surroundings: &Surroundings, scene: &mut Scene) {
    let (palette, comfort) = (Palette::of(surroundings.today), surroundings.comfort);
    scene.camera(effects.spectacle.shake_offset(STAGE, comfort), 1.0, STAGE * 0.5);
    let beat = (rules.tick % WAVE_TICKS) as f32 / WAVE_TICKS as f32;
    let growths = (effects.growth.number - FIRST_WAVE_SIZE as u64) as f32;
    let tide = growths - (1.0 - effects.growth.since.progress(TIDE_SECONDS));
    let grid = palette.grid.mixed(swell::color(tide), 0.6).mixed(VOID, 0.3);
    arena::floor(&Palette { grid, ..palette }, beat, comfort.flash, scene);
    swell::view(tide, beat * comfort.flash.ceil(), effects.spectacle.seconds, scene);
    scene.fixed_layer("score");
    hud(rules, &palette, surroundings.best, scene);

    scene.layer("sparks");
    effects.spectacle.particles.view(scene);
    HIT_WAVE.view(effects.hit.position, effects.hit.since, scene);
    effects.sparks.view(scene);
    let (middle, opening) = (
        point(0.5 * STAGE.x, 0.3 * STAGE.y),
        if rules.players.len() > 1 { "STAY LIT, TOGETHER" } else { "STAY LIT" },
    );
    banner(
        opening,
        Since { seconds: effects.spectacle.seconds },
        middle,
        BANNER_SIZE,
        palette.players[0],
        scene,
    );
    banner(
        format_args!("WAVES OF {}", effects.growth.number),
        effects.growth.since,
        middle,
        BANNER_SIZE,
        palette.path,
        scene,
    );

    scene.layer("players");
    players(rules, effects, &palette, scene);
    scene.layer("spikes");
    for spike in &rules.spikes {
        if spike.warning_ticks > 0 {
            warning(spike, palette.hazard, scene)
        } else {
            flying(spike, palette.hazard, effects.spectacle.seconds, scene)
        }
    }
    scene.fixed_layer("flash");
    scene.flash(HIT_FLASH.color(effects.hit.since).faded(comfort.flash));
}

fn players(rules: &Rules, effects: &Effects, palette: &Palette, scene: &mut Scene) {
    if let [first, second] = rules.players[..] {
        // A thread between them, for the health that they share.
        let [from, to] = palette.players.map(|color| color.faded(0.3).additive());
        scene.fill(Shape::line(&[first, second], 1.5), Paint::gradient((first, from), (second, to)));
    }
    let left = 1.0 - effects.spectacle.ticks_over.min(ENDING_TICKS / 2) as f32 / (ENDING_TICKS / 2) as f32;
    let shield = rules.immunity_ticks as f32 / IMMUNITY_TICKS as f32;
    for (tail, color) in effects.tails.iter().zip(palette.players) {
        figures::comet(
            tail,
            PLAYER_RADIUS,
            color,
            if shield > 0.0 { IMMUNE_OPACITY * left } else { 1.0 },
            scene,
        );
        if !rules.is_over() {
            figures::shield(tail[0], PLAYER_RADIUS, shield, palette.path, scene);
        }
    }
}

/// An arrow on the edge, and a beam that grows along the way that the spike will come.
fn warning(spike: &Spike, color: Color, scene: &mut Scene) {
    let (way, urgency) = (
        spike.velocity * (1.0 / spike.velocity.length()),
        1.0 - spike.warning_ticks as f32 / WARNING_TICKS as f32,
    );
    let edge = spike.position + way * SPIKE_MARGIN;
    let end = edge + way * (WARNING_REACH * ease::out(urgency));
    scene.particle(edge, 44.0, color.faded(0.3 + 0.5 * urgency).additive());
    scene.fill(Shape::line(&[edge, end], 2.0), Paint::gradient((edge, color), (end, Color::CLEAR)));
    let arrow =
        [point(10.0, -9.0), point(21.0, 0.0), point(10.0, 9.0)].map(|corner| edge + corner.turned(way));
    scene.fill(Shape::line(&arrow, 3.0), color.mixed(Color::WHITE, 0.3));
}

fn flying(spike: &Spike, color: Color, seconds: f32, scene: &mut Scene) {
    let half_streak = spike.velocity * (STREAK_SECONDS / 2.0);
    let radii = point(half_streak.x.abs(), half_streak.y.abs()) + point(6.0, 6.0);
    scene.haze(spike.position - half_streak * 1.4, radii.x, radii.y, color.faded(0.4).additive());
    figures::spike(
        spike.position,
        SPIKE_RADIUS,
        SPIN_RADIANS_PER_SECOND * seconds + spike.velocity.length(),
        color,
        scene,
    );
}

fn hud(rules: &Rules, palette: &Palette, best: Best, scene: &mut Scene) {
    arena::scores(rules.score, best, palette, scene);
    arena::figure(
        "WAVE",
        rules.tick.div_ceil(WAVE_TICKS).max(1),
        palette.path,
        point(300.0, arena::HUD_Y),
        scene,
    );
    arena::figure("SPARKS", rules.sparks, GOLD, point(680.0, arena::HUD_Y), scene);
    for cell in 0..HEALTH {
        let centre = point(STAGE.x / 2.0 + 46.0 * (cell as f32 - 1.0), arena::HUD_Y);
        let bar = [centre - point(14.0, 0.0), centre + point(14.0, 0.0)];
        if cell < rules.health {
            scene.haze(centre, 38.0, 20.0, palette.players[0].faded(0.5).additive());
        }
        scene
            .fill(Shape::line(&bar, 8.0), if cell < rules.health { palette.path } else { MUTED.faded(0.25) });
    }
}
