//! Pixels that are borrowed to be drawn on: the caller's, a frame's, a window's, or one band of any of them.

use std::error::Error;
use std::fmt;

use super::geometry::Area;
use super::plain::texture::Texture;
use super::scene::Color;

/// With this, a coordinate in subpixels fits an `i32` with room to spare.
pub const LONGEST_SIDE_PIXELS: usize = 16_384;

/// Pixels that belong to someone else, lent to be drawn on. Each is `0xAARRGGBB`, as minifb and softbuffer take them.
///
/// ```
/// # use neon_raster::*;
/// let mut pixels = vec![0_u32; 320 * 180];
/// let mut scene = Scene::new(320.0, 180.0);
/// scene.clear(Color::hex(0x0a0a0f));
/// Renderer::default().draw_over(&scene, &mut Canvas::new(&mut pixels, 320, 180, 320)?);
/// assert_eq!(pixels[0], 0xff0a0a0f);
/// # Ok::<(), CanvasError>(())
/// ```
pub struct Canvas<'a> {
    /// It may end with the last row's last pixel.
    pixels: &'a mut [u32],
    width: usize,
    height: usize,
    stride: usize,
    /// Which row of the picture is the first here.
    top: i32,
}

/// Why a buffer cannot be a [`Canvas`]. It prints as a sentence.
///
/// ```
/// # use neon_raster::*;
/// let error = Canvas::new(&mut [0; 5], 2, 3, 2).unwrap_err();
/// assert_eq!(error.to_string(), "2x3 at a stride of 2 needs 6 pixels, but there are 5");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CanvasError(String);

impl fmt::Display for CanvasError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl Error for CanvasError {}

impl fmt::Debug for Canvas<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Canvas({}x{}, stride {})", self.width, self.height, self.stride)
    }
}

impl<'a> Canvas<'a> {
    /// `height` rows of `width` pixels, each starting `stride` pixels after the one above. What lies
    /// between the rows keeps its value, so a canvas can be a rectangle within a larger picture.
    ///
    /// It is an error if the stride is less than the width, the rows do not fit in `pixels`, or a side is over 16,384.
    ///
    /// ```
    /// # use neon_raster::*;
    /// // The right half of a picture that is 4 pixels wide and 2 high.
    /// let mut pixels = [0; 8];
    /// let mut right_half = Canvas::new(&mut pixels[2..], 2, 2, 4)?;
    /// right_half.set_pixel(0, 1, Color::WHITE);
    /// assert_eq!(pixels[6], 0xffffffff);
    /// # Ok::<(), CanvasError>(())
    /// ```
    pub fn new(
        pixels: &'a mut [u32],
        width: usize,
        height: usize,
        stride: usize,
    ) -> Result<Canvas<'a>, CanvasError> {
        if width.max(height) > LONGEST_SIDE_PIXELS {
            return Err(CanvasError(format!(
                "{width}x{height} has a side of over {LONGEST_SIDE_PIXELS} pixels"
            )));
        }
        if stride < width {
            return Err(CanvasError(format!("the stride, {stride}, is less than the width, {width}")));
        }
        if width == 0 || height == 0 {
            return Ok(Canvas { pixels: &mut [], width, height, stride, top: 0 });
        }
        let given = pixels.len();
        let needed = stride.saturating_mul(height - 1).saturating_add(width);
        match pixels.get_mut(..needed) {
            Some(pixels) => Ok(Canvas { pixels, width, height, stride, top: 0 }),
            None => Err(CanvasError(format!(
                "{width}x{height} at a stride of {stride} needs {needed} pixels, but there are {given}"
            ))),
        }
    }

    /// Pixels in a row.
    ///
    /// ```
    /// # use neon_raster::*;
    /// assert_eq!(Frame::new(4, 2).canvas().width(), 4);
    /// ```
    pub fn width(&self) -> usize {
        self.width
    }

    /// Rows.
    ///
    /// ```
    /// # use neon_raster::*;
    /// assert_eq!(Frame::new(4, 2).canvas().height(), 2);
    /// ```
    pub fn height(&self) -> usize {
        self.height
    }

    /// The colour at (`x`, `y`), or `None` outside the canvas.
    ///
    /// ```
    /// # use neon_raster::*;
    /// let mut pixels = [0xffff0000, 0xff00ff00];
    /// let canvas = Canvas::new(&mut pixels, 2, 1, 2)?;
    /// assert_eq!(canvas.pixel(1, 0), Some(Color::rgb(0, 255, 0)));
    /// assert_eq!(canvas.pixel(2, 0), None);
    /// # Ok::<(), CanvasError>(())
    /// ```
    pub fn pixel(&self, x: i32, y: i32) -> Option<Color> {
        self.index(x, y).map(|index| Color(self.pixels[index]))
    }

    /// Replaces the pixel at (`x`, `y`), without blending. Outside the canvas it does nothing.
    ///
    /// ```
    /// # use neon_raster::*;
    /// let mut frame = Frame::new(8, 8);
    /// let mut canvas = frame.canvas();
    /// for step in -5..20 {
    ///     canvas.set_pixel(step, step, Color::WHITE);
    /// }
    /// assert_eq!(canvas.pixel(3, 3), Some(Color::WHITE));
    /// ```
    pub fn set_pixel(&mut self, x: i32, y: i32, color: Color) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = color.0;
        }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let is_inside = self.area().columns().contains(&x) && self.area().rows().contains(&y);
        is_inside.then(|| (y - self.top) as usize * self.stride + x as usize)
    }

    pub(crate) fn of(texture: &'a mut Texture<u32>) -> Canvas<'a> {
        let Texture { width, height, .. } = *texture;
        Canvas { pixels: &mut texture.values[..width * height], width, height, stride: width, top: 0 }
    }

    /// The same pixels, lent on for a while.
    pub(crate) fn lend(&mut self) -> Canvas<'_> {
        Canvas { pixels: self.pixels, ..*self }
    }

    /// The part of the picture that it holds.
    pub(crate) fn area(&self) -> Area {
        Area::sized(self.width, self.height).moved(0, self.top)
    }

    /// How far it is from a pixel to the one below.
    pub(crate) fn stride(&self) -> usize {
        self.stride
    }

    /// All the pixels from (`x`, `y`) on, so that a vector may run past the row's end.
    #[inline(always)]
    pub(crate) fn row_from(&mut self, x: i32, y: i32) -> &mut [u32] {
        &mut self.pixels[(y - self.top) as usize * self.stride + x as usize..]
    }

    /// Cuts it into bands of `height` rows. No two share a pixel, so each can go to another thread.
    pub(crate) fn bands(&mut self, height: usize) -> impl Iterator<Item = Canvas<'_>> {
        let Canvas { width, stride, .. } = *self;
        let tops = (self.top..).step_by(height);
        self.pixels.chunks_mut(stride.max(1).saturating_mul(height)).zip(tops).map(move |(pixels, top)| {
            Canvas { height: pixels.len().div_ceil(stride), pixels, width, stride, top }
        })
    }
}

