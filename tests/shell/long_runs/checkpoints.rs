//! Checkpoints, and CONTINUE.

use cabinet::checkpoints::{Change, Checkpoint};
use engine::game::ProgramId;
use engine::setup::Difficulty;
use raster::Rect;
use serde_json::json;

use super::*;

fn waiting(bench: &Bench) -> Option<&Checkpoint> {
    bench.checkpoints.of(ProgramId("tower"))
}

fn table(bench: &Bench) -> Vec<(String, u64)> {
    let scores = next_sitting(bench).saved.scores;
    scores.entries().iter().map(|entry| (entry.initials.clone(), entry.score)).collect()
}

#[test]
fn a_run_goes_on_after_a_power_cut_and_ends_as_one_signed_line() {
    let first = two_floors_up();
    assert_eq!(table(&first), [("---".into(), 200)]);
    let mut bench = at_title(next_sitting(&first));
    assert_shows(&bench, "CONTINUE NEW RUN");
    assert_shows(&bench, "Waiting: 200 points · normal");
    bench.tap("a");
    assert_eq!((bench.run().setup, &bench.run().entry), (first.run().setup, &first.run().entry));
    assert_eq!(bench.run().game.state()["floor"], 2);
    bench.tap("c b");
    assert_eq!(waiting(&bench), None);
    assert_eq!(bench.wait_for_the_end(), "initials");
    bench.send(Action::Type("abc".into()));
    bench.tap("start");
    assert_shows(&bench, "NEW BEST");
    assert!(!bench.words().contains("BY 10"), "it is not up against itself");
    assert_eq!(table(&bench), [("ABC".into(), 210)]);
    bench.tap("back");
    assert!(!bench.words().contains("CONTINUE"));
}

#[test]
fn leaving_or_quitting_keeps_the_run_and_the_question_says_so() {
    let mut bench = two_floors_up();
    bench.tap("back back");
    assert_shows(&bench, "It waits at its last checkpoint.");
    bench.tap("back");
    assert_shows(&bench, "CONTINUE");
    bench.tap("a up");
    bench.app.obey(Order::Quit);
    bench.step();
    assert_eq!(waiting(&bench).unwrap().entry.score, 300);
}

#[test]
fn going_back_to_a_checkpoint_lowers_no_score_and_clears_no_mark() {
    let mut first = at_title(tower_state());
    first.tap("a");
    first.change_settings(|settings| settings.speed.0 = 50);
    first.tap("c c c pause");
    let mut bench = at_title(next_sitting(&first));
    bench.tap("a b");
    assert_eq!(bench.wait_for_the_end(), "initials");
    bench.send(Action::Type("abc".into()));
    bench.tap("start");
    assert_shows(&bench, "30 FROM BEFORE STILL COUNTS");
    assert_eq!(table(&bench), [("ABC".into(), 30)]);
    assert!(bench.saved.iter().all(|entry| entry.speed == 50));
}

#[test]
fn a_new_run_asks_before_it_replaces_one_with_a_score() {
    let first = two_floors_up();
    let mut bench = at_title(next_sitting(&first));
    bench.tap("down");
    assert_shows(&bench, "takes the place of the one waiting");
    bench.tap("up");
    for answer in ["a", "back"] {
        bench.tap("down a");
        assert_shows(&bench, "NEW RUN?");
        bench.tap(answer);
        assert_shows(&bench, "CONTINUE");
        assert_eq!(waiting(&bench), waiting(&first));
    }
    bench.tap("down a down a");
    assert_eq!(waiting(&bench).unwrap().entry, bench.run().entry);
    assert_ne!(bench.run().entry.run, first.run().entry.run);

    bench.tap("back back back down a");
    assert_eq!(bench.screen(), "playing", "there was no score to lose");
    bench.tap("up pause retry retry");
    assert_eq!(bench.screen(), "playing", "starting over asks only its own question");
    assert_eq!(waiting(&bench).unwrap().entry.score, 0);
}

