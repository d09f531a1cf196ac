//! The ways through this sketch, and the ways astray.

use super::super::super::toolkit::tests::*;
use super::super::gate::SWATCHES;
use super::*;
use engine::game::Game;
use engine::input::Controls;
use engine::memory::{Grey, Memory, Note};

const INDOORS: &str = "kitchen toast two_plates going_out gate";
const TEASING: &str = "blue_in_hole blue_thrown_back blue_in_hole blue_thrown_back \
        blue_in_hole blue_thrown_back blue_in_hole long_wait relief";
const ENDING: &str = "sorrow kindness swinging both_lost";
/// The cutscene is over by then.
const MINUTE_TICKS: u64 = 3600;

/// How many ticks went by before each time that `beat` came.
fn waits_for(beat: &str, account: &Account) -> Vec<u64> {
    let beats = account.beats.split(' ').enumerate().filter(|&(_, name)| name == beat);
    beats.map(|(index, _)| account.ticks[index] - account.ticks[index - 1]).collect()
}

fn click(square: usize, tick: u64) -> String {
    let place = SQUARES[square].centre();
    format!("{tick} point {} {}\n{tick} tap click\n", place.x, place.y)
}

/// A script that passes the gate by trying every square.
fn trying_every_square() -> String {
    (0..6).map(|square| click(square, MINUTE_TICKS + 200 + 10 * square as u64)).collect()
}

#[test]
fn the_curious_child_gets_everything_back_once() {
    let account = play::<TwoSwings>(Child::Curious, Memory::default());
    assert_eq!(
        account.beats,
        format!(
            "{INDOORS} field red_in_river red_comes_right_back blue_in_river red_in_hole blue_ransomed \
                 {TEASING} blue_in_hole thrown_right_out red_comes_too \
                 blue_in_hole gone_for_ever red_in_hole gone_for_ever {ENDING}"
        )
    );
    assert_eq!(waits_for("blue_thrown_back", &account), [180, 240, 300]);
    assert_eq!(waits_for("relief", &account), [960]);
    assert_eq!(waits_for("thrown_right_out", &account), [24]);
    assert_eq!(waits_for("red_comes_right_back", &account), [24]);
    assert_eq!(waits_for("kindness", &account), [180]);
    for line in ["are getting a divorce.", "Click the yellow square to pass.", "Loss is inevitable."] {
        assert!(account.saw(line), "{line}");
    }
}

#[test]
fn dawdling_forfeits_the_last_favour_but_the_river_still_returns_red() {
    let account = play::<TwoSwings>(Child::Dawdling, Memory::default());
    assert_eq!(
        account.beats,
        format!(
            "{INDOORS} wrong_square field {TEASING} dawdled blue_in_hole gone_for_ever \
                 red_in_river red_comes_right_back red_in_hole gone_for_ever {ENDING}"
        )
    );
    assert!(waits_for("dawdled", &account)[0].abs_diff(600) <= 1 && account.saw("That is not yellow."));
}

#[test]
fn red_buys_blue_back_from_the_river_even_when_the_gopher_is_keeping_things() {
    let account = play::<TwoSwings>(Child::Careful, Memory::default());
    assert_eq!(
        account.beats,
        format!(
            "{INDOORS} field {TEASING} blue_in_hole thrown_right_out blue_in_river \
                 red_in_hole gone_for_ever blue_ransomed blue_in_hole gone_for_ever {ENDING}"
        )
    );
}

#[test]
fn with_red_paid_in_advance_the_fish_passes_blue_to_the_gopher_until_they_have_finished() {
    let account = play::<TwoSwings>(Child::Hasty, Memory::default());
    let by_river =
        format!("{TEASING} blue_in_hole").replace("blue_in_hole", "blue_in_river blue_ransomed blue_in_hole");
    assert_eq!(
        account.beats,
        format!(
            "{INDOORS} field red_in_hole {by_river} thrown_right_out red_comes_too \
                 red_in_hole gone_for_ever blue_in_river {ENDING}"
        )
    );
    assert_eq!(waits_for("kindness", &account), [180]);
}

#[test]
fn red_in_the_hole_and_then_blue_in_the_river_brings_out_the_gopher() {
    let throws = "3400 point 705 275\n3402 tap click\n\
        3800 point 650 436\n3801 press click\n3810 point 522 430\n3880 release click\n\
        4100 point 350 436\n4101 press click\n4110 point 830 460\n4180 release click";
    assert_eq!(
        play_script::<TwoSwings>(throws, Memory::default(), 6000).beats,
        format!("{INDOORS} field red_in_hole blue_in_river blue_ransomed blue_in_hole blue_thrown_back")
    );
}

#[test]
fn the_sky_is_blue_until_the_closing_words_and_red_at_the_end() {
    let is_red = |visit: &Visit<TwoSwings>| {
        let (mut scene, mut frame) = (Scene::new(STAGE.width, STAGE.height), raster::Frame::new(96, 54));
        visit.sketch.draw(&visit.story, &mut scene);
        raster::Renderer::default().draw(&scene, &mut frame);
        let [_, red, _, blue] = frame.pixels()[96 * 25 + 38].to_be_bytes();
        red > blue
    };
    let mut visit = outside();
    visit.story.go(Beat::Sorrow);
    assert!(!is_red(&visit));
    assert!(wait(&mut visit, 1500).contains(&"swinging".into()) && is_red(&visit));
}

