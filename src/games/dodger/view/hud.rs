//! The strip along the top: score, next rank, speed and best.

use engine::game::Best;
use engine::style::{CYAN, GOLD, GREEN, MAGENTA, MUTED, NIGHT, PALE, PURPLE, caption, neon};
use raster::{Align, Color, Point, Rect, Scene, Shape, point, rect};

use crate::effects::Effects;
use crate::look::HUD_HEIGHT_OF_STAGE;
use crate::rules::Rules;
use crate::rules::field::Variant;
use crate::rules::tuning::TOP_SPEED;

const MARGIN: f32 = 20.0;
const CAPTION_SIZE: f32 = 13.0;
const RANK_SIZE: f32 = 12.0;
const NUMBER_SIZE: f32 = 28.0;
const SPEED_SIZE: f32 = 20.0;
const METER_CELLS: u64 = 12;
const METER_WIDTH: f32 = 120.0;
const METER_HEIGHT: f32 = 10.0;
const RANK_BAR_WIDTH: f32 = 190.0;
/// A strip at least this tall has room for two lines.
const TWO_LINES_HEIGHT: f32 = 64.0;
const POINT_GLINT_SECONDS: f32 = 0.3;

fn strip(stage: Rect) -> Rect {
    rect(0.0, 0.0, stage.width, stage.height * HUD_HEIGHT_OF_STAGE)
}

/// What lies beneath the hazards.
pub fn view_strip(rules: &Rules, scene: &mut Scene) {
    let strip = strip(scene.stage());
    scene.fill(Shape::rectangle(strip), NIGHT.faded(0.75));
    scene.haze(strip.at(0.5, 1.0), 0.75 * strip.width, 1.5, PURPLE.additive());
    let (speed, rank) = if strip.height >= TWO_LINES_HEIGHT {
        (strip.at(0.5, 0.28), strip.at(0.5, 0.66))
    } else {
        (strip.at(0.63, 0.5), strip.at(0.38, 0.42))
    };
    meter(rules.rain.speed() as f32, speed - point(28.0, 0.0), scene);
    let place = speed + point(METER_WIDTH / 2.0 + 4.0, 0.0);
    scene.text(format_args!("{:.1}x", shown_speed(rules)), neon(SPEED_SIZE, MAGENTA), place);
    next_rank(rules, rank, scene);
}

/// The two numbers, which alone lie over the hazards.
pub fn view_figures(rules: &Rules, effects: &Effects, best: Best, scene: &mut Scene) {
    let digits = if rules.rain.variant == Variant::Classic { 3 } else { 5 };
    let score = rules.score();
    if rules.is_for_two() {
        let sides = [("P1", Align::Left), ("P2", Align::Right)];
        for ((runner, shown), (name, side)) in rules.runners.iter().zip(&effects.figures).zip(sides) {
            let color = if runner.is_alive() { shown.art.cloak().rims[1] } else { MUTED.mixed(NIGHT, 0.3) };
            figure(name, runner.score, digits, color, side, scene);
        }
        return;
    }
    let glint = 1.0 - effects.since_second.progress(POINT_GLINT_SECONDS);
    figure("SCORE", score, digits, GREEN.mixed(Color::WHITE, 0.6 * glint), Align::Left, scene);
    let is_ahead = rules.is_ranked && score > best.score;
    let color = if is_ahead && best.score > 0 { GOLD } else { CYAN };
    figure(best.caption(), if is_ahead { score } else { best.score }, digits, color, Align::Right, scene);
}

/// Rounded down to a tenth, so that it never reads 2.0 before the slam says so.
pub fn shown_speed(rules: &Rules) -> f64 {
    (rules.rain.speed() * 10.0).floor() / 10.0
}

fn figure(name: &str, value: u64, fewest_digits: usize, color: Color, side: Align, scene: &mut Scene) {
    let strip = strip(scene.stage());
    let name_style = caption(CAPTION_SIZE, MUTED);
    let number_style = neon(NUMBER_SIZE, color);
    let digits = fewest_digits.max(value.max(1).ilog10() as usize + 1);
    let name_width = name_style.width(name);
    let number_width = digits as f32 * number_style.width("0");
    let from_side = |inset: f32, width: f32, down: f32| {
        let x = MARGIN + inset + width / 2.0;
        point(if side == Align::Left { x } else { strip.width - x }, strip.height * down)
    };
    let (name_at, number_at) = match side {
        _ if strip.height >= TWO_LINES_HEIGHT => {
            (from_side(0.0, name_width, 0.26), from_side(0.0, number_width, 0.64))
        }
        Align::Left => {
            (from_side(0.0, name_width, 0.5), from_side(name_width + CAPTION_SIZE, number_width, 0.5))
        }
        _ => (from_side(number_width + CAPTION_SIZE, name_width, 0.5), from_side(0.0, number_width, 0.5)),
    };
    // A glyph that falls through here passes behind this.
    let backing = Rect::around(number_at, number_width + 10.0, NUMBER_SIZE);
    scene.fill(Shape::rounded(backing, 6.0), NIGHT.faded(0.9));
    scene.text(name, name_style, name_at);
    scene.text(format_args!("{value:0digits$}"), number_style, number_at);
}

/// Its name and its score, over a bar that fills on the way there.
fn next_rank(rules: &Rules, centre: Point, scene: &mut Scene) {
    let style = caption(RANK_SIZE, PALE.mixed(MUTED, 0.4));
    let score = rules.score();
    if !rules.is_ranked {
        return scene.text("PRACTICE", caption(CAPTION_SIZE, GOLD), centre + point(0.0, 3.0));
    }
    let held = rules.mode.rank_at(score);
    let Some(next) = rules.mode.rank_after(score) else {
        return scene.text(
            held.map_or("", |rank| rank.name),
            caption(RANK_SIZE, GOLD),
            centre + point(0.0, 3.0),
        );
    };
    scene.text(format_args!("{} AT {}", next.name, next.score), style, centre);
    let from = held.map_or(0, |rank| rank.score);
    let bar = Rect::around(centre + point(0.0, 13.0), RANK_BAR_WIDTH, 3.0);
    let filled = bar.width * (score - from) as f32 / (next.score - from) as f32;
    scene.fill(Shape::rectangle(bar), MUTED.faded(0.22));
    scene.fill(Shape::rectangle(Rect { width: filled, ..bar }), CYAN.faded(0.8));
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
