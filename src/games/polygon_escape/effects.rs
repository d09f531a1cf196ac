//! Polygon Escape's spectacle: it hears the rules, and remembers what is still to be shown.
//! The ground is pale, so there is no glow here: things break into solid pieces.

use std::f32::consts::TAU;

use super::motion::Feat;
use super::rules::{Cue, Event, Outcome, Rules};
use super::tuning::GRAVITY;
use super::view::{INK, SHIELD_BLUE, prize_look};
use engine::TICK_SECONDS;
use engine::spectacle::{Jolt, Since, Spectacle};
use raster::{Color, Point, point};

const MOST_SHARDS: usize = 260;
const LARGEST_SHARD: f32 = 13.0;
pub const RING_SECONDS: f32 = 0.35;
const HURT_SHAKE: Jolt = Jolt { strength: 0.003, seconds: 0.18 };
const BOSS_SHAKE: Jolt = Jolt { strength: 0.009, seconds: 0.5 };
/// The red of a hurt comes at most this often, so that standing in slime is no strobe.
const HURT_EVERY_SECONDS: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct Shard {
    pub position: Point,
    pub velocity: Point,
    pub size: f32,
    pub angle: f32,
    pub color: Color,
    /// From 1 down to 0, at the pace of `fading` each second.
    pub life: f32,
    fading: f32,
}

#[derive(Clone, Copy)]
pub struct Ring {
    pub centre: Point,
    pub radius: f32,
    pub color: Color,
    pub since: Since,
}

#[derive(Clone)]
pub struct Effects {
    pub spectacle: Spectacle,
    /// The time that the world has lived, which stands still while time is stopped.
    pub seconds: f32,
    pub shards: Vec<Shard>,
    pub rings: Vec<Ring>,
    pub hurt: Since,
    pub arrival: Since,
    /// Whether the latest arrival followed a death.
    pub was_rebuilt: bool,
    pub shot: Since,
    pub landing: Since,
    /// How far the legs have carried it, in stage units.
    pub stride: f32,
    /// From 0 to 1: how grey the stopping of time has made things.
    pub stillness: f32,
}

impl Effects {
    pub fn new(seed: u64) -> Effects {
        Effects {
            spectacle: Spectacle::new(seed),
            seconds: 0.0,
            shards: Vec::new(),
            rings: Vec::new(),
            hurt: Since::NEVER,
            // A run opens already lit.
            arrival: Since { seconds: 0.5 },
            was_rebuilt: false,
            shot: Since::NEVER,
            landing: Since::NEVER,
            stride: 0.0,
            stillness: 0.0,
        }
    }

    pub fn tick(&mut self, rules: &Rules) {
        self.spectacle.tick(rules.outcome.is_some());
        for since in [&mut self.hurt, &mut self.arrival, &mut self.shot, &mut self.landing] {
            since.advance(TICK_SECONDS);
        }
        self.stillness += 0.06 * (f32::from(rules.is_time_stopped()) - self.stillness);
        if rules.offer.is_none() && rules.outcome.is_none() {
            self.stride += rules.robot.motion.velocity.x * TICK_SECONDS;
        }
        self.rings.retain_mut(|ring| {
            ring.since.advance(TICK_SECONDS);
            ring.since.seconds < RING_SECONDS
        });
        if !rules.is_time_stopped() || rules.outcome.is_some() {
            self.seconds += TICK_SECONDS;
            self.shards.retain_mut(|shard| {
                shard.velocity = shard.velocity * 0.98 + point(0.0, 0.35 * GRAVITY * TICK_SECONDS);
                (shard.position, shard.angle) =
                    (shard.position + shard.velocity * TICK_SECONDS, shard.angle + 0.001 * shard.velocity.x);
                shard.life -= shard.fading * TICK_SECONDS;
                shard.life > 0.0
            });
        }
        rules.cues.iter().for_each(|&cue| self.show(cue, rules));
        for event in &rules.events {
            match event {
                Event::LevelStart { .. } => {
                    (self.arrival, self.shards, self.rings) = (Since::NOW, Vec::new(), Vec::new());
                    self.was_rebuilt = rules.cues.iter().any(|cue| matches!(cue, Cue::Rebuilt));
                }
                Event::Hurt { .. } if self.hurt.restart_after(HURT_EVERY_SECONDS) => {
                    self.spectacle.jolt(HURT_SHAKE)
                }
                Event::BossKilled { .. } => self.spectacle.jolt(BOSS_SHAKE),
                Event::GameOver { .. } if rules.outcome == Some(Outcome::Death) => {
                    self.scatter(22, rules.robot.head(), 9.0, 380.0, INK)
                }
                _ => {}
            }
        }
    }

    fn show(&mut self, cue: Cue, rules: &Rules) {
        let feet = rules.robot.motion.feet;
        let mut ring =
            |centre, radius, color| self.rings.push(Ring { centre, radius, color, since: Since::NOW });
        match cue {
            Cue::Blast { centre, radius, is_hostile } => {
                let color = Color::hex(if is_hostile { 0xe02838 } else { 0xff9420 });
                ring(centre, radius, color);
                self.scatter(10, centre, 5.0, 4.0 * radius, color);
            }
            Cue::Shatter(species, pose) => {
                ring(pose.position, 1.8 * species.radius, species.color);
                self.scatter(
                    species.sides + 3,
                    pose.position,
                    (0.42 * species.radius).min(LARGEST_SHARD),
                    200.0 + 5.0 * species.radius,
                    species.color,
                );
            }
            Cue::Pickup(prize, place) => ring(place, 40.0, prize_look(prize).1),
            Cue::Deflection(place) => ring(place, 16.0, SHIELD_BLUE),
            Cue::Reprieve => ring(rules.robot.head(), 240.0, SHIELD_BLUE),
            Cue::Spark(place, color) => self.scatter(2, place, 3.2, 190.0, color),
            Cue::Fire => self.shot = Since::NOW,
            Cue::Feat(feat) => {
                self.landing = if feat == Feat::Landing { Since::NOW } else { Since::NEVER };
                self.scatter(3, feet, 2.8, 110.0, INK.faded(0.35));
            }
            Cue::Telegraph | Cue::Button | Cue::Field | Cue::Rebuilt => {}
        }
    }

    fn scatter(&mut self, count: usize, position: Point, size: f32, speed: f32, color: Color) {
        for _ in 0..count.min(MOST_SHARDS - self.shards.len()) {
            let (angle, vigour) =
                (self.spectacle.random.roughly(0.0..TAU), self.spectacle.random.roughly(0.35..1.0));
            let velocity = (Point::towards(angle) * vigour - point(0.0, 0.35)) * speed;
            self.shards.push(Shard {
                position,
                velocity,
                size: size * (1.4 - vigour),
                angle,
                color,
                life: 1.0,
                fading: 6.0 / size.sqrt(),
            });
        }
    }
}
