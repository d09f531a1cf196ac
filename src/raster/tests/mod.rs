//! The rasterizer against its plain twins, against outside references, and against known pixels.

mod arbitrary;
mod pixels;
mod references;
mod twins;

use proptest::test_runner::{Config, RngSeed};

use super::{Frame, Renderer, Scene};

/// Property tests are seeded, so a failure repeats. `PROPTEST_CASES` runs more of them.
fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|text| text.parse().ok()).unwrap_or(cases);
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// `scene` at one pixel a unit.
fn drawn(scene: &Scene) -> Frame {
    let mut frame = Frame::new(scene.stage.x as usize, scene.stage.y as usize);
    Renderer::default().draw(scene, &mut frame);
    frame
}

fn pixel(frame: &Frame, x: usize, y: usize) -> u32 {
    frame.pixels()[y * frame.width() + x]
}
