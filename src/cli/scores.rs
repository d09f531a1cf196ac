//! `scores`: the tables.

use std::io::{self, Write};

use clap::Args;
use serde_json::{Value, json};

use super::arguments::{Common, Target, parse_target};
use super::errands::load_scores;
use super::failure::Failure;
use crate::cabinet::scores::{Entry, ReplayName};
use crate::games;
use crate::store::runs::Archive;

#[derive(Args)]
pub struct Arguments {
    /// Only this program's tables
    #[arg(value_name = "PROGRAM", value_parser = parse_target)]
    target: Option<Target>,
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let places = common.places().or_usual();
    let (scores, archive) = (load_scores(&places), places.data_folder.map(Archive::new));
    let only =
        arguments.target.and_then(Target::program).map(|program| games::catalogue(None)[program].label().id);
    let entries: Vec<&Entry> =
        scores.entries().iter().filter(|entry| only.is_none_or(|id| entry.table.program == id)).collect();
    let mut out = io::stdout().lock();
    if arguments.json {
        let describe = |entry: &&Entry| {
            let Entry { table, initials, score, date, chosen_seed, speed, run } = entry;
            let replay = archive
                .as_ref()
                .map(|archive| archive.replay_path(&ReplayName::Run(run.clone())))
                .filter(|path| path.exists());
            json!({
                "program": table.program, "table": table.name, "initials": initials, "score": score, "date": date,
                "chosen_seed": chosen_seed, "speed": speed, "replay": replay.map(|path| path.display().to_string()),
            })
        };
        return Ok(writeln!(out, "{}", entries.iter().map(describe).collect::<Value>())?);
    }
    if entries.is_empty() {
        writeln!(out, "No scores yet.")?;
    }
    for table in entries.chunk_by(|first, second| first.table == second.table) {
        writeln!(out, "{}, {}", table[0].table.program.escape_debug(), table[0].table.name.escape_debug())?;
        for (place, entry) in (1..).zip(table) {
            let line = format!(
                "{place:>4}  {:<3} {:>8}  {}  {}",
                entry.initials.escape_debug().to_string(),
                entry.score,
                entry.date,
                entry.marks()
            );
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    Ok(())
}
