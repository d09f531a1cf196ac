//! Gathers what a cabinet starts with. A desktop stops at a bad settings file; a kiosk starts whatever it finds.

use super::arguments::Common;
use super::failure::{Failure, warn};
use crate::cabinet::settings::Settings;
use crate::cabinet::{Cabinet, Options};
use crate::games::Catalogue;
use crate::store::kiosk::KioskFiles;
use crate::store::memory::MemoryFile;
use crate::store::runs::Archive;
use crate::store::{FileError, Places, settings};

pub struct Start {
    pub settings: Settings,
    pub places: Places,
    /// For the operator.
    problems: Vec<String>,
}

impl Start {
    /// For the window: the usual places, unless others are named.
    pub fn usual(common: &Common, wants_kiosk: bool) -> Result<Start, Failure> {
        let places = common.places().or_usual();
        // A kiosk's named file may be on a disk that has failed; that must not make its games free.
        let read = if wants_kiosk && common.config.is_some() && kept(&places).is_some() {
            common.settings()
        } else {
            common.usual_settings()
        };
        Start::with(read, places, wants_kiosk)
    }

    /// Only the places that are named.
    pub fn named(common: &Common, wants_kiosk: bool) -> Result<Start, Failure> {
        Start::with(common.settings(), common.places(), wants_kiosk)
    }

    fn with(read: Result<Settings, Failure>, places: Places, wants_kiosk: bool) -> Result<Start, Failure> {
        let mut problems = Vec::new();
        // A power cut while it was being edited can leave the file empty.
        let blank = places
            .settings_file
            .as_ref()
            .filter(|path| path.is_file() && path.metadata().is_ok_and(|file| file.len() == 0));
        let read = match blank.filter(|_| wants_kiosk && kept(&places).is_some()) {
            Some(path) => Err(FileError::new(path, "is empty").into()),
            None => read,
        };
        let mut settings = match read {
            Ok(settings) => {
                let files = places
                    .data_folder
                    .clone()
                    .map(KioskFiles)
                    .filter(|_| wants_kiosk || settings.kiosk.enabled);
                // With no file named or found, there are no settings to call good.
                let files = files.filter(|_| places.settings_file.as_ref().is_some_and(|path| path.exists()));
                problems.extend(
                    files
                        .and_then(|files| files.keep_good_settings(&settings).err())
                        .map(|error| error.to_string()),
                );
                settings
            }
            Err(Failure::Failed(why))
                if wants_kiosk || places.settings_file.as_deref().is_some_and(settings::mentions_kiosk) =>
            {
                let kept = kept(&places);
                problems.push(format!(
                    "{} are in force, because of {why}",
                    if kept.is_some() { "The last good settings" } else { "The default settings" }
                ));
                let mut settings = kept.unwrap_or_default();
                settings.kiosk.enabled = true;
                settings
            }
            Err(failure) => return Err(failure),
        };
        settings.kiosk.enabled |= wants_kiosk;
        Ok(Start { settings, places, problems })
    }

    /// `now` is in Unix seconds. A sketch has no title, so one that is named starts at once, and never in a kiosk.
    pub fn cabinet(
        self,
        catalogue: Catalogue,
        program: Option<usize>,
        options: Options,
        now: i64,
    ) -> Cabinet {
        let Start { settings, places, mut problems } = self;
        let (scores, trouble) =
            places.data_folder.clone().map(|folder| Archive::new(folder).scores()).unwrap_or_default();
        let (memory, memory_trouble) =
            places.data_folder.as_deref().map(|folder| MemoryFile::new(folder).load()).unwrap_or_default();
        let is_sketch = program.is_some_and(|program| catalogue[program].label().is_sketch());
        let is_kiosk = settings.kiosk.enabled && !is_sketch;
        let mut cabinet = Cabinet::new(catalogue, program, options, settings, scores);
        cabinet.recall(memory, now);
        if is_sketch {
            cabinet.start_run();
        }
        if is_kiosk {
            let files = places.data_folder.map(KioskFiles);
            files.iter().for_each(KioskFiles::sweep_drafts);
            let (ledger, ledger_trouble) = files.map(|files| files.ledger()).unwrap_or_default();
            cabinet.open_kiosk(ledger);
            problems.extend(
                trouble.iter().chain(&memory_trouble).chain(&ledger_trouble).map(FileError::to_string),
            );
            for problem in problems {
                warn(&problem);
                cabinet.report_problem(problem);
            }
        } else {
            for (name, error) in [("memory", memory_trouble), ("score", trouble)]
                .into_iter()
                .filter_map(|(name, error)| Some((name, error?)))
            {
                warn(&error);
                cabinet.announce(&format!("The {name} file {}.", error.problem));
            }
        }
        cabinet
    }
}

fn kept(places: &Places) -> Option<Settings> {
    KioskFiles(places.data_folder.clone()?).last_good_settings()
}
