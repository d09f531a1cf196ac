//! The [`Kiosk`] itself: coins, paying, going back to attract, the way out, and recovering from a panic.

use std::cell::RefCell;

use engine::game::Phase;
use engine::input::{Button, Control, Input, Player, START_TWO};
use engine::setup::{Orientation, Players};
use engine::sound::Soundtrack;
use engine::{TICK_SECONDS, TICKS_PER_SECOND};
use raster::{Color, Rect, Scene};

use super::arcade::{self, ARCADE};
use super::faults::catch_panic;
use super::house::House;
use super::lineup::Lineup;
use super::night::Night;
use super::screens::attract::Attract;
use super::screens::carousel::Carousel;
use super::screens::operator::Operator;
use super::screens::screen::{KioskScreen, Step};
use super::signs;
use super::surround::Surround;
use crate::ledger::Ledger;
use crate::machine::{Backlight, Machine, Order};
use crate::request::{Reply, Request};
use crate::run::Clip;
use crate::screens::screen::{KeyMode, ScreenName};
use crate::settings::{Exit, Preset};
use crate::shell::Shell;
use crate::sounds;
use crate::state::{News, State};
use crate::transition::{Destination, Party, Transition};
use crate::widgets::double_click::DoubleClickGuard;

const EXIT_HOLD_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// The power may go at any moment, so the score so far is saved this often.
const SAVING_TICKS: u64 = 10 * TICKS_PER_SECOND as u64;
/// A program that panics whenever it is shown is reported at most this often.
const QUIET_TICKS: u32 = 60 * TICKS_PER_SECOND;

pub struct Kiosk {
    shell: Shell,
    /// While there is one, the shell's is neither seen nor heard.
    screen: Option<Box<dyn KioskScreen>>,
    house: House,
    night: Night,
    double_click: DoubleClickGuard,
    /// Unless portrait was asked for, it stands upright on whatever screen it finds.
    follows_screen: bool,
    /// What a program said as it panicked while it was drawn or heard. The next tick recovers.
    fault: RefCell<Option<String>>,
    ticks_since_fault: u32,
}

impl Kiosk {
    /// In attract, with the programs that the settings enable.
    pub fn in_attract(state: State, ledger: Ledger) -> Kiosk {
        let mut kiosk = Kiosk::new(state, ledger, Lineup::Enabled);
        kiosk.shell.state.selection.chosen = kiosk.house.lineup.programs(&kiosk.shell.state)[0];
        kiosk.screen = Some(Box::new(Attract::new(kiosk.house.random.word())));
        kiosk
    }

    /// At the title of the chosen program, which is the only one on offer.
    pub fn at_title(state: State, ledger: Ledger) -> Kiosk {
        let lineup = Lineup::Only(state.selection.chosen);
        Kiosk::new(state, ledger, lineup)
    }

    fn new(mut state: State, ledger: Ledger, lineup: Lineup) -> Kiosk {
        state.venue = &ARCADE;
        state.selection.practice_from_tick = None;
        state.saved.settings.bindings.automatic = Preset::Cabinet;
        let playable = state.selection.catalogue.iter().filter(|game| game.label.needs <= ARCADE.equipment);
        state.selection.catalogue = playable.copied().collect();
        let mut house = House::new(ledger, lineup, &state);
        // Even if it changes nothing, its answer brings the books, should they have been unreadable so far.
        house.cashier.exchange(&mut state);
        state
            .saved
            .request(Request::Log(format!("switched on, with {} credits", house.cashier.ledger.credits)));
        Kiosk {
            follows_screen: state.selection.choices.orientation == Orientation::Landscape,
            shell: Shell::at_title(state),
            screen: None,
            house,
            night: Night::JUST_WOKEN,
            double_click: DoubleClickGuard::default(),
            fault: RefCell::new(None),
            ticks_since_fault: u32::MAX,
        }
    }

