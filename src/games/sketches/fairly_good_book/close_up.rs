//! The other pawn, from very near, saying what they thought of it.

use super::pictures::{BEIGE, BRASS, DEEP_BROWN, NIGHT, PAPER, WALNUT};
use super::pieces::{carve, open_book};
use super::*;
use engine::drawing::{Pen, Pose, gradient};

const FOOT: Point = point(250.0, 468.0);
const MAGNIFICATION: f32 = 5.0;
const HORIZON_Y: f32 = 372.0;
/// Where the lamp throws a pawn's shadow on the wall.
const SHADOW: Point = point(720.0, 384.0);
const BUBBLE: Bubble = Bubble { lettering: Text::new(23.0, WALNUT), paper: PAPER, outline: WALNUT };
/// How far into the reflections the mice, the two people and the rabbits are mentioned.
const MOUSE_SECONDS: f32 = 7.6;
const JOURNEY_SECONDS: f32 = 11.4;
const RABBIT_SECONDS: f32 = 21.4;

/// The wall, with the lamp's light on it, and the board as a pawn sees it.
pub fn backdrop() -> Image {
    let mut pen = Pen::new(STAGE.width, STAGE.height);
    pen.scene.clear(NIGHT);
    props::bookshelf(HORIZON_Y, 2.8, &mut pen.scene);
    pen.spot((720.0, 300.0), (400.0, 300.0), BRASS.faded(0.75));
    pen.spot((60.0, 120.0), (360.0, 300.0), BRASS.faded(0.3));
    let corner = |file: i32, rank: i32| {
        let size = 1.0 / (1.0 + 0.32 * rank as f32);
        (FOOT.x + 130.0 + 400.0 * size * (file as f32 - 0.9), HORIZON_Y - 96.0 + 290.0 * size)
    };
    for (file, rank) in (-3..7).flat_map(|file| (0..6).map(move |rank| (file, rank))) {
        let wood = if (file + rank) % 2 == 0 { DEEP_BROWN } else { BEIGE };
        pen.polygon(
            &[corner(file, rank), corner(file + 1, rank), corner(file + 1, rank + 1), corner(file, rank + 1)],
            wood,
        );
    }
    pen.scene.fill(Shape::rectangle(rect(0.0, HORIZON_Y - 4.0, STAGE.width, 9.0)), WALNUT);
    let gloom = gradient((0.0, HORIZON_Y), NIGHT.faded(0.65), (0.0, 490.0), NIGHT.faded(0.1));
    pen.scene.fill(Shape::rectangle(rect(0.0, HORIZON_Y, STAGE.width, STAGE.height)), gloom);
    pen.spot((FOOT.x + 50.0, FOOT.y + 12.0), (220.0, 56.0), Color::BLACK.faded(0.8));
    pen.finish()
}

/// `wood` is what the speaker is made of.
pub(super) fn draw(wood: Wood, story: &Story<Beat>, scene: &mut Scene) {
    let is_reflecting = story.beat == Beat::Reflections;
    if is_reflecting {
        draw_shadow_play(story, scene);
    }
    let nod = if story.is_talking() { 0.015 * ease::wave(story.clock(), 0.7) } else { 0.0 };
    let pawn = Pose::at(FOOT).scaled(MAGNIFICATION).turned(nod);
    carve(Kind::Pawn, wood, |x, height| pawn.place(x, -height), scene);
    // Reading glasses.
    for x in [-2.0, 8.0] {
        let lens = Shape::circle(pawn.place(x, -53.0), 4.0 * MAGNIFICATION);
        scene.fill(lens, PAPER.faded(0.3));
        scene.fill(lens.stroked(3.5), BRASS.mixed(WALNUT, 0.2));
        let is_blinking = story.clock() % 4.0 < 0.15;
        oval(pawn.place(x + 0.6, -52.6), point(5.0, if is_blinking { 1.5 } else { 6.5 }), NIGHT, scene);
    }
    pawn.curve([(-6.0, -53.5), (-9.0, -54.5), (-11.5, -54.0)], 0.6, BRASS.mixed(WALNUT, 0.2), scene);
    let book = pawn.moved(5.0, 2.0).scaled(0.9);
    open_book(|x, height| book.place(x, -height), story.clock(), scene);
    for (row, words) in ["OF MICE", "AND MEN"].into_iter().enumerate() {
        let cover = Pose { scale: 1.0, ..book.moved(-11.0, -34.0 + 6.0 * row as f32) };
        cover.turned(0.22).write(words, Text::new(18.0, BRASS), scene);
    }
    let scurried = story.progress(MOUSE_SECONDS, 3.6);
    if is_reflecting && scurried > 0.0 && scurried < 1.0 {
        props::mouse(point(ease::between(-90.0, 1120.0, scurried), 530.0), 3.2, story.clock(), scene);
    }
    BUBBLE.draw_resting_on(point(FOOT.x + 200.0, 116.0), story, pawn.place(6.0, -65.0), scene);
}

/// Two pawns, a small one and a large one, go one square at a time. In the end the large one's shadow has ears.
fn draw_shadow_play(story: &Story<Beat>, scene: &mut Scene) {
    const STEPS: f32 = 5.0;
    let shade = Color::hex(0x2a2018)
        .faded(story.progress(JOURNEY_SECONDS, 1.0) - story.progress(RABBIT_SECONDS + 4.0, 1.0));
    let steps = STEPS * story.progress(JOURNEY_SECONDS + 0.6, 6.0);
    let hop = ease::progress(steps.fract(), 0.45);
    let along = point(40.0 * (steps.floor() + hop - STEPS), -60.0 * hop * (1.0 - hop) - 24.0);
    let [large, small] =
        [(0.0, 1.9), (100.0, 1.4)].map(|(x, size)| Pose::at(SHADOW + along + point(x, 0.0)).scaled(size));
    for pawn in [large, small] {
        scene.fill(Shape::blob(&pieces::outline(Kind::Pawn, |x, height| pawn.place(x, -height))), shade);
    }
    let grown = ease::elastic(story.progress(RABBIT_SECONDS, 1.6));
    for lean in [-0.25, 0.3].into_iter().filter(|_| grown > 0.0) {
        let ear = large.moved(16.0 * lean, -60.0).turned(lean).scaled(grown);
        ear.blob([(0.0, 2.0), (-6.0, -18.0), (0.0, -38.0), (6.0, -18.0)], shade, scene);
    }
}
