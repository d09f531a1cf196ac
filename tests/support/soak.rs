//! Strangers mash a kiosk's buttons and wander off, for hours, and now and then the power goes.
//! It saves to a real folder, and the books that are checked are the ones on the disk.

use std::collections::BTreeMap;
use std::path::Path;

use neon_cabinet::internal::{Kiosk, Random};
use neon_cabinet::raster::{Frame, Renderer, Scene};
use serde_json::Value;

const TICKS_PER_MINUTE: u64 = 3600;
const IDLE_TICKS: u64 = 20 * 60;
const COINS_PER_CREDIT: u64 = 2;
const TICKS_PER_FRAME: u64 = 97;
const MINUTES_PER_POWER_CUT: usize = 50;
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
    #[allow(dead_code, reason = "only the benchmark lasts long enough to judge memory")]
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
    let folder = tempfile::tempdir().unwrap();
    let (config, data) = (folder.path().join("settings.toml"), folder.path().join("data"));
    let terms = format!(
        "[kiosk]\nfree_play = false\ncoins_per_credit = {COINS_PER_CREDIT}\nidle_seconds = {}",
        IDLE_TICKS / 60
    );
    std::fs::write(&config, terms).unwrap();
    let switch_on = || Kiosk::switch_on(config.clone(), data.clone()).unwrap();

    let names = Kiosk::buttons();
    let weight = |name: &str| FAVOURITES.iter().find(|known| known.0 == name).map_or(1, |known| known.1);
    // The service button is behind the coin door, where only the operator goes, and then only to look.
    let service = names.iter().position(|name| name == "service").unwrap();
    let bag: Vec<usize> = (0..names.len())
        .filter(|&button| button != service)
        .flat_map(|button| vec![button; weight(&names[button])])
        .collect();

    let (mut kiosk, mut random, mut report) = (switch_on(), Random::new(seed, "soak"), Report::default());
    let (mut renderer, mut scene, mut frame) = (Renderer::default(), Scene::default(), Frame::new(640, 360));
    let (mut down, mut mood, mut mood_ticks, mut quiet_ticks) = (None, Mood::Gone, 0, 0);
    for tick in 1..=minutes * TICKS_PER_MINUTE {
        let mut press = None;
        if mood_ticks == 0 {
            let pace = Mood::Mashing { ticks_per_press: random.pick(&[2, 6, 15, 40]) };
            mood = if mood == Mood::Gone || random.below(3) == 0 { pace } else { Mood::Gone };
            mood_ticks = 1 + random.below(if mood == Mood::Gone { 70 * 60 } else { 120 * 60 });
            press = (mood == Mood::Gone && mood_ticks > IDLE_TICKS as usize && random.below(8) == 0)
                .then_some(service);
        }
        mood_ticks -= 1;
        if let Mood::Mashing { ticks_per_press } = mood {
            press = (random.below(ticks_per_press) == 0).then(|| random.pick(&bag));
        }
        if let Some(button) = press {
            down.replace(button).into_iter().for_each(|last| kiosk.hold(last, false));
            kiosk.hold(button, true);
            report.coins += u64::from(names[button].ends_with("coin"));
        }
        quiet_ticks = if press.is_some() { 0 } else { quiet_ticks + 1 };

        let before = kiosk.screen();
        kiosk.advance();
        assert!(!kiosk.has_quit() && !["settings", "source"].contains(&kiosk.screen()), "tick {tick}");
        assert!(
            quiet_ticks < IDLE_TICKS || kiosk.screen() == "attract",
            "tick {tick}: stuck on {}",
            kiosk.screen()
        );
        if quiet_ticks == IDLE_TICKS && before != "attract" {
            *report.abandoned.entry(before).or_default() += 1;
        }
        if let Some(players) = kiosk.players_starting() {
            (report.plays, report.credits_due) = (report.plays + 1, report.credits_due + players);
        }
        if tick % TICKS_PER_FRAME == 0 {
            kiosk.view(&mut scene);
            renderer.draw(&scene, &mut frame);
            report.frames += 1;
        }
        let is_cut = random.below(MINUTES_PER_POWER_CUT * TICKS_PER_MINUTE as usize) == 0
            || tick == TICKS_PER_MINUTE * minutes / 2;
        if is_cut && mains == Mains::Failing {
            (kiosk, down, report.power_cuts) = (switch_on(), None, report.power_cuts + 1);
        }
        if tick % (minutes * TICKS_PER_MINUTE / 4) == 0 {
            check_books(&data, &report);
            report.memory.extend(resident_kibibytes());
            report.disk.push(files(&data).iter().sum::<u64>() / 1024);
        }
    }
    report
}

fn check_books(data: &Path, report: &Report) {
    let saved = |name: &str| -> Value {
        serde_json::from_str(std::fs::read_to_string(data.join(name)).unwrap().split_once('\n').unwrap().1)
            .unwrap()
    };
    let (ledger, log) = (saved("ledger"), std::fs::read_to_string(data.join("kiosk.log")).unwrap());
    let count = |name: &str| ledger[name].as_u64().unwrap();
    let plays =
        ledger["programs"].as_object().unwrap().values().map(|usage| usage["plays"].as_u64().unwrap()).sum();
    assert_eq!(
        (count("coins"), plays, count("credits_spent")),
        (report.coins, report.plays, report.credits_due)
    );
    assert_eq!(
        report.coins,
        COINS_PER_CREDIT * (count("credits") + report.credits_due) + count("spare_coins")
    );
    assert!(log.lines().all(|line| line.contains("switched on")), "{log}");
    let is_recorded = |entry: &&Value| entry["program"] != "polygon-escape";
    let scores = saved("scores")["entries"].as_array().unwrap().iter().filter(is_recorded).count();
    assert_eq!(files(&data.join("replays")).len(), scores + 1, "a replay for each score, and the last");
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
