//! The rasterizer's font, in a crate of its own so that packaging can reach it.
//!
//! This crate is a part of `neon-cabinet`, and has no API of its own: any release may change it.

pub static LIBERATION_MONO_BOLD: &[u8] = include_bytes!("LiberationMono-Bold.ttf");
