//! Dying, trying again, and leaving a run only on purpose.

use crate::bench::*;
use engine::game::Phase;
use engine::key::Key;

fn games() -> Vec<Cartridge> {
    catalogue().iter().copied().filter(|game| game.label.keeps_scores()).collect()
}

fn run_id(bench: &Bench) -> String {
    bench.run().entry.run.clone()
}

#[test]
fn from_the_hit_onward_retry_starts_a_run_within_12_ticks_with_the_score_saved() {
    for press in (DEATH_TICK - 1..DEATH_TICK + 130).step_by(7).chain([DEATH_TICK, AFTER_DEATH_TICK, 3000]) {
        let mut bench = Bench::playing(&format!("{press} tap retry"));
        let first = run_id(&bench);
        while run_id(&bench) == first {
            assert!(bench.tick < press + 12, "pressed on {press}");
            assert!(bench.tick < DEATH_TICK || bench.saved[0].score == 4);
            bench.step();
        }
        assert_eq!((bench.screen(), bench.saved[0].score, bench.run().ticks()), ("playing", 4, 0));
    }
}

#[test]
fn retry_does_nothing_to_a_living_run_and_waits_only_so_long_for_a_hung_disk() {
    let mut bench = Bench::playing(&format!("100 tap retry\n{DEATH_TICK} tap retry"));
    bench.is_disk_answering = false;
    let first = run_id(&bench);
    bench.screen_at(DEATH_TICK + 9);
    assert_eq!(run_id(&bench), first);
    bench.screen_at(DEATH_TICK + 12);
    assert!(run_id(&bench) != first && bench.saved[0].score == 4);
}

#[test]
fn every_game_retries_from_its_ending() {
    // Left alone, Polygon Escape's first level never ends.
    for game in games().into_iter().filter(|game| game.label.keeps_replays()) {
        let mut bench = Bench::running(game, "");
        while bench.run().game.phase() == Phase::Playing {
            bench.step();
        }
        let first = run_id(&bench);
        bench.tap("retry");
        assert!(run_id(&bench) != first && bench.saved[0].run == first, "{}", game.label.id);
    }
}

#[test]
fn r_retries_until_the_initials_want_letters() {
    for (wait, screen) in [(10, "playing"), (60, "initials")] {
        let mut bench = Bench::playing("");
        assert_eq!(bench.screen_at(AFTER_DEATH_TICK + wait), "initials");
        bench.events.extend([Event::KeyDown(Key::R), Event::Typed('r')]);
        assert_eq!(bench.screen_at(bench.tick + 3), screen);
    }
}

#[test]
fn no_rate_of_tapping_holds_a_player_on_any_screen() {
    for (button, pace) in ["start", "a", "back", "retry"]
        .into_iter()
        .flat_map(|button| [1, 2, 7, 30, 44].map(|pace| (button, pace)))
    {
        let mut bench = Bench::playing(&taps(DEATH_TICK, pace, &format!("{button} ").repeat(400)));
        let first = run_id(&bench);
        while run_id(&bench) == first && bench.screen() != "title" {
            assert!(
                bench.tick < AFTER_DEATH_TICK + 46 + 4 * pace as u64,
                "'{button}' every {pace} ticks: {}",
                bench.screen()
            );
            bench.step();
        }
    }
    for game in games() {
        for (button, pace) in
            ["start", "a", "back"].into_iter().flat_map(|button| [1, 7, 30].map(|pace| (button, pace)))
        {
            let mut bench = Bench::running(
                game,
                &("5 tap pause\n".to_owned() + &taps(6, pace, &format!("{button} ").repeat(200))),
            );
            bench.screen_at(6);
            while bench.screen() == "paused" {
                assert!(bench.tick < 8 + COUNTDOWN_TICKS, "{}, '{button}' every {pace} ticks", game.label.id);
                bench.step();
            }
        }
    }
}

#[test]
fn nor_does_clicking() {
    let mut bench = Bench::playing(&("300 point 480 388\n".to_owned() + &taps(300, 20, &"click ".repeat(5))));
    assert_eq!(bench.screen_at(390), "results");
}

