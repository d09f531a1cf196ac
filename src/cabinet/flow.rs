//! How one screen leads to the next, and a run from its start to the score table.

use std::sync::Arc;

use super::kiosk::START_TWO;
use super::run::Run;
use super::scores::{Entry, NO_INITIALS, ReplayName};
use super::screens::home::Home;
use super::screens::scores::{Tables, Wish};
use super::screens::source::Source;
use super::screens::watching::Watching;
use super::screens::{Choice, Screen, pause, results, title};
use super::{Cabinet, Request, STAGES, Seeding, sounds};
use crate::engine::TICKS_PER_SECOND;
use crate::engine::digest::Digest;
use crate::engine::input::{Button, Control, Input};
use crate::engine::memory::Note;
use crate::engine::program::{Opening, Phase, Players, Program, Surroundings};
use crate::engine::replay::Replay;
use crate::games;
use crate::raster::rect;

/// A run that starts sooner than this after the last one opens without a flash.
const CALM_RESTART_TICKS: u32 = TICKS_PER_SECOND;
/// A press that is left over from the run or the initials must not spend a credit.
const RESULTS_GUARD_TICKS: u32 = TICKS_PER_SECOND;
/// A kiosk may lose its power at any moment, so it saves the score so far this often.
const KIOSK_SAVING_TICKS: u64 = 10 * TICKS_PER_SECOND as u64;
const DOUBLE_CLICK_TICKS: u32 = 20;
/// Animations start over after this long, before their clock loses precision.
const LONGEST_ANIMATION_TICKS: u32 = 3600 * TICKS_PER_SECOND;

impl Cabinet {
    pub fn tick(&mut self, input: &Input) {
        self.shielding(|cabinet| cabinet.advance(input));
    }

    fn advance(&mut self, input: &Input) {
        self.screen_ticks = (self.screen_ticks + 1) % LONGEST_ANIMATION_TICKS;
        self.ticks_since_start = self.ticks_since_start.saturating_add(1);
        self.run_moved = false;
        self.cue = (input.is_busy() && !matches!(self.screen, Screen::Playing | Screen::Attract(_)))
            .then_some(sounds::MOVE);
        self.notice.tick();
        self.curtain.tick();
        self.mind_the_kiosk(input);
        self.double_click_ticks = self.double_click_ticks.saturating_sub(1);
        let without_click = (self.double_click_ticks > 0 && (!self.is_playing() || self.is_sketch()))
            .then(|| input.without_press(Button::Click));
        let input = without_click.as_ref().unwrap_or(input);
        let was_clicking =
            !self.is_playing() && (input.was_pressed(Button::Click) || input.was_released(Button::Click));
        let service = if self.is_kiosk() { Choice::Operator } else { Choice::Settings };
        let choice = if input.was_pressed(Button::Service) { Some(service) } else { self.tick_screen(input) };
        if let Some(choice) = choice {
            self.cue = Some(if choice == Choice::Back { sounds::BACK } else { sounds::CONFIRM });
            self.choose(choice);
        }
        if self.screen_ticks == 0 && (!self.is_playing() || self.is_sketch()) && was_clicking {
            self.double_click_ticks = DOUBLE_CLICK_TICKS;
        }
    }

