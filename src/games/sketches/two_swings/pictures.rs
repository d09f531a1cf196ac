//! The kitchen, the gate and the field, as the child would have drawn them.

use super::ball::{GROUND_Y, HOLE, MIDSTREAM, RADIUS};
use super::cast::{self, Legs, Mouth, Pose, child, mother};
use super::paint::*;
use super::*;
use raster::Image;

/// How far into the closing words the star is awarded.
pub const STAR_SECONDS: f32 = 3.6;
const COLOURING_SECONDS: f32 = 1.0;
const LETTERBOX_HEIGHT: f32 = 50.0;
const ROPE_PIXELS: i32 = 180;
const CROSSBAR_Y: f32 = 202.0;
const CLOUD_SIZE: Point = point(200.0, 100.0);
const CORNER: Point = point(0.0, 0.0);
const BUBBLE: Bubble = Bubble { lettering: Text::new(21.0, BLACK), paper: WHITE, outline: BLACK };

/// The parts that never change are painted only once.
#[derive(Clone)]
pub struct Pictures {
    kitchen: Image,
    outlines: Image,
    field: Image,
    cloud: Image,
}

impl Pictures {
    pub fn new() -> Pictures {
        let painted = |size: Point, colouring: f32, paint: fn(&mut Pen)| {
            let mut scene = Scene::new(size.x, size.y);
            paint(&mut Pen::at(CORNER, &mut scene).coloured(colouring));
            Image::from_scene(scene)
        };
        let stage = point(STAGE.width, STAGE.height);
        Pictures {
            kitchen: painted(stage, 1.0, kitchen),
            outlines: painted(stage, 0.0, field),
            field: painted(stage, 1.0, field),
            cloud: painted(CLOUD_SIZE, 1.0, cloud),
        }
    }
}

impl TwoSwings {
    pub(super) fn draw_kitchen(&self, story: &Story<Beat>, scene: &mut Scene) {
        scene.image(&self.pictures.kitchen, STAGE.width, MIDDLE);
        let during = |beat: Beat, start: f32, seconds: f32| {
            if story.beat == beat { story.progress(start, seconds) } else { f32::from(story.beat > beat) }
        };
        let is_flapping = story.is_talking() && ease::wave(story.clock(), 0.24) > 0.0;
        let mouth_of =
            |speaker, at_rest| if is_flapping && self.speaker == speaker { Mouth::Open } else { at_rest };

        // The toast is cut, and the halves move to their separate plates.
        let (parting, toast) = (ease::out(during(Beat::Toast, 1.7, 1.1)), point(462.0, 342.0));
        let hop = point(0.0, -60.0 * parting * (1.0 - parting));
        if parting == 0.0 {
            Pen::at(toast, scene).block((-20, -20), (20, 20), GOLD);
        } else {
            Pen::at(toast + point(-8.0 * parting, 0.0), scene)
                .shape(&[(-20, -20), (20, 20), (-20, 20)], GOLD);
            Pen::at(toast + point(96.0, 8.0) * parting + hop, scene)
                .shape(&[(-20, -20), (20, -20), (20, 20)], GOLD);
        }
        let is_cutting = story.beat == Beat::Toast && !story.is_after(1.7);
        let saw = if is_cutting { (7.0 * ease::wave(story.seconds(), 0.3)) as i32 } else { 0 };
        let (hips, right_hand) =
            (point(345.0, 384.0), if is_cutting { (80 + saw, -76 + saw) } else { (58, -30) });
        let (walked, chair) = (during(Beat::GoingOut, 0.3, 2.6), point(668.0, 384.0));
        let child_hips = chair + point(340.0 * walked, 48.0 * (8.0 * walked).min(1.0));
        let watching = if story.beat == Beat::Toast { toast } else { child_hips - point(0.0, 80.0) };
        let brave_face = match story.beat {
            Beat::Kitchen | Beat::Toast => Mouth::Level,
            // It lasts until the child is out of the room.
            _ if walked > 0.6 => Mouth::Frown,
            _ => Mouth::Smile,
        };
        let mouth = mouth_of(Speaker::Mother, brave_face);
        mother(Pose { hips, legs: Legs::Sitting, hands: [(-30, -16), right_hand], mouth, watching }, scene);
        if is_cutting {
            Pen::at(hips + place(right_hand), scene).shape(&[(0, 0), (46, 44), (26, 38)], GREY);
        }
        let legs = if walked > 0.0 { Legs::Walking { seconds: story.seconds() } } else { Legs::Sitting };
        let (mouth, watching) =
            (mouth_of(Speaker::Child, Mouth::Level), if walked > 0.0 { point(2000.0, 380.0) } else { toast });
        child(Pose { hips: child_hips, legs, hands: [(-40, -24), (26, -6)], mouth, watching }, scene);

        let above = if self.speaker == Speaker::Mother { point(352.0, 216.0) } else { point(664.0, 268.0) };
        BUBBLE.draw(story, above, scene);
        for top in [0.0, STAGE.height - LETTERBOX_HEIGHT] {
            scene.fill(Shape::rectangle(rect(0.0, top, STAGE.width, LETTERBOX_HEIGHT)), BLACK);
        }
        if let Some(clock) = self.skipped_at {
            let grey = GREY.faded(1.0 - ease::progress(story.clock() - clock - 2.5, 0.6));
            scene.text(
                "This cannot be skipped. She has looked into it.",
                Text::new(17.0, grey),
                point(MIDDLE.x, 515.0),
            );
        }
        scene.flash(WHITE.faded(during(Beat::GoingOut, 2.4, 0.8)));
    }

