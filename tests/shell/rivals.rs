//! Scores to beat: the bots', the next one up, and first place.

use crate::bench::*;
use engine::game::{BotRun, Phase};
use engine::input::Controls;

#[test]
fn every_mode_offers_three_rising_scores_and_its_bots_really_make_them() {
    for cartridge in catalogue().iter().filter(|cartridge| cartridge.label.keeps_scores()) {
        let label = cartridge.label;
        let orientations = &Orientation::BOTH[..=usize::from(label.portrait_stage.is_some())];
        for (mode, &orientation) in
            label.modes.iter().flat_map(|mode| orientations.iter().map(move |way| (mode, way)))
        {
            let choices = Choices { orientation, mode: Some(mode.name.into()), ..Choices::default() };
            let runs = label.bot_runs(&label.setup(&choices, 0));
            let case = format!("{} {} {orientation:?}", label.id, mode.name);
            assert!(
                runs.len() == 3 && runs.is_sorted_by(|better, worse| better.score > worse.score),
                "{case}"
            );
            for &BotRun { skill, seed, score } in runs {
                let (mut game, mut controls) =
                    (cartridge.start(label.setup(&choices, seed)), Controls::default());
                while game.phase() == Phase::Playing {
                    game.drive(skill, &mut controls);
                    game.tick(controls.tick());
                }
                assert_eq!(game.score(), score, "{case} {skill:?}");
            }
        }
    }
}

/// Plays the Dodger well for `seconds`, stands still to the end, and signs if asked. Returns the score and what was said.
fn play(bench: &mut Bench, seconds: u64) -> (u64, String) {
    bench.app.obey(Order::StartRun);
    bench.play_well(60 * seconds);
    let mut said = String::new();
    if bench.wait_for_the_end() == "initials" {
        said = bench.words();
        bench.tap("up start");
    }
    assert_eq!(bench.screen(), "results");
    (bench.run().entry.score, said + &bench.words())
}

#[test]
fn results_name_the_nearest_score_above_and_only_first_place_is_crowned() {
    let mut bench = Bench::at_title(dodger(), "");
    let has_confetti = |bench: &Bench| bench.scene().layer_names().any(|name| name == "confetti");
    let (best, said) = play(&mut bench, 40);
    assert!(said.contains("FIRST PLACE") && said.contains("NEXT TO BEAT: GOOD BOT, 67"), "{said}");
    assert!(has_confetti(&bench));
    bench.screen_at(bench.tick + 360);
    assert!(!has_confetti(&bench), "it comes to rest");

    let (_, said) = play(&mut bench, 32);
    assert!(said.contains(&format!("NEXT TO BEAT: A, {best}")) && !said.contains("FIRST PLACE"), "{said}");
    assert!(!has_confetti(&bench));
    assert!(play(&mut bench, 0).1.contains("NEXT TO BEAT: NOVICE BOT, 26"));
    assert!(play(&mut bench, 120).1.contains("ONLY YOURSELF"));
}
