//! A game's score tables. Choosing a row watches that run, if the game keeps replays.

use super::screen::{Screen, ScreenName};
use crate::board::Board;
use crate::request::Request;
use crate::rival::Rival;
use crate::scores::{ReplayName, TABLE_LENGTH, Table};
use crate::state::State;
use crate::transition::{Destination, Transition};
use crate::venue::{Reach, Visitors};
use crate::widgets::list::{List, Rows, Touch, is_clicked};
use crate::widgets::page::{by_shape, centring, highlight, page, paragraph};
use engine::game::{BotRun, Label};
use engine::input::{Button, Input};
use engine::style::{CYAN, GOLD, GREEN, MUTED, PALE, caption, neon};
use raster::{Align, Rect, Scene, Text, point, rect};

const ROW_SIZE: f32 = 20.0;
/// Above and below the rows together, on a wide stage.
const LIST_MARGINS: f32 = 168.0;
const SMALL_SIZE: f32 = 18.0;
const TALL_WIDTH: f32 = 508.0;
const BOT_PITCH: f32 = 50.0;
const BOTS_BESIDE: Rect = rect(618.0, 160.0, 324.0, 204.0);
const BOTS_BENEATH: Rect = rect(16.0, 706.0, TALL_WIDTH, 204.0);

#[derive(Clone)]
pub struct Tables {
    label: &'static Label,
    tables: Vec<Table>,
    shown: usize,
    list: List,
    /// The run that was just played, to be marked.
    latest: Option<String>,
}

impl Tables {
    /// A stranger may have nobody else to beat.
    fn bots(&self, state: &State) -> &'static [BotRun] {
        match state.venue.visitors {
            Visitors::Strangers => self.tables[self.shown].bot_runs(self.label),
            Visitors::Regulars => &[],
        }
    }

    /// The ten places, then the last run if there can be one, then the way back. They make room for any bots.
    fn rows(&self, state: &State) -> Rows {
        let stage = self.stage(state);
        let (left, tall_pitch) = if self.bots(state).is_empty() { (190.0, 56.0) } else { (20.0, 46.0) };
        let wide = rect(left, 122.0, 580.0, (stage.height - LIST_MARGINS) / (TABLE_LENGTH + 2) as f32);
        let first = by_shape(stage, wide, rect(16.0 + centring(stage).x, 150.0, TALL_WIDTH, tall_pitch));
        let count = TABLE_LENGTH + usize::from(self.label.keeps_replays()) + 1;
        Rows { first, count, most_shown: count }
    }

    /// Beside the table or beneath it, and never in it.
    fn draw_bots(&self, state: &State, scene: &mut Scene) {
        let bots: Vec<_> = self.bots(state).iter().copied().map(Rival::Bot).collect();
        if !bots.is_empty() {
            let stage = scene.stage();
            let room = by_shape(stage, BOTS_BESIDE, BOTS_BENEATH).moved(centring(stage));
            Board { players: Vec::new(), bots }.draw(room, BOT_PITCH, f32::INFINITY, scene);
        }
    }

    fn name_bounds(&self, stage: Rect) -> Rect {
        let width = by_shape(stage, 780.0, TALL_WIDTH);
        Rect::around(point(stage.width / 2.0, by_shape(stage, 98.0, 110.0)), width, 44.0)
    }

    /// Opens at `current`, with the program's other tables to its sides.
    pub fn new(state: &State, current: Table) -> Tables {
        let scores = &state.saved.scores;
        let others = scores
            .entries()
            .iter()
            .map(|entry| &entry.table)
            .filter(|table| table.program == current.program);
        let mut tables: Vec<Table> = others.cloned().chain([current.clone()]).collect();
        tables.sort();
        tables.dedup();
        let latest = state.run.as_ref().map(|run| run.entry.run.clone());
        let place = scores.table(&current).iter().position(|entry| Some(&entry.run) == latest.as_ref());
        Tables {
            label: state.selection.label(),
            shown: tables.partition_point(|table| *table < current),
            tables,
            list: List::at(place.unwrap_or(0)),
            latest,
        }
    }
}

