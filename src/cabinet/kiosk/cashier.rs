//! Takes coins, charges for runs, and keeps the books.

use std::fmt;

use engine::TICK_SECONDS;
use engine::game::ProgramId;
use engine::input::{Button, Control, Input, Player};
use engine::setup::Players;
use engine::spectacle::Since;

use crate::ledger::{Booking, Ledger};
use crate::request::Request;
use crate::sounds;
use crate::state::{Audience, State};

pub struct Cashier {
    pub ledger: Ledger,
    /// Since someone tried to play without the credits for it.
    pub refusal: Since,
    /// Since the last coin.
    pub coin: Since,
    /// How many have been made since it was switched on.
    bookings: usize,
    /// What the run in progress cost.
    paid: u64,
}

/// What has been paid, and what it costs.
#[derive(Clone, Copy, Debug)]
pub struct Till {
    pub is_free: bool,
    pub credits: u64,
    pub spare_coins: u64,
    pub coins_per_credit: u64,
}

impl Till {
    pub fn invitation(self) -> &'static str {
        if self.is_free || self.credits > 0 { "PRESS START" } else { "INSERT COIN" }
    }

    /// A credit for each player.
    fn price(self, players: Players) -> u64 {
        if self.is_free { 0 } else { players.count() }
    }
}

impl fmt::Display for Till {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Till { is_free, credits, spare_coins, coins_per_credit } = *self;
        if is_free {
            formatter.write_str("FREE PLAY")
        } else if coins_per_credit == 1 {
            write!(formatter, "CREDITS {credits}")
        } else {
            write!(formatter, "CREDITS {credits} · COINS {spare_coins}/{coins_per_credit}")
        }
    }
}

impl Cashier {
    pub fn new(ledger: Ledger) -> Cashier {
        Cashier { ledger, refusal: Since::NEVER, coin: Since::NEVER, bookings: 0, paid: 0 }
    }

    pub fn till(&self, state: &State) -> Till {
        let terms = &state.saved.settings.kiosk;
        Till {
            is_free: terms.free_play,
            credits: self.ledger.credits,
            spare_coins: self.ledger.spare_coins,
            coins_per_credit: terms.coins_per_credit.0.into(),
        }
    }

    /// Takes any coins.
    pub fn tick(&mut self, state: &mut State, input: &Input) {
        self.refusal.advance(TICK_SECONDS);
        self.coin.advance(TICK_SECONDS);
        for player in Player::BOTH {
            if input.was_pressed(Button::Of(player, Control::Coin)) {
                self.take_coin(state);
            }
        }
    }

    fn take_coin(&mut self, state: &mut State) {
        self.refusal = Since::NEVER;
        self.coin = Since::NOW;
        state.feedback.sound = Some(sounds::COIN);
        self.book(Booking::Coin { coins_per_credit: self.till(state).coins_per_credit }, state);
    }

    /// Turns spare coins into credits, at today's price.
    pub fn exchange(&mut self, state: &mut State) {
        self.book(Booking::Exchange { coins_per_credit: self.till(state).coins_per_credit }, state);
    }

    pub fn cancel_credits(&mut self, state: &mut State) {
        self.book(Booking::Cancel { credits: self.ledger.credits }, state);
    }

    /// Says whether there are the credits for `players`, and asks for coins if there are not.
    pub fn admits(&mut self, players: Players, state: &mut State) -> bool {
        let can_pay = self.ledger.credits >= self.till(state).price(players);
        if !can_pay {
            self.refusal = Since::NOW;
            state.feedback.sound = Some(sounds::BACK);
        }
        can_pay
    }

    pub fn start_play(&mut self, program: ProgramId, players: Players, state: &mut State) {
        self.paid = self.till(state).price(players).min(self.ledger.credits);
        self.book(Booking::StartPlay { program, credits: self.paid }, state);
    }

    pub fn end_play(&mut self, program: ProgramId, ticks: u64, state: &mut State) {
        self.paid = 0;
        self.book(Booking::EndPlay { program, ticks }, state);
    }

    /// Gives back what the run in progress cost, and says whether that was anything.
    pub fn refund(&mut self, state: &mut State) -> bool {
        let credits = std::mem::take(&mut self.paid);
        if credits > 0 {
            self.book(Booking::Refund { credits }, state);
        }
        credits > 0
    }

    /// The books on the disk may hold more than was known here, so they take over once they lack no booking.
    pub fn compare_with_disk(&mut self, on_disk: Ledger, bookings_on_disk: usize) {
        if bookings_on_disk == self.bookings {
            self.ledger = on_disk;
        }
    }

    fn book(&mut self, booking: Booking, state: &mut State) {
        self.ledger.apply(&booking);
        self.bookings += 1;
        if state.audience != Audience::Nobody {
            state.saved.request(Request::Book(booking));
        }
    }
}
