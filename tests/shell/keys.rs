//! Real keys, shortcuts, the x-ray, focus and the clock.

use std::time::Duration;

use cabinet::app::{PointerEvent, TICK};
use cabinet::settings::Percent;
use engine::key::Key;
use engine::sound::Soundtrack;

use crate::bench::*;

fn tap(bench: &mut Bench, key: Key) {
    bench.events.extend([Event::KeyDown(key), Event::KeyUp(key)]);
    bench.screen_at(bench.tick + 2);
}

fn heard(bench: &Bench) -> Soundtrack {
    let mut soundtrack = Soundtrack::default();
    bench.app.listen(&mut soundtrack);
    soundtrack
}

#[test]
fn keys_play_as_the_buttons_that_they_are_bound_to() {
    let mut scripted = Bench::playing("0 press left\n30 release left");
    scripted.screen_at(60);
    for (key, is_the_same) in [(Key::Left, true), (Key::A, true), (Key::Right, false), (Key::Z, false)] {
        let mut keyed = Bench::playing("");
        keyed.events.push(Event::KeyDown(key));
        keyed.screen_at(30);
        keyed.events.push(Event::KeyUp(key));
        keyed.screen_at(60);
        assert_eq!(keyed.run().game.hash() == scripted.run().game.hash(), is_the_same, "{key:?}");
    }
}

#[test]
fn shortcuts_mute_fill_the_screen_capture_and_show_the_source() {
    let mut bench = Bench::at_title(dodger(), "");
    tap(&mut bench, Key::F9);
    assert!(bench.films.is_empty() && bench.words().contains("no run to film"));
    tap(&mut bench, Key::Enter);
    assert!(heard(&bench).volume > 0.0);
    for key in [Key::M, Key::F11, Key::F12, Key::F9] {
        tap(&mut bench, key);
    }
    assert!(heard(&bench).volume == 0.0 && bench.app.settings().fullscreen);
    assert_eq!((bench.settings_saves, bench.screenshots, &bench.films[..]), (2, 1, &[7][..]));
    for screen in ["source", "paused"] {
        tap(&mut bench, Key::F1);
        assert_eq!(bench.screen(), screen);
    }
}

#[test]
fn the_xray_takes_the_screen_and_the_keys_and_leaves_the_run_paused() {
    for closer in [Key::F3, Key::Escape] {
        let mut bench = Bench::playing("");
        bench.screen_at(100);
        for key in [Key::F3, Key::Enter, Key::F1] {
            tap(&mut bench, key);
            assert!(bench.words().contains("X-RAY"));
        }
        tap(&mut bench, closer);
        assert!(!bench.words().contains("X-RAY"));
        assert_eq!((bench.screen(), bench.run().ticks()), ("paused", 100));
    }
}

#[test]
fn a_lost_focus_pauses_and_lets_go_of_every_key() {
    let mut bench = Bench::playing("20 tap pause");
    bench.events.push(Event::KeyDown(Key::Left));
    bench.screen_at(10);
    bench.events.push(Event::FocusLost);
    assert_eq!([bench.screen_at(11), bench.screen_at(21 + COUNTDOWN_TICKS)], ["paused", "playing"]);
    let x = bench.run().game.state()["player"]["x"].as_f64().unwrap();
    bench.screen_at(40 + COUNTDOWN_TICKS);
    assert_eq!(bench.run().game.state()["player"]["x"], x);
}

#[test]
fn a_kiosk_has_no_shortcuts_no_pointer_and_no_pause_for_a_lost_focus() {
    let mut bench = Bench::kiosk("", &taps(21, 1, "a a"));
    bench
        .events
        .extend([true, false].map(|is_down| Event::Pointer(PointerEvent::Button(Button::Click, is_down))));
    assert_eq!([bench.screen_at(10), bench.screen_at(30)], ["attract", "playing"]);
    bench.events.push(Event::FocusLost);
    for key in [Key::M, Key::F1, Key::F3, Key::F9, Key::F11, Key::F12] {
        tap(&mut bench, key);
    }
    assert_eq!(
        (bench.screen(), bench.settings_saves, bench.screenshots, bench.films.len()),
        ("playing", 0, 0, 0)
    );
}

#[test]
fn a_run_keeps_its_speed_at_any_frame_rate_and_slows_only_when_asked() {
    for (frame_ms, speed, ticks) in [(4, 100, 120), (100, 100, 120), (10, 50, 60)] {
        let mut bench = Bench::playing("");
        bench.change_settings(|settings| settings.speed = Percent(speed));
        for now in (0..=2000).step_by(frame_ms) {
            bench.frame(Duration::from_millis(now));
        }
        assert_eq!(bench.run().ticks(), ticks, "{frame_ms} ms a frame, at {speed}%");
    }
}

#[test]
fn a_stall_pauses_the_run_instead_of_playing_it_unseen() {
    let mut bench = Bench::playing("");
    bench.screen_at(10);
    bench.frame(Duration::from_secs(1));
    assert_eq!((bench.screen(), bench.run().ticks()), ("paused", 10));
}

#[test]
fn every_effect_is_heard_once_however_many_ticks_a_frame_has() {
    let effects_heard = |frames: u32| {
        let mut bench = Bench::playing("");
        let mut count = 0;
        for frame in 0..=frames {
            bench.frame(TICK * 300 * frame / frames);
            count += heard(&bench).effects.len();
        }
        count
    };
    let at_60_hz = effects_heard(300);
    assert!(at_60_hz > 4);
    assert_eq!([effects_heard(50), effects_heard(900)], [at_60_hz; 2]);
}

#[test]
fn closing_the_window_saves_the_run() {
    let mut bench = Bench::playing("");
    bench.screen_at(130);
    bench.events.push(Event::Closed);
    bench.step();
    assert_eq!((bench.has_quit, bench.saved[0].score), (true, 2));
}

#[test]
fn a_right_click_fires_neon_waves_blast_and_is_recorded_as_button_one() {
    let [clicked, pressed] = ["alt-click", "a"].map(|button| {
        let mut bench = Bench::running(program("neon-wave"), "");
        while bench.run().game.state()["charge"] != 20 {
            bench.drive(Skill::Perfect);
        }
        bench.let_go();
        bench.tap(button);
        assert!(bench.run().game.state()["charge"].as_u64() < Some(20), "{button}");
        bench.run().replay().unwrap()
    });
    assert_eq!(clicked, pressed);
}
