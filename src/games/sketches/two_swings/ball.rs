//! How a ball moves: like a bullet, between three planes that each have only one side.
//! It has never heard of the swings.

use std::ops::Range;

use super::super::toolkit::*;

pub const RADIUS: f32 = 20.0;
pub const GROUND_Y: f32 = 456.0;
pub const HOLE: Point = point(520.0, GROUND_Y);
/// The middle of the river, where the fish lives.
pub const MIDSTREAM: Point = point(808.0, GROUND_Y);
const HOLE_XS: Range<f32> = HOLE.x - 32.0..HOLE.x + 32.0;
const RIVER_XS: Range<f32> = MIDSTREAM.x - 68.0..MIDSTREAM.x + 68.0;
/// A point on each, and the way that it faces: the grass, and the two edges of the picture.
const PLANES: [(Point, Point); 3] = [
    (point(0.0, GROUND_Y), point(0.0, -1.0)),
    (point(0.0, 0.0), point(1.0, 0.0)),
    (point(STAGE.width, 0.0), point(-1.0, 0.0)),
];

// Speeds are in stage units a second.
const GRAVITY_PER_SECOND: f32 = 1200.0;
const FASTEST_THROW: f32 = 1100.0;
const QUIETEST_BOUNCE: f32 = 110.0;
const CURRENT: Point = point(10.0, 52.0);
const GOPHER_THROW: Point = point(-140.0, -860.0);
const FISH_THROW: Point = point(-112.0, -660.0);
/// This one comes down in the hole.
const FISH_PASS: Point = point(-262.0, -660.0);
/// The shares of its speed that a ball keeps in a bounce, and in a tick of rolling.
const BOUNCINESS: f32 = 0.6;
const ROLLING: f32 = 0.965;
const SINKING_SECONDS: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hue {
    Red,
    Blue,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Loose,
    Held,
    Hole,
    River,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Landing {
    Grass,
    Hole,
    River,
}

#[derive(Clone, Copy)]
pub struct Ball {
    pub hue: Hue,
    pub place: Place,
    /// Where it was before that.
    pub came_from: Place,
    pub seconds_here: f32,
    pub position: Point,
    pub velocity: Point,
    pub turned_radians: f32,
    /// If it is coming back at all.
    pub seconds_until_return: Option<f32>,
    is_for_the_gopher: bool,
}

impl Ball {
    pub fn new(hue: Hue, position: Point) -> Ball {
        Ball {
            hue,
            place: Place::Loose,
            came_from: Place::Held,
            seconds_here: 0.0,
            position,
            velocity: Point::default(),
            turned_radians: 0.0,
            seconds_until_return: None,
            is_for_the_gopher: false,
        }
    }

    pub fn target(&self) -> Option<Target> {
        let name = if self.hue == Hue::Red { "red ball" } else { "blue ball" };
        let is_in_play = matches!(self.place, Place::Loose | Place::Held);
        is_in_play.then(|| Target::new(name, self.position, 3.4 * RADIUS, 3.4 * RADIUS))
    }

    /// From 1 down to 0, as it falls away down the hole.
    pub fn size(&self) -> f32 {
        if self.place == Place::Hole { 1.0 - ease::progress(self.seconds_here, SINKING_SECONDS) } else { 1.0 }
    }

    /// Out of sight, and not on its way back.
    pub fn is_gone(&self) -> bool {
        self.seconds_until_return.is_none() && (self.size() == 0.0 || self.position.y > STAGE.height + RADIUS)
    }

    pub fn return_in(&mut self, seconds: f32) {
        self.seconds_until_return = Some(seconds);
    }

    pub fn forward_to_the_hole_in(&mut self, seconds: f32) {
        self.return_in(seconds);
        self.is_for_the_gopher = true;
    }

    /// Above the hole, or only just down it.
    pub fn is_heading_for_the_hole(&self) -> bool {
        self.target().is_some()
            && (self.position.x - HOLE.x).abs() < 2.5 * RADIUS
            && self.position.y < GROUND_Y - 1.5 * RADIUS
            || self.place == Place::Hole && self.seconds_here < 3.0 * SINKING_SECONDS
    }

    pub fn is_due(&self) -> bool {
        self.seconds_until_return.is_some_and(|seconds| seconds < TICK_SECONDS / 2.0)
    }

    pub fn throw_back(&mut self) {
        let (from, velocity) = match self.place {
            Place::Hole => (HOLE, GOPHER_THROW),
            _ if self.is_for_the_gopher => (MIDSTREAM, FISH_PASS),
            _ => (MIDSTREAM, FISH_THROW),
        };
        self.is_for_the_gopher = false;
        (self.position, self.velocity) = (from - point(0.0, RADIUS + 1.0), velocity);
        self.seconds_until_return = None;
        self.go(Place::Loose);
    }

    /// One tick goes by.
    pub fn advance(&mut self, hand: &Hand) -> Option<Landing> {
        self.seconds_here += TICK_SECONDS;
        self.seconds_until_return = self.seconds_until_return.map(|seconds| seconds - TICK_SECONDS);
        match self.place {
            Place::Loose => return self.fly(),
            Place::Held if hand.is_down => self.follow(hand.position),
            Place::Held => self.go(Place::Loose),
            Place::Hole => self.drift_to(HOLE),
            Place::River => match self.seconds_until_return {
                Some(..0.6) => self.drift_to(MIDSTREAM - point(0.0, RADIUS / 2.0)),
                _ if self.position.y < STAGE.height + 2.0 * RADIUS => {
                    self.position += CURRENT * TICK_SECONDS;
                    self.turned_radians += TICK_SECONDS;
                }
                _ => {}
            },
        }
        None
    }

    fn fly(&mut self) -> Option<Landing> {
        self.velocity.y += GRAVITY_PER_SECOND * TICK_SECONDS;
        self.position += self.velocity * TICK_SECONDS;
        self.turned_radians += self.velocity.x * TICK_SECONDS / RADIUS;
        if self.position.y >= GROUND_Y - RADIUS {
            if HOLE_XS.contains(&self.position.x) {
                self.go(Place::Hole);
                return Some(Landing::Hole);
            }
            if RIVER_XS.contains(&self.position.x) {
                self.go(Place::River);
                return Some(Landing::River);
            }
            self.velocity.x *= if self.velocity.y > QUIETEST_BOUNCE { BOUNCINESS } else { ROLLING };
        }
        let mut landing = None;
        for (origin, facing) in PLANES {
            let (depth, approach) =
                (RADIUS - (self.position - origin).dot(facing), -self.velocity.dot(facing));
            if depth > 0.0 {
                let is_bounce = approach > QUIETEST_BOUNCE;
                let rebound = if is_bounce { BOUNCINESS * approach } else { 0.0 };
                self.position += facing * depth;
                self.velocity += facing * (approach.max(0.0) + rebound);
                landing = landing.or(is_bounce.then_some(Landing::Grass));
            }
        }
        landing
    }

    /// It keeps the speed of the last few ticks, which is what makes letting go a throw.
    fn follow(&mut self, pointer: Point) {
        let to =
            point(pointer.x.clamp(RADIUS, STAGE.width - RADIUS), pointer.y.clamp(RADIUS, GROUND_Y - RADIUS));
        let step = (to - self.position) * 0.6;
        let velocity = self.velocity * 0.6 + step * (0.4 / TICK_SECONDS);
        self.velocity = velocity * (FASTEST_THROW / velocity.length().max(FASTEST_THROW));
        self.position += step;
    }

    fn drift_to(&mut self, place: Point) {
        self.position = self.position + (place - self.position) * 0.14;
    }

    fn go(&mut self, place: Place) {
        (self.came_from, self.place, self.seconds_here) = (self.place, place, 0.0);
    }
}

pub fn pick_up_nearer(one: &mut Ball, other: &mut Ball, hand: &Hand) {
    if one.place == Place::Held || other.place == Place::Held {
        return;
    }
    let distance = |ball: &Ball| (ball.position - hand.position).length();
    let in_reach =
        [one, other].into_iter().filter(|ball| ball.target().is_some_and(|target| hand.is_over(target)));
    if let Some(ball) = in_reach.min_by(|one, other| distance(one).total_cmp(&distance(other))) {
        ball.velocity = Point::default();
        ball.go(Place::Held);
    }
}

pub fn collide(one: &mut Ball, other: &mut Ball) {
    // The hair to one side keeps a ball from balancing on the other for ever.
    let between = other.position - one.position + point(0.01, 0.0);
    let overlap = 2.0 * RADIUS - between.length();
    if one.place == Place::Loose && other.place == Place::Loose && overlap > 0.0 {
        let away = between * (1.0 / between.length().max(0.01));
        let knock = away * ((one.velocity - other.velocity).dot(away).max(0.0) * (1.0 + BOUNCINESS) / 2.0);
        (one.velocity, other.velocity) = (one.velocity - knock, other.velocity + knock);
        one.position -= away * (overlap / 2.0);
        other.position += away * (overlap / 2.0);
    }
}
