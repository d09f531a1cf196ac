//! How much flashes, in whole runs and under any mashing of the controls.
//!
//! `FLASH_SEEDS` sets how many runs of each kind are played. Without it, there is one.

use super::flash_meter::{ALLOWED_SHARE, Meter};
use crate::bench::*;
use engine::TICKS_PER_SECOND;
use engine::setup::Setup;

const DAY_SECONDS: i64 = 24 * 3600;
const SECOND_TICKS: u64 = TICKS_PER_SECOND as u64;
/// The Dodger's perfect bot never dies, so it lets go after 80 s at top speed.
const DODGER_BOT_TICKS: u64 = 180 * SECOND_TICKS;
/// In Meltdown, once the Singularity and the dawn are over.
const MELTDOWN_BOT_TICKS: u64 = 210 * SECOND_TICKS;
const LONGEST_RUN_TICKS: u64 = 3600 * SECOND_TICKS;
/// How long the screen after a run is watched.
const AFTERMATH_TICKS: u64 = 3 * SECOND_TICKS;
/// Each seed's bot, in turn. The weaker ones take other branches of a sketch.
const SKILLS: [Skill; 6] =
    [Skill::Perfect, Skill::Good, Skill::Perfect, Skill::Expert, Skill::Perfect, Skill::Novice];

fn seeds_and_bots() -> impl Iterator<Item = (u64, Skill)> {
    let count = match std::env::var("FLASH_SEEDS") {
        Ok(count) => count.parse().expect("FLASH_SEEDS is a number"),
        Err(_) => 1,
    };
    assert!(count > 0, "FLASH_SEEDS leaves nothing to measure");
    (0..count).zip(SKILLS.into_iter().cycle())
}

fn at_title(program: Cartridge, setup: Setup) -> Bench {
    let mut bench = Bench::at_title(program, "");
    let selection = bench.selection();
    selection.seeding = Seeding::Chosen(setup.seed);
    selection.choices = program.label.choices(&setup);
    // The Neon games take their shades from the date.
    selection.today = Date::from_unix_seconds(Date::FIXED_UNIX_SECONDS + setup.seed as i64 * DAY_SECONDS);
    bench
}

/// A meter with the proportions of the stage that is up.
fn meter_for(bench: &Bench) -> Meter {
    Meter::new(bench.scene().stage().at(1.0, 1.0))
}

/// Shows `meters` a bot's run from its start, through its end, and into the screen that follows.
fn watch_a_run(mut bench: Bench, skill: Skill, meters: &mut [Meter]) {
    let mut step = |bench: &mut Bench| {
        bench.step();
        let scene = bench.scene();
        for meter in meters.iter_mut() {
            meter.watch(&scene);
        }
    };
    let is_endless = bench.app.state().selection.label().id.0 == "dodger" && skill == Skill::Perfect;
    let is_meltdown = bench.app.state().selection.mode().name == "meltdown";
    let bot_ticks = if is_meltdown { MELTDOWN_BOT_TICKS } else { DODGER_BOT_TICKS };
    step(&mut bench);
    bench.app.obey(Order::StartRun);
    while bench.app.is_playing() {
        assert!(bench.tick < LONGEST_RUN_TICKS, "the run does not end");
        if is_endless && bench.tick >= bot_ticks {
            bench.let_go();
        } else {
            bench.events.push(Event::Bot(skill));
        }
        step(&mut bench);
    }
    assert_eq!(bench.screen(), if bench.run().cartridge.label.keeps_scores() { "results" } else { "home" });
    for _ in 0..AFTERMATH_TICKS {
        step(&mut bench);
    }
}

fn worst_share_of_a_run(program: Cartridge, setup: Setup, skill: Skill) -> f32 {
    let bench = at_title(program, setup);
    let id = bench.app.state().selection.label().id.0;
    let mut meters = [meter_for(&bench)];
    watch_a_run(bench, skill, &mut meters);
    let [meter] = meters;
    println!(
        "{id}, {}, rules {}, {}, {} playing, seed {}, {skill:?}: {:.1}% at tick {}",
        setup.mode.name,
        setup.revision,
        setup.orientation.name(),
        setup.players.digit(),
        setup.seed,
        100.0 * meter.worst_share(),
        meter.worst_frame()
    );
    meter.worst_share()
}

