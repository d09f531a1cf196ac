//! The frog and the rock, in the three crayons that you used up, and the clip art that is under the rock.

use super::wax::{Wax, arc, ring};
use super::*;

pub const ROCK: Point = point(270.0, 400.0);
pub const CAKE: Target = Target::new("cake", point(ROCK.x, ROCK.y + 18.0), 110.0, 90.0);
const INVENTORY: Rect = rect(744.0, 452.0, 204.0, 76.0);
const INVENTORY_SLOTS: i64 = 4;

const PURPLE: Color = CRAYONS[0].1;
const ORANGE: Color = CRAYONS[1].1;
const GREEN: Color = CRAYONS[2].1;
/// Each crayon, pressed lightly.
const STONE: Color = Color::hex(0xc4a4e0);
const WATER: Color = Color::hex(0xe0d0f4);
const BELLY: Color = Color::hex(0xffd8a0);
const SKIN: Color = Color::hex(0x50b868);
/// How far the marks of a moving thing melt into one colour. Sharp, they would flicker as they passed.
const SMUDGING: f32 = 0.88;
/// From the frog's seat, to the middle of an eye and to just above the head.
const EYE: Point = point(42.0, -146.0);
pub const CROWN: Point = point(0.0, -180.0);
const CHOCOLATE: Color = Color::hex(0x4c2818);

pub fn rock(centre: Point) -> Target {
    Target::new("rock", centre, 250.0, 130.0)
}

fn outlined(shape: Shape, color: Color, width: f32, scene: &mut Scene) {
    scene.fill(shape.stroked(2.0 * width), INK);
    scene.fill(shape, color);
}

#[derive(Clone)]
pub struct Pond {
    scenery: Wax,
    rock: Wax,
    frog: Wax,
}

impl Pond {
    pub fn new() -> Pond {
        Pond { scenery: scenery(), rock: stone(), frog: frog() }
    }

    /// Each of these draws the first `share` of its marks.
    pub fn draw_scenery(&self, share: f32, scene: &mut Scene) {
        self.scenery.draw(Point::ZERO, share, |color| color, scene)
    }

    pub fn draw_rock(&self, centre: Point, share: f32, is_moving: bool, scene: &mut Scene) {
        let smudge =
            |color: Color| if is_moving && color != PURPLE { color.mixed(STONE, SMUDGING) } else { color };
        self.rock.draw(centre, share, smudge, scene)
    }

    pub fn draw_frog(&self, seat: Point, share: f32, haste: f32, scene: &mut Scene) {
        self.frog.draw(seat, share, |color| color.mixed(SKIN, SMUDGING * haste), scene)
    }
}

fn scenery() -> Wax {
    let mut wax = Wax::new();
    // A moon, to walk by.
    let moon = [arc((850.0, 96.0), (52.0, 52.0), -0.3, 0.36), arc((826.0, 88.0), (46.0, 44.0), 0.27, -0.22)]
        .concat();
    wax.shape(&moon, PURPLE, BELLY);
    for (x, y) in [(730.0, 60.0), (610.0, 112.0), (500.0, 52.0), (920.0, 196.0), (200.0, 44.0)] {
        let spike = |step: i32| point(x, y) + Point::towards(TAU * (0.4 * step as f32 - 0.23)) * 16.0;
        wax.line(&[0, 1, 2, 3, 4, 5].map(|step| (spike(step).x, spike(step).y)), ORANGE);
    }
    let shore =
        [(960.0, 448.0), (820.0, 442.0), (716.0, 454.0), (690.0, 478.0), (560.0, 500.0), (500.0, 540.0)];
    let bank = [(0.0, 540.0), (0.0, 446.0), (130.0, 434.0), (430.0, 440.0), (560.0, 444.0), (716.0, 448.0)];
    wax.scribble(&[&bank, &shore[3..]].concat(), SKIN.mixed(Color::WHITE, 0.5), 9.0);
    wax.line(&bank[1..], GREEN);
    wax.scribble(&[&shore[..], &[(960.0, 540.0)]].concat(), WATER, 8.0);
    wax.line(&shore, PURPLE);
    for (x, y) in [(620.0, 520.0), (740.0, 478.0), (880.0, 522.0)] {
        wax.line(&[(x, y), (x + 12.0, y + 5.0), (x + 24.0, y), (x + 36.0, y + 5.0), (x + 48.0, y)], PURPLE);
    }
    for (x, y) in [(770.0, 514.0), (884.0, 478.0)] {
        wax.shape(&[arc((x, y), (40.0, 13.0), 0.14, 1.04), vec![(x, y)]].concat(), GREEN, SKIN);
    }
    for (x, top, lean) in [(36.0, 290.0, -8.0), (68.0, 244.0, 2.0), (98.0, 312.0, 12.0)] {
        wax.line(&[(x, 456.0), (x + 0.3 * lean, 380.0), (x + lean, top - 46.0)], GREEN);
        wax.line(&[(x, 456.0), (x + 8.0 + lean, 400.0), (x + 18.0 + 2.0 * lean, 372.0)], GREEN);
        wax.shape(&ring((x + lean, top), (8.0, 28.0)), ORANGE, ORANGE);
    }
    for (x, y) in [(80.0, 512.0), (210.0, 520.0), (370.0, 508.0), (444.0, 470.0)] {
        wax.line(
            &[(x - 14.0, y - 20.0), (x - 4.0, y), (x, y - 26.0), (x + 4.0, y), (x + 15.0, y - 18.0)],
            GREEN,
        );
    }
    wax
}

