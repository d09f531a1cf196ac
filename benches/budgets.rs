//! The budgets that are not a race: how time scales, the slowest frames, and the cost of the real process.
//! `docs/performance.md` has the method and the results.

mod common;
#[path = "../tests/support/mod.rs"]
mod support;

use common::rivals::{best_way, export, skia, time_each_frame};
use common::{milliseconds, percentile};
use engine::game::{Cartridge, Catalogue};
use engine::setup::Mode;
use host::Session;
use neon_cabinet::raster::{Frame, Renderer, Routines, Scene};

const ROUNDS: usize = 9;
/// Three and a half minutes of play, in this many turns between which the rival is timed.
const TURNS: usize = 9;
const TICKS_PER_TURN: usize = 1400;
/// Polygon Escape gets whole runs on this seed: a short one as it comes, and a long one with the busiest loadout.
/// Only its slowest stretch of `FIGHT_TICKS` counts.
const CAMPAIGN_SEED: u64 = 2;
const FIGHT_TICKS: usize = 900;
#[cfg(target_os = "linux")]
const ALL_OF_ATTRACT_SECONDS: u64 = 220;

/// The median frame time of each entry, from interleaved rounds.
fn medians<const COUNT: usize>(entries: [(Vec<Scene>, (usize, usize)); COUNT]) -> [f64; COUNT] {
    let mut entries = entries.map(|(scenes, (width, height))| {
        (scenes, Renderer::default(), Frame::new(width, height), Vec::new())
    });
    for _ in 0..ROUNDS {
        for (scenes, renderer, frame, times) in &mut entries {
            times.extend(scenes.iter().map(|scene| milliseconds(|| renderer.draw(scene, frame))));
        }
    }
    entries.map(|(.., mut times)| percentile(&mut times, 0.5))
}

fn scaling() {
    let [none, some, many] =
        medians([0, 3000, 30_000].map(|particles| (common::storm(particles), (1920, 1080))));
    println!("10x the particles (3,000 to 30,000): {:.1}x their time", (many - none) / (some - none));
    let [small, large, huge] =
        medians([(960, 540), (1920, 1080), (3840, 2160)].map(|size| (common::storm(300), size)));
    println!(
        "4x the pixels: {:.1}x the time from 540p to 1080p, {:.1}x from there to 2160p",
        large / small,
        huge / large
    );
}

fn glows() {
    let [still, moving] = medians([0.0, 1.0].map(|pace| (common::rings(pace), (1920, 1080))));
    println!(
        "ten glowing rings: {still:.2} ms still, {moving:.2} ms moving, {:.2}x (budget 1.5x)",
        moving / still
    );
}

#[cfg(feature = "physics")]
fn crowds() {
    use engine::game::{Game, Surroundings};

    const TICKS: usize = 600;
    let [few, many] = [(12, 40), (120, 400)].map(|(mobs, shots)| {
        let (mut game, mut controls) =
            (polygon_escape::balance::crowded(mobs, shots), engine::input::Controls::default());
        let (mut renderer, mut scene, mut frame) =
            (Renderer::new(Routines::Baseline), Scene::default(), Frame::new(960, 540));
        let (mut ticking, mut drawing) = (Vec::new(), Vec::new());
        for _ in 0..TICKS {
            ticking.push(milliseconds(|| game.tick(controls.tick())));
            drawing.push(milliseconds(|| {
                scene.reset(960.0, 540.0);
                scene.snap_glows();
                game.draw(&Surroundings::default(), &mut scene);
                renderer.draw(&scene, &mut frame);
            }));
        }
        [percentile(&mut ticking, 0.5), percentile(&mut drawing, 0.5)]
    });
    for (part, (few, many)) in ["tick", "drawing"].into_iter().zip(few.into_iter().zip(many)) {
        println!(
            "10x Polygon Escape's mobs and shots (to 120 and 400): {part} {few:.2} to {many:.2} ms, {:.1}x",
            many / few
        );
    }
}

#[cfg(feature = "physics")]
fn with_the_busiest_loadout(mut run: Session) -> Session {
    let loadout = polygon_escape::balance::busiest_loadout();
    run.app.state_mut().selection.custom = Some(engine::game::Custom { loadout, level: None });
    run.app.obey(cabinet::machine::Order::StartRun);
    run
}

fn length_of(mut run: Session) -> usize {
    while !run.is_over() {
        run.advance();
    }
    run.tick as usize
}

/// Each revision of each mode of each program.
fn every_set_of_rules(catalogue: &Catalogue) -> Vec<(Cartridge, &'static Mode, u32)> {
    let mut sets = Vec::new();
    for &cartridge in catalogue.iter() {
        for mode in cartridge.label.modes {
            for &revision in mode.older_revisions.iter().chain([&mode.revision]) {
                sets.push((cartridge, mode, revision));
            }
        }
    }
    sets
}

