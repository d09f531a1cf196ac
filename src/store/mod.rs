//! Moves files to and from the disk. Saving happens on a thread of its own, so
//! that a slow disk never stalls a frame.

mod durable;
pub mod files;
pub mod film;
mod palette;
pub mod picture;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

use crate::cabinet::scores::{Entry, Scores};
use durable::DurableFile;
pub use files::FileError;

const SCORES_FORMAT: u32 = 1;

/// Where this user's scores are kept unless `--data-dir` says otherwise.
pub fn default_data_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "neon-cabinet").map(|folders| folders.data_dir().to_owned())
}

fn scores_file(folder: &Path) -> DurableFile {
    DurableFile::new(folder, "scores", SCORES_FORMAT)
}

/// The best that can be had of the scores, and what stood in the way, if anything did.
pub fn load_scores(folder: &Path) -> (Scores, Option<FileError>) {
    scores_file(folder).load()
}

pub enum Job {
    SaveScore(Entry),
}

pub enum Done {
    /// The run whose score it was, and all the scores that are now on disk.
    Score(String, Result<Scores, FileError>),
}

/// The saving thread. Dropping it waits for the jobs that it still has.
pub struct Writer {
    jobs: Option<Sender<Job>>,
    done: Receiver<Done>,
    unanswered: usize,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn new(folder: PathBuf) -> Writer {
        let (jobs, inbox) = mpsc::channel();
        let (outbox, done) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            // Kept until a save succeeds, so that a disk that recovers gets them after all.
            let mut unsaved: Vec<Entry> = Vec::new();
            for Job::SaveScore(entry) in inbox {
                let run = entry.run.clone();
                unsaved.push(entry);
                let saved = scores_file(&folder).update(|scores: &mut Scores| {
                    for entry in &unsaved {
                        scores.enter(entry.clone());
                    }
                });
                if saved.is_ok() {
                    unsaved.clear();
                }
                // With nobody left to hear the answer, the remaining jobs are still done.
                let _ = outbox.send(Done::Score(run, saved));
            }
        });
        Writer { jobs: Some(jobs), done, unanswered: 0, thread: Some(thread) }
    }

    pub fn send(&mut self, job: Job) {
        if self.jobs.as_ref().is_some_and(|jobs| jobs.send(job).is_ok()) {
            self.unanswered += 1;
        }
    }

    /// An answer, if one is ready.
    pub fn poll(&mut self) -> Option<Done> {
        self.done.try_recv().ok().inspect(|_| self.unanswered -= 1)
    }

    /// The next answer, if any job is unanswered.
    pub fn wait(&mut self) -> Option<Done> {
        self.unanswered = self.unanswered.checked_sub(1)?;
        self.done.recv().ok()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.jobs = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
