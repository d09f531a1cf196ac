//! The two loops that call `App::frame`: the window's, and one with no window.

pub mod console;
mod requests;
pub mod session;
pub mod settings_in_force;
pub mod switch_on;
