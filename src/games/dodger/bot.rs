//! Bots. They know only the bits that are on screen, and move only by pressing left or right.
//!
//! All but the perfect one notice each bit late, and misjudge where it is by
//! more the faster it falls.

use super::escape::{Forecast, Places};
use super::field::{Bit, Progress};
use super::rules::Rules;
use engine::game::Skill;
use engine::input::{Control, Controls};
use engine::random::Random;

/// The berths that a bot would like to give each bit, best first, in player widths.
const MARGINS_OF_WIDTH: [f64; 4] = [0.2, 0.1, 0.05, 0.0];
/// A bot makes for a place where it could then stand still for this long.
const REST_TICKS: u64 = 30;
/// Of two such places it prefers the nearer, and by this much less the more central.
const PULL_TO_MIDDLE: f64 = 0.25;

pub struct Senses {
    reaction_ticks: u64,
    /// The standard deviation of its error at speed 1, in player widths.
    misjudgement_of_width: f64,
}

impl From<Skill> for Senses {
    fn from(skill: Skill) -> Senses {
        let (reaction_ticks, misjudgement_of_width) = match skill {
            Skill::Novice => (18, 0.11),
            Skill::Good => (15, 0.049),
            Skill::Expert => (12, 0.029),
            Skill::Perfect => (0, 0.0),
        };
        Senses { reaction_ticks, misjudgement_of_width }
    }
}

pub fn drive(rules: &Rules, skill: Skill, controls: &mut Controls) {
    let direction = choose(rules, &skill.into());
    controls.hold(Control::Left.button(), direction < 0);
    controls.hold(Control::Right.button(), direction > 0);
}

/// The bits as the bot believes them to be.
pub fn seen(rules: &Rules, senses: &Senses) -> impl Iterator<Item = Bit> {
    let looked = rules.tick.saturating_sub(senses.reaction_ticks);
    let was_on_screen = move |bit: &&Bit| bit.spawn_tick <= looked && bit.has_reached(0.0, looked);
    rules.bits.iter().filter(|bit| bit.progress != Progress::Dodged).filter(was_on_screen).map(|bit| {
        // Drawn from the bit's own looks, so that the bot stays of one mind about it.
        let error = Random::new(bit.size.to_bits(), "misjudgement").bell() * senses.misjudgement_of_width;
        Bit { x: bit.x + error * rules.field.player_width() * super::field::speed(bit.spawn_tick), ..*bit }
    })
}

fn choose(rules: &Rules, senses: &Senses) -> i32 {
    let (field, here, next_tick) = (rules.field, rules.steps, rules.tick + 1);
    let with_margin = |margin: f64| {
        let forecast = Forecast::new(field, margin * field.player_width(), seen(rules, senses));
        let (mut safe_next, mut restful) = (Places::default(), None::<Places>);
        for (tick, safe) in forecast.backwards(next_tick..next_tick + REST_TICKS) {
            safe_next = safe;
            if tick < next_tick + REST_TICKS {
                restful = Some(restful.map_or(safe, |restful| restful.shared_with(safe)));
            }
        }
        let effort = |place: &i32| f64::from((place - here).abs()) + PULL_TO_MIDDLE * f64::from(place.abs());
        let goals = (-field.most_steps..=field.most_steps)
            .filter(|&place| restful.is_some_and(|set| set.contains(place)));
        let goal = goals.min_by(|first, second| effort(first).total_cmp(&effort(second))).unwrap_or(here);
        [(goal - here).signum(), 0, rules.direction, -1, 1]
            .into_iter()
            .find(|direction| safe_next.contains(here + direction))
    };
    MARGINS_OF_WIDTH.into_iter().find_map(with_margin).unwrap_or(rules.direction)
}
