//! Typing through the input method that `XMODIFIERS` names, such as IBus. That is another program, which
//! may be absent, die or hang, so it gets a thread and a connection of its own. While it answers, text
//! comes from here, and so do Enter and Backspace, which it may use itself. Otherwise they come from minifb.

use std::ffi::CString;
use std::os::unix::ffi::OsStrExt;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

use super::{xim, xlib};
use crate::screen::events::Event;
use engine::key::Key;

/// About a second and a half. Counting polls leaves out any time for which the X server itself was frozen.
const MOST_SILENT_POLLS: u32 = 90;
const CLOSING_PATIENCE: Duration = Duration::from_millis(300);
const EDITING_KEYS: [Key; 2] = [Key::Enter, Key::Backspace];

pub struct InputMethod {
    /// Each batch, even an empty one, also says that the method is alive.
    batches: Receiver<Vec<Event>>,
    /// `None` until it first answers.
    silent_polls: Option<u32>,
}

impl InputMethod {
    /// Returns at once. `None` if no method is named.
    pub fn start(window: u32) -> Option<InputMethod> {
        let modifiers = CString::new(xlib::hide_input_method()?.as_bytes()).ok()?;
        let (sender, batches) = mpsc::channel();
        let thread = std::thread::Builder::new().name("input method".into());
        thread.spawn(move || xim::listen(&modifiers, window, &sender)).ok()?;
        Some(InputMethod { batches, silent_polls: None })
    }

    /// Whether such events come from here now, so that minifb's must be ignored.
    pub fn reports(&self, event: &Event) -> bool {
        match event {
            _ if self.silent_polls.is_none() => false,
            Event::KeyDown(key) | Event::KeyUp(key) => EDITING_KEYS.contains(key),
            _ => matches!(event, Event::Typed(_)),
        }
    }

    /// Appends what has been typed, and says whether the method is still worth asking.
    pub fn poll(&mut self, events: &mut Vec<Event>) -> bool {
        let has_ended = loop {
            match self.batches.try_recv() {
                Ok(batch) => {
                    events.extend(batch);
                    self.silent_polls = Some(0);
                }
                Err(error) => break error == TryRecvError::Disconnected,
            }
        };
        let Some(silent_polls) = &mut self.silent_polls else { return !has_ended };
        *silent_polls += 1;
        if has_ended || *silent_polls > MOST_SILENT_POLLS {
            // It may have kept a release to itself.
            events.extend(EDITING_KEYS.map(Event::KeyUp));
            return false;
        }
        true
    }

    /// For once the window is destroyed, which ends the thread. It should be out of Xlib before the process ends.
    pub fn wait_for_end(&self) {
        let started = std::time::Instant::now();
        while let Some(left) = CLOSING_PATIENCE.checked_sub(started.elapsed())
            && self.batches.recv_timeout(left).is_ok()
        {}
    }
}
