//! Draws the settings.

use engine::game::Prompts;
use engine::input::{Control, Player};
use engine::setup::Players;
use engine::style::{CYAN, GOLD, MAGENTA, PALE, caption};
use raster::{Align, Color, Paint, Rect, Scene, Shape, Text, point};

use super::layout::Layout;
use super::row::Row;
use super::{Editor, Forgetting};
use crate::pads::Pads;
use crate::settings::{Scale, Settings};
use crate::widgets::page::{highlight, page};
use crate::widgets::setting_line::{TEXT_SIZE, line, slider};

impl Editor {
    pub fn view(&self, pads: &Pads, settings: &Settings, prompts: &Prompts, scene: &mut Scene) {
        if let Some(tool) = &self.tool {
            return tool.view(pads, settings, scene);
        }
        let (rows, list) = self.page();
        let heading = self
            .keys_page
            .map_or("SETTINGS", |(player, _)| ["PLAYER 1 KEYS", "PLAYER 2 KEYS"][player as usize]);
        page(heading, CYAN, &prompts.say(self.hint(rows[list.selected])), scene);
        let layout = Layout::of(&rows, scene.stage());
        for &(name, bounds) in &layout.headings {
            group_heading(name, bounds, scene);
        }
        if let Some(bounds) = layout.sample {
            self.sample.view(bounds, settings.comfort(), scene);
        }
        for (index, &bounds) in layout.rows.iter().enumerate() {
            if index == list.selected {
                highlight(bounds, scene);
            }
            let on_or_off = |is_on| if is_on { "on" } else { "off" };
            match rows[index] {
                Row::Flash => slider("Flashes", settings.flash.0, bounds, scene),
                Row::Shake => slider("Screen shake", settings.shake.0, bounds, scene),
                Row::Speed => slider("Game speed", settings.speed.0, bounds, scene),
                Row::Hitboxes => line("Hitboxes", on_or_off(settings.hitboxes), bounds, scene),
                Row::Volume => slider("Volume", settings.volume.0, bounds, scene),
                Row::Sound => line("Sound", on_or_off(!settings.muted), bounds, scene),
                Row::Fullscreen => line("Fullscreen", on_or_off(settings.fullscreen), bounds, scene),
                Row::Rotation => {
                    line("Rotation", format_args!("{}°", settings.rotate.degrees()), bounds, scene)
                }
                Row::Scale => match settings.scale {
                    Scale::Auto => line("Drawing size", "auto", bounds, scene),
                    Scale::Fixed(1) => line("Drawing size", "full", bounds, scene),
                    Scale::Fixed(divisor) => line("Drawing size", format_args!("1/{divisor}"), bounds, scene),
                },
                Row::Scanlines => line("Scanlines", on_or_off(settings.scanlines), bounds, scene),
                Row::Preset => line("Key layout", settings.bindings.preset.name(), bounds, scene),
                Row::KeysOf(player) => {
                    line(format_args!("Player {} keys", player as usize + 1), "►", bounds, scene)
                }
                Row::Key(_, control) if self.wants_key() && index == list.selected => {
                    line(control_name(control), "", bounds, scene);
                    scene.text(
                        "press a key",
                        Text::new(TEXT_SIZE, GOLD).aligned(Align::Right),
                        bounds.at(0.97, 0.5),
                    );
                }
                Row::Key(player, control) => {
                    let players = if player == Player::Two { Players::Two } else { Players::One };
                    let keys: Vec<_> = settings
                        .bindings
                        .keys(players, player, control)
                        .take(3)
                        .map(|key| prompts.keycaps.name(key))
                        .collect();
                    line(
                        control_name(control),
                        if keys.is_empty() { "none".into() } else { keys.join(", ") },
                        bounds,
                        scene,
                    );
                }
                Row::PadSetUp => line("Set up a pad", "►", bounds, scene),
                Row::ScreenFit => line("Fit the screen", "►", bounds, scene),
                Row::Forget if self.forgetting == Forgetting::Asked => {
                    line("Forget the sketches", "sure? once more", bounds, scene)
                }
                Row::Forget => line("Forget the sketches", "►", bounds, scene),
                Row::Reset(_) => scene.text("RESET THESE KEYS", caption(16.0, PALE), bounds.centre()),
                Row::Back => scene.text("BACK", caption(16.0, PALE), bounds.centre()),
            }
        }
    }

    fn hint(&self, row: Row) -> &'static str {
        match row {
            _ if self.wants_key() => "Esc leaves it as it is.",
            Row::Flash => "◄ ► changes it. At 0, nothing flashes or pulses.",
            Row::Speed => "Slower play, same rules. Such scores are marked.",
            Row::Hitboxes => "Outlines what can hit and be hit, in the Dodger.",
            Row::Sound => "All music and effects.| {M} does this at any time.",
            Row::Fullscreen => "Fills the screen.| F11 does this at any time.",
            Row::Scale => "Auto draws smaller while the machine cannot keep up.",
            Row::Preset => "Cabinet is MAME's layout: Ctrl confirms, 1 starts.",
            Row::PadSetUp => "For a pad whose buttons do the wrong things.",
            Row::ScreenFit => "For a television or a tube that crops or stretches.",
            Row::Forget => "They and training start afresh. Ranks and scores stay.",
            Row::Key(..) => "Choose a control, then press its new key.",
            Row::KeysOf(_) | Row::Reset(_) | Row::Back => "Changes are saved at once.| Esc goes back.",
            Row::Shake | Row::Volume | Row::Rotation | Row::Scanlines => "◄ ► changes it.| Esc goes back.",
        }
    }
}

fn control_name(control: Control) -> &'static str {
    ["Left", "Right", "Up", "Down", "Button A", "Button B", "Button C", "Button D", "Start", "Coin"]
        [control as usize]
}

fn group_heading(name: &str, bounds: Rect, scene: &mut Scene) {
    let (style, start) = (caption(14.0, MAGENTA.mixed(PALE, 0.5)).aligned(Align::Left), bounds.at(0.03, 0.6));
    scene.text(name, style, start);
    let (from, to) = (start + point(style.width(name) + 10.0, 0.0), bounds.at(0.97, 0.6));
    scene
        .fill(Shape::line(&[from, to], 1.2), Paint::gradient((from, MAGENTA.faded(0.7)), (to, Color::CLEAR)));
}
