//! Polygon Escape, played through ordinary input.

mod arsenal;
mod enemies;
mod invariants;
mod loot;
mod movement;
mod presentation;
mod runs;
mod tech;

use super::bosses::{FINAL, HOP, SLASH, SPRAY, TAIL};
use super::bot::Bot;
use super::fields::*;
use super::guns::*;
use super::hazards::{Danger, Hazard};
use super::levels::{self, Leg, Level};
use super::mobs::{self, COMMON, Gait, Mob, Species, Stance};
use super::offers::{Choice, READING_TICKS};
use super::pickups::{Pickup, Prize};
use super::rules::{Event, Mode, Outcome, Rules};
use super::tech::{TECH, Tech};
use engine::game::Skill;
use engine::input::Control::{self, A as JUMP, B as FIRE, C as FIELD, D as NEXT_GUN, Down, Left, Right, Up};
use engine::input::{Action, Button, Controls};
use engine::setup::{Difficulty, Setup};
use raster::{Color, Point, point};

/// The height of the floor in every test room.
const FLOOR: f32 = 600.0;
static BOSSES: [&Species; 5] = [&SLASH, &HOP, &TAIL, &SPRAY, &FINAL];
/// It stays put, never attacks, and outlasts any test.
static DUMMY: Species =
    Species { name: "dummy", health: 2000.0, gait: Gait::Anchored, range: 0.0, ..mobs::PLAIN };
/// A dummy that flies at the robot.
static FOLLOWER: Species = Species { gait: Gait::Flies, ..DUMMY };

#[derive(Clone)]
struct Trial {
    rules: Rules,
    controls: Controls,
    /// All since the start.
    events: Vec<Event>,
}

/// A closed room of 40 tiles by 16, with `lowest` as the rows above its floor.
fn room(lowest: &[&str]) -> Trial {
    let rock = "#".repeat(40);
    let rows = std::iter::repeat_n("", 14 - lowest.len()).chain(lowest.iter().copied());
    let rows: String = rows.map(|row| format!("#{row:38}#\n")).collect();
    let level = Level { name: "arena", map: format!("{rock}\n{rows}{rock}\n").leak(), ..levels::INTRO };
    Trial::on(Leg::of(Box::leak(Box::new(level))))
}

/// An empty room, in which the robot faces right.
fn arena() -> Trial {
    room(&["         S"])
}

#[track_caller]
fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

impl Trial {
    fn of(rules: Rules) -> Trial {
        Trial { rules, controls: Controls::default(), events: Vec::new() }
    }

    fn on(leg: Leg) -> Trial {
        Trial::of(Rules::on(vec![leg], 0, Mode::Run(Difficulty::Normal), &Setup::default()))
    }

    fn gun(mut self, gun: &'static Gun) -> Trial {
        self.rules.pick(Choice::Gun(gun));
        self
    }

    fn field(mut self, field: &'static Field) -> Trial {
        self.rules.pick(Choice::Field(field));
        self
    }

    fn tech(mut self, tech: &[Tech]) -> Trial {
        tech.iter().for_each(|&tech| self.rules.pick(Choice::Tech(tech)));
        self
    }

    /// Level with the robot's head, and `ahead` to the right of it.
    fn mob(self, species: &'static Species, ahead: f32) -> Trial {
        self.mob_at(species, point(ahead, 0.0))
    }

    fn mob_at(mut self, species: &'static Species, offset: Point) -> Trial {
        self.rules.world.spawn(species, self.rules.robot.head() + offset);
        self
    }

    fn tick(&mut self) {
        self.rules.tick(self.controls.tick());
        self.events.extend(self.rules.events.iter().cloned());
    }

    /// Holds these controls and no others, and takes a reading after each tick.
    fn watch<T>(&mut self, held: &[Control], ticks: u32, read: impl Fn(&Trial) -> T) -> Vec<T> {
        for control in Control::ALL {
            self.controls.hold(control.button(), held.contains(&control));
        }
        (0..ticks)
            .map(|_| {
                self.tick();
                read(self)
            })
            .collect()
    }

    fn hold(&mut self, held: &[Control], ticks: u32) -> &mut Trial {
        self.watch(held, ticks, |_| ());
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Trial {
        self.hold(&[], ticks)
    }

    #[track_caller]
    fn until(&mut self, held: &[Control], most_ticks: u32, is_done: impl Fn(&Trial) -> bool) -> u32 {
        (1..=most_ticks).find(|_| is_done(self.hold(held, 1))).expect("it never happened")
    }

    /// The greatest height above the floor that the feet reach.
    fn apex(&mut self, held: &[Control], ticks: u32) -> f32 {
        self.watch(held, ticks, |trial| FLOOR - trial.feet().y).into_iter().fold(0.0, f32::max)
    }

    /// Sends a bullet at the robot from one `side`, and waits for it to arrive.
    fn shot_at(&mut self, side: f32, harm: f32, held: &[Control]) -> &mut Trial {
        self.rules.world.hazards.push(Hazard {
            danger: Danger::Bullet,
            position: self.rules.robot.motion.centre() + point(120.0 * side, 0.0),
            velocity: point(-600.0 * side, 0.0),
            radius: 4.0,
            harm,
            ticks_left: 60,
            color: Color::BLACK,
        });
        self.hold(held, 12)
    }

    fn collect(&mut self, prize: Prize) -> &mut Trial {
        self.rules.world.pickups.push(Pickup::placed(prize, self.rules.robot.motion.centre()));
        self.wait(1)
    }

    /// The damage that one press of fire has done a second later.
    fn one_shot(&mut self) -> f32 {
        let before = self.damage();
        self.hold(&[FIRE], 1).wait(60).damage() - before
    }

    /// Done to all the mobs that still live.
    fn damage(&self) -> f32 {
        self.rules.world.mobs.iter().map(|mob| mob.most_health - mob.health).sum()
    }

    fn first(&self) -> &Mob {
        &self.rules.world.mobs[0]
    }

    fn feet(&self) -> Point {
        self.rules.robot.motion.feet
    }

    fn health(&self) -> f32 {
        self.rules.robot.health
    }

    fn energy(&self) -> f32 {
        self.rules.robot.energy
    }

    fn block(&self) -> Point {
        self.rules.world.machinery.blocks[0].pose.position
    }

    fn count(&self, is_counted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_counted(event)).count()
    }

    /// The perfect bot plays until the run is over, and may use only the stick and the four buttons.
    fn let_bot_play(&mut self, most_ticks: u32) -> Option<Outcome> {
        let mut bot = Bot::default();
        let allowed = [Left, Right, Up, Down, JUMP, FIRE, FIELD, NEXT_GUN].map(Control::button);
        let forbidden: Vec<Button> = Button::all().filter(|button| !allowed.contains(button)).collect();
        for _ in 0..most_ticks {
            bot.drive(&self.rules, Skill::Perfect, &mut self.controls);
            self.tick();
            let input = self.controls.last_input();
            assert!(input.pointer().is_none() && !forbidden.iter().any(|&button| input.is_held(button)));
            if self.rules.outcome.is_some() {
                break;
            }
        }
        self.rules.outcome
    }
}
