//! Remembers the last frame's edges, so that a shape that stands still is not traced again.

use std::collections::HashMap;
use std::ops::Range;

use foldhash::quality::FixedState;

use crate::cache::Key;
use crate::geometry::Area;
use crate::plain::coverage::Edge;

/// Room for a busy frame, so that the first of them does not allocate.
const EXPECTED_SHAPES: usize = 512;

#[derive(Default)]
pub struct Traced {
    /// Each shape's area, and where its edges are.
    this_frame: HashMap<Key, (Area, Range<usize>), FixedState>,
    last_frame: HashMap<Key, (Area, Range<usize>), FixedState>,
    last_edges: Vec<Edge>,
}

impl Traced {
    /// Takes the frame's `edges`, and leaves the list empty.
    pub fn end_frame(&mut self, edges: &mut Vec<Edge>) {
        std::mem::swap(&mut self.last_edges, edges);
        std::mem::swap(&mut self.last_frame, &mut self.this_frame);
        edges.clear();
        edges.reserve(self.last_edges.capacity());
        self.this_frame.clear();
        self.this_frame.reserve(EXPECTED_SHAPES);
    }

    /// Appends the edges of the shape that `key` stands for, by `trace` if need be. Returns its area.
    pub fn append(
        &mut self,
        key: Key,
        edges: &mut Vec<Edge>,
        trace: impl FnOnce(&mut Vec<Edge>) -> Area,
    ) -> Area {
        let first = edges.len();
        let area = match self.last_frame.get(&key) {
            Some((area, range)) => {
                edges.extend_from_slice(&self.last_edges[range.clone()]);
                *area
            }
            None => trace(edges),
        };
        self.this_frame.insert(key, (area, first..edges.len()));
        area
    }
}
