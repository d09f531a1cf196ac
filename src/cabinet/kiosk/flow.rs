//! What a kiosk adds to the cabinet's flow: coins, paying, going back to attract, and the way out.

use super::ledger::{Booking, Ledger};
use super::{Kiosk, Till};
use crate::cabinet::scores::Entry;
use crate::cabinet::screens::attract::Attract;
use crate::cabinet::screens::carousel::Carousel;
use crate::cabinet::screens::operator::{self, Order};
use crate::cabinet::screens::{Choice, Screen};
use crate::cabinet::settings::{Exit, Preset};
use crate::cabinet::{Audience, Cabinet, Request, sounds};
use crate::engine::input::{Button, Control, Input, Player};
use crate::engine::program::{Difficulty, Orientation, Players, Setup};
use crate::engine::spectacle::Since;
use crate::engine::{TICK_SECONDS, TICKS_PER_SECOND};
use crate::raster::Point;

const EXIT_HOLD_TICKS: u32 = 3 * TICKS_PER_SECOND;
pub const START_TWO: Button = Button::Of(Player::Two, Control::Start);

impl Cabinet {
    /// Makes a kiosk of a new cabinet. One that was started at a title offers only that program.
    pub fn open_kiosk(&mut self, ledger: Ledger) {
        // Sketches need a pointer and a keyboard. They come last, so every other program keeps its place.
        self.catalogue.retain(|cartridge| !cartridge.label().is_sketch());
        let sole_program = matches!(self.screen, Screen::Title(_)).then_some(self.chosen);
        self.kiosk = Some(Kiosk::new(ledger, sole_program));
        // Even if it changes nothing, its answer brings the books, should they have been unreadable so far.
        self.book(Booking::Exchange { coins_per_credit: self.settings.kiosk.coins_per_credit.0.into() });
        let credits = self.till().map_or(0, |till| till.credits);
        self.requests.push(Request::Log(format!("switched on, with {credits} credits")));
        self.settings.bindings.automatic = Preset::Cabinet;
        if sole_program.is_none() {
            self.chosen = self.lineup()[0];
            self.screen = Screen::Attract(Attract::new(self.demo_random.word()));
        }
    }

    pub fn is_kiosk(&self) -> bool {
        self.kiosk.is_some()
    }

    /// A kiosk stands upright on a screen that is `size` once it is turned. It never turns in the middle of a run.
    pub fn fit_screen(&mut self, size: Point) {
        if self.is_kiosk() && !self.is_in_run() {
            self.options.orientation =
                if size.y > size.x { Orientation::Portrait } else { Orientation::Landscape };
        }
    }

    pub(in crate::cabinet) fn lineup(&self) -> Vec<usize> {
        self.kiosk
            .as_ref()
            .map_or_else(|| vec![self.chosen], |kiosk| kiosk.lineup(&self.settings, &self.catalogue))
    }

    /// The program that is `steps` on from the chosen one in the lineup.
    pub(in crate::cabinet) fn neighbour(&self, steps: i32) -> usize {
        let lineup = self.lineup();
        let place =
            lineup.iter().position(|&program| program == self.chosen).map_or(0, |place| place as i32 + steps);
        lineup[place.rem_euclid(lineup.len() as i32) as usize]
    }

    pub(in crate::cabinet) fn till(&self) -> Option<Till> {
        let (kiosk, terms) = (self.kiosk.as_ref()?, &self.settings.kiosk);
        Some(Till {
            is_free: terms.free_play,
            credits: kiosk.ledger.credits,
            spare_coins: kiosk.ledger.spare_coins,
            coins_per_credit: terms.coins_per_credit.0.into(),
        })
    }