/// Plays `id` on each seed, in each orientation and with each number of players that it has.
fn assert_whole_runs_keep_to_the_limit(id: &str, choices: Choices) {
    let label = program(id).label;
    assert!(label.mode(&choices).is_some(), "{id} has no such mode");
    let mut worst = 0.0_f32;
    for (seed, skill) in seeds_and_bots() {
        for orientation in Orientation::BOTH {
            for players in Players::ALL {
                let setup = label.setup(&Choices { orientation, players, ..choices.clone() }, seed);
                if setup.orientation == orientation && setup.players == players {
                    worst = worst.max(worst_share_of_a_run(program(id), setup, skill));
                }
            }
        }
    }
    assert!(worst <= ALLOWED_SHARE, "{id}: {worst}");
}

fn in_mode(name: &str) -> Choices {
    Choices { mode: Some(name.into()), ..Choices::default() }
}

#[test]
fn whole_runs_of_the_dodger_keep_to_the_limit() {
    assert_whole_runs_keep_to_the_limit("dodger", Choices::default());
}

#[test]
fn whole_runs_of_meltdown_keep_to_the_limit() {
    assert_whole_runs_keep_to_the_limit("dodger", in_mode("meltdown"));
}

/// In the stretches of seed 0 that come nearest to it.
#[test]
fn every_outfit_keeps_to_the_limit() {
    let label = dodger().label;
    for place in 1..label.racks[0].styles.len() {
        for (mode, from_tick, ticks) in [("classic", 7200, 900), ("meltdown", 10_020, 420)] {
            let mut bench = Bench::at_title(dodger(), "");
            for rack in label.racks {
                bench.app.state_mut().saved.memory.apply(&rack.choose(label.id.0, place));
            }
            bench.selection().choices.mode = Some(mode.into());
            bench.app.obey(Order::StartRun);
            bench.play_well(from_tick);
            let mut meter = meter_for(&bench);
            for _ in 0..ticks {
                bench.drive(Skill::Perfect);
                meter.watch(&bench.scene());
            }
            assert!(meter.worst_share() <= ALLOWED_SHARE, "outfit {place}, {mode}: {}", meter.worst_share());
        }
    }
}

#[test]
fn no_haste_in_retrying_or_seeking_flashes_too_much() {
    for pace in [1, 9, 20] {
        let mut retrying = Bench::at_title(dodger(), &taps(0, pace, &"retry ".repeat(400)));
        retrying.selection().practice_from_tick = Some(9000);
        retrying.app.obey(Order::StartRun);
        let share = worst_share_of(retrying, 400);
        assert!(share <= ALLOWED_SHARE, "retrying every {pace} ticks: {share}");
    }
    let mut played = Bench::playing("");
    played.play_well(4400);
    for (opening, pattern) in [("", "b"), ("b b b b b b", "up b"), ("a b b", "left right")] {
        for pace in [1, 8, 11] {
            let script = taps(0, pace, &format!("{opening} {}", format!("{pattern} ").repeat(100)));
            let share = worst_share_of(Bench::watching(played.run().replay().unwrap(), &script), 200);
            assert!(share <= ALLOWED_SHARE, "'{pattern}' every {pace} ticks: {share}");
        }
    }
}

/// Each in its first mode, on its newest rules.
#[test]
fn whole_runs_of_the_other_arcade_games_keep_to_the_limit() {
    for cartridge in catalogue().iter() {
        let label = cartridge.label;
        if label.keeps_scores() && !["dodger", "polygon-escape"].contains(&label.id.0) {
            assert_whole_runs_keep_to_the_limit(label.id.0, Choices::default());
        }
    }
}

#[test]
fn whole_runs_of_pacman_citys_rush_keep_to_the_limit() {
    assert_whole_runs_keep_to_the_limit("pacman-city", in_mode("rush"));
}

#[test]
fn whole_runs_of_neon_waves_first_rules_keep_to_the_limit() {
    assert_whole_runs_keep_to_the_limit("neon-wave", Choices { revision: Some(1), ..Choices::default() });
}

#[test]
fn whole_runs_of_the_sketches_keep_to_the_limit() {
    for program in sketches::all() {
        assert_whole_runs_keep_to_the_limit(program.label.id.0, Choices::default());
    }
}

