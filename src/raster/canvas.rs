//! Pixels that are borrowed to be drawn on: a frame's, a window's, or one band of either.

use super::geometry::Area;
use super::plain::texture::Texture;

/// Whole rows of a picture, with nothing after the last.
pub struct Canvas<'a> {
    pixels: &'a mut [u32],
    width: usize,
    /// Which row of the picture is the first here.
    top: i32,
}

impl<'a> Canvas<'a> {
    /// `pixels` has rows of `width`.
    pub fn new(pixels: &'a mut [u32], width: usize) -> Canvas<'a> {
        Canvas { pixels, width, top: 0 }
    }

    pub(crate) fn of(texture: &'a mut Texture<u32>) -> Canvas<'a> {
        Canvas::new(&mut texture.values[..texture.width * texture.height], texture.width)
    }

    /// The part of the picture that it holds.
    pub fn area(&self) -> Area {
        Area::sized(self.width, self.pixels.len() / self.width.max(1)).moved(0, self.top)
    }

    /// All the pixels from (`x`, `y`) on, so that a vector may run past the row's end.
    #[inline(always)]
    pub(crate) fn row_from(&mut self, x: i32, y: i32) -> &mut [u32] {
        &mut self.pixels[(y - self.top) as usize * self.width + x as usize..]
    }

    /// Cuts it into bands of `height` rows. No two share a pixel, so each can go to another thread.
    pub(crate) fn bands(&mut self, height: usize) -> impl Iterator<Item = Canvas<'_>> {
        let width = self.width;
        let tops = (self.top..).step_by(height);
        self.pixels.chunks_mut(width.max(1) * height).zip(tops).map(move |(pixels, top)| Canvas {
            pixels,
            width,
            top,
        })
    }

    /// Copies `area` of `small` here, with each pixel repeated `factor` times each way. Returns where it went.
    pub fn enlarge(&mut self, small: &Canvas, area: Area, factor: usize) -> Area {
        let times = factor as i32;
        let large = Area {
            left: area.left * times,
            top: area.top * times,
            right: area.right * times,
            bottom: area.bottom * times,
        }
        .within(self.area());
        let (width, stride) = (large.width(), self.width);
        for y in large.rows() {
            if y % times != 0 {
                self.row_from(large.left, y - 1).copy_within(..width, stride);
                continue;
            }
            let source = &small.pixels[(y / times - small.top) as usize * small.width + area.left as usize..];
            let row = &mut self.row_from(large.left, y)[..width];
            match factor {
                2 => repeat_each::<2>(source, row),
                3 => repeat_each::<3>(source, row),
                4 => repeat_each::<4>(source, row),
                _ => row.chunks_mut(factor).zip(source).for_each(|(run, &pixel)| run.fill(pixel)),
            }
        }
        large
    }
}

/// With the factor known, the compiler can do this a vector at a time.
fn repeat_each<const FACTOR: usize>(source: &[u32], row: &mut [u32]) {
    let (runs, rest) = row.as_chunks_mut::<FACTOR>();
    for (run, &pixel) in runs.iter_mut().zip(source) {
        *run = [pixel; FACTOR];
    }
    rest.fill(source.get(runs.len()).copied().unwrap_or_default());
}
