//! The last settings that a kiosk understood, for it to fall back on.

use std::path::{Path, PathBuf};

use super::replace::{replace, sweep_drafts_of, sync_folders_above};
use super::settings::{self, Found};
use crate::files::{self, FileError};
use cabinet::settings::{Settings, file};

pub const NAME: &str = "last-good-settings.toml";
const HEADING_START: &str = "# A copy of ";

/// Whether the copy was made from the settings file that is now in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    ThisFile,
    AnotherFile,
    /// Version 0.1 did not say.
    Unknown,
}

pub struct Kept {
    pub settings: Settings,
    pub origin: Origin,
}

pub struct LastGood {
    path: PathBuf,
    /// Its first line, which names the settings file.
    heading: String,
}

impl LastGood {
    pub fn new(data_folder: &Path, settings_file: &Path) -> LastGood {
        let original = std::path::absolute(settings_file).unwrap_or_else(|_| settings_file.to_owned());
        LastGood { path: data_folder.join(NAME), heading: format!("{HEADING_START}{original:?}\n") }
    }

    pub fn read(&self) -> Option<Kept> {
        files::expect_ordinary(&self.path).ok()?;
        let Found::Good { settings, text } = settings::read(&self.path) else { return None };
        let origin = if text.starts_with(&self.heading) {
            Origin::ThisFile
        } else if text.starts_with(HEADING_START) {
            Origin::AnotherFile
        } else {
            Origin::Unknown
        };
        Some(Kept { settings, origin })
    }

    pub fn keep(&self, good: &Settings) -> Result<(), FileError> {
        if self.read().is_some_and(|kept| kept.settings == *good && kept.origin == Origin::ThisFile) {
            return Ok(());
        }
        sweep_drafts_of(&self.path);
        replace(&self.path, (self.heading.clone() + &file::print(good)).as_bytes())?;
        sync_folders_above(files::folder_of(&self.path))
            .map_err(|error| FileError::writing(&self.path, &error))
    }
}
