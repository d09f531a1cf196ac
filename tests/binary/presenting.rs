//! What reaches a real screen, by each route.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::process::Stdio;
use std::time::Duration;

use host::Session;
use raster::{Frame, Renderer, Scene};

use crate::support::Picture;
use crate::support::desktop::*;

const ROUTES: [&str; 2] = ["minifb", "shared"];

fn choose_route(desktop: &Desktop, route: &str) {
    desktop.sandbox.write("route.toml", format!("[video]\npresent = \"{route}\"\nscale = 1\n"));
}

/// What the game has drawn for the server to read, if it shares any memory.
fn shared_memory(game: &Process) -> Option<Vec<u8>> {
    let files =
        std::fs::read_dir(format!("/proc/{}/fd", game.0.id())).unwrap().flatten().map(|file| file.path());
    let mut shared =
        files.filter(|file| file.read_link().is_ok_and(|to| to.to_string_lossy().contains("softbuffer")));
    std::fs::read(shared.next()?).ok()
}

fn cover(desktop: &Desktop, geometry: &str) -> Process {
    let mut command = desktop.tool("xev");
    Process(command.args(["-geometry", geometry]).stdout(Stdio::null()).spawn().expect("xev is installed"))
}

/// Whether `part` is anywhere on `screen`.
fn holds(screen: &Picture, part: &Picture) -> bool {
    let is_at = |left: usize, top: usize| {
        let mut rows = part.pixels.chunks(part.width).zip(top..);
        rows.all(|(row, y)| screen.pixels[y * screen.width + left..].starts_with(row))
    };
    (0..=screen.height - part.height).any(|top| (0..=screen.width - part.width).any(|left| is_at(left, top)))
}

