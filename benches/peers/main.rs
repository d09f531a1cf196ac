//! Our rasterizer beside its rivals, on the same scenes and one thread.
//! `docs/performance.md` has the method and the results.

#[path = "../common/mod.rs"]
mod common;
#[cfg(feature = "peers")]
mod pixman;
mod skia;
#[cfg(feature = "peers")]
mod vello;

use std::hint::black_box;
use std::process::ExitCode;

use common::{milliseconds, percentile};
use neon_cabinet::internal::{Bitmap, Exporter, Step};
use neon_cabinet::raster::{Frame, Renderer, Routines, Scene};

const SIZES: [(usize, usize); 2] = [(960, 540), (1920, 1080)];
const ROUNDS: usize = 7;
/// How far a rival's picture may be from ours, in levels of 255: on average, and in all but
/// one channel in a thousand. Blending rounds differently in each, and so does anti-aliasing.
const MEAN_TOLERANCE: f64 = 1.5;
const RARE_TOLERANCE: f64 = 40.0;

trait Contestant {
    fn draw(&mut self, frame: usize);
    /// As `0x??RRGGBB`.
    fn picture(&self) -> Vec<u32>;
}

/// How a rival is asked to add light. Each is tried, and the faster one that draws the right picture is timed.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Light {
    /// With its additive blend mode.
    Plus,
    /// As paint with an alpha of 0, which may stay on its best-tuned path.
    Over,
}

type Size = (usize, usize);
type MakeRival = fn(&[Vec<Step>], Size, Light) -> Box<dyn Contestant>;

struct Ours<'a> {
    scenes: &'a [Scene],
    renderer: Renderer,
    frame: Frame,
}

impl Contestant for Ours<'_> {
    fn draw(&mut self, frame: usize) {
        self.renderer.draw(&self.scenes[frame], &mut self.frame);
    }

    fn picture(&self) -> Vec<u32> {
        self.frame.pixels().to_vec()
    }
}

/// Writing every pixel once: the least that a frame can cost.
struct Fill(Vec<u32>);

impl Contestant for Fill {
    fn draw(&mut self, frame: usize) {
        black_box(&mut self.0).fill(0xff0a0a00 | frame as u32);
    }

    fn picture(&self) -> Vec<u32> {
        self.0.clone()
    }
}

fn is_light(bitmap: &Bitmap) -> bool {
    bitmap.pixels.iter().all(|pixel| pixel >> 24 == 0)
}

/// `pixel` with enough alpha to be a valid premultiplied colour, which adds the same light.
fn with_valid_alpha(pixel: u32) -> u32 {
    pixel | u32::from(pixel.to_be_bytes().into_iter().max().unwrap_or(0)) << 24
}

fn rivals() -> Vec<(&'static str, MakeRival)> {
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

fn time_each_frame(contestant: &mut dyn Contestant, frames: usize) -> Vec<f64> {
    (0..frames).map(|frame| milliseconds(|| contestant.draw(frame))).collect()
}

/// The rival at its best, with a note on how it draws and how near its picture is.
fn best_way(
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

fn race(
    name: &str,
    scenes: &[Scene],
    size: Size,
    rivals: &[(&'static str, MakeRival)],
    as_json: bool,
) -> Result<(), String> {
    let ours = |routines| {
        Box::new(Ours { scenes, renderer: Renderer::new(routines), frame: Frame::new(size.0, size.1) })
    };
    let mut field: Vec<(&str, Box<dyn Contestant>, String)> = vec![
        ("ours", ours(Routines::Fastest), String::new()),
        ("ours-baseline", ours(Routines::Baseline), String::new()),
    ];
    time_each_frame(&mut *field[0].1, scenes.len());
    let expected = field[0].1.picture();

    let mut exporter = Exporter::default();
    let mut export =
        || scenes.iter().map(|scene| exporter.export(scene, size.0, size.1)).collect::<Option<Vec<_>>>();
    // The second time round, the rivals get every sprite that a warm renderer of ours would reuse.
    let steps = export().and_then(|_| export()).ok_or("the scene cannot be exported")?;
    for &(rival_name, make) in rivals {
        let (rival, note) = best_way(make, &steps, size, &expected)
            .map_err(|note| format!("{rival_name} draws another {name}: {note}"))?;
        field.push((rival_name, rival, note));
    }
    field.push(("fill", Box::new(Fill(vec![0; size.0 * size.1])), String::new()));

    let mut times = vec![Vec::new(); field.len()];
    for _ in 0..ROUNDS {
        for ((_, contestant, _), times) in field.iter_mut().zip(&mut times) {
            times.extend(time_each_frame(&mut **contestant, scenes.len()));
        }
    }
    let medians: Vec<f64> = times.iter_mut().map(|times| percentile(times, 0.5)).collect();
    let size = format!("{}x{}", size.0, size.1);
    for ((renderer, _, note), median) in field.iter().zip(&medians) {
        if as_json {
            println!(
                r#"{{"scene":"{name}","size":"{size}","renderer":"{renderer}","median_ms":{median:.4}}}"#
            );
        } else {
            println!(
                "{name:<9}{size:<11}{renderer:<14}{median:>8.3} ms {:>7.2}x ours  {note}",
                median / medians[0]
            );
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let (as_json, only) =
        (words.iter().any(|word| word == "--json"), words.iter().find(|word| !word.starts_with('-')));
    let rivals = rivals();
    for (name, scenes) in
        [("storm", common::storm(300)), ("polygons", common::polygons()), ("dodger", common::dodger())]
    {
        for size in SIZES.into_iter().filter(|_| only.is_none_or(|only| only == name)) {
            if let Err(problem) = race(name, &scenes, size, &rivals, as_json) {
                eprintln!("{problem}");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}