/// It is held to less than the rule allows, so that no seed is likely to pass the limit. Its runs are long, so
/// every core takes the next.
#[cfg(feature = "physics")]
fn assert_polygon_escape_keeps_well_within_the_limit(screen: raster::Point) {
    const SHARE_WITH_A_MARGIN: f32 = 0.2;
    let waiting = std::sync::Mutex::new(seeds_and_bots());
    let shares = std::sync::Mutex::new(Vec::new());
    let next = || waiting.lock().unwrap().next();
    let measure = |seed, skill| {
        let mut meters = [Meter::new(screen)];
        watch_a_run(
            at_title(program("polygon-escape"), Setup { seed, ..Setup::default() }),
            skill,
            &mut meters,
        );
        let (share, tick) = (meters[0].worst_share(), meters[0].worst_frame());
        println!("polygon-escape, seed {seed}, {skill:?}: {:.1}% at tick {tick}", 100.0 * share);
        shares.lock().unwrap().push(share);
    };
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| std::iter::from_fn(next).for_each(|(seed, skill)| measure(seed, skill)));
        }
    });
    let worst = shares.into_inner().unwrap().into_iter().reduce(f32::max).unwrap();
    assert!(worst < SHARE_WITH_A_MARGIN, "{worst}");
}

#[test]
#[cfg(feature = "physics")]
fn polygon_escape_on_a_wide_screen_keeps_well_within_the_limit() {
    assert_polygon_escape_keeps_well_within_the_limit(point(16.0, 9.0));
}

#[test]
#[cfg(feature = "physics")]
fn polygon_escape_on_a_4_by_3_screen_keeps_well_within_the_limit() {
    assert_polygon_escape_keeps_well_within_the_limit(point(4.0, 3.0));
}

#[test]
#[cfg(feature = "physics")]
fn polygon_escapes_busiest_build_keeps_to_the_limit_in_the_gauntlet() {
    let mut bench = at_title(program("polygon-escape"), Setup::default());
    let loadout = ::polygon_escape::balance::busiest_loadout();
    bench.selection().custom = Some(engine::game::Custom { loadout, level: Some("gauntlet".into()) });
    bench.app.obey(Order::StartRun);
    let mut meter = meter_for(&bench);
    for _ in 0..30 * SECOND_TICKS {
        bench.drive(Skill::Perfect);
        meter.watch(&bench.scene());
    }
    assert!(
        bench.run().game.state()["level"] == "gauntlet" && meter.worst_share() <= ALLOWED_SHARE,
        "{}",
        meter.worst_share()
    );
}

/// A robot that runs down the gauntlet without firing, and then turns back, is buried.
#[test]
#[cfg(feature = "physics")]
fn a_throng_of_polygon_escapes_mobs_keeps_to_the_limit() {
    let setup = Setup { seed: 9, difficulty: engine::setup::Difficulty::Easy, ..Setup::default() };
    let mut bench = at_title(program("polygon-escape"), setup);
    let custom = engine::game::Custom {
        loadout: vec!["standing-wave".into(), "foam".into(), "anthropic-principle".into()],
        level: Some("gauntlet".into()),
    };
    bench.selection().custom = Some(custom);
    bench.app.obey(Order::StartRun);
    let mut meter = meter_for(&bench);
    let mut most_in_view = 0;
    for tick in 0..20 * SECOND_TICKS {
        match tick {
            0 => bench.send(Action::Press(Control::Right.button())),
            700 => bench.send(Action::Release(Control::Right.button())),
            701 => bench.send(Action::Press(Control::Left.button())),
            900 => bench.send(Action::Release(Control::Left.button())),
            _ => {}
        }
        match tick % 30 {
            0 => bench.send(Action::Press(Control::A.button())),
            24 => bench.send(Action::Release(Control::A.button())),
            _ => {}
        }
        bench.step();
        meter.watch(&bench.scene());
        let state = bench.run().game.state();
        let is_near = |mob: &&serde_json::Value| {
            (mob["x"].as_f64().unwrap() - state["player"]["x"].as_f64().unwrap()).abs() < 400.0
        };
        most_in_view = most_in_view.max(state["mobs"].as_array().unwrap().iter().filter(is_near).count());
    }
    println!("{most_in_view} mobs: {:.1}%", 100.0 * meter.worst_share());
    assert!(most_in_view >= 25 && meter.worst_share() <= ALLOWED_SHARE);
}

