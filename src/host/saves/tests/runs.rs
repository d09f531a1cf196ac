//! Scores and their replays.

use std::time::Duration;

use super::*;
use crate::saves::saver::{Hung, Saver};

fn scores(folder: &Path) -> Vec<u64> {
    on_disk(folder).scores.entries().iter().map(|entry| entry.score).collect()
}

fn claimed_score(store: &mut Store, name: ReplayName) -> Option<u64> {
    let [Answer::Replay(replay)] = &store.work(vec![Job::LoadReplay(name)])[..] else { panic!() };
    replay.as_ref().ok().map(|replay| replay.claim.score)
}

#[test]
fn exactly_the_top_ten_and_the_last_run_have_replays() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, _) = open(folder.path(), 1);
    for score in (10..23).chain([1]) {
        store.work(vec![save_run(run("table", score))]);
        assert!(!store.is_failing());
    }
    assert_eq!(fs::read_dir(folder.path().join("data/replays")).unwrap().count(), 11);
    let names = [ReplayName::Last, ReplayName::Run("13".into()), ReplayName::Run("12".into())];
    assert_eq!(names.map(|name| claimed_score(&mut store, name)), [Some(1), Some(13), None]);
}

#[test]
fn a_score_that_could_not_be_saved_waits_however_many_better_ones_other_tables_get() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, _) = open(folder.path(), 1);
    let unblock = block(folder.path().join("data/scores"));
    let answers = store.work(vec![save_run(run("a", 5))]);
    assert!(matches!(answers[..], [Answer::Failing(Subject::Scores, _), Answer::RunDone(_)]));
    assert_eq!(claimed_score(&mut store, ReplayName::Last), Some(5), "it can be watched all the same");
    for score in 1000..1500 {
        assert_eq!(store.work(vec![save_run(run("b", score))]).len(), 1, "the failure is told once");
    }
    unblock();
    store.work(vec![Job::Retry]);
    assert_eq!(scores(folder.path()), Vec::from_iter([5].into_iter().chain((1490..1500).rev())));
    assert_eq!(claimed_score(&mut open(folder.path(), 2).0, ReplayName::Run("5".into())), Some(5));
}

#[test]
fn a_clear_that_fails_says_so_loses_nothing_and_is_not_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, _) = open(folder.path(), 1);
    store.work(vec![save_run(run("a", 5))]);
    let unblock = block(folder.path().join("data/scores"));
    store.work(vec![save_run(run("a", 6))]);
    assert!(matches!(store.work(vec![Job::ClearScores(None)])[..], [Answer::Cleared(None, Err(_))]));
    unblock();
    store.work(vec![Job::Retry]);
    assert_eq!(scores(folder.path()), [6, 5]);
}

#[test]
fn with_ten_years_of_daily_tables_the_cabinet_hears_only_of_those_that_changed() {
    let folder = tempfile::tempdir().unwrap();
    let day = |day: u64| format!("a-daily-{day:04}");
    let years =
        (0..36_500).map(|run| Job::SaveRun(entry(&day(run / 10), 100, &run.to_string()), None, Days::All));
    open(folder.path(), 1).0.work(years.collect());

    let (mut store, loaded) = open(folder.path(), 2);
    assert_eq!(loaded.scores.entries().len(), 36_500);
    open(folder.path(), 3).0.work(vec![save_run(run("another copy's", 7))]);
    let answers = store.work(vec![save_run(run(&day(9999), 8))]);
    let [Answer::Scores(news), Answer::RunDone(_)] = &answers[..] else { panic!("{answers:?}") };
    assert_eq!(*news, [run(&day(9999), 8), run("another copy's", 7)]);
}

#[test]
fn quitting_tries_again_what_has_failed() {
    let folder = tempfile::tempdir().unwrap();
    let unblock = block(folder.path().join("data/scores"));
    let saver = Saver::start(open(folder.path(), 1).0);
    saver.send(vec![save_run(run("a", 5))]);
    while !matches!(saver.poll(), Some(Answer::Failing(..))) {
        std::thread::sleep(Duration::from_millis(1));
    }
    unblock();
    assert_eq!(saver.finish(Duration::from_secs(60), drop), Ok(()));
    assert_eq!(scores(folder.path()), [5]);
}

#[test]
fn quitting_does_not_wait_for_a_save_that_is_stuck() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("data")).unwrap();
    let lock = fs::File::create(folder.path().join("data/scores.lock")).unwrap();
    lock.lock().unwrap();
    let saver = Saver::start(open(folder.path(), 1).0);
    saver.send(vec![save_run(run("a", 5))]);
    assert_eq!(saver.finish(Duration::from_millis(20), drop), Err(Hung));
}

#[test]
fn a_replay_that_is_not_on_the_disk_yet_is_found_by_its_run() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, _) = open(folder.path(), 1);
    let _blocked = block(folder.path().join("data/scores"));
    store.work([5, 6].map(|score| save_run(run("a", score))).into());
    assert_eq!(claimed_score(&mut store, ReplayName::Run("6".into())), Some(6));
}

#[test]
fn a_ghost_is_the_first_named_run_on_its_seed_or_else_the_last_run() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, _) = open(folder.path(), 1);
    for (score, seed) in [(9, 1), (8, 2), (7, 2), (6, 3)] {
        let Job::SaveRun(entry, Some(replay), days) = save_run(run("a", score)) else {
            panic!("it has a replay")
        };
        store.work(vec![Job::SaveRun(entry, Some(Replay { seed, ..replay }), days)]);
    }
    let ghost_on = |seed| match &store
        .work(vec![Job::FindGhost(["404", "9", "8", "7"].map(String::from).into(), seed)])[..]
    {
        [Answer::Ghost(replay)] => Some(replay.claim.score),
        _ => None,
    };
    assert_eq!([2, 3, 4].map(ghost_on), [Some(8), Some(6), None]);
}

#[test]
fn the_first_save_sweeps_away_a_replay_that_was_cut_short() {
    let folder = tempfile::tempdir().unwrap();
    let draft = folder.path().join("data/replays/.last.replay.Ab12Cd");
    fs::create_dir_all(draft.parent().unwrap()).unwrap();
    fs::write(&draft, "format").unwrap();
    open(folder.path(), 1).0.work(vec![save_run(run("a", 1))]);
    assert!(!draft.exists());
}
