//! A game's title screen: its poster, the best score, a start button and the controls.

use super::screen::{Screen, ScreenName};
use crate::settings::bindings::Bindings;
use crate::sounds;
use crate::state::State;
use crate::transition::Party;
use crate::transition::{Destination, Transition};
use crate::venue::Visitors;
use crate::widgets::menu::Menu;
use crate::widgets::page::{by_shape, centring};
use engine::game::{Equipment, Gesture};
use engine::input::{Button, Input, START_TWO};
use engine::input::{Control, Player};
use engine::key::Key;
use engine::setup::{Difficulty, Players};
use engine::sound::Music;
use engine::style::{GOLD, MUTED, NIGHT, PALE, PURPLE, caption};
use raster::{Align, Point, Rect, Scene, Shape, Text, point, rect};

#[derive(Clone, Default)]
pub struct Title {
    menu: Menu,
}

/// What a button does.
#[derive(Clone, Copy)]
enum Choice {
    Go(Transition),
    Players(Players),
    Difficulty(Difficulty),
}

fn buttons(state: &State) -> Vec<(&'static str, Choice)> {
    let go = |destination| Choice::Go(Transition::forward(destination));
    let label = state.selection.label();
    let setup = state.selection.setup(0);
    let has_options = state.venue.has_title_options;
    let mut buttons = vec![("START", go(Destination::Play(Party::AsChosen)))];
    if label.is_for_two() {
        let (start, other_way, others) = match setup.players {
            Players::One => ("START ALONE", "FOR TWO", Players::Two),
            Players::Two => ("START TOGETHER", "FOR ONE", Players::One),
        };
        buttons[0].0 = start;
        buttons.push((other_way, Choice::Players(others)));
    }
    if has_options && setup.mode.has_choice_of_difficulty() {
        let next = setup.mode.difficulty_after(setup.difficulty);
        if setup.difficulty == Difficulty::Easy {
            buttons[0].0 = "START ON EASY";
        }
        buttons.push((if next < setup.difficulty { "EASIER" } else { "HARDER" }, Choice::Difficulty(next)));
    }
    if has_options && label.has_training {
        buttons.push(("TRAINING", go(Destination::Train)));
    }
    if state.ghost().is_some() {
        buttons.push(("GHOST", go(Destination::Race)));
    }
    buttons.push(("SCORES", go(Destination::Scores)));
    if has_options {
        buttons.push(("SETTINGS", go(Destination::Settings)));
    }
    buttons.push((state.venue.way_out, Choice::Go(Transition::backward(Destination::Home))));
    buttons
}

const CONTROLS_WIDTH: f32 = 320.0;
const CONTROLS_PITCH: f32 = 20.0;
/// The most room that there is for all the rows.
const CONTROLS_HEIGHT: f32 = 88.0;
const CONTROLS_SIZE: f32 = 14.0;
const CONTROLS_PADDING: f32 = 16.0;

struct Layout {
    picture: Rect,
    heading: Rect,
    best: Point,
    menu: Point,
    controls: Point,
    footer: Point,
}

const LANDSCAPE: Layout = Layout {
    picture: rect(82.0, 102.0, 320.0, 480.0),
    heading: rect(486.0, 34.0, 420.0, 190.0),
    best: point(696.0, 244.0),
    menu: point(696.0, 292.0),
    controls: point(696.0, 436.0),
    footer: point(696.0, 512.0),
};
const PORTRAIT: Layout = Layout {
    picture: rect(130.0, 312.0, 280.0, 420.0),
    heading: rect(40.0, 40.0, 460.0, 200.0),
    best: point(270.0, 254.0),
    menu: point(270.0, 718.0),
    controls: point(270.0, 858.0),
    footer: point(270.0, 932.0),
};

fn layout(stage: Rect) -> Layout {
    let (layout, offset) = (by_shape(stage, LANDSCAPE, PORTRAIT), centring(stage));
    Layout {
        picture: layout.picture.moved(offset),
        heading: layout.heading.moved(offset),
        best: layout.best + offset,
        menu: layout.menu + offset,
        controls: layout.controls + offset,
        footer: layout.footer + offset,
    }
}

/// The chosen program's background, picture and name, moved by `offset`.
pub fn draw_poster(state: &State, offset: Point, seconds: f32, scene: &mut Scene) {
    let Layout { picture, heading, .. } = layout(scene.stage());
    let poster = state.selection.chosen.poster(picture.moved(offset), heading.moved(offset), seconds);
    (state.selection.label().title_picture)(&poster, scene);
}

/// For a panel, where players see a stick and numbered buttons, and no keys.
pub fn symbol(control: Control) -> &'static str {
    ["◄", "►", "▲", "▼", "(1)", "(2)", "(3)", "(4)", "Start", "Coin"][control as usize]
}

/// The keys for `controls` as they are bound now, such as "◄ ► or A D".
fn keys_for(controls: &[Control], players: Players, bindings: &Bindings) -> String {
    let symbol = |key: Key| match key {
        Key::Left => "◄",
        Key::Right => "►",
        Key::Up => "▲",
        Key::Down => "▼",
        _ => key.name(),
    };
    let (sets, conjunction) = match players {
        Players::One => ([(Player::One, 0), (Player::One, 1)], " or "),
        Players::Two => ([(Player::One, 0), (Player::Two, 0)], " and "),
    };
    let nth_keys = |(player, nth)| {
        controls
            .iter()
            .filter_map(|&control| bindings.keys(players, player, control).nth(nth))
            .map(symbol)
            .collect::<Vec<_>>()
            .join(" ")
    };
    // A second set is shown only if it is a whole one.
    let is_whole = |keys: &String| keys.split_whitespace().count() == controls.len();
    sets.map(nth_keys).into_iter().filter(is_whole).collect::<Vec<_>>().join(conjunction)
}

