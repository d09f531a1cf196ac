//! `replay`: shows a saved run, or checks it.

use std::io;
use std::path::PathBuf;

use clap::Args;

use super::arguments::{Common, Target};
use super::failure::Failure;
use super::session::{Session, load_replay, progress_bar};
use super::{play, sim};
use crate::engine::replay::Outcome;
use crate::games;
use crate::store::FileError;

#[derive(Args)]
pub struct Arguments {
    /// A replay, from the data folder or from 'sim --record'
    file: PathBuf,
    /// Play it unseen, and fail unless it ends as it claims
    #[arg(long)]
    verify: bool,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let catalogue = games::catalogue(None);
    let (replay, program) = load_replay(&arguments.file, &catalogue)?;
    if !arguments.verify {
        return play::watch(replay, program, common);
    }
    let (claim, target, progress) =
        (replay.claim, Target::Program(program), progress_bar(replay.claim.ticks));
    let mut session = Session::replaying(catalogue, program, replay, Default::default(), Default::default());
    while !sim::is_over(&session, target) && !session.is_replay_spent() {
        session.advance();
        session.report(&progress);
    }
    let (printed, found) = (sim::print_end(&session, target, &mut io::stdout()), sim::outcome(&session));
    if found != claim {
        let tell =
            |Outcome { ticks, score, hash }| format!("score {score} and hash {hash:016x} at tick {ticks}");
        let problem =
            format!("it claims {}, but plays to {}; it has been edited or damaged", tell(claim), tell(found));
        return Err(FileError::new(&arguments.file, problem).into());
    }
    Ok(printed?)
}