    fn tick_screen(&mut self, input: &Input) -> Option<Choice> {
        let (stage, back) = (self.stage(), input.was_pressed(Button::Back));
        let is_between_runs = matches!(self.screen, Screen::Title(_) | Screen::Results(_));
        let is_paid_for = self.till().is_some_and(|till| !till.is_free);
        if is_paid_for && matches!(self.screen, Screen::Results(_)) && self.screen_ticks < RESULTS_GUARD_TICKS
        {
            return None;
        }
        let items = if is_between_runs { title::items(self.offer()) } else { Vec::new() };
        if self.players().is_some() && is_between_runs && input.was_pressed(START_TWO) {
            return Some(Choice::PlayTogether);
        }
        let (is_kiosk, is_sketch) = (self.is_kiosk(), self.is_sketch());
        if is_kiosk && is_between_runs && input.was_pressed(START_TWO) {
            return self.start_two();
        }
        if is_kiosk && matches!(self.screen, Screen::Results(_)) && input.was_pressed(Control::Start.button())
        {
            self.options.players = Players::One;
        }
        let is_training = self.run.as_ref().is_some_and(|run| run.is_training);
        let is_long_run = self.cartridge().label().is_campaign() && !is_training;
        match &mut self.screen {
            Screen::Playing if is_sketch => self.visit(input),
            Screen::Playing => self.play(input),
            Screen::Operator(_) => return self.tick_operator(input),
            Screen::Attract(_) => return self.tick_showcase(input),
            Screen::Initials(initials) => {
                let initials = initials.tick(stage, input)?;
                self.sign(initials);
            }
            Screen::Settings(editor) => {
                let mut edited = self.settings.clone();
                let stays = editor.tick(stage, &mut edited, input);
                let forgets = editor.take_forgetting();
                if edited.rotate != self.settings.rotate || edited.fullscreen != self.settings.fullscreen {
                    self.curtain.screen_changed();
                }
                self.change_settings(|settings| *settings = edited);
                if forgets {
                    self.remember(Note::ForgetAll);
                    self.announce("Endings, money, cakes and grey are all forgotten.");
                }
                return (!stays).then_some(Choice::Back);
            }
            // Esc paused it, so Esc is what many will press to go on. That must not cost a quarter of an hour.
            Screen::Paused(menu) if back && is_long_run && !menu.is_on_last(pause::items(is_kiosk)) => {
                menu.select_last(pause::items(is_kiosk));
                self.announce("Once more gives up this run.");
            }
            _ if back => return Some(Choice::Back),
            Screen::Carousel(_) => return self.tick_showcase(input),
            Screen::Home(home) => {
                let choice = home.tick(stage, &self.catalogue, input);
                self.chosen = home.selected();
                return choice;
            }
            Screen::Title(menu) => return menu.tick(&items, title::menu_centre(stage), input),
            // A pad's Start is both, and should work the selected button.
            Screen::Paused(_) if input.was_pressed(Button::Pause) && !input.confirms() => {
                return Some(Choice::Resume);
            }
            Screen::Paused(menu) => {
                return menu.tick(pause::items(is_kiosk), pause::menu_centre(stage), input);
            }
            Screen::Results(menu) => {
                return menu.tick(results::items(is_kiosk, is_training), results::menu_centre(stage), input);
            }
            Screen::Scores(tables) => match tables.tick(stage, &self.scores, input)? {
                Wish::Watch(name) => self.requests.push(Request::LoadReplay(name)),
                Wish::Leave => return Some(Choice::Back),
            },
            Screen::Source(source) => return (!source.tick(stage, input)).then_some(Choice::Back),
            Screen::Watching(watching) => return (!watching.tick(stage, input)).then_some(Choice::Back),
        }
        None
    }

    fn choose(&mut self, choice: Choice) {
        let players =
            if choice == Choice::PlayTogether { Players::Two } else { self.players().unwrap_or_default() };
        if matches!(choice, Choice::Play | Choice::PlayTogether | Choice::Race) && !self.can_pay(players) {
            return;
        }
        match (choice, &self.screen) {
            (Choice::PlayTogether, _) => {
                self.options.players = Players::Two;
                self.choose(Choice::Play);
            }
            (Choice::Play, Screen::Paused(_) | Screen::Results(_)) => self.play_again(),
            (Choice::Play, _) => self.start_run(),
            (Choice::Title, _) if self.is_sketch() => self.start_run(),
            (Choice::Scores, _) if self.is_sketch() => self.announce("A sketch keeps no score."),
            (Choice::Games, _) => self.choose_a_game(Choice::Title),
            (Choice::Back, Screen::Title(_)) if self.is_kiosk() => self.choose_a_game(Choice::Back),
            (Choice::Back, Screen::Carousel(_)) => self.attract(),
            // The lineup may have changed, so the operator goes back only to what a player would lose.
            (Choice::Back | Choice::Operator, Screen::Operator(_)) => {
                match self.beneath.pop_if(|screen| {
                    matches!(screen, Screen::Paused(_) | Screen::Initials(_) | Screen::Playing)
                }) {
                    Some(screen) => self.show(screen),
                    None => self.attract(),
                }
            }
            (Choice::Operator, _) => self.open(Screen::Operator(Box::default())),
            (Choice::Race, _) => {
                let name = self.ghost().map(|best| ReplayName::Run(best.run.clone()));
                self.requests.extend(name.map(Request::LoadReplay));
            }
            (Choice::Players(players), _) => self.options.players = players,
            (Choice::Difficulty(difficulty), _) => self.options.difficulty = difficulty,
            (Choice::Train, _) => self.train(),
            (Choice::Resume, _) => self.show(Screen::Playing),
            (Choice::Title, _) | (Choice::Back, Screen::Paused(_) | Screen::Results(_)) => {
                self.end_run();
                if self.is_kiosk() {
                    self.options.players = Players::One;
                }
                self.show(Screen::Title(Default::default()));
            }
            (Choice::Back, Screen::Title(_)) => {
                self.show(Screen::Home(Home::new(&self.catalogue, self.chosen)))
            }
            (Choice::Back, Screen::Home(_)) => self.quit(),
            (Choice::Back, _)
            | (Choice::Settings, Screen::Settings(_))
            | (Choice::Source, Screen::Source(_)) => {
                if let Some(screen) = self.beneath.pop() {
                    self.show(screen);
                }
            }
            (Choice::Scores, _) => {
                let (table, latest) =
                    (self.table_of(self.cartridge().label()), self.run.as_ref().map(|run| &run.entry));
                self.open(Screen::Scores(Tables::new(self.cartridge().label(), table, &self.scores, latest)));
            }
            (Choice::Settings, _) => self.open(Screen::Settings(Default::default())),
            (Choice::Source, _) => {
                let stage = STAGES[self.options.orientation as usize];
                self.open(Screen::Source(Source::new(
                    self.cartridge().label(),
                    0,
                    rect(0.0, 0.0, stage.x, stage.y),
                )));
            }
        }
    }

