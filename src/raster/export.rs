//! A scene in terms that any renderer can draw, for comparing them.
//!
//! It hands over all the work that we would do first: outlines come flattened
//! and stroked, and sprites blurred and tinted. A sprite that we would reuse
//! comes turned already. What is left is only the painting.

use std::collections::HashMap;
use std::sync::Arc;

use super::cache::{Cache, Key};
use super::command::{Command, Routine, Sprite};
use super::fast::Plan;
use super::geometry::{Area, Point, point};
use super::plain::blend::{Gradient, scale};
use super::plain::coverage::{Edge, SUBPIXELS};
use super::plain::particle::Particle;
use super::plain::sprite::TEXEL;
use super::renderer::Renderer;
use super::scene::Scene;
use super::viewport::{Rotation, Viewport};

const PARTICLE_SIDE_PIXELS: usize = 32;

/// Premultiplied `0xAARRGGBB` pixels with a transparent border. Alpha is 0 throughout for light.
pub struct Bitmap {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// Row by row.
    pub pixels: Vec<u32>,
}

/// Colours are premultiplied, and those whose alpha is 0 are light, to be added.
pub enum Step {
    /// Whole pixels.
    Rectangle(Area, u32),
    /// Closed loops, filled by the non-zero rule.
    Polygon(Vec<Vec<Point>>, u32),
    /// Texel (x, y) goes to `origin + right * x + down * y`.
    Sprite {
        /// What is drawn.
        bitmap: Arc<Bitmap>,
        /// Where its top left corner goes.
        origin: Point,
        /// One texel along a row.
        right: Point,
        /// One texel down a column.
        down: Point,
    },
}

/// Exports frame after frame, with each distinct bitmap made once.
#[derive(Default)]
pub struct Exporter {
    renderer: Renderer,
    bitmaps: HashMap<Key, Arc<Bitmap>>,
}

impl Exporter {
    /// `None` if the scene has a gradient that is not an upright one on a rectangle.
    pub fn export(&mut self, scene: &Scene, width: usize, height: usize) -> Option<Vec<Step>> {
        let view = Viewport::fit(scene.stage, width, height, Rotation::None);
        self.renderer.forget_commands();
        // Every shape must pass through the tracer, whose loops are what is exported.
        self.renderer.preparer.traced = Default::default();
        self.renderer.begin_frame(view);
        let mut steps = Vec::new();
        for operation in &scene.operations {
            let first = self.renderer.preparer.commands.len();
            self.renderer.prepare(scene, operation, view);
            for index in first..self.renderer.preparer.commands.len() {
                self.convert(index, &mut steps)?;
            }
        }
        Some(steps)
    }

    fn convert(&mut self, index: usize, steps: &mut Vec<Step>) -> Option<()> {
        let (Renderer { preparer, painter, .. }, bitmaps) = (&self.renderer, &mut self.bitmaps);
        let (&Command { area, ref routine }, plan) = (&preparer.commands[index], painter.plans[index]);
        match routine {
            Routine::Clear(color) | Routine::Flash(color) => steps.push(Step::Rectangle(area, *color)),
            Routine::Grey => return None,
            Routine::Grid(grid) => {
                steps.push(Step::Rectangle(area, grid.background));
                let across = runs(area.rows(), |y| grid.is_line(y, grid.origin.y));
                let upright = runs(area.columns(), |x| grid.is_line(x, grid.origin.x));
                let across = across.filter(|run| run.2).map(|(top, bottom, _)| Area { top, bottom, ..area });
                let upright =
                    upright.filter(|run| run.2).map(|(left, right, _)| Area { left, right, ..area });
                steps.extend(across.chain(upright).map(|line| Step::Rectangle(line, grid.lines)));
            }
            Routine::Polygon { gradient, .. } if gradient.from == gradient.to => {
                let loops = preparer.tracer.loops().into_iter().filter(|points| !points.is_empty());
                steps.push(Step::Polygon(loops.map(<[Point]>::to_vec).collect(), gradient.from));
            }
            Routine::Polygon { edges, gradient, .. } => {
                steps.extend(bands(&preparer.edges[edges.clone()], gradient, area)?)
            }
            Routine::Particle(particle) => steps.push(particle_sprite(particle, bitmaps)),
            Routine::Mask { sprite, color } => {
                let shade = |coverage| scale(*color, coverage);
                steps.push(textured(sprite, plan?, &preparer.masks.cache, *color, shade, bitmaps));
            }
            Routine::Image { sprite, opacity } => {
                let shade = |color| scale(color, *opacity);
                steps.push(textured(
                    sprite,
                    plan?,
                    &preparer.images.cache,
                    (*opacity).into(),
                    shade,
                    bitmaps,
                ));
            }
        }
        Some(())
    }
}

