//! A JSON file that survives power cuts, bad sectors, newer versions and two copies at once.
//!
//! Its first line is `neon-cabinet NAME FORMAT CHECKSUM`. The copy before the last
//! change is kept beside it, and takes over if the file is missing or damaged.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::files::{FileError, MEBIBYTE, put_in_place, read_bounded, with_suffix, write_draft};
use crate::engine::digest::Digest;

const LARGEST_BYTES: u64 = 64 * MEBIBYTE;
/// How long to wait for another copy that is saving.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
const LOCK_RETRY: Duration = Duration::from_millis(2);

pub struct DurableFile {
    folder: PathBuf,
    name: &'static str,
    format: u32,
}

enum Found<T> {
    Whole(T),
    Missing,
    Damaged,
    /// It may be perfectly good, so it must be neither replaced nor set aside.
    Untouchable(FileError),
}

impl DurableFile {
    pub fn new(folder: &Path, name: &'static str, format: u32) -> DurableFile {
        DurableFile { folder: folder.to_owned(), name, format }
    }

    fn current(&self) -> PathBuf {
        self.folder.join(self.name)
    }

    fn previous(&self) -> PathBuf {
        with_suffix(&self.current(), ".previous")
    }

    /// The best that can be had, and what stood in the way, if anything did. Nothing is written.
    pub fn load<T: DeserializeOwned + Default>(&self) -> (T, Option<FileError>) {
        let current = match self.read(&self.current()) {
            Found::Whole(value) => return (value, None),
            Found::Untouchable(error) => return (T::default(), Some(error)),
            other => other,
        };
        let complain = |problem| Some(FileError::new(&self.current(), problem));
        match (current, self.read(&self.previous())) {
            (_, Found::Untouchable(error)) => (T::default(), Some(error)),
            (Found::Missing, Found::Whole(value)) => (value, None),
            (_, Found::Whole(value)) => (value, complain("is damaged; the previous copy takes over")),
            (Found::Missing, Found::Missing) => (T::default(), None),
            _ => (T::default(), complain("is damaged, and there is no good previous copy; starting afresh")),
        }
    }

    /// Reads the file, applies `change` and writes it back, while no other copy can. Then, still
    /// alone, it shows `afterwards` the old value and the new. Returns the new.
    pub fn update<T: Serialize + DeserializeOwned + Default + Clone + PartialEq>(
        &self,
        change: impl FnOnce(&mut T),
        afterwards: impl FnOnce(&T, &T),
    ) -> Result<T, FileError> {
        let (current, previous) = (self.current(), self.previous());
        let failed = |error: io::Error| FileError::writing(&current, &error);
        let _lock = self.lock().map_err(failed)?;
        let whole = |path: &Path| match self.read::<T>(path) {
            Found::Whole(value) => Ok(Some(value)),
            Found::Missing => Ok(None),
            Found::Damaged => set_aside(path).map(|()| None).map_err(failed),
            Found::Untouchable(error) => Err(error),
        };
        let (from_current, from_previous) = (whole(&current)?, whole(&previous)?);
        let (has_current, has_previous) = (from_current.is_some(), from_previous.is_some());
        let old = from_current.or(from_previous).unwrap_or_default();
        let mut value = old.clone();
        change(&mut value);

        let write = || {
            let body = serde_json::to_string_pretty(&value)? + "\n";
            let bytes =
                format!("neon-cabinet {} {} {}\n{body}", self.name, self.format, self.checksum(&body))
                    .into_bytes();
            let draft = write_draft(&current, &bytes)?;
            if has_current {
                fs::rename(&current, &previous)?;
            } else if !has_previous {
                // Even the very first save gets a copy to fall back on.
                put_in_place(&write_draft(&previous, &bytes)?, &previous)?;
            }
            put_in_place(&draft, &current)
        };
        if value != old || !has_current && has_previous {
            write().map_err(failed)?;
        }
        afterwards(&old, &value);
        Ok(value)
    }

    /// The format is in the checksum, so that a damaged format number is not taken for a newer one.
    fn checksum(&self, body: &str) -> String {
        format!("{:016x}", Digest::new().numbers(&[self.format.into()]).bytes(body.as_bytes()).finish())
    }

    fn read<T: DeserializeOwned>(&self, path: &Path) -> Found<T> {
        let bytes = match read_bounded(path, LARGEST_BYTES) {
            Ok(bytes) => bytes,
            Err(error) => {
                return match error.kind() {
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Found::Missing,
                    io::ErrorKind::FileTooLarge => Found::Damaged,
                    _ => Found::Untouchable(FileError::reading(path, &error)),
                };
            }
        };
        let text = String::from_utf8_lossy(&bytes);
        let (header, body) = text.split_once('\n').unwrap_or_default();
        let ["neon-cabinet", name, format, checksum] = header.split(' ').collect::<Vec<_>>()[..] else {
            return Found::Damaged;
        };
        match (format.parse::<u32>(), name == self.name && checksum == self.checksum(body)) {
            (Ok(format), true) if format == self.format => {
                serde_json::from_str(body).map_or(Found::Damaged, Found::Whole)
            }
            (Ok(format), false) if format > self.format => Found::Untouchable(FileError::new(
                path,
                "was saved by a newer neon-cabinet and is left untouched; upgrade, or use another --data-dir",
            )),
            _ => Found::Damaged,
        }
    }

