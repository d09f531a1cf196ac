//! Grazing, the multiplier and the dash; and what each way of playing is worth.

use super::*;
use crate::bot::Temper;
use crate::rules::tuning::LOOP_TICKS;
use engine::input::{Action, Control};

/// His hitbox reaches 40.32 and the bit's 15. The band is 17.28 more.
const TOUCHING: f64 = 55.32;

/// A bit that is about to be level with him, `offset` from where he stands.
fn drop_beside(rules: &mut Rules, offset: f64) {
    let x = rules.rain.field.player_x(rules.runners[0].steps) + offset;
    rules.rain.bits.push(Bit { variant: Variant::Meltdown, ..bit_at(x, 388.0, rules.rain.tick) });
}

/// Plays on with nothing falling but what a test has dropped.
fn play_dry(rules: &mut Rules, ticks: u64, text: &str) -> Vec<(u64, Event)> {
    let mut steer = script(text);
    let mut controls = Controls::default();
    let mut events = Vec::new();
    for _ in 0..ticks {
        rules.rain.bits.retain(|bit| bit.spawn_y > 0.0);
        steer(rules, &mut controls);
        rules.tick(controls.tick());
        events.extend(rules.events.0.iter().map(|&(event, _)| (rules.rain.tick, event)));
    }
    events
}

/// On tick 30, with `count` grazes just made.
fn after_grazes(count: usize) -> Rules {
    let mut rules = meltdown(0, Orientation::Landscape);
    for _ in 0..count {
        drop_beside(&mut rules, TOUCHING + 5.0);
    }
    play_dry(&mut rules, 30, "");
    rules
}

#[test]
fn the_speed_runs_from_2_to_4_at_two_minutes() {
    assert_eq!([0, 3600, 7200, 20_000].map(|tick| Variant::Meltdown.speed(tick)), [2.0, 3.0, 4.0, 4.0]);
    let summed: f64 = (1..=8000).map(|tick| 150.0 * Variant::Meltdown.speed(tick) / 60.0).sum();
    assert!((Variant::Meltdown.fall(0, 8000) - summed).abs() < 1e-6);
}

#[test]
fn a_graze_is_within_the_band_and_scores_before_it_raises_the_multiplier() {
    for (gap, score) in [(0.01, 10), (17.27, 10), (17.29, 0)] {
        for side in [-1.0, 1.0] {
            let mut rules = meltdown(0, Orientation::Landscape);
            drop_beside(&mut rules, side * (TOUCHING + gap));
            play_dry(&mut rules, 40, "");
            assert_eq!((rules.score(), rules.runners[0].heat.multiplier), (score, 1 + score / 10), "{gap}");
        }
    }
    let rules = after_grazes(10);
    assert_eq!(
        (rules.score(), rules.runners[0].heat.multiplier),
        (10 * (1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 8 + 8), 8)
    );
}

#[test]
fn the_multiplier_falls_every_two_seconds_and_multiplies_the_time() {
    let mut rules = after_grazes(2);
    let grazed = rules.rain.tick - rules.runners[0].heat.cool_ticks;
    let events = play_dry(&mut rules, 370, "");
    assert_eq!(
        ticks_of(&events, |event| matches!(event, Event::MultiplierChanged { .. })),
        [grazed + 120, grazed + 240]
    );
    assert_eq!(rules.score(), 10 + 20 + 10 * (3 + 3 + 2 + 2 + 1 + 1));
}

#[test]
fn five_grazes_bank_a_dash_and_the_bank_holds_two() {
    assert_eq!([4, 5, 9, 10, 15].map(|grazes| after_grazes(grazes).runners[0].heat.dashes), [0, 1, 1, 2, 2]);
    let mut rules = after_grazes(4);
    play_dry(&mut rules, 12, "30 tap a");
    assert_eq!(rules.runners[0].steps, 0);
}

#[test]
fn a_dash_is_thirty_steps_the_way_he_faces_and_cannot_be_steered_or_doubled() {
    for (text, steps) in [
        ("30 tap a", 30),
        ("30 tap left\n31 tap a", -31),
        ("30 tap a\n32 press left\n34 tap a\n40 release left", 30),
        ("30 point 9 9\n30 tap click\n40 tap click", -31),
    ] {
        let mut rules = after_grazes(10);
        play_dry(&mut rules, 30, text);
        assert_eq!((rules.runners[0].steps, rules.runners[0].heat.dashes), (steps, 1), "{text}");
    }
    for text in [
        "30 point 9 9\n30 tap click\n50 tap click",
        "30 point 9 9\n30 tap click\n35 point 900 9\n35 tap click",
    ] {
        let mut rules = after_grazes(10);
        play_dry(&mut rules, 30, text);
        assert_eq!(rules.runners[0].heat.dashes, 2, "{text}");
    }
}

#[test]
fn a_dash_shatters_what_it_crosses_which_then_falls_on_harmless_in_the_trace() {
    let mut rules = after_grazes(5);
    let before = rules.score();
    drop_beside(&mut rules, 70.0);
    drop_beside(&mut rules, 175.0);
    let events = play_dry(&mut rules, 15, "30 tap a");
    assert_eq!(ticks_of(&events, |event| matches!(event, Event::Shatter { .. })).len(), 2);
    assert_eq!((rules.score() - before, rules.is_over()), (2 * 25 * 6, false));
    let state = trace::state(&rules);
    let bits = state["bits"].as_array().unwrap();
    assert_eq!(bits.iter().filter(|bit| bit["shattered"] == true).count(), 2);
    drop_beside(&mut rules, 0.0);
    play_dry(&mut rules, 5, "");
    assert!(rules.is_over(), "the dash has worn off");
}

