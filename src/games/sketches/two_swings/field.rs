//! Everything that moves in the field, and how the child takes it.

use super::ball::{GROUND_Y, HOLE, MIDSTREAM, RADIUS};
use super::cast::{self, Legs, Mouth, Pose, child, mother};
use super::paint::*;
use super::scenery::CROSSBAR_Y;
use super::*;

/// How far into the closing words the star is awarded.
pub const STAR_SECONDS: f32 = 3.6;
const COLOURING_SECONDS: f32 = 1.0;
/// The sun goes down during the closing words.
const SUNSET_SECONDS: f32 = 18.0;
const ROPE_PIXELS: i32 = 180;
const GOPHER_SIZE: f32 = 1.3;
const AWARDED_STAR: Point = point(480.0, 214.0);
const EVENING_STAR: Point = point(480.0, 70.0);

impl TwoSwings {
    pub(super) fn draw_field(&self, story: &Story<Beat>, scene: &mut Scene) {
        let evening = match story.beat {
            Beat::Kindness => story.progress(1.0, SUNSET_SECONDS),
            beat => f32::from(beat == Beat::Swinging),
        };
        self.scenery.draw(evening, story.clock(), scene);
        if story.beat == Beat::Field {
            self.scenery.draw_outlines(1.0 - story.progress(0.0, COLOURING_SECONDS), scene);
        }
        for (swing, target) in self.swings.iter().zip(SWINGS) {
            let mut pen = Pen::at(point(target.centre().x, CROSSBAR_Y), scene).turned(swing.radians);
            pen.line(&[(-27, 6), (-27, ROPE_PIXELS)]);
            pen.line(&[(27, 6), (27, 80), (27, ROPE_PIXELS)]);
            pen.block((-34, ROPE_PIXELS), (34, ROPE_PIXELS + 10), GOLD);
        }
        self.draw_family(story, scene);
        self.draw_animals(story, scene);
        for ball in [&self.red, &self.blue] {
            draw_ball(ball, scene);
        }
        draw_stars(story, scene);
        text_box(story, scene);
    }

    fn draw_family(&self, story: &Story<Beat>, scene: &mut Scene) {
        let seat = |index: usize| {
            let rope =
                point(-8.0, ROPE_PIXELS as f32 - 5.0).turned(Point::towards(self.swings[index].radians));
            point(SWINGS[index].centre().x, CROSSBAR_Y) + rope
        };
        // At the very end, each walks over to a swing.
        let walk = |from: Point, to: Point, progress: f32, holding_on: [Pixel; 2], pose: Pose| match progress
        {
            ..=0.0 => Pose { hips: from, ..pose },
            ..1.0 => Pose {
                hips: from + (to - from) * progress,
                legs: Legs::Walking { seconds: story.seconds() },
                ..pose
            },
            _ => Pose {
                hips: to,
                legs: Legs::Sitting { facing: 1.0, kick: ease::wave(story.seconds(), 2.1) },
                hands: holding_on,
                ..pose
            },
        };
        let progress = if story.beat == Beat::Swinging { story.progress(0.0, 2.2) } else { 0.0 };
        let in_play = [&self.red, &self.blue].into_iter().filter(|ball| ball.target().is_some());
        let latest = in_play.min_by(|one, other| one.seconds_here.total_cmp(&other.seconds_here));
        let is_missed = self.gopher == Gopher::GoingTooFar && self.blue.seconds_here > 7.0;
        let is_cheering = latest.is_some_and(|ball| {
            ball.came_from != Place::Held && ball.place == Place::Loose && ball.seconds_here < 1.5
        });
        let (mouth, watching) = match (story.beat, latest) {
            (Beat::Sorrow, _) => (Mouth::Frown, HOLE),
            (Beat::Kindness, _) => {
                (if story.is_after(STAR_SECONDS) { Mouth::Smile } else { Mouth::Level }, point(480.0, 150.0))
            }
            (Beat::Swinging, _) => {
                (Mouth::Smile, point(if story.is_after(5.0) { STAGE.width } else { 0.0 }, 280.0))
            }
            (_, Some(ball)) if is_cheering => (Mouth::Open, ball.position),
            _ if is_missed => (Mouth::Frown, HOLE),
            _ if self.blue.place == Place::Hole => (Mouth::Level, HOLE),
            _ if self.blue.place == Place::River => (Mouth::Frown, self.blue.position),
            (_, ball) => (Mouth::Smile, ball.map_or(HOLE, |ball| ball.position)),
        };
        let hands = match mouth {
            Mouth::Open => [(-38, -70), (38, -70)],
            Mouth::Frown => [(-20, 4), (20, 4)],
            _ => [(-34, -14), (34, -14)],
        };
        let pose = Pose { hips: Point::ZERO, legs: Legs::Standing, hands, mouth, watching };
        child(walk(point(424.0, 384.0), seat(1), progress, [(-19, -46), (35, -46)], pose), scene);
        if progress > 0.0 {
            let pose = Pose { watching: seat(1) - point(0.0, 70.0), ..pose };
            mother(walk(point(-50.0, 384.0), seat(0), progress, [(-19, -62), (35, -62)], pose), scene);
        }
    }

