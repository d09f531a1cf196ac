//! Polygons, at a cost that follows their outline more than their bounding box.
//!
//! Edges deposit as in the plain twin, and also mark each vector-wide block of
//! a row that they touch. Only those blocks are summed. Between them the
//! coverage cannot change: the gap is skipped, or drawn as a solid span. And where
//! all edges are upright, as a panel's are, one row's sums serve the rows below it.

use fearless_simd::{Level, dispatch, prelude::*};

use super::deposit::{Deposits, OVERHANG_PIXELS};
use super::ink::{Flat, Ink, Ramp};
use super::lanes::{Blend, Pixels, factors, scale};
use crate::canvas::Canvas;
use crate::geometry::Area;
use crate::plain::blend::Gradient;
use crate::plain::coverage::{Edge, SUBPIXELS, covered};

/// Looking for rows that are alike costs a pass over the edges, so it is not tried with more than these.
const MOST_COMPARED_EDGES: usize = 48;
/// A polygon with no more edges than this, all upright, has only a few kinds of row.
const MOST_EDGES_OF_BOX: usize = 8;

/// Both lists are all zeros between polygons: summing a block clears it.
#[derive(Default)]
pub struct Accumulator {
    changes: Vec<i32>,
    touched: Vec<u64>,
}

impl Accumulator {
    /// Twin of [`polygon`](crate::plain::coverage::polygon) and the blending after it.
    ///
    /// A row's sum starts at the polygon's left end, so `area` has its whole width. It is drawn only within
    /// `parts`, whose sides are on vectors' boundaries or the frame's.
    pub fn paint(
        &mut self,
        level: Level,
        edges: &[Edge],
        gradient: &Gradient,
        mut area: Area,
        parts: &[Area],
        canvas: &mut Canvas,
    ) {
        while let Some(copies) = rows_alike(edges, area) {
            let row = Area { bottom: area.top + 1, ..area };
            dispatch!(level, simd => {
                let deposits = self.deposit(simd, edges, row);
                if gradient.from != gradient.to {
                    sum_rows(simd, deposits, copies, Some(parts), &Ramp::new(simd, gradient), canvas);
                } else {
                    sum_rows(simd, deposits, copies, Some(parts), &Flat(gradient.from), canvas);
                }
            });
            area.top += copies as i32;
            if area.is_empty() {
                return;
            }
        }
        dispatch!(level, simd => {
            let deposits = self.deposit(simd, edges, area);
            let summed = deposits.area;
            let is_whole = matches!(parts, [part] if part.left <= summed.left && part.right >= summed.right);
            if gradient.from != gradient.to {
                sum_rows(simd, deposits, 1, Some(parts), &Ramp::new(simd, gradient), canvas);
            } else if is_whole {
                sum_rows(simd, deposits, 1, None, &Flat(gradient.from), canvas);
            } else {
                sum_rows(simd, deposits, 1, Some(parts), &Flat(gradient.from), canvas);
            }
        });
    }

    #[inline(always)]
    fn deposit<S: Simd>(&mut self, simd: S, edges: &[Edge], area: Area) -> Deposits<'_> {
        let lanes = Pixels::<S>::LEN;
        // Blocks then lie wholly inside a part or wholly outside.
        let area = Area { left: area.left - area.left % lanes as i32, ..area };
        let stride = (area.width() + OVERHANG_PIXELS).next_multiple_of(lanes);
        let words = (stride / lanes).div_ceil(64);
        self.changes.resize(self.changes.len().max(stride * area.height()), 0);
        self.touched.resize(self.touched.len().max(words * area.height()), 0);

        let mut deposits =
            Deposits { area, changes: &mut self.changes, stride, touched: &mut self.touched, words };
        for edge in edges {
            deposits.add(simd, edge);
        }
        deposits
    }
}

