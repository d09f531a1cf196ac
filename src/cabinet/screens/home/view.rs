//! The three panes inside the home screen's window.

use super::chrome::{self, BEIGE, GREY_INK, INK, RULE, downwards, label};
use super::{CALM_SELECTION_TICKS, COLUMN_HEADER_HEIGHT, Focus, Home, ICON_STAGE, Layout, TASKS};
use crate::screens::title::name_of_control;
use crate::state::State;
use crate::widgets::page::{drain_colour, fitted, paragraph};
use engine::game::{Best, Label, Records};
use engine::input::Control;
use raster::internal::SceneExtras;
use raster::{Align, Color, Rect, Scene, Shape, point, rect};

const SELECTION: Color = Color::hex(0x316ac5);
/// Too near white for moving it to count as a flash. Only the file's name gets the full blue.
const SELECTED_ROW: Color = Color::hex(0xdfebff);
const LINK: Color = Color::hex(0x1a4fb8);
const NAME_SIZE: f32 = 13.0;
const SEEN: Color = Color::hex(0x2f9a2f);
const NAME_PADDING: f32 = 3.0;
const MARGIN: f32 = 12.0;
/// Under a wide preview, and beside a tall one.
const CAPTION_HEIGHT: f32 = 98.0;
const CAPTION_WIDTH: f32 = 250.0;

impl Home {
    pub(super) fn draw(&self, state: &State, scene: &mut Scene) {
        let layout = Layout::of(scene.stage());
        chrome::wallpaper(scene);
        chrome::taskbar(state.selection.today, scene);
        let count = state.selection.catalogue.len();
        let plural = if count == 1 { "" } else { "s" };
        let confirm =
            if state.pad_in_hand.is_some() { name_of_control(Control::A, state) } else { "Enter".into() };
        chrome::window(
            layout.window,
            format_args!("{count} object{plural}    ▲ ▼ choose   ◄ tasks   ► files   {confirm} open"),
            scene,
        );
        self.task_pane(&layout, scene);
        self.file_pane(&layout, state, scene);
        self.preview_pane(layout.preview_pane, state, scene);
    }

    fn task_pane(&self, layout: &Layout, scene: &mut Scene) {
        scene.fixed_layer("tasks");
        scene.fill(Shape::rectangle(layout.tasks_pane), downwards(layout.tasks_pane, 0x7ba2e7, 0x6375d6));
        let first = layout.first_task;
        let heading = Rect { top: first.top - 30.0, height: 30.0, ..first };
        scene.fill(Shape::rounded(heading, 5.0), downwards(heading, 0xffffff, 0xd0dbf8));
        scene.text("Program Tasks", label(13.0, LINK), point(first.left + MARGIN, heading.top + 13.0));
        let body = Rect { top: first.top - 5.0, height: first.height * TASKS.len() as f32 + 10.0, ..first };
        scene.fill(Shape::rectangle(body), Color::hex(0xd6dff7));
        for (task, bounds) in self.tasks.shown(layout.tasks()) {
            let is_selected = self.focus == Focus::Tasks && task == self.tasks.selected;
            if is_selected {
                scene.fill(Shape::rounded(bounds.grown(-2.0), 3.0), SELECTION);
            }
            let bullet = point(bounds.left + MARGIN + 3.0, bounds.centre().y);
            let color = Color::hex([0x2fa82f, 0xe8b010, 0x9a4ce0, 0x2f86e8, 0xdc4420][task]);
            scene.fill(Shape::circle(bullet, 6.0), Color::WHITE);
            scene.fill(Shape::circle(bullet, 4.8), color);
            scene.text(
                TASKS[task].0,
                label(12.0, if is_selected { Color::WHITE } else { LINK }),
                bullet + point(13.0, 0.0),
            );
        }
    }

