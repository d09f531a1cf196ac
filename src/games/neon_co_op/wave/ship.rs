//! A player's ship: a white-cored comet with swept wings, and the ribbon behind it.

use super::look::RIBBON_TICKS;
use crate::figures;
use raster::{Color, Paint, Point, Scene, Shape, point};

/// How far, on each tick, the ship turns to the way that it moves, and the ribbon's corners round off.
const TURNING: f32 = 0.3;
const SMOOTHING: f32 = 0.5;
/// The ribbon is drawn in pieces, each with a straight gradient, through every second place of the wake.
const PIECES: usize = 3;
const SECTIONS: usize = RIBBON_TICKS / 2 / PIECES + 1;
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
        let left = |age: usize| 1.0 - age as f32 / (RIBBON_TICKS - 1) as f32;
        for piece in 0..PIECES {
            let ages: [usize; SECTIONS] =
                std::array::from_fn(|section| 2 * (piece * (SECTIONS - 1) + section));
            let asides = ages.map(|age| {
                let step = self.wake[age.saturating_sub(1)] - self.wake[(age + 1).min(RIBBON_TICKS - 1)];
                // It narrows to nothing where the ship stood still.
                point(0.0, radius * left(age).sqrt()).turned(step / step.length().max(3.0))
            });
            let windings = ages.map(|age| Point::towards(self.twist - TWIST_RADIANS_PER_TICK * age as f32).x);
            for (swing, width, opacity) in [(0.0, 0.8, 0.45), (-1.0, 0.11, 1.0), (1.0, 0.11, 1.0)] {
                let outline: [Point; 2 * SECTIONS] = std::array::from_fn(|corner| {
                    let (section, edge) =
                        if corner < SECTIONS { (corner, width) } else { (2 * SECTIONS - 1 - corner, -width) };
                    self.wake[ages[section]] + asides[section] * (swing * windings[section] + edge)
                });
                let end = |age: usize| (self.wake[age], color.faded(opacity * left(age)).additive());
                scene.fill(Shape::polygon(&outline), Paint::gradient(end(ages[0]), end(ages[SECTIONS - 1])));
            }
        }
    }
}
