//! The Dodger's rules: the same setup and input always give the same run.

pub mod escape;
pub mod event;
pub mod field;
pub mod formation;
pub mod heat;
pub mod practice;
pub mod rain;
pub mod runner;
pub mod trace;
pub mod tuning;

use engine::TICKS_PER_SECOND;
use engine::input::{Input, Player};
use engine::setup::{Mode, Setup};

use crate::goals::MELTDOWN;
use event::{Event, Events};
use field::Variant;
use rain::Rain;
use runner::Runner;
use tuning::*;

#[derive(Clone, Debug)]
pub struct Rules {
    pub mode: &'static Mode,
    pub rain: Rain,
    /// One or two.
    pub runners: Vec<Runner>,
    /// Practice is not.
    pub is_ranked: bool,
    /// What the last tick brought.
    pub events: Events,
}

impl Rules {
    pub fn new(setup: &Setup) -> Rules {
        let variant = if *setup.mode == MELTDOWN { Variant::Meltdown } else { Variant::Classic };
        let mut events = Events::default();
        events.tell(Event::GameStart);
        events.tell(Event::SpectacleEntrance);
        Rules {
            mode: setup.mode,
            rain: Rain::new(setup.orientation.into(), variant, setup.seed),
            runners: Player::BOTH.into_iter().take(setup.players.count() as usize).map(Runner::new).collect(),
            is_ranked: true,
            events,
        }
    }

    pub fn tick(&mut self, input: &Input) {
        self.events.0.clear();
        if self.is_over() {
            return;
        }
        let scores_before =
            Player::BOTH.map(|player| self.runners.get(player as usize).map(|runner| runner.score));
        let score_before = self.score();
        let Rules { rain, runners, events, .. } = self;
        for runner in living(runners) {
            runner.steer(input, &rain.field, rain.tick + 1, events);
        }
        rain.begin_tick(events);
        // All shattering comes first, so that neither player has the better of a bit that both touch.
        for runner in living(runners) {
            runner.shatter(rain, events);
        }
        for runner in living(runners) {
            runner.collide(rain, events);
        }
        for runner in living(runners) {
            runner.dodge(rain, events);
            if rain.is_on_a_second() {
                runner.count_second(rain, events);
            }
        }
        for (runner, before) in runners.iter().zip(scores_before) {
            if Some(runner.score) != before {
                events.tell_of(runner.player, Event::ScoreChanged { score: runner.score });
            }
        }
        if self.is_over() {
            self.events.tell(Event::GameOver { score: self.score() });
        } else {
            self.announce_milestones(score_before);
            self.rain.end_tick();
        }
    }

    pub fn is_over(&self) -> bool {
        !self.runners.iter().any(Runner::is_alive)
    }

    pub fn is_for_two(&self) -> bool {
        self.runners.len() > 1
    }

    /// The better of the players'.
    pub fn score(&self) -> u64 {
        self.leader().score
    }

    /// Whoever has the better score.
    pub fn leader(&self) -> &Runner {
        self.runners.iter().rev().max_by_key(|runner| runner.score).unwrap_or(&self.runners[0])
    }

    /// Whose hit ended the run; or, until one has, someone who is alive.
    pub fn longest_lived(&self) -> &Runner {
        let lasted = |runner: &&Runner| runner.hit.map_or(u64::MAX, |hit| hit.tick);
        self.runners.iter().rev().max_by_key(lasted).unwrap_or(&self.runners[0])
    }

    /// The last alive, once both are down.
    pub fn winner(&self) -> Option<Player> {
        let [first, second] = &self.runners[..] else { return None };
        (first.hit?.tick != second.hit?.tick).then(|| self.longest_lived().player)
    }

    fn announce_milestones(&mut self, score_before: u64) {
        if self.rain.tick.is_multiple_of(SECONDS_PER_MILESTONE * u64::from(TICKS_PER_SECOND)) {
            self.events.tell(Event::SpectacleHit);
        }
        let passed = score_before + 1..=self.score();
        for rank in self.mode.ranks.iter().filter(|rank| self.is_ranked && passed.contains(&rank.score)) {
            self.events.tell(Event::Rank { name: rank.name });
        }
    }
}

fn living(runners: &mut [Runner]) -> impl Iterator<Item = &mut Runner> {
    runners.iter_mut().filter(|runner| runner.is_alive())
}