    /// Each shows their face for a moment after throwing something back. The gopher also asks for things.
    fn draw_animals(&self, story: &Story<Beat>, scene: &mut Scene) {
        let risen = |home: Place| {
            let thrown = [&self.red, &self.blue].into_iter().filter(|ball| ball.came_from == home);
            thrown
                .map(|ball| (5.0 * ease::there_and_back(ease::progress(ball.seconds_here, 1.3))).min(1.0))
                .fold(0.0, f32::max)
        };
        let curtain_call =
            if story.beat == Beat::Swinging { ease::out(story.progress(3.0, 0.5)) } else { 0.0 };
        let (gopher, fish) = (risen(Place::Hole).max(curtain_call), risen(Place::River).max(curtain_call));
        let burrow = HOLE + point(0.0, 6.0);
        if self.peeking > 0.0 {
            let waving = 0.3 + 0.1 * ease::wave(story.clock(), 1.5);
            let mut pen = Pen::at(burrow + point(20.0, -12.0), scene)
                .stretched(self.peeking, self.peeking)
                .turned(waving);
            pen.pole(&[(0, 0), (0, -80)], 4.0, CREAM);
            pen.block((-42, -128), (46, -70), WHITE);
            paint_ball(self.placard, (-14, -99), &mut pen);
            pen.brush(&[(16, -110), (21, -117), (31, -115), (32, -106), (24, -99), (24, -93)], 4.0, BLACK);
            pen.dot((24, -83), 3.0, BLACK);
        }
        if gopher.max(self.peeking) > 0.0 {
            cast::gopher(burrow, GOPHER_SIZE, gopher.max(self.peeking), scene);
        }
        if fish > 0.0 {
            cast::fish(MIDSTREAM + point(0.0, 6.0), fish, self.errands, scene);
        }
    }
}

fn paint_ball(hue: Hue, (x, y): Pixel, pen: &mut Pen) {
    pen.round((x, y), (RADIUS as i32, RADIUS as i32), if hue == Hue::Red { RED } else { INDIGO });
    // A stripe and a spot, to tell them apart on a grey day.
    match hue {
        Hue::Red => pen.brush(&[(x - 15, y - 3), (x, y + 3), (x + 15, y - 3)], 5.0, WHITE),
        Hue::Blue => pen.dot((x - 6, y - 7), 5.0, WHITE),
    }
}

fn draw_ball(ball: &Ball, scene: &mut Scene) {
    let size = ball.size();
    if size == 0.0 {
        return;
    }
    if ball.target().is_some() {
        let width = RADIUS * (1.0 - (GROUND_Y - ball.position.y) / 900.0).max(0.3);
        oval(point(ball.position.x, GROUND_Y), point(width, 4.0), BLACK.faded(0.25), scene);
    }
    let mut pen = Pen::at(ball.position, scene).stretched(size, size).turned(ball.turned_radians);
    paint_ball(ball.hue, (0, 0), &mut pen);
    if ball.place == Place::River {
        let mut pen = Pen::at(ball.position, scene);
        pen.brush(&[(-20, 17), (20, 17)], 16.0, TURQUOISE);
        pen.brush(&[(-28, 10), (-14, 7), (0, 11), (14, 7), (28, 10)], 4.0, WHITE);
        let splash = ease::progress(ball.seconds_here, 0.5);
        for across in [-46.0, -24.0, 20.0, 48.0].into_iter().filter(|_| splash < 1.0) {
            pen.dot(((across * splash) as i32, (-190.0 * splash * (1.0 - splash)) as i32), 4.0, WHITE);
        }
    }
}

/// The one that is awarded goes up to be the first of the evening, and the others come out after it.
fn draw_stars(story: &Story<Beat>, scene: &mut Scene) {
    let tilt = 0.1 * ease::wave(story.clock(), 3.0);
    if story.beat == Beat::Kindness {
        star(AWARDED_STAR, ease::elastic(story.progress(STAR_SECONDS, 1.2)), tilt, scene);
    } else if story.beat == Beat::Swinging {
        let risen = ease::out(story.progress(1.0, 3.0));
        star(AWARDED_STAR.mixed(EVENING_STAR, risen), ease::between(1.0, 0.7, risen), tilt, scene);
        for (index, pixel) in
            [(330, 38), (650, 44), (180, 84), (800, 30), (60, 36), (910, 88)].into_iter().enumerate()
        {
            let arm = (6.0 * story.progress(4.0 + 0.5 * index as f32, 0.4)) as i32;
            for way in [(arm, 0), (0, arm)].into_iter().filter(|_| arm > 0) {
                Pen::at(place(pixel), scene).brush(&[(-way.0, -way.1), way], 3.0, YELLOW);
            }
        }
    }
}

fn star(centre: Point, size: f32, radians: f32, scene: &mut Scene) {
    let corners = [
        (0, -46),
        (12, -15),
        (45, -14),
        (19, 8),
        (29, 40),
        (0, 21),
        (-27, 39),
        (-19, 7),
        (-44, -15),
        (-11, -16),
    ];
    if size > 0.0 {
        Pen::at(centre, scene).stretched(size, size).turned(radians).shape(&corners, GOLD);
    }
}

/// The text tool, with its dotted line still showing.
fn text_box(story: &Story<Beat>, scene: &mut Scene) {
    let Some(line) = story.line() else { return };
    let (lettering, centre) = (Text::new(23.0, BLACK), point(440.0, 106.0));
    let width = line.lines().map(|row| lettering.width(row)).fold(0.0, f32::max);
    let bounds = Rect::around(centre, width + 44.0, 26.0 + 32.0 * line.lines().count() as f32);
    scene.fill(Shape::rectangle(bounds), WHITE);
    let corners = bounds.corners();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let dots = ((to - from).length() / 9.0).round();
        (0..dots as u32)
            .for_each(|dot| square(from + (to - from) * (dot as f32 / dots), 3.0, 0.0, BLACK, scene));
    }
    story.draw_speech(centre, lettering, scene);
}
