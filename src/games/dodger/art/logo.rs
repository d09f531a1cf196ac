//! The logo: his name in neon, over a word of cut metal that is breaking up into falling bits.

use std::sync::LazyLock;

use engine::drawing::{Handwriting, Pen, gradient};
use engine::game::LOGO_SIZE;
use engine::random::Random;
use engine::style::{CYAN, GREEN, MAGENTA, NIGHT, PURPLE};
use raster::{Color, Image, Rect, Shape, point, rect};

const NAME: Rect = rect(86.0, 20.0, 306.0, 24.0);
const WORD: Rect = rect(36.0, 72.0, 388.0, 60.0);
const WEIGHT: f32 = 17.0;
const BIT_SIDE: f32 = 4.0;
const BIT_PITCH: f32 = 6.0;

pub static LOGO: LazyLock<Image> = LazyLock::new(|| {
    let mut pen = Pen::new(LOGO_SIZE.x, LOGO_SIZE.y);
    let name = Handwriting { bend: 1.4, pieces: 1, gap: 2.4, slant: 0.6 }.strokes("NICK LAND", NAME);
    pen.tubes(&name, 4.5, CYAN);
    let word = Handwriting { bend: 1.3, pieces: 1, gap: 2.3, slant: 1.1 }.strokes("DODGER", WORD);
    pen.halos(&word, WEIGHT, 9.0, GREEN.faded(0.55));
    falling_bits(&mut pen);
    for depth in (1..=5).rev() {
        let color = MAGENTA.mixed(PURPLE, depth as f32 / 5.0);
        pen.strokes(&word, (depth as f32, depth as f32), WEIGHT + 2.0, color);
    }
    pen.strokes(&word, (0.0, 0.0), WEIGHT + 3.0, NIGHT);
    let (top, bottom) = ((0.0, WORD.top - WEIGHT / 2.0), (0.0, WORD.bottom() + WEIGHT / 2.0));
    pen.strokes(&word, (0.0, 0.0), WEIGHT, gradient(top, Color::WHITE, bottom, GREEN));
    pen.strokes(
        &word,
        (0.5, 1.0),
        WEIGHT - 4.0,
        gradient(top, Color::hex(0x9dffd2), bottom, Color::hex(0x00a85c)),
    );
    pen.strokes(&word, (0.0, 0.0), 1.6, gradient(top, Color::hex(0x00b864), bottom, Color::hex(0x003a24)));
    pen.finish()
});

fn falling_bits(pen: &mut Pen) {
    let mut random = Random::new(3, "logo");
    for column in 0..(WORD.width / BIT_PITCH) as u32 {
        let length = random.roughly(0.0..1.0).powi(3) * 6.0;
        for row in 0..length as u32 {
            let place =
                point(WORD.left - 6.0, WORD.bottom() + 17.0) + point(column as f32, row as f32) * BIT_PITCH;
            let color = GREEN.faded(0.9 - 0.8 * row as f32 / length);
            pen.scene.fill(Shape::rectangle(Rect::around(place, BIT_SIDE, BIT_SIDE)), color);
        }
    }
}
