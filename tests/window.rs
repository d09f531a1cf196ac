//! The binary in a real window. What happened is read from the screen's pixels.

#![cfg(target_os = "linux")]

mod support;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use support::Picture;
use support::desktop::{Desktop, wait_for};

const BUTTON: u32 = 0x6c00ff;
const HOVERED_BUTTON: u32 = 0x8533ff;
const PRESSED_BUTTON: u32 = 0x5a00d5;
/// In stage units, a spot on each screen's main button that its words do not cover.
const START: (usize, usize) = (556, 324);
const RESUME: (usize, usize) = (340, 281);
const PLAY_AGAIN: (usize, usize) = (556, 420);

/// Several games at once on a small machine would stall, and a stall pauses the run.
fn alone() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether the screen, which the stage fills, has `color` at a spot on the stage.
fn shows((x, y): (usize, usize), color: u32) -> impl Fn(&Picture) -> bool {
    move |picture| picture.at(x * picture.width / 960, y * picture.height / 540) == color
}

/// Where his face is, by the colour of his skin, if he is in play.
fn player_x(picture: &Picture) -> Option<usize> {
    let is_skin = |&[red, green, blue]: &[u8; 3]| {
        red > 190 && (170..red).contains(&green) && (140..green).contains(&blue)
    };
    let row = &picture.pixels[picture.height * 430 / 540 * picture.width..][..picture.width];
    let skin: Vec<usize> =
        (0..picture.width).filter(|&x| is_skin(&row[x])).map(|x| x * 960 / picture.width).collect();
    (skin.len() > 12).then(|| skin[skin.len() / 2])
}

fn player_is(range: std::ops::Range<usize>) -> impl Fn(&Picture) -> bool {
    move |picture| player_x(picture).is_some_and(|x| range.contains(&x))
}

