//! Turns the cabinet's requests into the store's jobs, and brings it the answers.

use super::failure::warn;
use crate::cabinet::{Cabinet, Request};
use crate::engine::date::timestamp;
use crate::platform::clock;
use crate::store::runs::Days;
use crate::store::{Answer, FileError, Job, Subject};

/// What the cabinet has asked for, and has not been handed on yet.
#[derive(Default)]
pub struct Requests {
    pub jobs: Vec<Job>,
    pub wants_to_quit: bool,
}

impl Requests {
    pub fn collect(&mut self, cabinet: &mut Cabinet) {
        let days = if cabinet.is_kiosk() { Days::Latest } else { Days::All };
        for request in cabinet.take_requests() {
            self.jobs.push(match request {
                Request::SaveRun(entry, replay) => Job::SaveRun(entry, replay, days),
                Request::SaveSettings(change) => Job::SaveSettings(change),
                Request::Remember(note) => Job::Remember(note),
                Request::Book(booking) => Job::Book(booking),
                Request::ClearScores(program) => Job::ClearScores(program),
                Request::Log(line) => Job::Log(format!("{} {line}", timestamp(clock::unix_seconds()))),
                Request::LoadReplay(name) => Job::LoadReplay(name),
                Request::Quit => {
                    self.wants_to_quit = true;
                    continue;
                }
            });
        }
    }

    /// Collects, and hands over every job.
    pub fn take_jobs(&mut self, cabinet: &mut Cabinet) -> Vec<Job> {
        self.collect(cabinet);
        std::mem::take(&mut self.jobs)
    }
}

pub fn deliver(answer: Answer, cabinet: &mut Cabinet) {
    match answer {
        Answer::Scores(news) => cabinet.scores_changed(news),
        Answer::RunDone(run) => cabinet.run_saved(&run),
        Answer::Ledger(ledger, bookings) => cabinet.ledger_saved(ledger, bookings),
        Answer::Replay(Ok(replay)) => cabinet.replay_loaded(replay),
        Answer::Replay(Err(error)) => {
            warn(format_args!("cannot show the run: {error}"));
            cabinet.announce("There is no replay of that run.");
        }
        Answer::Cleared(program, Ok(())) => cabinet.scores_cleared(program),
        Answer::Cleared(_, Err(error)) => {
            complain("clear the scores", &error, cabinet);
            cabinet.announce("The scores could not be cleared.");
        }
        Answer::SettingRefused(error) => {
            complain("save a setting", &error, cabinet);
            cabinet.announce("That clashes with the settings file, and is not saved.");
        }
        Answer::Failing(subject, error) => {
            let name = plural_name(subject);
            complain(&format!("save {}", name.to_lowercase()), &error, cabinet);
            cabinet.announce(&format!("{name} cannot be saved. They are kept while the game runs."));
        }
        Answer::Recovered(subject) => {
            let name = plural_name(subject);
            warn(format_args!("{} are saved after all", name.to_lowercase()));
            cabinet.announce(&format!("{name} are saved after all."));
        }
    }
}

fn plural_name(subject: Subject) -> &'static str {
    match subject {
        Subject::Scores => "Scores",
        Subject::Ledger => "Credits",
        Subject::Memory => "Endings and progress",
        Subject::Settings => "Settings",
        Subject::GoodSettings => "The last good settings",
        Subject::Sockets => "The pads' sockets",
        Subject::Log => "The log's lines",
        Subject::Replays => "Replays",
    }
}

/// Tells the terminal, and a kiosk's operator.
fn complain(doing: &str, error: &FileError, cabinet: &mut Cabinet) {
    warn(format_args!("cannot {doing}: {error}"));
    cabinet.report_problem(format!("Cannot {doing}: {error}"));
}
