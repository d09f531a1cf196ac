//! The home screen: a file browser from 2001, with the programs as `.exe` files.

mod chrome;
mod view;

use super::screen::{Screen, ScreenName};
use crate::state::Selection;
use crate::state::State;
use crate::transition::{Destination, Transition};
use crate::widgets::demo::Demo;
use crate::widgets::list::{List, Rows, Touch, is_clicked};
use crate::widgets::page::by_shape;
use engine::TICKS_PER_SECOND;
use engine::game::Cartridge;
use engine::input::{Button, Input};
use engine::setup::Choices;
use engine::sound::Music;
use raster::Scene;
use raster::{Rect, rect};

/// Then the preview stops, so that an idle home screen costs next to nothing.
const RESTING_AFTER_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// A preview stays at least this long, so that running down the list is no strobe.
const SHORTEST_PREVIEW_TICKS: u32 = 20;
/// A selection that moves on sooner than this is racing, and its list is redrawn only as often as a preview.
const CALM_SELECTION_TICKS: u32 = 4;
const OPEN: Transition = Transition::forward(Destination::Title);
const TURN_OFF: Transition = Transition::backward(Destination::Quit);
const TASKS: [(&str, Transition); 5] = [
    ("Open this program", OPEN),
    ("See its high scores", Transition::forward(Destination::Scores)),
    ("Read its source (F1)", Transition::forward(Destination::Source)),
    ("Change settings (F2)", Transition::forward(Destination::Settings)),
    ("Turn off (Esc)", TURN_OFF),
];

struct Layout {
    window: Rect,
    tasks_pane: Rect,
    first_task: Rect,
    files_pane: Rect,
    preview_pane: Rect,
}

const LANDSCAPE: Layout = Layout {
    window: rect(28.0, 26.0, 904.0, 446.0),
    tasks_pane: rect(32.0, 88.0, 206.0, 358.0),
    first_task: rect(44.0, 130.0, 182.0, 26.0),
    files_pane: rect(238.0, 88.0, 346.0, 358.0),
    preview_pane: rect(584.0, 88.0, 344.0, 358.0),
};
const PORTRAIT: Layout = Layout {
    window: rect(14.0, 24.0, 512.0, 880.0),
    tasks_pane: rect(18.0, 686.0, 504.0, 192.0),
    first_task: rect(30.0, 728.0, 480.0, 26.0),
    files_pane: rect(18.0, 446.0, 504.0, 240.0),
    preview_pane: rect(18.0, 86.0, 504.0, 360.0),
};
const COLUMN_HEADER_HEIGHT: f32 = 22.0;
const SCROLLBAR_WIDTH: f32 = 14.0;
const FILE_HEIGHT: f32 = 54.0;

impl Layout {
    fn of(stage: Rect) -> Layout {
        by_shape(stage, LANDSCAPE, PORTRAIT)
    }

    fn files(&self, count: usize) -> Rows {
        let first = Rect {
            top: self.files_pane.top + COLUMN_HEADER_HEIGHT + 2.0,
            width: self.files_pane.width - SCROLLBAR_WIDTH,
            height: FILE_HEIGHT,
            ..self.files_pane
        };
        Rows { first, count, most_shown: ((self.files_pane.bottom() - first.top) / FILE_HEIGHT) as usize }
    }

