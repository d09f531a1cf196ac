use proptest::prelude::*;

use super::file::{parse, print, with_changes};
use super::*;
use crate::engine::input::Button;
use crate::engine::key::Key;
use crate::engine::program::Players;

const CLEAN: &str = "[video]\nfullscreen = true\nscale = 2\n[audio]\nvolume = 35\n[controls.p1]\nleft = [\"Q\", \"LeftCtrl\"]\n";

#[test]
fn what_is_printed_reads_back_the_same() {
    for settings in [Settings::default(), parse(CLEAN).unwrap()] {
        assert_eq!(parse(&print(&settings)), Ok(settings));
    }
}

#[test]
fn settings_as_people_type_them_equal_clean_ones() {
    let clean = parse(CLEAN).unwrap();
    assert!(clean.fullscreen && clean.volume == Percent(35) && clean.scale == Scale::Fixed(2));
    assert_eq!(parse("comfort.flash = off").unwrap().flash, Percent(0));
    for typed in [
        "[Video]\n FullScreen=YES\nSCALE = \"1/2\"\n[ AUDIO ]\nvolume = 35%  # quiet\n[Controls.P1]\nLeft = [q, LCtrl]",
        "video = { fullscreen = \"on\", scale = \"2\" }\naudio.volume = “35 %”\ncontrols.p1.left = \"q, left ctrl\"",
        "[video]\nfullscreen\u{a0}= True\nscale = 2\n[audio]\nvolume = 35.0\n[controls.p1]\nleft = [\n  'Q',\n  'leftctrl',\n]",
    ] {
        assert_eq!(parse(typed).as_ref(), Ok(&clean), "{typed}");
    }
}

#[test]
fn a_fault_is_named_with_its_line_and_the_nearest_name() {
    for (text, line, cause) in [
        ("[audio]\n\nvolme = 3", 3, "did you mean 'volume'?"),
        ("\n[vidoe]\nrotate = 0", 2, "did you mean 'video'?"),
        ("[video]\nvolume = 3", 2, "belongs under [audio]"),
        ("muted = true", 1, "belongs under [audio]"),
        ("[controls.p1]\nleft = \",\"\nup = [\".\"]\ndown = comma", 4, "another control too"),
        ("[audio]\nvolume = 101", 2, "from 0 to 100"),
        ("[audio]\nvolume = 1.0", 2, "whole number"),
        ("[comfort]\nspeed = 49", 2, "from 50 to 100"),
        ("[audio]\nmuted = perhaps", 2, "true or false"),
        ("[audio]\nvolume = 1\nVolume = 2", 3, "twice"),
        ("[audio]\nvolume 80", 2, "name = value"),
        ("[controls]\npreset = \"desktpo\"", 2, "did you mean 'desktop'?"),
        ("[controls.p2]\na = [\"Spcae\"]", 2, "did you mean 'Space'?"),
        ("[controls.p1]\na = \"Esc\"", 2, "a job of its own"),
    ] {
        let error = parse(text).unwrap_err();
        assert!(error.line == line && error.message.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_change_keeps_comments_spelling_and_every_other_value() {
    let text = "# mine\n[Audio]\nVOLUME = 35   # the baby sleeps\nmuted = false\n[controls.p1]\nup = \"I\"\n";
    // As if --mute had been given: that is no change, so it is not saved.
    let before = Settings { muted: true, ..parse(text).unwrap() };
    let mut after = Settings { volume: Percent(40), flash: Percent(0), ..before.clone() };
    after.bindings.reset(Player::One);
    after.bindings.bind(Player::One, Control::A, Key::Z);
    let expected = "# mine\n[Audio]\nVOLUME = 40   # the baby sleeps\nmuted = false\n[controls.p1]\na = [\"Z\"]\n\n[comfort]\nflash = 0\n";
    assert_eq!(with_changes(text, &before, &after).as_deref(), Ok(expected));
    assert!(with_changes("[audio]\nvolme = 1", &before, &after).is_err());
}

#[test]
fn a_rebound_key_leaves_its_old_job() {
    let mut bindings = Bindings::default();
    bindings.bind(Player::One, Control::A, Key::W);
    bindings.bind(Player::Two, Control::Start, Key::P);
    assert_eq!(bindings.keys(Players::One, Player::One, Control::Up).collect::<Vec<_>>(), [Key::Up]);
    let buttons = [Key::W, Key::Space, Key::P].map(|key| bindings.button(Players::One, key));
    assert_eq!(buttons, [Some(Control::A.button()), None, Some(Button::Of(Player::Two, Control::Start))]);
}

proptest! {
    #![proptest_config(crate::seeded(1000))]
    #[test]
    fn whatever_reads_can_be_changed_and_read_again(start in 0..CLEAN.len(), noise in "[\\[\\]{}=#\"'., \\na-z0-9“é]{0,6}") {
        let text = [&CLEAN[..start], &noise, &CLEAN[start..]].concat();
        if let Ok(before) = parse(&text) {
            let after = Settings { volume: Percent(7), scanlines: true, shake: Percent(9), ..before.clone() };
            prop_assert_eq!(with_changes(&text, &before, &after).and_then(|text| parse(&text)), Ok(after));
        }
    }
}
