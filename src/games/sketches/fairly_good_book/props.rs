//! What else is in the room.

use super::pictures::{BEIGE, BRASS, CLOTH, NIGHT, PAPER, WALNUT};
use super::*;

pub fn waste_bin(foot: Point, wire: Color, litter: &[(Point, f32)], scene: &mut Scene) {
    let rim = foot - point(0.0, 72.0);
    let around = |centre: Point, radius: f32, turns: f32| {
        let way = Point::towards(TAU * turns);
        centre + point(way.x, 0.3 * way.y) * radius
    };
    scene.haze(foot + point(10.0, 4.0), 60.0, 18.0, Color::BLACK.faded(0.7));
    let body =
        [rim - point(38.0, 0.0), rim + point(38.0, 0.0), foot + point(27.0, 0.0), foot - point(27.0, 0.0)];
    scene.fill(Shape::polygon(&body), NIGHT);
    oval(foot, point(27.0, 8.0), NIGHT, scene);
    oval(rim, point(38.0, 11.4), Color::hex(0x080c12), scene);
    for (index, &(from, seconds)) in litter.iter().enumerate() {
        let rest = foot + point([0.0, -13.0, 13.0][index % 3], -8.0 - 6.5 * index as f32);
        let across = ease::between(from.x, rest.x, ease::out(ease::progress(seconds, 0.25)));
        let centre = point(across, ease::between(from.y, rest.y, ease::bounce(ease::progress(seconds, 0.8))));
        let radius = ease::between(24.0, 12.0, ease::progress(seconds, 0.2));
        let crumpled: Vec<Point> = (0..11)
            .map(|fold| {
                centre
                    + Point::towards(TAU * fold as f32 / 11.0 + index as f32)
                        * (radius - 3.0 * (fold % 2) as f32)
            })
            .collect();
        scene.fill(Shape::polygon(&crumpled), PAPER);
        scene.fill(Shape::line(&[crumpled[1], centre, crumpled[5], crumpled[8]], 1.0), BEIGE);
    }
    for strand in 0..=8 {
        for twist in [-1, 1] {
            let turns = |strand: i32| strand.clamp(0, 8) as f32 / 16.0;
            scene.fill(
                Shape::line(
                    &[around(rim, 38.0, turns(strand)), around(foot, 27.0, turns(strand + twist))],
                    1.3,
                ),
                wire,
            );
        }
    }
    scene.fill(
        Shape::curve(&[0.0, 0.125, 0.25, 0.375, 0.5].map(|turns| around(foot, 27.0, turns)), 3.0),
        wire,
    );
    scene.fill(Shape::ellipse(rim, 38.0, 11.4).stroked(3.5), wire);
}

/// The only one, as it turns out.
pub fn mouse(feet: Point, size: f32, seconds: f32, scene: &mut Scene) {
    let (fur, pink, wiggle) = (Color::hex(0xb8b0a8), Color::hex(0xe8a8a0), ease::wave(seconds, 0.25));
    let at = |x: f32, height: f32| feet + point(x, -height - 0.4 * wiggle) * size;
    scene.fill(
        Shape::curve(
            &[at(-16.0, 5.0), at(-30.0, 7.0 + 3.0 * wiggle), at(-46.0, 9.0 - 3.0 * wiggle)],
            2.0 * size,
        ),
        pink,
    );
    scene.fill(
        Shape::blob(&[
            at(-18.0, 2.0),
            at(-10.0, 16.0),
            at(8.0, 15.0),
            at(25.0, 4.0),
            at(25.0, 4.0),
            at(4.0, 0.0),
        ]),
        fur,
    );
    disc(at(9.0, 17.0), 5.5 * size, pink, scene);
    disc(at(16.0, 8.0), 1.5 * size, NIGHT, scene);
}

