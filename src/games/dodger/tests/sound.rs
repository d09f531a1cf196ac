//! The themes and effects, as the mixer plays them.

use std::collections::HashSet;

use super::*;
use crate::sounds;
use engine::sound::{Mixer, Music, SAMPLE_RATE, Soundtrack};

fn music_at(mode: &'static Mode, seed: u64, tick: u64) -> Music {
    let mut rules = Rules::new(&setup(mode, seed, Orientation::Landscape));
    rules.rain.tick = tick;
    sounds::music(&rules, seed).unwrap()
}

fn pitches(music: Music, step: usize) -> Vec<u32> {
    music.notes_at(step).map(|note| note.pitch as u32).collect()
}

#[test]
fn each_speed_adds_a_layer_and_each_mode_has_its_own_theme() {
    for (mode, ticks) in [(&CLASSIC, &[0, 2000, 4000, 6000][..]), (&MELTDOWN, &[0, 3600, 7200])] {
        let notes =
            |&tick: &u64| (0..128).map(|step| pitches(music_at(mode, 0, tick), step).len()).sum::<usize>();
        assert!(ticks.iter().map(notes).is_sorted_by(|thinner, thicker| thinner < thicker), "{}", mode.name);
    }
    assert!(!std::ptr::eq(music_at(&CLASSIC, 0, 0).tune, music_at(&MELTDOWN, 0, 0).tune));
}

#[test]
fn even_at_top_speed_a_theme_takes_ninety_seconds_to_come_round_and_seeds_start_it_differently() {
    for mode in MODES {
        let music = music_at(mode, 0, 8000);
        let steps = (90.0 * music.steps_per_second()) as usize;
        let heard: Vec<_> = (0..2 * steps).map(|step| pitches(music, step)).collect();
        assert!((1..steps).all(|period| heard[..steps] != heard[period..period + steps]), "{}", mode.name);
        let opening = |seed| (0..32).map(|step| pitches(music_at(mode, seed, 0), step)).collect::<Vec<_>>();
        assert!((0..10).map(opening).collect::<HashSet<_>>().len() >= 5);
    }
}

#[test]
fn near_misses_and_grazes_come_from_their_side() {
    for (mode, variant) in [(&CLASSIC, Variant::Classic), (&MELTDOWN, Variant::Meltdown)] {
        for (side, loud, quiet) in [(-1.0, 0, 1), (1.0, 1, 0)] {
            let mut rules = Rules::new(&setup(mode, 0, Orientation::Landscape));
            rules.rain.bits.push(Bit { variant, ..bit_at(480.0 + side * 60.0, 500.0, 0) });
            while rules.runners[0].combo == 0 {
                rules.tick(Controls::default().tick());
            }
            let mut soundtrack = Soundtrack { volume: 1.0, ..Soundtrack::default() };
            sounds::add_effects(&rules, &mut soundtrack.effects);
            let mut mixer = Mixer::new(SAMPLE_RATE);
            mixer.follow(&soundtrack);
            let mut samples = vec![[0.0; 2]; SAMPLE_RATE as usize / 8];
            mixer.render(&mut samples);
            let energy =
                |channel: usize| samples.iter().map(|sample: &[f32; 2]| sample[channel].powi(2)).sum::<f32>();
            assert!(
                energy(loud) > 1.5 * energy(quiet),
                "{} {side}: {} {}",
                mode.name,
                energy(loud),
                energy(quiet)
            );
        }
    }
}

#[test]
fn the_dodge_note_climbs_with_the_combo() {
    let pitch_at = |combo| {
        let mut rules = start(0, Orientation::Landscape);
        rules.runners[0].combo = combo;
        rules.events.0 = vec![(Event::BitDodged { bit: bit_at(0.0, 0.0, 0) }, None)];
        let mut effects = Vec::new();
        sounds::add_effects(&rules, &mut effects);
        effects[0][0].pitch
    };
    for combos in [[1, 2, 3, 4], [5, 6, 8, 9], [1, 10, 50, 100], [100, 101, 104, 107]] {
        assert!(combos.map(pitch_at).is_sorted_by(|lower, higher| lower < higher), "{combos:?}");
    }
}
