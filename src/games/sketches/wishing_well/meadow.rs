//! The well, and the countryside that comes with it.

use super::*;

const WOOD: Color = Color::hex(0x8a5a3c);
const STONE: Color = Color::hex(0xb4b0bc);
const LEAF: Color = Color::hex(0x58a868);
const PEACH: Color = Color::hex(0xffc890);
const MAUVE: Color = Color::hex(0x9070b0);
const TWILIGHT: Color = Color::hex(0x0c4858);
const FLOWERS: usize = 60;

/// It unfolds like a pop-up book as `grown` goes from 0 to 1, and the sun sets as `evening` does.
pub fn draw(grown: f32, evening: f32, scene: &mut Scene) {
    let lit = |day: u32, dusk: Color| PAPER.mixed(Color::hex(day).mixed(dusk, evening), grown);
    let land = |day: Color, distance: f32| {
        PAPER.mixed(day.mixed(TWILIGHT.mixed(MAUVE, 1.5 * distance), (0.2 + 1.2 * distance) * evening), grown)
    };
    let standing = |x: f32, y: f32| Pose::at(point(x, y)).scaled(grown);
    backdrop(
        rect(0.0, 120.0, STAGE.width, 190.0),
        lit(0xb4e0f8, Color::hex(0xe890b8)),
        lit(0xf2fbff, PEACH),
        scene,
    );
    backdrop(
        rect(0.0, 0.0, STAGE.width, 121.0),
        lit(0x8cccf4, MAUVE),
        lit(0xb4e0f8, Color::hex(0xe890b8)),
        scene,
    );
    let sun = point(830.0, 84.0).mixed(WELL - point(0.0, 24.0), evening);
    scene.particle(sun, 120.0, Color::hex(0xfff4c0).faded(grown));
    disc(sun, 34.0 + 18.0 * evening, lit(0xfff0a0, Color::hex(0xfff6d0)), scene);
    for (x, y, size) in [(330.0, 96.0, 1.0), (500.0, 190.0, 0.55), (900.0, 196.0, 0.7)] {
        let (cloud, white) = (standing(x, y).scaled(size), lit(0xffffff, Color::hex(0xffe0d8)));
        cloud.curve([(-62.0, 0.0), (62.0, 0.0)], 30.0, white, scene);
        cloud.disc(-18.0, -18.0, 30.0, white, scene);
        cloud.disc(24.0, -10.0, 23.0, white, scene);
    }

    // Each hill: its summit, its width, and how far off it is.
    for (x, y, half_width, distance) in [
        (130.0, 256.0, 360.0, 0.6),
        (900.0, 256.0, 400.0, 0.6),
        (560.0, 298.0, 620.0, 0.4),
        (60.0, 290.0, 400.0, 0.3),
    ] {
        let height = (GROUND_Y + 40.0 - y) * grown;
        let green = Color::hex(0x8ccc78).mixed(Color::hex(0xc4e8ec), distance);
        oval(point(x, GROUND_Y + 40.0), point(half_width, height), land(green, distance), scene);
    }
    let lawn = rect(0.0, GROUND_Y - 26.0, STAGE.width, STAGE.height - GROUND_Y + 26.0);
    backdrop(lawn, land(Color::hex(0xb0dc84), 0.2), land(Color::hex(0x6cb868), 0.3), scene);

    let paling = land(Color::hex(0xfff8ec), 0.15);
    for post in (0..7).chain(22..28) {
        let post = standing(34.0 * post as f32 + 22.0, GROUND_Y - 22.0);
        post.moved(0.0, -16.0).block(35.0, 4.0, paling, scene);
        post.polygon([(-4.0, 0.0), (-4.0, -27.0), (0.0, -33.0), (4.0, -27.0), (4.0, 0.0)], paling, scene);
    }
    let tree = standing(130.0, GROUND_Y - 8.0);
    tree.polygon(
        [(-17.0, 0.0), (-9.0, -30.0), (-8.0, -130.0), (8.0, -130.0), (10.0, -30.0), (19.0, 0.0)],
        land(WOOD, 0.3),
        scene,
    );
    for (x, y, radius, light) in [
        (-52.0, -138.0, 50.0, 0.0),
        (52.0, -136.0, 48.0, 0.0),
        (0.0, -176.0, 64.0, 0.1),
        (22.0, -192.0, 36.0, 0.24),
    ] {
        tree.disc(x, y, radius, land(LEAF.mixed(GOLD, light), 0.3), scene);
    }
    for index in 0..FLOWERS {
        let nearness = whim(index, 1);
        let x = STAGE.width * (index as f32 + whim(index, 2)) / FLOWERS as f32;
        let flower = standing(x, GROUND_Y - 18.0 + 190.0 * nearness * nearness).scaled(0.6 + nearness);
        flower.curve([(-4.0, -6.0), (0.0, 0.0), (1.0, -12.0)], 1.5, land(LEAF, 0.3), scene);
        flower.disc(1.0, -13.0, 3.6, [PAPER, GOLD, PAPER, MAUVE][index % 4], scene);
        flower.disc(1.0, -13.0, 1.4, DARK_GOLD, scene);
    }
}

