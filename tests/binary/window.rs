//! The binary in a real window. What happened is read from the screen's pixels.

use std::time::Duration;

use crate::support::Picture;
use crate::support::desktop::*;

const HOVERED_BUTTON: u32 = 0x8533ff;
const PRESSED_BUTTON: u32 = 0x5a00d5;

const SETTINGS: &str = ".config/neon-cabinet/settings.toml";
const DATA: &str = ".local/share/neon-cabinet";

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn he_starts_moves_dies_and_plays_again_and_the_score_survives_a_restart() {
    let (_turn, desktop) = (alone(), Desktop::bare(960, 540));
    desktop.xdotool("mousemove 5 5");
    let game = desktop.launch("--seed 0");
    desktop.expect("the title", shows(START, BUTTON));
    let window = desktop.xdotool("getwindowfocus");
    assert_eq!(desktop.xdotool(&format!("getwindowname {window}")), "Neon Cabinet");
    let best_line = |picture: &Picture| {
        (640..750).any(|x| matches!(picture.at(x, 226).to_be_bytes(), [_, 200..=255, 160..=255, 0..60]))
    };
    assert!(!best_line(&desktop.screenshot()));

    desktop.xdotool("key --delay 0 Return keydown Right");
    desktop.expect("him at the right wall", player_is(890..915));
    desktop.xdotool("keyup Right keydown a");
    desktop.expect("him going left", player_is(0..800));
    desktop.xdotool("keyup a");
    desktop.expect("the initials", shows(DONE, BUTTON));
    assert_eq!(saved_initials(&desktop), ["---"]);
    desktop.xdotool("key --delay 0 m p x BackSpace w Return");
    desktop.expect("the results", shows(PLAY_AGAIN, BUTTON));
    wait_for("the initials to be saved", || saved_initials(&desktop) == ["MPW"]);
    assert!(!desktop.sandbox.path(SETTINGS).exists(), "typing an M does not mute");
    desktop.xdotool("key --delay 0 space");
    desktop.expect("a new run", player_is(470..495));

    drop(game);
    desktop.expect("an empty screen", |picture| picture.at(480, 270) == 0);
    let _game = desktop.launch("");
    desktop.expect("the best score", best_line);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_play_meltdown_on_one_keyboard_and_r_retries() {
    let (_turn, desktop) = (alone(), Desktop::bare(960, 540));
    desktop.xdotool("mousemove 5 5");
    let _game = desktop.launch("--seed 0");
    desktop.expect("the title", shows(START, BUTTON));
    desktop.xdotool("key --delay 80 Up Right Return Right Right Return Down Return keydown a keydown Right");
    desktop.xdotool("sleep 0.8 keyup a keyup Right");
    desktop.expect("the initials", shows(DONE, BUTTON));
    desktop.xdotool("key Return");
    desktop.expect("the results", shows(PLAY_AGAIN, BUTTON));
    let replay = std::fs::read_to_string(desktop.sandbox.path(DATA).join("replays/last.replay")).unwrap();
    for line in ["mode meltdown", "players 2", " press left", " press p2.right"] {
        assert!(replay.contains(line), "{replay}");
    }
    desktop.xdotool("key r");
    desktop.expect("a new run", player_is(470..495));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_pointer_works_the_buttons_and_steers_at_another_window_size() {
    let (_turn, desktop) = (alone(), Desktop::bare(1280, 720));
    desktop.xdotool("mousemove 5 5");
    let _game = desktop.launch("--fullscreen --seed 0");
    desktop.expect("the title in fullscreen", shows(START, BUTTON));
    desktop.xdotool("mousemove 930 390");
    desktop.expect("hovering", shows(START, HOVERED_BUTTON));
    desktop.xdotool("mousedown 1");
    desktop.expect("pressing", shows(START, PRESSED_BUTTON));
    desktop.xdotool("mouseup 1 mousemove 100 100 sleep 0.1 mousedown 1");
    desktop.expect("him at the left wall", player_is(45..75));
    desktop.xdotool("mouseup 1 key p");
    desktop.expect("the pause", shows(RESUME, BUTTON));
    desktop.xdotool("mousemove 640 302 click --delay 0 1 mousemove 5 5");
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
    assert_eq!(saved_initials(&desktop).len(), 1, "closing the window keeps the score");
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
    assert_eq!(saved_initials(&desktop).len(), 1);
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

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_rebound_key_works_after_a_restart_and_esc_steps_back_to_the_desktop() {
    let (_turn, desktop) = (alone(), Desktop::bare(960, 540));
    let is_home = shows((400, 400), 0xffffff);
    desktop.xdotool("mousemove 5 5");
    let mut game = desktop.launch("cabinet");
    desktop.expect("the home screen", &is_home);
    desktop.xdotool("key F1");
    desktop.expect("the source", shows((480, 5), 0x14122a));
    desktop.xdotool("key --delay 80 F1 F2 Up Up Up Up Up Up Return Return z Escape Escape");
    desktop.expect("the home screen again", &is_home);
    desktop.xdotool("key Escape");
    assert!(game.exits_cleanly());
    assert!(std::fs::read_to_string(desktop.sandbox.path(SETTINGS)).unwrap().contains("left = [\"Z\"]"));

    let _game = desktop.launch("--seed 0");
    desktop.expect("the title", shows(START, BUTTON));
    desktop.xdotool("key Return keydown z");
    desktop.expect("him at the left wall", player_is(45..75));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn captures_are_saved_and_the_last_run_can_be_watched() {
    let (_turn, desktop) = (alone(), Desktop::bare(960, 540));
    let mut game = desktop.launch("--seed 0");
    desktop.expect("the title", shows(START, BUTTON));
    desktop.xdotool("mousemove 5 5 key Return keydown Right");
    desktop.expect("him at the right wall", player_is(890..915));
    desktop.xdotool("keyup Right key F9 sleep 0.3 key p");
    desktop.expect("the pause", shows(RESUME, BUTTON));
    desktop.xdotool("key F12 sleep 0.1");
    game.signal("TERM");
    assert!(game.exits_cleanly());
    let captures = std::fs::read_dir(desktop.sandbox.path(DATA).join("captures")).unwrap();
    let mut captures: Vec<_> = captures.map(|entry| entry.unwrap().path()).collect();
    captures.sort();
    let frames = gif::Decoder::new(std::fs::File::open(&captures[0]).unwrap()).unwrap().into_iter().count();
    assert!(frames >= 24 && shows(RESUME, BUTTON)(&Picture::read(&captures[1])), "{frames} frames");

    desktop.expect("an empty screen", |picture| picture.at(480, 270) == 0);
    let _game = desktop.launch(&format!("replay {DATA}/replays/last.replay"));
    desktop.expect("him going right again", player_is(700..915));
    desktop.expect("the title after the replay", shows(START, BUTTON));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ALSA"]
fn real_sound_is_the_title_theme_and_m_silences_it() {
    const BYTES_PER_SECOND: usize = 4 * 48_000;
    let (_turn, desktop) = (alone(), Desktop::bare(960, 540));
    let (sandbox, capture) = (&desktop.sandbox, desktop.sandbox.path("sound.raw"));
    sandbox.write(
        ".asoundrc",
        format!("pcm.!default {{ type file slave.pcm null format raw file \"{}\" }}", capture.display()),
    );
    let heard = || std::fs::read(&capture).unwrap_or_default();
    let _game = desktop.launch("");
    wait_for("three seconds of sound", || heard().len() > 3 * BYTES_PER_SECOND);
    desktop.xdotool("key m");
    wait_for("silence", || heard().iter().rev().take(BYTES_PER_SECOND / 2).all(|&byte| byte == 0));

    // The same tune, rendered without a device. They start at different moments, so find where they meet.
    sandbox.write("title", "0 tap a");
    sandbox.run("film cabinet --script title --ticks 180 --out title.wav");
    let loudness = |bytes: &[u8]| {
        let level = |moment: &[u8]| {
            moment.as_chunks().0.iter().map(|&pair| f64::from(i16::from_le_bytes(pair)).abs()).sum::<f64>()
        };
        bytes.windows(BYTES_PER_SECOND / 25).step_by(BYTES_PER_SECOND / 200).map(level).collect::<Vec<_>>()
    };
    let (heard, rendered) =
        (loudness(&heard()), loudness(&std::fs::read(sandbox.path("title.wav")).unwrap()[44..]));
    let passage = &rendered[150..450];
    let error = |candidate: &[f64]| {
        candidate.iter().zip(passage).map(|(heard, meant)| (heard - meant).abs()).sum::<f64>()
    };
    let least_error = heard.windows(passage.len()).map(error).fold(f64::MAX, f64::min);
    let steady_error = error(&[passage.iter().sum::<f64>() / 300.0; 300]);
    assert!(least_error < 0.35 * steady_error, "{least_error} against {steady_error}");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ALSA"]
fn the_game_carries_on_when_the_sound_device_is_missing_or_dies() {
    let _turn = alone();
    for device in
        ["type hw card 99", "type file slave.pcm null format raw file \"|head -c 40000 >/dev/null\""]
    {
        let desktop = Desktop::bare(960, 540);
        desktop.sandbox.write(".asoundrc", format!("pcm.!default {{ {device} }}"));
        let mut game = desktop.launch("--seed 0");
        desktop.expect("the title", shows(START, BUTTON));
        desktop.xdotool("mousemove 5 5 key Return keydown Right");
        desktop.expect("him at the right wall", player_is(890..915));
        game.signal("TERM");
        assert!(game.exits_cleanly());
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn pacman_city_is_steered_by_keys_and_by_the_joystick() {
    let (_turn, desktop) = (alone(), Desktop::bare(992, 720));
    // Of the places looked at, only he is this yellow.
    let is_at = |column: usize, row: usize| {
        move |picture: &Picture| {
            let is_yellow = |x: usize| {
                matches!(picture.at(x, 48 + 32 * row + 26).to_be_bytes(), [_, 240..=255, 150..=235, 0..110])
            };
            (32 * column + 6..32 * column + 26).filter(|&x| is_yellow(x)).count() >= 6
        }
    };
    let _game = desktop.launch("pacman-city --seed 0");
    desktop.expect("the title", |picture| picture.at(572, 382) == BUTTON);
    desktop.xdotool("mousemove 500 20 key Return sleep 0.2 key Left");
    desktop.expect("him at the end of the street", is_at(3, 15));
    desktop.xdotool("mousemove 104 616 mousedown 1 sleep 0.05 mousemove 160 616 sleep 0.1 mouseup 1");
    desktop.expect("him on his way back", |picture| (6..28).any(|column| is_at(column, 15)(picture)));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn in_neon_wave_two_players_fly_at_once_on_one_keyboard() {
    let (_turn, desktop) = (alone(), Desktop::bare(960, 540));
    let _game = desktop.launch("neon-wave --players 2 --seed 0");
    desktop.expect("the title", shows(START, BUTTON));
    desktop.xdotool("mousemove 5 5 key Return sleep 0.2 keydown s keydown Down keydown a keydown Right");
    let is_bright = |picture: &Picture, x| picture.at(x, 520) >> 16 > 170;
    desktop
        .expect("a comet in each bottom corner", |picture| is_bright(picture, 20) && is_bright(picture, 940));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn in_neon_circuit_the_cabinets_keys_start_a_pair_and_turn_each_comet() {
    let (_turn, desktop) = (alone(), Desktop::bare(960, 540));
    desktop.sandbox.write("keys.toml", "[controls]\npreset = 'cabinet'");
    let _game = desktop.launch("neon-circuit --seed 0 --config keys.toml");
    desktop.expect("the title", shows(START, BUTTON));
    desktop
        .xdotool("mousemove 5 5 key 2 sleep 0.2 keydown Up key Left g sleep 0.2 key Right d sleep 3 key p");
    let path = desktop.sandbox.path(DATA).join("replays/last.replay");
    wait_for("the replay", || path.exists());
    let replay = std::fs::read_to_string(path).unwrap();
    for words in ["players 2", "press up", "press left", "press p2.right", "press p2.left"] {
        assert!(replay.contains(words), "{words} in {replay}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn a_kiosk_covers_the_screen_and_goes_from_coin_to_initials_to_attract_on_cabinet_keys() {
    let _turn = alone();
    for make_desktop in [Desktop::bare, Desktop::with_openbox] {
        let desktop = make_desktop(1280, 720);
        desktop.sandbox.write("kiosk.toml", "[kiosk]\nfree_play = false\nidle_seconds = 8");
        let mut game = desktop.launch("--kiosk --seed 0 --config kiosk.toml");
        let is_gold = |color: u32| matches!(color.to_be_bytes(), [_, 220..=255, 190..=255, 0..=210]);
        let invites = |picture: &Picture| {
            let plate = (420..450).flat_map(|y| (720..1140).map(move |x| (x, y)));
            plate.filter(|&(x, y)| is_gold(picture.at(x, y))).count() > 1500
        };
        desktop.expect("attract", invites);
        let window = desktop.xdotool("search --name Neon.Cabinet");
        let geometry = desktop.xdotool(&format!("getwindowgeometry {window}"));
        assert!(geometry.contains("Position: 0,0") && geometry.contains("1280x720"), "{geometry}");

        // None of these may close it, open a menu or the source, or start a game that nobody has paid for.
        desktop.xdotool("key alt+F4 alt+space F1 F3 F11 Escape 1 1 1 sleep 0.3 key 5 sleep 0.1 key 1 sleep 0.3 key Up Control_L");
        desktop.expect("the title", shows(START, BUTTON));
        desktop.xdotool("key 1 keydown Right");
        desktop.expect("him at the right wall", player_is(890..915));
        desktop.xdotool("keyup Right key Left");
        let press_on = |picture: &Picture| {
            shows(DONE, BUTTON)(picture) || {
                // Until he is hit, a button that does nothing in his game keeps the cabinet awake.
                if player_x(picture).is_some() {
                    desktop.xdotool("key Shift_L");
                }
                false
            }
        };
        desktop.expect("the initials", press_on);
        desktop.xdotool("key Up Control_L Up Up Control_L Down Control_L");
        desktop.expect("the results", shows(PLAY_AGAIN, BUTTON));
        desktop.expect("attract again", invites);
        assert_eq!(saved_initials(&desktop), ["AB9"]);

        desktop.xdotool("key 6 sleep 0.2");
        game.signal("TERM");
        assert!(game.exits_cleanly());
        let state = &desktop
            .sandbox
            .trace(&format!("sim cabinet --kiosk --ticks 0 --every 1 --data-dir {DATA}"))[0]["state"];
        assert_eq!(state["credits"], 1);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn on_a_turned_monitor_a_kiosk_plays_in_portrait_and_holding_escape_leaves_it() {
    let (_turn, desktop) = (alone(), Desktop::bare(960, 540));
    desktop.sandbox.write("kiosk.toml", "[video]\nrotate = 90\n[kiosk]\nenabled = true\nexit = 'hold'");
    desktop.xdotool("keydown 5");
    let mut game = desktop.launch("dodger --seed 0 --config kiosk.toml");
    desktop.expect("the tall title's button", |picture| picture.at(960 - 713, 130) == BUTTON);
    desktop.xdotool("sleep 1 keyup 5 key 1 sleep 1.5 keydown Escape");
    assert!(game.exits_cleanly());
    desktop.xdotool("keyup Escape");
    assert_eq!(desktop.sandbox.trace("scores --json")[0][0]["table"], "portrait-1p-normal-r1");
    let ledger = std::fs::read_to_string(desktop.sandbox.path(DATA).join("ledger")).unwrap();
    assert!(ledger.contains("\"coins\": 0"), "a switch that was stuck from the start is no coin: {ledger}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_sketch_takes_clicks_and_letters_and_escape_goes_home() {
    let (_turn, desktop) = (alone(), Desktop::bare(960, 540));
    let _game = desktop.launch("card-dealer");
    let is_cream = |picture: &Picture, x, y| picture.at(x, y) == 0xf6ecd2;
    desktop.expect("the lamp", |picture| is_cream(picture, 480, 118));
    desktop.xdotool("mousemove 458 390 click 1 sleep 0.2 type mpace");
    desktop.expect("the cards in the air", |picture| (60..120).any(|y| is_cream(picture, 300, y)));
    assert!(!desktop.sandbox.path(SETTINGS).exists(), "M did not mute");
    desktop.xdotool("key Escape");
    desktop.expect("the file browser", |picture| picture.at(800, 440) == 0xeef2fb);
}

#[test]
#[cfg(feature = "physics")]
#[ignore = "needs Xvfb and xdotool"]
fn in_polygon_escape_keys_run_and_jump_and_the_mouse_chooses_and_works_the_field() {
    let (_turn, desktop) = (alone(), Desktop::bare(960, 540));
    let _game = desktop.launch("polygon-escape --seed 1");
    desktop.expect("the title", shows(START, BUTTON));
    desktop.xdotool("key Return sleep 0.4 keydown d sleep 1.1 keydown space sleep 0.4 keyup space");
    let is_offering = |picture: &Picture| picture.at(66, 300) == 0xf2f8ff;
    desktop.expect("the offer of a gun", is_offering);
    desktop.xdotool("keyup d mousemove 480 250 sleep 0.2 click 1 sleep 0.2 mousemove 900 400 sleep 1");
    let blue_pixels = |picture: &Picture| {
        let is_blue = |&(x, y): &(usize, usize)| {
            matches!(picture.at(x, y).to_be_bytes(), [_, 0..110, 110..=255, 150..=255])
        };
        (300..440).flat_map(|y| (300..620).map(move |x| (x, y))).filter(is_blue).count()
    };
    let before = desktop.screenshot();
    assert!(!is_offering(&before));
    desktop.xdotool("mousedown 3");
    desktop.expect("the arc of the field", |picture| blue_pixels(picture) > blue_pixels(&before) + 40);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_lessons_are_turned_by_key_and_dragged_by_pointer_under_the_plain_twins() {
    let (_turn, desktop) = (alone(), Desktop::bare(960, 540));
    desktop.xdotool("mousemove 5 5");
    let _game = desktop.launch("lessons --simd plain");
    desktop.expect("the first page's pixel", shows((470, 240), 0xff3366));
    desktop.xdotool("key 3");
    desktop.expect("pixel 2 half covered", shows((360, 440), 0x808080));
    desktop
        .xdotool("mousemove 516 200 sleep 0.3 mousedown 1 sleep 0.3 mousemove 292 200 sleep 0.3 mouseup 1");
    desktop.expect("pixel 2 covered", shows((360, 440), 0xffffff));
}
