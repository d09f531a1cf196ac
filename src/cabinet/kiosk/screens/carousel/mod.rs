//! A kiosk's home screen: left and right choose a game, up and down a way to play it, and a button starts it.

mod view;

use engine::game::Label;
use engine::input::{Button, Control, Input, START_TWO};
use engine::setup::Mode;
use raster::Scene;

use crate::kiosk::house::House;
use crate::kiosk::screens::screen::{KioskScreen, Step};
use crate::screens::screen::ScreenName;
use crate::state::State;
use crate::transition::{Destination, Party};
use crate::widgets::demo::Demo;

/// The preview starts once the choice has rested for this long: starting it takes a moment, and
/// flicking through the games must be no strobe.
const SETTLED_TICKS: u32 = 24;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Play(&'static Mode),
    /// To the title, for the daily run, ghosts and scores.
    More,
}

fn rows(label: &Label) -> Vec<Row> {
    label.modes.iter().map(Row::Play).chain([Row::More]).collect()
}

#[derive(Default)]
pub struct Carousel {
    /// Since the game or the mode last changed.
    rest_ticks: u32,
    is_on_more: bool,
    demo: Option<Demo>,
    /// Start 2 led here.
    is_for_two: bool,
}

impl Carousel {
    pub fn for_two() -> Carousel {
        Carousel { is_for_two: true, ..Carousel::default() }
    }

    fn selected(&self, state: &State) -> Row {
        if self.is_on_more { Row::More } else { Row::Play(state.selection.mode()) }
    }

    fn move_down(&mut self, steps: i32, state: &mut State) {
        let rows = rows(state.selection.label());
        let place = rows.iter().position(|&row| row == self.selected(state)).unwrap_or(0);
        let row = rows[(place as i32 + steps).rem_euclid(rows.len() as i32) as usize];
        self.is_on_more = row == Row::More;
        if let Row::Play(mode) = row
            && mode != state.selection.mode()
        {
            state.selection.choose_mode(mode);
            *self = Carousel { is_for_two: self.is_for_two, ..Carousel::default() };
        }
    }
}

impl KioskScreen for Carousel {
    fn name(&self) -> ScreenName {
        ScreenName::Home
    }

    fn tick(&mut self, state: &mut State, house: &mut House, input: &Input) -> Option<Step> {
        if input.was_pressed(Button::Back) {
            return Some(Step::Back);
        }
        // While it asks for Start 2, only Start 1 says that one will play after all.
        let agrees = input.confirms() && !input.was_pressed(Control::Start.button()) && !self.is_on_more;
        if input.was_pressed(START_TWO) || self.is_for_two && agrees {
            return Some(Step::StartTwo);
        }
        if input.confirms() {
            return Some(Step::Forward(match self.selected(state) {
                Row::Play(_) => Destination::Play(Party::AsChosen),
                Row::More => Destination::Title,
            }));
        }
        let steps = |back, on| i32::from(input.anyone_pressed(on)) - i32::from(input.anyone_pressed(back));
        self.rest_ticks = self.rest_ticks.saturating_add(1);
        match steps(Control::Left, Control::Right) {
            0 => self.move_down(steps(Control::Up, Control::Down), state),
            steps => {
                house.lineup.turn(steps, state);
                house.forget_choices(&mut state.selection);
                *self = Carousel::default();
            }
        }
        if self.demo.take_if(|demo| demo.is_over()).is_some() {
            self.rest_ticks = SETTLED_TICKS;
        }
        if self.rest_ticks >= SETTLED_TICKS {
            self.demo.get_or_insert_with(|| house.start_demo(state.selection.choices.clone(), state)).tick();
        }
        None
    }

    fn view(&self, state: &State, house: &House, scene: &mut Scene) {
        self.draw(state, house, scene);
    }
}
