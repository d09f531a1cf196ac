//! Commands that are given the wrong thing: they keep their inputs, end, say so, and print only text.

use std::fs;

use crate::support::Sandbox;

/// Clears the screen, sets the terminal's title, and turns the rest of the line round.
const CONTROL_CODES: &str = "\u{1b}[2J\u{1b}]0;x\u{7}\u{9b}1m\u{202e}";

fn replay_claiming(ticks: u64, script: &str) -> String {
    let setup = "format 1\nprogram dodger\nrules 1\nseed 3\norientation landscape\nplayers 1";
    format!("{setup}\nticks {ticks}\nscore 0\nhash 0\n\n{script}\n")
}

#[test]
#[cfg(unix)]
fn no_output_overwrites_an_input_under_any_name() {
    let sandbox = Sandbox::new();
    sandbox.write("script.gif", "0 press right\n");
    sandbox.write("settings.wav", "[audio]\nvolume = 5\n");
    sandbox.run("shot dodger --size 800x300 --out face.png");
    sandbox.run("sim dodger --record run.y4m --data-dir data");
    std::os::unix::fs::symlink("script.gif", sandbox.path("link")).unwrap();
    fs::hard_link(sandbox.path("script.gif"), sandbox.path("twin")).unwrap();

    for (arguments, input) in [
        ("sim dodger --script script.gif --record script.gif", "script.gif"),
        ("sim dodger --script script.gif --record data/../script.gif", "script.gif"),
        ("sim dodger --script script.gif --record link", "script.gif"),
        ("sim dodger --script script.gif --record twin", "script.gif"),
        ("sim dodger --config settings.wav --record settings.wav", "settings.wav"),
        ("sim dodger --replay run.y4m --ticks 5 --record run.y4m", "run.y4m"),
        ("sim dodger --data-dir data --record data/scores", "data/scores"),
        ("sim dodger --data-dir data --record data/replays/last.replay", "data/replays/last.replay"),
        ("shot dodger --face face.png --out face.png", "face.png"),
        ("film dodger --script link --out script.gif", "script.gif"),
        ("film dodger --config settings.wav --out settings.wav", "settings.wav"),
        ("film dodger --replay run.y4m --out run.y4m", "run.y4m"),
    ] {
        let before = fs::read(sandbox.path(input)).unwrap();
        sandbox.refuses(arguments, 2, "would be overwritten");
        assert!(fs::read(sandbox.path(input)).unwrap() == before, "{arguments}");
    }
}

#[test]
fn a_replay_that_pauses_or_leaves_ends_whatever_length_it_claims() {
    let sandbox = Sandbox::new();
    for script in ["5 tap pause", "5 tap back", "5 tap service", "5 tap back\n7 tap back"] {
        sandbox.write("run", replay_claiming(u64::MAX, script));
        assert_eq!(sandbox.trace("sim dodger --replay run").last().unwrap()["tick"], 6, "{script}");
        sandbox.refuses("replay run --verify", 1, "edited or damaged");
    }
}

#[test]
fn scores_that_cannot_be_had_are_a_failure_and_never_an_empty_list() {
    let sandbox = Sandbox::new();
    sandbox.write("file", "");
    sandbox.refuses("scores --data-dir file", 1, "a file stands where a folder should be");
    fs::create_dir(sandbox.path("data")).unwrap();
    assert_eq!(sandbox.run("scores --json --data-dir data"), "[]\n");
    for (content, cause) in [("neon-cabinet scores 99 0\n{}", "newer"), ("\0\0\0", "damaged")] {
        sandbox.write("data/scores", content);
        sandbox.refuses("scores --json --data-dir data", 1, cause);
    }
    fs::remove_file(sandbox.path("data/scores")).unwrap();
    fs::create_dir(sandbox.path("data/scores")).unwrap();
    sandbox.refuses("scores --data-dir data", 1, "not an ordinary file");
}

#[test]
#[cfg(unix)]
fn nothing_that_a_user_supplies_reaches_the_terminal_as_control_codes() {
    let sandbox = Sandbox::new();
    let odd = CONTROL_CODES;
    let in_toml: String = odd.chars().map(|character| format!("\\u{:04x}", u32::from(character))).collect();
    sandbox.write("key.toml", format!("\"{in_toml}\" = 1\n"));
    sandbox.write("value.toml", format!("[kiosk]\nprograms = [\"{in_toml}\"]\n"));
    sandbox.write("script", format!("0 tap {odd}\n"));
    sandbox.write("typing", format!("300 type {odd}\n"));
    sandbox.write("run", replay_claiming(1, "").replace("dodger", odd));
    sandbox.run(&format!("sim dodger --data-dir {odd}"));

    for arguments in [
        odd.to_owned(),
        format!("--{odd}"),
        format!("sim {odd}"),
        format!("sim dodger --seed {odd}"),
        format!("sim dodger --script missing{odd}"),
        format!("shot dodger --out missing{odd}/x.png"),
        format!("doctor --config missing{odd} --data-dir {odd}"),
        format!("scores --json --data-dir {odd}"),
        "config --config key.toml".into(),
        "config --config value.toml".into(),
        "doctor --config key.toml".into(),
        "sim dodger --script script".into(),
        "sim wishing-well --script typing --every 100 --ticks 400".into(),
        "replay run --verify".into(),
    ] {
        let output = sandbox.output(&arguments);
        let words = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!words.is_empty(), "{arguments:?}");
        let is_code =
            |character: char| character.is_control() && character != '\n' || character == '\u{202e}';
        assert!(!words.contains(is_code), "{arguments:?} printed {words:?}");
    }
}
