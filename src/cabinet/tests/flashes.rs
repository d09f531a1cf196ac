//! Nothing flashes too much, in play or under any mashing of the controls.

use super::flash_meter::worst_share;
use super::*;

fn worst_share_of(mut bench: Bench, frames: usize) -> f32 {
    worst_share(frames, |_| {
        bench.step();
        bench.scene()
    })
}

#[test]
fn no_game_flashes_too_much_in_play() {
    for (program, seed) in
        (0..sketches::sketches().next().unwrap()).flat_map(|program| (0..6).map(move |seed| (program, seed)))
    {
        let mut bench = Bench::new(Some(program), "");
        bench.cabinet.options.orientation = Orientation::BOTH[seed as usize % 2];
        bench.cabinet.options.seeding = Seeding::Chosen(seed);
        let busy_tick = bench.cabinet.cartridge().label().busy_tick;
        // The opening; then the busiest part; then nobody plays, and the run ends.
        let share = worst_share(1200, |frame| {
            for _ in 0..if frame == 200 { busy_tick - 300 } else { 1 } {
                if frame < 800 {
                    bench.cabinet.drive(Skill::Perfect, &mut bench.controls);
                }
                bench.step();
            }
            bench.scene()
        });
        assert!(share <= 0.25, "program {program}, seed {seed}: {share}");
    }
}

#[test]
fn no_mashing_of_restarts_or_screens_flashes_too_much() {
    let patterns = [
        "a back back",
        "a pause down a back back",
        "back a",
        "a back back back a",
        "service back",
        "down up",
    ];
    let programs = 0..games::catalogue(None).len();
    for (program, pattern) in programs.flat_map(|program| patterns.map(|pattern| (program, pattern))) {
        for pace in [1, 4, 8, 11] {
            let share = worst_share_of(
                Bench::new(Some(program), &taps(0, pace, &format!("{pattern} ").repeat(200))),
                150,
            );
            assert!(share <= 0.25, "program {program}, '{pattern}' every {pace} ticks: {share}");
        }
    }
}

#[test]
fn no_mashing_of_a_kiosk_flashes_too_much_and_nor_does_attract() {
    let in_screen_test = "service down down a";
    for (opening, pattern) in [
        ("", "right"),
        ("a", "right"),
        ("", "a back"),
        ("", "a a a back back back"),
        ("", "service"),
        (in_screen_test, "a"),
    ] {
        for pace in [1, 4, 8, 11, 14, 17, 19] {
            let script = taps(0, pace, &format!("{opening} {}", format!("{pattern} ").repeat(240)));
            let share = worst_share_of(Bench::kiosk("", &script), 240);
            assert!(share <= 0.25, "'{pattern}' every {pace} ticks: {share}");
        }
    }
    assert!(worst_share_of(Bench::kiosk("", ""), 4 * 38 * 60) <= 0.25);
}

#[test]
fn no_sketch_or_campaign_flashes_too_much_on_the_way_to_its_end() {
    let catalogue = games::catalogue(None);
    for program in (0..catalogue.len()).filter(|&program| !catalogue[program].label().is_recorded()) {
        let visit = |bench: &mut Bench| {
            bench.cabinet.drive(Skill::Perfect, &mut bench.controls);
            bench.step();
        };
        let mut rehearsal = sketches::visiting(program, "");
        while rehearsal.cabinet.is_playing() {
            visit(&mut rehearsal);
        }
        let mut bench = sketches::visiting(program, "");
        let share = worst_share(rehearsal.tick as usize, |_| {
            visit(&mut bench);
            bench.scene()
        });
        assert!(share <= 0.25, "program {program}: {share}");
    }
}
