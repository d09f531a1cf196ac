//! Which key each X keycode is. A keycode is a position, whereas minifb's names follow the layout.

use engine::key::Key;

/// Runs of keys, each with the keycode of its first.
type Runs = [(u8, &'static [Key])];

/// The rows of a PC keyboard, which layouts rearrange.
const ROWS: &Runs = {
    use Key::*;
    &[
        (10, &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
        (24, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
        (38, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, Backquote]),
        (51, &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash]),
    ]
};

#[rustfmt::skip]
const OTHERS: &Runs = {
    use Key::*;
    &[
        (9, &[Escape]), (22, &[Backspace, Tab]), (36, &[Enter, LeftCtrl]), (50, &[LeftShift]), (62, &[RightShift]),
        (64, &[LeftAlt, Space]), (67, &[F1, F2, F3, F4, F5, F6, F7, F8, F9, F10]), (95, &[F11, F12]),
        (79, &[NumPad7, NumPad8, NumPad9]), (83, &[NumPad4, NumPad5, NumPad6]), (87, &[NumPad1, NumPad2, NumPad3, NumPad0]),
        (104, &[NumPadEnter, RightCtrl]), (108, &[RightAlt]),
        (110, &[Home, Up, PageUp, Left, Right, End, Down, PageDown, Insert, Delete]),
    ]
};

fn find(runs: &Runs, keycode: u8) -> Option<Key> {
    runs.iter().find_map(|(first, keys)| keys.get(keycode.checked_sub(*first)? as usize).copied())
}

pub fn is_on_a_row(key: Key) -> bool {
    ROWS.iter().any(|(_, keys)| keys.contains(&key))
}

pub fn on_a_row(keycode: u8) -> Option<Key> {
    find(ROWS, keycode)
}

pub fn anywhere(keycode: u8) -> Option<Key> {
    on_a_row(keycode).or_else(|| find(OTHERS, keycode))
}
