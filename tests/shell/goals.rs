//! Ranks, outfits, the daily run, and what counts as the best.

use crate::bench::*;
use cabinet::settings::Percent;
use engine::memory::Note;

const DAY_SECONDS: i64 = 24 * 3600;

fn at_title() -> Bench {
    let mut bench = Bench::at_title(dodger(), "");
    bench.selection().seeding = Seeding::Fresh;
    bench
}

/// Starts a run from the title's main button, plays it for `ticks`, and leaves it.
fn play(bench: &mut Bench, ticks: u64) {
    bench.tap("a");
    bench.play_well(ticks);
    bench.tap("back back back");
    assert_eq!(bench.screen(), "title");
}

fn pixels(bench: &Bench) -> Vec<u32> {
    let mut frame = Frame::new(320, 180);
    Renderer::default().draw(&bench.scene(), &mut frame);
    frame.pixels().to_vec()
}

#[test]
fn a_rank_unlocks_a_style_that_is_chosen_on_the_title_worn_in_play_and_remembered() {
    let mut bench = at_title();
    bench.tap("down down a");
    assert!(bench.words().contains("NEON CLOAK") && bench.words().contains("Score 10 in classic"));
    bench.tap("up up");
    play(&mut bench, 660);
    assert!(bench.words().contains("DRIFTER"));
    bench.tap("down down a right a");
    assert!(bench.words().contains("EMBER CLOAK DUSK SKY"), "{}", bench.words());

    bench.memory.apply(&Note::ForgetAll);
    let [remembering, fresh] = [bench.memory.clone(), Memory::default()].map(|memory| {
        let mut bench = Bench::at_title(dodger(), "0 tap a");
        bench.app.state_mut().saved.memory = memory;
        bench.screen_at(100);
        (pixels(&bench), bench.run().game.hash())
    });
    assert!(remembering.0 != fresh.0 && remembering.1 == fresh.1);
}

#[test]
fn the_results_announce_a_style_only_when_it_is_new() {
    let mut bench = at_title();
    bench.app.state_mut().audience = Audience::Script;
    bench.selection().seeding = Seeding::Chosen(0);
    for is_new in [true, false] {
        bench.tap("a");
        bench.play_well(610);
        bench.app.state_mut().audience = Audience::Script;
        bench.wait_for_the_end();
        assert_eq!(bench.words().contains("UNLOCKED"), is_new, "{}", bench.words());
    }
}

#[test]
fn meltdown_is_chosen_on_the_title_and_has_its_own_table_and_replay() {
    let mut bench = at_title();
    bench.tap("up right a down");
    assert!(bench.words().contains("dash"));
    play(&mut bench, 200);
    assert_eq!(bench.saved[0].table.name.to_string(), "landscape-1p-normal-r1-meltdown");
    assert_eq!(bench.replays[0].choices.mode.as_deref(), Some("meltdown"));
    bench.tap("up a");
    assert!(!bench.words().contains("BEST"));
}

#[test]
fn a_kiosk_shows_meltdown_in_attract_offers_it_and_forgets_the_choice_for_the_next_player() {
    let mut bench = Bench::kiosk("", "");
    bench.screen_at(20 * 60);
    assert!(bench.words().contains("DEMO · MELTDOWN"));
    bench.tap("start up start up right a right a down start");
    assert_eq!(bench.run().entry.table.name.to_string(), "landscape-1p-normal-r1-meltdown-daily-2000-01-01");
    assert_eq!(bench.screen_at(bench.tick + 40 * 60), "attract");
    bench.selection().chosen = dodger();
    bench.tap("start start");
    assert_eq!(bench.run().entry.table.name.to_string(), "landscape-1p-normal-r1");
}

#[test]
fn practice_is_offered_from_each_speed_that_a_real_run_has_reached() {
    for (choosing, ticks, speed) in [("", 2010, 2.0), ("up right a down", 3610, 3.0)] {
        let mut bench = at_title();
        bench.tap(choosing);
        play(&mut bench, ticks - 100);
        assert!(!bench.words().contains("PRACTICE"));
        play(&mut bench, ticks);
        bench.tap("up right right right right a a");
        assert!(
            bench.words().contains("PRACTICE"),
            "a second press turns it off, as no further speed was reached"
        );
        let saves = bench.saved.len();
        bench.tap("a down a");
        bench.screen_at(bench.tick + COUNTDOWN_TICKS);
        assert!((bench.run().game.state()["speed"].as_f64().unwrap() - speed).abs() < 0.01);
        assert_eq!((bench.wait_for_the_end(), bench.saved.len()), ("results", saves));
    }
}

