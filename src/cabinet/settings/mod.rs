//! The settings, and the list of them that reading, printing and saving all go by.

pub mod bindings;
pub mod edit;
pub mod file;
#[cfg(test)]
mod tests;
mod values;

use toml_edit::Value;

pub use values::{Count, Exit, Percent, Present, Preset, RESERVED_KEYS, Scale};

use bindings::Bindings;
use engine::game::Comfort;
use engine::input::{Control, Player};
use raster::internal::Rotation;
use values::{ProgramIds, Setting};

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub fullscreen: bool,
    pub rotate: Rotation,
    pub scale: Scale,
    pub scanlines: bool,
    pub present: Present,
    pub volume: Percent<0>,
    pub muted: bool,
    pub flash: Percent<0>,
    pub shake: Percent<0>,
    pub speed: Percent<50>,
    pub hitboxes: bool,
    pub bindings: Bindings,
    pub kiosk: Kiosk,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Kiosk {
    pub enabled: bool,
    pub programs: ProgramIds,
    pub free_play: bool,
    pub coins_per_credit: Count<1, 99>,
    pub idle_seconds: Count<1, 3600>,
    pub attract_sound: bool,
    pub exit: Exit,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            fullscreen: false,
            rotate: Rotation::None,
            scale: Scale::Auto,
            scanlines: false,
            present: Present::Auto,
            volume: Percent(80),
            muted: false,
            flash: Percent(100),
            shake: Percent(100),
            speed: Percent(100),
            hitboxes: false,
            bindings: Bindings::default(),
            kiosk: Kiosk {
                enabled: false,
                programs: ProgramIds(
                    ["dodger", "pacman-city", "neon-circuit", "neon-wave", "polygon-escape"]
                        .map(String::from)
                        .into(),
                ),
                free_play: true,
                coins_per_credit: Count(1),
                idle_seconds: Count(30),
                attract_sound: false,
                exit: Exit::Never,
            },
        }
    }
}

impl Settings {
    pub fn comfort(&self) -> Comfort {
        Comfort { flash: self.flash.fraction(), shake: self.shake.fraction(), hitboxes: self.hitboxes }
    }
}

type Reader = Box<dyn Fn(&mut Settings, &Value) -> Result<(), String>>;
type Writer = Box<dyn Fn(&Settings) -> Option<Value>>;

/// One line of the settings file.
struct Field {
    section: &'static str,
    name: &'static str,
    comment: &'static str,
    read: Reader,
    /// `None` when the line should be left out.
    write: Writer,
}

macro_rules! field {
    ($section:literal, $name:literal, $($member:ident).+, $comment:literal) => {
        Field {
            section: $section,
            name: $name,
            comment: $comment,
            read: Box::new(|settings, value| Setting::read(value).map(|value| settings.$($member).+ = value)),
            write: Box::new(|settings| Some(settings.$($member).+.write())),
        }
    };
}

#[rustfmt::skip]
fn fields() -> Vec<Field> {
    let mut fields = vec![
        field!("video", "fullscreen", fullscreen, "F11 switches"),
        field!("video", "rotate", rotate, "0, 90, 180 or 270, clockwise"),
        field!("video", "scale", scale, "1-4 draws at that fraction of the window; \"auto\" steps down while frames overrun"),
        field!("video", "scanlines", scanlines, "dark lines, as on a picture tube"),
        field!("video", "present", present, "\"minifb\", or \"shared\" memory where X11 has it; \"auto\" shares for large or slow frames"),
        field!("audio", "volume", volume, "0-100"),
        field!("audio", "muted", muted, "M switches"),
        field!("comfort", "flash", flash, "0-100"),
        field!("comfort", "shake", shake, "0-100"),
        field!("comfort", "speed", speed, "50-100: fewer ticks a second, same rules; such scores are marked"),
        field!("comfort", "hitboxes", hitboxes, "outlines what can hit and be hit, in the Dodger"),
        field!("controls", "preset", bindings.preset, "\"desktop\" or \"cabinet\"; \"auto\" follows kiosk mode. To rebind, add [controls.p1] with left = [\"Left\"]"),
    ];
    for (player, section) in [(Player::One, "controls.p1"), (Player::Two, "controls.p2")] {
        fields.extend(Control::ALL.map(|control| Field {
            section,
            name: control.name(),
            comment: "",
            read: Box::new(move |settings, value| settings.bindings.set_custom(player, control, Setting::read(value)?)),
            write: Box::new(move |settings| settings.bindings.custom(player, control).map(Setting::write)),
        }));
    }
    fields.extend([
        field!("kiosk", "enabled", kiosk.enabled, "as if --kiosk were given"),
        field!("kiosk", "programs", kiosk.programs, "in this order; those that this build lacks are skipped"),
        field!("kiosk", "free_play", kiosk.free_play, "false asks for coins"),
        field!("kiosk", "coins_per_credit", kiosk.coins_per_credit, "1-99; each player takes a credit"),
        field!("kiosk", "idle_seconds", kiosk.idle_seconds, "1-3600: with no input for this long, back to attract"),
        field!("kiosk", "attract_sound", kiosk.attract_sound, ""),
        field!("kiosk", "exit", kiosk.exit, "\"never\"; \"hold\": Esc for 3 s; \"escape\": at once"),
    ]);
    fields
}
