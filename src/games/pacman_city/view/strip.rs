//! The strip above the city: score, best, clock, lit districts, level or speed, and lives.

use std::fmt::Display;
use std::sync::LazyLock;

use super::figures::{self, Stamp};
use crate::look::{DISTRICT_COLORS, HURRY_TICKS};
use crate::rules::Rules;
use crate::rules::tuning::{STAGE, STRIP_HEIGHT};
use engine::TICKS_PER_SECOND;
use engine::game::Best;
use engine::style::{CYAN, GOLD, GREEN, MUTED, PINK, caption, neon};
use raster::{Align, Color, Rect, Scene, Shape, point};

const MIDDLE: f32 = STRIP_HEIGHT / 2.0;
const CAPTION_SIZE: f32 = 13.0;
const NUMBER_SIZE: f32 = 26.0;
const POWER_BAR_WIDTH: f32 = 120.0;

static LIFE: LazyLock<Stamp> = LazyLock::new(|| {
    Stamp::new(68.0, |centre, scene| figures::player(centre, 12.0, point(1.0, 0.0), 0.6, scene))
});

pub fn view(rules: &Rules, best: Best, scene: &mut Scene) {
    figure("SCORE", format_args!("{:05}", rules.score), GOLD, 76.0, scene);
    figure(best.caption(), format_args!("{:05}", best.score.max(rules.score)), CYAN, 240.0, scene);
    match &rules.rush {
        Some(rush) => {
            figure("SPEED", rush.speed(), CYAN, 690.0, scene);
            // What the next bite is worth.
            if rules.power_ticks > 0 {
                figure("NEXT", rush.ghost_points(), GOLD, 798.0, scene);
            } else {
                figure("DOT", rush.dot_points(), CYAN, 798.0, scene);
            }
        }
        None => {
            figure("LEVEL", rules.level, CYAN, 690.0, scene);
            figure("DOTS", rules.dots_left, CYAN, 798.0, scene);
        }
    }
    for life in 0..rules.lives {
        LIFE.view(point(898.0 + 32.0 * life as f32, MIDDLE), scene);
    }
    for (index, (color, is_lit)) in DISTRICT_COLORS.into_iter().zip(rules.is_lit).enumerate() {
        let place = point(366.0 + 17.0 * (index % 3) as f32, MIDDLE - 7.5 + 15.0 * (index / 3) as f32);
        scene.fill(
            Shape::rectangle(Rect::around(place, 14.0, 12.0)),
            color.faded(if is_lit { 1.0 } else { 0.22 }),
        );
    }
    let seconds = rules.clock_ticks.div_ceil(TICKS_PER_SECOND);
    let color = if (1..=HURRY_TICKS).contains(&rules.clock_ticks) { PINK } else { GREEN };
    let clock = point(STAGE.x / 2.0, MIDDLE - 2.0);
    scene.text(format_args!("{}:{:02}", seconds / 60, seconds % 60), neon(32.0, color), clock);
    let width = POWER_BAR_WIDTH * rules.power_ticks as f32 / rules.full_power_ticks as f32;
    scene.fill(Shape::rounded(Rect::around(point(clock.x, STRIP_HEIGHT - 5.5), width, 5.0), 2.5), GOLD);
}

fn figure(name: &str, value: impl Display, color: Color, x: f32, scene: &mut Scene) {
    scene.text(name, caption(CAPTION_SIZE, MUTED).aligned(Align::Right), point(x - 10.0, MIDDLE));
    scene.text(value, neon(NUMBER_SIZE, color).aligned(Align::Left), point(x, MIDDLE));
}
