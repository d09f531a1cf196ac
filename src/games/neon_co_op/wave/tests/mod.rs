//! Neon Wave, played through ordinary input.

mod first;
mod promises;
mod second;

use super::event::{Event, Weapon};
use super::hazard::{Hazard, Kind};
use super::tuning::*;
use super::*;
use crate::palette::Palette;
use engine::date::Date;
use engine::input::Button;
use engine::random::Random;
use engine::script::Script;
use engine::setup::Setup;
use raster::{Point, point, rect};

fn start(seed: u64, players: Players) -> Rules {
    Rules::new(&Setup { seed, players, revision: RULES_REVISION, ..Setup::default() })
}

fn play(rules: &mut Rules, ticks: u64, mut steer: impl FnMut(&Rules, &mut Controls)) -> Vec<Event> {
    let (mut controls, mut events) = (Controls::default(), Vec::new());
    for _ in 0..ticks {
        steer(rules, &mut controls);
        rules.tick(controls.tick());
        events.extend(&rules.events);
        if rules.is_over() {
            break;
        }
    }
    events
}

fn falling_at(position: Point) -> Hazard {
    Hazard::new(Kind::Spike, position, point(0.0, 240.0), 0)
}

#[test]
fn the_palette_changes_with_the_day() {
    let week: Vec<Palette> = (0..7).map(|day| Palette::of(Date::from_unix_seconds(day * 86_400))).collect();
    assert!(week.windows(2).filter(|days| days[0] != days[1]).count() >= 5);
}
