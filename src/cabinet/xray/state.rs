//! The frozen frame, and how far the x-ray has stepped through it.

use raster::internal::{Area, ImageExtras, Inspection, RendererExtras, Rotation, inspect, repainted};
use std::time::Duration;

use super::layout::Layout;
use engine::input::{Button, Control, Input, Repeat};
use raster::{Frame, Image, Point, Renderer, Scene, point};

/// The colour for a pixel that is drawn on no times, once, twice and so on.
pub const HEAT: [u32; 9] =
    [0x000000, 0x0c1440, 0x20309c, 0x0f8fb0, 0x22c060, 0xd8e020, 0xff9418, 0xff3030, 0xffffff];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lens {
    /// The frame as it stands after the current operation.
    Picture,
    Overdraw,
    /// Tints what differs from the frame before.
    Repaint,
}

pub struct Xray {
    scene: Scene,
    renderer: Renderer,
    pub(super) inspection: Inspection,
    pub(super) repainted: Vec<Area>,
    pub(super) operation: usize,
    pub(super) lens: Lens,
    /// Always the picture, whatever the lens: the magnifier reads it.
    pub(super) frame: Frame,
    pub(super) shown: Image,
    /// The pixel under the pointer, once it has been over the frame.
    pointed: Option<Point>,
    repeat: Repeat,
}

impl Xray {
    /// Freezes `scene`, which followed `before`, at the scale that it has in a frame of `size`. `None` if there is nothing to see.
    pub fn open(
        before: &Scene,
        scene: Scene,
        size: Point,
        mut renderer: Renderer,
        clock: &dyn Fn() -> Duration,
    ) -> Option<Xray> {
        let longest = Image::LONGEST_SIDE_PIXELS as f32;
        let stage = point(scene.stage().width, scene.stage().height);
        let size = stage * (size.x.min(longest) / stage.x).min(size.y.min(longest) / stage.y);
        let mut frame = Frame::new(size.x.round() as usize, size.y.round() as usize);
        let inspection = inspect(&mut renderer, &scene, frame.width(), frame.height(), clock);
        let mut xray = Xray {
            operation: inspection.operations.len().checked_sub(1)?,
            inspection,
            repainted: repainted(&mut renderer, before, &scene, &mut frame),
            renderer,
            scene,
            lens: Lens::Picture,
            shown: Image::from_pixels(frame.width(), frame.height(), frame.pixels().iter().copied())?,
            frame,
            pointed: None,
            repeat: Repeat::default(),
        };
        xray.show(xray.operation, Lens::Picture);
        Some(xray)
    }

    /// Returns whether it stays open.
    pub fn tick(&mut self, input: &Input) -> bool {
        let (layers, layer) = (&self.inspection.layers, self.layer());
        let last_of = |layer: usize| layers[layer.min(layers.len() - 1)].operations.end - 1;
        let operation = match self.repeat.tick(input) {
            Some(Control::Left) => self.operation.saturating_sub(1),
            Some(Control::Right) => self.operation + 1,
            Some(Control::Up) => last_of(layer.saturating_sub(1)),
            Some(Control::Down) => last_of(layer + usize::from(self.operation == last_of(layer))),
            _ => self.operation,
        };
        let layout = Layout::new(&self.frame);
        let clicked = input.pointer().filter(|_| input.was_pressed(Button::Click));
        let operation = clicked
            .and_then(|pointer| layout.layer_at(pointer, layer, layers.len()))
            .map_or(operation, last_of);
        let lens = match (self.lens, input.confirms() || input.was_pressed(Button::AltClick)) {
            (Lens::Picture, true) => Lens::Overdraw,
            (Lens::Overdraw, true) => Lens::Repaint,
            (lens, false) if operation == self.operation => lens,
            _ => Lens::Picture,
        };
        if (operation, lens) != (self.operation, self.lens) {
            self.show(operation, lens);
        }
        if let Some(pointer) =
            input.pointer().filter(|&pointer| input.pointer_moved() && layout.pane.contains(pointer))
        {
            self.pointed =
                Some((pointer - layout.pane.at(0.0, 0.0)) * (self.frame.width() as f32 / layout.pane.width));
        }
        !input.was_pressed(Button::Back)
    }

    /// Goes to `operation`, or to the last one if there are not so many.
    pub fn show(&mut self, operation: usize, lens: Lens) {
        (self.operation, self.lens) = (operation.min(self.inspection.operations.len() - 1), lens);
        self.renderer.draw_first(&self.scene, self.operation + 1, Rotation::None, &mut self.frame);
        let color = |(&pixel, &overdraw): (&u32, &u16)| match lens {
            Lens::Picture | Lens::Repaint => 0xff00_0000 | pixel,
            Lens::Overdraw => 0xff00_0000 | HEAT[usize::from(overdraw).min(HEAT.len() - 1)],
        };
        let pixels = self.frame.pixels().iter().zip(&self.inspection.overdraw).map(color);
        if let Some(image) = Image::from_pixels(self.frame.width(), self.frame.height(), pixels) {
            self.shown = image;
        }
    }

    /// The layer of the current operation.
    pub fn layer(&self) -> usize {
        self.inspection.layers.partition_point(|layer| layer.operations.end <= self.operation)
    }

    /// The pixel in the middle of the magnifier.
    pub fn magnified(&self) -> (i64, i64) {
        let bounds = self.inspection.operations[self.operation].bounds;
        let bounds = if bounds.is_empty() { self.inspection.operations[0].bounds } else { bounds };
        let middle = point((bounds.left + bounds.right) as f32, (bounds.top + bounds.bottom) as f32) * 0.5;
        let place = self.pointed.unwrap_or(middle);
        (
            (place.x as i64).min(self.frame.width() as i64 - 1),
            (place.y as i64).min(self.frame.height() as i64 - 1),
        )
    }
}