#[test]
fn training_leaves_the_run_waiting_and_asks_before_starting_a_real_one() {
    let first = two_floors_up();
    let mut bench = at_title(next_sitting(&first));
    bench.tap("down down a up b");
    assert_eq!(bench.wait_for_the_end(), "results");
    assert_shows(&bench, "START A RUN");
    bench.tap("a");
    assert_shows(&bench, "NEW RUN?");
    assert_eq!(waiting(&bench), waiting(&first));
}

#[test]
fn a_kiosk_and_a_bot_neither_offer_nor_touch_a_checkpoint() {
    let first = two_floors_up();
    let mut unattended = next_sitting(&first);
    unattended.audience = Audience::Nobody;
    for mut bench in [in_kiosk(next_sitting(&first)), at_title(unattended)] {
        assert!(!bench.words().contains("CONTINUE"));
        bench.tap("a up b");
        assert_eq!(bench.run().game.score(), 100);
        assert_eq!(waiting(&bench), waiting(&first));
    }
}

#[test]
fn yesterdays_daily_run_keeps_its_day_and_its_difficulty() {
    let mut first = at_title(tower_state());
    first.selection().seeding = Seeding::Daily;
    first.selection().choices.difficulty = Difficulty::Easy;
    first.tap("a up");
    let mut bench = at_title(next_sitting(&first));
    bench.app.state_mut().audience = Audience::Script;
    bench.selection().today = "2000-01-02".parse().unwrap();
    assert_shows(&bench, "100 points · easy · daily 2000-01-01");
    bench.tap("a c b");
    assert_eq!(bench.run().setup, first.run().setup);
    assert_eq!(bench.wait_for_the_end(), "results");
    bench.tap("down a");
    assert_shows(&bench, "easy · daily 2000-01-01");
    bench.tap("back retry");
    assert_eq!(bench.run().entry.table.name.to_string(), "landscape-1p-easy-r2-daily-2000-01-02");
}

#[test]
fn a_continued_runs_seed_and_old_rules_last_until_the_title() {
    let mut first = at_title(tower_state());
    first.selection().seeding = Seeding::Chosen(7);
    first.selection().choices.revision = Some(1);
    first.tap("a up");
    let mut bench = at_title(next_sitting(&first));
    bench.tap("a pause retry retry");
    assert_eq!(bench.run().setup, first.run().setup);
    assert!(bench.run().entry.chosen_seed);
    bench.tap("back back back down a");
    assert_eq!((bench.run().entry.chosen_seed, bench.run().setup.revision), (false, 2));
}

#[test]
fn a_checkpoint_that_cannot_be_continued_is_kept_and_the_player_is_told() {
    let first = two_floors_up();
    let good = waiting(&first).unwrap();
    let mut strange = vec![Checkpoint { game: json!({ "floor": "the moon" }), ..good.clone() }];
    for name in ["landscape-1p-normal-r3", "landscape-1p-normal-r2-endless", "landscape-1p-absurd-r2"] {
        let mut checkpoint = good.clone();
        checkpoint.entry.table.name = name.to_owned().into();
        strange.push(checkpoint);
    }
    for checkpoint in strange {
        let mut state = next_sitting(&first);
        state.saved.checkpoints.apply(&Change::Keep(Box::new(checkpoint.clone())));
        let mut bench = at_title(state);
        bench.tap("a");
        assert_eq!(bench.screen(), "title");
        assert_shows(&bench, "cannot continue that run");
        assert_eq!(waiting(&bench), Some(&checkpoint));
    }
}

#[test]
fn the_titles_last_button_is_on_the_stage_either_way_up() {
    for (orientation, y) in [(Orientation::Landscape, 363), (Orientation::Portrait, 768)] {
        let mut bench = at_title(next_sitting(&two_floors_up()));
        bench.selection().choices.orientation = orientation;
        let Rect { width, .. } = bench.app.machine().stage();
        for (margin, screen) in [(5, "title"), (100, "home")] {
            bench.send(Action::Point(width as i32 - margin, y));
            bench.tap("click");
            assert_eq!(bench.screen(), screen);
        }
    }
}
