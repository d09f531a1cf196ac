//! What a kiosk's own screens share, beside the shell's [`State`].

use engine::random::Random;
use engine::setup::{Choices, Difficulty, Players};

use super::cashier::Cashier;
use super::lineup::{self, Lineup};
use super::panel_watch::PanelWatch;
use crate::ledger::Ledger;
use crate::request::Request;
use crate::state::{News, Seeding, Selection, State};
use crate::widgets::demo::Demo;

const MOST_PROBLEMS: usize = 8;

pub struct House {
    pub cashier: Cashier,
    pub lineup: Lineup,
    pub panel: PanelWatch,
    /// Of the run or demo that was started last, for reporting a panic.
    pub latest_seed: u64,
    /// It follows a chosen seed, so that the same command draws the same picture.
    pub random: Random,
    /// How runs were set up when it was switched on.
    usual_choices: Choices,
    usual_seeding: Seeding,
    /// What has gone wrong since it was switched on, oldest first.
    problems: Vec<String>,
}

impl House {
    pub fn new(ledger: Ledger, lineup: Lineup, state: &State) -> House {
        let seed = if let Seeding::Chosen(seed) = state.selection.seeding { seed } else { state.entropy };
        House {
            cashier: Cashier::new(ledger),
            lineup,
            panel: PanelWatch::new(),
            latest_seed: 0,
            random: Random::new(seed, "demos"),
            usual_choices: state.selection.choices.clone(),
            usual_seeding: state.selection.seeding,
            problems: Vec::new(),
        }
    }

    /// Undoes what the last player chose, for the next.
    pub fn forget_choices(&self, selection: &mut Selection) {
        let orientation = selection.choices.orientation;
        selection.choices = Choices { orientation, players: Players::One, ..self.usual_choices.clone() };
        selection.seeding = self.usual_seeding;
    }

    /// Of the chosen program, as inviting as it can be made.
    pub fn start_demo(&mut self, choices: Choices, state: &State) -> Demo {
        self.latest_seed = self.random.word();
        let choices = Choices { players: Players::Two, difficulty: Difficulty::Easy, ..choices };
        Demo::new(state.selection.chosen, &choices, self.latest_seed)
    }

    /// Books the runs that the shell has started and ended.
    pub fn hear_news(&mut self, state: &mut State) {
        for news in std::mem::take(&mut state.news) {
            match news {
                News::RunStarted(program, setup) => {
                    self.latest_seed = setup.seed;
                    self.cashier.start_play(program, setup.players, state);
                }
                News::RunEnded { program, ticks } => self.cashier.end_play(program, ticks, state),
                News::Problem(problem) => self.report(problem, state),
            }
        }
    }

    /// For the operator's screen and the log.
    pub fn report(&mut self, problem: String, state: &mut State) {
        if self.problems.contains(&problem) {
            return;
        }
        if self.problems.len() == MOST_PROBLEMS {
            // The first is the likeliest cause of the rest.
            self.problems.remove(1);
        }
        self.problems.push(problem.clone());
        state.saved.request(Request::Log(problem));
    }

    /// All that the operator should know of.
    pub fn problems(&self, state: &State) -> Vec<String> {
        let mut problems = self.problems.clone();
        problems.extend(lineup::mistakes(&state.saved.settings, &state.selection.catalogue));
        for button in self.panel.stuck_buttons() {
            problems.push(format!("The button '{button}' seems to be stuck down."));
        }
        problems
    }
}