#[test]
fn a_stick_that_never_rests_is_heard_on_the_initials_after_five_seconds() {
    let script = (300..1000).step_by(10).map(|tick| format!("{tick} tap left\n{} tap start\n", tick + 5));
    let mut bench = Bench::playing(&script.collect::<String>());
    assert_eq!([620, 640].map(|tick| bench.screen_at(tick)), ["initials", "playing"]);
}

#[test]
fn initials_are_asked_for_once_a_sitting_and_for_a_new_best_and_sign_every_other_run() {
    let mut bench = Bench::playing(&format!("{DEATH_TICK} tap retry"));
    bench.screen_at(DEATH_TICK + 3);
    assert_eq!(bench.wait_for_the_end(), "initials", "the first run was left before it could ask");
    bench.send(Action::Type("abc".into()));
    bench.tap("start start");
    assert_eq!(bench.wait_for_the_end(), "results");
    bench.tap("start");
    bench.play_well(600);
    assert_eq!(bench.wait_for_the_end(), "initials");
    bench.send(Action::Type("xyz".into()));
    bench.tap("start");
    let signed: Vec<&str> =
        bench.app.state().saved.scores.entries().iter().map(|entry| &*entry.initials).collect();
    assert_eq!(signed, ["XYZ", "ABC", "ABC", "ABC"]);
}

#[test]
fn resuming_counts_three_two_one_and_can_be_stopped() {
    let mut bench = Bench::playing("50 tap pause\n60 tap a");
    let shows = |bench: &Bench, line: &str| bench.scene().visible_lines().last() == Some(line);
    for (tick, digit) in [(62, "3"), (92, "2"), (150, "1")] {
        assert_eq!((bench.screen_at(tick), shows(&bench, digit), bench.run().ticks()), ("paused", true, 50));
    }
    assert_eq!((bench.screen_at(152), bench.run().ticks()), ("playing", 51));

    for event in [Event::FocusLost, Event::Scripted(Action::Tap(Button::Back))] {
        bench.tap("pause pause");
        bench.events.push(event);
        assert_eq!(bench.screen_at(bench.tick + 200), "paused");
        bench.tap("a");
        assert_eq!(bench.screen_at(bench.tick + COUNTDOWN_TICKS), "playing");
    }
}

#[test]
fn every_way_out_of_a_paused_run_asks_first_and_confirm_alone_keeps_the_run() {
    for game in games() {
        for (route, screen) in
            [("back", "title"), ("down a", "playing"), ("retry", "playing"), ("down right right a", "title")]
        {
            let mut bench = Bench::running(game, "");
            bench.screen_at(30);
            let first = run_id(&bench);
            bench.tap(&format!("pause {route}"));
            let is_kept = screen == "title" && game.label.id.0 == "polygon-escape";
            let warning = if is_kept { "at its last checkpoint" } else { "gives up this run" };
            assert!(bench.app.state().is_in_run() && bench.words().contains(warning), "{route}");
            bench.tap("a");
            assert_eq!(
                (bench.screen_at(bench.tick + COUNTDOWN_TICKS), run_id(&bench)),
                ("playing", first.clone())
            );
            bench.tap(&format!("pause {route} down a"));
            assert_eq!(bench.screen(), screen);
            assert!(run_id(&bench) != first || bench.run().is_ended);
        }
    }
    let mut kiosk = Bench::kiosk("", &taps(5, 5, "start start pause down a"));
    assert_eq!(kiosk.screen_at(40), "paused");
    assert!(kiosk.words().contains("gives up this run"));
}

