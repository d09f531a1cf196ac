//! The screens. Each file holds one's state, layout and drawing.

pub mod attract;
pub mod carousel;
pub mod home;
pub mod initials;
pub mod operator;
mod panel;
pub mod pause;
pub mod results;
pub mod scores;
pub mod settings;
pub mod source;
pub mod title;
pub mod watching;

use super::STAGES;
use super::menu::Menu;
use crate::engine::program::{Difficulty, Players};
use crate::engine::style::{MUTED, NIGHT, PURPLE, neon};
use crate::raster::{Color, Paint, Point, Rect, Scene, Shape, Text, point};

const DUSK: Color = Color::hex(0x1a0a2e);
const HEADING_SIZE: f32 = 40.0;
const HEADING_Y: f32 = 48.0;
const HINT_SIZE: f32 = 14.0;
const HINT_RISE: f32 = 22.0;

#[derive(Clone)]
pub enum Screen {
    Attract(attract::Attract),
    Home(home::Home),
    /// A kiosk's home.
    Carousel(carousel::Carousel),
    Operator(Box<operator::Operator>),
    Title(Menu),
    Playing,
    Paused(Menu),
    Initials(initials::Initials),
    Results(Menu),
    Scores(scores::Tables),
    Settings(settings::Editor),
    Source(source::Source),
    Watching(Box<watching::Watching>),
}

impl Screen {
    /// As the trace has it.
    pub fn name(&self) -> &'static str {
        match self {
            Screen::Attract(_) => "attract",
            Screen::Home(_) | Screen::Carousel(_) => "home",
            Screen::Operator(_) => "operator",
            Screen::Title(_) => "title",
            Screen::Playing | Screen::Watching(_) => "playing",
            Screen::Paused(_) => "paused",
            Screen::Initials(_) => "initials",
            Screen::Results(_) => "results",
            Screen::Scores(_) => "scores",
            Screen::Settings(_) => "settings",
            Screen::Source(_) => "source",
        }
    }
}

/// Where the player asks to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Play,
    PlayTogether,
    /// Play against the ghost of the best run.
    Race,
    Players(Players),
    Difficulty(Difficulty),
    Train,
    Resume,
    Title,
    /// A kiosk's choice of games.
    Games,
    Operator,
    Scores,
    Settings,
    Source,
    /// One step out, as Esc does.
    Back,
}

/// `landscape` on a wide stage, and `portrait` on a tall one.
fn by_shape<T>(stage: Rect, landscape: T, portrait: T) -> T {
    if stage.width >= stage.height { landscape } else { portrait }
}

/// Layouts are for the cabinet's own stage. This centres one on a game's, which may be larger.
fn centring(stage: Rect) -> Point {
    stage.centre() - by_shape(stage, STAGES[0], STAGES[1]) * 0.5
}

fn dusk(scene: &mut Scene) {
    let stage = scene.stage();
    scene.fixed_layer("background");
    scene.clear(NIGHT);
    scene.fill(
        Shape::rectangle(stage),
        Paint::gradient((stage.at(0.0, 0.0), NIGHT), (stage.at(0.0, 1.0), DUSK)),
    );
}

/// The background, the heading, and a line of hints along the bottom.
fn page(heading: &str, color: Color, hint: &str, scene: &mut Scene) {
    let stage = scene.stage();
    dusk(scene);
    scene.fixed_layer("page");
    let centre = point(stage.width / 2.0, HEADING_Y);
    scene.haze(centre, 0.5 * stage.width, HEADING_SIZE, color.faded(0.13).additive());
    scene.text(heading, neon(HEADING_SIZE, color).spaced(0.14), centre);
    scene.text(hint, Text::new(HINT_SIZE, MUTED), point(stage.width / 2.0, stage.height - HINT_RISE));
}

/// The bar behind a list's selected row.
fn highlight(row: Rect, scene: &mut Scene) {
    let bar = Shape::rounded(row.grown(-1.5), 6.0);
    scene.fill(bar, PURPLE.faded(0.42));
    scene.fill(bar.stroked(1.2), PURPLE.mixed(Color::WHITE, 0.35));
}
