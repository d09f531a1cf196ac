//! What this package's own binary, benchmarks and examples need from the library.
//!
//! It is no part of the API, and may change in any release.

pub use crate::cli::main;
