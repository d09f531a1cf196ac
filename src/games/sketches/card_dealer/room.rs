//! The back room: its walls, its table and its lamp.

use super::*;

const WOOD: Color = Color::hex(0x8a5430);
const TABLE_FRONT_LEFT: Point = point(96.0, 452.0);
const TABLE_WIDTH: f32 = 680.0;
const TABLE_DEPTH: f32 = 200.0;
const DADO_Y: f32 = 296.0;
const FLOOR_Y: f32 = 440.0;
/// The lamp hangs just where the dealer's head would be. Nobody has liked to ask.
const BULB: Point = point(MIDDLE.x, 112.0);
pub const CHAIN_END: Point = point(BULB.x + 50.0, BULB.y + 40.0);

pub fn draw_walls(scene: &mut Scene) {
    scene.clear(ROOM);
    for stripe in 0..20 {
        let bounds = rect(48.0 * stripe as f32 + 12.0, 0.0, 24.0, DADO_Y);
        scene.fill(Shape::rectangle(bounds), Color::hex(0x0b3420));
    }
    scene.fill(Shape::rectangle(rect(0.0, DADO_Y, STAGE.width, FLOOR_Y - DADO_Y)), SHADOW.mixed(ROOM, 0.5));
    scene.fill(Shape::rectangle(rect(0.0, DADO_Y, STAGE.width, 7.0)), WOOD.mixed(SHADOW, 0.65));
    scene.haze(point(MIDDLE.x, 230.0), 480.0, 300.0, Color::hex(0x2c8452).faded(0.7));
    let floor = rect(0.0, FLOOR_Y, STAGE.width, STAGE.height - FLOOR_Y);
    backdrop(floor, SHADOW, Color::hex(0x2c1418), scene);

    let notice = Pose::at(point(790.0, 128.0)).turned(0.03);
    notice.curve([(-50.0, -50.0), (0.0, -82.0), (0.0, -82.0), (50.0, -50.0)], 1.5, SHADOW, scene);
    notice.block(204.0, 116.0, WOOD.mixed(SHADOW, 0.5), scene);
    notice.block(188.0, 100.0, CREAM.mixed(ROOM, 0.55), scene);
    for (y, size, words) in
        [(-28.0, 21.0, "HOUSE RULES"), (4.0, 16.0, "1. Pick a card. "), (28.0, 16.0, "2. Not that one.")]
    {
        notice.moved(0.0, y).write(words, Text::new(size, SHADOW), scene);
    }
}

pub fn draw_table(scene: &mut Scene) {
    let at = |across: f32, back: f32, down: f32| {
        TABLE_FRONT_LEFT + point(across * TABLE_WIDTH, down) + BACKWARDS * (back * TABLE_DEPTH)
    };
    let shade = |darkness: f32| WOOD.mixed(Color::BLACK, darkness);
    for (across, back, darkness) in [(0.03, 0.9, 0.72), (0.95, 0.9, 0.66), (0.03, 0.0, 0.5), (0.94, 0.0, 0.5)]
    {
        let leg = [(0.0, 0.0), (26.0, 0.0), (21.0, 130.0), (5.0, 130.0)];
        Pose::at(at(across, back, 0.0)).polygon(leg, shade(darkness), scene);
    }
    let front = [at(0.0, 0.0, -1.0), at(1.0, 0.0, -1.0), at(1.0, 0.0, 20.0), at(0.0, 0.0, 20.0)];
    scene.fill(Shape::polygon(&front), shade(0.34));
    let side = [at(1.0, 0.0, -1.0), at(1.0, 1.0, 0.0), at(1.0, 1.0, 20.0), at(1.0, 0.0, 20.0)];
    scene.fill(Shape::polygon(&side), shade(0.52));
    let top = [at(0.0, 0.0, 0.0), at(1.0, 0.0, 0.0), at(1.0, 1.0, 0.0), at(0.0, 1.0, 0.0)];
    scene.fill(Shape::polygon(&top), Paint::gradient((top[0], WOOD), (at(0.0, 0.0, -130.0), shade(0.22))));
    for back in [0.2, 0.4, 0.6, 0.8] {
        scene.fill(Shape::line(&[at(0.0, back, 0.0), at(1.0, back, 0.0)], 1.2), shade(0.36));
    }
    scene.haze(at(0.5, 0.5, 0.0), 350.0, 66.0, NEON.faded(0.4));
}

/// The bulb glows a little brighter while the dealer speaks.
pub fn draw_lamp(story: &Story<Beat>, scene: &mut Scene) {
    let lamp = Pose::at(BULB);
    let beam = [(-62.0, 0.0), (62.0, 0.0), (300.0, 290.0), (-300.0, 290.0)].map(|(x, y)| lamp.place(x, y));
    let light = Paint::gradient((BULB, NEON.faded(0.2)), (lamp.place(0.0, 290.0), Color::CLEAR));
    scene.fill(Shape::polygon(&beam), light);
    let voice = if story.is_talking() { ease::wave(story.clock(), 0.8).abs() } else { 0.0 };
    scene.particle(lamp.place(0.0, 8.0), 56.0 + 16.0 * voice, NEON.faded(0.7));
    lamp.curve([(0.0, -40.0), (0.0, -120.0)], 3.0, Color::BLACK, scene);
    scene.fill(Shape::line(&[point(CHAIN_END.x, BULB.y), CHAIN_END], 1.5), BRASS);
    disc(CHAIN_END, 3.5, NEON, scene);
    lamp.disc(0.0, 2.0, 19.0, CREAM, scene);
    lamp.polygon([(-16.0, -44.0), (16.0, -44.0), (70.0, 0.0), (-70.0, 0.0)], BRASS, scene);
    lamp.polygon([(4.0, -44.0), (16.0, -44.0), (70.0, 0.0), (28.0, 0.0)], BRASS.mixed(SHADOW, 0.28), scene);
    lamp.curve([(-70.0, 0.0), (70.0, 0.0)], 4.0, NEON, scene);
}