    fn advance(&mut self, input: &Input) {
        let is_in_menu = !matches!(self.screen_name(), ScreenName::Playing | ScreenName::Attract);
        self.shell.state.begin_tick(input, is_in_menu);
        self.ticks_since_fault = self.ticks_since_fault.saturating_add(1);
        self.take_coins(input);
        self.watch_panel(input);
        let is_in_attract = self.screen_name() == ScreenName::Attract;
        self.night.tick(is_in_attract, &self.house.cashier, &self.shell.state, input);
        if self.night.is_asleep {
            return;
        }

        let was_playing = self.screen_name() == ScreenName::Playing;
        let guarded = self.double_click.filter(input);
        let input = if was_playing { input } else { &guarded };
        if input.was_pressed(Button::Service) {
            self.toggle_operator();
        } else if let Some(screen) = &mut self.screen {
            if let Some(step) = screen.tick(&mut self.shell.state, &mut self.house, input) {
                self.take_step(step);
            }
        } else {
            self.tick_shell(input);
        }
        let has_opened_a_menu =
            self.shell.state.feedback.screen_ticks == 0 && self.screen_name() != ScreenName::Playing;
        if has_opened_a_menu && !was_playing {
            self.double_click.screen_opened_by(input);
        }
    }

    fn take_coins(&mut self, input: &Input) {
        let cashier = &mut self.house.cashier;
        let state = &mut self.shell.state;
        cashier.refusal.advance(TICK_SECONDS);
        cashier.coin.advance(TICK_SECONDS);
        for player in Player::BOTH {
            if input.was_pressed(Button::Of(player, Control::Coin)) {
                cashier.take_coin(state);
            }
        }
    }

    /// Quits or goes back to attract, if it is time to.
    fn watch_panel(&mut self, input: &Input) {
        let panel = &mut self.house.panel;
        let terms = &self.shell.state.saved.settings.kiosk;
        panel.tick(input);
        let is_idle = panel.idle_ticks >= terms.idle_seconds.0 * TICKS_PER_SECOND;
        let leaves = match terms.exit {
            Exit::Never => false,
            Exit::Hold => panel.has_just_been_held(Button::Back, EXIT_HOLD_TICKS),
            Exit::Escape => input.was_pressed(Button::Back),
        };
        if leaves {
            self.shell.obey(Order::Quit);
        } else if is_idle && self.screen_name() != ScreenName::Attract {
            self.attract();
        }
    }

    fn tick_shell(&mut self, input: &Input) {
        let screen = self.shell.screen_name();
        let state = &mut self.shell.state;
        if screen == ScreenName::Results && arcade::is_guarded(state) {
            return;
        }
        let deaf_to_retry = input.without_press(Button::Retry);
        let input = if arcade::hears_retry(screen, state) { input } else { &deaf_to_retry };
        if matches!(screen, ScreenName::Title | ScreenName::Results) && input.was_pressed(START_TWO) {
            if !state.selection.label().is_for_two() {
                return self.start_two();
            }
        } else if screen == ScreenName::Results && input.was_pressed(Control::Start.button()) {
            // The partner may have gone.
            state.selection.choices.players = Players::One;
        }
        let transition = self.shell.ask_screen(input);
        let state = &mut self.shell.state;
        if let Some(run) = state.moved_run()
            && run.game.phase() == Phase::Playing
            && run.ticks().is_multiple_of(SAVING_TICKS)
        {
            state.save_run();
        }
        if let Some(transition) = transition {
            self.follow(transition);
        }
    }

    fn take_step(&mut self, step: Step) {
        match step {
            Step::Forward(destination) => self.follow(Transition::forward(destination)),
            Step::StartTwo => self.start_two(),
            Step::Back => {
                self.shell.state.feedback.sound = Some(sounds::BACK);
                self.leave_own_screen();
            }
        }
    }

    /// Lets the shell follow `transition` if it is paid for, and takes over those that lead out of a game.
    fn follow(&mut self, mut transition: Transition) {
        let state = &mut self.shell.state;
        if transition.to == Destination::Title && state.is_in_run() {
            // A stranger has no later run on which to sign this one.
            state.end_run();
            transition = state.place_to_sign().map_or(transition, Transition::to_initials);
        }
        state.feedback.sound = transition.sound.or(state.feedback.sound);
        let players = match transition.to {
            Destination::Play(Party::Two) | Destination::PlayAgain(Party::Two) => Some(Players::Two),
            Destination::Play(Party::AsChosen)
            | Destination::PlayAgain(Party::AsChosen)
            | Destination::Race => Some(state.selection.players()),
            _ => None,
        };
        if players.is_some_and(|players| !self.house.cashier.admits(players, state)) {
            return;
        }
        let has_choice = self.house.lineup.programs(state).len() > 1;
        match transition.to {
            Destination::Home | Destination::Games if has_choice => self.show(Carousel::default()),
            Destination::Home => self.attract(),
            Destination::Games => {
                self.house.lineup.turn(0, state);
                self.go_to_title();
            }
            Destination::Title => self.go_to_title(),
            destination => {
                self.screen = None;
                self.shell.go(destination);
            }
        }
    }

