//! The framebuffer.

use super::plain::texture::Texture;

/// The pixels that a [`Renderer`](super::Renderer) draws into.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub(crate) texture: Texture<u32>,
}

impl Frame {
    const LONGEST_SIDE_PIXELS: usize = 16_384;

    /// A transparent frame. A side longer than 16,384 pixels is cut to that.
    pub fn new(width: usize, height: usize) -> Frame {
        let mut frame = Frame::default();
        frame.resize(width, height);
        frame
    }

    /// Pixels in a row.
    pub fn width(&self) -> usize {
        self.texture.width
    }

    /// Rows.
    pub fn height(&self) -> usize {
        self.texture.height
    }

    /// Every pixel as `0xAARRGGBB`, row after row from the top left.
    pub fn pixels(&self) -> &[u32] {
        self.texture.texels().values()
    }
}

/// With the factor known, the compiler can do this a vector at a time.
fn repeat_each<const FACTOR: usize>(source: &[u32], row: &mut [u32]) {
    let (runs, rest) = row.as_chunks_mut::<FACTOR>();
    runs.iter_mut().zip(source).for_each(|(run, &pixel)| *run = [pixel; FACTOR]);
    rest.fill(source.get(runs.len()).copied().unwrap_or_default());
}

#[doc(hidden)]
pub trait FrameExtras {
    /// Fills this frame with `small`, each pixel repeated `factor` times each way.
    fn enlarge_from(&mut self, small: &Frame, factor: usize);

    /// Changes the size, keeping the memory. A frame of that size already is left alone.
    fn resize(&mut self, width: usize, height: usize);
}

impl FrameExtras for Frame {
    fn enlarge_from(&mut self, small: &Frame, factor: usize) {
        let (width, length) = (self.width().max(1), self.pixels().len());
        let sources = small.pixels().chunks_exact(small.width().max(1));
        for (rows, source) in self.texture.values[..length].chunks_mut(width * factor).zip(sources) {
            let (first, rest) = rows.split_at_mut(width);
            match factor {
                2 => repeat_each::<2>(source, first),
                3 => repeat_each::<3>(source, first),
                4 => repeat_each::<4>(source, first),
                _ => first.chunks_mut(factor).zip(source).for_each(|(run, &pixel)| run.fill(pixel)),
            }
            rest.chunks_exact_mut(width).for_each(|row| row.copy_from_slice(first));
        }
    }

    fn resize(&mut self, width: usize, height: usize) {
        let [width, height] = [width, height].map(|side| side.min(Self::LONGEST_SIDE_PIXELS));
        if (width, height) != (self.width(), self.height()) {
            self.texture.reset(width, height);
        }
    }
}
