//! The list of settings, and its pages for rebinding keys.

mod layout;
mod row;
mod sample;
mod view;

use super::setting_line::slide;
use super::tool::Tool;
use crate::key_mode::KeyMode;
use crate::pads::Pads;
use crate::settings::RESERVED_KEYS;
use crate::settings::{Preset, Scale, Settings};
use crate::widgets::list::{List, Touch};
use engine::TICKS_PER_SECOND;
use engine::input::{Button, Control, Input, Player};
use engine::key::Key;
use layout::Layout;
use raster::Rect;
use raster::internal::Rotation;
use row::{MAIN_PAGE, Row};
use sample::Sample;

/// Someone with only a pad cannot press a key, or Esc.
const KEY_PATIENCE_TICKS: u32 = 6 * TICKS_PER_SECOND;

#[derive(Clone, Debug, Default)]
pub struct Editor {
    main_list: List,
    /// Whose keys are shown, in place of the main page.
    keys_page: Option<(Player, List)>,
    /// While above 0, the next key is bound to the selected control.
    key_ticks_left: u32,
    forgetting: Forgetting,
    sample: Sample,
    left_out: &'static [Row],
    /// It has the whole screen while it is open.
    tool: Option<Tool>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Forgetting {
    #[default]
    No,
    Asked,
    Confirmed,
}

/// The next of `choices` after `current`, or the one before it for a negative `way`.
fn cycled<T: Copy + PartialEq>(choices: &[T], current: T, way: i32) -> T {
    let position = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(position as i32 + way).rem_euclid(choices.len() as i32) as usize]
}

impl Editor {
    /// The tools are on the operator's own list.
    pub fn for_operator() -> Editor {
        Editor { left_out: &[Row::PadSetUp, Row::ScreenFit, Row::Forget], ..Editor::default() }
    }

    pub fn without_tools() -> Editor {
        Editor { left_out: &[Row::PadSetUp, Row::ScreenFit], ..Editor::default() }
    }

    /// For a game with no cabinet around it.
    pub fn for_game_alone() -> Editor {
        Editor { left_out: &[Row::Hitboxes, Row::KeysOf(Player::Two), Row::Forget], ..Editor::default() }
    }

    /// Whether the player has just asked, twice, for everything to be forgotten.
    pub fn take_forgetting(&mut self) -> bool {
        let is_confirmed = self.forgetting == Forgetting::Confirmed;
        if is_confirmed {
            self.forgetting = Forgetting::No;
        }
        is_confirmed
    }

    pub fn key_mode(&self) -> KeyMode {
        match &self.tool {
            Some(tool) => tool.key_mode(),
            None if self.wants_key() => KeyMode::KeyNames,
            None => KeyMode::MENU,
        }
    }

    pub fn is_showing_tool(&self) -> bool {
        self.tool.is_some()
    }

    fn wants_key(&self) -> bool {
        self.key_ticks_left > 0
    }

    fn page(&self) -> (Vec<Row>, List) {
        let offered = MAIN_PAGE.into_iter().filter(|row| !self.left_out.contains(row));
        let Some((player, list)) = self.keys_page else { return (offered.collect(), self.main_list) };
        (
            Control::ALL
                .map(|control| Row::Key(player, control))
                .into_iter()
                .chain([Row::Reset(player), Row::Back])
                .collect(),
            list,
        )
    }

    /// Returns whether it stays open.
    pub fn tick(&mut self, stage: Rect, pads: &Pads, settings: &mut Settings, input: &Input) -> bool {
        if let Some(tool) = &mut self.tool {
            if !tool.tick(pads, settings, input) {
                self.tool = None;
            }
            return true;
        }
        let ((page, list), back) = (self.page(), input.was_pressed(Button::Back));
        if let (true, Row::Key(player, control)) = (self.wants_key(), page[list.selected]) {
            let key =
                Some(&input.typed).filter(|name| !name.is_empty()).and_then(|name| Key::named(name).ok());
            // A second press of Enter means "never mind", not "take Enter from Start".
            let (is_answered, is_free) =
                (key.is_some(), |key: &Key| *key != Key::Enter || control == Control::Start);
            let key = key.filter(|key| !RESERVED_KEYS.contains(key)).filter(is_free);
            key.into_iter().for_each(|key| settings.bindings.bind(player, control, key));
            self.key_ticks_left = if is_answered || back || input.was_pressed(Button::Click) {
                0
            } else {
                self.key_ticks_left - 1
            };
            return true;
        }
        let list = self.keys_page.as_mut().map_or(&mut self.main_list, |(_, list)| list);
        let (touch, row) = (list.tick_among(&Layout::of(&page, stage).rows, input), page[list.selected]);
        self.sample.tick(matches!(row, Row::Flash | Row::Shake), input);
        let way = if let Some(Touch::Sideways(way)) = touch { way } else { 1 };
        if row != Row::Forget && self.forgetting == Forgetting::Asked {
            self.forgetting = Forgetting::No;
        }
        match (row, touch) {
            _ if back => return self.keys_page.take().is_some(),
            (_, None) => {}
            (Row::Flash, Some(touch)) => slide(&mut settings.flash, touch),
            (Row::Shake, Some(touch)) => slide(&mut settings.shake, touch),
            (Row::Speed, Some(touch)) => slide(&mut settings.speed, touch),
            (Row::Volume, Some(touch)) => slide(&mut settings.volume, touch),
            // A held stick would flip these many times a second.
            (_, Some(Touch::Sideways(_))) if !input.is_busy() => {}
            (Row::Hitboxes, _) => settings.hitboxes ^= true,
            (Row::Sound, _) => settings.muted ^= true,
            (Row::Fullscreen, _) => settings.fullscreen ^= true,
            (Row::Scanlines, _) => settings.scanlines ^= true,
            (Row::Rotation, _) => settings.rotate = cycled(&Rotation::ALL, settings.rotate, way),
            (Row::Scale, _) => settings.scale = cycled(&Scale::ALL, settings.scale, way),
            (Row::Preset, _) => settings.bindings.preset = cycled(Preset::ALL, settings.bindings.preset, way),
            (_, Some(Touch::Sideways(_))) => {}
            (Row::KeysOf(player), _) => self.keys_page = Some((player, List::default())),
            (Row::PadSetUp, _) => self.tool = Some(Tool::PadSetUp(Box::default())),
            (Row::ScreenFit, _) => self.tool = Some(Tool::ScreenFit),
            (Row::Key(..), _) => self.key_ticks_left = KEY_PATIENCE_TICKS,
            (Row::Forget, _) if self.forgetting == Forgetting::Asked => {
                self.forgetting = Forgetting::Confirmed
            }
            (Row::Forget, _) => self.forgetting = Forgetting::Asked,
            (Row::Reset(player), _) => settings.bindings.reset(player),
            (Row::Back, _) => return self.keys_page.take().is_some(),
        }
        true
    }
}
