//! Meltdown's programme, as the trace shows it. The search here uses none of the spawner's geometry.

use serde_json::Value;

use super::*;
use crate::rules::formation::shapes::SHAPES;
use crate::rules::practice;
use crate::rules::tuning::MOST_BITS;

const PAST_THE_SINGULARITY: u64 = 215 * 60;

/// A stage, from the numbers in the manual.
struct Stage {
    width: f64,
    height: f64,
    most_steps: i32,
}

impl Stage {
    fn of(orientation: Orientation) -> Stage {
        match orientation {
            Orientation::Landscape => Stage { width: 960.0, height: 540.0, most_steps: 72 },
            Orientation::Portrait => Stage { width: 540.0, height: 960.0, most_steps: 40 },
        }
    }

    /// For each of his places from left to right, whether a bit of `state` is on it. Shattered ones count.
    fn blocked(&self, state: &Value) -> Vec<bool> {
        let his_width = 0.12 * self.width;
        let top = 0.88 * self.height - 0.4 * 1.5 * his_width;
        let bottom = 0.88 * self.height + 0.2 * 1.5 * his_width;
        let mut blocked = vec![false; 2 * self.most_steps as usize + 1];
        for bit in state["bits"].as_array().unwrap() {
            let [x, y, size] = ["x", "y", "size"].map(|name| bit[name].as_f64().unwrap());
            if y + 0.3 * size > top && y - 0.3 * size < bottom {
                for (is_blocked, steps) in blocked.iter_mut().zip(-self.most_steps..) {
                    let his_x = self.width / 2.0 + f64::from(steps) * 350.0 / 60.0;
                    *is_blocked |= (his_x - x).abs() < 0.35 * his_width + 0.3 * size;
                }
            }
        }
        blocked
    }
}

/// Where he can be a tick later, walking.
fn step(reached: &[bool], blocked: &[bool]) -> Vec<bool> {
    let is_near =
        |place: usize| reached[place.saturating_sub(1)..reached.len().min(place + 2)].contains(&true);
    (0..reached.len()).map(|place| is_near(place) && !blocked[place]).collect()
}

/// `SURVIVAL_SEEDS=100` runs the full check.
#[test]
fn a_search_of_the_trace_walks_past_the_singularity_even_from_either_wall_at_each_warning() {
    for (seed, orientation) in seeds_and_orientations(2) {
        let stage = Stage::of(orientation);
        let places = 2 * stage.most_steps as usize + 1;
        let only = |start: usize| (0..places).map(|place| place == start).collect::<Vec<bool>>();
        let mut walkers = vec![only(places / 2)];
        let mut warning_tick = None;
        let mut rules = meltdown(seed, orientation);
        play(&mut rules, PAST_THE_SINGULARITY, |rules, controls| {
            let tick = rules.rain.tick;
            let blocked = stage.blocked(&trace::state(rules));
            for walker in walkers.iter_mut().filter(|_| tick > 0) {
                *walker = step(walker, &blocked);
                assert!(walker.contains(&true), "seed {seed}, {orientation:?}: walled in on tick {tick}");
            }
            if trace::events(rules)
                .iter()
                .any(|line| line["event"] == "formation" || line["event"] == "singularity")
            {
                walkers.truncate(1);
                walkers.extend([only(0), only(places - 1)]);
                warning_tick = Some(tick);
            }
            if warning_tick.is_some_and(|warned| tick < warned + 150) {
                assert!(
                    !blocked.contains(&true),
                    "seed {seed}, {orientation:?}: no clear run on tick {tick}"
                );
            }
            bot::drive(rules, Skill::Perfect, controls);
        });
        assert_eq!(rules.rain.tick, PAST_THE_SINGULARITY);
    }
}

#[test]
fn at_every_tick_practice_starts_him_where_the_trace_shows_a_way_on() {
    for (seed, orientation) in seeds_and_orientations(1).chain([(89, Orientation::Landscape)]) {
        for mode in MODES {
            let stage = Stage::of(orientation);
            let mut rules = Rules::new(&setup(mode, seed, orientation));
            let mut ticks = Vec::new();
            while rules.rain.tick < PAST_THE_SINGULARITY {
                rules.rain.begin_tick(&mut Default::default());
                rules.rain.end_tick();
                ticks.push((practice::safe_place(&rules.rain), stage.blocked(&trace::state(&rules))));
            }
            let mut can_go_on = vec![true; 2 * stage.most_steps as usize + 1];
            for (tick, (steps, blocked)) in ticks.iter().enumerate().rev() {
                can_go_on = step(&can_go_on, blocked);
                assert!(
                    can_go_on[(steps + stage.most_steps) as usize],
                    "{} {orientation:?}, seed {seed}, tick {tick}",
                    mode.name
                );
            }
        }
    }
}

#[test]
fn each_loop_has_every_formation_once_on_time_in_the_seeds_own_order() {
    let order = |seed| {
        let mut rules = meltdown(seed, Orientation::Portrait);
        let events = play(&mut rules, 10_801, bot(Skill::Perfect));
        let ticks = ticks_of(&events, |event| matches!(event, Event::Formation { .. }));
        assert_eq!(ticks, (1..=11).map(|count| count * 900).collect::<Vec<_>>());
        let name = |&(_, event): &(u64, Event)| {
            if let Event::Formation { name } = event { Some(name) } else { None }
        };
        events.iter().filter_map(name).collect::<Vec<_>>()
    };
    let first = order(0);
    assert!(SHAPES.iter().all(|shape| first.contains(&shape.name)));
    assert_ne!(first, order(1));
}

#[test]
fn bits_appear_above_the_stage_are_never_too_many_and_have_all_passed_by_dawn() {
    for (seed, orientation) in seeds_and_orientations(6) {
        let mut rain = meltdown(seed, orientation).rain;
        let mut slack = f64::INFINITY;
        while rain.tick < 12_000 + 359 {
            rain.begin_tick(&mut Default::default());
            let place = format!("seed {seed}, {orientation:?}, tick {}", rain.tick);
            let mut fresh = rain.bits.iter().filter(|bit| bit.spawn_tick == rain.tick);
            assert!(fresh.all(|bit| bit.spawn_y + bit.size / 2.0 < 0.0), "{place}");
            assert!(rain.bits.len() <= MOST_BITS, "{place}: {}", rain.bits.len());
            rain.end_tick();
            assert!(rain.tick < 12_000 || rain.hazards().count() == 0, "{place}");
            if rain.tick.is_multiple_of(900) && rain.tick <= 7200 {
                let way = &rain.formations.as_ref().unwrap().way;
                assert!(std::mem::replace(&mut slack, way.slack) > way.slack, "{place}: no tighter");
            }
        }
    }
}
