//! Everything around a run: home, title, pause, initials, results, scores, settings, source and the kiosk.
//!
//! It is pure. A host tells the [`App`](app::App) what has happened, and carries out the
//! [`Request`](request::Request)s that it hands back.
//!
//! This crate is a part of `neon-cabinet`, and has no API of its own: any release may change it.

pub mod app;
mod board;
pub mod checkpoints;
pub mod format;
pub mod governor;
mod key_mode;
pub mod kiosk;
mod launch;
pub mod ledger;
pub mod machine;
pub mod pads;
pub mod request;
mod rival;
pub mod run;
pub mod scores;
pub mod screens;
pub mod settings;
pub mod shell;
mod sounds;
pub mod state;
mod transition;
pub mod venue;
mod widgets;
pub mod xray;

#[cfg(test)]
#[path = "../../tests/support/seeded.rs"]
mod seeded;
