//! The war, and the ways out of it.

use super::*;

/// Where the car may go.
const ARENA: Rect = rect(80.0, 145.0, 820.0, 295.0);
pub const CAR_HEALTH: u32 = 8;
pub const SAUCER_HEALTH: u32 = 20;
// In units a second.
const CAR_SPEED: f32 = 380.0;
const BULLET_SPEED: f32 = 620.0;
const PLASMA_SPEED: f32 = 210.0;
// In units, from middle to middle.
const CAR_REACH: f32 = 26.0;
const SAUCER_REACH: f32 = 48.0;
const PICKING_UP_REACH: f32 = 56.0;
const HANDING_OVER_REACH: f32 = 135.0;
/// How large the saucer is drawn. Much larger, and a dogfight would flicker.
const SAUCER_SCALE: f32 = 1.15;

const RELOAD_SECONDS: f32 = 0.22;
/// A tap fires for this long, since a key that is typed cannot be held.
const BURST_SECONDS: f32 = 0.4;
const FIRST_VOLLEY_SECONDS: f32 = 3.5;
const VOLLEY_SECONDS: f32 = 1.8;
/// Between the shots of a volley.
const SPREAD_RADIANS: f32 = 0.32;
/// After a hit, the car cannot be hit again for this long.
pub const SHIELD_SECONDS: f32 = 2.0;
pub const SPARK_SECONDS: f32 = 1.2;
const ROLL_ARRIVES_SECONDS: f32 = 3.0;
/// The share of the way to its place that the roll goes in a tick: carried, and drifting.
const ROLL_EAGERNESS: (f32, f32) = (0.4, 0.008);
pub const INSTRUCTION_SECONDS: f32 = 6.0;

pub enum Outcome {
    Truce,
    MartianDies,
    BallDies,
}

#[derive(Clone, Copy, PartialEq)]
enum Roll {
    Drifting,
    Carried,
}

/// A bullet, a ball of plasma or a spark.
#[derive(Clone, Copy)]
pub struct Speck {
    pub position: Point,
    pub velocity: Point,
    pub seconds: f32,
}

#[derive(Clone)]
pub struct Fight {
    pub seconds: f32,
    pub car: Point,
    /// Where the car is trying to get to.
    goal: Point,
    pub car_health: u32,
    pub saucer_health: u32,
    roll: Roll,
    pub roll_position: Point,
    pub bullets: Vec<Speck>,
    pub plasma: Vec<Speck>,
    pub sparks: Vec<Speck>,
    // Moments, in seconds into the fight.
    firing_until: f32,
    reloaded_at: f32,
    next_volley_at: f32,
    pub shielded_until: f32,
}

impl Fight {
    pub fn new() -> Fight {
        let car = point(190.0, 290.0);
        Fight {
            seconds: 0.0,
            car,
            goal: car,
            car_health: CAR_HEALTH,
            saucer_health: SAUCER_HEALTH,
            roll: Roll::Drifting,
            roll_position: point(430.0, -60.0),
            bullets: Vec::new(),
            plasma: Vec::new(),
            sparks: Vec::new(),
            firing_until: 0.0,
            reloaded_at: 0.0,
            next_volley_at: FIRST_VOLLEY_SECONDS,
            shielded_until: 0.0,
        }
    }

    pub fn tick(&mut self, story: &mut Story<Beat>, hand: &Hand) -> Option<Outcome> {
        self.seconds += TICK_SECONDS;
        self.steer(hand);
        self.shoot(story, hand);
        self.shoot_back(story);
        self.count_the_hits(story);
        self.mind_the_roll(story);

        let saucer = self.saucer().centre;
        let (outcome, wreck) = match (self.car_health, self.saucer_health) {
            (0, _) => (Outcome::BallDies, Some(self.car)),
            (_, 0) => (Outcome::MartianDies, Some(saucer)),
            _ if self.is_offering_peace() && (saucer - self.car).length() < HANDING_OVER_REACH => {
                (Outcome::Truce, None)
            }
            _ => return None,
        };
        if let Some(wreck) = wreck {
            self.scatter_sparks(wreck, 70, story);
        }
        self.bullets.clear();
        self.plasma.clear();
        Some(outcome)
    }

    pub fn let_things_drift(&mut self) {
        for specks in [&mut self.bullets, &mut self.plasma, &mut self.sparks] {
            specks.retain_mut(|speck| {
                speck.position += speck.velocity * TICK_SECONDS;
                speck.seconds += TICK_SECONDS;
                STAGE.grown(20.0).contains(speck.position)
            });
        }
        self.sparks.retain(|spark| spark.seconds < SPARK_SECONDS);
    }

    /// Whichever was used last, pointer or arrows, has the wheel.
    fn steer(&mut self, hand: &Hand) {
        if hand.arrows != Point::default() {
            self.goal = self.car + hand.arrows * 30.0;
        } else if hand.motion != Point::default() || hand.went_down {
            self.goal = hand.position;
        }
        self.goal =
            point(self.goal.x.clamp(ARENA.left, ARENA.right()), self.goal.y.clamp(ARENA.top, ARENA.bottom()));
        let stride = (self.goal - self.car) * 0.2;
        self.car += stride * (CAR_SPEED * TICK_SECONDS / stride.length()).min(1.0);
    }

