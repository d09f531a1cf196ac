//! The rules of Rush.

use super::*;
use crate::rules::district::{DISTRICTS, District};
use crate::rules::maze::HEARTH;

fn rush(seed: u64) -> Rules {
    Rules::new(&Setup { seed, mode: &crate::rules::rush::RUSH, ..Setup::default() })
}

fn gear(rules: &Rules) -> u32 {
    rules.rush.as_ref().unwrap().gear
}

/// Puts him on `tile` for a tick, and returns what that brought.
fn visit(rules: &mut Rules, tile: Tile) -> Vec<Event> {
    rules.player = Walker::at(tile, Heading::Up);
    play_script(rules, 1, "").into_iter().map(|(_, event)| event).collect()
}

/// Returns what the last dot brought.
fn clear(rules: &mut Rules, district: District) -> Vec<Event> {
    keep_ghosts_at_home(rules);
    rules.ghosts[0].walker = Walker::at(HEARTH, Heading::Up);
    let dots: Vec<Tile> = rules.dots_in(district).collect();
    dots.into_iter().map(|dot| visit(rules, dot)).last().unwrap()
}

#[test]
fn every_trail_is_one_unbranched_line() {
    for (seed, district) in (0..40).flat_map(|seed| District::ALL.map(|district| (seed, district))) {
        let rules = rush(seed);
        let dots: Vec<Tile> = rules.dots_in(district).collect();
        let neighbours = |dot: &Tile| dots.iter().filter(|other| dot.squared_distance(**other) == 1).count();
        assert!(dots.len() >= 12, "seed {seed}, {district:?}: {dots:?}");
        assert!(dots.iter().all(|dot| dot.is_street() && (1..=2).contains(&neighbours(dot))));
        assert_eq!(dots.iter().filter(|dot| neighbours(dot) == 1).count(), 2, "seed {seed}, {district:?}");
    }
}

#[test]
fn clearing_a_district_lights_it_speeds_him_up_and_refills_the_one_before() {
    use District::*;
    let mut rules = rush(0);
    assert_eq!(
        clear(&mut rules, Docks),
        [Event::EatDot, Event::DistrictCleared { district: Docks, points: 100 }]
    );
    assert_eq!(clear(&mut rules, Casinos).last(), Some(&Event::DistrictRefilled { district: Docks }));
    assert!(rules.dots_in(Docks).count() >= 12 && rules.dots_in(Casinos).count() == 0);
    assert_eq!(rules.state()["lit"], serde_json::json!(["docks", "casinos"]));

    rules.player = Walker::at(START, Heading::Right);
    play_script(&mut rules, 25, "");
    assert_eq!(rules.player.position().x - START.centre().x, 75.0 * 1.08);
}

#[test]
fn lighting_all_six_pays_more_each_time_and_dims_the_city_again() {
    let mut rules = rush(1);
    for level in [1, 2] {
        for &district in &District::ALL[..DISTRICTS - 1] {
            assert!(!clear(&mut rules, district).contains(&Event::LevelComplete { level }));
        }
        let dots = rules.dots_in(District::Casinos).count() as u64;
        let expected = rules.score + (dots + 10) * rules.dot_points() + 2000 * u64::from(level);
        assert!(clear(&mut rules, District::Casinos).contains(&Event::LevelComplete { level }));
        assert_eq!((rules.score, rules.is_lit), (expected, [false; DISTRICTS]));
    }
    assert_eq!(rules.dot_points(), 50);
}

#[test]
fn ghosts_in_a_row_double_across_pellets_until_the_power_ends() {
    let mut rules = rush(0);
    keep_ghosts_at_home(&mut rules);
    let eat_a_ghost = |rules: &mut Rules| {
        rules.food[START.index()] = Food::Pellet;
        rules.ghosts[0].is_eaten = false;
        rules.ghosts[0].walker = Walker::at(START, Heading::Left);
        let before = rules.score;
        visit(rules, START);
        rules.ghosts[0].waiting_ticks = u32::MAX;
        rules.score - before - PELLET_POINTS
    };
    assert_eq!([(); 5].map(|()| eat_a_ghost(&mut rules)), [400, 800, 1600, 3200, 3200]);
    play_script(&mut rules, RUSH_POWER_TICKS.into(), "");
    assert_eq!(eat_a_ghost(&mut rules), 400);
}

#[test]
fn a_death_halves_the_speed_that_was_gained() {
    let mut rules = rush(0);
    for &district in &District::ALL[..4] {
        clear(&mut rules, district);
    }
    rules.ghosts[0].walker = Walker::at(START, Heading::Left);
    assert_eq!(gear(&rules), 4);
    assert_eq!(visit(&mut rules, START), [Event::CollideGhost { lives: 2 }]);
    assert_eq!(gear(&rules), 2);
}

fn median(values: impl Iterator<Item = u64>) -> u64 {
    let mut values: Vec<u64> = values.collect();
    values.sort_unstable();
    values[values.len() / 2]
}

/// Returns how the run ended, and how many dots were eaten in each sixth of the clock.
fn bots_run(seed: u64, skill: Skill) -> (Rules, [u64; 6]) {
    let (mut rules, mut bot) = (rush(seed), Bot::default());
    let mut dots = [0; 6];
    play(&mut rules, 9000, |_, rules, controls| {
        if rules.events.contains(&Event::EatDot) {
            dots[((CLOCK_TICKS - rules.clock_ticks) * 6 / CLOCK_TICKS) as usize] += 1;
            let is_stocked = |&district: &District| rules.dots_in(district).next().is_some();
            assert!(District::ALL.into_iter().filter(is_stocked).count() >= DISTRICTS - 1);
        }
        bot.drive(rules, skill, controls);
    });
    (rules, dots)
}

/// `RUSH_SEEDS` sets how many runs each bot plays.
#[test]
fn the_bots_medians_rise_and_a_run_never_winds_down() {
    let seeds = std::env::var("RUSH_SEEDS").map_or(21, |seeds| seeds.parse().unwrap());
    let [novice, good, expert, perfect] =
        [Skill::Novice, Skill::Good, Skill::Expert, Skill::Perfect].map(|skill| {
            let runs: Vec<_> = (0..seeds).map(|seed| bots_run(seed, skill)).collect();
            let score = median(runs.iter().map(|(rules, _)| rules.score));
            let districts =
                median(runs.iter().map(|(rules, _)| rules.rush.as_ref().unwrap().districts_cleared.into()));
            let survivors = runs.iter().filter(|(rules, _)| rules.has_survived());
            println!(
                "{skill:?}: {score} points, {districts} districts, {} survived",
                survivors.clone().count()
            );
            if skill == Skill::Perfect {
                let dots =
                    [0, 1, 2, 3, 4, 5].map(|sixth| median(survivors.clone().map(|(_, dots)| dots[sixth])));
                println!("dots in each 20 seconds: {dots:?}");
                assert!(dots[5] > dots[0]);
            }
            score
        });
    assert!(0 < novice && novice < good && good < expert && expert < perfect);
    assert!(2 * perfect >= 3 * good);
}
