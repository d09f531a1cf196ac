//! The shell: keeps the screens in a stack, and follows the transitions that they return.

use std::sync::Arc;

use engine::game::{Menus, Purpose};
use engine::input::{Button, Input};
use engine::replay::Replay;
use engine::sound::Soundtrack;
use raster::{Rect, Scene};

use crate::launch;
use crate::machine::{Machine, Order};
use crate::request::{Reply, Request};
use crate::run::Clip;
use crate::screens::countdown::Countdown;
use crate::screens::game_page::GamePage;
use crate::screens::home::Home;
use crate::screens::initials::Initials;
use crate::screens::pause::Pause;
use crate::screens::playing::Playing;
use crate::screens::question::Question;
use crate::screens::results::Results;
use crate::screens::scores::Tables;
use crate::screens::screen::{KeyMode, Screen, ScreenName};
use crate::screens::settings::SettingsScreen;
use crate::screens::source::Source;
use crate::screens::title::Title;
use crate::screens::watching::Watching;
use crate::state::State;
use crate::transition::{Destination, Transition};
use crate::venue::ALONE;
use crate::widgets::double_click::DoubleClickGuard;

#[derive(Clone)]
pub struct Shell {
    pub state: State,
    screen: Box<dyn Screen>,
    /// The screens to go back to, nearest last.
    beneath: Vec<Box<dyn Screen>>,
    double_click: DoubleClickGuard,
    /// Whether the last thing asked for was a race. A replay that comes from a slow disk may be for something else.
    awaits_rival: bool,
}

impl Shell {
    pub fn at_home(state: State) -> Shell {
        Shell { screen: Box::new(Home::new(&state.selection)), ..Shell::at_title(state) }
    }

    /// At the chosen program's title.
    pub fn at_title(state: State) -> Shell {
        Shell {
            screen: Box::new(Title::new(&state)),
            state,
            beneath: Vec::new(),
            double_click: Default::default(),
            awaits_rival: false,
        }
    }

    /// In a run of the only program that there is. Its title is the way out.
    pub fn alone(mut state: State) -> Shell {
        state.venue = &ALONE;
        let mut shell = Shell::at_title(state);
        shell.start_run(Purpose::Play);
        shell
    }

    /// Starts showing a saved run, or says why it cannot.
    pub fn watch(&mut self, replay: Replay) -> Result<(), String> {
        let (cartridge, setup) = self.state.selection.catalogue.player_of(&replay)?;
        self.open(Watching::saved(cartridge, setup, replay));
        Ok(())
    }

    /// Whether a click works a game, where a quick second one is meant.
    pub(crate) fn is_in_game(&self) -> bool {
        self.screen.name() == ScreenName::Playing && self.state.selection.label().menus == Menus::Usual
    }

    pub(crate) fn ask_screen(&mut self, input: &Input) -> Option<Transition> {
        self.screen.tick(&mut self.state, input)
    }

