//! The ways through this sketch, and the ways astray.

use super::super::super::toolkit::tests::*;
use super::*;

const OPENING: &str =
    "purple explosion fever calm vanished orange fever calm vanished green fever calm vanished frog yes lost";

#[test]
fn the_key_is_a_cake_and_cakes_add_up() {
    let visit = play::<PurpleCrayon>(Route::Cake, memory_of::<PurpleCrayon>(&[("cakes", 2)]));
    assert_eq!(visit.beats, format!("{OPENING} under_the_rock hop rock cake cake_inventory cake"));
    assert!(visit.saw("Cake Inventory") && visit.memory.count("purple-crayon.cakes") == 3);
    assert!((30 * 60..40 * 60).contains(&visit.ticks[2]) && visit.ticks[4] - visit.ticks[3] == 4 * 60);
}

#[test]
fn a_stupid_question_is_half_an_hour_of_grey() {
    let visit = play::<PurpleCrayon>(Route::Grey, Default::default());
    assert_eq!(visit.beats, format!("{OPENING} stupid_question grey grey"));
    assert!(visit.memory.grey.seconds_left == 1800 && !visit.saw("Cake Inventory"));
}

#[test]
fn going_back_undraws_every_page() {
    let visit = play::<PurpleCrayon>(Route::Beginning, Default::default());
    assert_eq!(visit.beats, format!("{OPENING} unsaying undrawing undrawing undrawing beginning beginning"));
    assert!(
        visit.ticks[17..21]
            .windows(2)
            .all(|page| page[1] - page[0] > (POINTS_IN_A_CRAYON / REWIND_SPEED) as u64)
    );
}

#[test]
fn of_the_bots_drawing_only_the_cucumber_explodes() {
    let explodes = |stroke: &Vec<Point>, page: &mut Page| {
        for &place in stroke {
            page.draw_to(place);
        }
        page.lift_crayon()
    };
    let (mut page, strokes) = (Page::new(INK), first_drawing());
    let exploded: Vec<usize> =
        (0..strokes.len()).filter(|&index| explodes(&strokes[index], &mut page)).collect();
    assert_eq!(exploded, [strokes.len() - 1]);
}

#[test]
fn a_crayon_lasts_as_long_under_a_slow_mouse_and_does_not_wear_at_rest() {
    let fever_tick = |ticks_per_move: usize| {
        let moves = (0..3000).step_by(ticks_per_move).map(|tick| format!("{tick} point {} 9\n", tick % 900));
        let script = format!("0 press click\n{}", String::from_iter(moves));
        play_script::<PurpleCrayon>(&script, Default::default(), 3000).ticks.get(1).map(|tick| tick / 60)
    };
    assert_eq!([1, 6, 3000].map(fever_tick), [Some(35), Some(35), None]);
}

/// The beats that follow the frog's arrival, if `steps` come ten seconds apart.
fn at_the_frog(steps: &[&str]) -> String {
    let mut script = include_str!("../../../../../tests/scripts/purple-crayon-grey.txt").to_owned();
    let first_letter = script.lines().find(|line| line.contains(" type ")).unwrap().to_owned();
    script.truncate(script.find(&first_letter).unwrap());
    let start: usize = first_letter.split(' ').next().unwrap().parse().unwrap();
    script.extend(steps.iter().enumerate().map(|(index, step)| format!("{} {step}\n", start + 600 * index)));
    let beats =
        play_script::<PurpleCrayon>(&script, Default::default(), (start + 600 * steps.len()) as u64).beats;
    beats.split_once(" frog").unwrap().1.trim().into()
}

#[test]
fn the_frog_forgives_a_typo_and_takes_no_sentence_for_a_choice() {
    assert_eq!(at_the_frog(&["type Frp", "tap b", "type og"]), "yes lost");
    assert_eq!(at_the_frog(&["type frog", "type B", "type ecause", "tap start"]), "yes lost");
    assert_eq!(at_the_frog(&["type frog", "type B", "tap start"]), "yes lost stupid_question grey grey");
}

#[test]
fn it_survives_monkeys() {
    assert_survives_monkeys::<PurpleCrayon>();
}
