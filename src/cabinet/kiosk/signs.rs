//! What a kiosk says over its screens: the credits, a plea for coins, and a warning before it gives up on a player.

use super::house::House;
use super::surround::Surround;
use crate::screens::pause;
use crate::screens::screen::ScreenName;
use crate::state::State;
use engine::style::{GOLD, NIGHT, PALE, caption, neon};
use engine::{TICKS_PER_SECOND, ease};
use raster::{Align, Color, Point, Rect, Scene, Shape, point};

const REFUSAL_SECONDS: f32 = 1.6;
/// In a run, the credits show for this long after a coin.
const COIN_SECONDS: f32 = 3.0;
const DIMMING: f32 = 0.6;
const FADE_SECONDS: f32 = 0.3;
const COUNTDOWN_SECONDS: u32 = 5;
const SIGN_SIZE: f32 = 40.0;
/// Above the pause menu, so that it covers the heading and leaves the buttons.
const SIGN_RISE: f32 = 90.0;
const CREDITS_SIZE: f32 = 18.0;
const CORNER_MARGIN: Point = point(14.0, 16.0);

pub fn view(screen: ScreenName, state: &State, house: &House, surround: Option<Surround>, scene: &mut Scene) {
    let stage = scene.stage();
    let opening = surround.as_ref().map_or(stage, Surround::opening);
    let bezel = if let Some(Surround::Bezel(bezel)) = &surround { Some(bezel) } else { None };
    let till = house.cashier.till(state);
    scene.fixed_layer("signs");
    if let Some(bezel) = bezel.filter(|bezel| bezel.has_free_skirt()) {
        scene.text(till, caption(1.3 * CREDITS_SIZE, GOLD).glowing(3.0), bezel.skirt().centre());
    } else if matches!(
        screen,
        ScreenName::Title
            | ScreenName::Results
            | ScreenName::Initials
            | ScreenName::Paused
            | ScreenName::Scores
    ) || screen == ScreenName::Playing && house.cashier.coin.seconds < COIN_SECONDS
    {
        let style = caption(CREDITS_SIZE, GOLD).glowing(3.0).aligned(Align::Left);
        // A tall screen's hints fill its bottom, and so do a bezel's scores; but a run's figures fill its top.
        let y = if bezel.is_none() && (stage.width > stage.height || state.is_in_run()) {
            stage.height - CORNER_MARGIN.y
        } else {
            CORNER_MARGIN.y
        };
        scene.text(till, style, point(opening.left + CORNER_MARGIN.x, y));
    }
    let opacity = 1.0 - ease::progress(house.cashier.refusal.seconds - REFUSAL_SECONDS, FADE_SECONDS);
    if opacity > 0.0 {
        let small_print =
            if till.credits > 0 { "TWO PLAYERS NEED TWO CREDITS".into() } else { till.to_string() };
        scene.flash(NIGHT.faded(DIMMING * opacity));
        sign("INSERT COIN", &small_print, GOLD.faded(opacity), opacity, opening, scene);
    }
    let idle_seconds = state.saved.settings.kiosk.idle_seconds.0;
    let seconds_left =
        (idle_seconds * TICKS_PER_SECOND).saturating_sub(house.panel.idle_ticks).div_ceil(TICKS_PER_SECOND);
    let has_stake = state.is_in_run() || screen == ScreenName::Initials;
    if has_stake && seconds_left <= COUNTDOWN_SECONDS.min(idle_seconds / 2) {
        sign("STILL THERE?", &format!("MOVE THE STICK · {seconds_left}"), PALE, 1.0, opening, scene);
    }
}

fn sign(words: &str, small_print: &str, color: Color, opacity: f32, stage: Rect, scene: &mut Scene) {
    let centre = pause::menu_centre(stage) - point(0.0, SIGN_RISE);
    let plate =
        Shape::rounded(Rect::around(centre, (10.5 * SIGN_SIZE).min(stage.width), 2.7 * SIGN_SIZE), 14.0);
    scene.fill(plate, NIGHT.faded(opacity));
    scene.fill(plate.stroked(2.0), color);
    scene.text(words, neon(SIGN_SIZE, color).spaced(0.1), centre - point(0.0, 0.35 * SIGN_SIZE));
    scene.text(small_print, caption(CREDITS_SIZE, PALE.faded(opacity)), centre + point(0.0, 0.7 * SIGN_SIZE));
}