/// The start, end and value of each stretch of `range` over which `value` stays the same.
fn runs<T: PartialEq>(
    range: std::ops::Range<i32>,
    value: impl Fn(i32) -> T,
) -> impl Iterator<Item = (i32, i32, T)> {
    let mut start = range.start;
    std::iter::from_fn(move || {
        let first = std::mem::replace(&mut start, range.end);
        start = (first..range.end).find(|&next| value(next) != value(first)).unwrap_or(range.end);
        (first < range.end).then(|| (first, start, value(first)))
    })
}

/// Flat bands, which every renderer draws much sooner than its own gradients.
fn bands(edges: &[Edge], gradient: &Gradient, area: Area) -> Option<impl Iterator<Item = Step>> {
    let is_rectangle =
        edges.len() == 2 && edges.iter().all(|edge| edge.slope == 0 && edge.x_at_top % SUBPIXELS == 0);
    let bands = runs(area.rows(), |y| gradient.color(0, y));
    (is_rectangle && gradient.per_column == 0)
        .then(|| bands.map(move |(top, bottom, color)| Step::Rectangle(Area { top, bottom, ..area }, color)))
}

fn bordered(width: usize, height: usize, pixel: impl Fn(i32, i32) -> u32) -> Arc<Bitmap> {
    let pixels = Area::sized(width, height).grown(1).pixels().map(|(x, y)| pixel(x, y)).collect();
    Arc::new(Bitmap { width: width + 2, height: height + 2, pixels })
}

fn particle_sprite(particle: &Particle, bitmaps: &mut HashMap<Key, Arc<Bitmap>>) -> Step {
    let radius = PARTICLE_SIDE_PIXELS as f32 / 2.0;
    let model = Particle {
        centre: point(radius, radius),
        radii_per_pixel: point(1.0 / radius, 1.0 / radius),
        ..*particle
    };
    let draw = || {
        bordered(PARTICLE_SIDE_PIXELS, PARTICLE_SIDE_PIXELS, |x, y| scale(model.color, model.strength(x, y)))
    };
    let bitmap = bitmaps.entry(Key::of(particle.color)).or_insert_with(draw).clone();
    let right = point(1.0 / (particle.radii_per_pixel.x * radius), 0.0);
    let down = point(0.0, 1.0 / (particle.radii_per_pixel.y * radius));
    Step::Sprite { bitmap, origin: particle.centre - (right + down) * (radius + 1.0), right, down }
}

fn textured<T: Copy + Default + PartialEq>(
    sprite: &Sprite,
    plan: Plan,
    cache: &Cache<T>,
    tint: u32,
    shade: impl Fn(T) -> u32,
    bitmaps: &mut HashMap<Key, Arc<Bitmap>>,
) -> Step {
    let (slot, corner, right, down) = match plan {
        Plan::Copy(slot, place) => {
            (slot, point(place.left as f32, place.top as f32), point(1.0, 0.0), point(0.0, 1.0))
        }
        Plan::Sample(_) => {
            let texels = |[x, y]: [i64; 2]| point(x as f32, y as f32) * (1.0 / TEXEL as f32);
            let (column, row) = (texels(sprite.mapping.per_column), texels(sprite.mapping.per_row));
            let [right, down] = [point(row.y, -column.y), point(-row.x, column.x)]
                .map(|axis| axis * (1.0 / column.cross(row)));
            let (anchor, origin) =
                (sprite.slot.anchor, point(sprite.mapping.origin.0 as f32, sprite.mapping.origin.1 as f32));
            (sprite.slot, origin - right * anchor.x - down * anchor.y, right, down)
        }
    };
    let draw = || bordered(slot.width, slot.height, |x, y| shade(cache.texels(slot).get(x.into(), y.into())));
    let bitmap = bitmaps.entry(Key::of((slot.key, tint))).or_insert_with(draw).clone();
    Step::Sprite { bitmap, origin: corner - right - down, right, down }
}
