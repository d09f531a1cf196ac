//! A second connection to the X server, for what minifb lacks on Linux: keys by
//! position, every click, fullscreen, shared memory, word of when the picture is wiped or hidden, and a kiosk's hold on the machine.

mod colors;
pub mod errors;
mod input_method;
mod keycodes;
mod kiosk;
mod placement;
pub mod server;
pub mod shared_memory;
mod xim;
pub mod xlib;

use x11rb::connection::Connection;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{EventMask, KeyPressEvent, NotifyDetail, Visibility};

use super::easel::Easel;
use super::events::{Event, WindowError};
use super::minifb_window::Minifb;
use engine::input::Button;
use input_method::InputMethod;
use kiosk::Kiosk;
use placement::Placement;
use raster::point;
use server::Server;
use shared_memory::SharedMemory;

pub struct Desktop {
    server: Server,
    placement: Placement,
    kiosk: Option<Kiosk>,
    input_method: Option<InputMethod>,
    has_been_polled: bool,
    /// `None` if it is not to be had at `shared_size`.
    shared_memory: Option<SharedMemory>,
    shared_size: (usize, usize),
}

impl Desktop {
    pub fn new(server: Server) -> Desktop {
        Desktop {
            server,
            placement: Placement::default(),
            kiosk: None,
            input_method: None,
            has_been_polled: false,
            shared_memory: None,
            shared_size: (0, 0),
        }
    }

    pub fn options(&self, _is_fullscreen: bool) -> minifb::WindowOptions {
        minifb::WindowOptions::default()
    }

    pub fn attach(
        &mut self,
        minifb: &minifb::Window,
        windowed_size: (usize, usize),
        is_fullscreen: bool,
    ) -> Result<(), WindowError> {
        let window = minifb.get_window_handle() as u32;
        self.placement = Placement { window, windowed_size, is_fullscreen, is_settled: false };
        // Only one connection may listen for clicks, so minifb's must stop first.
        let keys_and_focus = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
        xlib::restrict_minifb(minifb, keys_and_focus);
        let pointer = EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE | EventMask::POINTER_MOTION;
        let picture = EventMask::STRUCTURE_NOTIFY | EventMask::EXPOSURE | EventMask::VISIBILITY_CHANGE;
        self.server.listen(window, keys_and_focus | pointer | picture)?;
        self.server.listen(self.server.root, EventMask::STRUCTURE_NOTIFY)?;
        // A window manager may have changed it already.
        self.placement.tell_minifb_the_size(&self.server)
    }

    pub fn screen_size(&self) -> Option<(usize, usize)> {
        Some(self.server.screen_size)
    }

    pub fn encode<'a>(&'a mut self, pixels: &'a [u32]) -> &'a [u32] {
        self.server.colors.encode(pixels)
    }

    /// Draws straight into shared memory and presents that, or returns `false` where there is none.
    pub fn present_shared(&mut self, easel: &mut Easel) -> Result<bool, WindowError> {
        if std::mem::replace(&mut self.shared_size, easel.method.size) != easel.method.size {
            // The old memory goes first, to make room.
            self.shared_memory = None;
            self.shared_memory = SharedMemory::open(&self.server, self.placement.window, self.shared_size);
        }
        if self.shared_memory.as_mut().is_some_and(|memory| memory.present(easel).is_err()) {
            self.shared_memory = None;
        }
        self.server.connection.flush()?;
        Ok(self.shared_memory.is_some())
    }

    /// Always `None`: here the window need not be made again.
    pub fn set_fullscreen(&mut self, is_fullscreen: bool) -> Result<Option<(usize, usize)>, WindowError> {
        self.placement.is_fullscreen = is_fullscreen;
        self.placement.apply(&self.server)?;
        self.server.connection.flush()?;
        Ok(None)
    }

    pub fn take_over(&mut self, minifb: &minifb::Window) -> Result<(), WindowError> {
        // From now on minifb hears only the keys that are passed to it.
        xlib::restrict_minifb(minifb, EventMask::FOCUS_CHANGE);
        self.kiosk = Some(Kiosk::new(&self.server)?);
        Ok(())
    }

