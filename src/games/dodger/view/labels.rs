//! The small words around him. Hazards are bare and glowing, so these are neither: each is flat, on a plate.
//!
//! Each kind moves with him, in a band of heights of its own, so that none can cover another or his hood.

use std::cmp::Ordering;
use std::fmt::Display;

use engine::ease;
use engine::style::{GOLD, NIGHT};
use raster::{Color, Placement, Point, Rect, Scene, Shape, Text, point};

use crate::effects::Effects;
use crate::effects::figure::{Figure, Label};
use crate::look::*;
use crate::rules::Rules;
use crate::rules::field::Variant;
use crate::rules::runner::Runner;
use crate::rules::tuning::{Field, GRAZES_PER_DASH, MOST_DASHES, TOP_MULTIPLIER};

/// A plate's height, and the room at each end of it, in font sizes.
const PLATE_HEIGHT_EM: f32 = 1.4;
const PLATE_PADDING_EM: f32 = 0.5;
const ADVANCE_EM: f32 = 0.6;
const GAP: f32 = 4.0;
const POP_SECONDS: f32 = 0.15;
/// How much of its colour a plate has. Any more, and it would flash as he runs to and fro.
const PLATE_TINT: f32 = 0.22;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Words {
    Points(u64),
    Close,
    Combo(u64),
    /// Which player he is, where there are two; and in Meltdown his multiplier and dashes.
    Badge,
}

#[derive(Clone, Copy, Debug)]
pub struct Plate {
    pub words: Words,
    pub bounds: Rect,
    color: Color,
    opacity: f32,
}

fn digits(number: u64) -> u32 {
    number.max(1).ilog10() + 1
}

fn plate_size(characters: u32, size: f32) -> Point {
    point((characters as f32 * ADVANCE_EM + 2.0 * PLATE_PADDING_EM) * size, PLATE_HEIGHT_EM * size)
}

fn on_stage(centre: Point, size: Point, field: &Field) -> Rect {
    let x = centre.x.clamp(size.x / 2.0, field.width as f32 - size.x / 2.0);
    Rect::around(point(x, centre.y), size.x, size.y)
}

/// All that are up around `runner`.
pub fn plates(runner: &Runner, figure: &Figure, rules: &Rules) -> impl Iterator<Item = Plate> {
    let field = &rules.rain.field;
    let x = field.player_x(runner.steps) as f32;
    let crown = (field.player_y() - field.player_height() / 2.0) as f32;
    let line = PLATE_HEIGHT_EM * LABEL_SIZE + GAP;
    let floating = |label: Label, look: &Floating, words, size: Point, start: Point| {
        let progress = label.since.progress(look.seconds);
        let centre = start - point(0.0, look.rise * ease::out(progress));
        let size = size * ease::between(0.6, 1.0, ease::out(label.since.progress(POP_SECONDS)));
        let opacity = 1.0 - progress.powi(3);
        (progress < 1.0).then(|| Plate {
            words,
            bounds: on_stage(centre, size, field),
            color: look.color,
            opacity,
        })
    };
    let beside = |label: Label, size: Point, y: f32| {
        let offset = label.side * (0.54 * field.player_width() as f32 + size.x / 2.0);
        let fits = (size.x / 2.0..field.width as f32 - size.x / 2.0).contains(&(x + offset));
        point(if fits { x + offset } else { x - offset }, y)
    };

    let point_size = plate_size(1 + digits(figure.point.number), LABEL_SIZE);
    let point_y = crown + line / 2.0 + POINT_LABEL.rise;
    let point_start = beside(figure.point, point_size, point_y);
    let points =
        floating(figure.point, &POINT_LABEL, Words::Points(figure.point.number), point_size, point_start);

    let close_size = plate_size(6, LABEL_SIZE);
    let close_start = beside(figure.close, close_size, point_y + line + CLOSE_LABEL.rise);
    let close = floating(figure.close, &CLOSE_LABEL, Words::Close, close_size, close_start);

    let growth = COMBO_GROWTH * (figure.combo.number / DODGES_PER_GROWTH) as f32;
    let combo_size =
        plate_size(1 + digits(figure.combo.number), (COMBO_SIZE.start + growth).min(COMBO_SIZE.end));
    let combo_start = point(x, crown - GAP - combo_size.y / 2.0);
    let combo =
        floating(figure.combo, &COMBO_LABEL, Words::Combo(figure.combo.number), combo_size, combo_start);

    let characters =
        2 * u32::from(rules.is_for_two()) + if rules.rain.variant == Variant::Meltdown { 7 } else { 0 };
    let badge_centre = point(x, crown - line * (0.6 + runner.player as usize as f32));
    let badge = (characters > 0 && runner.is_alive()).then(|| Plate {
        words: Words::Badge,
        bounds: on_stage(badge_centre, plate_size(characters, LABEL_SIZE), field),
        color: figure.art.cloak().rims[1],
        opacity: figure.since_entrance.progress(2.0 * SLAM_IN_SECONDS).powi(4),
    });
    // Two players pass through each other, and so would their labels.
    [points, close, combo]
        .into_iter()
        .flatten()
        .filter(|_| !rules.is_for_two() && runner.is_alive())
        .chain(badge)
}

