//! The words that slam across the stage. There is room for one at a time.

use std::fmt::{Arguments, Write};

use engine::spectacle::Since;
use raster::Color;

use crate::look::SLAM_HOLD_SECONDS;

const LONGEST_WORDS: usize = 32;

/// Words do not cut short any that are more urgent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    Praise,
    News,
    Warning,
}

#[derive(Clone, Debug)]
pub struct Slam {
    pub words: String,
    pub color: Color,
    pub since: Since,
    urgency: Urgency,
}

impl Default for Slam {
    fn default() -> Slam {
        Slam {
            words: String::with_capacity(LONGEST_WORDS),
            color: Color::CLEAR,
            since: Since::NEVER,
            urgency: Urgency::Praise,
        }
    }
}

impl Slam {
    pub fn say(&mut self, words: Arguments, color: Color, urgency: Urgency) {
        if urgency > self.urgency || self.since.seconds >= SLAM_HOLD_SECONDS {
            self.words.clear();
            // Writing to a string cannot fail.
            let _ = self.words.write_fmt(words);
            self.words.make_ascii_uppercase();
            self.color = color;
            self.since = Since::NOW;
            self.urgency = urgency;
        }
    }
}