#[test]
fn every_game_has_the_daily_run_on_its_title_with_the_days_in_a_row() {
    for &game in catalogue().iter().filter(|game| game.label.keeps_scores()) {
        assert!(Bench::at_title(game, "").words().contains("DAILY"), "{}", game.label.id);
    }
    let mut bench = at_title();
    bench.tap("up right right a down");
    for (day, streak_before) in [
        (0, "DAILY FOR TWO"),
        (1, "DAILY ×1"),
        (2, "DAILY ×2"),
        (2, "DAILY ×3"),
        (4, "DAILY FOR TWO"),
        (5, "DAILY ×1"),
    ] {
        bench.selection().today = Date::from_unix_seconds(Date::FIXED_UNIX_SECONDS + day * DAY_SECONDS);
        bench.tap("back a");
        assert!(bench.words().contains(streak_before), "day {day}: {}", bench.words());
        play(&mut bench, 70);
        assert_eq!(bench.run().setup.seed, bench.app.state().selection.daily_seed());
    }
}

#[test]
fn a_ghost_runs_beside_him_only_on_a_seed_that_has_been_played() {
    let mut bench = Bench::playing("0 press left");
    bench.screen_at(130);
    bench.let_go();
    bench.tap("back back back");
    let drawings = |bench: &Bench| bench.scene().layer_names().filter(|&name| name == "player").count();
    for (seed, ghosts) in [(0, 1), (1, 0)] {
        let mut lonely = Bench::at_title(dodger(), "");
        for bench in [&mut bench, &mut lonely] {
            bench.selection().seeding = Seeding::Chosen(seed);
            bench.tap("a");
            bench.screen_at(bench.tick + 100);
        }
        assert_eq!(drawings(&bench), drawings(&lonely) + ghosts);
        bench.tap("back back back");
    }
}

#[test]
fn a_slowed_or_chosen_seed_score_is_never_shown_as_the_plain_best() {
    let markings: [fn(&mut Bench); 2] = [
        |bench| bench.selection().seeding = Seeding::Chosen(0),
        |bench| bench.change_settings(|settings| settings.speed = Percent(90)),
    ];
    for mark in markings {
        let mut bench = at_title();
        play(&mut bench, 130);
        mark(&mut bench);
        bench.tap("a");
        bench.play_well(430);
        assert!(bench.words().contains("BEST* 007"), "{}", bench.words());
        assert_eq!(bench.wait_for_the_end(), "initials");
        for _ in 0..2 {
            assert!(
                bench.words().contains("NEW BEST*")
                    && !bench.scene().visible_lines().any(|line| line == "BEST"),
                "{}",
                bench.words()
            );
            bench.tap("back");
        }
        assert!(bench.words().contains("BEST 2 "), "{}", bench.words());
        bench.selection().seeding = Seeding::Fresh;
        bench.change_settings(|settings| settings.speed = Percent(100));
        bench.tap("a");
        assert!(bench.words().contains("BEST 002"));
        bench.tap("back back back back");
        assert!(bench.words().contains("Your best: 2"));
    }
}

#[test]
fn the_setting_draws_hitboxes() {
    let mut bench = Bench::playing("");
    bench.screen_at(100);
    for is_on in [true, false] {
        bench.change_settings(|settings| settings.hitboxes = is_on);
        assert_eq!(bench.scene().layer_names().any(|name| name == "hitboxes"), is_on);
    }
}

#[test]
fn a_saved_outfit_and_farthest_run_mean_what_they_did() {
    let (_, json) = include_str!("../fixtures/memory-format-1-outfit").split_once('\n').unwrap();
    let mut bench = at_title();
    bench.app.state_mut().saved.memory = serde_json::from_str(json).unwrap();
    bench.tap("up right a right right right a a a");
    assert!(bench.words().contains("FROM FINALE VENOM CLOAK OUTRUN SKY"), "{}", bench.words());
}
