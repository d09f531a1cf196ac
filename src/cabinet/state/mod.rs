//! What all the screens share, and the life of a run from its start to the score table.

mod feedback;
mod pages;
mod progress;
mod saved;
mod selection;
mod signature;

use std::sync::Arc;

use engine::game::{
    Best, Equipment, Game, Ghosts, Keycaps, Markings, Opening, Page, Phase, ProgramId, Prompts, Purpose,
    Recipe, Surroundings,
};
use engine::input::{Control, Input, Player};
use engine::random::Random;
use engine::replay::Replay;
use engine::setup::{Choices, Players, Setup};

pub use feedback::Feedback;
pub use progress::Progress;
pub use saved::Saved;
pub use selection::{Seeding, Selection};

use crate::checkpoints::{Change, Checkpoint};
use crate::pads::Pads;
use crate::request::Request;
use crate::run::{Origin, Run};
use crate::scores::{Entry, NO_INITIALS, Table};
use crate::venue::{DESKTOP, Venue, Visitors};
use pages::Pages;
use signature::Signature;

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
    pub pads: Pads,
    /// What is on the pad that was pressed last, unless a key has been since.
    pub pad_in_hand: Option<Markings>,
    pub keycaps: Keycaps,
    /// In local time, where the host tells it.
    pub minute_of_day: Option<u32>,
    pub audience: Audience,
    /// The run in progress, or else the last one.
    pub run: Option<Run>,
    pub signature: Signature,
    pub pages: Pages,
    /// How many runs each of two rivals has won since they left the title.
    pub wins: [u32; 2],
    /// How runs are seeded while they are not the daily one.
    pub ordinary_seeding: Seeding,
    /// Kept until the next tick begins.
    pub news: Vec<News>,
    /// Differs each time that the cabinet is started.
    pub entropy: u64,
    /// From CONTINUE until the player is back at a title or at home.
    choices_before_continuing: Option<Choices>,
    random: Random,
}

