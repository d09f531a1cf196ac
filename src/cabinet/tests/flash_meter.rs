//! WCAG 2.3.1, measured on rendered frames.
//!
//! A flash is a pair of opposing changes, and more than three in a second are too
//! many if together they cover over a quarter of any 341x256 patch of a 1024x768 screen. A
//! change is 0.10 of relative luminance with the darker side under 0.80, or one
//! to or from saturated red. The screen is measured at a quarter of that size.

use crate::raster::{Color, Frame, Renderer, Scene, Shape, rect};

const SCREEN: (usize, usize) = (256, 192);
const PATCH: (usize, usize) = (85, 64);
const MOST_CHANGES: u32 = 6;
const SECOND_FRAMES: u32 = 60;
/// Changes the same way within this many frames are one flash. The pixels that a
/// moving sprite crosses also change often, but at different moments.
const TOGETHER_FRAMES: u32 = 6;

/// Follows one pixel's value, and notes each time that it turns round by enough to count.
#[derive(Clone, Copy, Default)]
struct Follower {
    /// The least and the most since the last change.
    range: Option<(f32, f32)>,
    was_rising: Option<bool>,
    /// One bit for each frame, with `latest_frame` in the lowest.
    changes: u64,
    latest_frame: u32,
}

impl Follower {
    /// Returns whether this was a change, and one too many.
    fn follow(&mut self, frame: u32, value: f32, is_change: impl Fn(f32, f32) -> bool) -> bool {
        let (least, most) =
            self.range.map_or((value, value), |(least, most)| (least.min(value), most.max(value)));
        let rises = self.was_rising != Some(true) && is_change(least, value);
        let falls = self.was_rising != Some(false) && is_change(value, most);
        self.range = Some(if rises || falls { (value, value) } else { (least, most) });
        if rises || falls {
            self.changes = self.changes.unbounded_shl(frame - self.latest_frame) | 1;
            (self.was_rising, self.latest_frame) = (Some(rises), frame);
        }
        (rises || falls) && self.flash(frame).is_some()
    }

    /// If the pixel changes too often and has just done so again, whether that was a rise.
    fn flash(&self, frame: u32) -> Option<bool> {
        let age = frame - self.latest_frame;
        let in_last_second = || ((self.changes << age) & ((1 << SECOND_FRAMES) - 1)).count_ones();
        self.was_rising.filter(|_| age < TOGETHER_FRAMES && in_last_second() > MOST_CHANGES)
    }
}

/// The largest share of a patch that flashes too often, in `frames` made by `next_scene`.
pub fn worst_share(frames: usize, mut next_scene: impl FnMut(usize) -> Scene) -> f32 {
    let linear: [f32; 256] = std::array::from_fn(|byte| match byte as f32 / 255.0 {
        value @ ..=0.04045 => value / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    });
    let (mut renderer, mut frame, mut drawn) = (Renderer::default(), Frame::new(SCREEN.0, SCREEN.1), None);
    let mut followers = vec![[Follower::default(); 2]; SCREEN.0 * SCREEN.1];
    // Most pixels stay as they were, and few of the rest flash, so only those are looked at.
    let (mut before, mut suspects, mut worst) = (vec![u32::MAX; followers.len()], Vec::new(), 0);
    for now in 0..frames as u32 {
        let scene = next_scene(now as usize);
        if drawn.as_ref() != Some(&scene) {
            renderer.draw(drawn.insert(scene), &mut frame);
        }
        for (place, (pixel, _)) in
            frame.pixels().iter().zip(&before).enumerate().filter(|(_, (pixel, before))| pixel != before)
        {
            let [_, red, green, blue] = pixel.to_be_bytes();
            let (red, green, blue) =
                (linear[usize::from(red)], linear[usize::from(green)], linear[usize::from(blue)]);
            let luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
            let saturated_red =
                if red >= 0.8 * (red + green + blue) { 320.0 * (red - green - blue) } else { 0.0 };
            let [brightness, redness] = &mut followers[place];
            if brightness.follow(now, luminance, |dark, light| light - dark >= 0.1 && dark < 0.8)
                | redness.follow(now, saturated_red, |less, more| more - less > 20.0)
            {
                suspects.push(place);
            }
        }
        before.copy_from_slice(frame.pixels());
        let flash = |place: usize| followers[place].iter().find_map(|follower| follower.flash(now));
        suspects.sort();
        suspects.dedup();
        suspects.retain(|&place| flash(place).is_some());
        if suspects.len() <= worst {
            continue;
        }
        for is_rise in [true, false] {
            let most =
                most_in_a_patch(suspects.iter().copied().filter(|&place| flash(place) == Some(is_rise)));
            if most > worst && 4 * most > PATCH.0 * PATCH.1 {
                println!("too much at frame {now}");
            }
            worst = worst.max(most);
        }
    }
    worst as f32 / (PATCH.0 * PATCH.1) as f32
}

fn most_in_a_patch(places: impl Iterator<Item = usize>) -> usize {
    // The count above and left of each corner.
    let mut totals = vec![[0_u32; SCREEN.0 + 1]; SCREEN.1 + 1];
    places.for_each(|place| totals[place / SCREEN.0 + 1][place % SCREEN.0 + 1] = 1);
    for y in 1..=SCREEN.1 {
        let (above, mut in_row) = (totals[y - 1], 0);
        for (total, above) in totals[y].iter_mut().zip(above) {
            in_row += *total;
            *total = above + in_row;
        }
    }
    let counts = totals.iter().zip(&totals[PATCH.1..]).flat_map(|(above, below)| {
        (0..=SCREEN.0 - PATCH.0).map(|x| below[x + PATCH.0] + above[x] - below[x] - above[x + PATCH.0])
    });
    counts.max().unwrap_or(0) as usize
}

/// A strobe of `color` on black, over the top left `area` of a screen of 256 by 192.
fn strobe(color: Color, period: usize, area: (f32, f32)) -> f32 {
    worst_share(120, |frame| {
        let mut scene = Scene::new(SCREEN.0 as f32, SCREEN.1 as f32);
        scene.clear(Color::BLACK);
        if frame % period < period / 2 {
            scene.fill(Shape::rectangle(rect(0.0, 0.0, area.0, area.1)), color);
        }
        scene
    })
}

#[test]
fn it_passes_three_flashes_a_second_and_fails_four_grey_or_red() {
    for color in [Color::hex(0x707070), Color::hex(0x700000)] {
        assert_eq!([20, 15].map(|period| strobe(color, period, (256.0, 192.0))), [0.0, 1.0]);
    }
}

#[test]
fn it_measures_how_much_of_one_patch_flashes() {
    assert_eq!(strobe(Color::WHITE, 10, (256.0, 16.0)), 0.25);
    assert_eq!(strobe(Color::WHITE, 10, (17.0, 32.0)), 0.1);
}
