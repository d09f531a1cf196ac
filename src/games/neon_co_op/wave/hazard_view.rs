//! Enemies and the warnings of them. Each kind is hollow, with a shape and a colour of its own.

use std::f32::consts::TAU;

use super::hazard::{Hazard, Kind};
use super::look::*;
use super::tuning::*;
use crate::figures;
use crate::palette::{Palette, VOID};
use engine::drawing::{arc, regular};
use engine::ease;
use raster::{Color, Paint, Point, Rect, Scene, Shape, point};

/// Facing right, in stage units.
const DART: [Point; 4] = [point(21.0, 0.0), point(-13.0, 10.0), point(-6.0, 0.0), point(-13.0, -10.0)];
const SEEKER: [Point; 4] = [point(17.0, 0.0), point(0.0, 14.0), point(-17.0, 0.0), point(0.0, -14.0)];
const ARROW: [Point; 3] = [point(10.0, -8.0), point(19.0, 0.0), point(10.0, 8.0)];
const LINE_WIDTH: f32 = 1.8;
const MINE_RADIUS: f32 = 14.0;
const SPOKE_LENGTH: f32 = 120.0;

pub fn color(kind: Kind, palette: &Palette) -> Color {
    match kind {
        Kind::Spike => palette.hazard,
        Kind::Dart => DART_COLOR,
        Kind::Seeker => SEEKER_COLOR,
        Kind::Serpent => SERPENT_COLOR,
        Kind::Mine => MINE_COLOR,
    }
}

/// One at rest, as a picture of its kind.
pub fn figure(kind: Kind, centre: Point, heading: Point, scale: f32, palette: &Palette, scene: &mut Scene) {
    let color = color(kind, palette);
    if kind == Kind::Serpent {
        for (link, size) in [(point(-13.0, -4.0), 0.4), (point(-5.0, 4.0), 0.55), (point(8.0, 0.0), 0.8)] {
            body(kind, centre + link.turned(heading) * scale, heading, size * scale, color, scene);
        }
    } else {
        body(kind, centre, heading, scale, color, scene);
    }
}

fn body(kind: Kind, centre: Point, heading: Point, scale: f32, color: Color, scene: &mut Scene) {
    if kind == Kind::Spike {
        return figures::spike(centre, scale * HAZARD_RADIUS, heading.angle(), color, scene);
    }
    let placed = |corner: Point| centre + corner.turned(heading) * scale;
    scene.particle(centre, 30.0 * scale, color.faded(0.3).additive());
    let mut hollow = |outline: Shape| {
        scene.fill(outline, VOID.faded(0.85));
        scene.fill(outline.stroked(LINE_WIDTH), color);
    };
    match kind {
        Kind::Dart => hollow(Shape::polygon(&DART.map(placed))),
        Kind::Seeker => {
            hollow(Shape::polygon(&SEEKER.map(placed)));
            hollow(Shape::polygon(&SEEKER.map(|corner| placed(corner * 0.4 + point(4.0, 0.0)))));
        }
        Kind::Mine => {
            hollow(Shape::polygon(&regular(
                centre,
                scale * MINE_RADIUS,
                MINE_SHARDS as usize,
                heading.angle(),
            )));
            hollow(Shape::polygon(&regular(centre, scale * MINE_RADIUS / 2.0, 3, heading.angle())));
        }
        Kind::Serpent | Kind::Spike => hollow(Shape::circle(centre, scale * HAZARD_RADIUS)),
    }
}

/// A sliver of light that is `width` wide at `from`, and comes to nothing at `to`.
pub fn streak(from: Point, to: Point, width: f32, color: Color, scene: &mut Scene) {
    let aside = point(0.0, width / 2.0).turned((to - from).normalized());
    scene.fill(Shape::polygon(&[from + aside, to, from - aside]), color.additive());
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
        Kind::Serpent if hazard.rank.is_multiple_of(SERPENT_LINKS) => {
            body(kind, position, heading, 1.3, color, scene);
            for side in [-5.0, 5.0] {
                scene.fill(Shape::circle(position + point(4.5, side).turned(heading), 2.4), color);
            }
        }
        Kind::Serpent => body(kind, position, heading, 1.0, color.mixed(VOID, 0.15), scene),
        Kind::Spike | Kind::Dart | Kind::Seeker => {
            streak(position, position - hazard.velocity * STREAK_SECONDS, 7.0, color.faded(0.3), scene);
            let spin = Point::towards(SPIN_RADIANS_PER_TICK * age_ticks as f32);
            body(kind, position, if kind == Kind::Spike { spin } else { heading }, 1.0, color, scene);
        }
    }
}

/// An arrow and a beam along the way that it will come; and a closing ring, if it will appear within `field`.
/// `urgency` rises from 0 to 1.
pub fn warning(hazard: &Hazard, urgency: f32, field: Rect, palette: &Palette, scene: &mut Scene) {
    let (color, way) = (color(hazard.kind, palette), hazard.velocity.normalized());
    if hazard.kind == Kind::Serpent && !hazard.rank.is_multiple_of(SERPENT_LINKS) {
        return;
    }
    let (mut start, mut reach) = (hazard.position, WARNING_REACH * ease::out(urgency));
    if field.contains(start) {
        let ring = Shape::circle(start, ease::between(2.2, 1.0, urgency) * HAZARD_RADIUS);
        scene.fill(ring.stroked(1.5), color.faded(0.25 + 0.55 * urgency));
        reach /= 2.0;
    } else if hazard.kind == Kind::Dart {
        let end = start + way * (field.width + field.height);
        let paint = Paint::gradient((start, color.faded(0.8).additive()), (end, Color::CLEAR));
        scene.fill(Shape::line(&[start, start.mixed(end, (3.0 * urgency).min(1.0))], 1.5), paint);
        start +=
            way * (field.clamp(start).distance(start) / way.dot((field.clamp(start) - start).normalized()));
    } else {
        start = field.clamp(start);
        scene.particle(start, 30.0, color.faded(0.5).additive());
    }
    if hazard.kind != Kind::Mine {
        streak(start, start + way * reach, 3.0, color.faded(0.55), scene);
        let arrow = ARROW.map(|corner| start + corner.turned(way));
        scene.fill(Shape::line(&arrow, 2.5), color.mixed(Color::WHITE, 0.2));
    }
}
