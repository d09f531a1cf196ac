//! From keys and the pointer to [`Action`]s, in the order they happened.

use std::collections::VecDeque;

use crate::engine::input::{Action, Button, Control, Controls};
use crate::engine::key::Key;

fn desktop_button(key: Key) -> Option<Button> {
    Some(match key {
        Key::Left | Key::A => Control::Left.button(),
        Key::Right | Key::D => Control::Right.button(),
        Key::Up | Key::W => Control::Up.button(),
        Key::Down | Key::S => Control::Down.button(),
        Key::Space => Control::A.button(),
        Key::J => Control::B.button(),
        Key::K => Control::C.button(),
        Key::L => Control::D.button(),
        Key::Enter | Key::NumPadEnter => Control::Start.button(),
        Key::P => Button::Pause,
        Key::Escape => Button::Back,
        Key::F2 => Button::Service,
        _ => return None,
    })
}

#[derive(Default)]
pub struct Keyboard {
    down: Vec<Key>,
    waiting: VecDeque<Action>,
}

impl Keyboard {
    /// Says whether the key is newly down, and not just repeating.
    pub fn press(&mut self, key: Key) -> bool {
        let is_new = !self.down.contains(&key);
        if is_new {
            self.down.push(key);
            self.waiting.extend(desktop_button(key).map(Action::Press));
        }
        is_new
    }

    pub fn release(&mut self, key: Key) {
        self.down.retain(|&down| down != key);
        // Left and A are one button, which is down while either key is.
        let is_free = |button: &Button| !self.down.iter().any(|&down| desktop_button(down) == Some(*button));
        self.waiting.extend(desktop_button(key).filter(is_free).map(Action::Release));
    }

    /// For when the window can no longer hear keys come up.
    pub fn release_all(&mut self) {
        self.down.clear();
        self.waiting.extend(Button::all().map(Action::Release));
    }

    pub fn send(&mut self, action: Action) {
        self.waiting.push_back(action);
    }

    /// Passes on all that one tick can tell apart. A second tap of a key waits for the next.
    pub fn feed(&mut self, controls: &mut Controls) {
        while let Some(action) = self.waiting.pop_front_if(|action| !controls.would_hide(action)) {
            controls.apply(&action);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::input::Player;

    fn next_ticks<const COUNT: usize>(keyboard: &mut Keyboard, controls: &mut Controls) -> [i32; COUNT] {
        std::array::from_fn(|_| {
            keyboard.feed(controls);
            controls.tick().across(Player::One)
        })
    }

    #[test]
    fn no_tap_is_lost_however_many_fall_in_one_frame() {
        let (mut keyboard, mut controls) = Default::default();
        for key in [Key::Left, Key::A, Key::Right] {
            Keyboard::press(&mut keyboard, key);
            keyboard.release(key);
        }
        assert_eq!(next_ticks(&mut keyboard, &mut controls), [-1, -1, 1, 0]);
    }

    #[test]
    fn a_quick_click_begins_and_ends_before_the_pointer_moves_on() {
        let (mut keyboard, mut controls) = (Keyboard::default(), Controls::default());
        for action in [
            Action::Point(1, 0),
            Action::Press(Button::Click),
            Action::Release(Button::Click),
            Action::Point(2, 0),
        ] {
            keyboard.send(action);
        }
        let seen = [(); 3].map(|()| {
            keyboard.feed(&mut controls);
            let input = controls.tick();
            (input.pointer().unwrap().x, input.is_held(Button::Click))
        });
        assert_eq!(seen, [(1.0, true), (1.0, false), (2.0, false)]);
    }

    #[test]
    fn a_button_is_held_until_its_last_key_is_up_or_the_focus_is_lost() {
        let (mut keyboard, mut controls) = (Keyboard::default(), Controls::default());
        keyboard.press(Key::Left);
        keyboard.press(Key::A);
        keyboard.release(Key::Left);
        assert_eq!(next_ticks(&mut keyboard, &mut controls), [-1, -1, -1]);
        keyboard.release_all();
        assert_eq!(next_ticks(&mut keyboard, &mut controls), [0]);
    }
}
