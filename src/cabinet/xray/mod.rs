//! The x-ray: one frozen frame, to be stepped through an operation at a time.

mod view;

use std::time::Duration;

use crate::engine::input::{Button, Control, Input, Repeat};
use crate::raster::{Frame, Image, Inspection, Point, Renderer, Rotation, Scene, point};
use view::Layout;

/// The colour for a pixel that is drawn on no times, once, twice and so on.
const HEAT: [u32; 9] =
    [0x000000, 0x0c1440, 0x20309c, 0x0f8fb0, 0x22c060, 0xd8e020, 0xff9418, 0xff3030, 0xffffff];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lens {
    /// The frame as it stands after the current operation.
    Picture,
    Overdraw,
}

pub struct Xray {
    scene: Scene,
    inspection: Inspection,
    operation: usize,
    lens: Lens,
    /// Always the picture, whatever the lens: the magnifier reads it.
    frame: Frame,
    shown: Image,
    /// The pixel under the pointer, once it has been over the frame.
    pointed: Option<Point>,
    repeat: Repeat,
}

impl Xray {
    /// Freezes `scene` at the scale that it has in a frame of `size`. `None` if there is nothing to see.
    pub fn open(
        scene: Scene,
        size: Point,
        renderer: &mut Renderer,
        clock: &dyn Fn() -> Duration,
    ) -> Option<Xray> {
        let longest = Image::LONGEST_SIDE_PIXELS as f32;
        let size =
            scene.stage * (size.x.min(longest) / scene.stage.x).min(size.y.min(longest) / scene.stage.y);
        let frame = Frame::new(size.x.round() as usize, size.y.round() as usize);
        let mut xray = Xray {
            inspection: renderer.inspect(&scene, frame.width(), frame.height(), clock),
            operation: scene.operations.len().checked_sub(1)?,
            scene,
            lens: Lens::Picture,
            shown: Image::from_pixels(frame.width(), frame.height(), frame.pixels().iter().copied())?,
            frame,
            pointed: None,
            repeat: Repeat::default(),
        };
        xray.show(xray.operation, Lens::Picture, renderer);
        Some(xray)
    }

    /// Returns whether it stays open.
    pub fn tick(&mut self, input: &Input, renderer: &mut Renderer) -> bool {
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
            (Lens::Overdraw, false) if operation == self.operation => Lens::Overdraw,
            _ => Lens::Picture,
        };
        if (operation, lens) != (self.operation, self.lens) {
            self.show(operation, lens, renderer);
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
    pub fn show(&mut self, operation: usize, lens: Lens, renderer: &mut Renderer) {
        (self.operation, self.lens) = (operation.min(self.scene.operations.len() - 1), lens);
        renderer.draw_first(&self.scene, self.operation + 1, Rotation::None, &mut self.frame);
        let color = |(&pixel, &overdraw): (&u32, &u16)| match lens {
            Lens::Picture => 0xff00_0000 | pixel,
            Lens::Overdraw => 0xff00_0000 | HEAT[usize::from(overdraw).min(HEAT.len() - 1)],
        };
        let pixels = self.frame.pixels().iter().zip(&self.inspection.overdraw).map(color);
        if let Some(image) = Image::from_pixels(self.frame.width(), self.frame.height(), pixels) {
            self.shown = image;
        }
    }

    /// The layer of the current operation.
    fn layer(&self) -> usize {
        self.inspection.layers.partition_point(|layer| layer.operations.end <= self.operation)
    }

    /// The pixel in the middle of the magnifier.
    fn magnified(&self) -> (i64, i64) {
        let bounds = self.inspection.footprints[self.operation].bounds;
        let bounds = if bounds.is_empty() { self.inspection.footprints[0].bounds } else { bounds };
        let middle = point((bounds.left + bounds.right) as f32, (bounds.top + bounds.bottom) as f32) * 0.5;
        let place = self.pointed.unwrap_or(middle);
        (
            (place.x as i64).min(self.frame.width() as i64 - 1),
            (place.y as i64).min(self.frame.height() as i64 - 1),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::input::Controls;
    use crate::engine::script::Script;
    use crate::raster::{Color, Shape, rect};

    /// The words on the x-ray of a small scene, after `script`.
    fn words_after(script: &str) -> String {
        let mut scene = Scene::new(16.0, 9.0);
        scene.layer("back");
        scene.clear(Color::hex(0x102030));
        scene.layer("boxes");
        scene.fill(Shape::rectangle(rect(0.0, 0.0, 4.0, 3.0)), Color::hex(0xff0000));
        scene.fill(Shape::rectangle(rect(0.0, 0.0, 2.0, 2.0)), Color::hex(0x00ff00));
        let (mut renderer, now) = (Renderer::default(), std::cell::Cell::new(Duration::ZERO));
        let clock = || now.replace(now.get() + Duration::from_micros(37));
        let mut xray = Xray::open(scene, point(16.0, 9.0), &mut renderer, &clock).unwrap();
        assert_eq!(xray.inspection.overdraw[..5], [3, 3, 2, 2, 1]);
        let (mut script, mut controls) = (Script::parse(script).unwrap(), Controls::default());
        for tick in 0..9 {
            script.play(tick, &mut controls);
            assert!(xray.tick(controls.tick(), &mut renderer));
        }
        let mut shown = Scene::default();
        xray.view(&mut shown);
        assert_eq!(shown.missing_glyph(), None);
        shown.characters.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn it_steps_through_operations_and_layers_and_reads_the_pixel_under_the_pointer() {
        for (script, value) in [
            ("", "0xff00ff00"),
            ("1 tap left", "0xffff0000"),
            ("1 tap up", "0xff102030"),
            ("1 tap up\n2 tap down", "0xff00ff00"),
        ] {
            let words = words_after(&format!("0 point 20 60\n{script}"));
            assert!(words.contains(&format!("{value}at 0, 0")), "{script}: {words}");
        }
    }

    #[test]
    fn it_gives_each_layers_cost_and_names_files_that_exist() {
        let words = words_after("");
        assert!(words.contains("boxes 2 16 37") && words.contains(file!()), "{words}");
        let mut scene = Scene::default();
        crate::games::catalogue(None)[0].start(&Default::default()).view(&Default::default(), &mut scene);
        scene.glow(Shape::rectangle(scene.stage()), 1.0, Color::WHITE);
        for file in scene.operations.iter().flat_map(|operation| operation.source_files()) {
            assert!(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(file).exists(), "{file}");
        }
    }
}