fn stone() -> Wax {
    let mut wax = Wax::new();
    let outline = [
        (-128.0, 62.0),
        (-130.0, 22.0),
        (-114.0, -20.0),
        (-78.0, -50.0),
        (-20.0, -60.0),
        (44.0, -58.0),
        (98.0, -36.0),
        (128.0, 16.0),
        (126.0, 64.0),
    ];
    wax.shape(&outline, PURPLE, STONE);
    wax.scribble(
        &[(96.0, -30.0), (124.0, 16.0), (122.0, 60.0), (20.0, 60.0), (76.0, 26.0)],
        STONE.mixed(PURPLE, 0.5),
        9.0,
    );
    wax.line(&[(-60.0, -8.0), (-72.0, 20.0), (-54.0, 32.0), (-60.0, 48.0)], PURPLE);
    wax
}

/// Seated at the origin, unimpressed.
fn frog() -> Wax {
    let (mut wax, outline) = (Wax::new(), GREEN.mixed(INK, 0.55));
    for side in [-1.0, 1.0] {
        wax.shape(&ring((72.0 * side, -36.0), (34.0, 36.0)), outline, GREEN);
        let foot = [
            (60.0, -6.0),
            (96.0, -12.0),
            (124.0, -10.0),
            (108.0, -2.0),
            (126.0, 6.0),
            (104.0, 6.0),
            (108.0, 14.0),
            (62.0, 6.0),
        ];
        wax.shape(&foot.map(|(x, y)| (x * side, y)), outline, SKIN);
    }
    wax.shape(&ring((0.0, -56.0), (70.0, 58.0)), outline, SKIN);
    wax.shape(&ring((0.0, -46.0), (42.0, 42.0)), BELLY, BELLY);
    for side in [-1.0, 1.0] {
        let leg = [
            (50.0, -56.0),
            (44.0, -8.0),
            (58.0, 6.0),
            (42.0, 3.0),
            (34.0, 12.0),
            (27.0, 3.0),
            (14.0, 6.0),
            (27.0, -8.0),
            (29.0, -50.0),
        ];
        wax.shape(&leg.map(|(x, y)| (x * side, y)), outline, SKIN);
    }
    wax.shape(&ring((0.0, -108.0), (82.0, 41.0)), outline, SKIN);
    for side in [-1.0, 1.0] {
        let eye = (EYE.x * side, EYE.y);
        wax.shape(&ring(eye, (26.0, 26.0)), outline, SKIN);
        wax.shape(&arc(eye, (19.0, 18.0), 0.0, 0.5), ORANGE, BELLY);
        wax.line(&[(eye.0 - 22.0, eye.1 - 1.0), (eye.0 + 22.0, eye.1 - 1.0)], outline);
        wax.line(&[(8.0 * side, -120.0), (9.0 * side, -118.0)], outline);
    }
    wax.line(&arc((0.0, -86.0), (66.0, 17.0), 0.56, 0.94), outline);
    wax
}

