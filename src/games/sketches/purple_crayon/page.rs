//! A sheet of paper, the crayon that belongs to it, and the censor. Lengths are in stage units.

use super::*;
use crate::raster::Image;

/// The crayon leaves a point on each tick that it moves, and has this many in it: 35 seconds' worth.
pub const POINTS_IN_A_CRAYON: usize = 35 * 60;
const SHORTEST_STEP: f32 = 1.0;
const LINE_WIDTH: f32 = 7.0;
const CRAYON_LENGTH: f32 = 150.0;
/// A line is drawn a few points at a time, because a small shape is much cheaper to fill than a large one.
const POINTS_PER_PIECE: usize = 3;
/// Each tick, an explosion moves every point this much farther from the middle.
const BLAST: f32 = 1.03;
const BLAST_TICKS: u32 = 70;

/// White specks, which go on top: wax skips over the dents in paper.
#[derive(Clone)]
pub struct Paper(Option<Image>);

impl Paper {
    pub fn new(random: &mut Random) -> Paper {
        let (width, height) = (STAGE.width as usize * 2 / 3, STAGE.height as usize * 2 / 3);
        let specks: Vec<u8> = (0..width * height)
            .flat_map(|_| [255, 255, 255, random.pick(&[0, 0, 0, 0, 20, 50, 100, 210])])
            .collect();
        Paper(Image::from_rgba(width, height, &specks))
    }
}

#[derive(Clone, Default)]
struct Stroke {
    points: Vec<Point>,
    /// The middle of the explosion that it was in, and how many ticks ago that was.
    blast: Option<(Point, u32)>,
}

#[derive(Clone)]
pub struct Page {
    color: Color,
    strokes: Vec<Stroke>,
    pub is_crayon_down: bool,
    is_going_backwards: bool,
}

impl Stroke {
    fn centroid(&self) -> Point {
        self.points.iter().fold(Point::default(), |sum, &next| sum + next) * (1.0 / self.points.len() as f32)
    }

    /// Its length, if it is much longer than it is wide and ends near where it began. This is the whole
    /// of the detector. It has ruined many a cucumber.
    fn suspicious_length(&self) -> Option<f32> {
        let (first, last) = (*self.points.first()?, *self.points.last()?);
        let farthest_from = |from: Point| {
            self.points
                .iter()
                .copied()
                .max_by(|near, far| (*near - from).length().total_cmp(&(*far - from).length()))
        };
        let tip = farthest_from(first)?;
        let axis = farthest_from(tip)? - tip;
        let sides = self.points.iter().map(|&place| (place - tip).cross(axis) / axis.length());
        let (length, width) = (axis.length(), sides.clone().fold(0.0, f32::max) - sides.fold(0.0, f32::min));
        (width > 16.0 && length > 70.0 && length > 2.0 * width && (last - first).length() < 0.5 * length)
            .then_some(length)
    }
}

impl Page {
    pub fn new(color: Color) -> Page {
        Page { color, strokes: Vec::new(), is_crayon_down: false, is_going_backwards: false }
    }

    /// How many points have been drawn.
    pub fn wear(&self) -> usize {
        self.strokes.iter().map(|stroke| stroke.points.len()).sum()
    }

    pub fn is_crayon_gone(&self) -> bool {
        self.wear() >= POINTS_IN_A_CRAYON
    }

    /// Says whether that left a mark.
    pub fn draw_to(&mut self, place: Point) -> bool {
        if !std::mem::replace(&mut self.is_crayon_down, true) {
            self.strokes.push(Stroke::default());
        }
        let has_moved = |stroke: &&mut Stroke| {
            stroke.points.last().is_none_or(|&last| (place - last).length() >= SHORTEST_STEP)
        };
        self.strokes.last_mut().filter(has_moved).map(|stroke| stroke.points.push(place)).is_some()
    }

    /// Says whether what was just drawn explodes. It takes the last two strokes with it, if they are close by.
    pub fn lift_crayon(&mut self) -> bool {
        let Some(last) = self.strokes.last().filter(|_| std::mem::take(&mut self.is_crayon_down)) else {
            return false;
        };
        let (Some(length), middle) = (last.suspicious_length(), last.centroid()) else { return false };
        for stroke in self
            .strokes
            .iter_mut()
            .rev()
            .take(3)
            .filter(|stroke| (stroke.centroid() - middle).length() < length)
        {
            stroke.blast.get_or_insert((middle, 0));
        }
        true
    }

