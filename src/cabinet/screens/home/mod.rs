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
use raster::{Image, Point, Rect, Scene, point, rect};

/// Then the preview stops, so that an idle home screen costs next to nothing.
const RESTING_AFTER_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// A preview stays at least this long, so that running down the list is no strobe.
const SHORTEST_PREVIEW_TICKS: u32 = 20;
/// A file's name turns blue only after this long, so that racing round the list is no strobe.
const CALM_SELECTION_TICKS: u32 = 3;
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
    file_columns: usize,
    preview_pane: Rect,
}

const LANDSCAPE: Layout = Layout {
    window: rect(16.0, 10.0, 928.0, 488.0),
    tasks_pane: rect(20.0, 72.0, 198.0, 400.0),
    first_task: rect(28.0, 114.0, 182.0, 26.0),
    files_pane: rect(218.0, 72.0, 300.0, 400.0),
    file_columns: 1,
    preview_pane: rect(518.0, 72.0, 422.0, 400.0),
};
const PORTRAIT: Layout = Layout {
    window: rect(6.0, 10.0, 528.0, 908.0),
    tasks_pane: rect(10.0, 716.0, 520.0, 176.0),
    first_task: rect(22.0, 752.0, 496.0, 26.0),
    files_pane: rect(10.0, 432.0, 520.0, 284.0),
    file_columns: 2,
    preview_pane: rect(10.0, 72.0, 520.0, 360.0),
};
const COLUMN_HEADER_HEIGHT: f32 = 22.0;
const ICON_STAGE: Point = point(40.0, 40.0);
const TALLEST_FILE: f32 = 40.0;

impl Layout {
    fn of(stage: Rect) -> Layout {
        by_shape(stage, LANDSCAPE, PORTRAIT)
    }

    /// Where each of `count` files is. All are always in view.
    fn files(&self, count: usize) -> Vec<Rect> {
        let (pane, rows) = (self.files_pane, count.div_ceil(self.file_columns));
        let width = pane.width / self.file_columns as f32;
        let height = TALLEST_FILE.min((pane.height - COLUMN_HEADER_HEIGHT) / rows as f32);
        let first = rect(pane.left, pane.top + COLUMN_HEADER_HEIGHT, width, height);
        let place =
            |file: usize| first.moved(point(width * (file / rows) as f32, height * (file % rows) as f32));
        (0..count).map(place).collect()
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
    /// How long the selected file has been selected.
    selection_ticks: u32,
    /// As pictures, they cost a frame less than they would as shapes.
    icons: Vec<Image>,
    tasks: List,
    focus: Focus,
    preview: Demo,
    /// What the preview shows, and for how long it has.
    previewed: Cartridge,
    preview_ticks: u32,
    idle_ticks: u32,
}

fn icon_of(program: &Cartridge) -> Image {
    let mut scene = Scene::new(ICON_STAGE.x, ICON_STAGE.y);
    program.draw_icon(&mut scene);
    Image::from_scene(scene)
}

/// Standing the way that a run would.
fn preview_of(selection: &Selection) -> Demo {
    Demo::new(
        selection.chosen,
        &Choices { orientation: selection.choices.orientation, ..Choices::default() },
        0,
    )
}

impl Home {
    pub fn new(selection: &Selection) -> Home {
        Home {
            files: List::at(selection.catalogue.place_of(selection.chosen)),
            selection_ticks: CALM_SELECTION_TICKS,
            icons: selection.catalogue.iter().map(icon_of).collect(),
            tasks: List::default(),
            focus: Focus::Files,
            preview: preview_of(selection),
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
        if let Some(pointer) = input.pointer().filter(|_| input.pointer_moved() || is_clicked(stage, input)) {
            if files.iter().any(|file| file.contains(pointer)) {
                self.focus = Focus::Files;
            } else if self.tasks.row_at(tasks, pointer).is_some() {
                self.focus = Focus::Tasks;
            }
        }
        match self.focus {
            Focus::Files => self.files.tick_among(&files, input),
            Focus::Tasks => self.tasks.tick(tasks, input),
        }
    }

    fn tick_preview(&mut self, selection: &Selection, input: &Input) {
        let chosen = selection.chosen;
        self.preview_ticks = self.preview_ticks.saturating_add(1);
        let is_stale = chosen != self.previewed || self.preview.is_over();
        if is_stale && self.preview_ticks >= SHORTEST_PREVIEW_TICKS {
            self.previewed = chosen;
            self.preview_ticks = 0;
            self.preview = preview_of(selection);
        }
        self.idle_ticks =
            if input.is_busy() || input.pointer_moved() { 0 } else { self.idle_ticks.saturating_add(1) };
        if !self.is_resting() {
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
        self.selection_ticks =
            if self.files.selected == selected_before { self.selection_ticks.saturating_add(1) } else { 0 };
        state.selection.chosen = state.selection.catalogue[self.files.selected];
        self.tick_preview(&state.selection, input);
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
