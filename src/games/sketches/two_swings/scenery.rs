//! The field as the child would have drawn it: in outline, by day, and at sunset.

use super::ball::HOLE;
use super::paint::*;
use super::*;
use raster::Image;

pub const CROSSBAR_Y: f32 = 202.0;
/// One on each side of the river.
const HOUSES: [Pixel; 2] = [(600, 272), (884, 268)];
const CLOUD_SIZE: Point = point(200.0, 100.0);
const CLOUD_PIXELS_PER_SECOND: f32 = 5.0;
const HIGH_SUN: Point = point(876.0, 82.0);
/// Between the two houses.
const SETTING_SUN: Point = point(742.0, 272.0);
/// Where each band of the evening sky begins, and its colour.
const SUNSET: [(i32, u32); 6] =
    [(-9, 0x4a3c94), (62, 0x7c48a4), (120, 0xc4589c), (172, 0xf8787c), (220, 0xff9c50), (264, 0xffc850)];
/// The light fails in this many steps, because each of them repaints the whole picture.
const DUSK_STEPS: f32 = 48.0;

/// The parts that never change are painted only once.
#[derive(Clone)]
pub struct Scenery {
    outlines: Image,
    day: Image,
    evening: Image,
    white_cloud: Image,
    pink_cloud: Image,
}

impl Scenery {
    pub fn new() -> Scenery {
        let painted = |size: Point, light: Light, paint: fn(&mut Pen)| {
            let mut scene = Scene::new(size.x, size.y);
            paint(&mut Pen::at(Point::ZERO, &mut scene).under(light));
            Image::from_scene(scene)
        };
        let stage = point(STAGE.width, STAGE.height);
        Scenery {
            outlines: painted(stage, Light::Uncoloured, |pen| {
                pen.block((-9, -9), (969, 340), WHITE);
                sun((HIGH_SUN.x as i32, HIGH_SUN.y as i32), WHITE, pen);
                land(pen);
            }),
            day: painted(stage, Light::Day, land),
            evening: painted(stage, Light::Dusk, |pen| {
                land(pen);
                last_light(pen);
            }),
            white_cloud: painted(CLOUD_SIZE, Light::Day, |pen| cloud(WHITE, pen)),
            pink_cloud: painted(CLOUD_SIZE, Light::Day, |pen| cloud(ROSE, pen)),
        }
    }

    pub fn draw_outlines(&self, opacity: f32, scene: &mut Scene) {
        picture(&self.outlines, STAGE.width, MIDDLE, opacity, scene);
    }

    /// `evening` runs from 0, in the afternoon, to 1, at sunset.
    pub fn draw(&self, evening: f32, clock: f32, scene: &mut Scene) {
        let dusk = (evening * DUSK_STEPS).round() / DUSK_STEPS;
        scene.clear(SKY);
        for (top, rgb) in SUNSET.into_iter().filter(|_| dusk > 0.0) {
            let band =
                [(-9, top), (300, top + 7), (640, top - 5), (969, top + 4), (969, top + 80), (-9, top + 80)];
            Pen::at(Point::ZERO, scene).patch(&band, SKY.mixed(Color::hex(rgb), dusk));
        }
        let size = ease::between(1.0, 1.5, evening);
        sun((0, 0), YELLOW, &mut Pen::at(HIGH_SUN.mixed(SETTING_SUN, evening), scene).stretched(size, size));
        for (start, y) in [(900.0, 78.0), (560.0, 140.0), (130.0, 62.0)] {
            let x =
                (start + CLOUD_PIXELS_PER_SECOND * clock) % (STAGE.width + CLOUD_SIZE.x) - CLOUD_SIZE.x / 2.0;
            picture(&self.white_cloud, CLOUD_SIZE.x, point(x, y), 1.0 - dusk, scene);
            picture(&self.pink_cloud, CLOUD_SIZE.x, point(x, y), dusk, scene);
        }
        picture(&self.day, STAGE.width, MIDDLE, f32::from(dusk < 1.0), scene);
        picture(&self.evening, STAGE.width, MIDDLE, dusk, scene);
        ripples(clock, WHITE.mixed(GOLD, dusk), scene);
    }
}

