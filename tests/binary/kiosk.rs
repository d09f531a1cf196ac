//! A kiosk and its files, through the binary.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::Sandbox;
use serde_json::Value;

/// The cabinet's state after `script`.
fn state(sandbox: &Sandbox, options: &str, script: &str) -> Value {
    sandbox.write("script.txt", script);
    let trace = sandbox
        .trace(&format!("sim cabinet {options} --data-dir data --script script.txt --ticks 50 --every 50"));
    trace.iter().rev().find_map(|line| line.get("state")).unwrap().clone()
}

fn log(sandbox: &Sandbox) -> String {
    fs::read_to_string(sandbox.path("data/kiosk.log")).unwrap()
}

#[test]
fn credits_and_spare_coins_survive_a_restart_and_a_damaged_ledger() {
    let (sandbox, options) = (Sandbox::new(), "--kiosk --config kiosk.toml");
    sandbox.write("kiosk.toml", "[kiosk]\nfree_play = false\ncoins_per_credit = 2");
    assert_eq!(state(&sandbox, options, "0 tap coin\n5 tap p2.coin\n9 tap coin")["credits"], 1);
    assert_eq!(state(&sandbox, options, "0 tap coin\n5 tap coin")["credits"], 2);
    sandbox.write("data/ledger", "neon-cabinet ledger 1 0\n{");
    assert_eq!(state(&sandbox, options, "")["credits"], 2);
    assert!(log(&sandbox).contains("ledger: is damaged"));
}

#[test]
fn the_first_format_of_the_ledger_opens_whole() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("data")).unwrap();
    sandbox.write("data/ledger", include_bytes!("../fixtures/ledger-format-1"));
    assert_eq!(state(&sandbox, "--kiosk", "0 tap coin")["credits"], 3);
    let ledger = fs::read_to_string(sandbox.path("data/ledger")).unwrap();
    assert!(ledger.contains("\"coins\": 4") && ledger.contains("\"ticks\": 284"), "{ledger}");
}

#[test]
fn a_kiosk_with_broken_settings_starts_on_the_last_good_ones_and_leaves_the_file_alone() {
    let (sandbox, good) =
        (Sandbox::new(), "[kiosk]\nenabled = yes\nfree_play = false\nprograms = neon-wave\n");
    sandbox.write("kiosk.toml", good);
    state(&sandbox, "--config kiosk.toml", "");
    let broken = format!("{good}idle_secnds = 5\n");
    sandbox.write("kiosk.toml", &broken);
    let change_volume = "0 tap start\n1 tap service\n2 tap down\n3 tap down\n4 tap down\n5 tap left\n6 tap service\n7 tap start";
    let found = state(&sandbox, "--config kiosk.toml", change_volume);
    assert_eq!([&found["screen"], &found["program"]], ["attract", "neon-wave"], "still asking for coins");
    assert_eq!(fs::read_to_string(sandbox.path("kiosk.toml")).unwrap(), broken);
    assert!(
        log(&sandbox).contains("line 5") && log(&sandbox).contains("'idle_seconds'"),
        "{}",
        log(&sandbox)
    );

    sandbox.write("kiosk.toml", "");
    state(&sandbox, "--kiosk --config kiosk.toml", change_volume);
    let rewritten = fs::read_to_string(sandbox.path("kiosk.toml")).unwrap();
    assert!(rewritten.contains("free_play = false") && rewritten.contains("volume = 70"), "{rewritten}");

    sandbox.write("kiosk.toml", "[kiosk]\nidle_secnds = 5");
    sandbox.refuses("sim cabinet --config kiosk.toml --data-dir data", 1, "idle_seconds");
}

#[test]
fn a_lost_settings_file_leaves_a_coin_kiosk_as_it_was() {
    let lost: [Option<&[u8]>; 6] =
        [None, Some(b""), Some(b"\n"), Some(b"\xef\xbb\xbf \r\n"), Some(b"# [kiosk]\n"), Some(&[0; 512])];
    for (flag, enabled) in [("--kiosk", ""), ("", "enabled = true")] {
        for content in lost {
            let sandbox = Sandbox::new();
            let options = format!("{flag} --config kiosk.toml");
            sandbox.write("kiosk.toml", format!("[kiosk]\n{enabled}\nfree_play = false\n"));
            state(&sandbox, &options, "");
            let last_good = fs::read(sandbox.path("data/last-good-settings.toml")).unwrap();
            match content {
                Some(bytes) => sandbox.write("kiosk.toml", bytes),
                None => fs::remove_file(sandbox.path("kiosk.toml")).unwrap(),
            }
            let case = format!("{options} on {content:?}");
            assert_eq!(state(&sandbox, &options, "0 tap start")["screen"], "attract", "{case}");
            assert!(log(&sandbox).contains("The last good settings are in force"), "{case}");
            assert!(fs::read(sandbox.path("data/last-good-settings.toml")).unwrap() == last_good, "{case}");
        }
    }
}

