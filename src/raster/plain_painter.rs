//! Puts the [plain](super::plain) routines together: one loop over pixels, with an arm for each.

use super::canvas::Canvas;
use super::command::{Command, Routine, Supplies};
use super::plain::blend::{self, over, scale};
use super::plain::coverage;
use super::plain::sprite::sample;
use super::plain::texture::Texture;

/// Draws one command. Its area is already clipped, so nothing here checks the frame's edges.
pub fn paint(command: &Command, supplies: Supplies, canvas: &mut Canvas) {
    let area = command.area;
    let mut coverage = Texture::default();
    if let Routine::Polygon { edges, .. } = &command.routine {
        coverage::polygon(&supplies.edges[edges.clone()], area, &mut Texture::default(), &mut coverage);
    }
    for (x, y) in area.pixels() {
        let pixel = &mut canvas.row_from(x, y)[0];
        let behind = *pixel;
        *pixel = match &command.routine {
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
