//! Files that another copy is holding on to. Each test waits out the store's patience.

use super::*;
use crate::saves::saver::Saver;

#[test]
fn a_lock_that_is_held_on_any_file_is_found() {
    std::thread::scope(|threads| {
        for name in ["scores.lock", "ledger.lock", "memory.lock"] {
            threads.spawn(move || {
                let folder = tempfile::tempdir().unwrap();
                fs::create_dir(folder.path().join("data")).unwrap();
                let lock = fs::File::create(folder.path().join("data").join(name)).unwrap();
                let (store, _) = open(folder.path(), 1);
                assert!(store.check_locks().is_ok());
                lock.lock().unwrap();
                assert!(store.check_locks().is_err(), "{name}");
            });
        }
    });
}

#[test]
fn what_failed_is_tried_again_with_nothing_more_being_asked() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, _) = open(folder.path(), 1);
    let unblock = block(folder.path().join("data/ledger"));
    assert!(!store.is_failing());
    store.work(vec![Job::Book(COIN)]);
    assert!(store.is_failing());
    unblock();
    let saver = Saver::start(store);
    let has_recovered = |_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        matches!(saver.poll(), Some(Answer::Recovered(Subject::Ledger)))
    };
    assert!((0..2000).any(has_recovered));
    assert_eq!(on_disk(folder.path()).ledger.coins, 1);
}
