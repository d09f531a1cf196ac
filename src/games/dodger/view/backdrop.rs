//! What lies behind the game: grid, rain, city and motes. All are functions of
//! the time, so they need no state and the title screen can show them too.

use super::skies::SKIES;
use crate::art;
use crate::look::*;
use crate::rules::tuning::{BIT_SIZE_OF_STAGE, GLYPHS};
use engine::ease;
use engine::random::Random;
use engine::style::{NEON, NIGHT};
use raster::internal::ColorExtras;
use raster::{Color, Paint, Point, Scene, Shape, Text, point, rect};

/// The glow hugs the city, and leaves the ground above it near black.
const GLOW_HEIGHT: f32 = 210.0;
const OVERCAST_DIMMING: f32 = 0.65;
/// The city is far away, so it shakes less than the rest and does not zoom.
const CITY_SHAKE: f32 = 0.4;
/// A glyph changes at most this often for each row that its drop falls.
const RAIN_CHANGES_PER_ROW: f32 = 0.4;
/// A drop falls a row in this many steps. It is too dim for them to show, and between them it is not repainted.
const RAIN_STEPS_PER_ROW: f32 = 4.0;
const MOTE_SWAY: f32 = 8.0;

#[derive(Clone, Copy, Default)]
pub struct Weather {
    pub seconds: f32,
    /// From 0 at the lowest speed to 1 at the highest.
    pub frenzy: f32,
    /// From 0 at rest to 1 at the height of a pulse.
    pub grid_pulse: f32,
    /// Laid over the whole background.
    pub tint: Color,
    /// Its place among [`SKIES`].
    pub sky: usize,
    /// From 0 to 1, which puts out what is in the sky, to make room for something else.
    pub overcast: f32,
    pub shake: Point,
}

/// `far_off` draws whatever else lies behind the city.
pub fn view(weather: &Weather, far_off: impl FnOnce(&mut Scene), scene: &mut Scene) {
    let stage = scene.stage();
    let sky = &SKIES[weather.sky];
    let city = art::city(stage);
    scene.layer("grid");
    let lines = GRID_COLOR.faded(ease::between(GRID_OPACITY, GRID_PULSE_OPACITY, weather.grid_pulse));
    // As light, the lines stay visible on a tinted background too.
    scene.grid(weather.tint.over(NIGHT), lines.additive(), GRID_SPACING, 1.0);

    scene.fixed_layer("sky");
    let band = rect(0.0, city.horizon - GLOW_HEIGHT, stage.width, GLOW_HEIGHT);
    let glow = sky
        .calm
        .mixed(sky.frantic, weather.frenzy)
        .faded(1.0 - weather.overcast * OVERCAST_DIMMING)
        .additive();
    scene.fill(
        Shape::rectangle(band),
        Paint::gradient((band.at(0.0, 0.0), Color::CLEAR), (band.at(0.0, 1.0), glow)),
    );
    sky.view_ornament(city.horizon, 1.0 - weather.overcast, scene);
    far_off(scene);

    scene.layer("rain");
    rain(weather.seconds, sky.rain, scene);
    scene.fixed_layer("city");
    city.view(weather.shake * CITY_SHAKE, scene);
    scene.layer("motes");
    motes(weather.seconds, scene);
}

/// How far something that moves at `speed` and wraps around is along `length`, and a
/// random stream that is fresh on each lap.
fn lap(index: u64, head_start: f32, speed: f32, seconds: f32, length: f32) -> (f32, Random) {
    let laps = head_start + speed * seconds / length;
    (laps.fract() * length, Random::new(index << 32 | laps as u64, "lap"))
}

/// The glyphs stand still, and it is their light that falls. So only hazards move down the screen.
fn rain(seconds: f32, color: Color, scene: &mut Scene) {
    let stage = scene.stage();
    for drop in 0..RAIN_DROPS {
        let mut random = Random::new(drop, "rain");
        // On a tall stage the larger sizes would outgrow the hazards.
        let size = (random.pick(&RAIN_SIZES_OF_HEIGHT) * stage.height)
            .min(BIT_SIZE_OF_STAGE.start as f32 * stage.width);
        let length = stage.height + size * (RAIN_GLYPHS_PER_DROP + 1) as f32;
        let (y, mut this_lap) =
            lap(drop, random.roughly(0.0..1.0), random.roughly(RAIN_SPEED), seconds, length);
        // Each drop keeps to its own strip of the stage, so that none overlap.
        let x = (drop as f32 + this_lap.roughly(0.25..0.75)) * stage.width / RAIN_DROPS as f32;
        let opacity = this_lap.roughly(RAIN_OPACITY);
        let head_row = ease::stepped(y / size, RAIN_STEPS_PER_ROW);
        let column = this_lap.word();
        for behind in 0..RAIN_GLYPHS_PER_DROP {
            let row = head_row.floor() - behind as f32;
            let age_rows = head_row - row + 1.0 / RAIN_STEPS_PER_ROW;
            let strength =
                age_rows.min(1.0) * (1.0 - (age_rows - 1.0).max(0.0) / RAIN_GLYPHS_PER_DROP as f32);
            let mut this_row = Random::new(column.wrapping_add_signed(row as i64), "row");
            let changes = head_row * RAIN_CHANGES_PER_ROW * this_row.roughly(0.2..1.0);
            let glyph = GLYPHS[(this_row.below(GLYPHS.len()) + changes as usize) % GLYPHS.len()];
            scene.text(
                &glyph[..glyph.ceil_char_boundary(1)],
                Text::new(size, color.faded(opacity * strength).additive()),
                point(x, size * (row - 0.5)),
            );
        }
    }
}

fn motes(seconds: f32, scene: &mut Scene) {
    let stage = scene.stage();
    for mote in 0..MOTES {
        let mut random = Random::new(mote, "motes");
        let (radius, period) = (random.roughly(MOTE_RADIUS), random.roughly(MOTE_PULSE_SECONDS));
        let margin = 4.0 * MOTE_RADIUS.end;
        let (risen, mut this_lap) = lap(
            mote,
            random.roughly(0.0..1.0),
            random.roughly(MOTE_SPEED),
            seconds,
            stage.height + 2.0 * margin,
        );
        let x = this_lap.roughly(0.0..stage.width) + MOTE_SWAY * ease::wave(seconds, 3.0 * period);
        let pulse = 0.5 + 0.5 * ease::wave(seconds + mote as f32, period);
        let color =
            random.pick(&NEON).faded(ease::between(MOTE_OPACITY.start, MOTE_OPACITY.end, pulse)).additive();
        let position = point(x, stage.height + margin - risen);
        scene.particle(position, 1.6 * radius, color);
        scene.particle(position, 4.0 * radius, color.faded(0.3));
    }
}
