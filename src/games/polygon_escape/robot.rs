//! The player: what it is told, where it looks, and how it gets about.

use std::collections::VecDeque;

use super::fields::FieldState;
use super::geometry::{nearest_in, unit};
use super::guns::GunState;
use super::motion::{Feat, Legs, Medium, Motion, Surfaces, Wish};
use super::rules::{Cue, Rules};
use super::tech::{self, Tech};
use super::tuning::*;
use super::world::World;
use engine::TICK_SECONDS;
use engine::input::{Button, Control, Input, Player};
use raster::{Point, Rect, point};

/// A target behind the robot counts as this much farther off.
const BEHIND_PENALTY: f32 = AIM_RANGE;
/// How far below the top of the body the head is.
const HEAD_DEPTH: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aiming {
    Automatic,
    /// At this place on the stage.
    Pointer(Point),
}

/// One tick's input, in the game's own terms.
pub struct Orders {
    pub wish: Wish,
    pub fires: bool,
    pub holds_field: bool,
    pub presses_field: bool,
    pub changes_gun: bool,
}

#[derive(Clone)]
pub struct Robot {
    pub motion: Motion,
    pub health: f32,
    pub energy: f32,
    pub immunity_ticks: u32,
    pub aiming: Aiming,
    /// One unit long.
    pub aim: Point,
    /// -1 for left, 1 for right.
    pub facing: f32,
    /// The mob that the aim is locked on, and for how much longer.
    pub lock: Option<(u32, u32)>,
    pub field: FieldState,
    pub gun: GunState,
    pub boost_ticks: u32,
    pub has_been_reprieved: bool,
    /// When it was harmed, and how much of that could still be won back.
    pub wounds: VecDeque<(u64, f32)>,
    /// The middle of the view, and how far that leads the robot.
    pub camera: Point,
    pub lead: Point,
    /// The height that the view is kept at: where it last stood, unless it has gone far from there.
    pub footing: f32,
    pub has_spent_energy: bool,
    pub has_seen_pointer: bool,
    /// The click that answered an offer is still down, and must not fire.
    pub is_trigger_spent: bool,
}

impl Orders {
    pub fn of(input: &Input, robot: &mut Robot) -> Orders {
        let is_held = |control: Control| input.is_held(control.button());
        let is_mousing = input.pointer_moved() || input.was_pressed(Button::Click);
        robot.aiming = match input.pointer() {
            _ if input.was_pressed(Control::B.button()) => Aiming::Automatic,
            // A pointer that merely lay over the window when the run began has not been moved.
            Some(pointer) if is_mousing && (robot.has_seen_pointer || input.is_held(Button::Click)) => {
                Aiming::Pointer(pointer)
            }
            _ => robot.aiming,
        };
        robot.has_seen_pointer = input.pointer().is_some();
        robot.is_trigger_spent &= input.is_held(Button::Click);
        // With a mouse in hand, up is not needed for aiming.
        let jumps = [Some(Control::A), (robot.aiming != Aiming::Automatic).then_some(Control::Up)]
            .into_iter()
            .flatten();
        Orders {
            wish: Wish {
                direction: point(input.across(Player::One) as f32, input.down(Player::One) as f32),
                presses_jump: jumps.clone().any(|control| input.was_pressed(control.button())),
                holds_jump: jumps.clone().any(is_held),
            },
            fires: is_held(Control::B) || input.is_held(Button::Click) && !robot.is_trigger_spent,
            holds_field: is_held(Control::C) || input.is_held(Button::AltClick),
            presses_field: input.was_pressed(Control::C.button()) || input.was_pressed(Button::AltClick),
            changes_gun: input.was_pressed(Control::D.button()),
        }
    }
}

impl Robot {
    pub fn new(world: &World, health: f32) -> Robot {
        let facing = (world.terrain.bounds().centre().x - world.start.x).signum();
        Robot {
            motion: Motion::standing(world.start, &world.terrain),
            health,
            energy: MOST_ENERGY,
            immunity_ticks: 0,
            aiming: Aiming::Automatic,
            aim: point(facing, 0.0),
            facing,
            lock: None,
            field: FieldState::default(),
            gun: GunState::default(),
            boost_ticks: 0,
            has_been_reprieved: false,
            wounds: VecDeque::new(),
            camera: nearest_in(camera_range(world), world.start),
            lead: Point::default(),
            footing: world.start.y,
            has_spent_energy: false,
            has_seen_pointer: false,
            is_trigger_spent: false,
        }
    }

    pub fn head(&self) -> Point {
        self.motion.body().at(0.5, 0.0) + point(0.0, HEAD_DEPTH)
    }
}

fn camera_range(world: &World) -> Rect {
    let bounds = world.terrain.bounds();
    Rect::around(bounds.centre(), (bounds.width - STAGE.x).max(0.0), (bounds.height - STAGE.y).max(0.0))
}

