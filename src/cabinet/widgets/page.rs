//! The background, heading and layout helpers that the screens share.

use engine::game::Label;
use engine::memory::Memory;
use engine::style::{MUTED, NIGHT, PURPLE, neon};
use raster::internal::SceneExtras;
use raster::{Color, Paint, Point, Rect, Scene, Shape, Text, point};

/// The stages of the cabinet's own screens.
pub const WIDE_STAGE: Point = point(960.0, 540.0);
pub const TALL_STAGE: Point = point(540.0, 960.0);

const DUSK: Color = Color::hex(0x1a0a2e);
const HEADING_SIZE: f32 = 40.0;
const HEADING_Y: f32 = 48.0;
const HINT_SIZE: f32 = 14.0;
const HINT_RISE: f32 = 22.0;

/// `landscape` on a wide stage, and `portrait` on a tall one.
pub fn by_shape<T>(stage: Rect, landscape: T, portrait: T) -> T {
    if stage.width >= stage.height { landscape } else { portrait }
}

/// Layouts are for the cabinet's own stage. This centres one on a game's, which may be larger.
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
    scene.text(hint, Text::new(HINT_SIZE, MUTED), point(stage.width / 2.0, stage.height - HINT_RISE));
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
