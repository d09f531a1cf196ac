//! WCAG 2.3.1, measured on rendered frames.
//!
//! A flash is a pair of opposing changes, and more than three in a second are too
//! many if together they cover over a quarter of any 341x256 patch of a 1024x768 screen. A
//! change is 0.10 of relative luminance with the darker side under 0.80, or one
//! to or from saturated red. The screen is measured at a quarter of that size.

use super::*;
use crate::raster::{Color, Frame, Renderer};

const SCREEN: (usize, usize) = (256, 192);
const PATCH: (usize, usize) = (85, 64);
const MOST_CHANGES: u32 = 6;
/// Changes the same way within this many frames are one flash. The pixels that a
/// moving sprite crosses also change often, but at different moments.
const TOGETHER_FRAMES: u32 = 6;

/// Follows one pixel's value, and notes each time that it turns round by enough to count.
#[derive(Clone, Copy, Default)]
struct Follower {
    /// The least and the most since the last change.
    range: Option<(f32, f32)>,
    was_rising: Option<bool>,
    /// One bit for each of the last 60 frames.
    changes: u64,
}

impl Follower {
    /// If the pixel changes too often and has just done so again, whether that was a rise.
    fn flash(&mut self, value: f32, is_change: impl Fn(f32, f32) -> bool) -> Option<bool> {
        let (least, most) =
            self.range.map_or((value, value), |(least, most)| (least.min(value), most.max(value)));
        let rises = self.was_rising != Some(true) && is_change(least, value);
        let falls = self.was_rising != Some(false) && is_change(value, most);
        self.range = Some(if rises || falls { (value, value) } else { (least, most) });
        self.was_rising = if rises || falls { Some(rises) } else { self.was_rising };
        self.changes = (self.changes << 1 | u64::from(rises || falls)) & ((1 << 60) - 1);
        self.was_rising.filter(|_| {
            self.changes.count_ones() > MOST_CHANGES && self.changes.trailing_zeros() < TOGETHER_FRAMES
        })
    }
}

/// The largest share of a patch that flashes too often, in `frames` made by `next_scene`.
fn worst_share(frames: usize, mut next_scene: impl FnMut(usize) -> Scene) -> f32 {
    let linear: [f32; 256] = std::array::from_fn(|byte| match byte as f32 / 255.0 {
        value @ ..=0.04045 => value / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    });
    let (mut renderer, mut frame) = (Renderer::default(), Frame::new(SCREEN.0, SCREEN.1));
    let (mut followers, mut worst) = (vec![[Follower::default(); 2]; SCREEN.0 * SCREEN.1], 0);
    for index in 0..frames {
        renderer.draw(&next_scene(index), &mut frame);
        let follow = |(pixel, [brightness, redness]): (&u32, &mut [Follower; 2])| {
            let [_, red, green, blue] = pixel.to_be_bytes().map(|byte| linear[usize::from(byte)]);
            let saturated_red =
                if red >= 0.8 * (red + green + blue) { 320.0 * (red - green - blue) } else { 0.0 };
            let general = brightness.flash(0.2126 * red + 0.7152 * green + 0.0722 * blue, |dark, light| {
                light - dark >= 0.1 && dark < 0.8
            });
            general.or(redness.flash(saturated_red, |less, more| more - less > 20.0))
        };
        let flashes: Vec<Option<bool>> = frame.pixels().iter().zip(&mut followers).map(follow).collect();
        for is_rise in [true, false] {
            let most = most_in_a_patch(flashes.iter().map(|&flash| flash == Some(is_rise)));
            if most > worst && 4 * most as usize > PATCH.0 * PATCH.1 {
                println!("too much at frame {index}");
            }
            worst = worst.max(most);
        }
    }
    worst as f32 / (PATCH.0 * PATCH.1) as f32
}

fn most_in_a_patch(pixels: impl Iterator<Item = bool>) -> i32 {
    // The count above and left of each corner.
    let mut totals = vec![[0; SCREEN.0 + 1]; SCREEN.1 + 1];
    for (index, is_set) in pixels.enumerate() {
        let (x, y) = (index % SCREEN.0, index / SCREEN.0);
        totals[y + 1][x + 1] = i32::from(is_set) + totals[y][x + 1] + totals[y + 1][x] - totals[y][x];
    }
    let counts = totals.iter().zip(&totals[PATCH.1..]).flat_map(|(above, below)| {
        (0..=SCREEN.0 - PATCH.0).map(|x| below[x + PATCH.0] - below[x] - above[x + PATCH.0] + above[x])
    });
    counts.max().unwrap_or(0)
}

