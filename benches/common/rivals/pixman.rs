//! pixman, loaded from the system at run time. It has no paths, so polygons are
//! cut into trapezoids for it before the clock starts.

#![allow(unsafe_code, reason = "pixman is a C library")]

use std::ffi::{c_int, c_void};
use std::ptr;
use std::sync::{Arc, OnceLock};

use libloading::Library;
use neon_cabinet::raster::{Point, point};
use raster::internal::{Bitmap, Step};

use super::{Contestant, Light, Size, is_light};

type Image = *mut c_void;
/// Top and bottom, then two points on the left side and two on the right, all in 16.16.
type Trapezoid = [i32; 10];

const OVER: c_int = 3;
const ADD: c_int = 12;
const A8R8G8B8: c_int = 0x2002_8888;
const A8: c_int = 0x0801_8000;
const BILINEAR: c_int = 4;

pub struct Functions {
    create_bits: unsafe extern "C" fn(c_int, c_int, c_int, *const u32, c_int) -> Image,
    create_solid: unsafe extern "C" fn(*const [u16; 4]) -> Image,
    unref: unsafe extern "C" fn(Image) -> c_int,
    set_transform: unsafe extern "C" fn(Image, *const [i32; 9]) -> c_int,
    set_filter: unsafe extern "C" fn(Image, c_int, *const i32, c_int) -> c_int,
    fill: unsafe extern "C" fn(*mut u32, c_int, c_int, c_int, c_int, c_int, c_int, u32) -> c_int,
    composite: unsafe extern "C" fn(c_int, Image, Image, Image, i32, i32, i32, i32, i32, i32, i32, i32),
    trapezoids:
        unsafe extern "C" fn(c_int, Image, Image, c_int, c_int, c_int, c_int, c_int, c_int, *const Trapezoid),
    _library: Library,
}

pub fn library() -> &'static Result<Functions, libloading::Error> {
    static LIBRARY: OnceLock<Result<Functions, libloading::Error>> = OnceLock::new();
    // SAFETY: the types are those of pixman.h, and the library is never unloaded.
    LIBRARY.get_or_init(|| unsafe {
        let library = Library::new("libpixman-1.so.0")?;
        Ok(Functions {
            create_bits: *library.get("pixman_image_create_bits")?,
            create_solid: *library.get("pixman_image_create_solid_fill")?,
            unref: *library.get("pixman_image_unref")?,
            set_transform: *library.get("pixman_image_set_transform")?,
            set_filter: *library.get("pixman_image_set_filter")?,
            fill: *library.get("pixman_fill")?,
            composite: *library.get("pixman_image_composite32")?,
            trapezoids: *library.get("pixman_composite_trapezoids")?,
            _library: library,
        })
    })
}

enum Call {
    /// Left, top, width and height.
    Fill([i32; 4], u32),
    /// The operator, the source, and the target's rectangle.
    Composite(c_int, Image, [i32; 4]),
    Trapezoids(c_int, Image, Vec<Trapezoid>),
}

struct Pixman {
    functions: &'static Functions,
    frames: Vec<Vec<Call>>,
    width: c_int,
    pixels: Vec<u32>,
    /// The target, and then every source.
    images: Vec<Image>,
    /// pixman borrows their pixels.
    bitmaps: Vec<Arc<Bitmap>>,
}

fn fixed(value: f32) -> i32 {
    (f64::from(value) * 65_536.0).round() as i32
}

pub fn contestant(frames: &[Vec<Step>], (width, height): Size, light: Light) -> Box<dyn Contestant> {
    let functions = library().as_ref().expect("it was loaded before the race");
    let mut pixels = vec![0; width * height];
    let width = width as c_int;
    // SAFETY: `pixels` has that size, and is neither resized nor dropped before the image.
    let target =
        unsafe { (functions.create_bits)(A8R8G8B8, width, height as c_int, pixels.as_mut_ptr(), 4 * width) };
    let mut pixman =
        Pixman { functions, frames: Vec::new(), width, pixels, images: vec![target], bitmaps: Vec::new() };
    pixman.frames =
        frames.iter().map(|steps| steps.iter().map(|step| pixman.call(step, light)).collect()).collect();
    Box::new(pixman)
}

