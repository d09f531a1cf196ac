//! What is under the green screen: who stands where, and where the camera is.

use super::squares::{GREEN_SIDE, Mood, PINK_SIDE, Square};
use super::*;

/// Where the pink square is found, where they make room for the well, and where they end up.
const ALONE: Point = point(MIDDLE.x, GROUND_Y - PINK_SIDE / 2.0);
const ASIDE: Point = point(350.0, ALONE.y);
const ON_THE_RIM: Point = point(WELL.x - 31.0, WELL.y + 2.0 - PINK_SIDE / 2.0);
const IN_THE_WELL: Point = point(WELL.x + 12.0, WELL.y - 22.0);
const ARRIVAL_SECONDS: f32 = 1.4;
const LEAP_SECONDS: f32 = 0.9;
const HAT_SECONDS: f32 = 2.8;

pub fn shot(story: &Story<Beat>) -> Shot {
    let alone = Shot::of(ALONE, 7.0);
    let well = Shot::of(WELL - point(0.0, 44.0), 2.1);
    let aside = Shot::of(ASIDE - point(-30.0, 24.0), 4.2);
    match story.beat {
        Beat::Hope | Beat::Resignation => alone,
        Beat::Well => alone.towards(Shot::WIDE, story.progress(0.0, ARRIVAL_SECONDS)),
        Beat::Toss => Shot::WIDE.towards(well, story.progress(TOSS_SECONDS, 1.6)),
        // These are cuts: bricks and roof tiles sliding by so close would flicker.
        Beat::Reunion if story.is_after(LEAP_SECONDS + 0.5) => Shot::of(WELL - point(0.0, 22.0), 4.6),
        Beat::Ow | Beat::Reunion => well,
        Beat::Hat => Shot::of(ASIDE.mixed(WELL, 0.6) - point(0.0, 44.0), 1.7),
        Beat::Acceptance => aside,
        _ => Shot::WIDE,
    }
}

pub fn draw(game: &WishingWell, story: &Story<Beat>, scene: &mut Scene) {
    let arrival = ease::out(story.during(Beat::Well, 0.0, ARRIVAL_SECONDS));
    let feet = ALONE.mixed(ASIDE, arrival);
    let well = Pose::at(WELL + point(700.0 * (1.0 - arrival), 0.0));
    let pink = pink_square(game, feet, story);
    if arrival > 0.0 {
        meadow::draw(arrival, story.during(Beat::Toss, 0.4, TOSS_SECONDS + 1.4), scene);
        meadow::draw_back_of_well(well, scene);
        if matches!(story.beat, Beat::Ow | Beat::Reunion) {
            draw_green_square(pink.pose.centre, story, scene);
        }
        meadow::draw_front_of_well(well, scene);
    }
    if story.beat != Beat::Reunion {
        scene.haze(feet + point(0.0, PINK_SIDE / 2.0), 26.0, 4.0, INK.faded(0.35));
    }
    pink.draw(story.clock(), scene);

    match story.beat {
        Beat::Question if story.is_asked() => {
            button(MAYBE, "Maybe", Text::new(22.0, INK), PAPER, game.pointer, scene);
            button(NO, "No.", Text::new(22.0, INK), PAPER, game.pointer, scene);
        }
        Beat::Well => {
            let (place, opacity) = (game.coin.unwrap_or(COIN.centre()), story.progress(1.0, 0.5));
            scene.particle(place, 40.0, PAPER.faded(opacity));
            squares::draw_coin(place, 0.6 * ease::wave(story.clock(), 2.0), opacity, scene);
        }
        Beat::Toss if !story.is_after(TOSS_SECONDS) => {
            let progress = story.progress(0.0, TOSS_SECONDS);
            let place = lob(game.coin.unwrap_or(COIN.centre()), WELL, 110.0, progress);
            squares::draw_coin(place, 14.0 * progress, 1.0 - story.progress(TOSS_SECONDS - 0.1, 0.1), scene);
        }
        // All that is left of the white square comes up instead, and drifts down like a leaf: a paper hat.
        Beat::Hat | Beat::Acceptance => {
            let progress = ease::out(story.during(Beat::Hat, 0.0, HAT_SECONDS));
            let tilt = 0.08 + pink.pose.angle + 0.9 * (1.0 - progress) * ease::wave(progress, 0.3);
            let brim = Pose::at(lob(WELL, pink.crown().place(0.0, 1.0), 110.0, progress)).turned(tilt);
            squares::draw_paper_hat(brim.scaled(ease::progress(progress, 0.1)), scene);
        }
        _ => {}
    }
}

fn pink_square(game: &WishingWell, feet: Point, story: &Story<Beat>) -> Square {
    let mut pink = Square::pink(feet, game.pointer);
    let overhead = feet - point(0.0, 100.0);
    let is_last_line = story.lines_left() == 1;
    (pink.mood, pink.looking_at) = match (story.beat, game.answer) {
        (Beat::Hope, _) => (Mood::Hopeful, overhead),
        (Beat::Resignation, _) => (Mood::Sad, feet + point(-40.0, 100.0)),
        (Beat::Well, Answer::No) => (Mood::Sad, game.pointer),
        (Beat::Well | Beat::Toss | Beat::Ow, _) => (Mood::Hopeful, WELL),
        (Beat::Reunion, _) if is_last_line => (Mood::Glad, IN_THE_WELL),
        (Beat::Reunion, _) => (Mood::Hopeful, IN_THE_WELL),
        (Beat::Acceptance, _) if is_last_line => (Mood::Glad, feet),
        (Beat::Acceptance, _) if story.lines_left() == 2 => (Mood::Calm, overhead),
        (Beat::Acceptance, _) => (Mood::Sad, feet),
        (Beat::Hat, _) => (Mood::Calm, overhead),
        _ => (Mood::Calm, game.pointer),
    };
    pink.is_talking = story.is_talking() && story.beat != Beat::Ow && story.line() != Some("...");
    if story.beat == Beat::Reunion {
        // One leap, which is more than anyone thought that they had in them. Then they lean.
        let leap = story.progress(0.0, LEAP_SECONDS);
        let lean = ease::out(story.progress(2.4, 1.2));
        pink.pose.centre = lob(ASIDE, ON_THE_RIM, 80.0, leap) + point(2.0, -1.8) * lean;
        return pink.turned(TAU * leap + 0.2 * lean);
    }
    pink
}

fn draw_green_square(pink: Point, story: &Story<Beat>, scene: &mut Scene) {
    let risen = ease::out(story.during(Beat::Ow, 1.0, 0.9));
    let mut green = Square::green(IN_THE_WELL + point(0.0, (GREEN_SIDE + 4.0) * (1.0 - risen)), pink);
    green.is_talking = story.is_talking() && story.beat == Beat::Ow;
    green.mood = match story.beat {
        Beat::Ow => Mood::Sad,
        _ if story.is_after(3.4) => Mood::Glad,
        _ => Mood::Calm,
    };
    let green = green.turned(-0.06 * ease::out(story.during(Beat::Reunion, 3.4, 1.2)));
    green.draw(story.clock(), scene);
    squares::draw_worn_coin(green.crown(), scene);
}

/// `progress` of the way along an arc that is `height` above the straight line.
fn lob(from: Point, to: Point, height: f32, progress: f32) -> Point {
    from.mixed(to, progress) - point(0.0, height * 4.0 * progress * (1.0 - progress))
}
