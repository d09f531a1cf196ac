//! The Dodger, played through ordinary input.

mod fairness;
mod rules;
mod spectacle;

use super::field::{Bit, Progress};
use super::rules::{Event, Rules};
use super::{Dodger, bot};
use engine::game::Skill;
use engine::input::Controls;
use engine::script::Script;
use engine::setup::{Orientation, Setup};

const ORIENTATIONS: [Orientation; 2] = [Orientation::Landscape, Orientation::Portrait];

fn start(seed: u64, orientation: Orientation) -> Rules {
    Rules::new(&Setup { seed, orientation, ..Setup::default() })
}

/// Plays until he dies or `ticks` have passed, and returns each event with its tick.
fn play(rules: &mut Rules, ticks: u64, mut steer: impl FnMut(&Rules, &mut Controls)) -> Vec<(u64, Event)> {
    let (mut controls, mut events) = (Controls::default(), Vec::new());
    while rules.tick < ticks && !rules.is_over {
        steer(rules, &mut controls);
        rules.tick(controls.tick());
        events.extend(rules.events.iter().map(|&event| (rules.tick, event)));
    }
    events
}

fn script(text: &str) -> impl FnMut(&Rules, &mut Controls) + use<> {
    let mut script = Script::parse(text).unwrap();
    move |rules, controls| script.play(rules.tick, controls)
}

fn bot(skill: Skill) -> impl FnMut(&Rules, &mut Controls) {
    move |rules, controls| bot::drive(rules, skill, controls)
}

/// A bit of size 50, whose hitbox is 30 wide.
fn bit_at(x: f64, y: f64, tick: u64) -> Bit {
    Bit {
        x,
        size: 50.0,
        spawn_tick: tick,
        spawn_y: y,
        glyph: "0",
        hue: 0,
        tilt_degrees: 0.0,
        progress: Progress::Falling,
    }
}
