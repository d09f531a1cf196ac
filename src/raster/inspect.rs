//! Takes a frame apart: what each operation touches, and what each layer costs.

use std::ops::Range;
use std::time::Duration;

use super::geometry::Area;
use super::scene::{Drawing, Operation, Style};
use super::{Frame, Renderer, Rotation, Scene, Viewport};

/// Enough for the caches to be warm in most of them.
const TIMING_ROUNDS: usize = 7;

/// The pixels that one operation draws on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Footprint {
    pub bounds: Area,
    pub pixels: usize,
}

#[derive(Clone, Debug)]
pub struct LayerCost {
    pub name: &'static str,
    pub operations: Range<usize>,
    pub pixels: usize,
    /// The median time to draw this layer by itself.
    pub time: Duration,
}

pub struct Inspection {
    pub footprints: Vec<Footprint>,
    pub layers: Vec<LayerCost>,
    /// For each pixel, how many operations draw on it.
    pub overdraw: Vec<u16>,
}

impl Renderer {
    /// `clock` gives the time since any fixed moment; the rasterizer has none of its own.
    pub(crate) fn inspect(
        &mut self,
        scene: &Scene,
        width: usize,
        height: usize,
        clock: &dyn Fn() -> Duration,
    ) -> Inspection {
        let mut canvas = Frame::new(width, height);
        let view = Viewport::fit(scene.stage, canvas.width(), canvas.height(), Rotation::None);
        let mut overdraw = vec![0_u16; canvas.pixels().len()];
        let mut footprints = Vec::new();
        // Each operation is drawn alone on a transparent canvas, which is wiped as it is read.
        for index in 0..scene.operations.len() {
            self.draw_over(scene, index..index + 1, view, &mut canvas.texture);
            let bounds = self.preparer.commands.first().map_or_else(Area::default, |command| command.area);
            let mut pixels = 0;
            for (x, y) in self.preparer.commands.iter().flat_map(|command| command.area.pixels()) {
                if std::mem::take(canvas.texture.at(x, y)) != 0 {
                    let count = &mut overdraw[y as usize * canvas.width() + x as usize];
                    (*count, pixels) = (count.saturating_add(1), pixels + 1);
                }
            }
            footprints.push(Footprint { bounds, pixels });
        }

        let mut layers: Vec<LayerCost> = Vec::new();
        for layer in scene.operations.chunk_by(|first, second| first.layer == second.layer) {
            let start = layers.last().map_or(0, |last| last.operations.end);
            let operations = start..start + layer.len();
            let mut times = [(); TIMING_ROUNDS].map(|()| {
                let started = clock();
                self.draw_over(scene, operations.clone(), view, &mut canvas.texture);
                clock().saturating_sub(started)
            });
            times.sort_unstable();
            let pixels = footprints[operations.clone()].iter().map(|footprint| footprint.pixels).sum();
            layers.push(LayerCost {
                name: layer[0].layer.name,
                operations,
                pixels,
                time: times[TIMING_ROUNDS / 2],
            });
        }
        Inspection { footprints, layers, overdraw }
    }
}

impl Operation {
    pub(crate) fn describe(&self, scene: &Scene) -> String {
        match &self.drawing {
            Drawing::Clear(color) => format!("clear to {:#010x}", color.0),
            Drawing::Grid { spacing, .. } => format!("grid, every {spacing} units"),
            Drawing::Fill { outline, paint } => {
                let kind = if outline.style == Style::Filled { "polygon" } else { "stroke" };
                let paint = if paint.from.1 == paint.to.1 {
                    format!("{:#010x}", paint.to.1.0)
                } else {
                    "a gradient".into()
                };
                format!("{kind} of {} segments in {paint}", outline.segments.len())
            }
            Drawing::Glow { sigma, color, .. } => format!("shape blurred by {sigma} in {:#010x}", color.0),
            Drawing::Particle { radii, color, .. } => {
                format!("particle {:.1} by {:.1} in {:#010x}", radii.x, radii.y, color.0)
            }
            Drawing::Text { characters, style, placement } => {
                let words: String = scene.characters[characters.clone()].chars().take(16).collect();
                format!(
                    "text \"{words}\", size {:.0}, turned {:.2}",
                    style.size * placement.scale.y,
                    placement.angle
                )
            }
            Drawing::Image { width, placement, .. } => {
                format!("image {width:.0} wide, turned {:.2}", placement.angle)
            }
            Drawing::Scanlines => "scanlines".into(),
            Drawing::Grey => "grey".into(),
            Drawing::Flash(color) => format!("flash of {:#010x}", color.0),
        }
    }

    /// The file that paints it, and that file's plain twin.
    pub(crate) fn source_files(&self) -> [&'static str; 2] {
        match self.drawing {
            Drawing::Clear(_) | Drawing::Flash(_) | Drawing::Scanlines | Drawing::Grey => {
                ["src/raster/fast/backdrop.rs", "src/raster/plain/blend.rs"]
            }
            Drawing::Grid { .. } => ["src/raster/fast/backdrop.rs", "src/raster/plain/grid.rs"],
            Drawing::Fill { .. } => ["src/raster/fast/polygon.rs", "src/raster/plain/coverage.rs"],
            Drawing::Glow { .. } => ["src/raster/fast/glow.rs", "src/raster/plain/glow.rs"],
            Drawing::Particle { .. } => ["src/raster/fast/particle.rs", "src/raster/plain/particle.rs"],
            Drawing::Text { .. } => ["src/raster/fast/sprite.rs", "src/raster/plain/glyph.rs"],
            Drawing::Image { .. } => ["src/raster/fast/sprite.rs", "src/raster/plain/sprite.rs"],
        }
    }
}
