//! What a kiosk says over its screens: the credits, a plea for coins, and a warning before it gives up on a player.

use std::fmt;

use crate::cabinet::Cabinet;
use crate::cabinet::screens::{Screen, pause};
use crate::engine::style::{GOLD, NIGHT, PALE, caption, neon};
use crate::engine::{TICKS_PER_SECOND, ease};
use crate::raster::{Align, Color, Point, Rect, Scene, Shape, point};

const REFUSAL_SECONDS: f32 = 1.6;
const DIMMING: f32 = 0.6;
const FADE_SECONDS: f32 = 0.3;
const COUNTDOWN_SECONDS: u32 = 5;
const SIGN_SIZE: f32 = 40.0;
/// Above the pause menu, so that it covers the heading and leaves the buttons.
const SIGN_RISE: f32 = 90.0;
const CREDITS_SIZE: f32 = 17.0;
const CORNER_MARGIN: Point = point(22.0, 20.0);

/// What has been paid, and what it costs.
#[derive(Clone, Copy, Debug)]
pub struct Till {
    pub is_free: bool,
    pub credits: u64,
    pub spare_coins: u64,
    pub coins_per_credit: u64,
}

impl Till {
    pub fn invitation(self) -> &'static str {
        if self.is_free || self.credits > 0 { "PRESS START" } else { "INSERT COIN" }
    }
}

impl fmt::Display for Till {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Till { is_free: true, .. } => formatter.write_str("FREE PLAY"),
            Till { credits, coins_per_credit: 1, .. } => write!(formatter, "CREDITS {credits}"),
            Till { credits, spare_coins, coins_per_credit, .. } => {
                write!(formatter, "CREDITS {credits} · COINS {spare_coins}/{coins_per_credit}")
            }
        }
    }
}

impl Cabinet {
    pub(in crate::cabinet) fn view_signs(&self, scene: &mut Scene) {
        let (Some(kiosk), Some(till), stage) = (&self.kiosk, self.till(), scene.stage()) else { return };
        scene.fixed_layer("signs");
        if matches!(
            self.screen,
            Screen::Title(_)
                | Screen::Results(_)
                | Screen::Initials(_)
                | Screen::Paused(_)
                | Screen::Scores(_)
        ) {
            let style = caption(CREDITS_SIZE, GOLD).glowing(3.0).aligned(Align::Left);
            // A tall screen's hints fill its bottom, but a run's figures its top.
            let y = if stage.width > stage.height || self.is_in_run() {
                stage.height - CORNER_MARGIN.y
            } else {
                CORNER_MARGIN.y
            };
            scene.text(till, style, point(CORNER_MARGIN.x, y));
        }
        let opacity = 1.0 - ease::progress(kiosk.refusal.seconds - REFUSAL_SECONDS, FADE_SECONDS);
        if opacity > 0.0 {
            let small_print =
                if till.credits > 0 { "TWO PLAYERS NEED TWO CREDITS".into() } else { till.to_string() };
            scene.flash(NIGHT.faded(DIMMING * opacity));
            sign("INSERT COIN", &small_print, GOLD.faded(opacity), opacity, scene);
        }
        let idle_seconds = self.settings.kiosk.idle_seconds.0;
        let seconds_left =
            (idle_seconds * TICKS_PER_SECOND).saturating_sub(kiosk.idle_ticks).div_ceil(TICKS_PER_SECOND);
        let has_stake = self.is_in_run() || matches!(self.screen, Screen::Initials(_));
        if has_stake && seconds_left <= COUNTDOWN_SECONDS.min(idle_seconds / 2) {
            sign("STILL THERE?", &format!("MOVE THE STICK · {seconds_left}"), PALE, 1.0, scene);
        }
    }
}

fn sign(words: &str, small_print: &str, color: Color, opacity: f32, scene: &mut Scene) {
    let (centre, stage) = (pause::menu_centre(scene.stage()) - point(0.0, SIGN_RISE), scene.stage());
    let plate =
        Shape::rounded(Rect::around(centre, (10.5 * SIGN_SIZE).min(stage.width), 2.7 * SIGN_SIZE), 14.0);
    scene.fill(plate, NIGHT.faded(opacity));
    scene.fill(plate.stroked(2.0), color);
    scene.text(words, neon(SIGN_SIZE, color).spaced(0.1), centre - point(0.0, 0.35 * SIGN_SIZE));
    scene.text(small_print, caption(16.0, PALE.faded(opacity)), centre + point(0.0, 0.7 * SIGN_SIZE));
}
