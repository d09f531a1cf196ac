//! Gathers what a cabinet starts with.

use std::time::Duration;

use super::arguments::Common;
use super::failure::{Failure, warn};
use super::settings_in_force::{IfMissing, InForce, settings_in_force};
use crate::cabinet::settings::Settings;
use crate::cabinet::{Cabinet, Options};
use crate::games::Catalogue;
use crate::platform::clock;
use crate::store::kiosk::Sockets;
use crate::store::saver::{Hung, within};
use crate::store::{FileError, Job, Loaded, Places, Store};

/// The window opens without the saved data if the disk takes longer than this. The first save brings it in.
pub const LOADING_PATIENCE: Duration = Duration::from_secs(10);

pub struct Start {
    pub settings: Settings,
    pub places: Places,
    pub loaded: Loaded,
    /// In a kiosk, the settings as its file gave them.
    kiosk_settings: Option<Settings>,
    store: Store,
    jobs: Vec<Job>,
    /// For the terminal and the operator.
    problems: Vec<String>,
}

/// A cabinet, and what saves for it.
pub struct SwitchedOn {
    pub cabinet: Cabinet,
    pub store: Store,
    /// To be done first.
    pub jobs: Vec<Job>,
    pub sockets: Sockets,
}

fn new_store(places: &Places, kiosk_settings: &Option<Settings>) -> Store {
    Store::new(places, clock::entropy(), kiosk_settings.clone())
}

impl Start {
    /// For the window: the usual places, unless others are named.
    pub fn usual(common: &Common, wants_kiosk: bool) -> Result<Start, Failure> {
        let places = common.places().or_usual();
        let in_force = settings_in_force(common, &places, wants_kiosk, IfMissing::UseDefaults)?;
        if let Some(named) =
            common.config.as_ref().filter(|named| in_force.problem.is_none() && !named.exists())
        {
            warn(FileError::new(named, "does not exist yet, so the defaults apply"));
        }
        let mut start = Start::new(places, in_force, wants_kiosk);
        // Another store does the loading, since one that hangs cannot be had back.
        let mut store = new_store(&start.places, &start.kiosk_settings);
        match within(LOADING_PATIENCE, move || (store.load(), store)) {
            Ok(done) => (start.loaded, start.store) = done,
            Err(Hung) => {
                start.problems.push("The disk does not answer, so nothing saved is loaded yet.".into())
            }
        }
        Ok(start)
    }

    /// Only the places that are named.
    pub fn named(common: &Common, wants_kiosk: bool) -> Result<Start, Failure> {
        let places = common.places();
        let in_force = settings_in_force(common, &places, wants_kiosk, IfMissing::Refuse)?;
        let mut start = Start::new(places, in_force, wants_kiosk);
        start.loaded = start.store.load();
        Ok(start)
    }

    fn new(places: Places, in_force: InForce, wants_kiosk: bool) -> Start {
        let mut settings = in_force.settings.clone();
        settings.kiosk.enabled = wants_kiosk || in_force.is_kiosk();
        let kiosk_settings = settings.kiosk.enabled.then_some(in_force.settings);
        Start {
            store: new_store(&places, &kiosk_settings),
            settings,
            kiosk_settings,
            places,
            loaded: Loaded::default(),
            jobs: in_force.newly_good.map(|good| Job::KeepGoodSettings(Box::new(good))).into_iter().collect(),
            problems: in_force.problem.into_iter().collect(),
        }
    }

    /// `now` is in Unix seconds. A sketch has no title, so one that is named starts at once, and never in a kiosk.
    pub fn switch_on(
        self,
        catalogue: Catalogue,
        program: Option<usize>,
        options: Options,
        now: i64,
    ) -> SwitchedOn {
        let Start { settings, loaded, store, jobs, problems, .. } = self;
        let is_sketch = program.is_some_and(|program| catalogue[program].label().is_sketch());
        let is_kiosk = settings.kiosk.enabled && !is_sketch;
        let mut cabinet = Cabinet::new(catalogue, program, options, settings, loaded.scores);
        cabinet.recall(loaded.memory, now);
        if is_sketch {
            cabinet.start_run();
        }
        if is_kiosk {
            cabinet.open_kiosk(loaded.ledger);
        }
        let mut tell = |for_operator: String, for_player: &str| {
            warn(&for_operator);
            if is_kiosk { cabinet.report_problem(for_operator) } else { cabinet.announce(for_player) }
        };
        for problem in problems {
            tell(problem.clone(), &problem);
        }
        for trouble in &loaded.troubles {
            let error = trouble.error();
            let name = error.path.file_name().unwrap_or_default().display();
            tell(error.to_string(), &format!("The file '{name}' {}.", error.problem));
        }
        SwitchedOn { cabinet, store, jobs, sockets: loaded.sockets }
    }
}
