//! The moving parts of a level: blocks, buttons, doors, lifts, slime and lasers.

use super::geometry::{line_touches, overlap};
use super::levels::Level;
use super::physics::{Body, Matter, Physics, Pose};
use super::rules::{Cue, Rules};
use super::terrain::{Terrain, bounds_of, cell_at};
use super::tuning::*;
use engine::{TICK_SECONDS, ease};
use raster::{Point, Rect, point, rect};

const BUTTON_HEIGHT: f32 = 14.0;
/// A door slides this share of the way in a tick.
const DOOR_SPEED: f32 = 1.0 / 14.0;
const LIFT_SIZE: Point = point(80.0, 12.0);
/// At each end, and between them.
const LIFT_TICKS: (u64, u64) = (70, 130);
const DRAINING_SPEED: f32 = 150.0;
/// Slime comes up to this far below the top of its tiles.
const FREEBOARD: f32 = 8.0;
/// What slime does to a sunken block: it pushes up with this many times gravity, and keeps this share of its speed a tick.
const BUOYANCY: (f32, f32) = (2.2, 0.9);
const LASER_REACH: f32 = 2000.0;
/// The robot shoves a block along at this share of its own speed.
const SHOVE: f32 = 0.6;

#[derive(Clone, Debug)]
pub struct Block {
    pub body: Body,
    pub pose: Pose,
    pub home: Point,
    /// What it will do to the first mob that it hits, while it flies from a throw.
    pub damage: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// For as long as there is weight on it.
    OpensDoor(usize),
    /// Once and for all.
    Drains,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub bounds: Rect,
    pub purpose: Purpose,
    pub is_down: bool,
}

#[derive(Clone, Debug)]
pub struct Door {
    body: Body,
    pub frame: Rect,
    /// From 0 to 1.
    pub openness: f32,
}

#[derive(Clone, Debug)]
pub struct Lift {
    body: Body,
    pub bounds: Rect,
    /// The height of its top, at the bottom of its run and at the top.
    pub stops: [f32; 2],
}

#[derive(Clone, Debug)]
pub struct Laser {
    pub way: Point,
    pub beam: [Point; 2],
}

#[derive(Clone, Debug, Default)]
pub struct Machinery {
    pub blocks: Vec<Block>,
    pub buttons: Vec<Button>,
    pub doors: Vec<Door>,
    pub lifts: Vec<Lift>,
    /// A flood is the last.
    pub pools: Vec<Rect>,
    pub lasers: Vec<Laser>,
}

impl Block {
    pub fn bounds(&self) -> Rect {
        let turn = Point::towards(self.pose.angle);
        let side = BLOCK_SIDE * (turn.x.abs() + turn.y.abs());
        Rect::around(self.pose.position, side, side)
    }
}

impl Door {
    pub fn bounds(&self) -> Rect {
        self.frame.moved(point(0.0, -self.openness * self.frame.height))
    }
}

impl Machinery {
    pub fn new(level: &Level, terrain: &Terrain, physics: &mut Physics) -> Machinery {
        let mut machinery = Machinery::default();
        for position in terrain.find(b'o').map(|cell| bounds_of(cell).centre()) {
            let body = physics.add_body(
                position,
                &Rect::around(Point::default(), BLOCK_SIDE, BLOCK_SIDE).corners(),
                Matter::Block,
                true,
            );
            machinery.blocks.push(Block { body, pose: physics.pose(body), home: position, damage: 0.0 });
        }
        for (tile, purpose) in
            [(b'1', Purpose::OpensDoor(0)), (b'2', Purpose::OpensDoor(1)), (b'v', Purpose::Drains)]
        {
            let pad = |tile: Rect| {
                rect(tile.left - 12.0, tile.bottom() - BUTTON_HEIGHT, tile.width + 24.0, BUTTON_HEIGHT)
            };
            machinery.buttons.extend(terrain.patches(tile).into_iter().map(|tile| Button {
                bounds: pad(tile),
                purpose,
                is_down: false,
            }));
        }
        for tiles in [b'I', b'J'].into_iter().flat_map(|tile| terrain.patches(tile)) {
            let frame = Rect::around(tiles.centre(), 0.6 * TILE, tiles.height);
            machinery.doors.push(Door { body: physics.add_slab(frame), frame, openness: 0.0 });
        }
        for (bottom, top) in terrain.find(b'L').map(bounds_of).zip(terrain.find(b'l').map(bounds_of)) {
            let bounds =
                rect(bottom.centre().x - LIFT_SIZE.x / 2.0, bottom.bottom(), LIFT_SIZE.x, LIFT_SIZE.y);
            machinery.lifts.push(Lift {
                body: physics.add_slab(bounds),
                bounds,
                stops: [bottom.bottom() - 4.0, top.bottom()],
            });
        }
        let pools = terrain.patches(b'~').into_iter().map(|pool| Rect {
            top: pool.top + FREEBOARD,
            height: pool.height - FREEBOARD,
            ..pool
        });
        machinery.pools = pools
            .chain(level.flood.first().map(|row| Rect { top: row * TILE, ..terrain.bounds() }))
            .collect();
        for (tile, way) in [(b'<', point(-1.0, 0.0)), (b'>', point(1.0, 0.0)), (b'V', point(0.0, 1.0))] {
            machinery.lasers.extend(
                terrain
                    .find(tile)
                    .map(|cell| Laser { way, beam: [bounds_of(cell).centre() - way * (0.3 * TILE); 2] }),
            );
        }
        machinery
    }

    pub fn is_slime(&self, place: Point) -> bool {
        self.pools.iter().any(|pool| pool.contains(place))
    }