/// At the start of the field, once the balls have stopped bouncing.
fn outside() -> Visit<TwoSwings> {
    let mut visit = Visit::<TwoSwings>::begin(0, Memory::default());
    visit.story.go(Beat::Field);
    wait(&mut visit, 300);
    visit
}

/// Gives the beats that came.
fn wait(visit: &mut Visit<TwoSwings>, ticks: u32) -> Vec<String> {
    let mut controls = Controls::default();
    let events = (0..ticks).flat_map(|_| {
        visit.tick(controls.tick());
        visit.events()
    });
    events.map(|event| event["name"].as_str().unwrap().to_owned()).collect()
}

/// Lets go of a ball just above `place`, if it is there to be picked up.
fn drop_ball(visit: &mut Visit<TwoSwings>, hue: Hue, place: Point) {
    let ball = visit.sketch.ball(hue);
    if ball.place == Place::Loose {
        *ball = Ball::new(hue, place - point(0.0, 60.0));
    }
}

#[test]
fn no_order_of_throws_ends_the_story_before_the_gophers_long_wait() {
    let throws = [(Hue::Red, HOLE), (Hue::Blue, HOLE), (Hue::Red, MIDSTREAM), (Hue::Blue, MIDSTREAM)];
    let (start, mut endings) = (outside(), 0);
    for seed in 0..200 {
        let (mut visit, mut random, mut beats) = (start.clone(), Random::new(seed, "throws"), Vec::new());
        for _ in 0..40 {
            let (hue, place) = random.pick(&throws);
            drop_ball(&mut visit, hue, place);
            beats.extend(wait(&mut visit, random.pick(&[1, 30, 200, 500])));
        }
        if let Some(sorrow) = beats.iter().position(|beat| beat == "sorrow") {
            assert!(beats[..sorrow].iter().any(|beat| beat == "relief"), "{beats:?}");
            endings += 1;
        }
    }
    assert!(endings > 100, "{endings}");
}

#[test]
fn the_gopher_asks_for_whichever_ball_moves_the_story_on_and_hides_while_teasing() {
    let asked_after = |throws: &[(Hue, Point)]| {
        let mut visit = outside();
        for &(hue, place) in throws {
            drop_ball(&mut visit, hue, place);
            wait(&mut visit, 170);
        }
        (visit.sketch.peeking == 1.0).then_some(visit.sketch.placard)
    };
    assert_eq!(asked_after(&[]), Some(Hue::Blue));
    assert_eq!(asked_after(&[(Hue::Red, HOLE)]), Some(Hue::Blue));
    assert_eq!(asked_after(&[(Hue::Blue, MIDSTREAM)]), Some(Hue::Red));
    assert_eq!(asked_after(&[(Hue::Blue, HOLE)]), None);
}

#[test]
fn the_cutscene_is_under_a_minute_and_cannot_be_skipped() {
    let clicking: String = (1..100).map(|time| format!("{} tap click\n", 30 * time)).collect();
    let hurried =
        play_script::<TwoSwings>(&format!("0 point 9 9\n{clicking}"), Memory::default(), MINUTE_TICKS);
    let patient = play_script::<TwoSwings>("", Memory::default(), MINUTE_TICKS);
    assert_eq!((hurried.beats.as_str(), &hurried.ticks), (INDOORS, &patient.ticks));
    assert!(hurried.saw("This cannot be skipped.") && !patient.saw("This cannot be skipped."));
}

#[test]
fn only_one_square_passes_and_in_grey_it_is_found_by_trying() {
    let brightness = |rgb: u32| (30 * (rgb >> 16) + 59 * (rgb >> 8 & 255) + 11 * (rgb & 255)) / 100;
    assert!(SWATCHES.iter().all(|&rgb| brightness(rgb) == brightness(YELLOW_SWATCH)));
    let after =
        |square| play_script::<TwoSwings>(&click(square, MINUTE_TICKS), Memory::default(), MINUTE_TICKS + 60);
    assert_eq!((0..6).filter(|&square| after(square).beats.ends_with("gate wrong_square")).count(), 5);
    let mut grey = Memory::default();
    grey.apply(&Note::Grey(Grey { seconds_left: 1800, as_of: 0 }));
    let account = play_script::<TwoSwings>(&trying_every_square(), grey, MINUTE_TICKS + 400);
    assert!(account.beats.ends_with("field") && account.saw("Did somebody upset a frog?"));
}

#[test]
fn a_ball_that_is_let_go_on_the_move_flies_on() {
    let swing: String =
        (1..=8).map(|tick| format!("{} point {} 200\n", 4300 + tick, 560 + 6 * tick)).collect();
    let script =
        trying_every_square() + "4200 point 650 436\n4201 press click\n4210 point 560 200\n" + &swing;
    let beats = |release: u64| {
        play_script::<TwoSwings>(&format!("{script}{release} release click"), Memory::default(), 4700).beats
    };
    assert!(beats(4309).ends_with("red_in_river red_comes_right_back"));
    assert!(beats(4360).ends_with("field"));
}

#[test]
fn it_survives_monkeys() {
    assert_survives_monkeys::<TwoSwings>();
}
