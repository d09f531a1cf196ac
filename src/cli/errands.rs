//! Carries out the cabinet's requests, and brings it the answers.

use super::failure::warn;
use crate::cabinet::scores::Scores;
use crate::cabinet::{Cabinet, Request};
use crate::store::runs::Archive;
use crate::store::{Done, FileError, Job, Places, Subject, Writer};

pub struct Errands {
    writer: Writer,
    /// What has been said not to be saveable. Each is said once.
    warned_of: Vec<Subject>,
    pub wants_to_quit: bool,
}

/// The saved scores, after saying what stood in the way of any.
pub fn load_scores(places: &Places) -> Scores {
    load_scores_noting(places, |_| {})
}

/// Like [`load_scores`], and gives `note` the problem too.
pub fn load_scores_noting(places: &Places, note: impl FnOnce(&FileError)) -> Scores {
    let (scores, problem) =
        places.data_folder.clone().map(|folder| Archive::new(folder).scores()).unwrap_or_default();
    if let Some(problem) = problem {
        warn(&problem);
        note(&problem);
    }
    scores
}

impl Errands {
    pub fn new(places: Places) -> Errands {
        Errands { writer: Writer::new(places), warned_of: Vec::new(), wants_to_quit: false }
    }

    /// Starts what is asked for and reports what is done, without waiting.
    pub fn run(&mut self, cabinet: &mut Cabinet) {
        self.run_with(cabinet, Writer::poll);
    }

    /// Like [`Errands::run`], but returns only when everything is done.
    pub fn finish(&mut self, cabinet: &mut Cabinet) {
        self.run_with(cabinet, Writer::wait);
    }

    fn run_with(&mut self, cabinet: &mut Cabinet, next_answer: fn(&mut Writer) -> Option<Done>) {
        for request in cabinet.take_requests() {
            match request {
                Request::SaveRun(entry, replay) => self.writer.send(Job::SaveRun(entry, replay)),
                Request::SaveSettings(change) => self.writer.send(Job::SaveSettings(change)),
                Request::LoadReplay(name) => self.writer.send(Job::LoadReplay(name)),
                Request::Quit => self.wants_to_quit = true,
            }
        }
        while let Some(Done { run, problem, replay }) = next_answer(&mut self.writer) {
            if let Some((run, scores)) = run {
                cabinet.run_saved(&run, scores);
            }
            replay.into_iter().for_each(|replay| cabinet.replay_loaded(replay));
            let Some((subject, error)) = problem.filter(|(subject, _)| !self.warned_of.contains(subject))
            else {
                continue;
            };
            let (doing, notice) = match subject {
                Subject::Scores => ("save scores", "Scores cannot be saved. They last until you quit."),
                Subject::Settings => ("save settings", "Settings cannot be saved. They last until you quit."),
                Subject::KeptReplays => ("save replays", "Replays cannot be saved. Scores are."),
                Subject::WantedReplay => ("show the run", "There is no replay of that run."),
            };
            warn(format_args!("cannot {doing}: {error}"));
            cabinet.announce(notice);
            self.warned_of.extend(Some(subject).filter(|&subject| subject != Subject::WantedReplay));
        }
    }
}
