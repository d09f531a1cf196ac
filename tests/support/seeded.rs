//! For every crate that has property tests.

use proptest::test_runner::{Config, RngSeed};

/// Property tests are seeded, so a failure repeats. `PROPTEST_CASES` runs more of them.
pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|text| text.parse().ok()).unwrap_or(cases);
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
