//! How well a bot plays, and what a game's bots have scored, for players to beat while its table is empty.

use crate::setup::Orientation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Novice,
    Good,
    Expert,
    Perfect,
}

/// For one player on normal, by the newest rules. A test plays each run again.
#[derive(Clone, Copy, Debug)]
pub struct BotScores {
    pub mode: &'static str,
    pub orientation: Orientation,
    /// Each bot's middle run of the seeds 0 to 40, or 0 to 8 where runs are long; best bot first.
    pub runs: [BotRun; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BotRun {
    pub skill: Skill,
    pub seed: u64,
    pub score: u64,
}

impl BotScores {
    /// From the seed and the score of the novice, the good bot and the expert.
    pub const fn landscape(mode: &'static str, [novice, good, expert]: [(u64, u64); 3]) -> BotScores {
        const fn run(skill: Skill, (seed, score): (u64, u64)) -> BotRun {
            BotRun { skill, seed, score }
        }
        let runs = [run(Skill::Expert, expert), run(Skill::Good, good), run(Skill::Novice, novice)];
        BotScores { mode, orientation: Orientation::Landscape, runs }
    }

    pub const fn portrait(mode: &'static str, runs: [(u64, u64); 3]) -> BotScores {
        BotScores { orientation: Orientation::Portrait, ..BotScores::landscape(mode, runs) }
    }
}