impl State {
    pub fn new(selection: Selection, saved: Saved, audience: Audience, entropy: u64) -> State {
        State {
            ordinary_seeding: if selection.seeding == Seeding::Daily {
                Seeding::Fresh
            } else {
                selection.seeding
            },
            selection,
            saved,
            feedback: Feedback::default(),
            venue: &DESKTOP,
            pads: Pads::default(),
            pad_in_hand: None,
            keycaps: Keycaps::default(),
            minute_of_day: None,
            audience,
            run: None,
            signature: Signature::default(),
            pages: Pages::default(),
            wins: [0; 2],
            news: Vec::new(),
            entropy,
            choices_before_continuing: None,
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

    pub fn prompts(&self) -> Prompts {
        Prompts {
            equipment: match self.venue.equipment {
                Equipment::Desk if self.pad_in_hand.is_some() => Equipment::Panel,
                equipment => equipment,
            },
            keycaps: self.keycaps,
            button_keys: [Control::A, Control::B, Control::C, Control::D]
                .map(|control| self.saved.settings.bindings.keys(Players::One, Player::One, control).next()),
            second_players_key: self
                .saved
                .settings
                .bindings
                .keys(Players::Two, Player::Two, Control::A)
                .next(),
            markings: self.pad_in_hand.unwrap_or_default(),
        }
    }

    /// For a game that is only being shown, such as a demo.
    pub fn calm_surroundings(&self, best: Best) -> Surroundings {
        Surroundings {
            best,
            opening: Opening::Calm,
            comfort: self.saved.settings.comfort(),
            today: self.selection.today,
            prompts: self.prompts(),
        }
    }

    /// For a demo of the chosen program.
    pub fn demo_surroundings(&self) -> Surroundings {
        self.calm_surroundings(self.saved.scores.best(&self.selection.table(), false))
    }

    /// Those that `run` began with, and what the settings have changed since.
    pub fn surroundings_of(&self, run: &Run) -> Surroundings {
        let best = Best { is_marked: run.entry.is_marked(), ..run.surroundings.best };
        Surroundings {
            comfort: self.saved.settings.comfort(),
            best,
            prompts: self.prompts(),
            ..run.surroundings
        }
    }

    /// In the chosen program.
    pub fn progress(&self) -> Progress {
        Progress::of(self.selection.label(), &self.saved.scores, self.selection.today)
    }

    /// The run whose ghost could be raced: the best on the table.
    pub fn ghost(&self) -> Option<&Entry> {
        let best = self.saved.scores.table(&self.selection.table()).first();
        best.filter(|_| self.selection.label().ghosts == Ghosts::Raced && self.selection.custom.is_none())
    }

    pub fn start_run(&mut self, purpose: Purpose) {
        let seed = match self.selection.seeding {
            Seeding::Fresh => self.random.word(),
            Seeding::Chosen(seed) => seed,
            Seeding::Daily => self.selection.daily_seed(),
        };
        self.start_on_seed(purpose, seed);
        if purpose == Purpose::Play
            && self.selection.seeding != Seeding::Fresh
            && self.selection.label().ghosts == Ghosts::OnPlayedSeeds
        {
            let table = self.saved.scores.table(&self.selection.table());
            let runs = table.iter().map(|entry| entry.run.clone()).collect();
            self.saved.request(Request::FindGhost { runs, seed });
        }
    }

    pub fn start_on_seed(&mut self, purpose: Purpose, seed: u64) {
        self.end_run();
        let setup = self.selection.setup(seed);
        let entry = self.new_entry(matches!(self.selection.seeding, Seeding::Chosen(_)));
        let game = self.new_game(purpose, setup, &entry);
        self.install(game, setup, entry).purpose = purpose;
        self.save_any_checkpoint();
    }

    /// One of the chosen program's, as it was left or else new.
    pub fn take_page(&mut self, number: usize) -> Box<dyn Page> {
        let label = self.selection.label();
        self.pages.take(label.id, number).unwrap_or_else(|| (label.pages[number].open)(self.random.word()))
    }

    /// An unscored run that leaves the title's choices as they are.
    pub fn start_recipe(&mut self, recipe: &Recipe) {
        self.end_run();
        let chosen = self.selection.chosen;
        let choices =
            Choices { difficulty: recipe.difficulty, mode: Some(recipe.mode.into()), ..Choices::default() };
        let setup = chosen.label.setup(&choices, recipe.seed);
        let entry = Entry { table: Table::of(chosen.label, &setup, None), ..self.new_entry(true) };
        let best = self.saved.scores.best_besides(&entry).score;
        let game = chosen.start_custom(&recipe.custom, setup, &self.saved.memory, best);
        self.install(game, setup, entry).purpose = Purpose::Custom;
    }

    /// Starts the last run over, on its own seed and from its own first moment.
    pub fn repeat_run(&mut self) {
        self.end_run();
        let Some(last) = &self.run else { return };
        let game = last.rewound();
        let Run { setup, purpose, .. } = *last;
        let entry = self.new_entry(last.entry.chosen_seed);
        self.install(game, setup, entry).purpose = purpose;
    }

    /// Starts a run on the seed of `rival`, beside its ghost; or says why not.
    pub fn start_race(&mut self, rival: Arc<Replay>) -> Result<(), &'static str> {
        let Selection { catalogue, chosen, seeding, .. } = &self.selection;
        let setup = self.selection.setup(rival.seed);
        if catalogue.player_of(&rival) != Ok((*chosen, setup)) {
            return Err("That ghost is from another game.");
        }
        // Everyone knows the daily seed, so racing on it is no advantage.
        let is_daily = *seeding == Seeding::Daily && rival.seed == self.selection.daily_seed();
        let entry = self.new_entry(!is_daily);
        let mut game = self.new_game(Purpose::Play, setup, &entry);
        game.add_ghost(&setup, &rival)?;
        self.end_run();
        self.install(game, setup, entry).rival = Some(rival);
        self.save_any_checkpoint();
        Ok(())
    }

    fn keeps_checkpoints(&self) -> bool {
        self.audience != Audience::Nobody && self.venue.visitors == Visitors::Regulars
    }

    /// The chosen program's run that can be continued.
    pub fn waiting(&self) -> Option<&Checkpoint> {
        self.saved.checkpoints.of(self.selection.label().id).filter(|_| self.keeps_checkpoints())
    }

    /// Whether the run that waits is the one in progress, or else the last.
    pub fn has_checkpoint(&self) -> bool {
        let (Some(waiting), Some(run)) = (self.waiting(), &self.run) else { return false };
        waiting.entry.run == run.entry.run
    }

    pub fn give_up_waiting_run(&mut self) {
        if let Some(waiting) = self.waiting() {
            let run = waiting.entry.run.clone();
            self.saved.change_checkpoints(Change::Remove { run });
        }
    }

    /// Goes on with the run that waits; or says why not, and leaves it waiting.
    pub fn continue_run(&mut self) -> Result<(), &'static str> {
        const NOT_UNDERSTOOD: &str = "This version cannot continue that run. It is kept.";
        let waiting = self.waiting().ok_or("No run is waiting.")?.clone();
        let setup = waiting.setup(self.selection.label()).ok_or(NOT_UNDERSTOOD)?;
        // Its line may have been saved or signed since the checkpoint.
        let mut entry = self.saved.scores.line_of(&waiting.entry).unwrap_or(&waiting.entry).clone();
        entry.speed = entry.speed.min(waiting.entry.speed).min(self.saved.settings.speed.0);
        if entry.initials == NO_INITIALS {
            entry.initials = self.signature.initials().to_owned();
        }
        let best = self.saved.scores.best_besides(&entry).score;
        let game = self
            .selection
            .chosen
            .resume(&waiting.game, setup, &self.saved.memory, best)
            .ok_or(NOT_UNDERSTOOD)?;
        self.choices_before_continuing = Some(self.selection.choices.clone());
        self.selection.follow(&waiting, &setup);
        self.install(game, setup, entry).origin = Origin::Checkpoint;
        Ok(())
    }

