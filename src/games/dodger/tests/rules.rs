use super::*;
use crate::rules::tuning::GLYPHS;

/// The events from one bit that falls past him at `offset` from his centre.
fn pass_by(offset: f64) -> Vec<Event> {
    let mut rules = start(0, Orientation::Landscape);
    rules.rain.bits.push(bit_at(480.0 + offset, 380.0, 0));
    play(&mut rules, 59, script(""))
        .into_iter()
        .map(|(_, event)| event)
        .filter(|event| *event != Event::BitSpawned)
        .collect()
}

#[test]
fn he_moves_in_whole_steps_from_the_first_tick_and_stops_at_the_wall() {
    for (orientation, wall) in
        [(Orientation::Landscape, 900.0), (Orientation::Portrait, 270.0 + 40.0 * 350.0 / 60.0)]
    {
        let mut rules = start(0, orientation);
        play(&mut rules, 1, script("0 press right"));
        assert_eq!(
            rules.rain.field.player_x(rules.runners[0].steps),
            rules.rain.field.width / 2.0 + 350.0 / 60.0
        );
        play(&mut rules, 100, script("0 press right"));
        assert!((rules.rain.field.player_x(rules.runners[0].steps) - wall).abs() < 1e-9);
    }
}

#[test]
fn holding_the_pointer_on_a_half_moves_him_that_way_and_keys_outrank_it() {
    let mut rules = start(0, Orientation::Landscape);
    let text =
        "0 point 479 9\n5 press click\n15 point 480 9\n18 press left\n20 release left\n20 release click";
    let events = play(&mut rules, 30, script(text));
    assert_eq!(rules.runners[0].steps, -10 + 3 - 2);
    assert_eq!(ticks_of(&events, |event| matches!(event, Event::PlayerMove { .. })), [6, 16, 19]);
    assert_eq!(ticks_of(&events, |event| *event == Event::SpectacleAction), [6, 16, 19]);
}

#[test]
fn falling_is_the_sum_of_each_ticks_speed() {
    let summed: f64 = (101..=7000).map(|tick| 150.0 * Variant::Classic.speed(tick) / 60.0).sum();
    assert!((Variant::Classic.fall(100, 7000) - summed).abs() < 1e-6);
    assert_eq!([0, 1000, 6000, 9000].map(|tick| Variant::Classic.speed(tick)), [1.0, 1.5, 4.0, 4.0]);
}

#[test]
fn a_bit_hits_grazes_or_passes_by_its_distance() {
    // His hitbox reaches 40.32 and the bit's 15. A near miss reaches 57.6 + 25 + 23.04.
    assert_eq!(pass_by(55.31), [Event::PlayerHit, Event::PlayerDied, Event::GameOver { score: 0 }]);
    for offset in [55.33, -55.33, 105.63] {
        assert!(
            matches!(pass_by(offset)[..], [Event::BitDodged { .. }, Event::SpectacleNearMiss { .. }]),
            "{offset}"
        );
    }
    assert!(matches!(pass_by(105.65)[..], [Event::BitDodged { .. }]));
}

#[test]
fn a_dodged_bit_is_harmless() {
    let mut rules = start(0, Orientation::Portrait);
    rules.rain.bits.push(bit_at(270.0, rules.rain.field.hitbox_bottom() + 15.0, 0));
    play(&mut rules, 50, script(""));
    assert_eq!((rules.is_over(), rules.runners[0].combo), (false, 1));
}

#[test]
fn the_fatal_tick_scores_nothing_and_nothing_happens_after_it() {
    let mut rules = start(0, Orientation::Landscape);
    play(&mut rules, 59, script(""));
    rules.rain.bits.extend([bit_at(100.0, 524.0, 59), bit_at(480.0, 470.0, 59)]);
    play(&mut rules, 60, script(""));
    assert_eq!((rules.is_over(), rules.score(), rules.runners[0].combo), (true, 0, 0));
    let hash = trace::hash(&rules);
    rules.tick(Controls::default().tick());
    assert!(rules.events.0.is_empty() && trace::hash(&rules) == hash);
}

#[test]
fn a_long_run_brings_every_milestone_on_time() {
    let mut rules = start(3, Orientation::Landscape);
    let events = play(&mut rules, 9000, bot(Skill::Perfect));
    assert_eq!(rules.score(), 150);
    assert_eq!(ticks_of(&events, |event| matches!(event, Event::SpeedIncreased { .. })), [2000, 4000, 6000]);
    assert_eq!(
        ticks_of(&events, |event| *event == Event::SpectacleHit),
        (1..=15).map(|ten| ten * 600).collect::<Vec<_>>()
    );

    assert_eq!(
        ticks_of(&events, |event| matches!(event, Event::Rank { .. })),
        [10, 20, 33, 50, 67, 100, 127].map(|seconds| seconds * 60)
    );

    let dodges = ticks_of(&events, |event| matches!(event, Event::BitDodged { .. }));
    assert_eq!(ticks_of(&events, |event| matches!(event, Event::SpectacleCombo { .. })), dodges[1..]);
    assert_eq!(
        ticks_of(&events, |event| matches!(event, Event::SpectacleStreak { .. })),
        [4, 9, 24, 49, 99].map(|index| dodges[index])
    );
    assert!(ticks_of(&events, |event| matches!(event, Event::SpectacleNearMiss { .. })).len() > 20);

    let spawns = ticks_of(&events, |event| *event == Event::BitSpawned);
    assert_eq!(spawns[0], 41, "680 ms");
    assert_eq!(spawns.windows(2).map(|pair| pair[1] - pair[0]).min(), Some(6), "100 ms");
}

#[test]
fn bits_come_in_every_glyph_and_colour_within_their_ranges() {
    let mut fresh: Vec<Bit> = Vec::new();
    let mut perfect = bot(Skill::Perfect);
    play(&mut start(1, Orientation::Landscape), 5000, |rules, controls| {
        fresh.extend(rules.rain.bits.iter().filter(|bit| bit.spawn_tick == rules.rain.tick));
        perfect(rules, controls);
    });
    assert!(GLYPHS.iter().all(|glyph| fresh.iter().any(|bit| bit.glyph == *glyph)));
    assert!((0..5).all(|hue| fresh.iter().any(|bit| bit.hue == hue)));
    for bit in fresh {
        assert!(
            (48.0..=912.0).contains(&bit.x)
                && (38.4..57.6).contains(&bit.size)
                && bit.tilt_degrees.abs() <= 15.0
        );
        assert!((bit.spawn_y + 57.6).abs() < 1e-9);
    }
}

#[test]
fn a_seed_gives_everyone_the_same_rain() {
    let rain = |skill| {
        let mut rules = start(5, Orientation::Landscape);
        play(&mut rules, 2000, bot(skill));
        (rules.rain.tick, rules.rain.bits.iter().map(|bit| (bit.x, bit.size)).collect::<Vec<_>>())
    };
    assert_eq!(rain(Skill::Perfect), rain(Skill::Expert));
}
