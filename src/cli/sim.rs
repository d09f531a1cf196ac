//! `sim`: runs without a window, and prints the trace.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::num::NonZeroU64;

use clap::Args;
use indicatif::ProgressBar;
use serde_json::{Map, Value, json};

use super::arguments::{Common, Target};
use super::failure::Failure;
use super::session::{self, Session, progress_bar};
use crate::engine::program::Program;
use crate::games;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    session: session::Arguments,
    /// Stop after this many ticks, at 60 a second
    #[arg(long, value_name = "N", default_value_t = 36_000)]
    ticks: u64,
    /// Print the state at tick 0, and then every N ticks
    #[arg(long, value_name = "N")]
    every: Option<NonZeroU64>,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let target = arguments.session.target;
    let mut session = Session::start(&arguments.session, common, games::catalogue(None))?;
    // On a terminal the trace itself shows the progress.
    let progress =
        if io::stdout().is_terminal() { ProgressBar::hidden() } else { progress_bar(arguments.ticks) };
    let mut out = BufWriter::new(io::stdout().lock());
    let end = loop {
        let cabinet = &session.cabinet;
        for event in cabinet.events() {
            print(session.tick, event, &mut out)?;
        }
        if arguments.every.is_some_and(|every| session.tick % every == 0) {
            let program = cabinet.program().filter(|_| target != Target::Cabinet);
            print(
                session.tick,
                json!({ "state": program.map_or_else(|| cabinet.state(), Program::state) }),
                &mut out,
            )?;
        }
        if session.has_quit() || target != Target::Cabinet && !cabinet.is_in_run() {
            break "over";
        } else if session.tick >= arguments.ticks {
            break "limit";
        }
        session.advance();
        session.report(&progress);
    };
    let (score, hash) = session.cabinet.program().map_or((0, 0), |program| (program.score(), program.hash()));
    print(session.tick, json!({ "end": end, "score": score, "hash": format!("{hash:016x}") }), &mut out)?;
    Ok(out.flush()?)
}

/// Prints an object's fields on one line, after the tick.
fn print(tick: u64, fields: Value, out: &mut impl Write) -> io::Result<()> {
    let mut line = Map::from_iter([("tick".to_owned(), tick.into())]);
    if let Value::Object(fields) = fields {
        line.extend(fields);
    }
    writeln!(out, "{}", Value::Object(line))
}
