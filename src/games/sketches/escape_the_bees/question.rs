//! The first important decision, and the price of getting it wrong.

use super::cast::{CREAM, GOLD, INK, PLUM};
use super::*;

pub const QUESTION: Target = Target::new("question", point(480.0, 160.0), 540.0, 64.0);
pub const ANSWERS: [Target; 4] = [
    Target::new("Where are the bees?", point(338.0, 256.0), 268.0, 60.0),
    Target::new("Is it this one?", point(622.0, 256.0), 268.0, 60.0),
    Target::new("Are we there yet?", point(338.0, 332.0), 268.0, 60.0),
    Target::new("Why me?", point(622.0, 332.0), 268.0, 60.0),
];

const CARD: Rect = rect(176.0, 104.0, 608.0, 286.0);
const RED: Color = Color::hex(0xff2a2a);

pub fn draw_card(pointer: Point, story: &Story<Beat>, scene: &mut Scene) {
    let away = match story.beat {
        Beat::Question => 1.0 - ease::out(story.progress(0.0, 0.8)),
        Beat::Correct => story.progress(1.8, 0.8) * story.progress(1.8, 0.8),
        _ => 0.0,
    };
    if away == 1.0 && story.beat == Beat::Correct {
        return;
    }
    let offset = point(0.0, -14.0 * away);
    let card = CARD.moved(offset);
    scene.fill(Shape::rounded(card.grown(8.0), 24.0), PLUM);
    scene.fill(Shape::rounded(card, 17.0), CREAM);
    let question = QUESTION.bounds.moved(offset);
    if story.beat == Beat::Correct || QUESTION.bounds.contains(pointer) {
        let glow = if story.beat == Beat::Correct { cast::LIME } else { GOLD.faded(0.35) };
        scene.fill(Shape::rounded(question, 12.0), glow);
    }
    scene.text("What is the right question?", Text::new(31.0, INK), question.centre());
    for answer in ANSWERS {
        let moved = Target { bounds: answer.bounds.moved(offset), ..answer };
        button(moved, answer.name, Text::new(20.0, PLUM), Color::hex(0xf6e4c8), pointer, scene);
    }
}

pub fn draw_ban(story: &Story<Beat>, scene: &mut Scene) {
    scene.fill(
        Shape::rectangle(STAGE.grown(30.0)),
        Color::hex(0x180608).faded(0.88 * story.progress(0.0, 0.5)),
    );
    let stamp = Pose::at(MIDDLE).turned(-0.1).scaled(1.4 - 0.4 * story.progress(0.0, 0.2));
    stamp.block(800.0, 140.0, RED, scene);
    stamp.block(784.0, 124.0, Color::hex(0x180608), scene);
    stamp.write("YOU'VE BEEN BANNED", Text::new(66.0, RED), scene);
}
