//! Each file is changed as it is on the disk now, whatever has happened to it since it was read.

use super::*;
use cabinet::settings::Percent;
use engine::input::{Control, Player};
use engine::key::Key;

fn coins(count: usize) -> Vec<Job> {
    (0..count).map(|_| Job::Book(COIN)).collect()
}

#[test]
fn files_that_could_not_be_read_at_the_start_are_added_to_and_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let remember = || Job::Remember(Note::Add { name: "cakes".into(), amount: 1 });
    let sockets = [Some("usb-1".to_owned()), Some("usb-2".to_owned())];
    let mut jobs = coins(50);
    jobs.extend([remember(), save_run(run("a", 5)), Job::SaveSockets(sockets.clone())]);
    open(folder.path(), 1).0.work(jobs);

    let unblocks =
        ["ledger", "memory", "scores", "sockets"].map(|name| block(folder.path().join("data").join(name)));
    let (mut store, loaded) = open(folder.path(), 2);
    assert_eq!((loaded.ledger.coins, loaded.troubles.len()), (0, 4));
    store.work(vec![
        Job::Book(COIN),
        remember(),
        save_run(run("a", 6)),
        Job::SaveSockets([sockets[1].clone(), None]),
    ]);
    unblocks.into_iter().for_each(|unblock| unblock());
    let answers = store.work(vec![Job::Book(COIN), Job::Retry]);

    assert!(answers.iter().any(|answer| matches!(answer, Answer::Ledger(ledger, 2) if ledger.credits == 52)));
    let saved = on_disk(folder.path());
    assert_eq!((saved.ledger.coins, saved.memory.count("cakes"), saved.scores.entries().len()), (52, 2, 2));
    assert_eq!(saved.sockets, sockets);
}

#[test]
fn coins_outlive_a_ledger_that_is_damaged_put_back_or_deleted_while_the_kiosk_runs() {
    let mishaps: [fn(&Path, &[u8]); 4] = [
        |ledger, _| fs::write(ledger, "damaged").unwrap(),
        |ledger, backup| fs::write(ledger, backup).unwrap(),
        |ledger, _| fs::remove_dir_all(ledger.parent().unwrap()).unwrap(),
        |ledger, _| {
            fs::write(ledger, "").unwrap();
            fs::write(ledger.with_extension("previous"), "").unwrap();
        },
    ];
    for mishap in mishaps {
        let folder = tempfile::tempdir().unwrap();
        let ledger = folder.path().join("data/ledger");
        let (mut store, _) = open(folder.path(), 1);
        store.work(coins(40));
        let backup = fs::read(&ledger).unwrap();
        store.work(coins(10));
        mishap(&ledger, &backup);
        store.work(coins(2));
        assert_eq!(on_disk(folder.path()).ledger.coins, 52);
    }
}

#[test]
fn two_kiosks_on_one_folder_keep_each_others_coins() {
    let folder = tempfile::tempdir().unwrap();
    let mut stores = [1, 2].map(|sitting| open(folder.path(), sitting).0);
    for turn in 0..6 {
        stores[turn % 2].work(coins(1));
    }
    assert_eq!(on_disk(folder.path()).ledger.coins, 6);
}

fn change(edit: impl FnOnce(&mut Settings)) -> Job {
    let mut after = Settings::default();
    edit(&mut after);
    Job::SaveSettings(Box::new([Settings::default(), after]))
}

#[test]
fn a_setting_that_clashes_with_an_edit_by_hand_is_refused_and_the_others_are_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    let (mut store, _) = open(folder.path(), 1);
    fs::write(&path, "[controls.p1]\nleft = Z\n").unwrap();
    let answers = store.work(vec![
        change(|settings| settings.bindings.bind(Player::One, Control::Right, Key::Z)),
        change(|settings| settings.volume = Percent(5)),
    ]);
    assert!(matches!(answers[..], [Answer::SettingRefused(_)]));
    assert_eq!(fs::read_to_string(path).unwrap(), "[controls.p1]\nleft = Z\n\n[audio]\nvolume = 5\n");
}

#[test]
#[cfg(unix)]
fn settings_are_saved_through_a_link_even_to_a_file_that_is_not_there_yet_and_keep_their_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("settings.toml");
    let target = folder.path().join("dotfiles/neon.toml");
    symlink("dotfiles/neon.toml", &link).unwrap();
    let (mut store, _) = open(folder.path(), 1);
    store.work(vec![change(|settings| settings.volume = Percent(5))]);
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    store.work(vec![change(|settings| settings.flash = Percent(6))]);
    let text = fs::read_to_string(&target).unwrap();
    assert!(link.is_symlink() && text.contains("volume = 5") && text.contains("flash = 6"), "{text}");
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn the_first_format_of_the_sockets_opens_whole_and_is_what_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let sockets = [None, Some("usb-0000:00:14.0-2/input0".to_owned())];
    open(folder.path(), 1).0.work(vec![Job::SaveSockets(sockets.clone())]);
    let fixture = include_str!("../../../../tests/fixtures/sockets-format-1");
    assert_eq!(fs::read_to_string(folder.path().join("data/sockets")).unwrap(), fixture);
    assert_eq!(on_disk(folder.path()).sockets, sockets);
}

#[test]
fn the_log_keeps_its_latest_lines_as_plain_text_within_two_small_files() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("data");
    let (mut store, _) = open(folder.path(), 1);
    for line in 0..300 {
        store.work(vec![Job::Log(format!("{line} \u{1b}\n{}", "x".repeat(5000)))]);
    }
    let sizes: Vec<u64> =
        fs::read_dir(&data).unwrap().map(|file| file.unwrap().metadata().unwrap().len()).collect();
    assert!(sizes.len() == 2 && sizes.iter().all(|&size| size < 65 * 1024), "{sizes:?}");
    assert!(fs::read_to_string(data.join("kiosk.log")).unwrap().contains("\n299 \\u001b\\u000axxx"));
}

#[test]
fn a_booking_that_changed_nothing_is_not_made_again_once_it_would() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (open(folder.path(), 1).0, open(folder.path(), 2).0);
    let cancel = || vec![Job::Book(Booking::Cancel { credits: 1 })];
    first.work(cancel());
    assert!(!folder.path().join("data/ledger").exists());
    for jobs in [coins(1), cancel(), cancel()] {
        first.work(jobs);
    }
    second.work(coins(1));
    first.work(coins(1));
    assert_eq!(on_disk(folder.path()).ledger.credits, 2);
}

#[test]
fn a_pad_can_be_given_a_seat_that_had_another_owner() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, _) = open(folder.path(), 1);
    for socket in ["usb-1", "usb-2"] {
        store.work(vec![Job::SaveSockets([Some(socket.into()), None])]);
        assert_eq!(on_disk(folder.path()).sockets[0].as_deref(), Some(socket));
    }
}

#[test]
fn while_the_disk_fails_the_log_keeps_its_first_lines_and_only_so_many() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, _) = open(folder.path(), 1);
    let log = folder.path().join("data/kiosk.log");
    let unblock = block(log.clone());
    store.work((0..1000).map(|number| Job::Log(format!("{number:063}"))).collect());
    unblock();
    store.work(vec![Job::Retry]);
    let numbers: Vec<u32> =
        fs::read_to_string(log).unwrap().lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(numbers, (0..256).collect::<Vec<_>>());
}
