//! When ticks are due. Deadlines are absolute, so sleeping late never adds up to a slow clock.

use std::time::Duration;

use engine::TICKS_PER_SECOND;

pub const TICK: Duration = Duration::from_nanos(1_000_000_000_u64.div_ceil(TICKS_PER_SECOND as u64));
/// Catching up after a longer stall would play out ticks that the player never saw.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// A slow machine gets several a frame: it drops frames, never ticks.
    Ticks(u32),
    Stalled,
}

/// Times are measured from any one fixed moment.
#[derive(Default)]
pub struct Pacer {
    pub next_tick: Duration,
}

impl Pacer {
    /// `period` is [`TICK`], or longer to slow the game down.
    pub fn due(&mut self, now: Duration, period: Duration) -> Due {
        let Some(late) = now.checked_sub(self.next_tick) else { return Due::Ticks(0) };
        if late + period > LONGEST_CATCH_UP {
            self.next_tick = now + period;
            return Due::Stalled;
        }
        let ticks = (late.as_nanos() / period.as_nanos()) as u32 + 1;
        self.next_tick += period * ticks;
        Due::Ticks(ticks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_has_3600_ticks_at_any_frame_rate() {
        for frame_ms in [1, 5, 16, 25, 100, 200] {
            let mut pacer = Pacer::default();
            let frames =
                (0..=60_000).step_by(frame_ms).map(|now| pacer.due(Duration::from_millis(now), TICK));
            let ticks: u32 =
                frames.map(|due| if let Due::Ticks(ticks) = due { ticks } else { panic!("stalled") }).sum();
            assert_eq!(ticks, 3600, "{frame_ms} ms a frame");
        }
    }

    #[test]
    fn a_long_stall_is_not_caught_up() {
        let mut pacer = Pacer::default();
        assert_eq!(pacer.due(Duration::ZERO, TICK), Due::Ticks(1));
        assert_eq!(pacer.due(Duration::from_millis(251), TICK), Due::Stalled);
        assert_eq!(pacer.due(Duration::from_millis(270), TICK), Due::Ticks(1));
    }
}
