//! Gets a scene onto the window, doing no more than it must.

use std::time::Instant;

use super::governor::{FrameTime, Governor};
use super::window::{Window, WindowError};
use raster::internal::{FrameExtras, RendererExtras, Rotation, Viewport};
use raster::{Frame, Point, Renderer, Scene, point};

pub struct Display {
    pub window: Window,
    renderer: Renderer,
    rotation: Rotation,
    /// Draw at one over this of the window's size. Without it, the governor decides.
    divisor: Option<usize>,
    /// What the window shows now.
    pub shown: Scene,
    is_stale: bool,
    governor: Governor,
    frame: Frame,
    small_frame: Frame,
}

impl Display {
    pub fn new(window: Window, renderer: Renderer) -> Display {
        Display {
            governor: Governor::new(window.size()),
            window,
            renderer,
            rotation: Rotation::None,
            divisor: None,
            shown: Scene::default(),
            is_stale: true,
            frame: Frame::default(),
            small_frame: Frame::default(),
        }
    }

    pub fn configure(&mut self, rotation: Rotation, divisor: Option<usize>) {
        self.is_stale |= (rotation, divisor) != (self.rotation, self.divisor);
        (self.rotation, self.divisor) = (rotation, divisor);
    }

    /// Makes the next scene be presented even if it is the same.
    pub fn invalidate(&mut self) {
        self.is_stale = true;
    }

    /// Shows `scene`, and leaves another in its place to be reused. Returns the time taken, if it was drawn.
    pub fn show(&mut self, scene: &mut Scene) -> Result<Option<FrameTime>, WindowError> {
        let size @ (width, height) = self.window.size();
        if size != (self.frame.width(), self.frame.height()) {
            self.frame.resize(width, height);
            self.governor = Governor::new(size);
        } else if !self.is_stale && *scene == self.shown {
            return Ok(None);
        }
        let (started, divisor) = (Instant::now(), self.divisor.unwrap_or(self.governor.divisor));
        if divisor > 1 {
            self.small_frame.resize(width.div_ceil(divisor), height.div_ceil(divisor));
        }
        self.renderer.draw_turned(
            scene,
            self.rotation,
            if divisor > 1 { &mut self.small_frame } else { &mut self.frame },
        );
        let drawing = started.elapsed();
        if divisor > 1 {
            self.frame.enlarge_from(&self.small_frame, divisor);
        }
        self.window.present(&mut self.frame)?;
        std::mem::swap(scene, &mut self.shown);
        self.is_stale = false;

        let time = FrameTime { drawing, whole: started.elapsed() };
        self.governor.observe(time);
        Ok(Some(time))
    }

    /// The window's size as the stage lies in it.
    pub fn upright_size(&self) -> Point {
        self.rotation.turned_size(point(self.frame.width() as f32, self.frame.height() as f32))
    }

    pub fn to_stage(&self, pixel: Point) -> Point {
        let stage = self.shown.stage();
        Viewport::fit(
            point(stage.width, stage.height),
            self.frame.width(),
            self.frame.height(),
            self.rotation,
        )
        .to_stage(pixel)
    }
}
