//! The input method's thread: Xlib's side of the X Input Method protocol.

#![allow(unsafe_code, reason = "Xlib is a C library")]

use std::ffi::{CStr, c_int, c_long, c_uint, c_void};
use std::ptr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;

use x11_dl::keysym::{XK_BackSpace, XK_Return};
use x11_dl::xlib::{self, XEvent, XIC, XIM, XKeyEvent, XPointer};

use super::xlib::Display;
use crate::screen::events::Event;
use engine::key::Key;

/// After so long with no event, the method is asked a question to see that it is alive.
const QUIET_MILLISECONDS: c_int = 300;
const USUAL_TEXT_BYTES: usize = 64;
const EVENTS: c_long =
    xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask | xlib::StructureNotifyMask;
/// Ends the list of arguments of a variadic Xlib function.
const END: *mut c_void = ptr::null_mut();

/// Xlib frees `method` and `context` when their server dies, and `has_died` is raised just before.
/// Every `unsafe` block here relies on its being checked after each call that reads events.
struct Client<'a> {
    display: &'a Display,
    method: XIM,
    context: XIC,
    has_died: &'a AtomicBool,
}

unsafe extern "C" fn note_death(_: XIM, has_died: XPointer, _: XPointer) {
    // SAFETY: it is the flag that `Client::open` gave, which outlives the display.
    unsafe { &*has_died.cast::<AtomicBool>() }.store(true, Ordering::Relaxed);
}

/// Sends what is typed in `window`, until that or the method is gone, or nobody listens.
pub fn listen(modifiers: &CStr, window: u32, batches: &Sender<Vec<Event>>) {
    let has_died = AtomicBool::new(false);
    let Ok(display) = Display::open() else { return };
    let Some(client) = Client::open(&display, modifiers, window.into(), &has_died) else { return };
    let mut batch = Vec::new();
    while batches.send(batch).is_ok() {
        batch = Vec::new();
        if !client.wait_for_events() {
            client.ask_a_question();
        }
        if !client.read(window.into(), &mut batch) {
            // Closing the method would wait for its answer. It sees the connection close instead.
            return;
        }
    }
}

impl<'a> Client<'a> {
    fn open(
        display: &'a Display,
        modifiers: &CStr,
        window: xlib::Window,
        has_died: &'a AtomicBool,
    ) -> Option<Client<'a>> {
        let library = &display.library;
        let method = display.open_input_method(modifiers)?;
        let on_death = xlib::XIMCallback {
            client_data: ptr::from_ref(has_died).cast_mut().cast(),
            callback: Some(note_death),
        };
        // SAFETY: the display and the method are open. Each name is followed by a value of its type,
        // and Xlib copies the callback.
        let context = unsafe {
            (library.XSetIMValues)(method, xlib::XNDestroyCallback_0.as_ptr(), &raw const on_death, END);
            (library.XCreateIC)(
                method,
                xlib::XNInputStyle_0.as_ptr(),
                c_long::from(xlib::XIMPreeditNothing | xlib::XIMStatusNothing),
                xlib::XNClientWindow_0.as_ptr(),
                window,
                xlib::XNFocusWindow_0.as_ptr(),
                window,
                END,
            )
        };
        if context.is_null() || has_died.load(Ordering::Relaxed) {
            return None;
        }
        // SAFETY: see the type.
        unsafe {
            (library.XSetICFocus)(context);
            (library.XkbSetDetectableAutoRepeat)(display.raw, xlib::True, ptr::null_mut());
            (library.XSelectInput)(display.raw, window, EVENTS);
        }
        Some(Client { display, method, context, has_died })
    }

    /// Says whether any came within [`QUIET_MILLISECONDS`].
    fn wait_for_events(&self) -> bool {
        let Display { library, raw } = self.display;
        // SAFETY: the display, and so its socket, is open.
        unsafe {
            let mut socket =
                libc::pollfd { fd: (library.XConnectionNumber)(*raw), events: libc::POLLIN, revents: 0 };
            (library.XPending)(*raw) > 0 || libc::poll(&mut socket, 1, QUIET_MILLISECONDS) != 0
        }
    }

    /// Does not return while the method hangs, so the batches stop.
    fn ask_a_question(&self) {
        let library = &self.display.library;
        let mut styles: *mut c_void = ptr::null_mut();
        // SAFETY: see the type. Xlib allocates the answer, if there is one.
        unsafe {
            (library.XGetIMValues)(self.method, xlib::XNQueryInputStyle_0.as_ptr(), &raw mut styles, END);
            (library.XFree)(styles);
        }
    }

    /// Appends what the method lets through, and says whether it and the window are still there.
    fn read(&self, window: xlib::Window, batch: &mut Vec<Event>) -> bool {
        let Display { library, raw } = self.display;
        let is_alive = || !self.has_died.load(Ordering::Relaxed);
        // SAFETY: see the type. Xlib fills in the event, whose type says which of its views is valid.
        unsafe {
            while is_alive() && (library.XPending)(*raw) > 0 {
                let mut event: XEvent = std::mem::zeroed();
                (library.XNextEvent)(*raw, &mut event);
                if (library.XFilterEvent)(&mut event, 0) != xlib::False || !is_alive() {
                    continue;
                }
                match event.get_type() {
                    xlib::KeyPress => {
                        batch.extend(self.editing_key(&mut event.key).map(Event::KeyDown));
                        batch.extend(self.text(&mut event.key).chars().map(Event::Typed));
                    }
                    xlib::KeyRelease => batch.extend(self.editing_key(&mut event.key).map(Event::KeyUp)),
                    xlib::FocusIn => (library.XSetICFocus)(self.context),
                    xlib::FocusOut => (library.XUnsetICFocus)(self.context),
                    xlib::DestroyNotify if event.destroy_window.window == window => return false,
                    _ => {}
                }
            }
        }
        is_alive()
    }

    fn editing_key(&self, event: &mut XKeyEvent) -> Option<Key> {
        // SAFETY: the event is from this display.
        let symbol = unsafe { (self.display.library.XLookupKeysym)(event, 0) } as c_uint;
        if symbol == XK_Return {
            Some(Key::Enter)
        } else if symbol == XK_BackSpace {
            Some(Key::Backspace)
        } else {
            None
        }
    }

    fn text(&self, event: &mut XKeyEvent) -> String {
        let mut bytes = vec![0_u8; USUAL_TEXT_BYTES];
        loop {
            let mut status = 0;
            // SAFETY: see the type. Xlib writes no more bytes than it is told of.
            let length = unsafe {
                (self.display.library.Xutf8LookupString)(
                    self.context,
                    event,
                    bytes.as_mut_ptr().cast(),
                    bytes.len() as c_int,
                    ptr::null_mut(),
                    &mut status,
                )
            };
            let length = length.max(0) as usize;
            if status != xlib::XBufferOverflow || length <= bytes.len() {
                bytes.truncate(length);
                return String::from_utf8_lossy(&bytes).into_owned();
            }
            bytes.resize(length, 0);
        }
    }
}
