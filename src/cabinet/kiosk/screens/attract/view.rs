//! Draws the pages of attract mode.

use super::{Attract, FLASH_WARNING, Page};
use crate::kiosk::bezel::Bezel;
use crate::kiosk::cashier::Till;
use crate::screens::title;
use crate::state::State;
use crate::widgets::demo::Demo;
use crate::widgets::page::{by_shape, centring, dusk, fitted};
use crate::widgets::panel;
use engine::game::Markings;
use engine::game::{Best, Gesture, Label, Surroundings};
use engine::input::Player;
use engine::setup::{Mode, Players};
use engine::style::{GOLD, GREEN, MUTED, NEON, NIGHT, PALE, PINK, PURPLE, caption, neon, wrapped};
use engine::{TICK_SECONDS, ease};
use raster::{Align, Color, Placement, Point, Rect, Scene, Shape, Text, point, rect};

const FADE_SECONDS: f32 = 0.35;
const BLINK_SECONDS: f32 = 1.4;
/// The invitation's strip along the bottom.
const STRIP_HEIGHT: (f32, f32) = (62.0, 110.0);
/// Lessons come in one after another, this far apart.
const LESSON_PITCH_SECONDS: f32 = 1.1;
/// A page's heading takes this much of its height.
const HEADING_HEIGHT: (f32, f32) = (116.0, 140.0);
const SCORE_PITCH: f32 = 68.0;
/// In characters. A longer line would run into the invitation.
const LONGEST_SMALL_PRINT: usize = 22;

impl Attract {
    pub(super) fn draw(&self, state: &State, till: Till, scene: &mut Scene) {
        let (stage, seconds) = (scene.stage(), self.ticks as f32 * TICK_SECONDS);
        let strip_height = by_shape(stage, STRIP_HEIGHT.0, STRIP_HEIGHT.1);
        let page = rect(0.0, 0.0, stage.width, stage.height - strip_height).moved(self.drift);
        let strip = Rect { top: page.bottom() - 0.08 * strip_height, height: strip_height, ..stage };
        let label = state.selection.label();
        let mode = self.mode(state);
        let mode_name = if label.modes.len() > 1 { format!(" · {}", mode.name) } else { String::new() };
        let subject = format!("{}{mode_name}", label.title).to_uppercase();
        let best = self.board(Players::Two, state).players.iter().find(|entry| !entry.is_marked());
        let surroundings =
            state.calm_surroundings(Best { score: best.map_or(0, |entry| entry.score), is_marked: false });
        match (self.page, &self.demo) {
            (Page::Lesson, Some(demo)) => {
                heading("HOW TO PLAY", GREEN, &subject, page, scene);
                lesson(label, mode, demo, &surroundings, page, seconds, scene);
                self.invite_in(strip, till, seconds, scene);
            }
            (Page::Demo, Some(demo)) => self.demo(demo, &surroundings, state, till, seconds, scene),
            (Page::Scores | Page::PairScores, _) => {
                let is_for_pairs = self.page == Page::PairScores;
                let board = self.board(if is_for_pairs { Players::Two } else { Players::One }, state);
                let words = match board.players {
                    _ if is_for_pairs => "BEST PAIRS",
                    [] => "BE THE FIRST",
                    _ => "HIGH SCORES",
                };
                heading(words, GOLD, &subject, page, scene);
                let used = by_shape(stage, HEADING_HEIGHT.0, HEADING_HEIGHT.1);
                let room = Rect { top: page.top + used, height: page.height - used, ..page };
                let rows = by_shape(stage, 5.0, 10.0);
                let room = Rect::around(room.centre(), room.width, (rows + 0.1) * SCORE_PITCH);
                board.draw(room, SCORE_PITCH, seconds - FADE_SECONDS, scene);
                self.invite_in(strip, till, seconds, scene);
            }
            _ => self.title(state, till, seconds, scene),
        }
        let since_black = if self.fades_in { seconds } else { f32::INFINITY };
        let until_black = (self.page.ticks() - 1 - self.ticks) as f32 * TICK_SECONDS;
        scene.fixed_layer("fade");
        scene.flash(Color::BLACK.faded(1.0 - ease::progress(since_black.min(until_black), FADE_SECONDS)));
    }

    /// As large as the screen allows, in a bezel if that leaves room for one.
    fn demo(
        &self,
        demo: &Demo,
        surroundings: &Surroundings,
        state: &State,
        till: Till,
        seconds: f32,
        scene: &mut Scene,
    ) {
        let stage = scene.stage();
        let bezel = Bezel::around(demo.stage, stage);
        match &bezel {
            Some(bezel) => bezel.draw(state.selection.label(), &self.board(Players::One, state), scene),
            None => dusk(scene),
        }
        let screen = bezel.as_ref().map_or(fitted(demo.stage, stage), |bezel| bezel.game);
        demo.view(screen, surroundings, scene);
        scene.fixed_layer("invitation");
        let strip = bezel.map(|bezel| bezel.skirt()).unwrap_or_else(|| {
            let height = by_shape(stage, 0.8 * STRIP_HEIGHT.0, STRIP_HEIGHT.1);
            // A tall game's player stands at the bottom, so there it lies across the sky.
            let top = by_shape(stage, stage.height - height, 0.17 * stage.height + self.drift.y);
            let strip = Rect { top, height, ..stage };
            scene.fill(Shape::rectangle(strip), NIGHT.faded(0.72));
            strip
        });
        self.invite_in(strip, till, seconds, scene);
    }

