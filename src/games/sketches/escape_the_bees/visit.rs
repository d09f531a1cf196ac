//! On the meteorite, with the martian.

use super::cast::{CORAL, CREAM, GOLD, INK, Manner, PLUM};
use super::space::{MARTIAN_OFFSET, NIGHT};
use super::*;

/// The top of the right meteorite, once we are on it.
const GROUND: Pose = Pose::at(point(480.0, 372.0));
pub const PARKED: Pose = Pose::at(point(310.0, 346.0)).scaled(1.8).turned(-0.06);
pub const BONK_SECONDS: f32 = 2.6;
pub const TEA_IS_POURED_SECONDS: f32 = 5.2;
/// Their chin.
pub const MARTIAN: Pose = Pose::at(point(
    GROUND.centre.x + MARTIAN_OFFSET.x,
    GROUND.centre.y + MARTIAN_OFFSET.y - space::CHIN_HEIGHT,
));
/// Closer than this, there is no room for a bubble over their head, and it goes beside it.
const CLOSE_ZOOM: f32 = 2.5;

/// The martian's phrase books: a greeting, and the stripes on the cover.
pub const PHRASE_BOOKS: [(Lines, [u32; 3]); 6] = [
    (&["Bonjour ?"], [0x2f5fd0, 0xffffff, 0xe8443c]),
    (&["¿Hola? ¿Buenas tardes?"], [0xd8342c, 0xffc830, 0xd8342c]),
    (&["Καλημέρα;"], [0x3c8ce0, 0xffffff, 0x3c8ce0]),
    (&["Habari gani?"], [0x28a848, 0xffd040, 0x28a8e0]),
    (&["Здравствуйте?!"], [0xffffff, 0x2f5fd0, 0xe8443c]),
    (&["...Salve? Loquerisne Latine?"], [0x7a2c78, 0xf0c050, 0x7a2c78]),
];

pub fn draw(game: &EscapeTheBees, story: &Story<Beat>, scene: &mut Scene) {
    let (landed, leaving) =
        (ease::out(story.during(Beat::Landing, 0.0, 2.4)), story.during(Beat::Boarding, 0.0, 2.4));
    space::draw_sky(landed, 0.0, scene);
    if story.beat == Beat::Boarding {
        armada::draw(armada::Orders::Hold, story, scene);
    }
    if landed < 1.0 {
        space::draw_wrong_ones(game.search_seconds + story.seconds(), 1.0 - landed, scene);
    }
    let ground = space::right_one(game.search_seconds).towards(GROUND, landed);
    let sinking = ground.moved(0.0, 460.0 * leaving * leaving);
    draw_queue(space::upright_on(sinking, point(226.0, 18.0)).scaled(landed), scene);
    space::draw_home(sinking, scene);

    let car = space::adrift(story).towards(PARKED, landed).moved(0.0, -70.0 * ease::wave(landed, 2.0));
    cast::space_car(car.towards(game.fight.car(), ease::out(leaving)), game.ball(story), leaving, scene);

    let manner = Manner {
        talking: f32::from(story.is_talking() && story.beat != Beat::Pondering),
        english: ease::elastic(story.during(Beat::Teapot, TEA_IS_POURED_SECONDS, 1.0)),
        desperate: story.during(Beat::Bathroom, 3.0, 0.6),
        offended: story.during(Beat::Offence, 0.0, 1.0),
    };
    let (standing, saucer) = (space::standing_on(ground), game.fight.saucer());
    let flinch = 0.3 * ease::there_and_back(story.during(Beat::Teapot, BONK_SECONDS, 0.5));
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

    let shot = cuts::shot(game, story);
    scene.fixed_layer("speech");
    let speech = Bubble {
        lettering: Text::new(24.0, INK),
        paper: CREAM,
        outline: cast::LIME.mixed(CORAL, manner.offended),
    };
    match story.beat {
        Beat::Pondering => {
            let thought =
                Bubble { lettering: Text::new(25.0, CREAM), paper: PLUM, outline: game.ball_color() };
            let brow = shot.show(cast::seat(PARKED).place(54.0, -28.0));
            thought.draw_resting_on(brow + point(250.0, -36.0), story, brow, scene);
        }
        Beat::Choice => {
            for &choice in &game.choices {
                button(choice, choice.name, Text::new(19.0, CREAM), NIGHT, game.pointer, scene);
            }
        }
        _ if shot.zoom > CLOSE_ZOOM => {
            let cheek = shot.show(standing.place(-44.0, -24.0));
            let width = story
                .line()
                .unwrap_or_default()
                .lines()
                .map(|row| speech.lettering.width(row))
                .fold(0.0, f32::max);
            speech.draw_resting_on(cheek - point(width / 2.0 + 44.0, 36.0), story, cheek, scene)
        }
        _ => speech.draw(story, shot.show(standing.place(0.0, -90.0)), scene),
    }
}

/// In fairness to them, there is a sign.
fn draw_queue(foot: Pose, scene: &mut Scene) {
    foot.curve([(0.0, 0.0), (0.0, -70.0)], 4.0, GOLD.mixed(INK, 0.3), scene);
    let sign = foot.moved(0.0, -84.0).turned(0.07);
    sign.block(66.0, 44.0, GOLD.mixed(INK, 0.3), scene);
    sign.block(61.0, 39.0, PLUM, scene);
    write_sharply(sign.moved(0.0, -8.0), "QUEUE", Text::new(16.0, CREAM), scene);
    write_sharply(sign.moved(0.0, 9.0), "HERE", Text::new(16.0, CREAM), scene);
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
