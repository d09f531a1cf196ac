//! Which buildings make up the maze's walls.

use super::brush::{Brush, Kind, Light, SHADOW};
use super::signs::SIGNS;
use crate::look::DISTRICT_COLORS;
use crate::rules::district::District;
use crate::rules::maze::{Heading, TILES, Tile};
use crate::rules::tuning::TILE;
use engine::random::Random;
use raster::{Color, Rect, Scene, Shape, point, rect};

const MOONLIT_KERB: Color = Color::hex(0x5570b4);

/// From a tile's edge: to the kerb and to a wall along a street, and to a wall beside another building.
const KERB_INSET: f32 = 1.5;
const WALL_INSET: f32 = 3.5;
const ALLEY_INSET: f32 = 0.8;
const KERB_RADIUS: f32 = 2.5;
/// How many buildings take two tiles, of those that could.
const LONG_PERCENT: usize = 45;

pub struct Building {
    pub district: District,
    kind: Kind,
    /// Its tiles at the north-west and at the south-east.
    first: Tile,
    last: Tile,
}

fn kinds_in(district: District) -> &'static [Kind] {
    use Kind::*;
    match district {
        District::Chinatown => &[Pagoda, Pagoda, Pagoda, House, Flats],
        District::Downtown => &[Tower, Tower, Tower, Tower, Helipad, Flats, Flats],
        District::Gardens => &[Trees, Trees, Trees, House, House],
        District::Docks => &[Containers, Containers, Shed, Shed, Flats],
        District::Broadway => &[Theatre, Theatre, Flats, Flats, Tower],
        District::Casinos => &[Dome, Dome, Pool, Theatre, Tower],
    }
}

/// Shares the maze's walls out among buildings, the same way every time.
pub fn plan() -> Vec<Building> {
    let mut random = Random::new(2, "buildings");
    let mut is_taken = [false; TILES];
    let mut buildings = Vec::new();
    let mut build = |kind, first: Tile, heading, tiles: i32, is_taken: &mut [bool; TILES]| {
        for along in 0..tiles {
            is_taken[first.moved(heading, along).index()] = true;
        }
        buildings.push(Building {
            district: District::of(first),
            kind,
            first,
            last: first.moved(heading, tiles - 1),
        });
    };
    for sign in &SIGNS {
        build(Kind::Signed(sign), sign.start, sign.heading, sign.tiles, &mut is_taken);
    }
    for tile in Tile::all().filter(|tile| tile.is_building()) {
        if is_taken[tile.index()] {
            continue;
        }
        let district = District::of(tile);
        let has_room = |&heading: &Heading| {
            let next = tile.moved(heading, 1);
            next.is_building() && !is_taken[next.index()] && District::of(next) == district
        };
        let (heading, tiles) = match [Heading::Right, Heading::Down].into_iter().find(has_room) {
            Some(heading) if random.below(100) < LONG_PERCENT => (heading, 2),
            _ => (Heading::Right, 1),
        };
        build(random.pick(kinds_in(district)), tile, heading, tiles, &mut is_taken);
    }
    buildings
}

pub fn draw<'a>(buildings: impl Iterator<Item = &'a Building> + Clone, light: Light, scene: &mut Scene) {
    // One pavement runs round each block, so that it reads as one wall of the maze.
    for (inset, strength) in [(KERB_INSET, 0.85), (KERB_INSET + 1.0, 0.16)] {
        for building in buildings.clone() {
            let color = if light == Light::Moon { MOONLIT_KERB } else { building.color() };
            let alone = building.bounds(inset, inset);
            let joined = building.bounds(inset, -inset - KERB_RADIUS);
            let across = Rect { left: joined.left, width: joined.width, ..alone };
            let down = Rect { top: joined.top, height: joined.height, ..alone };
            for slab in [across, down] {
                scene.fill(Shape::rounded(slab, KERB_RADIUS), SHADOW.mixed(color, strength));
            }
        }
    }
    for building in buildings {
        // Both lights draw from the same random numbers, so they draw the same building.
        let mut random = Random::new(building.first.index() as u64, "building");
        let color = building.color().mixed(random.pick(&DISTRICT_COLORS), random.roughly(0.0..0.25));
        Brush { scene, light, color, random }.building(building.kind, building.walls());
    }
}

impl Building {
    pub fn color(&self) -> Color {
        DISTRICT_COLORS[self.district as usize]
    }

    pub fn walls(&self) -> Rect {
        self.bounds(WALL_INSET, ALLEY_INSET)
    }

    fn bounds(&self, street_inset: f32, joined_inset: f32) -> Rect {
        let Building { first, last, .. } = *self;
        let reach = |side: Heading, ends: [Tile; 2]| {
            let is_joined = ends.iter().all(|end| end.moved(side, 1).is_building());
            let is_border = District::of(ends[0].moved(side, 1)) != self.district;
            let joined_inset = if is_border { joined_inset.max(-0.5) } else { joined_inset };
            TILE / 2.0 - if is_joined { joined_inset } else { street_inset }
        };
        let north_east = Tile(last.0, first.1);
        let south_west = Tile(first.0, last.1);
        let from = first.centre()
            - point(reach(Heading::Left, [first, south_west]), reach(Heading::Up, [first, north_east]));
        let to = last.centre()
            + point(reach(Heading::Right, [north_east, last]), reach(Heading::Down, [south_west, last]));
        rect(from.x, from.y, to.x - from.x, to.y - from.y)
    }
}
