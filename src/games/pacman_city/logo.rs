//! The logo: fat letters with him as their C, on a skyline, over a neon sign.

use std::sync::LazyLock;

use engine::drawing::{Handwriting, Pen, ROUND, arc, disc, gradient};
use engine::game::LOGO_SIZE;
use engine::random::Random;
use engine::style::{CYAN, GOLD, MAGENTA, NIGHT, PURPLE};
use raster::{Color, Image, Rect, Shape, point, rect};

const WORD: Rect = rect(34.0, 34.0, 392.0, 52.0);
const WEIGHT: f32 = 19.0;
const SIGN: Rect = rect(140.0, 116.0, 180.0, 50.0);
const STREET_Y: f32 = 164.0;
const HIS_PLACE_IN_WORD: usize = 2;
const HIS_RADIUS: f32 = 39.0;
const ORANGE: Color = Color::hex(0xff8a14);
const SHADE: Color = Color::hex(0xb4146e);

pub static LOGO: LazyLock<Image> = LazyLock::new(|| {
    let mut pen = Pen::new(LOGO_SIZE.x, LOGO_SIZE.y);
    skyline(&mut pen);
    word(&mut pen);
    let board = Shape::rounded(SIGN, 12.0);
    pen.scene.glow(board.stroked(5.0), 4.0, MAGENTA);
    pen.scene.fill(board, NIGHT);
    pen.scene.fill(board.stroked(2.5), MAGENTA.mixed(Color::WHITE, 0.45));
    let writing = Handwriting { bend: 2.4, pieces: ROUND, gap: 3.0, slant: 0.0 };
    pen.tubes(&writing.strokes("CITY", Rect::around(SIGN.centre(), 130.0, 26.0)), 5.0, CYAN);
    pen.finish()
});

fn word(pen: &mut Pen) {
    let mut letters = Handwriting { bend: 2.2, pieces: ROUND, gap: 2.7, slant: 0.0 }.write("PACMAN", WORD);
    let centre = letters.remove(HIS_PLACE_IN_WORD).bounds.centre() + point(3.0, 0.0);
    let strokes: Vec<_> = letters.into_iter().flat_map(|letter| letter.strokes).collect();
    let mut body = arc(centre, HIS_RADIUS - 3.0, point(-1.0, 0.0), 2.4);
    body.push(centre - point(6.0, 0.0));
    let sunset = gradient((0.0, WORD.top), Color::hex(0xfff36a), (0.0, WORD.bottom() + 14.0), ORANGE);
    pen.halos(&strokes, WEIGHT, 8.0, ORANGE.faded(0.5));
    for (drop, rim, paint) in [(6.0, 5.0, SHADE.into()), (0.0, 5.0, NIGHT.into()), (0.0, 0.0, sunset)] {
        pen.strokes(&strokes, (0.0, drop), WEIGHT + rim, paint);
        let body: Vec<_> = body.iter().map(|&place| place + point(0.0, drop)).collect();
        pen.scene.fill(Shape::polygon(&body), paint);
        pen.scene.fill(Shape::polygon(&body).stroked(rim + 1.0), paint);
    }
    pen.strokes(&strokes, (-3.0, -3.5), 2.5, Color::WHITE.faded(0.55));
    disc(centre + point(-2.0, -20.0), 4.5, NIGHT, &mut pen.scene);
}

fn skyline(pen: &mut Pen) {
    let mut random = Random::new(1, "logo");
    let mut left = WORD.left - 8.0;
    while left < WORD.right() {
        let (columns, floors) = (2 + random.below(2), 3 + random.below(4));
        let (width, height) = (4.0 + 7.0 * columns as f32, 5.0 + 8.0 * floors as f32);
        let tower = rect(left, STREET_Y - height, width, height);
        let wall =
            gradient((0.0, tower.top), PURPLE.mixed(NIGHT, 0.25), (0.0, STREET_Y), PURPLE.mixed(NIGHT, 0.75));
        pen.scene.fill(Shape::rectangle(tower), wall);
        for window in 0..columns * floors {
            let (column, floor) = ((window % columns) as f32, (window / columns) as f32);
            let light = random.pick(&[GOLD, CYAN, NIGHT, NIGHT]).faded(0.8);
            pen.scene.fill(
                Shape::rectangle(rect(left + 4.0 + 7.0 * column, tower.top + 4.0 + 8.0 * floor, 3.0, 4.0)),
                light,
            );
        }
        left = tower.right() + 2.0;
    }
    pen.line(&[(WORD.left - 12.0, STREET_Y), (left + 2.0, STREET_Y)], 2.0, MAGENTA);
}