/// All of the well that is behind whoever is in it.
pub fn draw_back_of_well(mouth: Pose, scene: &mut Scene) {
    scene.haze(mouth.place(0.0, 72.0), 130.0, 14.0, INK.faded(0.45));
    oval(mouth.centre, point(72.0, 15.0), STONE.mixed(PAPER, 0.4), scene);
    oval(mouth.centre, point(58.0, 9.0), INK, scene);
    for x in [-65.0, 65.0] {
        mouth.curve([(x, 0.0), (x, -104.0)], 8.0, WOOD, scene);
        mouth.curve([(x, -66.0), (0.68 * x, -94.0)], 4.0, WOOD.mixed(INK, 0.25), scene);
    }
    // The roof is laid from the eaves upwards, in rows of round tiles.
    for row in 0..5 {
        let tiles = 10 - 2 * row;
        for tile in 0..tiles {
            let tile_pose =
                mouth.moved(18.0 * (tile as f32 - (tiles - 1) as f32 / 2.0), -98.0 - 11.0 * row as f32);
            tile_pose.disc(0.0, 1.5, 10.5, Color::hex(0x8c3430), scene);
            tile_pose.disc(0.0, 0.0, 10.0, Color::hex(0xc8564a).mixed(PEACH, 0.25 * whim(tile, row)), scene);
        }
    }
    mouth.curve([(-98.0, -97.0), (0.0, -158.0), (0.0, -158.0), (98.0, -97.0)], 9.0, WOOD, scene);
}

pub fn draw_front_of_well(mouth: Pose, scene: &mut Scene) {
    for row in 0..3 {
        for column in 0..4 + row % 2 {
            let edge =
                |column: usize| (36.0 * (column as f32 - 2.0) - 18.0 * (row % 2) as f32).clamp(-72.0, 72.0);
            let brick = rect(edge(column), 4.0 + 22.0 * row as f32, edge(column + 1) - edge(column), 22.0);
            let brick = brick.moved(mouth.centre);
            scene.fill(Shape::rectangle(brick), STONE.mixed(INK, 0.35));
            scene.fill(Shape::rounded(brick.grown(-1.2), 4.0), STONE.mixed(INK, 0.22 * whim(column, row)));
        }
    }
    mouth.curve([(-73.0, 6.0), (73.0, 6.0)], 8.0, STONE.mixed(PAPER, 0.45), scene);
    for leaf in 0..9 {
        let x = 64.0 - 9.0 * ease::wave(leaf as f32, 2.7) - 2.0 * leaf as f32;
        mouth.disc(
            x,
            67.0 - 6.0 * leaf as f32,
            6.5 - 0.4 * leaf as f32,
            LEAF.mixed(INK, 0.3 * whim(leaf, 0)),
            scene,
        );
    }
}
