//! A kiosk's whole day, with nobody in charge. `docs/performance.md` has the method and the results.

#[cfg(target_os = "linux")]
#[path = "../tests/support/disk/mod.rs"]
mod disk;
#[cfg(target_os = "linux")]
#[path = "../tests/power/soak.rs"]
mod soak;
#[cfg(target_os = "linux")]
#[path = "../tests/power/witness.rs"]
mod witness;

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("The soak needs Linux, where it can cut a disk's power.");
}

#[cfg(target_os = "linux")]
fn main() {
    use soak::Mains;

    const MINUTES: u64 = 24 * 60;
    /// After the first quarter, when the caches are warm and the tables full.
    const MOST_GROWTH_PERCENT: u64 = 10;
    const MOST_DISK_KIBIBYTES: u64 = 4096;

    // A real power cut would hand all memory back, and one inside this process does not, so that day is not weighed.
    let steady = soak::soak(MINUTES, 0, Mains::Steady);
    println!("24 hours with no power cut. KiB of memory after each six: {:?}", steady.memory);
    assert!(steady.memory.iter().all(|&now| now * 100 <= steady.memory[0] * (100 + MOST_GROWTH_PERCENT)));

    let report = soak::soak(MINUTES, 0, Mains::Failing);
    println!("24 more: {} frames drawn, {} power cuts, no panic", report.frames, report.power_cuts);
    println!(
        "{} coins, {} plays for {} credits; the books agree",
        report.coins, report.plays, report.credits_due
    );
    println!("Abandoned, and back in attract on time: {:?}", report.abandoned);
    println!("KiB on disk after each six hours: {:?}", report.disk);
    assert!(report.disk.iter().all(|&now| now <= MOST_DISK_KIBIBYTES));
}
