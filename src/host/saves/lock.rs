//! Keeps two running copies from changing one file at the same time.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::files::{expect_ordinary, folder_of};

/// How long to wait for another copy that is saving.
const PATIENCE: Duration = Duration::from_secs(5);
const RETRY_EVERY: Duration = Duration::from_millis(2);

/// The system releases it when it is dropped, or when the process is killed.
pub struct Lock {
    _held: Option<File>,
}

impl Lock {
    /// Locks the file at `path`, or its folder if that cannot be opened. It fails only if another copy holds on.
    pub fn take(path: &Path) -> io::Result<Lock> {
        // NFS locks only what is open for writing, but another user's file can still be locked by a reader.
        let file = expect_ordinary(path).and_then(|()| {
            File::options().append(true).create(true).open(path).or_else(|_| File::open(path))
        });
        match file {
            Ok(file) => Lock::wait_for(file),
            Err(_) => Lock::take_folder(folder_of(path)),
        }
    }

    pub fn take_folder(folder: &Path) -> io::Result<Lock> {
        match File::open(folder) {
            Ok(folder) => Lock::wait_for(folder),
            Err(_) => Ok(Lock { _held: None }),
        }
    }

    fn wait_for(file: File) -> io::Result<Lock> {
        let started = Instant::now();
        // Any other error is from a disk that has no locks, where saving without one beats not saving.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if started.elapsed() >= PATIENCE {
                return Err(io::Error::other("another copy has it locked; close that one"));
            }
            std::thread::sleep(RETRY_EVERY);
        }
        Ok(Lock { _held: Some(file) })
    }
}