    fn go_to_title(&mut self) {
        self.shell.state.selection.choices.players = Players::One;
        self.screen = None;
        self.shell.go(Destination::Title);
    }

    /// Start 2 on a game for one goes to the next game for two, where a second press begins it.
    fn start_two(&mut self) {
        let state = &mut self.shell.state;
        let lineup = self.house.lineup;
        let mut onward = (0..lineup.programs(state).len() as i32).map(|steps| lineup.neighbour(steps, state));
        let Some(game) = onward.find(|game| game.label.is_for_two()) else {
            return state.feedback.announce("These games are for one player. Press start 1.");
        };
        if game == state.selection.chosen {
            self.follow(Transition::forward(Destination::Play(Party::Two)));
        } else if self.house.cashier.admits(Players::Two, state) {
            state.selection.chosen = game;
            self.show(Carousel::for_two());
        }
    }

    fn toggle_operator(&mut self) {
        self.shell.state.feedback.sound = Some(sounds::CONFIRM);
        if self.screen_name() == ScreenName::Operator {
            return self.leave_own_screen();
        }
        self.shell.obey(Order::Interrupt);
        self.screen = Some(Box::new(Operator::default()));
        self.shell.state.feedback.screen_changed();
    }

    /// The lineup may have changed, so it goes back only to what a player would lose.
    fn leave_own_screen(&mut self) {
        if matches!(self.shell.screen_name(), ScreenName::Playing | ScreenName::Paused | ScreenName::Initials)
        {
            self.screen = None;
            self.shell.state.feedback.screen_changed();
        } else {
            self.attract();
        }
    }

    fn attract(&mut self) {
        let attract = Attract::new(self.house.random.word());
        self.show(attract);
    }

    /// Whatever was going on ends, and its score is kept.
    fn show(&mut self, screen: impl KioskScreen + 'static) {
        self.shell.put_away();
        let state = &mut self.shell.state;
        self.house.lineup.turn(0, state);
        self.house.forget_choices(&mut state.selection);
        state.feedback.screen_changed();
        self.screen = Some(Box::new(screen));
    }

    /// What is around the shell's screen, if that is up and leaves room for anything.
    fn surround(&self) -> Option<Surround> {
        Surround::of(&self.shell).filter(|_| self.screen.is_none())
    }

    fn view_shell(&self, scene: &mut Scene) {
        match self.surround() {
            Some(surround) => surround.draw(&self.shell, scene),
            None => self.shell.view(scene),
        }
    }

    /// Books the runs that the shell has started and ended.
    fn hear_news(&mut self) {
        let state = &mut self.shell.state;
        for news in std::mem::take(&mut state.news) {
            match news {
                News::RunStarted(program, setup) => {
                    self.house.latest_seed = setup.seed;
                    self.house.cashier.start_play(program, setup.players, state);
                }
                News::RunEnded { program, ticks } => self.house.cashier.end_play(program, ticks, state),
                News::Problem(problem) => self.house.report(problem, state),
            }
        }
    }

    /// Does `work`, in which a program may panic.
    fn guarded(&mut self, work: impl FnOnce(&mut Kiosk)) {
        if let Some(message) = self.fault.take() {
            self.recover(&message);
        }
        let outcome = catch_panic(|| work(self));
        self.hear_news();
        if let Err(message) = outcome {
            self.recover(&message);
        }
    }

    /// Like [`Kiosk::guarded`], for work that changes nothing. Says whether it went well.
    fn guarded_look(&self, look: impl FnOnce()) -> bool {
        catch_panic(look).map_err(|message| self.fault.replace(Some(message))).is_ok()
    }

