//! Draws smaller when a machine cannot hold 60 Hz, and larger again when it can.
//!
//! It steps down after one bad second, but up only after many good ones, and
//! each step down doubles that wait. So the size settles instead of flickering.

use std::time::Duration;

use cabinet::app::TICK;

const VERDICT_EVERY: Duration = Duration::from_secs(1);
const LARGEST_DIVISOR: usize = 4;
/// Text is unreadable in a picture whose shorter side has fewer pixels.
const SMALLEST_SIDE_PIXELS: usize = 240;
/// It steps down when more than this share of frames overrun,
const TOLERATED_OVERRUNS: f64 = 0.25;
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
}

pub struct Governor {
    /// The picture is drawn at one over this of the window's width and height.
    pub divisor: usize,
    largest_divisor: usize,
    frames: u32,
    overruns: u32,
    spent: FrameTime,
    good_verdicts: u32,
    patience_verdicts: u32,
}

impl Governor {
    pub fn new((width, height): (usize, usize)) -> Governor {
        Governor {
            divisor: 1,
            largest_divisor: (width.min(height) / SMALLEST_SIDE_PIXELS).clamp(1, LARGEST_DIVISOR),
            frames: 0,
            overruns: 0,
            spent: FrameTime::default(),
            good_verdicts: 0,
            patience_verdicts: FIRST_PATIENCE_VERDICTS,
        }
    }

    pub fn observe(&mut self, frame: FrameTime) {
        /// One stall, such as a suspend, is not a slow machine.
        const FEWEST_FRAMES: u32 = 8;
        self.frames += 1;
        self.overruns += u32::from(frame.whole > TICK);
        self.spent =
            FrameTime { drawing: self.spent.drawing + frame.drawing, whole: self.spent.whole + frame.whole };
        if self.frames >= FEWEST_FRAMES && self.spent.whole.max(TICK * self.frames) >= VERDICT_EVERY {
            self.judge();
            (self.frames, self.overruns, self.spent) = Default::default();
        }
    }

    fn judge(&mut self) {
        let load = |time: Duration| time.div_duration_f64(TICK * self.frames);
        let (drawing, whole) = (load(self.spent.drawing), load(self.spent.whole));
        let is_struggling = f64::from(self.overruns) > TOLERATED_OVERRUNS * f64::from(self.frames);
        let growth = (self.divisor as f64 / (self.divisor as f64 - 1.0)).powi(2);
        let has_room = self.divisor > 1 && whole + drawing * (growth - 1.0) < COMFORTABLE_LOAD;
        self.good_verdicts = if has_room { self.good_verdicts + 1 } else { 0 };
        if is_struggling && drawing > WORTHWHILE_DRAWING * whole && self.divisor < self.largest_divisor {
            self.divisor += 1;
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
