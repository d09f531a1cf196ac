//! What a player pays: the processor time of the game and the X server together, at full screen, with sound.
//! `OTHER=path` measures another `neon-cabinet` beside this one. `docs/performance.md` has the method and the results.

#[cfg(target_os = "linux")]
mod common;
#[cfg(target_os = "linux")]
#[path = "../tests/support/mod.rs"]
mod support;

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("This needs Xvfb, on Linux.");
}

#[cfg(target_os = "linux")]
fn main() {
    linux::main();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::path::{Path, PathBuf};
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use crate::common::percentile;
    use crate::support::desktop::{Desktop, Process};

    const ROUNDS: usize = 3;
    const MEASURED: Duration = Duration::from_secs(4);
    const FULL_HD: (usize, usize) = (1920, 1080);
    const SETTINGS: &str = "[video]\nfullscreen = true\nscale = 1\n[kiosk]\nattract_sound = true\n";

    enum Showing {
        /// A perfect bot's run, after this many seconds of fast-forward.
        Replay(&'static str, u64),
        Command(&'static str),
        /// A game that keeps no replays, in a kiosk's demonstration.
        Demonstration(&'static str),
    }

    const CASES: [(&str, Showing, (usize, usize)); 13] = [
        ("dodger", Showing::Replay("dodger", 8), FULL_HD),
        ("meltdown", Showing::Replay("dodger --mode meltdown", 7), FULL_HD),
        ("pacman-city", Showing::Replay("pacman-city", 1), FULL_HD),
        ("rush", Showing::Replay("pacman-city --mode rush", 8), FULL_HD),
        ("neon-circuit", Showing::Replay("neon-circuit", 3), FULL_HD),
        ("neon-wave", Showing::Replay("neon-wave", 6), FULL_HD),
        // The rules that version 0.1 can play too.
        ("neon-circuit-1", Showing::Replay("neon-circuit --rules 1", 3), FULL_HD),
        ("neon-wave-1", Showing::Replay("neon-wave --rules 1", 6), FULL_HD),
        ("polygon-escape", Showing::Demonstration("polygon-escape"), FULL_HD),
        ("title", Showing::Command("dodger"), FULL_HD),
        ("home", Showing::Command("cabinet"), FULL_HD),
        ("attract", Showing::Command("--kiosk"), FULL_HD),
        ("dodger-4k", Showing::Replay("dodger", 8), (3840, 2160)),
    ];

    /// Starts `binary`, and waits until it is in the middle of things.
    fn start(binary: &Path, showing: &Showing, desktop: &Desktop) -> Process {
        /// A kiosk shows a game's title and its lesson, and then has a bot play it.
        const UNTIL_DEMONSTRATION: Duration = Duration::from_secs(19);
        let mut settings = SETTINGS.to_owned();
        let arguments = match showing {
            Showing::Replay(program, _) => {
                desktop.sandbox.run(&format!("sim {program} --bot perfect --ticks 9000 --record run.replay"));
                "replay run.replay"
            }
            Showing::Command(arguments) => arguments,
            Showing::Demonstration(program) => {
                settings += &format!("programs = [\"{program}\"]\n");
                "--kiosk"
            }
        };
        desktop.sandbox.write("settings.toml", settings);
        let mut command = desktop.tool(&binary.to_string_lossy());
        command.args(arguments.split(' ')).args(["--config", "settings.toml", "--data-dir", "data"]);
        let game = Process(command.current_dir(desktop.sandbox.path("")).spawn().expect("the binary starts"));
        sleep(Duration::from_secs(1));
        match showing {
            Showing::Replay(_, seconds) => {
                desktop.xdotool(&format!(
                    "key --delay 80 Right Right Right sleep {seconds} key --delay 80 Left Left Left sleep 0.3"
                ));
            }
            Showing::Command(_) => {}
            Showing::Demonstration(_) => sleep(UNTIL_DEMONSTRATION),
        }
        game
    }

    /// The game's milliseconds and the server's, for each sixtieth of a second; and how many whole frames
    /// a second it sent through the socket. A game that sends fewer than 60 costs more a frame than it seems to.
    /// `None` if it will not show this, as an older version may not.
    fn measure(binary: &Path, showing: &Showing, (width, height): (usize, usize)) -> Option<[f64; 3]> {
        let desktop = Desktop::bare(width, height);
        let mut game = start(binary, showing, &desktop);
        if !matches!(game.0.try_wait(), Ok(None)) {
            return None;
        }
        let started = Instant::now();
        let before = [game.busy_time(), desktop.server.busy_time()];
        let written_before = bytes_written(&game);
        sleep(MEASURED);
        let frames_sent = (bytes_written(&game) - written_before) / (4 * width * height) as f64;
        let spent = [game.busy_time() - before[0], desktop.server.busy_time() - before[1]];
        let ticks = started.elapsed().as_secs_f64() * 60.0;
        assert!(matches!(game.0.try_wait(), Ok(None)), "the game has stopped");
        let [game, server] = spent.map(|time| time.as_secs_f64() * 1000.0 / ticks);
        Some([game, server, frames_sent * 60.0 / ticks])
    }

    fn bytes_written(game: &Process) -> f64 {
        let report =
            std::fs::read_to_string(format!("/proc/{}/io", game.0.id())).expect("the game is running");
        report.lines().find_map(|line| line.strip_prefix("wchar: ")?.parse().ok()).expect("Linux reports it")
    }

    pub fn main() {
        let only: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
        let mut binaries = vec![PathBuf::from(env!("CARGO_BIN_EXE_neon-cabinet"))];
        binaries.extend(
            std::env::var_os("OTHER").map(|path| std::fs::canonicalize(path).expect("OTHER names a file")),
        );
        let rounds =
            std::env::var("ROUNDS").map_or(ROUNDS, |rounds| rounds.parse().expect("ROUNDS is a number"));
        for (name, showing, size) in &CASES {
            if !only.is_empty() && !only.iter().any(|word| word == name) {
                continue;
            }
            let mut times = vec![Vec::new(); binaries.len()];
            for _ in 0..rounds {
                for (binary, times) in binaries.iter().zip(&mut times) {
                    times.extend(measure(binary, showing, *size));
                }
            }
            let median = |times: &[[f64; 3]], part: fn(&[f64; 3]) -> f64| {
                percentile(&mut times.iter().map(part).collect::<Vec<_>>(), 0.5)
            };
            let whole = |times| median(times, |[game, server, _]| game + server);
            assert_eq!(times[0].len(), rounds, "the game did not start");
            let ours = whole(&times[0]);
            print!(
                "{name:<15}{ours:>6.2} ms, of which the server {:.2}",
                median(&times[0], |[_, server, _]| *server)
            );
            match times.get(1).filter(|times| !times.is_empty()) {
                Some(other) => println!(
                    "; the other {:.2} ms, {:.1}x, sending {:.0} frames a second",
                    whole(other),
                    whole(other) / ours,
                    median(other, |[.., sent]| *sent)
                ),
                None => println!(),
            }
        }
    }
}
