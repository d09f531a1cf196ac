//! The whole cabinet with all its games, played through `App::frame` with no window.

mod again;
mod allocation;
mod bench;
mod credits;
mod equipment;
mod flash_meter;
mod flashes;
mod goals;
mod keys;
mod kiosk;
mod kiosk_screens;
mod long_runs;
mod navigation;
#[cfg(feature = "physics")]
mod polygon_escape;
mod records;
mod rivals;
mod sketches;
mod watching;
