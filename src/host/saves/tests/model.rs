//! Two running copies against a simple model, while any operation may fail and the power may go.

use super::disk::Disk;
use super::*;
use crate::files;
use crate::saves::settings::Found;
use cabinet::scores::TABLE_LENGTH;
use cabinet::settings::Percent;

const USUAL_SEEDS: u64 = 60;
const STEPS: u64 = 150;

/// How many of something the disk must hold.
#[derive(Clone, Copy, Debug, Default)]
struct Count {
    /// Those that were said to be saved.
    least: u64,
    /// All that there have been.
    most: u64,
}

impl Count {
    #[track_caller]
    fn expect(self, found: u64) {
        assert!((self.least..=self.most).contains(&found), "{found} is outside {self:?}");
    }
}

/// A running copy, and what it has not yet been told is saved.
#[derive(Default)]
struct Running {
    store: Store,
    coins: u64,
    cakes: u64,
    runs: Vec<Entry>,
    replays: Vec<Entry>,
    /// Each copy changes a setting of its own, and only ever upwards.
    setting: Option<u64>,
}

struct World {
    disk: Disk,
    random: Random,
    copies: [Running; 2],
    coins: Count,
    cakes: Count,
    settings: [Count; 2],
    saved_runs: Vec<Entry>,
    saved_replays: Vec<Entry>,
    /// How often a subject recovered, to show that the test reaches that.
    recoveries: usize,
}

impl World {
    fn switch_on(&mut self, copy: usize) {
        let folder = self.disk.path("");
        let sitting = self.random.word();
        self.copies[copy] =
            Running { store: self.disk.during(|| open(&folder, sitting).0), ..Running::default() };
    }

    fn any_job(&mut self, copy: usize) -> Job {
        let running = &mut self.copies[copy];
        match self.random.below(40) {
            0 => Job::ClearScores(None),
            1..8 => Job::Retry,
            8..18 => {
                running.coins += 1;
                self.coins.most += 1;
                Job::Book(COIN)
            }
            18..24 => {
                running.cakes += 1;
                self.cakes.most += 1;
                Job::Remember(Note::Add { name: "cakes".into(), amount: 1 })
            }
            24..27 => {
                self.settings[copy].most += 1;
                running.setting = Some(self.settings[copy].most);
                let mut after = Settings::default();
                *[&mut after.flash, &mut after.shake][copy] = Percent(self.settings[copy].most as u32);
                Job::SaveSettings(Box::new([Settings::default(), after]))
            }
            _ => {
                let table = self.random.pick(&["a", "b"]);
                let run =
                    entry(table, 1 + self.random.below(1000) as u64, &format!("{:x}", self.random.word()));
                running.runs.push(run.clone());
                running.replays.push(run.clone());
                save_run(run)
            }
        }
    }

    fn work(&mut self, copy: usize, job: Job) {
        let running = &mut self.copies[copy];
        if let Job::ClearScores(_) = job {
            // Even one that fails may have happened.
            self.saved_runs.clear();
            self.saved_replays.clear();
        }
        let answers = self.disk.during(|| running.store.work(vec![job]));
        if self.disk.is_cut() {
            return self.restart();
        }
        self.recoveries += answers.iter().filter(|answer| matches!(answer, Answer::Recovered(_))).count();
        if let [Answer::Cleared(_, Ok(()))] = answers[..] {
            running.runs.clear();
            running.replays.clear();
        }
        // The player is told of whatever is failing, so all else is shown as saved.
        let is_saved = |subject| !running.store.failing.contains(&subject);
        if is_saved(Subject::Ledger) {
            self.coins.least += std::mem::take(&mut running.coins);
        }
        if is_saved(Subject::Memory) {
            self.cakes.least += std::mem::take(&mut running.cakes);
        }
        if is_saved(Subject::Scores) {
            self.saved_runs.append(&mut running.runs);
            if is_saved(Subject::Replays) {
                self.saved_replays.append(&mut running.replays);
            }
        }
        if is_saved(Subject::Settings) {
            self.settings[copy].least = running.setting.take().unwrap_or(self.settings[copy].least);
        }
    }

    /// What a cut has settled is certain from then on.
    fn restart(&mut self) {
        self.disk.restart();
        let saved = self.check();
        self.coins = Count { least: saved.ledger.coins, most: saved.ledger.coins };
        let cakes = saved.memory.count("cakes") as u64;
        self.cakes = Count { least: cakes, most: cakes };
        self.switch_on(0);
        self.switch_on(1);
    }

    fn check(&self) -> Loaded {
        let saved = on_disk(&self.disk.path(""));
        assert!(saved.troubles.is_empty(), "{:?}", saved.troubles);
        self.coins.expect(saved.ledger.coins);
        assert_eq!(saved.ledger.credits, saved.ledger.coins);
        self.cakes.expect(saved.memory.count("cakes") as u64);
        for run in &self.saved_runs {
            let table = saved.scores.table(&run.table);
            let is_beaten = table.get(TABLE_LENGTH - 1).is_some_and(|last| last.score >= run.score);
            assert!(table.contains(run) || is_beaten, "{run:?} is lost");
        }
        for run in self.saved_replays.iter().filter(|run| saved.scores.place_of(run).is_some()) {
            let replay = files::read_replay(&self.disk.path(&format!("data/replays/{}.replay", run.run)));
            assert_eq!(replay.unwrap().claim.score, run.score);
        }
        let Found::Good { settings, .. } = settings::read(&self.disk.path("settings.toml")) else { panic!() };
        self.settings[0].expect(settings.flash.0.into());
        self.settings[1].expect(settings.shake.0.into());
        saved
    }
}

/// Returns how often something recovered.
fn play(seed: u64) -> usize {
    let mut world = World {
        disk: Disk::new(seed),
        random: Random::new(seed, "model"),
        copies: Default::default(),
        coins: Count::default(),
        cakes: Count::default(),
        settings: Default::default(),
        saved_runs: Vec::new(),
        saved_replays: Vec::new(),
        recoveries: 0,
    };
    fs::write(world.disk.path("settings.toml"), "[comfort]\nflash = 0\nshake = 0\n").unwrap();
    world.disk.sync_everything();
    world.restart();
    for _ in 0..STEPS {
        let copy = world.random.below(2);
        match world.random.below(50) {
            0 => world.switch_on(copy),
            1 => world.disk.cut_after(world.random.below(60)),
            2 => world.restart(),
            3..9 => {
                world.disk.fail(world.random.pick(&[None, Some(1), Some(5), Some(25), Some(25), Some(80)]))
            }
            _ => {
                let job = world.any_job(copy);
                world.work(copy, job);
            }
        }
        world.check();
    }
    world.disk.fail(None);
    for copy in 0..2 {
        world.work(copy, Job::Retry);
        assert!(!world.copies[copy].store.is_failing(), "a disk that recovers gets everything");
    }
    world.restart();
    world.recoveries
}

#[test]
fn whatever_fails_or_recovers_nothing_shown_as_saved_is_lost_and_no_coin_is_counted_twice() {
    let seeds = std::env::var("STORE_SEEDS").map_or(USUAL_SEEDS, |seeds| seeds.parse().unwrap());
    let recoveries: usize = (0..seeds).inspect(|seed| println!("seed {seed}")).map(play).sum();
    assert!(recoveries as u64 > 5 * seeds, "{recoveries}");
}
