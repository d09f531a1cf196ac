//! Credits, and the operator's books.

use std::collections::BTreeMap;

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

impl Ledger {
    pub fn insert_coin(&mut self, coins_per_credit: u64) {
        (self.coins, self.spare_coins) = (self.coins + 1, self.spare_coins + 1);
        self.exchange(coins_per_credit);
    }

    /// Turns spare coins into credits, as many as they make at this price.
    pub fn exchange(&mut self, coins_per_credit: u64) {
        self.credits += self.spare_coins / coins_per_credit;
        self.spare_coins %= coins_per_credit;
    }

    /// Takes as much of `price` as there is, and returns that.
    pub fn start_play(&mut self, program: &str, price: u64) -> u64 {
        let paid = price.min(self.credits);
        (self.credits, self.credits_spent) = (self.credits - paid, self.credits_spent + paid);
        self.programs.entry(program.into()).or_default().plays += 1;
        paid
    }

    pub fn end_play(&mut self, program: &str, ticks: u64) {
        let usage = self.programs.entry(program.into()).or_default();
        (usage.timed_plays, usage.ticks) = (usage.timed_plays + 1, usage.ticks + ticks);
    }

    pub fn refund(&mut self, paid: u64) {
        (self.credits, self.credits_spent) = (self.credits + paid, self.credits_spent - paid);
    }

    pub fn cancel_credits(&mut self) {
        self.credits_cancelled += std::mem::take(&mut self.credits);
    }

    pub fn total(&self) -> Usage {
        self.programs.values().fold(Usage::default(), |total, usage| Usage {
            plays: total.plays + usage.plays,
            timed_plays: total.timed_plays + usage.timed_plays,
            ticks: total.ticks + usage.ticks,
        })
    }
}
