//! `replay`: shows a saved run, or checks it.

use std::io;
use std::path::PathBuf;

use clap::Args;

use super::{play, sim};
use crate::arguments::Common;
use crate::failure::Failure;
use crate::files::FileError;
use crate::running::session::{Session, load_replay, progress_bar};
use cabinet::state::Saved;
use engine::game::Catalogue;
use engine::replay::Outcome;

#[derive(Args)]
pub struct Arguments {
    /// A replay, from the data folder or from 'sim --record'
    file: PathBuf,
    /// Play it unseen, and fail unless it ends as it claims
    #[arg(long)]
    verify: bool,
}

pub fn run(arguments: &Arguments, catalogue: &Catalogue, common: &Common) -> Result<(), Failure> {
    let (replay, program) = load_replay(&arguments.file, catalogue)?;
    if !arguments.verify {
        return play::watch(replay, program, catalogue, common);
    }
    let claim = replay.claim;
    let progress = progress_bar(claim.ticks);
    let mut session = Session::replaying(catalogue, program, replay, Saved::default());
    while !session.is_over() && !session.is_replay_spent() {
        session.advance();
        session.report(&progress);
    }
    let printed = sim::print_end(&session, &mut io::stdout());
    let found = sim::outcome(&session);
    if found != claim {
        let tell =
            |Outcome { ticks, score, hash }| format!("score {score} and hash {hash:016x} at tick {ticks}");
        let problem =
            format!("it claims {}, but plays to {}; it has been edited or damaged", tell(claim), tell(found));
        return Err(FileError::new(&arguments.file, problem).into());
    }
    Ok(printed?)
}
