//! A player's ship: a white-cored comet with swept wings, and the ribbon behind it.

use super::look::RIBBON_TICKS;
use crate::figures;
use raster::{Color, Paint, Point, Scene, Shape, point};

/// How far, on each tick, the ship turns to the way that it moves, and the ribbon's corners round off.
const TURNING: f32 = 0.3;
const SMOOTHING: f32 = 0.5;
const TICKS_PER_PIECE: usize = 2;
const PIECES: usize = RIBBON_TICKS / TICKS_PER_PIECE;
const TWIST_RADIANS_PER_TICK: f32 = 0.2;
/// Facing right, at a radius of 1.
const HULL: [Point; 6] = [
    point(1.7, 0.0),
    point(0.2, 1.0),
    point(-1.45, 1.3),
    point(-0.7, 0.0),
    point(-1.45, -1.3),
    point(0.2, -1.0),
];

#[derive(Clone, Debug)]
pub struct Ship {
    /// Where it has been, newest first.
    pub wake: [Point; RIBBON_TICKS],
    pub heading: Point,
    /// Of the ribbon's two strands about each other, in radians.
    pub twist: f32,
}

impl Ship {
    pub fn new(position: Point) -> Ship {
        Ship { wake: [position; RIBBON_TICKS], heading: point(0.0, -1.0), twist: 0.0 }
    }

    pub fn follow(&mut self, position: Point) {
        let way = (position - self.wake[0]).normalized();
        if way != Point::ZERO {
            let angle = point(self.heading.dot(way), self.heading.cross(way)).angle();
            self.heading = self.heading.turned(Point::towards(TURNING * angle)).normalized();
        }
        self.twist += TWIST_RADIANS_PER_TICK;
        self.wake.rotate_right(1);
        self.wake[0] = position;
        for age in 1..RIBBON_TICKS - 1 {
            let between = self.wake[age - 1].mixed(self.wake[age + 1], 0.5);
            self.wake[age] = self.wake[age].mixed(between, SMOOTHING);
        }
    }

    pub fn view(&self, radius: f32, color: Color, opacity: f32, scene: &mut Scene) {
        self.ribbon(radius, color.faded(opacity), scene);
        let hull = HULL.map(|corner| self.wake[0] + corner.turned(self.heading) * radius);
        scene.fill(Shape::polygon(&hull), color.faded(0.55 * opacity));
        figures::comet(&self.wake[..1], 0.72 * radius, color, opacity, scene);
        scene.fill(
            Shape::polygon(&hull).stroked(0.15 * radius),
            color.mixed(Color::WHITE, 0.65).faded(opacity),
        );
    }

    /// A band that tapers, and two strands that wind about it.
    fn ribbon(&self, radius: f32, color: Color, scene: &mut Scene) {
        let section = |piece: usize| {
            let (age, left) = (piece * TICKS_PER_PIECE, 1.0 - piece as f32 / PIECES as f32);
            let step = self.wake[age.saturating_sub(1)] - self.wake[(age + 1).min(RIBBON_TICKS - 1)];
            // It narrows to nothing where the ship stood still.
            let aside = point(0.0, radius * left.sqrt()).turned(step / step.length().max(3.0));
            let winding = Point::towards(self.twist - TWIST_RADIANS_PER_TICK * age as f32).x;
            (self.wake[age], aside, winding, left)
        };
        for piece in 0..PIECES {
            let ((from, from_aside, from_winding, left), (to, to_aside, to_winding, next_left)) =
                (section(piece), section(piece + 1));
            if from.distance(to) < 0.5 {
                continue;
            }
            let mut band = |middles: [f32; 2], width: f32, color: Color| {
                let corners = [
                    from + from_aside * (middles[0] + width),
                    to + to_aside * (middles[1] + width),
                    to + to_aside * (middles[1] - width),
                    from + from_aside * (middles[0] - width),
                ];
                let [near, far] = [left, next_left].map(|left| color.faded(left).additive());
                scene.fill(Shape::polygon(&corners), Paint::gradient((from, near), (to, far)));
            };
            band([0.0; 2], 0.8, color.faded(0.42));
            for side in [-1.0, 1.0] {
                band([side * from_winding, side * to_winding], 0.11, color);
            }
        }
    }
}
