//! Everything in one level.

use std::sync::Arc;

use super::hazards::Hazard;
use super::levels::{Goal, Leg};
use super::machinery::Machinery;
use super::mobs::{Mob, Species};
use super::physics::Physics;
use super::pickups::{Pickup, Prize};
use super::shots::Shot;
use super::terrain::{Terrain, bounds_of};
use super::tuning::*;
use engine::random::Random;
use raster::{Point, point};

#[derive(Clone)]
pub struct World {
    pub leg: Leg,
    pub terrain: Arc<Terrain>,
    pub physics: Physics,
    pub machinery: Machinery,
    pub mobs: Vec<Mob>,
    pub shots: Vec<Shot>,
    pub hazards: Vec<Hazard>,
    pub pickups: Vec<Pickup>,
    /// Where the robot's feet go.
    pub start: Point,
    pub exit: Option<Point>,
    /// While time has been passing.
    pub ticks: u64,
    pub deflections: u32,
    pub heals: u32,
    /// What mobs' health and harm are multiplied by.
    pub toughness: f32,
    pub ferocity: f32,
    mobs_made: u32,
}

impl World {
    /// `growth` is the levels cleared, or half of that on easy.
    pub fn new(leg: &Leg, cleared: usize, growth: f32, random: &mut Random) -> World {
        let (terrain, mut physics) = (Arc::new(Terrain::new(leg.level.map, leg.is_mirrored)), Physics::new());
        terrain.shapes.iter().for_each(|shape| physics.add_terrain(shape));
        let places = |tile| terrain.find(tile).map(|cell| bounds_of(cell).centre());
        let prizes = [
            (b'G', leg.gift),
            (b'T', Some(Prize::Tech)),
            (b'R', Some(Prize::Research)),
            (b'+', Some(Prize::Heal)),
            (b'a', Some(Prize::Ammo)),
        ];
        let pickups = prizes.into_iter().flat_map(|(tile, prize)| {
            places(tile).filter_map(move |place| Some(Pickup::placed(prize?, place)))
        });
        let on_floor = |tile| places(tile).next().map(|place| place + point(0.0, TILE / 2.0));
        let mut world = World {
            leg: leg.clone(),
            machinery: Machinery::new(leg.level, &terrain, &mut physics),
            terrain: terrain.clone(),
            physics,
            mobs: Vec::new(),
            shots: Vec::new(),
            hazards: Vec::new(),
            pickups: pickups.collect(),
            start: on_floor(b'S').unwrap_or_default(),
            exit: on_floor(b'E'),
            ticks: 0,
            deflections: 0,
            heals: 0,
            toughness: 1.0 + GROWTH.0 * growth,
            ferocity: 1.0 + GROWTH.1 * growth,
            mobs_made: 0,
        };
        let nests: Vec<Point> = places(b'm').collect();
        for (&nest, &species) in nests.iter().cycle().zip(leg.species.iter().cycle()).take(leg.mobs) {
            let has_shield = cleared >= SHIELDS_FROM_LEVEL && random.fraction() < SHIELD_CHANCE;
            world
                .spawn(species, nest + point(random.roughly(-12.0..12.0), random.roughly(-12.0..12.0)))
                .shield = if has_shield { SHIELD } else { 0.0 };
        }
        leg.boss.into_iter().zip(places(b'B')).for_each(|(boss, place)| _ = world.spawn(boss, place));
        // Rays see only what has been through a step.
        world.step();
        world
    }

    pub fn spawn(&mut self, species: &'static Species, position: Point) -> &mut Mob {
        self.mobs_made += 1;
        self.mobs.push(Mob::new(self.mobs_made, species, position, self.toughness, &mut self.physics));
        let newest = self.mobs.len() - 1;
        &mut self.mobs[newest]
    }

    /// The rules change poses, and rapier carries them on.
    pub fn step(&mut self) {
        let blocks = self.machinery.blocks.iter_mut().map(|block| (block.body, &mut block.pose));
        let mut bodies: Vec<_> =
            blocks.chain(self.mobs.iter_mut().map(|mob| (mob.body, &mut mob.pose))).collect();
        bodies.iter().for_each(|(body, pose)| self.physics.set_pose(*body, **pose));
        self.physics.step();
        bodies.iter_mut().for_each(|(body, pose)| **pose = self.physics.pose(*body));
        self.ticks += 1;
    }

    pub fn boss(&self) -> Option<&Mob> {
        self.mobs.iter().find(|mob| mob.species.is_boss)
    }

    pub fn is_exit_open(&self) -> bool {
        match self.leg.level.goal {
            Goal::Escape | Goal::Victory => self.boss().is_none(),
            Goal::Deflections(count) => self.deflections >= count,
            Goal::KillAndHeal => self.mobs.is_empty() && self.heals > 0,
        }
    }

    /// The mobs that can be seen from `place` within `range`, each with its index and distance.
    pub fn mobs_in_view(&self, place: Point, range: f32) -> impl Iterator<Item = (usize, &Mob, f32)> {
        let all = self
            .mobs
            .iter()
            .enumerate()
            .map(move |(index, mob)| (index, mob, (mob.pose.position - place).length()));
        all.filter(move |(_, mob, distance)| {
            *distance <= range && !mob.is_submerged && self.physics.is_in_view(place, mob.pose.position)
        })
    }

    pub fn nearest_mob(&self, place: Point, range: f32) -> Option<usize> {
        self.mobs_in_view(place, range)
            .min_by(|first, second| first.2.total_cmp(&second.2))
            .map(|(index, ..)| index)
    }
}