#[test]
#[ignore = "needs Xvfb, xdotool, openbox and xev"]
fn by_either_route_the_screen_is_what_shot_draws_whatever_befalls_the_window() {
    for route in ROUTES {
        let (_turn, desktop) = (alone(), Desktop::with_openbox(1280, 720));
        choose_route(&desktop, route);
        desktop.xdotool("mousemove 0 719");
        let game = desktop.launch("cabinet --config route.toml");
        let window = desktop.xdotool("search --sync --onlyvisible --name Neon.Cabinet");
        desktop.xdotool(&format!("windowactivate --sync {window} sleep 0.5 key F2"));
        let expect = |when: &str, size: &str, steps: &str| {
            desktop.sandbox.write("script", format!("0 tap service\n{steps}"));
            let shot = desktop
                .sandbox
                .shot(&format!("cabinet --config route.toml --script script --ticks 200 --size {size}"));
            desktop.expect(&format!("the settings by {route} {when}"), |screen| holds(screen, &shot));
        };
        expect("at first", "960x540", "");
        assert_eq!(shared_memory(&game).is_some(), route == "shared");
        desktop.xdotool("key Down");
        let moved = "30 tap down";
        expect("after a small change", "960x540", moved);
        desktop.xdotool(&format!("windowsize {window} 701 433"));
        expect("after a resize", "701x433", moved);

        let before = desktop.screenshot();
        let other = cover(&desktop, "300x200+400+250");
        desktop.expect("another window", |screen| *screen != before);
        desktop.xdotool("search --sync --onlyvisible --name Event.Tester");
        drop(other);
        expect("after being covered", "701x433", moved);

        desktop.xdotool(&format!("windowminimize --sync {window} sleep 0.3 windowactivate --sync {window}"));
        expect("after being minimised", "701x433", moved);
        // The settings that are on screen change too, and `shot` reads them from the file.
        desktop.xdotool("key F11");
        let file = desktop.sandbox.path("route.toml");
        wait_for("fullscreen to be saved", || std::fs::read_to_string(&file).unwrap().contains("fullscreen"));
        desktop.xdotool("mousemove 0 719");
        expect("in fullscreen", "1280x720", moved);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn no_half_drawn_frame_reaches_the_screen() {
    const SIZE: (usize, usize) = (960, 540);
    const TICKS: usize = 360;
    /// A frame is presented in cells, so a screenshot may have cells of two. But each piece must be of some whole frame.
    const PIECE_PIXELS: usize = 64;
    let hasher = RandomState::new();
    let pieces = |pixels: &[[u8; 3]]| -> Vec<u64> {
        // The replay's own bar lies over the top of the picture.
        let pieces = pixels[SIZE.0 * SIZE.1 / 4..].chunks(PIECE_PIXELS);
        pieces.enumerate().map(|(place, piece)| hasher.hash_one((place, piece.as_flattened()))).collect()
    };
    let catalogue = neon_cabinet::catalogue();
    let mut run = Session::demonstration(&catalogue, catalogue[0], 0);
    let (mut renderer, mut frame, mut scene) =
        (Renderer::default(), Frame::new(SIZE.0, SIZE.1), Scene::default());
    let mut finished = HashSet::new();
    let mut marks = HashSet::new();
    for tick in 0..TICKS + 60 {
        run.advance();
        run.app.view(&mut scene);
        renderer.draw(&scene, &mut frame);
        let colors: Vec<[u8; 3]> =
            frame.pixels().iter().map(|pixel| [16, 8, 0].map(|shift| (pixel >> shift) as u8)).collect();
        let pieces = pieces(&colors);
        // Its first second may be dimmed by the curtain.
        if tick >= 60 {
            marks.extend(pieces.iter().copied().filter(|piece| !finished.contains(piece)));
        }
        finished.extend(pieces);
    }

    for route in ROUTES {
        let (_turn, desktop) = (alone(), Desktop::bare(SIZE.0, SIZE.1));
        choose_route(&desktop, route);
        desktop.sandbox.run(&format!("sim dodger --bot perfect --ticks {} --record run.replay", TICKS + 600));
        let _game = desktop.launch("replay run.replay --config route.toml --threads 3");
        desktop.expect("the second second", |screen| {
            pieces(&screen.pixels).iter().any(|piece| marks.contains(piece))
        });
        let started = std::time::Instant::now();
        let mut seen = HashSet::new();
        while started.elapsed() < Duration::from_secs(3) {
            let pieces = pieces(&desktop.screenshot().pixels);
            assert_eq!(pieces.iter().position(|piece| !finished.contains(piece)), None, "{route}");
            seen.insert(pieces);
        }
        assert!(seen.len() > 10, "{route} showed only {} frames", seen.len());
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn large_frames_are_shared_unless_the_server_cannot_and_doctor_and_bench_say_which() {
    for (options, is_shared, words) in [
        ("", true, "shared memory at full screen"),
        (" -extension MIT-SHM", false, "minifb, since the X server shares no memory"),
    ] {
        let _turn = alone();
        let desktop = Desktop::with_server(&format!("-screen 0 1600x900x24{options}"), 0, (1600, 900));
        let game = desktop.launch("--fullscreen");
        desktop.expect("the title", shows(START, BUTTON));
        assert_eq!(shared_memory(&game).is_some(), is_shared);
        drop(game);
        let (_, diagnosis) = desktop.launch_with("doctor", &[]).ending();
        assert!(diagnosis.contains(words), "{diagnosis}");

        choose_route(&desktop, "shared");
        let (_, report) =
            desktop.launch_with("bench ice-cream-concoction --json --config route.toml", &[]).ending();
        let report: serde_json::Value = serde_json::from_str(&report).unwrap();
        assert_eq!(report[0]["sizes"][0]["route"], if is_shared { "shared" } else { "minifb" });
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, xev and ALSA"]
fn a_window_that_is_put_away_or_wholly_covered_neither_draws_nor_plays() {
    const QUARTER_SECOND_BYTES: usize = 48_000;
    let (_turn, desktop) = (alone(), Desktop::bare(960, 540));
    let capture = desktop.sandbox.path("sound.raw");
    let device =
        format!("pcm.!default {{ type file slave.pcm null format raw file \"{}\" }}", capture.display());
    desktop.sandbox.write(".asoundrc", device);
    choose_route(&desktop, "shared");
    let is_silent = || {
        std::fs::read(&capture)
            .unwrap_or_default()
            .iter()
            .rev()
            .take(QUARTER_SECOND_BYTES)
            .all(|&byte| byte == 0)
    };
    let game = desktop.launch("--config route.toml");
    let is_drawing = || {
        let before = shared_memory(&game);
        std::thread::sleep(Duration::from_millis(300));
        shared_memory(&game) != before
    };
    let expect_life = || {
        desktop.expect("the title", shows(START, BUTTON));
        wait_for("music and movement", || !is_silent() && is_drawing());
    };
    expect_life();
    let window = desktop.xdotool("search --name Neon.Cabinet");
    desktop.xdotool(&format!("windowunmap --sync {window}"));
    wait_for("silence and stillness", || is_silent() && !is_drawing());
    desktop.xdotool(&format!("windowmap --sync {window}"));
    expect_life();
    let other = cover(&desktop, "1000x600+-10+-10");
    wait_for("silence and stillness under cover", || is_silent() && !is_drawing());
    drop(other);
    expect_life();
}
