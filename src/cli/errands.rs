//! Carries out the cabinet's requests, and brings it the answers.

use std::path::Path;

use super::failure::warn;
use crate::cabinet::scores::Scores;
use crate::cabinet::{Cabinet, Request};
use crate::store::{self, Done, Job, Writer};

#[derive(Default)]
pub struct Errands {
    /// Without one, scores last only as long as the process.
    writer: Option<Writer>,
    has_warned: bool,
    pub wants_to_quit: bool,
}

impl Errands {
    /// Also returns the saved scores.
    pub fn new(data_folder: Option<&Path>) -> (Errands, Scores) {
        let Some(folder) = data_folder else { return Default::default() };
        let (scores, problem) = store::load_scores(folder);
        problem.into_iter().for_each(warn);
        (Errands { writer: Some(Writer::new(folder.to_owned())), ..Errands::default() }, scores)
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
            match (request, &mut self.writer) {
                (Request::SaveScore(entry), Some(writer)) => writer.send(Job::SaveScore(entry)),
                (Request::SaveScore(entry), None) => cabinet.score_saved(&entry.run, None),
                (Request::Quit, _) => self.wants_to_quit = true,
            }
        }
        while let Some(Done::Score(run, saved)) = self.writer.as_mut().and_then(next_answer) {
            if let Err(error) = &saved
                && !std::mem::replace(&mut self.has_warned, true)
            {
                warn(format_args!("cannot save scores: {error}"));
                cabinet.announce("Scores cannot be saved. They last until you quit.");
            }
            cabinet.score_saved(&run, saved.ok());
        }
    }
}
