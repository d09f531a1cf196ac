//! Draws the operator's lists, each beside a pane that explains the selected row.

use super::{Operator, Order, Page, Row, is_enabled, rows, test_cards};
use crate::kiosk::house::House;
use crate::ledger::{Ledger, Usage};
use crate::settings::Settings;
use crate::state::State;
use crate::widgets::page::{by_shape, highlight, page};
use crate::widgets::setting_line::{line, slider};
use engine::TICKS_PER_SECOND;
use engine::game::{Cartridge, Catalogue};
use engine::style::{CYAN, GOLD, GREEN, MUTED, NIGHT, PALE, PINK, PURPLE, caption, wrapped};
use raster::{Align, Color, Rect, Scene, Shape, Text, point, rect};

const PANE_TEXT_SIZE: f32 = 16.0;
const PANE_PITCH: f32 = 22.0;
const PANE_PADDING: f32 = 20.0;

struct Facts<'a> {
    settings: &'a Settings,
    catalogue: &'a Catalogue,
    ledger: &'a Ledger,
    problems: Vec<String>,
}

fn title(program: Option<Cartridge>) -> &'static str {
    program.map_or("All games", |program| program.label.title)
}

impl Operator {
    pub(super) fn draw(&self, state: &State, house: &House, scene: &mut Scene) {
        let facts = &Facts {
            settings: &state.saved.settings,
            catalogue: &state.selection.catalogue,
            ledger: &house.cashier.ledger,
            problems: house.problems(state),
        };
        let (heading, list) = match &self.page {
            Page::InputTest { input, leaving_ticks } => {
                return test_cards::inputs(input, *leaving_ticks, facts.ledger.coins, &state.pads, scene);
            }
            Page::ScreenTest { card, .. } => return test_cards::card(*card, scene),
            Page::Settings(editor) => {
                return editor.view(&state.pads, facts.settings, &state.prompts(), scene);
            }
            Page::Tool(tool) => return tool.view(&state.pads, facts.settings, scene),
            Page::Main => ("OPERATOR", self.main_list),
            Page::Programs => ("PROGRAMS", self.list),
            Page::WhichScores => ("CLEAR SCORES", self.list),
            Page::Sure(_) => ("ARE YOU SURE?", self.list),
        };
        page(heading, GOLD, "▲ ▼ choose   ◄ ► change   button 1 opens   service leaves", scene);
        let (stage, listed) = (scene.stage(), self.listed(facts.catalogue));
        for (index, bounds) in list.shown(rows(stage, listed.len())) {
            if index == list.selected {
                highlight(bounds, scene);
            }
            row(listed[index], facts, bounds, scene);
        }
        let pane = by_shape(stage, rect(448.0, 90.0, 484.0, 400.0), rect(18.0, 534.0, 504.0, 380.0));
        scene.fill(Shape::rounded(pane, 10.0), NIGHT.faded(0.8));
        scene.fill(Shape::rounded(pane, 10.0).stroked(1.0), PURPLE.faded(0.6));
        let pane = pane.grown(-PANE_PADDING);
        match (listed[list.selected], &self.page) {
            (_, Page::Sure(order)) => paragraphs([warning(*order, facts)], GOLD, pane, scene),
            (Row::Status, _) if !facts.problems.is_empty() => paragraphs(&facts.problems, GOLD, pane, scene),
            (Row::Books, _) => books(facts, pane, scene),
            (row, _) => paragraphs([explanation(row)], PALE, pane, scene),
        }
    }
}

fn row(row: Row, facts: &Facts, bounds: Rect, scene: &mut Scene) {
    let (settings, on_or_off) = (facts.settings, |is_on| if is_on { "on" } else { "off" });
    let verdict = |words: String, color: Color, scene: &mut Scene| {
        scene.text(words, Text::new(17.0, color).aligned(Align::Right), bounds.at(0.97, 0.5))
    };
    match row {
        Row::Status => {
            line("Status", "", bounds, scene);
            match facts.problems.len() {
                0 => verdict("all is well".into(), GREEN, scene),
                1 => verdict("1 problem".into(), PINK, scene),
                count => verdict(format!("{count} problems"), PINK, scene),
            }
        }
        Row::InputTest => line("Input test", "►", bounds, scene),
        Row::ScreenTest => line("Screen test", "►", bounds, scene),
        Row::Volume => slider("Volume", if settings.muted { 0 } else { settings.volume.0 }, bounds, scene),
        Row::AttractSound => line("Attract sound", on_or_off(settings.kiosk.attract_sound), bounds, scene),
        Row::Programs => line("Programs", "►", bounds, scene),
        Row::Price => match (settings.kiosk.free_play, settings.kiosk.coins_per_credit.0) {
            (true, _) => line("Price", "free play", bounds, scene),
            (false, 1) => line("Price", "1 coin a credit", bounds, scene),
            (false, coins) => line("Price", format_args!("{coins} coins a credit"), bounds, scene),
        },
        Row::IdleTime => {
            line("Idle time", format_args!("{} s", settings.kiosk.idle_seconds.0), bounds, scene)
        }
        Row::Books => line("Bookkeeping", "", bounds, scene),
        Row::ClearScores => line("Clear scores", "►", bounds, scene),
        Row::CancelCredits => line("Cancel credits", facts.ledger.credits, bounds, scene),
        Row::PadSetUp => line("Set up an encoder", "►", bounds, scene),
        Row::ScreenFit => line("Fit the screen", "►", bounds, scene),
        Row::MoreSettings => line("More settings", "►", bounds, scene),
        Row::Program(program) => {
            line(title(Some(program)), on_or_off(is_enabled(program, settings)), bounds, scene)
        }
        Row::ScoresOf(program) => line(title(program), "►", bounds, scene),
        Row::Back => scene.text("BACK", caption(16.0, PALE), bounds.centre()),
        Row::Keep => scene.text("NO, KEEP THEM", caption(16.0, PALE), bounds.centre()),
        Row::Confirm(_) => scene.text("YES, CLEAR THEM", caption(16.0, PINK), bounds.centre()),
    }
}

