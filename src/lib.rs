//! Nick Land Dodger, and the software rasterizer that draws it.
//!
//! The library's whole API is [`raster`]. The game is the `neon-cabinet` binary.

// Each layer imports only from those listed after it.
mod cli;

mod platform;

mod store;

mod cabinet;

mod games;

mod engine;

pub mod raster;

#[doc(hidden)]
pub mod internal;

/// Property tests are seeded, so a failure repeats. `PROPTEST_CASES` runs more of them.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|text| text.parse().ok()).unwrap_or(cases);
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