impl Screen for Tables {
    fn name(&self) -> ScreenName {
        ScreenName::Scores
    }

    fn tick(&mut self, state: &mut State, input: &Input) -> Option<Transition> {
        if input.was_pressed(Button::Back) {
            return Some(Transition::backward(Destination::Back));
        }
        let stage = self.stage(state);
        let names = self.name_bounds(stage);
        let clicked_way = input
            .pointer()
            .filter(|_| is_clicked(names, input))
            .map(|pointer| if pointer.x < names.centre().x { -1 } else { 1 });
        if let Touch::Sideways(way) =
            self.list.tick(self.rows(state), input).or(clicked_way.map(Touch::Sideways))?
        {
            self.shown = (self.shown as i32 + way).rem_euclid(self.tables.len() as i32) as usize;
            return None;
        }
        let row = self.list.selected;
        if !self.label.keeps_replays() || row > TABLE_LENGTH {
            return Some(Transition::backward(Destination::Back));
        }
        let name = if row == TABLE_LENGTH {
            ReplayName::Last
        } else {
            ReplayName::Run(state.saved.scores.table(&self.tables[self.shown]).get(row)?.run.clone())
        };
        state.saved.request(Request::LoadReplay(name));
        None
    }

    fn view(&self, state: &State, scene: &mut Scene) {
        let stage = scene.stage();
        let (scores, reach) = (&state.saved.scores, state.venue.reach);
        let table = &self.tables[self.shown];
        page(
            "HIGH SCORES",
            GOLD,
            if self.label.keeps_replays() && !scores.table(table).is_empty() {
                "Choose a run to watch it."
            } else {
                ""
            },
            scene,
        );
        let names = self.name_bounds(stage);
        paragraph(&table.describe(self.label), SMALL_SIZE, CYAN, names.centre(), 0.88 * names.width, scene);
        if self.tables.len() > 1 {
            scene.text("◄", Text::new(18.0, CYAN), names.at(0.02, 0.5));
            scene.text("►", Text::new(18.0, CYAN), names.at(0.98, 0.5));
        }
        self.draw_bots(state, scene);
        for (row, bounds) in self.list.shown(self.rows(state)) {
            if row == self.list.selected {
                highlight(bounds, scene);
            }
            let column = |across: f32| bounds.at(across, 0.5);
            let right = |size, color| Text::new(size, color).aligned(Align::Right);
            match (row, scores.table(table).get(row)) {
                (_, Some(entry)) => {
                    let color = if Some(&entry.run) == self.latest.as_ref() {
                        GREEN
                    } else if row == 0 {
                        GOLD
                    } else {
                        PALE
                    };
                    scene.text(row + 1, right(ROW_SIZE, MUTED), column(0.07));
                    scene.text(
                        &entry.initials,
                        neon(ROW_SIZE, color).spaced(0.2).aligned(Align::Left),
                        column(0.13),
                    );
                    scene.text(entry.score, neon(ROW_SIZE, color).aligned(Align::Right), column(0.42));
                    let marks = Text::new(reach.legible(13.0), CYAN).aligned(Align::Left);
                    scene.text(entry.marks(), marks, column(0.46));
                    // Written large, there is room for only one of the two.
                    if reach == Reach::ArmsLength || !entry.is_marked() {
                        scene.text(entry.date, right(reach.legible(15.0), MUTED), column(0.97));
                    }
                }
                (..TABLE_LENGTH, None) => {
                    scene.text(row + 1, right(ROW_SIZE, MUTED.faded(0.4)), column(0.07));
                    scene.text(
                        "···",
                        Text::new(ROW_SIZE, MUTED.faded(0.4)).spaced(0.2).aligned(Align::Left),
                        column(0.13),
                    );
                }
                (TABLE_LENGTH, None) if self.label.keeps_replays() => {
                    scene.text("WATCH THE LAST RUN", caption(SMALL_SIZE, PALE), column(0.5))
                }
                _ => scene.text("BACK", caption(SMALL_SIZE, PALE), column(0.5)),
            }
        }
    }
}