    /// Keeps what can be kept of the score, gives the credits back, and goes to the next program's attract.
    fn recover(&mut self, message: &str) {
        let screen = self.screen_name();
        let state = &mut self.shell.state;
        let was_demo = matches!(screen, ScreenName::Attract | ScreenName::Home);
        let was_paid = self.house.cashier.refund(state);
        let is_news = std::mem::take(&mut self.ticks_since_fault) >= QUIET_TICKS || was_paid || !was_demo;
        let tick = match &state.run {
            Some(run) if !run.is_ended => format!(", tick {}", run.ticks()),
            _ => String::new(),
        };
        let report = format!(
            "{} panicked on the {} screen (seed {}{tick}): {message}",
            state.selection.label().id,
            screen.in_trace(),
            self.house.latest_seed,
        );
        let _ = catch_panic(|| state.end_run());
        state.run = None;
        if is_news {
            self.house.report(report, state);
        }
        self.house.lineup.turn(1, state);
        self.attract();
        self.hear_news();
    }
}

impl Machine for Kiosk {
    fn state(&self) -> &State {
        &self.shell.state
    }

    fn state_mut(&mut self) -> &mut State {
        &mut self.shell.state
    }

    fn screen_name(&self) -> ScreenName {
        match &self.screen {
            Some(screen) => screen.name(),
            None => self.shell.screen_name(),
        }
    }

    fn stage(&self) -> Rect {
        match &self.screen {
            Some(screen) => screen.stage(self.state()),
            None if self.surround().is_some() => self.state().selection.menu_stage(),
            None => self.shell.stage(),
        }
    }

    fn key_mode(&self) -> KeyMode {
        match &self.screen {
            Some(screen) => screen.key_mode(),
            None => self.shell.key_mode(),
        }
    }

    fn tick(&mut self, input: &Input) {
        self.guarded(|kiosk| kiosk.advance(input));
    }

    fn view(&self, scene: &mut Scene) {
        if self.night.is_asleep {
            return scene.clear(Color::BLACK);
        }
        let stage = scene.stage();
        let is_drawn = self.guarded_look(|| match &self.screen {
            Some(screen) => screen.view(self.state(), &self.house, scene),
            None => self.view_shell(scene),
        });
        if !is_drawn {
            scene.reset(stage.width, stage.height);
            scene.snap_glows();
        }
        signs::view(self.screen_name(), self.state(), &self.house, self.surround(), scene);
    }

    fn listen(&self, soundtrack: &mut Soundtrack) {
        self.guarded_look(|| match &self.screen {
            _ if self.night.is_asleep => soundtrack.music = None,
            Some(screen) => {
                screen.sounds(self.state(), soundtrack);
                soundtrack.music = screen.music(self.state());
            }
            None => self.shell.listen(soundtrack),
        });
    }

    fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::LedgerSaved(ledger, bookings) => self.house.cashier.compare_with_disk(ledger, bookings),
            Reply::Problem(problem) => self.house.report(problem, &mut self.shell.state),
            Reply::Replay(_) | Reply::Ghost(_) | Reply::Brought(_) => {
                if self.screen.is_none() {
                    self.guarded(|kiosk| kiosk.shell.receive(reply));
                }
            }
            reply => self.shell.receive(reply),
        }
    }

    fn obey(&mut self, order: Order) {
        let state = &mut self.shell.state;
        match order {
            // It never turns in the middle of a run.
            Order::FitScreen(size) => {
                state.selection.kiosk_screen = Some(size).filter(|size| size.x > 0.0 && size.y > 0.0);
                if self.follows_screen && !state.is_in_run() {
                    state.selection.choices.orientation =
                        if size.y > size.x { Orientation::Portrait } else { Orientation::Landscape };
                }
            }
            Order::ToggleSource => {}
            Order::StartRun => {
                self.screen = None;
                self.guarded(|kiosk| kiosk.shell.obey(order));
            }
            Order::Interrupt | Order::Quit => self.guarded(|kiosk| kiosk.shell.obey(order)),
        }
    }

    fn clip(&self) -> Option<Clip> {
        self.shell.clip()
    }

    fn backlight(&self) -> Option<Backlight> {
        Some(if self.night.is_asleep { Backlight::Asleep } else { Backlight::Lit })
    }

    fn credits(&self) -> u64 {
        self.house.cashier.ledger.credits
    }
}
