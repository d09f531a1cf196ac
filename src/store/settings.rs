//! The settings file.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use super::files::{self, FileError, MEBIBYTE};
use crate::cabinet::settings::{Settings, file};
use crate::engine::text_file;

const LARGEST_BYTES: u64 = MEBIBYTE;

pub fn load(path: &Path) -> Result<Settings, FileError> {
    files::read_typed(path, LARGEST_BYTES, file::parse)
}

/// For a file that cannot be understood as a whole: whether one of its lines turns the kiosk on.
pub fn mentions_kiosk(path: &Path) -> bool {
    let turns_on = |line: &str| {
        [format!("[kiosk]\n{line}"), line.to_owned()]
            .iter()
            .any(|text| file::parse(text).is_ok_and(|settings| settings.kiosk.enabled))
    };
    files::read_typed(path, LARGEST_BYTES, |text| {
        Ok(text.lines().filter(|line| line.to_lowercase().contains("enabled")).any(turns_on))
    })
    .unwrap_or(false)
}

/// Writes what differs between `before` and `after`. A file that cannot be understood is left alone.
/// One that is missing or blank starts from `fresh`.
pub fn save(path: &Path, before: &Settings, after: &Settings, fresh: &Settings) -> Result<(), FileError> {
    // A link is followed, so that it stays a link.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let bytes = match files::read_bounded(path, LARGEST_BYTES) {
        Err(error) if error.kind() == ErrorKind::NotFound => file::print(fresh).into_bytes(),
        Ok(bytes) if bytes.trim_ascii().is_empty() => file::print(fresh).into_bytes(),
        read => read.map_err(|error| FileError::reading(path, &error))?,
    };
    if fs::metadata(path).is_ok_and(|metadata| metadata.permissions().readonly() || !metadata.is_file()) {
        return Err(FileError::new(path, "is read-only; make it a writable file to keep changes"));
    }
    let text = text_file::decode(&bytes).and_then(|text| file::with_changes(&text, before, after));
    let text = text.map_err(|error| FileError::new(path, error))?;
    let line_end = if bytes.contains(&b'\r') { "\r\n" } else { "\n" };
    files::replace(path, text.replace('\n', line_end).as_bytes())
}
