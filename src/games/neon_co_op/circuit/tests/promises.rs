//! What holds in every run, whoever plays it.

use super::super::board::Gap;
use super::super::comet::{Comet, Course};
use super::super::ghost::Ghost;
use super::super::layout::{Layout, Rail};
use super::super::tuning::*;
use super::super::{NeonCircuit, bot};
use super::*;
use crate::edition::Edition;
use engine::game::{Cartridge, Skill};
use engine::game::{Game, Playback};
use engine::input::{Button, Control, Player};
use engine::random::Random;
use engine::replay::{Detail, Outcome, Recorder, Replay};
use raster::rect;

fn bot(skill: Skill) -> impl FnMut(&Rules, &mut Controls) {
    move |rules, controls| bot::drive(rules, skill, controls)
}

/// A good bot, with a monkey leaning on the controls for `rudeness` ticks in a hundred.
fn jostled(seed: u64, rudeness: usize) -> impl FnMut(&Rules, &mut Controls) {
    let (buttons, mut random): (Vec<Button>, _) = (Button::all().collect(), Random::new(seed, "monkey"));
    move |rules, controls| match random.below(100) < rudeness {
        true => controls.hold(random.pick(&buttons), random.below(3) == 0),
        false => bot::drive(rules, Skill::Good, controls),
    }
}

#[test]
fn every_layout_fits_the_stage_with_its_rails_apart_and_differs_from_the_last() {
    let stage = rect(0.0, 46.0, STAGE.x, STAGE.y - 46.0).grown(-(LUNGE_REACH - 1.0) * RAIL_SPACING);
    for (seed, number) in (0..20).flat_map(|seed| (1..7).map(move |number| (seed, number))) {
        let layout = Layout::new(seed, number, Edition::Second);
        assert_ne!(layout.middle.points, Layout::new(seed, number + 1, Edition::Second).middle.points);
        assert_eq!(layout.spur.segments(), SPUR_SEGMENTS);
        for spot in Rail::BOTH.into_iter().flat_map(|rail| layout.spots(rail)) {
            let (here, segment) = (layout.point(spot), layout.track(spot.rail).segment(spot.along as usize));
            assert!(
                stage.contains(here) && (super::super::track::length(segment) - SEGMENT_LENGTH).abs() < 1.0
            );
            let spacing = (layout.point(layout.across(spot)) - here).length();
            let least = if layout.crossings.is_empty() { RAIL_SPACING - 2.0 } else { 0.8 * RAIL_SPACING };
            assert!(
                layout.is_at_crossing(spot) || (least..RAIL_SPACING + 2.0).contains(&spacing),
                "{seed} {number} {spacing}"
            );
            let from_spur = (2..SPUR_SEGMENTS).map(|along| (layout.spur.point(along as f32) - here).length());
            assert!(from_spur.fold(f32::INFINITY, f32::min) > 2.0 * COMET_RADIUS, "{seed} {number}");
        }
    }
}

/// Whether player `index` gets an orb by some choice of turning, leaping and turning again, if the board stands still.
fn can_get_an_orb(rules: &Rules, index: usize) -> bool {
    (0..8).map(|choices| [1, 2, 4].map(|bit| choices & bit != 0)).any(|[turns, leaps, turns_on_landing]| {
        // A fresh comet, which has no earlier presses still to act on.
        let (player, mut controls) = (&rules.comets[index], Controls::default());
        let mut comet = Comet::new(&rules.board, player.spot().unwrap());
        (comet.charge, comet.way) = (player.charge, if turns { player.way.reversed() } else { player.way });
        controls.hold(Button::Of(Player::One, Control::Up), leaps);
        (0..900).any(|_| {
            comet.tick(&rules.board, controls.tick(), Player::One);
            if turns_on_landing && comet.grace_ticks == LANDING_GRACE_TICKS {
                comet.way = comet.way.reversed();
            }
            rules.board.orbs.iter().any(|orb| (orb.position - comet.position).length() <= ORB_REACH)
        })
    })
}

