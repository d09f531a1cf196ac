//! Draws the choice of games, around a large picture of the chosen one being played.

use engine::game::Cartridge;
use engine::style::{GOLD, MUTED, NEON, NIGHT, PALE, PURPLE, caption, neon};
use engine::{TICK_SECONDS, ease};
use raster::internal::SceneExtras;
use raster::{Color, Point, Rect, Scene, Shape, Text, point, rect};

use super::{Carousel, Row, SETTLED_TICKS, rows};
use crate::board::Board;
use crate::kiosk::house::House;
use crate::kiosk::screens::attract::FLASH_WARNING;
use crate::screens::title;
use crate::state::State;
use crate::widgets::page::{dusk, fitted, highlight, logo, paragraph};

const FADE_SECONDS: f32 = 0.4;
/// After a move the logo is dim, and it lights up again over the last part of the wait.
const DIMMING: f32 = 0.6;
const LIGHTING_TICKS: f32 = 9.0;
const ICON_STAGE: Point = point(40.0, 40.0);
const ICON_PITCH: f32 = 82.0;
const TEXT_SIZE: f32 = 18.0;
const ROW_SIZE: Point = point(280.0, 34.0);

/// Its places are on a stage of `size`, which is centred on the screen's.
struct Layout {
    size: Point,
    icons: Rect,
    preview: Rect,
    controls: Rect,
    logo: Rect,
    blurb: Rect,
    rows: Point,
    best: Point,
    invitation: Point,
    till: Point,
    warning: Point,
}

const WIDE: Layout = Layout {
    size: point(960.0, 540.0),
    icons: rect(24.0, 12.0, 624.0, 72.0),
    preview: rect(24.0, 100.0, 624.0, 351.0),
    controls: rect(24.0, 462.0, 624.0, 44.0),
    logo: rect(656.0, 16.0, 296.0, 116.0),
    blurb: rect(664.0, 138.0, 280.0, 66.0),
    rows: point(804.0, 274.0),
    best: point(804.0, 368.0),
    invitation: point(804.0, 432.0),
    till: point(804.0, 490.0),
    warning: point(336.0, 521.0),
};
const SQUARE: Layout = Layout {
    size: point(960.0, 720.0),
    icons: rect(168.0, 10.0, 624.0, 72.0),
    preview: rect(96.0, 94.0, 768.0, 414.0),
    controls: rect(24.0, 516.0, 912.0, 28.0),
    blurb: rect(24.0, 542.0, 912.0, 28.0),
    logo: rect(16.0, 580.0, 300.0, 118.0),
    rows: point(480.0, 630.0),
    best: point(796.0, 594.0),
    invitation: point(796.0, 634.0),
    till: point(796.0, 684.0),
    warning: point(480.0, 702.0),
};
const TALL: Layout = Layout {
    size: point(540.0, 960.0),
    icons: rect(10.0, 14.0, 520.0, 72.0),
    logo: rect(90.0, 92.0, 360.0, 126.0),
    blurb: rect(20.0, 212.0, 500.0, 44.0),
    preview: rect(10.0, 262.0, 520.0, 378.0),
    controls: rect(20.0, 648.0, 500.0, 44.0),
    rows: point(270.0, 748.0),
    best: point(270.0, 822.0),
    invitation: point(270.0, 862.0),
    till: point(270.0, 906.0),
    warning: point(270.0, 942.0),
};

impl Carousel {
    pub(super) fn draw(&self, state: &State, house: &House, scene: &mut Scene) {
        let stage = scene.stage();
        let layout = match stage {
            _ if stage.height > stage.width => TALL,
            _ if stage.height >= SQUARE.size.y => SQUARE,
            _ => WIDE,
        };
        let corner = stage.centre() - layout.size * 0.5;
        let label = state.selection.label();
        let color = color_of(state.selection.chosen, state);
        dusk(scene);
        scene.fixed_layer("carousel");
        logo(label, layout.logo.moved(corner), scene);
        let lit =
            ease::progress(self.rest_ticks as f32 + LIGHTING_TICKS - SETTLED_TICKS as f32, LIGHTING_TICKS);
        icons(layout.icons.moved(corner), state, house, scene);
        scene.flash(NIGHT.faded(DIMMING * (1.0 - lit)));
        self.preview(layout.preview.moved(corner), color, state, scene);

        let write = |words: &str, color, room: Rect, scene: &mut Scene| {
            paragraph(words, TEXT_SIZE, color, room.centre() + corner, room.width, scene);
        };
        let mode = state.selection.mode();
        write(if mode.blurb.is_empty() { label.blurb } else { mode.blurb }, PALE, layout.blurb, scene);
        write(&controls(state), color.mixed(PALE, 0.6), layout.controls, scene);
        self.list(layout.rows + corner, state, scene);
        let board = Board::of(&state.selection.setup(0), state);
        // A newcomer is given the weakest bot to beat.
        let rival = board.players.first().or(board.bots.last());
        if let Some(rival) = rival {
            let words = format_args!("BEAT {}: {}", rival.name(), rival.score());
            scene.text(words, Text::new(TEXT_SIZE, color.mixed(PALE, 0.4)), layout.best + corner);
        }

        let till = house.cashier.till(state);
        let invitation = if self.is_for_two { "PRESS START 2" } else { till.invitation() };
        scene.text(invitation, neon(32.0, GOLD).spaced(0.06), layout.invitation + corner);
        let players = if label.is_for_two() { "1 OR 2 PLAYERS" } else { "1 PLAYER" };
        let line = point(0.0, 0.6 * TEXT_SIZE);
        scene.text(players, caption(TEXT_SIZE, MUTED), layout.till + corner - line);
        scene.text(till, Text::new(TEXT_SIZE, GOLD), layout.till + corner + line);
        if state.saved.settings.comfort().flash > 0.0 {
            scene.text(FLASH_WARNING, Text::new(TEXT_SIZE, MUTED), layout.warning + corner);
        }
    }

