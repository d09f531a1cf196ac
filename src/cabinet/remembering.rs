//! Keeps what programs remember, and runs down the grey half hour.

use super::{Cabinet, Request};
use crate::engine::memory::{Grey, Memory, Note};

/// While it is grey, the time is saved this often, so that a clock that is set back between two sittings is noticed.
const GREY_SAVING_SECONDS: i64 = 60;

impl Cabinet {
    /// For a new cabinet: what was saved, and the time in Unix seconds.
    pub fn recall(&mut self, memory: Memory, now: i64) {
        self.memory = memory;
        self.set_clock(now);
    }

    pub fn set_clock(&mut self, now: i64) {
        let (before, after) = (self.memory.grey, self.memory.grey.at(now));
        self.memory.grey = after;
        let minutes =
            |grey: Grey| grey.seconds_left.saturating_add(GREY_SAVING_SECONDS - 1) / GREY_SAVING_SECONDS;
        if minutes(before) != minutes(after) {
            self.requests.push(Request::Remember(Note::Grey(after)));
        }
    }

    pub(super) fn remember(&mut self, mut note: Note) {
        let now = self.memory.grey.as_of;
        if let Note::Grey(grey) = &mut note {
            grey.as_of = now;
        }
        self.memory.apply(&note);
        self.memory.grey.as_of = now;
        self.requests.push(Request::Remember(note));
    }
}
