//! The file of what programs remember.

use std::path::Path;

use super::durable::DurableFile;
use super::files::FileError;
use crate::engine::memory::{Memory, Note};

const FORMAT: u32 = 1;

pub struct MemoryFile {
    file: DurableFile,
    /// Kept until a save succeeds, so that a disk that recovers gets them after all.
    unsaved: Vec<Note>,
}

impl MemoryFile {
    pub fn new(folder: &Path) -> MemoryFile {
        MemoryFile { file: DurableFile::new(folder, "memory", FORMAT), unsaved: Vec::new() }
    }

    pub fn load(&self) -> (Memory, Option<FileError>) {
        self.file.load()
    }

    pub fn save(&mut self, note: Note) -> Result<(), FileError> {
        self.unsaved.push(note);
        self.file.update(
            |memory: &mut Memory| self.unsaved.iter().for_each(|note| memory.apply(note)),
            |_, _| {},
        )?;
        self.unsaved.clear();
        Ok(())
    }
}
