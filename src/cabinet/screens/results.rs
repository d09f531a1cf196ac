//! The game-over screen.

use super::screen::{Screen, ScreenName};
use crate::run::Run;
use crate::state::State;
use crate::transition::Party;
use crate::transition::{Destination, Transition};
use crate::widgets::menu::{Items, Menu};
use crate::widgets::page::{by_shape, centring, dusk};
use engine::ease;
use engine::game::{Mood, Purpose, Verdict};
use engine::input::{Button, Input, START_TWO};
use engine::sound::Music;
use engine::style::{CYAN, GOLD, GREEN, MUTED, PALE, PINK, PURPLE, caption, neon};
use raster::{Placement, Point, Rect, Scene, Text, point, rect};

const TRAINED_BUTTONS: Items<Transition> = &[
    ("START A RUN", Transition::forward(Destination::PlayAgain(Party::AsChosen))),
    ("TITLE", Transition::forward(Destination::Title)),
];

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

#[derive(Clone, Default)]
pub struct Results {
    menu: Menu,
}

fn buttons(state: &State) -> Items<'static, Transition> {
    let was_training = state.run.as_ref().is_some_and(|run| run.purpose == Purpose::Training);
    if was_training { TRAINED_BUTTONS } else { state.venue.results_buttons }
}

impl Screen for Results {
    fn name(&self) -> ScreenName {
        ScreenName::Results
    }

    fn tick(&mut self, state: &mut State, input: &Input) -> Option<Transition> {
        if state.selection.label().is_for_two() && input.was_pressed(START_TWO) {
            return Some(Transition::forward(Destination::PlayAgain(Party::Two)));
        }
        if input.was_pressed(Button::Back) {
            return Some(Transition::backward(Destination::Title));
        }
        self.menu.tick(buttons(state), layout(self.stage(state)).menu, input)
    }

    fn view(&self, state: &State, scene: &mut Scene) {
        let Some(run) = &state.run else { return };
        let layout = layout(scene.stage());
        let seconds = state.feedback.screen_seconds();
        dusk(scene);
        (run.cartridge.label.results_picture)(
            &run.cartridge.poster(layout.picture, layout.heading, seconds),
            scene,
        );
        draw_verdict(run.game.verdict(), &layout, scene);
        self.menu.view(buttons(state), layout.menu, scene);
        draw_figures(run, &layout, seconds, scene);
    }

    fn stage(&self, state: &State) -> Rect {
        state.selection.poster_stage()
    }

    fn music(&self, state: &State, _: Option<Music>) -> Option<Music> {
        Some(Music::of(state.selection.label().results_theme))
    }
}

fn draw_verdict(Verdict { words, mood }: Verdict, layout: &Layout, scene: &mut Scene) {
    scene.fixed_layer("results");
    let color = match mood {
        Mood::Good => GREEN,
        Mood::Bad => PINK,
    };
    scene.haze(
        layout.heading.centre(),
        0.7 * layout.heading.width,
        HEADING_SIZE,
        color.faded(0.14).additive(),
    );
    scene.text(words, neon(HEADING_SIZE, color).spaced(0.08), layout.heading.centre());
}

fn draw_figures(run: &Run, layout: &Layout, seconds: f32, scene: &mut Scene) {
    scene.fixed_layer("figures");
    if run.purpose == Purpose::Training {
        return scene.text(
            "Now for the real thing.",
            Text::new(22.0, PALE),
            layout.score + point(0.0, 0.4 * SCORE_SIZE),
        );
    }

    let score = run.game.score();
    let best = run.surroundings.best;
    let (words, words_color, color) =
        if score > best { ("NEW BEST", GOLD, GOLD) } else { ("SCORE", MUTED, GREEN) };
    scene.text(words, caption(16.0, words_color), layout.score - point(0.0, 0.6 * SCORE_SIZE));
    let pop = ease::between(0.6, 1.0, ease::elastic(ease::progress(seconds, SCORE_POP_SECONDS)));
    scene.text(score, neon(SCORE_SIZE, color), Placement::at(layout.score).scaled(pop));

    let statistics = run.game.statistics();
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
