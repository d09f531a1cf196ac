//! The sketches, as the cabinet runs them.

use super::*;
use crate::cabinet::keyboard::Keyboard;
use crate::engine::key::Key;
use crate::engine::memory::Grey;
use crate::raster::{Frame, Renderer};

pub fn sketches() -> impl Iterator<Item = usize> {
    let catalogue = games::catalogue(None);
    (0..catalogue.len()).filter(move |&program| catalogue[program].label().is_sketch())
}

pub fn visiting(program: usize, script: &str) -> Bench {
    let mut bench = Bench::new(Some(program), script);
    bench.cabinet.start_run();
    bench
}

#[test]
fn every_bot_reaches_an_ending_and_escape_leaves_from_every_moment_on_the_way() {
    for (program, skill) in sketches().flat_map(|program| {
        [Skill::Perfect, Skill::Expert, Skill::Good, Skill::Novice].map(|skill| (program, skill))
    }) {
        let mut bench = visiting(program, "");
        while bench.cabinet.is_playing() {
            assert!(bench.tick < 36_000, "program {program}, {skill:?}");
            if bench.tick.is_multiple_of(331) {
                let (mut cabinet, mut controls) = (bench.cabinet.clone(), bench.controls.clone());
                controls.apply(&Action::Tap(crate::engine::input::Button::Back));
                cabinet.tick(controls.tick());
                assert_eq!(cabinet.screen_name(), "home");
            }
            bench.cabinet.drive(skill, &mut bench.controls);
            bench.step();
        }
        let id = bench.cabinet.cartridge().label().id;
        assert_eq!(bench.cabinet.events().last().unwrap()["event"], "ending");
        assert_eq!(
            (bench.cabinet.screen_name(), bench.memory.endings(id), bench.saved.len()),
            ("home", 1, 0)
        );
    }
}

#[test]
fn m_and_p_only_type_and_nothing_pauses_a_sketch() {
    for program in sketches() {
        let (mut bench, mut keyboard) = (visiting(program, "0 tap pause"), Keyboard::default());
        for key in [Key::M, Key::P, Key::Space] {
            assert_eq!(
                keyboard.press_key(key, &bench.cabinet.settings.bindings, bench.cabinet.keyboard_mode()),
                None
            );
        }
        keyboard.feed(&mut bench.controls);
        bench.cabinet.interrupt();
        assert_eq!(bench.screen_at(5), "playing");
    }
}

fn has_colour(bench: &Bench) -> bool {
    let mut frame = Frame::new(96, 54);
    Renderer::default().draw(&bench.scene(), &mut frame);
    frame
        .pixels()
        .iter()
        .map(|pixel| pixel.to_be_bytes())
        .any(|[_, red, green, blue]| red != green || green != blue)
}

#[test]
fn grey_covers_the_sketches_alone_for_half_an_hour_and_no_longer_if_the_clock_goes_back() {
    let mut grey = Memory::default();
    grey.apply(&Note::Grey(Grey { seconds_left: 1800, as_of: 9000 }));
    let sketch = sketches().next().unwrap();
    for (program, now, is_grey) in [
        (sketch, 9000, true),
        (sketch, 10_799, true),
        (sketch, 10_800, false),
        (sketch, 5000, false),
        (0, 9000, false),
    ] {
        let mut bench = visiting(program, "");
        bench.cabinet.recall(grey.clone(), now);
        assert_eq!(has_colour(&bench), !is_grey, "{program} at {now}");
    }
    // Once it has been seen to be over, no clock brings it back.
    let mut bench = visiting(sketch, "");
    bench.memory = grey.clone();
    bench.cabinet.recall(grey, 11_000);
    bench.step();
    assert_eq!(bench.memory.grey.at(9500).seconds_left, 0);
}

#[test]
fn settings_forget_everything_but_only_when_asked_twice() {
    let mut bench = Bench::new(None, &taps(0, 2, "service up up a down up a a"));
    bench.cabinet.remember(Note::Add { name: "purple-crayon.cakes".into(), amount: 2 });
    bench.screen_at(14);
    assert_eq!(bench.memory.count("purple-crayon.cakes"), 2);
    bench.screen_at(15);
    assert_eq!((&bench.memory, &bench.cabinet.memory), (&Memory::default(), &Memory::default()));
}
