//! Neon Circuit, played through ordinary input.

mod promises;
mod rules;

use super::rules::{Event, Rules};
use engine::input::Controls;
use engine::setup::{Players, Setup};

fn start(seed: u64, players: Players) -> Rules {
    Rules::new(&Setup { seed, players, ..Setup::default() })
}

fn play(rules: &mut Rules, ticks: u64, mut steer: impl FnMut(&Rules, &mut Controls)) -> Vec<Event> {
    let (mut controls, mut events) = (Controls::default(), Vec::new());
    for _ in 0..ticks {
        steer(rules, &mut controls);
        rules.tick(controls.tick());
        events.extend(&rules.events);
    }
    events
}
