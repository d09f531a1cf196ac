//! Space: the stars, the meteorites, and the one that somebody lives on.

use super::cast::{CORAL, CREAM, GOLD, INK, Manner, PLUM, Pose};
use super::*;
use raster::internal::TextExtras;

pub const NIGHT: Color = Color::hex(0x0d0a24);
const ROCK: Color = Color::hex(0x7a6a8e);
const STARS: usize = 130;
/// Its opacity during the fight, when it must not be mistaken for a combatant.
pub const DIM_MARS: f32 = 0.5;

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

/// The top of the right meteorite, once we are on it.
const GROUND: Pose = Pose::at(point(480.0, 372.0));
const PARKED: Pose = Pose::at(point(310.0, 346.0)).scaled(1.8).turned(-0.06);
const LAMP_OFFSET: Point = point(300.0, 36.0);
const MARTIAN_OFFSET: Point = point(140.0, 6.0);
pub const BONK_SECONDS: f32 = 2.6;
pub const TEA_IS_POURED_SECONDS: f32 = 5.2;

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
    cast::space_car(adrift(story), game.ball_color(), 0.0, scene);
    if story.beat == Beat::Meteorites {
        draw_wrong_ones(story.seconds(), 1.0, scene);
        let centre = meteorite_position(METEORITES[0], story.seconds());
        draw_tail(centre, 1.0, scene);
        draw_home(distant(centre), scene);
        cast::martian(standing_on(distant(centre)), Manner::default(), story.clock(), scene);
        draw_caption(point(MIDDLE.x, 478.0), Text::new(21.0, CREAM), story, scene);
    }
}