#[test]
fn in_a_kiosk_a_retry_costs_a_credit_and_keeps_its_guard() {
    let mut bench = Bench::kiosk("free_play = false", &taps(0, 5, "coin coin start start start"));
    bench.screen_at(30);
    let first = run_id(&bench);
    while bench.screen() == "playing" || bench.app.state().feedback.screen_ticks < 55 {
        bench.tap("retry");
        assert_eq!((run_id(&bench), bench.ledger.credits), (first.clone(), 1));
    }
    bench.tap("retry retry retry");
    assert_eq!((bench.screen(), bench.ledger.credits), ("playing", 0));
    let second = run_id(&bench);
    bench.wait_for_the_end();
    bench.tap("retry");
    assert!(run_id(&bench) == second && bench.words().contains("INSERT COIN"));
}

#[test]
fn the_results_say_how_long_he_lived_and_how_far_that_was_from_the_best() {
    let mut bench = Bench::playing("");
    bench.play_well(600);
    bench.wait_for_the_end();
    let best = bench.run().game.score();
    bench.tap("start start");
    assert_eq!(bench.wait_for_the_end(), "results");
    let words = bench.words();
    assert!(words.contains("4.73") && words.contains(&format!("{} SHORT OF THE BEST", best - 4)), "{words}");
    assert!(bench.scene().layer_names().any(|name| name == "last moment"));
}

#[test]
fn the_last_five_seconds_can_be_practised_over_and_over_and_score_nothing() {
    let mut bench = Bench::playing("");
    bench.selection().seeding = Seeding::Fresh;
    bench.play_well(900);
    bench.wait_for_the_end();
    let death_tick = bench.run().ticks();
    let rain = bench.run().game.state()["bits"].clone();
    bench.tap("start");
    let saves = bench.saved.len();
    bench.tap("up right a");
    assert_eq!([bench.screen(), bench.screen_at(bench.tick + COUNTDOWN_TICKS)], ["paused", "playing"]);
    for _ in 0..2 {
        assert_eq!(bench.run().reached_tick() - bench.run().ticks(), death_tick - 300);
        bench.play_well(300 - bench.run().ticks());
        assert_eq!(bench.run().game.state()["bits"][0], rain[0]);
        assert_eq!(bench.wait_for_the_end(), "results");
        assert!(bench.words().contains("UNRANKED"));
        bench.tap("retry");
    }
    assert_eq!(bench.saved.len(), saves);
}

#[test]
fn two_rivals_keep_a_tally_until_they_go_back_to_the_title() {
    let mut bench = Bench::at_title(dodger(), "");
    bench.app.state_mut().audience = Audience::Script;
    bench.tap("p2.start");
    for (mover, verdict, tally) in
        [("p2.left", "P2 WINS", "0:1"), ("left", "P1 WINS", "1:1"), ("left", "P1 WINS", "2:1")]
    {
        bench.screen_at(bench.tick + 200);
        bench.tap(&format!("{mover} ").repeat(24));
        bench.wait_for_the_end();
        assert!(bench.words().contains(verdict) && bench.words().contains(tally), "{}", bench.words());
        assert_eq!(bench.saved.last().unwrap().score, bench.run().ticks().saturating_sub(1) / 60);
        bench.tap("retry");
    }
    assert_eq!(bench.saved[0].table.name.to_string(), "landscape-2p-normal-r1");
    bench.tap("back back back");
    assert_eq!((bench.screen(), bench.app.state().wins), ("title", [0, 0]));
}

#[test]
fn a_kiosk_forgets_the_tally_when_its_players_leave() {
    let mut bench = Bench::kiosk("", "0 tap p2.start\n200 press left");
    assert_eq!((bench.screen_at(1000), bench.app.state().wins), ("initials", [1, 0]));
    assert_eq!((bench.screen_at(4000), bench.app.state().wins), ("attract", [0, 0]));
}

#[test]
fn a_replay_that_comes_late_from_the_disk_starts_no_run() {
    let mut played = Bench::playing("");
    played.screen_at(100);
    let mut bench = Bench::kiosk("free_play = false", "");
    bench.tap("coin start up start down a a back");
    bench.app.receive(Reply::Replay(played.run().replay().unwrap()));
    assert_eq!((bench.screen_at(bench.tick + 2), bench.ledger.credits), ("title", 1));
}
