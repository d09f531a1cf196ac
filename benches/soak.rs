//! A kiosk's whole day, with nobody in charge. `docs/performance.md` has the method and the results.

#[path = "../tests/support/soak.rs"]
mod soak;

const MINUTES: u64 = 24 * 60;
/// After the first quarter, when the caches are warm and the tables full.
const MOST_GROWTH_PERCENT: u64 = 10;
const MOST_DISK_KIBIBYTES: u64 = 4096;

fn main() {
    let report = soak::soak(MINUTES, 0);
    println!("24 hours: {} frames drawn, {} power cuts, no panic", report.frames, report.power_cuts);
    println!(
        "{} coins, {} plays for {} credits; the books agree",
        report.coins, report.plays, report.credits_due
    );
    println!("Abandoned, and back in attract on time: {:?}", report.abandoned);
    println!("KiB after each six hours: memory {:?}, disk {:?}", report.memory, report.disk);
    assert!(report.memory.iter().all(|&now| now * 100 <= report.memory[0] * (100 + MOST_GROWTH_PERCENT)));
    assert!(report.disk.iter().all(|&now| now <= MOST_DISK_KIBIBYTES));
}
