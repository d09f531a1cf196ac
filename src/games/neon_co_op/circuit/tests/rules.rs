//! Each rule, on a board that is set up for it.

use super::super::board::Gap;
use super::super::comet::{Comet, Course};
use super::super::layout::{Rail, Spot, Way};
use super::super::rules::Cause;
use super::super::spike::{Aim, Crossing, Spike};
use super::super::tuning::*;
use super::*;
use crate::edition::Edition;
use engine::input::{Action, Button, Control};
use engine::random::Random;

fn outer(along: f32) -> Spot {
    Spot { rail: Rail::Outer, along }
}

/// Comets at 2 on the outer rail, whose gaps are at 12 and 40. There are no spikes, and the orbs are those given.
fn staged(players: Players, orbs: &[f32]) -> Rules {
    let mut rules = start(0, players);
    rules.spikes.clear();
    rules.board.gaps.retain(|gap| gap.middle.rail == Rail::Inner);
    rules.board.gaps.extend([12.5, 40.5].map(|along| Gap { middle: outer(along), moving: None }));
    rules.board.orbs.clear();
    orbs.iter().for_each(|&along| rules.board.put_orb(outer(along)));
    rules.comets.fill(Comet::new(&rules.board, outer(2.0)));
    rules
}

fn idle(rules: &mut Rules, ticks: u64) -> Vec<Event> {
    play(rules, ticks, |_, _| {})
}

fn hold(rules: &mut Rules, ticks: u64, control: Control) -> Vec<Event> {
    play(rules, ticks, |_, controls| controls.hold(control.button(), true))
}

fn points(events: &[Event]) -> Vec<u64> {
    events
        .iter()
        .filter_map(|event| if let Event::Orb { points, .. } = event { Some(*points) } else { None })
        .collect()
}

#[test]
fn left_and_right_mean_left_and_right_on_either_half_of_the_loop() {
    for (player, (control, side)) in [0, 1]
        .into_iter()
        .flat_map(|player| [(Control::Left, -1.0), (Control::Right, 1.0)].map(|key| (player, key)))
    {
        let mut rules = start(0, Players::Two);
        rules.comets.swap(0, player);
        let from = rules.comets[0].position;
        hold(&mut rules, 10, control);
        let moved = rules.comets[0].position - from;
        assert!(moved.x * side > 20.0 && (moved.length() - 40.0).abs() < 1.0, "{moved:?}");
    }
}

#[test]
fn an_uncharged_gap_turns_a_comet_back_halves_its_trail_and_shields_it() {
    let mut rules = staged(Players::One, &[44.5]);
    rules.comets[0].trail_segments = 2;
    assert_eq!(hold(&mut rules, 105, Control::Up), [Event::Hit { player: 1, cause: Cause::Gap }]);
    let comet = &rules.comets[0];
    assert_eq!((comet.way, comet.trail_segments), (Way::Anticlockwise, 1));
    assert!((83..=86).contains(&comet.immunity_ticks));
}

#[test]
fn one_charge_jumps_and_two_hop_and_either_doubles_the_next_orb_only() {
    for (charge, event, rail) in
        [(1, Event::Jump { player: 1 }, Rail::Outer), (2, Event::Hop { player: 1 }, Rail::Inner)]
    {
        let mut rules = staged(Players::One, &[44.5]);
        rules.comets[0].charge = charge;
        // A tap a little too early still counts.
        let events = play(&mut rules, 80, |rules, controls| {
            if rules.tick == 60 {
                controls.apply(&Action::Tap(Control::Up.button()));
            }
        });
        let landing = rules.comets[0].spot().unwrap();
        assert_eq!((&events[..], landing.rail, rules.comets[0].charge), (&[event][..], rail, 0));
        rules.board.orbs.clear();
        [0.5, 1.8]
            .into_iter()
            .for_each(|ahead| rules.board.put_orb(rules.board.layout.moved(landing, Way::Clockwise, ahead)));
        assert_eq!(points(&idle(&mut rules, 75))[..2], [20, 20]);
    }
}

#[test]
fn an_orb_within_two_seconds_of_either_players_last_is_worth_more() {
    for (edition, wait, second) in [
        (Edition::First, 119, 30),
        (Edition::First, 120, 10),
        (Edition::Second, 119, 20),
        (Edition::Second, 120, 10),
    ] {
        let mut rules = staged(Players::Two, &[2.0]);
        rules.edition = edition;

        rules.comets[1] = Comet::new(&rules.board, outer(14.0));
        rules.comets.iter_mut().for_each(|comet| comet.immunity_ticks = 200);
        let mut events = idle(&mut rules, 1);
        for _ in 0..wait {
            rules.board.orbs.clear();
            events.extend(idle(&mut rules, 1));
        }
        rules.board.put_orb(rules.comets[1].spot().unwrap());
        events.extend(idle(&mut rules, 1));
        assert_eq!(points(&events), [10, second]);
    }
}

