//! A game's title screen: its poster, the best score, a start button and the controls.

use super::{Choice, by_shape, centring};
use crate::cabinet::menu::Menu;
use crate::cabinet::settings::bindings::Bindings;
use crate::engine::date::Date;
use crate::engine::input::{Control, Player};
use crate::engine::key::Key;
use crate::engine::program::{Cartridge, Difficulty, Gesture, Players, Poster};
use crate::engine::style::{GOLD, MUTED, NIGHT, PALE, PURPLE, caption};
use crate::raster::{Align, Point, Rect, Scene, Shape, Text, point, rect};

/// What a title screen offers besides a plain run.
#[derive(Clone, Copy)]
pub struct Offer {
    /// How many would play, in a game that offers the choice.
    pub players: Option<Players>,
    pub has_ghost: bool,
    /// How hard it would be, in a game that offers the choice, and with it training.
    pub difficulty: Option<Difficulty>,
    pub is_kiosk: bool,
}

pub fn items(offer: Offer) -> Vec<(&'static str, Choice)> {
    let (start, other_way) = match offer.players {
        // On easy a run never ends, which would make one coin last all day.
        None => match offer.difficulty.filter(|_| !offer.is_kiosk) {
            None => ("START", None),
            Some(Difficulty::Normal) => ("START", Some(("EASIER", Choice::Difficulty(Difficulty::Easy)))),
            Some(Difficulty::Easy) => {
                ("START ON EASY", Some(("HARDER", Choice::Difficulty(Difficulty::Normal))))
            }
        },
        Some(Players::One) => ("START ALONE", Some(("FOR TWO", Choice::Players(Players::Two)))),
        Some(Players::Two) => ("START TOGETHER", Some(("FOR ONE", Choice::Players(Players::One)))),
    };
    let items = [
        Some((start, Choice::Play)),
        other_way,
        (offer.difficulty.is_some() && !offer.is_kiosk).then_some(("TRAINING", Choice::Train)),
        offer.has_ghost.then_some(("GHOST", Choice::Race)),
        Some(("SCORES", Choice::Scores)),
        (!offer.is_kiosk).then_some(("SETTINGS", Choice::Settings)),
        Some((if offer.is_kiosk { "BACK" } else { "HOME" }, Choice::Back)),
    ];
    items.into_iter().flatten().collect()
}

pub const KIOSK_WARNING: &str = "This game has flashing effects.";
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

pub fn menu_centre(stage: Rect) -> Point {
    layout(stage).menu
}

pub fn poster(stage: Rect, seconds: f32) -> Poster {
    Poster { picture: layout(stage).picture, heading: layout(stage).heading, seconds }
}

/// As a kiosk shows it, where players see a stick and numbered buttons, and no keys.
pub fn symbol(control: Control) -> &'static str {
    ["◄", "►", "▲", "▼", "(1)", "(2)", "(3)", "(4)", "Start", "Coin"][control as usize]
}

pub struct Facts {
    pub best: u64,
    pub daily: Option<Date>,
    pub offer: Offer,
    /// Whether to warn of flashes.
    pub warns: bool,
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

pub fn view(
    cartridge: &dyn Cartridge,
    facts: &Facts,
    bindings: &Bindings,
    menu: &Menu,
    seconds: f32,
    scene: &mut Scene,
) {
    let layout = layout(scene.stage());
    cartridge.title(&poster(scene.stage(), seconds), scene);
    scene.fixed_layer("controls");
    let headline = caption(16.0, GOLD).glowing(3.0);
    match (facts.daily, facts.best) {
        (None, 0) => {}
        (None, best) => scene.text(format_args!("BEST {best}"), headline, layout.best),
        (Some(day), best) => scene.text(format_args!("DAILY RUN {day} · BEST {best}"), headline, layout.best),
    }
    let is_kiosk = facts.offer.is_kiosk;
    let (words, style) = match facts.warns {
        true if is_kiosk => (KIOSK_WARNING, Text::new(13.0, GOLD)),
        false if is_kiosk => ("Good luck.", Text::new(13.0, MUTED)),
        true => ("Flashing effects. Turn them off in Settings (F2).", Text::new(13.0, GOLD)),
        false => ("M mute  F1 source  F3 x-ray  F11 fullscreen", Text::new(13.0, MUTED)),
    };
    scene.fill(
        Shape::rounded(Rect::around(layout.footer, style.width(words) + CONTROLS_PADDING, 24.0), 8.0),
        NIGHT.faded(0.9),
    );
    scene.text(words, style, layout.footer);
    let confirm = (Gesture::Either(Control::Start, Control::A), "start");
    let is_at_hand = |(gesture, _): &&(Gesture, &str)| !(is_kiosk && matches!(gesture, Gesture::AtDesk(_)));
    let controls: Vec<_> =
        [&confirm].into_iter().chain(cartridge.label().controls).filter(is_at_hand).collect();
    let pitch = CONTROLS_PITCH.min(CONTROLS_HEIGHT / controls.len() as f32);
    let plate =
        Rect::around(layout.controls, CONTROLS_WIDTH, pitch * controls.len() as f32 + CONTROLS_PADDING);
    scene.fill(Shape::rounded(plate, 8.0), NIGHT.faded(0.85));
    scene.fill(Shape::rounded(plate, 8.0).stroked(1.0), PURPLE.faded(0.35));
    for (row, (gesture, meaning)) in controls.iter().enumerate() {
        let keys = match gesture {
            Gesture::Keys(controls) if is_kiosk => {
                controls.iter().copied().map(symbol).collect::<Vec<_>>().join(" ")
            }
            Gesture::Either(first, second) if is_kiosk => {
                format!("{} or {}", symbol(*first), symbol(*second))
            }
            Gesture::Keys(controls) => keys_for(controls, facts.offer.players.unwrap_or_default(), bindings),
            Gesture::Either(first, second) => {
                let main_keys =
                    [first, second].map(|&control| bindings.keys(Players::One, Player::One, control).next());
                main_keys.into_iter().flatten().map(Key::name).collect::<Vec<_>>().join(" or ")
            }
            Gesture::AtDesk(words) | Gesture::Other(words) => words.to_string(),
        };
        let y = plate.top + CONTROLS_PADDING / 2.0 + pitch * (row as f32 + 0.5);
        let (left, right) = (plate.left + CONTROLS_PADDING, plate.right() - CONTROLS_PADDING);
        scene.text(keys, Text::new(CONTROLS_SIZE, PALE).aligned(Align::Left), point(left, y));
        scene.text(meaning, Text::new(CONTROLS_SIZE, MUTED).aligned(Align::Right), point(right, y));
    }
    menu.view(&items(facts.offer), layout.menu, scene);
}
