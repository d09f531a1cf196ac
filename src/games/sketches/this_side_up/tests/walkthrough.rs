//! The ways through this sketch, and the ways astray.

use super::super::super::toolkit::tests::*;
use super::*;

#[test]
fn stillness_shaking_and_spelling_lead_to_the_warning() {
    let visit = play::<ThisSideUp>(Confession, Default::default());
    assert_eq!(visit.beats, "upside_down patience happy pan_out winner i_lost exclamation warning distrust");
    assert!(
        visit.ticks[1] == 360 && [UPSIDE_DOWN, HAPPY, WINNER, WARNING].iter().all(|line| visit.saw(line))
    );
}

#[test]
fn fidgeting_restarts_the_wait_and_neither_waiting_nor_gentle_waving_is_happiness() {
    let waving: String =
        (0..100).map(|swing| format!("{} point {} 300\n", 900 + 40 * swing, 300 + swing % 2 * 300)).collect();
    let visit = play_script::<ThisSideUp>(
        &format!("0 point 9 9\n300 point 90 9\n{waving}"),
        Default::default(),
        9000,
    );
    assert_eq!((&*visit.beats, visit.ticks[1]), ("upside_down patience happy", 661));
}

#[test]
fn spelling_is_judged_from_left_to_right_in_a_rough_row() {
    let spells = |word: &str, wobble: f32| {
        let mut letters = Letters::of(WINNER);
        for (place, wanted) in word.chars().enumerate() {
            let letter = letters
                .all
                .iter_mut()
                .rfind(|letter| letter.name.starts_with(wanted) && letter.position == letter.home)
                .unwrap();
            letter.position = point(100.0 + 70.0 * place as f32, 100.0 + wobble * (place % 2) as f32);
        }
        letters.spell("ilost")
    };
    assert_eq!(
        [
            spells("ilost", 30.0),
            spells("ilost", 60.0),
            spells("ilots", 0.0),
            spells("ilaost", 0.0),
            spells("", 0.0)
        ],
        [true, false, false, false, false]
    );
}

#[test]
fn a_row_just_above_the_rest_of_the_sentence_is_read_by_itself() {
    let mut letters = Letters::of(WINNER);
    let row = [
        ("i", 300.0, 232.0),
        ("l", 360.0, 238.0),
        ("o", 395.0, 228.0),
        ("s", 430.0, 238.0),
        ("t", 465.0, 230.0),
    ];
    for (name, x, y) in row {
        assert!(!letters.spell(CONFESSION));
        letters.all.iter_mut().find(|letter| letter.name == name).unwrap().position = point(x, y);
    }
    assert!(letters.spell(CONFESSION));
}

#[test]
fn a_slow_drift_is_not_stillness_but_a_tremble_is() {
    let beats = |x_at: fn(u32) -> u32| {
        let script: String = (0..900).map(|tick| format!("{tick} point {} 300\n", x_at(tick))).collect();
        play_script::<ThisSideUp>(&script, Default::default(), 400).beats
    };
    assert_eq!([beats(|tick| tick / 4), beats(|tick| tick % 4)], ["upside_down", "upside_down patience"]);
}

#[test]
fn restless_letters_hop_one_at_a_time_in_the_order_of_the_confession() {
    let letters = Letters::of(WINNER);
    let mut hoppers: Vec<&str> = (0..60)
        .flat_map(|step| letters.all.iter().enumerate().map(move |letter| (step, letter)))
        .filter(|&(step, (index, _))| letters.hop(index, CONFESSION, 0.08 * step as f32) > 0.5)
        .map(|(_, (_, letter))| letter.name)
        .collect();
    hoppers.dedup();
    assert_eq!(hoppers.concat(), "ilost");
}

#[test]
fn the_party_and_its_tune_stop_dead_at_the_confession() {
    engine::sound::assert_well_written(&party::JINGLE);
    for (beat, is_on) in [(Beat::Winner, true), (Beat::ILost, false)] {
        let visit = moment::<ThisSideUp>(Confession, beat, 1.0).after("", 120);
        assert_eq!(visit.picture() != visit.after("", 30).picture(), is_on);
        assert_eq!(visit.sketch.music(&visit.story).is_some(), is_on);
        assert_eq!(visit.shows(ORANGE, point(10.0, 270.0)), !is_on);
    }
}

#[test]
fn the_sun_watches_the_pointer_once_you_have_lost_and_in_the_dark() {
    for beat in [Beat::ILost, Beat::Warning] {
        let visit = moment::<ThisSideUp>(Confession, beat, 1.0);
        assert!(visit.after("0 point 0 500", 120).picture() != visit.after("0 point 950 500", 120).picture());
    }
}

#[test]
fn it_survives_monkeys() {
    assert_survives_monkeys::<ThisSideUp>();
}
