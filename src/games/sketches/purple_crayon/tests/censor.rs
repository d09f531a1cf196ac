//! What the detector takes for what.

use super::*;

const HANDS: usize = 28;

/// Clockwise from the right, between two numbers of turns.
fn arc(x: f32, y: f32, radius: f32, from: f32, to: f32) -> Vec<Point> {
    let at = |step: i32| Point::towards(TAU * ease::between(from, to, step as f32 / 16.0));
    (0..=16).map(|step| point(x, y) + at(step) * radius).collect()
}

fn line(corners: &[(f32, f32)]) -> Vec<Point> {
    corners.iter().map(|&(x, y)| point(x, y)).collect()
}

/// How many of 28 hands set off an explosion, at any stroke. They draw at seven angles, in two sizes,
/// steadily and shakily.
fn objections(strokes: &[Vec<Point>]) -> usize {
    let explodes = |&hand: &u64| {
        let turn = Point::towards((hand % 7) as f32) * [1.0, 1.6][(hand / 7 % 2) as usize];
        let (mut page, mut random) = (Page::new(INK), Random::new(hand, "hand"));
        strokes.iter().any(|stroke| {
            let mut drift = Point::ZERO;
            for place in page::spaced_along(stroke, |_| 4.0) {
                drift = drift * 0.85
                    + point(random.roughly(-1.0..1.0), random.roughly(-1.0..1.0)) * (hand / 14) as f32;
                page.draw_to(place.turned(turn) + drift);
            }
            page.lift_crayon()
        })
    };
    (0..HANDS as u64).filter(explodes).count()
}

fn ring(x: f32, y: f32, radius: f32) -> Vec<Point> {
    arc(x, y, radius, 0.0, 1.0)
}

fn block(left: f32, top: f32, right: f32, bottom: f32) -> Vec<Point> {
    line(&[(left, bottom), (left, top), (right, top), (right, bottom), (left, bottom)])
}

/// From `root`, `length` along `turns`, and a third as wide.
fn petal(root: Point, turns: f32, length: f32) -> Vec<Point> {
    let oval = ring(1.0, 0.0, 1.0).into_iter().map(|place| point(place.x / 2.0, place.y / 6.0) * length);
    oval.map(|place| root + place.turned(Point::towards(TAU * turns))).collect()
}

#[test]
fn the_usual_suspects_are_caught_any_way_up() {
    let (left, right) = (arc(-36.0, 0.0, 32.0, 0.0, 1.0), arc(36.0, 0.0, 32.0, 0.0, 1.0));
    let arch = |height: f32, radius: f32| {
        [line(&[(-radius, -30.0)]), arc(0.0, -height, radius, 0.5, 1.0), line(&[(radius, -30.0)])].concat()
    };
    let in_one_stroke =
        [arch(170.0, 22.0), arc(34.0, 0.0, 34.0, -0.3, 0.45), arc(-34.0, 0.0, 34.0, 0.05, 0.8)];
    let sides = [-22.0, 22.0].map(|x| line(&[(x, -30.0), (x, -170.0)]));
    assert_eq!(objections(&[petal(Point::ZERO, 0.0, 200.0)]), HANDS);
    assert_eq!(objections(&[arch(170.0, 22.0)]), HANDS);
    assert_eq!(objections(&[in_one_stroke.concat()]), HANDS);
    assert_eq!(objections(&[left.clone(), right.clone(), arch(115.0, 30.0)]), HANDS);
    assert_eq!(objections(&[&[left, right][..], &sides].concat()), HANDS);
}

#[test]
fn houses_hills_suns_lines_and_lollipops_are_let_be() {
    let house = line(&[(0.0, 0.0), (0.0, -120.0), (80.0, -200.0), (160.0, -120.0), (160.0, 0.0), (0.0, 0.0)]);
    let hill = line(&[(0.0, 0.0), (80.0, -150.0), (160.0, 0.0), (0.0, 0.0)]);
    let (sun, stick) = (arc(0.0, 0.0, 50.0, 0.0, 1.0), line(&[(0.0, 50.0), (0.0, 220.0)]));
    for (index, drawing) in [
        vec![house],
        vec![hill],
        vec![sun.clone()],
        vec![stick.clone()],
        vec![sun, stick],
        vec![vec![MIDDLE]],
    ]
    .iter()
    .enumerate()
    {
        assert_eq!(objections(drawing), 0, "drawing {index}");
    }
}

