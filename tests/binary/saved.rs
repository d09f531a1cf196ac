//! Scores, replays and settings on disk, through the binary.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Instant;

use crate::support::Sandbox;
use engine::random::Random;
use serde_json::{Value, json};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn saved_json(path: &Path) -> Value {
    serde_json::from_str(fs::read_to_string(path).unwrap().split_once('\n').unwrap().1).unwrap()
}

fn scores(sandbox: &Sandbox) -> Vec<Value> {
    sandbox.trace("scores --json --data-dir data")[0].as_array().unwrap().clone()
}

/// From the home screen, plays again and again, giving `initials` whenever they are asked for.
fn regular(initials: &str, runs: u32) -> String {
    let run = |number: u32| {
        let start = number * 3000;
        let going_on = if number + 1 < runs { "retry" } else { "back" };
        format!("{} type {initials}\n{} tap {going_on}\n", start + 2000, start + 2990)
    };
    "0 tap a\n10 tap a\n".to_owned() + &(0..runs).map(run).collect::<String>()
}

#[test]
fn recorded_runs_still_play_exactly() {
    let sandbox = Sandbox::new();
    let replays: Vec<_> =
        fs::read_dir(fixture("replays")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(replays.len() >= 3);
    for replay in replays {
        fs::copy(replay, sandbox.path("run")).unwrap();
        sandbox.run("replay run --verify");
    }
}

#[test]
fn scores_and_settings_of_format_1_open_whole() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("data")).unwrap();
    fs::copy(fixture("scores-format-1"), sandbox.path("data/scores")).unwrap();
    fs::copy(fixture("settings-format-1.toml"), sandbox.path("settings.toml")).unwrap();
    let stored: Vec<Value> = saved_json(&fixture("scores-format-1"))["entries"].as_array().unwrap().clone();
    assert_eq!(stored.len(), 3);
    let listed = scores(&sandbox);
    assert_eq!(listed.len(), stored.len());
    for (listed, stored) in listed.iter().zip(&stored) {
        for field in ["program", "table", "initials", "score", "date", "chosen_seed", "speed"] {
            assert!(!stored[field].is_null() && listed[field] == stored[field], "{field} of {listed}");
        }
    }

    let printed = sandbox.run("config --config settings.toml").parse::<toml_edit::DocumentMut>().unwrap();
    let stored = fs::read_to_string(sandbox.path("settings.toml")).unwrap();
    let mut section = printed.as_item();
    let mut compared = 0;
    for line in stored.lines().filter(|line| !line.is_empty()) {
        if let Some((name, value)) = line.split_once(" = ") {
            assert_eq!(section[name].as_value().unwrap().clone().decorated("", "").to_string(), value);
            compared += 1;
        } else {
            section =
                line.trim_matches(['[', ']']).split('.').fold(printed.as_item(), |item, name| &item[name]);
        }
    }
    assert_eq!(compared, 19);
}

#[test]
fn a_data_folder_of_version_0_1_opens_whole_before_and_after_it_is_saved_into() {
    let sandbox = Sandbox::new();
    let original = fixture("data-folder-0.1");
    for folder in ["", "replays"] {
        fs::create_dir(sandbox.path("data").join(folder)).unwrap();
        for file in fs::read_dir(original.join(folder)).unwrap().map(Result::unwrap) {
            if file.path().is_file() {
                fs::copy(file.path(), sandbox.path("data").join(folder).join(file.file_name())).unwrap();
            }
        }
    }
    let stored = saved_json(&original.join("scores"))["entries"].as_array().unwrap().clone();
    let check_scores = |added: usize| {
        let listed = scores(&sandbox);
        assert_eq!(listed.len(), stored.len() + added);
        for entry in &listed {
            let replay = entry["replay"].as_str().unwrap();
            assert_eq!(sandbox.trace(&format!("replay --verify {replay}"))[0]["score"], entry["score"]);
        }
        let now = saved_json(&sandbox.path("data/scores"));
        assert!(stored.iter().all(|entry| now["entries"].as_array().unwrap().contains(entry)));
    };
    assert!(
        sandbox.run("doctor --data-dir data").contains(&format!("ok       data (scores: {})", stored.len()))
    );
    check_scores(0);

    // With its settings file gone, the kiosk has the folder's last good ones: two coins a credit.
    sandbox.write("script", "0 tap coin\n2 tap start\n4 tap start\n6 tap start\n");
    sandbox.run("sim cabinet --kiosk --config kiosk.toml --data-dir data --script script --ticks 600");
    sandbox.run("sim wishing-well --bot perfect --data-dir data");
    check_scores(1);
    let before = saved_json(&original.join("ledger"));
    let after = saved_json(&sandbox.path("data/ledger"));
    let growth = |place: &str| {
        after.pointer(place).unwrap().as_i64().unwrap() - before.pointer(place).unwrap().as_i64().unwrap()
    };
    let places = ["/coins", "/spare_coins", "/credits", "/credits_spent", "/programs/dodger/plays"];
    assert_eq!(places.map(growth), [1, -1, 0, 1, 1]);
    let before = saved_json(&original.join("memory"))["counts"].as_object().unwrap().clone();
    let after = saved_json(&sandbox.path("data/memory"))["counts"].as_object().unwrap().clone();
    assert!(after.len() > before.len() && before.iter().all(|(name, count)| after[name] == *count));
    let log = fs::read_to_string(sandbox.path("data/kiosk.log")).unwrap();
    assert!(log.starts_with(&fs::read_to_string(original.join("kiosk.log")).unwrap()));
}