#[test]
fn an_orb_is_always_reachable_and_nothing_leaves_the_stage_under_any_input() {
    for seed in 0..24 {
        let (mut rules, mut steer) =
            (start(seed, Players::ALL[seed as usize % 2]), jostled(seed, [5, 30, 100][seed as usize % 3]));
        let events = play(&mut rules, RUN_TICKS + 60, |rules, controls| {
            for (index, comet) in rules.comets.iter().enumerate() {
                let is_riding = matches!(comet.course, Course::Riding(_));
                assert!(!is_riding || can_get_an_orb(rules, index), "seed {seed}, tick {}", rules.tick);
            }
            let places = rules
                .comets
                .iter()
                .map(|comet| comet.position)
                .chain(rules.spikes.iter().map(|spike| spike.position));
            places.for_each(|place| assert!(rect(0.0, 0.0, STAGE.x, STAGE.y).contains(place), "{place:?}"));
            assert_eq!(rules.spikes.len(), (rules.circuit as usize + 1).min(6));
            steer(rules, controls);
        });
        let points = events.iter().map(|event| match event {
            Event::Orb { points, .. } | Event::CircuitComplete { points, .. } => *points,
            Event::Spark { .. } => 5,
            _ => 0,
        });
        assert_eq!((events.last(), rules.tick), (Some(&Event::GameOver { score: points.sum() }), 180 * 60));
    }
}

#[test]
fn orbs_move_gaps_after_a_beats_warning_and_never_beside_a_player() {
    let (mut orbs, mut moves) = (0, 0);
    for seed in 0..8 {
        let (mut rules, mut steer) = (start(seed, Players::ALL[seed as usize % 2]), jostled(seed, 5));
        let mut before: Vec<Gap> = rules.board.gaps.clone();
        play(&mut rules, RUN_TICKS, |rules, controls| {
            let is_new = |event: &Event| matches!(event, Event::ExitOpen | Event::CircuitComplete { .. });
            for (old, new) in
                before.iter().zip(&rules.board.gaps).filter(|_| !rules.events.iter().any(is_new))
            {
                moves += usize::from(old.moving.is_none() && new.moving.is_some());
                if old.middle != new.middle {
                    assert!(
                        old.moving.is_some_and(|moving| moving.to == new.middle && moving.ticks_shown >= 30)
                    );
                    for (end, comet) in [old, new]
                        .into_iter()
                        .flat_map(|end| rules.comets.iter().map(move |comet| (end, comet)))
                    {
                        assert!(
                            (rules.board.layout.point(end.middle) - comet.position).length() > 3.0 * 40.0
                        );
                    }
                }
            }
            if !rules.events.iter().any(is_new) {
                orbs += rules.events.iter().filter(|event| matches!(event, Event::Orb { .. })).count();
            }
            before.clone_from(&rules.board.gaps);
            steer(rules, controls);
        });
    }
    // In a flurry of orbs, every gap that is clear of the players may be on the move already.
    println!("{moves} moves for {orbs} orbs");
    assert!(moves <= orbs && moves * 100 >= orbs * 95, "{moves} moves for {orbs} orbs");
}

#[test]
fn better_bots_score_more_and_all_finish_circuits_alone_and_in_pairs() {
    for players in Players::ALL {
        let skills =
            [None, Some(Skill::Novice), Some(Skill::Good), Some(Skill::Expert), Some(Skill::Perfect)];
        let totals = skills.map(|skill| {
            let score = |seed| {
                let mut rules = start(seed, players);
                play(&mut rules, RUN_TICKS, |rules, controls| {
                    skill.into_iter().for_each(|skill| bot(skill)(rules, controls))
                });
                assert_eq!(rules.circuit > 1, skill.is_some(), "{players:?} {skill:?} {seed}");
                rules.score
            };
            (0..8).map(score).sum::<u64>()
        });
        println!("{players:?}: mean scores {:?}", totals.map(|total| total / 8));
        assert!(totals.is_sorted_by(|worse, better| worse < better), "{players:?}: {totals:?}");
    }
}

