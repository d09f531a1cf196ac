//! How the war looks, and its aftermath.

use super::armada::Orders;
use super::cast::{Ball, CORAL, CREAM, GOLD, LIME, Manner, PLUM};
use super::fight::{CAR_HEALTH, SAUCER_HEALTH, SHIELD_SECONDS, SPARK_SECONDS};
use super::*;

pub fn draw(game: &EscapeTheBees, story: &Story<Beat>, scene: &mut Scene) {
    let fight = &game.fight;
    space::draw_sky(1.0, 110.0 * fight.seconds, scene);
    armada::draw(orders(fight, story.beat), story, scene);

    // In peacetime they make room for the paperwork, and then one of them has somewhere to be.
    let is_peacetime = story.beat >= Beat::Drafting;
    let calm = ease::out(story.during(Beat::Drafting, cuts::TOUCHED_SECONDS, 1.0));
    let dash = story.during(Beat::Peace, 2.8, 2.6);
    let bob = 5.0 * ease::wave(story.clock(), 3.0);
    let car = fight.car().towards(Pose::at(point(125.0, 320.0 + bob)).scaled(1.9), calm);
    let saucer = fight
        .saucer()
        .towards(Pose::at(point(838.0, 320.0 - bob)).scaled(1.5), calm)
        .towards(Pose::at(space::SECOND_MOON).scaled(0.0), dash * dash)
        .moved(0.0, -200.0 * ease::wave(dash * dash, 2.0));

    if is_peacetime {
        treaty::draw(game, calm, story, scene);
    }
    if story.beat == Beat::BallDies {
        let wreck = Pose::at(car.centre + point(-50.0, 50.0) * ease::out(story.progress(0.0, 12.0)));
        cast::car(wreck.turned(0.7 * story.seconds()), scene);
        let soul = remains(game, story);
        cast::ball(soul, Ball::plain(CREAM), scene);
        scene.fill(Shape::ellipse(soul.place(0.0, -56.0), 18.0, 5.0).stroked(3.0), GOLD);
    } else {
        cast::space_car(car, game.ball(story), 1.0 - calm, scene);
    }
    if story.beat == Beat::MartianDies {
        cast::bowler_hat(remains(game, story), scene);
    } else {
        let manner = Manner {
            talking: f32::from(story.beat == Beat::Drafting && story.is_talking()),
            english: 1.0,
            desperate: 1.0,
            offended: 1.0 - story.during(Beat::Drafting, 0.2, 1.2),
        };
        cast::martian(cast::cockpit(saucer), manner, story.clock(), scene);
        cast::saucer(saucer, scene);
    }
    match story.beat {
        Beat::MartianDies => draw_explosion(saucer.centre, story, scene),
        Beat::BallDies => draw_explosion(car.centre, story, scene),
        _ => {}
    }
    draw_gunfire(fight, scene);
    if story.beat == Beat::Fight {
        scene.particle(fight.roll_position, 64.0, CREAM.faded(0.3));
        draw_gauges(game, scene);
    }
    if !is_peacetime {
        cast::paper_roll(Pose::at(fight.roll_position), story.clock(), scene);
    }
    let voice = if story.beat == Beat::Drafting { LIME } else { CREAM };
    subtitle(SUBTITLE_Y, Text::new(23.0, voice), space::NIGHT, story, scene);
}

/// Nobody fires on a white flag, however far off they are.
pub fn orders(fight: &Fight, beat: Beat) -> Orders {
    match beat {
        Beat::Fight if !fight.is_offering_peace() => Orders::Fire,
        Beat::Peace => Orders::Celebrate,
        _ => Orders::Hold,
    }
}

/// What is left of whoever died: a soul, or a hat.
pub fn remains(game: &EscapeTheBees, story: &Story<Beat>) -> Pose {
    let drift = ease::out(story.progress(0.0, 12.0));
    if story.beat == Beat::BallDies {
        return Pose::at(game.fight.car().centre - point(0.0, 70.0 * drift)).scaled(0.6);
    }
    Pose::at(game.fight.saucer().centre.mixed(MIDDLE, drift)).scaled(1.3).turned(0.7 * story.seconds())
}

fn draw_explosion(centre: Point, story: &Story<Beat>, scene: &mut Scene) {
    let age = story.progress(0.0, MOURNING_SECONDS);
    if age < 1.0 {
        scene.particle(centre, 80.0 + 340.0 * ease::out(age), GOLD.mixed(CORAL, age).faded(1.0 - age));
        firework(centre, 300.0, age, GOLD, scene);
        let reach = 40.0 + 860.0 * ease::out(age);
        scene.fill(Shape::ellipse(centre, reach, 0.3 * reach).stroked(10.0), CREAM.faded(1.0 - age));
    }
}

fn draw_gunfire(fight: &Fight, scene: &mut Scene) {
    for bullet in &fight.bullets {
        scene.haze(bullet.position - point(18.0, 0.0), 52.0, 12.0, GOLD.faded(0.35));
        scene.fill(Shape::line(&[bullet.position - point(20.0, 0.0), bullet.position], 4.0), CREAM);
    }
    for plasma in &fight.plasma {
        let comet = Pose::at(plasma.position).turned(plasma.velocity.angle());
        let tail = (plasma.velocity.length() * plasma.seconds).min(70.0);
        comet.polygon([(0.0, -11.0), (0.0, 11.0), (-tail, 0.0)], LIME.faded(0.22), scene);
        scene.particle(plasma.position, 30.0, LIME.faded(0.3));
        comet.disc(0.0, 0.0, 11.0, LIME, scene);
        comet.disc(2.0, 0.0, 7.0, Color::WHITE, scene);
    }
    for spark in &fight.sparks {
        let age = spark.seconds / SPARK_SECONDS;
        square(spark.position, 8.0 * (1.0 - age), spark.velocity.x, GOLD.mixed(CORAL, age), scene);
    }
}

fn draw_gauges(game: &EscapeTheBees, scene: &mut Scene) {
    let fight = &game.fight;
    let shield = (fight.shielded_until - fight.seconds) / SHIELD_SECONDS;
    scene.fill(Shape::ellipse(fight.car, 54.0, 48.0).stroked(2.0), cast::TEAL.faded(shield));
    if fight.is_offering_peace() {
        scene.fill(
            Shape::line(&[fight.car - point(24.0, 8.0), fight.roll_position + point(0.0, 18.0)], 3.0),
            CREAM,
        );
    }
    let sides = [
        ("YOU", 40.0, fight.car_health, CAR_HEALTH, game.ball_color()),
        ("THE OFFENDED PARTY", 680.0, fight.saucer_health, SAUCER_HEALTH, LIME),
    ];
    for (name, left, health, most, color) in sides {
        scene.text(name, Text::new(17.0, color).aligned(Align::Left), point(left, 26.0));
        let pitch = 240.0 / most as f32;
        for cell in 0..most {
            let bounds = rect(left + pitch * cell as f32, 40.0, pitch - 3.0, 12.0);
            scene.fill(Shape::rounded(bounds, 3.0), if cell < health { color } else { PLUM.faded(0.6) });
        }
    }
}
