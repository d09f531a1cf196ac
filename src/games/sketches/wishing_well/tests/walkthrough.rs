//! The ways through this sketch, and the ways astray.

use super::super::super::toolkit::tests::*;
use super::*;

const OPENING: &str = "closed opening meeting dropping nothing sliding_away question";

#[test]
fn each_answer_gets_its_reply_and_a_coda_of_its_own() {
    let maybe = play::<WishingWell>(Answer::Maybe, Default::default());
    assert_eq!(maybe.beats, format!("{OPENING} hope well toss ow reunion maybe"));
    assert!(
        maybe.saw("Press ESC to end this adventure.")
            && maybe.saw("I wasn't planning on meeting you this way.")
    );
    assert!(maybe.saw("Gosh, I sure hope so.") && !maybe.saw("That's unfortunate."));
    let no = play::<WishingWell>(Answer::No, maybe.memory);
    assert_eq!(no.beats, format!("{OPENING} resignation well toss hat acceptance no"));
    assert!(no.saw("That's unfortunate.") && no.memory.endings("wishing-well") == 2);
}

#[test]
fn nothing_happens_after_the_drop_until_the_screen_is_dragged_far_enough() {
    let script =
        "0 point 480 270\n0 tap click\n900 tap click\n950 press click\n960 point 580 270\n970 release click";
    assert!(play_script::<WishingWell>(script, Default::default(), 9000).beats.ends_with("dropping nothing"));
}

#[test]
fn a_long_wait_lifts_a_corner_and_then_a_voice_says_what_to_do() {
    let start = moment::<WishingWell>(Answer::Maybe, Beat::Nothing, 0.0);
    let waited = |seconds: u64| start.after("", 60 * seconds);
    assert!(waited(19).picture() == start.picture());
    assert_eq!([19, 24].map(|seconds| waited(seconds).shows(PAPER, point(952.0, 534.0))), [false, true]);
    assert_eq!(
        [34, 36, 60].map(|seconds| waited(seconds).story.line()),
        [None, Some("Hello? Is somebody on top of this?"), Some("You could just drag it off me.")]
    );
    let drag = "0 point 900 500\n1 press click\n5 point 500 300\n9 release click";
    let dragged = waited(60).after(drag, 20).story;
    assert!(dragged.beat == Beat::SlidingAway && dragged.line().is_none());
}

#[test]
fn both_codas_end_in_close_up() {
    let share_of = |visit: &Visit<WishingWell>, color: Color| {
        let picture = visit.picture();
        picture.iter().filter(|&&pixel| pixel == color.to_pixel() & 0xff_ffff).count() as f32
            / picture.len() as f32
    };
    // In the wide shot the pink square is under a thousandth of the picture, and the green one under a hundredth.
    let reunion = moment(Answer::Maybe, Beat::Reunion, 6.0);
    assert!(share_of(&reunion, PINK) > 0.01 && share_of(&reunion, DARKER_GREEN) > 0.08);
    assert!(share_of(&moment(Answer::No, Beat::Acceptance, 5.0), PINK) > 0.01);
}

#[test]
fn it_survives_monkeys() {
    assert_survives_monkeys::<WishingWell>();
}
