//! A program's real source, as it was when this binary was built.

mod colors;

use std::sync::Arc;

use super::screen::{Screen, ScreenName};
use crate::state::Selection;
use crate::state::State;
use crate::transition::{Destination, Transition};
use crate::widgets::curtain::Curtain;
use crate::widgets::list::is_clicked;
use colors::Colorist;
use engine::game::{Label, SourceFile};
use engine::input::{Button, Control, Input, Repeat};
use engine::style::{CYAN, GREEN, MUTED, NIGHT, PURPLE, neon};
use raster::internal::TextExtras;
use raster::{Align, Color, Rect, Scene, Shape, Text, point, rect};

const PANEL: Color = Color::hex(0x14122a);
const CODE: Text = Text::new(13.0, Color::WHITE).aligned(Align::Left);
const LINE_PITCH: f32 = 17.0;
const LINES_PER_STEP: usize = 3;
const HEADER_HEIGHT: f32 = 44.0;
const FOOTER_HEIGHT: f32 = 30.0;
const GUTTER_WIDTH: f32 = 52.0;
const SCROLLBAR_WIDTH: f32 = 22.0;
const BUTTON_WIDTH: f32 = 44.0;
/// How much the code fades while it is scrolled fast, so that its lines do not flicker.
const SCROLLING_FADE: f32 = 0.3;

/// One line on screen. A long line of the file takes several.
#[derive(Clone, Debug)]
struct Row {
    line_number: Option<usize>,
    /// Each stretch of one colour, and the column where it starts.
    pieces: Vec<(usize, String, Color)>,
}

#[derive(Clone)]
pub struct Source {
    label: &'static Label,
    files: Arc<[SourceFile]>,
    file: usize,
    rows: Vec<Row>,
    first_row: usize,
    is_dragging: bool,
    repeat: Repeat,
    curtain: Curtain,
}

fn code_bounds(stage: Rect) -> Rect {
    rect(
        GUTTER_WIDTH,
        HEADER_HEIGHT + 6.0,
        stage.width - GUTTER_WIDTH - SCROLLBAR_WIDTH,
        stage.height - HEADER_HEIGHT - FOOTER_HEIGHT - 6.0,
    )
}

fn scrollbar(stage: Rect) -> Rect {
    Rect { left: stage.width - SCROLLBAR_WIDTH, width: SCROLLBAR_WIDTH, ..code_bounds(stage) }
}

fn rows_shown(stage: Rect) -> usize {
    (code_bounds(stage).height / LINE_PITCH) as usize
}

/// Previous file, next file and close, from the left.
fn button(stage: Rect, index: usize) -> Rect {
    rect(stage.width - BUTTON_WIDTH * (3 - index) as f32, 0.0, BUTTON_WIDTH, HEADER_HEIGHT)
}

impl Source {
    /// `None` if the chosen program embeds none.
    pub fn new(selection: &Selection) -> Option<Source> {
        let label = selection.label();
        Some(Source::at(label, label.source.unpack()?.into(), 0, selection.menu_stage()))
    }

    fn at(label: &'static Label, files: Arc<[SourceFile]>, file: usize, stage: Rect) -> Source {
        let columns = (code_bounds(stage).width / CODE.width("0")) as usize;
        let (mut rows, mut colorist) = (Vec::new(), Colorist::default());
        for (line_number, line) in (1..).zip(files[file].text.lines()) {
            let colored = colorist.color(line);
            for start in (0..colored.len().max(1)).step_by(columns) {
                let (mut pieces, mut column) = (Vec::new(), 0);
                for piece in colored[start..colored.len().min(start + columns)]
                    .chunk_by(|first, second| first.1 == second.1)
                {
                    pieces.push((
                        column,
                        piece.iter().map(|&(character, _)| character).collect(),
                        piece[0].1,
                    ));
                    column += piece.len();
                }
                rows.push(Row { line_number: (start == 0).then_some(line_number), pieces });
            }
        }
        Source {
            label,
            files,
            file,
            rows,
            first_row: 0,
            is_dragging: false,
            repeat: Repeat::default(),
            curtain: Curtain::UP,
        }
    }
}

impl Screen for Source {
    fn name(&self) -> ScreenName {
        ScreenName::Source
    }

