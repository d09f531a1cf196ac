//! The treaty, which is drafted on the only paper that there is.

use super::cast::{CREAM, INK, LIME, PLUM};
use super::*;

const ARTICLES: [&str; 3] =
    ["1. Nobody will ask anybody how.", "2. It is the second moon on the left.", "3. There will be no bees."];
pub const DOTTED_LINE: Target = Target::new("dotted line", point(585.0, 368.0), 210.0, 70.0);
pub const DRAFTING_SECONDS: f32 = 8.0;

pub fn draw(game: &EscapeTheBees, arrival: f32, story: &Story<Beat>, scene: &mut Scene) {
    let is_signed = story.beat == Beat::Peace;
    let seconds = if is_signed { DRAFTING_SECONDS + story.seconds() } else { story.seconds() };
    let sheet = rect(240.0, 84.0, 480.0, 346.0 * ease::out(ease::progress(seconds - 3.2, 0.7)));
    if arrival < 1.0 {
        let roll =
            Pose::at(game.fight.roll_position).towards(Pose::at(sheet.at(0.5, 0.0)).scaled(2.0), arrival);
        return cast::paper_roll(roll, story.clock(), scene);
    }
    scene.fill(Shape::rectangle(sheet), CREAM);
    for y in [172.0, 316.0].into_iter().filter(|&y| y < sheet.bottom()) {
        for dash in 0..30 {
            scene.fill(Shape::rectangle(rect(244.0 + 16.0 * dash as f32, y, 8.0, 1.5)), INK.faded(0.2));
        }
    }
    let shading =
        Paint::gradient((point(0.0, 66.0), Color::WHITE), (point(0.0, 104.0), CREAM.mixed(PLUM, 0.3)));
    scene.fill(Shape::rounded(rect(232.0, 56.0, 496.0, 48.0), 14.0), shading);
    oval(point(722.0, 80.0), point(11.0, 24.0), CREAM.mixed(PLUM, 0.15), scene);
    oval(point(722.0, 80.0), point(4.5, 10.0), INK, scene);

    let title = Text::new(32.0, PLUM.faded(ease::progress(seconds - 3.5, 0.4))).spaced(0.1);
    scene.text("PEACE TREATY", title, point(MIDDLE.x, 139.0));
    let style = Text::new(19.0, INK).aligned(Align::Left);
    for (index, article) in ARTICLES.into_iter().enumerate() {
        let written = ease::progress(seconds - 3.9 - 1.25 * index as f32, 1.0);
        let words = &article[..(written * article.len() as f32) as usize];
        scene.text(words, style, point(268.0, 206.0 + 38.0 * index as f32));
    }
    if seconds >= DRAFTING_SECONDS - 0.5 {
        for (x, name) in [(375.0, "for Mars"), (DOTTED_LINE.centre().x, "for the ball")] {
            scene.text("..................", Text::new(16.0, INK), point(x, 380.0));
            scene.text(name, Text::new(14.0, PLUM), point(x, 406.0));
        }
        let flourish = [
            (-70.0, 8.0),
            (-50.0, -24.0),
            (-44.0, 8.0),
            (-22.0, -18.0),
            (-18.0, 8.0),
            (14.0, -12.0),
            (0.0, -16.0),
            (22.0, 6.0),
            (70.0, -10.0),
        ];
        Pose::at(point(375.0, 366.0)).curve(flourish, 3.0, LIME.mixed(INK, 0.4), scene);
    }
    if is_signed {
        // A ball signs by bouncing on it.
        let mark = Pose::at(DOTTED_LINE.centre() - point(0.0, 12.0)).turned(-0.2);
        cast::ball(
            mark.scaled(0.62 * ease::elastic(story.progress(0.0, 0.9))),
            Ball::plain(game.ball_color()),
            scene,
        );
    }
}