/// The parts of the frog that move: the pupils, which follow the pointer without interest, and the mouth.
pub fn draw_expression(seat: Point, pointer: Point, story: &Story<Beat>, scene: &mut Scene) {
    let glance =
        if story.beat == Beat::Frog { 0.0 } else { ((pointer.x - seat.x) / 50.0).clamp(-7.0, 7.0).round() };
    for side in [-1.0, 1.0] {
        let eye = seat + point(EYE.x * side, EYE.y);
        if story.clock() % 5.3 < 0.18 {
            oval(eye + point(0.0, 9.0), point(21.0, 12.0), SKIN, scene);
        } else {
            oval(eye + point(glance, 7.0), point(9.0, 6.5), INK, scene);
        }
    }
    if story.is_talking() {
        let gape = 3.0 + 8.0 * ease::wave(story.clock(), 0.4).abs();
        oval(seat + point(0.0, gape - 104.0), point(36.0, gape), PURPLE.mixed(INK, 0.5), scene);
    }
}

/// Black Forest, with one candle. It is not a lie.
pub fn draw_cake(centre: Point, scale: f32, scene: &mut Scene) {
    let at = |x: f32, y: f32| centre + point(x, y) * scale;
    outlined(
        Shape::ellipse(at(0.0, 32.0), 62.0 * scale, 11.0 * scale),
        Color::hex(0xe8ecf8),
        2.0 * scale,
        scene,
    );
    oval(at(0.0, 26.0), point(48.0, 10.0) * scale, CHOCOLATE, scene);
    scene.fill(Shape::rectangle(Rect::around(at(0.0, 8.0), 96.0 * scale, 36.0 * scale)), CHOCOLATE);
    scene.fill(
        Shape::curve(&[at(-46.0, 9.0), at(-24.0, 16.0), at(24.0, 16.0), at(46.0, 9.0)], 4.0 * scale),
        Color::hex(0xfff0dc),
    );
    oval(at(0.0, -10.0), point(48.0, 11.0) * scale, CHOCOLATE.mixed(Color::WHITE, 0.16), scene);
    for (x, y) in [(-20.0, -18.0), (20.0, -18.0), (-37.0, -12.0), (37.0, -12.0), (-15.0, -5.0), (15.0, -5.0)]
    {
        oval(at(x, y), point(7.0, 4.0) * scale, Color::WHITE, scene);
        disc(at(x, y - 5.0), 4.5 * scale, Color::hex(0xd81c34), scene);
    }
    scene.fill(Shape::line(&[at(0.0, -12.0), at(0.0, -36.0)], 4.0 * scale), Color::hex(0xf4ecd8));
    oval(at(0.0, -45.0), point(3.5, 7.0) * scale, Color::hex(0xffa818), scene);
}

/// It can only hold cakes. The newest is `arrival` of the way there, from 0 to 1.
pub fn draw_inventory(cakes: i64, arrival: f32, scene: &mut Scene) {
    let bounds = INVENTORY.moved(point(0.0, if cakes == 1 { 100.0 * (1.0 - arrival) } else { 0.0 }));
    outlined(Shape::rounded(bounds, 8.0), Color::hex(0xf8f0e0), 2.0, scene);
    scene.text("Cake Inventory", Text::new(14.0, INK).aligned(Align::Left), bounds.at(0.06, 0.17));
    scene.text(cakes, Text::new(14.0, INK).aligned(Align::Right), bounds.at(0.94, 0.17));
    for slot in 0..INVENTORY_SLOTS {
        let centre = bounds.at(0.155 + 0.23 * slot as f32, 0.64);
        scene.fill(Shape::rounded(Rect::around(centre, 42.0, 42.0), 5.0), INK.faded(0.1));
        if slot < cakes {
            let arrival = if slot + 1 == cakes.min(INVENTORY_SLOTS) { arrival } else { 1.0 };
            draw_cake(
                CAKE.centre() + (centre + point(0.0, 2.0) - CAKE.centre()) * arrival,
                ease::between(1.0, 0.3, arrival),
                scene,
            );
        }
    }
}
