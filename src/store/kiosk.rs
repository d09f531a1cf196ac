//! What a kiosk keeps in the data folder: its ledger, its pads' sockets, its log, and the last settings that it understood.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::durable::DurableFile;
use super::files::{self, FileError};
use super::settings;
use crate::cabinet::kiosk::ledger::Ledger;
use crate::cabinet::settings::{Settings, file};

const LEDGER_FORMAT: u32 = 1;
const SOCKETS_FORMAT: u32 = 1;
/// Past this, the log takes the place of the one before it.
const LARGEST_LOG_BYTES: u64 = 64 * 1024;
const LONGEST_LOG_LINE_CHARACTERS: usize = 1000;

/// For each player, where the pad is plugged in.
pub type Sockets = [Option<String>; 2];

pub struct KioskFiles(pub PathBuf);

impl KioskFiles {
    pub fn ledger(&self) -> (Ledger, Option<FileError>) {
        self.ledger_file().load()
    }

    pub fn save_ledger(&self, ledger: Ledger) -> Result<(), FileError> {
        self.ledger_file().update(|saved| *saved = ledger, |_, _| {}).map(drop)
    }

    fn ledger_file(&self) -> DurableFile {
        DurableFile::new(&self.0, "ledger", LEDGER_FORMAT)
    }

    pub fn sockets(&self) -> (Sockets, Option<FileError>) {
        self.sockets_file().load()
    }

    pub fn save_sockets(&self, sockets: Sockets) -> Result<(), FileError> {
        self.sockets_file().update(|saved| *saved = sockets, |_, _| {}).map(drop)
    }

    fn sockets_file(&self) -> DurableFile {
        DurableFile::new(&self.0, "sockets", SOCKETS_FORMAT)
    }

    pub fn log(&self, line: &str) -> Result<(), FileError> {
        let path = self.0.join("kiosk.log");
        let write = || {
            fs::create_dir_all(&self.0)?;
            if fs::metadata(&path).is_ok_and(|log| log.len() >= LARGEST_LOG_BYTES) {
                fs::rename(&path, files::with_suffix(&path, ".previous"))?;
            }
            let mut log = File::options().append(true).create(true).open(&path)?;
            let line: String = line.chars().take(LONGEST_LOG_LINE_CHARACTERS).chain(['\n']).collect();
            log.write_all(line.as_bytes())?;
            log.sync_all()
        };
        write().map_err(|error| FileError::writing(&path, &error))
    }

    pub fn last_good_settings(&self) -> Option<Settings> {
        settings::load(&self.last_good_path()).ok()
    }

    pub fn keep_good_settings(&self, good: &Settings) -> Result<(), FileError> {
        match self.last_good_settings() {
            Some(kept) if kept == *good => Ok(()),
            _ => files::replace(&self.last_good_path(), file::print(good).as_bytes()),
        }
    }

    fn last_good_path(&self) -> PathBuf {
        self.0.join("last-good-settings.toml")
    }

    /// Each power cut in the middle of a save may leave a half-written draft, which nothing else would remove.
    pub fn sweep_drafts(&self) {
        let is_draft = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "draft");
        let in_folder =
            |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let is_ours = |path: &PathBuf| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("last-good-settings"))
        };
        for draft in
            in_folder(&self.0).filter(is_ours).chain(in_folder(&self.0.join("replays"))).filter(is_draft)
        {
            let _ = fs::remove_file(draft);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_format_of_the_sockets_opens_whole_and_is_what_is_written() {
        let (folder, fixture) =
            (tempfile::tempdir().unwrap(), include_str!("../../tests/fixtures/sockets-format-1"));
        let (files, sockets) =
            (KioskFiles(folder.path().into()), [None, Some("usb-0000:00:14.0-2/input0".to_owned())]);
        files.save_sockets(sockets.clone()).unwrap();
        assert_eq!(fs::read_to_string(files.0.join("sockets")).unwrap(), fixture);
        assert_eq!(files.sockets().0, sockets);
    }

    #[test]
    fn the_log_keeps_its_latest_lines_within_two_small_files() {
        let folder = tempfile::tempdir().unwrap();
        let files = KioskFiles(folder.path().into());
        (0..300).for_each(|line| files.log(&format!("{line} {}", "x".repeat(5000))).unwrap());
        let sizes: Vec<u64> =
            fs::read_dir(&files.0).unwrap().map(|file| file.unwrap().metadata().unwrap().len()).collect();
        assert!(sizes.len() == 2 && sizes.iter().all(|&size| size < LARGEST_LOG_BYTES + 1024), "{sizes:?}");
        assert!(fs::read_to_string(files.0.join("kiosk.log")).unwrap().contains("\n299 x"));
    }
}
