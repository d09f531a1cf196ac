//! A second connection to the X server, for what minifb lacks on Linux: keys by
//! position, every click, fullscreen, word of when the picture was wiped, and a kiosk's hold on the machine.

#![allow(unsafe_code, reason = "Xlib is a C library")]

use std::ffi::{CStr, c_int, c_long, c_uint};
use std::io::Write;
use std::ptr;

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, Display, XErrorEvent, XEvent, Xlib};

use super::keycodes;
use super::window::{Event, WindowError};
use crate::engine::input::Button;
use crate::engine::key::Key;
use crate::raster::point;

const KEYS_AND_FOCUS: c_long =
    xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask | xlib::StructureNotifyMask;
const POLLS_PER_INSISTING: u32 = 60;
const POINTER: c_long = xlib::ButtonPressMask | xlib::ButtonReleaseMask | xlib::PointerMotionMask;

/// `display` is open from `connect` until the drop, and used by one thread. That is
/// what every `unsafe` block here relies on.
pub struct Desktop {
    xlib: Xlib,
    display: *mut Display,
    window: xlib::Window,
    windowed_size: (usize, usize),
    /// Whether to be fullscreen, held until the window is on screen and can be told.
    awaited_fullscreen: Option<bool>,
    /// In a kiosk, the polls until it next insists on the screen and the keyboard.
    polls_until_insisting: Option<u32>,
    /// A bit for each key that has been down since before a kiosk started. Its repeats are no press.
    stuck_keys: [u8; 32],
}

/// Xlib's own handler ends the process, even for asking the focus of a window that has just been hidden.
unsafe extern "C" fn ignore_error(_: *mut Display, _: *mut XErrorEvent) -> c_int {
    0
}

/// Xlib ends the process when this returns; all that can be done is to say why, plainly.
unsafe extern "C" fn display_lost(_: *mut Display) -> c_int {
    let _ = writeln!(std::io::stderr(), "neon-cabinet: the display has gone away");
    0
}

impl Desktop {
    pub fn connect() -> Result<Desktop, WindowError> {
        let missing = |library, package| {
            WindowError(format!("{library} is missing; install it (on Debian: apt install {package})."))
        };
        let xlib = Xlib::open().map_err(|_| missing("libX11", "libx11-6"))?;
        x11_dl::xcursor::Xcursor::open().map_err(|_| missing("libXcursor", "libxcursor1"))?;
        // SAFETY: a null name means the display in the environment. minifb asks for
        // thread support later, which Xlib allows only if it was asked for first.
        let display = unsafe {
            (xlib.XInitThreads)();
            (xlib.XOpenDisplay)(ptr::null())
        };
        if display.is_null() {
            return Err(WindowError(match std::env::var("DISPLAY") {
                Ok(name) if !name.is_empty() => {
                    format!("the X display '{name}' does not answer; check DISPLAY.")
                }
                _ => "there is no display (DISPLAY is not set); run it on a desktop with X11 or XWayland."
                    .into(),
            }));
        }
        // SAFETY: the display is open. Without the second call, a held key seems to be tapped over and over.
        unsafe {
            (xlib.XSetErrorHandler)(Some(ignore_error));
            (xlib.XSetIOErrorHandler)(Some(display_lost));
            (xlib.XkbSetDetectableAutoRepeat)(display, xlib::True, ptr::null_mut());
        }
        Ok(Desktop {
            xlib,
            display,
            window: 0,
            windowed_size: (0, 0),
            awaited_fullscreen: None,
            polls_until_insisting: None,
            stuck_keys: [0; 32],
        })
    }

    /// Whether `key` comes from this connection, so that minifb's word on it must be ignored.
    pub fn reports(key: Key) -> bool {
        keycodes::is_on_a_row(key)
    }

    pub fn options(&self, _is_fullscreen: bool) -> minifb::WindowOptions {
        minifb::WindowOptions::default()
    }

