//! The page of attract mode that teaches a game.

use engine::ease;
use engine::game::{Gesture, Label, Markings, Surroundings};
use engine::input::Player;
use engine::setup::Mode;
use engine::style::{NEON, PALE, PINK, PURPLE, neon, wrapped};
use raster::{Align, Placement, Point, Rect, Scene, Shape, Text, point, rect};

use crate::screens::title;
use crate::widgets::demo::Demo;
use crate::widgets::panel;

/// Rules come in one after another, this far apart.
const LESSON_PITCH_SECONDS: f32 = 1.1;
const FADE_SECONDS: f32 = 0.35;

/// Its places are on a stage of `size`, which is centred on the screen's.
struct Layout {
    size: Point,
    room: Rect,
    stick: Point,
    rules: Point,
    rule_pitch: f32,
    rule_columns: usize,
}

const WIDE: Layout = Layout {
    size: point(960.0, 540.0),
    room: rect(44.0, 122.0, 400.0, 225.0),
    stick: point(112.0, 416.0),
    rules: point(498.0, 160.0),
    rule_pitch: 112.0,
    rule_columns: 24,
};
const SQUARE: Layout = Layout {
    size: point(960.0, 720.0),
    room: rect(34.0, 150.0, 528.0, 330.0),
    stick: point(112.0, 560.0),
    rules: point(596.0, 190.0),
    rule_pitch: 146.0,
    rule_columns: 18,
};
const TALL: Layout = Layout {
    size: point(540.0, 960.0),
    room: rect(50.0, 138.0, 440.0, 248.0),
    stick: point(122.0, 462.0),
    rules: point(50.0, 560.0),
    rule_pitch: 98.0,
    rule_columns: 25,
};

/// Three rules, beside a bot that plays by them and the stick that it is working.
pub fn lesson(
    label: &Label,
    mode: &'static Mode,
    demo: &Demo,
    surroundings: &Surroundings,
    page: Rect,
    seconds: f32,
    scene: &mut Scene,
) {
    let stage = scene.stage();
    let layout = match stage {
        _ if stage.height > stage.width => TALL,
        _ if stage.height >= SQUARE.size.y => SQUARE,
        _ => WIDE,
    };
    let Layout { size, room, stick, rules, rule_pitch, rule_columns } = layout;
    let corner = point(page.left, page.top) + stage.centre() - size * 0.5;
    frame(demo.view(room.moved(corner), surroundings, scene), scene);
    panel::stick(corner + stick, 46.0, PINK, demo.input(), Player::One, scene);
    let on_stick = label.controls_in(mode).filter_map(|(gesture, meaning)| match gesture {
        Gesture::Keys(controls) => Some((controls, meaning)),
        _ => None,
    });
    let first_row = 0.5 - on_stick.clone().count() as f32 / 2.0;
    for (row, (controls, meaning)) in on_stick.enumerate() {
        let symbols: String =
            controls.iter().map(|&control| title::symbol(control, Markings::Numbers)).collect();
        let place = corner + stick + point(76.0, 29.0 * (first_row + row as f32));
        scene.text(&symbols, Text::new(22.0, PINK).aligned(Align::Left), place);
        let indent = point(Text::new(22.0, PINK).width(&symbols).max(28.0) + 14.0, 0.0);
        scene.text(meaning, Text::new(22.0, PALE).aligned(Align::Left), place + indent);
    }
    for (index, words) in label.lessons_in(mode).iter().enumerate() {
        let shown = ease::out(ease::progress(seconds - LESSON_PITCH_SECONDS * index as f32, FADE_SECONDS));
        let place = corner + rules + point((40.0 * (1.0 - shown)).round(), rule_pitch * index as f32);
        scene.text(
            index + 1,
            neon(56.0, NEON[(index + 1) % NEON.len()]),
            Placement::at(place + point(16.0, 16.0)).faded(shown),
        );
        for (row, line) in wrapped(words, rule_columns).enumerate() {
            let style = Text::new(26.0, PALE.faded(shown)).aligned(Align::Left);
            scene.text(line, style, place + point(54.0, 32.0 * row as f32));
        }
    }
}

fn frame(screen: Rect, scene: &mut Scene) {
    scene.fixed_layer("frame");
    scene.fill(Shape::rounded(screen.grown(2.0), 6.0).stroked(2.5), PURPLE);
}
