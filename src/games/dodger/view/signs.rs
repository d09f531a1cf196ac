//! What speaks to the player from behind the hazards: slams, ribbons, and the way into a formation.

use std::fmt::Display;

use engine::game::Best;
use engine::spectacle::Since;
use engine::style::{CYAN, GOLD, GREEN, NIGHT, caption};
use engine::{TICK_SECONDS, ease};
use raster::{Color, Paint, Placement, Rect, Scene, Shape, Text, point, rect};

use crate::effects::Effects;
use crate::effects::slam::Slam;
use crate::look::*;
use crate::rules::rain::Rain;
use crate::rules::tuning::WARNING_TICKS;

const RIBBON_SIZE: f32 = 17.0;
const RIBBON_FADE_SECONDS: f32 = 0.3;
const BEAM_OPACITY: f32 = 0.2;
const BEAM_FADE_SECONDS: f32 = 0.3;
const CHEVRON_SPACING: f32 = 90.0;
const CHEVRON_UNITS_PER_SECOND: f32 = 150.0;

/// As wide as the stage, and dim enough to play through.
pub fn slam(Slam { words, color, since, .. }: &Slam, scene: &mut Scene) {
    let opacity = 1.0 - ease::progress(since.seconds - SLAM_HOLD_SECONDS, SLAM_FADE_SECONDS);
    if since.seconds < 0.0 || opacity <= 0.0 {
        return;
    }
    let stage = scene.stage();
    let width = SLAM_WIDTH_OF_STAGE * stage.width;
    let width_em = Text::new(1.0, *color).width(words);
    let size = (width / width_em).min(LARGEST_SLAM_OF_HEIGHT * stage.height);
    // A short word is spread out.
    let spacing_em = (width / size - width_em) / (words.len() - 1) as f32;
    let scale = ease::between(SLAM_FIRST_SCALE, 1.0, ease::elastic(since.progress(SLAM_SECONDS)));
    for side in [-1.0, 1.0] {
        let centre = stage.at(0.5, SLAM_Y_OF_HEIGHT) + point(0.0, side * 0.48 * size * scale);
        scene.haze(centre, 0.62 * stage.width, 1.6, color.faded(2.0 * SLAM_OPACITY * opacity).additive());
    }
    let style = Text::new(size, color.faded(SLAM_OPACITY).additive()).spaced(spacing_em);
    scene.text(words, style, Placement::at(stage.at(0.5, SLAM_Y_OF_HEIGHT)).scaled(scale).faded(opacity));
}

pub fn ribbons(effects: &Effects, best: Best, scene: &mut Scene) {
    let (rank, since_rank) = effects.rank;
    ribbon(format_args!("RANK · {rank}"), CYAN, since_rank, RIBBON_Y_OF_HEIGHT[0], scene);
    ribbon(format_args!("NEW {}", best.caption()), GOLD, effects.since_best, RIBBON_Y_OF_HEIGHT[1], scene);
}

/// Words on a band that unrolls from the middle.
fn ribbon(words: impl Display, color: Color, since: Since, y_of_height: f32, scene: &mut Scene) {
    let opacity = ease::progress(RIBBON_SECONDS - since.seconds, RIBBON_FADE_SECONDS);
    if opacity <= 0.0 {
        return;
    }
    let unrolled = ease::out(since.progress(RIBBON_FADE_SECONDS));
    let band =
        Rect::around(scene.stage().at(0.5, y_of_height), 26.0 * RIBBON_SIZE * unrolled, 1.7 * RIBBON_SIZE);
    let cloth = NIGHT.mixed(color, 0.2).faded(0.9 * opacity);
    for (left, end) in [(band.left, 0.0), (band.centre().x, 1.0)] {
        let paint =
            Paint::gradient((band.at(0.25 + end / 2.0, 0.0), cloth), (band.at(end, 0.0), Color::CLEAR));
        scene.fill(Shape::rectangle(Rect { left, width: band.width / 2.0, ..band }), paint);
    }
    for edge in [0.0, 1.0] {
        scene.haze(band.at(0.5, edge), 0.6 * band.width, 1.3, color.faded(0.9 * opacity).additive());
    }
    let style = caption(RIBBON_SIZE, color.mixed(Color::WHITE, 0.3));
    scene.text(words, style, Placement::at(band.centre()).faded(opacity * unrolled));
}

/// From 0 to 1. The sky clears for a formation, whose deep colours need a dark ground.
pub fn formations_presence(rain: &Rain) -> f32 {
    const FADE_SECONDS: f32 = 1.0;
    let Some(way) = rain.formations.as_ref().map(|formations| &formations.way) else { return 0.0 };
    let ticks_in = (rain.tick + WARNING_TICKS).saturating_sub(way.first_tick);
    let ticks_out = rain.tick.saturating_sub(way.end_tick());
    let faded = |ticks: u64| ease::progress(ticks as f32 * TICK_SECONDS, FADE_SECONDS);
    if way.places.is_empty() { 0.0 } else { faded(ticks_in) - faded(ticks_out) }
}

/// A beam stands where a formation will let him in. After that, a sign at the top follows the way through.
pub fn way_in(rain: &Rain, scene: &mut Scene) {
    let Some(formations) = &rain.formations else { return };
    let field = rain.field;
    let way = &formations.way;
    let Some(entrance) = way.ahead_at(0) else { return };
    let seconds = (rain.tick + WARNING_TICKS - way.first_tick) as f32 * TICK_SECONDS;
    let seconds_left = WARNING_TICKS as f32 * TICK_SECONDS - seconds;
    let half_width = (field.half_hitbox() + way.slack) as f32;
    let top = field.height as f32 * HUD_HEIGHT_OF_STAGE;
    let chevron = |x: f32, y: f32, opacity: f32, scene: &mut Scene| {
        let dots =
            [point(x - 0.8 * half_width, y), point(x, y + 0.22 * half_width), point(x + 0.8 * half_width, y)];
        scene.fill(Shape::line(&dots, 3.0), GREEN.faded(opacity));
    };
    if let Some((steps, _)) = formations.signpost(rain.tick) {
        chevron(field.player_x(steps) as f32, top + 6.0, 0.6, scene);
    }
    let strength = ease::progress(seconds_left + BEAM_FADE_SECONDS, BEAM_FADE_SECONDS);
    if strength <= 0.0 {
        return;
    }
    let x = field.player_x(entrance) as f32;
    let opened = ease::out(ease::progress(seconds + TICK_SECONDS, BEAM_FADE_SECONDS / 2.0));
    let beam = rect(x - half_width * opened, top, 2.0 * half_width * opened, field.height as f32 - top);
    let light = |opacity: f32| GREEN.faded(opacity * strength).additive();
    scene.fill(
        Shape::rectangle(beam),
        Paint::gradient((beam.at(0.0, 0.0), light(0.03)), (beam.at(0.0, 1.0), light(BEAM_OPACITY))),
    );
    for side in [0.0, 1.0] {
        scene.fill(Shape::rectangle(Rect::around(beam.at(side, 0.5), 1.5, beam.height)), light(0.4));
    }
    let mut y = top + 6.0 + (seconds * CHEVRON_UNITS_PER_SECOND) % CHEVRON_SPACING;
    while y < field.player_y() as f32 {
        chevron(x, y, 0.3 * strength * opened, scene);
        y += CHEVRON_SPACING;
    }
}
