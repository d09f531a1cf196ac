//! The neon signs. Each has a building to itself.

use crate::rules::maze::Heading::{self, Down, Right};
use crate::rules::maze::Tile;
use engine::style::neon;
use raster::{Color, Rect, Scene, Text, point};

const LETTER_SIZE: f32 = 15.0;
const STACKED_LETTER_PITCH: f32 = 14.0;

pub struct Sign {
    pub words: &'static str,
    /// Its building runs from here, this way, for so many tiles.
    pub start: Tile,
    pub heading: Heading,
    pub tiles: i32,
}

const fn sign(words: &'static str, column: i32, row: i32, heading: Heading, tiles: i32) -> Sign {
    Sign { words, start: Tile(column, row), heading, tiles }
}

pub static SIGNS: [Sign; 22] = [
    sign("CHINATOWN", 3, 0, Right, 4),
    sign("NOODLES", 6, 5, Down, 4),
    sign("TEA", 2, 8, Right, 2),
    sign("DOWNTOWN", 14, 0, Right, 3),
    sign("BANK", 11, 2, Right, 2),
    sign("NEWS", 18, 2, Right, 2),
    sign("NO VACANCY", 13, 10, Right, 5),
    sign("GARDENS", 24, 0, Right, 3),
    sign("ZOO", 22, 4, Right, 2),
    sign("ROSES", 27, 8, Right, 2),
    sign("DOCKS", 5, 20, Right, 2),
    sign("FISH", 8, 12, Down, 3),
    sign("PIER 9", 2, 14, Right, 3),
    sign("BROADWAY", 14, 20, Right, 3),
    sign("BAR", 20, 12, Down, 2),
    sign("JAZZ", 11, 14, Right, 2),
    sign("CINEMA", 16, 14, Right, 3),
    sign("DINER", 12, 18, Right, 2),
    sign("CASINOS", 24, 20, Right, 3),
    sign("HOTEL", 22, 12, Down, 3),
    sign("POKER", 26, 14, Right, 2),
    sign("777", 24, 18, Right, 2),
];

impl Sign {
    pub fn draw(&self, board: Rect, color: Color, is_on: bool, scene: &mut Scene) {
        let style = if is_on { neon(LETTER_SIZE, color) } else { Text::new(LETTER_SIZE, color) };
        if is_on {
            scene.haze(board.centre(), 0.62 * board.width, 0.62 * board.height, color.faded(0.3).additive());
        }
        if self.heading == Right {
            return scene.text(self.words, style.spaced(0.1), board.centre());
        }
        for (index, letter) in self.words.chars().enumerate() {
            let down = index as f32 - (self.words.len() - 1) as f32 / 2.0;
            scene.text(letter, style, board.centre() + point(0.0, down * STACKED_LETTER_PITCH));
        }
    }
}
