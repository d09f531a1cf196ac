//! The keys of a keyboard, each named for what a US keyboard has in its position.

/// Passes every key's name to another macro. The names are also minifb's.
macro_rules! with_all_keys {
    ($consumer:ident) => {
        $consumer! {
            A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
            Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9
            F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
            Left Right Up Down Space Enter Escape Tab Backspace Insert Delete Home End PageUp PageDown
            LeftShift RightShift LeftCtrl RightCtrl LeftAlt RightAlt
            Minus Equal LeftBracket RightBracket Semicolon Apostrophe Backquote Backslash Comma Period Slash
            NumPad0 NumPad1 NumPad2 NumPad3 NumPad4 NumPad5 NumPad6 NumPad7 NumPad8 NumPad9 NumPadEnter
        }
    };
}
pub(crate) use with_all_keys;

macro_rules! define_keys {
    ($($name:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Key { $($name),* }
    };
}
with_all_keys!(define_keys);