    /// Opens the selected program's source, or closes it.
    pub fn toggle_source(&mut self) {
        self.choose(Choice::Source);
    }

    /// The answer to [`Request::LoadReplay`]. The title asks for one to race, and the scores for one to watch.
    pub fn replay_loaded(&mut self, replay: Replay) {
        self.shielding(|cabinet| {
            let outcome = match cabinet.screen {
                Screen::Title(_) => cabinet.race(Arc::new(replay)),
                Screen::Scores(_) => {
                    cabinet.watch(replay).map_err(|why| format!("That run cannot be shown: {why}."))
                }
                _ => Ok(()),
            };
            outcome.unwrap_or_else(|why| cabinet.announce(&why));
        });
    }

    /// Starts a run on the seed of `rival`, beside its ghost.
    fn race(&mut self, rival: Arc<Replay>) -> Result<(), String> {
        let fits = games::player_of(&self.catalogue, &rival) == Ok(self.chosen)
            && rival.setup == self.setup_of(self.cartridge().label(), rival.setup.seed);
        let race = self.cartridge().race().filter(|_| fits).ok_or("That ghost is from another game.")?;
        let program = race(&rival)?;
        // Everyone knows the daily seed, so racing on it is no advantage.
        let is_daily = self.options.seeding == Seeding::Daily && rival.setup.seed == self.daily_seed();
        self.start_run_on(
            if is_daily { Seeding::Daily } else { Seeding::Chosen(rival.setup.seed) },
            Some(program),
        );
        if let Some(run) = &mut self.run {
            run.rival = Some(rival);
        }
        Ok(())
    }

    fn train(&mut self) {
        let program = self.cartridge().training(&self.memory);
        self.start_run_on(self.options.seeding, program);
        self.run.iter_mut().for_each(|run| run.is_training = true);
    }

    fn play_again(&mut self) {
        if self.run.as_ref().is_some_and(|run| run.is_training && run.program.phase() == Phase::Playing) {
            return self.train();
        }
        let rival = self.run.as_ref().and_then(|run| run.rival.clone());
        if rival.is_none_or(|rival| self.race(rival).is_err()) {
            self.start_run();
        }
    }

    /// Starts showing a saved run, or says why it cannot.
    pub fn watch(&mut self, replay: Replay) -> Result<(), String> {
        let cartridge = self.catalogue[games::player_of(&self.catalogue, &replay)?].clone();
        self.open(Screen::Watching(Box::new(Watching::new(cartridge, replay))));
        Ok(())
    }

    pub(super) fn show(&mut self, screen: Screen) {
        (self.screen, self.screen_ticks) = (screen, 0);
        self.curtain.screen_changed();
    }