fn picture(image: &Image, width: f32, centre: Point, opacity: f32, scene: &mut Scene) {
    if opacity > 0.0 {
        scene.image(image, width, Placement::at(centre).faded(opacity));
    }
}

fn sun(centre: Pixel, color: Color, pen: &mut Pen) {
    for ray in 0..12 {
        let way = Point::towards(TAU * ray as f32 / 12.0);
        let at = |reach: f32| (centre.0 + (way.x * reach) as i32, centre.1 + (way.y * reach) as i32);
        pen.pole(&[at(52.0), at(70.0)], 3.0, color);
    }
    pen.round(centre, (39, 39), color);
}

fn land(pen: &mut Pen) {
    pen.shape(&[(330, 340), (450, 286), (560, 258), (640, 262), (720, 296), (760, 340)], LIME);
    pen.shape(&[(700, 340), (770, 288), (860, 256), (969, 250), (969, 340)], LIME);
    for ((x, y), roof) in HOUSES.into_iter().zip([RED, PURPLE]) {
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

/// Somebody is home in both houses. The sun lies on the river, and the shadows are long.
fn last_light(pen: &mut Pen) {
    pen.light = Light::Day;
    for (x, y) in HOUSES {
        pen.block((x - 17, y - 23), (x - 4, y), GOLD);
        pen.block((x + 6, y - 28), (x + 19, y - 15), YELLOW);
    }
    for (x, y, reach) in
        [(735, 321, 9), (732, 334, 18), (744, 349, 24), (760, 366, 27), (778, 385, 22), (796, 406, 15)]
    {
        pen.brush(&[(x - reach, y), (x + reach, y)], 5.0, GOLD);
    }
    for (x, y) in [(46, 440), (98, 428), (294, 440), (346, 428)] {
        pen.brush(&[(x - 6, y + 3), (x - 170, y + 70)], 9.0, BLACK.faded(0.2));
    }
}

fn cloud(color: Color, pen: &mut Pen) {
    for (centre, radius) in
        [((42, 60), 25.0), ((76, 44), 32.0), ((116, 42), 29.0), ((104, 64), 27.0), ((154, 58), 27.0)]
    {
        pen.spray(centre, radius, color);
    }
}

fn ripples(seconds: f32, color: Color, scene: &mut Scene) {
    const COURSE: [Point; 4] =
        [point(732.0, 338.0), point(790.0, 396.0), point(808.0, 462.0), point(832.0, 556.0)];
    for ripple in 0..6 {
        let along = (seconds * 0.3 + ripple as f32 * 0.5) % 3.0;
        let (from, to) = (COURSE[along as usize], COURSE[along as usize + 1]);
        let aside = point(along * if ripple % 2 == 0 { 12.0 } else { -12.0 }, 0.0);
        let size = 0.5 + along / 4.0;
        let mut pen = Pen::at(from + (to - from) * along.fract() + aside, scene).stretched(size, size);
        pen.brush(&[(-16, 0), (-8, 4), (0, 0), (8, 4), (16, 0)], 3.0, color);
    }
}

pub fn icon(scene: &mut Scene) {
    scene.clear(SKY);
    scene.fill(Shape::rectangle(rect(0.0, 27.0, 40.0, 13.0)), GREEN);
    for x in [10, 23] {
        scene.fill(Shape::line(&[(x, 9), (x, 25), (x + 7, 25), (x + 7, 9)].map(place), 1.6), BLACK);
    }
    scene.fill(Shape::line(&[(3, 34), (6, 8), (34, 8), (37, 34)].map(place), 3.0), RED);
}
