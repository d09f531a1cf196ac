//! Buttons, subtitles and speech bubbles.

use super::story::LINE_PITCH_EM;
use super::{STAGE, Story, Target};
use raster::internal::TextExtras;
use raster::{Color, Point, Rect, Scene, Shape, Text, point};

const BUBBLE_PADDING: Point = point(20.0, 12.0);
const BUBBLE_TAIL: f32 = 20.0;
const BUTTON_CORNER: f32 = 8.0;

/// An outline with words in it, which fills with its ink while the pointer is over it.
#[track_caller]
pub fn button(target: Target, words: &str, style: Text, paper: Color, pointer: Point, scene: &mut Scene) {
    let (shape, is_hovered) = (Shape::rounded(target.bounds, BUTTON_CORNER), target.bounds.contains(pointer));
    scene.fill(shape, if is_hovered { style.color() } else { paper });
    scene.fill(shape.stroked(2.0), style.color());
    scene.text(words, if is_hovered { Text::new(style.size(), paper) } else { style }, target.centre());
}

/// One row of speech on a plate of `paper`. It begins a fixed layer, so no close-up enlarges it.
#[track_caller]
pub fn subtitle<Beat: Copy>(y: f32, style: Text, paper: Color, story: &Story<Beat>, scene: &mut Scene) {
    scene.fixed_layer("subtitle");
    let Some(line) = story.line() else { return };
    let (centre, height) = (point(STAGE.centre().x, y), 1.8 * style.size());
    scene.fill(Shape::rounded(Rect::around(centre, style.width(line) + height, height), height / 2.0), paper);
    story.draw_speech(centre, style, scene);
}

/// A speech bubble.
#[derive(Clone, Copy)]
pub struct Bubble {
    pub lettering: Text,
    pub paper: Color,
    pub outline: Color,
}

impl Bubble {
    /// Draws what is being said, above `mouth` and always on the stage.
    #[track_caller]
    pub fn draw<Beat: Copy>(&self, story: &Story<Beat>, mouth: Point, scene: &mut Scene) {
        self.draw_resting_on(mouth - point(0.0, BUBBLE_TAIL), story, mouth, scene);
    }

    /// The middle of its lower edge is at `place`, and its tail reaches from there to `mouth`.
    #[track_caller]
    pub fn draw_resting_on<Beat: Copy>(
        &self,
        place: Point,
        story: &Story<Beat>,
        mouth: Point,
        scene: &mut Scene,
    ) {
        let Some(rows) = story.line().map(str::lines) else { return };
        let width = rows.clone().map(|row| self.lettering.width(row)).fold(BUBBLE_TAIL, f32::max);
        let size =
            point(width, rows.count() as f32 * LINE_PITCH_EM * self.lettering.size()) + BUBBLE_PADDING * 2.0;
        let slack = ((STAGE.width - size.x) / 2.0 - BUBBLE_PADDING.x).max(0.0);
        let x = place.x.clamp(STAGE.centre().x - slack, STAGE.centre().x + slack);
        let bounds = Rect::around(point(x, place.y - size.y / 2.0), size.x, size.y);
        let root = point(mouth.x.clamp(bounds.left + 26.0, bounds.right() - 26.0), bounds.bottom() - 2.0);
        let tail = [root - point(11.0, 0.0), mouth, root + point(11.0, 0.0)];
        let shapes = [Shape::rounded(bounds, 14.0), Shape::polygon(&tail)];
        shapes.into_iter().for_each(|shape| scene.fill(shape.stroked(4.0), self.outline));
        shapes.into_iter().for_each(|shape| scene.fill(shape, self.paper));
        story.draw_speech(bounds.centre(), self.lettering, scene);
    }
}
