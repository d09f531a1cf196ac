//! The second revision's rules, one by one.

use super::*;
use crate::wave::tides::{RUN_TICKS, TIDES};

/// Plays `script` for `ticks`, from where the run is.
fn follow(rules: &mut Rules, ticks: u64, script: &str) -> Vec<Event> {
    let (mut script, first_tick) = (Script::parse(script).unwrap(), rules.tick);
    play(rules, ticks, |rules, controls| script.play(rules.tick - first_tick, controls))
}

fn still(kind: Kind, position: Point) -> Hazard {
    Hazard::new(kind, position, Point::ZERO, 0)
}

fn destroyed(events: &[Event]) -> Vec<(Kind, Weapon)> {
    let victim = |event: &Event| match *event {
        Event::Destroyed { kind, by, .. } => Some((kind, by)),
        _ => None,
    };
    events.iter().filter_map(victim).collect()
}

#[test]
fn every_fifth_spark_raises_the_multiplier_and_the_twentieth_charges_the_blast() {
    let mut rules = start(0, Players::One);
    rules.hazards =
        (0..20).map(|place| falling_at(LONE_START + point(30.0, -40.0 - 4.0 * place as f32))).collect();
    let events = follow(&mut rules, 50, "");
    assert_eq!(rules.score, 50 + 5 * (50 + 100 + 150 + 200));
    assert_eq!((rules.multiplier(), events.last()), (5, Some(&Event::Charged)));
}

#[test]
fn a_hit_halves_the_streak_and_three_idle_seconds_cost_a_step_but_not_in_a_rest() {
    let mut rules = start(0, Players::One);
    rules.streak = 40;
    rules.hazards = vec![falling_at(LONE_START)];
    follow(&mut rules, 1, "");
    assert_eq!((rules.health, rules.multiplier()), (2, 5));
    for (tick, multiplier) in [(TIDE_TICKS, 5), (LAST_WAVE_TICK + 1, 4)] {
        rules.tick = tick;
        rules.hazards = vec![still(Kind::Spike, point(100.0, 100.0))];
        follow(&mut rules, COOLING_TICKS.into(), "");
        assert_eq!(rules.multiplier(), multiplier);
    }
}

#[test]
fn either_player_fires_a_charged_blast_which_destroys_what_is_near_them() {
    for (button, player) in [("a", 0), ("p2.a", 1)] {
        for (charge, victims) in [(SPARKS_PER_BLAST - 1, 0), (SPARKS_PER_BLAST, 1)] {
            let mut rules = start(0, Players::Two);
            rules.charge = charge;
            rules.hazards =
                [240.0, 260.0].map(|up| still(Kind::Dart, PAIR_STARTS[player] - point(0.0, up))).into();
            let events = follow(&mut rules, 40, &format!("0 tap {button}"));
            assert_eq!(destroyed(&events), [(Kind::Dart, Weapon::Blast)][..victims], "{button}");
            assert_eq!((rules.charge == 0, rules.score), (victims == 1, 40 + 10 * victims as u64));
        }
    }
}

#[test]
fn the_tether_cuts_only_spikes_and_only_between_players_who_are_near_enough() {
    let above = point(480.0, 258.0);
    for (kind, position, script, is_cut) in [
        (Kind::Spike, above, "", true),
        (Kind::Dart, above, "", false),
        (Kind::Spike, above + point(160.0, 0.0), "", false),
        (Kind::Spike, above, "0 press left\n16 release left", true),
        (Kind::Spike, above, "0 press left\n18 release left", false),
    ] {
        let mut rules = start(0, Players::Two);
        rules.hazards = vec![Hazard { kind, ..falling_at(position) }];
        let victims = destroyed(&follow(&mut rules, 50, script));
        assert_eq!(victims, [(kind, Weapon::Tether)][..is_cut.into()], "{kind:?}, {script}");
    }
}

