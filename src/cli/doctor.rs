//! `doctor`: what this machine has, and the fix for whatever it lacks.

use std::io::{self, Write};
use std::path::Path;

use super::arguments::Common;
use super::failure::Failure;
use crate::platform::{pads, speaker, window};
use crate::store::runs::Archive;
use crate::store::{FileError, files, settings};

type Finding = Result<String, String>;

pub fn run(common: &Common) -> Result<(), Failure> {
    let places = common.places().or_usual();
    let homeless = |option: &str| Err(format!("there is no home folder; name a place with {option}"));
    let findings = [
        ("display", window::probe()),
        ("sound", speaker::probe()),
        ("pads", pads::probe()),
        ("vectors", Ok(common.renderer().instruction_set())),
        ("settings", places.settings_file.as_deref().map_or_else(|| homeless("--config"), check_settings)),
        ("data", places.data_folder.as_deref().map_or_else(|| homeless("--data-dir"), check_data)),
    ];
    let mut out = io::stdout().lock();
    for (subject, finding) in findings {
        let (verdict, words) = finding.map_or_else(|fix| ("PROBLEM", fix), |fact| ("ok", fact));
        writeln!(out, "{subject:<10}{verdict:<9}{words}")?;
    }
    Ok(())
}

fn check_settings(path: &Path) -> Finding {
    if !path.exists() {
        return Ok(format!("{} (not there yet, so the defaults apply)", path.display()));
    }
    settings::load(path).map(|_| path.display().to_string()).map_err(|error| error.to_string())
}

fn check_data(folder: &Path) -> Finding {
    let (scores, problem) = Archive::new(folder.to_owned()).scores();
    // Permissions do not tell of a full or read-only disk; only trying does.
    let nearest = folder.ancestors().find(|ancestor| ancestor.exists()).unwrap_or(Path::new("."));
    let trial =
        files::write_draft(&nearest.join("neon-cabinet-doctor"), b"trial").and_then(std::fs::remove_file);
    match problem.or(trial.err().map(|error| FileError::writing(folder, &error))) {
        Some(problem) => Err(problem.to_string()),
        None => Ok(format!("{} (scores: {})", folder.display(), scores.entries().len())),
    }
}