impl Pixman {
    fn call(&mut self, step: &Step, light: Light) -> Call {
        let operator = |is_light: bool| if is_light && light == Light::Plus { ADD } else { OVER };
        match step {
            Step::Rectangle(area, color) => {
                let bounds = [area.left, area.top, area.width() as i32, area.height() as i32];
                match color >> 24 {
                    255 => Call::Fill(bounds, *color),
                    alpha => Call::Composite(operator(alpha == 0), self.solid(*color), bounds),
                }
            }
            Step::Polygon(loops, color) => {
                Call::Trapezoids(operator(color >> 24 == 0), self.solid(*color), trapezoids(loops))
            }
            &Step::Sprite { ref bitmap, origin, right, down } => {
                let (width, height) = (bitmap.width as c_int, bitmap.height as c_int);
                // SAFETY: the bitmap has that size, is only read, and is kept until the image is gone.
                let image = unsafe {
                    (self.functions.create_bits)(A8R8G8B8, width, height, bitmap.pixels.as_ptr(), 4 * width)
                };
                self.images.push(image);
                self.bitmaps.push(bitmap.clone());
                if (right, down) == (point(1.0, 0.0), point(0.0, 1.0)) && origin.x.fract() == 0.0 {
                    return Call::Composite(
                        operator(is_light(bitmap)),
                        image,
                        [origin.x as i32, origin.y as i32, width, height],
                    );
                }
                // The border's outer half is empty, so it is left out of the bounds.
                let (last_x, last_y) = (width as f32 - 0.5, height as f32 - 0.5);
                let corners = [(0.5, 0.5), (last_x, 0.5), (0.5, last_y), (last_x, last_y)]
                    .map(|(x, y)| origin + right * x + down * y);
                let extreme = |pick: fn(f32, f32) -> f32| {
                    corners
                        .into_iter()
                        .fold(corners[0], |best, next| point(pick(best.x, next.x), pick(best.y, next.y)))
                };
                let (least, most) = (extreme(f32::min), extreme(f32::max));
                let (left, top) = (least.x.round(), least.y.round());
                let (area, offset) = (right.x * down.y - right.y * down.x, point(left, top) - origin);
                let [to_x, to_y] =
                    [point(down.y, -down.x), point(-right.y, right.x)].map(|row| row * (1.0 / area));
                let start = |row: Point| row.x * offset.x + row.y * offset.y;
                let matrix =
                    [to_x.x, to_x.y, start(to_x), to_y.x, to_y.y, start(to_y), 0.0, 0.0, 1.0].map(fixed);
                // SAFETY: the image is live, and pixman copies the matrix.
                unsafe {
                    (self.functions.set_transform)(image, &matrix);
                    (self.functions.set_filter)(image, BILINEAR, ptr::null(), 0);
                }
                let bounds =
                    [left, top, most.x.round() - left, most.y.round() - top].map(|value| value as i32);
                Call::Composite(operator(is_light(bitmap)), image, bounds)
            }
        }
    }

    fn solid(&mut self, color: u32) -> Image {
        let [alpha, red, green, blue] = color.to_be_bytes().map(|channel| u16::from(channel) * 257);
        // SAFETY: pixman copies the colour.
        let image = unsafe { (self.functions.create_solid)(&[red, green, blue, alpha]) };
        self.images.push(image);
        image
    }
}

/// Cuts loops that do not cross themselves at the height of every corner.
fn trapezoids(loops: &[Vec<Point>]) -> Vec<Trapezoid> {
    let sides = |points: &[Point]| {
        (0..points.len()).map(|index| (points[index], points[(index + 1) % points.len()])).collect::<Vec<_>>()
    };
    let edges: Vec<(Point, Point)> = loops.iter().flat_map(|points| sides(points)).collect();
    let mut heights: Vec<f32> = edges.iter().map(|edge| edge.0.y).collect();
    heights.sort_by(f32::total_cmp);
    heights.dedup();
    let mut trapezoids = Vec::new();
    for slab in heights.windows(2) {
        let middle = slab[0].midpoint(slab[1]);
        let x = |(from, to): &(Point, Point)| from.x + (to.x - from.x) * (middle - from.y) / (to.y - from.y);
        let mut crossing: Vec<_> =
            edges.iter().filter(|(from, to)| (from.y < middle) != (to.y < middle)).collect();
        crossing.sort_by(|first, second| x(first).total_cmp(&x(second)));
        for [left, right] in crossing.as_chunks().0 {
            let ends = [left.0, left.1, right.0, right.1].map(|end| [end.x, end.y]);
            trapezoids.push(std::array::from_fn(|index| {
                fixed(if index < 2 { slab[index] } else { ends[index / 2 - 1][index % 2] })
            }));
        }
    }
    trapezoids
}

impl Contestant for Pixman {
    fn draw(&mut self, frame: usize) {
        let (functions, target) = (self.functions, self.images[0]);
        for call in &self.frames[frame] {
            // SAFETY: every image is live. pixman clips compositing, and fills were clipped when they were exported.
            unsafe {
                match *call {
                    Call::Fill([left, top, width, height], color) => {
                        (functions.fill)(
                            self.pixels.as_mut_ptr(),
                            self.width,
                            32,
                            left,
                            top,
                            width,
                            height,
                            color,
                        );
                    }
                    Call::Composite(operator, source, [left, top, width, height]) => {
                        (functions.composite)(
                            operator,
                            source,
                            ptr::null_mut(),
                            target,
                            0,
                            0,
                            0,
                            0,
                            left,
                            top,
                            width,
                            height,
                        );
                    }
                    Call::Trapezoids(operator, source, ref pieces) => {
                        (functions.trapezoids)(
                            operator,
                            source,
                            target,
                            A8,
                            0,
                            0,
                            0,
                            0,
                            pieces.len() as c_int,
                            pieces.as_ptr(),
                        );
                    }
                }
            }
        }
    }

    fn picture(&self) -> Vec<u32> {
        self.pixels.clone()
    }
}

impl Drop for Pixman {
    fn drop(&mut self) {
        for &image in &self.images {
            // SAFETY: each was created once, and is not used again.
            unsafe { (self.functions.unref)(image) };
        }
    }
}
