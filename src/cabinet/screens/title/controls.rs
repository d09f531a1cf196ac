//! The plate on a title that says what to press.

use engine::game::{Equipment, Gesture, Markings};
use engine::input::{Control, Player};
use engine::key::Key;
use engine::setup::Players;
use engine::style::{MUTED, NIGHT, PALE, PURPLE};
use raster::{Align, Point, Rect, Scene, Shape, Text, point};

use crate::state::State;

const CONTROLS_WIDTH: f32 = 320.0;
const CONTROLS_PITCH: f32 = 20.0;
/// The most room that there is for all the rows.
const CONTROLS_HEIGHT: f32 = 80.0;
const CONTROLS_SIZE: f32 = 14.0;
const LEAST_PITCH_EM: f32 = 1.1;
const CONTROLS_PADDING: f32 = 16.0;

/// For a pad or a panel, where players see a stick and buttons, and no keys.
pub fn symbol(control: Control, markings: Markings) -> String {
    let [a, b, c, d] = markings.names().map(|name| format!("({name})"));
    ["◄", "►", "▲", "▼", &a, &b, &c, &d, "Start", "Coin"][control as usize].to_owned()
}

/// Player 1's button on a pad, or their main key at a desk.
pub fn name_of_control(control: Control, state: &State) -> String {
    let mut keys = state.saved.settings.bindings.keys(Players::One, Player::One, control);
    match state.prompts() {
        prompts if prompts.is_at_desk() => keys.next().map(|key| state.keycaps.name(key)).unwrap_or_default(),
        prompts => symbol(control, prompts.markings),
    }
}

/// The keys for `controls` as they are bound now, such as "◄ ► or A D".
fn keys_for(controls: &[Control], state: &State) -> String {
    let (players, bindings) = (state.selection.players(), &state.saved.settings.bindings);
    let symbol = |key: Key| match key {
        Key::Left => "◄".into(),
        Key::Right => "►".into(),
        Key::Up => "▲".into(),
        Key::Down => "▼".into(),
        _ => state.keycaps.name(key),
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
    let prompts = state.prompts();
    let name = |control: &Control| name_of_control(*control, state);
    Some(match gesture {
        Gesture::Keys(controls) if prompts.is_at_desk() => keys_for(controls, state),
        Gesture::Keys(controls) => controls.iter().map(name).collect::<Vec<_>>().join(" "),
        Gesture::Either(first, second) => [first, second]
            .map(name)
            .into_iter()
            .filter(|name| !name.is_empty())
            .collect::<Vec<_>>()
            .join(" or "),
        Gesture::AtDesk(_) if !prompts.is_at_desk() => return None,
        Gesture::AtDesk(words) | Gesture::Other(words) => prompts.say(words),
    })
}

/// What to press in the chosen program, and what each does.
pub fn instructions(state: &State) -> Vec<(String, &'static str)> {
    let controls = state.selection.label().controls_in(state.selection.mode());
    controls.filter_map(|(gesture, meaning)| Some((describe(&gesture, state)?, meaning))).collect()
}

pub fn draw(state: &State, centre: Point, scene: &mut Scene) {
    let mut rows = instructions(state);
    // A finger starts by pressing START.
    if state.prompts().equipment != Equipment::Touch {
        let confirm = describe(&Gesture::Either(Control::Start, Control::A), state);
        rows.splice(..0, confirm.map(|keys| (keys, "start")));
    }
    let size = state.venue.reach.legible(CONTROLS_SIZE);
    let pitch = CONTROLS_PITCH.min(CONTROLS_HEIGHT / rows.len() as f32).max(LEAST_PITCH_EM * size);
    let width = CONTROLS_WIDTH * size / CONTROLS_SIZE;
    let plate = Rect::around(centre, width, pitch * rows.len() as f32 + CONTROLS_PADDING);
    scene.fill(Shape::rounded(plate, 8.0), NIGHT.faded(0.85));
    scene.fill(Shape::rounded(plate, 8.0).stroked(1.0), PURPLE.faded(0.35));
    for (row, (keys, meaning)) in rows.iter().enumerate() {
        let y = plate.top + CONTROLS_PADDING / 2.0 + pitch * (row as f32 + 0.5);
        let left = point(plate.left + CONTROLS_PADDING, y);
        let right = point(plate.right() - CONTROLS_PADDING, y);
        scene.text(keys, Text::new(size, PALE).aligned(Align::Left), left);
        scene.text(meaning, Text::new(size, MUTED).aligned(Align::Right), right);
    }
}
