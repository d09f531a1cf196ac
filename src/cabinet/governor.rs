//! Notices when a machine cannot hold 60 Hz. It first calls for what costs the picture nothing:
//! shared memory and threads. Only then does it draw smaller, and larger again when it can.
//!
//! It steps down after one bad second or a few that stutter, but up only after many good ones, and
//! each step down doubles that wait. So the size settles instead of flickering.

use std::time::Duration;

use crate::app::TICK;

const VERDICT_EVERY: Duration = Duration::from_secs(1);
const LARGEST_DIVISOR: usize = 4;
/// Text is unreadable in a picture whose shorter side has fewer pixels.
const SMALLEST_SIDE_PIXELS: usize = 240;
/// A machine is pressed when more than this share of frames
const TOLERATED_TIGHT_FRAMES: f64 = 0.05;
/// take more than this share of a tick.
const TIGHT_LOAD: f64 = 0.75;
/// It steps down when more than this share of frames overrun,
const TOLERATED_OVERRUNS: f64 = 0.25;
/// or more than this share in each of several seconds running,
const STUTTERING_OVERRUNS: f64 = 0.025;
const STUTTERING_VERDICTS: u32 = 3;
/// unless drawing is less than this share of their time: presenting costs the same at any drawing size.
const WORTHWHILE_DRAWING: f64 = 0.15;
/// It steps up when the larger size should take less than this share of a tick.
const COMFORTABLE_LOAD: f64 = 0.6;
const FIRST_PATIENCE_VERDICTS: u32 = 5;

/// Where one frame's time went.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameTime {
    pub drawing: Duration,
    /// Drawing, enlarging and presenting.
    pub whole: Duration,
    /// How many threads drew besides the first.
    pub helpers: u32,
}

pub struct Governor {
    /// The picture is drawn at one over this of the window's width and height.
    pub divisor: usize,
    /// Whether frames have lately been close to overrunning, or would have been on one thread.
    pub is_pressed: bool,
    pub was_ever_pressed: bool,
    largest_divisor: usize,
    tight_frames: u32,
    frames: u32,
    overruns: u32,
    spent: FrameTime,
    stuttering_verdicts: u32,
    good_verdicts: u32,
    patience_verdicts: u32,
}

fn largest_divisor((width, height): (usize, usize)) -> usize {
    (width.min(height) / SMALLEST_SIDE_PIXELS).clamp(1, LARGEST_DIVISOR)
}

impl Governor {
    pub fn new(size: (usize, usize)) -> Governor {
        Governor {
            divisor: 1,
            is_pressed: false,
            was_ever_pressed: false,
            tight_frames: 0,
            largest_divisor: largest_divisor(size),
            frames: 0,
            overruns: 0,
            spent: FrameTime::default(),
            stuttering_verdicts: 0,
            good_verdicts: 0,
            patience_verdicts: FIRST_PATIENCE_VERDICTS,
        }
    }

    /// For a picture whose size changes a little from screen to screen: what has been learned is kept.
    pub fn resize(&mut self, size: (usize, usize)) {
        self.largest_divisor = largest_divisor(size);
        self.divisor = self.divisor.min(self.largest_divisor);
    }

    pub fn observe(&mut self, frame: FrameTime) {
        /// One stall, such as a suspend, is not a slow machine.
        const FEWEST_FRAMES: u32 = 8;
        self.frames += 1;
        self.tight_frames +=
            u32::from(frame.whole + frame.drawing * frame.helpers > TICK.mul_f64(TIGHT_LOAD));
        self.overruns += u32::from(frame.whole > TICK);
        self.spent.drawing += frame.drawing;
        self.spent.whole += frame.whole;
        if self.frames >= FEWEST_FRAMES && self.spent.whole.max(TICK * self.frames) >= VERDICT_EVERY {
            self.judge();
            (self.frames, self.tight_frames, self.overruns, self.spent) = Default::default();
        }
    }