    /// Shows `screen` until the player steps back from it. Settings and source
    /// take each other's place, so that the way back never grows long.
    fn open(&mut self, screen: Screen) {
        self.interrupt();
        if !matches!(self.screen, Screen::Settings(_) | Screen::Source(_)) {
            self.beneath.push(std::mem::replace(&mut self.screen, Screen::Playing));
        }
        self.show(screen);
    }

    fn daily_seed(&self) -> u64 {
        Digest::new().bytes(self.options.today.to_string().as_bytes()).finish()
    }

    pub fn start_run(&mut self) {
        self.start_run_on(self.options.seeding, None);
    }

    fn start_run_on(&mut self, seeding: Seeding, program: Option<Box<dyn Program>>) {
        self.end_run();
        let (cartridge, today) = (self.cartridge().clone(), self.options.today);
        let seed = match seeding {
            Seeding::Fresh => self.random.word(),
            Seeding::Chosen(seed) => seed,
            Seeding::Daily => self.daily_seed(),
        };
        let entry = Entry {
            table: self.table_of(cartridge.label()),
            initials: NO_INITIALS.into(),
            score: 0,
            date: today,
            chosen_seed: matches!(seeding, Seeding::Chosen(_)),
            speed: self.settings.speed.0,
            run: format!("{:016x}", self.random.word()),
        };
        let opening =
            if self.ticks_since_start < CALM_RESTART_TICKS { Opening::Calm } else { Opening::Bright };
        let surroundings = Surroundings {
            best: self.scores.best(&entry.table),
            opening,
            comfort: self.settings.comfort(),
            today,
            is_kiosk: self.is_kiosk(),
        };
        let setup = self.setup_of(cartridge.label(), seed);
        self.latest_seed = seed;
        self.pay();
        let program = program.unwrap_or_else(|| cartridge.start_remembering(&setup, &self.memory));
        self.run = Some(Run::start(cartridge, program, setup, surroundings, entry));
        (self.ticks_since_start, self.run_moved) = (0, true);
        self.show(Screen::Playing);
    }

    /// Pauses any game. Its score so far is saved, since a paused game may be left until the power goes.
    pub fn interrupt(&mut self) {
        if self.is_playing() && self.is_in_run() && !self.is_sketch() {
            self.show(Screen::Paused(Default::default()));
            if self.run.as_ref().is_some_and(|run| run.program.score() != run.entry.score) {
                self.save_run();
            }
        }
    }

    /// Asks to stop, after saving the score of any run in progress, and any initials entered so far.
    pub fn quit(&mut self) {
        self.keep_initials_so_far();
        self.end_run();
        self.requests.push(Request::Quit);
    }

    /// A sketch has no pause and no results: it ends, or Esc ends it, and there is the home screen.
    fn visit(&mut self, input: &Input) {
        let leaves = input.was_pressed(Button::Back);
        if !leaves {
            self.tick_run(input);
        }
        if leaves || self.program().is_none_or(|program| program.phase() == Phase::Over) {
            self.end_run();
            self.show(Screen::Home(Home::new(&self.catalogue, self.chosen)));
        }
    }

    fn tick_run(&mut self, input: &Input) {
        let Some(run) = &mut self.run else { return };
        run.tick(input);
        run.entry.speed = run.entry.speed.min(self.settings.speed.0);
        self.run_moved = true;
        run.program.notes().to_vec().into_iter().for_each(|note| self.remember(note));
    }

    fn play(&mut self, input: &Input) {
        let starts = input.was_pressed(Control::Start.button()) && self.cartridge().label().is_campaign();
        // A pad's Start is Pause too, and in a program's own menu it should confirm.
        let confirms = starts && self.program().is_some_and(|program| program.is_choosing());
        if self.is_in_run()
            && (input.was_pressed(Button::Back) || !confirms && (starts || input.was_pressed(Button::Pause)))
        {
            return self.interrupt();
        }
        self.tick_run(input);
        let Some(run) = &self.run else { return };
        match run.program.phase() {
            Phase::Playing if self.kiosk.is_some() && run.ticks() % KIOSK_SAVING_TICKS == 0 => {
                self.save_run()
            }
            Phase::Playing => {}
            Phase::Over if run.is_ended => self.await_results(),
            Phase::Ending | Phase::Over => self.end_run(),
        }
    }
}
