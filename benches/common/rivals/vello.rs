//! vello_cpu, on its 8-bit pipeline and the widest vectors that it finds.

use std::collections::HashMap;
use std::sync::Arc;

use raster::internal::{Bitmap, Step};
use vello_cpu::color::{AlphaColor, PremulRgba8, Srgb};
use vello_cpu::kurbo::{Affine, BezPath, Rect};
use vello_cpu::peniko::{BlendMode, Compose, ImageQuality, ImageSampler, Mix};
use vello_cpu::{
    Image, ImageSource, PaintType, Pixmap, RasterizerSettings, RenderContext, Resources, TargetInit,
};

use super::{Contestant, Light, Size, is_light, with_valid_alpha};

enum Outline {
    Rectangle(Rect),
    Path(BezPath),
}

struct Call {
    outline: Outline,
    paint: PaintType,
    blend: BlendMode,
    transform: Affine,
}

struct Vello {
    /// Each frame's clear colour, and the rest.
    frames: Vec<(AlphaColor<Srgb>, Vec<Call>)>,
    context: RenderContext,
    resources: Resources,
    target: Pixmap,
}

fn color(premultiplied: u32) -> AlphaColor<Srgb> {
    let [alpha, red, green, blue] = with_valid_alpha(premultiplied).to_be_bytes().map(f32::from);
    AlphaColor::new([red / alpha.max(1.0), green / alpha.max(1.0), blue / alpha.max(1.0), alpha / 255.0])
}

fn blend(is_added: bool) -> BlendMode {
    BlendMode::new(Mix::Normal, if is_added { Compose::Plus } else { Compose::SrcOver })
}

fn pixmap(bitmap: &Bitmap, light: Light) -> Arc<Pixmap> {
    let mut pixmap = Pixmap::new(bitmap.width as u16, bitmap.height as u16);
    for (texel, &pixel) in pixmap.data_mut().iter_mut().zip(&bitmap.pixels) {
        let [a, r, g, b] = if light == Light::Plus { with_valid_alpha(pixel) } else { pixel }.to_be_bytes();
        *texel = PremulRgba8 { r, g, b, a };
    }
    Arc::new(pixmap)
}

pub fn contestant(frames: &[Vec<Step>], (width, height): Size, light: Light) -> Box<dyn Contestant> {
    let mut pixmaps = HashMap::new();
    let flat = |outline, solid: u32| Call {
        outline,
        paint: color(solid).into(),
        blend: blend(solid >> 24 == 0),
        transform: Affine::IDENTITY,
    };
    let mut call = |step: &Step| match step {
        Step::Rectangle(area, color) => flat(
            Outline::Rectangle(Rect::new(
                area.left.into(),
                area.top.into(),
                area.right.into(),
                area.bottom.into(),
            )),
            *color,
        ),
        Step::Polygon(loops, color) => {
            let mut path = BezPath::new();
            for points in loops {
                path.move_to((points[0].x, points[0].y));
                points[1..].iter().for_each(|point| path.line_to((point.x, point.y)));
                path.close_path();
            }
            flat(Outline::Path(path), *color)
        }
        Step::Sprite { bitmap, origin, right, down } => {
            let matrix = [right.x, right.y, down.x, down.y, origin.x, origin.y];
            let is_aligned = matrix[..4] == [1.0, 0.0, 0.0, 1.0] && origin.x.fract() == 0.0;
            let sampler = ImageSampler::default().with_quality(if is_aligned {
                ImageQuality::Low
            } else {
                ImageQuality::Medium
            });
            let image = ImageSource::Pixmap(
                pixmaps.entry(Arc::as_ptr(bitmap)).or_insert_with(|| pixmap(bitmap, light)).clone(),
            );
            Call {
                outline: Outline::Rectangle(Rect::new(0.0, 0.0, bitmap.width as f64, bitmap.height as f64)),
                paint: Image { image, sampler }.into(),
                blend: blend(light == Light::Plus && is_light(bitmap)),
                transform: Affine::new(matrix.map(f64::from)),
            }
        }
    };
    let frame = |steps: &Vec<Step>| match &steps[..] {
        [Step::Rectangle(_, background), rest @ ..] => {
            (color(*background), rest.iter().map(&mut call).collect())
        }
        _ => unreachable!("every scene starts with its background"),
    };
    let (width, height) = (width as u16, height as u16);
    let frames = frames.iter().map(frame).collect();
    Box::new(Vello {
        frames,
        context: RenderContext::new(width, height),
        resources: Resources::new(),
        target: Pixmap::new(width, height),
    })
}

impl Contestant for Vello {
    fn draw(&mut self, frame: usize) {
        let (background, calls) = &self.frames[frame];
        self.context.reset();
        for call in calls {
            self.context.set_paint(call.paint.clone());
            self.context.set_blend_mode(call.blend);
            self.context.set_transform(call.transform);
            match &call.outline {
                Outline::Rectangle(bounds) => self.context.fill_rect(bounds),
                Outline::Path(path) => self.context.fill_path(path),
            }
        }
        self.context.flush();
        let settings = RasterizerSettings {
            target_init: TargetInit::Clear(*background),
            ..RasterizerSettings::default()
        };
        self.context.render_with(&mut self.target, &mut self.resources, settings);
    }

    fn picture(&self) -> Vec<u32> {
        self.target.data().iter().map(|pixel| u32::from_be_bytes([0, pixel.r, pixel.g, pixel.b])).collect()
    }
}