fn recorded(ticks: u64) -> (Replay, Rules) {
    let (setup, mut controls, mut recorder) =
        (setup(3, Players::One), Controls::default(), Recorder::new(Detail::Buttons));
    let mut rules = Rules::new(&setup);
    for _ in 0..ticks {
        bot(Skill::Perfect)(&rules, &mut controls);
        rules.tick(recorder.record(controls.tick()));
    }
    let claim = Outcome { ticks, score: rules.score, hash: rules.hash() };
    (
        Replay {
            program: "neon-circuit".into(),
            seed: setup.seed,
            choices: NeonCircuit::label().choices(&setup),
            claim,
            script: recorder.script(),
        },
        rules,
    )
}

#[test]
fn a_ghost_retraces_a_run_that_finished_a_circuit_and_changes_nothing() {
    let setup = setup(3, Players::One);
    assert!(Ghost::of(&setup, &recorded(300).0).is_none());
    let (replay, rules) = recorded(2400);
    let ghost = Ghost::of(&setup, &replay).unwrap();
    assert_eq!(
        (ghost.at(2400).places, ghost.at(2401).places),
        ([Some(rules.comets[0].position), None], [None; 2])
    );
    assert_eq!(ghost.at(9000).score, rules.score);
    let mut game = Cartridge::of::<NeonCircuit>().start(setup);
    game.add_ghost(&setup, &replay).unwrap();
    let mut haunted = Playback::new(game, replay.script.clone());
    (0..2400).for_each(|_| haunted.advance());
    assert_eq!(haunted.game.hash(), rules.hash());
}

fn median_score(players: Players, seeds: u64, steer: &dyn Fn(&Rules, &mut Controls)) -> u64 {
    let score = |seed| {
        let mut rules = start(seed, players);
        play(&mut rules, RUN_TICKS, steer);
        rules.score
    };
    let mut scores: Vec<u64> = (0..seeds).map(score).collect();
    scores.sort();
    scores[scores.len() / 2]
}

#[test]
fn medians_rise_with_skill_and_perfect_scores_half_as_much_again_as_good() {
    for players in Players::ALL {
        let medians = [Skill::Novice, Skill::Good, Skill::Expert, Skill::Perfect]
            .map(|skill| median_score(players, 21, &|rules, controls| bot::drive(rules, skill, controls)));
        println!("{players:?}: {medians:?}");
        assert!(medians.is_sorted_by(|worse, better| worse < better) && 2 * medians[3] >= 3 * medians[1]);
    }
}

#[test]
fn no_rhythm_that_ignores_the_screen_scores_a_third_of_good() {
    let good = median_score(Players::One, 21, &|rules, controls| bot::drive(rules, Skill::Good, controls));
    let turns =
        [(Control::Down, u64::MAX), (Control::Down, 130), (Control::Down, 420), (Control::Left, 1100)];
    for (leap_ticks, (turn, turn_ticks)) in
        [2, 8, 40, 75, RUN_TICKS].into_iter().flat_map(|ticks| turns.map(|turn| (ticks, turn)))
    {
        let blind = median_score(Players::One, 9, &|rules, controls| {
            controls.hold(Control::Up.button(), rules.tick % leap_ticks < leap_ticks / 2);
            controls.hold(turn.button(), rules.tick % turn_ticks == 1);
        });
        println!("Up every {leap_ticks}, {turn:?} every {turn_ticks}: {blind} of {good}");
        assert!(3 * blind < good);
    }
}

#[test]
fn the_next_orb_is_often_behind_and_often_ahead() {
    let (mut behind, mut all) = (0, 0);
    for seed in 0..4 {
        play(&mut start(seed, Players::One), RUN_TICKS, |rules, controls| {
            let (comet, board) = (&rules.comets[0], &rules.board);
            if let ([Event::Orb { .. }], [orb]) = (&rules.events[..], &board.orbs[..]) {
                let [ahead, back] = [comet.way, comet.way.reversed()]
                    .map(|way| comet.distance_to(orb.spot, way, board).unwrap_or(f32::INFINITY));
                behind += usize::from(back < ahead);
                all += 1;
            }
            bot::drive(rules, Skill::Good, controls);
        });
    }
    println!("{behind} of {all}");
    assert!((40..=65).contains(&(100 * behind / all)));
}
