//! Replacing a file so that, after a power cut, it is wholly the old one or wholly the new.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::files::{FileError, folder_of};

/// A file's next contents, already on the disk under another name. Dropping it removes them.
pub struct Draft<'a> {
    path: &'a Path,
    file: AtomicWriteFile,
}

impl<'a> Draft<'a> {
    pub fn write(path: &'a Path, bytes: &[u8]) -> io::Result<Draft<'a>> {
        let mut file = open_like(path)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        Ok(Draft { path, file })
    }

    /// After an error the file may have been replaced all the same, though not safely.
    pub fn commit(self) -> io::Result<()> {
        self.file.commit().inspect_err(|_| sweep_drafts_of(self.path))
    }
}

/// The crate would keep the owner and the mode itself, but then fails on a disk that has neither, such as FAT.
#[cfg(unix)]
fn open_like(path: &Path) -> io::Result<AtomicWriteFile> {
    use std::os::unix::fs::{MetadataExt, fchown};

    use atomic_write_file::unix::OpenOptionsExt;

    let file = AtomicWriteFile::options().preserve_mode(false).preserve_owner(false).open(path)?;
    if let Ok(old) = fs::metadata(path) {
        let _ = file.set_permissions(old.permissions());
        let _ = fchown(file.as_file(), Some(old.uid()), Some(old.gid()));
    }
    Ok(file)
}

#[cfg(not(unix))]
fn open_like(path: &Path) -> io::Result<AtomicWriteFile> {
    AtomicWriteFile::open(path)
}

/// Makes its folder too, if need be.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let write = || {
        fs::create_dir_all(folder_of(path))?;
        Draft::write(path, bytes)?.commit()
    };
    write().map_err(|error| FileError::writing(path, &error))
}

/// Waits until the names in `folder` are on the disk. Windows has no way to.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}

/// A new folder, with all that is in it, is safe only once the folders above it have been synced.
pub fn sync_folders_above(folder: &Path) -> io::Result<()> {
    /// A folder that refuses in these ways is none in which we made a name.
    const NOT_OURS: [ErrorKind; 4] = [
        ErrorKind::PermissionDenied,
        ErrorKind::ReadOnlyFilesystem,
        ErrorKind::InvalidInput,
        ErrorKind::Unsupported,
    ];
    for above in std::path::absolute(folder)?.ancestors().skip(1) {
        match sync_folder(above) {
            Err(error) if !NOT_OURS.contains(&error.kind()) => return Err(error),
            _ => {}
        }
    }
    Ok(())
}

pub fn sweep_drafts_of(path: &Path) {
    sweep_drafts(folder_of(path), |name| path.file_name().is_some_and(|ours| ours == name));
}

/// Removes what saves that were cut short left in `folder`, for the files whose names are ours.
pub fn sweep_drafts(folder: &Path, is_ours: impl Fn(&str) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().map_while(Result::ok) {
        if entry.file_name().to_str().and_then(drafted_name).is_some_and(&is_ours) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// The file that `name` is a draft of. Drafts are `.NAME.Ab12Cd`, or from version 0.1 `NAME.draft` and `NAME.123.draft`.
fn drafted_name(name: &str) -> Option<&str> {
    const RANDOM_CHARACTERS: usize = 6;
    if let Some(name) = name.strip_suffix(".draft") {
        return Some(name.trim_end_matches(|last: char| last.is_ascii_digit()).trim_end_matches('.'));
    }
    let (name, random) = name.strip_prefix('.')?.rsplit_once('.')?;
    (random.len() == RANDOM_CHARACTERS && random.bytes().all(|byte| byte.is_ascii_alphanumeric()))
        .then_some(name)
}