    fn judge(&mut self) {
        let is_pressed = f64::from(self.tight_frames) > TOLERATED_TIGHT_FRAMES * f64::from(self.frames);
        self.was_ever_pressed |= is_pressed;
        if !std::mem::replace(&mut self.is_pressed, is_pressed) && is_pressed {
            // Help is on its way, and may be enough.
            return;
        }
        let load = |time: Duration| time.div_duration_f64(TICK * self.frames);
        let (drawing, whole) = (load(self.spent.drawing), load(self.spent.whole));
        let overruns = f64::from(self.overruns) / f64::from(self.frames);
        self.stuttering_verdicts =
            if overruns > STUTTERING_OVERRUNS { self.stuttering_verdicts + 1 } else { 0 };
        let is_struggling = overruns > TOLERATED_OVERRUNS || self.stuttering_verdicts >= STUTTERING_VERDICTS;
        let growth = (self.divisor as f64 / (self.divisor as f64 - 1.0)).powi(2);
        let has_room = self.divisor > 1 && whole + drawing * (growth - 1.0) < COMFORTABLE_LOAD;
        self.good_verdicts = if has_room { self.good_verdicts + 1 } else { 0 };
        if is_struggling && drawing > WORTHWHILE_DRAWING * whole && self.divisor < self.largest_divisor {
            self.divisor += 1;
            self.stuttering_verdicts = 0;
            self.patience_verdicts = self.patience_verdicts.saturating_mul(2);
        } else if self.good_verdicts >= self.patience_verdicts {
            (self.divisor, self.good_verdicts) = (self.divisor - 1, 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each divisor that is used in ten minutes at 1080p, in order. `drawing_ms` takes the second and the divisor.
    fn divisors(presenting_ms: f64, drawing_ms: impl Fn(u32, usize) -> f64) -> Vec<usize> {
        let mut governor = Governor::new((1920, 1080));
        let mut used = vec![1];
        for frame in 0..600 * 60 {
            let drawing = Duration::from_secs_f64(drawing_ms(frame / 60, governor.divisor) / 1000.0);
            governor.observe(FrameTime {
                drawing,
                whole: drawing + Duration::from_secs_f64(presenting_ms / 1000.0),
                helpers: 0,
            });
            used.push(governor.divisor);
        }
        used.dedup();
        used
    }

    fn shrunk(full_ms: f64, divisor: usize) -> f64 {
        full_ms / (divisor * divisor) as f64
    }

    #[test]
    fn it_settles_on_the_largest_size_that_holds() {
        assert_eq!(divisors(5.0, |_, divisor| shrunk(11.0, divisor)), [1]);
        assert_eq!(divisors(5.0, |_, divisor| shrunk(12.0, divisor)), [1, 2]);
        assert_eq!(divisors(5.0, |_, divisor| shrunk(80.0, divisor)), [1, 2, 3]);
    }

    #[test]
    fn it_keeps_the_picture_sharp_when_only_presenting_is_slow() {
        assert_eq!(divisors(30.0, |_, divisor| shrunk(2.0, divisor)), [1]);
    }

    #[test]
    fn it_calls_for_help_before_it_draws_smaller_and_not_for_one_slow_frame() {
        let after_a_second = |slow_frames: u32| {
            let mut governor = Governor::new((960, 540));
            for frame in 0..61 {
                let whole = if frame < slow_frames { TICK * 11 / 10 } else { TICK / 2 };
                governor.observe(FrameTime { drawing: whole, whole, helpers: 0 });
            }
            (governor.is_pressed, governor.divisor)
        };
        assert_eq!([1, 6, 60].map(after_a_second), [(false, 1), (true, 1), (true, 1)]);
    }

    #[test]
    fn it_steps_down_for_a_stutter_that_lasts_and_not_for_one_that_passes() {
        let divisor_after = |stuttering_seconds: u32| {
            let mut governor = Governor::new((1920, 1080));
            for frame in 0..8 * 60 {
                let is_slow = frame % 12 == 0 && frame < 60 * stuttering_seconds;
                let whole = if is_slow { TICK * 3 / 2 } else { TICK / 2 };
                governor.observe(FrameTime { drawing: whole, whole, helpers: 0 });
            }
            governor.divisor
        };
        assert_eq!([2, 5].map(divisor_after), [1, 2]);
    }

    #[test]
    fn it_keeps_its_threads_for_as_long_as_one_would_not_do() {
        let mut governor = Governor::new((1920, 1080));
        let mut is_pressed_after = |whole: Duration, helpers| {
            (0..122).for_each(|_| governor.observe(FrameTime { drawing: whole, whole, helpers }));
            governor.is_pressed
        };
        assert!(is_pressed_after(TICK * 9 / 10, 0));
        assert!(is_pressed_after(TICK / 2, 1));
        assert!(!is_pressed_after(TICK / 4, 1));
    }

    #[test]
    fn it_recovers_from_a_busy_spell() {
        assert_eq!(
            divisors(2.0, |second, divisor| shrunk(if second < 20 { 30.0 } else { 3.0 }, divisor)),
            [1, 2, 1]
        );
    }

    #[test]
    fn a_size_that_only_looks_affordable_is_tried_ever_more_rarely() {
        let used = divisors(2.0, |_, divisor| if divisor == 1 { 20.0 } else { 1.0 });
        assert!(used.len() <= 12, "{used:?}");
    }
}
