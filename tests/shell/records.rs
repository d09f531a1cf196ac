//! Initials, score tables, replays and ghosts.

use crate::bench::*;

fn initials_after(script: &str) -> String {
    let mut bench = Bench::playing(script);
    assert_eq!(bench.screen_at(900), "results");
    assert_eq!(bench.app.state().saved.scores.entries(), &bench.saved[bench.saved.len() - 1..]);
    bench.app.state().saved.scores.entries()[0].initials.clone()
}

#[test]
fn initials_wait_until_the_score_is_on_disk() {
    let mut bench = Bench::playing("");
    bench.is_disk_answering = false;
    assert_eq!(bench.screen_at(AFTER_DEATH_TICK + 100), "playing");
    bench.app.receive(Reply::RunSaved(bench.saved[0].run.clone()));
    assert_eq!(bench.screen_at(AFTER_DEATH_TICK + 101), "initials");
    assert_eq!((bench.saved.len(), bench.saved[0].score), (1, 4));
}

#[test]
fn a_hung_disk_holds_the_initials_back_for_two_seconds_and_no_longer() {
    let mut bench = Bench::playing("");
    bench.is_disk_answering = false;
    assert_eq!(bench.screen_at(AFTER_DEATH_TICK + 119), "playing");
    assert_eq!(bench.screen_at(AFTER_DEATH_TICK + 120), "initials");
    bench.screen_at(AFTER_DEATH_TICK + 150);
    assert!(bench.words().contains("not saved yet"));
}

#[test]
fn quitting_keeps_initials_that_are_half_entered_even_from_under_the_settings() {
    for script in ["400 type ab", "400 type ab\n410 tap service"] {
        let mut bench = Bench::playing(script);
        bench.screen_at(420);
        bench.app.obey(Order::Quit);
        bench.step();
        assert_eq!(bench.saved.last().unwrap().initials, "AB-");
    }
}

#[test]
fn initials_come_by_typing_by_stick_and_by_pointer() {
    assert_eq!(initials_after("400 type z 0é9\n410 tap start"), "Z0É");
    assert_eq!(initials_after("400 type abc\n402 tap b\n404 type x\n410 tap a"), "ABX");
    assert_eq!(initials_after(&taps(400, 2, "up a up up right down a")), "AB9");
    assert_eq!(initials_after("400 point 480 192\n401 tap click\n410 point 480 388\n411 tap click"), "-A-");
}

#[test]
fn controls_that_are_still_being_mashed_neither_skip_nor_fill_the_initials() {
    for pace in [1, 5, 14, 22] {
        let mash = (250..600).step_by(pace).enumerate().map(|(count, tick)| {
            format!("{tick} {}\n", ["tap a", "type a", "tap start", "tap up"][count % 4])
        });
        assert_eq!(initials_after(&(mash.collect::<String>() + &taps(800, 2, "up start"))), "A--", "{pace}");
    }
}

#[test]
fn each_input_resets_the_timeout_and_timing_out_keeps_what_was_entered() {
    let mut bench = Bench::playing("2000 tap up\n3700 tap up");
    assert_eq!([3700, 5500, 5501].map(|tick| bench.screen_at(tick)), ["initials", "initials", "results"]);
    assert_eq!(bench.saved[1].initials, "B--");
}

#[test]
fn bots_never_enter_the_table() {
    let mut bench = Bench::playing("");
    bench.drive(Skill::Novice);
    assert_eq!(bench.screen_at(AFTER_DEATH_TICK), "results");
    assert!(bench.saved.is_empty());
}

#[test]
fn a_run_is_watched_from_the_table_with_pause_and_fast_forward() {
    let script = taps(400, 30, "start down a a") + &taps(540, 20, "a a right right");
    let mut bench = Bench::playing(&script);
    assert_eq!([490, 491].map(|tick| bench.screen_at(tick)), ["scores", "playing"]);
    let watched = [540, 560, 580, 600, 610]
        .map(|tick| (bench.screen_at(tick), bench.app.machine().clip().unwrap().last_tick).1);
    assert_eq!(watched, [49, 49, 69, 109, 149]);
    assert_eq!(bench.screen_at(660), "scores");
    assert_eq!(bench.saved.len(), 1, "watching scores nothing");
}

#[test]
fn a_clip_draws_what_was_on_screen() {
    let mut bench = Bench::playing(
        "5 press left\n9 tap pause\n10 press right\n12 tap pause\n30 release right\n33 release left",
    );
    bench.screen_at(200);
    let (clip, mut scene) = (bench.app.machine().clip().unwrap(), Scene::new(960.0, 540.0));
    let mut playback = clip.playback.clone();
    (0..clip.last_tick).for_each(|_| playback.advance());
    playback.game.draw(&clip.surroundings, &mut scene);
    let [filmed, seen] = [scene, bench.scene()].map(|scene| {
        let mut frame = Frame::new(960, 540);
        Renderer::default().draw(&scene, &mut frame);
        frame.pixels().to_vec()
    });
    assert!(filmed == seen);
}

#[test]
fn the_best_run_can_be_raced_on_its_own_seed_once_it_has_finished_a_circuit() {
    for (ticks, screen) in [(400, "title"), (2400, "playing")] {
        let script =
            taps(ticks, 30, "back back back down right a") + &taps(ticks + 300, 15, "pause down a down a");
        let mut bench = Bench::at_title(program("neon-circuit"), &script);
        bench.selection().seeding = Seeding::Fresh;
        assert!(bench.app.state().ghost().is_none());
        bench.app.obey(Order::StartRun);
        for _ in 0..ticks {
            bench.drive(Skill::Perfect);
        }
        bench.let_go();
        bench.app.state_mut().audience = Audience::Player;
        assert_eq!(bench.screen_at(ticks + 200), screen);
        if screen == "playing" {
            bench.screen_at(ticks + 400);
            let run = bench.run();
            assert!(run.rival.is_some() && run.entry.chosen_seed, "a restart races again");
            assert_eq!((run.setup.seed, run.ticks()), (bench.replays[0].seed, 39));
        }
    }
}
