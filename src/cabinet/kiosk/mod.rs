//! A kiosk: the shell, wrapped in what it needs when nobody is in charge.
//!
//! It hears every tick before the shell does, and every transition before the shell follows it. Attract, the
//! choice of games and the operator's screen are its own, and are shown in the shell's place.

mod arcade;
mod bezel;
mod cashier;
mod faults;
mod house;
mod lineup;
mod night;
mod panel_watch;
mod router;
mod screens;
mod signs;
mod surround;
mod wings;
mod wrapper;

pub use wrapper::Kiosk;
