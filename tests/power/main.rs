//! Cabinets on a disk whose power can be cut. These tests stand in for the C library's file calls, and so
//! have a process to themselves.

#![cfg(target_os = "linux")]

mod cuts;
#[path = "../support/disk/mod.rs"]
mod disk;
mod soak;
mod witness;

#[test]
fn forty_minutes_of_strangers_leave_the_books_right() {
    let report = soak::soak(40, 1, soak::Mains::Failing);
    assert!(
        report.plays > 10 && report.abandoned.len() >= 3 && report.power_cuts >= 5 && report.frames > 1000,
        "{report:?}"
    );
    // With no cut, every score has its replay and no other is left.
    soak::soak(40, 2, soak::Mains::Steady);
    assert!(
        report.disk[3] < 4096 && report.memory.iter().all(|&kibibytes| kibibytes < 100 * 1024),
        "{report:?}"
    );
}