/// What to press for `gesture`, on the equipment that there is. `None` if it cannot be made there.
fn describe(gesture: &Gesture, state: &State) -> Option<String> {
    let bindings = &state.saved.settings.bindings;
    Some(match (gesture, state.venue.equipment) {
        (Gesture::Keys(controls), Equipment::Panel) => {
            controls.iter().copied().map(symbol).collect::<Vec<_>>().join(" ")
        }
        (Gesture::Keys(controls), Equipment::Desk) => keys_for(controls, state.selection.players(), bindings),
        (Gesture::Either(first, second), Equipment::Panel) => {
            format!("{} or {}", symbol(*first), symbol(*second))
        }
        (Gesture::Either(first, second), Equipment::Desk) => {
            let main_keys =
                [first, second].map(|&control| bindings.keys(Players::One, Player::One, control).next());
            main_keys.into_iter().flatten().map(Key::name).collect::<Vec<_>>().join(" or ")
        }
        (Gesture::AtDesk(_), Equipment::Panel) => return None,
        (Gesture::AtDesk(words), Equipment::Desk) | (Gesture::Other(words), _) => words.to_string(),
    })
}

fn draw_best(state: &State, place: Point, scene: &mut Scene) {
    let style = caption(16.0, GOLD).glowing(3.0);
    let best = state.saved.scores.best(&state.selection.table());
    if let Some(day) = state.selection.day() {
        scene.text(format_args!("DAILY RUN {day} · BEST {best}"), style, place);
    } else if best > 0 {
        scene.text(format_args!("BEST {best}"), style, place);
    }
}

fn draw_footer(state: &State, centre: Point, scene: &mut Scene) {
    let is_new_here = state.run.is_none() || state.venue.visitors == Visitors::Strangers;
    let warns = is_new_here && state.saved.settings.comfort().flash > 0.0;
    let words = if warns { state.venue.flash_warning } else { state.venue.title_hint };
    let style = Text::new(13.0, if warns { GOLD } else { MUTED });
    let plate = Rect::around(centre, style.width(words) + CONTROLS_PADDING, 24.0);
    scene.fill(Shape::rounded(plate, 8.0), NIGHT.faded(0.9));
    scene.text(words, style, centre);
}

fn draw_controls(state: &State, centre: Point, scene: &mut Scene) {
    let confirm = (Gesture::Either(Control::Start, Control::A), "start");
    let mut rows = Vec::new();
    for (gesture, meaning) in [&confirm].into_iter().chain(state.selection.label().controls) {
        if let Some(keys) = describe(gesture, state) {
            rows.push((keys, meaning));
        }
    }
    let pitch = CONTROLS_PITCH.min(CONTROLS_HEIGHT / rows.len() as f32);
    let plate = Rect::around(centre, CONTROLS_WIDTH, pitch * rows.len() as f32 + CONTROLS_PADDING);
    scene.fill(Shape::rounded(plate, 8.0), NIGHT.faded(0.85));
    scene.fill(Shape::rounded(plate, 8.0).stroked(1.0), PURPLE.faded(0.35));
    for (row, (keys, meaning)) in rows.iter().enumerate() {
        let y = plate.top + CONTROLS_PADDING / 2.0 + pitch * (row as f32 + 0.5);
        let left = point(plate.left + CONTROLS_PADDING, y);
        let right = point(plate.right() - CONTROLS_PADDING, y);
        scene.text(keys, Text::new(CONTROLS_SIZE, PALE).aligned(Align::Left), left);
        scene.text(meaning, Text::new(CONTROLS_SIZE, MUTED).aligned(Align::Right), right);
    }
}

impl Screen for Title {
    fn name(&self) -> ScreenName {
        ScreenName::Title
    }

    fn tick(&mut self, state: &mut State, input: &Input) -> Option<Transition> {
        if state.selection.label().is_for_two() && input.was_pressed(START_TWO) {
            return Some(Transition::forward(Destination::Play(Party::Two)));
        }
        if input.was_pressed(Button::Back) {
            return Some(Transition::backward(Destination::Home));
        }
        match self.menu.tick(&buttons(state), layout(self.stage(state)).menu, input)? {
            Choice::Go(transition) => return Some(transition),
            Choice::Players(players) => state.selection.choices.players = players,
            Choice::Difficulty(difficulty) => state.selection.choices.difficulty = difficulty,
        }
        state.feedback.sound = Some(sounds::CONFIRM);
        None
    }

    fn view(&self, state: &State, scene: &mut Scene) {
        let layout = layout(scene.stage());
        draw_poster(state, Point::default(), state.feedback.screen_seconds(), scene);
        scene.fixed_layer("controls");
        draw_best(state, layout.best, scene);
        draw_footer(state, layout.footer, scene);
        draw_controls(state, layout.controls, scene);
        self.menu.view(&buttons(state), layout.menu, scene);
    }

    fn stage(&self, state: &State) -> Rect {
        state.selection.poster_stage()
    }

    fn music(&self, state: &State, _: Option<Music>) -> Option<Music> {
        Some(Music::of(state.selection.label().title_theme))
    }
}