    fn tick(&mut self, state: &mut State, input: &Input) -> Option<Transition> {
        if input.was_pressed(Button::Back) {
            return Some(Transition::backward(Destination::Back));
        }
        let stage = self.stage(state);
        let clicked = |index| is_clicked(button(stage, index), input);
        let files = self.files.len();
        let shown_before = (self.file, self.first_row);
        // Turning to another file replaces all of `self`.
        let mut curtain = self.curtain;
        match self.repeat.tick(input) {
            Some(Control::Up) => self.first_row = self.first_row.saturating_sub(LINES_PER_STEP),
            Some(Control::Down) => self.first_row += LINES_PER_STEP,
            _ if input.anyone_pressed(Control::Left) || clicked(0) => {
                *self = Source::at(self.label, self.files.clone(), (self.file + files - 1) % files, stage)
            }
            _ if input.anyone_pressed(Control::Right) || clicked(1) => {
                *self = Source::at(self.label, self.files.clone(), (self.file + 1) % files, stage)
            }
            _ => {}
        }
        self.is_dragging =
            is_clicked(scrollbar(stage), input) || self.is_dragging && input.is_held(Button::Click);
        if let Some(pointer) = input.pointer().filter(|_| self.is_dragging) {
            let middle_row =
                (pointer.y - scrollbar(stage).top) / scrollbar(stage).height * self.rows.len() as f32;
            self.first_row = (middle_row as usize).saturating_sub(rows_shown(stage) / 2);
        }
        self.first_row = self.first_row.min(self.rows.len().saturating_sub(rows_shown(stage)));
        curtain.tick();
        curtain.screen_changed_if((self.file, self.first_row) != shown_before);
        self.curtain = curtain;
        (input.confirms() || clicked(2)).then_some(Transition::backward(Destination::Back))
    }

    fn view(&self, state: &State, scene: &mut Scene) {
        let (stage, files) = (scene.stage(), &self.files);
        scene.fixed_layer("source");
        scene.clear(NIGHT);
        scene.fill(Shape::rectangle(Rect { height: HEADER_HEIGHT, ..stage }), PANEL);
        scene.fill(Shape::rectangle(Rect { top: stage.height - FOOTER_HEIGHT, ..stage }), PANEL);
        let name = format_args!("{}/{}", self.label.id, files[self.file].name);
        scene.text(name, neon(19.0, GREEN).aligned(Align::Left), point(14.0, HEADER_HEIGHT / 2.0));
        let count = format_args!("{} of {}", self.file + 1, files.len());
        scene.text(count, Text::new(14.0, MUTED).aligned(Align::Right), button(stage, 0).at(-0.1, 0.5));
        for (index, (symbol, size)) in [("◄", 20.0), ("►", 20.0), ("×", 30.0)].into_iter().enumerate() {
            scene.text(symbol, Text::new(size, CYAN), button(stage, index).centre());
        }
        let hint = state.prompts().say("▲ ▼ scroll   ◄ ► other files|   Esc back");
        scene.text(
            hint,
            Text::new(14.0, MUTED),
            point(stage.width / 2.0, stage.height - FOOTER_HEIGHT / 2.0),
        );

        let code = code_bounds(stage);
        let opacity = 1.0 - SCROLLING_FADE * self.curtain.lowered();
        for (place, row) in self.rows.iter().skip(self.first_row).take(rows_shown(stage)).enumerate() {
            let y = code.top + LINE_PITCH * (place as f32 + 0.5);
            if let Some(number) = row.line_number {
                scene.text(
                    number,
                    CODE.colored(MUTED.faded(0.55)).aligned(Align::Right),
                    point(code.left - 14.0, y),
                );
            }
            for (column, words, color) in &row.pieces {
                scene.text(
                    words,
                    CODE.colored(color.faded(opacity)),
                    point(code.left + *column as f32 * CODE.width("0"), y),
                );
            }
        }
        let (track, total) = (scrollbar(stage), self.rows.len().max(rows_shown(stage)) as f32);
        let thumb = [self.first_row, self.first_row + rows_shown(stage)]
            .map(|row| track.grown(-6.0).at(0.5, row as f32 / total));
        scene.fill(Shape::line(&thumb, 8.0), PURPLE);
    }
}
