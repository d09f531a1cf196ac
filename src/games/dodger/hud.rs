//! The strip along the top: score, speed and best.

use super::effects::Effects;
use super::look::HUD_HEIGHT_OF_STAGE;
use super::rules::Rules;
use super::tuning::TOP_SPEED;
use engine::style::{CYAN, GOLD, GREEN, MAGENTA, MUTED, NIGHT, PURPLE, caption, neon};
use raster::{Align, Color, Point, Rect, Scene, Shape, point, rect};

const MARGIN: f32 = 20.0;
const CAPTION_SIZE: f32 = 13.0;
const NUMBER_SIZE: f32 = 28.0;
const SPEED_SIZE: f32 = 20.0;
const METER_CELLS: u64 = 18;
const METER_WIDTH: f32 = 180.0;
const METER_HEIGHT: f32 = 10.0;
/// A strip at least this tall has room to put each caption above its number.
const TWO_LINES_HEIGHT: f32 = 64.0;
const POINT_GLINT_SECONDS: f32 = 0.3;

pub fn view(rules: &Rules, effects: &Effects, best: u64, scene: &mut Scene) {
    let stage = scene.stage();
    let strip = rect(0.0, 0.0, stage.width, stage.height * HUD_HEIGHT_OF_STAGE);
    scene.fill(Shape::rectangle(strip), NIGHT.faded(0.75));
    scene.haze(strip.at(0.5, 1.0), 0.75 * stage.width, 1.5, PURPLE.additive());

    let glint = 1.0 - effects.point.since.progress(POINT_GLINT_SECONDS);
    let best_color = if rules.score > best && best > 0 { GOLD } else { CYAN };
    figure("SCORE", rules.score, GREEN.mixed(Color::WHITE, 0.6 * glint), Align::Left, strip, scene);
    figure("BEST", best.max(rules.score), best_color, Align::Right, strip, scene);

    let speed = shown_speed(rules);
    let (number, meter_centre) = match strip.height >= TWO_LINES_HEIGHT {
        true => (strip.at(0.5, 0.32), strip.at(0.5, 0.68)),
        false => (strip.centre() + point(METER_WIDTH / 2.0 + 6.0, 0.0), strip.centre() - point(32.0, 0.0)),
    };
    scene.text(format_args!("{speed:.1}x"), neon(SPEED_SIZE, MAGENTA), number);
    meter(rules.speed() as f32, meter_centre, scene);
}

/// Rounded down to a tenth, so that it never reads 2.0 before the banner says so.
pub fn shown_speed(rules: &Rules) -> f64 {
    (rules.speed() * 10.0).floor() / 10.0
}

fn figure(name: &str, value: u64, color: Color, side: Align, strip: Rect, scene: &mut Scene) {
    let (name_style, number_style) =
        (caption(CAPTION_SIZE, MUTED).aligned(side), neon(NUMBER_SIZE, color).aligned(side));
    let x = if side == Align::Left { MARGIN } else { strip.width - MARGIN };
    let y = |fraction: f32| strip.height * fraction;
    let (name_at, number_at) = match (strip.height >= TWO_LINES_HEIGHT, side) {
        (true, _) => (point(x, y(0.28)), point(x, y(0.64))),
        (false, Align::Left) => (point(x, y(0.5)), point(x + name_style.width(name) + CAPTION_SIZE, y(0.5))),
        (false, _) => {
            let digits = (value.max(100).ilog10() + 1) as f32;
            (point(x - digits * number_style.width("0") - CAPTION_SIZE, y(0.5)), point(x, y(0.5)))
        }
    };
    scene.text(name, name_style, name_at);
    scene.text(format_args!("{value:03}"), number_style, number_at);
}

/// A row of slanted cells that light up, from cyan to magenta, as the speed rises.
fn meter(speed: f32, centre: Point, scene: &mut Scene) {
    let bounds = Rect::around(centre, METER_WIDTH, METER_HEIGHT);
    let lit_cells = (speed - 1.0) / (TOP_SPEED - 1) as f32 * METER_CELLS as f32;
    for cell in 0..METER_CELLS {
        let across = |fraction: f32| (cell as f32 + fraction) / METER_CELLS as f32;
        let corners =
            [(0.35, 0.0), (1.0, 0.0), (0.65, 1.0), (0.0, 1.0)].map(|(x, y)| bounds.at(across(x), y));
        let color = MUTED.faded(0.22).mixed(CYAN.mixed(MAGENTA, across(0.5)), lit_cells - cell as f32);
        scene.fill(Shape::polygon(&corners), color);
    }
}
