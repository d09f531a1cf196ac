//! The frog, the rock, and what is under the rock.

use super::*;

pub const ROCK: Point = point(270.0, 400.0);
pub const CAKE: Target = Target::new("cake", point(ROCK.x, ROCK.y + 18.0), 110.0, 90.0);
const INVENTORY: Rect = rect(744.0, 452.0, 204.0, 76.0);
const INVENTORY_SLOTS: i64 = 4;

const SKIN: Color = Color::hex(0x5cb04c);
const BELLY: Color = Color::hex(0xe0eca8);
/// How far his outlines and belly melt into his skin in a leap. Sharp, they would flicker as they passed.
const LEAP_BLUR: f32 = 0.85;
const STONE: Color = Color::hex(0x9c98a8);
const CHOCOLATE: Color = Color::hex(0x4c2818);

pub fn rock(centre: Point) -> Target {
    Target::new("rock", centre, 250.0, 130.0)
}

fn outlined(shape: Shape, color: Color, width: f32, scene: &mut Scene) {
    outlined_in(INK, shape, color, width, scene);
}

fn outlined_in(ink: Color, shape: Shape, color: Color, width: f32, scene: &mut Scene) {
    scene.fill(shape.stroked(2.0 * width), ink);
    scene.fill(shape, color);
}

pub fn draw_ground(scene: &mut Scene) {
    scene.haze(ROCK + point(60.0, 62.0), 420.0, 44.0, SKIN.faded(0.45));
    for x in [-176.0, -150.0, 160.0, 196.0] {
        let root = ROCK + point(x, 62.0);
        for lean in [-1.0, 0.2, 1.0] {
            scene.fill(
                Shape::curve(&[root, root + point(4.0 * lean, -14.0), root + point(12.0 * lean, -26.0)], 3.0),
                SKIN.mixed(INK, 0.2),
            );
        }
    }
}

pub fn draw_rock(centre: Point, scene: &mut Scene) {
    let at = |(x, y): (f32, f32)| centre + point(x, y);
    let outline = [
        (-128.0, 62.0),
        (-122.0, -2.0),
        (-78.0, -52.0),
        (30.0, -60.0),
        (98.0, -36.0),
        (130.0, 22.0),
        (122.0, 64.0),
    ];
    outlined(Shape::polygon(&outline.map(at)), STONE, 3.0, scene);
    scene.fill(
        Shape::polygon(
            &[(-122.0, -2.0), (-78.0, -52.0), (30.0, -60.0), (98.0, -36.0), (44.0, -18.0), (-56.0, -14.0)]
                .map(at),
        ),
        STONE.mixed(Color::WHITE, 0.35),
    );
    scene.fill(
        Shape::polygon(&[(44.0, -18.0), (98.0, -36.0), (130.0, 22.0), (122.0, 64.0), (62.0, 63.0)].map(at)),
        STONE.mixed(INK, 0.25),
    );
    scene.fill(Shape::line(&[(-56.0, -14.0), (-66.0, 18.0), (-50.0, 36.0)].map(at), 2.0), INK.faded(0.5));
}

/// Sitting on `seat`, unimpressed. Only the throat moves, and now and then the eyelids.
pub fn draw_frog(seat: Point, is_talking: bool, clock: f32, haste: f32, scene: &mut Scene) {
    let blurred = |color: Color| color.mixed(SKIN, LEAP_BLUR * haste);
    let at = |x: f32, y: f32| seat + point(x, y);
    let mut part = |x: f32, y: f32, across: f32, down: f32, color: Color| {
        outlined_in(blurred(INK), Shape::ellipse(at(x, y), across, down), color, 3.0, scene)
    };
    for side in [-1.0, 1.0] {
        part(56.0 * side, -26.0, 26.0, 28.0, SKIN.mixed(INK, 0.12));
        part(70.0 * side, 0.0, 24.0, 7.0, SKIN);
    }
    part(0.0, -42.0, 54.0, 44.0, SKIN);
    for side in [-1.0, 1.0] {
        part(32.0 * side, -110.0, 20.0, 20.0, SKIN);
    }
    part(0.0, -82.0, 62.0, 32.0, SKIN);
    oval(at(0.0, -42.0), point(36.0, 30.0 + 2.5 * ease::wave(clock, 1.7)), blurred(BELLY), scene);
    let lid = if clock % 5.3 < 0.18 { 13.0 } else { 6.5 };
    for side in [-1.0, 1.0] {
        disc(at(32.0 * side, -110.0), 20.0, SKIN, scene);
        disc(at(32.0 * side, -110.0), 13.0, Color::hex(0xf8e070), scene);
        oval(at(32.0 * side, -108.0), point(8.0, 4.5), INK, scene);
        scene.fill(Shape::rounded(Rect::around(at(32.0 * side, -124.0 + lid), 27.0, 2.0 * lid), 4.0), SKIN);
        scene.fill(
            Shape::line(
                &[at(32.0 * side - 13.0, -124.0 + 2.0 * lid), at(32.0 * side + 13.0, -124.0 + 2.0 * lid)],
                2.5,
            ),
            INK,
        );
        let leg = Shape::rounded(Rect::around(at(26.0 * side, -14.0), 13.0, 36.0), 6.0);
        outlined_in(blurred(INK), leg, SKIN, 2.5, scene);
        disc(at(7.0 * side, -92.0), 1.8, INK, scene);
    }
    scene.fill(
        Shape::curve(&[at(-46.0, -72.0), at(-24.0, -78.0), at(24.0, -78.0), at(46.0, -72.0)], 3.0),
        INK,
    );
    if is_talking {
        oval(at(0.0, -74.0), point(26.0, 2.0 + 6.0 * ease::wave(clock, 0.4).abs()), INK, scene);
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
