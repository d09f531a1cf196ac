//! Measures flashes on rendered frames, by the plain reading of WCAG 2.3.1.
//!
//! A change is 0.10 of relative luminance with the darker side under 0.80, or one to or
//! from saturated red. A flash is a pair of opposing changes. Every pixel that has flashed
//! more than three times in the last second counts, whichever way it is going and whatever
//! its phase. Such pixels may cover a quarter of any patch that is a third of the picture
//! each way. A summed-area table finds the worst patch, at a few additions a pixel.

use engine::TICKS_PER_SECOND;
use raster::{Color, Frame, Point, Rect, Renderer, Scene, Shape, point, rect};

pub const ALLOWED_SHARE: f32 = 0.25;

/// A picture of any proportions is measured with about this many pixels.
const PICTURE_PIXELS: f32 = 240.0 * 135.0;
const PATCHES_EACH_WAY: usize = 3;
/// Three flashes. The first half of a fourth is already too many.
const ALLOWED_CHANGES_A_SECOND: usize = 6;
const LEAST_LUMINANCE_CHANGE: f32 = 0.1;
const BRIGHTEST_DARK_LUMINANCE: f32 = 0.8;
const SATURATED_RED_OF_LIGHT: f32 = 0.8;
/// WCAG's scale of redness runs from 0 to this.
const FULL_REDNESS: f32 = 320.0;
const LEAST_REDNESS_CHANGE: f32 = 20.0;

/// Follows one value of one pixel, and notes each time that it turns round by enough to count.
#[derive(Clone, Copy)]
struct Follower {
    /// The extremes since the last change.
    least: f32,
    most: f32,
    was_rising: Option<bool>,
    /// The frame at which each of the latest changes will be a second old, oldest first.
    expiries: [u32; ALLOWED_CHANGES_A_SECOND + 1],
}

impl Follower {
    const NEW: Follower = Follower {
        least: f32::INFINITY,
        most: f32::NEG_INFINITY,
        was_rising: None,
        expiries: [0; ALLOWED_CHANGES_A_SECOND + 1],
    };

    /// `is_change` is given the lower value first.
    fn follow(&mut self, frame: u32, value: f32, is_change: impl Fn(f32, f32) -> bool) {
        self.least = self.least.min(value);
        self.most = self.most.max(value);
        let rises = self.was_rising != Some(true) && is_change(self.least, value);
        let falls = self.was_rising != Some(false) && is_change(value, self.most);
        if rises || falls {
            self.least = value;
            self.most = value;
            self.was_rising = Some(rises);
            self.expiries.copy_within(1.., 0);
            self.expiries[ALLOWED_CHANGES_A_SECOND] = frame + TICKS_PER_SECOND;
        }
    }

    /// Before this frame, the last second holds too many changes.
    fn flashes_until(&self) -> u32 {
        self.expiries[0]
    }
}

/// Is shown one scene a tick, and remembers the worst patch.
pub struct Meter {
    width: usize,
    height: usize,
    renderer: Renderer,
    frame: Frame,
    drawn: Scene,
    /// The light that each sRGB byte stands for.
    linear: [f32; 256],
    pixels_before: Vec<u32>,
    luminance: Vec<Follower>,
    redness: Vec<Follower>,
    flashes_until: Vec<u32>,
    frames_seen: u32,
    worst_pixels: u32,
    worst_frame: u32,
}

impl Meter {
    /// For a screen with the proportions of `shape`.
    pub fn new(shape: Point) -> Meter {
        let scale = (PICTURE_PIXELS / (shape.x * shape.y)).sqrt();
        let width = (shape.x * scale).round() as usize;
        let height = (shape.y * scale).round() as usize;
        Meter {
            width,
            height,
            renderer: Renderer::default(),
            frame: Frame::new(width, height),
            drawn: Scene::default(),
            linear: std::array::from_fn(|byte| match byte as f32 / 255.0 {
                value @ ..=0.04045 => value / 12.92,
                value => ((value + 0.055) / 1.055).powf(2.4),
            }),
            // No pixel has this value, so all of the first frame is looked at.
            pixels_before: vec![u32::MAX; width * height],
            luminance: vec![Follower::NEW; width * height],
            redness: vec![Follower::NEW; width * height],
            flashes_until: vec![0; width * height],
            frames_seen: 0,
            worst_pixels: 0,
            worst_frame: 0,
        }
    }

