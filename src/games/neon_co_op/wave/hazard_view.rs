//! Enemies and the warnings of them. Each kind is hollow, with a shape and a colour of its own.

use std::f32::consts::TAU;

use super::hazard::{Hazard, Kind};
use super::look::*;
use super::tuning::*;
use crate::palette::{Palette, VOID};
use engine::drawing::{arc, regular};
use engine::ease;
use raster::{Color, Paint, Point, Rect, Scene, Shape, point};

/// Facing right, in stage units.
const DART: [Point; 4] = [point(21.0, 0.0), point(-13.0, 10.0), point(-6.0, 0.0), point(-13.0, -10.0)];
const SEEKER: [Point; 4] = [point(18.0, 0.0), point(0.0, 15.0), point(-18.0, 0.0), point(0.0, -15.0)];
const SERPENT_HEAD: [Point; 6] = [
    point(17.0, 4.0),
    point(-1.0, 14.0),
    point(-11.0, 8.0),
    point(-11.0, -8.0),
    point(-1.0, -14.0),
    point(17.0, -4.0),
];
const COILED_SERPENT: [Point; 4] =
    [point(10.0, -3.0), point(1.0, -3.0), point(-6.0, 6.0), point(-15.0, -2.0)];
const ARROW: [Point; 3] = [point(10.0, -8.0), point(19.0, 0.0), point(10.0, 8.0)];
const LINE_WIDTH: f32 = 1.8;
/// Of a spike's points and its notches: outside its line, and inside.
const SPIKE_RADII: [[f32; 2]; 2] = [[17.0, 8.6], [12.6, 6.2]];
const HALO_RADIUS: f32 = 26.0;
/// Any brighter, and a crowd of them flying by would be a strobe.
const HALO_OPACITY: f32 = 0.34;
const CORE_TINT: f32 = 0.1;
const MINE_RADIUS: f32 = 15.0;
const SPOKE_LENGTH: f32 = 120.0;

pub fn color(kind: Kind, palette: &Palette) -> Color {
    match kind {
        Kind::Spike => palette.hazard.mixed(SPIKE_TINT, 0.6),
        Kind::Dart => DART_COLOR,
        Kind::Seeker => SEEKER_COLOR,
        Kind::Serpent => SERPENT_COLOR,
        Kind::Mine => MINE_COLOR,
    }
}

/// One at rest, as a picture of its kind.
pub fn figure(kind: Kind, centre: Point, heading: Point, scale: f32, palette: &Palette, scene: &mut Scene) {
    body(kind, centre, heading, scale, color(kind, palette), scene);
}

/// A dark shape on a bright one makes an outline in a third of the edges that a stroke takes.
fn body(kind: Kind, centre: Point, heading: Point, scale: f32, color: Color, scene: &mut Scene) {
    let placed = |corner: Point| centre + corner.turned(heading) * scale;
    let dark = VOID.mixed(color, CORE_TINT);
    scene.particle(centre, HALO_RADIUS * scale, color.faded(HALO_OPACITY).additive());
    match kind {
        Kind::Spike => {
            for (radii, color) in SPIKE_RADII.into_iter().zip([color, dark]) {
                let outline: [Point; 16] = std::array::from_fn(|corner| {
                    placed(Point::towards(TAU * corner as f32 / 16.0) * radii[corner % 2])
                });
                scene.fill(Shape::polygon(&outline), color);
            }
        }
        Kind::Dart => {
            scene.fill(Shape::polygon(&DART.map(placed)), dark);
            scene.fill(Shape::polygon(&DART.map(placed)).stroked(LINE_WIDTH), color);
        }
        Kind::Seeker => {
            for (size, ahead, color) in [(1.0, 0.0, color), (0.8, 0.0, dark), (0.3, 4.0, color)] {
                scene.fill(
                    Shape::polygon(&SEEKER.map(|corner| placed(corner * size + point(ahead, 0.0)))),
                    color,
                );
            }
        }
        Kind::Mine => {
            for (size, color) in [(1.0, color), (0.84, dark), (0.5, color), (0.34, dark)] {
                let outline =
                    regular(centre, size * scale * MINE_RADIUS, MINE_SHARDS as usize, heading.angle());
                scene.fill(Shape::polygon(&outline), color);
            }
        }
        Kind::Serpent => {
            let spine = COILED_SERPENT.map(placed);
            tube(&spine, 0.36 * scale, scene);
            head(spine[0], heading, 0.5 * scale, scene);
        }
    }
}

/// A serpent's links are drawn as one body, whose sides stay where they are as it slides along. Bright links
/// that followed each other would flicker.
fn tube(spine: &[Point], scale: f32, scene: &mut Scene) {
    let width = 2.0 * HAZARD_RADIUS * scale;
    scene.fill(Shape::curve(spine, width + LINE_WIDTH), SERPENT_COLOR);
    scene.fill(Shape::curve(spine, width - LINE_WIDTH), VOID.mixed(SERPENT_COLOR, CORE_TINT));
}

