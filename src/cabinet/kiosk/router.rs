//! Decides which screen a kiosk has up, and follows only the transitions that are paid for.

use engine::TICKS_PER_SECOND;
use engine::game::Phase;
use engine::input::{Button, Control, Input, START_TWO};
use engine::setup::Players;

use super::arcade;
use super::house::House;
use super::screens::attract::Attract;
use super::screens::carousel::Carousel;
use super::screens::operator::Operator;
use super::screens::screen::{KioskScreen, Step};
use crate::machine::{Machine, Order};
use crate::screens::screen::ScreenName;
use crate::shell::Shell;
use crate::sounds;
use crate::transition::{Destination, Party, Transition};

/// The power may go at any moment, so the score so far is saved this often.
const SAVING_TICKS: u64 = 10 * TICKS_PER_SECOND as u64;

pub struct Router {
    pub shell: Shell,
    /// While there is one, the shell's is neither seen nor heard.
    pub screen: Option<Box<dyn KioskScreen>>,
    pub house: House,
}

impl Router {
    pub fn screen_name(&self) -> ScreenName {
        match &self.screen {
            Some(screen) => screen.name(),
            None => self.shell.screen_name(),
        }
    }

    pub fn tick(&mut self, input: &Input) {
        if input.was_pressed(Button::Service) {
            self.toggle_operator();
        } else if let Some(screen) = &mut self.screen {
            if let Some(step) = screen.tick(&mut self.shell.state, &mut self.house, input) {
                self.take_step(step);
            }
        } else {
            self.tick_shell(input);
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

    pub fn attract(&mut self) {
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
}
