//! What a kiosk shows while nobody plays: each program's title, how to play it, a bot playing it, and its scores.
//!
//! Of a game with several modes, each round teaches one and shows the next one played.
//!
//! So that nothing burns in, every page fades to black, and is drawn a little to one side of where it was last time.

mod lesson;
mod view;

use crate::board::Board;
use crate::kiosk::house::House;
use crate::kiosk::screens::screen::{KioskScreen, Step};
use crate::screens::screen::ScreenName;
use crate::state::State;
use crate::transition::Destination;
use crate::widgets::demo::Demo;
use engine::TICKS_PER_SECOND;
use engine::input::START_TWO;
use engine::input::{Control, Input};
use engine::random::Random;
use engine::setup::{Choices, Mode, Orientation, Players};
use engine::sound::{Music, Soundtrack};
use raster::Scene;
use raster::{Point, point};

pub const FLASH_WARNING: &str = "This game has flashing effects.";
/// The furthest that a page is moved, in stage units.
const DRIFT: Point = point(18.0, 9.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Title,
    Lesson,
    Demo,
    Scores,
    PairScores,
}

impl Page {
    fn ticks(self) -> u32 {
        [6, 10, 16, 6, 5][self as usize] * TICKS_PER_SECOND
    }

    fn next(self) -> Option<Page> {
        [Page::Lesson, Page::Demo, Page::Scores, Page::PairScores].get(self as usize).copied()
    }
}

pub struct Attract {
    page: Page,
    ticks: u32,
    /// How many times it has been through all the programs.
    round: usize,
    demo: Option<Demo>,
    /// Where the page is, and where the invitation is along the bottom, from -1 to 1.
    drift: Point,
    invitation_place: f32,
    /// It comes up lit when the cabinet is switched on or a player leaves, and from black after another page.
    fades_in: bool,
    random: Random,
}

impl Attract {
    pub fn new(seed: u64) -> Attract {
        Attract { fades_in: false, ..Attract::at(Page::Title, 0, Random::new(seed, "attract")) }
    }

    fn at(page: Page, round: usize, mut random: Random) -> Attract {
        let [x, y, invitation_place] = [(); 3].map(|()| random.roughly(-1.0..1.0));
        // Whole units keep lines and letters crisp.
        let drift = point((x * DRIFT.x).round(), (y * DRIFT.y).round());
        Attract { page, ticks: 0, round, demo: None, drift, invitation_place, fades_in: true, random }
    }

    /// Returns how many programs to move on by. The stick moves on too.
    fn turn_pages(&mut self, state: &State, house: &mut House, input: &Input) -> i32 {
        let steps =
            i32::from(input.anyone_pressed(Control::Right)) - i32::from(input.anyone_pressed(Control::Left));
        self.ticks += 1;
        let next = if self.ticks < self.page.ticks() { Some(self.page) } else { self.page.next() };
        let Some(page) =
            next.filter(|&page| steps == 0 && (page != Page::PairScores || self.has_pairs(state)))
        else {
            let is_last = house.lineup.programs(state).last() == Some(&state.selection.chosen);
            *self = Attract::at(Page::Title, self.round + usize::from(is_last), self.random.clone());
            return if steps == 0 { 1 } else { steps };
        };
        if page != self.page {
            *self = Attract::at(page, self.round, self.random.clone());
        }
        if matches!(page, Page::Lesson | Page::Demo) {
            self.demo.take_if(|demo| demo.is_over());
            let mut choices = self.choices(state);
            if page == Page::Lesson {
                // Its window is a wide one on any screen.
                choices.orientation = Orientation::Landscape;
            }
            self.demo.get_or_insert_with(|| house.start_demo(choices, state)).tick();
        }
        0
    }

    /// The one that this page is about.
    fn mode(&self, state: &State) -> &'static Mode {
        let modes = state.selection.label().modes;
        &modes[(self.round + usize::from(self.page == Page::Demo)) % modes.len()]
    }

    fn choices(&self, state: &State) -> Choices {
        let mode = Some(self.mode(state).name.to_owned());
        Choices { orientation: state.selection.choices.orientation, mode, ..Choices::default() }
    }

    fn board<'a>(&self, players: Players, state: &'a State) -> Board<'a> {
        let selection = &state.selection;
        let choices = Choices { players, mode: self.choices(state).mode, ..selection.choices.clone() };
        Board::of(&selection.label().setup(&choices, 0), state)
    }

    fn has_pairs(&self, state: &State) -> bool {
        state.selection.label().is_for_two() && !self.board(Players::Two, state).players.is_empty()
    }
}

impl KioskScreen for Attract {
    fn name(&self) -> ScreenName {
        ScreenName::Attract
    }

    fn tick(&mut self, state: &mut State, house: &mut House, input: &Input) -> Option<Step> {
        if input.was_pressed(START_TWO) {
            house.forget_choices(&mut state.selection);
            if self.page != Page::Title && self.mode(state) != state.selection.mode() {
                state.selection.choose_mode(self.mode(state));
            }
            return Some(Step::StartTwo);
        }
        if input.confirms() {
            return house.cashier.admits(Players::One, state).then_some(Step::Forward(Destination::Games));
        }
        let steps = self.turn_pages(state, house, input);
        if steps != 0 {
            house.lineup.turn(steps, state);
            state.feedback.curtain.screen_changed();
        }
        None
    }

    fn view(&self, state: &State, house: &House, scene: &mut Scene) {
        self.draw(state, house.cashier.till(state), scene);
    }

    fn music(&self, state: &State) -> Option<Music> {
        if !state.saved.settings.kiosk.attract_sound {
            return None;
        }
        match &self.demo {
            Some(demo) => demo.game().music(),
            None => Some(Music::of(state.selection.label().title_theme)),
        }
    }

    fn sounds(&self, state: &State, soundtrack: &mut Soundtrack) {
        if let Some(demo) = self.demo.as_ref().filter(|_| state.saved.settings.kiosk.attract_sound) {
            demo.game().add_sounds(soundtrack);
        }
    }
}