fn worst_share_of(mut bench: Bench, frames: usize) -> f32 {
    worst_share(frames, |_| {
        bench.step();
        bench.scene()
    })
}

#[test]
fn the_meter_passes_three_flashes_a_second_and_fails_four_grey_or_red() {
    for color in [Color::hex(0x707070), Color::hex(0x700000)] {
        let strobe = |period: usize| {
            worst_share(120, |frame| {
                let mut scene = Scene::new(4.0, 3.0);
                scene.clear(if frame % period < period / 2 { color } else { Color::BLACK });
                scene
            })
        };
        assert_eq!([strobe(20), strobe(15)], [0.0, 1.0]);
    }
}

#[test]
fn no_game_flashes_too_much_in_play() {
    for (program, seed) in
        (0..sketches::sketches().next().unwrap()).flat_map(|program| (2..5).map(move |seed| (program, seed)))
    {
        let mut bench = Bench::new(Some(program), "");
        bench.cabinet.options.orientation = Orientation::BOTH[seed as usize % 2];
        bench.cabinet.options.seeding = Seeding::Chosen(seed);
        let busy_tick = bench.cabinet.cartridge().label().busy_tick;
        // The opening; then the busiest part; then nobody plays, and the run ends.
        let share = worst_share(1200, |frame| {
            for _ in 0..if frame == 200 { busy_tick - 300 } else { 1 } {
                if frame < 800 {
                    bench.cabinet.drive(Skill::Perfect, &mut bench.controls);
                }
                bench.step();
            }
            bench.scene()
        });
        assert!(share <= 0.25, "program {program}, seed {seed}: {share}");
    }
}

#[test]
fn no_mashing_of_restarts_or_screens_flashes_too_much() {
    let patterns = [
        "a back back",
        "a pause down a back back",
        "back a",
        "a back back back a",
        "service back",
        "down up",
    ];
    // Every game, and the darkest sketch and the brightest.
    let catalogue = games::catalogue(None);
    let is_tried = |label: &Label| !label.is_sketch() || ["card-dealer", "purple-crayon"].contains(&label.id);
    let programs = (0..catalogue.len()).filter(|&program| is_tried(catalogue[program].label()));
    for (program, pattern) in programs.flat_map(|program| patterns.map(|pattern| (program, pattern))) {
        for pace in [1, 4, 8, 11] {
            let share = worst_share_of(
                Bench::new(Some(program), &taps(0, pace, &format!("{pattern} ").repeat(200))),
                150,
            );
            assert!(share <= 0.25, "program {program}, '{pattern}' every {pace} ticks: {share}");
        }
    }
}

#[test]
fn no_mashing_of_a_kiosk_flashes_too_much_and_nor_does_attract() {
    let in_screen_test = "service down down a";
    for (opening, pattern) in [
        ("", "right"),
        ("a", "right"),
        ("", "a back"),
        ("", "a a a back back back"),
        ("", "service"),
        (in_screen_test, "a"),
    ] {
        for pace in [1, 4, 8, 11, 14, 17, 19] {
            let script = taps(0, pace, &format!("{opening} {}", format!("{pattern} ").repeat(240)));
            let share = worst_share_of(Bench::kiosk("", &script), 240);
            assert!(share <= 0.25, "'{pattern}' every {pace} ticks: {share}");
        }
    }
    assert!(worst_share_of(Bench::kiosk("", ""), 4 * 38 * 60) <= 0.25);
}

#[test]
fn no_sketch_or_campaign_flashes_too_much_on_the_way_to_its_end() {
    let catalogue = games::catalogue(None);
    for program in (0..catalogue.len()).filter(|&program| !catalogue[program].label().is_recorded()) {
        let visit = |bench: &mut Bench| {
            bench.cabinet.drive(Skill::Perfect, &mut bench.controls);
            bench.step();
        };
        let mut rehearsal = sketches::visiting(program, "");
        while rehearsal.cabinet.is_playing() {
            visit(&mut rehearsal);
        }
        let mut bench = sketches::visiting(program, "");
        let share = worst_share(rehearsal.tick as usize, |_| {
            visit(&mut bench);
            bench.scene()
        });
        assert!(share <= 0.25, "program {program}: {share}");
    }
}
