//! Getting from screen to screen.

use std::collections::BTreeSet;

use crate::bench::*;
use cabinet::screens::screen::KeyMode;
use cabinet::settings::{Percent, Scale};
use engine::game::Opening;
use engine::input::Player;
use engine::key::Key;
use engine::sound::Soundtrack;

#[test]
fn back_steps_out_from_the_run_to_the_desktop_and_keeps_the_score() {
    let mut bench = Bench::at_home(&(taps(0, 1, "a start") + &taps(130, 10, "back back back back back")));
    assert_eq!(
        [0, 1, 2, 131, 141, 151, 161].map(|tick| bench.screen_at(tick)),
        ["home", "title", "playing", "paused", "paused", "title", "home"]
    );
    assert_eq!((bench.saved.last().map(|entry| entry.score), bench.has_quit), (Some(2), false));
    bench.screen_at(171);
    assert!(bench.has_quit);
}

#[test]
fn every_screen_is_reached_and_left_with_a_stick_and_one_button() {
    for (buttons, screen) in [
        ("left down a", "scores"),
        ("left down down a", "source"),
        ("left up up a", "settings"),
        ("a", "title"),
    ] {
        let leave = match screen {
            "source" => "a",
            "title" => "down right right a",
            _ => "up a",
        };
        let mut bench = Bench::at_home(&(taps(0, 2, buttons) + &taps(20, 2, leave)));
        assert_eq!([20, 40].map(|tick| bench.screen_at(tick)), [screen, "home"]);
    }
}

#[test]
fn the_pointer_opens_a_file_and_a_task() {
    for (place, screen) in [
        ("400 130", "title"),
        ("100 154", "scores"),
        ("700 250", "title"),
        ("400 400", "playing"),
        ("100 400", "home"),
    ] {
        assert_eq!(Bench::at_home(&format!("0 point {place}\n1 tap click")).screen_at(5), screen);
    }
}

#[test]
fn a_double_click_does_not_fall_through_to_the_next_screen() {
    let mut bench = Bench::at_home("0 point 750 290\n1 tap click\n9 tap click\n60 tap click");
    assert_eq!([50, 70].map(|tick| bench.screen_at(tick)), ["title", "playing"]);
}

#[test]
fn a_pads_start_works_the_pause_menu_and_a_run_left_at_once_is_not_saved() {
    let mut bench = Bench::playing(
        "5 tap pause\n6 tap down\n7 tap start\n7 tap pause\n8 tap down\n9 tap start\n9 tap pause",
    );
    assert_eq!(
        (bench.screen_at(12), bench.run().replay().unwrap().claim.ticks, bench.saved.len()),
        ("playing", 2, 0)
    );
}

#[test]
fn start_2_or_the_menu_begins_a_two_player_game_with_its_own_table_and_shared_keys() {
    for script in [taps(0, 2, "p2.start"), taps(0, 2, "down a up a")] {
        let mut bench = Bench::at_title(program("neon-wave"), &script);
        assert_eq!(
            (bench.screen_at(9), bench.app.machine().key_mode()),
            ("playing", KeyMode::Buttons(Players::Two))
        );
        bench.screen_at(9000);
        assert_eq!(
            (&*bench.saved[0].table.name.to_string(), bench.replays[0].choices.players),
            ("landscape-2p-normal-r2", Players::Two)
        );
    }
    let buttons = [Key::A, Key::Left].map(|key| Settings::default().bindings.button(Players::Two, key));
    assert_eq!(buttons, Player::BOTH.map(|player| Some(Button::Of(player, Control::Left))));
}

#[test]
fn a_pause_is_still_saves_the_score_so_far_and_changes_nothing_in_the_run() {
    let mut paused = Bench::playing("100 tap pause\n599 tap pause");
    paused.screen_at(101);
    let still = paused.scene();
    paused.screen_at(599);
    assert!(paused.scene() == still && paused.saved[0].score == 1);
    let mut unbroken = Bench::playing("");
    assert_eq!((paused.screen_at(700 + COUNTDOWN_TICKS), unbroken.screen_at(200)), ("playing", "playing"));
    assert!(paused.scene() == unbroken.scene());
}

