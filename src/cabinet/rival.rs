//! Whose score there is to beat: a player's on the table, or a bot's, which is on none.

use engine::game::{BotRun, Skill};

use crate::scores::{Entry, NO_INITIALS};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rival<'a> {
    /// With the place on the table, from 0.
    Player(usize, &'a Entry),
    Bot(BotRun),
}

impl<'a> Rival<'a> {
    /// The one that `own` comes nearest to without beating. A level score ranks behind an earlier one.
    pub fn next_above(own: &Entry, table: &'a [Entry], bots: &'a [BotRun]) -> Option<Rival<'a>> {
        let ahead = &table[..table.iter().position(|entry| entry.run == own.run).unwrap_or(table.len())];
        let players = ahead.iter().enumerate().map(|(place, entry)| Rival::Player(place, entry));
        let unbeaten =
            players.chain(bots.iter().copied().map(Rival::Bot)).filter(|rival| rival.score() >= own.score);
        unbeaten.reduce(|nearest, rival| if rival.score() <= nearest.score() { rival } else { nearest })
    }

    pub fn score(self) -> u64 {
        match self {
            Rival::Player(_, entry) => entry.score,
            Rival::Bot(run) => run.score,
        }
    }

    pub fn name(self) -> String {
        match self {
            Rival::Player(place, entry) if entry.initials == NO_INITIALS => format!("PLACE {}", place + 1),
            Rival::Player(_, entry) => entry.initials.trim_matches('-').to_owned(),
            Rival::Bot(run) => match run.skill {
                Skill::Novice => "NOVICE BOT",
                Skill::Good => "GOOD BOT",
                Skill::Expert => "EXPERT BOT",
                Skill::Perfect => "PERFECT BOT",
            }
            .to_owned(),
        }
    }
}
