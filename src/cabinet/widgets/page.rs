//! The background, heading and layout helpers that the screens share.

use engine::game::{LOGO_SIZE, Label};
use engine::memory::Memory;
use engine::style::{CYAN, MUTED, NIGHT, PURPLE, neon, wrapped};
use raster::internal::SceneExtras;
use raster::{Color, Paint, Point, Rect, Scene, Shape, Text, point};

/// The stages of the cabinet's own screens.
pub const WIDE_STAGE: Point = point(960.0, 540.0);
pub const TALL_STAGE: Point = point(540.0, 960.0);

const DUSK: Color = Color::hex(0x1a0a2e);
const HEADING_SIZE: f32 = 40.0;
const HEADING_Y: f32 = 48.0;
const HINT_SIZE: f32 = 18.0;
const HINT_MARGIN: f32 = 16.0;
const HINT_RISE: f32 = 22.0;
const LEADING_EM: f32 = 1.25;

/// `landscape` on a wide stage, and `portrait` on a tall one.
pub fn by_shape<T>(stage: Rect, landscape: T, portrait: T) -> T {
    if stage.width >= stage.height { landscape } else { portrait }
}

/// Layouts are for the cabinet's own stage. This centres one on a game's or a kiosk's, which may be larger.
pub fn centring(stage: Rect) -> Point {
    stage.centre() - by_shape(stage, WIDE_STAGE, TALL_STAGE) * 0.5
}

pub fn dusk(scene: &mut Scene) {
    let stage = scene.stage();
    scene.fixed_layer("background");
    scene.clear(NIGHT);
    scene.fill(
        Shape::rectangle(stage),
        Paint::gradient((stage.at(0.0, 0.0), NIGHT), (stage.at(0.0, 1.0), DUSK)),
    );
}

/// The background, the heading, and a line of hints along the bottom.
pub fn page(heading: &str, color: Color, hint: &str, scene: &mut Scene) {
    let stage = scene.stage();
    dusk(scene);
    scene.fixed_layer("page");
    let centre = point(stage.width / 2.0, HEADING_Y);
    scene.haze(centre, 0.5 * stage.width, HEADING_SIZE, color.faded(0.13).additive());
    scene.text(heading, neon(HEADING_SIZE, color).spaced(0.14), centre);
    let size = HINT_SIZE * shrinking(hint, HINT_SIZE, stage.width - 2.0 * HINT_MARGIN);
    scene.text(hint, Text::new(size, MUTED), point(stage.width / 2.0, stage.height - HINT_RISE));
}

/// The scale at which `words` are no wider than `room`.
pub fn shrinking(words: &str, size: f32, room: f32) -> f32 {
    (room / Text::new(size, MUTED).width(words)).min(1.0)
}

/// Writes `words` in as many lines as `width` needs, centred on `centre` both ways.
pub fn paragraph(words: &str, size: f32, color: Color, centre: Point, width: f32, scene: &mut Scene) {
    let style = Text::new(size, color);
    let lines = wrapped(words, (width / style.width("0")) as usize);
    let first_row = 0.5 - lines.clone().count() as f32 / 2.0;
    for (row, line) in lines.enumerate() {
        scene.text(line, style, centre + point(0.0, LEADING_EM * size * (first_row + row as f32)));
    }
}

/// `shape`, as large as fits in the middle of `room`.
pub fn fitted(shape: Point, room: Rect) -> Rect {
    let scale = (room.width / shape.x).min(room.height / shape.y);
    Rect::around(room.centre(), scale * shape.x, scale * shape.y)
}

/// Lets `draw` fill the scene with a game, whose own stage has the same shape and the size `game`.
pub fn on_game_stage(game: Point, scene: &mut Scene, draw: impl FnOnce(&mut Scene)) {
    let stage = scene.stage();
    if stage.at(1.0, 1.0) == game { draw(scene) } else { scene.inset(stage, game, draw) }
}

/// A program's logo, or else its name, as large as fits in `room`.
pub fn logo(program: &Label, room: Rect, scene: &mut Scene) {
    let bounds = fitted(LOGO_SIZE, room);
    match program.logo {
        Some(logo) => scene.image(logo, bounds.width, bounds.centre()),
        None => {
            let (name, size) = (program.title.to_uppercase(), bounds.height / 2.0);
            scene.text(&name, neon(size * shrinking(&name, size, bounds.width), CYAN), bounds.centre());
        }
    }
}

/// The bar behind a list's selected row.
pub fn highlight(row: Rect, scene: &mut Scene) {
    let bar = Shape::rounded(row.grown(-1.5), 6.0);
    scene.fill(bar, PURPLE.faded(0.42));
    scene.fill(bar.stroked(1.2), PURPLE.mixed(Color::WHITE, 0.35));
}

/// Takes the colour out of all so far, during a grey spell that applies to this program.
pub fn drain_colour(program: &Label, memory: &Memory, scene: &mut Scene) {
    if program.can_turn_grey && memory.is_grey() {
        scene.grey();
    }
}