    pub fn keep_exploding(&mut self) {
        for (_, ticks) in self
            .strokes
            .iter_mut()
            .filter_map(|stroke| stroke.blast.as_mut())
            .filter(|_| !self.is_going_backwards)
        {
            *ticks = BLAST_TICKS.min(*ticks + 1);
        }
    }

    /// Takes back one tick of the last thing that happened, and returns where. What exploded, implodes first.
    pub fn undraw(&mut self) -> Option<Point> {
        self.is_going_backwards = true;
        self.strokes.pop_if(|stroke| stroke.points.is_empty());
        let stroke = self.strokes.last_mut()?;
        match &mut stroke.blast {
            Some((middle, ticks @ 1..)) => {
                *ticks -= 1;
                Some(*middle)
            }
            _ => stroke.points.pop(),
        }
    }

    pub fn draw(&self, paper: &Paper, scene: &mut Scene) {
        for stroke in &self.strokes {
            let (middle, ticks) = stroke.blast.unwrap_or_default();
            let (spread, left) =
                (libm::powf(BLAST, ticks as f32) - 1.0, 1.0 - ticks as f32 / BLAST_TICKS as f32);
            for start in (0..stroke.points.len()).step_by(POINTS_PER_PIECE).filter(|_| left > 0.0) {
                let last = stroke.points.len() - 1;
                let piece: [Point; POINTS_PER_PIECE + 1] =
                    std::array::from_fn(|step| stroke.points[last.min(start + step)]);
                let flight = (piece[0] - middle) * spread;
                scene.fill(
                    Shape::line(&piece.map(|place| place + flight), LINE_WIDTH),
                    self.color.faded(left),
                );
            }
        }
        if let Some(specks) = paper.0.as_ref().filter(|_| !self.strokes.is_empty()) {
            scene.image(specks, STAGE.width, MIDDLE);
        }
    }

    /// Warmer and more blurred as `fever` goes from 0 to 1. A blurred line is a row of soft spots.
    pub fn draw_feverish(&self, fever: f32, scene: &mut Scene) {
        let (radius, color) =
            (ease::between(LINE_WIDTH, 20.0, fever), self.color.faded(ease::between(0.9, 0.3, fever)));
        for stroke in self.strokes.iter().filter(|stroke| stroke.blast.is_none()) {
            let mut since_spot = 0.0;
            for piece in stroke.points.windows(2) {
                let length = (piece[1] - piece[0]).length();
                // On a wild scribble the spots thin out, so that there are never too many.
                let pitch = (0.5 * radius).max(length / 4.0);
                while since_spot < length {
                    scene.particle(piece[0] + (piece[1] - piece[0]) * (since_spot / length), radius, color);
                    since_spot += pitch;
                }
                since_spot -= length;
            }
        }
        scene.flash(Color::hex(0xff3c14).faded(0.34 * fever));
    }

    /// With its tip at `tip`, and as much of it as is left.
    pub fn draw_crayon(&self, tip: Point, scene: &mut Scene) {
        let length = CRAYON_LENGTH * (1.0 - self.wear() as f32 / POINTS_IN_A_CRAYON as f32);
        let (slant, lift) = (Point::towards(-0.95), if self.is_crayon_down { 0.0 } else { 4.0 });
        let part = |from: f32, to: f32, half_widths: [f32; 2]| {
            let (from, to) = (from.min(length), to.min(length));
            [
                point(from, -half_widths[0]),
                point(to, -half_widths[1]),
                point(to, half_widths[1]),
                point(from, half_widths[0]),
            ]
            .map(|corner| tip + corner.turned(slant) - point(0.0, lift))
        };
        scene.fill(
            Shape::polygon(
                &part(4.0, length, [4.0, 10.0]).map(|corner| corner + point(7.0 + lift, 7.0 + lift)),
            ),
            Color::BLACK.faded(0.1),
        );
        scene.fill(Shape::polygon(&part(0.0, 24.0, [3.0, 9.0])), self.color);
        scene.fill(Shape::polygon(&part(23.0, length, [10.0, 10.0])), self.color);
        // The wrapper is peeled back as it goes, from the far end.
        scene.fill(
            Shape::polygon(&part(34.0, (length - 8.0).max(34.0), [10.6, 10.6])),
            self.color.mixed(Color::WHITE, 0.45),
        );
        for band in [42.0, 126.0] {
            scene.fill(Shape::polygon(&part(band, band + 5.0, [10.6, 10.6])), INK);
        }
    }
}
