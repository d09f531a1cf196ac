//! The game-over screen.

use super::{Choice, by_shape, centring, dusk};
use crate::cabinet::menu::{Items, Menu};
use crate::cabinet::run::Run;
use crate::engine::ease;
use crate::engine::program::{DEFEAT, Poster};
use crate::engine::style::{CYAN, GOLD, GREEN, MUTED, PALE, PINK, PURPLE, caption, neon};
use crate::raster::{Placement, Point, Rect, Scene, Text, point, rect};

const KIOSK_ITEMS: Items<Choice> =
    &[("PLAY AGAIN", Choice::Play), ("SCORES", Choice::Scores), ("GAMES", Choice::Games)];
const ITEMS: Items<Choice> =
    &[("PLAY AGAIN", Choice::Play), ("SCORES", Choice::Scores), ("TITLE", Choice::Title)];
const TRAINED_ITEMS: Items<Choice> = &[("START A RUN", Choice::Play), ("TITLE", Choice::Title)];

const HEADING_SIZE: f32 = 66.0;
const SCORE_SIZE: f32 = 96.0;
const SCORE_POP_SECONDS: f32 = 0.7;
const FIGURES_WIDTH: f32 = 420.0;

struct Layout {
    picture: Rect,
    heading: Rect,
    score: Point,
    figures: Point,
    menu: Point,
}

const LANDSCAPE: Layout = Layout {
    picture: rect(82.0, 102.0, 320.0, 480.0),
    heading: rect(486.0, 40.0, 420.0, 80.0),
    score: point(696.0, 214.0),
    figures: point(696.0, 322.0),
    menu: point(696.0, 420.0),
};
const PORTRAIT: Layout = Layout {
    picture: rect(150.0, 176.0, 240.0, 360.0),
    heading: rect(60.0, 36.0, 420.0, 80.0),
    score: point(270.0, 636.0),
    figures: point(270.0, 738.0),
    menu: point(270.0, 832.0),
};

fn layout(stage: Rect) -> Layout {
    let (layout, offset) = (by_shape(stage, LANDSCAPE, PORTRAIT), centring(stage));
    Layout {
        picture: layout.picture.moved(offset),
        heading: layout.heading.moved(offset),
        score: layout.score + offset,
        figures: layout.figures + offset,
        menu: layout.menu + offset,
    }
}

pub fn items(is_kiosk: bool, was_training: bool) -> Items<'static, Choice> {
    match (is_kiosk, was_training) {
        (true, _) => KIOSK_ITEMS,
        (false, true) => TRAINED_ITEMS,
        (false, false) => ITEMS,
    }
}

pub fn menu_centre(stage: Rect) -> Point {
    layout(stage).menu
}

pub fn view(run: &Run, menu: &Menu, is_kiosk: bool, seconds: f32, scene: &mut Scene) {
    let stage = scene.stage();
    let layout = layout(stage);
    dusk(scene);
    run.cartridge.epitaph(&Poster { picture: layout.picture, heading: layout.heading, seconds }, scene);

    scene.fixed_layer("results");
    let words = run.program.last_words().unwrap_or(run.cartridge.label().last_words);
    let mood = if words == DEFEAT { PINK } else { GREEN };
    scene.haze(
        layout.heading.centre(),
        0.7 * layout.heading.width,
        HEADING_SIZE,
        mood.faded(0.14).additive(),
    );
    scene.text(words, neon(HEADING_SIZE, mood).spaced(0.08), layout.heading.centre());

    menu.view(items(is_kiosk, run.is_training), layout.menu, scene);
    scene.fixed_layer("figures");
    if run.is_training {
        return scene.text(
            "Now for the real thing.",
            Text::new(22.0, PALE),
            layout.score + point(0.0, 0.4 * SCORE_SIZE),
        );
    }

    let (score, best) = (run.program.score(), run.surroundings.best);
    let (words, words_color, color) =
        if score > best { ("NEW BEST", GOLD, GOLD) } else { ("SCORE", MUTED, GREEN) };
    scene.text(words, caption(16.0, words_color), layout.score - point(0.0, 0.6 * SCORE_SIZE));
    let pop = ease::between(0.6, 1.0, ease::elastic(ease::progress(seconds, SCORE_POP_SECONDS)));
    scene.text(score, neon(SCORE_SIZE, color), Placement::at(layout.score).scaled(pop));

    let statistics = run.program.statistics();
    let count = statistics.len() + 1;
    let column = |index: usize| {
        layout.figures + point(FIGURES_WIDTH * ((index as f32 + 0.5) / count as f32 - 0.5), 0.0)
    };
    for side in [-1.0, 1.0] {
        scene.haze(layout.figures + point(0.0, side * 38.0), 0.62 * FIGURES_WIDTH, 1.4, PURPLE.additive());
    }
    figure("BEST", best.max(score), column(0), scene);
    for (index, statistic) in statistics.iter().enumerate() {
        figure(statistic.label, &statistic.value, column(index + 1), scene);
    }
}

fn figure(label: &str, value: impl std::fmt::Display, centre: Point, scene: &mut Scene) {
    scene.text(label, caption(13.0, MUTED), centre - point(0.0, 16.0));
    scene.text(value, neon(28.0, CYAN), centre + point(0.0, 11.0));
}