pub fn view(rules: &Rules, effects: &Effects, scene: &mut Scene) {
    for (runner, figure) in rules.runners.iter().zip(&effects.figures) {
        for plate in plates(runner, figure, rules) {
            let shape = Shape::rounded(plate.bounds, plate.bounds.height / 2.0);
            scene.fill(shape, NIGHT.mixed(plate.color, PLATE_TINT).faded(0.9 * plate.opacity));
            scene.fill(shape.stroked(1.0), plate.color.faded(0.55 * plate.opacity));
            let centre = plate.bounds.centre();
            match plate.words {
                Words::Points(points) => write(format_args!("+{points}"), &plate, plate.color, centre, scene),
                Words::Close => write("CLOSE!", &plate, plate.color.mixed(Color::WHITE, 0.45), centre, scene),
                Words::Combo(combo) => write(format_args!("{combo}x"), &plate, plate.color, centre, scene),
                Words::Badge => badge(runner, rules, &plate, scene),
            }
        }
    }
}

/// A plate that grows scales its lettering, which is cheaper than setting it afresh.
fn write(words: impl Display, plate: &Plate, color: Color, centre: Point, scene: &mut Scene) {
    let size = if matches!(plate.words, Words::Combo(_)) { COMBO_SIZE.end } else { LABEL_SIZE };
    let scale = plate.bounds.height / (PLATE_HEIGHT_EM * size);
    scene.text(words, Text::new(size, color), Placement::at(centre).scaled(scale).faded(plate.opacity));
}

fn badge(runner: &Runner, rules: &Rules, plate: &Plate, scene: &mut Scene) {
    let advance = ADVANCE_EM * LABEL_SIZE;
    let mut pen = plate.bounds.at(0.0, 0.5) + point(PLATE_PADDING_EM * LABEL_SIZE, 0.0);
    let mut take = |characters: f32| {
        pen.x += characters * advance;
        pen - point(characters * advance / 2.0, 0.0)
    };
    if rules.is_for_two() {
        write(format_args!("P{}", runner.player.number()), plate, plate.color, take(2.0), scene);
    }
    if rules.rain.variant == Variant::Classic {
        return;
    }
    let heat = runner.heat;
    let warmth = (heat.multiplier - 1) as f32 / (TOP_MULTIPLIER - 1) as f32;
    write(format_args!("×{}", heat.multiplier), plate, plate.color.mixed(GOLD, warmth), take(3.0), scene);
    // An arrowhead for each dash. The next one fills as he grazes.
    for slot in 0..MOST_DASHES {
        let centre = take(2.0);
        let corners = [point(-0.42, -0.42), point(0.5, 0.0), point(-0.42, 0.42), point(-0.16, 0.0)];
        let filled = match slot.cmp(&heat.dashes) {
            Ordering::Less => 1.0,
            Ordering::Equal => 0.6 * (heat.grazes % GRAZES_PER_DASH) as f32 / GRAZES_PER_DASH as f32,
            Ordering::Greater => 0.0,
        };
        let color = if filled == 1.0 { Color::WHITE } else { plate.color.faded(0.22 + filled) };
        scene.fill(
            Shape::polygon(&corners.map(|corner| centre + corner * LABEL_SIZE)),
            color.faded(plate.opacity),
        );
    }
}
