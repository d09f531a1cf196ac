//! What both games draw around their play: the floor, and the scores above it.

use super::palette::{Palette, VOID};
use engine::ease;
use engine::game::Best;
use engine::style::{MUTED, caption, neon};
use raster::{Align, Color, Point, Scene, Shape, point};

pub const HUD_Y: f32 = 30.0;
const CAPTION_SIZE: f32 = 13.0;
const NUMBER_SIZE: f32 = 24.0;
const GRID_SPACING: f32 = 40.0;
const GRID_OPACITY: f32 = 0.26;
const RIPPLE_HEIGHT: f32 = 70.0;

/// The grid, its frame, and a ripple that is `beat` of the way down it.
pub fn floor(palette: &Palette, beat: f32, ripple_strength: f32, scene: &mut Scene) {
    let stage = scene.stage();
    scene.layer("grid");
    scene.grid(VOID, palette.grid.faded(GRID_OPACITY).additive(), GRID_SPACING, 1.0);
    scene.haze(
        stage.at(0.5, 1.0),
        0.7 * stage.width,
        0.5 * stage.height,
        palette.grid.faded(0.32).additive(),
    );
    let ripple = palette.grid.faded(0.3 * ease::there_and_back(beat) * ripple_strength).additive();
    scene.haze(stage.at(0.5, beat), 0.8 * stage.width, RIPPLE_HEIGHT, ripple);
    let frame = Shape::rounded(stage.grown(-5.0), 12.0);
    scene.fill(frame.stroked(7.0), palette.grid.faded(0.35).additive());
    scene.fill(frame.stroked(1.5), palette.grid.mixed(palette.path, 0.55));
}

pub fn scores(score: u64, best: Best, palette: &Palette, scene: &mut Scene) {
    let right = scene.stage().width - 100.0;
    figure("SCORE", format_args!("{score:05}"), palette.players[0], point(88.0, HUD_Y), scene);
    figure(
        best.caption(),
        format_args!("{:05}", best.score.max(score)),
        palette.players[1],
        point(right, HUD_Y),
        scene,
    );
}

/// `name` ends just left of `position`, and `value` starts at it.
pub fn figure(name: &str, value: impl std::fmt::Display, color: Color, position: Point, scene: &mut Scene) {
    scene.text(name, caption(CAPTION_SIZE, MUTED).aligned(Align::Right), position - point(10.0, 0.0));
    scene.text(value, neon(NUMBER_SIZE, color).aligned(Align::Left), position);
}
