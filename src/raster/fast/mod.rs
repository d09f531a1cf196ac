//! The routines that ship: the same bits as [`plain`](super::plain), many times sooner.
//!
//! A frame is larger than a processor's nearer caches, so drawing one command
//! after another would drag it through memory once for each. Instead the frame
//! is cut into bands, and all commands are drawn on one band before the next.
//! The background, the glows on it and the flash over them then share one trip.
//! And since bands share no pixels, several threads can each take the next.

mod backdrop;
mod deposit;
mod glow;
mod ink;
mod lanes;
mod particle;
mod polygon;
mod roster;
mod sampler;
mod sprite;
mod texel;
mod upright;

use std::sync::{Mutex, MutexGuard, PoisonError};

use fearless_simd::{Level, dispatch, prelude::*};

pub use glow::Blur;
pub use sprite::Plan;

use super::cache::Cache;
use super::canvas::Canvas;
use super::cell::CELL_HEIGHT_PIXELS;
use super::command::{Command, Routine, Supplies};
use super::crew::Crew;
use super::damage::Damage;
use super::geometry::Area;
use super::plain::texture::Texture;
use backdrop::GridRow;
use lanes::{Blend, Factors, Pixels, factors, scale};
use polygon::Accumulator;
use roster::{Cover, Roster};
use sprite::{History, Stamp};

/// 256 KiB of pixels, which fits the second-level cache of old processors too.
const BAND_PIXELS: usize = 64 * 1024;

#[derive(Default)]
pub struct Painter {
    /// One for each command; `Some` for those that draw a sprite.
    pub plans: Vec<Option<Plan>>,
    history: History,
    roster: Roster,
    mask_scratch: Texture<u8>,
    image_scratch: Texture<u32>,
    /// One for each thread.
    tools: Vec<Mutex<Tools>>,
}

/// One thread's scratch space.
#[derive(Default)]
struct Tools {
    grid_row: GridRow,
    accumulator: Accumulator,
    particle_shares: Vec<u32>,
    /// The parts of a band that its cover does not hide.
    uncovered: Vec<Area>,
}

/// What is to be painted.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub level: Level,
    pub commands: &'a [Command],
    pub supplies: Supplies<'a>,
    /// Without it, everything.
    pub damage: Option<&'a Damage>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Painter {
    pub fn begin_frame(&mut self, pixels: usize) {
        self.history.begin_frame(pixels);
    }

    pub fn forget_plans(&mut self) {
        self.plans.clear();
    }

    /// Plans the commands that have no plan yet.
    pub fn plan(
        &mut self,
        level: Level,
        commands: &[Command],
        masks: &mut Cache<u8>,
        images: &mut Cache<u32>,
    ) {
        for command in &commands[self.plans.len()..] {
            self.plans.push(match &command.routine {
                Routine::Mask { sprite, .. } => {
                    Some(self.history.plan(level, sprite, masks, &mut self.mask_scratch))
                }
                Routine::Image { sprite, .. } => {
                    Some(self.history.plan(level, sprite, images, &mut self.image_scratch))
                }
                _ => None,
            });
        }
    }

    /// Twin of [`paint`](super::plain_painter::paint), for all commands at once. They must have been planned.
    pub fn paint(&mut self, job: Job, canvas: &mut Canvas, crew: &dyn Crew) {
        self.tools.resize_with(self.tools.len().max(crew.size()), Mutex::default);
        let band_height = match job.damage {
            Some(_) => CELL_HEIGHT_PIXELS,
            None => (BAND_PIXELS / canvas.area().width().max(1)).max(1),
        };
        self.roster.fill(job.commands, canvas.area(), band_height);
        let bands = Mutex::new(canvas.bands(band_height).enumerate());
        let next_band = || locked(&bands).next();
        crew.run(&|thread| {
            let mut tools = locked(&self.tools[thread]);
            tools.grid_row.built_for = None;
            while let Some((number, mut band)) = next_band() {
                let (indices, cover) = (self.roster.of_band(number), self.roster.cover_of(number));
                tools.paint_band(job, indices, cover, &self.plans, &mut band);
            }
        });
    }
}

