//! `sim`: runs without a window, and prints the trace.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;

use clap::Args;
use indicatif::ProgressBar;
use serde_json::{Map, Value, json};

use super::arguments::{Common, Picture, Target};
use super::failure::Failure;
use super::outputs::refuse_overwriting;
use super::session::{self, Session, progress_bar};
use crate::engine::program::Program;
use crate::engine::replay::Outcome;
use crate::engine::text_file::printable;
use crate::games;
use crate::store::FileError;

const DEFAULT_TICKS: u64 = 36_000;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    session: session::Arguments,
    /// Stop after this many ticks, at 60 a second [default: 36000, or a replay's length]
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    /// Print the state at tick 0, and then every N ticks
    #[arg(long, value_name = "N")]
    every: Option<NonZeroU64>,
    /// Save the run as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let target = arguments.session.target;
    let label = target.program().map(|program| games::catalogue(None)[program].label());
    if let Some(label) = label.filter(|label| arguments.record.is_some() && !label.is_recorded()) {
        return Err(Failure::Usage(format!("{} keeps no replays; leave out --record", label.id)));
    }
    if let Some(path) = &arguments.record {
        refuse_overwriting("--record", path, &arguments.session, &Picture::default(), common)?;
    }
    let mut session = Session::start(&arguments.session, &Picture::default(), common)?;
    let last_tick = arguments.ticks.or(session.recorded_ticks).unwrap_or(DEFAULT_TICKS);
    // On a terminal the trace itself shows the progress.
    let progress = if io::stdout().is_terminal() { ProgressBar::hidden() } else { progress_bar(last_tick) };
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut printed, mut screen) = (Ok(()), "");
    loop {
        // A recording is still finished when nobody reads the trace any more.
        printed = printed.and_then(|()| print_tick(&session, arguments, &mut out));
        if std::mem::replace(&mut screen, session.cabinet.screen_name()) != screen {
            printed = printed.and_then(|()| out.flush());
        }
        if is_over(&session, target)
            || session.tick >= last_tick
            || arguments.ticks.is_none() && session.is_replay_spent()
            || printed.is_err() && arguments.record.is_none()
        {
            break;
        }
        session.advance();
        session.report(&progress);
    }
    session.finish();
    if let Some(path) = &arguments.record {
        let replay = session.cabinet.replay().ok_or_else(|| {
            FileError::new(path, "was not written, because no run that keeps a replay was started")
        })?;
        std::fs::write(path, replay.to_string()).map_err(|error| FileError::writing(path, &error))?;
    }
    Ok(printed.and_then(|()| print_end(&session, target, &mut out))?)
}

pub fn is_over(session: &Session, target: Target) -> bool {
    session.has_quit() || target != Target::Cabinet && !session.cabinet.is_in_run()
}

pub fn outcome(session: &Session) -> Outcome {
    let (score, hash) = session.cabinet.program().map_or((0, 0), |program| (program.score(), program.hash()));
    Outcome { ticks: session.tick, score, hash }
}

fn print_tick(session: &Session, arguments: &Arguments, out: &mut impl Write) -> io::Result<()> {
    let cabinet = &session.cabinet;
    cabinet.events().into_iter().try_for_each(|event| print(session.tick, event, out))?;
    if arguments.every.is_some_and(|every| session.tick % every == 0) {
        let program = cabinet.program().filter(|_| arguments.session.target != Target::Cabinet);
        print(
            session.tick,
            json!({ "state": program.map_or_else(|| cabinet.state(), Program::state) }),
            out,
        )?;
    }
    Ok(())
}

/// Prints the trace's last line.
pub fn print_end(session: &Session, target: Target, out: &mut impl Write) -> io::Result<()> {
    let (Outcome { ticks, score, hash }, end) =
        (outcome(session), if is_over(session, target) { "over" } else { "limit" });
    print(ticks, json!({ "end": end, "score": score, "hash": format!("{hash:016x}") }), out)?;
    out.flush()
}

/// Prints an object's fields on one line, after the tick.
fn print(tick: u64, fields: Value, out: &mut impl Write) -> io::Result<()> {
    let mut line = Map::from_iter([("tick".to_owned(), tick.into())]);
    if let Value::Object(fields) = fields {
        line.extend(fields);
    }
    writeln!(out, "{}", printable(&Value::Object(line).to_string()))
}
