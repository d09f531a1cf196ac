//! What all the screens share, and the life of a run from its start to the score table.

mod feedback;
mod saved;
mod selection;

use std::sync::Arc;

use engine::TICKS_PER_SECOND;
use engine::game::{Game, Opening, Phase, ProgramId, Purpose, Surroundings};
use engine::input::Input;
use engine::random::Random;
use engine::replay::Replay;
use engine::setup::Setup;

pub use feedback::Feedback;
pub use saved::Saved;
pub use selection::{Seeding, Selection};

use crate::run::Run;
use crate::scores::{Entry, NO_INITIALS};
use crate::venue::{DESKTOP, Venue, Visitors};

/// A run that starts sooner than this after the last one opens without a flash.
const CALM_RESTART_TICKS: u32 = TICKS_PER_SECOND;

/// Whose runs these are, which decides what becomes of their scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Scores are kept, and a good one asks for initials.
    Player,
    /// Scores are kept, but nobody is there to ask.
    Script,
    /// A bot's or a replay's scores never count.
    Nobody,
}

/// What the shell tells whatever wraps it.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    RunStarted(ProgramId, Setup),
    RunEnded { program: ProgramId, ticks: u64 },
    Problem(String),
}

#[derive(Clone)]
pub struct State {
    pub selection: Selection,
    pub saved: Saved,
    pub feedback: Feedback,
    pub venue: &'static Venue,
    pub audience: Audience,
    /// The run in progress, or else the last one.
    pub run: Option<Run>,
    pub last_initials: String,
    /// Kept until the next tick begins.
    pub news: Vec<News>,
    /// Differs each time that the cabinet is started.
    pub entropy: u64,
    random: Random,
}

impl State {
    pub fn new(selection: Selection, saved: Saved, audience: Audience, entropy: u64) -> State {
        State {
            selection,
            saved,
            feedback: Feedback::default(),
            venue: &DESKTOP,
            audience,
            run: None,
            last_initials: NO_INITIALS.into(),
            news: Vec::new(),
            entropy,
            random: Random::new(entropy, "cabinet"),
        }
    }

    pub fn begin_tick(&mut self, input: &Input, is_in_menu: bool) {
        self.feedback.tick(input, is_in_menu);
        self.news.clear();
        if let Some(run) = &mut self.run {
            run.age_ticks = run.age_ticks.saturating_add(1);
            run.has_moved = false;
        }
    }

    pub fn is_in_run(&self) -> bool {
        self.run.as_ref().is_some_and(|run| !run.is_ended)
    }

    /// The run, if it started or advanced on the last tick.
    pub fn moved_run(&self) -> Option<&Run> {
        self.run.as_ref().filter(|run| run.has_moved)
    }

    /// For a game that is only being shown, such as a demo.
    pub fn calm_surroundings(&self, best: u64) -> Surroundings {
        Surroundings {
            best,
            opening: Opening::Calm,
            comfort: self.saved.settings.comfort(),
            today: self.selection.today,
            equipment: self.venue.equipment,
        }
    }

    /// For a demo of the chosen program.
    pub fn demo_surroundings(&self) -> Surroundings {
        self.calm_surroundings(self.saved.scores.best(&self.selection.table()))
    }

    /// Those that `run` began with, and the comfort settings as they are now.
    pub fn surroundings_of(&self, run: &Run) -> Surroundings {
        Surroundings { comfort: self.saved.settings.comfort(), ..run.surroundings }
    }

    /// The run whose ghost could be raced: the best on the table.
    pub fn ghost(&self) -> Option<&Entry> {
        let best = self.saved.scores.table(&self.selection.table()).first();
        best.filter(|_| self.selection.label().has_ghosts)
    }

    pub fn start_run(&mut self, purpose: Purpose) {
        let seed = match self.selection.seeding {
            Seeding::Fresh => self.random.word(),
            Seeding::Chosen(seed) => seed,
            Seeding::Daily => self.selection.daily_seed(),
        };
        let setup = self.selection.setup(seed);
        self.make_way_for(setup);
        let game = self.selection.chosen.start_for(purpose, setup, &self.saved.memory);
        let is_seed_chosen = matches!(self.selection.seeding, Seeding::Chosen(_));
        self.install(game, setup, is_seed_chosen).purpose = purpose;
    }

    /// Starts a run on the seed of `rival`, beside its ghost; or says why not.
    pub fn start_race(&mut self, rival: Arc<Replay>) -> Result<(), &'static str> {
        let Selection { catalogue, chosen, seeding, .. } = &self.selection;
        let setup = self.selection.setup(rival.seed);
        if catalogue.player_of(&rival) != Ok((*chosen, setup)) {
            return Err("That ghost is from another game.");
        }
        let mut game = chosen.start(setup);
        game.add_ghost(&setup, &rival)?;
        // Everyone knows the daily seed, so racing on it is no advantage.
        let is_daily = *seeding == Seeding::Daily && rival.seed == self.selection.daily_seed();
        self.make_way_for(setup);
        self.install(game, setup, !is_daily).rival = Some(rival);
        Ok(())
    }

    fn make_way_for(&mut self, setup: Setup) {
        self.end_run();
        self.news.push(News::RunStarted(self.selection.label().id, setup));
    }

    fn install(&mut self, game: Box<dyn Game>, setup: Setup, is_seed_chosen: bool) -> &mut Run {
        let entry = Entry {
            table: self.selection.table(),
            initials: NO_INITIALS.into(),
            score: 0,
            date: self.selection.today,
            chosen_seed: is_seed_chosen,
            speed: self.saved.settings.speed.0,
            run: format!("{:016x}", self.random.word()),
        };
        let is_hasty = self.run.as_ref().is_some_and(|last| last.age_ticks < CALM_RESTART_TICKS);
        let surroundings = Surroundings {
            opening: if is_hasty { Opening::Calm } else { Opening::Bright },
            ..self.calm_surroundings(self.saved.scores.best(&entry.table))
        };
        self.run.insert(Run::start(self.selection.chosen, game, setup, surroundings, entry))
    }

    pub fn tick_run(&mut self, input: &Input) {
        let Some(run) = &mut self.run else { return };
        run.tick(input);
        run.entry.speed = run.entry.speed.min(self.saved.settings.speed.0);
        for note in run.game.notes() {
            self.saved.remember(note.clone());
        }
    }

    /// For a run that has ended or is being left.
    pub fn end_run(&mut self) {
        let Some(run) = self.run.as_mut().filter(|run| !run.is_ended) else { return };
        run.is_ended = true;
        self.news.push(News::RunEnded { program: run.cartridge.label.id, ticks: run.ticks() });
        self.save_run();
    }

    /// Saves the score so far.
    pub fn save_run(&mut self) {
        let Some(run) = &mut self.run else { return };
        if self.audience == Audience::Nobody || !run.cartridge.label.keeps_scores() {
            return;
        }
        run.entry.score = run.game.score();
        // A run that was left at once must not take the last real one's place.
        if run.entry.score > 0 || run.game.phase() != Phase::Playing {
            run.saves_awaited += 1;
            self.saved.enter_score(run.entry.clone(), run.replay(), self.venue.days);
        }
    }

    pub fn sign(&mut self, initials: String) {
        if let Some(run) = self.run.as_mut().filter(|run| run.entry.initials != initials) {
            run.entry.initials.clone_from(&initials);
            self.saved.enter_score(run.entry.clone(), None, self.venue.days);
        }
        if self.venue.visitors == Visitors::Regulars {
            self.last_initials = initials;
        }
    }
}