    fn preview(&self, room: Rect, color: Color, state: &State, scene: &mut Scene) {
        let screen = fitted(state.selection.game_stage().at(1.0, 1.0), room);
        let shown =
            ease::progress((self.rest_ticks as f32 - SETTLED_TICKS as f32) * TICK_SECONDS, FADE_SECONDS);
        scene.fixed_layer("preview");
        let frame = Shape::rounded(screen.grown(2.0), 6.0);
        scene.glow(frame.stroked(6.0), 7.0, color.faded(0.6 * shown));
        if let Some(demo) = &self.demo {
            demo.view(screen, &state.demo_surroundings(), scene);
        }
        if shown < 1.0 {
            scene.fill(Shape::rectangle(screen), NIGHT.faded(1.0 - shown));
        }
        scene.fill(frame.stroked(3.0), PURPLE.faded(0.5).mixed(color, shown));
    }

    fn list(&self, centre: Point, state: &State, scene: &mut Scene) {
        let label = state.selection.label();
        let rows = rows(label);
        for (place, &row) in rows.iter().enumerate() {
            let drop = ROW_SIZE.y * (place as f32 + 0.5 - rows.len() as f32 / 2.0);
            let bounds = Rect::around(centre + point(0.0, drop), ROW_SIZE.x, ROW_SIZE.y);
            let words = match row {
                Row::Play(_) if label.modes.len() == 1 => "PLAY".to_owned(),
                Row::Play(mode) => mode.name.to_uppercase(),
                Row::More => "DAILY, SCORES".to_owned(),
            };
            let is_selected = row == self.selected(state);
            if is_selected {
                highlight(bounds, scene);
                scene.text("▲", Text::new(TEXT_SIZE, PALE), bounds.at(0.06, 0.5));
                scene.text("▼", Text::new(TEXT_SIZE, PALE), bounds.at(0.94, 0.5));
            }
            scene.text(words, caption(21.0, if is_selected { Color::WHITE } else { MUTED }), bounds.centre());
        }
    }
}

fn color_of(game: Cartridge, state: &State) -> Color {
    NEON[state.selection.catalogue.place_of(game) % NEON.len()]
}

/// All on one line, which may break only between two of them.
fn controls(state: &State) -> String {
    const NO_BREAK: &str = "\u{a0}";
    let joined = |(keys, meaning)| format!("{keys} {meaning}").replace(' ', NO_BREAK);
    title::instructions(state).into_iter().map(joined).collect::<Vec<_>>().join("    ")
}

/// Every game on offer, in a row between two arrows.
fn icons(room: Rect, state: &State, house: &House, scene: &mut Scene) {
    let programs = house.lineup.programs(state);
    let count = programs.len() as f32;
    let pitch = ICON_PITCH.min(room.width / (count + 1.0));
    let at = |place: f32| room.centre() + point(pitch * (place + 0.5 - count / 2.0), 0.0);
    for (place, &game) in programs.iter().enumerate() {
        let (is_chosen, color) = (game == state.selection.chosen, color_of(game, state));
        let side = room.height * pitch / ICON_PITCH * if is_chosen { 0.94 } else { 0.78 };
        let bounds = Rect::around(at(place as f32), side, side);
        scene.inset(bounds, ICON_STAGE, |scene| {
            game.draw_icon(scene);
            scene.flash(NIGHT.faded(if is_chosen { 0.0 } else { 0.4 }));
        });
        let rim = if is_chosen { color.mixed(Color::WHITE, 0.4) } else { color.mixed(NIGHT, 0.65) };
        scene.fill(Shape::rounded(bounds.grown(1.0), 6.0).stroked(3.5), rim);
    }
    for (arrow, place) in [("◄", -0.8), ("►", count - 0.2)] {
        scene.text(arrow, neon(30.0, PALE), at(place));
    }
}
