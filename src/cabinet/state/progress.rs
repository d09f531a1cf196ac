//! How far a player has got in a game. Nearly all of it is read from the score tables, so it cannot disagree with them.

use std::collections::BTreeSet;

use engine::date::Date;
use engine::game::Label;
use engine::goals::{Style, Waypoint};
use engine::memory::{KEPT, Memory, Note};
use engine::setup::Mode;

use crate::scores::{Entry, Scores, TableName};

#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// Each mode, and its highest score on any table.
    peaks: Vec<(&'static Mode, u64)>,
    /// How many days in a row have had a daily run, up to today or yesterday.
    pub streak_days: u32,
}

impl Progress {
    pub fn of(label: &Label, scores: &Scores, today: Date) -> Progress {
        let mut peaks: Vec<_> = label.modes.iter().map(|mode| (mode, 0)).collect();
        let mut days = BTreeSet::new();
        for Entry { table, score, .. } in
            scores.entries().iter().filter(|entry| entry.table.program == label.id.0)
        {
            let TableName::Known { choices, day } = &table.name else { continue };
            days.extend(*day);
            let its_mode = label.mode(choices).map(|mode| mode.name);
            if let Some((_, peak)) = peaks.iter_mut().find(|(mode, _)| Some(mode.name) == its_mode) {
                *peak = (*score).max(*peak);
            }
        }
        let latest = if days.contains(&today) { Some(today) } else { today.day_before() };
        let in_a_row =
            std::iter::successors(latest, |day| day.day_before()).take_while(|day| days.contains(day));
        Progress { peaks, streak_days: in_a_row.count() as u32 }
    }

    pub fn peak(&self, mode: &Mode) -> u64 {
        self.peaks.iter().find(|(known, _)| *known == mode).map_or(0, |&(_, peak)| peak)
    }

    pub fn has_unlocked(&self, style: Style) -> bool {
        let earns = |&(mode, peak): &(&Mode, u64)| {
            mode.ranks.iter().any(|rank| rank.reward == style && rank.score <= peak)
        };
        style.place == 0 || self.peaks.iter().any(earns)
    }

    /// Those that a real run has reached.
    pub fn waypoints(&self, label: &Label, mode: &Mode, memory: &Memory) -> Vec<&'static Waypoint> {
        let farthest = memory.count(&farthest_name(label, mode));
        let is_reached = |waypoint: &&Waypoint| {
            waypoint.tick as i64 <= farthest
                || waypoint.proving_score.is_some_and(|score| score <= self.peak(mode))
        };
        mode.waypoints.iter().filter(is_reached).collect()
    }
}

fn farthest_name(label: &Label, mode: &Mode) -> String {
    format!("{KEPT}{}.{}.farthest-tick", label.id, mode.name)
}

/// What to remember of a run that lasted `ticks`, if it reached a waypoint for the first time.
pub fn note_of_run(label: &Label, mode: &Mode, ticks: u64, memory: &Memory) -> Option<Note> {
    let least = mode.waypoints.iter().rfind(|waypoint| waypoint.tick <= ticks)?.tick as i64;
    let name = farthest_name(label, mode);
    (least > memory.count(&name)).then_some(Note::Raise { name, least })
}