    pub(crate) fn go(&mut self, destination: Destination) {
        self.awaits_rival = destination == Destination::Race;
        let state = &mut self.state;
        match destination {
            Destination::Play(party) => {
                let screen = launch::play(party, state);
                self.show_any(Some(screen));
            }
            Destination::PlayAgain(party) => {
                let screen = launch::play_again(party, state);
                self.show_any(screen);
            }
            Destination::Continue => match state.continue_run() {
                Ok(()) => self.show(Playing::default()),
                Err(why) => state.feedback.announce(why),
            },
            Destination::Race => {
                let screen = launch::ask_for_rival(state);
                self.show_any(screen);
            }
            Destination::Train => self.start_run(Purpose::Training),
            Destination::Page(number) => {
                let page = GamePage::open(state, number);
                self.open(page);
            }
            Destination::StartedRun => {
                self.beneath.clear();
                self.show(Playing::default());
            }
            Destination::Practise => {
                let screen = launch::practise_the_end(state);
                self.show_any(screen);
            }
            Destination::SlowMotion => {
                if let Some(run) = &state.run {
                    let watching = Watching::last_seconds(run, state.surroundings_of(run));
                    self.open(watching);
                }
            }
            Destination::Pause => self.pause(),
            Destination::Ask(leaving) => self.show(Question::new(leaving)),
            Destination::GetReady => self.show(Countdown::default()),
            Destination::Resume => self.screen = Box::new(Playing::default()),
            Destination::Initials(place) => self.show(Initials::new(&self.state, place)),
            Destination::Results => self.show(Results::default()),
            Destination::Title => match state.selection.label().menus {
                Menus::None => self.start_run(Purpose::Play),
                Menus::Usual => {
                    state.leave_run();
                    state.wins = [0; 2];
                    self.show(Title::new(&self.state));
                }
            },
            Destination::Home | Destination::Games => {
                state.leave_run();
                state.selection.practice_from_tick = None;
                state.selection.custom = None;
                self.show(Home::new(&self.state.selection));
            }
            Destination::Scores => {
                if state.selection.label().keeps_scores() {
                    self.open_scores();
                } else {
                    state.feedback.announce("This program keeps no score.");
                }
            }
            Destination::Settings => self.toggle(SettingsScreen::new(&self.state)),
            Destination::Source => match Source::new(&state.selection) {
                Some(source) => self.toggle(source),
                None => state.feedback.announce("This program does not show its source."),
            },
            Destination::Back => self.go_back(),
            Destination::Quit => {
                self.abandon_screens();
                self.state.saved.request(Request::Quit);
            }
        }
    }

    /// Ends whatever was going on, keeps what was earned, and waits unseen at the title.
    pub(crate) fn put_away(&mut self) {
        self.abandon_screens();
        self.beneath.clear();
        self.state.wins = [0; 2];
        self.awaits_rival = false;
        self.screen = Box::new(Title::new(&self.state));
    }

    fn abandon_screens(&mut self) {
        for screen in self.beneath.iter().chain([&self.screen]) {
            screen.abandon(&mut self.state);
        }
        self.state.end_run();
    }

    fn start_run(&mut self, purpose: Purpose) {
        let screen = launch::start(purpose, &mut self.state);
        self.show_any(Some(screen));
    }

    /// The results lead to their own run's table, which for a daily run may not be today's.
    fn open_scores(&mut self) {
        let table = match &self.state.run {
            Some(run) if self.screen.name() == ScreenName::Results => run.entry.table.clone(),
            _ => self.state.selection.table(),
        };
        self.open(Tables::new(&self.state, table));
    }

    /// Its score so far is saved, since a paused game may be left until the power goes.
    fn pause(&mut self) {
        self.show(Pause::default());
        if self.state.run.as_ref().is_some_and(|run| run.game.score() > run.entry.score) {
            self.state.save_run();
        }
    }

    fn interrupt(&mut self) {
        if (self.is_in_game() || self.screen.leads_into_play()) && self.state.is_in_run() {
            self.pause();
        }
    }

    fn show(&mut self, screen: impl Screen + 'static) {
        self.show_any(Some(Box::new(screen)));
    }

    fn show_any(&mut self, screen: Option<Box<dyn Screen>>) {
        if let Some(screen) = screen {
            self.screen = screen;
            self.state.feedback.screen_changed();
        }
    }

    /// Shows `screen` until the player steps back from it. Settings and source
    /// take each other's place, so that the way back never grows long.
    fn open(&mut self, screen: impl Screen + 'static) {
        self.interrupt();
        let covered = std::mem::replace(&mut self.screen, Box::new(screen));
        if !matches!(covered.name(), ScreenName::Settings | ScreenName::Source) {
            self.beneath.push(covered);
        }
        self.state.feedback.screen_changed();
    }

    fn toggle(&mut self, screen: impl Screen + 'static) {
        if self.screen.name() == screen.name() { self.go_back() } else { self.open(screen) }
    }

    fn go_back(&mut self) {
        let screen = self.beneath.pop();
        self.show_any(screen);
    }

