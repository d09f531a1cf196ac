//! The routines that ship: the same bits as [`plain`](super::plain), many times sooner.
//!
//! A frame is larger than a processor's nearer caches, so drawing one command
//! after another would drag it through memory once for each. Instead the frame
//! is cut into bands, and all commands are drawn on one band before the next.
//! The background, the glows on it and the flash over them then share one trip.

mod backdrop;
mod glow;
mod lanes;
mod particle;
mod polygon;
mod sampler;
mod sprite;

use fearless_simd::{Level, dispatch, prelude::*};

pub use glow::Blur;
pub use sprite::Plan;

use super::cache::Cache;
use super::command::{Command, Routine, Supplies};
use super::geometry::Area;
use super::plain::texture::Texture;
use backdrop::GridRow;
use lanes::{Blend, Factors, Pixels, factors, scale};
use polygon::Accumulator;
use sprite::{History, Stamp};

/// 256 KiB of pixels, which fits the second-level cache of old processors too.
const BAND_PIXELS: usize = 64 * 1024;

#[derive(Default)]
pub struct Painter {
    /// One for each command; `Some` for those that draw a sprite.
    pub plans: Vec<Option<Plan>>,
    history: History,
    mask_scratch: Texture<u8>,
    image_scratch: Texture<u32>,
    grid_row: GridRow,
    accumulator: Accumulator,
    particle_shares: Vec<u32>,
}

impl Painter {
    pub fn begin_frame(&mut self, pixels: usize) {
        self.history.begin_frame(pixels);
    }

    pub fn forget_plans(&mut self) {
        self.plans.clear();
        self.grid_row.built_for = None;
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
    pub fn paint(
        &mut self,
        level: Level,
        commands: &[Command],
        supplies: Supplies,
        frame: &mut Texture<u32>,
    ) {
        let band_height = (BAND_PIXELS / frame.width.max(1)).max(1);
        for top in (0..frame.height).step_by(band_height) {
            let band = Area::sized(frame.width, band_height).moved(0, top as i32);
            for (index, command) in commands.iter().enumerate() {
                if command.area.top < band.bottom && command.area.bottom > band.top {
                    self.paint_part(level, index, command, band, supplies, frame);
                }
            }
        }
    }

    fn paint_part(
        &mut self,
        level: Level,
        index: usize,
        command: &Command,
        band: Area,
        supplies: Supplies,
        frame: &mut Texture<u32>,
    ) {
        let area = command.area.within(band);
        match (&command.routine, self.plans[index]) {
            (Routine::Clear(color), _) => {
                dispatch!(level, simd => backdrop::clear(simd, *color, area, frame))
            }
            (Routine::Grid(grid), _) => {
                dispatch!(level, simd => self.grid_row.paint(simd, index, grid, area, frame))
            }
            (Routine::Flash(color), _) => {
                dispatch!(level, simd => backdrop::flash(simd, *color, area, frame))
            }
            (Routine::Grey, _) => dispatch!(level, _simd => backdrop::grey(area, frame)),
            (Routine::Particle(particle), _) => {
                dispatch!(level, simd => particle::paint(simd, particle, area, &mut self.particle_shares, frame));
            }
            (Routine::Polygon { edges, gradient }, _) => {
                let edges = &supplies.edges[edges.clone()];
                dispatch!(level, simd => self.accumulator.paint(simd, edges, gradient, area, frame));
            }
            (Routine::Mask { sprite, color }, Some(plan)) => {
                let stamp = Stamp { plan, mapping: sprite.mapping, cache: supplies.masks };
                dispatch!(level, simd => paint_mask(simd, &stamp, *color, area, frame));
            }
            (Routine::Image { sprite, opacity }, Some(plan)) => {
                let stamp = Stamp { plan, mapping: sprite.mapping, cache: supplies.images };
                dispatch!(level, simd => paint_image(simd, &stamp, *opacity, area, frame));
            }
            (Routine::Mask { .. } | Routine::Image { .. }, None) => unreachable!("every sprite was planned"),
        }
    }
}

#[inline(always)]
fn paint_mask<S: Simd>(simd: S, stamp: &Stamp<u8>, color: u32, area: Area, frame: &mut Texture<u32>) {
    let tint = Pixels::<S>::splat(simd, color);
    stamp.paint(
        simd,
        Blend::of(color),
        area,
        frame,
        #[inline(always)]
        |coverage| scale::<S>(tint, factors::<S>(coverage)),
    );
}

#[inline(always)]
fn paint_image<S: Simd>(simd: S, stamp: &Stamp<u32>, opacity: u8, area: Area, frame: &mut Texture<u32>) {
    if opacity == 255 {
        stamp.paint(
            simd,
            Blend::Over,
            area,
            frame,
            #[inline(always)]
            |colors| colors,
        );
    } else {
        let opacity = Factors::<S>::splat(simd, opacity.into());
        stamp.paint(
            simd,
            Blend::Over,
            area,
            frame,
            #[inline(always)]
            |colors| scale::<S>(colors, opacity),
        );
    }
}
