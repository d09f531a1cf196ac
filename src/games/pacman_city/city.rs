//! The city from above, at night. It is drawn once by moonlight, and each district once more with its lights
//! on. A frame lays the second over the first, as strongly as that district shines.
//!
//! Together the pictures just fit the renderer's cache of two screens, so none is ever drawn again. Light
//! that reached much further past a district's border would spoil that.

use std::sync::LazyLock;

use super::buildings::{self, Building, Light};
use super::district::{DISTRICTS, District};
use super::maze::{DOOR, Heading, Tile};
use super::tuning::{STAGE, TILE};
use engine::style::PINK;
use raster::{Color, Image, Placement, Scene, Shape, point};

const ASPHALT: Color = Color::hex(0x07070f);
const MARKING: Color = Color::hex(0x22243a);
/// How far a district's light spills onto its streets, as a blur's sigma, and how strongly.
const SPILL_SIGMA: f32 = 5.0;
const SPILL_OPACITY: f32 = 0.8;

struct Pictures {
    moonlit: Image,
    /// Each is as large as the stage, so that it lies exactly over the other. What is empty is not kept.
    lit: [Image; DISTRICTS],
}

/// Made when they are first shown, so a run without a screen never makes them.
static PICTURES: LazyLock<Pictures> = LazyLock::new(|| {
    let buildings = buildings::plan();
    Pictures { moonlit: moonlit(&buildings), lit: District::ALL.map(|district| lit(district, &buildings)) }
});

pub fn view(levels: [f32; DISTRICTS], scene: &mut Scene) {
    scene.clear(ASPHALT);
    scene.image(&PICTURES.moonlit, STAGE.x, STAGE * 0.5);
    for (picture, level) in PICTURES.lit.iter().zip(levels) {
        scene.image(picture, STAGE.x, Placement::at(STAGE * 0.5).faded(level));
    }
}

fn moonlit(buildings: &[Building]) -> Image {
    let mut scene = Scene::new(STAGE.x, STAGE.y);
    markings(&mut scene);
    buildings::draw(buildings.iter(), Light::Moon, &mut scene);
    let door = [-0.55, 0.55].map(|along| DOOR.centre() + point(along * TILE, 0.0));
    scene.glow(Shape::line(&door, 6.0), SPILL_SIGMA, PINK);
    scene.fill(Shape::line(&door, 2.5), PINK.mixed(Color::WHITE, 0.5));
    Image::from_scene(scene)
}

fn lit(district: District, buildings: &[Building]) -> Image {
    let mut scene = Scene::new(STAGE.x, STAGE.y);
    let own = buildings.iter().filter(|building| building.district == district);
    for building in own.clone() {
        scene.glow(Shape::rectangle(building.walls()), SPILL_SIGMA, building.color().faded(SPILL_OPACITY));
    }
    buildings::draw(own, Light::Mains, &mut scene);
    Image::from_scene(scene)
}

/// A dash between each two tiles, or a zebra crossing to the south of a crossroads.
fn markings(scene: &mut Scene) {
    let is_crossroads = |tile: Tile| Heading::ALL.into_iter().all(|heading| tile.is_open(heading));
    for tile in Tile::all().filter(|tile| tile.is_street()) {
        for heading in [Heading::Right, Heading::Down].into_iter().filter(|&heading| tile.is_open(heading)) {
            let along = heading.offset();
            let is_zebra = heading == Heading::Down && is_crossroads(tile);
            let (stripes, width, reach) = if is_zebra { (-2..=2, 3.0, 0.62) } else { (0..=0, 1.4, 0.5) };
            for stripe in stripes {
                let centre = tile.centre() + along * (reach * TILE) + point(stripe as f32 * 6.0, 0.0);
                scene.fill(Shape::line(&[centre - along * 3.5, centre + along * 3.5], width), MARKING);
            }
        }
    }
}