    /// The system releases the lock when the file is closed, even if this process is killed.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let lock = File::create(with_suffix(&self.current(), ".lock"))?;
        let started = Instant::now();
        loop {
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) if started.elapsed() < LOCK_PATIENCE => {
                    std::thread::sleep(LOCK_RETRY)
                }
                Err(TryLockError::WouldBlock) => {
                    return Err(io::Error::other("another copy has it locked; close that one"));
                }
                // Where a disk has no locks, saving without one beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(lock),
            }
        }
    }
}

fn set_aside(path: &Path) -> io::Result<()> {
    let mut names = (1_u32..).map(|number| with_suffix(path, &format!(".damaged-{number}")));
    fs::rename(path, names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn add(file: &DurableFile, number: u32) -> Result<Vec<u32>, FileError> {
        file.update(|numbers: &mut Vec<u32>| numbers.push(number), |_, _| {})
    }

    fn file_holding(numbers: &[u32]) -> (tempfile::TempDir, DurableFile) {
        let folder = tempfile::tempdir().unwrap();
        let file = DurableFile::new(&folder.path().join("new"), "numbers", 1);
        numbers.iter().for_each(|&number| drop(add(&file, number).unwrap()));
        (folder, file)
    }

    #[test]
    fn cut_at_any_length_or_with_any_bit_flipped_it_recovers_the_previous_copy() {
        let (_folder, file) = file_holding(&[1, 2, 3]);
        let good = fs::read(file.current()).unwrap();
        let cut = (0..good.len()).map(|length| good[..length].to_vec());
        let flipped = (0..good.len() * 8).map(|bit| {
            let mut bytes = good.clone();
            bytes[bit / 8] ^= 1 << (bit % 8);
            bytes
        });
        for damaged in cut.chain(flipped) {
            fs::write(file.current(), &damaged).unwrap();
            let (numbers, problem) = file.load::<Vec<u32>>();
            assert!(numbers == [1, 2] && problem.is_some(), "{}", String::from_utf8_lossy(&damaged));
        }
    }

    #[test]
    fn a_damaged_file_is_set_aside_each_time_and_never_becomes_the_previous_copy() {
        let (_folder, file) = file_holding(&[1]);
        for (round, garbage) in [(1, "first"), (2, "second")] {
            fs::write(file.current(), garbage).unwrap();
            assert_eq!(add(&file, 9).unwrap(), [1, 9]);
            assert_eq!(
                fs::read_to_string(with_suffix(&file.current(), &format!(".damaged-{round}"))).unwrap(),
                garbage
            );
        }
    }

    #[test]
    fn a_power_cut_between_the_two_renames_loses_nothing_that_was_saved() {
        let (_folder, file) = file_holding(&[1, 2]);
        fs::rename(file.current(), file.previous()).unwrap();
        assert_eq!(add(&file, 3).unwrap(), [1, 2, 3]);
    }

    #[test]
    fn a_newer_format_is_left_untouched() {
        let (_folder, old) = file_holding(&[]);
        add(&DurableFile::new(&old.folder, "numbers", 2), 7).unwrap();
        let before = fs::read(old.current()).unwrap();
        assert!(add(&old, 1).unwrap_err().problem.contains("newer"));
        assert_eq!(fs::read(old.current()).unwrap(), before);
    }

    #[test]
    fn copies_that_save_at_once_lose_nothing_of_each_other() {
        let (_folder, file) = file_holding(&[]);
        std::thread::scope(|scope| {
            for first in [0, 25, 50] {
                let file = &file;
                scope.spawn(move || (first..first + 25).for_each(|number| drop(add(file, number).unwrap())));
            }
        });
        let (mut numbers, _) = file.load::<Vec<u32>>();
        numbers.sort_unstable();
        assert_eq!(numbers, (0..75).collect::<Vec<_>>());
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_disk_is_reported_and_the_old_file_stays() {
        let (_folder, file) = file_holding(&[1]);
        std::os::unix::fs::symlink("/dev/full", with_suffix(&file.current(), ".draft")).unwrap();
        assert!(add(&file, 2).unwrap_err().problem.contains("the disk is full"));
        assert_eq!(add(&file, 3).unwrap(), [1, 3]);
    }
}