    pub fn attach(&mut self, window: &minifb::Window, windowed_size: (usize, usize), is_fullscreen: bool) {
        self.window = window.get_window_handle() as xlib::Window;
        (self.windowed_size, self.awaited_fullscreen) = (windowed_size, Some(is_fullscreen));
        // Only one connection may listen for clicks, so minifb's must stop first.
        if let Ok(RawDisplayHandle::Xlib(handle)) = window.display_handle().map(|handle| handle.as_raw())
            && let Some(theirs) = handle.display
        {
            // SAFETY: minifb's display is open for as long as `window` is borrowed.
            unsafe {
                (self.xlib.XSelectInput)(theirs.as_ptr().cast(), self.window, KEYS_AND_FOCUS);
                (self.xlib.XSync)(theirs.as_ptr().cast(), xlib::False);
            }
        }
        // SAFETY: see the type.
        unsafe {
            (self.xlib.XSelectInput)(
                self.display,
                self.window,
                KEYS_AND_FOCUS | POINTER | xlib::ExposureMask,
            );
            (self.xlib.XSync)(self.display, xlib::False);
        }
    }

    pub fn screen_size(&self) -> Option<(usize, usize)> {
        let root = self.root_attributes();
        Some((root.width as usize, root.height as usize))
    }

    /// Always `None`: here the window need not be made again.
    pub fn set_fullscreen(&mut self, is_fullscreen: bool) -> Option<(usize, usize)> {
        // SAFETY: see the type. The event is zeroed, and then filled in as EWMH describes it.
        unsafe {
            let root = self.root_attributes();
            if self.has_window_manager() {
                let mut event: XEvent = std::mem::zeroed();
                let message = &mut event.client_message;
                (message.type_, message.window, message.format) = (xlib::ClientMessage, self.window, 32);
                message.message_type = self.atom(c"_NET_WM_STATE");
                message.data.set_long(0, is_fullscreen.into());
                message.data.set_long(1, self.atom(c"_NET_WM_STATE_FULLSCREEN") as c_long);
                let mask = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
                (self.xlib.XSendEvent)(self.display, root.root, xlib::False, mask, &mut event);
            } else {
                let whole = (root.width, root.height);
                let (width, height) = if is_fullscreen {
                    whole
                } else {
                    (self.windowed_size.0 as c_int, self.windowed_size.1 as c_int)
                };
                let (left, top) = ((whole.0 - width).max(0) / 2, (whole.1 - height).max(0) / 2);
                (self.xlib.XMoveResizeWindow)(
                    self.display,
                    self.window,
                    left,
                    top,
                    width as c_uint,
                    height as c_uint,
                );
            }
            (self.xlib.XFlush)(self.display);
        }
        None
    }

    pub fn take_over(&mut self) {
        self.polls_until_insisting = Some(0);
        // SAFETY: see the type. Xlib writes 32 bytes.
        unsafe { (self.xlib.XQueryKeymap)(self.display, self.stuck_keys.as_mut_ptr().cast()) };
    }

    /// Notes that the key is now down or up, and says whether it is one of the stuck ones.
    fn is_stuck(&mut self, keycode: c_uint, is_down: bool) -> bool {
        let (byte, bit) = (&mut self.stuck_keys[keycode as usize / 8 % 32], 1 << (keycode % 8));
        *byte &= if is_down { u8::MAX } else { !bit };
        *byte & bit != 0
    }

    /// Again and again, since a monitor may be plugged in late, and another program may hold the keyboard at first.
    /// Left to a window manager, the cabinet's own Alt and Space would open its menu.
    fn insist(&mut self) {
        let (root, window) = (self.root_attributes(), self.attributes(self.window));
        if !self.has_window_manager() && (window.width, window.height) != (root.width, root.height) {
            self.set_fullscreen(true);
        }
        let (display, mode) = (self.display, xlib::GrabModeAsync);
        // SAFETY: see the type.
        unsafe {
            (self.xlib.XMapRaised)(display, self.window);
            (self.xlib.XGrabKeyboard)(display, self.window, xlib::False, mode, mode, xlib::CurrentTime);
            (self.xlib.XResetScreenSaver)(display);
            (self.xlib.XFlush)(display);
        }
    }