#[test]
fn a_machine_that_was_once_a_kiosk_stays_a_desktop_when_its_settings_are_lost() {
    let sandbox = Sandbox::new();
    for (settings, screen) in [("[kiosk]\nenabled = true", "attract"), ("[audio]", "home"), ("", "home")] {
        sandbox.write("settings.toml", settings);
        assert_eq!(state(&sandbox, "--config settings.toml", "")["screen"], screen, "{settings}");
    }
}

#[test]
fn coins_are_added_to_books_that_could_not_be_read_at_the_start() {
    let sandbox = Sandbox::new();
    let coins = |count: u32, first_tick: u32| -> String {
        (0..count).map(|coin| format!("{} tap coin\n", first_tick + 2 * coin)).collect()
    };
    sandbox.write("fifty", coins(50, 0));
    sandbox.write("two", coins(2, 9000));
    sandbox.run("sim cabinet --kiosk --data-dir data --script fifty --ticks 100");
    fs::rename(sandbox.path("data/ledger"), sandbox.path("ledger")).unwrap();
    fs::create_dir(sandbox.path("data/ledger")).unwrap();

    // Its trace fills the pipe, which holds it between its start and the coins.
    let mut command =
        sandbox.command("sim cabinet --kiosk --data-dir data --script two --ticks 9100 --every 1");
    let mut kiosk = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut trace = BufReader::new(kiosk.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(trace.next().unwrap().contains(r#""credits":0"#));
    fs::remove_dir(sandbox.path("data/ledger")).unwrap();
    fs::rename(sandbox.path("ledger"), sandbox.path("data/ledger")).unwrap();
    assert!(trace.filter(|line| line.contains("credits")).last().unwrap().contains(r#""credits":52"#));
    assert!(kiosk.wait().unwrap().success());
    assert!(fs::read_to_string(sandbox.path("data/ledger")).unwrap().contains("\"coins\": 52"));
}

#[test]
fn a_clear_that_fails_is_logged_as_a_failure() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("data/scores")).unwrap();
    let buttons = "service up up up up up up a down a down a".split(' ');
    let script: String =
        (0..).zip(buttons).map(|(step, button)| format!("{} tap {button}\n", 2 * step)).collect();
    state(&sandbox, "--kiosk", &script);
    assert!(log(&sandbox).contains("Cannot clear the scores") && !log(&sandbox).contains("scores cleared"));

    fs::remove_dir(sandbox.path("data/scores")).unwrap();
    state(&sandbox, "--kiosk", &script);
    assert!(log(&sandbox).contains("scores cleared: dodger"), "{}", log(&sandbox));
}

#[test]
fn a_kiosk_plays_on_with_no_disk_and_on_any_date() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "a file where the folder should be");
    sandbox.write("kiosk.toml", "[kiosk]\nfree_play = false");
    let play = "0 tap coin\n2 tap coin\n4 tap start\n8 tap start\n";
    sandbox.write("script", format!("{play}1500 tap up\n1510 tap start\n1600 tap start\n"));
    for date in ["1970-01-01T00:00:00Z", "9999-12-31T23:59:59Z"] {
        let options = format!("--kiosk --config kiosk.toml --data-dir data --daily --now {date}");
        let output = sandbox.output(&format!("sim cabinet {options} --script script --ticks 6000 --every 1"));
        let lines = output.stdout.lines().map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
        let mut visited = Vec::new();
        for state in lines.filter_map(|line| line.get("state").cloned()) {
            visited.push(format!("{} {}", state["screen"].as_str().unwrap(), state["credits"]));
        }
        visited.dedup();
        assert_eq!(
            visited.join(", "),
            "attract 0, attract 1, attract 2, home 2, playing 1, initials 1, results 1, playing 0, \
             initials 0, attract 0"
        );
        let complaints = String::from_utf8(output.stderr).unwrap();
        for subject in ["scores", "credits"] {
            assert_eq!(complaints.matches(&format!("cannot save {subject}")).count(), 1, "{complaints}");
        }
    }
    assert_eq!(fs::read(sandbox.path("data")).unwrap(), b"a file where the folder should be");
}
