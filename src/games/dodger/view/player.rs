//! Draws him: running, dashing, breaking up, or as a ghost.

use engine::random::Random;
use engine::spectacle::Since;
use engine::style::{GOLD, PURPLE};
use engine::{TICK_SECONDS, ease};
use raster::internal::ImageExtras;
use raster::{Placement, Point, Rect, Scene, Shape, point, rect};

use crate::art::{Art, Expression, Rim};
use crate::effects::Effects;
use crate::effects::figure::{Figure, contact};
use crate::ghost::Ghost;
use crate::look::*;
use crate::rules::Rules;
use crate::rules::field::Variant;
use crate::rules::runner::Runner;
use crate::rules::tuning::{Field, GRAZE_OF_WIDTH, PLAYER_HEIGHT_OF_WIDTH};

const DASH_IMAGES: u8 = 4;
const SHOWING_THROUGH: f32 = 0.45;
const AURA_OPACITY: f32 = 0.4;
/// The palest of the cloaks.
const GHOSTS_CLOAK: usize = 6;

pub fn hitbox(runner: &Runner, field: &Field) -> Rect {
    let left = field.player_x(runner.steps) - field.half_hitbox();
    let height = field.hitbox_bottom() - field.hitbox_top();
    rect(left as f32, field.hitbox_top() as f32, 2.0 * field.half_hitbox() as f32, height as f32)
}

fn facing(runner: &Runner, position: Point) -> Placement {
    Placement::at(position).stretched(runner.facing as f32, 1.0)
}

pub fn view_all(rules: &Rules, effects: &Effects, scene: &mut Scene) {
    let field = &rules.rain.field;
    let width = field.player_width() as f32;
    for runner in rules.runners.iter().filter(|runner| runner.is_alive()) {
        scene.haze(effects.position(runner, field), 1.1 * width, 1.2 * width, PURPLE.faded(0.3).additive());
    }
    effects.trail.view(scene);
    // Player 1 is in front.
    for (runner, figure) in rules.runners.iter().zip(&effects.figures).rev() {
        let position = effects.position(runner, field);
        let feet = point(position.x, field.hitbox_bottom() as f32 + 0.15 * width);
        LANDING_WAVE.view(feet, Since { seconds: figure.since_entrance.seconds - LANDING_SECONDS }, scene);
        if let Some(contact) = contact(runner, field) {
            DEATH_WAVE.view(contact, figure.since_hit, scene);
            // Two may break side by side.
            let rim = if rules.is_for_two() { Rim::Shaded } else { Rim::Bright };
            breaking(runner, figure, rim, position, contact, width, scene);
            continue;
        }
        if rules.rain.variant == Variant::Meltdown {
            dash_trail(runner, figure, position, width, scene);
            aura(runner, figure, field, scene);
        }
        let is_busy = rules.is_for_two() || rules.rain.variant == Variant::Meltdown;
        running(runner, figure, if is_busy { Rim::Shaded } else { Rim::Deep }, position, width, scene);
    }
    if let [first, second] = &rules.runners[..]
        && first.is_alive()
        && second.is_alive()
    {
        // Player 2 shows through.
        let apart = (field.player_x(first.steps) - field.player_x(second.steps)).abs() as f32 / width;
        let figure = &effects.figures[1];
        let placement = facing(second, effects.position(second, field))
            .faded(SHOWING_THROUGH * (1.0 - apart).max(0.0).sqrt());
        scene.image(figure.art.picture(figure.expression, Rim::Shaded), width, placement);
    }
}

/// Upright and whole, as at the moment of a hit.
pub fn struck(runner: &Runner, art: &Art, position: Point, width: f32, scene: &mut Scene) {
    scene.image(art.face(Expression::Angry), width, facing(runner, position));
}

fn running(runner: &Runner, figure: &Figure, rim: Rim, position: Point, width: f32, scene: &mut Scene) {
    let haste = figure.lean as f32 / LEAN_TICKS as f32;
    let placement = |position| facing(runner, position).turned(LEAN_RADIANS * haste);
    let running = figure.art.picture(figure.expression, rim);
    for (behind, opacity) in AFTERIMAGES {
        let position = position - point(behind * width * haste, 0.0);
        scene.image(running, width, placement(position).faded(opacity * haste.abs()));
    }
    if figure.exertion > 0.0 {
        scene.image(running, width, placement(position));
    }
    if figure.exertion < 1.0 {
        scene.image(
            figure.art.face(figure.expression),
            width,
            placement(position).faded(1.0 - figure.exertion),
        );
    }
}

