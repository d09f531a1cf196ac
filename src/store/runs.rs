//! The score file, and beside it the replays of the last run and of every run on a table.

use std::fs;
use std::path::{Path, PathBuf};

use super::durable::DurableFile;
use super::files::{self, FileError};
use crate::cabinet::scores::{Entry, ReplayName, Scores};
use crate::engine::replay::Replay;

const SCORES_FORMAT: u32 = 1;

/// How many days of daily tables are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Days {
    All,
    /// A kiosk's disk must never fill.
    Latest,
}

pub struct Archive {
    folder: PathBuf,
    /// Kept until a save succeeds, so that a disk that recovers gets them after all.
    unsaved: Vec<(Entry, Option<Replay>)>,
}

impl Archive {
    pub fn new(folder: PathBuf) -> Archive {
        Archive { folder, unsaved: Vec::new() }
    }

    /// The best that can be had of the scores, and what stood in the way, if anything did.
    pub fn scores(&self) -> (Scores, Option<FileError>) {
        self.scores_file().load()
    }

    pub fn replay(&self, name: &ReplayName) -> Result<Replay, FileError> {
        let is_meant =
            |entry: &Entry| *name == ReplayName::Last || *name == ReplayName::Run(entry.run.clone());
        let unsaved = self
            .unsaved
            .iter()
            .rev()
            .filter(|(entry, _)| is_meant(entry))
            .find_map(|(_, replay)| replay.clone());
        unsaved.map_or_else(|| files::read_replay(&self.replay_path(name)), Ok)
    }

    /// Returns the scores on disk if they were saved, and what could not be, if anything.
    pub fn save(
        &mut self,
        entry: Entry,
        replay: Option<Replay>,
        days: Days,
    ) -> (Option<Scores>, Option<FileError>) {
        /// Far more than can be on the tables of one sitting.
        const MOST_UNSAVED: usize = 200;
        if self.unsaved.len() >= MOST_UNSAVED {
            let lowest = (0..self.unsaved.len()).min_by_key(|&index| self.unsaved[index].0.score);
            self.unsaved.remove(lowest.unwrap_or(0));
        }
        self.unsaved.push((entry, replay));
        let enter = |scores: &mut Scores| {
            for (entry, _) in &self.unsaved {
                scores.enter(entry.clone());
                if days == Days::Latest {
                    scores.limit_days(&entry.table);
                }
            }
        };
        let mut replay_problem = None;
        match self
            .scores_file()
            .update(enter, |before, after| replay_problem = self.keep_replays(before, after).err())
        {
            Ok(scores) => {
                if replay_problem.is_none() {
                    self.unsaved.clear();
                }
                (Some(scores), replay_problem)
            }
            Err(error) => (None, Some(error)),
        }
    }

    /// Empties the tables of `program`, or of all, and deletes their replays.
    pub fn clear(&mut self, program: Option<&str>) -> Result<(), FileError> {
        self.unsaved.retain(|(entry, _)| program.is_some_and(|program| entry.table.program != program));
        let clear = |scores: &mut Scores| scores.clear(program);
        self.scores_file().update(clear, |before, after| drop(self.keep_replays(before, after))).map(drop)
    }

    /// Only the replays of runs that were just pushed off a table are deleted, never a stranger's file.
    fn keep_replays(&self, before: &Scores, after: &Scores) -> Result<(), FileError> {
        let path_of = |entry: &Entry| self.replay_path(&ReplayName::Run(entry.run.clone()));
        for dropped in before.entries().iter().filter(|entry| after.place_of(entry).is_none()) {
            let _ = fs::remove_file(path_of(dropped));
        }
        let write = |path: &Path, replay: &Replay| files::replace(path, replay.to_string().as_bytes());
        let mut recorded = self.unsaved.iter().filter_map(|(entry, replay)| Some((entry, replay.as_ref()?)));
        for (entry, replay) in recorded.clone().filter(|(entry, _)| after.place_of(entry).is_some()) {
            write(&path_of(entry), replay)?;
        }
        recorded.next_back().map_or(Ok(()), |(_, last)| write(&self.replay_path(&ReplayName::Last), last))
    }

    fn scores_file(&self) -> DurableFile {
        DurableFile::new(&self.folder, "scores", SCORES_FORMAT)
    }

    pub fn replay_path(&self, name: &ReplayName) -> PathBuf {
        let stem: String = match name {
            ReplayName::Last => "last".into(),
            // The id comes from a file, so it must not be able to name another folder.
            ReplayName::Run(id) => id.chars().filter(char::is_ascii_hexdigit).collect(),
        };
        self.folder.join("replays").join(stem + ".replay")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cabinet::scores::tests::entry;
    use crate::engine::replay::Outcome;

    fn save(archive: &mut Archive, score: u64) -> (Option<Scores>, Option<FileError>) {
        let claim = Outcome { ticks: 1, score, hash: 0 };
        let replay = Replay {
            program: "dodger".into(),
            rules_revision: 1,
            setup: Default::default(),
            claim,
            script: Default::default(),
        };
        archive.save(entry("table", score, &score.to_string()), Some(replay), Days::All)
    }

    #[test]
    fn exactly_the_top_ten_and_the_last_run_have_replays() {
        let folder = tempfile::tempdir().unwrap();
        let mut archive = Archive::new(folder.path().into());
        for score in (10..23).chain([1]) {
            assert!(save(&mut archive, score).1.is_none());
        }
        assert_eq!(fs::read_dir(folder.path().join("replays")).unwrap().count(), 11);
        let claimed = |name| archive.replay(&name).map(|replay| replay.claim.score).ok();
        assert_eq!(
            [ReplayName::Last, ReplayName::Run("13".into()), ReplayName::Run("12".into())].map(claimed),
            [Some(1), Some(13), None]
        );
    }

    #[test]
    fn a_score_that_could_not_be_saved_is_saved_with_the_next() {
        let folder = tempfile::tempdir().unwrap();
        let (blocked, mut archive) = (folder.path().join("data"), Archive::new(folder.path().join("data")));
        fs::write(&blocked, "a file where the folder should be").unwrap();
        assert!(matches!(save(&mut archive, 5), (None, Some(_))));
        assert!(archive.replay(&ReplayName::Last).is_ok(), "it can be watched all the same");
        fs::remove_file(&blocked).unwrap();
        save(&mut archive, 6);
        assert_eq!(archive.scores().0.entries().iter().map(|entry| entry.score).collect::<Vec<_>>(), [6, 5]);
        assert!(archive.replay(&ReplayName::Run("5".into())).is_ok());
    }
}
