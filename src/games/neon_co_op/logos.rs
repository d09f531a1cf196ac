//! The two logos: Circuit's is laid as rails, and Wave's is a ribbon in the swell.

use std::sync::LazyLock;

use engine::date::Date;
use engine::drawing::{Handwriting, Pen, ROUND, disc, gradient};
use engine::ease;
use engine::game::LOGO_SIZE;
use engine::style::GOLD;
use raster::{Color, Image, Point, Rect, point, rect};

use crate::palette::{Palette, VOID};

const NEON: Rect = rect(146.0, 18.0, 168.0, 26.0);
const CIRCUIT_WORD: Rect = rect(36.0, 74.0, 388.0, 62.0);
const RAIL_GAUGE: f32 = 15.0;
const WAVE_WORD: Rect = rect(62.0, 72.0, 330.0, 62.0);
const SWELL_HEIGHT: f32 = 8.0;
const SWELL_LENGTH: f32 = 250.0;
/// A straight stroke is cut into this many pieces, so that the swell can bend it.
const SWELL_PIECES: usize = 12;
const ECHOES: usize = 5;

pub static CIRCUIT: LazyLock<Image> = LazyLock::new(|| {
    let palette = Palette::of(Date::FIXED);
    let mut pen = with_first_word(&palette);
    let word =
        Handwriting { bend: 2.0, pieces: ROUND, gap: 2.7, slant: 0.0 }.strokes("CIRCUIT", CIRCUIT_WORD);
    let light =
        gradient((CIRCUIT_WORD.left, 0.0), palette.players[0], (CIRCUIT_WORD.right(), 0.0), palette.exit);
    pen.halos(&word, RAIL_GAUGE, 8.0, palette.exit.faded(0.6));
    pen.strokes(&word, (0.0, 0.0), RAIL_GAUGE + 2.0, light);
    pen.strokes(&word, (0.0, 0.0), RAIL_GAUGE - 1.5, palette.path);
    pen.strokes(&word, (0.0, 0.0), RAIL_GAUGE - 4.0, light);
    pen.strokes(&word, (0.0, 0.0), RAIL_GAUGE - 8.0, VOID);
    for stroke in &word {
        pen.scene.particle(stroke[0], 13.0, GOLD.faded(0.8));
        disc(stroke[0], 4.5, GOLD.mixed(Color::WHITE, 0.5), &mut pen.scene);
    }
    // A comet that has lit the rail beneath the word.
    let (start, head) = ((30.0, 160.0), (420.0, 160.0));
    pen.line(&[start, head], 4.0, gradient(start, Color::CLEAR, head, palette.players[0]));
    comet(point(head.0, head.1), palette.players[0], &mut pen);
    pen.finish()
});

pub static WAVE: LazyLock<Image> = LazyLock::new(|| {
    let palette = Palette::of(Date::FIXED);
    let mut pen = with_first_word(&palette);
    let straight = Handwriting { bend: 2.6, pieces: ROUND, gap: 2.0, slant: 1.0 }.strokes("WAVE", WAVE_WORD);
    let word: Vec<_> = straight.iter().map(|stroke| in_the_swell(stroke)).collect();
    pen.halos(&word, 14.0, 9.0, palette.players[0].faded(0.5));
    for echo in (1..=ECHOES).rev() {
        let (age, offset) = (echo as f32 / ECHOES as f32, (-4.0 * echo as f32, 3.5 * echo as f32));
        pen.strokes(&word, offset, 11.0, palette.hazard.mixed(palette.grid, age).faded(1.0 - 0.5 * age));
        pen.strokes(&word, offset, 7.5, VOID);
    }
    pen.strokes(&word, (0.0, 0.0), 13.0, palette.players[0]);
    pen.strokes(&word, (0.0, 0.0), 5.0, Color::WHITE);
    // The players ride its first stroke and its last.
    comet(word[0][0], palette.players[1], &mut pen);
    comet(word[word.len() - 2][0], palette.players[0], &mut pen);
    pen.finish()
});

fn with_first_word(palette: &Palette) -> Pen {
    let mut pen = Pen::new(LOGO_SIZE.x, LOGO_SIZE.y);
    let writing = Handwriting { bend: 2.6, pieces: ROUND, gap: 3.2, slant: 0.0 };
    pen.tubes(&writing.strokes("NEON", NEON), 5.0, palette.players[1]);
    for (outer, inner) in [(40.0, NEON.left - 22.0), (LOGO_SIZE.x - 40.0, NEON.right() + 22.0)] {
        let (outer, inner) = ((outer, NEON.centre().y), (inner, NEON.centre().y));
        pen.line(&[outer, inner], 2.5, gradient(outer, Color::CLEAR, inner, palette.players[1]));
    }
    pen
}

fn comet(head: Point, color: Color, pen: &mut Pen) {
    pen.scene.particle(head, 20.0, color);
    disc(head, 8.5, color, &mut pen.scene);
    disc(head, 6.0, Color::WHITE, &mut pen.scene);
}

fn in_the_swell(stroke: &[Point]) -> Vec<Point> {
    let mut bent = Vec::new();
    for pair in stroke.windows(2) {
        for piece in 0..=SWELL_PIECES {
            let place = pair[0].mixed(pair[1], piece as f32 / SWELL_PIECES as f32);
            bent.push(place + point(0.0, SWELL_HEIGHT * ease::wave(place.x, SWELL_LENGTH)));
        }
    }
    bent.dedup();
    bent
}