#[test]
fn the_preview_is_live_until_ten_idle_seconds_have_passed() {
    let mut bench = Bench::at_home("700 point 5 5");
    let moves = [590, 610, 701].map(|tick| {
        bench.screen_at(tick);
        let before = bench.scene();
        bench.step();
        bench.scene() != before
    });
    assert_eq!(moves, [true, false, true]);
}

#[test]
fn a_key_still_held_from_the_run_does_not_play_again() {
    let mut bench = Bench::playing("200 press a\n400 release a\n410 tap a");
    bench.app.state_mut().audience = Audience::Script;
    assert_eq!(
        [AFTER_DEATH_TICK, 410, 411].map(|tick| bench.screen_at(tick)),
        ["results", "results", "playing"]
    );
}

#[test]
fn a_click_acts_only_if_it_goes_down_and_comes_up_on_the_button() {
    let on = "point 556 292";
    let script = format!(
        "0 point 9 9\n1 press click\n2 {on}\n3 release click\n10 press click\n11 point 9 9\n12 release click\n20 {on}\n21 tap click"
    );
    let mut bench = Bench::at_title(dodger(), &script);
    assert_eq!([21, 23].map(|tick| bench.screen_at(tick)), ["title", "playing"]);
}

#[test]
fn quick_restarts_open_without_a_flash() {
    let mut bench =
        Bench::playing(&(taps(5, 1, "pause down a down a") + &taps(200, 1, "pause down a down a")));
    let openings = [1, 10, 205].map(|tick| (bench.screen_at(tick), bench.run().surroundings.opening));
    assert_eq!(
        openings,
        [Opening::Bright, Opening::Calm, Opening::Bright].map(|opening| ("playing", opening))
    );
}

#[test]
fn the_title_warns_of_flashes_until_the_first_run() {
    let mut bench = Bench::at_title(dodger(), &taps(9, 1, "a back back back"));
    assert_eq!(
        [0, 20].map(|tick| (bench.screen_at(tick), bench.scene().characters().contains("Flashing"))),
        [("title", true), ("title", false)]
    );
}

#[test]
fn settings_are_changed_and_keys_rebound_from_inside_a_run() {
    let script = taps(9, 2, "service left left down down left")
        + &taps(26, 2, "up up up up up up up up a a")
        + "50 type Z\n"
        + &taps(60, 2, "back back");
    let mut bench = Bench::playing(&script);
    assert_eq!((bench.screen_at(49), bench.app.machine().key_mode()), ("settings", KeyMode::KeyNames));
    assert_eq!(bench.screen_at(70), "paused");
    let settings = bench.app.settings();
    assert_eq!((settings.flash, settings.speed, bench.settings_saves), (Percent(80), Percent(90), 4));
    assert_eq!(settings.bindings.button(Players::One, Key::Z), Some(Button::Of(Player::One, Control::Left)));
}

#[test]
fn no_setting_changes_a_runs_hash_and_a_slower_run_is_marked() {
    let script = "0 press left\n20 release left\n90 press right\n130 release right";
    let (mut usual, mut changed) = (Bench::playing(script), Bench::playing(script));
    changed.change_settings(|settings| {
        (settings.flash, settings.shake, settings.speed, settings.muted) =
            (Percent(0), Percent(0), Percent(50), true);
        (settings.scanlines, settings.scale, settings.rotate) =
            (true, Scale::Fixed(3), raster::internal::Rotation::Half);
    });
    assert_eq!([usual.screen_at(1500), changed.screen_at(1500)], ["initials"; 2]);
    assert_eq!(usual.replays, changed.replays);
    assert_eq!([usual.saved[0].marks(), changed.saved[0].marks()], ["set seed", "set seed, 50% speed"]);
}

#[test]
fn with_flash_and_shake_at_zero_the_death_has_neither() {
    let mut bench = Bench::playing("");
    let shows_them = |bench: &Bench| {
        let scene = bench.scene();
        [
            scene.layer_names().any(|name| name == "flash"),
            scene.camera_in_force().is_some_and(|camera| camera.shake.length() > 0.0),
        ]
    };
    bench.screen_at(DEATH_TICK + 1);
    assert_eq!(shows_them(&bench), [true, true]);
    bench.change_settings(|settings| (settings.flash, settings.shake) = (Percent(0), Percent(0)));
    assert_eq!(shows_them(&bench), [false, false]);
}

