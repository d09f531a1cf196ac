//! A kiosk's home screen: a row of games that reads from two metres, over the chosen one being played.

use crate::kiosk::house::House;
use crate::kiosk::screens::screen::{KioskScreen, Step};
use crate::screens::screen::ScreenName;
use crate::state::State;
use crate::transition::Destination;
use crate::widgets::demo::Demo;
use crate::widgets::page::by_shape;
use engine::game::Cartridge;
use engine::input::{Button, START_TWO};
use engine::input::{Control, Input};
use engine::setup::Choices;
use engine::style::{GOLD, NEON, NIGHT, PALE, caption, neon, wrapped};
use engine::{TICK_SECONDS, ease};
use raster::internal::SceneExtras;
use raster::{Color, Paint, Point, Rect, Scene, Shape, Text, point, rect};

/// How much of the way that is left the row slides in each tick.
const SLIDE_RATE: f32 = 0.24;
/// The game behind starts once the row has rested for this long, since starting it takes a moment.
const SETTLED_TICKS: u32 = 24;
/// After a move the cards stay dim, and then light up again over the last part of this time.
const DIM_TICKS: (u32, f32) = (22, 9.0);
const DIMMING: f32 = 0.68;
const DEMO_FADE_SECONDS: f32 = 0.6;
const DEMO_BRIGHTNESS: f32 = 0.22;
const SCORE_BAND_HEIGHT: f32 = 56.0;
const ICON_STAGE: Point = point(40.0, 40.0);
/// For the chosen card and the next two out: how far from the middle each is, and how large.
const CARDS: [(f32, f32); 4] = [(0.0, 216.0), (236.0, 140.0), (388.0, 92.0), (490.0, 0.0)];

struct Layout {
    heading: f32,
    cards: f32,
    name: f32,
    name_size: f32,
    blurb: f32,
    facts: f32,
    prompt: f32,
}

const LANDSCAPE: Layout = Layout {
    heading: 40.0,
    cards: 190.0,
    name: 356.0,
    name_size: 68.0,
    blurb: 412.0,
    facts: 450.0,
    prompt: 504.0,
};
const PORTRAIT: Layout = Layout {
    heading: 110.0,
    cards: 330.0,
    name: 520.0,
    name_size: 50.0,
    blurb: 590.0,
    facts: 690.0,
    prompt: 830.0,
};

#[derive(Default)]
pub struct Carousel {
    /// How many cards the row still has to slide.
    slide: f32,
    rest_ticks: u32,
    /// While above 0, the cards and the name are dim, so that flicking through them is no strobe.
    dim_ticks: u32,
    demo: Option<Demo>,
    /// Start 2 led here.
    is_for_two: bool,
}

impl Carousel {
    pub fn for_two() -> Carousel {
        Carousel { is_for_two: true, ..Carousel::default() }
    }
}

impl KioskScreen for Carousel {
    fn name(&self) -> ScreenName {
        ScreenName::Home
    }

    fn tick(&mut self, state: &mut State, house: &mut House, input: &Input) -> Option<Step> {
        if input.was_pressed(Button::Back) {
            return Some(Step::Back);
        }
        if input.was_pressed(START_TWO) {
            return Some(Step::StartTwo);
        }
        if input.confirms() {
            return Some(Step::Forward(Destination::Title));
        }
        let pressed = |controls: [Control; 2]| {
            i32::from(controls.into_iter().any(|control| input.anyone_pressed(control)))
        };
        let steps = pressed([Control::Right, Control::Down]) - pressed([Control::Left, Control::Up]);
        self.slide = ((self.slide + steps as f32) * (1.0 - SLIDE_RATE)).clamp(-1.0, 1.0);
        self.rest_ticks = self.rest_ticks.saturating_add(1);
        self.dim_ticks = if steps == 0 { self.dim_ticks.saturating_sub(1) } else { DIM_TICKS.0 };
        if steps != 0 || self.demo.as_ref().is_some_and(Demo::is_over) {
            (self.demo, self.rest_ticks, self.is_for_two) = (None, 0, false);
        } else if self.rest_ticks >= SETTLED_TICKS {
            self.slide = 0.0;
            let choices = Choices { orientation: state.selection.choices.orientation, ..Choices::default() };
            self.demo.get_or_insert_with(|| house.start_demo(choices, state)).tick();
        }
        if steps != 0 {
            house.lineup.turn(steps, state);
        }
        None
    }

