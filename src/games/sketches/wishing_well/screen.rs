//! The green screen, and the box that is on it.

use super::squares::{Mood, Square};
use super::*;

/// How far a draught lifts the corner, in stage units: at first, and more for each hint after that.
const FIRST_CURL: f32 = 64.0;
const CURL_PER_HINT: f32 = 38.0;
/// Dragged this far, the screen is flat again, and the voice has nothing to add.
const SMOOTHING_DRAG: f32 = 80.0;
const CURLING_SECONDS: f32 = 2.5;

pub fn draw(game: &WishingWell, story: &Story<Beat>, scene: &mut Scene) {
    let (screen, centre) = (STAGE.moved(game.screen), MIDDLE + game.screen);
    for spread in [12.0, 8.0, 4.0] {
        let shadow = screen.grown(spread).moved(point(0.0, 4.0));
        scene.fill(Shape::rounded(shadow, spread), Color::BLACK.faded(0.07));
    }
    scene.fill(Shape::rectangle(screen), FELT);
    scene.haze(centre, 470.0, 265.0, Color::hex(0x1c7046).faded(0.6));
    let mut green = Square::green(centre, game.pointer);
    match story.beat {
        Beat::Closed => {
            let side = BOX.bounds.width + if BOX.bounds.contains(game.pointer) { 4.0 } else { 0.0 };
            scene.haze(centre + point(0.0, 14.0), 120.0, 120.0, Color::BLACK.faded(0.5));
            square(centre, side, 0.0, PAPER, scene);
        }
        Beat::Opening => {
            let spin = 0.25 * TAU * ease::out(story.progress(0.0, 1.8));
            green.turned(spin - 0.25 * TAU).draw(story.clock(), scene);
            draw_flaps(centre, spin, story, scene);
        }
        Beat::Meeting => {
            green.is_talking = story.is_talking();
            green.draw(story.clock(), scene);
        }
        Beat::Dropping => {
            // They look down first, which is always the mistake.
            let fall = (story.seconds() - 0.25).max(0.0);
            green.pose.centre.y += 900.0 * fall * fall;
            green.looking_at = green.pose.place(0.0, 200.0);
            green.mood = Mood::Sad;
            green.turned(0.9 * fall).draw(story.clock(), scene);
        }
        Beat::Nothing => draw_hint(screen, story, scene),
        _ => {}
    }
}

/// The box is four triangles, which meet in the middle until they don't.
fn draw_flaps(centre: Point, spin: f32, story: &Story<Beat>, scene: &mut Scene) {
    let open = ease::out(story.progress(0.0, 1.1));
    let half = BOX.bounds.width / 2.0;
    let hinge = half + 26.0 * story.progress(1.0, 2.0);
    for quarter in 0..4 {
        let flap = [(hinge, -half), (hinge + half * (2.0 * open - 1.0), 0.0), (hinge, half)];
        let white = PAPER.mixed(FELT, 0.08 * open * quarter as f32).faded(1.0 - story.progress(1.4, 1.3));
        Pose::at(centre).turned(TAU * quarter as f32 / 4.0 + 0.6 * spin).polygon(flap, white, scene);
    }
}

/// A corner comes unstuck, and in the end a small voice comes from under it.
fn draw_hint(screen: Rect, story: &Story<Beat>, scene: &mut Scene) {
    let mut curl = FIRST_CURL * ease::out(story.progress(DRAUGHT_SECONDS, CURLING_SECONDS));
    for (seconds, _) in HINTS {
        curl += CURL_PER_HINT * ease::out(story.progress(seconds - 1.0, CURLING_SECONDS));
    }
    curl *= 1.0 - ease::progress(screen.centre().distance(MIDDLE), SMOOTHING_DRAG);
    if curl == 0.0 {
        return;
    }
    let flutter = 0.05 * ease::wave(story.seconds(), 2.6);
    let corner = Pose::at(screen.at(1.0, 1.0)).scaled(curl * (1.0 + flutter));
    let (left, top, tip) = ((-1.2, 0.0), (0.0, -1.0), (-0.94, -0.96 - flutter));
    scene.particle(corner.place(-0.7, -0.55), 0.8 * curl, Color::BLACK.faded(0.6));
    corner.polygon([(-1.2, 0.0), (0.0, -1.0), (0.0, 0.0)], PAPER, scene);
    corner.polygon(
        [(-1.2, 0.0), (0.0, -1.0), (0.0, -0.92), (-0.5, -0.4), (-1.1, 0.0)],
        INK.faded(0.2),
        scene,
    );
    let flap = [left, left, (-1.0, -0.4), tip, tip, (-0.42, -0.88), top, top, (-0.62, -0.46)];
    corner.blob(flap, Color::hex(0x7cb894), scene);

    let voice = Bubble { lettering: Text::new(22.0, DEEP_PINK), paper: PAPER, outline: PINK };
    let mouth = corner.place(-1.15, -0.3);
    voice.draw_resting_on(mouth + point(-270.0, -60.0), story, mouth, scene);
}
