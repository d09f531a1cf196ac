//! The first revision.

use super::*;
use crate::wave::tuning::first;

fn start(seed: u64, players: Players) -> Rules {
    Rules::new(&Setup { seed, players, revision: 1, ..Setup::default() })
}

#[test]
fn both_players_move_on_the_same_tick_and_a_diagonal_is_no_faster() {
    let (mut rules, mut script) =
        (start(0, Players::Two), Script::parse("0 press left\n0 press p2.right\n0 press p2.up").unwrap());
    play(&mut rules, 1, |rules, controls| script.play(rules.tick, controls));
    let moves = [0, 1].map(|player| rules.players[player] - first::PAIR_STARTS[player]);
    assert!(
        (moves[0] - point(-4.0, 0.0)).length() < 1e-3 && (moves[1] - point(2.8284, -2.8284)).length() < 1e-3,
        "{moves:?}"
    );
}

#[test]
fn a_wave_is_three_from_the_top_and_one_from_each_side_after_half_a_seconds_warning() {
    let mut rules = start(0, Players::One);
    assert_eq!(play(&mut rules, 30, |_, _| {}), [Event::Wave { size: 5 }]);
    let places: Vec<Point> = rules.hazards.iter().map(|spike| spike.position).collect();
    assert!(places[..3].iter().all(|place| place.y == -20.0) && places[3].x == -20.0 && places[4].x == 980.0);
    play(&mut rules, 1, |_, _| {});
    assert!(
        rules
            .hazards
            .iter()
            .zip(places)
            .all(|(spike, was)| (2.0..4.0).contains(&(spike.position - was).length()))
    );
    rules.tick = 1200;
    assert_eq!(play(&mut rules, 1, |_, _| {}), [Event::Wave { size: 6 }]);
}

#[test]
fn a_hit_on_either_costs_the_shared_health_and_shields_both() {
    let mut rules = start(0, Players::Two);
    rules.hazards =
        vec![falling_at(first::PAIR_STARTS[1]), falling_at(first::PAIR_STARTS[0] - point(0.0, 60.0))];
    let events = play(&mut rules, 50, |_, _| {});
    assert_eq!((rules.health, rules.immunity_ticks, rules.score), (2, 41, 50), "{events:?}");
}

#[test]
fn a_near_miss_is_worth_five_once() {
    for (offset, score) in [(22.5, 55), (41.9, 55), (42.5, 50)] {
        let mut rules = start(0, Players::One);
        rules.hazards = vec![falling_at(LONE_START + point(offset, -60.0))];
        play(&mut rules, 50, |_, _| {});
        assert_eq!(rules.score, score, "{offset}");
    }
}

#[test]
fn under_random_input_nobody_leaves_the_stage_and_nothing_scores_after_the_end() {
    let buttons: Vec<Button> = Button::all().collect();
    for seed in 0..30 {
        let (mut rules, mut random) = (start(seed, Players::Two), Random::new(seed, "monkey"));
        let events = play(&mut rules, 36_000, |rules, controls| {
            assert!(rules.players.iter().all(|&player| rect(20.0, 20.0, 920.001, 500.001).contains(player)));
            controls.hold(random.pick(&buttons), random.below(3) == 0);
        });
        let sparks = events.iter().filter(|event| matches!(event, Event::Spark { .. })).count() as u64;
        assert_eq!(events.last(), Some(&Event::GameOver { score: rules.tick - 1 + 5 * sparks }));
        let hash = rules.hash();
        assert!(
            play(&mut rules, 1, |_, controls| controls.hold(buttons[0], true)).is_empty()
                && rules.hash() == hash
        );
    }
}

#[test]
fn better_bots_score_more_and_all_beat_standing_still_alone_and_in_pairs() {
    for players in [Players::One, Players::Two] {
        let totals =
            [None, Some(Skill::Novice), Some(Skill::Good), Some(Skill::Expert), Some(Skill::Perfect)].map(
                |skill| {
                    let score = |seed| {
                        let mut rules = start(seed, players);
                        play(&mut rules, 36_000, |rules, controls| {
                            skill.into_iter().for_each(|skill| first_bot::drive(rules, skill, controls))
                        });
                        rules.score
                    };
                    (0..6).map(score).sum::<u64>()
                },
            );
        println!("{players:?}: mean scores {:?}", totals.map(|total| total / 6));
        assert!(totals.is_sorted_by(|worse, better| worse < better), "{players:?}: {totals:?}");
    }
}

#[test]
fn a_held_pointer_draws_player_one_to_it_at_the_usual_speed() {
    let (mut rules, mut script) =
        (start(0, Players::One), Script::parse("0 point 540 378\n0 press click").unwrap());
    let mut controls = Controls::default();
    script.play(0, &mut controls);
    for x in [520.0, 540.0] {
        (0..10).for_each(|_| rules.tick(controls.tick()));
        assert!((rules.players[0] - point(x, 378.0)).length() < 0.01);
    }
}
