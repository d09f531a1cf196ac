//! What a bot believes. All but the perfect one notice each bit late, and misjudge where it is by more the faster it falls.

use engine::game::Skill;
use engine::input::Player;
use engine::random::Random;

use crate::rules::field::{Bit, Variant};
use crate::rules::rain::Rain;
use crate::rules::tuning::WARNING_TICKS;

pub struct Senses {
    reaction_ticks: u64,
    /// The standard deviation of its error at speed 1, in player widths.
    misjudgement_of_width: f64,
}

impl Senses {
    pub fn of(skill: Skill, variant: Variant) -> Senses {
        // In Meltdown the aura gives it something to measure by.
        let (reaction_ticks, in_classic, in_meltdown) = match skill {
            Skill::Novice => (18, 0.11, 0.075),
            Skill::Good => (15, 0.049, 0.02),
            Skill::Expert => (12, 0.029, 0.0145),
            Skill::Perfect => (0, 0.0, 0.0),
        };
        let misjudgement_of_width = if variant == Variant::Classic { in_classic } else { in_meltdown };
        Senses { reaction_ticks, misjudgement_of_width }
    }

    /// The bits as `player`'s bot believes them to be.
    pub fn bits(&self, rain: &Rain, player: Player) -> impl Iterator<Item = Bit> {
        let looked = rain.tick.saturating_sub(self.reaction_ticks);
        let was_on_screen = move |bit: &&Bit| bit.spawn_tick <= looked && bit.has_reached(0.0, looked);
        rain.hazards().filter(was_on_screen).map(move |bit| {
            // Drawn from the bit's own looks, so that the bot stays of one mind about it.
            let looks = bit.size.to_bits() + player as u64;
            let error = Random::new(looks, "misjudgement").bell() * self.misjudgement_of_width;
            Bit { x: bit.x + error * rain.field.player_width() * rain.variant.speed(bit.spawn_tick), ..*bit }
        })
    }

    /// The way through a formation, as its sign showed it when the bot last looked.
    pub fn signpost(&self, rain: &Rain) -> Option<(i32, u64)> {
        let formations = rain.formations.as_ref()?;
        let looked = rain.tick.saturating_sub(self.reaction_ticks);
        let was_shown = looked + WARNING_TICKS >= formations.way.first_tick;
        formations.signpost(looked).filter(|_| was_shown)
    }
}
