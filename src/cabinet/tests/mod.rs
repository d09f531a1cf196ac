//! The whole shell, played through scripts.

mod flash_meter;
mod flashes;
mod kiosk;
mod navigation;
mod records;
mod sketches;

use super::*;
use crate::cabinet::kiosk::ledger::Ledger;
use crate::engine::script::Script;
use crate::games;
use crate::raster::Scene;

/// On seed 0, he is hit on this tick if he stands still.
const DEATH_TICK: u64 = 284;
const AFTER_DEATH_TICK: u64 = DEATH_TICK + 42;

/// A cabinet, and a stand-in for the world outside it.
struct Bench {
    cabinet: Cabinet,
    controls: Controls,
    script: Script,
    tick: u64,
    saved: Vec<Entry>,
    replays: Vec<Replay>,
    memory: Memory,
    ledger: Ledger,
    log: Vec<String>,
    settings_saves: usize,
    is_disk_answering: bool,
    has_quit: bool,
}

impl Bench {
    fn new(program: Option<usize>, script: &str) -> Bench {
        let options = Options {
            seeding: Seeding::Chosen(0),
            entropy: 0,
            orientation: Orientation::Landscape,
            players: Players::One,
            difficulty: Difficulty::Normal,
            today: Date::FIXED,
            audience: Audience::Player,
        };
        Bench {
            cabinet: Cabinet::new(
                games::catalogue(None),
                program,
                options,
                Settings::default(),
                Scores::default(),
            ),
            controls: Controls::default(),
            script: Script::parse(script).unwrap(),
            tick: 0,
            saved: Vec::new(),
            replays: Vec::new(),
            memory: Memory::default(),
            ledger: Ledger::default(),
            log: Vec::new(),
            settings_saves: 0,
            is_disk_answering: true,
            has_quit: false,
        }
    }

    fn playing(script: &str) -> Bench {
        let mut bench = Bench::new(Some(0), script);
        bench.cabinet.start_run();
        bench
    }

    /// `terms` are lines for the settings' [kiosk] section.
    fn kiosk(terms: &str, script: &str) -> Bench {
        let mut bench = Bench::new(None, script);
        bench.cabinet.settings = settings::file::parse(&format!("[kiosk]\n{terms}")).unwrap();
        bench.cabinet.open_kiosk(Ledger::default());
        bench
    }

    fn step(&mut self) {
        self.script.play(self.tick, &mut self.controls);
        self.cabinet.tick(self.controls.tick());
        self.tick += 1;
        for request in self.cabinet.take_requests() {
            match request {
                Request::SaveRun(entry, replay) => {
                    if self.is_disk_answering {
                        self.cabinet.run_saved(&entry.run);
                    }
                    self.saved.push(entry);
                    self.replays.extend(replay);
                }
                Request::SaveSettings(_) => self.settings_saves += 1,
                Request::LoadReplay(_) => self
                    .replays
                    .last()
                    .into_iter()
                    .for_each(|replay| self.cabinet.replay_loaded(replay.clone())),
                Request::Remember(note) => self.memory.apply(&note),
                Request::Book(booking) => self.ledger.apply(&booking),
                Request::ClearScores(program) => self.cabinet.scores_cleared(program),
                Request::Log(line) => self.log.push(line),
                Request::Quit => self.has_quit = true,
            }
        }
    }

    fn screen_at(&mut self, tick: u64) -> &'static str {
        (self.tick..tick).for_each(|_| self.step());
        assert_eq!(self.scene().missing_glyph(), None);
        self.cabinet.screen_name()
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::default();
        self.cabinet.view(&mut scene);
        scene
    }
}

/// A script that taps each of `buttons` in turn, `pace` ticks apart, from `first_tick` on.
fn taps(first_tick: u64, pace: usize, buttons: &str) -> String {
    (first_tick..)
        .step_by(pace)
        .zip(buttons.split_whitespace())
        .map(|(tick, button)| format!("{tick} tap {button}\n"))
        .collect()
}
