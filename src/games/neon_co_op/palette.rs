//! Colour is information: white for the path, hot pink for hazards, teal for the exit,
//! cyan and magenta for the players. Each day has its own shade of each, and its own grid.

use engine::date::Date;
use engine::digest::Digest;
use engine::random::Random;
use raster::Color;

pub const VOID: Color = Color::hex(0x0a0018);

const PATHS: [u32; 3] = [0xe8f4ff, 0xf0e8ff, 0xe4fff8];
const HAZARDS: [u32; 3] = [0xff2d78, 0xff3860, 0xff2d92];
const FIRST_PLAYERS: [u32; 3] = [0x00e5ff, 0x2cc4ff, 0x00ffe8];
const SECOND_PLAYERS: [u32; 3] = [0xe24dff, 0xc862ff, 0xf060ff];
const EXITS: [u32; 3] = [0x12e8a8, 0x00dcb0, 0x24f0a0];
const GRIDS: [u32; 5] = [0x5a1cc8, 0x1c3cd0, 0x0c6e8c, 0x7a14a8, 0x3c28d8];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub path: Color,
    pub hazard: Color,
    pub players: [Color; 2],
    pub grid: Color,
    pub exit: Color,
}

impl Palette {
    pub fn of(day: Date) -> Palette {
        let mut random = Random::new(Digest::EMPTY.bytes(day.to_string().as_bytes()).finish(), "palette");
        let mut pick = |shades: &[u32]| Color::hex(random.pick(shades));
        Palette {
            path: pick(&PATHS),
            hazard: pick(&HAZARDS),
            players: [pick(&FIRST_PLAYERS), pick(&SECOND_PLAYERS)],
            grid: pick(&GRIDS),
            exit: pick(&EXITS),
        }
    }
}
