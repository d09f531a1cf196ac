//! Decides which settings apply. A desktop stops at a bad file; a kiosk starts whatever it finds.

use crate::arguments::Common;
use crate::files::FileError;
use crate::saves::Places;
use crate::saves::last_good::{Kept, Origin};
use crate::saves::settings::{self, Found};
use cabinet::settings::Settings;

/// What a desktop does when the file that `--config` names is not there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfMissing {
    Refuse,
    /// The window makes it at the first change.
    UseDefaults,
}

#[derive(Default)]
pub struct InForce {
    pub settings: Settings,
    /// What a kiosk should fall back on from now on.
    pub newly_good: Option<Settings>,
    /// Why a kiosk is not running on its file.
    pub problem: Option<String>,
    pub is_file_blank: bool,
}

impl InForce {
    /// Whether the file means a kiosk, or did before it went bad.
    pub fn is_kiosk(&self) -> bool {
        self.settings.kiosk.enabled || self.problem.is_some()
    }
}

pub fn settings_in_force(
    common: &Common,
    places: &Places,
    wants_kiosk: bool,
    if_missing: IfMissing,
) -> Result<InForce, FileError> {
    let Some(path) = &places.settings_file else { return Ok(InForce::default()) };
    let is_named = common.config.is_some();
    let found = settings::read(path);
    let kept = places.last_good().and_then(|file| file.read()).filter(|kept| match kept.origin {
        Origin::ThisFile => true,
        Origin::AnotherFile => wants_kiosk && is_named,
        Origin::Unknown => is_named || !matches!(found, Found::Missing(_)),
    });
    // A file that has been lost cannot say that it turned the kiosk on, but its copy can.
    let is_kiosk = wants_kiosk || kept.as_ref().is_some_and(|kept| kept.settings.kiosk.enabled);
    match found {
        Found::Good { settings, .. } => {
            // The copy follows a file that has stopped being a kiosk's, too.
            let has_copy = kept.is_some_and(|kept| kept.origin == Origin::ThisFile);
            let newly_good = (wants_kiosk || settings.kiosk.enabled || has_copy).then(|| settings.clone());
            Ok(InForce { settings, newly_good, ..InForce::default() })
        }
        Found::Mistaken { error, turns_kiosk_on } if wants_kiosk || turns_kiosk_on => {
            Ok(fall_back(kept, &error))
        }
        Found::Illegible(error) if is_kiosk => Ok(fall_back(kept, &error)),
        Found::Mistaken { error, .. } | Found::Illegible(error) => Err(error),
        Found::Blank if is_kiosk && kept.is_some() => {
            Ok(InForce { is_file_blank: true, ..fall_back(kept, &FileError::new(path, "is empty")) })
        }
        Found::Blank => Ok(InForce::default()),
        Found::Missing(error) if is_kiosk && (is_named || kept.is_some()) => Ok(fall_back(kept, &error)),
        Found::Missing(error) if is_named && if_missing == IfMissing::Refuse => Err(error),
        Found::Missing(_) => Ok(InForce::default()),
    }
}

fn fall_back(kept: Option<Kept>, cause: &FileError) -> InForce {
    let (settings, name) = match kept {
        Some(kept) => (kept.settings, "The last good settings"),
        None => (Settings::default(), "The default settings"),
    };
    InForce {
        settings,
        problem: Some(format!("{name} are in force, because of {cause}")),
        ..InForce::default()
    }
}
