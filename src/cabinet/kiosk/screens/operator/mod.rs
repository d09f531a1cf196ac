//! The operator's screen, behind the service button. It works with the stick and one button.

mod test_cards;
mod view;

use crate::kiosk::house::House;
use crate::kiosk::screens::screen::{KioskScreen, Step};
use crate::pads::Pads;
use crate::request::Request;
use crate::screens::screen::KeyMode;
use crate::screens::screen::ScreenName;
use crate::settings::{Count, Settings};
use crate::state::State;
use crate::widgets::list::{List, Rows, Touch};
use crate::widgets::page::by_shape;
use crate::widgets::setting_line::slide;
use crate::widgets::settings_editor::Editor;
use crate::widgets::tool::Tool;
use engine::game::{Cartridge, Catalogue};
use engine::input::{Button, Control, Input};
use raster::Scene;
use raster::{Rect, rect};
use test_cards::LEAVING_TICKS;

/// Any faster, and the plain fields would be a strobe.
const SHORTEST_CARD_TICKS: u32 = 24;
const IDLE_SECONDS: [u32; 8] = [10, 15, 20, 30, 45, 60, 120, 300];
const MOST_COINS_PER_CREDIT: u32 = 99;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Status,
    InputTest,
    ScreenTest,
    Volume,
    AttractSound,
    Programs,
    Price,
    IdleTime,
    Books,
    ClearScores,
    CancelCredits,
    PadSetUp,
    ScreenFit,
    MoreSettings,
    Back,
    Program(Cartridge),
    /// Of one program, or of all.
    ScoresOf(Option<Cartridge>),
    Keep,
    Confirm(Order),
}

/// What reaches beyond the settings.
#[derive(Clone, Copy, PartialEq)]
enum Order {
    /// Of one program, or of all.
    ClearScores(Option<Cartridge>),
    CancelCredits,
    Leave,
}

#[derive(Default)]
enum Page {
    #[default]
    Main,
    Programs,
    WhichScores,
    Sure(Order),
    InputTest {
        input: Input,
        leaving_ticks: Option<u32>,
    },
    ScreenTest {
        card: usize,
        ticks: u32,
    },
    Settings(Editor),
    Tool(Tool),
}

#[derive(Default)]
pub struct Operator {
    page: Page,
    main_list: List,
    /// For whichever other page is a list.
    list: List,
}

fn is_enabled(program: Cartridge, settings: &Settings) -> bool {
    settings.kiosk.programs.0.iter().any(|id| id == program.label.id.0)
}

fn rows(stage: Rect, count: usize) -> Rows {
    Rows {
        first: by_shape(stage, rect(28.0, 88.0, 400.0, 27.0), rect(16.0, 92.0, 508.0, 29.0)),
        count,
        most_shown: 15,
    }
}

impl Operator {
    /// Differs between pages that differ much in brightness.
    fn page_number(&self) -> usize {
        match self.page {
            Page::ScreenTest { card, .. } => card + 1,
            Page::Tool(Tool::ScreenFit) => 1,
            _ => 0,
        }
    }

    fn listed(&self, catalogue: &Catalogue) -> Vec<Row> {
        use Row::*;
        let programs = catalogue.iter().copied();
        match self.page {
            Page::Programs => programs.map(Row::Program).chain([Back]).collect(),
            Page::WhichScores => {
                [Back].into_iter().chain(programs.map(Some).chain([None]).map(ScoresOf)).collect()
            }
            Page::Sure(order) => vec![Keep, Confirm(order)],
            _ => vec![
                Status,
                InputTest,
                ScreenTest,
                Volume,
                AttractSound,
                Programs,
                Price,
                IdleTime,
                Books,
                ClearScores,
                CancelCredits,
                PadSetUp,
                ScreenFit,
                MoreSettings,
                Back,
            ],
        }
    }

    fn tick_page(
        &mut self,
        stage: Rect,
        catalogue: &Catalogue,
        pads: &Pads,
        settings: &mut Settings,
        input: &Input,
    ) -> Option<Order> {
        let back = input.was_pressed(Button::Back);
        let stays = match &mut self.page {
            Page::Main if back => return Some(Order::Leave),
            Page::Settings(editor) => editor.tick(stage, pads, settings, input),
            Page::Tool(tool) => tool.tick(pads, settings, input),
            _ if back => false,
            Page::InputTest { input: shown, leaving_ticks } => {
                shown.clone_from(input);
                let still_held =
                    leaving_ticks.filter(|_| input.is_held(Control::A.button())).map(|ticks| ticks + 1);
                *leaving_ticks = input.was_pressed(Control::A.button()).then_some(0).or(still_held);
                *leaving_ticks != Some(LEAVING_TICKS)
            }
            Page::ScreenTest { card, ticks } => {
                let goes_on = input.confirms() && *ticks >= SHORTEST_CARD_TICKS;
                (*card, *ticks) = if goes_on { (*card + 1, 0) } else { (*card, ticks.saturating_add(1)) };
                *card < test_cards::COUNT
            }
            _ => return self.tick_list(stage, catalogue, settings, input),
        };
        if !stays {
            self.page = Page::Main;
        }
        None
    }

