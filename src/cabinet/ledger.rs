//! Credits, and the operator's books.

use std::collections::BTreeMap;

use engine::game::ProgramId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    /// Every coin ever put in.
    pub coins: u64,
    /// Those that do not yet make a credit.
    pub spare_coins: u64,
    pub credits: u64,
    pub credits_spent: u64,
    /// By the operator.
    pub credits_cancelled: u64,
    /// By program id.
    pub programs: BTreeMap<String, Usage>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    pub plays: u64,
    /// A power cut leaves a play untimed.
    pub timed_plays: u64,
    pub ticks: u64,
}

impl Usage {
    pub fn average_ticks(self) -> Option<u64> {
        self.ticks.checked_div(self.timed_plays)
    }
}

/// A change, and not a new total, so that it can be made to books that were not known at the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Booking {
    Coin {
        coins_per_credit: u64,
    },
    /// Turns spare coins into credits, as many as they make at this price.
    Exchange {
        coins_per_credit: u64,
    },
    StartPlay {
        program: ProgramId,
        credits: u64,
    },
    EndPlay {
        program: ProgramId,
        ticks: u64,
    },
    Refund {
        credits: u64,
    },
    Cancel {
        credits: u64,
    },
}

fn add(total: &mut u64, amount: u64) {
    *total = total.saturating_add(amount);
}

/// Moves as much of `amount` as there is.
fn transfer(amount: u64, from: &mut u64, to: &mut u64) {
    let moved = amount.min(*from);
    *from -= moved;
    add(to, moved);
}

impl Ledger {
    pub fn apply(&mut self, booking: &Booking) {
        match *booking {
            Booking::Coin { coins_per_credit } => {
                add(&mut self.coins, 1);
                add(&mut self.spare_coins, 1);
                self.apply(&Booking::Exchange { coins_per_credit });
            }
            Booking::Exchange { coins_per_credit } => {
                add(&mut self.credits, self.spare_coins / coins_per_credit);
                self.spare_coins %= coins_per_credit;
            }
            Booking::StartPlay { program, credits } => {
                transfer(credits, &mut self.credits, &mut self.credits_spent);
                add(&mut self.programs.entry(program.to_string()).or_default().plays, 1);
            }
            Booking::EndPlay { program, ticks } => {
                let usage = self.programs.entry(program.to_string()).or_default();
                add(&mut usage.timed_plays, 1);
                add(&mut usage.ticks, ticks);
            }
            Booking::Refund { credits } => transfer(credits, &mut self.credits_spent, &mut self.credits),
            Booking::Cancel { credits } => transfer(credits, &mut self.credits, &mut self.credits_cancelled),
        }
    }

    pub fn total(&self) -> Usage {
        self.programs.values().fold(Usage::default(), |total, usage| Usage {
            plays: total.plays.saturating_add(usage.plays),
            timed_plays: total.timed_plays.saturating_add(usage.timed_plays),
            ticks: total.ticks.saturating_add(usage.ticks),
        })
    }
}
