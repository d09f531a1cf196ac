//! Space: the stars, the meteorites, and the one that somebody lives on.

use super::cast::{CORAL, CREAM, GOLD, Manner, TEAL};
use super::*;

pub const NIGHT: Color = Color::hex(0x0d0a24);
const ROCK: Color = Color::hex(0x7a6a8e);
const STARS: usize = 130;
const MARS: Pose = Pose::at(point(128.0, 122.0));
/// The second on the left.
pub const SECOND_MOON: Point = point(30.0, 184.0);

pub const RIGHT_ONE: &str = "meteorite with a lamp";
pub const WRONG_ONE: &str = "meteorite";
/// Each meteorite: its height, its speed in units a second, and when it first turns up. The right one is first.
const METEORITES: [(f32, f32, f32); 7] = [
    (170.0, 105.0, 3.0),
    (100.0, 190.0, 0.0),
    (390.0, 135.0, 0.5),
    (300.0, 215.0, 1.8),
    (420.0, 170.0, 3.4),
    (85.0, 150.0, 5.6),
    (335.0, 115.0, 5.0),
];
/// From off the right of the stage to off the left.
const LAP: f32 = 1160.0;
const DISTANT_SCALE: f32 = 0.11;

const LAMP_OFFSET: Point = point(300.0, 36.0);
pub const MARTIAN_OFFSET: Point = point(140.0, 6.0);
pub const CHIN_HEIGHT: f32 = 64.0;

/// White pixels, which slide `travel` units to the left at the most.
pub fn draw_stars(opacity: f32, travel: f32, scene: &mut Scene) {
    let mut random = Random::new(0, "stars");
    for _ in 0..if opacity > 0.0 { STARS } else { 0 } {
        let (x, y) = (random.roughly(0.0..STAGE.width), random.roughly(0.0..STAGE.height));
        let nearness = random.roughly(0.3..1.0);
        let (x, side) = ((x - travel * nearness).rem_euclid(STAGE.width), (2.6 * nearness).round());
        scene.fill(Shape::rectangle(rect(x.round(), y.round(), side, side)), Color::WHITE.faded(opacity));
    }
}

pub fn adrift(story: &Story<Beat>) -> Pose {
    let drift = point(14.0 * ease::wave(story.clock(), 11.0), 10.0 * ease::wave(story.clock(), 7.0));
    Pose::at(MIDDLE + drift).turned(0.5 * ease::wave(story.clock(), 14.0)).scaled(1.2)
}

fn meteorite_position((y, speed, delay): (f32, f32, f32), seconds: f32) -> Point {
    let flown = (speed * (seconds - delay)).max(0.0) % LAP;
    point(STAGE.width + 70.0 - flown, y + 0.05 * (flown - LAP / 2.0))
}

pub fn meteorites_in_view(seconds: f32) -> Vec<Target> {
    let targets = METEORITES.iter().enumerate().map(|(index, &orbit)| {
        let (name, side) = if index == 0 { (RIGHT_ONE, 150.0) } else { (WRONG_ONE, 90.0) };
        Target::new(name, meteorite_position(orbit, seconds), side, side)
    });
    targets.filter(|target| STAGE.contains(target.centre())).collect()
}

pub fn draw_the_void(game: &EscapeTheBees, story: &Story<Beat>, scene: &mut Scene) {
    scene.clear(NIGHT);
    draw_stars(1.0, 0.0, scene);
    cast::space_car(adrift(story), game.ball(story), 0.0, scene);
    if story.beat == Beat::Meteorites {
        draw_wrong_ones(story.seconds(), 1.0, scene);
        let centre = meteorite_position(METEORITES[0], story.seconds());
        draw_tail(centre, 1.0, scene);
        draw_home(distant(centre), scene);
        cast::martian(standing_on(distant(centre)), Manner::default(), story.clock(), scene);
        subtitle(SUBTITLE_Y, Text::new(23.0, CREAM), NIGHT, story, scene);
    }
}

pub fn draw_wrong_ones(seconds: f32, size: f32, scene: &mut Scene) {
    for (index, &orbit) in METEORITES.iter().enumerate().skip(1) {
        let pose =
            Pose::at(meteorite_position(orbit, seconds)).turned(index as f32 + 0.004 * orbit.1 * seconds);
        draw_tail(pose.centre, size, scene);
        draw_rock(pose.scaled(size * (0.8 + 0.15 * (index % 3) as f32)), scene);
    }
}

fn draw_tail(head: Point, size: f32, scene: &mut Scene) {
    // It dies down at either edge, where a meteorite goes round again.
    let heat = size * ease::progress((STAGE.width + 70.0 - head.x).min(head.x + 130.0), 90.0);
    scene.haze(head + point(50.0, -2.0), 110.0, 32.0, CORAL.faded(0.5 * heat));
    scene.haze(head + point(36.0, -1.0), 60.0, 18.0, GOLD.faded(0.6 * heat));
}

