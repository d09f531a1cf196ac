//! The parts that screens are made of.

pub mod celebration;
pub mod curtain;
pub mod demo;
pub mod double_click;
pub mod grid;
pub mod list;
pub mod menu;
pub mod notice;
pub mod pad_set_up;
pub mod page;
pub mod panel;
pub mod setting_line;
pub mod settings_editor;
pub mod tape;
pub mod test_card;
pub mod tool;