    pub fn poll(&mut self, minifb: &mut Minifb, events: &mut Vec<Event>) -> Result<(), WindowError> {
        // An input method would hear nothing while a kiosk holds the keyboard.
        if !std::mem::replace(&mut self.has_been_polled, true) && self.kiosk.is_none() {
            self.input_method = InputMethod::start(self.placement.window);
        }
        self.poll_keyboard(minifb, events);
        let mut was_resized = false;
        while let Some(event) = self.server.connection.poll_for_event()? {
            was_resized |= matches!(event, XEvent::ConfigureNotify(_));
            self.hear(event, minifb, events)?;
        }
        if was_resized {
            self.placement.tell_minifb_the_size(&self.server)?;
            self.poll_keyboard(minifb, events);
        }
        if !self.placement.is_settled {
            self.placement.settle(&self.server)?;
            events.extend(self.placement.is_settled.then_some(Event::Exposed));
        }
        if self.placement.is_settled && self.kiosk.as_mut().is_some_and(Kiosk::is_due) {
            self.placement.keep_screen_filled(&self.server)?;
            kiosk::insist(&self.server, self.placement.window)?;
        }
        Ok(self.server.connection.flush()?)
    }

    /// Appends the text, and the keys that go by name and not by position.
    fn poll_keyboard(&mut self, minifb: &mut Minifb, events: &mut Vec<Event>) {
        if let Some(method) = &mut self.input_method
            && !method.poll(events)
        {
            self.input_method = None;
        }
        minifb.poll(events, |event| match (event, &self.input_method) {
            (_, Some(method)) if method.reports(event) => false,
            (Event::KeyDown(key) | Event::KeyUp(key), _) => {
                self.kiosk.is_none() && !keycodes::is_on_a_row(*key)
            }
            _ => true,
        });
    }

    fn hear(
        &mut self,
        event: XEvent,
        minifb: &mut Minifb,
        events: &mut Vec<Event>,
    ) -> Result<(), WindowError> {
        match event {
            XEvent::KeyPress(key) => self.hear_key(key, true, minifb, events)?,
            XEvent::KeyRelease(key) => self.hear_key(key, false, minifb, events)?,
            XEvent::MotionNotify(motion) => events.push(pointer_at(motion.event_x, motion.event_y)),
            XEvent::ButtonPress(button) => {
                events.push(pointer_at(button.event_x, button.event_y));
                events.extend(pointer_button(button.detail, true));
            }
            XEvent::ButtonRelease(button) => events.extend(pointer_button(button.detail, false)),
            XEvent::FocusOut(focus) if focus.detail != NotifyDetail::POINTER => events.push(Event::FocusLost),
            XEvent::UnmapNotify(_) => events.push(Event::Hidden),
            XEvent::VisibilityNotify(change) if change.state == Visibility::FULLY_OBSCURED => {
                events.push(Event::Hidden)
            }
            XEvent::Expose(_) => events.push(Event::Exposed),
            XEvent::ConfigureNotify(screen) if screen.window == self.server.root => {
                self.server.screen_size = (screen.width.into(), screen.height.into());
                self.placement.keep_screen_filled(&self.server)?;
            }
            // A window manager has come or gone, or the window is back without one to give it the focus.
            XEvent::ReparentNotify(_) => self.placement.is_settled = false,
            XEvent::MapNotify(_) if !self.server.has_window_manager()? => self.placement.is_settled = false,
            XEvent::DestroyNotify(_) => events.push(Event::Closed),
            _ => {}
        }
        Ok(())
    }

    fn hear_key(
        &mut self,
        event: KeyPressEvent,
        is_down: bool,
        minifb: &mut Minifb,
        events: &mut Vec<Event>,
    ) -> Result<(), WindowError> {
        let keycode = event.detail;
        let report = if is_down { Event::KeyDown } else { Event::KeyUp };
        let Some(kiosk) = &mut self.kiosk else {
            events.extend(keycodes::on_a_row(keycode).map(report));
            return Ok(());
        };
        if kiosk.is_stuck(keycode, is_down) {
            return Ok(());
        }
        events.extend(keycodes::anywhere(keycode).map(report));
        if is_down {
            // Only minifb knows what a key types. Asking about each in turn keeps text and Backspace in order.
            self.server.tell_minifb(self.placement.window, event)?;
            self.poll_keyboard(minifb, events);
        }
        Ok(())
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        if let Some(method) = &self.input_method {
            method.wait_for_end();
        }
    }
}

fn pointer_at(x: i16, y: i16) -> Event {
    Event::Pointer(point(f32::from(x) + 0.5, f32::from(y) + 0.5))
}

fn pointer_button(number: u8, is_down: bool) -> Option<Event> {
    const LEFT: u8 = 1;
    const RIGHT: u8 = 3;
    const WHEEL_UP: u8 = 4;
    const WHEEL_DOWN: u8 = 5;
    match number {
        LEFT => Some(Event::Button(Button::Click, is_down)),
        RIGHT => Some(Event::Button(Button::AltClick, is_down)),
        WHEEL_UP if is_down => Some(Event::Scroll(-1)),
        WHEEL_DOWN if is_down => Some(Event::Scroll(1)),
        _ => None,
    }
}