    fn invite_in(&self, strip: Rect, till: Till, seconds: f32, scene: &mut Scene) {
        let (slack, apart) = by_shape(
            scene.stage(),
            (110.0, [point(-180.0, 0.0), point(190.0, 0.0)]),
            (70.0, [point(0.0, -18.0), point(0.0, 22.0)]),
        );
        let centre = strip.centre() + point((slack * self.invitation_place).round(), 0.0);
        let small_print = if self.page == Page::Demo { format!("DEMO · {till}") } else { till.to_string() };
        let small_print =
            if small_print.chars().count() > LONGEST_SMALL_PRINT { till.to_string() } else { small_print };
        invite(till, &small_print, apart.map(|offset| centre + offset), 32.0, seconds, scene);
    }

    fn title(&self, state: &State, till: Till, seconds: f32, scene: &mut Scene) {
        let stage = scene.stage();
        title::draw_poster(state, self.drift, seconds, scene);
        scene.fixed_layer("invitation");
        let centre = by_shape(stage, point(696.0, 366.0), point(270.0, 826.0)) + centring(stage) + self.drift;
        let plate = Shape::rounded(Rect::around(centre, 420.0, 168.0), 14.0);
        scene.fill(plate, NIGHT.faded(0.86));
        scene.fill(plate.stroked(1.5), PURPLE.faded(0.7));
        invite(
            till,
            &till.to_string(),
            [centre - point(0.0, 38.0), centre + point(0.0, 14.0)],
            46.0,
            seconds,
            scene,
        );
        let players = if state.selection.label().is_for_two() { "1 OR 2 PLAYERS" } else { "1 PLAYER" };
        scene.text(players, caption(19.0, MUTED), centre + point(0.0, 52.0));
        if state.saved.settings.comfort().flash > 0.0 {
            scene.text(FLASH_WARNING, Text::new(18.0, MUTED), centre + point(0.0, 104.0));
        }
    }
}

/// `places` are for the invitation, and for the small print.
fn invite(till: Till, small_print: &str, places: [Point; 2], size: f32, seconds: f32, scene: &mut Scene) {
    scene.fixed_layer("invitation");
    let brightness = (0.75 + 0.7 * ease::wave(seconds, BLINK_SECONDS)).clamp(0.25, 1.0);
    scene.text(till.invitation(), neon(size, GOLD).spaced(0.08), Placement::at(places[0]).faded(brightness));
    scene.text(small_print, caption(21.0, PALE), places[1]);
}

fn frame(screen: Rect, scene: &mut Scene) {
    scene.fixed_layer("frame");
    scene.fill(Shape::rounded(screen.grown(2.0), 6.0).stroked(2.5), PURPLE);
}

fn heading(words: &str, color: Color, subject: &str, page: Rect, scene: &mut Scene) {
    dusk(scene);
    scene.fixed_layer("page");
    let centre = point(page.centre().x, page.top + by_shape(scene.stage(), 46.0, 64.0));
    scene.haze(centre, 0.5 * page.width, 44.0, color.faded(0.13).additive());
    scene.text(words, neon(46.0, color).spaced(0.14), centre);
    scene.text(subject, caption(20.0, PALE).spaced(0.26), centre + point(0.0, 42.0));
}

/// Three rules, beside a bot that plays by them and the stick that it is working.
fn lesson(
    label: &Label,
    mode: &'static Mode,
    demo: &Demo,
    surroundings: &Surroundings,
    page: Rect,
    seconds: f32,
    scene: &mut Scene,
) {
    let corner = point(page.left, page.top) + centring(scene.stage());
    let (room, stick, rules) = by_shape(
        scene.stage(),
        (rect(44.0, 122.0, 400.0, 225.0), point(112.0, 416.0), point(498.0, 160.0)),
        (rect(50.0, 138.0, 440.0, 248.0), point(122.0, 462.0), point(50.0, 576.0)),
    );
    frame(demo.view(room.moved(corner), surroundings, scene), scene);
    panel::stick(corner + stick, 46.0, PINK, demo.input(), Player::One, scene);
    let on_stick = label.controls_in(mode).filter_map(|(gesture, meaning)| match gesture {
        Gesture::Keys(controls) => Some((controls, meaning)),
        _ => None,
    });
    let first_row = 0.5 - on_stick.clone().count() as f32 / 2.0;
    for (row, (controls, meaning)) in on_stick.enumerate() {
        let symbols: String =
            controls.iter().map(|&control| title::symbol(control, Markings::Numbers)).collect();
        let place = corner + stick + point(76.0, 29.0 * (first_row + row as f32));
        scene.text(&symbols, Text::new(22.0, PINK).aligned(Align::Left), place);
        let indent = point(Text::new(22.0, PINK).width(&symbols).max(28.0) + 14.0, 0.0);
        scene.text(meaning, Text::new(22.0, PALE).aligned(Align::Left), place + indent);
    }
    for (index, words) in label.lessons_in(mode).iter().enumerate() {
        let shown = ease::out(ease::progress(seconds - LESSON_PITCH_SECONDS * index as f32, FADE_SECONDS));
        let place = corner
            + rules
            + point((40.0 * (1.0 - shown)).round(), by_shape(scene.stage(), 112.0, 96.0) * index as f32);
        scene.text(
            index + 1,
            neon(56.0, NEON[(index + 1) % NEON.len()]),
            Placement::at(place + point(16.0, 16.0)).faded(shown),
        );
        for (row, line) in wrapped(words, 24).enumerate() {
            let style = Text::new(26.0, PALE.faded(shown)).aligned(Align::Left);
            scene.text(line, style, place + point(54.0, 32.0 * row as f32));
        }
    }
}
