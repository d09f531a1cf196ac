//! The rasterizer against its plain twins, against outside references, and against known pixels.

mod arbitrary;
mod pixels;
mod references;
mod twins;

use super::{Frame, Renderer, Scene};
use crate::seeded;

/// `scene` at one pixel a unit.
fn drawn(scene: &Scene) -> Frame {
    let mut frame = Frame::new(scene.stage.x as usize, scene.stage.y as usize);
    Renderer::default().draw(scene, &mut frame);
    frame
}

fn pixel(frame: &Frame, x: usize, y: usize) -> u32 {
    frame.pixels()[y * frame.width() + x]
}