    fn tasks(&self) -> Rows {
        Rows { first: self.first_task, count: TASKS.len(), most_shown: TASKS.len() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Focus {
    Files,
    Tasks,
}

#[derive(Clone)]
pub struct Home {
    files: List,
    /// `files` as it is drawn, and for how long it has lagged behind.
    drawn_files: List,
    lagging_ticks: u32,
    /// How long the selected file has been selected.
    selection_ticks: u32,
    tasks: List,
    focus: Focus,
    preview: Demo,
    /// What the preview shows, and for how long it has.
    previewed: Cartridge,
    preview_ticks: u32,
    idle_ticks: u32,
}

impl Home {
    pub fn new(selection: &Selection) -> Home {
        let files = List::at(selection.catalogue.place_of(selection.chosen));
        Home {
            files,
            drawn_files: files,
            lagging_ticks: 0,
            selection_ticks: CALM_SELECTION_TICKS,
            tasks: List::default(),
            focus: Focus::Files,
            preview: Demo::new(selection.chosen, &Choices::default(), 0),
            previewed: selection.chosen,
            preview_ticks: SHORTEST_PREVIEW_TICKS,
            idle_ticks: 0,
        }
    }

    /// Moves the focus and the selection, and returns what was done to the selected row.
    fn tick_lists(&mut self, stage: Rect, file_count: usize, input: &Input) -> Option<Touch> {
        let layout = Layout::of(stage);
        let files = layout.files(file_count);
        let tasks = layout.tasks();
        if let Some(pointer) = input.pointer() {
            if input.pointer_moved() || is_clicked(stage, input) {
                if self.files.row_at(files, pointer).is_some() {
                    self.focus = Focus::Files;
                } else if self.tasks.row_at(tasks, pointer).is_some() {
                    self.focus = Focus::Tasks;
                }
            }
            let scrollbar = Rect { left: files.first.right(), width: SCROLLBAR_WIDTH, ..layout.files_pane };
            if input.is_held(Button::Click) && scrollbar.contains(pointer) {
                let file = ((pointer.y - scrollbar.top) / scrollbar.height * files.count as f32) as usize;
                self.files.selected = file.min(files.count - 1);
                self.focus = Focus::Files;
            }
        }
        match self.focus {
            Focus::Files => self.files.tick(files, input),
            Focus::Tasks => self.tasks.tick(tasks, input),
        }
    }

    fn update_drawn_files(&mut self, selected_before: usize, input: &Input) {
        self.selection_ticks = self.selection_ticks.saturating_add(1);
        self.lagging_ticks += 1;
        // Hovering never scrolls, so it need not wait.
        let is_hovering = input.pointer_moved() && !input.is_held(Button::Click);
        let is_calm = is_hovering || self.selection_ticks >= CALM_SELECTION_TICKS;
        if is_calm || self.lagging_ticks >= SHORTEST_PREVIEW_TICKS {
            self.drawn_files = self.files;
            self.lagging_ticks = 0;
        }
        if self.files.selected != selected_before {
            self.selection_ticks = 0;
        }
    }

    fn tick_preview(&mut self, chosen: Cartridge, input: &Input) {
        self.preview_ticks = self.preview_ticks.saturating_add(1);
        let is_stale = chosen != self.previewed || self.preview.is_over();
        if is_stale && self.preview_ticks >= SHORTEST_PREVIEW_TICKS {
            self.previewed = chosen;
            self.preview_ticks = 0;
            self.preview = Demo::new(chosen, &Choices::default(), 0);
        }
        self.idle_ticks =
            if input.is_busy() || input.pointer_moved() { 0 } else { self.idle_ticks.saturating_add(1) };
        if !self.is_resting() && self.preview.has_bot {
            self.preview.tick();
        }
    }

    fn is_resting(&self) -> bool {
        self.idle_ticks > RESTING_AFTER_TICKS
    }
}

impl Screen for Home {
    fn name(&self) -> ScreenName {
        ScreenName::Home
    }

    fn tick(&mut self, state: &mut State, input: &Input) -> Option<Transition> {
        if input.was_pressed(Button::Back) {
            return Some(TURN_OFF);
        }
        let stage = self.stage(state);
        let layout = Layout::of(stage);
        let selected_before = self.files.selected;
        let touch = self.tick_lists(stage, state.selection.catalogue.len(), input);
        self.update_drawn_files(selected_before, input);
        state.selection.chosen = state.selection.catalogue[self.files.selected];
        self.tick_preview(state.selection.chosen, input);
        if is_clicked(chrome::close_button(layout.window), input) {
            return Some(TURN_OFF);
        }
        if is_clicked(chrome::start_button(stage), input) || is_clicked(layout.preview_pane, input) {
            return Some(OPEN);
        }
        if let Touch::Sideways(way) = touch? {
            self.focus = if way < 0 { Focus::Tasks } else { Focus::Files };
            return None;
        }
        match self.focus {
            Focus::Files => Some(OPEN),
            Focus::Tasks => Some(TASKS[self.tasks.selected].1),
        }
    }

    fn view(&self, state: &State, scene: &mut Scene) {
        self.draw(state, scene);
    }

    fn music(&self, _: &State, _: Option<Music>) -> Option<Music> {
        None
    }
}
