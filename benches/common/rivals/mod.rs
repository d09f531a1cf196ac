//! Other renderers, each at its best, drawing the same scenes.

#[cfg(feature = "peers")]
mod pixman;
pub mod skia;
#[cfg(feature = "peers")]
mod vello;

use neon_cabinet::raster::Scene;
use raster::internal::{Bitmap, Exporter, Step};

use super::{milliseconds, percentile};

/// How far a rival's picture may be from ours, in levels of 255: on average, and in all but
/// one channel in a thousand. Blending rounds differently in each, and so does anti-aliasing.
const MEAN_TOLERANCE: f64 = 1.5;
const RARE_TOLERANCE: f64 = 40.0;

pub trait Contestant {
    fn draw(&mut self, frame: usize);
    /// As `0x??RRGGBB`.
    fn picture(&self) -> Vec<u32>;
}

/// How a rival is asked to add light. Each is tried, and the faster one that draws the right picture is timed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Light {
    /// With its additive blend mode.
    Plus,
    /// As paint with an alpha of 0, which may stay on its best-tuned path.
    Over,
}

pub type Size = (usize, usize);
pub type MakeRival = fn(&[Vec<Step>], Size, Light) -> Box<dyn Contestant>;

fn is_light(bitmap: &Bitmap) -> bool {
    bitmap.pixels.iter().all(|pixel| pixel >> 24 == 0)
}

/// `pixel` with enough alpha to be a valid premultiplied colour, which adds the same light.
fn with_valid_alpha(pixel: u32) -> u32 {
    pixel | u32::from(pixel.to_be_bytes().into_iter().max().unwrap_or(0)) << 24
}

pub fn rivals() -> Vec<(&'static str, MakeRival)> {
    let mut rivals: Vec<(_, MakeRival)> = Vec::new();
    rivals.extend([("tiny-skia", skia::contestant as MakeRival)]);
    #[cfg(feature = "peers")]
    {
        rivals.push(("vello_cpu", vello::contestant));
        match pixman::library() {
            Ok(_) => rivals.push(("pixman", pixman::contestant)),
            Err(error) => eprintln!("pixman is skipped: {error}. On Debian, install libpixman-1-0."),
        }
    }
    #[cfg(not(feature = "peers"))]
    eprintln!("vello_cpu and pixman are skipped; add --features peers.");
    rivals
}

/// The mean difference of a channel, and the difference that only one in a thousand exceeds.
fn difference(first: &[u32], second: &[u32]) -> (f64, f64) {
    let channels = |(first, second): (&u32, &u32)| {
        [0, 8, 16].map(|shift| f64::from(((first >> shift) as u8).abs_diff((second >> shift) as u8)))
    };
    let mut differences: Vec<f64> = first.iter().zip(second).flat_map(channels).collect();
    (differences.iter().sum::<f64>() / differences.len() as f64, percentile(&mut differences, 0.999))
}

pub fn time_each_frame(contestant: &mut dyn Contestant, frames: usize) -> Vec<f64> {
    (0..frames).map(|frame| milliseconds(|| contestant.draw(frame))).collect()
}

/// The rival at its best, with a note on how it draws and how near its picture is.
pub fn best_way(
    make: MakeRival,
    steps: &[Vec<Step>],
    size: Size,
    expected: &[u32],
) -> Result<(Box<dyn Contestant>, String), String> {
    let mut tried = [Light::Plus, Light::Over].map(|light| {
        let mut rival = make(steps, size, light);
        let time = percentile(&mut time_each_frame(&mut *rival, steps.len()), 0.5);
        let (mean, rare) = difference(&rival.picture(), expected);
        let note = format!("light as {light:?}; differs by {mean:.2} on average, 99.9% within {rare}");
        (mean > MEAN_TOLERANCE || rare > RARE_TOLERANCE, time, rival, note)
    });
    tried.sort_by(|first, second| first.0.cmp(&second.0).then(first.1.total_cmp(&second.1)));
    let [(is_wrong, _, rival, note), _] = tried;
    if is_wrong { Err(note) } else { Ok((rival, note)) }
}

/// The second time round, the rivals get every sprite that a warm renderer of ours would reuse.
pub fn export(scenes: &[Scene], (width, height): Size) -> Vec<Vec<Step>> {
    let mut exporter = Exporter::default();
    let mut export =
        || scenes.iter().map(|scene| exporter.export(scene, width, height)).collect::<Option<Vec<_>>>();
    export().and_then(|_| export()).expect("these scenes have only gradients that can be exported")
}