#[test]
fn title_play_and_game_over_each_have_a_theme_and_a_pause_holds_it() {
    let (mut bench, mut soundtrack) =
        (Bench::at_home(&taps(10, 10, "a a pause pause")), Soundtrack::default());
    let heard = [5, 15, 25, 35, 45 + COUNTDOWN_TICKS, 600].map(|tick| {
        bench.screen_at(tick);
        bench.app.listen(&mut soundtrack);
        soundtrack.music.map(|music| (music.tune.beats_per_minute as u32, music.tempo > 0.0))
    });
    assert_eq!(
        heard,
        [None, Some((91, true)), Some((132, true)), Some((132, false)), Some((132, true)), Some((72, true))]
    );
}

#[test]
fn the_source_screen_has_every_file_of_every_game_and_can_show_it() {
    fn files_in(folder: &std::path::Path, found: &mut BTreeSet<String>) {
        for path in std::fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .filter(|path| !path.ends_with("tests"))
            .filter(|path| cfg!(feature = "physics") || !path.ends_with("polygon_escape"))
        {
            if path.is_dir() {
                files_in(&path, found)
            } else if !path.ends_with("Cargo.toml") {
                _ = found.insert(std::fs::read_to_string(path).unwrap())
            }
        }
    }
    let mut on_disk = BTreeSet::new();
    files_in(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/games"), &mut on_disk);
    assert!(
        on_disk
            == catalogue()
                .iter()
                .flat_map(|cartridge| cartridge.label.source.unpack().unwrap())
                .map(|file| file.text)
                .collect()
    );
    assert_eq!(missing_glyph(&on_disk.iter().flat_map(|text| text.lines()).collect::<String>()), None);
}

#[test]
fn random_input_never_panics_and_back_always_leads_out() {
    let (buttons, mut seen): (Vec<Button>, _) =
        (Button::all().filter(|&button| button != Button::Back).collect(), BTreeSet::new());
    for seed in 0..24 {
        let (mut bench, mut random) = (Bench::at_home(""), Random::new(seed, "monkey"));
        bench.selection().choices.orientation = Orientation::BOTH[seed as usize % 2];
        for _ in 0..300 {
            match random.below(14) {
                0 => {
                    bench.send(Action::Point(random.below(1000) as i32 - 20, random.below(1000) as i32 - 20))
                }
                1 => bench.send(Action::Type(random.pick(&["q", "ß中\u{301}", "Left", "é007"]).into())),
                2 if random.below(4) == 0 => bench.app.obey(Order::ToggleSource),
                3 | 4 => bench.send(Action::Tap(Button::Click)),
                5 => bench.send(Action::Tap(Button::Back)),
                6 | 7 => bench.send(Action::Tap(Control::A.button())),
                _ => bench.send(Action::Tap(random.pick(&buttons))),
            }
            seen.insert(bench.screen_at(bench.tick + random.pick(&[1, 2, 2, 9, 50, 400])));
        }
        bench.has_quit = false;
        for _ in 0..10 {
            bench.send(Action::Tap(Button::Back));
            bench.screen_at(bench.tick + 60);
        }
        assert!(bench.has_quit, "seed {seed} is stuck at {}", bench.screen());
    }
    assert_eq!(seen.len(), 9, "{seen:?}");
}

#[test]
#[cfg(feature = "physics")]
fn a_campaign_offers_easy_with_its_own_table_and_training_that_scores_nothing_and_start_pauses_it() {
    let mut bench = Bench::at_title(program("polygon-escape"), &taps(0, 5, "up right right a down a start"));
    assert_eq!([bench.screen_at(28), bench.screen_at(35)], ["playing", "paused"]);
    assert_eq!(bench.run().entry.table.name.to_string(), "landscape-1p-easy-r2");

    let mut bench = Bench::at_title(
        program("polygon-escape"),
        &(taps(0, 5, "down down a") + &taps(900, 3, "pause down a down a")),
    );
    bench.screen_at(11);
    while bench.memory.count("polygon-escape.done.legs") == 0 {
        assert!(bench.tick < 900);
        bench.drive(Skill::Perfect);
    }
    bench.let_go();
    bench.app.state_mut().audience = Audience::Player;
    bench.screen_at(920);
    assert_eq!((&bench.run().game.state()["level"], bench.saved.len()), (&"throw".into(), 0));
}

#[test]
#[cfg(feature = "physics")]
fn escape_leaves_a_campaign_only_after_a_warning() {
    let mut bench = Bench::at_title(program("polygon-escape"), &taps(0, 5, "a back back back"));
    assert_eq!([8, 13].map(|tick| bench.screen_at(tick)), ["paused", "paused"]);
    assert!(bench.scene().visible_lines().any(|line| line.contains("at its last checkpoint")));
    assert_eq!(bench.screen_at(18), "title");
}

#[test]
fn only_a_game_that_keeps_replays_offers_to_show_one() {
    for &program in catalogue().iter().filter(|program| program.label.keeps_scores()) {
        let label = program.label;
        let steps_down = "down ".repeat(catalogue().place_of(program));
        let mut bench = Bench::at_home(&taps(0, 2, &format!("{steps_down} left down a")));
        assert_eq!(bench.screen_at(30), "scores");
        let words = bench.scene().visible_lines().collect::<String>().to_lowercase();
        assert_eq!(words.contains("watch"), label.keeps_replays(), "{}", label.id);
        assert_eq!(words.contains("landscape"), program == dodger());
    }
}

#[test]
#[cfg(feature = "physics")]
fn the_end_of_training_shows_no_score_and_leads_to_a_real_run() {
    let mut bench = Bench::at_title(program("polygon-escape"), &taps(0, 5, "down down a"));
    let rooms = (program("polygon-escape").label.contents)().into_iter().filter(|thing| thing.kind == "room");
    let last = rooms.count() as i64;
    bench
        .app
        .state_mut()
        .saved
        .memory
        .apply(&engine::memory::Note::Set { name: "polygon-escape.room".into(), value: last });
    bench.screen_at(11);
    while bench.app.is_playing() {
        assert!(bench.tick < 9000);
        bench.drive(Skill::Perfect);
    }
    bench.let_go();
    assert_eq!(bench.screen_at(bench.tick + 90), "results");
    let words: Vec<String> = bench.scene().visible_lines().map(String::from).collect();
    assert!(words.contains(&"START A RUN".into()) && !words.contains(&"SCORE".into()), "{words:?}");
    bench.send(Action::Tap(Control::A.button()));
    bench.step();
    assert_eq!(bench.run().game.state()["level"], "intro");
}

#[test]
fn home_shows_every_program_at_once_and_previews_a_game_the_way_that_it_would_stand() {
    for orientation in Orientation::BOTH {
        let mut state = state(catalogue(), dodger());
        state.selection.choices.orientation = orientation;
        let bench = Bench::new(App::new(cabinet::shell::Shell::at_home(state)), "");
        let (words, scene) = (bench.words(), bench.scene());
        assert!(catalogue().iter().all(|program| words.contains(&format!("{}.exe", program.label.id))));
        // Only a tall preview has its caption beside it.
        let caption = scene.glimpses().find_map(|glimpse| match glimpse {
            raster::internal::Glimpse::Text("Nick Land Dodger", place) => Some(place),
            _ => None,
        });
        assert_eq!(caption.unwrap().y < 300.0, orientation == Orientation::Portrait);
    }
}

#[test]
fn the_settings_sample_flashes_and_shakes_as_much_as_is_set_and_comes_to_rest() {
    let frame_at = |flash: u32, shake: u32, tick: u64| {
        let mut bench = Bench::at_home("0 tap service");
        bench.change_settings(|settings| (settings.flash.0, settings.shake.0) = (flash, shake));
        bench.screen_at(tick);
        let mut frame = Frame::new(480, 270);
        Renderer::default().draw(&bench.scene(), &mut frame);
        // The rows of the sample, below the sliders that show the same numbers.
        frame.pixels()[480 * 120..480 * 190].to_vec()
    };
    const JUST_AFTER_A_CRASH: u64 = 152;
    let [calm, flashing, shaking] =
        [(0, 0), (100, 0), (0, 100)].map(|(flash, shake)| frame_at(flash, shake, JUST_AFTER_A_CRASH));
    assert!(calm != flashing && calm != shaking && flashing != shaking);
    assert!(frame_at(100, 100, 600 + JUST_AFTER_A_CRASH) == frame_at(0, 0, 2000));
}
