//! The levels, and the order that a run takes them in.
//!
//! In the maps, `#` is rock, `/` and `\` are ramps, `r` and `7` overhangs, and `=` a platform that can be jumped
//! through. `S` is the start, `E` the exit, `B` the boss and `m` a place for mobs. `G` is the level's gift, `T` tech,
//! `R` research, `+` a heal and `a` ammo. `o` is a block; button `1` holds door `I` open, and `2` door `J`; `v` is a
//! drain. `^` is a spring, a lift runs from `L` up to `l`, `~` is slime, and `<`, `>` and `V` are lasers.

use super::bosses::{FINAL, HOP, SLASH, SPRAY, TAIL};
use super::mobs::{COMMON, SHOOTER, SPAWNER, Species};
use super::pickups::Prize;
use super::view::backdrops::{self, Backdrop};
use engine::random::Random;

pub struct Level {
    pub name: &'static str,
    pub map: &'static str,
    pub backdrop: &'static Backdrop,
    /// Painted on the wall: a column, a row, and the words. A kiosk leaves out what follows a `|` on a line.
    pub signs: &'static [(f32, f32, &'static str)],
    /// The row that slime fills it to, and the row after each drain.
    pub flood: &'static [f32],
    /// Whether ammo keeps coming.
    pub is_supplied: bool,
    pub goal: Goal,
}

/// What opens the exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Any boss must die.
    Escape,
    /// There is no exit: the boss's death is the victory.
    Victory,
    Deflections(u32),
    /// It starts wounded.
    KillAndHeal,
}

const PLAIN: Level = Level {
    name: "",
    map: "",
    backdrop: &backdrops::BLUEPRINT,
    signs: &[],
    flood: &[],
    is_supplied: false,
    goal: Goal::Escape,
};

pub static INTRO: Level = Level {
    name: "intro",
    map: include_str!("maps/intro.txt"),
    signs: &[
        (5.5, 7.6, "◄ ► move"),
        (12.0, 5.6, "JUMP\nbutton 1|, or Space"),
        (12.0, 7.9, "▼ crouch"),
        (25.0, 8.0, "FIRE\nbutton 2|, J, click"),
        (38.5, 5.6, "FIELD\nbutton 3|, K, right click"),
        (
            38.5,
            7.5,
            "Hold it to deflect.\nPress it at a block to lift.\nLet go to throw; with ▼, to set down.",
        ),
        (52.5, 3.2, "NEXT GUN\nbutton 4|, Q, L"),
    ],
    ..PLAIN
};
pub static LAB: Level = Level {
    name: "lab",
    map: include_str!("maps/lab.txt"),
    backdrop: &backdrops::LAB,
    signs: &[(12.0, 5.6, "Blocks stop beams.")],
    ..PLAIN
};
pub static VATS: Level = Level {
    name: "vats",
    map: include_str!("maps/vats.txt"),
    backdrop: &backdrops::VATS,
    signs: &[(6.0, 13.0, "Slime burns.\nBlocks float.")],
    ..PLAIN
};
pub static RESERVOIR: Level = Level {
    name: "reservoir",
    map: include_str!("maps/reservoir.txt"),
    backdrop: &backdrops::RESERVOIR,
    signs: &[(9.0, 3.4, "The way out is at the bottom.\nFind the drains.")],
    flood: &[10.4, 19.4, 28.6, 41.0],
    ..PLAIN
};
pub static REACTOR: Level = Level {
    name: "reactor",
    map: include_str!("maps/reactor.txt"),
    backdrop: &backdrops::REACTOR,
    is_supplied: true,
    ..PLAIN
};
pub static GAUNTLET: Level = Level {
    name: "gauntlet",
    map: include_str!("maps/gauntlet.txt"),
    backdrop: &backdrops::GAUNTLET,
    ..PLAIN
};
pub static LAST: Level = Level {
    name: "final",
    map: include_str!("maps/final.txt"),
    backdrop: &backdrops::VOID,
    is_supplied: true,
    goal: Goal::Victory,
    ..PLAIN
};

