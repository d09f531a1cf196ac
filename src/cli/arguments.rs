//! The options that several commands share.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use super::failure::Failure;
use crate::cabinet::settings::Settings;
use crate::cabinet::{Cabinet, Seeding};
use crate::engine::program::{Difficulty, Label, Orientation, Players, Skill};
use crate::engine::text_file::{look_up, printable};
use crate::games::{self, Catalogue};
use crate::raster::{Renderer, Rotation, Routines, point};
use crate::store::{Places, picture};

const SIDE_PIXELS: RangeInclusive<usize> = 64..=8192;

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Options for every command")]
pub struct Common {
    /// Take settings from this file
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Keep scores, replays and captures in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Which vector instructions to draw with; the picture is the same
    #[arg(long, global = true, value_enum, default_value_t, ignore_case = true)]
    pub simd: Simd,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Simd {
    #[default]
    Auto,
    Baseline,
}

impl Common {
    /// Only the places that were named.
    pub fn places(&self) -> Places {
        Places { data_folder: self.data_dir.clone(), settings_file: self.config.clone() }
    }

    pub fn renderer(&self) -> Renderer {
        Renderer::new(match self.simd {
            Simd::Auto => Routines::Fastest,
            Simd::Baseline => Routines::Baseline,
        })
    }
}

/// What a command runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The whole shell.
    Cabinet,
    /// The program at this place in the catalogue.
    Program(usize),
}

impl Target {
    pub fn program(self) -> Option<usize> {
        if let Target::Program(index) = self { Some(index) } else { None }
    }
}

pub fn targets() -> Vec<(&'static str, Target)> {
    let programs = games::catalogue(None)
        .into_iter()
        .enumerate()
        .map(|(index, game)| (game.label().id, Target::Program(index)));
    programs.chain([("cabinet", Target::Cabinet)]).collect()
}

pub fn parse_target(word: &str) -> Result<Target, String> {
    look_up("program", word, targets().into_iter())
}

/// How a run is set up.
#[derive(Args, Default)]
pub struct Rules {
    /// Play this seed; the same seed and input give the same run
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Play the seed that everyone has today (UTC), with its own score table
    #[arg(long, conflicts_with = "seed")]
    pub daily: bool,
    /// Play on a tall stage
    #[arg(long)]
    pub portrait: bool,
    /// Run as an arcade cabinet, with attract mode, credits and an operator's screen
    #[arg(long)]
    pub kiosk: bool,
    /// How many play, where a program has the choice
    #[arg(long, value_name = "1|2", value_parser = clap::value_parser!(u8).range(1..=2))]
    players: Option<u8>,
    /// How hard it is, where a program has the choice
    #[arg(long, value_name = "easy|normal", value_parser = parse_difficulty)]
    pub difficulty: Option<Difficulty>,
}

fn parse_difficulty(word: &str) -> Result<Difficulty, String> {
    look_up(
        "difficulty",
        word,
        Difficulty::BOTH.into_iter().map(|difficulty| (difficulty.name(), difficulty)),
    )
}

impl Rules {
    pub fn seeding(&self, otherwise: Seeding) -> Seeding {
        if self.daily { Seeding::Daily } else { self.seed.map_or(otherwise, Seeding::Chosen) }
    }

    pub fn players(&self) -> Players {
        if self.players == Some(2) { Players::Two } else { Players::One }
    }

    pub fn orientation(&self) -> Orientation {
        if self.portrait { Orientation::Portrait } else { Orientation::Landscape }
    }

