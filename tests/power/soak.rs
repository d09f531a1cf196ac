//! Strangers mash a kiosk's buttons and wander off, for hours, and now and then the power goes.
//! It saves to a real folder on a slow disk, and the books that are checked are the ones that are there.

use std::collections::BTreeMap;
use std::path::Path;

use engine::input::Button;
use engine::random::Random;
use neon_cabinet::raster::{Frame, Renderer, Scene};
use serde_json::Value;

use crate::witness::Witness;

const TICKS_PER_MINUTE: u64 = 3600;
const IDLE_TICKS: u64 = 20 * 60;
const COINS_PER_CREDIT: u64 = 2;
const TICKS_PER_FRAME: u64 = 97;
const MINUTES_PER_POWER_CUT: usize = 3;
/// Once a cut is due, it falls within this many file operations.
const CALLS_PER_POWER_CUT: usize = 150;
/// How often each button is picked, against 1 for any other.
const FAVOURITES: [(&str, usize); 9] = [
    ("left", 60),
    ("right", 60),
    ("up", 40),
    ("down", 20),
    ("a", 30),
    ("start", 6),
    ("coin", 3),
    ("p2.left", 20),
    ("p2.up", 20),
];

#[derive(Debug, Default)]
pub struct Report {
    pub coins: u64,
    pub plays: u64,
    pub credits_due: u64,
    pub power_cuts: u64,
    pub frames: u64,
    /// How often each screen was left to go back to attract by itself.
    pub abandoned: BTreeMap<&'static str, u64>,
    /// After each quarter of the time, in KiB. Memory is known only on Linux.
    pub memory: Vec<u64>,
    pub disk: Vec<u64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mains {
    Steady,
    Failing,
}

#[derive(Clone, Copy, PartialEq)]
enum Mood {
    Mashing {
        ticks_per_press: usize,
    },
    /// Whatever was down stays stuck.
    Gone,
}

/// Panics at the first thing that is wrong.
pub fn soak(minutes: u64, seed: u64, mains: Mains) -> Report {
    let terms = format!(
        "[kiosk]\nenabled = true\nfree_play = false\ncoins_per_credit = {COINS_PER_CREDIT}\nidle_seconds = {}",
        IDLE_TICKS / 60
    );
    let mut witness = Witness::new(&terms, seed);
    let data = witness.disk.path("home/data");

    let weight = |name: &str| FAVOURITES.iter().find(|known| known.0 == name).map_or(1, |known| known.1);
    // The service button is behind the coin door, where only the operator goes, and then only to look.
    let mut bag = Vec::new();
    for button in Button::all().filter(|&button| button != Button::Service) {
        bag.extend(vec![button; weight(&button.to_string())]);
    }

    let mut random = Random::new(seed, "soak");
    let mut report = Report::default();
    let (mut renderer, mut scene, mut frame) = (Renderer::default(), Scene::default(), Frame::new(640, 360));
    let (mut down, mut mood, mut mood_ticks, mut quiet_ticks) = (None, Mood::Gone, 0, 0);
    for tick in 1..=minutes * TICKS_PER_MINUTE {
        let mut press = None;
        if mood_ticks == 0 {
            let pace = Mood::Mashing { ticks_per_press: random.pick(&[2, 6, 15, 40]) };
            mood = if mood == Mood::Gone || random.below(3) == 0 { pace } else { Mood::Gone };
            mood_ticks = 1 + random.below(if mood == Mood::Gone { 70 * 60 } else { 120 * 60 });
            press = (mood == Mood::Gone && mood_ticks > IDLE_TICKS as usize && random.below(8) == 0)
                .then_some(Button::Service);
        }
        mood_ticks -= 1;
        if let Mood::Mashing { ticks_per_press } = mood {
            press = (random.below(ticks_per_press) == 0).then(|| random.pick(&bag));
        }
        if let Some(button) = press {
            if let Some(last) = down.replace(button) {
                witness.hold(last, false);
            }
            witness.hold(button, true);
        }
        quiet_ticks = if press.is_some() { 0 } else { quiet_ticks + 1 };

        let before = witness.screen();
        witness.advance(u64::from(press.is_some_and(|button| button.to_string().ends_with("coin"))));
        let kiosk = &witness.cabinet;
        assert!(!kiosk.has_quit() && !["settings", "source"].contains(&witness.screen()), "tick {tick}");
        assert!(
            quiet_ticks < IDLE_TICKS || witness.screen() == "attract",
            "tick {tick}: stuck on {}",
            witness.screen()
        );
        if quiet_ticks == IDLE_TICKS && before != "attract" {
            *report.abandoned.entry(before).or_default() += 1;
        }
        if tick % TICKS_PER_FRAME == 0 {
            kiosk.app.view(&mut scene);
            renderer.draw(&scene, &mut frame);
            report.frames += 1;
        }
        if random.below(MINUTES_PER_POWER_CUT * TICKS_PER_MINUTE as usize) == 0 && mains == Mains::Failing {
            witness.disk.cut_after(random.below(CALLS_PER_POWER_CUT));
        }
        let is_quarter = tick % (minutes * TICKS_PER_MINUTE / 4) == 0;
        if is_quarter && !witness.disk.is_cut() {
            witness.save();
        }
        if witness.disk.is_cut() {
            witness.restart(None);
            down = None;
            report.power_cuts += 1;
        }
        if is_quarter {
            check_books(&mut witness, &data, report.power_cuts);
            report.memory.extend(resident_kibibytes());
            report.disk.push(files(&data).iter().sum::<u64>() / 1024);
        }
    }
    report.coins = witness.books.coins;
    report.plays = witness.books.plays;
    report.credits_due = witness.books.credits_spent;
    report
}

fn check_books(witness: &mut Witness, data: &Path, power_cuts: u64) {
    witness.check();
    let ledger = witness.saved("ledger");
    let count = |name: &str| ledger[name].as_u64().unwrap();
    assert_eq!(
        count("coins"),
        COINS_PER_CREDIT * (count("credits") + count("credits_spent")) + count("spare_coins")
    );
    let log = std::fs::read_to_string(data.join("kiosk.log")).unwrap();
    assert!(log.lines().all(|line| line.contains("switched on")), "{log}");
    let is_recorded = |entry: &&Value| entry["program"] != "polygon-escape";
    let scores = witness.saved("scores")["entries"].as_array().unwrap().iter().filter(is_recorded).count();
    // A cut between a score and its replay, before either is shown, leaves one without the other.
    let unmatched = files(&data.join("replays")).len().abs_diff(scores + 1);
    assert!(unmatched as u64 <= power_cuts, "a replay for each score, and the last");
}

/// The size of each, in bytes.
fn files(folder: &Path) -> Vec<u64> {
    let sizes = |entry: std::fs::DirEntry| {
        if entry.path().is_dir() { files(&entry.path()) } else { vec![entry.metadata().unwrap().len()] }
    };
    std::fs::read_dir(folder).unwrap().flatten().flat_map(sizes).collect()
}

fn resident_kibibytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.split_whitespace().next()?.parse().ok()
}
