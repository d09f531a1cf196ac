//! Pads on Linux, read straight from `/dev/input`.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use evdev::{AbsoluteAxisCode, Device, EventSummary, InputEvent, KeyCode};

use super::{Axis, Change, Pad, Role, Seats};
use crate::engine::input::Control;

/// Nothing announces a new pad, so the folder is looked at this often.
const RESCAN_EVERY: Duration = Duration::from_secs(2);

const AXES: [(AbsoluteAxisCode, Axis); 4] = [
    (AbsoluteAxisCode::ABS_X, Axis::Across),
    (AbsoluteAxisCode::ABS_Y, Axis::Down),
    (AbsoluteAxisCode::ABS_HAT0X, Axis::Across),
    (AbsoluteAxisCode::ABS_HAT0Y, Axis::Down),
];

/// A gamepad's names come first, then those of a joystick, which is what encoders claim to be.
fn role(key: KeyCode) -> Option<Role> {
    Some(Role::Control(match key {
        KeyCode::BTN_SOUTH | KeyCode::BTN_TRIGGER => Control::A,
        KeyCode::BTN_EAST | KeyCode::BTN_THUMB => Control::B,
        KeyCode::BTN_WEST | KeyCode::BTN_THUMB2 => Control::C,
        KeyCode::BTN_NORTH | KeyCode::BTN_TOP => Control::D,
        KeyCode::BTN_DPAD_LEFT | KeyCode::BTN_TRIGGER_HAPPY1 => Control::Left,
        KeyCode::BTN_DPAD_RIGHT | KeyCode::BTN_TRIGGER_HAPPY2 => Control::Right,
        KeyCode::BTN_DPAD_UP | KeyCode::BTN_TRIGGER_HAPPY3 => Control::Up,
        KeyCode::BTN_DPAD_DOWN | KeyCode::BTN_TRIGGER_HAPPY4 => Control::Down,
        KeyCode::BTN_START | KeyCode::BTN_BASE4 => return Some(Role::Start),
        KeyCode::BTN_SELECT | KeyCode::BTN_BASE3 => return Some(Role::Select),
        _ => return None,
    }))
}

/// The least and the most that each of [`AXES`] reports.
type Ranges = [(i32, i32); AXES.len()];

fn hear(event: InputEvent, ranges: &Ranges, pad: &mut Pad, changes: &mut Vec<Change>) {
    let part = u32::from(event.code());
    match event.destructure() {
        EventSummary::Key(_, key, value) => {
            role(key).into_iter().for_each(|role| pad.button(part, role, value != 0, changes))
        }
        EventSummary::AbsoluteAxis(_, code, value) => {
            for (&(_, axis), &(least, most)) in
                AXES.iter().zip(ranges).filter(|((known, _), (least, most))| *known == code && least < most)
            {
                pad.axis(
                    part,
                    axis,
                    2.0 * (value as f32 - least as f32) / (most as f32 - least as f32) - 1.0,
                    changes,
                );
            }
        }
        _ => {}
    }
}

fn event_files() -> Vec<PathBuf> {
    let files = std::fs::read_dir("/dev/input").into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<PathBuf> = files
        .filter(|path| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("event")))
        .collect();
    // By number, which keeps the two halves of one board in order.
    files.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
    files
}

/// The pads among `files`, in the order of their sockets, and those of `files` that may not be opened.
fn open_pads<'a>(files: impl Iterator<Item = &'a Path>) -> (Vec<Device>, Vec<&'a Path>) {
    let (mut pads, mut forbidden) = (Vec::new(), Vec::new());
    for file in files {
        match Device::open(file) {
            Ok(device)
                if device.supported_keys().is_some_and(|keys| {
                    keys.iter().any(|key| role(key) == Some(Role::Control(Control::A)))
                }) =>
            {
                pads.push(device)
            }
            Err(error) if error.kind() == ErrorKind::PermissionDenied => forbidden.push(file),
            _ => {}
        }
    }
    pads.sort_by(|first, second| first.physical_path().cmp(&second.physical_path()));
    (pads, forbidden)
}

/// The pads that can be used, or why there may be some that cannot.
pub fn probe() -> Result<String, String> {
    let files = event_files();
    match open_pads(files.iter().map(PathBuf::as_path)) {
        (pads, _) if !pads.is_empty() => {
            Ok(pads.iter().map(|pad| pad.name().unwrap_or("a pad")).collect::<Vec<_>>().join(", "))
        }
        (_, forbidden) if forbidden.is_empty() => Ok("none; one can be plugged in at any time".into()),
        (_, forbidden) => Err(format!(
            "none found, but {} devices in /dev/input may not be opened; if one is a pad, run 'sudo usermod -aG input $USER' and log in again",
            forbidden.len()
        )),
    }
}

pub struct Pads {
    pub seats: Seats,
    found: Receiver<Vec<Device>>,
    connected: Vec<(Device, Ranges, Pad)>,
}

