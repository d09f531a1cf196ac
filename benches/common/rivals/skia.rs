//! tiny-skia.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use raster::internal::{Bitmap, Step};
use tiny_skia::*;

use super::{Contestant, Light, Size, is_light, with_valid_alpha};

enum Call {
    Clear(Color),
    Rectangle(Rect, Paint<'static>),
    Path(Path, Paint<'static>),
    Sprite(Rc<Pixmap>, PixmapPaint, Transform),
}

struct Skia {
    frames: Vec<Vec<Call>>,
    target: Pixmap,
}

fn color(premultiplied: u32) -> Color {
    let [alpha, red, green, blue] = with_valid_alpha(premultiplied).to_be_bytes().map(f32::from);
    Color::from_rgba(red / alpha, green / alpha, blue / alpha, alpha / 255.0).unwrap_or(Color::TRANSPARENT)
}

fn paint(premultiplied: u32, anti_alias: bool) -> Paint<'static> {
    let blend_mode = if premultiplied >> 24 == 0 { BlendMode::Plus } else { BlendMode::SourceOver };
    Paint { shader: Shader::SolidColor(color(premultiplied)), blend_mode, anti_alias, ..Paint::default() }
}

fn pixmap(bitmap: &Bitmap, light: Light) -> Rc<Pixmap> {
    let bytes = bitmap.pixels.iter().flat_map(|&pixel| {
        let [alpha, red, green, blue] =
            if light == Light::Plus { with_valid_alpha(pixel) } else { pixel }.to_be_bytes();
        [red, green, blue, alpha]
    });
    let size = IntSize::from_wh(bitmap.width as u32, bitmap.height as u32);
    Rc::new(size.and_then(|size| Pixmap::from_vec(bytes.collect(), size)).expect("bitmaps are never empty"))
}

pub fn contestant(frames: &[Vec<Step>], (width, height): Size, light: Light) -> Box<dyn Contestant> {
    let mut pixmaps = HashMap::new();
    let mut call = |step: &Step| {
        Some(match step {
            Step::Rectangle(area, solid)
                if solid >> 24 == 255 && (area.width(), area.height()) == (width, height) =>
            {
                Call::Clear(color(*solid))
            }
            Step::Rectangle(area, color) => Call::Rectangle(
                IntRect::from_ltrb(area.left, area.top, area.right, area.bottom)?.to_rect(),
                paint(*color, false),
            ),
            Step::Polygon(loops, color) => {
                let mut path = PathBuilder::new();
                for points in loops {
                    path.move_to(points[0].x, points[0].y);
                    points[1..].iter().for_each(|point| path.line_to(point.x, point.y));
                    path.close();
                }
                Call::Path(path.finish()?, paint(*color, true))
            }
            Step::Sprite { bitmap, origin, right, down } => {
                let transform = Transform::from_row(right.x, right.y, down.x, down.y, origin.x, origin.y);
                let is_aligned = !transform.has_scale() && !transform.has_skew() && origin.x.fract() == 0.0;
                let paint = PixmapPaint {
                    blend_mode: if light == Light::Plus && is_light(bitmap) {
                        BlendMode::Plus
                    } else {
                        BlendMode::SourceOver
                    },
                    quality: if is_aligned { FilterQuality::Nearest } else { FilterQuality::Bilinear },
                    opacity: 1.0,
                };
                Call::Sprite(
                    pixmaps.entry(Arc::as_ptr(bitmap)).or_insert_with(|| pixmap(bitmap, light)).clone(),
                    paint,
                    transform,
                )
            }
        })
    };
    let frames = frames.iter().map(|steps| steps.iter().filter_map(&mut call).collect()).collect();
    Box::new(Skia { frames, target: Pixmap::new(width as u32, height as u32).expect("the size is not zero") })
}

impl Contestant for Skia {
    fn draw(&mut self, frame: usize) {
        for call in &self.frames[frame] {
            match call {
                Call::Clear(color) => self.target.fill(*color),
                Call::Rectangle(bounds, paint) => {
                    self.target.fill_rect(*bounds, paint, Transform::identity(), None)
                }
                Call::Path(path, paint) => {
                    self.target.fill_path(path, paint, FillRule::Winding, Transform::identity(), None)
                }
                Call::Sprite(pixmap, paint, transform) => {
                    self.target.draw_pixmap(0, 0, Pixmap::as_ref(pixmap), paint, *transform, None)
                }
            }
        }
    }

    fn picture(&self) -> Vec<u32> {
        self.target
            .pixels()
            .iter()
            .map(|pixel| u32::from_be_bytes([0, pixel.red(), pixel.green(), pixel.blue()]))
            .collect()
    }
}
