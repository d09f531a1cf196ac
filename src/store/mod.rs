//! Moves files to and from the disk. Saving happens on a thread of its own, so
//! that a slow disk never stalls a frame.

mod durable;
pub mod files;
pub mod film;
pub mod kiosk;
pub mod memory;
mod palette;
pub mod picture;
pub mod runs;
pub mod settings;
pub mod wave;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::cabinet::kiosk::ledger::Ledger;
use crate::cabinet::scores::{Entry, ReplayName, Scores};
use crate::cabinet::settings::Settings;
use crate::engine::memory::Note;
use crate::engine::replay::Replay;
pub use files::FileError;
use kiosk::{KioskFiles, Sockets};
use memory::MemoryFile;
use runs::{Archive, Days};

/// Where things are kept. What has no place lasts only as long as the process.
#[derive(Clone, Debug, Default)]
pub struct Places {
    pub data_folder: Option<PathBuf>,
    pub settings_file: Option<PathBuf>,
}

impl Places {
    /// Those that are not named become this user's usual ones, if there is a home folder.
    pub fn or_usual(self) -> Places {
        let usual = directories::ProjectDirs::from("", "", "neon-cabinet");
        Places {
            data_folder: self.data_folder.or(usual.as_ref().map(|folders| folders.data_dir().to_owned())),
            settings_file: self
                .settings_file
                .or(usual.map(|folders| folders.config_dir().join("settings.toml"))),
        }
    }
}

pub enum Job {
    SaveRun(Entry, Option<Replay>, Days),
    SaveSettings(Box<[Settings; 2]>),
    LoadReplay(ReplayName),
    ClearScores(Option<&'static str>),
    Remember(Note),
    SaveLedger(Ledger),
    SaveSockets(Sockets),
    Log(String),
    /// Copies the settings file, if it can be understood, for a kiosk to fall back on.
    KeepGoodSettings,
}

#[derive(Default)]
pub struct Done {
    /// The run that was to be saved, and all the scores that are now on disk.
    pub run: Option<(String, Option<Scores>)>,
    pub problem: Option<(Subject, FileError)>,
    pub replay: Option<Replay>,
    /// Whose scores were to be cleared: one program's, or all.
    pub cleared: Option<Option<&'static str>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Scores,
    Settings,
    KeptReplays,
    WantedReplay,
    Memory,
    Ledger,
    /// A kiosk's other files.
    Housekeeping,
}

/// The thread that does [`Job`]s, in order.
pub struct Writer {
    jobs: Sender<Job>,
    done: Receiver<Done>,
    unanswered: usize,
}

impl Writer {
    pub fn new(places: Places) -> Writer {
        let (jobs, inbox) = mpsc::channel();
        let (outbox, done) = mpsc::channel();
        std::thread::spawn(move || {
            let mut archive = places.data_folder.clone().map(Archive::new);
            let mut memory = places.data_folder.as_deref().map(MemoryFile::new);
            for job in inbox {
                // With nobody left to hear the answer, the remaining jobs are still done.
                let _ = outbox.send(work(job, archive.as_mut(), memory.as_mut(), &places));
            }
        });
        Writer { jobs, done, unanswered: 0 }
    }

    pub fn send(&mut self, job: Job) {
        self.unanswered += usize::from(self.jobs.send(job).is_ok());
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

fn work(job: Job, archive: Option<&mut Archive>, memory: Option<&mut MemoryFile>, places: &Places) -> Done {
    let (mut done, settings_file) = (Done::default(), places.settings_file.as_ref());
    let for_kiosk = |subject, work: &dyn Fn(KioskFiles) -> Result<(), FileError>| {
        work(KioskFiles(places.data_folder.clone()?)).err().map(|error| (subject, error))
    };
    match job {
        Job::SaveRun(entry, replay, days) => {
            let run = entry.run.clone();
            let (scores, problem) =
                archive.map(|archive| archive.save(entry, replay, days)).unwrap_or_default();
            let subject = if scores.is_some() { Subject::KeptReplays } else { Subject::Scores };
            (done.run, done.problem) = (Some((run, scores)), problem.map(|error| (subject, error)));
        }
        Job::SaveSettings(change) => {
            // A kiosk that has lost its file must not lose its prices with it.
            let folder = places.data_folder.clone().filter(|_| change[0].kiosk.enabled);
            let fresh = folder.and_then(|folder| KioskFiles(folder).last_good_settings()).unwrap_or_default();
            let problem =
                settings_file.and_then(|path| settings::save(path, &change[0], &change[1], &fresh).err());
            done.problem = problem.map(|error| (Subject::Settings, error));
        }
        Job::Remember(note) => {
            done.problem =
                memory.and_then(|memory| memory.save(note).err()).map(|error| (Subject::Memory, error))
        }
        Job::ClearScores(program) => {
            done.cleared = Some(program);
            done.problem =
                archive.and_then(|archive| archive.clear(program).err()).map(|error| (Subject::Scores, error))
        }
        Job::SaveLedger(ledger) => {
            done.problem = for_kiosk(Subject::Ledger, &|files| files.save_ledger(ledger.clone()))
        }
        Job::SaveSockets(sockets) => {
            done.problem = for_kiosk(Subject::Housekeeping, &|files| files.save_sockets(sockets.clone()))
        }
        Job::Log(line) => done.problem = for_kiosk(Subject::Housekeeping, &|files| files.log(&line)),
        Job::KeepGoodSettings => {
            let good = settings_file.and_then(|path| settings::load(path).ok());
            done.problem = good
                .and_then(|good| for_kiosk(Subject::Housekeeping, &|files| files.keep_good_settings(&good)));
        }
        Job::LoadReplay(name) => match archive.map(|archive| archive.replay(&name)) {
            Some(Err(error)) => done.problem = Some((Subject::WantedReplay, error)),
            loaded => done.replay = loaded.and_then(Result::ok),
        },
    }
    done
}
