//! The rows of the settings, in their order.

use engine::input::{Control, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Flash,
    Shake,
    Speed,
    Hitboxes,
    Volume,
    Sound,
    Fullscreen,
    Rotation,
    Scale,
    Scanlines,
    Preset,
    KeysOf(Player),
    Key(Player, Control),
    Reset(Player),
    PadSetUp,
    ScreenFit,
    Forget,
    Back,
}

pub const MAIN_PAGE: [Row; 17] = {
    use Row::*;
    [
        Flash,
        Shake,
        Speed,
        Hitboxes,
        Volume,
        Sound,
        Fullscreen,
        Rotation,
        Scale,
        Scanlines,
        Preset,
        KeysOf(Player::One),
        KeysOf(Player::Two),
        PadSetUp,
        ScreenFit,
        Forget,
        Back,
    ]
};
