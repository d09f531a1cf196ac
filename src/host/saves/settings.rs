//! The settings file.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::lock::Lock;
use super::replace::{replace, sweep_drafts_of, sync_folders_above};
use crate::files::{self, FileError, MEBIBYTE};
use cabinet::settings::{Settings, edit, file};
use engine::text_file;

const LARGEST_BYTES: u64 = MEBIBYTE;

/// What is at a settings file's path.
#[expect(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Found {
    Good {
        settings: Settings,
        text: String,
    },
    Missing(FileError),
    /// It has nothing but spaces and comments.
    Blank,
    /// It cannot be read, or is not text, as when a power cut has filled it with zeros.
    Illegible(FileError),
    /// It is text, with a mistake in it.
    Mistaken {
        error: FileError,
        turns_kiosk_on: bool,
    },
}

/// Reads it only once, so it may be a pipe.
pub fn read(path: &Path) -> Found {
    let bytes = match files::read_bounded(path, LARGEST_BYTES) {
        Ok(bytes) => bytes,
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Found::Missing(FileError::reading(path, &error));
        }
        Err(error) => return Found::Illegible(FileError::reading(path, &error)),
    };
    let text = match text_file::decode(&bytes) {
        Ok(text) if is_blank(&text) => return Found::Blank,
        Ok(text) => text,
        Err(error) => return Found::Illegible(FileError::new(path, error)),
    };
    match file::parse(&text) {
        Ok(settings) => Found::Good { settings, text },
        Err(error) => {
            Found::Mistaken { error: FileError::new(path, error), turns_kiosk_on: turns_kiosk_on(&text) }
        }
    }
}

fn is_blank(text: &str) -> bool {
    text.lines().map(str::trim).all(|line| line.is_empty() || line.starts_with('#'))
}

/// For a file that cannot be understood as a whole: whether one of its lines turns the kiosk on.
fn turns_kiosk_on(text: &str) -> bool {
    let is_on = |text: &str| file::parse(text).is_ok_and(|settings| settings.kiosk.enabled);
    let mut candidates = text.lines().filter(|line| line.to_lowercase().contains("enabled"));
    candidates.any(|line| is_on(line) || is_on(&format!("[kiosk]\n{line}")))
}

/// The settings before and after something was changed in the game.
pub type Change = Box<[Settings; 2]>;

pub struct SettingsFile {
    path: PathBuf,
    /// In a kiosk, the last that were good. A file that has been lost starts again from these, prices and all.
    good: Option<Settings>,
    unsaved: Vec<Change>,
}

/// What came of a save that did not fail.
pub struct Written {
    /// All that the file now holds.
    pub settings: Settings,
    /// Why a change was left out for good, if one clashed with what the file holds by now.
    pub refusal: Option<FileError>,
}

impl SettingsFile {
    pub fn new(path: PathBuf, good: Option<Settings>) -> SettingsFile {
        SettingsFile { path, good, unsaved: Vec::new() }
    }

    pub fn add(&mut self, change: Change) {
        self.unsaved.push(change);
    }

    /// Makes the changes in the file as it is now. One that cannot be understood is left alone.
    pub fn save(&mut self) -> Result<Written, FileError> {
        // A link is followed, so that it stays a link.
        let path = &files::link_target(&self.path);
        let folder = files::folder_of(path);
        if fs::metadata(path).is_ok_and(|found| found.permissions().readonly() || !found.is_file()) {
            return Err(FileError::new(path, "is read-only; make it a writable file to keep changes"));
        }
        // Whatever else holds the folder for this long is no copy of ours.
        let _lock = Lock::take_folder(folder);
        let old = match files::read_bounded(path, LARGEST_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            read => read.map_err(|error| FileError::reading(path, &error))?,
        };

        let mut bytes = self.with_lost_settings(&old);
        let mut settings = file::parse_bytes(&bytes).map_err(|error| FileError::new(path, error))?;
        let mut refusal = None;
        for change in &self.unsaved {
            let [before, after] = &**change;
            match edit::with_changes(&bytes, before, after) {
                Ok(edited) if edited.bytes.len() as u64 > LARGEST_BYTES => {
                    refusal =
                        Some(FileError::new(path, "would pass the limit of 1 MiB; shorten its comments"))
                }
                Ok(edited) => edit::Edited { bytes, settings } = edited,
                Err(why) => refusal = Some(FileError::new(path, why)),
            }
        }
        sweep_drafts_of(path);
        replace(path, &bytes)?;
        if old.is_empty() {
            sync_folders_above(folder).map_err(|error| FileError::writing(path, &error))?;
        }
        self.unsaved.clear();
        if let Some(good) = &mut self.good {
            good.clone_from(&settings);
        }
        Ok(Written { settings, refusal })
    }

    /// An empty file starts from every setting, and so does a kiosk's that has only comments.
    fn with_lost_settings(&self, bytes: &[u8]) -> Vec<u8> {
        if bytes.iter().all(|&byte| byte == 0 || byte.is_ascii_whitespace()) {
            return file::print(&self.good.clone().unwrap_or_default()).into_bytes();
        }
        match (&self.good, text_file::decode(bytes)) {
            (Some(good), Ok(text)) if is_blank(&text) => {
                text_file::splice(bytes, text.len()..text.len(), &format!("\n{}", file::print(good)))
            }
            _ => bytes.to_vec(),
        }
    }
}
