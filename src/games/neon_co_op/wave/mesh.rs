//! The grid that bends. Each knot hangs on a spring of its own and none pulls on its neighbours, so a
//! disturbance goes only where it is pushed: the rest lies exactly still, and is not repainted.

use crate::palette::VOID;
use engine::ease;
use engine::game::Comfort;
use raster::{Color, Point, Scene, Shape, point, rect};

/// In stage units, like the lengths below.
const SPACING: f32 = 24.0;
const LINE_WIDTH: f32 = 1.0;
const BRIGHTEST_LINE_WIDTH: f32 = 1.7;
const STILL_OPACITY: f32 = 0.27;
/// On each tick: the share of its offset that a knot's spring takes off its velocity, and the share of that which is kept.
const STIFFNESS: f32 = 0.06;
const MOMENTUM: f32 = 0.8;
/// Offsets are drawn to the nearest multiple of this, so that the last of a wobble changes no pixel.
const GRAIN: f32 = 0.25;
/// A push weakens within this of its centre, where it has no one direction.
const SOFT_CENTRE: f32 = 16.0;
/// A knot that is offset by less than the first of these is drawn at home. Its lines are brightest at the second.
const LEAST_OFFSET: f32 = 0.7;
const BRIGHTEST_OFFSET: f32 = 19.0;
/// What is wiped around a knot stops this far short of the next lines.
const WIPING_MARGIN: f32 = 1.5;
/// How much of the bending is left when shaking is switched off.
const CALM_BENDING: f32 = 0.35;

/// A ring that moves the knots within `width` of it outwards, by up to `depth`.
#[derive(Clone, Copy, Debug)]
pub struct Push {
    pub radius: f32,
    pub width: f32,
    pub depth: f32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Knot {
    offset: Point,
    velocity: Point,
}

#[derive(Clone, Debug)]
pub struct Mesh {
    /// Counted in knots.
    columns: usize,
    rows: usize,
    knots: Vec<Knot>,
}

impl Mesh {
    pub fn new(stage: Point) -> Mesh {
        let [columns, rows] = [stage.x, stage.y].map(|length| (length / SPACING).ceil() as usize + 1);
        Mesh { columns, rows, knots: vec![Knot::default(); columns * rows] }
    }

    fn home(&self, index: usize) -> Point {
        point((index % self.columns) as f32, (index / self.columns) as f32) * SPACING
    }

    /// Pushes for one tick.
    pub fn press(&mut self, centre: Point, push: Push) {
        self.reach(centre, push, |knot, shift| knot.velocity += shift * STIFFNESS);
    }

    /// Puts the knots at once where pressing would bring them.
    pub fn bend(&mut self, centre: Point, push: Push) {
        self.reach(centre, push, |knot, shift| knot.offset += shift);
    }

    /// The knots on the border stay where they are.
    fn reach(&mut self, centre: Point, push: Push, apply: fn(&mut Knot, Point)) {
        let outer = push.radius + push.width;
        let span = |middle: f32, count: usize| {
            let [first, last] = [middle - outer, middle + outer].map(|end| (end / SPACING) as usize);
            first.max(1)..(last + 1).min(count - 1)
        };
        for row in span(centre.y, self.rows) {
            for column in span(centre.x, self.columns) {
                let away = point(column as f32, row as f32) * SPACING - centre;
                let across = (away.length() - push.radius) / push.width;
                if across.abs() < 1.0 {
                    let depth = push.depth * (1.0 - across * across).powi(2);
                    apply(
                        &mut self.knots[row * self.columns + column],
                        away * (depth / (away.length() + SOFT_CENTRE)),
                    );
                }
            }
        }
    }

    pub fn tick(&mut self) {
        for knot in &mut self.knots {
            knot.velocity = (knot.velocity - knot.offset * STIFFNESS) * MOMENTUM;
            knot.offset += knot.velocity;
            if knot.offset.dot(knot.offset) + knot.velocity.dot(knot.velocity) < 1e-5 {
                *knot = Knot::default();
            }
        }
    }

    /// The rasterizer's own grid costs no more than clearing. So that is drawn, wiped wherever a knot has
    /// moved, and only those lines are drawn one by one.
    pub fn view(&self, color: Color, comfort: Comfort, scene: &mut Scene) {
        let still = VOID.mixed(color, STILL_OPACITY);
        scene.grid(VOID, still, SPACING, LINE_WIDTH);
        let offset = |index: usize| {
            let offset = self.knots[index].offset;
            if offset.dot(offset) < LEAST_OFFSET * LEAST_OFFSET {
                return Point::ZERO;
            }
            point((offset.x / GRAIN) as i32 as f32, (offset.y / GRAIN) as i32 as f32) * GRAIN
        };
        let moved: Vec<usize> = (0..self.knots.len()).filter(|&index| offset(index) != Point::ZERO).collect();
        for run in moved.chunk_by(|&index, &next| index + 1 == next) {
            let first = self.home(run[0]);
            let knots = rect(first.x, first.y, SPACING * (run.len() - 1) as f32, 0.0);
            scene.fill(Shape::rectangle(knots.grown(SPACING - WIPING_MARGIN)), VOID);
        }

        let bending = ease::between(CALM_BENDING, 1.0, comfort.shake);
        let lit = still.mixed(color.mixed(Color::WHITE, 0.1), ease::between(0.35, 1.0, comfort.flash));
        for &index in &moved {
            for other in [index + 1, index + self.columns, index - 1, index - self.columns] {
                // A line between two that have moved is the earlier one's.
                if other < index && offset(other) != Point::ZERO {
                    continue;
                }
                let glow =
                    ease::progress((offset(index).length() + offset(other).length()) / 2.0, BRIGHTEST_OFFSET);
                let [from, to] = [index, other].map(|knot| self.home(knot) + offset(knot) * bending);
                let width = ease::between(LINE_WIDTH, BRIGHTEST_LINE_WIDTH, glow);
                let aside = point(0.0, width / 2.0).turned((to - from).normalized());
                let corners = [from + aside, to + aside, to - aside, from - aside];
                scene.fill(Shape::polygon(&corners), still.mixed(lit, glow));
            }
        }
    }
}
