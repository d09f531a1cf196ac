//! Draws the bits: those that can hit, those that have, and those that no longer can.

use engine::ease;
use engine::random::Random;
use engine::spectacle::Since;
use engine::style::{NEON, NIGHT, neon};
use raster::{Color, Point, Scene, Shape, Text, point};

use crate::art::glyph;
use crate::effects::{Effects, Remnant};
use crate::look::*;
use crate::rules::Rules;
use crate::rules::field::{Bit, Role};
use crate::rules::tuning::{BASE_FALL, Field};

/// A bit's streak is as long as it falls in this time.
const STREAK_SECONDS: f32 = 0.22;
const STREAK_OPACITY: f32 = 0.22;
const AURA_OPACITY: f32 = 0.16;
const DEEP_GLOW_SIGMA_EM: f32 = 0.11;
const SPLINTERS: usize = 7;

pub fn lettering(field: &Field, color: Color) -> Text {
    neon(glyph::font_size(field), color)
}

/// A column of bright bits falling past is a strobe. So stacked ones have deep colours, which are vivid to the
/// eye though their luminance is only about a tenth.
pub fn lettering_of(bit: &Bit, field: &Field) -> Text {
    let size = glyph::font_size(field);
    match bit.role {
        Role::Rain | Role::Lone => neon(size, NEON[bit.hue]),
        Role::Stacked => Text::new(size, DEEP_NEON[bit.hue]).glowing(DEEP_GLOW_SIGMA_EM * size),
    }
}

/// Those that ended the run, once it has ended.
pub fn killers(rules: &Rules) -> impl Iterator<Item = Bit> + Clone {
    let hits = rules.runners.iter().filter_map(|runner| runner.hit);
    hits.filter(|hit| rules.is_over() && hit.tick == rules.rain.tick).map(|hit| hit.bit)
}

/// The rules stop at the last hit, but the picture falls on, in slow motion: all but what hit him.
pub fn position(bit: &Bit, rules: &Rules, since_end: Since) -> Point {
    let falls_on = !killers(rules).any(|killer| killer.is(bit));
    let further = if falls_on { since_end.seconds * (BASE_FALL * rules.rain.speed()) as f32 } else { 0.0 };
    point(bit.x as f32, bit.y(rules.rain.tick) as f32 + further)
}

/// All of their light comes before any of their glyphs, so that one's streak never washes out another.
pub fn hazards(rules: &Rules, effects: &Effects, scene: &mut Scene) {
    let field = &rules.rain.field;
    let half_streak = (BASE_FALL * rules.rain.speed()) as f32 * STREAK_SECONDS / 2.0;
    let position = |bit: &Bit| position(bit, rules, effects.since_end);
    let others = rules.rain.hazards().filter(|bit| !killers(rules).any(|killer| killer.is(bit)));
    // A formation's streaks would run together and hide its shape.
    for bit in others.clone().filter(|bit| bit.role == Role::Rain) {
        let size = bit.size as f32;
        let streak = NEON[bit.hue].faded(STREAK_OPACITY).additive();
        scene.haze(position(bit) - point(0.0, half_streak), 0.24 * size, half_streak + 0.5 * size, streak);
        scene.particle(position(bit), size, NEON[bit.hue].faded(AURA_OPACITY).additive());
    }
    let seconds_dead = effects.since_last_hit().map_or(0.0, |since| since.seconds);
    let swelling = ease::progress(seconds_dead - FREEZE_SECONDS, FATAL_BIT_SECONDS);
    for bit in killers(rules) {
        scene.particle(position(&bit), 1.1 * bit.size as f32, NIGHT.faded(swelling));
        let scale = ease::between(1.0, FATAL_BIT_SCALE, swelling);
        glyph::draw(
            &bit,
            field,
            lettering(field, Color::WHITE),
            position(&bit),
            scale,
            0.6 * (1.0 - swelling),
            scene,
        );
    }
    for bit in others {
        glyph::draw(bit, field, lettering_of(bit, field), position(bit), 1.0, 1.0, scene);
    }
    for bit in killers(rules) {
        glyph::draw(&bit, field, lettering(field, Color::WHITE), position(&bit), 1.0, 1.0, scene);
    }
}

pub fn remnants(field: &Field, effects: &Effects, scene: &mut Scene) {
    for remnant in &effects.remnants {
        match remnant.shattered_towards {
            Some(direction) => splinters(remnant, direction, scene),
            None => dissolving(remnant, field, scene),
        }
    }
}

fn dissolving(Remnant { bit, y, since, .. }: &Remnant, field: &Field, scene: &mut Scene) {
    let progress = since.progress(DISSOLVE_SECONDS);
    let position = point(bit.x as f32, y + DISSOLVE_SINK * ease::out(progress));
    let size = bit.size as f32;
    let color = NEON[bit.hue];
    if bit.role == Role::Rain {
        scene.haze(
            position,
            size * (0.8 + 1.2 * progress),
            0.25 * size,
            color.faded(0.5 * (1.0 - progress)).additive(),
        );
    }
    let scale = ease::between(1.0, DISSOLVED_SCALE, progress);
    glyph::draw(bit, field, lettering_of(bit, field), position, scale, 1.0 - progress, scene);
}

/// Slivers of its colour, thrown mostly the way that he dashed.
fn splinters(Remnant { bit, y, since, .. }: &Remnant, direction: f32, scene: &mut Scene) {
    let progress = since.progress(SHATTER_SECONDS);
    let size = bit.size as f32;
    let mut random = Random::new(bit.x.to_bits(), "splinters");
    for _ in 0..SPLINTERS {
        let away = Point::towards(random.roughly(0.0..std::f32::consts::TAU));
        let flight =
            (away + point(0.9 * direction, -0.3)) * (size * random.roughly(0.8..2.2) * ease::out(progress));
        let centre = point(bit.x as f32, *y) + away * (0.2 * size) + flight;
        let turn = Point::towards(random.roughly(-8.0..8.0) * (1.0 + progress));
        let corners = [point(0.26, 0.0), point(-0.12, 0.08), point(-0.08, -0.07)];
        let corners = corners.map(|corner| centre + corner.turned(turn) * (size * (1.0 - 0.6 * progress)));
        scene.fill(
            Shape::polygon(&corners),
            NEON[bit.hue].mixed(DEEP_NEON[bit.hue], progress.sqrt()).faded(1.0 - progress),
        );
    }
}
