//! What the cabinet is told about the game.

use engine::TICKS_PER_SECOND;
use engine::game::{BotScores, Gesture, Label, PageLink, Records, RunLength, Steering, Thumbs};
use engine::input::Control;
use engine::setup::{self, Difficulty};

use crate::content::{LIBRARY, listing};
use crate::pages::{catalogue, workshop};
use crate::sim::definitions::level::Length;
use crate::sim::run::custom::{self, code};
use crate::sim::tuning;
use crate::sounds::themes;
use crate::source::SOURCE;
use crate::view::poster;

const fn mode(length: Length, blurb: &'static str) -> setup::Mode {
    setup::Mode {
        name: length.name(),
        blurb,
        revision: tuning::RULES_REVISION,
        difficulties: &Difficulty::ALL,
        ..setup::Mode::CLASSIC
    }
}

pub static LABEL: Label = Label {
    blurb: "Build a robot. Fight your way out.",
    modes: &[
        mode(Length::Short, "A few of the levels, drawn anew for each run."),
        mode(Length::Long, "More levels and more bosses, and time for a build to grow."),
    ],
    lock: Some(workshop::LOCK),
    pages: &[
        PageLink {
            name: "WORKSHOP",
            blurb: "Put a build together, or type in its code. Unscored.",
            open: workshop::open,
        },
        PageLink { name: "CATALOGUE", blurb: "All that you have met so far.", open: catalogue::open },
    ],
    records: Records::Scores,
    run_length: RunLength::Long,
    has_training: true,
    landscape_stage: tuning::STAGE,
    busy_tick: 80 * TICKS_PER_SECOND as u64,
    controls: &[
        (Gesture::Keys(&[Control::Left, Control::Right, Control::Down]), "move, crouch"),
        (Gesture::Keys(&[Control::A, Control::B]), "jump, fire"),
        (Gesture::Keys(&[Control::C, Control::D]), "field, gun"),
        (Gesture::AtDesk("Mouse"), "aim, fire, field"),
    ],
    thumbs: Thumbs {
        steering: Steering::EightWays,
        buttons: &[(Control::A, "jump"), (Control::B, "fire"), (Control::C, "field"), (Control::D, "gun")],
    },
    lessons: &[
        "Reach the exit. The gun aims itself.",
        "Hold the field to deflect or lift.",
        "Take orbs. Each offers one upgrade of three.",
    ],
    bot_scores: &[
        BotScores::landscape("short", [(5, 1_730), (0, 5_830), (5, 7_440)]),
        BotScores::landscape("long", [(3, 1_730), (5, 9_170), (8, 17_760)]),
    ],
    icon: poster::icon,
    logo: Some(&crate::art::logo::LOGO),
    title_picture: poster::title,
    title_theme: &themes::MENU,
    results_theme: &themes::MENU,
    contents: listing::things,
    check_custom: Some(|custom| custom::start(custom, &LIBRARY, 0, Length::Long).map(drop)),
    read_build: Some(|text| Ok(code::read(text, &LIBRARY)?.recipe())),
    source: SOURCE,
    ..Label::new("polygon-escape", "Polygon Escape")
};
