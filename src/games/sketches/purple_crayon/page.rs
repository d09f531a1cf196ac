//! A sheet of paper, and the crayon that belongs to it. Lengths are in stage units.

use super::*;
use raster::Image;

/// The crayon leaves a point on each tick that it is in use, and has this many in it: 35 seconds' worth.
pub const POINTS_IN_A_CRAYON: usize = 35 * 60;
/// A slow hand or a slow mouse does not move on every tick. After this many still ones, the crayon is resting.
const RESTING_TICKS: u32 = 12;
const SHORTEST_STEP: f32 = 1.0;
const LINE_WIDTH: f32 = 7.0;
/// New, and when there is too little left to hold.
const CRAYON_LENGTHS: (f32, f32) = (150.0, 30.0);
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

    pub fn draw(&self, scene: &mut Scene) {
        if let Some(specks) = &self.0 {
            scene.image(specks, STAGE.width, MIDDLE);
        }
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
    still_ticks: u32,
    is_going_backwards: bool,
}

impl Page {
    pub fn new(color: Color) -> Page {
        Page { color, strokes: Vec::new(), is_crayon_down: false, still_ticks: 0, is_going_backwards: false }
    }

    /// How many points have been drawn.
    pub fn wear(&self) -> usize {
        self.strokes.iter().map(|stroke| stroke.points.len()).sum()
    }

    pub fn is_crayon_gone(&self) -> bool {
        self.wear() >= POINTS_IN_A_CRAYON
    }

    /// Says whether that wore the crayon down.
    pub fn draw_to(&mut self, place: Point) -> bool {
        if !self.is_crayon_down {
            self.is_crayon_down = true;
            self.strokes.push(Stroke::default());
        }
        let Some(stroke) = self.strokes.last_mut() else { return false };
        let has_moved = stroke.points.last().is_none_or(|&last| (place - last).length() >= SHORTEST_STEP);
        self.still_ticks = if has_moved { 0 } else { RESTING_TICKS.min(self.still_ticks + 1) };
        stroke.points.extend((self.still_ticks < RESTING_TICKS).then_some(place));
        self.still_ticks < RESTING_TICKS
    }

    /// Says whether what was just drawn explodes: the last stroke, or the last few together.
    pub fn lift_crayon(&mut self) -> bool {
        self.is_crayon_down = false;
        let unexploded = self.strokes.iter().rev().take_while(|stroke| stroke.blast.is_none());
        let suspects: Vec<&[Point]> = unexploded.map(|stroke| &stroke.points[..]).collect();
        let guilty = censor::objects_to(&suspects);
        let middle = middle_of(&suspects[..guilty].concat());
        self.strokes.iter_mut().rev().take(guilty).for_each(|stroke| stroke.blast = Some((middle, 0)));
        guilty > 0
    }

    pub fn keep_exploding(&mut self) {
        if !self.is_going_backwards {
            for (_, ticks) in self.strokes.iter_mut().filter_map(|stroke| stroke.blast.as_mut()) {
                *ticks = BLAST_TICKS.min(*ticks + 1);
            }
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
        if !self.strokes.is_empty() {
            paper.draw(scene);
        }
    }

    /// More blurred as `fever` goes from 0 to 1. A blurred line is a row of soft spots.
    pub fn draw_feverish(&self, fever: f32, scene: &mut Scene) {
        let (radius, color) =
            (ease::between(LINE_WIDTH, 20.0, fever), self.color.faded(ease::between(0.9, 0.3, fever)));
        for stroke in self.strokes.iter().filter(|stroke| stroke.blast.is_none()) {
            // On a wild scribble the spots thin out, so that there are never too many.
            for spot in spaced_along(&stroke.points, |length| (0.5 * radius).max(length / 4.0)) {
                scene.particle(spot, radius, color);
            }
        }
    }

    /// With its tip at `tip`, and as much of it as is left.
    pub fn draw_crayon(&self, tip: Point, scene: &mut Scene) {
        let length =
            ease::between(CRAYON_LENGTHS.0, CRAYON_LENGTHS.1, self.wear() as f32 / POINTS_IN_A_CRAYON as f32);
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

pub fn middle_of(points: &[Point]) -> Point {
    points.iter().fold(Point::ZERO, |sum, &next| sum + next) / points.len().max(1) as f32
}

/// Places along `path`. `pitch` says how far apart they are, on a piece of it of a given length.
pub fn spaced_along(path: &[Point], pitch: impl Fn(f32) -> f32) -> Vec<Point> {
    let (mut places, mut along) = (Vec::new(), 0.0);
    for piece in path.windows(2) {
        let length = piece[0].distance(piece[1]);
        while along < length {
            places.push(piece[0].mixed(piece[1], along / length));
            along += pitch(length);
        }
        along -= length;
    }
    places
}
