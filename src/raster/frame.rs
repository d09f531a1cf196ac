//! The framebuffer.

use super::canvas::Canvas;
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

#[doc(hidden)]
pub trait FrameExtras {
    /// Its pixels, to be drawn on.
    fn canvas(&mut self) -> Canvas<'_>;

    /// Changes the size, keeping the memory. A frame of that size already is left alone.
    fn resize(&mut self, width: usize, height: usize);
}

impl FrameExtras for Frame {
    fn canvas(&mut self) -> Canvas<'_> {
        Canvas::of(&mut self.texture)
    }

    fn resize(&mut self, width: usize, height: usize) {
        let [width, height] = [width, height].map(|side| side.min(Self::LONGEST_SIDE_PIXELS));
        if (width, height) != (self.width(), self.height()) {
            self.texture.reset(width, height);
        }
    }
}
