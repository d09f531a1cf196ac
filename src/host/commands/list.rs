//! `list`: the programs.

use std::io::{self, Write};

use clap::Args;
use serde_json::{Value, json};

use crate::failure::Failure;
use engine::game::{Catalogue, Label};

#[derive(Args)]
pub struct Arguments {
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, catalogue: &Catalogue) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    let labels = catalogue.iter().map(|cartridge| cartridge.label);
    if arguments.json {
        writeln!(out, "{}", labels.map(describe).collect::<Value>())?;
    } else {
        for label in labels {
            writeln!(out, "{:<22}{}", label.id, label.title)?;
        }
    }
    Ok(())
}

fn describe(label: &Label) -> Value {
    let modes: Vec<&str> = label.modes.iter().map(|mode| mode.name).collect();
    json!({ "id": label.id.0, "title": label.title, "modes": modes })
}