    pub fn watch(&mut self, scene: &Scene) {
        // In a still picture the count can only fall.
        if *scene != self.drawn {
            self.drawn.clone_from(scene);
            self.renderer.draw(scene, &mut self.frame);
            self.follow_pixels();
            self.weigh_patches();
        }
        self.frames_seen += 1;
    }

    /// The largest share of a patch that has flashed too often at one moment.
    pub fn worst_share(&self) -> f32 {
        let patch_pixels = (self.width / PATCHES_EACH_WAY) * (self.height / PATCHES_EACH_WAY);
        self.worst_pixels as f32 / patch_pixels as f32
    }

    pub fn worst_frame(&self) -> u32 {
        self.worst_frame
    }

    fn follow_pixels(&mut self) {
        for (place, (&pixel, &before)) in self.frame.pixels().iter().zip(&self.pixels_before).enumerate() {
            if pixel == before {
                continue;
            }
            let [_, red, green, blue] = pixel.to_be_bytes().map(|byte| self.linear[usize::from(byte)]);
            let luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
            let is_saturated_red = red >= SATURATED_RED_OF_LIGHT * (red + green + blue);
            let redness = if is_saturated_red { FULL_REDNESS * (red - green - blue) } else { 0.0 };
            self.luminance[place].follow(self.frames_seen, luminance, |dark, light| {
                light - dark >= LEAST_LUMINANCE_CHANGE && dark < BRIGHTEST_DARK_LUMINANCE
            });
            self.redness[place]
                .follow(self.frames_seen, redness, |less, more| more - less > LEAST_REDNESS_CHANGE);
            self.flashes_until[place] =
                self.luminance[place].flashes_until().max(self.redness[place].flashes_until());
        }
        self.pixels_before.copy_from_slice(self.frame.pixels());
    }

    fn weigh_patches(&mut self) {
        let now = self.frames_seen;
        let in_whole_picture = self.flashes_until.iter().filter(|&&until| now < until).count();
        if in_whole_picture <= self.worst_pixels as usize {
            return;
        }
        // The count above and left of each corner of a pixel.
        let stride = self.width + 1;
        let mut totals = vec![0_u32; stride * (self.height + 1)];
        for (y, row) in self.flashes_until.chunks(self.width).enumerate() {
            let mut in_row = 0;
            for (x, &until) in row.iter().enumerate() {
                in_row += u32::from(now < until);
                totals[(y + 1) * stride + x + 1] = totals[y * stride + x + 1] + in_row;
            }
        }
        let patch_width = self.width / PATCHES_EACH_WAY;
        let patch_height = self.height / PATCHES_EACH_WAY;
        for (top, bottom) in totals.chunks(stride).zip(totals.chunks(stride).skip(patch_height)) {
            for left in 0..=self.width - patch_width {
                let right = left + patch_width;
                let pixels = bottom[right] + top[left] - bottom[left] - top[right];
                if pixels > self.worst_pixels {
                    self.worst_pixels = pixels;
                    self.worst_frame = now;
                }
            }
        }
    }
}

/// On this stage a unit is a pixel, and a patch is 80 by 45.
const STAGE: Point = point(240.0, 135.0);
const WHOLE_STAGE: Rect = rect(0.0, 0.0, STAGE.x, STAGE.y);

/// A rectangle that is lit for the first half of each period.
#[derive(Clone, Copy)]
struct Strobe {
    area: Rect,
    lit: Color,
    unlit: Color,
    period_frames: u32,
    head_start_frames: u32,
}

const STROBE: Strobe = Strobe {
    area: WHOLE_STAGE,
    lit: Color::WHITE,
    unlit: Color::BLACK,
    period_frames: 14,
    head_start_frames: 0,
};

/// The worst share in three seconds on `stage`, which `paint` is given black for each frame.
fn share_of_painting(stage: Point, paint: impl Fn(u32, &mut Scene)) -> f32 {
    let mut meter = Meter::new(stage);
    for frame in 0..3 * TICKS_PER_SECOND {
        let mut scene = Scene::new(stage.x, stage.y);
        scene.clear(Color::BLACK);
        paint(frame, &mut scene);
        meter.watch(&scene);
    }
    meter.worst_share()
}

impl Strobe {
    fn paint(&self, frame: u32, scene: &mut Scene) {
        let is_lit = (frame + self.head_start_frames) % self.period_frames < self.period_frames / 2;
        scene.fill(Shape::rectangle(self.area), if is_lit { self.lit } else { self.unlit });
    }
}

fn share_of(strobes: &[Strobe]) -> f32 {
    share_of_painting(STAGE, |frame, scene| {
        for strobe in strobes {
            strobe.paint(frame, scene);
        }
    })
}