/// Copies of him, and lines of light, back to where the dash began.
fn dash_trail(runner: &Runner, figure: &Figure, position: Point, width: f32, scene: &mut Scene) {
    let left = 1.0 - figure.since_dash.progress(DASH_TRAIL_SECONDS);
    if left <= 0.0 {
        return;
    }
    let along = |fraction: f32| point(ease::between(figure.dash_start_x, position.x, fraction), position.y);
    for count in 0..DASH_IMAGES {
        let fraction = f32::from(count) / f32::from(DASH_IMAGES);
        let placement = facing(runner, along(fraction)).faded(left * (0.12 + 0.25 * fraction));
        scene.image(figure.art.picture(figure.expression, Rim::Shaded), width, placement);
    }
    let half_length = (position.x - figure.dash_start_x).abs() * 0.6 + 0.3 * width;
    for down in [-0.55, -0.3, -0.05, 0.2] {
        let light = figure.art.cloak().rims[1].faded(0.7 * left).additive();
        scene.haze(along(0.5) + point(0.0, down * width), half_length, 0.025 * width, light);
    }
}

/// A bracket on each side, at the outer edge of the band in which a bit is grazed.
fn aura(runner: &Runner, figure: &Figure, field: &Field, scene: &mut Scene) {
    let band = (field.player_width() * GRAZE_OF_WIDTH) as f32;
    let bounds = hitbox(runner, field);
    let shown = figure.since_entrance.progress(2.0 * SLAM_IN_SECONDS).powi(4);
    for (side, since) in [-1.0, 1.0].into_iter().zip(figure.since_graze) {
        let glow = 1.0 - since.progress(GRAZE_GLOW_SECONDS);
        let x = bounds.centre().x + side * (bounds.width / 2.0 + band);
        let hook = point(-side * 0.4 * band, -0.4 * band);
        let top = point(x, bounds.top + 0.4 * band);
        let bottom = point(x, bounds.bottom() - 0.4 * band);
        let color = figure.art.cloak().rims[1].faded(AURA_OPACITY).mixed(GOLD.faded(0.9), glow).faded(shown);
        scene.fill(Shape::line(&[top + hook, top, bottom, bottom + point(hook.x, -hook.y)], 1.6), color);
        scene.haze(point(x, bounds.centre().y), band, 0.7 * bounds.height, GOLD.faded(0.2 * glow).additive());
    }
}

/// The break spreads from `contact`, and each piece that it reaches flies away from there.
fn breaking(
    runner: &Runner,
    figure: &Figure,
    rim: Rim,
    position: Point,
    contact: Point,
    width: f32,
    scene: &mut Scene,
) {
    let seconds = figure.since_hit.seconds - FREEZE_SECONDS;
    if seconds <= 0.0 {
        return struck(runner, &figure.art, position, width, scene);
    }
    let whole = figure.art.picture(Expression::Angry, rim);
    let size = point(width * runner.facing as f32, width * PLAYER_HEIGHT_OF_WIDTH as f32);
    let [across, down] = PIECES;
    for piece in 0..across * down {
        let share = point(1.0 / across as f32, 1.0 / down as f32);
        let fractions =
            rect((piece % across) as f32 * share.x, (piece / across) as f32 * share.y, share.x, share.y);
        let middle = fractions.centre() - point(0.5, 0.5);
        let home = position + point(middle.x * size.x, middle.y * size.y);
        let distance = (home - contact).length().max(1.0);
        let flown_seconds = (seconds - distance / (BREAK_SPEED_OF_WIDTH * width)).max(0.0);
        let gone = ease::progress(flown_seconds, PIECE_SECONDS);
        if gone >= 1.0 {
            continue;
        }
        let mut random = Random::new(piece, "pieces");
        let away = ((home - contact) * (1.0 / distance)).turned(Point::towards(random.roughly(-0.7..0.7)));
        let velocity = (away + point(0.0, -0.9)) * (width * random.roughly(PIECE_SPEED_OF_WIDTH));
        let angle = random.roughly(PIECE_SPIN_RADIANS_PER_SECOND) * flown_seconds;
        let place = home + velocity * flown_seconds;
        // A hair too large at first, so that no seam shows before the break has come.
        let placement = facing(runner, place).scaled(ease::between(1.08, 0.5, gone)).turned(angle);
        if gone > 0.0 {
            let light = figure.art.cloak().rims[piece as usize % 2];
            scene.particle(place, 0.16 * width, light.faded(0.45 * (1.0 - gone)).additive());
        }
        scene.image(&whole.part(fractions), width, placement.faded(1.0 - gone * gone));
    }
}

pub fn ghost(ghost: &Ghost, rules: &Rules, effects: &Effects, scene: &mut Scene) {
    let field = &rules.rain.field;
    let runner = ghost.runner();
    let seconds_gone = rules.rain.tick.saturating_sub(ghost.last_tick) as f32 * TICK_SECONDS;
    let gone = ease::progress(seconds_gone, GHOST_FADE_SECONDS);
    let shown = effects.figures[0].since_entrance.progress(2.0 * SLAM_IN_SECONDS).powi(4);
    let position = point(field.player_x(runner.steps) as f32, field.player_y() as f32 * (1.0 - 0.1 * gone));
    let art = Art { cloak: GHOSTS_CLOAK, ..effects.figures[0].art };
    let expression = if runner.is_alive() { Expression::Normal } else { Expression::Surprised };
    let placement = facing(runner, position).faded(GHOST_OPACITY * shown * (1.0 - gone));
    scene.image(art.face(expression), field.player_width() as f32, placement);
}
