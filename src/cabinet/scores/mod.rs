//! The score tables.

mod table;

use std::cmp::Reverse;
use std::ops::Range;

use serde::{Deserialize, Deserializer, Serialize};

use engine::date::Date;
use engine::game::{Best, ProgramId};

pub use table::{Table, TableName};

pub const TABLE_LENGTH: usize = 10;
pub const NO_INITIALS: &str = "---";
/// How many daily tables of each kind [`Days::Latest`] keeps.
const LATEST_DAYS: usize = 31;

/// How many days of daily tables are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Days {
    All,
    /// For a disk that must never fill.
    Latest,
}

/// Which of the saved runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReplayName {
    Last,
    Run(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    #[serde(flatten)]
    pub table: Table,
    pub initials: String,
    pub score: u64,
    pub date: Date,
    /// The player picked the seed, and so could practise that very run.
    pub chosen_seed: bool,
    /// The slowest game speed of any part of it, in percent.
    pub speed: u32,
    /// Tells runs apart, so that saving one twice does not list it twice.
    pub run: String,
}

impl Entry {
    pub fn is_marked(&self) -> bool {
        self.chosen_seed || self.speed < 100
    }

    /// What made the run easier, if anything did.
    pub fn marks(&self) -> String {
        let marks = [
            self.chosen_seed.then(|| "set seed".to_owned()),
            (self.speed < 100).then(|| format!("{}% speed", self.speed)),
        ];
        marks.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

/// Every table's entries: by table, and then best first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    #[serde(deserialize_with = "in_order")]
    entries: Vec<Entry>,
}

/// Tables are found by binary search, so the order is never taken on trust.
fn in_order<'de, D: Deserializer<'de>>(file: D) -> Result<Vec<Entry>, D::Error> {
    let mut entries = Vec::<Entry>::deserialize(file)?;
    entries.sort_by(|first, second| first.table.cmp(&second.table).then(second.score.cmp(&first.score)));
    Ok(entries)
}

impl Scores {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// From 0, if its run is on its table.
    pub fn place_of(&self, entry: &Entry) -> Option<usize> {
        self.table(&entry.table).iter().position(|known| known.run == entry.run)
    }

    /// As its run stands on its table, if it is there.
    pub fn line_of(&self, entry: &Entry) -> Option<&Entry> {
        self.table(&entry.table).iter().find(|known| known.run == entry.run)
    }

    pub fn table(&self, table: &Table) -> &[Entry] {
        &self.entries[self.range_of(table)]
    }

    fn range_of(&self, table: &Table) -> Range<usize> {
        let start = self.entries.partition_point(|entry| entry.table < *table);
        let end = self.entries.partition_point(|entry| entry.table <= *table);
        start..end
    }

    fn tables(&self) -> impl Iterator<Item = &[Entry]> {
        self.entries.chunk_by(|first, second| first.table == second.table)
    }

    /// The entries of each table that `other` does not have just so.
    pub fn tables_unlike<'a>(&'a self, other: &'a Scores) -> impl Iterator<Item = &'a Entry> {
        self.tables().filter(|entries| *entries != other.table(&entries[0].table)).flatten()
    }

    /// Of the runs that nothing made easier.
    pub fn plain_best(&self, table: &Table) -> Option<&Entry> {
        self.table(table).iter().find(|entry| !entry.is_marked())
    }

    /// What the run of `entry` has to beat, which is never its own line.
    pub fn best_besides(&self, entry: &Entry) -> Best {
        let is_marked = entry.is_marked();
        let is_rival = |other: &&Entry| other.run != entry.run && (is_marked || !other.is_marked());
        Best { score: self.table(&entry.table).iter().find(is_rival).map_or(0, |best| best.score), is_marked }
    }

    /// What a run has to beat. A marked one is up against the marked ones too.
    pub fn best(&self, table: &Table, is_marked: bool) -> Best {
        let best = if is_marked { self.table(table).first() } else { self.plain_best(table) };
        Best { score: best.map_or(0, |entry| entry.score), is_marked }
    }

    /// Empties the tables of `program`, or of all.
    pub fn clear(&mut self, program: Option<ProgramId>) {
        self.entries.retain(|entry| program.is_some_and(|program| entry.table.program != program.0));
    }

