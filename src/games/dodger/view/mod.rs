//! Draws a run, back to front. Hazards come after all labels and particles, so that none hides one.

pub mod backdrop;
pub mod bits;
pub mod hud;
pub mod labels;
pub mod last_moment;
pub mod player;
mod signs;
mod singularity;
pub mod skies;

use engine::ease;
use engine::game::{Opening, Surroundings};
use engine::spectacle::Since;
use raster::Scene;
use raster::internal::ColorExtras;

use crate::effects::Effects;
use crate::ghost::Ghost;
use crate::look::*;
use crate::rules::Rules;
use backdrop::Weather;

pub fn view(
    rules: &Rules,
    effects: &Effects,
    ghost: Option<&Ghost>,
    sky: usize,
    surroundings: &Surroundings,
    scene: &mut Scene,
) {
    let rain = &rules.rain;
    let comfort = surroundings.comfort;
    let shake = effects.spectacle.shake_offset(rain.field.stage(), comfort);
    let since_end = effects.since_last_hit();
    let zoom = since_end.map_or(0.0, |since| ease::out(since.progress(DEATH_ZOOM_SECONDS)));
    let focus = effects.position(rules.longest_lived(), &rain.field);
    scene.camera(shake, ease::between(1.0, DEATH_ZOOM, zoom * comfort.shake), focus);

    let since_second =
        Since { seconds: ease::stepped(effects.since_second.seconds, SCORE_PULSE_STEPS_PER_SECOND) };
    let weather = Weather {
        seconds: effects.spectacle.seconds,
        frenzy: rain.variant.frenzy(rain.tick) as f32,
        grid_pulse: comfort.flash * ease::there_and_back(effects.since_speed.progress(GRID_PULSE_SECONDS)),
        tint: SPEED_PULSE
            .color(effects.since_speed)
            .over(SCORE_PULSE.color(since_second))
            .faded(comfort.flash),
        sky,
        overcast: singularity::presence(rain).max(signs::formations_presence(rain)),
        shake,
    };
    backdrop::view(&weather, |scene| singularity::view_sky(rain, scene), scene);
    scene.fixed_layer("slam");
    signs::slam(&effects.slam, scene);
    scene.layer("way");
    signs::way_in(rain, scene);
    if let Some(since) = since_end {
        // Behind him, so that it buries neither him nor what hit him.
        scene.fixed_layer("flash");
        scene.flash(DEATH_FLASH.color(since).faded(comfort.flash));
    }
    scene.layer("player");
    if let Some(ghost) = ghost {
        player::ghost(ghost, rules, effects, scene);
    }
    player::view_all(rules, effects, scene);
    scene.layer("particles");
    effects.spectacle.particles.view(scene);
    // Small bright letters flicker if they shake.
    scene.fixed_layer("labels");
    labels::view(rules, effects, scene);
    signs::ribbons(effects, surroundings.best, scene);
    singularity::view_words(rules, scene);

    scene.fixed_layer("flash");
    if surroundings.opening == Opening::Bright {
        scene.flash(ENTRANCE_FLASH.color(effects.figures[0].since_entrance).faded(comfort.flash));
    }
    if since_end.is_none() {
        scene.flash(SPEED_FLASH.color(effects.since_speed).faded(comfort.flash));
    }

    scene.fixed_layer("strip");
    hud::view_strip(rules, scene);
    scene.layer("bits");
    bits::remnants(&rain.field, effects, scene);
    bits::hazards(rules, effects, scene);
    if comfort.hitboxes {
        scene.layer("hitboxes");
        last_moment::hitboxes(rules, effects.since_end, scene);
    }
    scene.fixed_layer("score");
    hud::view_figures(rules, effects, surroundings.best, scene);
}