    pub(super) fn draw_gate(&self, story: &Story<Beat>, scene: &mut Scene) {
        scene.image(&self.pictures.outlines, STAGE.width, MIDDLE);
        let window = rect(190.0, 140.0, 580.0, 240.0);
        bevel(window, WHITE, BLACK, scene);
        scene.fill(Shape::rectangle(window), GREY);
        scene.fill(Shape::rectangle(Rect { height: 30.0, ..window.grown(-3.0) }), Color::hex(0x000080));
        scene.text("outside.bmp", Text::new(16.0, WHITE).aligned(Align::Left), point(204.0, 158.0));
        scene.text("Click the yellow square to pass.", Text::new(23.0, BLACK), point(MIDDLE.x, 205.0));
        for (swatch, target) in self.swatches.iter().zip(SQUARES) {
            bevel(target.bounds, BLACK, WHITE, scene);
            scene.fill(Shape::rectangle(target.bounds), Color::hex(swatch.rgb));
            if swatch.is_crossed_out {
                let mut pen = Pen::at(target.centre(), scene);
                pen.brush(&[(-24, -26), (26, 24)], 5.0, BLACK);
                pen.brush(&[(25, -24), (0, 2), (-26, 25)], 5.0, BLACK);
            }
        }
        story.draw_speech(point(MIDDLE.x, 347.0), Text::new(19.0, DARK_RED), scene);
        scene.flash(WHITE.faded(1.0 - story.progress(0.0, 0.6)));
    }

    pub(super) fn draw_field(&self, story: &Story<Beat>, scene: &mut Scene) {
        let colouring = if story.beat == Beat::Field { story.progress(0.0, COLOURING_SECONDS) } else { 1.0 };
        if colouring < 1.0 {
            scene.image(&self.pictures.outlines, STAGE.width, MIDDLE);
        }
        scene.image(&self.pictures.field, STAGE.width, Placement::at(MIDDLE).faded(colouring));
        for (start, y, pixels_per_second) in [(900.0, 78.0, 5.0), (560.0, 140.0, 5.0), (130.0, 62.0, 5.0)] {
            let x = (start + pixels_per_second * story.clock()) % (STAGE.width + CLOUD_SIZE.x)
                - CLOUD_SIZE.x / 2.0;
            scene.image(&self.pictures.cloud, CLOUD_SIZE.x, Placement::at(point(x, y)).faded(colouring));
        }
        ripples(story.clock(), scene);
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
        if story.beat > Beat::Sorrow {
            let awarded = if story.beat == Beat::Kindness { story.progress(STAR_SECONDS, 1.2) } else { 1.0 };
            star(point(480.0, 214.0), ease::elastic(awarded), 0.1 * ease::wave(story.clock(), 3.0), scene);
        }
        text_box(story, scene);
    }

