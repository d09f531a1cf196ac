//! The cells that [damage](super::damage) is counted in, and what a polygon does to each.
//!
//! By lesson 3, a cell's coverage depends on the edges that pass through it, and on
//! the sum that enters it from the left. An edge further left adds to that sum for
//! as long as it runs. So give every height a random number, and let the edge count as
//! the number of its bottom less that of its top: edges that join up then cancel,
//! just as their deposits do. Outside the polygon the total is zero, and inside it is
//! the same wherever the edges are. Only the outline of a moving shape is repainted.

use super::cache::digest;
use super::geometry::Area;
use super::plain::coverage::{Edge, SUBPIXELS};
use super::plain::particle::Particle;

pub const CELL_WIDTH_PIXELS: usize = 32;
pub const CELL_HEIGHT_PIXELS: usize = 32;

/// An area that counts cells, not pixels.
pub fn cells_under(area: Area) -> Area {
    let (width, height) = (CELL_WIDTH_PIXELS as i32, CELL_HEIGHT_PIXELS as i32);
    Area {
        left: area.left / width,
        top: area.top / height,
        right: (area.right - 1) / width + 1,
        bottom: (area.bottom - 1) / height + 1,
    }
}

/// `area`, narrowed to where `particle` may give light in one row of cells. It is never empty.
pub fn lit_in_row(particle: &Particle, row: i32, area: Area) -> Area {
    let Particle { centre, radii_per_pixel, .. } = *particle;
    let [top, bottom] = [row, row + 1].map(|row| (row * CELL_HEIGHT_PIXELS as i32) as f32);
    let nearest_radii = (centre.y.clamp(top, bottom) - centre.y) * radii_per_pixel.y;
    // The extra pixel allows for rounding.
    let reach = (1.0 - nearest_radii * nearest_radii).max(0.0).sqrt() / radii_per_pixel.x + 1.0;
    let left = ((centre.x - reach) as i32).clamp(area.left, area.right - 1);
    Area { left, right: ((centre.x + reach) as i32).clamp(left, area.right - 1) + 1, ..area }
}

#[derive(Clone, Copy, Default)]
struct Sums {
    /// Of the hashes of the edges that pass through the cell.
    crossing: u64,
    /// Of the edges that lie left of it, but not of the cell before.
    entering: u64,
}

/// Scratch space.
#[derive(Default)]
pub struct PolygonCells(Vec<Sums>);

impl PolygonCells {
    /// Calls `found` with each of `cells` that the polygon draws on, and a hash of its coverage there.
    pub fn visit(&mut self, edges: &[Edge], cells: Area, mut found: impl FnMut((i32, i32), u64)) {
        const CELL_WIDTH: i32 = CELL_WIDTH_PIXELS as i32 * SUBPIXELS;
        const CELL_HEIGHT: i32 = CELL_HEIGHT_PIXELS as i32 * SUBPIXELS;
        // An edge may lie on the right side of the last cell, and so enter the one after the next.
        let stride = cells.width() + 2;
        self.0.clear();
        self.0.resize(stride * cells.height(), Sums::default());
        for edge in edges {
            let hash = digest(edge);
            for row in edge.top / CELL_HEIGHT..(edge.bottom - 1) / CELL_HEIGHT + 1 {
                let top = edge.top.max(row * CELL_HEIGHT);
                let bottom = edge.bottom.min((row + 1) * CELL_HEIGHT);
                let [from, to] =
                    [top, bottom].map(|y| (edge.x_at(y) / CELL_WIDTH - cells.left).max(0) as usize);
                let sums = &mut self.0[(row - cells.top) as usize * stride..][..stride];
                for cell in &mut sums[from.min(to)..=from.max(to)] {
                    cell.crossing = cell.crossing.wrapping_add(hash);
                }
                let run = digest(bottom).wrapping_sub(digest(top)).wrapping_mul(edge.winding as u64);
                let next = &mut sums[from.max(to) + 1];
                next.entering = next.entering.wrapping_add(run);
            }
        }
        for (row, sums) in cells.rows().zip(self.0.chunks_exact(stride)) {
            let mut from_left = 0_u64;
            for (column, cell) in cells.columns().zip(sums) {
                from_left = from_left.wrapping_add(cell.entering);
                if (cell.crossing, from_left) != (0, 0) {
                    found((column, row), digest((cell.crossing, from_left)));
                }
            }
        }
    }
}