fn head(centre: Point, heading: Point, scale: f32, scene: &mut Scene) {
    let placed = |corner: Point| centre + corner.turned(heading) * scale;
    scene.fill(Shape::polygon(&SERPENT_HEAD.map(placed)), VOID.mixed(SERPENT_COLOR, CORE_TINT));
    scene.fill(Shape::polygon(&SERPENT_HEAD.map(placed)).stroked(LINE_WIDTH), SERPENT_COLOR);
    for side in [-1.0, 1.0] {
        let eye = [point(1.0, 6.0 * side), point(7.0, 3.0 * side)].map(placed);
        scene.fill(Shape::line(&eye, 2.4 * scale), SERPENT_COLOR);
    }
}

/// The bodies of all that are live. A blast or a hit may have parted one.
pub fn serpents(hazards: &[Hazard], scene: &mut Scene) {
    let is_link = |hazard: &Hazard| hazard.kind == Kind::Serpent && hazard.is_live();
    let are_joined = |link: &Hazard, next: &Hazard| {
        is_link(link) && is_link(next) && next.rank == link.rank + 1 && !next.is_head()
    };
    for links in hazards.chunk_by(are_joined).filter(|links| is_link(&links[0])) {
        let last = links[links.len() - 1];
        let end = last.position - last.motion().normalized();
        let spine: Vec<Point> = links.iter().map(|link| link.position).chain([end]).collect();
        scene.fill(Shape::line(&spine, 3.2 * HAZARD_RADIUS), SERPENT_COLOR.faded(0.1).additive());
        tube(&spine, 1.0, scene);
    }
}

/// A sliver of light that is `width` wide near `from`, and pointed at both ends.
pub fn streak(from: Point, to: Point, width: f32, color: Color, scene: &mut Scene) {
    let aside = point(0.0, width / 2.0).turned((to - from).normalized());
    let widest = from.mixed(to, 0.15);
    scene.fill(Shape::polygon(&[from, widest + aside, to, widest - aside]), color.additive());
}

pub fn live(hazard: &Hazard, palette: &Palette, scene: &mut Scene) {
    let Hazard { kind, position, age_ticks, .. } = *hazard;
    let (mut color, heading) = (color(kind, palette), hazard.motion().normalized());
    if kind == Kind::Seeker && !hazard.is_hunting() {
        color = color.mixed(VOID, 0.3);
    }
    match kind {
        Kind::Mine => {
            let burnt = age_ticks as f32 / MINE_FUSE_TICKS as f32;
            for shard in hazard.shards() {
                let end = position + shard.velocity.normalized() * (SPOKE_LENGTH * ease::out(burnt));
                streak(position, end, 4.0, color.faded(0.5), scene);
            }
            let fuse = arc(position, MINE_RADIUS + 7.0, point(0.0, -1.0), TAU / 2.0 * (1.0 - burnt));
            body(kind, position, hazard.velocity.normalized(), 1.0, color, scene);
            scene.fill(Shape::line(&fuse, 2.0), color.mixed(Color::WHITE, 0.5));
        }
        Kind::Serpent if hazard.is_head() => head(position, heading, 1.0, scene),
        Kind::Serpent => {
            let marking = DART.map(|corner| position + corner.turned(heading) * 0.42);
            scene.fill(Shape::polygon(&marking), color.faded(0.4));
        }
        Kind::Spike | Kind::Dart | Kind::Seeker => {
            streak(position, position - hazard.velocity * STREAK_SECONDS, 7.0, color.faded(0.3), scene);
            let spin = Point::towards(SPIN_RADIANS_PER_TICK * age_ticks as f32);
            body(kind, position, if kind == Kind::Spike { spin } else { heading }, 1.0, color, scene);
        }
    }
}

/// A beam along the way that it will come, from an arrow on the edge or a closing ring within `field`.
/// `urgency` rises from 0 to 1.
pub fn warning(hazard: &Hazard, urgency: f32, field: Rect, palette: &Palette, scene: &mut Scene) {
    let (color, way) = (color(hazard.kind, palette), hazard.velocity.normalized());
    if hazard.kind == Kind::Serpent && !hazard.is_head() {
        return;
    }
    let (mut start, reach) = (hazard.position, WARNING_REACH * ease::out(urgency));
    if field.contains(start) {
        let ring = Shape::circle(start, ease::between(2.2, 1.0, urgency) * HAZARD_RADIUS);
        scene.fill(ring.stroked(1.5), color.faded(0.25 + 0.55 * urgency));
        if hazard.kind != Kind::Mine {
            streak(start, start + way * (reach / 2.0), 3.0, color.faded(0.55), scene);
        }
        return;
    }
    if hazard.kind == Kind::Dart {
        let end = start + way * (field.width + field.height);
        let paint = Paint::gradient((start, color.faded(0.8).additive()), (end, Color::CLEAR));
        scene.fill(Shape::line(&[start, start.mixed(end, (3.0 * urgency).min(1.0))], 1.5), paint);
        // The arrow stands where the line crosses the edge.
        start += way * (HAZARD_MARGIN / way.dot((field.clamp(start) - start).normalized()));
    } else {
        start = field.clamp(start);
        scene.particle(start, HALO_RADIUS, color.faded(0.5).additive());
    }
    streak(start, start + way * reach, 3.0, color.faded(0.55), scene);
    let arrow = ARROW.map(|corner| start + corner.turned(way));
    scene.fill(Shape::line(&arrow, 2.5), color.mixed(Color::WHITE, 0.2));
}
