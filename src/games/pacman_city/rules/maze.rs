//! The streets, and how anything moves along them.

use super::tuning::{STRIP_HEIGHT, TILE, TILE_STEPS};
use engine::input::Control;
use raster::{Point, point};

pub const COLUMNS: i32 = 31;
pub const ROWS: i32 = 21;
pub const TILES: usize = (COLUMNS * ROWS) as usize;

/// `#` is a building, `.` a dot, `o` a pellet, `G` the ghosts' house and `-` its door.
const PLAN: [&[u8; COLUMNS as usize]; ROWS as usize] = [
    b"###############################",
    b"#o...........................o#",
    b"#.#.#.#.#.#####.#####.#.#.#.#.#",
    b"#...#.#...#.........#...#.#...#",
    b"#.#.#.###.#.#.#.#.#.#.###.#.#.#",
    b"#.....#.................#.....#",
    b"#.#.#.#.#.###.###.###.#.#.#.#.#",
    b"#.....#.#.#         #.#.#.....#",
    b"#####.#.#.# ###-### #.#.#.#####",
    b"#.......... #GGGGG# ..........#",
    b"#.###.#.### ####### ###.#.###.#",
    b"#.#...#....         ....#...#.#",
    b"#.#.###.#.#.###.###.#.#.###.#.#",
    b"#.....#.#.#.........#.#.#.....#",
    b"#.###.#.#.###########.#.#.###.#",
    b"#.#............ ............#.#",
    b"#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#",
    b"#.............................#",
    b"#.#.###.#.#####.#####.#.###.#.#",
    b"#o...........................o#",
    b"###############################",
];

pub const START: Tile = Tile(15, 15);
pub const DOOR: Tile = Tile(15, 8);
pub const DOORSTEP: Tile = Tile(15, 7);
pub const HEARTH: Tile = Tile(15, 9);
pub const CORNERS: [Tile; 4] = [Tile(1, 1), Tile(29, 1), Tile(1, 19), Tile(29, 19)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Up,
    Left,
    Down,
    Right,
}

impl Heading {
    pub const ALL: [Heading; 4] = [Heading::Up, Heading::Left, Heading::Down, Heading::Right];

    pub fn reversed(self) -> Heading {
        Heading::ALL[(self as usize + 2) % 4]
    }

    pub fn control(self) -> Control {
        [Control::Up, Control::Left, Control::Down, Control::Right][self as usize]
    }

    pub fn offset(self) -> Point {
        let Tile(x, y) = Tile(0, 0).moved(self, 1);
        point(x as f32, y as f32)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Food {
    #[default]
    None,
    Dot,
    Pellet,
}

/// A column and a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(pub i32, pub i32);

impl Tile {
    pub fn all() -> impl Iterator<Item = Tile> {
        (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| Tile(column, row)))
    }

    pub fn index(self) -> usize {
        (self.1 * COLUMNS + self.0) as usize
    }

    fn symbol(self) -> Option<u8> {
        PLAN.get(self.1 as usize)?.get(self.0 as usize).copied()
    }

    pub fn is_building(self) -> bool {
        self.symbol() == Some(b'#')
    }

    pub fn is_street(self) -> bool {
        matches!(self.symbol(), Some(b'.' | b'o' | b' '))
    }

    pub fn food(self) -> Food {
        match self.symbol() {
            Some(b'.') => Food::Dot,
            Some(b'o') => Food::Pellet,
            _ => Food::None,
        }
    }

    pub fn moved(self, heading: Heading, tiles: i32) -> Tile {
        match heading {
            Heading::Up => Tile(self.0, self.1 - tiles),
            Heading::Left => Tile(self.0 - tiles, self.1),
            Heading::Down => Tile(self.0, self.1 + tiles),
            Heading::Right => Tile(self.0 + tiles, self.1),
        }
    }

    pub fn is_open(self, heading: Heading) -> bool {
        self.moved(heading, 1).is_street()
    }

    /// The ways on from here for someone who arrives with `heading`, and does not turn back.
    pub fn exits(self, heading: Heading) -> impl Iterator<Item = Heading> + Clone {
        Heading::ALL.into_iter().filter(move |&exit| exit != heading.reversed() && self.is_open(exit))
    }

    /// For each tile, how many steps it is from this one.
    pub fn street_distances(self) -> [u8; TILES] {
        let (mut distances, mut frontier) = ([u8::MAX; TILES], std::collections::VecDeque::from([(self, 0)]));
        while let Some((tile, distance)) = frontier.pop_front() {
            if distance < distances[tile.index()] {
                distances[tile.index()] = distance;
                let open = Heading::ALL.into_iter().filter(|&heading| tile.is_open(heading));
                frontier.extend(open.map(|heading| (tile.moved(heading, 1), distance + 1)));
            }
        }
        distances
    }

    pub fn squared_distance(self, other: Tile) -> i32 {
        (self.0 - other.0).pow(2) + (self.1 - other.1).pow(2)
    }

    pub fn centre(self) -> Point {
        point((self.0 as f32 + 0.5) * TILE, STRIP_HEIGHT + (self.1 as f32 + 0.5) * TILE)
    }
}

/// Someone on the way from the centre of one tile to that of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walker {
    pub tile: Tile,
    pub heading: Heading,
    /// How far past the centre of `tile`; less than a tile.
    pub steps: u32,
}

impl Walker {
    pub fn at(tile: Tile, heading: Heading) -> Walker {
        Walker { tile, heading, steps: 0 }
    }

    pub fn position(self) -> Point {
        self.tile.centre() + self.heading.offset() * (self.steps as f32 / TILE_STEPS as f32 * TILE)
    }

    /// The tile whose centre is reached next, or stood on now.
    pub fn next_tile(self) -> Tile {
        self.tile.moved(self.heading, i32::from(self.steps > 0))
    }

    pub fn nearest_tile(self) -> Tile {
        if self.steps > TILE_STEPS / 2 { self.next_tile() } else { self.tile }
    }

    pub fn reverse(&mut self) {
        *self = Walker {
            tile: self.next_tile(),
            heading: self.heading.reversed(),
            steps: (TILE_STEPS - self.steps) % TILE_STEPS,
        };
    }

    /// Goes `distance` steps. On leaving each centre `choose` gives the heading, or `None` to stop there.
    pub fn walk(&mut self, mut distance: u32, mut choose: impl FnMut(Walker) -> Option<Heading>) {
        while distance > 0 {
            if self.steps == 0 {
                let Some(heading) = choose(*self) else { return };
                self.heading = heading;
            }
            let stride = distance.min(TILE_STEPS - self.steps);
            (self.steps, distance) = (self.steps + stride, distance - stride);
            if self.steps == TILE_STEPS {
                *self = Walker::at(self.next_tile(), self.heading);
            }
        }
    }
}