fn draw_rock(pose: Pose, scene: &mut Scene) {
    let outline = [
        (-40.0, -8.0),
        (-22.0, -32.0),
        (12.0, -35.0),
        (39.0, -14.0),
        (34.0, 20.0),
        (4.0, 34.0),
        (-28.0, 24.0),
    ];
    pose.blob(outline, ROCK.mixed(NIGHT, 0.35), scene);
    Pose { centre: pose.centre - point(3.0, 3.0), ..pose }.scaled(0.88).blob(outline, ROCK, scene);
    for (x, y, radius) in [(-14.0, -10.0, 9.0), (15.0, 8.0, 6.5), (-6.0, 16.0, 4.0), (12.0, -18.0, 3.5)] {
        pose.disc(x, y, radius, ROCK.mixed(NIGHT, 0.3), scene);
    }
}

/// The right meteorite, `seconds` after the first of them appeared.
pub fn right_one(seconds: f32) -> Pose {
    distant(meteorite_position(METEORITES[0], seconds))
}

fn distant(centre: Point) -> Pose {
    Pose::at(centre - point(0.0, 14.0)).scaled(DISTANT_SCALE)
}

/// Things on the meteorite shrink less than it does, so that they can be spotted from afar.
pub fn upright_on(ground: Pose, offset: Point) -> Pose {
    Pose::at(ground.place(offset.x, offset.y)).scaled(ease::between(0.14, 1.0, ground.scale))
}

pub fn standing_on(ground: Pose) -> Pose {
    upright_on(ground, MARTIAN_OFFSET).moved(0.0, -CHIN_HEIGHT)
}

pub fn draw_home(ground: Pose, scene: &mut Scene) {
    let lamp = upright_on(ground, LAMP_OFFSET);
    scene.particle(lamp.place(0.0, -172.0), 24.0 + 76.0 * lamp.scale, GOLD.faded(0.6));
    lamp.curve([(0.0, 0.0), (0.0, -156.0)], 7.0, ROCK.mixed(CREAM, 0.3), scene);
    lamp.polygon(
        [(-10.0, -156.0), (-17.0, -188.0), (17.0, -188.0), (10.0, -156.0)],
        GOLD.mixed(CREAM, 0.5),
        scene,
    );
    lamp.polygon([(-23.0, -187.0), (0.0, -204.0), (23.0, -187.0)], ROCK.mixed(CREAM, 0.3), scene);

    #[rustfmt::skip]
    let outline = [
        (-400.0, 100.0), (-310.0, 28.0), (-140.0, 0.0), (70.0, -4.0), (260.0, 16.0), (385.0, 85.0),
        (420.0, 260.0), (300.0, 450.0), (0.0, 520.0), (-290.0, 460.0), (-430.0, 280.0),
    ];
    let outline = outline.map(|(x, y)| ground.place(x, y));
    let shading = Paint::gradient(
        (ground.centre, ROCK.mixed(CREAM, 0.15)),
        (ground.place(0.0, 260.0), ROCK.mixed(NIGHT, 0.45)),
    );
    scene.fill(Shape::blob(&outline), shading);
    for (x, y, radius) in [
        (-290.0, 92.0, 48.0),
        (285.0, 104.0, 40.0),
        (-40.0, 30.0, 30.0),
        (90.0, 120.0, 62.0),
        (-140.0, 300.0, 110.0),
    ] {
        let radii = point(radius, 0.32 * radius) * ground.scale;
        oval(ground.place(x, y + 3.0), radii, CREAM.faded(0.16), scene);
        oval(ground.place(x, y), radii, ROCK.mixed(NIGHT, 0.5), scene);
    }
}

/// Once the eyes have adjusted, as `opacity` goes from 0 to 1, there is a good deal more than white pixels.
pub fn draw_sky(opacity: f32, travel: f32, scene: &mut Scene) {
    scene.clear(NIGHT);
    scene.haze(point(330.0, 260.0), 460.0, 230.0, Color::hex(0x8c2c90).faded(0.55 * opacity));
    scene.haze(point(720.0, 130.0), 380.0, 200.0, TEAL.faded(0.32 * opacity));
    draw_stars(1.0, travel, scene);
    draw_mars(opacity, scene);
}

fn draw_mars(opacity: f32, scene: &mut Scene) {
    let (mars, shade) = (MARS, |color: Color| color.faded(opacity));
    mars.disc(0.0, 0.0, 54.0, shade(Color::hex(0x8c3438)), scene);
    mars.disc(5.0, -4.0, 47.0, shade(Color::hex(0xd8623f)), scene);
    for (x, y, radius) in
        [(-20.0, -6.0, 11.0), (-6.0, 4.0, 8.0), (24.0, 18.0, 7.0), (30.0, -14.0, 4.0), (0.0, 29.0, 4.0)]
    {
        mars.disc(x, y, radius, shade(Color::hex(0xb84c38)), scene);
    }
    mars.blob([(-6.0, -48.0), (14.0, -50.0), (32.0, -41.0), (14.0, -39.0)], shade(CREAM), scene);
    mars.disc(-74.0, 44.0, 6.0, shade(ROCK), scene);
    disc(SECOND_MOON, 4.0, shade(CREAM), scene);
}