    pub fn is_weighted(&self, button: &Button) -> bool {
        self.blocks.iter().any(|block| overlap(block.bounds(), button.bounds))
    }
}

impl Rules {
    pub(super) fn run_machinery(&mut self) {
        self.press_buttons();
        let (world, body) = (&mut self.world, self.robot.motion.body());
        let machinery = &mut world.machinery;
        for (index, door) in machinery.doors.iter_mut().enumerate() {
            let is_held = machinery
                .buttons
                .iter()
                .any(|button| button.is_down && button.purpose == Purpose::OpensDoor(index));
            // It never comes down on anyone.
            let opens = is_held || door.openness > 0.0 && overlap(door.frame, body);
            door.openness = (door.openness + if opens { DOOR_SPEED } else { -DOOR_SPEED }).clamp(0.0, 1.0);
            world.physics.move_slab(door.body, door.bounds().centre());
        }
        for lift in &mut machinery.lifts {
            let (half, tick) =
                (LIFT_TICKS.0 + LIFT_TICKS.1, world.ticks % (2 * (LIFT_TICKS.0 + LIFT_TICKS.1)));
            let travelled = ease::progress((tick % half) as f32 - LIFT_TICKS.0 as f32, LIFT_TICKS.1 as f32);
            let height = if tick < half { travelled } else { 1.0 - travelled };
            lift.bounds.top =
                ease::between(lift.stops[0], lift.stops[1], height * height * (3.0 - 2.0 * height));
            world.physics.move_slab(lift.body, lift.bounds.centre());
        }
        let drains = machinery
            .buttons
            .iter()
            .filter(|button| button.is_down && button.purpose == Purpose::Drains)
            .count();
        if let Some((flood, row)) = machinery.pools.last_mut().zip(world.leg.level.flood.get(drains)) {
            flood.top = (flood.top + DRAINING_SPEED * TICK_SECONDS).min(row * TILE);
        }
        for laser in &mut machinery.lasers {
            laser.beam = world.physics.beam(laser.beam[0], laser.beam[0] + laser.way * LASER_REACH);
        }
        self.move_blocks();
    }

    /// Slime and lasers burn even while time stands still.
    pub(super) fn suffer_machinery(&mut self) {
        let (machinery, motion) = (&self.world.machinery, self.robot.motion);
        if machinery.is_slime(motion.feet - point(0.0, 6.0))
            || machinery.lasers.iter().any(|laser| line_touches(laser.beam, 1.0, motion.body()))
        {
            self.burn(BURN_PER_SECOND * TICK_SECONDS);
        }
    }

    fn press_buttons(&mut self) {
        let machinery = &mut self.world.machinery;
        for index in 0..machinery.buttons.len() {
            let button = &machinery.buttons[index];
            let is_down = overlap(button.bounds, self.robot.motion.body())
                || machinery.is_weighted(button)
                || button.is_down && button.purpose == Purpose::Drains;
            if is_down && !button.is_down {
                self.cues.push(Cue::Button);
            }
            machinery.buttons[index].is_down = is_down;
        }
    }

    fn move_blocks(&mut self) {
        let (motion, held) = (self.robot.motion, self.robot.field.held_block());
        for index in (0..self.world.machinery.blocks.len()).filter(|&index| Some(index) != held) {
            let machinery = &self.world.machinery;
            let (mut block, bounds) = (machinery.blocks[index].clone(), machinery.blocks[index].bounds());
            let pose = &mut block.pose;
            if let Some(pool) = machinery.pools.iter().find(|&&pool| overlap(pool, bounds)) {
                let sunk = ((bounds.bottom() - pool.top) / bounds.height).min(1.0);
                pose.velocity =
                    pose.velocity * BUOYANCY.1 - point(0.0, sunk * BUOYANCY.0 * GRAVITY * TICK_SECONDS);
            }
            let is_walked_into = overlap(motion.body(), bounds.grown(-3.0))
                && (pose.position.x - motion.feet.x) * motion.velocity.x > 0.0;
            // A block that has just been thrown is still in the robot's way, and must keep its speed.
            if is_walked_into
                && motion.is_grounded
                && block.damage == 0.0
                && !machinery.buttons.iter().any(|button| overlap(button.bounds, bounds))
            {
                pose.velocity.x = SHOVE * motion.velocity.x;
            }
            if !pose.position.is_finite() || self.world.terrain.tile(cell_at(pose.position)) == b'#' {
                *pose = Pose { position: block.home, ..Pose::default() };
            }
            let struck = self.world.mobs.iter().position(|mob| {
                (mob.pose.position - pose.position).length() < mob.species.radius + 0.85 * BLOCK_SIDE
            });
            if let Some(mob) = struck.filter(|_| block.damage > 0.0) {
                self.damage(mob, std::mem::take(&mut block.damage), pose.velocity * 0.5);
            }
            block.damage *= f32::from(block.pose.velocity.length() > CRAWL_SPEED);
            self.world.machinery.blocks[index] = block;
        }
        self.recall_lost_blocks(held);
    }

    /// A block that has been left on the wrong side of a door that it could open comes back.
    fn recall_lost_blocks(&mut self, held: Option<usize>) {
        let (robot, machinery) = (self.robot.motion.centre(), &mut self.world.machinery);
        for door in machinery.doors.iter().filter(|door| door.openness == 0.0) {
            let side = |place: Point| place.x < door.frame.centre().x;
            for (index, block) in machinery.blocks.iter_mut().enumerate() {
                if Some(index) != held
                    && side(block.home) == side(robot)
                    && side(block.pose.position) != side(robot)
                {
                    block.pose = Pose { position: block.home, ..Pose::default() };
                }
            }
        }
    }
}
