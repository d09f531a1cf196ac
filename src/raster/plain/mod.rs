//! The whole rasterizer, written to be read: one pixel at a time, with no tricks.
//!
//! Each routine in [`fast`](super::fast) is tested to give the very bits of its
//! twin here. Start with `texture` and `blend`, then [`paint`] below;
//! `docs/rasterizer.md` is the guided tour.

pub mod blend;
pub mod coverage;
pub mod glow;
pub mod glyph;
pub mod grid;
pub mod particle;
pub mod sprite;
pub mod stroke;
pub mod texture;

use super::command::{Command, Routine, Supplies};
use blend::{over, scale};
use sprite::sample;
use texture::Texture;

/// Draws one command. Its area is already clipped, so nothing here checks the frame's edges.
pub fn paint(command: &Command, supplies: Supplies, frame: &mut Texture<u32>) {
    let area = command.area;
    let mut coverage = Texture::default();
    if let Routine::Polygon { edges, .. } = &command.routine {
        coverage::polygon(&supplies.edges[edges.clone()], area, &mut Texture::default(), &mut coverage);
    }
    for (x, y) in area.pixels() {
        let behind = *frame.at(x, y);
        *frame.at(x, y) = match &command.routine {
            Routine::Clear(color) => *color,
            Routine::Grid(grid) => grid.color(x, y),
            Routine::Flash(color) => over(*color, behind),
            Routine::Grey => blend::grey(behind),
            Routine::Particle(particle) => over(scale(particle.color, particle.strength(x, y)), behind),
            Routine::Polygon { gradient, .. } => {
                let covered = *coverage.at(x - area.left, y - area.top);
                over(scale(gradient.color(x, y), covered), behind)
            }
            Routine::Mask { sprite, color } => {
                let covered = sample(supplies.masks.texels(sprite.slot), sprite.mapping.place(x, y));
                over(scale(*color, covered as u8), behind)
            }
            Routine::Image { sprite, opacity } => {
                let color = sample(supplies.images.texels(sprite.slot), sprite.mapping.place(x, y));
                over(scale(color, *opacity), behind)
            }
        };
    }
}
