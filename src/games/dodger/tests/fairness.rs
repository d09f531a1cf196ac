use super::*;
use crate::bot::senses::Senses;
use crate::rules::escape::Forecast;
use engine::input::{Control, Player};

const THREE_MINUTES: u64 = 180 * 60;

fn survival_ticks(seed: u64, orientation: Orientation, steer: impl FnMut(&Rules, &mut Controls)) -> u64 {
    let mut rules = start(seed, orientation);
    play(&mut rules, THREE_MINUTES, steer);
    if rules.is_over() { rules.rain.tick - 1 } else { rules.rain.tick }
}

/// `SURVIVAL_SEEDS=200` runs the full check.
#[test]
fn the_perfect_bot_survives_three_minutes() {
    for (seed, orientation) in seeds_and_orientations(8) {
        assert_eq!(
            survival_ticks(seed, orientation, bot(Skill::Perfect)),
            THREE_MINUTES,
            "seed {seed}, {orientation:?}"
        );
    }
}

/// The worst case for the guarantee: he hugs a wall, sees each bit as late as is allowed, and moves only when he must.
#[test]
fn a_slow_wall_hugger_is_never_trapped() {
    for (seed, orientation) in (0..6).flat_map(|seed| ORIENTATIONS.map(|orientation| (seed, orientation))) {
        let wall = if seed % 2 == 0 { 1 } else { -1 };
        let ticks = survival_ticks(seed, orientation, |rules, controls| {
            let is_noticed =
                |bit: &Bit| rules.rain.tick >= bit.first_tick(|tick| bit.has_reached(0.0, tick)) + 15;
            let safe =
                Forecast::new(rules.rain.field, 0.0, rules.rain.bits.iter().copied().filter(is_noticed))
                    .safe_on(rules.rain.tick + 1);
            let direction = [wall, 0, -wall]
                .into_iter()
                .find(|direction| safe.contains(rules.runners[0].steps + direction));
            controls.hold(Control::Left.button(), direction == Some(-1));
            controls.hold(Control::Right.button(), direction == Some(1));
        });
        assert_eq!(ticks, THREE_MINUTES, "seed {seed}, {orientation:?}");
    }
}

#[test]
fn median_runs_are_as_long_as_designed() {
    for (skill, seconds) in
        [(None, 7.0), (Some(Skill::Novice), 30.0), (Some(Skill::Good), 70.0), (Some(Skill::Expert), 115.0)]
    {
        let steer = |rules: &Rules, controls: &mut Controls| {
            skill.into_iter().for_each(|skill| bot(skill)(rules, controls))
        };
        let mut runs: Vec<u64> =
            (0..100).map(|seed| survival_ticks(seed, Orientation::Landscape, steer)).collect();
        runs.sort_unstable();
        let median = (runs[49] + runs[50]) as f64 / 120.0;
        println!("{skill:?}: median {median:.1} s");
        assert!((median / seconds - 1.0).abs() <= 0.25, "{skill:?}: {median} s");
    }
}

#[test]
fn bots_cannot_see_above_the_stage() {
    let mut rules = start(0, Orientation::Landscape);
    rules.rain.bits.push(bit_at(480.0, -15.0, 0));
    let mut controls = Controls::default();
    bot(Skill::Perfect)(&rules, &mut controls);
    assert_eq!(controls.tick(), Controls::default().tick());
    assert_eq!(Senses::of(Skill::Perfect, Variant::Classic).bits(&rules.rain, Player::One).count(), 0);
    rules.rain.tick += 1;
    assert_eq!(Senses::of(Skill::Perfect, Variant::Classic).bits(&rules.rain, Player::One).count(), 1);
    assert_eq!(Senses::of(Skill::Expert, Variant::Classic).bits(&rules.rain, Player::One).count(), 0);
}