#[doc(hidden)]
pub trait CanvasExtras {
    /// Copies `area` of `small` here, with each pixel repeated `factor` times each way. Returns where it went.
    fn enlarge(&mut self, small: &Canvas, area: Area, factor: usize) -> Area;

    /// The pixels of `area`, which must lie inside, as a canvas of their own.
    fn part(&mut self, area: Area) -> Canvas<'_>;

    /// Stretches or squeezes all of `other` to this size, but only where `area` of it falls. Returns where that is.
    fn resample(&mut self, other: &Canvas, area: Area) -> Area;
}

/// The pixels of a line of `from` that lie under pixel `index` of a line of `to`, each with its share.
fn pixels_under(index: usize, from: usize, to: usize) -> impl Iterator<Item = (usize, f32)> {
    let (start, end) = (index * from, (index + 1) * from);
    let overlap = move |under: usize| end.min((under + 1) * to) - start.max(under * to);
    (start / to..end.div_ceil(to)).map(move |under| (under, overlap(under) as f32 / from as f32))
}

impl CanvasExtras for Canvas<'_> {
    fn part(&mut self, area: Area) -> Canvas<'_> {
        let stride = self.stride;
        let pixels = if area.is_empty() {
            &mut []
        } else {
            &mut self.row_from(area.left, area.top)[..(area.height() - 1) * stride + area.width()]
        };
        Canvas { pixels, width: area.width(), height: area.height(), stride, top: 0 }
    }

    fn resample(&mut self, other: &Canvas, area: Area) -> Area {
        let (width, height) = (self.width, self.height);
        let moved = Area {
            left: (area.left as usize * width / other.width) as i32,
            top: (area.top as usize * height / other.height) as i32,
            right: (area.right as usize * width).div_ceil(other.width) as i32,
            bottom: (area.bottom as usize * height).div_ceil(other.height) as i32,
        };
        // Dividing is slow, so each row and each column finds its shares once.
        let columns: Vec<Vec<_>> =
            moved.columns().map(|x| pixels_under(x as usize, other.width, width).collect()).collect();
        let mut rows = Vec::new();
        for y in moved.rows() {
            rows.clear();
            rows.extend(pixels_under(y as usize, other.height, height));
            for (pixel, column) in self.row_from(moved.left, y).iter_mut().zip(&columns) {
                let mut sums = [0.5; 4];
                for &(under_y, tall) in &rows {
                    for &(under_x, wide) in column {
                        let channels = other.pixels[under_y * other.stride + under_x].to_le_bytes();
                        sums = std::array::from_fn(|index| {
                            sums[index] + wide * tall * f32::from(channels[index])
                        });
                    }
                }
                *pixel = u32::from_le_bytes(sums.map(|sum| sum as u8));
            }
        }
        moved
    }

    fn enlarge(&mut self, small: &Canvas, area: Area, factor: usize) -> Area {
        let times = factor as i32;
        let large = Area {
            left: area.left * times,
            top: area.top * times,
            right: area.right * times,
            bottom: area.bottom * times,
        }
        .within(self.area());
        let (width, stride) = (large.width(), self.stride);
        for y in large.rows() {
            if y % times != 0 {
                self.row_from(large.left, y - 1).copy_within(..width, stride);
                continue;
            }
            let source =
                &small.pixels[(y / times - small.top) as usize * small.stride + area.left as usize..];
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