impl Pads {
    /// Looks for pads on a thread of its own, since opening a device can take longer than a frame.
    pub fn open(seats: Seats) -> Pads {
        let (finder, found) = mpsc::channel();
        std::thread::spawn(move || {
            // A replugged pad may get its old name, but its file is a new one.
            let identity = |file: &Path| file.metadata().ok().map(|metadata| metadata.ino());
            let mut examined = HashSet::new();
            loop {
                let files = event_files();
                let (pads, forbidden) = open_pads(
                    files.iter().map(PathBuf::as_path).filter(|file| !examined.contains(&identity(file))),
                );
                examined = files
                    .iter()
                    .filter(|file| !forbidden.contains(&file.as_path()))
                    .map(|file| identity(file))
                    .collect();
                let pads = pads.into_iter().filter(|pad| pad.set_nonblocking(true).is_ok());
                if finder.send(pads.collect()).is_err() {
                    return;
                }
                std::thread::sleep(RESCAN_EVERY);
            }
        });
        Pads { seats, found, connected: Vec::new() }
    }

    /// Appends what has changed since the last call, and says whether a pad was seated.
    pub fn poll(&mut self, changes: &mut Vec<Change>) -> bool {
        // First the unplugged go, so that a replugged pad finds its seat free.
        self.read(changes);
        let mut found: Vec<Device> = self.found.try_iter().flatten().collect();
        // A stranger must not take the seat of a pad that was found with it.
        found.sort_by_key(|device| !self.seats.knows(device.physical_path()));
        let is_any_seated = !found.is_empty();
        for device in found {
            let limits = |code| {
                device
                    .get_absinfo()
                    .ok()?
                    .find(|(known, _)| *known == code)
                    .map(|(_, axis)| (axis.minimum(), axis.maximum()))
            };
            let (ranges, pad) = (
                AXES.map(|(code, _)| limits(code).unwrap_or_default()),
                Pad::joining(
                    &mut self.seats,
                    device.physical_path(),
                    self.connected.iter().map(|(.., pad)| pad.player),
                ),
            );
            self.connected.push((device, ranges, pad));
        }
        is_any_seated
    }

    fn read(&mut self, changes: &mut Vec<Change>) {
        self.connected.retain_mut(|(device, ranges, pad)| {
            match device.fetch_events() {
                Ok(events) => events.for_each(|event| hear(event, ranges, pad, changes)),
                Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
                Err(_) => {
                    pad.unplug(changes);
                    return false;
                }
            }
            true
        });
    }
}

#[cfg(test)]
mod tests {
    use evdev::EventType;

    use super::*;
    use crate::engine::input::{Button, Player};

    const LEFT: Button = Control::Left.button();

    fn changes_from(pad: &mut Pad, events: &[(EventType, u16, i32)]) -> Vec<Change> {
        let (ranges, mut changes) = ([(0, 255), (-32_768, 32_767), (-1, 1), (0, 0)], Vec::new());
        events.iter().for_each(|&(kind, code, value)| {
            hear(InputEvent::new(kind.0, code, value), &ranges, pad, &mut changes)
        });
        changes
    }

    #[test]
    fn an_axis_a_hat_and_buttons_are_all_a_stick() {
        for (kind, code, left, middle) in [
            (EventType::ABSOLUTE, AbsoluteAxisCode::ABS_X.0, 0, 127),
            (EventType::ABSOLUTE, AbsoluteAxisCode::ABS_HAT0X.0, -1, 0),
            (EventType::KEY, KeyCode::BTN_DPAD_LEFT.0, 1, 0),
            (EventType::KEY, KeyCode::BTN_TRIGGER_HAPPY1.0, 1, 0),
        ] {
            let events = [(kind, code, left), (kind, code, left), (kind, code, middle)];
            assert_eq!(
                changes_from(&mut Pad::joining(&mut Seats::FirstCome, None, [].into_iter()), &events),
                [(LEFT, true), (LEFT, false)]
            );
        }
    }

    #[test]
    fn a_stick_that_trembles_at_the_threshold_presses_once() {
        let events = [2000, 17_000, 15_000, 17_000, 13_000, 3000]
            .map(|value| (EventType::ABSOLUTE, AbsoluteAxisCode::ABS_Y.0, value));
        let down = Control::Down.button();
        assert_eq!(
            changes_from(&mut Pad::joining(&mut Seats::FirstCome, None, [].into_iter()), &events),
            [(down, true), (down, false)]
        );
    }

    #[test]
    fn in_a_kiosk_select_is_the_coin_slot_and_start_does_not_pause() {
        let mut pad = Pad::joining(&mut Seats::BySocket(Default::default()), Some("usb-1"), [].into_iter());
        let events = [KeyCode::BTN_BASE3, KeyCode::BTN_BASE4].map(|key| (EventType::KEY, key.0, 1));
        assert_eq!(
            changes_from(&mut pad, &events),
            [Control::Coin, Control::Start].map(|control| (control.button(), true))
        );
    }

    #[test]
    fn the_second_pad_is_player_two_and_lets_go_when_it_is_unplugged() {
        let mut pad = Pad::joining(&mut Seats::FirstCome, None, [Player::One].into_iter());
        let mut changes = changes_from(&mut pad, &[(EventType::KEY, KeyCode::BTN_TRIGGER.0, 1)]);
        pad.unplug(&mut changes);
        assert_eq!(changes, [true, false].map(|is_down| (Button::Of(Player::Two, Control::A), is_down)));
    }
}