    /// Drops the earliest days of the daily run that `table` belongs to, but never `table` itself.
    pub fn limit_days(&mut self, table: &Table, days: Days) {
        if days == Days::All {
            return;
        }
        let mut days: Vec<Table> = self
            .tables()
            .map(|entries| &entries[0].table)
            .filter(|other| other.is_another_day_of(table))
            .cloned()
            .collect();
        days.truncate((days.len() + 1).saturating_sub(LATEST_DAYS));
        self.entries.retain(|entry| days.binary_search(&entry.table).is_err());
    }

    /// Adds or updates `entry`, and returns its place from 0 if it is on its table.
    /// Of equal scores the earlier stays ahead, and 0 is no score. Marked scores never push the plain best off.
    /// A run that has gone back to a checkpoint keeps the score that it had reached, and any mark.
    pub fn enter(&mut self, entry: Entry) -> Option<usize> {
        if entry.score == 0 {
            return None;
        }
        let range = self.range_of(&entry.table);
        let mut table = self.entries[range.clone()].to_vec();
        let run = entry.run.clone();
        match table.iter_mut().find(|known| known.run == run) {
            Some(known) => {
                *known = Entry {
                    score: entry.score.max(known.score),
                    speed: entry.speed.min(known.speed),
                    ..entry
                }
            }
            None => table.push(entry),
        }
        table.sort_by_key(|entry| Reverse(entry.score));
        if let Some(plain_best @ TABLE_LENGTH..) = table.iter().position(|entry| !entry.is_marked()) {
            table.swap(TABLE_LENGTH - 1, plain_best);
        }
        table.truncate(TABLE_LENGTH);
        let place = table.iter().position(|entry| entry.run == run);
        self.entries.splice(range, table);
        place
    }

    /// Takes in `news` from the disk, where another running copy may have written. `own_run` may be newer here.
    pub fn absorb(&mut self, news: Vec<Entry>, own_run: Option<&str>) {
        for entry in news {
            if Some(&*entry.run) != own_run {
                self.enter(entry);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const USUAL: &str = "landscape-1p-normal-r1";

    fn entry(table: &str, score: u64, run: &str) -> Entry {
        let table = Table { program: "dodger".into(), name: table.to_owned().into() };
        Entry {
            table,
            initials: NO_INITIALS.into(),
            score,
            date: Date::FIXED,
            chosen_seed: false,
            speed: 100,
            run: run.into(),
        }
    }

    #[test]
    fn old_days_can_be_dropped_but_never_today_however_wrong_the_date() {
        let mut scores = Scores::default();
        scores.enter(entry(USUAL, 1, "all time"));
        for year in (2001..2050).chain([1970]) {
            let entry = entry(&format!("{USUAL}-daily-{year}-01-01"), 1, "run");
            scores.enter(entry.clone());
            scores.limit_days(&entry.table, Days::Latest);
        }
        let names: Vec<String> =
            scores.entries().iter().map(|entry| entry.table.name.to_string().replace(USUAL, "a")).collect();
        assert_eq!(names.len(), 32);
        assert_eq!(names[..3], ["a", "a-daily-1970-01-01", "a-daily-2020-01-01"]);
    }

    #[test]
    fn marked_scores_never_push_the_plain_best_off_or_keep_it_out() {
        let mut scores = Scores::default();
        scores.enter(entry("a", 7, "plain"));
        for score in 60..72 {
            scores.enter(Entry { speed: 50, ..entry("a", score, &score.to_string()) });
        }
        assert_eq!([6, 8].map(|score| scores.enter(entry("a", score, "later"))), [None, Some(9)]);
        let kept: Vec<u64> = scores.entries().iter().map(|entry| entry.score).collect();
        assert_eq!(kept, [71, 70, 69, 68, 67, 66, 65, 64, 63, 8]);
    }

    #[test]
    fn a_table_keeps_its_ten_best_and_leaves_other_tables_alone() {
        let mut scores = Scores::default();
        scores.enter(entry("b", 1, "other"));
        for score in 10..22 {
            assert_eq!(scores.enter(entry("a", score, &score.to_string())), Some(0));
        }
        assert_eq!(scores.enter(entry("a", 12, "ties the last")), None);
        assert_eq!(scores.enter(entry("a", 21, "ties the first")), Some(1));
        assert_eq!(scores.enter(entry("a", 21, "ties the first")), Some(1), "the same run again");
        let table = |name| {
            scores.table(&entry(name, 0, "").table).iter().map(|entry| entry.score).collect::<Vec<_>>()
        };
        assert_eq!(table("a"), [21, 21, 20, 19, 18, 17, 16, 15, 14, 13]);
        assert_eq!(table("b"), [1]);
    }
}
