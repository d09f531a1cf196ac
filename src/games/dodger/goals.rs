//! The two modes, their ranks, and what those unlock.

use engine::game::BotScores;
use engine::goals::{Rack, Rank, Style, Waypoint};
use engine::input::Control;
use engine::setup::Mode;

use crate::rules::field::Variant;
use crate::rules::tuning::{RULES_REVISION, SINGULARITY_TICK};

pub const CLOAK_RACK: usize = 0;
pub const SKY_RACK: usize = 1;
/// In the order of `art/wardrobe.rs` and `view/skies.rs`.
pub const RACKS: [Rack; 2] = [
    Rack {
        name: "CLOAK",
        styles: &["NEON", "EMBER", "FROST", "VENOM", "GILDED", "CRIMSON", "SPECTRE", "VOID"],
    },
    Rack {
        name: "SKY",
        styles: &["DUSK", "MOONLIT", "AURORA", "OUTRUN", "RINGED", "CURFEW", "NEBULA", "ECLIPSE"],
    },
];

const fn cloak(place: usize) -> Style {
    Style { rack: CLOAK_RACK, place }
}

const fn sky(place: usize) -> Style {
    Style { rack: SKY_RACK, place }
}

pub const CLASSIC: Mode = Mode {
    revision: RULES_REVISION,
    ranks: &[
        Rank { score: 10, name: "DRIFTER", reward: cloak(1) },
        Rank { score: 20, name: "CIPHER", reward: sky(1) },
        Rank { score: 33, name: "CATALYST", reward: cloak(2) },
        Rank { score: 50, name: "OUTSIDER", reward: sky(2) },
        Rank { score: 67, name: "LEMURIAN", reward: cloak(3) },
        Rank { score: 100, name: "HYPERSTITION", reward: sky(3) },
        Rank { score: 127, name: "TIME SORCERER", reward: cloak(4) },
        Rank { score: 180, name: "INHUMAN", reward: sky(4) },
    ],
    waypoints: &[
        Waypoint { name: "2x", tick: Variant::Classic.tick_of_speed(2), proving_score: Some(34) },
        Waypoint { name: "3x", tick: Variant::Classic.tick_of_speed(3), proving_score: Some(67) },
        Waypoint { name: "4x", tick: Variant::Classic.tick_of_speed(4), proving_score: Some(100) },
    ],
    ..Mode::CLASSIC
};

pub const MELTDOWN: Mode = Mode {
    name: "meltdown",
    revision: RULES_REVISION,
    ranks: &[
        Rank { score: 1_000, name: "SPARK", reward: cloak(5) },
        Rank { score: 4_000, name: "FUSE", reward: sky(5) },
        Rank { score: 10_000, name: "CRITICAL", reward: cloak(6) },
        Rank { score: 20_000, name: "RUNAWAY", reward: sky(6) },
        Rank { score: 35_000, name: "CORIUM", reward: cloak(7) },
        Rank { score: 60_000, name: "EVENT HORIZON", reward: sky(7) },
    ],
    waypoints: &[
        Waypoint { name: "3x", tick: Variant::Meltdown.tick_of_speed(3), proving_score: None },
        Waypoint { name: "4x", tick: Variant::Meltdown.tick_of_speed(4), proving_score: None },
        Waypoint { name: "FINALE", tick: SINGULARITY_TICK, proving_score: None },
    ],
    lessons: &[
        "Graze the glyphs to multiply your score.",
        "Five grazes bank a dash. It breaks glyphs.",
        "When a beam appears, run to it.",
    ],
    more_controls: &[(Control::A, "dash")],
    ..Mode::CLASSIC
};

pub const BOT_SCORES: &[BotScores] = &[
    BotScores::landscape("classic", [(40, 26), (4, 67), (5, 114)]),
    BotScores::portrait("classic", [(31, 34), (39, 73), (3, 122)]),
    BotScores::landscape("meltdown", [(5, 290), (26, 10_855), (40, 25_770)]),
    BotScores::portrait("meltdown", [(13, 320), (26, 12_355), (19, 36_955)]),
];