#[test]
fn every_fifth_orb_lengthens_the_trail_which_quickens_the_comet_up_to_a_soft_limit() {
    let mut rules = staged(Players::One, &[3.0, 4.0, 5.0, 6.0, 7.0]);
    idle(&mut rules, 50);
    let comet = &mut rules.comets[0];
    assert_eq!((comet.charge, comet.trail_segments, comet.speed(), rules.board.laid), (2, 3, 252.0, 5));
    let speeds = [1, 2, 12, 13].map(|trail_segments| {
        comet.trail_segments = trail_segments;
        comet.speed()
    });
    assert_eq!(speeds, [240.0, 240.0, 360.0, 363.0]);
}

#[test]
fn a_spike_warns_for_a_beat_and_then_hits_or_sparks_or_misses() {
    let hit = Event::Hit { player: 1, cause: Cause::Spike };
    for (ahead, hits, score) in [(4.1, true, 0), (5.7, false, 5), (1.5, false, 0)] {
        let mut rules = staged(Players::One, &[44.5]);
        let to = outer(2.0 + ahead);
        let mut spike =
            Spike::new(&rules.board.layout, rules.board.layout.across(to), &mut Random::new(0, ""));
        spike.crossing = Some(Crossing { aim: Aim::Lunge, to, ticks: 0 });
        rules.spikes.push(spike);
        idle(&mut rules, BEAT_TICKS.into());
        assert_eq!(rules.spikes[0].position, spike.position);
        assert_eq!((idle(&mut rules, 54).contains(&hit), rules.score), (hits, score), "{ahead}");
    }
}

#[test]
fn a_pair_must_reach_the_exit_within_three_seconds_of_each_other() {
    for (wait, circuit) in [(PARTNER_TICKS - 1, 2), (PARTNER_TICKS, 1)] {
        let mut rules = staged(Players::Two, &[]);
        rules.comets[0].course = Course::AtExit { ticks_waited: 0 };
        idle(&mut rules, wait.into());
        rules.comets[1].course = Course::OnSpur { along: 14.99 };
        idle(&mut rules, 1);
        assert_eq!(rules.circuit, circuit);
        assert!(matches!(rules.comets[0].course, Course::Flying(_)), "on to the next, or back to the rails");
    }
}

#[test]
fn a_key_never_turns_a_comet_that_is_already_drifting_its_way_and_down_always_does() {
    let rules = staged(Players::One, &[]);
    for spot in rules
        .board
        .layout
        .spots(Rail::Outer)
        .filter(|&spot| Way::BOTH.iter().all(|&way| rules.board.room(spot, way) > 0.6))
    {
        let way_after = |control| {
            let mut rules = rules.clone();
            rules.comets[0] = Comet::new(&rules.board, spot);
            hold(&mut rules, 1, control);
            rules.comets[0].way
        };
        let (drift, left) = (rules.board.layout.heading(spot, Way::Clockwise).x, way_after(Control::Left));
        assert!(drift.abs() <= UPRIGHT_SLANT || (left == Way::Clockwise) == (drift < 0.0));
        assert_eq!(
            [way_after(Control::Right), way_after(Control::Down)],
            [left.reversed(), Way::Anticlockwise]
        );
    }
}

#[test]
fn a_pair_that_misses_at_the_exit_meets_at_the_next_try_without_turning() {
    for lead in [3.0, 12.0, 25.0] {
        let mut rules = staged(Players::Two, &[]);
        (0..SPUR_SEGMENTS).for_each(|_| rules.board.reroute(&[], &mut Random::new(0, "")));
        rules.comets[1] = Comet::new(
            &rules.board,
            rules.board.layout.moved(rules.board.layout.junction, Way::Anticlockwise, lead),
        );
        rules.comets[0].course = Course::AtExit { ticks_waited: PARTNER_TICKS - 2 };
        idle(&mut rules, 480);
        assert_eq!(rules.circuit, 2, "{lead}");
    }
}

#[test]
fn a_click_ahead_leaps_and_a_click_behind_turns_round() {
    for (ahead, way, charge) in [(2.0, Way::Clockwise, 0), (-2.0, Way::Anticlockwise, 1)] {
        let mut rules = staged(Players::One, &[]);
        rules.comets[0] = Comet::new(&rules.board, outer(9.5));
        rules.comets[0].charge = 1;
        let place = rules.board.layout.point(outer(9.5 + ahead));
        play(&mut rules, 1, |_, controls| {
            [Action::Point(place.x as i32, place.y as i32), Action::Tap(Button::Click)]
                .iter()
                .for_each(|action| controls.apply(action))
        });
        assert_eq!((rules.comets[0].way, rules.comets[0].charge), (way, charge));
    }
}

#[test]
fn the_combo_multiplies_orbs_and_the_exit_until_a_hit_ends_it() {
    let mut rules = staged(Players::One, &[3.0, 4.0, 5.0, 6.0]);
    assert_eq!(points(&idle(&mut rules, 42)), [10, 20, 30, 40]);
    let mut leaving = rules.clone();
    leaving.comets[0].course = Course::OnSpur { along: 14.99 };
    assert_eq!(idle(&mut leaving, 1), [Event::CircuitComplete { circuit: 1, points: 400 }]);
    let events = play(&mut rules, 63, |rules, _| {
        assert!(rules.comets[0].immunity_ticks > 0 || rules.multiplier() >= 4)
    });
    assert!(events.contains(&Event::Hit { player: 1, cause: Cause::Gap }) && rules.multiplier() == 1);
}
