//! The sketches, as the cabinet runs them.

use crate::bench::*;
use cabinet::machine::Machine;
use cabinet::screens::screen::ScreenName;
use cabinet::shell::Shell;
use engine::input::Controls;
use engine::key::Key;
use engine::memory::{Grey, Note};

const SKILLS: [Skill; 4] = [Skill::Perfect, Skill::Expert, Skill::Good, Skill::Novice];

#[test]
fn every_bot_reaches_an_ending() {
    for program in sketches::all() {
        for skill in SKILLS {
            let id = program.label.id.0;
            let mut bench = Bench::running(program, "");
            while bench.app.is_playing() {
                assert!(bench.tick < 36_000, "{id}, {skill:?}");
                bench.drive(skill);
            }
            assert_eq!(bench.app.traced_events().last().unwrap()["event"], "ending");
            assert_eq!((bench.screen(), bench.memory.endings(id), bench.saved.len()), ("home", 1, 0));
        }
    }
}

#[test]
fn escape_leaves_from_every_moment_on_the_way_to_an_ending() {
    for program in sketches::all() {
        for skill in SKILLS {
            let mut shell = Shell::at_title(state(catalogue(), program));
            let mut controls = Controls::default();
            shell.obey(Order::StartRun);
            while shell.screen_name() == ScreenName::Playing {
                let run = shell.state.run.as_ref().unwrap();
                assert!(run.ticks() < 36_000);
                if run.ticks().is_multiple_of(331) {
                    let mut shell = shell.clone();
                    let mut controls = controls.clone();
                    controls.apply(&Action::Tap(Button::Back));
                    shell.tick(controls.tick());
                    assert_eq!(shell.screen_name(), ScreenName::Home);
                }
                shell.state.run.as_mut().unwrap().game.drive(skill, &mut controls);
                shell.tick(controls.tick());
            }
        }
    }
}

#[test]
fn m_and_p_only_type_and_nothing_pauses_a_sketch() {
    for program in sketches::all() {
        let mut bench = Bench::running(program, "0 tap pause");
        bench.events.extend([Key::M, Key::P, Key::Space].map(Event::KeyDown));
        bench.events.push(Event::FocusLost);
        assert_eq!((bench.screen_at(5), bench.app.settings().muted), ("playing", false));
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
    let sketch = sketches::all()[0];
    for (program, now, is_grey) in [
        (sketch, 9000, true),
        (sketch, 10_799, true),
        (sketch, 10_800, false),
        (sketch, 5000, false),
        (dodger(), 9000, false),
    ] {
        let mut bench = Bench::running(program, "");
        bench.app.state_mut().saved.memory = grey.clone();
        bench.unix_seconds = now;
        bench.step();
        assert_eq!(has_colour(&bench), !is_grey, "{} at {now}", program.label.id);
    }
    // Once it has been seen to be over, no clock brings it back.
    let mut bench = Bench::running(sketch, "");
    bench.memory = grey.clone();
    bench.app.state_mut().saved.memory = grey;
    bench.unix_seconds = 11_000;
    bench.step();
    assert_eq!(bench.memory.grey.at(9500).seconds_left, 0);
}

#[test]
fn settings_forget_everything_but_only_when_asked_twice() {
    let mut bench = Bench::at_home(&taps(0, 2, "service up up a down up a a"));
    bench.app.state_mut().saved.remember(Note::Add { name: "purple-crayon.cakes".into(), amount: 2 });
    bench.screen_at(14);
    assert_eq!(bench.memory.count("purple-crayon.cakes"), 2);
    bench.screen_at(15);
    assert_eq!((&bench.memory, &bench.app.state().saved.memory), (&Memory::default(), &Memory::default()));
}

/// A finger cannot hover, and a phone's keyboard has no arrows.
#[test]
fn every_bot_reaches_an_ending_with_a_finger_and_a_phones_keyboard() {
    for program in sketches::all() {
        for skill in SKILLS {
            let mut game = program.start(Default::default());
            let mut wished = Controls::default();
            let mut touched = Controls::default();
            let has_ended = (0..36_000).any(|_| {
                game.drive(skill, &mut wished);
                let wish = wished.tick();
                if let Some(finger) = wish.pointer().filter(|_| wish.is_held(Button::Click)) {
                    touched.apply(&Action::Point(finger.x as i32, finger.y as i32));
                }
                for button in [Button::Click, Control::Start.button(), Control::B.button()] {
                    touched.hold(button, wish.is_held(button));
                }
                touched.apply(&Action::Type(wish.typed.clone()));
                game.tick(touched.tick());
                game.phase() == engine::game::Phase::Over
            });
            assert!(has_ended, "{}, {skill:?}: {}", program.label.id, game.state());
        }
    }
}

#[test]
fn a_preview_of_a_sketch_moves_on_from_its_first_moment_and_stops_short_of_any_ending() {
    for program in sketches::all() {
        let mut bench = Bench::new(App::new(Shell::at_home(state(catalogue(), program))), "");
        let mut pictures = Vec::new();
        for second in 0..24 {
            // Keeps the home screen awake.
            bench.tap("d");
            bench.screen_at(60 * second + 10);
            let mut frame = Frame::new(240, 135);
            Renderer::default().draw(&bench.scene(), &mut frame);
            pictures.push(frame.pixels().to_vec());
        }
        pictures.dedup();
        assert!((3..=11).contains(&pictures.len()), "{}: {}", program.label.id, pictures.len());
        assert_eq!(bench.memory, Memory::default());
    }
}