#[test]
fn classic_has_no_dash() {
    let mut rules = start(0, Orientation::Landscape);
    let mut perfect = bot(Skill::Perfect);
    let events = play(&mut rules, 3000, |rules, controls| {
        perfect(rules, controls);
        controls.apply(&Action::Tap(Control::A.button()));
    });
    assert_eq!(ticks_of(&events, |event| matches!(event, Event::Dash { .. } | Event::Graze { .. })), [0; 0]);
}

fn keeping_away(rules: &Rules, controls: &mut Controls) {
    bot::drive_with(rules, Skill::Perfect, Temper::KeepsAway, controls);
}

#[test]
fn the_rain_is_the_same_whatever_he_shatters() {
    let rain = |steer: &mut dyn FnMut(&Rules, &mut Controls)| {
        let mut rules = meltdown(5, Orientation::Landscape);
        let mut seen = Vec::new();
        let events = play(&mut rules, 4000, |rules, controls| {
            seen.extend(rules.rain.bits.iter().map(|bit| (bit.x, bit.y(rules.rain.tick))));
            steer(rules, controls);
        });
        (seen, events.iter().any(|(_, event)| matches!(event, Event::Shatter { .. })))
    };
    let (daring, shy) = (rain(&mut bot(Skill::Perfect)), rain(&mut keeping_away));
    assert!(daring.0 == shy.0 && daring.1 && !shy.1);
}

/// `SURVIVAL_SEEDS=100` runs the full check.
#[test]
fn the_perfect_bot_grazes_and_dashes_past_the_singularity() {
    for (seed, orientation) in seeds_and_orientations(4) {
        let mut rules = meltdown(seed, orientation);
        let events = play(&mut rules, LOOP_TICKS + 1500, bot(Skill::Perfect));
        assert!(!rules.is_over(), "seed {seed}, {orientation:?}, tick {}", rules.rain.tick);
        let count = |is_wanted: fn(&Event) -> bool| ticks_of(&events, is_wanted).len();
        assert!(count(|event| matches!(event, Event::Graze { .. })) > 200);
        assert!(count(|event| matches!(event, Event::Shatter { .. })) > 20);
    }
}

#[test]
fn surviving_the_singularity_pays_and_then_all_points_are_doubled() {
    let mut rules = meltdown(0, Orientation::Landscape);
    let events = play(&mut rules, 2 * LOOP_TICKS, bot(Skill::Perfect));
    assert_eq!(ticks_of(&events, |event| *event == Event::Singularity), [10_800, 22_800]);
    let mut multiplier = 1;
    let mut score = 0;
    let mut events = events.into_iter().peekable();
    for tick in 1..=2 * LOOP_TICKS {
        let factor = if tick <= 12_000 { 1 } else { 2 };
        while let Some((_, event)) = events.next_if(|&(when, _)| when == tick) {
            match event {
                Event::MultiplierChanged { multiplier: now } => multiplier = now,
                Event::Graze { .. } => score += 10 * multiplier * factor,
                Event::Shatter { .. } => score += 25 * multiplier * factor,
                _ => {}
            }
        }
        score += u64::from(tick % 60 == 0) * 10 * multiplier * factor
            + u64::from(tick % 12_000 == 0) * 10_000 * factor;
    }
    assert_eq!(rules.score(), score);
}

#[test]
fn median_scores_rise_with_skill() {
    for orientation in ORIENTATIONS {
        let medians = [None, Some(Skill::Novice), Some(Skill::Good), Some(Skill::Expert)].map(|skill| {
            let mut runs: Vec<(u64, u64)> = Vec::new();
            for seed in 0..31 {
                let mut rules = meltdown(seed, orientation);
                play(&mut rules, 3 * LOOP_TICKS, |rules, controls| {
                    if let Some(skill) = skill {
                        bot::drive(rules, skill, controls);
                    }
                });
                runs.push((rules.score(), rules.rain.tick / 60));
            }
            let (mut scores, mut seconds): (Vec<u64>, Vec<u64>) = runs.into_iter().unzip();
            let (score, seconds) = (*scores.select_nth_unstable(15).1, *seconds.select_nth_unstable(15).1);
            println!("{orientation:?}, {skill:?}: median {score} points, {seconds} s");
            score
        });
        assert!(medians.is_sorted_by(|worse, better| worse < better), "{medians:?}");
    }
}

#[test]
fn keeping_away_scores_under_half_of_grazing_for_as_long() {
    for (seed, orientation) in (0..3).flat_map(|seed| ORIENTATIONS.map(|way| (seed, way))) {
        let mut shy = meltdown(seed, orientation);
        let mut daring = shy.clone();
        play(&mut shy, LOOP_TICKS, keeping_away);
        play(&mut daring, LOOP_TICKS, bot(Skill::Perfect));
        println!("seed {seed}, {orientation:?}: {} against {}", shy.score(), daring.score());
        assert!(!shy.is_over() && 2 * shy.score() < daring.score());
    }
}