#[test]
fn innocent_drawings_pass_at_every_stroke() {
    let walls = block(0.0, -130.0, 160.0, 0.0);
    let roof = line(&[(-20.0, -130.0), (80.0, -220.0), (180.0, -130.0), (-20.0, -130.0)]);
    let door = line(&[(60.0, 0.0), (60.0, -90.0), (95.0, -90.0), (95.0, 0.0)]);
    let chimney = line(&[(115.0, -188.0), (115.0, -270.0), (140.0, -270.0), (140.0, -166.0)]);
    let arched_door = [line(&[(62.0, 0.0)]), arc(80.0, -85.0, 18.0, 0.5, 1.0), line(&[(98.0, 0.0)])].concat();
    let windows = [block(15.0, -110.0, 45.0, -80.0), block(115.0, -110.0, 145.0, -80.0)];
    let (trunk, crown) = (block(-18.0, -150.0, 18.0, 0.0), ring(0.0, -210.0, 65.0));
    let bushy = (0..7).flat_map(|leaf| {
        let (turns, way) = (leaf as f32 / 7.0, Point::towards(TAU * leaf as f32 / 7.0) * 52.0);
        arc(way.x, way.y - 220.0, 26.0, turns - 0.25, turns + 0.25)
    });
    let bushy: Vec<Point> = bushy.collect();
    let bark = [-18.0, 18.0].map(|x| line(&[(x, -150.0), (x, 0.0)]));
    let wheels = [ring(40.0, 0.0, 22.0), ring(170.0, 0.0, 22.0)];
    let eyes = [ring(-28.0, -20.0, 14.0), ring(28.0, -20.0, 14.0)];
    let spokes = |count: u8, spoke: fn(f32) -> Vec<Point>| {
        (0..count).map(move |index| spoke(f32::from(index) / f32::from(count)))
    };
    let drawings: Vec<(&str, Vec<Vec<Point>>)> = vec![
        ("house", [&[walls.clone(), roof.clone(), door.clone(), chimney.clone()][..], &windows].concat()),
        ("house from the top down", vec![chimney, roof.clone(), walls.clone(), door.clone()]),
        ("house from the door out", [&[door][..], &windows, &[walls.clone(), roof.clone()]].concat()),
        ("cottage", vec![walls, roof, arched_door]),
        (
            "tower",
            vec![line(&[(0.0, 0.0), (0.0, -200.0), (30.0, -240.0), (60.0, -200.0), (60.0, 0.0), (0.0, 0.0)])],
        ),
        ("factory", vec![block(0.0, -60.0, 200.0, 0.0), block(80.0, -240.0, 120.0, -60.0)]),
        ("tree", vec![trunk.clone(), crown.clone()]),
        ("tree from the top down", vec![crown, trunk.clone()]),
        ("oak", vec![bushy.clone(), trunk.clone()]),
        ("oak with an open trunk", [&[bushy][..], &bark].concat()),
        ("mushroom", vec![[arc(0.0, -150.0, 80.0, 0.5, 1.0), line(&[(-80.0, -150.0)])].concat(), trunk]),
        (
            "daisy",
            [ring(0.0, 0.0, 20.0), line(&[(0.0, 20.0), (0.0, 220.0)])]
                .into_iter()
                .chain(spokes(7, |turns| petal(Point::towards(TAU * turns) * 20.0, turns, 80.0)))
                .collect(),
        ),
        (
            "sun",
            [ring(0.0, 0.0, 40.0)]
                .into_iter()
                .chain(spokes(8, |turns| {
                    [50.0, 120.0].map(|reach| Point::towards(TAU * turns) * reach).into()
                }))
                .collect(),
        ),
        (
            "rabbit",
            [
                &[ring(0.0, 0.0, 60.0)][..],
                &eyes,
                &[-0.3, -0.2].map(|turns| petal(Point::towards(TAU * turns) * 60.0, turns, 130.0)),
            ]
            .concat(),
        ),
        (
            "face",
            [
                &eyes[..],
                &[
                    line(&[(0.0, -10.0), (-12.0, 30.0), (6.0, 30.0)]),
                    arc(0.0, 20.0, 40.0, 0.1, 0.4),
                    ring(0.0, 0.0, 80.0),
                ],
            ]
            .concat(),
        ),
        (
            "person",
            vec![
                ring(0.0, -170.0, 26.0),
                line(&[(0.0, -144.0), (0.0, -60.0)]),
                line(&[(-50.0, -120.0), (50.0, -120.0)]),
                line(&[(-35.0, 0.0), (0.0, -60.0), (35.0, 0.0)]),
            ],
        ),
        ("snowman", vec![ring(0.0, 0.0, 60.0), ring(0.0, -100.0, 42.0), ring(0.0, -170.0, 30.0)]),
        (
            "car",
            [&wheels[..], &[block(0.0, -60.0, 210.0, -15.0), arc(105.0, -60.0, 50.0, 0.5, 1.0)]].concat(),
        ),
        ("cherries", [&eyes[..], &[line(&[(-28.0, -34.0), (0.0, -150.0), (28.0, -34.0)])]].concat()),
        (
            "boat",
            vec![
                line(&[(0.0, 0.0), (30.0, 45.0), (190.0, 45.0), (220.0, 0.0), (0.0, 0.0)]),
                line(&[(110.0, 0.0), (110.0, -170.0), (180.0, -20.0), (110.0, -20.0)]),
            ],
        ),
        (
            "rocket",
            vec![
                line(&[(0.0, 0.0), (0.0, -160.0), (25.0, -220.0), (50.0, -160.0), (50.0, 0.0), (0.0, 0.0)]),
                line(&[(0.0, -50.0), (-35.0, 10.0), (85.0, 10.0), (50.0, -50.0)]),
            ],
        ),
        (
            "fish",
            vec![
                [arc(0.0, 100.0, 130.0, 0.64, 0.86), arc(0.0, -100.0, 130.0, 0.14, 0.36)].concat(),
                line(&[(83.0, 0.0), (120.0, -30.0), (120.0, 30.0), (83.0, 0.0)]),
            ],
        ),
        (
            "heart",
            vec![
                [
                    arc(-40.0, 0.0, 40.0, 0.4, 1.0),
                    arc(40.0, 0.0, 40.0, 0.5, 1.1),
                    line(&[(0.0, 120.0), (-72.0, 24.0)]),
                ]
                .concat(),
            ],
        ),
        (
            "colouring in",
            vec![(0..20).map(|pass| point(2.0 * pass as f32, 160.0 * (pass % 2) as f32)).collect()],
        ),
    ];
    let accused: Vec<_> = drawings
        .iter()
        .map(|(name, strokes)| (name, objections(strokes)))
        .filter(|accused| accused.1 > 0)
        .collect();
    assert!(accused.is_empty(), "{accused:?}");
}
