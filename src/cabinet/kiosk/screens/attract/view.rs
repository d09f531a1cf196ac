//! Draws the pages of attract mode.

use super::lesson::lesson;
use super::{Attract, DRIFT, FLASH_WARNING, Page};
use crate::kiosk::bezel::Bezel;
use crate::kiosk::cashier::Till;
use crate::rival::Rival;
use crate::screens::title;
use crate::state::State;
use crate::widgets::demo::Demo;
use crate::widgets::page::{by_shape, centring, dusk, fitted, logo};
use engine::game::{Best, Surroundings};
use engine::setup::Players;
use engine::style::{GOLD, GREEN, MUTED, NIGHT, PALE, PURPLE, caption, neon};
use engine::{TICK_SECONDS, ease};
use raster::internal::SceneExtras;
use raster::{Color, Placement, Point, Rect, Scene, Shape, Text, point, rect};

const FADE_SECONDS: f32 = 0.35;
const BLINK_SECONDS: f32 = 1.4;
/// The invitation's strip along the bottom.
const STRIP_HEIGHT: (f32, f32) = (62.0, 110.0);
/// Under a demo it is only this much as high.
const DEMO_STRIP_SHARE: f32 = 0.75;
/// A page's heading takes this much of its height.
const HEADING_HEIGHT: (f32, f32) = (116.0, 140.0);
const LOGO_MARGIN: f32 = 24.0;
const SCORE_PITCH: f32 = 68.0;
/// The demo is this much of the screen each way, which leaves it room to drift.
const DEMO_SHARE: f32 = 0.965;

