//! A line along the bottom of the screen that says something once and goes away.

use engine::TICKS_PER_SECOND;
use engine::style::{NIGHT, PALE, PURPLE};
use raster::{Rect, Scene, Shape, Text};

const SHOWN_TICKS: u32 = 6 * TICKS_PER_SECOND;
const TEXT_SIZE: f32 = 18.0;
const BAND_OPACITY: f32 = 0.9;
const PADDING: f32 = 14.0;

#[derive(Clone, Debug, Default)]
pub struct Notice {
    words: String,
    ticks_left: u32,
}

impl Notice {
    pub fn new(words: &str) -> Notice {
        Notice { words: words.into(), ticks_left: SHOWN_TICKS }
    }

    pub fn tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    pub fn view(&self, scene: &mut Scene) {
        if self.ticks_left == 0 {
            return;
        }
        let stage = scene.stage();
        let fitting = (stage.width - 3.0 * PADDING) / Text::new(1.0, PALE).width(&self.words);
        let style = Text::new(TEXT_SIZE.min(fitting), PALE);
        let centre = stage.at(0.5, 1.0 - 1.5 * PADDING / stage.height);
        let plate = Shape::rounded(
            Rect::around(centre, style.width(&self.words) + 2.0 * PADDING, 2.0 * PADDING),
            PADDING,
        );
        scene.fixed_layer("notice");
        // It takes the place of whatever hint the screen has down here.
        scene.fill(
            Shape::rectangle(Rect::around(centre, stage.width, 3.0 * PADDING)),
            NIGHT.faded(BAND_OPACITY),
        );
        scene.fill(plate, NIGHT.faded(0.92));
        scene.fill(plate.stroked(1.0), PURPLE);
        scene.text(&self.words, style, centre);
    }
}
