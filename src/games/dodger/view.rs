//! Draws a run, back to front. Hazards come after all text and particles, so nothing hides one.

use super::art::Art;
use super::backdrop::{self, Weather};
use super::effects::{Death, Effects};
use super::field::{Bit, Progress};
use super::hud;
use super::look::*;
use super::rules::Rules;
use super::tuning::{BASE_FALL, BIT_SIZE_OF_STAGE, TOP_SPEED};
use engine::ease;
use engine::game::{Opening, Surroundings};
use engine::spectacle::{Since, banner};
use engine::style::{GREEN, MAGENTA, NEON, PURPLE, YELLOW, neon};
use raster::internal::ColorExtras;
use raster::{Color, Placement, Scene, point};

/// A bit's streak is as long as it falls in this time.
const STREAK_SECONDS: f32 = 0.22;
const STREAK_OPACITY: f32 = 0.22;
/// The purple sky dips under each green pulse; added together they would be grey.
const SKY_DIMMING: f32 = 0.9;
const AURA_OPACITY: f32 = 0.16;
/// How far a pair of characters is drawn together, in font sizes, to be nearer its hitbox.
const PAIR_SPACING_EM: f32 = -0.03;

pub fn view(rules: &Rules, effects: &Effects, art: &Art, surroundings: &Surroundings, scene: &mut Scene) {
    let comfort = surroundings.comfort;
    let shake = effects.spectacle.shake_offset(rules.field.stage(), comfort);
    let since_death = effects.death.map(Death::real_time);
    let zoom = since_death
        .map_or(1.0, |since| ease::between(1.0, DEATH_ZOOM, ease::out(since.progress(DEATH_ZOOM_SECONDS))));
    scene.camera(shake, ease::between(1.0, zoom, comfort.shake), effects.player_position(rules));

    let weather = Weather {
        seconds: effects.spectacle.seconds,
        frenzy: (rules.speed() as f32 - 1.0) / (TOP_SPEED - 1) as f32,
        grid_pulse: comfort.flash * ease::there_and_back(effects.speed.since.progress(GRID_PULSE_SECONDS)),
        tint: SPEED_PULSE
            .color(effects.speed.since)
            .over(SCORE_PULSE.color(effects.point.since))
            .faded(comfort.flash),
        sky_dimming: comfort.flash
            * SKY_DIMMING
            * (1.0 - ease::out(effects.point.since.progress(SCORE_PULSE.seconds))),
        shake,
    };
    backdrop::view(art, &weather, scene);
    scene.layer("player");
    player(rules, effects, art, scene);
    scene.layer("particles");
    effects.spectacle.particles.view(scene);
    // Small bright letters flicker if they shake.
    scene.fixed_layer("labels");
    labels(effects, scene);
    scene.layer("labels");
    banners(effects, scene);
    scene.fixed_layer("score");
    hud::view(rules, effects, surroundings.best, scene);
    scene.layer("bits");
    dodged_bits(effects, scene);
    hazards(rules, effects, scene);

    scene.fixed_layer("flash");
    if surroundings.opening == Opening::Bright {
        scene.flash(ENTRANCE_FLASH.color(Since { seconds: effects.spectacle.seconds }).faded(comfort.flash));
    }
    let flash = since_death.map_or(SPEED_FLASH.color(effects.speed.since), |since| DEATH_FLASH.color(since));
    scene.flash(flash.faded(comfort.flash));
}

fn player(rules: &Rules, effects: &Effects, art: &Art, scene: &mut Scene) {
    let (position, width) = (effects.player_position(rules), rules.field.player_width() as f32);
    scene.haze(position, 1.1 * width, 1.2 * width, PURPLE.faded(0.3).additive());
    effects.trail.view(scene);
    let feet = point(position.x, rules.field.hitbox_bottom() as f32 + 0.15 * width);
    LANDING_WAVE.view(feet, Since { seconds: effects.spectacle.seconds - LANDING_SECONDS }, scene);
    DEATH_WAVE.view(position, effects.death.map_or(Since::NEVER, Death::real_time), scene);
    let lean = LEAN_RADIANS * effects.lean as f32 / LEAN_TICKS as f32;
    let placement = |position| Placement::at(position).stretched(effects.facing as f32, 1.0).turned(lean);
    let haste = if effects.death.is_some() { 0.0 } else { effects.lean as f32 / LEAN_TICKS as f32 };
    let running = art.running_face(effects.expression);
    for (behind, opacity) in AFTERIMAGES {
        let position = position - point(behind * width * haste, 0.0);
        scene.image(running, width, placement(position).faded(opacity * haste.abs()));
    }
    if effects.exertion > 0.0 {
        scene.image(running, width, placement(position));
    }
    if effects.exertion < 1.0 {
        scene.image(art.face(effects.expression), width, placement(position).faded(1.0 - effects.exertion));
    }
}

