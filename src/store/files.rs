//! Reading and writing whole files, with errors that name them.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::engine::replay::Replay;
use crate::engine::script::Script;
use crate::engine::text_file::{self, LineError};

pub const MEBIBYTE: u64 = 1 << 20;
const LARGEST_SCRIPT_BYTES: u64 = 64 * MEBIBYTE;

#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
pub struct FileError {
    pub path: PathBuf,
    pub problem: String,
}

impl FileError {
    pub fn new(path: &Path, problem: impl Display) -> FileError {
        FileError { path: path.to_owned(), problem: problem.to_string() }
    }

    pub fn reading(path: &Path, error: &io::Error) -> FileError {
        FileError::new(path, format!("cannot be read: {}", explain(error)))
    }

    pub fn writing(path: &Path, error: &io::Error) -> FileError {
        FileError::new(path, format!("cannot be written: {}", explain(error)))
    }
}

fn explain(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "no such file or folder; check the path".into(),
        io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => {
            "a file stands where a folder should be; move it".into()
        }
        io::ErrorKind::IsADirectory => "it is a folder; name a file".into(),
        io::ErrorKind::PermissionDenied => "permission denied; check who owns it and its folder".into(),
        io::ErrorKind::StorageFull => "the disk is full; free some space".into(),
        io::ErrorKind::ReadOnlyFilesystem => "the disk is read-only; choose another folder".into(),
        _ => error.to_string(),
    }
}

/// The whole file, unless it has more than `limit` bytes.
pub fn read_bounded(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let too_large = || {
        io::Error::new(
            io::ErrorKind::FileTooLarge,
            format!("it is larger than the limit of {} MiB", limit / MEBIBYTE),
        )
    };
    let file = File::open(path)?;
    if file.metadata()?.len() > limit {
        return Err(too_large());
    }
    // A pipe has no length to check beforehand.
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// Reads a file that a person may have typed, and hands its text to `parse`.
pub fn read_typed<T>(
    path: &Path,
    limit: u64,
    parse: impl FnOnce(&str) -> Result<T, LineError>,
) -> Result<T, FileError> {
    let bytes = read_bounded(path, limit).map_err(|error| FileError::reading(path, &error))?;
    text_file::decode(&bytes).and_then(|text| parse(&text)).map_err(|error| FileError::new(path, error))
}

pub fn read_script(path: &Path) -> Result<Script, FileError> {
    read_typed(path, LARGEST_SCRIPT_BYTES, Script::parse)
}

pub fn read_replay(path: &Path) -> Result<Replay, FileError> {
    read_typed(path, LARGEST_SCRIPT_BYTES, Replay::parse)
}

/// Replaces the file at one stroke, making its folder if need be.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        // Another copy may be replacing the same file.
        let draft = write_draft(&with_suffix(path, &format!(".{}", std::process::id())), bytes)?;
        if let Ok(old) = fs::metadata(path) {
            // Some disks have no permissions to keep.
            let _ = fs::set_permissions(&draft, old.permissions());
        }
        put_in_place(&draft, path)
    };
    write().map_err(|error| FileError::writing(path, &error))
}

/// `path` with `suffix` added to its name.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Writes `bytes` beside `path` and waits until they are on the disk, ready for [`put_in_place`].
pub fn write_draft(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let draft = with_suffix(path, ".draft");
    let written =
        File::create(&draft).and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written.map(|()| draft)
}

/// Renames `draft` to `path`. After a power cut, `path` is wholly the old file or wholly the new.
pub fn put_in_place(draft: &Path, path: &Path) -> io::Result<()> {
    fs::rename(draft, path)?;
    // The new name is safe only once its folder is on the disk too. Windows cannot sync a folder.
    if cfg!(unix) {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        File::open(folder.unwrap_or(Path::new(".")))?.sync_all()?;
    }
    Ok(())
}
