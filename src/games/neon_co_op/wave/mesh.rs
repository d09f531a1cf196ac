//! The grid that bends. Each knot hangs on a spring of its own and none pulls on its neighbours, so a
//! disturbance goes only where it is pushed: the rest lies exactly still, and is not repainted.

use engine::ease;
use engine::game::Comfort;
use raster::{Color, Point, Rect, Scene, Shape, point};

/// In stage units, like the lengths below.
const SPACING: f32 = 24.0;
const LINES_PER_BOLD_LINE: usize = 4;
/// On each tick: the share of its offset that a knot's spring takes off its velocity, and the share of that which is kept.
const STIFFNESS: f32 = 0.06;
const MOMENTUM: f32 = 0.8;
/// Offsets are drawn to the nearest multiple of this, so that the last of a wobble changes no pixel.
const GRAIN: f32 = 0.25;
/// A push weakens within this of its centre, where it has no one direction.
const SOFT_CENTRE: f32 = 16.0;
/// A line starts to glow at the first of these offsets, and is brightest at the second.
const DIMMEST_OFFSET: f32 = 2.5;
const BRIGHTEST_OFFSET: f32 = 20.0;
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
    pub area: Rect,
    /// Counted in knots.
    columns: usize,
    rows: usize,
    knots: Vec<Knot>,
}

impl Mesh {
    pub fn new(area: Rect) -> Mesh {
        let [columns, rows] = [area.width, area.height].map(|length| (length / SPACING) as usize + 1);
        Mesh { area, columns, rows, knots: vec![Knot::default(); columns * rows] }
    }

    fn home(&self, column: usize, row: usize) -> Point {
        self.area.at(column as f32 / (self.columns - 1) as f32, row as f32 / (self.rows - 1) as f32)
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
        for row in span(centre.y - self.area.top, self.rows) {
            for column in span(centre.x - self.area.left, self.columns) {
                let away = self.home(column, row) - centre;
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

    pub fn view(&self, color: Color, comfort: Comfort, scene: &mut Scene) {
        let bending = ease::between(CALM_BENDING, 1.0, comfort.shake);
        let light = color.mixed(Color::WHITE, 0.22).faded(ease::between(0.3, 0.85, comfort.flash)).additive();
        let (mut line, mut strains) = (Vec::new(), Vec::new());
        let mut draw = |index: usize, knots: &mut dyn Iterator<Item = (usize, usize)>| {
            line.clear();
            strains.clear();
            for (column, row) in knots {
                let offset = self.knots[row * self.columns + column].offset;
                let [x, y] = [offset.x, offset.y].map(|value| (value / GRAIN) as i32 as f32 * GRAIN);
                line.push(self.home(column, row) + point(x, y) * bending);
                strains.push(point(x, y).length());
            }
            let opacity = if index.is_multiple_of(LINES_PER_BOLD_LINE) { 0.46 } else { 0.22 };
            scene.fill(Shape::line(&line, 1.0), color.faded(opacity).additive());
            for (ends, strains) in line.windows(2).zip(strains.windows(2)) {
                let glow = ease::progress((strains[0] + strains[1]) / 2.0 - DIMMEST_OFFSET, BRIGHTEST_OFFSET);
                if glow > 0.0 {
                    let aside = point(0.0, 0.7).turned((ends[1] - ends[0]).normalized());
                    let corners = [ends[0] + aside, ends[1] + aside, ends[1] - aside, ends[0] - aside];
                    scene.fill(Shape::polygon(&corners), light.faded(glow));
                }
            }
        };
        for row in 1..self.rows - 1 {
            draw(row, &mut (0..self.columns).map(|column| (column, row)));
        }
        for column in 1..self.columns - 1 {
            draw(column, &mut (0..self.rows).map(|row| (column, row)));
        }
    }
}
