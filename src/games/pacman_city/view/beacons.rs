//! Beacons over the last dots, and an arrow beside him that points to the nearest.

use std::sync::LazyLock;

use super::figures::Stamp;
use crate::look::DOT_COLOR;
use crate::rules::Rules;
use crate::rules::district::District;
use crate::rules::maze::Tile;
use raster::{Color, Paint, Scene, Shape, point};

/// With no more than this many left in the city, every dot has a beacon.
pub const LAST_DOTS: usize = 24;
/// The same for one district.
const LAST_DOTS_OF_DISTRICT: usize = 3;
const RING_RADIUS: f32 = 10.0;
const BEAM_HEIGHT: f32 = 56.0;
const RIPPLE_RADIUS: f32 = 30.0;
const RIPPLE_SECONDS: f32 = 1.1;
/// From his centre to the arrow's tip. A dot that is nearer than twice this needs no arrow.
const ARROW_REACH: f32 = 36.0;

static BEACON: LazyLock<Stamp> = LazyLock::new(|| {
    Stamp::new(2.0 * BEAM_HEIGHT, |foot, scene| {
        let beam = [point(-3.0, 0.0), point(-11.0, -BEAM_HEIGHT), point(11.0, -BEAM_HEIGHT), point(3.0, 0.0)];
        let light =
            Paint::gradient((foot, DOT_COLOR.faded(0.8)), (foot - point(0.0, BEAM_HEIGHT), Color::CLEAR));
        scene.fill(Shape::polygon(&beam.map(|corner| foot + corner)), light);
        scene.particle(foot, 2.0 * RING_RADIUS, DOT_COLOR.faded(0.5).additive());
        scene.fill(Shape::circle(foot, RING_RADIUS).stroked(2.0), Color::WHITE);
    })
});

pub fn marked_dots(rules: &Rules) -> impl Iterator<Item = Tile> {
    let is_nearly_clear = |&district: &District| {
        rules.dots_left <= LAST_DOTS || rules.dots_in(district).count() <= LAST_DOTS_OF_DISTRICT
    };
    District::ALL.into_iter().filter(is_nearly_clear).flat_map(|district| rules.dots_in(district))
}

/// Only the nearest moves, so that the others are not repainted.
pub fn view(rules: &Rules, seconds: f32, scene: &mut Scene) {
    let player = rules.player.position();
    let mut nearest = None;
    for place in marked_dots(rules).map(Tile::centre) {
        BEACON.view(place, scene);
        if nearest.is_none_or(|other| player.distance(place) < player.distance(other)) {
            nearest = Some(place);
        }
    }
    let Some(nearest) = nearest else { return };
    let spread = (seconds / RIPPLE_SECONDS).fract();
    let ripple = Shape::circle(nearest, RING_RADIUS + (RIPPLE_RADIUS - RING_RADIUS) * spread);
    scene.fill(ripple.stroked(2.0), Color::WHITE.faded(1.0 - spread));
    if rules.dots_left <= LAST_DOTS && rules.dying_ticks == 0 && player.distance(nearest) > 2.0 * ARROW_REACH
    {
        let way = (nearest - player).normalized();
        let arrow = [point(0.0, 0.0), point(-14.0, 8.0), point(-10.0, 0.0), point(-14.0, -8.0)]
            .map(|corner| player + way * ARROW_REACH + corner.turned(way));
        scene.fill(Shape::polygon(&arrow).stroked(4.0), Color::BLACK);
        scene.fill(Shape::polygon(&arrow), Color::WHITE);
    }
}
