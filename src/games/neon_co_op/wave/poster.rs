//! Neon Wave's icon, and its parts of the title and results screens.

use std::f32::consts::{PI, TAU};

use super::hazard::Kind;
use super::look::{RIBBON_TICKS, SEA_COLORS};
use super::mesh::{Mesh, Push};
use super::rules::Rules;
use super::ship::Ship;
use super::tides::TIDES;
use super::{hazard_view, view};
use crate::edition::Edition;
use crate::palette::{Palette, VOID};
use engine::date::Date;
use engine::game::{Comfort, Poster};
use engine::style::{GOLD, MUTED, PALE, caption};
use raster::{Point, Rect, Scene, Shape, point};

const ORBIT_SECONDS: f32 = 6.0;
const ENEMIES: [Kind; 5] = [Kind::Spike, Kind::Dart, Kind::Seeker, Kind::Serpent, Kind::Mine];
/// The hollow that the title's picture lies in, and the dent that each ship makes.
const WELL: Push = Push { radius: 120.0, width: 150.0, depth: -24.0 };
const DENT: Push = Push { radius: 0.0, width: 110.0, depth: 34.0 };

pub fn icon(_: &Poster, scene: &mut Scene) {
    let stage = scene.stage();
    scene.clear(VOID);
    dance(stage.centre(), 0.27 * stage.width, 0.11 * stage.width, 0.7, scene);
}

pub fn title(poster: &Poster, scene: &mut Scene) {
    let (palette, centre) = (Palette::of(Date::FIXED), poster.picture.at(0.5, 0.36));
    let mut mesh = Mesh::new(scene.stage().at(1.0, 1.0));
    mesh.bend(centre, WELL);
    for start in [0.0, PI] {
        mesh.bend(centre + Point::towards(start + TAU * poster.seconds / ORBIT_SECONDS) * 92.0, DENT);
    }
    view::floor(&mesh, scene.stage(), SEA_COLORS[0].mixed(VOID, 0.25), Comfort::default(), scene);
    dance(centre, 92.0, 21.0, poster.seconds, scene);
    scene.layer("enemies");
    for (index, kind) in ENEMIES.into_iter().cycle().take(2 * ENEMIES.len()).enumerate() {
        let turns = index as f32 / (2 * ENEMIES.len()) as f32 - poster.seconds / (5.0 * ORBIT_SECONDS);
        let outwards = Point::towards(TAU * turns);
        hazard_view::figure(kind, centre + outwards * 158.0, -outwards, 1.4, &palette, scene);
    }
    poster.draw_name(&crate::logos::WAVE, "TWO LIGHTS. ONE SCORE.", palette.hazard, scene);
}

/// For the results: the tides round a dial, lit as far as the run went.
pub fn voyage(rules: &Rules, room: Rect, scene: &mut Scene) {
    let (palette, centre) = (Palette::of(Date::FIXED), room.centre());
    let radius = 0.39 * room.width.min(room.height);
    dance(centre, 0.36 * radius, 15.0, 0.7, scene);
    for (index, tide) in TIDES.iter().enumerate() {
        let outwards = |index: f32| Point::towards(TAU * (index / TIDES.len() as f32 - 0.25));
        let place = centre + outwards(index as f32) * radius;
        if rules.edition == Edition::First {
            hazard_view::figure(Kind::Spike, place, outwards(index as f32), 1.5, &palette, scene);
        } else if index <= rules.tide() {
            let is_survived = index < rules.tide() || rules.health > 0;
            let color = if is_survived { GOLD } else { palette.hazard };
            scene.fill(Shape::circle(place, 29.0).stroked(2.0), color.faded(0.8));
            hazard_view::figure(tide.emblem, place, point(1.0, 0.0), 1.2, &palette, scene);
            scene.text(tide.name, caption(12.0, PALE), place + point(0.0, 41.0));
        } else {
            scene.fill(Shape::circle(place, 29.0).stroked(1.5), MUTED.faded(0.35));
            scene.text(index + 1, caption(20.0, MUTED.faded(0.7)), place);
        }
    }
}

/// The two ships, circling each other.
fn dance(centre: Point, orbit: f32, radius: f32, seconds: f32, scene: &mut Scene) {
    scene.layer("ships");
    for (color, start) in Palette::of(Date::FIXED).players.into_iter().zip([0.0, PI]) {
        let angle = start + TAU * seconds / ORBIT_SECONDS;
        let place =
            |age: usize| centre + Point::towards(angle - PI * age as f32 / RIBBON_TICKS as f32) * orbit;
        let ship =
            Ship { wake: std::array::from_fn(place), heading: Point::towards(angle + PI / 2.0), twist: 0.0 };
        ship.view(radius, color, 1.0, scene);
    }
}