    pub fn poll(&mut self, _: &minifb::Window, events: &mut Vec<Event>) {
        if let Some(is_fullscreen) = self.awaited_fullscreen.filter(|_| self.is_viewable()) {
            self.awaited_fullscreen = None;
            if is_fullscreen {
                self.set_fullscreen(true);
            }
            if is_fullscreen || !self.has_window_manager() {
                // SAFETY: see the type.
                unsafe {
                    (self.xlib.XSetInputFocus)(
                        self.display,
                        self.window,
                        xlib::RevertToPointerRoot,
                        xlib::CurrentTime,
                    )
                };
            }
            events.push(Event::Exposed);
        }
        if let Some(polls) = self.polls_until_insisting.filter(|_| self.awaited_fullscreen.is_none()) {
            self.polls_until_insisting = Some(polls.checked_sub(1).unwrap_or(POLLS_PER_INSISTING));
            if polls == 0 {
                self.insist();
            }
        }
        // While this connection holds the keyboard, minifb hears none of it.
        let key_at =
            if self.polls_until_insisting.is_some() { keycodes::anywhere } else { keycodes::on_a_row };
        // SAFETY: see the type. Xlib fills in the event, whose type says which of its views is valid.
        unsafe {
            while (self.xlib.XPending)(self.display) > 0 {
                let mut event: XEvent = std::mem::zeroed();
                (self.xlib.XNextEvent)(self.display, &mut event);
                match event.get_type() {
                    kind @ (xlib::KeyPress | xlib::KeyRelease)
                        if self.is_stuck(event.key.keycode, kind == xlib::KeyPress) => {}
                    xlib::KeyPress => events.extend(key_at(event.key.keycode).map(Event::KeyDown)),
                    xlib::KeyRelease => events.extend(key_at(event.key.keycode).map(Event::KeyUp)),
                    xlib::MotionNotify => events.push(pointer_at(event.motion.x, event.motion.y)),
                    xlib::ButtonPress => {
                        events.push(pointer_at(event.button.x, event.button.y));
                        events.extend(pointer_button(event.button.button, true));
                    }
                    xlib::ButtonRelease => events.extend(pointer_button(event.button.button, false)),
                    xlib::FocusOut if event.focus_change.detail != xlib::NotifyPointer => {
                        events.push(Event::FocusLost)
                    }
                    xlib::Expose => events.push(Event::Exposed),
                    _ => {}
                }
            }
        }
    }

    fn attributes(&self, window: xlib::Window) -> xlib::XWindowAttributes {
        // SAFETY: see the type. All zeros is a valid value of the attributes.
        unsafe {
            let mut attributes = std::mem::zeroed();
            (self.xlib.XGetWindowAttributes)(self.display, window, &mut attributes);
            attributes
        }
    }

    fn root_attributes(&self) -> xlib::XWindowAttributes {
        // SAFETY: see the type.
        self.attributes(unsafe { (self.xlib.XDefaultRootWindow)(self.display) })
    }

    fn is_viewable(&self) -> bool {
        self.attributes(self.window).map_state == xlib::IsViewable
    }

    /// Only one client may redirect the root's children, and that is the manager.
    fn has_window_manager(&self) -> bool {
        self.root_attributes().all_event_masks & xlib::SubstructureRedirectMask != 0
    }

    fn atom(&self, name: &CStr) -> xlib::Atom {
        // SAFETY: see the type.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}

fn pointer_at(x: c_int, y: c_int) -> Event {
    Event::Pointer(point(x as f32 + 0.5, y as f32 + 0.5))
}

fn pointer_button(number: c_uint, is_down: bool) -> Option<Event> {
    match number {
        xlib::Button1 => Some(Event::Button(Button::Click, is_down)),
        xlib::Button3 => Some(Event::Button(Button::AltClick, is_down)),
        xlib::Button4 if is_down => Some(Event::Scroll(-1)),
        xlib::Button5 if is_down => Some(Event::Scroll(1)),
        _ => None,
    }
}
