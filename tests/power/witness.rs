//! Watches a cabinet whose disk is slow and whose power may go, and checks what is left after each cut.

use std::collections::BTreeMap;

use engine::input::{Action, Button};
use engine::random::Random;
use host::Session;
use serde_json::Value;

use crate::disk::{Disk, saved};

/// A save takes up to this long, which is longer than any game's ending and shorter than the results wait.
const SLOWEST_SAVE_TICKS: usize = 100;
const TABLE_LENGTH: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Books {
    pub coins: u64,
    pub plays: u64,
    pub credits_spent: u64,
}

pub struct Witness {
    pub disk: Disk,
    pub cabinet: Session,
    /// What has happened, as seen from outside.
    pub books: Books,
    /// How they stood at the last save that finished, and after each tick since that changed them.
    possible_books: Vec<Books>,
    /// The score of each run that has been shown as final, by its id.
    pub shown: BTreeMap<String, u64>,
    latest_run: String,
    is_kiosk: bool,
    ticks_until_save: Option<usize>,
    random: Random,
}

fn switch_on(disk: &mut Disk) -> Session {
    let settings = disk.path("settings.toml");
    let data = disk.path("home/data");
    disk.during(|| Session::whole_cabinet(&neon_cabinet::catalogue(), settings, data)).unwrap()
}

impl Witness {
    /// If `settings` make a kiosk, it must ask for coins.
    pub fn new(settings: &str, seed: u64) -> Witness {
        let mut disk = Disk::new(seed);
        std::fs::write(disk.path("settings.toml"), settings).unwrap();
        disk.sync_everything();
        Witness {
            cabinet: switch_on(&mut disk),
            disk,
            books: Books::default(),
            possible_books: vec![Books::default()],
            shown: BTreeMap::new(),
            latest_run: String::new(),
            is_kiosk: settings.contains("enabled = true"),
            ticks_until_save: None,
            random: Random::new(seed, "witness"),
        }
    }

    pub fn screen(&self) -> &'static str {
        self.cabinet.app.machine().screen_name().in_trace()
    }

    pub fn hold(&mut self, button: Button, is_down: bool) {
        self.cabinet.send(if is_down { Action::Press(button) } else { Action::Release(button) });
    }

    /// One tick, in which the caller has put in `coins`. After it, the power may have gone.
    pub fn advance(&mut self, coins: u64) {
        self.cabinet.advance_unsaved();
        self.books.coins += coins;
        self.count_any_new_run();
        let run = self.cabinet.app.state().run.as_ref();
        if let Some(run) = run.filter(|run| run.game.score() > 0)
            && matches!(self.screen(), "initials" | "results")
        {
            self.shown.insert(run.entry.run.clone(), run.game.score());
        }
        self.ticks_until_save = match self.ticks_until_save {
            None => self.cabinet.has_unsaved().then(|| self.random.below(SLOWEST_SAVE_TICKS)),
            Some(ticks) => ticks.checked_sub(1),
        };
        if self.ticks_until_save == Some(0) {
            self.save();
        }
    }

    fn count_any_new_run(&mut self) {
        if let Some(run) = self.cabinet.app.state().run.as_ref().filter(|_| self.is_kiosk)
            && self.latest_run != run.entry.run
        {
            self.latest_run.clone_from(&run.entry.run);
            self.books.plays += 1;
            self.books.credits_spent += run.setup.players.count();
        }
        if self.possible_books.last() != Some(&self.books) {
            self.possible_books.push(self.books);
        }
    }

    pub fn save(&mut self) {
        self.disk.during(|| self.cabinet.save());
        // A race starts when the disk has found its ghost.
        self.count_any_new_run();
        if !self.disk.is_cut() {
            self.possible_books = vec![self.books];
        }
    }

    /// Cuts the power if it has not gone yet, checks what is left, and switches on again.
    /// The power may be cut again after `next_cut` operations, even while it does.
    pub fn restart(&mut self, next_cut: Option<usize>) {
        self.disk.restart();
        self.check();
        if let Some(calls) = next_cut {
            self.disk.cut_after(calls);
        }
        self.cabinet = switch_on(&mut self.disk);
        self.ticks_until_save = None;
    }

    pub fn saved(&self, name: &str) -> Value {
        saved(&self.disk.path("home/data").join(name))
    }

    /// The books must be as they stood at some moment since the last save, and are taken to be so from here on.
    pub fn check(&mut self) {
        let ledger = self.saved("ledger");
        let usages = ledger["programs"].as_object().into_iter().flat_map(|programs| programs.values());
        self.books = Books {
            coins: ledger["coins"].as_u64().unwrap_or(0),
            plays: usages.map(|usage| usage["plays"].as_u64().unwrap()).sum(),
            credits_spent: ledger["credits_spent"].as_u64().unwrap_or(0),
        };
        assert!(
            self.possible_books.contains(&self.books),
            "{:?} is not in {:?}",
            self.books,
            self.possible_books
        );
        self.possible_books = vec![self.books];
        self.check_scores();
    }

    /// A run that was shown is on its table with its replay, unless a whole table is at least as good.
    fn check_scores(&mut self) {
        let scores = self.saved("scores");
        let entries = scores["entries"].as_array().map_or(&[][..], Vec::as_slice);
        let tables = entries.chunk_by(|first, second| {
            first["program"] == second["program"] && first["table"] == second["table"]
        });
        let full_tables = tables.filter(|table| table.len() == TABLE_LENGTH);
        let beaten_up_to = full_tables.filter_map(|table| table[TABLE_LENGTH - 1]["score"].as_u64()).max();
        let replays = self.disk.path("home/data/replays");
        self.shown.retain(|run, score| {
            let Some(entry) = entries.iter().find(|entry| entry["run"] == **run) else {
                assert!(Some(*score) <= beaten_up_to, "a score of {score} was shown, and is lost");
                return false;
            };
            assert_eq!(entry["score"], *score, "the score that was shown");
            if entry["program"] != "polygon-escape" {
                let replay =
                    std::fs::read_to_string(replays.join(format!("{run}.replay"))).expect("its replay");
                assert!(replay.contains(&format!("\nscore {score}\n")), "{replay}");
            }
            true
        });
    }
}