    /// Ends any run. A title can change neither a chosen seed nor the rules, so those of a continued run stop here.
    pub fn leave_run(&mut self) {
        self.end_run();
        if let Some(before) = self.choices_before_continuing.take() {
            self.selection.choices.revision = before.revision;
            if self.selection.seeding != Seeding::Daily {
                self.selection.seeding = self.ordinary_seeding;
            }
        }
    }

    /// If the game says that one is due. The score so far goes with it.
    fn save_any_checkpoint(&mut self) {
        let Some(run) = &self.run else { return };
        if !self.keeps_checkpoints() || run.purpose != Purpose::Play || run.game.phase() != Phase::Playing {
            return;
        }
        let Some(game) = run.game.checkpoint() else { return };
        let entry = Entry { score: run.game.score(), ..run.entry.clone() };
        let checkpoint = Checkpoint { entry, seed: run.setup.seed, game };
        self.save_run();
        self.saved.change_checkpoints(Change::Keep(Box::new(checkpoint)));
    }

    /// The answer to [`Request::FindGhost`]. By now another run may have begun.
    pub fn receive_ghost(&mut self, ghost: &Replay) {
        if let Some(run) = &mut self.run
            && run.purpose == Purpose::Play
            && self.selection.catalogue.player_of(ghost) == Ok((run.cartridge, run.setup))
        {
            run.add_ghost(ghost);
        }
    }

    fn new_entry(&mut self, is_seed_chosen: bool) -> Entry {
        Entry {
            table: self.selection.table(),
            initials: self.signature.initials().to_owned(),
            score: 0,
            date: self.selection.today,
            chosen_seed: is_seed_chosen,
            speed: self.saved.settings.speed.0,
            run: format!("{:016x}", self.random.word()),
        }
    }

    fn new_game(&self, purpose: Purpose, setup: Setup, entry: &Entry) -> Box<dyn Game> {
        let Selection { chosen, custom, .. } = &self.selection;
        let best = self.saved.scores.best_besides(entry).score;
        match custom {
            Some(custom) if purpose == Purpose::Custom => {
                chosen.start_custom(custom, setup, &self.saved.memory, best)
            }
            _ => chosen.start_for(purpose, setup, &self.saved.memory, best),
        }
    }

