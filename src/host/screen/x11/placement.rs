//! Where the window is, how large, and whether it has the focus, with or without a window manager.

use x11rb::CURRENT_TIME;
use x11rb::protocol::xproto::{
    self, ClientMessageEvent, ConfigureNotifyEvent, ConfigureWindowAux, ConnectionExt, EventMask, InputFocus,
    MapState,
};

use super::errors::unless_refused;
use super::server::Server;
use crate::screen::events::WindowError;

/// Any client can make the window 65,535 pixels each way, and its frame would not fit in memory.
/// Beyond these limits only its top left is drawn.
const LONGEST_SIDE_PIXELS: u16 = 16_384;
const MOST_PIXELS: u32 = 8192 * 8192;

#[derive(Default)]
pub struct Placement {
    pub window: xproto::Window,
    pub windowed_size: (usize, usize),
    pub is_fullscreen: bool,
    /// False until the window is on screen and can be placed, and again when a manager comes or goes.
    pub is_settled: bool,
}

impl Placement {
    /// Gives the window its place and the focus, if it is on screen by now.
    pub fn settle(&mut self, server: &Server) -> Result<(), WindowError> {
        let attributes = unless_refused(server.connection.get_window_attributes(self.window)?.reply())?;
        self.is_settled = attributes.is_some_and(|attributes| attributes.map_state == MapState::VIEWABLE);
        if !self.is_settled {
            return Ok(());
        }
        if self.is_fullscreen {
            self.apply(server)?;
        }
        if self.is_fullscreen || !server.has_window_manager()? {
            server.connection.set_input_focus(InputFocus::POINTER_ROOT, self.window, CURRENT_TIME)?;
        }
        Ok(())
    }

    /// Makes the window fill the screen, or gives it back its own size.
    pub fn apply(&self, server: &Server) -> Result<(), WindowError> {
        if server.has_window_manager()? {
            // As the Extended Window Manager Hints describe it.
            let words = [self.is_fullscreen.into(), server.atoms._NET_WM_STATE_FULLSCREEN, 0, 0, 0];
            let message = ClientMessageEvent::new(32, self.window, server.atoms._NET_WM_STATE, words);
            let mask = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
            server.connection.send_event(false, server.root, mask, message)?;
        } else {
            let (screen_width, screen_height) = server.screen_size;
            let (width, height) = if self.is_fullscreen { server.screen_size } else { self.windowed_size };
            let place = ConfigureWindowAux::new()
                .x(screen_width.saturating_sub(width) as i32 / 2)
                .y(screen_height.saturating_sub(height) as i32 / 2)
                .width(width as u32)
                .height(height as u32);
            server.connection.configure_window(self.window, &place)?;
        }
        Ok(())
    }

    /// With no window manager, nobody else keeps a fullscreen window at the screen's size.
    pub fn keep_screen_filled(&self, server: &Server) -> Result<(), WindowError> {
        if self.is_fullscreen && !server.has_window_manager()? {
            self.apply(server)?;
        }
        Ok(())
    }

    /// minifb allocates for any size that it hears of, so it hears only from here.
    pub fn tell_minifb_the_size(&self, server: &Server) -> Result<(), WindowError> {
        let Some(geometry) = unless_refused(server.connection.get_geometry(self.window)?.reply())? else {
            return Ok(());
        };
        let width = geometry.width.clamp(1, LONGEST_SIDE_PIXELS);
        let most_rows = (MOST_PIXELS / u32::from(width)).min(LONGEST_SIDE_PIXELS.into()) as u16;
        let event = ConfigureNotifyEvent {
            response_type: xproto::CONFIGURE_NOTIFY_EVENT,
            event: self.window,
            window: self.window,
            width,
            height: geometry.height.clamp(1, most_rows),
            ..ConfigureNotifyEvent::default()
        };
        server.tell_minifb(self.window, event)
    }
}
