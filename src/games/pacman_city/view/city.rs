//! The city from above, at night. Each district is drawn once with its lights on, and once by moonlight.
//! A frame shows one of the two, or both while it fades between them.
//!
//! Together the pictures just fit the renderer's cache of two screens, so none is drawn twice unless the
//! screen is rotated. Light that reached much further past a district's border would spoil that.

use std::sync::LazyLock;

use super::brush::Light;
use super::buildings::{self, Building};
use crate::effects::lighting::Shine;
use crate::rules::district::{DISTRICTS, District};
use crate::rules::maze::{DOOR, Heading, Tile};
use crate::rules::tuning::{STAGE, TILE};
use engine::style::PINK;
use raster::{Color, Image, Placement, Scene, Shape, point};

const ASPHALT: Color = Color::hex(0x07070f);
const MARKING: Color = Color::hex(0x282a44);
/// How far a district's light spills onto its streets, as a blur's sigma, and how strongly.
const SPILL_SIGMA: f32 = 5.0;
const SPILL_OPACITY: f32 = 0.8;

/// Each is as large as the stage, so that they all line up to the pixel. What is empty is not kept.
struct Pictures {
    moonlit: Image,
    lit: Image,
}

/// Made when they are first shown, so a run without a screen never makes them.
static PICTURES: LazyLock<[Pictures; DISTRICTS]> = LazyLock::new(|| {
    let buildings = buildings::plan();
    District::ALL.map(|district| Pictures {
        moonlit: draw(district, &buildings, Light::Moon),
        lit: draw(district, &buildings, Light::Mains),
    })
});

pub fn view(shines: [Shine; DISTRICTS], scene: &mut Scene) {
    scene.clear(ASPHALT);
    let whole = Placement::at(STAGE * 0.5);
    for (pictures, shine) in PICTURES.iter().zip(shines) {
        scene.image(&pictures.moonlit, STAGE.x, whole.faded(shine.moon));
        scene.image(&pictures.lit, STAGE.x, whole.faded(shine.mains));
    }
}

fn draw(district: District, buildings: &[Building], light: Light) -> Image {
    let mut scene = Scene::new(STAGE.x, STAGE.y);
    markings(district, &mut scene);
    let own = buildings.iter().filter(|building| building.district == district);
    if light == Light::Mains {
        for building in own.clone() {
            scene.glow(
                Shape::rectangle(building.walls()),
                SPILL_SIGMA,
                building.color().faded(SPILL_OPACITY),
            );
        }
    }
    buildings::draw(own, light, &mut scene);
    if district == District::of(DOOR) {
        let door = [-0.55, 0.55].map(|along| DOOR.centre() + point(along * TILE, 0.0));
        scene.glow(Shape::line(&door, 6.0), SPILL_SIGMA, PINK);
        scene.fill(Shape::line(&door, 2.5), PINK.mixed(Color::WHITE, 0.5));
    }
    Image::from_scene(scene)
}

/// A dash between each two tiles, or a zebra crossing to the south of a crossroads.
fn markings(district: District, scene: &mut Scene) {
    let is_crossroads = |tile: Tile| Heading::ALL.into_iter().all(|heading| tile.is_open(heading));
    for tile in district.tiles().filter(|tile| tile.is_street()) {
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
