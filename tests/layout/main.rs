//! The shape of the code: what imports what, and what is public. These tests read the source, and
//! count on `cargo fmt` having laid it out.

mod circles;
mod public_api;
mod source;