impl Attract {
    pub(super) fn draw(&self, state: &State, till: Till, scene: &mut Scene) {
        let (stage, seconds) = (scene.stage(), self.ticks as f32 * TICK_SECONDS);
        let strip_height = by_shape(stage, STRIP_HEIGHT.0, STRIP_HEIGHT.1);
        let page = rect(0.0, 0.0, stage.width, stage.height - strip_height).moved(self.drift);
        let strip = Rect { top: page.bottom() - 0.08 * strip_height, height: strip_height, ..stage };
        let label = state.selection.label();
        let mode = self.mode(state);
        let subject = format!("{}{}", label.title, self.mode_name(state)).to_uppercase();
        let best = self.board(Players::Two, state).players.into_iter().find_map(|rival| match rival {
            Rival::Player(_, entry) if !entry.is_marked() => Some(entry.score),
            _ => None,
        });
        let surroundings = state.calm_surroundings(Best { score: best.unwrap_or(0), is_marked: false });
        match (self.page, &self.demo) {
            (Page::Lesson, Some(demo)) => {
                heading("HOW TO PLAY", GREEN, &subject, page, scene);
                lesson(label, mode, demo, &surroundings, page, seconds, scene);
                self.invite_in(strip, till, seconds, scene);
            }
            (Page::Demo, Some(demo)) => {
                let (size, slack) = (stage.at(1.0, 1.0), stage.centre() * (1.0 - DEMO_SHARE));
                let drift = point(slack.x * self.drift.x / DRIFT.x, slack.y * self.drift.y / DRIFT.y);
                let bounds = Rect::around(stage.centre() + drift, DEMO_SHARE * size.x, DEMO_SHARE * size.y);
                dusk(scene);
                scene
                    .inset(bounds, size, |scene| self.demo(demo, &surroundings, state, till, seconds, scene));
            }
            (Page::Scores | Page::PairScores, _) => {
                let is_for_pairs = self.page == Page::PairScores;
                let board = self.board(if is_for_pairs { Players::Two } else { Players::One }, state);
                let words = match board.players[..] {
                    _ if is_for_pairs => "BEST PAIRS",
                    [] => "BE THE FIRST",
                    _ => "HIGH SCORES",
                };
                heading(words, GOLD, &subject, page, scene);
                let used = by_shape(stage, HEADING_HEIGHT.0, HEADING_HEIGHT.1);
                let room = Rect { top: page.top + used, height: page.height - used, ..page };
                let rows = by_shape(stage, 5.0, 10.0);
                let mut room = Rect::around(room.centre(), room.width, (rows + 0.1) * SCORE_PITCH);
                if board.players.is_empty() {
                    let (share, rest) = halves(room, stage);
                    logo(label, share.grown(-LOGO_MARGIN), scene);
                    room = rest;
                }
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
        let (screen, strip) = match Bezel::around(demo.stage, stage) {
            Some(bezel) => {
                bezel.draw(state.selection.label(), &self.board(Players::One, state), scene);
                bezel.dim_marquee(scene);
                (bezel.game, bezel.skirt())
            }
            None => {
                dusk(scene);
                let height = DEMO_STRIP_SHARE * by_shape(stage, STRIP_HEIGHT.0, STRIP_HEIGHT.1);
                let room = Rect { height: stage.height - height, ..stage };
                (fitted(demo.stage, room), Rect { top: room.bottom(), height, ..stage })
            }
        };
        demo.view(screen, surroundings, scene);
        let words = format!("demo{}", self.mode_name(state)).to_uppercase();
        let style = caption(19.0, PALE);
        let size = point(style.width(&words) + 22.0, 26.0);
        let tab = Rect::around(screen.at(1.0, 1.0) - size * 0.5 - point(8.0, 8.0), size.x, size.y);
        scene.fixed_layer("invitation");
        scene.fill(Shape::rounded(tab, size.y / 2.0), PURPLE.mixed(NIGHT, 0.4));
        scene.text(words, style, tab.centre());
        self.invite_in(strip, till, seconds, scene);
    }

    /// To put after something else, in a game that has several.
    fn mode_name(&self, state: &State) -> String {
        let has_several = state.selection.label().modes.len() > 1;
        if has_several { format!(" · {}", self.mode(state).name) } else { String::new() }
    }

    fn invite_in(&self, strip: Rect, till: Till, seconds: f32, scene: &mut Scene) {
        let (slack, apart) = by_shape(
            scene.stage(),
            (110.0, [point(-180.0, 0.0), point(190.0, 0.0)]),
            (70.0, [point(0.0, -18.0), point(0.0, 22.0)]),
        );
        let centre = strip.centre() + point((slack * self.invitation_place).round(), 0.0);
        invite(till, apart.map(|offset| centre + offset), 32.0, seconds, scene);
    }

    fn title(&self, state: &State, till: Till, seconds: f32, scene: &mut Scene) {
        let stage = scene.stage();
        title::draw_poster(state, self.drift, seconds, scene);
        scene.fixed_layer("invitation");
        let centre = by_shape(stage, point(696.0, 366.0), point(270.0, 826.0)) + centring(stage) + self.drift;
        let warns = state.saved.settings.comfort().flash > 0.0;
        let height = if warns { 200.0 } else { 168.0 };
        let plate = Shape::rounded(rect(centre.x - 210.0, centre.y - 84.0, 420.0, height), 14.0);
        scene.fill(plate, NIGHT.faded(0.86));
        scene.fill(plate.stroked(1.5), PURPLE.faded(0.7));
        invite(till, [centre - point(0.0, 38.0), centre + point(0.0, 14.0)], 46.0, seconds, scene);
        let players = if state.selection.label().is_for_two() { "1 OR 2 PLAYERS" } else { "1 PLAYER" };
        scene.text(players, caption(19.0, MUTED), centre + point(0.0, 52.0));
        if warns {
            scene.text(FLASH_WARNING, Text::new(18.0, MUTED), centre + point(0.0, 88.0));
        }
    }
}

/// `places` are for the invitation, and for the credits.
fn invite(till: Till, places: [Point; 2], size: f32, seconds: f32, scene: &mut Scene) {
    scene.fixed_layer("invitation");
    let brightness = (0.75 + 0.7 * ease::wave(seconds, BLINK_SECONDS)).clamp(0.25, 1.0);
    scene.text(till.invitation(), neon(size, GOLD).spaced(0.08), Placement::at(places[0]).faded(brightness));
    scene.text(till, caption(21.0, PALE), places[1]);
}

/// Side by side on a wide stage, and one above the other on a tall one.
fn halves(room: Rect, stage: Rect) -> (Rect, Rect) {
    let (width, height) = by_shape(stage, (room.width / 2.0, room.height), (room.width, room.height / 2.0));
    let first = Rect { width, height, ..room };
    (first, first.moved(point(room.width - width, room.height - height)))
}

fn heading(words: &str, color: Color, subject: &str, page: Rect, scene: &mut Scene) {
    dusk(scene);
    scene.fixed_layer("page");
    let centre = point(page.centre().x, page.top + by_shape(scene.stage(), 46.0, 64.0));
    scene.haze(centre, 0.5 * page.width, 44.0, color.faded(0.13).additive());
    scene.text(words, neon(46.0, color).spaced(0.14), centre);
    scene.text(subject, caption(20.0, PALE).spaced(0.26), centre + point(0.0, 42.0));
}