fn explanation(row: Row) -> &'static str {
    match row {
        Row::Status => {
            "Nothing has gone wrong since the cabinet was switched on. Problems with the settings, the disk, a button or a game would be shown here."
        }
        Row::InputTest => {
            "Shows each stick and button as it is pressed, and an encoder's own codes. Coins still count."
        }
        Row::ScreenTest => {
            "A grid for size and rotation, colour bars, and plain fields for finding dead pixels."
        }
        Row::Volume => "For music and effects alike.",
        Row::AttractSound => "Whether the games are heard while nobody plays. A coin is always heard.",
        Row::Programs | Row::Program(_) => {
            "The games that players may choose, and that attract shows. One always stays on."
        }
        Row::Price => {
            "Each player takes one credit. Go left for free play. Credits already paid for are kept."
        }
        Row::IdleTime => {
            "After this long with nothing pressed, any screen goes back to attract. A run's score is kept."
        }
        Row::ClearScores | Row::ScoresOf(_) => {
            "Empties the score tables of one game or of all, and deletes their replays. It asks first."
        }
        Row::CancelCredits => {
            "Takes away the credits that are waiting, such as those from testing the coin slot. It asks first."
        }
        Row::PadSetUp => {
            "Asks for each control of a joystick encoder or pad in turn. It needs nothing but that encoder."
        }
        Row::ScreenFit => "Sets a margin for a tube that hides its edges, and the shape of its pixels.",
        Row::MoreSettings => "Flashes, screen shake, rotation, scanlines and keys.",
        Row::Back | Row::Books | Row::Keep | Row::Confirm(_) => "Changes are saved at once.",
    }
}

fn warning(order: Order, facts: &Facts) -> String {
    match order {
        Order::ClearScores(program) => {
            format!("{}: every score and replay will be lost.", title(program))
        }
        Order::CancelCredits | Order::Leave => {
            format!("Credits waiting: {}. They will be taken away.", facts.ledger.credits)
        }
    }
}

/// Smaller, if that is what it takes for all to fit.
fn paragraphs(
    all: impl IntoIterator<Item = impl AsRef<str>> + Clone,
    color: Color,
    pane: Rect,
    scene: &mut Scene,
) {
    let lines_at = |scale: f32| -> Vec<String> {
        let columns = (pane.width / Text::new(scale * PANE_TEXT_SIZE, color).width("m")) as usize;
        let lines = |words: &str| wrapped(words, columns).chain([""]).map(String::from).collect::<Vec<_>>();
        all.clone().into_iter().flat_map(|words| lines(words.as_ref())).collect()
    };
    let room = |scale: f32| (pane.height / (scale * PANE_PITCH)) as usize;
    let scale =
        [1.0, 0.85].into_iter().find(|&scale| lines_at(scale).len() <= room(scale) + 1).unwrap_or(0.7);
    for (row, line) in lines_at(scale).iter().take(room(scale)).enumerate() {
        let place = point(pane.left, pane.top + scale * PANE_PITCH * (row as f32 + 0.5));
        scene.text(line, Text::new(scale * PANE_TEXT_SIZE, color).aligned(Align::Left), place);
    }
}

fn books(facts: &Facts, pane: Rect, scene: &mut Scene) {
    let (ledger, mut y) = (facts.ledger, pane.top + PANE_PITCH / 2.0);
    let mut print = |cells: [&str; 3], color: Color, gap_before: f32| {
        y += gap_before;
        for (words, (across, align)) in
            cells.into_iter().zip([(0.0, Align::Left), (0.7, Align::Right), (1.0, Align::Right)])
        {
            let color = if across == 0.0 && color == CYAN { PALE } else { color };
            scene.text(
                words,
                Text::new(PANE_TEXT_SIZE, color).aligned(align),
                point(pane.at(across, 0.0).x, y),
            );
        }
        y += PANE_PITCH + 2.0;
    };
    for (name, count) in [
        ("Coins taken", ledger.coins),
        ("Credits played", ledger.credits_spent),
        ("Credits waiting", ledger.credits),
        ("Credits cancelled", ledger.credits_cancelled),
    ] {
        print([name, &count.to_string(), ""], CYAN, 0.0);
    }
    print(["", "Plays", "Average"], MUTED, PANE_PITCH);
    let usage = |id: &str| ledger.programs.get(id).copied().unwrap_or_default();
    let each =
        facts.catalogue.iter().map(|cartridge| (cartridge.label.title, usage(cartridge.label.id.0), CYAN));
    for (name, usage, color) in each.chain([("All games", ledger.total(), GOLD)]) {
        print([name, &usage.plays.to_string(), &average(usage)], color, 0.0);
    }
}

fn average(usage: Usage) -> String {
    let seconds = usage.average_ticks().map(|ticks| ticks / u64::from(TICKS_PER_SECOND));
    seconds.map_or_else(|| "-".into(), |seconds| format!("{}:{:02}", seconds / 60, seconds % 60))
}
