//! The [`Kiosk`] itself: what it does on every tick, whichever screen is up.

use engine::TICKS_PER_SECOND;
use engine::input::{Button, Input};
use engine::setup::Orientation;
use engine::sound::Soundtrack;
use raster::{Color, Rect, Scene};

use super::arcade::ARCADE;
use super::faults::{Faults, catch_panic};
use super::house::House;
use super::lineup::Lineup;
use super::night::Night;
use super::router::Router;
use super::screens::attract::Attract;
use super::signs;
use super::surround::Surround;
use crate::ledger::Ledger;
use crate::machine::{Backlight, Machine, Order};
use crate::request::{Reply, Request};
use crate::run::Clip;
use crate::screens::screen::{KeyMode, ScreenName};
use crate::settings::{Exit, Preset};
use crate::shell::Shell;
use crate::state::State;
use crate::widgets::double_click::DoubleClickGuard;

const EXIT_HOLD_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub struct Kiosk {
    router: Router,
    night: Night,
    double_click: DoubleClickGuard,
    /// Unless portrait was asked for, it stands upright on whatever screen it finds.
    follows_screen: bool,
    faults: Faults,
}

impl Kiosk {
    /// In attract, with the programs that the settings enable.
    pub fn in_attract(state: State, ledger: Ledger) -> Kiosk {
        let mut kiosk = Kiosk::new(state, ledger, Lineup::Enabled);
        let Router { shell, screen, house } = &mut kiosk.router;
        shell.state.selection.chosen = house.lineup.programs(&shell.state)[0];
        *screen = Some(Box::new(Attract::new(house.random.word())));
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
            router: Router { shell: Shell::at_title(state), screen: None, house },
            night: Night::JUST_WOKEN,
            double_click: DoubleClickGuard::default(),
            faults: Faults::new(),
        }
    }

    fn advance(&mut self, input: &Input) {
        let is_in_menu = !matches!(self.screen_name(), ScreenName::Playing | ScreenName::Attract);
        self.router.shell.state.begin_tick(input, is_in_menu);
        self.faults.tick();
        self.router.house.cashier.tick(&mut self.router.shell.state, input);
        self.watch_panel(input);
        let is_in_attract = self.screen_name() == ScreenName::Attract;
        self.night.tick(is_in_attract, &self.router.house.cashier, &self.router.shell.state, input);
        if self.night.is_asleep {
            return;
        }

        let was_playing = self.screen_name() == ScreenName::Playing;
        let guarded = self.double_click.filter(input);
        let input = if was_playing { input } else { &guarded };
        self.router.tick(input);
        let has_opened_a_menu =
            self.router.shell.state.feedback.screen_ticks == 0 && self.screen_name() != ScreenName::Playing;
        if has_opened_a_menu && !was_playing {
            self.double_click.screen_opened_by(input);
        }
    }

    /// Quits or goes back to attract, if it is time to.
    fn watch_panel(&mut self, input: &Input) {
        let panel = &mut self.router.house.panel;
        let terms = &self.router.shell.state.saved.settings.kiosk;
        panel.tick(input);
        let is_idle = panel.idle_ticks >= terms.idle_seconds.0 * TICKS_PER_SECOND;
        let leaves = match terms.exit {
            Exit::Never => false,
            Exit::Hold => panel.has_just_been_held(Button::Back, EXIT_HOLD_TICKS),
            Exit::Escape => input.was_pressed(Button::Back),
        };
        if leaves {
            self.router.shell.obey(Order::Quit);
        } else if is_idle && self.screen_name() != ScreenName::Attract {
            self.router.attract();
        }
    }

    /// What is around the shell's screen, if that is up and leaves room for anything.
    fn surround(&self) -> Option<Surround> {
        Surround::of(&self.router.shell).filter(|_| self.router.screen.is_none())
    }

    /// Does `work`, in which a program may panic.
    fn guarded(&mut self, work: impl FnOnce(&mut Kiosk)) {
        self.faults.recover(&mut self.router);
        let outcome = catch_panic(|| work(self));
        self.router.house.hear_news(&mut self.router.shell.state);
        self.faults.note(outcome);
        self.faults.recover(&mut self.router);
    }
}

impl Machine for Kiosk {
    fn state(&self) -> &State {
        &self.router.shell.state
    }

    fn state_mut(&mut self) -> &mut State {
        &mut self.router.shell.state
    }

    fn screen_name(&self) -> ScreenName {
        self.router.screen_name()
    }

    fn stage(&self) -> Rect {
        match &self.router.screen {
            Some(screen) => screen.stage(self.state()),
            None if self.surround().is_some() => self.state().selection.menu_stage(),
            None => self.router.shell.stage(),
        }
    }

    fn key_mode(&self) -> KeyMode {
        match &self.router.screen {
            Some(screen) => screen.key_mode(),
            None => self.router.shell.key_mode(),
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
        let is_drawn = self.faults.note(catch_panic(|| match (&self.router.screen, self.surround()) {
            (Some(screen), _) => screen.view(self.state(), &self.router.house, scene),
            (None, Some(surround)) => surround.draw(&self.router.shell, scene),
            (None, None) => self.router.shell.view(scene),
        }));
        if !is_drawn {
            scene.reset(stage.width, stage.height);
            scene.snap_glows();
        }
        signs::view(self.screen_name(), self.state(), &self.router.house, self.surround(), scene);
    }

    fn listen(&self, soundtrack: &mut Soundtrack) {
        self.faults.note(catch_panic(|| match &self.router.screen {
            _ if self.night.is_asleep => soundtrack.music = None,
            Some(screen) => {
                screen.sounds(self.state(), soundtrack);
                soundtrack.music = screen.music(self.state());
            }
            None => self.router.shell.listen(soundtrack),
        }));
    }

    fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::LedgerSaved(ledger, bookings) => {
                self.router.house.cashier.compare_with_disk(ledger, bookings)
            }
            Reply::Problem(problem) => self.router.house.report(problem, &mut self.router.shell.state),
            Reply::Replay(_) | Reply::Ghost(_) | Reply::Brought(_) => {
                if self.router.screen.is_none() {
                    self.guarded(|kiosk| kiosk.router.shell.receive(reply));
                }
            }
            reply => self.router.shell.receive(reply),
        }
    }

    fn obey(&mut self, order: Order) {
        let state = &mut self.router.shell.state;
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
                self.router.screen = None;
                self.guarded(|kiosk| kiosk.router.shell.obey(order));
            }
            Order::Interrupt | Order::Quit => self.guarded(|kiosk| kiosk.router.shell.obey(order)),
        }
    }

    fn clip(&self) -> Option<Clip> {
        self.router.shell.clip()
    }

    fn backlight(&self) -> Option<Backlight> {
        Some(if self.night.is_asleep { Backlight::Asleep } else { Backlight::Lit })
    }

    fn credits(&self) -> u64 {
        self.router.house.cashier.ledger.credits
    }
}