fn labels(effects: &Effects, scene: &mut Scene) {
    let growth = COMBO_GROWTH * (effects.combo.number / u64::from(DODGES_PER_GROWTH)) as f32;
    let combo_scale = (SMALLEST_COMBO_SIZE + growth) / COMBO_LABEL.size;
    let combo_scale = (combo_scale.min(1.0) * COMBO_LABEL.bounce(&effects.combo)).min(1.0);
    COMBO_LABEL.view(format_args!("{}x", effects.combo.number), &effects.combo, combo_scale, scene);
    POINT_LABEL.view("+1", &effects.point, POINT_LABEL.bounce(&effects.point), scene);
    CLOSE_LABEL.view("CLOSE!", &effects.close, CLOSE_LABEL.bounce(&effects.close), scene);
}

fn banners(effects: &Effects, scene: &mut Scene) {
    let stage = scene.stage();
    let (size, entrance_size) =
        (BANNER_SIZE_OF_HEIGHT * stage.height, ENTRANCE_SIZE_OF_HEIGHT * stage.height);
    let entrance = Since { seconds: effects.spectacle.seconds - ENTRANCE_TEXT_DELAY_SECONDS };
    banner("ACCELERATE", entrance, stage.at(0.5, BANNER_Y_OF_HEIGHT), entrance_size, GREEN, scene);
    let Effects { streak, speed, .. } = effects;
    banner(format_args!("{}x DODGE!", streak.number), streak.since, streak.position, size, YELLOW, scene);
    banner(format_args!("{}X SPEED", speed.number), speed.since, speed.position, size, MAGENTA, scene);
}

fn dodged_bits(effects: &Effects, scene: &mut Scene) {
    for ghost in &effects.dissolving {
        let progress = ghost.since.progress(DISSOLVE_SECONDS);
        let position = point(ghost.bit.x as f32, ghost.y + DISSOLVE_SINK * ease::out(progress));
        let (size, color) = (ghost.bit.size as f32, NEON[ghost.bit.hue]);
        scene.haze(
            position,
            size * (0.8 + 1.2 * progress),
            0.25 * size,
            color.faded(0.5 * (1.0 - progress)).additive(),
        );
        let placement = Placement::at(position).scaled(ease::between(1.0, DISSOLVED_SCALE, progress));
        glyph(&ghost.bit, color, placement.faded(1.0 - progress), scene);
    }
}

/// All of their light comes before any of their glyphs, so that one's streak never washes out another.
fn hazards(rules: &Rules, effects: &Effects, scene: &mut Scene) {
    let fall_speed = (BASE_FALL * rules.speed()) as f32;
    // The rules stop at the hit; the picture falls on, in slow motion.
    let fallen_since = effects.death.map_or(0.0, |death| death.since.seconds * fall_speed);
    let position = |bit: &Bit| {
        let further = if bit.progress == Progress::Fatal { 0.0 } else { fallen_since };
        point(bit.x as f32, bit.y(rules.tick) as f32 + further)
    };
    let seconds_dead = effects.death.map_or(0.0, |death| death.real_time().seconds);
    let swelling = ease::progress(seconds_dead - FREEZE_SECONDS, FATAL_BIT_SECONDS);
    let hazards = rules.bits.iter().filter(|bit| bit.progress != Progress::Dodged);
    for bit in hazards.clone() {
        let size = bit.size as f32;
        if bit.progress == Progress::Fatal {
            let light = Color::WHITE.faded(0.4 * (1.0 - swelling)).additive();
            scene.particle(position(bit), size * (1.2 + swelling), light);
        } else {
            let half_streak = fall_speed * STREAK_SECONDS / 2.0;
            let streak = NEON[bit.hue].faded(STREAK_OPACITY).additive();
            scene.haze(
                position(bit) - point(0.0, half_streak),
                0.24 * size,
                half_streak + 0.5 * size,
                streak,
            );
            scene.particle(position(bit), size, NEON[bit.hue].faded(AURA_OPACITY).additive());
        }
    }
    for bit in hazards {
        let placement = Placement::at(position(bit));
        if bit.progress == Progress::Fatal {
            let swollen = placement.scaled(ease::between(1.0, FATAL_BIT_SCALE, swelling));
            glyph(bit, Color::WHITE, swollen.faded(1.0 - swelling), scene);
        } else {
            glyph(bit, NEON[bit.hue], placement, scene);
        }
    }
}

/// Every bit is one of nine masks of the largest size, scaled down.
fn glyph(bit: &Bit, color: Color, placement: Placement, scene: &mut Scene) {
    let largest = scene.stage().width * BIT_SIZE_OF_STAGE.end as f32;
    let scale = bit.size as f32 / largest;
    let placement = placement.scaled(scale).turned(bit.tilt_degrees.to_radians() as f32);
    scene.text(bit.glyph, neon(largest, color).spaced(PAIR_SPACING_EM), placement);
}
