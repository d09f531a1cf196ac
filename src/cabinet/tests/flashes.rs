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

/// From the start of a run to its end, or for eight minutes and a bit.
fn worst_share_of_a_run(program: usize, seed: u64, skill: Skill) -> f32 {
    const MOST_TICKS: u64 = 30_000;
    let start = || {
        let mut bench = Bench::new(Some(program), "");
        bench.cabinet.options.seeding = Seeding::Chosen(seed);
        bench.cabinet.start_run();
        bench
    };
    let play = |bench: &mut Bench| {
        bench.cabinet.drive(skill, &mut bench.controls);
        bench.step();
    };
    let (mut rehearsal, mut bench) = (start(), start());
    while rehearsal.cabinet.is_playing() && rehearsal.tick < MOST_TICKS {
        play(&mut rehearsal);
    }
    worst_share(rehearsal.tick as usize, |_| {
        play(&mut bench);
        bench.scene()
    })
}

#[test]
fn no_sketch_flashes_too_much_on_the_way_to_its_end() {
    for program in sketches::sketches() {
        let share = worst_share_of_a_run(program, 0, Skill::Perfect);
        assert!(share <= 0.25, "program {program}: {share}");
    }
}

/// Its view scrolls, which brings it near the limit. After changing how it looks, try more with `FLASH_SEEDS`.
#[test]
#[cfg(feature = "physics")]
fn no_whole_run_of_the_campaign_flashes_too_much() {
    let seeds = std::env::var("FLASH_SEEDS").map_or(3, |count| count.parse().unwrap());
    let campaign = games::catalogue(None).iter().position(|cartridge| cartridge.label().is_campaign());
    for (seed, skill) in (0..seeds).zip([Skill::Perfect, Skill::Perfect, Skill::Good].into_iter().cycle()) {
        let share = worst_share_of_a_run(campaign.unwrap(), seed, skill);
        println!("seed {seed}: {share:.3}");
        assert!(share <= 0.25, "seed {seed}: {share}");
    }
}