#[test]
fn a_recording_replays_to_the_same_trace_and_picture_and_an_edit_is_caught() {
    let sandbox = Sandbox::new();
    let trace = sandbox.run("sim dodger --portrait --seed 9 --bot novice --every 50 --record run");
    assert_eq!(sandbox.run("sim dodger --replay run --every 50"), trace);
    assert_eq!(sandbox.run("replay run --verify").lines().last(), trace.lines().last());
    assert!(
        sandbox.shot("dodger --replay run --ticks 400")
            == sandbox.shot("dodger --portrait --seed 9 --bot novice --ticks 400")
    );

    let text = fs::read_to_string(sandbox.path("run")).unwrap();
    for (from, to, cause) in [
        ("score ", "score 9", "edited or damaged"),
        ("seed 9", "seed 8", "edited or damaged"),
        ("\n\n", "\n\n0 tap pause\n", "edited or damaged"),
        ("rules 1", "rules 77", "upgrade"),
        ("dodger", "tennis", "unknown program"),
    ] {
        sandbox.write("edited", text.replacen(from, to, 1));
        sandbox.refuses("replay edited --verify", 1, cause);
    }
    sandbox.refuses("sim dodger --replay run --seed 1", 2, "cannot be used with");
}

#[test]
fn initials_stay_text_and_each_score_has_a_replay_that_verifies() {
    let sandbox = Sandbox::new();
    sandbox.write("script", regular("007", 1));
    sandbox.run("sim cabinet --script script --ticks 3000 --data-dir data --now 2031-05-06T23:30:00-02:00");
    let entry = &scores(&sandbox)[0];
    assert_eq!(
        [&entry["program"], &entry["initials"], &entry["score"], &entry["date"]],
        [&json!("dodger"), &json!("007"), &json!(4), &json!("2031-05-07")]
    );
    assert_eq!(
        sandbox.trace(&format!("replay --verify {}", entry["replay"].as_str().unwrap()))[0]["score"],
        4
    );
    assert!(
        sandbox.run("scores dodger --data-dir data").contains("   1  007        4  2031-05-07  set seed")
    );
}

#[test]
fn the_daily_seed_follows_the_utc_date_and_has_its_own_table() {
    let sandbox = Sandbox::new();
    let [morning, evening, next] = ["01T00:00:00Z", "02T08:59:00+09:00", "02T00:00:00Z"].map(|moment| {
        sandbox.trace(&format!("sim dodger --daily --now 2030-01-{moment} --data-dir data")).pop()
    });
    assert!(morning == evening && morning != next);
    let tables: Vec<_> = scores(&sandbox)
        .iter()
        .map(|entry| entry["table"].as_str().unwrap().split_once("daily-").unwrap().1.to_owned())
        .collect();
    assert_eq!(tables, ["2030-01-01", "2030-01-01", "2030-01-02"]);
}