    fn shoot(&mut self, story: &mut Story<Beat>, hand: &Hand) {
        if hand.is_down || hand.went_down || hand.enters || hand.typed.contains(' ') {
            self.firing_until = self.seconds + BURST_SECONDS;
        }
        if self.seconds < self.firing_until && self.seconds >= self.reloaded_at {
            self.reloaded_at = self.seconds + RELOAD_SECONDS;
            let (position, velocity) = (self.car + point(46.0, -9.0), point(BULLET_SPEED, 0.0));
            self.bullets.push(Speck { position, velocity, seconds: 0.0 });
            story.play(sounds::PEW);
        }
    }

    /// The more the martian is hurt, the wider they fire. But they were well brought up, and never fire on a white flag.
    fn shoot_back(&mut self, story: &mut Story<Beat>) {
        if self.seconds >= self.next_volley_at && !self.is_offering_peace() {
            self.next_volley_at = self.seconds + VOLLEY_SECONDS;
            let position = self.saucer().centre;
            let aim = (self.car - position) * (PLASMA_SPEED / (self.car - position).length().max(1.0));
            let each_side = if self.saucer_health > SAUCER_HEALTH / 2 { 1 } else { 2 };
            for shot in -each_side..=each_side {
                let velocity = aim.turned(Point::towards(SPREAD_RADIANS * shot as f32));
                self.plasma.push(Speck { position, velocity, seconds: 0.0 });
            }
            story.play(sounds::WOMP);
        }
    }

    fn count_the_hits(&mut self, story: &mut Story<Beat>) {
        let saucer = self.saucer().centre;
        if let Some(place) = take_hit(&mut self.bullets, saucer, SAUCER_REACH) {
            self.saucer_health -= 1;
            self.scatter_sparks(place, 5, story);
            story.play(sounds::KNOCK);
        }
        if take_hit(&mut self.plasma, self.car, CAR_REACH).is_some() && self.seconds >= self.shielded_until {
            self.car_health -= 1;
            self.shielded_until = self.seconds + SHIELD_SECONDS;
            self.scatter_sparks(self.car, 14, story);
            story.play(sounds::THUD);
            story.shake(0.004, 0.4);
        }
    }

    /// A ball cannot hold a white flag and a trigger at once. It can barely hold either.
    fn mind_the_roll(&mut self, story: &mut Story<Beat>) {
        let is_in_reach = (self.roll_position - self.car).length() < PICKING_UP_REACH;
        if self.seconds < self.firing_until {
            self.roll = Roll::Drifting;
        } else if self.roll == Roll::Drifting && is_in_reach {
            self.roll = Roll::Carried;
            story.play(sounds::HOP);
        }
        let (place, eagerness) = match self.roll {
            Roll::Carried => (self.car + point(-30.0, -62.0), ROLL_EAGERNESS.0),
            Roll::Drifting if self.seconds < ROLL_ARRIVES_SECONDS => return,
            Roll::Drifting => {
                (point(330.0, 250.0 + 120.0 * ease::wave(self.seconds, 17.0)), ROLL_EAGERNESS.1)
            }
        };
        self.roll_position = self.roll_position + (place - self.roll_position) * eagerness;
    }

    fn scatter_sparks(&mut self, position: Point, count: usize, story: &mut Story<Beat>) {
        for _ in 0..count {
            let velocity = Point::towards(story.random.roughly(0.0..TAU)) * story.random.roughly(30.0..210.0);
            self.sparks.push(Speck { position, velocity, seconds: 0.0 });
        }
    }

    pub fn is_offering_peace(&self) -> bool {
        self.roll == Roll::Carried
    }

    /// Whatever there is to fly to, on the way to peace.
    pub fn targets(&self) -> Vec<Target> {
        let target = match self.roll {
            Roll::Carried => Target::new("saucer", self.saucer().centre, 150.0, 150.0),
            Roll::Drifting => Target::new("roll", self.roll_position, 76.0, 76.0),
        };
        if STAGE.contains(target.centre()) { vec![target] } else { vec![] }
    }

    pub fn car(&self) -> Pose {
        Pose::at(self.car).turned((0.004 * (self.goal.y - self.car.y)).clamp(-0.3, 0.3))
    }

    pub fn saucer(&self) -> Pose {
        let sweep = point(50.0 * ease::wave(self.seconds, 3.7), 140.0 * ease::wave(self.seconds, 5.6));
        Pose::at(point(800.0, 270.0) + sweep)
            .scaled(SAUCER_SCALE)
            .turned(0.15 * ease::wave(self.seconds, 3.7))
    }
}

/// Removes a speck that is within `reach` of `victim`, and says where it was.
fn take_hit(specks: &mut Vec<Speck>, victim: Point, reach: f32) -> Option<Point> {
    let index = specks.iter().position(|speck| (speck.position - victim).length() < reach)?;
    Some(specks.swap_remove(index).position)
}
