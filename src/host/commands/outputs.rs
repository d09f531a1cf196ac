//! Keeps a command from writing over what it reads.

use std::fs;
use std::path::{Path, PathBuf};

use crate::arguments::{Common, Picture};
use crate::failure::Failure;
use crate::files::{FileError, folder_of, link_target};
use crate::running::session;
use crate::saves::places::saved_files;
use crate::saves::runs;

/// Refuses an `output`, named by `option`, that is one of the command's inputs under any name.
pub fn refuse_overwriting(
    option: &str,
    output: &Path,
    session: &session::Arguments,
    picture: &Picture,
    common: &Common,
) -> Result<(), Failure> {
    let refuse = |what: &str| {
        let error = FileError::new(output, format!("is {what}, and would be overwritten; name another file"));
        Err(Failure::Usage(format!("{option} {error}")))
    };
    let named = [
        ("--script", &session.driver.script),
        ("--replay", &session.driver.replay),
        ("--config", &common.config),
        ("--face", &picture.face),
    ];
    for (input_option, input) in named {
        if input.as_ref().is_some_and(|input| is_same_file(input, output)) {
            return refuse(&format!("the {input_option} file"));
        }
    }
    if let Some(folder) = &common.data_dir {
        let is_saved_replay = output.is_file()
            && full_name(folder_of(&link_target(output))) == full_name(&folder.join(runs::REPLAYS_FOLDER));
        if is_saved_replay || saved_files(folder).iter().any(|saved| is_same_file(saved, output)) {
            return refuse("saved data in --data-dir");
        }
    }
    Ok(())
}

/// A terminal or a pipe holds nothing to lose, and is never the same.
fn is_same_file(first: &Path, second: &Path) -> bool {
    match (fs::metadata(first), fs::metadata(second)) {
        #[cfg(unix)]
        (Ok(first), Ok(second)) => {
            use std::os::unix::fs::MetadataExt;
            first.is_file() && first.dev() == second.dev() && first.ino() == second.ino()
        }
        _ => full_name(first) == full_name(second),
    }
}

/// With every link followed, as far as the path exists.
fn full_name(path: &Path) -> PathBuf {
    let path = link_target(path);
    match (fs::canonicalize(&path), path.file_name()) {
        (Ok(full), _) => full,
        (Err(_), Some(name)) => full_name(folder_of(&path)).join(name),
        (Err(_), None) => path,
    }
}