fn slowest_frames() {
    let (storm, mut frame) = (common::storm(300), Frame::new(960, 540));
    Renderer::default().draw(&storm[storm.len() - 1], &mut frame);
    let (mut rival, _) = best_way(skia::contestant, &export(&storm, (960, 540)), (960, 540), frame.pixels())
        .expect("it draws the storm");
    let catalogue = neon_cabinet::catalogue();
    // A program may be named after the part.
    let only = std::env::args().skip(1).filter(|word| !word.starts_with('-')).nth(1);
    for (cartridge, &Mode { name: mode, revision: newest, .. }, revision) in every_set_of_rules(&catalogue) {
        let program = cartridge.label.id.0;
        if only.as_ref().is_some_and(|only| only != program) {
            continue;
        }
        let is_campaign = program == "polygon-escape";
        let start = || {
            let mut run = Session::demonstration_of(
                &catalogue,
                cartridge,
                mode,
                if is_campaign { CAMPAIGN_SEED } else { 0 },
            );
            if revision != newest {
                run.app.state_mut().selection.choices.revision = Some(revision);
                run.app.obey(cabinet::machine::Order::StartRun);
            }
            #[cfg(feature = "physics")]
            if is_campaign && mode == "long" {
                return with_the_busiest_loadout(run);
            }
            run
        };
        let ticks_per_turn = if is_campaign { length_of(start()).div_ceil(TURNS) } else { TICKS_PER_TURN };
        let mut run = start();
        let (mut renderer, mut scene) = (Renderer::new(Routines::Baseline), Scene::default());
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..TURNS {
            ours.extend((0..ticks_per_turn).map(|_| {
                milliseconds(|| {
                    run.advance();
                    run.app.view(&mut scene);
                    renderer.draw(&scene, &mut frame);
                })
            }));
            theirs.extend(time_each_frame(&mut *rival, storm.len()));
        }
        let stretches = ours.chunks_mut(if is_campaign { FIGHT_TICKS } else { TURNS * TICKS_PER_TURN });
        let slow = stretches.map(|stretch| percentile(stretch, 0.99)).fold(0.0, f64::max);
        let budget = percentile(&mut theirs, 0.5) / 2.0;
        println!(
            "{program}, {mode}, rules {revision}, 960x540, baseline vectors, tick included: 99th percentile {slow:.2} ms (budget {budget:.2} ms)"
        );
    }
}

#[cfg(target_os = "linux")]
fn real_process() {
    use std::time::{Duration, Instant};

    use support::desktop::{Desktop, Process};

    if ["Xvfb", "xdotool"].iter().any(|tool| std::process::Command::new(tool).arg("-help").output().is_err())
    {
        return println!("The real process is skipped: it needs Xvfb and xdotool.");
    }
    let desktop = Desktop::bare(960, 540);
    let wait_until_lit = |is_lit: bool| {
        while (desktop.screenshot_of(959, 539, 1, 1).at(0, 0) != 0) != is_lit {
            std::thread::sleep(Duration::from_micros(500));
        }
    };
    let mut launches = [(); ROUNDS].map(|()| {
        wait_until_lit(false);
        let (started, _game) = (Instant::now(), desktop.launch(""));
        wait_until_lit(true);
        started.elapsed().as_secs_f64() * 1000.0
    });
    println!("launch to first frame: {:.0} ms (budget 150 ms)", percentile(&mut launches, 0.5));

    let load = |game: &Process| {
        let started = Instant::now();
        let before = game.busy_time();
        std::thread::sleep(Duration::from_secs(5));
        (game.busy_time() - before).div_duration_f64(started.elapsed()) * 100.0
    };
    wait_until_lit(false);
    let game = desktop.launch("cabinet");
    std::thread::sleep(Duration::from_secs(11));
    println!("home at rest: {:.1}% of a core (budget 3%)", load(&game));
    drop(game);
    wait_until_lit(false);
    let game = desktop.launch("--seed 0");
    wait_until_lit(true);
    desktop.xdotool("mousemove 5 5 key Return sleep 1 key p sleep 1");
    println!("paused: {:.1}% of a core (budget 3%)", load(&game));
    desktop.xdotool("key p sleep 1.5");
    for direction in ["Left", "Right"].iter().cycle().take(60) {
        desktop.xdotool(&format!("keydown {direction} sleep 0.2 keyup {direction} sleep 0.7 key Return"));
    }
    println!(
        "most memory resident in a minute of play at 960x540: {:.1} MiB (budget 40 MiB)",
        game.peak_mebibytes()
    );
    drop(game);
    wait_until_lit(false);
    let game = desktop.launch("");
    wait_until_lit(true);
    desktop.xdotool("search --name Neon.Cabinet windowunmap --sync sleep 1");
    println!("minimised on the title: {:.1}% of a core (budget 3%)", load(&game));
    drop(game);
    let game = desktop.launch("--kiosk");
    std::thread::sleep(Duration::from_secs(ALL_OF_ATTRACT_SECONDS));
    println!(
        "most memory resident in a kiosk that has shown every game: {:.1} MiB (budget 40 MiB)",
        game.peak_mebibytes()
    );
}

/// A word on the command line runs that part alone.
fn main() {
    let only = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let parts: &[(&str, fn())] = &[
        ("scaling", scaling),
        ("glows", glows),
        ("slowest", slowest_frames),
        #[cfg(feature = "physics")]
        ("crowds", crowds),
        #[cfg(target_os = "linux")]
        ("process", real_process),
    ];
    for (name, part) in parts {
        if only.as_ref().is_none_or(|only| only == name) {
            part();
        }
    }
}
