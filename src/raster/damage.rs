//! Lesson 8: repainting only what has changed, which is called *damage tracking*.
//!
//! The frame is cut into cells. A cell's pixels depend on nothing but the commands
//! that reach it, and their order. So each command is hashed, and its hash is mixed
//! into every cell that its area touches. A cell whose hash is what it was in the
//! last frame still holds the right pixels. The others are *damaged*, and only they
//! are painted and presented. The cost is the commands plus the cells that they
//! touch. The method is that of the editor lite.
//!
//! A ring or a long line would damage all of its bounding box, so a large polygon
//! gives each cell a hash of its own, and a particle leaves out its corners: see [`cell`](super::cell).

use super::cache::digest;
use super::cell::{CELL_HEIGHT_PIXELS, CELL_WIDTH_PIXELS, PolygonCells, cells_under, lit_in_row};
use super::command::{Command, Routine};
use super::geometry::Area;
use super::plain::coverage::Edge;

const LARGE_POLYGON_CELLS: usize = 9;
/// Any large odd number would do. What is mixed in is a hash already, so a cell's need only keep their order.
const STIRRING: u64 = 0x9e37_79b9_7f4a_7c15;

/// Remembers one canvas from frame to frame. Whoever else changes that must call [`Damage::forget`].
#[derive(Default)]
pub struct Damage {
    frame: Area,
    /// For each cell, row after row.
    hashes: Vec<u64>,
    /// Empty if it is not known what the canvas holds.
    last_hashes: Vec<u64>,
    areas: Vec<Area>,
    polygon_cells: PolygonCells,
}

impl Damage {
    /// What the last frame repainted, in reading order. Each lies within one row of cells.
    pub fn areas(&self) -> &[Area] {
        &self.areas
    }

    /// Those of one row of cells.
    pub(crate) fn areas_from(&self, top: i32) -> &[Area] {
        let rest = &self.areas[self.areas.partition_point(|area| area.top < top)..];
        &rest[..rest.partition_point(|area| area.top == top)]
    }

    /// Makes the next frame repaint everything.
    pub fn forget(&mut self) {
        self.hashes.clear();
    }

    /// For a frame whose commands were not all kept: all of it is damaged, and so is all of the next.
    pub(crate) fn spoil(&mut self, frame: Area) {
        self.forget();
        self.find(frame, &[], &[]);
        self.forget();
    }

    /// Finds where `commands` would paint `frame` otherwise than the last ones did.
    pub(crate) fn find(&mut self, frame: Area, commands: &[Command], edges: &[Edge]) {
        if std::mem::replace(&mut self.frame, frame) != frame {
            self.forget();
        }
        std::mem::swap(&mut self.hashes, &mut self.last_hashes);
        let columns = frame.width().div_ceil(CELL_WIDTH_PIXELS);
        self.hashes.clear();
        self.hashes.resize(columns * frame.height().div_ceil(CELL_HEIGHT_PIXELS), 0);
        for command in commands {
            self.mix_in(command, edges, columns);
        }

        self.areas.clear();
        self.areas.reserve(self.hashes.len());
        for (index, hash) in self.hashes.iter().enumerate() {
            if self.last_hashes.get(index) == Some(hash) {
                continue;
            }
            let left = index % columns * CELL_WIDTH_PIXELS;
            let top = index / columns * CELL_HEIGHT_PIXELS;
            let cell = Area::sized(CELL_WIDTH_PIXELS, CELL_HEIGHT_PIXELS)
                .moved(left as i32, top as i32)
                .within(frame);
            // Neighbours in a row are joined, since painters are quicker over long spans.
            match self.areas.last_mut() {
                Some(run) if run.top == cell.top && run.right == cell.left => run.right = cell.right,
                _ => self.areas.push(cell),
            }
        }
    }

    fn mix_in(&mut self, command: &Command, all_edges: &[Edge], columns: usize) {
        let cells = cells_under(command.area);
        let mut mix = |(column, row): (i32, i32), hash: u64| {
            let cell = &mut self.hashes[row as usize * columns + column as usize];
            *cell = (cell.rotate_left(5) ^ hash).wrapping_mul(STIRRING);
        };
        if let Routine::Polygon { edges, gradient, .. } = &command.routine
            && cells.width() * cells.height() >= LARGE_POLYGON_CELLS
        {
            let paint = digest(gradient);
            self.polygon_cells.visit(&all_edges[edges.clone()], cells, |cell, hash| mix(cell, hash ^ paint));
        } else {
            let hash = command.hash();
            for row in cells.rows() {
                let columns = match &command.routine {
                    Routine::Particle(particle) => {
                        cells_under(lit_in_row(particle, row, command.area)).columns()
                    }
                    _ => cells.columns(),
                };
                columns.for_each(|column| mix((column, row), hash));
            }
        }
    }
}