#[test]
fn it_passes_three_flashes_a_second_and_fails_any_more_grey_or_red() {
    // This red is too dark to count by its luminance.
    for lit in [Color::hex(0x707070), Color::hex(0x700000)] {
        assert_eq!(share_of(&[Strobe { lit, period_frames: 20, ..STROBE }]), 0.0);
        for period_frames in [19, 15, 2] {
            assert_eq!(share_of(&[Strobe { lit, period_frames, ..STROBE }]), 1.0);
        }
    }
}

#[test]
fn it_passes_changes_that_are_too_faint_or_too_bright_to_count() {
    let between =
        |unlit, lit| share_of(&[Strobe { unlit: Color::hex(unlit), lit: Color::hex(lit), ..STROBE }]);
    // Luminances of 0.098 and 0.102.
    assert_eq!([between(0, 0x585858), between(0, 0x5a5a5a)], [0.0, 1.0]);
    // Darker sides of 0.807 and 0.791.
    assert_eq!([between(0xe8e8e8, 0xffffff), between(0xe6e6e6, 0xffffff)], [0.0, 1.0]);
    // Rednesses of 19.6 and 20.2, and then a red that is not saturated.
    assert_eq!([between(0, 0x460000), between(0, 0x470000), between(0, 0x703030)], [0.0, 1.0, 0.0]);
}

#[test]
fn it_fails_two_strobes_in_antiphase_and_in_every_other_phase() {
    // Each alone is a fifth of a patch.
    let first = Strobe { area: rect(100.0, 40.0, 16.0, 45.0), ..STROBE };
    assert_eq!(share_of(&[first]), 0.2);
    for head_start_frames in 0..STROBE.period_frames {
        let second = Strobe { area: rect(140.0, 40.0, 16.0, 45.0), head_start_frames, ..STROBE };
        assert_eq!(share_of(&[first, second]), 0.4, "{head_start_frames} frames apart");
    }
}

#[test]
fn it_fails_stripes_that_scroll_so_that_every_phase_is_present() {
    let stripe = |x: u32| Strobe { area: rect(x as f32, 0.0, 1.0, STAGE.y), head_start_frames: x, ..STROBE };
    assert_eq!(share_of(&(0..STAGE.x as u32).map(stripe).collect::<Vec<_>>()), 1.0);
}

#[test]
fn it_adds_red_flashes_to_bright_ones_of_another_rate() {
    let bright = Strobe { area: rect(0.0, 0.0, 16.0, 45.0), ..STROBE };
    let red =
        Strobe { area: rect(16.0, 0.0, 16.0, 45.0), lit: Color::hex(0x700000), period_frames: 6, ..STROBE };
    assert_eq!(share_of(&[bright, red]), 0.4);
}

#[test]
fn a_pixel_counts_until_its_flashes_are_a_second_old() {
    // Eight changes each. The first burst's are on frames 1 to 8, so it counts through frame 61.
    let bursts = |second_start: u32| {
        share_of_painting(STAGE, |frame, scene| {
            for (start, x) in [(1, 0.0), (second_start, 16.0)] {
                if (start..start + 8).contains(&frame) && (frame - start) % 2 == 0 {
                    scene.fill(Shape::rectangle(rect(x, 0.0, 16.0, 45.0)), Color::WHITE);
                }
            }
        })
    };
    assert_eq!([bursts(55), bursts(56)], [0.4, 0.2]);
}

#[test]
fn it_finds_the_worst_patch_anywhere_and_does_not_add_distant_ones() {
    let at = |x, y| Strobe { area: rect(x, y, 20.0, 45.0), ..STROBE };
    for strobe in [at(0.0, 0.0), at(220.0, 90.0), at(70.0, 23.0)] {
        assert_eq!(share_of(&[strobe]), ALLOWED_SHARE);
    }
    assert_eq!(share_of(&[at(0.0, 0.0), at(80.0, 0.0), at(0.0, 45.0)]), ALLOWED_SHARE);
}

#[test]
fn a_patch_has_the_proportions_of_the_stage() {
    let strobe = Strobe { area: rect(0.0, 0.0, 180.0, 320.0), ..STROBE };
    assert_eq!(share_of_painting(point(540.0, 960.0), |frame, scene| strobe.paint(frame, scene)), 1.0);
    assert_eq!(share_of_painting(point(960.0, 540.0), |frame, scene| strobe.paint(frame, scene)), 0.5625);
}
