//! A kiosk and its files, through the binary; and a short soak.

#[cfg(target_os = "linux")]
#[path = "support/soak.rs"]
mod soak;
mod support;

use std::fs;

use serde_json::Value;
use support::Sandbox;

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
#[cfg(target_os = "linux")]
fn forty_minutes_of_strangers_leave_the_books_right() {
    let report = soak::soak(40, 1, soak::Mains::Failing);
    assert!(
        report.plays > 10 && report.abandoned.len() >= 3 && report.power_cuts >= 5 && report.frames > 1000,
        "{report:?}"
    );
    // With no cut, every score has its replay and no other is left.
    soak::soak(12, 2, soak::Mains::Steady);
    assert!(
        report.disk[3] < 4096 && report.memory.iter().all(|&kibibytes| kibibytes < 100 * 1024),
        "{report:?}"
    );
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
    sandbox.write("data/ledger", include_bytes!("fixtures/ledger-format-1"));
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
fn a_kiosk_plays_on_with_no_disk_and_on_any_date() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "a file where the folder should be");
    for date in ["1970-01-01T00:00:00Z", "9999-12-31T23:59:59Z"] {
        let found = state(
            &sandbox,
            &format!("--kiosk --daily --now {date}"),
            "0 tap coin\n1 tap start\n2 tap start\n3 tap start",
        );
        assert_eq!((&found["screen"], &found["credits"]), (&"playing".into(), &1.into()));
    }
}
