//! Neon Wave's backdrop: a sea of oscilloscope traces, which heaves with each wave and
//! changes colour each time that the waves grow. It stays dim, so that it is never taken for a hazard.

use std::f32::consts::TAU;

use super::look::{SEA_COLORS, SEA_OPACITY, SWELL_HEIGHT};
use engine::ease;
use raster::{Color, Paint, Point, Scene, Shape, point};

const TRACES: usize = 9;
const POINTS: usize = 49;
/// Where the farthest trace lies, as a fraction of the stage's height.
const HORIZON: f32 = 0.36;
const SUN_RADIUS: f32 = 92.0;
const SUN_BARS: usize = 7;

/// `tide` counts the times that the waves have grown, and passes smoothly from one count to the next.
pub fn color(tide: f32) -> Color {
    let nth = |count: usize| SEA_COLORS[count % SEA_COLORS.len()];
    nth(tide as usize).mixed(nth(tide as usize + 1), tide.fract())
}

/// `beat` is how far the latest wave has rolled in, from 0 to 1.
pub fn view(tide: f32, beat: f32, seconds: f32, scene: &mut Scene) {
    let (stage, color) = (scene.stage(), color(tide));
    scene.layer("sea");
    sun(stage.at(0.5, HORIZON), color, scene);
    for trace in 0..TRACES {
        let nearness = trace as f32 / (TRACES - 1) as f32;
        let level = ease::between(HORIZON, 0.94, nearness * (0.35 + 0.65 * nearness));
        let crest = (1.0 - 3.0 * (1.6 * beat - 0.3 - nearness).abs()).max(0.0);
        let height = SWELL_HEIGHT * (0.15 + nearness) * (0.5 + 0.08 * tide.min(8.0) + 0.6 * crest);
        let points: [Point; POINTS] = std::array::from_fn(|index| {
            let across = index as f32 / (POINTS - 1) as f32;
            let phase = TAU * (across - 0.5) * (5.0 - 3.0 * nearness) + 1.3 * trace as f32;
            let lift = libm::sinf(phase + 1.1 * seconds) + 0.45 * libm::sinf(1.7 * phase - 1.7 * seconds);
            stage.at(0.008 + 0.984 * across, level) - point(0.0, height * lift)
        });
        let light = color.faded(SEA_OPACITY * (0.55 + 0.45 * nearness + 0.6 * crest)).additive();
        scene.fill(Shape::line(&points, 1.2 + 1.2 * nearness), light);
    }
}

/// Half set, in slices.
fn sun(centre: Point, color: Color, scene: &mut Scene) {
    scene.haze(centre, 4.5 * SUN_RADIUS, 1.5 * SUN_RADIUS, color.faded(0.2).additive());
    let top = centre - point(0.0, SUN_RADIUS);
    let paint = Paint::gradient((top, color.faded(0.42).additive()), (centre, color.faded(0.1).additive()));
    for bar in 0..SUN_BARS {
        let (upper, thickness) =
            (1.0 - bar as f32 / SUN_BARS as f32, (0.92 - 0.09 * bar as f32) / SUN_BARS as f32);
        let outline: [Point; 12] = std::array::from_fn(|corner| {
            let (side, step) = if corner < 6 { (1.0, corner) } else { (-1.0, 11 - corner) };
            let rise = upper - thickness * (step as f32 / 5.0).powi(2);
            centre + point(side * (1.0 - rise * rise).sqrt(), -rise) * SUN_RADIUS
        });
        scene.fill(Shape::polygon(&outline), paint);
    }
}
