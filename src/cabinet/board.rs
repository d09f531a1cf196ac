//! The scores that a kiosk holds out to passers-by: the players', and apart from those the bots'.

use engine::drawing::disc;
use engine::ease;
use engine::setup::Setup;
use engine::style::{CYAN, GOLD, GREEN, MUTED, NIGHT, PALE, PURPLE, caption, neon};
use raster::{Align, Color, Placement, Point, Rect, Scene, Shape, Text, point};

use crate::rival::Rival;
use crate::scores::Table;
use crate::state::State;
use crate::widgets::page::shrinking;

const STEEL: Color = Color::hex(0xa9c4e8);
const BOTS_HEADING: &str = "BOTS TO BEAT";
const WIDEST_ROW: f32 = 410.0;
/// Rows come in one after another, this far apart.
const ROW_PITCH_SECONDS: f32 = 0.07;
const FADE_SECONDS: f32 = 0.35;
const STRIP_CELLS: usize = 3;
const STRIP_ROW: Point = point(284.0, 46.0);

pub struct Board<'a> {
    pub players: Vec<Rival<'a>>,
    pub bots: Vec<Rival<'a>>,
}

impl<'a> Board<'a> {
    /// For runs of the chosen program that are set up like this.
    pub fn of(setup: &Setup, state: &'a State) -> Board<'a> {
        let label = state.selection.label();
        let table = Table::of(label, setup, state.selection.day());
        // A run in progress is saved as it goes, but is no rival to itself.
        let own = state.run.as_ref().filter(|_| state.is_in_run()).map(|run| &run.entry.run);
        let others = state.saved.scores.table(&table).iter().filter(|entry| Some(&entry.run) != own);
        Board {
            players: others.enumerate().map(|(place, entry)| Rival::Player(place, entry)).collect(),
            bots: label.bot_runs(setup).iter().copied().map(Rival::Bot).collect(),
        }
    }

    /// In rows that are `pitch` high, and in two columns if `room` is wide. The bots are there while the players leave room.
    pub fn draw(&self, room: Rect, pitch: f32, seconds: f32, scene: &mut Scene) {
        let rows = ((room.height / pitch) as usize).max(1);
        let most_columns = if room.width > 2.0 * WIDEST_ROW { 2 } else { 1 };
        let mut lines: Vec<_> =
            self.players.iter().copied().take(most_columns * rows).map(Line::Score).collect();
        if !self.bots.is_empty() && lines.len() + self.bots.len() < most_columns * rows {
            if most_columns == 2 && (1..rows).contains(&lines.len()) {
                lines.extend((lines.len()..rows).map(Line::Vacancy));
            }
            lines.push(Line::BotsHeading);
            lines.extend(self.bots.iter().copied().map(Line::Score));
        } else {
            lines.extend((lines.len()..rows).map(Line::Vacancy));
        }
        let columns = lines.len().div_ceil(rows) as f32;
        let top = room.centre().y - pitch * lines.len().min(rows) as f32 / 2.0;
        for (index, line) in lines.into_iter().enumerate() {
            let across = ((index / rows) as f32 + 0.5) / columns;
            let centre = point(room.at(across, 0.0).x, top + pitch * ((index % rows) as f32 + 0.5));
            let shown = ease::progress(seconds - ROW_PITCH_SECONDS * index as f32, FADE_SECONDS);
            line.draw(Rect::around(centre, WIDEST_ROW.min(room.width), pitch), shown, scene);
        }
    }

    /// The best few players side by side, and then as many of the weaker bots as fit.
    pub fn draw_strip(&self, room: Rect, scene: &mut Scene) {
        let crowded_out = (self.players.len() + self.bots.len()).saturating_sub(STRIP_CELLS);
        let mut rivals = self.players.iter().chain(self.bots.iter().skip(crowded_out)).copied();
        for cell in 0..STRIP_CELLS {
            let centre = room.at((cell as f32 + 0.5) / STRIP_CELLS as f32, 0.5);
            let line = rivals.next().map_or(Line::Vacancy(cell), Line::Score);
            line.draw(Rect::around(centre, STRIP_ROW.x, STRIP_ROW.y), 1.0, scene);
        }
    }
}

enum Line<'a> {
    Score(Rival<'a>),
    /// A place that nobody has yet, from 0.
    Vacancy(usize),
    BotsHeading,
}

impl Line<'_> {
    fn draw(self, row: Rect, opacity: f32, scene: &mut Scene) {
        let at = |place: Point| Placement::at(place).faded(opacity);
        let (size, small_size) = (0.62 * row.height, 0.42 * row.height);
        let badge = row.at(0.0, 0.5) + point(0.5 * row.height, 0.0);
        let name = badge + point(0.55 * row.height, 0.0);
        let end = row.at(1.0, 0.5) - point(0.3 * row.height, 0.0);
        let plate = Shape::rounded(row.grown(-3.0), 8.0);
        match self {
            Line::BotsHeading => {
                scene.text(BOTS_HEADING, caption(small_size, STEEL).spaced(0.26), at(row.at(0.5, 0.6)))
            }
            Line::Vacancy(place) => {
                scene.fill(plate, PURPLE.faded(0.07 * opacity));
                scene.text(place + 1, Text::new(small_size, MUTED.faded(0.6)), at(badge));
                scene.text("· · ·", Text::new(small_size, MUTED.faded(0.5)).aligned(Align::Left), at(name));
            }
            Line::Score(Rival::Player(place, entry)) => {
                let color = [GOLD, CYAN, GREEN].get(place).copied().unwrap_or(PURPLE.mixed(PALE, 0.55));
                scene.fill(plate, PURPLE.faded(0.18 * opacity));
                scene.text(place + 1, Text::new(small_size, MUTED), at(badge));
                scene.text(&entry.initials, neon(size, color).spaced(0.16).aligned(Align::Left), at(name));
                scene.text(entry.score, neon(size, color).aligned(Align::Right), at(end));
                if entry.is_marked() {
                    scene.text("*", Text::new(small_size, MUTED).aligned(Align::Left), at(end));
                }
            }
            Line::Score(bot @ Rival::Bot(run)) => {
                let style = Text::new(small_size, STEEL).aligned(Align::Left);
                let room = end.x - name.x - style.width(&bot.name()) - small_size / 2.0;
                let size = size * shrinking(&run.score.to_string(), size, room);
                scene.fill(plate.stroked(1.5), STEEL.faded(0.35 * opacity));
                robot_head(badge, 0.46 * row.height, opacity, scene);
                scene.text(bot.name(), style, at(name));
                scene.text(run.score, neon(size, STEEL).aligned(Align::Right), at(end));
            }
        }
    }
}

fn robot_head(centre: Point, width: f32, opacity: f32, scene: &mut Scene) {
    let at = |x: f32, y: f32| centre + point(x, y) * width;
    let steel = STEEL.faded(opacity);
    scene.fill(Shape::line(&[at(0.0, -0.5), at(0.0, 0.0)], 0.08 * width), steel);
    disc(at(0.0, -0.5), 0.1 * width, steel, scene);
    scene.fill(Shape::line(&[at(-0.5, 0.12), at(0.5, 0.12)], 0.24 * width), steel);
    scene.fill(Shape::rounded(Rect::around(at(0.0, 0.12), 0.96 * width, 0.74 * width), 0.18 * width), steel);
    for side in [-1.0, 1.0] {
        disc(at(0.21 * side, 0.03), 0.11 * width, NIGHT, scene);
    }
    scene.fill(Shape::line(&[at(-0.18, 0.3), at(0.18, 0.3)], 0.07 * width), NIGHT);
}
