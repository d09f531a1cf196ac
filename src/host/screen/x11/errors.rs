//! What the X server's failures mean for us.

use x11rb::errors::{ConnectionError, ReplyError};

use crate::screen::events::WindowError;

pub fn why_unreachable() -> String {
    match std::env::var_os("DISPLAY") {
        Some(name) if !name.is_empty() => {
            format!("the X display '{}' does not answer; check DISPLAY.", name.display())
        }
        _ => "there is no display (DISPLAY is not set); run it on a desktop with X11 or XWayland.".into(),
    }
}

pub fn gone() -> WindowError {
    WindowError::Lost("the display has gone away".into())
}

impl From<ConnectionError> for WindowError {
    fn from(_: ConnectionError) -> WindowError {
        gone()
    }
}

/// `None` if the server refused the request, as it does for a window that has just been destroyed.
pub fn unless_refused<Reply>(reply: Result<Reply, ReplyError>) -> Result<Option<Reply>, WindowError> {
    match reply {
        Ok(reply) => Ok(Some(reply)),
        Err(ReplyError::X11Error(_)) => Ok(None),
        Err(ReplyError::ConnectionError(_)) => Err(gone()),
    }
}