    /// Refuses the options that the program lacks.
    pub fn check(&self, label: &Label) -> Result<(), Failure> {
        let lacking = [
            (self.portrait && label.portrait_stage.is_none(), "has no portrait stage; leave out --portrait"),
            (self.players() > label.most_players, "is for one player; leave out --players"),
            (self.kiosk && label.is_sketch(), "needs a pointer and a keyboard; leave out --kiosk"),
            (
                self.difficulty.is_some() && !label.is_campaign(),
                "has no difficulty to choose; leave out --difficulty",
            ),
        ];
        match lacking.iter().find(|(is_asked_for, _)| *is_asked_for) {
            Some((_, why)) => Err(Failure::Usage(format!("{} {why}", label.id))),
            None => Ok(()),
        }
    }
}

/// What the picture looks like.
#[derive(Args, Default)]
pub struct Picture {
    /// The picture's size in pixels, after rotation [default: the program's stage]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<(usize, usize)>,
    /// Turn the picture clockwise
    #[arg(long, value_name = "0|90|180|270", value_parser = parse_rotation)]
    rotate: Option<Rotation>,
    /// Nick Land's faces: four frames side by side (normal, happy, angry, surprised), 800x300
    #[arg(long, value_name = "SHEET.png")]
    pub face: Option<PathBuf>,
}

impl Picture {
    pub fn rotation(&self, settings: &Settings) -> Rotation {
        self.rotate.unwrap_or(settings.rotate)
    }

    pub fn size(&self, cabinet: &Cabinet) -> (usize, usize) {
        let stage = cabinet.stage();
        let turned = self.rotation(cabinet.settings()).turned_size(point(stage.width, stage.height));
        self.size.unwrap_or((turned.x as usize, turned.y as usize))
    }

    /// A kiosk stands upright on the screen that this picture stands for, which is a wide one unless told.
    pub fn fit(&self, cabinet: &mut Cabinet, rules: &Rules) {
        let (width, height) = self.size.unwrap_or((16, 9));
        if !rules.portrait {
            cabinet.fit_screen(
                self.rotation(cabinet.settings()).turned_size(point(width as f32, height as f32)),
            );
        }
    }

    pub fn catalogue(&self) -> Result<Catalogue, Failure> {
        Ok(games::catalogue(self.face.as_deref().map(picture::read_faces).transpose()?))
    }
}

fn parse_size(text: &str) -> Result<(usize, usize), String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDE_PIXELS.contains(side));
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    let (least, most) = SIDE_PIXELS.into_inner();
    size.ok_or_else(|| format!("write it like 1280x720, from {least}x{least} to {most}x{most}"))
}

fn parse_rotation(text: &str) -> Result<Rotation, String> {
    text.parse().ok().and_then(Rotation::from_degrees).ok_or_else(|| "choose from 0, 90, 180, 270".into())
}

/// Who plays when there is no window.
#[derive(Args, Default)]
#[group(multiple = false)]
pub struct Driver {
    /// Take input from this script
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// Let a bot play
    #[arg(long, value_name = "novice|good|expert|perfect", value_parser = parse_skill)]
    pub bot: Option<Skill>,
    /// Play this saved run again, on its own seed and stage
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "daily", "portrait", "players", "kiosk"])]
    pub replay: Option<PathBuf>,
}

fn parse_skill(word: &str) -> Result<Skill, String> {
    let skills = [
        ("novice", Skill::Novice),
        ("good", Skill::Good),
        ("expert", Skill::Expert),
        ("perfect", Skill::Perfect),
    ];
    look_up("bot", word, skills.into_iter())
}

/// What an output file's extension stands for among `formats`.
pub fn format_of<T: Copy>(path: &Path, formats: &[(&str, T)]) -> Result<T, Failure> {
    let matches =
        |extension: &str| path.extension().is_some_and(|given| given.eq_ignore_ascii_case(extension));
    formats.iter().find(|(extension, _)| matches(extension)).map(|&(_, format)| format).ok_or_else(|| {
        let extensions: Vec<_> = formats.iter().map(|(extension, _)| format!(".{extension}")).collect();
        let name = printable(&path.to_string_lossy());
        Failure::Usage(format!("--out {name} must end in {}", extensions.join(" or ")))
    })
}
