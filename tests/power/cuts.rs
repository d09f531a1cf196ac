//! The power goes between any two file operations, and takes with it whatever was not synced.

use std::fs;

use engine::input::Button;
use engine::random::Random;

use crate::disk;
use crate::witness::Witness;

const USUAL_CUTS: usize = 400;
/// With at most two runs between cuts, no table fills, so no score may ever be missing.
const CUTS_PER_FOLDER: usize = 5;
const TICKS_PER_RUN: usize = 700;
/// For a kiosk and a desktop: the settings, and about the file operations of switching on and two runs.
const CABINETS: [(&str, usize); 2] =
    [("[kiosk]\nenabled = true\nfree_play = false\n", 500), ("[audio]\n", 250)];

/// What a player does on a tick: puts in coins, starts the Dodger, stands still until he is hit, and signs.
fn press(screen: &str, tick: usize, is_kiosk: bool) -> Option<&'static str> {
    match (screen, tick % TICKS_PER_RUN) {
        (_, 0 | 200) if is_kiosk => Some("coin"),
        ("attract" | "home" | "title" | "results", 10 | 20 | 30) => Some("start"),
        ("initials", 560) => Some("up"),
        ("initials", 570) => Some("start"),
        _ => None,
    }
}

#[test]
fn cut_at_any_moment_it_loses_no_score_that_was_shown_and_the_books_stay_right() {
    let cuts = std::env::var("POWER_CUTS").map_or(USUAL_CUTS, |cuts| cuts.parse().unwrap());
    let mut random = Random::new(0, "cuts");
    let mut cuts_in_a_save = 0;
    let mut scores_shown = 0;
    for folder in 0..cuts / CUTS_PER_FOLDER {
        let (settings, calls) = CABINETS[folder % CABINETS.len()];
        let is_kiosk = settings.contains("kiosk");
        let mut witness = Witness::new(settings, folder as u64);
        witness.disk.cut_after(random.below(calls));
        for _ in 0..CUTS_PER_FOLDER {
            for tick in 0..2 * TICKS_PER_RUN {
                if witness.disk.is_cut() {
                    break;
                }
                let pressed = press(witness.screen(), tick, is_kiosk);
                for button in Button::all() {
                    witness.hold(button, Some(&*button.to_string()) == pressed);
                }
                witness.advance(u64::from(pressed == Some("coin")));
            }
            cuts_in_a_save += usize::from(witness.disk.is_cut());
            witness.restart(Some(random.below(calls)));
        }
        scores_shown += witness.shown.len();
        let names = fs::read_dir(witness.disk.path("home/data")).into_iter().flatten();
        assert!(!format!("{:?}", names.collect::<Vec<_>>()).contains("damaged"));
    }
    println!(
        "{cuts} cuts, {cuts_in_a_save} in the middle of a save; all {scores_shown} scores shown were kept"
    );
    assert!(cuts_in_a_save > cuts * 3 / 4 && scores_shown > cuts / 4, "the cuts fell among the saves");
}

#[test]
fn the_cuts_do_take_what_was_not_synced() {
    let mut survivors = std::collections::BTreeSet::new();
    for seed in 0..40 {
        let mut disk = disk::Disk::new(seed);
        let path = disk.path("file");
        disk.during(|| fs::write(&path, "x").unwrap());
        disk.restart();
        survivors.insert(fs::read(&path).ok());
    }
    assert_eq!(Vec::from_iter(survivors), [None, Some(vec![]), Some(vec![0]), Some(vec![b'x'])]);
}
