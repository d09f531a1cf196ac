//! Two players in one rain, and a ghost beside one.

use super::*;
use engine::input::Player;
use engine::replay::{Detail, Outcome, Recorder, Replay};
use engine::setup::Choices;

fn pair(mode: &'static Mode, seed: u64) -> Rules {
    Rules::new(&Setup { players: Players::Two, ..setup(mode, seed, Orientation::Landscape) })
}

#[test]
fn each_of_two_fares_as_he_would_alone_and_the_last_alive_wins() {
    let routes = ["0 press PLAYERleft\n", "0 press PLAYERright\n20 release PLAYERright\n"];
    for (mode, seed) in MODES.into_iter().flat_map(|mode| (0..12).map(move |seed| (mode, seed))) {
        let alone = routes.map(|route| {
            let mut rules = Rules::new(&setup(mode, seed, Orientation::Landscape));
            play(&mut rules, u64::MAX, script(&route.replace("PLAYER", "")));
            (rules.rain.tick, rules.score())
        });
        let mut rules = pair(mode, seed);
        let events = play(
            &mut rules,
            u64::MAX,
            script(&(routes[0].replace("PLAYER", "") + &routes[1].replace("PLAYER", "p2."))),
        );
        let together: Vec<_> =
            rules.runners.iter().map(|runner| (runner.hit.unwrap().tick, runner.score)).collect();
        assert_eq!(together, alone);
        assert_eq!(rules.winner(), Some(if alone[0].0 > alone[1].0 { Player::One } else { Player::Two }));
        assert_eq!(rules.score(), alone[0].1.max(alone[1].1));
        assert_eq!(
            ticks_of(&events, |event| matches!(event, Event::GameOver { .. })),
            [alone[0].0.max(alone[1].0)]
        );
    }
}

#[test]
fn two_who_fall_together_draw_and_the_trace_tells_them_apart() {
    let mut rules = pair(&CLASSIC, 0);
    play(&mut rules, u64::MAX, script(""));
    assert_eq!(rules.winner(), None);
    let lines = trace::events(&rules);
    let dead: Vec<_> =
        lines.iter().filter(|line| line["event"] == "player_died").map(|line| &line["player"]).collect();
    assert_eq!(dead, [1, 2]);
    assert_eq!(trace::state(&rules)["players"][1]["alive"], false);
}

#[test]
fn two_perfect_bots_both_live_and_each_has_his_own_heat() {
    let mut rules = pair(&MELTDOWN, 0);
    play(&mut rules, 12_100, bot(Skill::Perfect));
    let [first, second] = &rules.runners[..] else { panic!("there are two") };
    assert!(first.is_alive() && second.is_alive());
    assert!(
        first.score != second.score && first.heat.grazes.min(second.heat.grazes) > 100,
        "{first:?} {second:?}"
    );
}

#[test]
fn a_ghost_retraces_its_run_however_late_it_joins_and_changes_nothing() {
    let setup = setup(&MELTDOWN, 3, Orientation::Landscape);
    let mut earlier = Rules::new(&setup);
    let mut recorder = Recorder::new(Detail::Buttons);
    let mut controls = Controls::default();
    let mut places = vec![0];
    for _ in 0..1500 {
        bot::drive(&earlier, Skill::Perfect, &mut controls);
        earlier.tick(recorder.record(controls.tick()));
        places.push(earlier.runners[0].steps);
    }
    let claim = Outcome { ticks: 1500, score: earlier.score(), hash: 0 };
    let replay = Replay {
        program: "dodger".into(),
        seed: 3,
        choices: Choices::default(),
        claim,
        script: recorder.script(),
    };

    let [haunted, lonely] = [true, false].map(|has_ghost| {
        let mut run = game(setup, 0);
        let mut controls = Controls::default();
        for tick in 1..=1600 {
            if has_ghost && tick == 40 {
                run.add_ghost(&setup, &replay).unwrap();
            }
            bot::drive_with(&run.rules, Skill::Perfect, bot::Temper::KeepsAway, &mut controls);
            run.tick(controls.tick());
            if let Some(ghost) = &run.ghost {
                assert_eq!(ghost.runner().steps, places[tick.min(1500)]);
            }
        }
        run.hash()
    });
    assert_eq!(haunted, lonely);
}