fn draw_wrong_ones(seconds: f32, size: f32, scene: &mut Scene) {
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

fn distant(centre: Point) -> Pose {
    Pose::at(centre - point(0.0, 14.0)).scaled(DISTANT_SCALE)
}

/// Things on the meteorite shrink less than it does, so that they can be spotted from afar.
fn upright_on(ground: Pose, offset: Point) -> Pose {
    Pose::at(ground.place(offset.x, offset.y)).scaled(ease::between(0.14, 1.0, ground.scale))
}

fn standing_on(ground: Pose) -> Pose {
    upright_on(ground, MARTIAN_OFFSET).moved(0.0, -64.0)
}

fn draw_home(ground: Pose, scene: &mut Scene) {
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

pub fn draw_mars(opacity: f32, scene: &mut Scene) {
    let (mars, shade) = (Pose::at(point(128.0, 122.0)), |color: Color| NIGHT.mixed(color, opacity));
    mars.disc(0.0, 0.0, 54.0, shade(Color::hex(0x8c3438)), scene);
    mars.disc(5.0, -4.0, 47.0, shade(Color::hex(0xd8623f)), scene);
    for (x, y, radius) in
        [(-20.0, -6.0, 11.0), (-6.0, 4.0, 8.0), (24.0, 18.0, 7.0), (30.0, -14.0, 4.0), (0.0, 29.0, 4.0)]
    {
        mars.disc(x, y, radius, shade(Color::hex(0xb84c38)), scene);
    }
    mars.blob([(-6.0, -48.0), (14.0, -50.0), (32.0, -41.0), (14.0, -39.0)], shade(CREAM), scene);
    mars.disc(-74.0, 44.0, 6.0, shade(ROCK), scene);
    mars.disc(-98.0, 62.0, 4.0, shade(CREAM), scene);
}

pub fn draw_the_visit(game: &EscapeTheBees, story: &Story<Beat>, scene: &mut Scene) {
    // How far along a beat's action is: 0 before that beat, and 1 ever after.
    let during = |beat: Beat, start: f32, seconds: f32| {
        if story.beat == beat { story.progress(start, seconds) } else { f32::from(story.beat > beat) }
    };
    let (landed, leaving) = (ease::out(during(Beat::Landing, 0.0, 2.4)), during(Beat::Boarding, 0.0, 2.4));
    scene.clear(NIGHT);
    draw_stars(1.0, 0.0, scene);
    draw_mars(landed - (1.0 - DIM_MARS) * leaving, scene);
    if landed < 1.0 {
        draw_wrong_ones(game.search_seconds + story.seconds(), 1.0 - landed, scene);
    }
    let ground = distant(meteorite_position(METEORITES[0], game.search_seconds)).towards(GROUND, landed);
    draw_home(ground.moved(0.0, 460.0 * leaving * leaving), scene);

    let car = adrift(story).towards(PARKED, landed).moved(0.0, -70.0 * ease::wave(landed, 2.0));
    cast::space_car(car.towards(game.fight.car(), ease::out(leaving)), game.ball_color(), leaving, scene);

    let manner = Manner {
        talking: f32::from(story.is_talking() && story.beat != Beat::Pondering),
        english: ease::elastic(during(Beat::Teapot, TEA_IS_POURED_SECONDS, 1.0)),
        desperate: during(Beat::Bathroom, 3.0, 0.6),
        offended: during(Beat::Offence, 0.0, 1.0),
    };
    let (standing, saucer) = (standing_on(ground), game.fight.saucer());
    let flinch = 0.3 * ease::there_and_back(during(Beat::Teapot, BONK_SECONDS, 0.5));
    let martian = standing.turned(flinch).towards(cast::cockpit(saucer), ease::out(leaving));
    cast::martian(martian, manner, story.clock(), scene);
    if story.beat == Beat::Boarding {
        cast::saucer(saucer.moved(300.0 * (1.0 - ease::out(leaving)), 0.0), scene);
    }
    draw_phrase_books(game.books_tried, standing, story, scene);
    if story.beat >= Beat::Teapot {
        let seconds = if story.beat == Beat::Teapot { story.seconds() } else { f32::MAX };
        draw_tea(standing.moved(0.0, 460.0 * leaving * leaving), seconds, scene);
    }

    let speech = Bubble {
        lettering: Text::new(22.0, INK),
        paper: CREAM,
        outline: cast::LIME.mixed(CORAL, manner.offended),
    };
    match story.beat {
        Beat::Pondering => {
            let thought =
                Bubble { lettering: Text::new(20.0, CREAM), paper: PLUM, outline: game.ball_color() };
            thought.draw(story, PARKED.place(0.0, -46.0), scene);
        }
        Beat::Choice => {
            for &choice in &game.choices {
                button(choice, choice.name, Text::new(19.0, CREAM), NIGHT, game.pointer, scene);
            }
        }
        _ => speech.draw(story, standing.place(0.0, -102.0), scene),
    }
}

/// One is held up. Each that has failed is thrown over a shoulder, and there is nothing to stop it.
fn draw_phrase_books(tried: usize, martian: Pose, story: &Story<Beat>, scene: &mut Scene) {
    if !matches!(story.beat, Beat::Language | Beat::Teapot) {
        return;
    }
    let held = martian.moved(-52.0, 12.0).turned(-0.2);
    for (index, (_, stripes)) in PHRASE_BOOKS.iter().enumerate() {
        let book = if index == tried {
            held.scaled(ease::out(story.progress(0.1, 0.3)))
        } else if index + 1 == tried {
            let flight = point(330.0, -50.0 - 40.0 * (index % 3) as f32) * story.seconds();
            Pose::at(held.centre + flight).turned(5.0 * story.seconds())
        } else {
            continue;
        };
        book.moved(2.0, 2.0).block(39.0, 48.0, CREAM, scene);
        for (y, &stripe) in [-16.0, 0.0, 16.0].into_iter().zip(stripes) {
            book.moved(0.0, y).block(38.0, 16.0, Color::hex(stripe), scene);
        }
        book.moved(-18.0, 0.0).block(5.0, 48.0, INK, scene);
    }
}

/// A teapot drifts in, hits the martian on the head, and pours itself into an antenna.
fn draw_tea(martian: Pose, seconds: f32, scene: &mut Scene) {
    let after = |start: f32, duration: f32| ease::progress(seconds - start, duration);
    let pouring = martian.moved(-82.0, -158.0).turned(0.7);
    let stream = after(BONK_SECONDS + 0.7, 0.3) - after(TEA_IS_POURED_SECONDS - 0.3, 0.3);
    if stream > 0.0 {
        let (spout, antenna) = (pouring.place(43.0, -14.0), martian.place(-42.0, -76.0));
        let bend = (spout + antenna) * 0.5 + point(5.0 + ease::wave(seconds, 0.3), 0.0);
        scene.fill(Shape::curve(&[spout, bend, antenna], 6.0 * stream), Color::hex(0xd08a3c));
    }
    let pot = Pose::at(point(-60.0, 220.0))
        .turned(-TAU)
        .towards(martian.moved(-52.0, -52.0), after(0.0, BONK_SECONDS))
        .towards(pouring, ease::out(after(BONK_SECONDS, 0.7)))
        .towards(martian.moved(-120.0, 42.0), ease::out(after(TEA_IS_POURED_SECONDS, 1.3)));
    cast::teapot(pot, scene);
}

/// What is being said, with the stars cleared from behind it so that none is taken for a full stop.
pub fn draw_caption(centre: Point, style: Text, story: &Story<Beat>, scene: &mut Scene) {
    if let Some(line) = story.line() {
        scene.fill(
            Shape::rounded(Rect::around(centre, style.width(line) + 30.0, 1.6 * style.size()), 12.0),
            NIGHT,
        );
    }
    story.draw_speech(centre, style, scene);
}
