//! What the shell's screens offer, which depends on where the cabinet stands.

use engine::game::Equipment;

use crate::scores::Days;
use crate::transition::{Destination, Leaving, Transition};

/// Each button's words, and where it leads.
type Buttons = &'static [(&'static str, Transition)];

pub struct Venue {
    pub equipment: Equipment,
    pub visitors: Visitors,
    pub reach: Reach,
    /// Whether a title offers difficulties, training, practice, outfits, settings and a game's own pages.
    pub has_title_options: bool,
    pub has_other_programs: bool,
    /// Whether the picture can be fitted to a tube, and pads set up.
    pub has_hardware: bool,
    /// A title's last button, and where Back leads from there.
    pub way_out: (&'static str, Transition),
    /// Along the bottom of a title.
    pub flash_warning: &'static str,
    pub title_hint: &'static str,
    pub pause_buttons: Buttons,
    /// The last button of the results.
    pub results_way_out: (&'static str, Transition),
    pub days: Days,
}

/// Whether the next run is likely to be the same person's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visitors {
    /// Their initials are remembered, their runs wait at checkpoints, and they are warned of flashes once.
    Regulars,
    Strangers,
}

/// How far from the screen its players are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    ArmsLength,
    AStepAway,
}

impl Reach {
    /// In stage units. On a 19-inch screen, its capitals are 5 mm high.
    pub const SMALLEST_TEXT_A_STEP_AWAY: f32 = 18.0;

    /// `size`, or larger if text of that size could not be read from here.
    pub fn legible(self, size: f32) -> f32 {
        match self {
            Reach::ArmsLength => size,
            Reach::AStepAway => size.max(Reach::SMALLEST_TEXT_A_STEP_AWAY),
        }
    }
}

pub const DESKTOP: Venue = Venue {
    equipment: Equipment::Desk,
    visitors: Visitors::Regulars,
    reach: Reach::ArmsLength,
    has_title_options: true,
    has_other_programs: true,
    has_hardware: true,
    way_out: ("HOME", Transition::backward(Destination::Home)),
    flash_warning: "Flashing effects. Turn them off in Settings (F2).",
    title_hint: "{M} mute  F1 source  F3 x-ray  F11 fullscreen",
    pause_buttons: &[
        ("RESUME", Transition::forward(Destination::GetReady)),
        ("RESTART", Transition::forward(Destination::Ask(Leaving::Restart))),
        ("SETTINGS", Transition::forward(Destination::Settings)),
        ("TITLE", Transition::forward(Destination::Ask(Leaving::Title))),
    ],
    results_way_out: ("TITLE", Transition::forward(Destination::Title)),
    days: Days::All,
};

/// A game with no cabinet around it.
pub const ALONE: Venue = Venue {
    has_other_programs: false,
    way_out: ("QUIT", Transition::backward(Destination::Quit)),
    title_hint: "{M} mute  F3 x-ray  F11 fullscreen",
    ..DESKTOP
};

pub const BROWSER: Venue = Venue { has_hardware: false, ..DESKTOP };

/// A phone or a tablet.
pub const HANDHELD: Venue = Venue {
    equipment: Equipment::Touch,
    flash_warning: "Flashing effects. Turn them off in SETTINGS.",
    title_hint: "The controls appear when the run starts.",
    ..BROWSER
};
