//! Tech: the table, and the numbers that each one uses. A tech acts wherever the rules ask whether the build has it.

use super::build::Build;
use super::fields::{PLASMA_TORCH, STANDING_WAVE, TIME_DILATION};
use super::guns::{DRONES, FOAM, NAIL_GUN, SHOTGUN};
use super::harm::Blast;
use engine::random::Random;

/// Within the first, damage is raised; beyond the second, lowered.
pub const NEAR_FIELD_RANGES: (f32, f32) = (200.0, 400.0);
pub const BOOST_TICKS: u32 = 15 * 60;
/// How much of a wound can be won back, and for how long.
pub const HOMEOSTASIS_SHARE: f32 = 0.5;
pub const HOMEOSTASIS_TICKS: u64 = 10 * 60;
pub const REPRIEVE_HEALTH: f32 = 40.0;
pub const REROLL_HEAL: f32 = 3.0;
pub const AFTERGLOW_TICKS: u32 = 60;
pub const ROCKET_LAUNCH: f32 = 1.4;
pub const ROCKET_BLAST: Blast = Blast { damage: 50.0, radius: 90.0 };
pub const ROCKET_HEALTH: f32 = 3.0;
/// Running, and jumping.
pub const MOTOR_SPEEDS: (f32, f32) = (1.3, 1.15);
pub const MOTOR_ENERGY_PER_SECOND: f32 = 4.0;
/// They leave this much, or running would keep the field exhausted.
pub const MOTOR_RESERVE: f32 = 10.0;
pub const NEEDLE_MOBS: usize = 3;
pub const IDEAL_GAS_PACKS: u32 = 13;
pub const COALESCED_DAMAGE: f32 = 2.5;
pub const SHOCKWAVE: Blast = Blast { damage: 60.0, radius: 220.0 };
pub const SHOCKWAVE_TICKS: u32 = 60;
pub const SHOCKWAVE_ENERGY: f32 = 30.0;
pub const SPEAR_LENGTH: f32 = 1.5;
/// To thrust out, and then to relax.
pub const SPEAR_SECONDS: (f32, f32) = (0.3, 1.0);
const RAZOR_NEEDS: usize = 6;
pub const COMPANIONS: [Tech; 3] = [Tech::NailBot, Tech::FoamBot, Tech::LaserBot];

pub struct Design {
    pub tech: Tech,
    pub name: &'static str,
    pub blurb: &'static str,
    pub most_stacks: usize,
    /// Its one share, where it has one: 0.3 is 30%.
    pub bonus: f32,
    pub is_usable: fn(&Build) -> bool,
    pub when_taken: fn(&mut Build, &mut Random),
}

const PLAIN: Design = Design {
    tech: Tech::Arsenal,
    name: "",
    blurb: "",
    most_stacks: 1,
    bonus: 0.0,
    is_usable: |_| true,
    when_taken: |_, _| {},
};

/// Makes the enum and the table from one list, so that they cannot disagree.
macro_rules! all_tech {
    ($($tech:ident $name:literal $blurb:literal { $($field:ident: $value:expr),* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Tech { $($tech),* }

        pub static TECH: &[Design] = &[$(Design { tech: Tech::$tech, name: $name, blurb: $blurb, $($field: $value,)* ..PLAIN }),*];
    };
}

all_tech! {
    NailBot "nail bot" "A follower that fires a nail at the nearest mob." { most_stacks: 3 }
    FoamBot "foam bot" "A follower that fires sticky, slowing foam." { most_stacks: 3 }
    LaserBot "laser bot" "A follower that burns mobs while your energy is over 50." { most_stacks: 3 }
    Arsenal "arsenal" "+10% damage for each gun that you own." { most_stacks: 3, bonus: 0.1, is_usable: |build| !build.guns.is_empty() }
    DeadReckoning "dead reckoning" "+30% damage while you stand still." { most_stacks: 3, bonus: 0.3 }
    FirstStrike "first strike" "+40% damage to unhurt mobs." { most_stacks: 3, bonus: 0.4 }
    NearField "near field" "+50% damage up close, and -50% far off." { bonus: 0.5 }
    Boost "boost" "Any pickup gives +25% damage and rate of fire for 15 seconds." { most_stacks: 3, bonus: 0.25 }
    EnergyConservation "energy conservation" "6% of the damage that you do becomes energy." { most_stacks: 3, bonus: 0.06 }
    Homeostasis "homeostasis" "Doing damage wins back up to half of the last 10 seconds' harm." { bonus: 0.2 }
    AnthropicPrinciple "anthropic principle" "Once a level, 1 research turns death into 40 health." {}
    BasicResearch "basic research" "Heals become research, and each reroll heals 3." {}
    Afterglow "afterglow" "Each kill makes you immune for a second." {}
    DoubleJump "double jump" "Jump once more in the air." {}
    RocketJump "rocket jump" "A jump from a crouch goes twice as high, and explodes. Costs 3 health." {}
    ElectricMotors "electric motors" "Run 30% faster and jump higher, for 4 energy a second." {}
    SwarmIntelligence "swarm intelligence" "+12% damage for each kind of bot." {
        bonus: 0.12, is_usable: |build| COMPANIONS.iter().any(|&companion| build.has(companion))
    }
    OccamsRazor "Occam's razor" "Lose half of your tech, and gain two bots for each." {
        is_usable: |build| build.tech.len() >= RAZOR_NEEDS, when_taken: shave
    }
    Needles "needles" "Nails and pellets go through three mobs." { is_usable: |build| build.owns(&NAIL_GUN) || build.owns(&SHOTGUN) }
    IdealGasLaw "ideal gas law" "Lose all your foam. Each pack then holds thirteen times as much." {
        is_usable: |build| build.owns(&FOAM),
        when_taken: |build, _| build.guns.iter_mut().filter(|gun| gun.design.name == FOAM.name).for_each(|gun| gun.ammo = 0)
    }
    Superglue "superglue" "Foam does no damage, but lasts twice as long, pins mobs, and they take +25%." {
        bonus: 0.25, is_usable: |build| build.owns(&FOAM) && build.guns.len() > 1
    }
    Coalescence "coalescence" "Two drones that touch become one, with 2.5 times the damage." { is_usable: |build| build.owns(&DRONES) }
    Shockwave "shockwave" "Hold the field for a second and let go: a wide blast, for 30 energy." { is_usable: |build| build.wears(&STANDING_WAVE) }
    PlasmaSpear "plasma spear" "The torch thrusts half as far again when it is lit." { is_usable: |build| build.wears(&PLASMA_TORCH) }
    Rewind "rewind" "When time restarts, you go back to the place and health that you stopped it with." { is_usable: |build| build.wears(&TIME_DILATION) }
}

impl Tech {
    pub fn design(self) -> &'static Design {
        &TECH[self as usize]
    }
}

impl Design {
    pub fn is_on_offer(&self, build: &Build) -> bool {
        build.stacks(self.tech) < self.most_stacks && (self.is_usable)(build)
    }
}

fn shave(build: &mut Build, random: &mut Random) {
    let losses = build.tech.len() / 2;
    (0..losses).for_each(|_| _ = build.tech.remove(random.below(build.tech.len())));
    build.tech.extend((0..2 * losses).map(|_| random.pick(&COMPANIONS)));
}
