//! A recorded run that can be wound both ways. Rules only go forwards, so going back starts from a kept copy.

use engine::game::{Phase, Playback};

/// At first, a copy is kept this often.
const FIRST_SPACING_TICKS: u64 = 120;
/// With more, every other one is dropped, and the spacing doubles.
const MOST_COPIES: usize = 128;
/// A longer way is covered over several frames, so that the cabinet still answers.
const MOST_TICKS_A_FRAME: u64 = 2400;

#[derive(Clone)]
pub struct Tape {
    pub playback: Playback,
    /// Where the recording stops. A game that has ended by then plays its ending out.
    pub last_tick: u64,
    wanted_tick: u64,
    copies: Vec<Playback>,
    spacing_ticks: u64,
}

impl Tape {
    pub fn new(start: Playback, last_tick: u64) -> Tape {
        Tape {
            copies: vec![start.clone()],
            playback: start,
            last_tick,
            wanted_tick: 0,
            spacing_ticks: FIRST_SPACING_TICKS,
        }
    }

    pub fn start(&self) -> &Playback {
        &self.copies[0]
    }

    pub fn is_at_end(&self) -> bool {
        match self.playback.game.phase() {
            // The player left the run here.
            Phase::Playing => self.playback.tick >= self.last_tick,
            Phase::Ending => false,
            Phase::Over => true,
        }
    }

    pub fn is_winding(&self) -> bool {
        self.playback.tick < self.wanted_tick && !self.is_at_end()
    }

    /// Sets out for `tick`. [`Tape::wind`] gets it there.
    pub fn seek(&mut self, tick: u64) {
        self.wanted_tick = tick;
        let nearest = &self.copies[((tick / self.spacing_ticks) as usize).min(self.copies.len() - 1)];
        if tick < self.playback.tick || nearest.tick > self.playback.tick {
            self.playback = nearest.clone();
        }
    }

    pub fn seek_by(&mut self, ticks: i64) {
        self.seek(self.playback.tick.saturating_add_signed(ticks));
    }

    pub fn wind(&mut self) {
        for _ in 0..MOST_TICKS_A_FRAME {
            if !self.is_winding() {
                return;
            }
            self.playback.advance();
            self.keep_a_copy();
        }
    }

    fn keep_a_copy(&mut self) {
        if self.playback.tick == self.copies.len() as u64 * self.spacing_ticks {
            self.copies.push(self.playback.clone());
        }
        if self.copies.len() > MOST_COPIES {
            self.spacing_ticks *= 2;
            self.copies.retain(|copy| copy.tick.is_multiple_of(self.spacing_ticks));
        }
    }
}