impl Tools {
    fn paint_band(
        &mut self,
        job: Job,
        indices: impl Iterator<Item = usize>,
        cover: Cover,
        plans: &[Option<Plan>],
        band: &mut Canvas,
    ) {
        let whole = band.area();
        let parts = match job.damage {
            Some(damage) => damage.areas_from(whole.top),
            None => &[whole],
        };
        if parts.is_empty() {
            return;
        }
        let mut uncovered = std::mem::take(&mut self.uncovered);
        cover.cut_out_of(parts, &mut uncovered);
        for index in indices {
            let command = &job.commands[index];
            let parts = if index < cover.index { &uncovered } else { parts };
            let reached = &parts[parts.partition_point(|part| part.right <= command.area.left)..];
            let reached = &reached[..reached.partition_point(|part| part.left < command.area.right)];
            if reached.is_empty() {
                continue;
            }
            if let Routine::Polygon { edges, gradient, .. } = &command.routine {
                let edges = &job.supplies.edges[edges.clone()];
                let area = command.area.within(whole);
                self.accumulator.paint(job.level, edges, gradient, area, reached, band);
            } else {
                for &part in reached {
                    self.paint_part(job, index, plans[index], command.area.within(part), band);
                }
            }
        }
        self.uncovered = uncovered;
    }

    fn paint_part(&mut self, job: Job, index: usize, plan: Option<Plan>, area: Area, canvas: &mut Canvas) {
        let Job { level, supplies, .. } = job;
        let command = &job.commands[index];
        match (&command.routine, plan) {
            (Routine::Clear(color), _) => {
                dispatch!(level, simd => backdrop::clear(simd, *color, area, canvas))
            }
            (Routine::Grid(grid), _) => {
                dispatch!(level, simd => self.grid_row.paint(simd, index, grid, command.area.columns(), area, canvas))
            }
            (Routine::Flash(color), _) => {
                dispatch!(level, simd => backdrop::flash(simd, *color, area, canvas))
            }
            (Routine::Grey, _) => dispatch!(level, _simd => backdrop::grey(area, canvas)),
            (Routine::Particle(particle), _) => {
                dispatch!(level, simd => particle::paint(simd, particle, area, &mut self.particle_shares, canvas));
            }
            (Routine::Polygon { .. }, _) => unreachable!("a polygon takes all its parts at once"),
            (Routine::Mask { sprite, color }, Some(plan)) => {
                let stamp = Stamp { plan, mapping: sprite.mapping, cache: supplies.masks };
                dispatch!(level, simd => paint_mask(simd, &stamp, *color, area, canvas));
            }
            (Routine::Image { sprite, opacity }, Some(plan)) => {
                let stamp = Stamp { plan, mapping: sprite.mapping, cache: supplies.images };
                dispatch!(level, simd => paint_image(simd, &stamp, *opacity, area, canvas));
            }
            (Routine::Mask { .. } | Routine::Image { .. }, None) => unreachable!("every sprite was planned"),
        }
    }
}

#[inline(always)]
fn paint_mask<S: Simd>(simd: S, stamp: &Stamp<u8>, color: u32, area: Area, canvas: &mut Canvas) {
    let tint = Pixels::<S>::splat(simd, color);
    stamp.paint(
        simd,
        Blend::of(color),
        area,
        canvas,
        #[inline(always)]
        |coverage| scale::<S>(tint, factors::<S>(coverage)),
    );
}

#[inline(always)]
fn paint_image<S: Simd>(simd: S, stamp: &Stamp<u32>, opacity: u8, area: Area, canvas: &mut Canvas) {
    if opacity == 255 {
        stamp.paint(
            simd,
            Blend::Over,
            area,
            canvas,
            #[inline(always)]
            |colors| colors,
        );
    } else {
        let opacity = Factors::<S>::splat(simd, opacity.into());
        stamp.paint(
            simd,
            Blend::Over,
            area,
            canvas,
            #[inline(always)]
            |colors| scale::<S>(colors, opacity),
        );
    }
}
