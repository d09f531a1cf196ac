//! `list`: the programs.

use std::io::{self, Write};

use clap::Args;
use serde_json::{Value, json};

use super::failure::Failure;
use crate::games;

#[derive(Args)]
pub struct Arguments {
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (catalogue, mut out) = (games::catalogue(None), io::stdout().lock());
    let labels = catalogue.iter().map(|cartridge| cartridge.label());
    if arguments.json {
        writeln!(
            out,
            "{}",
            labels.map(|label| json!({ "id": label.id, "title": label.title })).collect::<Value>()
        )?;
    } else {
        for label in labels {
            writeln!(out, "{:<22}{}", label.id, label.title)?;
        }
    }
    Ok(())
}