/// How many rows from the top of `area` have the same coverage; `None` where a slanting edge makes each its own.
fn rows_alike(edges: &[Edge], area: Area) -> Option<usize> {
    // Counting takes no branch, so it rules out most polygons sooner than the loop below would.
    if edges.len() > MOST_COMPARED_EDGES || edges.iter().filter(|edge| edge.slope == 0).count() < 2 {
        return None;
    }
    let (top, bottom) = (area.top * SUBPIXELS, (area.top + 1) * SUBPIXELS);
    let mut alike_until = area.bottom;
    for edge in edges.iter().filter(|edge| edge.bottom > top) {
        if edge.top >= bottom {
            alike_until = alike_until.min(edge.top / SUBPIXELS);
        } else if edge.slope == 0 && edge.top <= top && edge.bottom >= bottom {
            alike_until = alike_until.min(edge.bottom / SUBPIXELS);
        } else if edges.len() <= MOST_EDGES_OF_BOX && edges.iter().all(|edge| edge.slope == 0) {
            alike_until = area.top + 1;
        } else {
            return None;
        }
    }
    Some((alike_until - area.top) as usize)
}

/// Draws each row `copies` times, downwards: within `parts`, or else everywhere.
#[inline(always)]
fn sum_rows<S: Simd>(
    simd: S,
    deposits: Deposits,
    copies: usize,
    parts: Option<&[Area]>,
    ink: &impl Ink<S>,
    canvas: &mut Canvas,
) {
    let lanes = Pixels::<S>::LEN;
    let Deposits { area, changes, stride, touched, words } = deposits;
    let rows = changes.chunks_exact_mut(stride).zip(touched.chunks_exact_mut(words));
    for (top, (changes, touched)) in area.rows().zip(rows) {
        let canvas_stride = canvas.stride();
        let pixels = canvas.row_from(area.left, top);
        let mut sum = 0_i32;
        let mut summed_to = 0;
        for (word, bits) in touched.iter_mut().enumerate() {
            let mut bits = std::mem::take(bits);
            while bits != 0 {
                let offset = (word * 64 + bits.trailing_zeros() as usize) * lanes;
                let x = area.left + offset as i32;
                bits &= bits - 1;
                if offset > summed_to && sum != 0 {
                    for part in parts.unwrap_or(&[area]) {
                        let left = part.left.max(area.left + summed_to as i32);
                        let count = part.right.min(x) - left;
                        if count > 0 {
                            for copy in 0..copies {
                                let row = &mut pixels[copy * canvas_stride + (left - area.left) as usize..];
                                ink.span(simd, (left, top + copy as i32), covered(sum), row, count as usize);
                            }
                        }
                    }
                }
                let block = &mut changes[offset..offset + lanes];
                let sums = running_sum::<S>(S::i32s::from_slice(simd, block));
                block.fill(0);
                // Past the last edge the sum is zero again, so a block may overhang the area.
                if x < area.right
                    && parts.is_none_or(|parts| parts.iter().any(|part| part.columns().contains(&x)))
                {
                    let coverage = factors::<S>(((sums + sum).unsigned_abs() >> 8).min(255));
                    for copy in 0..copies {
                        let source = scale::<S>(ink.colors(simd, (x, top + copy as i32)), coverage);
                        Blend::Over.onto(simd, source, &mut pixels[copy * canvas_stride + offset..]);
                    }
                }
                sum = sum.wrapping_add(sums[lanes - 1]);
                summed_to = offset + lanes;
            }
        }
    }
}

/// Each lane plus all before it, by doubling the distance at each step.
#[inline(always)]
fn running_sum<S: Simd>(mut values: S::i32s) -> S::i32s {
    values += values.shift_elements_right::<1>(0);
    values += values.shift_elements_right::<2>(0);
    if S::i32s::LEN > 4 {
        values += values.shift_elements_right::<4>(0);
    }
    if S::i32s::LEN > 8 {
        values += values.shift_elements_right::<8>(0);
    }
    values
}
