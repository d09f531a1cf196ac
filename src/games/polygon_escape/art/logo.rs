//! The logo: a word that stands out from its wire frame, whose last letter is flying apart.

use std::sync::LazyLock;

use engine::drawing::{Handwriting, Pen, disc, gradient, regular};
use engine::game::LOGO_SIZE;
use engine::random::Random;
use raster::{Image, Point, Rect, Shape, point, rect};

use super::palette::{AIR, AMBER, GO, OWN, PAPER, TECH};

const FIRST_WORD: Rect = rect(70.0, 20.0, 300.0, 30.0);
const SECOND_WORD: Rect = rect(30.0, 80.0, 350.0, 62.0);
const WEIGHT: f32 = 13.0;
/// From the face of a letter to its back.
const DEPTH: Point = point(11.0, 13.0);
const SHARDS: usize = 13;

pub static LOGO: LazyLock<Image> = LazyLock::new(|| {
    let mut pen = Pen::new(LOGO_SIZE.x, LOGO_SIZE.y);
    let writing = Handwriting { bend: 2.0, pieces: 1, gap: 2.2, slant: 0.0 };
    let first = writing.strokes("POLYGON", FIRST_WORD);
    pen.tubes(&first, 3.5, TECH);
    for &corner in first.iter().flatten() {
        disc(corner, 2.8, PAPER, &mut pen.scene);
    }
    let second = Handwriting { bend: 1.4, slant: 0.8, ..writing }.strokes("ESCAPE", SECOND_WORD);
    pen.halos(&second, WEIGHT, 9.0, OWN.faded(0.4));
    pen.strokes(&second, (DEPTH.x, DEPTH.y), 2.0, TECH.faded(0.9));
    for &corner in second.iter().flatten() {
        pen.scene.fill(Shape::line(&[corner, corner + DEPTH], 2.0), TECH.faded(0.9));
    }
    pen.strokes(&second, (0.0, 0.0), WEIGHT + 3.0, AIR);
    pen.strokes(
        &second,
        (0.0, 0.0),
        WEIGHT,
        gradient((0.0, SECOND_WORD.top), PAPER, (0.0, SECOND_WORD.bottom()), OWN),
    );
    shards(&mut pen);
    pen.finish()
});

fn shards(pen: &mut Pen) {
    let mut random = Random::new(4, "logo");
    for shard in 0..SHARDS {
        let flight = (shard % 3) as f32 / 2.0;
        let down = shard as f32 / (SHARDS - 1) as f32 - 0.62;
        let centre = SECOND_WORD.at(1.0, 0.5) + point(26.0 + 36.0 * flight, down * (100.0 + 40.0 * flight));
        let corners = regular(centre, 10.0 - 4.0 * flight, 3 + shard % 4, random.roughly(0.0..2.0));
        let color = [OWN, TECH, AMBER, GO][shard % 4];
        pen.scene.glow(Shape::polygon(&corners), 3.0, color.faded(0.6));
        pen.scene.fill(Shape::polygon(&corners), AIR);
        pen.scene.fill(Shape::polygon(&corners).stroked(2.0), color);
    }
}
