//! The ways through this sketch, and the ways astray.

use super::super::super::toolkit::tests::*;
use super::*;

type Subject = IceCreamConcoction;
const OPENING: &str = "parlour order order worm_flees plea";

#[test]
fn killing_pays_a_million_and_sparing_costs_one_and_both_bring_the_moral() {
    let kill = play::<Subject>(Route::Kill, Default::default());
    assert_eq!(kill.beats, format!("{OPENING} kill million significance kill"));
    let spare = play::<Subject>(Route::Spare, Default::default());
    assert_eq!(spare.beats, format!("{OPENING} spare debt significance spare"));
    assert!(
        kill.saw("Balance: $1,000,000")
            && spare.saw("Balance: -$1,000,000")
            && spare.saw("paid off my mortgage")
    );

    let both = play::<Subject>(Route::Moral, kill.memory);
    assert_eq!(both.beats, format!("{OPENING} spare debt significance moral spare"));
    assert!(both.saw("Be kind to small things.") && both.memory.count("ice-cream-concoction.dollars") == 0);
    let again = play::<Subject>(Route::Kill, memory_of::<Subject>(&[("kill", 1), ("dollars", MILLION)]));
    assert!(again.saw("Balance: $2,000,000") && !again.beats.contains("moral"));
}

#[test]
fn confetti_falls_behind_the_million_and_comes_to_rest() {
    let mut visit = Visit::<Subject>::begin(0, Default::default());
    visit.sketch.pass(Verdict::Kill, &mut visit.story);
    visit.story.go(Beat::Million);
    let mut picture_after = |seconds: u32| {
        (0..60 * seconds).for_each(|_| visit.sketch.theatre.tick(&visit.story, Point::ZERO));
        let (mut scene, mut frame) = (Scene::new(STAGE.width, STAGE.height), raster::Frame::new(96, 54));
        visit.sketch.draw(&visit.story, &mut scene);
        raster::Renderer::default().draw(&scene, &mut frame);
        frame.pixels().to_vec()
    };
    let [falling, later, fallen, at_rest] = [3, 1, 6, 1].map(&mut picture_after);
    let sum = |pixels: &[u32]| {
        (25..39).map(|row| pixels[96 * row + 51..96 * row + 91].to_vec()).collect::<Vec<_>>()
    };
    assert!(falling != later && sum(&falling) == sum(&later) && fallen == at_rest);
}

#[test]
fn the_worms_house_is_for_sale_only_after_a_killing() {
    let is_for_sale = |route| play::<Subject>(route, Default::default()).saw("FOR SALE");
    assert_eq!([Route::Kill, Route::Spare].map(is_for_sale), [true, false]);
}

#[test]
fn letters_land_in_random_cells_and_a_flood_only_fills_the_box() {
    let cells = |typed: &str| {
        let lines = play_script::<Subject>(&format!("0 type {typed}"), Default::default(), 6).lines;
        lines.into_iter().rfind(|line| line.chars().count() == 16).unwrap()
    };
    let (mut sorted, shown): (Vec<char>, _) =
        (cells("abcdefgh").replace(' ', "").chars().collect(), cells("abcdefgh"));
    sorted.sort();
    assert!(String::from_iter(sorted) == "abcdefgh" && shown.replace(' ', "") != "abcdefgh", "{shown}");
    assert_eq!(cells(&"é".repeat(9999)), "é".repeat(16));
}

#[test]
fn holding_backspace_empties_the_box() {
    let beats = |held_ticks: u32| {
        let script = format!("0 type pistachio\n5 press b\n{} release b\n99 tap start", 5 + held_ticks);
        play_script::<Subject>(&script, Default::default(), 120).beats
    };
    assert_eq!([beats(20), beats(70)], ["parlour order", "parlour"]);
}

#[test]
fn the_worm_runs_from_a_pointer_that_lingers_so_that_a_slow_click_misses() {
    // Left alone, they are at 130 by tick 1500.
    let beats = |click_tick: u64| {
        play_script::<Subject>(
            &format!("1500 point 125 528\n{click_tick} tap click"),
            Default::default(),
            1560,
        )
        .beats
    };
    assert_eq!([beats(1505), beats(1540)], ["parlour plea", "parlour worm_flees"]);
}

#[test]
fn it_survives_monkeys() {
    assert_survives_monkeys::<Subject>();
}
