//! A second connection to the X server, for what minifb lacks on Linux: keys by
//! position, every click, the focus, monitors and their power, fullscreen, shared memory, word of when the picture is wiped or hidden, and a kiosk's hold on the machine.

mod colors;
pub mod errors;
mod identity;
mod input_method;
mod keymap;
mod kiosk;
mod monitor;
mod placement;
mod power;
pub mod server;
pub mod shared_memory;
mod xim;
pub mod xlib;

use x11rb::connection::Connection;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{
    ConnectionExt, EventMask, FocusInEvent, KeyPressEvent, NotifyDetail, NotifyMode, Visibility,
};

use super::easel::Easel;
use super::events::{Event, WindowError};
use super::minifb_window::Minifb;
use cabinet::machine::Backlight;
use engine::input::Button;
use errors::unless_refused;
use input_method::InputMethod;
use keymap::Keymap;
use kiosk::Kiosk;
use placement::Placement;
use power::Power;
use raster::{Frame, point};
use server::Server;
use shared_memory::SharedMemory;

/// Each of minifb's polls wakes the server. It is polled at once for whatever is passed to it, so between those
/// it has only the window's close button to hear.
const POLLS_PER_MINIFB_POLL: u32 = 6;

pub struct Desktop {
    server: Server,
    placement: Placement,
    kiosk: Option<Kiosk>,
    /// `None` until it is read, and again when it changes.
    keymap: Option<Keymap>,
    keycodes_down: Vec<u8>,
    power: Power,
    input_method: Option<InputMethod>,
    has_been_polled: bool,
    polls_since_minifb: u32,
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
            keymap: None,
            keycodes_down: Vec::new(),
            power: Power::default(),
            input_method: None,
            has_been_polled: false,
            polls_since_minifb: 0,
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
        identity::introduce(&self.server, window)?;
        let keys_and_focus = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
        self.server.listen(window, keys_and_focus)?;
        // From now on minifb hears only what is passed to it. Until then, nobody else may listen for clicks.
        xlib::deafen_minifb(minifb);
        let pointer = EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE | EventMask::POINTER_MOTION;
        let picture = EventMask::STRUCTURE_NOTIFY | EventMask::EXPOSURE | EventMask::VISIBILITY_CHANGE;
        self.server.listen(window, keys_and_focus | pointer | picture)?;
        self.server.listen(self.server.root, EventMask::STRUCTURE_NOTIFY)?;
        let monitor = monitor::primary(&self.server)?;
        if (monitor.width.into(), monitor.height.into()) != self.server.screen_size {
            self.placement.move_to_monitor(&self.server, false)?;
        }
        // A window manager may have changed it already.
        self.placement.tell_minifb_the_size(&self.server)
    }

    pub fn screen_size(&self) -> Option<(usize, usize)> {
        Some(self.server.screen_size)
    }

    pub fn suitable_size(&self, size: (usize, usize)) -> Result<(usize, usize), WindowError> {
        monitor::suitable_size(&self.server, size)
    }

    pub fn set_icon(&mut self, icon: &Frame) -> Result<(), WindowError> {
        identity::set_icon(&self.server, self.placement.window, icon)
    }

    pub fn set_backlight(&mut self, wanted: Backlight) -> Result<(), WindowError> {
        self.power.follow(wanted, &self.server)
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

    pub fn take_over(&mut self, _: &minifb::Window) -> Result<(), WindowError> {
        self.kiosk = Some(Kiosk::new(&self.server)?);
        Ok(())
    }

    pub fn poll(&mut self, minifb: &mut Minifb, events: &mut Vec<Event>) -> Result<(), WindowError> {
        // An input method would hear nothing while a kiosk holds the keyboard.
        if !std::mem::replace(&mut self.has_been_polled, true) && self.kiosk.is_none() {
            self.input_method = InputMethod::start(self.placement.window);
        }
        self.keymap(events)?;
        self.polls_since_minifb += 1;
        if self.polls_since_minifb >= POLLS_PER_MINIFB_POLL || !self.placement.is_settled {
            self.poll_keyboard(minifb, events);
        } else {
            self.poll_input_method(events);
        }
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

    /// Reads it if need be, and then tells what is printed on the keys.
    fn keymap(&mut self, events: &mut Vec<Event>) -> Result<&Keymap, WindowError> {
        let keymap = match self.keymap.take() {
            Some(keymap) => keymap,
            None => Keymap::read(&self.server)
                .inspect(|keymap| events.push(Event::Keycaps(Box::new(keymap.keycaps))))?,
        };
        Ok(self.keymap.insert(keymap))
    }

    fn poll_input_method(&mut self, events: &mut Vec<Event>) {
        if let Some(method) = &mut self.input_method
            && !method.poll(events)
        {
            self.input_method = None;
        }
    }

    /// Appends the text that has been typed.
    fn poll_keyboard(&mut self, minifb: &mut Minifb, events: &mut Vec<Event>) {
        self.poll_input_method(events);
        self.polls_since_minifb = 0;
        minifb.poll(events, |event| {
            !matches!(event, Event::KeyDown(_) | Event::KeyUp(_)) && !self.is_left_to_input_method(event)
        });
    }

    fn is_left_to_input_method(&self, event: &Event) -> bool {
        self.input_method.as_ref().is_some_and(|method| method.reports(event))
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
            XEvent::FocusIn(focus) => self.hear_focus(focus, true, minifb, events)?,
            XEvent::FocusOut(focus) => self.hear_focus(focus, false, minifb, events)?,
            XEvent::XkbNewKeyboardNotify(_)
            | XEvent::XkbMapNotify(_)
            | XEvent::XkbStateNotify(_)
            | XEvent::MappingNotify(_) => self.keymap = None,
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
        if self.kiosk.as_mut().is_some_and(|kiosk| kiosk.is_stuck(keycode, is_down)) {
            return Ok(());
        }
        self.report_key(keycode, is_down, events)?;
        if is_down {
            // Only minifb knows what a key types. Asking about each in turn keeps text and Backspace in order.
            self.server.tell_minifb(self.placement.window, event)?;
            self.poll_keyboard(minifb, events);
        }
        Ok(())
    }

    fn report_key(&mut self, keycode: u8, is_down: bool, events: &mut Vec<Event>) -> Result<(), WindowError> {
        self.keycodes_down.retain(|&down| down != keycode);
        self.keycodes_down.extend(is_down.then_some(keycode));
        let event =
            self.keymap(events)?.key(keycode).map(if is_down { Event::KeyDown } else { Event::KeyUp });
        // A release too many is harmless, and one too few is a stuck key.
        events.extend(event.filter(|event| !is_down || !self.is_left_to_input_method(event)));
        Ok(())
    }

    /// A window manager's hotkey, such as the one for volume, only borrows the keyboard.
    fn hear_focus(
        &mut self,
        focus: FocusInEvent,
        has_come: bool,
        minifb: &mut Minifb,
        events: &mut Vec<Event>,
    ) -> Result<(), WindowError> {
        if focus.mode == NotifyMode::UNGRAB && has_come {
            let held =
                unless_refused(self.server.connection.query_keymap()?.reply())?.unwrap_or_default().keys;
            for keycode in self.keycodes_down.clone() {
                if held[usize::from(keycode / 8)] & 1 << (keycode % 8) == 0 {
                    self.report_key(keycode, false, events)?;
                }
            }
        }
        if focus.mode != NotifyMode::GRAB && focus.mode != NotifyMode::UNGRAB {
            events.extend((!has_come && focus.detail != NotifyDetail::POINTER).then_some(Event::FocusLost));
            self.server.tell_minifb(self.placement.window, focus)?;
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