pub fn lamp_and_books(scene: &mut Scene) {
    scene.haze(point(88.0, 110.0), 150.0, 120.0, BRASS.faded(0.3));
    scene.haze(point(96.0, 214.0), 60.0, 14.0, Color::BLACK.faded(0.5));
    oval(point(88.0, 208.0), point(32.0, 9.0), BRASS.mixed(WALNUT, 0.4), scene);
    scene.fill(Shape::line(&[point(88.0, 204.0), point(88.0, 120.0)], 7.0), BRASS.mixed(WALNUT, 0.25));
    let shade = [point(62.0, 56.0), point(114.0, 56.0), point(142.0, 126.0), point(34.0, 126.0)];
    scene.fill(Shape::polygon(&shade), Paint::gradient((shade[0], BRASS), (point(62.0, 126.0), PAPER)));
    oval(point(88.0, 126.0), point(54.0, 8.0), Color::hex(0xfffbe8), scene);

    scene.haze(point(104.0, 308.0), 100.0, 20.0, Color::BLACK.faded(0.6));
    for (left, top, cover, author) in [(22.0, 286.0, 0x3f6a58, "BURNS"), (30.0, 262.0, 0xa03c32, "STEINBECK")]
    {
        let (spine, cover, back) = (rect(left, top, 116.0, 24.0), Color::hex(cover), point(26.0, -28.0));
        let [top_left, top_right, bottom_right, _] = spine.corners();
        scene.fill(Shape::polygon(&[top_right, top_right + back, bottom_right + back, bottom_right]), BEIGE);
        scene.fill(
            Shape::polygon(&[top_left, top_left + back, top_right + back, top_right]),
            cover.mixed(BRASS, 0.2),
        );
        scene.fill(Shape::rounded(spine, 3.0), cover.mixed(NIGHT, 0.2));
        scene.text(author, Text::new(14.0, BRASS).spaced(0.1), spine.centre());
    }
}

/// Along the wall, out of the lamplight. Nobody has thought about these much either.
pub fn bookshelf(bottom: f32, size: f32, scene: &mut Scene) {
    let (mut random, mut left) = (Random::new(0, "shelf"), 0.0);
    while left < STAGE.width {
        let (width, height) = (size * random.roughly(14.0..30.0), size * random.roughly(78.0..116.0));
        let cover =
            NIGHT.mixed(random.pick(&[CLOTH, BRASS, Color::hex(0xa03c32), Color::hex(0x3f6a58)]), 0.13);
        let spine = rect(left, bottom - height, width - 2.0, height);
        scene.fill(Shape::rounded(spine, 2.0 * size), cover);
        for down in [0.12, 0.86] {
            scene.fill(
                Shape::rectangle(Rect::around(spine.at(0.5, down), spine.width, 2.0 * size)),
                cover.mixed(BRASS, 0.07),
            );
        }
        left += width;
    }
}

/// It went cold some chapters ago.
pub fn teacup(saucer: Point, scene: &mut Scene) {
    let (cup, china) = (engine::drawing::Pose::at(saucer), PAPER.mixed(CLOTH, 0.3));
    scene.haze(cup.place(10.0, 6.0), 62.0, 20.0, Color::BLACK.faded(0.6));
    oval(saucer, point(44.0, 13.0), china, scene);
    oval(saucer, point(24.0, 7.0), china.mixed(CLOTH, 0.4), scene);
    cup.curve(
        [(22.0, -30.0), (42.0, -32.0), (40.0, -14.0), (18.0, -10.0)],
        5.0,
        china.mixed(CLOTH, 0.25),
        scene,
    );
    let body = [(-28.0, -38.0), (-28.0, -38.0), (28.0, -38.0), (28.0, -38.0), (22.0, 0.0), (-22.0, 0.0)]
        .map(|(x, y)| cup.place(x, y));
    scene.fill(Shape::blob(&body), Paint::gradient((body[0], PAPER), (body[2], china.mixed(CLOTH, 0.4))));
    oval(cup.place(0.0, -38.0), point(28.0, 8.0), PAPER, scene);
    oval(cup.place(0.0, -37.0), point(24.0, 5.5), Color::hex(0x8a5028), scene);
}
