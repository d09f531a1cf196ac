//! The window: minifb presents the frame and reads the keyboard.

use std::cell::RefCell;
use std::rc::Rc;

use super::desktop::Desktop;
use crate::engine::input::Button;
use crate::engine::key::{Key, with_all_keys};
use crate::raster::{Frame, Point};

const TITLE: &str = "Neon Cabinet";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    KeyDown(Key),
    KeyUp(Key),
    Typed(char),
    /// In window pixels.
    Pointer(Point),
    /// A button of the pointer, and whether it is now down.
    Button(Button, bool),
    /// -1 for a notch up, 1 for down.
    Scroll(i32),
    FocusLost,
    /// Some of the picture was wiped, and must be presented again.
    Exposed,
    Closed,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "cannot open a window: {0}\nWithout one, 'neon-cabinet shot dodger --ticks 600 --bot good --out dodger.png' draws a picture."
)]
pub struct WindowError(pub(super) String);

macro_rules! key_from_minifb {
    ($($name:ident)*) => {
        fn key_from_minifb(key: minifb::Key) -> Option<Key> {
            match key {
                $(minifb::Key::$name => Some(Key::$name),)*
                _ => None,
            }
        }
    };
}
with_all_keys!(key_from_minifb);

/// Hears each key as it happens. Asking once a frame would miss a short tap.
struct KeyListener(Rc<RefCell<Vec<Event>>>);

impl minifb::InputCallback for KeyListener {
    fn add_char(&mut self, code: u32) {
        self.0.borrow_mut().extend(char::from_u32(code).map(Event::Typed));
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        if let Some(key) = key_from_minifb(key).filter(|&key| !Desktop::reports(key)) {
            self.0.borrow_mut().push(if is_down { Event::KeyDown(key) } else { Event::KeyUp(key) });
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizing {
    Exact,
    /// Smaller, in the same proportions, if the screen is.
    ShrunkToFit,
}

/// What a window would open on, or why none can.
pub fn probe() -> Result<String, String> {
    let desktop = Desktop::connect().map_err(|error| error.0)?;
    Ok(desktop
        .screen_size()
        .map_or_else(|| "the desktop".into(), |(width, height)| format!("X11, {width}x{height}")))
}

pub struct Window {
    window: minifb::Window,
    desktop: Desktop,
    heard: Rc<RefCell<Vec<Event>>>,
    had_focus: bool,
    is_in_background: bool,
    is_fullscreen: bool,
    has_taken_over: bool,
}

impl Window {
    pub fn open(
        mut size: (usize, usize),
        sizing: Sizing,
        is_fullscreen: bool,
    ) -> Result<Window, WindowError> {
        let mut desktop = Desktop::connect()?;
        if let Some((width, height)) = desktop.screen_size().filter(|_| sizing == Sizing::ShrunkToFit) {
            size = (
                size.0.min(width).min(size.0 * height / size.1),
                size.1.min(height).min(size.1 * width / size.0),
            );
        }
        let heard = Rc::default();
        let window = create(size, desktop.options(is_fullscreen), &heard)?;
        desktop.attach(&window, size, is_fullscreen);
        Ok(Window {
            window,
            desktop,
            heard,
            had_focus: false,
            is_in_background: false,
            is_fullscreen,
            has_taken_over: false,
        })
    }

    /// For a kiosk: hides the pointer, keeps the keyboard from everything else, and keeps the screen lit.
    pub fn take_over(&mut self) {
        self.window.set_cursor_visibility(false);
        self.desktop.take_over();
        self.has_taken_over = true;
    }

    pub fn size(&self) -> (usize, usize) {
        self.window.get_size()
    }

    /// Whether it has had the focus, and lost it.
    pub fn is_in_background(&self) -> bool {
        self.is_in_background && !self.has_taken_over
    }

    pub fn fits_on_screen(&self) -> bool {
        self.desktop
            .screen_size()
            .is_none_or(|(width, height)| self.size().0 <= width && self.size().1 <= height)
    }

    /// Appends what has happened since the last call.
    pub fn poll(&mut self, events: &mut Vec<Event>) {
        self.window.update();
        events.append(&mut self.heard.borrow_mut());
        self.desktop.poll(&self.window, events);
        // With no window manager there may never be a focus, so only losing it counts.
        let has_focus = self.window.is_active();
        if std::mem::replace(&mut self.had_focus, has_focus) && !has_focus {
            self.is_in_background = true;
            events.push(Event::FocusLost);
        }
        self.is_in_background &= !has_focus;
        if !self.window.is_open() {
            events.push(Event::Closed);
        }
    }

    pub fn present(&mut self, frame: &Frame) -> Result<(), minifb::Error> {
        if frame.pixels().is_empty() {
            return Ok(());
        }
        self.window.update_with_buffer(frame.pixels(), frame.width(), frame.height())
    }

    pub fn set_fullscreen(&mut self, is_fullscreen: bool) -> Result<(), WindowError> {
        if std::mem::replace(&mut self.is_fullscreen, is_fullscreen) != is_fullscreen
            && let Some(size) = self.desktop.set_fullscreen(self.is_fullscreen)
        {
            self.window = create(size, self.desktop.options(self.is_fullscreen), &self.heard)?;
            self.heard.borrow_mut().extend([Event::FocusLost, Event::Exposed]);
        }
        Ok(())
    }
}

fn create(
    (width, height): (usize, usize),
    options: minifb::WindowOptions,
    heard: &Rc<RefCell<Vec<Event>>>,
) -> Result<minifb::Window, WindowError> {
    // Frames are drawn at the window's size, and minifb's other modes are slower even then.
    let options = minifb::WindowOptions { resize: true, scale_mode: minifb::ScaleMode::UpperLeft, ..options };
    let mut window = minifb::Window::new(TITLE, width, height, options)
        .map_err(|error| WindowError(format!("{error:?}")))?;
    // minifb's own pacing runs slow, at 59.3 Hz.
    window.set_target_fps(0);
    window.set_input_callback(Box::new(KeyListener(heard.clone())));
    Ok(window)
}