#[test]
fn killed_at_200_random_moments_it_loses_no_score_that_was_shown() {
    let (sandbox, mut random) = (Sandbox::new(), Random::new(0, "kills"));
    sandbox.write("script", regular("KIL", 3));
    // Each day has its own table, so no score is pushed off one.
    let start = |year: usize| {
        let arguments = format!(
            "sim cabinet --script script --ticks 9000 --every 100 --data-dir data --daily --now {year}-01-01T00:00:00Z"
        );
        sandbox.command(&arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    let started = Instant::now();
    start(2000).wait_with_output().unwrap();
    let (mut whole_time, mut shown_counts) = (started.elapsed(), Vec::new());
    for year in 2001..=2200 {
        let (mut game, mut trace, mut complaints) = (start(year), String::new(), String::new());
        std::thread::sleep(whole_time.mul_f64(random.fraction()));
        game.kill().unwrap();
        game.stdout.take().unwrap().read_to_string(&mut trace).unwrap();
        game.stderr.take().unwrap().read_to_string(&mut complaints).unwrap();
        game.wait().unwrap();
        assert_eq!(complaints, "", "no kill leaves a damaged file");
        let shows_a_score = |line: &str| line.contains(r#""initials""#) || line.contains(r#""results""#);
        let is_showing: Vec<bool> = trace.lines().map(shows_a_score).collect();
        let shown = is_showing.chunk_by(bool::eq).filter(|stretch| stretch[0]).count();
        // The machine's pace varies, so the moments follow it.
        whole_time = whole_time.mul_f64([1.05, 1.0, 1.0, 0.9][shown]);
        shown_counts.push((year, shown));
    }
    let scores = scores(&sandbox);
    for &(year, shown) in &shown_counts {
        let kept = scores.iter().filter(|entry| entry["date"] == format!("{year}-01-01")).count();
        assert!(kept >= shown, "{year}: {shown} shown, {kept} kept");
    }
    assert!(
        shown_counts.iter().filter(|(_, shown)| (1..3).contains(shown)).count() >= 20,
        "the kills fell among the saves"
    );
}

#[test]
fn two_copies_at_once_keep_each_others_scores_and_replays() {
    let sandbox = Sandbox::new();
    let copies = ["ONE", "TWO"].map(|initials| {
        sandbox.write(initials, regular(initials, 5));
        sandbox
            .command(&format!("sim cabinet --script {initials} --ticks 15000 --data-dir data"))
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    });
    assert!(copies.map(|mut copy| copy.wait().unwrap().success()) == [true; 2]);
    for initials in ["ONE", "TWO"] {
        assert_eq!(
            scores(&sandbox)
                .iter()
                .filter(|entry| entry["initials"] == initials && entry["replay"].is_string())
                .count(),
            5
        );
    }
}

#[test]
fn a_setting_changed_in_the_game_is_saved_with_the_files_comments_line_ends_and_encoding() {
    let sandbox = Sandbox::new();
    let notepad = |flash: &str| -> Vec<u8> {
        let text = format!("\u{feff}# mine\r\n[Comfort]\r\nflash = {flash} # headaches\r\n");
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    sandbox.write("settings.toml", notepad("\"50%\""));
    sandbox.write("script", "0 tap service\n5 tap left");
    sandbox.run("sim cabinet --script script --ticks 9 --config settings.toml");
    assert_eq!(fs::read(sandbox.path("settings.toml")).unwrap(), notepad("40"));
}

#[test]
fn bad_settings_are_refused_and_never_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.write("typo.toml", "[audio]\nvolme = 3\n");
    fs::File::create(sandbox.path("huge.toml")).unwrap().set_len((1 << 20) + 1).unwrap();
    for command in ["config", "play", "sim cabinet"] {
        sandbox.refuses(
            &format!("{command} --config typo.toml"),
            1,
            "typo.toml: line 2: unknown setting 'volme'; did you mean 'volume'?",
        );
        sandbox.refuses(&format!("{command} --config huge.toml"), 1, "limit of 1 MiB");
    }
    assert!(
        sandbox
            .run("doctor --config typo.toml")
            .lines()
            .any(|line| line.starts_with("settings  PROBLEM") && line.contains("line 2"))
    );
    assert_eq!(fs::read_to_string(sandbox.path("typo.toml")).unwrap(), "[audio]\nvolme = 3\n");
}

#[test]
fn what_sketches_remember_survives_a_restart_and_a_damaged_file() {
    let sandbox = Sandbox::new();
    let beats = || sandbox.run("sim ice-cream-concoction --bot perfect --data-dir data");
    assert!(!beats().contains("moral"));
    sandbox.write("data/memory", "neon-cabinet memory 1 0\n");
    assert!(beats().contains("moral"));
}

#[test]
fn the_first_format_of_the_memory_opens_whole_with_its_grey_half_hour() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("data")).unwrap();
    let is_grey = |program: &str, time: &str| {
        fs::copy(fixture("memory-format-1"), sandbox.path("data/memory")).unwrap();
        let picture =
            sandbox.shot(&format!("{program} --data-dir data --size 96x64 --now 2026-01-01T{time}Z"));
        picture.pixels.iter().all(|[red, green, blue]| red == green && green == blue)
    };
    let found = [
        ("card-dealer", "12:30:00"),
        ("card-dealer", "12:35:00"),
        ("card-dealer", "11:00:00"),
        ("dodger", "12:30:00"),
    ];
    assert_eq!(found.map(|(program, time)| is_grey(program, time)), [true, false, false, false]);
    let state = sandbox.run("sim ice-cream-concoction --data-dir data --ticks 0 --every 1");
    assert!(state.contains("Balance: $1,000,000"), "{state}");
}