fn worst_share_of(mut bench: Bench, ticks: u64) -> f32 {
    let mut meter = meter_for(&bench);
    for _ in 0..ticks {
        bench.step();
        meter.watch(&bench.scene());
    }
    meter.worst_share()
}

#[test]
fn no_mashing_of_restarts_or_screens_flashes_too_much() {
    let patterns = [
        "a back back back",
        "a pause down a down a back back back",
        "a pause retry retry",
        "back a",
        "a back back back back a",
        "service back",
        "down up",
    ];
    let programs = catalogue().to_vec().into_iter();
    for (program, pattern) in programs.flat_map(|program| patterns.map(|pattern| (program, pattern))) {
        for pace in [1, 4, 8, 11] {
            let share = worst_share_of(
                Bench::at_title(program, &taps(0, pace, &format!("{pattern} ").repeat(200))),
                150,
            );
            assert!(share <= ALLOWED_SHARE, "{}, '{pattern}' every {pace} ticks: {share}", program.label.id);
        }
    }
}

#[test]
fn no_mashing_of_a_kiosk_flashes_too_much_and_nor_does_attract() {
    let in_screen_test = "service down down a";
    for (opening, pattern) in [
        ("", "right"),
        ("a", "right"),
        ("", "a back"),
        ("", "a a a back back back"),
        ("", "service"),
        (in_screen_test, "a"),
    ] {
        for pace in [1, 4, 8, 11, 14, 17, 19] {
            let script = taps(0, pace, &format!("{opening} {}", format!("{pattern} ").repeat(240)));
            let share = worst_share_of(Bench::kiosk("", &script), 240);
            assert!(share <= ALLOWED_SHARE, "'{pattern}' every {pace} ticks: {share}");
        }
    }
    let share = worst_share_of(Bench::kiosk("", ""), 4 * 38 * SECOND_TICKS);
    assert!(share <= ALLOWED_SHARE, "attract: {share}");
}

/// Runs down the home screen's list, and scrolls and leafs through a game's source.
#[test]
fn no_browsing_flashes_too_much() {
    for pattern in ["down", "down up", "right", "right left"] {
        for pace in [1, 2, 4, 8, 11] {
            let script = taps(0, pace, &format!("{pattern} ").repeat(200));
            let mut source = Bench::at_title(dodger(), &script);
            source.app.obey(Order::ToggleSource);
            for (bench, screen) in [(Bench::at_home(&script), "home"), (source, "source")] {
                assert_eq!(bench.screen(), screen);
                let share = worst_share_of(bench, 150);
                assert!(share <= ALLOWED_SHARE, "{screen}, '{pattern}' every {pace} ticks: {share}");
            }
        }
    }
}

#[test]
fn a_replay_of_the_dodger_keeps_to_the_limit_however_it_is_sped_up() {
    let mut played = at_title(program("dodger"), Setup::default());
    played.app.obey(Order::StartRun);
    while played.tick < DODGER_BOT_TICKS {
        played.drive(Skill::Perfect);
    }
    for doublings in 1..=3 {
        let bench = Bench::watching(played.run().replay().unwrap(), &taps(0, 2, &"right ".repeat(doublings)));
        let share = worst_share_of(bench, (DODGER_BOT_TICKS >> doublings) + SECOND_TICKS);
        println!("dodger, replayed at {}x: {:.1}%", 1 << doublings, 100.0 * share);
        assert!(share <= ALLOWED_SHARE, "{doublings} doublings: {share}");
    }
}

#[test]
fn no_mashing_of_the_lessons_flashes_too_much() {
    for pattern in ["right", "right left", "left left left left right right right right", "a right left"] {
        for pace in [1, 4, 8, 11] {
            let script = taps(0, pace, &format!("{pattern} ").repeat(300));
            let share = worst_share_of(Bench::running(program("lessons"), &script), 280);
            assert!(share <= ALLOWED_SHARE, "'{pattern}' every {pace} ticks: {share}");
        }
    }
}