    /// What happens on every screen alike.
    pub(in crate::cabinet) fn mind_the_kiosk(&mut self, input: &Input) {
        let (Some(kiosk), terms) = (&mut self.kiosk, &self.settings.kiosk) else { return };
        kiosk.hear(input);
        kiosk.refusal.advance(TICK_SECONDS);
        kiosk.ticks_since_fault = kiosk.ticks_since_fault.saturating_add(1);
        let is_idle = kiosk.idle_ticks >= terms.idle_seconds.0 * TICKS_PER_SECOND;
        let leaves = match terms.exit {
            Exit::Never => false,
            Exit::Hold => kiosk.held_ticks(Button::Back) + 1 == EXIT_HOLD_TICKS,
            Exit::Escape => input.was_pressed(Button::Back),
        };
        let slots =
            Player::BOTH.into_iter().filter(|&player| input.was_pressed(Button::Of(player, Control::Coin)));
        let coins = slots.count();
        if coins > 0 {
            (kiosk.refusal, self.cue) = (Since::NEVER, Some(sounds::COIN));
            let coin = Booking::Coin { coins_per_credit: terms.coins_per_credit.0.into() };
            for _ in 0..coins {
                self.book(coin);
            }
            if let Some(till) = self.till().filter(|_| matches!(self.screen, Screen::Playing)) {
                self.announce(&till.to_string());
            }
        }
        if leaves {
            self.quit();
        } else if is_idle && !matches!(self.screen, Screen::Attract(_)) {
            self.attract();
        }
    }

    /// Whatever was going on ends, and its score is kept.
    pub(in crate::cabinet) fn attract(&mut self) {
        self.keep_initials_so_far();
        self.end_run();
        self.beneath.clear();
        (self.chosen, self.options.players) = (self.neighbour(0), Players::One);
        let attract = Attract::new(self.demo_random.word());
        self.show(Screen::Attract(attract));
    }

    /// Where a player chooses a game. With only one there is no choice, and `otherwise` follows.
    pub(in crate::cabinet) fn choose_a_game(&mut self, otherwise: Choice) {
        self.end_run();
        (self.chosen, self.options.players) = (self.neighbour(0), Players::One);
        match otherwise {
            _ if self.lineup().len() > 1 => self.show(Screen::Carousel(Carousel::default())),
            Choice::Title => self.show(Screen::Title(Default::default())),
            _ => self.attract(),
        }
    }

    /// A credit for each player.
    fn price(&self, players: Players) -> u64 {
        if self.settings.kiosk.free_play { 0 } else { players as u64 + 1 }
    }

    /// Says whether there are the credits for `players`, and asks for coins if there are not.
    pub(in crate::cabinet) fn can_pay(&mut self, players: Players) -> bool {
        let price = self.price(players);
        let Some(kiosk) = self.kiosk.as_mut().filter(|kiosk| kiosk.ledger.credits < price) else {
            return true;
        };
        (kiosk.refusal, self.cue) = (Since::NOW, Some(sounds::BACK));
        false
    }

    pub(in crate::cabinet) fn pay(&mut self) {
        let (price, id) = (self.price(self.players().unwrap_or_default()), self.cartridge().label().id);
        if let Some(kiosk) = &mut self.kiosk {
            let credits = price.min(kiosk.ledger.credits);
            kiosk.paid = credits;
            self.book(Booking::StartPlay { program: id, credits });
        }
    }

    pub(in crate::cabinet) fn book_the_run(&mut self) {
        if let Some((kiosk, run)) = self.kiosk.as_mut().zip(self.run.as_ref()) {
            kiosk.paid = 0;
            self.book(Booking::EndPlay { program: run.cartridge.label().id, ticks: run.ticks() });
        }
    }

    pub(super) fn book(&mut self, booking: Booking) {
        let Some(kiosk) = &mut self.kiosk else { return };
        kiosk.ledger.apply(&booking);
        kiosk.bookings += 1;
        if self.options.audience != Audience::Nobody {
            self.requests.push(Request::Book(booking));
        }
    }

    /// The answer to [`Request::Book`]: the books on the disk, with the first `bookings` in them.
    /// They may hold more than was known here, so they take over once they lack nothing.
    pub fn ledger_saved(&mut self, on_disk: Ledger, bookings: usize) {
        if let Some(kiosk) = self.kiosk.as_mut().filter(|kiosk| kiosk.bookings == bookings) {
            kiosk.ledger = on_disk;
        }
    }

