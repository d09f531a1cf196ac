//! What a game offers to the cabinet, and what it is given.

mod bots;
mod cartridge;
mod catalogue;
mod custom;
mod face_sheet;
mod label;
mod page;
mod playback;
mod poster;
mod prompts;
mod running;
mod source_files;
mod surroundings;
mod thing;
mod thumbs;

pub use bots::{BotRun, BotScores, Skill};
pub use cartridge::Cartridge;
pub use catalogue::Catalogue;
pub use custom::{Custom, Recipe};
pub use face_sheet::FaceSheet;
pub use label::{Gesture, Ghosts, Label, Lock, Menus, ProgramId, Records, RunLength};
pub use packer::pack;
pub use page::{Page, PageEvent, PageLink};
pub use playback::Playback;
pub use poster::{LOGO_SIZE, Poster, plain_title};
pub use prompts::{Equipment, Keycaps, Markings, Prompts};
pub use running::{Game, Mood, Phase, Purpose, Start, Statistic, Verdict, as_json};
pub use source_files::{SourceFile, SourceFiles};
pub use surroundings::{Best, Comfort, Opening, Surroundings};
pub use thing::Thing;
pub use thumbs::{Steering, Thumbs};

/// For [`Label::source`]: embeds the named files, which lie beside the one that calls this.
#[macro_export]
macro_rules! source_files {
    ($($name:literal),* $(,)?) => {
        $crate::game::SourceFiles::new(&[$($name),*], $crate::game::pack!($($name),*))
    };
}