    fn view(&self, state: &State, house: &House, scene: &mut Scene) {
        let stage = scene.stage();
        let layout = by_shape(stage, LANDSCAPE, PORTRAIT);
        let chosen = house.lineup.neighbour(0, state);
        let label = chosen.label;
        let color_of = |game| NEON[state.selection.catalogue.place_of(game) % NEON.len()];
        let color = color_of(chosen);
        let till = house.cashier.till(state);
        let at = |y: f32| point(stage.width / 2.0, y);
        scene.fixed_layer("background");
        scene.clear(NIGHT);
        if let Some(demo) = &self.demo {
            // Large enough to cover the stage, whatever its shape.
            let scale = (stage.width / demo.stage.x).max(stage.height / demo.stage.y);
            demo.view(
                Rect::around(stage.centre(), scale * demo.stage.x, scale * demo.stage.y),
                &state.demo_surroundings(),
                scene,
            );
            let shown =
                ease::progress((self.rest_ticks - SETTLED_TICKS) as f32 * TICK_SECONDS, DEMO_FADE_SECONDS);
            scene.flash(NIGHT.faded(1.0 - DEMO_BRIGHTNESS * shown));
        }
        scene.fixed_layer("carousel");
        // Hides the game's own figures, which would clash with the heading.
        let band = rect(0.0, 0.0, stage.width, 2.0 * SCORE_BAND_HEIGHT);
        scene.fill(
            Shape::rectangle(band),
            Paint::gradient((band.at(0.0, 0.5), NIGHT), (band.at(0.0, 1.0), Color::CLEAR)),
        );
        scene.haze(at(layout.blurb), 0.9 * stage.width, 190.0, NIGHT);
        scene.haze(at(layout.cards), 420.0, 200.0, color.faded(0.14).additive());
        let reach = if house.lineup.programs(state).len() > 4 { 2 } else { 1 };
        for steps in [-3, 3, -2, 2, -1, 1, 0].into_iter().filter(|steps: &i32| steps.abs() <= reach + 1) {
            let game = house.lineup.neighbour(steps, state);
            card(game, color_of(game), steps as f32 + self.slide, reach as f32, at(layout.cards), scene);
        }
        scene.text(label.title.to_uppercase(), neon(layout.name_size, color), at(layout.name));
        scene.flash(NIGHT.faded(DIMMING * ease::progress(self.dim_ticks as f32, DIM_TICKS.1)));
        scene.text("CHOOSE A GAME", caption(26.0, PALE).spaced(0.3), at(layout.heading));
        for (arrow, side) in [("◄", -1.0), ("►", 1.0)] {
            let nudge = 3.0 * ease::wave(state.feedback.screen_seconds(), 1.2);
            scene.text(arrow, neon(34.0, color), at(layout.cards) + point(side * (137.0 + nudge), 0.0));
        }
        for (row, line) in wrapped(label.blurb, by_shape(stage, 60, 28)).enumerate() {
            scene.text(line, Text::new(25.0, PALE), at(layout.blurb + 32.0 * row as f32));
        }
        let players = if label.is_for_two() { "1 OR 2 PLAYERS" } else { "1 PLAYER" };
        let best = state.saved.scores.plain_best(&state.selection.table()).map_or_else(String::new, |best| {
            format!(" · BEST {} {}", best.score, best.initials.trim_matches('-'))
        });
        scene.text(
            format_args!("{players}{best}"),
            caption(by_shape(stage, 21.0, 19.0), color.mixed(PALE, 0.5)),
            at(layout.facts),
        );
        let invitation = if self.is_for_two { "PRESS START 2" } else { till.invitation() };
        let [first, second] =
            by_shape(stage, [point(-190.0, 0.0), point(210.0, 0.0)], [point(0.0, 0.0), point(0.0, 50.0)]);
        scene.text(invitation, neon(32.0, GOLD).spaced(0.1), at(layout.prompt) + first);
        scene.text(till, caption(21.0, GOLD), at(layout.prompt) + second);
    }
}

/// `offset` counts cards from the middle. Past `reach`, a card fades away.
fn card(cartridge: Cartridge, color: Color, offset: f32, reach: f32, middle: Point, scene: &mut Scene) {
    let (index, part) = (offset.abs() as usize, offset.abs().fract());
    let (Some(near), Some(far), true) = (CARDS.get(index), CARDS.get(index + 1), offset.abs() < reach + 1.0)
    else {
        return;
    };
    let side = ease::between(near.1, far.1, part) * (reach + 1.0 - offset.abs()).min(1.0);
    let bounds =
        Rect::around(middle + point(offset.signum() * ease::between(near.0, far.0, part), 0.0), side, side);
    let prominence = (1.0 - offset.abs()).max(0.0);
    scene.haze(bounds.centre(), side, side, color.faded(0.55 * prominence).additive());
    scene.inset(bounds, ICON_STAGE, |scene| {
        cartridge.draw_icon(scene);
        scene.flash(NIGHT.faded(0.5 * (1.0 - prominence)));
    });
    let frame = Shape::rounded(bounds.grown(2.0), 8.0);
    scene.fill(
        frame.stroked(4.0 + 2.0 * prominence),
        color.mixed(NIGHT, 0.55).mixed(color.mixed(Color::WHITE, 0.4), prominence),
    );
}