    fn tick_list(
        &mut self,
        stage: Rect,
        catalogue: &Catalogue,
        settings: &mut Settings,
        input: &Input,
    ) -> Option<Order> {
        let (listed, is_main) = (self.listed(catalogue), matches!(self.page, Page::Main));
        let list = if is_main { &mut self.main_list } else { &mut self.list };
        let touch = list.tick(rows(stage, listed.len()), input)?;
        let (row, terms) = (listed[list.selected], &mut settings.kiosk);
        let way = if let Touch::Sideways(way) = touch { way } else { 1 };
        match (row, touch) {
            (Row::Volume, _) => {
                slide(&mut settings.volume, touch);
                settings.muted = false;
            }
            // Only the volume follows a held stick: the rest would race, and each step is a write to the disk.
            (_, Touch::Sideways(_)) if !input.is_busy() => {}
            (Row::Price, _) => {
                let coins = if terms.free_play { 0 } else { terms.coins_per_credit.0 };
                let coins = coins.saturating_add_signed(way).min(MOST_COINS_PER_CREDIT);
                (terms.free_play, terms.coins_per_credit) = (coins == 0, Count(coins.max(1)));
            }
            (Row::IdleTime, _) => {
                let now = terms.idle_seconds.0;
                let (longer, shorter) = (
                    IDLE_SECONDS.iter().find(|&&next| next > now),
                    IDLE_SECONDS.iter().rfind(|&&next| next < now),
                );
                terms.idle_seconds = Count(*if way > 0 { longer } else { shorter }.unwrap_or(&now));
            }
            (Row::AttractSound, _) => terms.attract_sound ^= true,
            (Row::Program(program), _) => toggle(program, catalogue, settings),
            (Row::Status | Row::Books, _) | (_, Touch::Sideways(_)) => {}
            (Row::InputTest, _) => {
                self.open(Page::InputTest { input: Input::default(), leaving_ticks: None })
            }
            (Row::ScreenTest, _) => self.open(Page::ScreenTest { card: 0, ticks: 0 }),
            (Row::Programs, _) => self.open(Page::Programs),
            (Row::ClearScores, _) => self.open(Page::WhichScores),
            (Row::ScoresOf(program), _) => self.open(Page::Sure(Order::ClearScores(program))),
            (Row::CancelCredits, _) => self.open(Page::Sure(Order::CancelCredits)),
            (Row::PadSetUp, _) => self.open(Page::Tool(Tool::PadSetUp(Box::default()))),
            (Row::ScreenFit, _) => self.open(Page::Tool(Tool::ScreenFit)),
            (Row::MoreSettings, _) => self.open(Page::Settings(Editor::for_operator())),
            (Row::Back, _) if is_main => return Some(Order::Leave),
            (Row::Back | Row::Keep, _) => self.open(Page::Main),
            (Row::Confirm(order), _) => {
                self.open(Page::Main);
                return Some(order);
            }
        }
        None
    }

    fn open(&mut self, page: Page) {
        (self.page, self.list) = (page, List::default());
    }
}

/// The last program that is on stays on.
fn toggle(program: Cartridge, catalogue: &Catalogue, settings: &mut Settings) {
    let id = program.label.id.0;
    if !is_enabled(program, settings) {
        let later = &catalogue[catalogue.place_of(program)..];
        let is_later = |other: &String| later.iter().any(|cartridge| cartridge.label.id.0 == other);
        let ids = &mut settings.kiosk.programs.0;
        ids.insert(ids.iter().position(is_later).unwrap_or(ids.len()), id.into());
    } else if catalogue.iter().any(|&other| other != program && is_enabled(other, settings)) {
        settings.kiosk.programs.0.retain(|other| other != id);
    }
}

impl KioskScreen for Operator {
    fn name(&self) -> ScreenName {
        ScreenName::Operator
    }

    fn tick(&mut self, state: &mut State, house: &mut House, input: &Input) -> Option<Step> {
        let State { selection, saved, feedback, pads, .. } = state;
        // A pad that is being tested or set up may press no button.
        if !pads.presses.is_empty() {
            house.panel.idle_ticks = 0;
        }
        let page_before = self.page_number();
        let rotation_before = saved.settings.rotate;
        let order = saved.change_settings(|settings| {
            self.tick_page(selection.usual_stage(), &selection.catalogue, pads, settings, input)
        });
        if self.page_number() != page_before || saved.settings.rotate != rotation_before {
            feedback.curtain.screen_changed();
        }
        // The price may have fallen.
        let till = house.cashier.till(state);
        if till.spare_coins >= till.coins_per_credit {
            house.cashier.exchange(state);
        }
        match order? {
            Order::CancelCredits => house.cashier.cancel_credits(state),
            Order::ClearScores(program) => {
                state.saved.request(Request::ClearScores(program.map(|program| program.label.id)))
            }
            Order::Leave => return Some(Step::Back),
        }
        None
    }

    fn view(&self, state: &State, house: &House, scene: &mut Scene) {
        self.draw(state, house, scene);
    }

    fn stage(&self, state: &State) -> Rect {
        state.selection.usual_stage()
    }

    fn key_mode(&self) -> KeyMode {
        match &self.page {
            Page::Settings(editor) => editor.key_mode(),
            Page::Tool(tool) => tool.key_mode(),
            _ => KeyMode::MENU,
        }
    }
}
