//! Which device files are worth opening. Opening one can be slow, so each is opened once,
//! unless that fails or the pad in it stops working.

use std::collections::HashSet;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

/// A file's inode. A replugged pad may get its old name, but its file is a new one.
pub type FileId = u64;

#[derive(Default)]
pub struct Scanner {
    /// The files that hold no pad, or one that is in use.
    settled: HashSet<FileId>,
}

impl Scanner {
    /// The new pads among `files`. `open` gives `None` for a device that is no pad.
    pub fn scan<Pad>(
        &mut self,
        files: &[PathBuf],
        mut open: impl FnMut(&Path) -> io::Result<Option<Pad>>,
    ) -> Vec<(FileId, Pad)> {
        let earlier = std::mem::take(&mut self.settled);
        let mut pads = Vec::new();
        for file in files {
            let Ok(metadata) = file.metadata() else { continue };
            let id = metadata.ino();
            if !earlier.contains(&id) {
                match open(file) {
                    Ok(Some(pad)) => pads.push((id, pad)),
                    Ok(None) => {}
                    Err(_) => continue,
                }
            }
            self.settled.insert(id);
        }
        pads
    }

    /// Has the next scan open this file again.
    pub fn forget(&mut self, id: FileId) {
        self.settled.remove(&id);
    }
}
