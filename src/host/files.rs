//! Reading whole files, with errors that name them.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use engine::replay::Replay;
use engine::script::Script;
use engine::text_file::{self, LineError};
use engine::words::printable;

pub const MEBIBYTE: u64 = 1 << 20;
const LARGEST_SCRIPT_BYTES: u64 = 64 * MEBIBYTE;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{}: {problem}", printable(&path.to_string_lossy()))]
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

/// Refuses a pipe or a device at `path`, since opening one can wait for ever. Nothing at all may be there.
pub fn expect_ordinary(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not an ordinary file; move it away")),
        _ => Ok(()),
    }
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

/// `path` with `suffix` added to its name.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where `path` leads if it is a link, whether or not anything is there yet.
pub fn link_target(path: &Path) -> PathBuf {
    /// As many as Linux follows. Past that, opening the file reports the loop.
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(target);
    }
    path
}