fn saved_scores(desktop: &Desktop) -> Vec<u64> {
    let text = std::fs::read_to_string(desktop.sandbox.path(".local/share/neon-cabinet/scores")).unwrap();
    let scores: serde_json::Value = serde_json::from_str(text.split_once('\n').unwrap().1).unwrap();
    scores["entries"].as_array().unwrap().iter().map(|entry| entry["score"].as_u64().unwrap()).collect()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn he_starts_moves_dies_and_plays_again_and_the_score_survives_a_restart() {
    let (_turn, desktop) = (alone(), Desktop::bare(960, 540));
    desktop.xdotool("mousemove 5 5");
    let game = desktop.launch("--seed 0");
    desktop.expect("the title", shows(START, BUTTON));
    let window = desktop.xdotool("getwindowfocus");
    assert_eq!(desktop.xdotool(&format!("getwindowname {window}")), "Neon Cabinet");
    let best_line = |picture: &Picture| (640..750).any(|x| picture.at(x, 268) == 0xffd700);
    assert!(!best_line(&desktop.screenshot()));

    desktop.xdotool("key --delay 0 Return keydown Right");
    desktop.expect("him at the right wall", player_is(890..915));
    desktop.xdotool("keyup Right keydown a");
    desktop.expect("him going left", player_is(0..800));
    desktop.xdotool("keyup a");
    desktop.expect("the results", shows(PLAY_AGAIN, BUTTON));
    assert_eq!(saved_scores(&desktop).len(), 1);
    desktop.xdotool("key --delay 0 space");
    desktop.expect("a new run", player_is(470..495));

    drop(game);
    desktop.expect("an empty screen", |picture| picture.at(480, 270) == 0);
    let _game = desktop.launch("");
    desktop.expect("the best score", best_line);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_pointer_works_the_buttons_and_steers_at_another_window_size() {
    let (_turn, desktop) = (alone(), Desktop::bare(1280, 720));
    desktop.xdotool("mousemove 5 5");
    let _game = desktop.launch("--fullscreen --seed 0");
    desktop.expect("the title in fullscreen", shows(START, BUTTON));
    desktop.xdotool("mousemove 930 432");
    desktop.expect("hovering", shows(START, HOVERED_BUTTON));
    desktop.xdotool("mousedown 1");
    desktop.expect("pressing", shows(START, PRESSED_BUTTON));
    desktop.xdotool("mouseup 1 mousemove 100 100 sleep 0.1 mousedown 1");
    desktop.expect("him at the left wall", player_is(45..75));
    desktop.xdotool("mouseup 1 key p");
    desktop.expect("the pause", shows(RESUME, BUTTON));
    desktop.xdotool("mousemove 640 375 click --delay 0 1 mousemove 5 5");
    desktop.expect("the run again after a quick click", player_is(45..75));
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn keys_go_by_position_on_french_and_russian_layouts() {
    let _turn = alone();
    for layout in ["fr", "ru"] {
        let desktop = Desktop::bare(960, 540);
        desktop.xdotool("mousemove 5 5 key Caps_Lock");
        assert!(desktop.tool("setxkbmap").arg(layout).status().unwrap().success());
        let _game = desktop.launch("--seed 0");
        desktop.expect("the title", shows(START, BUTTON));
        // Keycode 38 is where a US keyboard has A.
        desktop.xdotool("key Return keydown 38");
        desktop.expect("him at the left wall", player_is(45..75));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn losing_the_focus_pauses_and_lets_go_of_the_keys() {
    let (_turn, desktop) = (alone(), Desktop::with_openbox(960, 540));
    desktop.xdotool("mousemove 5 300");
    let mut game = desktop.launch("--fullscreen --seed 0");
    desktop.expect("the title in fullscreen", shows(START, BUTTON));
    let window = desktop.xdotool("getactivewindow");
    desktop.xdotool("key Return keydown Left");
    desktop.expect("him at the left wall", player_is(45..75));
    desktop.xdotool(&format!(
        "keydown Right windowminimize --sync {window} keyup Right keyup Left windowactivate --sync {window}"
    ));
    desktop.expect("the pause, drawn again", shows(RESUME, BUTTON));
    desktop.xdotool("key Return");
    desktop.expect("the run again", player_is(0..480));
    std::thread::sleep(Duration::from_millis(100));
    let before = player_x(&desktop.screenshot()).unwrap();
    std::thread::sleep(Duration::from_millis(300));
    desktop.expect("him standing still", player_is(before - 6..before + 6));

    desktop.xdotool("key alt+F4");
    assert!(game.exits_cleanly());
    assert_eq!(saved_scores(&desktop).len(), 1, "closing the window keeps the score");
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn it_survives_any_window_size_a_stall_and_sigterm() {
    let (_turn, desktop) = (alone(), Desktop::with_openbox(1280, 720));
    desktop.xdotool("mousemove 5 300");
    let mut game = desktop.launch("--seed 0");
    desktop.expect("the title", |picture| picture.pixels.contains(&[0x6c, 0x00, 0xff]));
    let window = desktop.xdotool("getactivewindow");
    for size in ["1 1", "3 700", "1200 2", "333 217"] {
        desktop.xdotool(&format!("windowsize {window} {size} sleep 0.1"));
    }
    desktop.xdotool("key F11");
    desktop.expect("the title in fullscreen", shows(START, BUTTON));
    desktop.xdotool("key Return keydown Right");
    desktop.expect("him at the right wall", player_is(890..915));
    game.signal("STOP");
    std::thread::sleep(Duration::from_millis(400));
    game.signal("CONT");
    desktop.expect("a pause after the stall", shows(RESUME, BUTTON));
    desktop.xdotool("key F11");
    wait_for("the window's own size", || {
        desktop.xdotool(&format!("getwindowgeometry {window}")).ends_with("333x217")
    });
    game.signal("TERM");
    assert!(game.exits_cleanly());
    assert_eq!(saved_scores(&desktop).len(), 1);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_xray_freezes_a_run_and_leaves_it_paused() {
    let (_turn, desktop) = (alone(), Desktop::bare(960, 540));
    let _game = desktop.launch("--seed 0");
    desktop.expect("the title", shows(START, BUTTON));
    desktop.xdotool("mousemove 5 5 key Return");
    desktop.expect("a run", player_is(470..495));
    desktop.xdotool("key F3");
    desktop.expect("the x-ray", shows((630, 520), 0x14122a));
    desktop.xdotool("key space");
    desktop.expect("the heat map", |picture| {
        picture.pixels.iter().filter(|&&pixel| pixel == [0x20, 0x30, 0x9c]).count() > 20_000
    });
    desktop.xdotool("key Escape");
    desktop.expect("the pause", shows(RESUME, BUTTON));
}
