//! What the robot has gathered.

use super::fields::{EMITTER, Field};
use super::guns::Gun;
use super::tech::Tech;

const FIRST_PACKS: u32 = 2;

#[derive(Clone, Copy)]
pub struct OwnedGun {
    pub design: &'static Gun,
    pub ammo: u32,
}

#[derive(Clone)]
pub struct Build {
    pub guns: Vec<OwnedGun>,
    /// Which of the guns is in hand, if there are any.
    pub active: usize,
    pub field: &'static Field,
    /// One that stacks is here once for each time that it was taken.
    pub tech: Vec<Tech>,
    pub research: u32,
}

impl OwnedGun {
    /// One with no packs runs on energy.
    pub fn is_empty(self) -> bool {
        self.ammo == 0 && self.design.pack > 0
    }
}

impl Build {
    pub fn new() -> Build {
        Build { guns: Vec::new(), active: 0, field: &EMITTER, tech: Vec::new(), research: 1 }
    }

    pub fn gun(&self) -> Option<OwnedGun> {
        self.guns.get(self.active).copied()
    }

    pub fn owns(&self, gun: &Gun) -> bool {
        self.guns.iter().any(|owned| owned.design.name == gun.name)
    }

    pub fn wears(&self, field: &Field) -> bool {
        self.field.name == field.name
    }

    pub fn add_gun(&mut self, design: &'static Gun) {
        self.active = self.guns.len();
        self.guns.push(OwnedGun { design, ammo: FIRST_PACKS * design.pack });
    }

    pub fn stacks(&self, tech: Tech) -> usize {
        self.tech.iter().filter(|&&owned| owned == tech).count()
    }

    pub fn has(&self, tech: Tech) -> bool {
        self.tech.contains(&tech)
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        let guns = self.guns.iter().map(|gun| gun.design.name);
        guns.chain([self.field.name]).chain(self.tech.iter().map(|tech| tech.design().name))
    }
}