impl Rules {
    pub(super) fn take_aim(&mut self, orders: &Orders) {
        let (robot, direction) = (&mut self.robot, orders.wish.direction);
        let head = robot.head();
        if let Aiming::Pointer(pointer) = robot.aiming {
            robot.aim = unit(robot.camera - STAGE * 0.5 + pointer - head);
            (robot.facing, robot.lock) = (robot.aim.x.signum(), None);
            return;
        }
        robot.facing = if direction.x == 0.0 { robot.facing } else { direction.x };
        let locked = robot.lock.filter(|&(_, ticks)| ticks > 0);
        let rank = |mob: &super::mobs::Mob, distance: f32| match () {
            _ if locked.is_some_and(|(id, _)| id == mob.id) => 0.0,
            _ if mob.is_invulnerable => distance + 2.0 * BEHIND_PENALTY,
            _ if (mob.pose.position.x - head.x) * robot.facing < 0.0 => distance + BEHIND_PENALTY,
            _ => distance,
        };
        let target =
            self.world.mobs_in_view(head, AIM_RANGE).map(|(_, mob, distance)| (mob, rank(mob, distance)));
        let target = target.min_by(|first, second| first.1.total_cmp(&second.1)).map(|(mob, _)| mob);
        robot.lock = target.map(|mob| {
            locked
                .filter(|&(id, _)| id == mob.id)
                .map_or((mob.id, AIM_LOCK_TICKS), |(id, ticks)| (id, ticks - 1))
        });
        let (speed, gravity) = match robot.field.held_block() {
            Some(_) => (THROW_SPEEDS.1, GRAVITY),
            None => self.build.gun().map_or((f32::INFINITY, 0.0), |gun| gun.design.flight),
        };
        robot.aim = match target {
            // Where it will be when the shot gets there, and above that by as much as the shot will fall.
            Some(mob) => {
                let seconds = (mob.pose.position - head).length() / speed;
                unit(
                    mob.pose.position + mob.pose.velocity * seconds
                        - point(0.0, gravity * seconds * seconds / 2.0)
                        - head,
                )
            }
            None if direction.y < 0.0 => unit(direction),
            None if direction.y > 0.0 && !robot.motion.is_grounded => unit(direction),
            None => point(robot.facing, 0.0),
        };
    }

    pub(super) fn move_robot(&mut self, orders: &Orders) {
        let has_motors = self.build.has(Tech::ElectricMotors) && self.robot.energy > tech::MOTOR_RESERVE;
        if has_motors && orders.wish.direction.x != 0.0 {
            self.spend(tech::MOTOR_ENERGY_PER_SECOND * TICK_SECONDS);
        }
        let (machinery, robot) = (&self.world.machinery, &mut self.robot);
        let legs = Legs {
            run: if has_motors { tech::MOTOR_SPEEDS.0 } else { 1.0 },
            jump: if self.build.has(Tech::ElectricMotors) { tech::MOTOR_SPEEDS.1 } else { 1.0 },
            crouch_jump: if self.build.has(Tech::RocketJump) { tech::ROCKET_LAUNCH } else { 1.0 },
            has_air_jump: self.build.has(Tech::DoubleJump),
            medium: match () {
                _ if robot.field.is_flying => Medium::Weightless,
                _ if machinery.is_slime(robot.motion.centre()) => Medium::Slime,
                _ => Medium::Air,
            },
        };
        let walls: Vec<Rect> = machinery.doors.iter().map(|door| door.bounds()).collect();
        let blocks =
            machinery.blocks.iter().enumerate().filter(|&(index, _)| Some(index) != robot.field.held_block());
        let ledges: Vec<Rect> = blocks
            .map(|(_, block)| block.bounds())
            .chain(machinery.lifts.iter().map(|lift| lift.bounds))
            .collect();
        let feat = robot.motion.tick(
            orders.wish,
            legs,
            &Surfaces { terrain: &self.world.terrain, walls: &walls, ledges: &ledges },
        );
        self.cues.extend(feat.map(Cue::Feat));
        if feat == Some(Feat::CrouchJump) && self.build.has(Tech::RocketJump) {
            // It cannot take the last of the robot's health.
            self.robot.health = (self.robot.health - tech::ROCKET_HEALTH).max(self.robot.health.min(1.0));
            self.blast(self.robot.motion.feet - point(0.0, 4.0), tech::ROCKET_BLAST);
        }
    }

    pub(super) fn follow_with_camera(&mut self) {
        let robot = &mut self.robot;
        robot.lead = robot.lead + (robot.aim * CAMERA_LEAD - robot.lead) * CAMERA_LEAD_EASING;
        let feet = robot.motion.feet;
        robot.footing = if robot.motion.is_grounded {
            feet.y
        } else {
            robot.footing.clamp(feet.y, feet.y + CAMERA_SLACK)
        };
        let wanted = nearest_in(camera_range(&self.world), point(feet.x, robot.footing - TILE) + robot.lead);
        let step = (wanted - robot.camera) * CAMERA_EASING;
        // Floors that rush past are a strobe, so it follows a fall no faster than it must to keep the robot in view.
        let fastest = (CAMERA_FALLING_SPEED * TICK_SECONDS).max(feet.y - robot.camera.y - CAMERA_LAG);
        robot.camera = robot.camera + point(step.x, step.y.min(fastest));
    }
}