    /// Start 2 on a game for one goes to the next game for two, where a second press begins it.
    pub(in crate::cabinet) fn start_two(&mut self) -> Option<Choice> {
        let is_for_two = |&program: &usize| self.catalogue[program].label().most_players == Players::Two;
        match (0..self.lineup().len() as i32).map(|steps| self.neighbour(steps)).find(is_for_two) {
            None => self.announce("These games are for one player. Press start 1."),
            Some(program) if program == self.chosen => return Some(Choice::PlayTogether),
            Some(program) if self.can_pay(Players::Two) => {
                self.chosen = program;
                self.show(Screen::Carousel(Carousel::for_two()));
            }
            Some(_) => {}
        }
        None
    }

    pub(in crate::cabinet) fn pair_scores(&self) -> &[Entry] {
        let label = self.cartridge().label();
        if label.most_players == Players::Two {
            self.scores.table(&self.table_for(label, Players::Two))
        } else {
            &[]
        }
    }

    /// For attract and the carousel, which both turn through the lineup with a bot playing.
    pub(in crate::cabinet) fn tick_showcase(&mut self, input: &Input) -> Option<Choice> {
        if input.was_pressed(START_TWO) {
            return self.start_two();
        }
        let (cartridge, orientation) = (self.cartridge().clone(), self.options.orientation);
        let has_pair_scores = !self.pair_scores().is_empty();
        let mut next_setup = || {
            self.latest_seed = self.demo_random.word();
            Setup {
                seed: self.latest_seed,
                orientation,
                players: Players::Two,
                difficulty: Difficulty::Easy,
                is_daily: false,
            }
        };
        let steps = match &mut self.screen {
            Screen::Attract(_) if input.confirms() => {
                return self.can_pay(Players::One).then_some(Choice::Games);
            }
            Screen::Carousel(_) if input.confirms() => return Some(Choice::Title),
            Screen::Attract(attract) => attract.tick(&*cartridge, has_pair_scores, &mut next_setup, input),
            Screen::Carousel(carousel) => carousel.tick(&*cartridge, &mut next_setup, input),
            _ => 0,
        };
        if steps != 0 {
            self.chosen = self.neighbour(steps);
            self.curtain.screen_changed_if(matches!(self.screen, Screen::Attract(_)));
        }
        None
    }

    pub(in crate::cabinet) fn tick_operator(&mut self, input: &Input) -> Option<Choice> {
        let (stage, mut edited) = (self.stage(), self.settings.clone());
        let Screen::Operator(operator) = &mut self.screen else { return None };
        let page = operator.page_number();
        let order = operator.tick(stage, &self.catalogue, &mut edited, input);
        self.curtain
            .screen_changed_if(page != operator.page_number() || edited.rotate != self.settings.rotate);
        self.change_settings(|settings| *settings = edited);
        let till = self.till()?;
        if till.spare_coins >= till.coins_per_credit {
            self.book(Booking::Exchange { coins_per_credit: till.coins_per_credit });
        }
        match order? {
            Order::CancelCredits => self.book(Booking::Cancel { credits: till.credits }),
            Order::ClearScores(program) => {
                let id = program.map(|program| self.catalogue[program].label().id);
                self.requests.push(Request::ClearScores(id));
            }
            Order::Leave => return Some(Choice::Back),
        }
        None
    }

    /// The answer to a [`Request::ClearScores`] that worked. Until then, the answer to an earlier save could bring them back.
    pub fn scores_cleared(&mut self, program: Option<&str>) {
        self.scores.clear(program);
        self.announce("The scores are cleared.");
        self.requests.push(Request::Log(format!("scores cleared: {}", program.unwrap_or("all"))));
    }

    pub(in crate::cabinet) fn operator_facts<'a>(&'a self, kiosk: &'a Kiosk) -> operator::Facts<'a> {
        let problems = kiosk.problems(&self.settings, &self.catalogue);
        operator::Facts {
            settings: &self.settings,
            catalogue: &self.catalogue,
            ledger: &kiosk.ledger,
            problems,
        }
    }
}
