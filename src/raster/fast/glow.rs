//! Blur at the same cost for any width.
//!
//! A running sum slides down each column: add the value that enters the box, and
//! take away the one that leaves. Neighbouring columns are neighbours in memory,
//! so the compiler does a vector of them at once. To blur across, flip the mask
//! over its diagonal and blur down again.

use fearless_simd::dispatch;

use crate::instructions::Instructions;
use crate::plain::glow::{self, BlurBox, PASSES};
use crate::plain::texture::Texture;

/// Flipping goes in squares of this side, so that reads and writes both stay in the cache.
const FLIP_SQUARE: usize = 32;

/// Scratch space for blurring.
#[derive(Default)]
pub struct Blur {
    other: Texture<u8>,
    sums: Vec<u32>,
    empty_row: Vec<u8>,
}

impl Blur {
    /// Twin of [`glow::blur`], which it calls when `instructions` is the plain one.
    pub fn run(&mut self, instructions: Instructions, mask: &mut Texture<u8>, blur_box: BlurBox) {
        let Instructions::Vector(level) = instructions else { return glow::blur(mask, blur_box) };
        // Three passes and a flip: an even number of trips, which ends back in `mask`.
        for _direction in ["down", "across"] {
            let (mut from, mut to) = (&mut *mask, &mut self.other);
            for _ in 0..PASSES {
                to.reset(from.width, from.height);
                self.empty_row.resize(from.width, 0);
                self.sums.clear();
                self.sums.resize(from.width, 0);
                dispatch!(level, _ => blur_down(from, blur_box, &mut self.sums, &self.empty_row, to));
                (from, to) = (to, from);
            }
            flip(from, to);
        }
    }
}

#[inline(always)]
fn blur_down(
    from: &Texture<u8>,
    blur_box: BlurBox,
    sums: &mut [u32],
    empty_row: &[u8],
    to: &mut Texture<u8>,
) {
    let (width, radius) = (from.width, blur_box.radius as isize);
    let row = |y: isize| match usize::try_from(y) {
        Ok(y) if y < from.height => &from.values[y * width..][..width],
        _ => empty_row,
    };
    for y in 0..=radius {
        for (sum, &value) in sums.iter_mut().zip(row(y)) {
            *sum += u32::from(value);
        }
    }
    for y in 0..from.height as isize {
        let (above, leaving, entering) = (row(y - radius - 1), row(y - radius), row(y + radius + 1));
        let blurred = &mut to.values[y as usize * width..][..width];
        let columns = sums.iter_mut().zip(above).zip(leaving).zip(entering);
        for (blurred, (((sum, &above), &leaving), &entering)) in blurred.iter_mut().zip(columns) {
            *blurred = blur_box.average(*sum, u32::from(above) + u32::from(entering));
            *sum = *sum + u32::from(entering) - u32::from(leaving);
        }
    }
}

fn flip(from: &Texture<u8>, to: &mut Texture<u8>) {
    to.reset(from.height, from.width);
    for top in (0..from.height).step_by(FLIP_SQUARE) {
        let rows = FLIP_SQUARE.min(from.height - top);
        for x in 0..from.width {
            let column = from.values[top * from.width + x..].iter().step_by(from.width);
            for (flipped, value) in to.values[x * from.height + top..][..rows].iter_mut().zip(column) {
                *flipped = *value;
            }
        }
    }
}
