//! What a kiosk shows while nobody plays: each program's title, how to play it, a bot playing it, and its scores.
//!
//! So that nothing burns in, every page fades to black, and is drawn a little to one side of where it was last time.

mod view;

pub use view::Facts;

use crate::cabinet::demo::Demo;
use crate::engine::TICKS_PER_SECOND;
use crate::engine::input::{Control, Input};
use crate::engine::program::{Cartridge, Orientation, Program, Setup};
use crate::engine::random::Random;
use crate::raster::{Point, point};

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

#[derive(Clone)]
pub struct Attract {
    page: Page,
    ticks: u32,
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
        Attract { fades_in: false, ..Attract::at(Page::Title, Random::new(seed, "attract")) }
    }

    fn at(page: Page, mut random: Random) -> Attract {
        let [x, y, invitation_place] = [(); 3].map(|()| random.roughly(-1.0..1.0));
        // Whole units keep lines and letters crisp.
        let drift = point((x * DRIFT.x).round(), (y * DRIFT.y).round());
        Attract { page, ticks: 0, demo: None, drift, invitation_place, fades_in: true, random }
    }

    /// The program that is being played on screen.
    pub fn program(&self) -> Option<&dyn Program> {
        self.demo.as_ref().map(Demo::program)
    }

    /// Returns how many programs to move on by. The stick moves on too.
    pub fn tick(
        &mut self,
        cartridge: &dyn Cartridge,
        has_pair_scores: bool,
        next_setup: &mut dyn FnMut() -> Setup,
        input: &Input,
    ) -> i32 {
        let steps =
            i32::from(input.anyone_pressed(Control::Right)) - i32::from(input.anyone_pressed(Control::Left));
        self.ticks += 1;
        let next = if self.ticks < self.page.ticks() { Some(self.page) } else { self.page.next() };
        let Some(page) = next.filter(|&page| steps == 0 && (page != Page::PairScores || has_pair_scores))
        else {
            *self = Attract::at(Page::Title, self.random.clone());
            return if steps == 0 { 1 } else { steps };
        };
        if page != self.page {
            *self = Attract::at(page, self.random.clone());
        }
        if matches!(page, Page::Lesson | Page::Demo) {
            self.demo.take_if(|demo| demo.is_over());
            // The lesson's window is a wide one on any screen.
            let fitted = |setup| {
                if page == Page::Lesson {
                    Setup { orientation: Orientation::Landscape, ..setup }
                } else {
                    setup
                }
            };
            self.demo.get_or_insert_with(|| Demo::new(cartridge, fitted(next_setup()))).tick();
        }
        0
    }
}
