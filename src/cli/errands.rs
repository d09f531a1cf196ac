//! Carries out the cabinet's requests, and brings it the answers.

use super::failure::warn;
use crate::cabinet::scores::Scores;
use crate::cabinet::{Cabinet, Request};
use crate::engine::date::timestamp;
use crate::platform::clock;
use crate::store::kiosk::Sockets;
use crate::store::runs::{Archive, Days};
use crate::store::{Done, Job, Places, Subject, Writer};

pub struct Errands {
    writer: Writer,
    /// What has been said not to be saveable. Each is said once.
    warned_of: Vec<Subject>,
    pub wants_to_quit: bool,
}

/// The saved scores, after saying what stood in the way of any.
pub fn load_scores(places: &Places) -> Scores {
    let (scores, problem) =
        places.data_folder.clone().map(|folder| Archive::new(folder).scores()).unwrap_or_default();
    problem.iter().for_each(warn);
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

    pub fn save_sockets(&mut self, sockets: Sockets) {
        self.writer.send(Job::SaveSockets(sockets));
    }

    /// Like [`Errands::run`], but returns only when everything is done.
    pub fn finish(&mut self, cabinet: &mut Cabinet) {
        self.run_with(cabinet, Writer::wait);
    }

    fn run_with(&mut self, cabinet: &mut Cabinet, next_answer: fn(&mut Writer) -> Option<Done>) {
        let days = if cabinet.is_kiosk() { Days::Latest } else { Days::All };
        for request in cabinet.take_requests() {
            match request {
                Request::SaveRun(entry, replay) => self.writer.send(Job::SaveRun(entry, replay, days)),
                Request::SaveSettings(change) => {
                    self.writer.send(Job::SaveSettings(change));
                    if cabinet.is_kiosk() {
                        self.writer.send(Job::KeepGoodSettings);
                    }
                }
                Request::Remember(note) => self.writer.send(Job::Remember(note)),
                Request::SaveLedger(ledger) => self.writer.send(Job::SaveLedger(ledger)),
                Request::ClearScores(program) => self.writer.send(Job::ClearScores(program)),
                Request::Log(line) => {
                    self.writer.send(Job::Log(format!("{} {line}", timestamp(clock::unix_seconds()))))
                }
                Request::LoadReplay(name) => self.writer.send(Job::LoadReplay(name)),
                Request::Quit => self.wants_to_quit = true,
            }
        }
        while let Some(Done { run, problem, replay, cleared }) = next_answer(&mut self.writer) {
            if let Some((run, scores)) = run {
                cabinet.run_saved(&run, scores);
            }
            cleared.into_iter().for_each(|program| cabinet.scores_cleared(program));
            replay.into_iter().for_each(|replay| cabinet.replay_loaded(replay));
            let Some((subject, error)) = problem.filter(|(subject, _)| !self.warned_of.contains(subject))
            else {
                continue;
            };
            let (doing, notice) = match subject {
                Subject::Scores => ("save scores", "Scores cannot be saved. They last until you quit."),
                Subject::Settings => ("save settings", "Settings cannot be saved. They last until you quit."),
                Subject::KeptReplays => ("save replays", "Replays cannot be saved. Scores are."),
                Subject::Memory => ("save progress", "Progress cannot be saved. It lasts until you quit."),
                Subject::Ledger => ("save credits", "Credits cannot be saved. They last until you quit."),
                Subject::Housekeeping => ("keep the kiosk's files", "The disk cannot be written to."),
                Subject::WantedReplay => ("show the run", "There is no replay of that run."),
            };
            warn(format_args!("cannot {doing}: {error}"));
            cabinet.announce(&if cabinet.is_kiosk() {
                notice.replace("you quit", "it is switched off")
            } else {
                notice.into()
            });
            if subject != Subject::WantedReplay {
                cabinet.report_problem(format!("Cannot {doing}: {error}"));
            }
            self.warned_of.extend(Some(subject).filter(|&subject| subject != Subject::WantedReplay));
        }
    }
}