    fn install(&mut self, game: Box<dyn Game>, setup: Setup, entry: Entry) -> &mut Run {
        self.news.push(News::RunStarted(self.selection.label().id, setup));
        let is_hasty = self.run.as_ref().is_some_and(Run::has_just_flashed);
        let surroundings = Surroundings {
            opening: if is_hasty { Opening::Calm } else { Opening::Bright },
            ..self.calm_surroundings(self.saved.scores.best_besides(&entry))
        };
        let mut run = Run::start(self.selection.chosen, game, setup, surroundings, entry);
        run.earlier_peak = self.progress().peak(setup.mode);
        self.run.insert(run)
    }

    pub fn tick_run(&mut self, input: &Input) {
        let Some(run) = &mut self.run else { return };
        run.tick(input);
        run.entry.speed = run.entry.speed.min(self.saved.settings.speed.0);
        for note in run.game.notes() {
            self.saved.remember(note.clone());
        }
        self.save_any_checkpoint();
    }

    /// For a run that has ended or is being left.
    pub fn end_run(&mut self) {
        let Some(run) = self.run.as_mut().filter(|run| !run.is_ended) else { return };
        run.is_ended = true;
        self.news.push(News::RunEnded { program: run.cartridge.label.id, ticks: run.ticks() });
        if let Some(winner) = run.game.winner().filter(|_| !run.is_unscored()) {
            self.wins[winner as usize] += 1;
        }
        let is_decided = run.game.phase() != Phase::Playing;
        self.save_run();
        if is_decided && self.has_checkpoint() {
            self.give_up_waiting_run();
        }
    }

    /// Saves the score so far.
    pub fn save_run(&mut self) {
        let Some(run) = &mut self.run else { return };
        if self.audience == Audience::Nobody || !run.cartridge.label.keeps_scores() || run.is_unscored() {
            return;
        }
        if let Some(note) =
            progress::note_of_run(run.cartridge.label, run.setup.mode, run.ticks(), &self.saved.memory)
        {
            self.saved.remember(note);
        }
        run.entry.score = run.entry.score.max(run.game.score());
        // A run that was left at once must not take the last real one's place.
        if run.entry.score > 0 || run.game.phase() != Phase::Playing {
            run.saves_awaited += 1;
            self.saved.enter_score(run.entry.clone(), run.replay(), self.venue.days);
            if self.venue.visitors == Visitors::Regulars
                && !self.signature.is_given()
                && run.entry.initials == NO_INITIALS
            {
                let unsigned = &mut self.signature.unsigned;
                unsigned.retain(|entry| {
                    entry.run != run.entry.run && self.saved.scores.place_of(entry).is_some()
                });
                unsigned.push(run.entry.clone());
            }
        }
    }

    /// The last run's place on its table, from 0, if the player should be asked to sign it.
    pub fn place_to_sign(&self) -> Option<usize> {
        let run = self.run.as_ref().filter(|_| self.audience == Audience::Player)?;
        let place = self.saved.scores.place_of(&run.entry)?;
        let is_new_best = run.entry.score > run.surroundings.best.score;
        (is_new_best || !self.signature.is_given()).then_some(place)
    }

    pub fn sign(&mut self, initials: String) {
        let Some(run) = &mut self.run else { return };
        let mut entries = std::mem::take(&mut self.signature.unsigned);
        // One that has been pushed off or cleared away must not come back.
        entries.retain(|entry| entry.run != run.entry.run && self.saved.scores.place_of(entry).is_some());
        entries.push(run.entry.clone());
        for entry in entries.into_iter().filter(|entry| entry.initials != initials) {
            self.saved.enter_score(Entry { initials: initials.clone(), ..entry }, None, self.venue.days);
        }
        run.entry.initials.clone_from(&initials);
        if self.venue.visitors == Visitors::Regulars {
            self.signature.give(initials);
        }
    }
}