#[test]
fn a_dart_keeps_the_aim_that_it_took_but_a_seeker_follows() {
    let run = |kind, speed, script| {
        let mut rules = start(0, Players::One);
        let mut hazard = Hazard::new(kind, point(200.0, 200.0), point(speed, 0.0), WARNING_TICKS);
        let (mut script, mut controls) = (Script::parse(script).unwrap(), Controls::default());
        (0..300).any(|tick| {
            script.play(tick, &mut controls);
            rules.hazards.clear();
            rules.tick(controls.tick());
            hazard.fly(&rules.players);
            hazard.gap(&rules.players) < 0.0
        })
    };
    let sidestep = "40 press down\n55 release down";
    assert!(run(Kind::Dart, DART_SPEED, "") && !run(Kind::Dart, DART_SPEED, sidestep));
    assert!(run(Kind::Seeker, 150.0, sidestep) && !run(Kind::Spike, 150.0, sidestep));
}

#[test]
fn a_serpent_winds_to_both_sides_and_a_mine_lies_still_until_it_bursts() {
    let mut link = Hazard::new(Kind::Serpent, Point::ZERO, point(150.0, 0.0), 0);
    let heights = [26, 52].map(|ticks| {
        (0..ticks).for_each(|_| link.fly(&[]));
        link.position.y
    });
    assert!(heights[0] > 50.0 && heights[1] < -50.0, "{heights:?}");

    let (mut rules, position) = (start(0, Players::One), point(200.0, 200.0));
    rules.tick = TIDE_TICKS;
    rules.hazards = vec![Hazard::new(Kind::Mine, position, point(120.0, 0.0), 0)];
    assert_eq!(follow(&mut rules, MINE_FUSE_TICKS.into(), ""), [Event::MineBurst { position }]);
    follow(&mut rules, 30, "");
    assert_eq!(rules.hazards.len(), 6);
    assert!(rules.hazards.iter().all(|shard| (shard.position.distance(position) - 60.0).abs() < 0.1));
}

#[test]
fn an_ebb_clears_the_field_and_mends_only_after_a_flawless_tide() {
    for (hazard, health) in [(falling_at(point(100.0, 100.0)), 3), (falling_at(LONE_START), 1)] {
        let mut rules = start(0, Players::One);
        (rules.tick, rules.health, rules.hazards) = (TIDE_TICKS - 2, 2, vec![hazard]);
        follow(&mut rules, 2, "");
        assert_eq!((rules.health, rules.score, rules.hazards.len()), (health, 102, 0));
    }
}

#[test]
fn each_tide_opens_with_a_rest_the_first_five_bring_a_new_enemy_and_the_last_ends_in_victory() {
    let (mut rules, mut controls) = (start(3, Players::One), Controls::default());
    let mut first_seen = Vec::new();
    while !rules.is_over() {
        rules.immunity_ticks = IMMUNITY_TICKS;
        rules.tick(controls.tick());
        assert!(rules.tide() == 0 || rules.tick % TIDE_TICKS > REST_TICKS || rules.hazards.is_empty());
        for hazard in &rules.hazards {
            // Only a mine's shards come with no warning of their own.
            let is_new = hazard.wave_tick + 1 == rules.tick;
            assert!(!is_new || hazard.warning_ticks >= WARNING_TICKS);
            if first_seen.iter().all(|&(kind, _)| kind != hazard.kind) {
                first_seen.push((hazard.kind, rules.tide()));
            }
        }
    }
    assert_eq!(first_seen, (0..5).map(|tide| (TIDES[tide].emblem, tide)).collect::<Vec<_>>());
    let score = RUN_TICKS + 8 * 100 + 3 * 500;
    assert_eq!(rules.events[1..], [Event::Victory { points: 1500 }, Event::GameOver { score }]);
}

#[test]
fn under_random_input_nobody_goes_under_the_scores_and_every_point_is_accounted_for() {
    let buttons: Vec<Button> = Button::all().collect();
    for seed in 0..30 {
        let (mut rules, mut random) = (start(seed, Players::Two), Random::new(seed, "monkey"));
        let events = play(&mut rules, RUN_TICKS, |rules, controls| {
            assert!(rules.players.iter().all(|&player| rect(20.0, 80.0, 920.001, 440.001).contains(player)));
            controls.hold(random.pick(&buttons), random.below(3) == 0);
        });
        let points: u64 = as_json(&events).iter().filter_map(|event| event["points"].as_u64()).sum();
        assert_eq!(events.last(), Some(&Event::GameOver { score: rules.tick - 1 + points }));
    }
}