    fn draw_family(&self, story: &Story<Beat>, scene: &mut Scene) {
        let seat = |index: usize| {
            let rope = point(0.0, ROPE_PIXELS as f32).turned(Point::towards(self.swings[index].radians));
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
            _ => Pose { hips: to, legs: Legs::Sitting, hands: holding_on, ..pose },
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
            (Beat::Swinging, _) => (Mouth::Smile, point(0.0, 300.0)),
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
        let pose = Pose { hips: CORNER, legs: Legs::Standing, hands, mouth, watching };
        child(walk(point(424.0, 384.0), seat(1), progress, [(-27, -46), (27, -46)], pose), scene);
        if progress > 0.0 {
            let pose = Pose { watching: seat(1) - point(0.0, 70.0), ..pose };
            mother(walk(point(-50.0, 384.0), seat(0), progress, [(-29, -60), (29, -60)], pose), scene);
        }
    }

    /// Each shows their face for a moment after throwing something back.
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
        if gopher > 0.0 {
            cast::gopher(HOLE + point(0.0, 6.0), gopher, scene);
        }
        if fish > 0.0 {
            cast::fish(MIDSTREAM + point(0.0, 6.0), fish, self.errands, scene);
        }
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
    pen.round((0, 0), (RADIUS as i32, RADIUS as i32), if ball.hue == Hue::Red { RED } else { INDIGO });
    // A stripe and a spot, to tell them apart on a grey day.
    match ball.hue {
        Hue::Red => pen.brush(&[(-15, -3), (0, 3), (15, -3)], 5.0 * size, WHITE),
        Hue::Blue => pen.dot((-6, -7), 5.0, WHITE),
    }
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

fn kitchen(pen: &mut Pen) {
    pen.block((-9, -9), (969, 420), CREAM);
    pen.block((-9, 420), (969, 549), LAVENDER);
    (0..12).for_each(|tile| pen.line(&[(30 + 84 * tile, 421), (-30 + 95 * tile, 500)]));
    pen.line(&[(-9, 452), (969, 452)]);
    // The window, with the swings waiting in it.
    pen.block((440, 130), (610, 270), SKY);
    pen.shape(&[(440, 236), (520, 226), (610, 238), (610, 270), (440, 270)], GREEN);
    pen.brush(&[(492, 246), (499, 200), (553, 200), (560, 246)], 4.0, RED);
    [506, 530].into_iter().for_each(|x| pen.line(&[(x, 203), (x, 232), (x + 15, 232), (x + 15, 203)]));
    pen.shape(&[(428, 120), (486, 120), (456, 200), (452, 278), (428, 278)], ROSE);
    pen.shape(&[(622, 120), (564, 120), (594, 200), (598, 278), (622, 278)], ROSE);
    // The fridge, with a drawing of three people on it.
    pen.block((50, 150), (200, 440), WHITE);
    pen.line(&[(50, 236), (200, 236)]);
    pen.pole(&[(184, 256), (184, 304)], 4.0, GREY);
    pen.block((70, 262), (164, 342), YELLOW);
    pen.dot((117, 263), 6.0, RED);
    for (x, y) in [(90, 286), (117, 300), (144, 286)] {
        pen.round((x, y), (6, 6), WHITE);
        pen.line(&[(x, y + 6), (x, 320), (x - 6, 332), (x, 320), (x + 6, 332)]);
    }
    pen.line(&[(90, 300), (104, 314), (130, 314), (144, 300)]);
    // The lamp, after the accident, and a box that is already packed.
    pen.pole(&[(770, 424), (770, 290), (790, 250)], 4.0, DARK_GREY);
    pen.block((762, 282), (781, 298), WHITE);
    pen.shape(&[(786, 204), (824, 222), (826, 278), (750, 242)], LIME);
    pen.line(&[(806, 214), (794, 232), (804, 240), (792, 260)]);
    pen.round((770, 428), (24, 7), DARK_GREY);
    pen.block((826, 362), (934, 440), BROWN);
    pen.brush(&[(880, 367), (880, 392)], 10.0, GOLD);
    for (seat, back) in [(345, 304), (668, 704)] {
        pen.pole(&[(back, 300), (back, 462)], 6.0, BROWN);
        pen.pole(&[(back, 394), (2 * seat - back, 394), (2 * seat - back, 462)], 6.0, BROWN);
    }
    [430, 592].into_iter().for_each(|x| pen.pole(&[(x, 384), (x, 468)], 9.0, BROWN));
    pen.shape(&[(416, 326), (606, 326), (622, 386), (400, 386)], RED);
    [456, 562].into_iter().for_each(|x| pen.round((x, 356), (40, 18), WHITE));
}

fn field(pen: &mut Pen) {
    pen.block((-9, -9), (969, 340), SKY);
    for ray in 0..12 {
        let way = Point::towards(TAU * ray as f32 / 12.0);
        let at = |reach: f32| (880 + (way.x * reach) as i32, 74 + (way.y * reach) as i32);
        pen.pole(&[at(52.0), at(70.0)], 3.0, YELLOW);
    }
    pen.round((880, 74), (39, 39), YELLOW);
    pen.shape(&[(330, 340), (450, 286), (560, 258), (640, 262), (720, 296), (760, 340)], LIME);
    pen.shape(&[(700, 340), (770, 288), (860, 256), (969, 250), (969, 340)], LIME);
    // Two houses, one on each side of the river.
    for (x, y, roof) in [(600, 272, RED), (884, 268, PURPLE)] {
        pen.block((x - 27, y - 38), (x + 27, y), WHITE);
        pen.shape(&[(x - 36, y - 38), (x, y - 68), (x + 36, y - 38)], roof);
        pen.block((x - 17, y - 23), (x - 4, y), BROWN);
        pen.block((x + 6, y - 28), (x + 19, y - 15), YELLOW);
    }
    pen.shape(&[(-9, 312), (180, 300), (420, 316), (700, 312), (969, 318), (969, 549), (-9, 549)], GREEN);
    let left_bank = [(722, 312), (700, 338), (716, 372), (742, 410), (734, 456), (728, 500), (742, 549)];
    let right_bank = [(930, 549), (898, 500), (882, 456), (864, 408), (806, 368), (760, 338), (750, 313)];
    pen.shape(&[left_bank, right_bank].concat(), TURQUOISE);
    for (x, y) in [
        (30, 352),
        (376, 344),
        (530, 362),
        (640, 392),
        (900, 372),
        (120, 500),
        (300, 516),
        (610, 512),
        (440, 500),
    ] {
        pen.line(&[(x - 8, y - 10), (x - 3, y), (x, y - 14), (x + 3, y), (x + 9, y - 10)]);
    }
    for (x, y, petals) in [
        (52, 496, ROSE),
        (212, 490, WHITE),
        (376, 502, ROSE),
        (684, 490, WHITE),
        (934, 410, ROSE),
        (586, 344, WHITE),
    ] {
        pen.line(&[(x, y), (x + 2, y + 26)]);
        [(-7, -3), (0, -8), (7, -3), (5, 6), (-5, 6)]
            .into_iter()
            .for_each(|(across, down)| pen.dot((x + across, y + down), 5.5, petals));
        pen.round((x, y), (4, 4), YELLOW);
    }
    let top = CROSSBAR_Y as i32;
    for x in [76, 324] {
        pen.pole(&[(x - 30, 436), (x, top), (x + 22, 424)], 7.0, RED);
    }
    pen.pole(&[(66, top), (334, top)], 9.0, RED);
    let hole = (HOLE.x as i32, HOLE.y as i32);
    pen.spray((hole.0 - 52, hole.1 + 6), 15.0, BROWN);
    pen.spray((hole.0 + 52, hole.1 + 4), 16.0, BROWN);
    pen.round((hole.0, hole.1 + 2), (54, 22), BROWN);
    pen.round(hole, (36, 12), BLACK);
}

fn cloud(pen: &mut Pen) {
    for (centre, radius) in
        [((42, 60), 25.0), ((76, 44), 32.0), ((116, 42), 29.0), ((104, 64), 27.0), ((154, 58), 27.0)]
    {
        pen.spray(centre, radius, WHITE);
    }
}

fn ripples(seconds: f32, scene: &mut Scene) {
    const COURSE: [Point; 4] =
        [point(732.0, 338.0), point(790.0, 396.0), point(808.0, 462.0), point(832.0, 556.0)];
    for ripple in 0..6 {
        let along = (seconds * 0.3 + ripple as f32 * 0.5) % 3.0;
        let (from, to) = (COURSE[along as usize], COURSE[along as usize + 1]);
        let aside = point(along * if ripple % 2 == 0 { 12.0 } else { -12.0 }, 0.0);
        let size = 0.5 + along / 4.0;
        let mut pen = Pen::at(from + (to - from) * along.fract() + aside, scene).stretched(size, size);
        pen.brush(&[(-16, 0), (-8, 4), (0, 0), (8, 4), (16, 0)], 3.0, WHITE);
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

/// The two edges that make a grey thing look pressed in, or sticking out.
fn bevel(bounds: Rect, top_left: Color, bottom_right: Color, scene: &mut Scene) {
    scene.fill(Shape::rectangle(bounds.grown(3.0)), bottom_right);
    scene.fill(Shape::rectangle(bounds.grown(1.0).moved(point(-1.0, -1.0))), top_left);
}

pub fn icon(scene: &mut Scene) {
    scene.clear(SKY);
    scene.fill(Shape::rectangle(rect(0.0, 27.0, 40.0, 13.0)), GREEN);
    for x in [10, 23] {
        scene.fill(Shape::line(&[(x, 9), (x, 25), (x + 7, 25), (x + 7, 9)].map(place), 1.6), BLACK);
    }
    scene.fill(Shape::line(&[(3, 34), (6, 8), (34, 8), (37, 34)].map(place), 3.0), RED);
}