    fn file_pane(&self, layout: &Layout, state: &State, scene: &mut Scene) {
        let catalogue = &state.selection.catalogue;
        let memory = &state.saved.memory;
        let pane = layout.files_pane;
        scene.fixed_layer("files");
        scene.fill(Shape::rectangle(pane), Color::WHITE);
        let header = Rect { height: COLUMN_HEADER_HEIGHT, ..pane };
        scene.fill(Shape::rectangle(header), BEIGE);
        scene.fill(Shape::rectangle(Rect { top: header.bottom() - 2.0, height: 2.0, ..header }), RULE);
        for (file, bounds) in layout.files(catalogue.len()).into_iter().enumerate() {
            let (game, end) = (catalogue[file].label, bounds.at(1.0, 0.5) - point(MARGIN, 0.0));
            if bounds.top == header.bottom() {
                scene.text("Name", label(12.0, INK), point(bounds.left + MARGIN, header.centre().y));
                scene.text("Best", label(12.0, INK).aligned(Align::Right), point(end.x, header.centre().y));
            }
            let has_focus = file == self.files.selected && self.focus == Focus::Files;
            if file == self.files.selected {
                scene.fill(
                    Shape::rounded(bounds.grown(-1.0), 3.0),
                    if has_focus { SELECTED_ROW } else { BEIGE },
                );
            }
            let side = (bounds.height - 4.0).min(28.0);
            let icon = Rect::around(point(bounds.left + 7.0 + side / 2.0, end.y), side, side);
            scene.inset(icon, ICON_STAGE, |scene| {
                scene.image(&self.icons[file], ICON_STAGE.x, ICON_STAGE * 0.5);
                drain_colour(game, memory, scene);
            });
            let (name, start) = (format!("{}.exe", game.id), icon.at(1.0, 0.5) + point(7.0, 0.0));
            let is_blue = has_focus && self.selection_ticks >= CALM_SELECTION_TICKS;
            let style = label(NAME_SIZE, if is_blue { Color::WHITE } else { INK });
            if is_blue {
                let words = rect(start.x, start.y - NAME_SIZE / 2.0, style.width(&name), NAME_SIZE);
                scene.fill(Shape::rounded(words.grown(NAME_PADDING), 2.0), SELECTION);
            }
            scene.text(name, style, start);
            if game.keeps_scores() {
                scene.text(best(game, state).score, label(NAME_SIZE, INK).aligned(Align::Right), end);
            } else if memory.endings(game.id.0) > 0 {
                let tick = [point(-11.0, 0.0), point(-7.0, 4.0), point(0.0, -5.0)].map(|corner| end + corner);
                scene.fill(Shape::line(&tick, 2.4), SEEN);
            }
        }
    }

    fn preview_pane(&self, pane: Rect, state: &State, scene: &mut Scene) {
        let game = self.previewed.label;
        let memory = &state.saved.memory;
        let surroundings = state.calm_surroundings(best(game, state));
        scene.fixed_layer("preview");
        scene.fill(Shape::rectangle(pane), Color::hex(0xeef2fb));
        scene.fill(Shape::rectangle(Rect { width: 1.0, ..pane }), RULE);
        let stage = self.preview.stage;
        let (room, caption) = if stage.x > stage.y {
            let room = Rect { height: pane.height - CAPTION_HEIGHT, ..pane };
            (room, Rect { top: room.bottom() - 4.0, height: CAPTION_HEIGHT, ..pane })
        } else {
            let room = Rect { width: pane.width - CAPTION_WIDTH, ..pane };
            (room, Rect { left: room.right() - MARGIN, width: CAPTION_WIDTH, ..pane })
        };
        let screen = fitted(stage, room.grown(-MARGIN));
        scene.fill(Shape::rounded(screen.grown(4.0), 5.0), INK);
        scene.inset(screen, stage, |scene| {
            self.preview.game().draw(&surroundings, scene);
            drain_colour(game, memory, scene);
            if self.is_resting() && self.preview.has_bot() {
                let middle = scene.stage().centre();
                let arrow = [point(-44.0, -60.0), point(64.0, 0.0), point(-44.0, 60.0)];
                scene.fixed_layer("resting");
                scene.flash(Color::BLACK.faded(0.45));
                scene.fill(Shape::polygon(&arrow.map(|corner| middle + corner)), Color::WHITE.faded(0.85));
            }
        });
        let about = match game.records {
            Records::Nothing => "Figures to drag, by pointer or keys.",
            Records::Endings => "A sketch, for pointer and keyboard.",
            Records::Scores | Records::ScoresAndReplays => "A bot is playing. Open it to have a go.",
        };
        let record = if game.keeps_scores() {
            format!("Your best: {}", surroundings.best.score)
        } else if game.records == Records::Nothing {
            String::new()
        } else if game.can_turn_grey && memory.is_grey() {
            format!("Grey for {} more min. Blame the frog.", memory.grey.seconds_left.saturating_add(59) / 60)
        } else {
            format!("Endings found: {}", memory.endings(game.id.0))
        };
        let lines = [
            (game.title, 19.0, INK),
            (game.blurb, 13.0, INK),
            (about, 12.0, GREY_INK),
            (&record, 13.0, LINK),
        ];
        let pitch = if stage.x > stage.y { 22.0 } else { 46.0 };
        for (row, (words, size, color)) in lines.into_iter().enumerate() {
            let centre = caption.centre() + point(0.0, pitch * (row as f32 - 1.5));
            paragraph(words, size, color, centre, caption.width - MARGIN, scene);
        }
    }
}

fn best(game: &Label, state: &State) -> Best {
    state.saved.scores.best(&state.selection.table_of(game, state.selection.choices.players), false)
}