    /// The title asks for a replay to race, and the scores for one to watch.
    fn use_replay(&mut self, replay: Replay) {
        let outcome = match self.screen.name() {
            ScreenName::Title if self.awaits_rival => self
                .state
                .start_race(Arc::new(replay))
                .map(|()| self.show(Playing::default()))
                .map_err(String::from),
            ScreenName::Scores => {
                self.watch(replay).map_err(|why| format!("That run cannot be shown: {why}."))
            }
            _ => Ok(()),
        };
        if let Err(why) = outcome {
            self.state.feedback.announce(&why);
        }
    }
}

impl Machine for Shell {
    fn state(&self) -> &State {
        &self.state
    }

    fn state_mut(&mut self) -> &mut State {
        &mut self.state
    }

    fn screen_name(&self) -> ScreenName {
        self.screen.name()
    }

    fn stage(&self) -> Rect {
        self.screen.stage(&self.state)
    }

    fn key_mode(&self) -> KeyMode {
        self.screen.key_mode(&self.state)
    }

    fn tick(&mut self, input: &Input) {
        let is_in_menu = self.screen.name() != ScreenName::Playing;
        self.state.begin_tick(input, is_in_menu);
        let guarded = self.double_click.filter(input);
        let input = if self.is_in_game() { input } else { &guarded };
        let transition = if input.was_pressed(Button::Service) {
            Some(Transition::forward(Destination::Settings))
        } else {
            self.ask_screen(input)
        };
        let Some(transition) = transition else { return };
        self.state.feedback.sound = transition.sound;
        self.go(transition.to);
        if is_in_menu && self.state.feedback.screen_ticks == 0 && !self.is_in_game() {
            self.double_click.screen_opened_by(input);
        }
    }

    fn view(&self, scene: &mut Scene) {
        self.screen.view(&self.state, scene);
    }

    fn listen(&self, soundtrack: &mut Soundtrack) {
        self.screen.sounds(soundtrack);
        if let Some(run) = self.state.moved_run() {
            soundtrack.hushes = run.age_ticks > 0 && run.game.hushes();
            run.game.add_sounds(soundtrack);
        }
        soundtrack.music = None;
        for screen in self.beneath.iter().chain([&self.screen]) {
            soundtrack.music = screen.music(&self.state, soundtrack.music);
        }
    }

    fn receive(&mut self, reply: Reply) {
        let State { saved, run, feedback, .. } = &mut self.state;
        match reply {
            Reply::ScoresChanged(news) => saved.scores.absorb(news, run.as_ref().map(|run| &*run.entry.run)),
            Reply::RunSaved(id) => {
                if let Some(run) = run.as_mut().filter(|run| run.entry.run == id) {
                    run.saves_awaited = run.saves_awaited.saturating_sub(1);
                }
            }
            // Any sooner, and the answer to an earlier save could bring them back.
            Reply::ScoresCleared(program) => {
                saved.scores.clear(program);
                feedback.announce("The scores are cleared.");
                let whose = program.map_or("all", |id| id.0);
                saved.request(Request::Log(format!("scores cleared: {whose}")));
            }
            Reply::Replay(replay) => self.use_replay(replay),
            Reply::Brought(replay) => {
                if let Err(why) = self.watch(replay) {
                    self.state.feedback.announce(&format!("That run cannot be shown: {why}."));
                }
            }
            Reply::Ghost(replay) => self.state.receive_ghost(&replay),
            Reply::Notice(words) => feedback.announce(&words),
            Reply::LedgerSaved(..) | Reply::Problem(_) => {}
        }
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::StartRun => self.start_run(self.state.selection.purpose()),
            Order::Interrupt => self.interrupt(),
            Order::ToggleSource => self.go(Destination::Source),
            Order::FitScreen(_) => {}
            Order::Quit => self.go(Destination::Quit),
        }
    }

    fn clip(&self) -> Option<Clip> {
        self.screen.clip(&self.state)
    }
}