pub static TRAINING: [Level; 4] = [
    Level {
        name: "legs",
        map: include_str!("maps/training-legs.txt"),
        signs: &[
            (4.0, 8.0, "◄ ► move"),
            (8.5, 4.6, "JUMP: Space, or button 1\nHold it to go higher."),
            (12.0, 8.2, "▼ crouch"),
        ],
        ..PLAIN
    },
    Level {
        name: "throw",
        map: include_str!("maps/training-throw.txt"),
        signs: &[(
            8.5,
            3.2,
            "FIELD: right click, K, or button 3\nPress it at the block, and hold on.\nAim with the mouse, or with ▲ and ►,\nand let go to throw it onto the button.",
        )],
        ..PLAIN
    },
    Level {
        name: "deflect",
        map: include_str!("maps/training-deflect.txt"),
        signs: &[(7.5, 3.6, "Hold FIELD to deflect five shots.\nIt costs energy: the blue bar.")],
        goal: Goal::Deflections(5),
        ..PLAIN
    },
    Level {
        name: "shoot",
        map: include_str!("maps/training-shoot.txt"),
        signs: &[(8.5, 3.6, "Take a gun. FIRE: click, J, or button 2\nClear the room, and pick up a heal.")],
        goal: Goal::KillAndHeal,
        ..PLAIN
    },
];

/// A level as one run meets it.
#[derive(Clone)]
pub struct Leg {
    pub level: &'static Level,
    pub is_mirrored: bool,
    pub species: Vec<&'static Species>,
    pub mobs: usize,
    pub boss: Option<&'static Species>,
    pub gift: Option<Prize>,
}

impl Leg {
    pub fn of(level: &'static Level) -> Leg {
        Leg { level, is_mirrored: false, species: vec![&SHOOTER], mobs: 0, boss: None, gift: None }
    }
}

/// `count` different ones of `choices`, in a random order.
pub fn draw<T: Copy>(choices: &[T], count: usize, random: &mut Random) -> Vec<T> {
    let mut left = choices.to_vec();
    (0..count.min(choices.len())).map(|_| left.swap_remove(random.below(left.len()))).collect()
}

pub fn course(seed: u64) -> Vec<Leg> {
    const GAUNTLET_MOBS: usize = 30;
    let random = &mut Random::new(seed, "layout");
    let (levels, bosses) =
        (draw(&[&LAB, &VATS, &RESERVOIR], 3, random), draw(&[&SLASH, &HOP, &TAIL], 3, random));
    let (species, gifts) = (draw(&COMMON, COMMON.len(), random), [Prize::Field, Prize::Gun, Prize::Gun]);
    let mut course =
        vec![Leg { mobs: 2, species: vec![&SHOOTER, &SPAWNER], gift: Some(Prize::Gun), ..Leg::of(&INTRO) }];
    course.extend((0..3).map(|index| Leg {
        level: levels[index],
        is_mirrored: random.below(2) == 1,
        species: species[2 * index..][..2].into(),
        mobs: 12 + 3 * (index + 1),
        boss: Some(bosses[index]),
        gift: Some(gifts[index]),
    }));
    course.extend([
        Leg { boss: Some(&SPRAY), ..Leg::of(&REACTOR) },
        // The four kinds that the run has not met yet.
        Leg { species: species[6..].into(), mobs: GAUNTLET_MOBS, ..Leg::of(&GAUNTLET) },
        Leg { boss: Some(&FINAL), species: draw(&COMMON, 2, random), ..Leg::of(&LAST) },
    ]);
    course
}

pub fn training() -> Vec<Leg> {
    let leg = |(level, mobs)| Leg { mobs, gift: Some(Prize::Gun), ..Leg::of(level) };
    TRAINING.iter().zip([0, 0, 1, 2]).map(leg).collect()
}
